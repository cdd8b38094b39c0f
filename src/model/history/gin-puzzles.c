#include "model/history/gin-puzzles.h"

#include "engine/gin-referee.h"
#include "model/analysis/gin-puzzle.h"
#include "model/base/gin-words.h"
#include "model/history/gin-match-list.h"
#include "model/history/gin-puzzle-supply.h"
#include "model/history/gin-statistics-text.h"
#include "model/text/gin-narrator.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

struct _GinPuzzles
{
  GinModel parent_instance;

  GinMatchStore *store;
  GinDay today;
  GinPuzzleSupply *supply;
  GinPuzzle *puzzle; /* NULL between puzzles */
  GArray *moves;     /* of GinMove, for the rows of that name */

  /* A "y" or an "n" for each of the day's that is answered, after the day. It is stored as a note.
   */
  char *note_key;
  GString *note;
};

enum
{
  SUBJECT,
  ROWS,
  HAND,
  MOVES,
  HAS_HAND,
  ANSWERED,
  REFUSAL,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinPuzzles, gin_puzzles, GIN_TYPE_MODEL)

static int
count_answers (const GinPuzzles *self, const char *marks)
{
  int count = 0;

  for (const char *mark = self->note->str; *mark != '\0'; mark++)
    count += strchr (marks, *mark) != NULL;

  return count;
}

static GinNarrator
get_narrator (const GinPuzzle *puzzle)
{
  const int players = puzzle->view.table.rules.players;
  GinNarrator narrator = { .view = &puzzle->view };

  for (GinSeat seat = 0; seat < players; seat++)
    narrator.names[seat] =
        puzzle->number > 0 ? gin_bot_name (players, 1) : gin_save_seat_name (&puzzle->match, seat);

  return narrator;
}

typedef struct
{
  const GinView *view;
  GinCards marked;
  const GinDecision *answer; /* NULL until there is one */
} Hand;

static char *
decorate_card (GinCardLook *look, gconstpointer data)
{
  const Hand *hand = data;
  const GinMove discard = gin_move (GIN_MOVE_DISCARD, hand->view->seat, look->card);

  look->marked = gin_cards_has (hand->marked, look->card);

  if (hand->answer != NULL && look->marked)
    /* Translators: very short notes above a card: the player's answer, and the best one. */
    look->note = gin_cards_has (gin_table_cards_moved (&hand->view->table, &hand->answer->better),
                                look->card)
                     ? C_ ("card", "Best")
                     : C_ ("card", "Yours");

  return hand->answer == NULL && gin_cards_has (gin_view_discardable (hand->view), look->card)
             ? gin_narrator_move (hand->view, &discard)
             : g_strdup (gin_words_card (look->card));
}

static void
list_moves (GinPuzzles *self, bool is_asked)
{
  g_autoptr (GArray) answers = is_asked ? gin_puzzle_list_answers (&self->puzzle->view) : NULL;
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  g_array_set_size (self->moves, 0);
  for (guint i = 0; is_asked && i < answers->len; i++)
    {
      const GinMove *move = &g_array_index (answers, GinMove, i);

      if (move->type == GIN_MOVE_DISCARD)
        continue;
      g_array_append_val (self->moves, *move);
      gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_move (&self->puzzle->view, move));
    }
  gin_list_store_replace (gin_model_get_object (self, MOVES), rows);
}

/* @rows has the question, or the verdict. */
static void
show_position (GinPuzzles *self, GPtrArray *rows, const GinDecision *answer)
{
  const GinView *view = &self->puzzle->view;
  const GinCards marked =
      answer != NULL ? gin_narrator_cards_in_question (answer) : gin_view_drawn (view);
  const GinNarrator narrator = get_narrator (self->puzzle);
  const GinLayout layout = gin_view_arrange (view, view->hand);

  gin_narrator_add_surroundings (&narrator, marked, rows);
  gin_card_list_show_hand_with (gin_model_get_object (self, HAND), &layout, GIN_LAYOFFS_TO_COME,
                                decorate_card, &(Hand){ view, marked, answer });
  list_moves (self, answer == NULL);
  gin_model_set_bool (self, HAS_HAND, true);
  gin_model_set_bool (self, ANSWERED, answer != NULL);
  gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}

