/* The sentences of online play that are not about the cards. */
#pragma once

#include "model/online/gin-nearby.h"
#include "net/protocol/gin-reply.h"
#include "store/gin-saved-seats.h"

/* What went wrong, and what to do about it. @server may be NULL for an error with an invitation.
 */
char *gin_net_error_describe (GinNetError net_error, const GinAddress *server);
/* The same for the way to a @seat, where the server may be a friend's computer. */
char *gin_net_error_describe_for_seat (GinNetError net_error, const GinSavedSeat *seat);
/* Why the table cannot be left for another @seconds. */
char *gin_leave_describe_wait (int seconds);

/* A word for a name plate, and a sentence for when it changes. */
const char *gin_presence_word (GinPresence presence, bool is_over);
char *gin_presence_describe (GinPresence presence, const char *name, bool is_over);

/* "Ann. You have won 3 and lost 2." */
char *gin_friend_describe (const GinFriend *friend);

/* What a guest is told of a @table before joining it. */
char *gin_table_offer_describe (const GinReply *table, bool is_encrypted);

/* Who is hosting it, and the rules. */
char *gin_nearby_table_describe (const GinNearbyTable *table);

/* What a guest who has asked to join is told: while the host decides, and after a no. */
char *gin_admission_describe_wait (const char *cards);
const char *gin_admission_describe_refusal (void);

/* How long the table is kept. @expires_at is in seconds since 1970. */
char *gin_expiry_describe (gint64 expires_at);
char *gin_expiry_summarize (gint64 expires_at);
