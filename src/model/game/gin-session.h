/* One seat's line to the referee of a match, wherever that runs. Moves go in, and that seat's
 * numbered events come out. A table with other people is also a GinSharedTable.
 *
 * Signals:
 *   save (reason)    there is something to store. It always comes before the signal that shows it
 *   advanced         there are more events
 *   rewound          there are fewer
 *   restarted        the events are now those of another match
 *   changed          a name, a status or the prompt is different
 *   notice (text)    something to say that is not about the cards
 *   alarm (text)     the same, and it must not be missed
 *   chat (text, new, own) a message, which is not new if it came before this session began
 *   left             the player has left the table for good */
#pragma once

#include "bot/gin-odds.h"
#include "engine/gin-record.h"

#include <gio/gio.h>

typedef enum
{
  GIN_SAVE_EVENTS,
  GIN_SAVE_ASSISTANCE, /* the player has had a hint */
  GIN_SAVE_LEAVING,
} GinSaveReason;

typedef enum
{
  GIN_COACHING_NONE,
  GIN_COACHING_TRACKER,
  GIN_COACHING_HINTS, /* as well */
} GinCoaching;

typedef struct
{
  const GinRules *rules;
  GinSeat seat;
  GinCoaching coaching;
  bool one_hand; /* play stops after the first hand, as the daily deal's does */
  bool practice;
  const GinCards *open_hands; /* each seat's, in the replay of a finished match; or NULL */
} GinSessionTerms;

typedef struct
{
  const char *name;
  const char *status; /* such as a bot's level or a friend's presence; NULL for none */
  GinRival rival;
} GinPlayer;

typedef enum
{
  GIN_UNDO, /* back to before the player's last move */
  GIN_REDO, /* that move again, with all that followed it */
} GinUndoDirection;

typedef enum
{
  GIN_UNDO_ALLOWED,
  GIN_UNDO_NOTHING,
  GIN_UNDO_FORBIDDEN,
} GinUndoCheck;

#define GIN_TYPE_SESSION (gin_session_get_type ())
G_DECLARE_INTERFACE (GinSession, gin_session, GIN, SESSION, GObject)

struct _GinSessionInterface
{
  GTypeInterface parent_interface;

  GinSessionTerms (*get_terms) (GinSession *self);
  GinPlayer (*get_player) (GinSession *self, GinSeat seat);
  guint (*count_events) (GinSession *self);
  GinEvent (*get_event) (GinSession *self, guint index);
  const GinRecord *(*get_record) (GinSession *self);
  void (*play) (GinSession *self, const GinMove *move);
  void (*next_hand) (GinSession *self);
  GinUndoCheck (*undo) (GinSession *self, GinUndoDirection direction, bool only_check);
};

GinSessionTerms gin_session_get_terms (GinSession *self);
GinPlayer gin_session_get_player (GinSession *self, GinSeat seat);

guint gin_session_count_events (GinSession *self);
GinEvent gin_session_get_event (GinSession *self, guint index);

/* The match with its hidden cards, for storing and reviewing. Online it has only the hands that
 * have been revealed and checked, and may be NULL. */
const GinRecord *gin_session_get_record (GinSession *self);

/* Sends a move that is legal in this seat's view. */
void gin_session_play (GinSession *self, const GinMove *move);

/* Says that this seat is ready for the next deal. While it sits out a hand that is not shared, this
 * plays that hand to its end instead. */
void gin_session_next_hand (GinSession *self);

GinUndoCheck gin_session_undo (GinSession *self, GinUndoDirection direction, bool only_check);

/* Has it stored that the player has had a hint. */
void gin_session_mark_assisted (GinSession *self);

/* For implementations. Each emits "save", and then its own signal. */
void gin_session_emit_advanced (GinSession *self);
void gin_session_emit_rewound (GinSession *self);
void gin_session_emit_restarted (GinSession *self);
void gin_session_emit_left (GinSession *self);

void gin_session_emit_changed (GinSession *self);
void gin_session_emit_notice (GinSession *self, const char *text);
void gin_session_emit_alarm (GinSession *self, const char *text);
void gin_session_emit_chat (GinSession *self, const char *text, bool is_new, bool is_own);
