/* What a session has besides when other people sit at its table. */
#pragma once

#include "model/game/gin-session.h"
#include "model/table/gin-table-model.h"
#include "net/protocol/gin-invitation.h"

typedef enum
{
  GIN_INVITATION_FOR_APP,
  GIN_INVITATION_SPELLED, /* the same, in the radio alphabet too */
  GIN_INVITATION_FOR_BROWSER,
} GinInvitationForm;

/* Whether this player can invite a browser. */
typedef enum
{
  GIN_BROWSER_OFFER_NONE,
  GIN_BROWSER_OFFER_NO_PAGE, /* the server has none */
  GIN_BROWSER_OFFER_READY,
  GIN_BROWSER_OFFER_CHOICE, /* with encryption or without */
} GinBrowserOffer;

#define GIN_TYPE_SHARED_TABLE (gin_shared_table_get_type ())
G_DECLARE_INTERFACE (GinSharedTable, gin_shared_table, GIN, SHARED_TABLE, GinSession)

struct _GinSharedTableInterface
{
  GTypeInterface parent_interface;

  const GinInvitation *(*get_invitation) (GinSharedTable *self);
  char *(*write_invitation) (GinSharedTable *self);
  GinInvitationForm (*get_invitation_form) (GinSharedTable *self);
  void (*set_invitation_form) (GinSharedTable *self, GinInvitationForm form);
  GinBrowserOffer (*get_browser_offer) (GinSharedTable *self);
  bool (*admit_browsers) (GinSharedTable *self, bool is_encrypted, GError **error);
  char *(*get_obstacle) (GinSharedTable *self);
  char *(*get_prompt) (GinSharedTable *self);
  const char *(*describe_shuffle) (GinSharedTable *self);
  void (*add_lobby_rows) (GinSharedTable *self, GPtrArray *rows);
  GinRematch (*get_rematch) (GinSharedTable *self);
  void (*rematch) (GinSharedTable *self);
  void (*chat) (GinSharedTable *self, const char *text);
  void (*set_away) (GinSharedTable *self, bool away);
  GinSeats (*find_replaceable) (GinSharedTable *self);
  void (*hand_over) (GinSharedTable *self, GinSeat seat);
  void (*leave) (GinSharedTable *self);
};

const GinInvitation *gin_shared_table_get_invitation (GinSharedTable *self);

/* The invitation as a message that explains itself. */
char *gin_shared_table_write_invitation (GinSharedTable *self);

/* The form of that message, and of the lobby's rows. Only gin_shared_table_admit_browsers() sets
 * the one for a browser. */
GinInvitationForm gin_shared_table_get_invitation_form (GinSharedTable *self);
void gin_shared_table_set_invitation_form (GinSharedTable *self, GinInvitationForm form);

GinBrowserOffer gin_shared_table_get_browser_offer (GinSharedTable *self);
/* Lets browsers join for the rest of the table's life. @is_encrypted counts only if there is a
 * choice. */
bool gin_shared_table_admit_browsers (GinSharedTable *self, bool is_encrypted, GError **error);

/* Why no move can be sent now; and what the player is waiting for, if not for a move. Or NULL. */
char *gin_shared_table_get_obstacle (GinSharedTable *self);
char *gin_shared_table_get_prompt (GinSharedTable *self);

/* Whether the last finished hand came from the promised shuffle. */
const char *gin_shared_table_describe_shuffle (GinSharedTable *self);

/* What to show until the first deal, as GinRow: for a host, the invitation. */
void gin_shared_table_add_lobby_rows (GinSharedTable *self, GPtrArray *rows);

GinRematch gin_shared_table_get_rematch (GinSharedTable *self);
void gin_shared_table_rematch (GinSharedTable *self);
void gin_shared_table_chat (GinSharedTable *self, const char *text);
void gin_shared_table_set_away (GinSharedTable *self, bool away);

/* The seats that the computer could take over: an absent player's until they are back, or this
 * player's own for good. */
GinSeats gin_shared_table_find_replaceable (GinSharedTable *self);
void gin_shared_table_hand_over (GinSharedTable *self, GinSeat seat);

/* Gives the seat up with no loss. Once play has begun, that is refused until the table has waited
 * long enough for another player. */
void gin_shared_table_leave (GinSharedTable *self);