static char *
name_puzzle (const GinPuzzle *puzzle)
{
  g_autofree char *date = gin_statistics_date (puzzle->match.updated_at);

  return puzzle->number > 0
             ? g_strdup_printf (_ ("Puzzle %d of %d."), puzzle->number, GIN_DAILY_PUZZLES)
             /* Translators: %s is a date. */
             : g_strdup_printf (_ ("From your match of %s."), date);
}

static void
ask (GinPuzzles *self)
{
  const GinView *view = &self->puzzle->view;
  const GinNarrator narrator = get_narrator (self->puzzle);
  g_autofree char *hand = gin_narrator_readout (&narrator, GIN_READOUT_HAND);
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *name = name_puzzle (self->puzzle);
  g_autoptr (GString) question = g_string_new (NULL);

  if (gin_view_drawn (view))
    gin_words_add_taken (question, gin_narrator_readout (&narrator, GIN_READOUT_DRAWN));
  else if (gin_view_may (view, GIN_MOVE_TAKE))
    gin_words_add (question, _ ("Upcard: %s."), gin_words_card (gin_table_upcard (&view->table)));
  gin_words_add (question, "%s", _ ("What is your best move?"));

  g_autofree char *lines = g_strjoin ("\n", name, question->str, NULL);

  /* The eye has the cards themselves. */
  gin_rows_add_titled (rows, GIN_ROW_ANSWER, lines,
                       g_strjoin (" ", name, hand, question->str, NULL));
  show_position (self, rows, NULL);
}

/* Takes @text. */
static void
show_only (GinPuzzles *self, char *text)
{
  GListModel *shown = gin_model_get_object (self, ROWS);
  g_autoptr (GinRow) first = g_list_model_get_item (shown, 0);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_rows_add (rows, GIN_ROW_HEADLINE, text);
  /* It would be spoken again. */
  if (first != NULL && g_str_equal (gin_row_get_text (first), gin_row_get_text (rows->pdata[0])))
    return;

  list_moves (self, false);
  gin_model_set_bool (self, HAS_HAND, false);
  gin_model_set_bool (self, ANSWERED, false);
  gin_list_store_replace (G_LIST_STORE (shown), rows);
}

static void
set_next (GinPuzzles *self)
{
  if (self->puzzle != NULL)
    return;

  self->puzzle = gin_puzzle_supply_take (self->supply);
  if (self->puzzle != NULL)
    ask (self);
  else if (gin_puzzle_supply_is_searching (self->supply))
    show_only (self, g_strdup (_ ("Looking for a puzzle…")));
  else
    show_only (self, g_strdup_printf (
                         _ ("You got %d of today’s %d right. There are new puzzles tomorrow."),
                         count_answers (self, "y"), GIN_DAILY_PUZZLES));
}

void
gin_puzzles_next (GinPuzzles *self)
{
  g_return_if_fail (GIN_IS_PUZZLES (self));

  if (gin_model_get_bool (self, ANSWERED))
    g_clear_pointer (&self->puzzle, g_free);
  set_next (self);
}

/* Also adds when a mistake will come back. */
static void
store_answer (GinPuzzles *self, bool is_right, GString *text)
{
  if (self->puzzle->number > 0)
    {
      g_string_append_c (self->note, is_right ? 'y' : 'n');
      gin_match_store_set_note (self->store, self->note_key, self->note->str);
      return;
    }

  const int days =
      gin_mistake_schedule_answer (self->store, &self->puzzle->mistake, is_right, self->today);

  if (days == 0)
    gin_words_add (text, "%s", _ ("You have learned this one."));
  else
    gin_words_add (text,
                   ngettext ("This one comes back in %d day.", "This one comes back in %d days.",
                             (gulong) days),
                   days);
}

