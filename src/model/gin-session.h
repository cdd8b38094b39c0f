/* One seat's line to the referee of a match, wherever that runs. Moves go in, and that seat's
 * numbered events come out; "advanced" is emitted whenever there are more of them. */
#pragma once

#include "engine/gin-event.h"

#include <gio/gio.h>

#define GIN_TYPE_SESSION (gin_session_get_type ())
G_DECLARE_INTERFACE (GinSession, gin_session, GIN, SESSION, GObject)

struct _GinSessionInterface
{
  GTypeInterface parent_interface;
  const GinRules *(*get_rules) (GinSession *self);
  GinSeat (*get_seat) (GinSession *self);
  const char *(*get_name) (GinSession *self, GinSeat seat);
  const char *(*get_status) (GinSession *self, GinSeat seat);
  guint (*count_events) (GinSession *self);
  GinEvent (*get_event) (GinSession *self, guint index);
  void (*play) (GinSession *self, const GinMove *move);
  void (*next_hand) (GinSession *self);
};

const GinRules *gin_session_get_rules (GinSession *self);
GinSeat gin_session_get_seat (GinSession *self);
const char *gin_session_get_name (GinSession *self, GinSeat seat);

/* A word or two about the player, such as a bot's level; NULL for none. */
const char *gin_session_get_status (GinSession *self, GinSeat seat);

guint gin_session_count_events (GinSession *self);
GinEvent gin_session_get_event (GinSession *self, guint index);

/* Sends a move that is legal in this seat's view. */
void gin_session_play (GinSession *self, const GinMove *move);

/* Says that this seat is ready for the next deal. */
void gin_session_next_hand (GinSession *self);

/* For implementations. */
void gin_session_emit_advanced (GinSession *self);
