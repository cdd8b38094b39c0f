#include "model/game/gin-tutorial.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

/* The easy bot has just one choice at each of its moves. */
static const char script[] = "game gin\n"
                             "deal dealer 2\n"
                             "hand 1 5H 6H 9C 9D 9S AD 2C 4D QS KD\n"
                             "hand 2 JC JD JH 2S 3S 4S 8H 6D 7C TC\n"
                             "upcard 7H\n"
                             "stock 5C AH\n"
                             "1 take\n1 discard KD\n"
                             "2 draw\n2 discard TC\n"
                             "1 draw\n1 knock QS\n";

/* How many events have happened when a passage is due. */
enum
{
  OFF = 0,
  DEALT = 1,
  TAKEN = 2,
  ANSWERED = 5,
  DRAWN = 6,
  COUNTED = 8
};

static const struct
{
  guint due;
  const char *text;
  const char *action; /* whose key is added */
} passages[] = {
  { DEALT,
    N_ ("The aim is to make melds: three or more cards of one rank, like your nines, or in a row "
        "in one suit. Every other card is deadwood, and counts against you by its value.") },
  { DEALT,
    N_ ("Each turn you take the upcard or draw, then discard. Upcard Fit shows what the upcard "
        "would do for you."),
    "play.visit::fit" },
  { DEALT, N_ ("The 7 of hearts makes a run with your 5 and 6, so take it from the discard pile."),
    "play.take" },
  { TAKEN,
    N_ ("Now you hold eleven cards, and one must go. Discard Rehearsal shows the deadwood that "
        "each discard would leave."),
    "play.visit::rehearsal" },
  { TAKEN, N_ ("Court cards count 10, so discard the king of diamonds. Click it and then Discard, "
               "or find it with Left and Right and press Enter.") },
  { ANSWERED,
    N_ ("The 10 of clubs makes no meld, and would only add to your deadwood. Draw from the stock "
        "instead."),
    "play.draw" },
  { DRAWN, N_ ("An ace counts only 1. With deadwood of 10 or less you may knock, which ends the "
               "hand. With none at all it is gin, and earns a bonus.") },
  { DRAWN,
    N_ ("Discarding the queen leaves deadwood 8. Gin is a long way off, so knock now, before the "
        "computer is ready."),
    "play.knock" },
  { COUNTED, N_ ("After a knock, the other player lays off what fits on your melds: here the 8 of "
                 "hearts. That leaves 18 against your 8, and you score the difference. With 8 or "
                 "less, they would have undercut you and scored instead.") },
  { COUNTED,
    N_ ("That is the whole game, and the first to 100 wins. From the next hand on, the moves are "
        "yours, and you can always ask for a hint."),
    "play.hint" },
};

struct _GinTutorial
{
  GinModel parent_instance;
  GinGame *game;
  GinKeyNamer name_key;
  GinRecord *script;
  guint position; /* in the script's events */
  char *text;
  bool told;
  bool stopped;
};

enum
{
  ACTIVE,
  ROWS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinTutorial, gin_tutorial, GIN_TYPE_MODEL)

static bool
is_same_event (const GinEvent *a, const GinEvent *b)
{
  if (a->type != b->type)
    return false;
  if (a->type == GIN_EVENT_DEAL)
    return a->deal.hands[0] == b->deal.hands[0] && a->deal.upcard == b->deal.upcard
           && a->deal.dealer == b->deal.dealer;
  return a->type != GIN_EVENT_MOVE
         || (a->move.type == b->move.type && a->move.card == b->move.card);
}

static guint
find_position (const GinTutorial *self)
{
  GinSession *session = gin_game_get_session (self->game);
  const guint count = session != NULL ? gin_session_count_events (session) : 0;

  if (self->stopped || count > self->script->events->len
      || gin_game_get_shared_table (self->game) != NULL)
    return OFF;
  for (guint i = 0; i < count; i++)
    {
      const GinEvent played = gin_session_get_event (session, i);
      const GinEvent written = gin_record_event_for_seat (self->script, i, 0);

      if (!is_same_event (&played, &written))
        return OFF;
    }
  return count;
}

