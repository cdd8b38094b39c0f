#include "model/game/gin-local-session.h"

#include "bot/tasks/gin-bot-task.h"
#include "model/base/gin-words.h"
#include "model/game/gin-session.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-clock.h"
#include "util/gin-i18n.h"
#include "util/gin-seeds.h"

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
  GinRecord *whole; /* before anything was undone; NULL if nothing can be redone */
  GinView views[GIN_MAX_SEATS];
  guint events_seen;
  GinLocalSetup setup;
  GinBotTask bot_task;
  GSource *bot_source;
  bool skipping; /* to the end of a hand that the player sits out */
};

static void session_init (GinSessionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinLocalSession, gin_local_session, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GIN_TYPE_SESSION, session_init))

static const GinTable *
table_of (const GinLocalSession *self)
{
  return &self->record->match.table;
}

static void move_bot (gpointer data, const GinMove *move);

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
  const guint pause_ms = self->setup.pace_ms * (watching ? SPECTATOR_SLOWDOWN : 1);

  gin_timer_stop (&self->bot_source);
  self->skipping &= bot_is_due (self);
  if (bot_is_due (self))
    self->bot_source = gin_bot_task_start (&self->bot_task, &self->views[table_of (self)->to_move],
                                           self->skipping ? 0 : pause_ms, move_bot, self);
}

static void
record_step (GinLocalSession *self, const GinStep *step)
{
  const GinRefusal refusal = gin_record_add (self->record, step);

  g_return_if_fail (refusal == GIN_ALLOWED);
  inform_bots (self);
}

static void
advance (GinLocalSession *self)
{
  schedule_bot (self);
  if (!self->skipping)
    gin_session_emit_advanced (GIN_SESSION (self));
}

static void
move_bot (gpointer data, const GinMove *move)
{
  GinLocalSession *self = data;

  g_clear_pointer (&self->whole, gin_record_free);
  record_step (self, &(GinStep){ .type = GIN_STEP_MOVE, .move = *move });
  advance (self);
}

static GinSessionTerms
get_terms (GinSession *session)
{
  const GinLocalSession *self = GIN_LOCAL_SESSION (session);

  return (GinSessionTerms){ &table_of (self)->rules, PLAYER_SEAT,
                            self->setup.final ? GIN_COACHING_TRACKER : GIN_COACHING_HINTS,
                            self->setup.daily, self->setup.practice };
}

static GinPlayer
get_player (GinSession *session, GinSeat seat)
{
  const GinLocalSession *self = GIN_LOCAL_SESSION (session);
  const int players = table_of (self)->rules.players;

  if (seat == PLAYER_SEAT)
    return (GinPlayer){ gin_words_you () };
  return (GinPlayer){ gin_bot_name (players, seat),
                      self->setup.daily ? _ ("Daily deal")
                                        : gin_bot_status (players, self->setup.level),
                      { true, self->setup.level } };
}

static const GinRecord *
get_record (GinSession *session)
{
  return GIN_LOCAL_SESSION (session)->record;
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
  g_clear_pointer (&GIN_LOCAL_SESSION (session)->whole, gin_record_free);
  record_step (GIN_LOCAL_SESSION (session), &(GinStep){ .type = GIN_STEP_MOVE, .move = *move });
  advance (GIN_LOCAL_SESSION (session));
}

/* Number 0 is for the bots, so that their seed tells them nothing about the cards. */
static GinSeed
derive_seed (const GinLocalSession *self, int number)
{
  return gin_seed_hash (
      (const GinSeed[]){ self->setup.seed, gin_seed_from_number ((uint64_t) number) }, 2);
}

static void
next_hand (GinSession *session)
{
  GinLocalSession *self = GIN_LOCAL_SESSION (session);
  const GinTable *table = table_of (self);
  const GinSeed seed = derive_seed (self, table->hand_number + 1);
  GinStream stream = gin_stream_start (&seed);

  g_clear_pointer (&self->whole, gin_record_free);
  if (table->to_move == GIN_NO_SEAT)
    record_step (self, &(GinStep){ .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) });
  else
    self->skipping = true;
  advance (self);
}