static void
add_verdict (GinPuzzles *self, const GinDecision *answer, GPtrArray *rows)
{
  const GinNarrator narrator = get_narrator (self->puzzle);
  const bool is_right = !gin_decision_is_mistake (answer);
  const int cost = gin_decision_points (answer);
  g_autoptr (GString) verdict = g_string_new (is_right ? _ ("Right!") : NULL);
  g_autoptr (GString) advice = g_string_new (NULL);
  g_autoptr (GString) reasons = g_string_new (NULL);

  gin_narrator_add_advice (&narrator, is_right ? &answer->made : &answer->better, advice);
  if (is_right)
    gin_words_add (reasons, "%s", advice->str);
  else
    {
      gin_words_add (
          verdict,
          ngettext ("That loses about %d point.", "That loses about %d points.", (gulong) cost),
          cost);
      gin_words_add (reasons, "%s", gin_narrator_what_was_missed (answer));
      gin_words_add (reasons, _ ("Better: %s"), advice->str);
    }
  store_answer (self, is_right, reasons);

  g_autofree char *lines = g_strjoin ("\n", verdict->str, reasons->str, NULL);

  gin_rows_add_titled (rows, GIN_ROW_ANSWER, lines,
                       g_strjoin (" ", verdict->str, reasons->str, NULL));
}

static const char *
answer_with (GinPuzzles *self, GinMove move)
{
  const GinView *view = &self->puzzle->view;
  const GinNarrator narrator = get_narrator (self->puzzle);
  const GinRefusal refusal = gin_referee_check (&view->table, view->hand, &move);
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinDecision answer;

  if (gin_model_get_bool (self, ANSWERED))
    return _ ("This puzzle is answered.");

  gin_model_take_string (self, REFUSAL,
                         refusal != GIN_ALLOWED ? gin_narrator_refusal (&narrator, &move, refusal)
                                                : NULL);
  if (refusal != GIN_ALLOWED)
    return gin_model_get_string (self, REFUSAL);

  gin_decision_judge (&answer, view, 0, move);
  add_verdict (self, &answer, rows);
  show_position (self, rows, &answer);

  return NULL;
}

const char *
gin_puzzles_discard (GinPuzzles *self, int position)
{
  g_return_val_if_fail (GIN_IS_PUZZLES (self), NULL);
  g_return_val_if_fail (self->puzzle != NULL, NULL);

  return answer_with (
      self, gin_move (GIN_MOVE_DISCARD, self->puzzle->view.seat,
                      gin_card_list_get_card (gin_model_get_object (self, HAND), position)));
}

const char *
gin_puzzles_choose_move (GinPuzzles *self, int position)
{
  g_return_val_if_fail (GIN_IS_PUZZLES (self), NULL);
  g_return_val_if_fail ((guint) position < self->moves->len, NULL);

  return answer_with (self, g_array_index (self->moves, GinMove, position));
}

static void
finalize (GObject *object)
{
  GinPuzzles *self = GIN_PUZZLES (object);

  g_object_unref (self->supply);
  g_object_unref (self->store);
  g_free (self->puzzle);
  g_array_unref (self->moves);
  g_free (self->note_key);
  g_string_free (self->note, TRUE);
  G_OBJECT_CLASS (gin_puzzles_parent_class)->finalize (object);
}

static void
gin_puzzles_class_init (GinPuzzlesClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [SUBJECT] = { "subject", G_TYPE_STRING },    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [HAND] = { "hand", GIN_TYPE_CARD_LIST },     [MOVES] = { "moves", G_TYPE_LIST_MODEL },
    [HAS_HAND] = { "has-hand", G_TYPE_BOOLEAN }, [ANSWERED] = { "answered", G_TYPE_BOOLEAN },
    [REFUSAL] = { "refusal", G_TYPE_STRING },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_puzzles_init (GinPuzzles *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (GinMove));
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
  gin_model_take_object (self, HAND, gin_card_list_new ());
  gin_model_take_object (self, MOVES, g_list_store_new (GIN_TYPE_ROW));
}

GinPuzzles *
gin_puzzles_new (GinMatchStore *store, const GinVariant *game, GinDay today)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinPuzzles *self = g_object_new (GIN_TYPE_PUZZLES, NULL);
  const GinDayText day = gin_day_format (today);

  self->store = g_object_ref (store);
  self->today = today;
  self->note_key = g_strconcat ("puzzles-", game->name, NULL);

  g_autofree char *note = gin_match_store_get_note (store, self->note_key);

  self->note = g_string_new (note != NULL && g_str_has_prefix (note, day.text) ? note : day.text);
  self->supply = gin_puzzle_supply_new (store, game, today, count_answers (self, "yn"));
  g_signal_connect_object (self->supply, "found", G_CALLBACK (set_next), self, G_CONNECT_SWAPPED);
  gin_model_set_string (self, SUBJECT, gin_variant_title (game));
  set_next (self);

  return self;
}