static char *
word_passage (const GinTutorial *self, const char *passage, const char *action)
{
  g_autofree char *key = action != NULL ? self->name_key (action) : NULL;
  GString *text = g_string_new (passage);

  if (key != NULL)
    /* Translators: follows a sentence about something to do or look at. */
    gin_words_add (text, _ ("The key is %s."), key);
  return g_string_free (text, FALSE);
}

static void
require_next_move (const GinTutorial *self)
{
  const bool goes_on = self->position != OFF && self->position < self->script->events->len;
  const GinEvent next = gin_record_event_for_seat (self->script, goes_on ? self->position : 0, 0);

  gin_game_require_move (self->game, next.type == GIN_EVENT_MOVE ? &next.move : NULL);
}

void
gin_tutorial_update (GinTutorial *self)
{
  g_return_if_fail (GIN_IS_TUTORIAL (self));

  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *before = g_steal_pointer (&self->text);

  self->position = find_position (self);
  require_next_move (self);
  for (size_t i = 0; i < G_N_ELEMENTS (passages); i++)
    if (passages[i].due == self->position)
      gin_rows_add (rows, GIN_ROW_PLAIN,
                    word_passage (self, _ (passages[i].text), passages[i].action));
  self->text = gin_rows_join (rows);
  gin_model_set_bool (self, ACTIVE, self->position != OFF);
  if (g_strcmp0 (before, self->text) == 0)
    return;
  self->told = rows->len == 0;
  /* While the computer moves, the last passage stays, and the table keeps its size. */
  if (rows->len > 0)
    gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}

char *
gin_tutorial_take_news (GinTutorial *self)
{
  g_return_val_if_fail (GIN_IS_TUTORIAL (self), NULL);

  const bool told = self->told;

  self->told = true;
  return told ? NULL : g_strdup (self->text);
}

GinRecord *
gin_tutorial_begin (GinTutorial *self)
{
  g_return_val_if_fail (GIN_IS_TUTORIAL (self), NULL);

  self->stopped = false;
  return gin_record_copy (self->script, 1);
}

void
gin_tutorial_stop (GinTutorial *self)
{
  g_return_if_fail (GIN_IS_TUTORIAL (self));

  self->stopped = true;
  gin_tutorial_update (self);
}

bool
gin_tutorial_is_active (GinTutorial *self)
{
  g_return_val_if_fail (GIN_IS_TUTORIAL (self), false);

  return self->position != OFF;
}

static void
finalize (GObject *object)
{
  g_object_unref (GIN_TUTORIAL (object)->game);
  gin_record_free (GIN_TUTORIAL (object)->script);
  g_free (GIN_TUTORIAL (object)->text);
  G_OBJECT_CLASS (gin_tutorial_parent_class)->finalize (object);
}

static void
gin_tutorial_class_init (GinTutorialClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [ACTIVE] = { "active", G_TYPE_BOOLEAN },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_tutorial_init (GinTutorial *self)
{
  GinParseError parse_error;

  self->script = gin_record_read (script, strlen (script), &parse_error);
  self->told = true;
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

GinTutorial *
gin_tutorial_new (GinGame *game, GinKeyNamer name_key)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinTutorial *self = g_object_new (GIN_TYPE_TUTORIAL, NULL);

  self->game = g_object_ref (game);
  self->name_key = name_key;
  g_signal_connect_object (game, "updated", G_CALLBACK (gin_tutorial_update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GListModel *
gin_tutorial_get_rows (GinTutorial *self)
{
  g_return_val_if_fail (GIN_IS_TUTORIAL (self), NULL);

  return gin_model_get_object (self, ROWS);
}