/* Keeps only the first @steps in play. */
static void
rewind_to (GinLocalSession *self, guint steps)
{
  g_autoptr (GinRecord) longer = self->record;

  self->record = gin_record_copy (longer, steps);
  if (self->whole == NULL && steps < longer->steps->len)
    self->whole = g_steal_pointer (&longer);
  self->events_seen = 0;
  self->skipping = false;
  for (GinSeat seat = 0; seat < table_of (self)->rules.players; seat++)
    gin_view_init (&self->views[seat], &table_of (self)->rules, seat);
  inform_bots (self);
  schedule_bot (self);
}

static const GinStep *
step_at (const GinRecord *record, guint index)
{
  return index < record->steps->len ? &g_array_index (record->steps, GinStep, index) : NULL;
}

static bool
is_bot_move (const GinStep *step)
{
  return step != NULL && step->type == GIN_STEP_MOVE && step->move.seat != PLAYER_SEAT;
}

/* How many steps there are up to and including the player's last move. */
static guint
count_to_last_move (const GinLocalSession *self)
{
  for (guint steps = self->record->steps->len; steps > 0; steps--)
    {
      const GinStep *last = step_at (self->record, steps - 1);

      if (last->type == GIN_STEP_MOVE && last->move.seat == PLAYER_SEAT)
        return steps;
    }
  return 0;
}

static void
redo (GinLocalSession *self)
{
  do
    record_step (self, step_at (self->whole, self->record->steps->len));
  while (is_bot_move (step_at (self->whole, self->record->steps->len)));
  if (self->record->steps->len == self->whole->steps->len)
    g_clear_pointer (&self->whole, gin_record_free);
  advance (self);
}

static GinUndoCheck
undo (GinSession *session, GinUndoDirection direction, bool only_check)
{
  GinLocalSession *self = GIN_LOCAL_SESSION (session);

  if (self->setup.final)
    return GIN_UNDO_FORBIDDEN;
  if (direction == GIN_REDO ? self->whole == NULL : count_to_last_move (self) == 0)
    return GIN_UNDO_NOTHING;
  if (only_check)
    return GIN_UNDO_ALLOWED;

  if (direction == GIN_REDO)
    redo (self);
  else
    {
      rewind_to (self, count_to_last_move (self) - 1);
      gin_session_emit_rewound (session);
    }
  return GIN_UNDO_ALLOWED;
}

static void
session_init (GinSessionInterface *iface)
{
  iface->get_terms = get_terms;
  iface->get_player = get_player;
  iface->count_events = count_events;
  iface->get_event = get_event;
  iface->get_record = get_record;
  iface->play = play;
  iface->next_hand = next_hand;
  iface->undo = undo;
}

static void
finalize (GObject *object)
{
  GinLocalSession *self = GIN_LOCAL_SESSION (object);

  gin_timer_stop (&self->bot_source);
  g_clear_pointer (&self->whole, gin_record_free);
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

GinLocalSession *
gin_local_session_new (GinRecord *record, const GinLocalSetup *setup)
{
  GinLocalSession *self = g_object_new (GIN_TYPE_LOCAL_SESSION, NULL);

  self->record = record;
  self->setup = *setup;

  const GinSeed for_bots = derive_seed (self, 0);

  self->bot_task = (GinBotTask){ .level = setup->level, .daily = setup->daily };
  for (size_t i = 0; i < sizeof self->bot_task.seed; i++)
    self->bot_task.seed = self->bot_task.seed << 8 | for_bots.bytes[i];
  rewind_to (self, record->steps->len - (guint) setup->undone);
  if (table_of (self)->hand_number == 0 && table_of (self)->phase != GIN_PHASE_MATCH_OVER)
    next_hand (GIN_SESSION (self));
  return self;
}

void
gin_local_session_set_pace (GinLocalSession *self, guint pace_ms)
{
  g_return_if_fail (GIN_IS_LOCAL_SESSION (self));

  self->setup.pace_ms = pace_ms;
  schedule_bot (self);
}

const GinRecord *
gin_local_session_get_whole_record (GinLocalSession *self, int *undone)
{
  g_return_val_if_fail (GIN_IS_LOCAL_SESSION (self), NULL);

  const GinRecord *whole = self->whole != NULL ? self->whole : self->record;

  *undone = (int) (whole->steps->len - self->record->steps->len);
  return whole;
}
