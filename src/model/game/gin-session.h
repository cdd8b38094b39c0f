/* One seat's line to the referee of a match, wherever that runs. Moves go in, and that seat's
 * numbered events come out.
 *
 * Signals:
 *   advanced             there are more events
 *   rewound              there are fewer
 *   restarted            the events are now those of another match
 *   changed              a name, a status or the prompt is different
 *   notice (kind, text)  something to say that is not about the cards
 *   assisted             the player has had a hint
 *   left                 the player has left the table for good */
#pragma once

#include "bot/gin-bot.h"
#include "engine/gin-event.h"
#include "net/protocol/gin-invitation.h"

#include <gio/gio.h>

typedef enum
{
  GIN_NOTICE_NEWS,
  GIN_NOTICE_CHAT,
  GIN_NOTICE_OLD_CHAT,
  GIN_NOTICE_ALARM
} GinNoticeKind;

typedef enum
{
  GIN_AUDIT_NONE,
  GIN_AUDIT_PASSED,
  GIN_AUDIT_FAILED
} GinAudit;

typedef enum
{
  GIN_STEPPED,
  GIN_NO_STEP, /* there is nothing to undo, or to redo */
  GIN_STEP_FORBIDDEN,
} GinStepped;

typedef enum
{
  GIN_COACHING_NONE,
  GIN_COACHING_TRACKER,
  GIN_COACHING_HINTS, /* as well */
} GinCoaching;

#define GIN_TYPE_SESSION (gin_session_get_type ())
G_DECLARE_INTERFACE (GinSession, gin_session, GIN, SESSION, GObject)

struct _GinSessionInterface
{
  GTypeInterface parent_interface;
  const GinRules *(*get_rules) (GinSession *self);
  GinSeat (*get_seat) (GinSession *self);
  const char *(*get_name) (GinSession *self, GinSeat seat);
  const char *(*get_status) (GinSession *self, GinSeat seat);
  GinLevel (*get_level) (GinSession *self, GinSeat seat);
  guint (*count_events) (GinSession *self);
  GinEvent (*get_event) (GinSession *self, guint index);
  void (*play) (GinSession *self, const GinMove *move);
  void (*next_hand) (GinSession *self);
  GinCoaching (*get_coaching) (GinSession *self);

  /* Only a table that is not shared has these. */
  GinStepped (*undo) (GinSession *self);
  GinStepped (*redo) (GinSession *self);
  bool (*is_one_hand) (GinSession *self);

  /* Only a table shared with other people has these. */
  const GinInvitation *(*get_invitation) (GinSession *self);
  char *(*get_obstacle) (GinSession *self);
  char *(*get_prompt) (GinSession *self);
  GinAudit (*get_audit) (GinSession *self);
  void (*add_lobby_rows) (GinSession *self, GPtrArray *rows);
  void (*rematch) (GinSession *self);
  void (*chat) (GinSession *self, const char *text);
  void (*set_away) (GinSession *self, bool away);
  void (*leave) (GinSession *self);
};

const GinRules *gin_session_get_rules (GinSession *self);
GinSeat gin_session_get_seat (GinSession *self);
const char *gin_session_get_name (GinSession *self, GinSeat seat);

/* A word about the player, such as a bot's level or a friend's presence; NULL for none. */
const char *gin_session_get_status (GinSession *self, GinSeat seat);

/* How well the bot in that seat plays; GIN_N_LEVELS for a person. */
GinLevel gin_session_get_level (GinSession *self, GinSeat seat);

guint gin_session_count_events (GinSession *self);
GinEvent gin_session_get_event (GinSession *self, guint index);

/* Sends a move that is legal in this seat's view. */
void gin_session_play (GinSession *self, const GinMove *move);

/* Says that this seat is ready for the next deal. While it sits out a hand that is not shared, this
 * plays that hand to its end instead. */
void gin_session_next_hand (GinSession *self);

/* How much of the coach this table allows. */
GinCoaching gin_session_get_coaching (GinSession *self);

/* Tells whoever keeps the match that the player has had a hint. */
void gin_session_emit_assisted (GinSession *self);

/* Goes back to before the player's last move, or makes it again with all that followed it. */
GinStepped gin_session_undo (GinSession *self);
GinStepped gin_session_redo (GinSession *self);

/* Whether play stops after the first hand, as the daily deal's does. */
bool gin_session_is_one_hand (GinSession *self);

/* The rest give nothing and do nothing unless the table is shared. */

const GinInvitation *gin_session_get_invitation (GinSession *self);

/* Why no move can be sent now; and what the player is waiting for, if not for a move. */
char *gin_session_get_obstacle (GinSession *self);
char *gin_session_get_prompt (GinSession *self);

/* Whether the last finished hand came from the promised shuffle. */
GinAudit gin_session_get_audit (GinSession *self);

/* What to show until the first deal, as GinRow: for a host, the invitation. */
void gin_session_add_lobby_rows (GinSession *self, GPtrArray *rows);

void gin_session_rematch (GinSession *self);
void gin_session_chat (GinSession *self, const char *text);
void gin_session_set_away (GinSession *self, bool away);

/* Gives the seat up with no loss. Once play has begun, that is refused until the table has waited
 * long enough for another player. */
void gin_session_leave (GinSession *self);

/* For implementations. */
void gin_session_emit_advanced (GinSession *self);
void gin_session_emit_rewound (GinSession *self);
void gin_session_emit_restarted (GinSession *self);
void gin_session_emit_changed (GinSession *self);
void gin_session_emit_notice (GinSession *self, GinNoticeKind kind, const char *text);
void gin_session_emit_left (GinSession *self);
