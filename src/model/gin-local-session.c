#include "model/gin-local-session.h"

#include "model/gin-rules-words.h"

#include <glib/gi18n.h>

enum
{
  PLAYER_SEAT = 0,
  /* With no turn of their own to pause at, a spectator needs time to hear each one out. */
  SPECTATOR_SLOWDOWN = 3
};

struct _GinLocalSession
{
  GObject parent_instance;
  GinRecord *record;
  GinView views[GIN_MAX_SEATS];
  guint events_seen;
  GinLevel level;
  GinStream stream;
  uint64_t bot_seed;
  guint pace_ms;
  guint bot_timer;
};

static void session_init (GinSessionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinLocalSession, gin_local_session, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GIN_TYPE_SESSION, session_init))

static const GinTable *
table_of (const GinLocalSession *self)
{
  return &self->record->match.table;
}

static void move_bot (gpointer data);

static bool
bot_is_due (const GinLocalSession *self)
{
  return table_of (self)->to_move != GIN_NO_SEAT && table_of (self)->to_move != PLAYER_SEAT;
}

static void
inform_bots (GinLocalSession *self)
{
  for (; self->events_seen < self->record->events->len; self->events_seen++)
    for (GinSeat seat = PLAYER_SEAT + 1; seat < table_of (self)->rules.players; seat++)
      {
        const GinEvent event = gin_record_event_for_seat (self->record, self->events_seen, seat);

        gin_view_apply (&self->views[seat], &event);
      }
}

static void
schedule_bot (GinLocalSession *self)
{
  const bool watching = !gin_seats_has (table_of (self)->playing, PLAYER_SEAT);

  g_clear_handle_id (&self->bot_timer, g_source_remove);
  if (bot_is_due (self))
    self->bot_timer =
        g_timeout_add_once (self->pace_ms * (watching ? SPECTATOR_SLOWDOWN : 1), move_bot, self);
}

static void
record_step (GinLocalSession *self, const GinStep *step)
{
  const GinRefusal refusal = gin_record_add (self->record, step);

  g_return_if_fail (refusal == GIN_ALLOWED);
  inform_bots (self);
}

static void
record_bot_move (GinLocalSession *self)
{
  const GinView *view = &self->views[table_of (self)->to_move];

  record_step (self, &(GinStep){ .type = GIN_STEP_MOVE,
                                 .move = gin_bot_choose (self->level, view, self->bot_seed) });
}

static void
advance (GinLocalSession *self)
{
  schedule_bot (self);
  gin_session_emit_advanced (GIN_SESSION (self));
}

static void
move_bot (gpointer data)
{
  GinLocalSession *self = data;

  self->bot_timer = 0;
  record_bot_move (self);
  advance (self);
}

static const GinRules *
get_rules (GinSession *session)
{
  return &table_of (GIN_LOCAL_SESSION (session))->rules;
}

static GinSeat
get_seat (GinSession *session)
{
  return PLAYER_SEAT;
}

static const char *
get_name (GinSession *session, GinSeat seat)
{
  return seat == PLAYER_SEAT ? _ ("You") : gin_bot_name (get_rules (session)->players, seat);
}

static const char *
get_status (GinSession *session, GinSeat seat)
{
  return seat == PLAYER_SEAT
             ? NULL
             : gin_bot_status (get_rules (session)->players, GIN_LOCAL_SESSION (session)->level);
}

static guint
count_events (GinSession *session)
{
  return GIN_LOCAL_SESSION (session)->record->events->len;
}

static GinEvent
get_event (GinSession *session, guint index)
{
  return gin_record_event_for_seat (GIN_LOCAL_SESSION (session)->record, index, PLAYER_SEAT);
}

static void
play (GinSession *session, const GinMove *move)
{
  g_return_if_fail (move->seat == PLAYER_SEAT);
  record_step (GIN_LOCAL_SESSION (session), &(GinStep){ .type = GIN_STEP_MOVE, .move = *move });
  advance (GIN_LOCAL_SESSION (session));
}

static void
next_hand (GinSession *session)
{
  GinLocalSession *self = GIN_LOCAL_SESSION (session);
  const GinTable *table = table_of (self);

  if (table->to_move == GIN_NO_SEAT)
    record_step (self,
                 &(GinStep){ .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, &self->stream) });
  else
    while (bot_is_due (self))
      record_bot_move (self);
  advance (self);
}

static void
session_init (GinSessionInterface *iface)
{
  iface->get_rules = get_rules;
  iface->get_seat = get_seat;
  iface->get_name = get_name;
  iface->get_status = get_status;
  iface->count_events = count_events;
  iface->get_event = get_event;
  iface->play = play;
  iface->next_hand = next_hand;
}

static void
finalize (GObject *object)
{
  GinLocalSession *self = GIN_LOCAL_SESSION (object);

  g_clear_handle_id (&self->bot_timer, g_source_remove);
  gin_record_free (self->record);
  G_OBJECT_CLASS (gin_local_session_parent_class)->finalize (object);
}

static void
gin_local_session_class_init (GinLocalSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_local_session_init (GinLocalSession *self)
{
}

GinSession *
gin_local_session_new (GinRecord *record, const GinLocalSetup *setup)
{
  GinLocalSession *self = g_object_new (GIN_TYPE_LOCAL_SESSION, NULL);

  self->record = record;
  self->level = setup->level;
  self->pace_ms = setup->pace_ms;
  self->stream = gin_stream_start (&setup->seed);
  /* Drawn from the stream, so that it tells a bot nothing about the cards. */
  for (size_t i = 0; i < sizeof self->bot_seed; i++)
    self->bot_seed = self->bot_seed << 8 | (uint64_t) gin_stream_below (&self->stream, 256);
  for (GinSeat seat = 0; seat < table_of (self)->rules.players; seat++)
    gin_view_init (&self->views[seat], &table_of (self)->rules, seat);

  inform_bots (self);
  if (table_of (self)->hand_number == 0)
    next_hand (GIN_SESSION (self));
  else
    schedule_bot (self);
  return GIN_SESSION (self);
}

const GinRecord *
gin_local_session_get_record (GinLocalSession *self)
{
  return self->record;
}
