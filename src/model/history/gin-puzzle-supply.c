#include "model/history/gin-puzzle-supply.h"

#include "model/analysis/gin-puzzle.h"
#include "util/gin-signal.h"

/* At one sitting. Many mistakes turn out to have no clear answer. */
enum
{
  MISTAKES_TO_SET = 5,
  MISTAKES_TO_TRY = 25
};

typedef struct
{
  GinPuzzle puzzle;
  const GinVariant *game;
  GinDay day;
  GinSave save; /* for a mistake */
} Search;

struct _GinPuzzleSupply
{
  GObject parent_instance;

  GinMatchStore *store;
  const GinVariant *game;
  GinDay today;
  int last_number;
  GArray *due; /* of GinMistakeId, yet to be tried */
  int mistakes_set;
  GQueue ready;
  GCancellable *cancellable;
  bool is_searching;
};

G_DEFINE_FINAL_TYPE (GinPuzzleSupply, gin_puzzle_supply, G_TYPE_OBJECT)

static guint found_signal;

static void search_on (GinPuzzleSupply *self);

static void
free_search (gpointer search)
{
  gin_save_clear (&((Search *) search)->save);
  g_free (search);
}

static bool
find (Search *search, GCancellable *cancellable)
{
  GinPuzzle *puzzle = &search->puzzle;

  if (puzzle->number > 0)
    return gin_puzzle_find_daily (&puzzle->view, search->game, search->day, puzzle->number - 1,
                                  cancellable);

  g_autoptr (GinRecord) record =
      search->save.record != NULL ? gin_save_read_record (&search->save) : NULL;

  puzzle->match = search->save.info;

  return record != NULL
         && gin_puzzle_find_in_record (&puzzle->view, record, puzzle->match.seat,
                                       puzzle->mistake.step, cancellable);
}

static void
run_search (GTask *task, gpointer object, gpointer search, GCancellable *cancellable)
{
  g_task_return_boolean (task, find (search, cancellable));
}

static void
on_searched (GObject *object, GAsyncResult *result, gpointer data)
{
  const GinPuzzle *puzzle = &((const Search *) g_task_get_task_data (G_TASK (result)))->puzzle;
  GinPuzzleSupply *self = data;

  /* Cancelled, so the supply is gone. */
  if (g_task_had_error (G_TASK (result)))
    return;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_queue_push_tail (&self->ready, g_memdup2 (puzzle, sizeof *puzzle));
      self->mistakes_set += puzzle->number == 0;
    }
  else
    gin_mistake_schedule_drop (self->store, &puzzle->mistake);
  search_on (self);
  g_signal_emit (self, found_signal, 0);
}

static void
search_on (GinPuzzleSupply *self)
{
  const bool is_daily = self->last_number < GIN_DAILY_PUZZLES;

  self->is_searching = is_daily || (self->due->len > 0 && self->mistakes_set < MISTAKES_TO_SET);
  if (!self->is_searching)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_searched, self);
  Search *search = g_new (Search, 1);

  *search = (Search){ .game = self->game, .day = self->today };
  if (is_daily)
    search->puzzle.number = ++self->last_number;
  else
    {
      search->puzzle.mistake = g_array_index (self->due, GinMistakeId, 0);
      g_array_remove_index (self->due, 0);
      gin_match_store_get (self->store, &search->puzzle.mistake.match, &search->save);
    }
  g_task_set_task_data (task, search, free_search);
  g_task_run_in_thread (task, run_search);
}

GinPuzzle *
gin_puzzle_supply_take (GinPuzzleSupply *self)
{
  g_return_val_if_fail (GIN_IS_PUZZLE_SUPPLY (self), NULL);

  return g_queue_pop_head (&self->ready);
}

bool
gin_puzzle_supply_is_searching (GinPuzzleSupply *self)
{
  g_return_val_if_fail (GIN_IS_PUZZLE_SUPPLY (self), false);

  return self->is_searching;
}

static void
finalize (GObject *object)
{
  GinPuzzleSupply *self = GIN_PUZZLE_SUPPLY (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_queue_clear_full (&self->ready, g_free);
  g_array_unref (self->due);
  g_object_unref (self->store);
  G_OBJECT_CLASS (gin_puzzle_supply_parent_class)->finalize (object);
}

static void
gin_puzzle_supply_class_init (GinPuzzleSupplyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  found_signal = GIN_SIGNAL (klass, "found", 0);
}

static void
gin_puzzle_supply_init (GinPuzzleSupply *self)
{
  self->cancellable = g_cancellable_new ();
}

GinPuzzleSupply *
gin_puzzle_supply_new (GinMatchStore *store, const GinVariant *game, GinDay today, int answered)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinPuzzleSupply *self = g_object_new (GIN_TYPE_PUZZLE_SUPPLY, NULL);

  self->store = g_object_ref (store);
  self->game = game;
  self->today = today;
  self->last_number = answered;
  self->due = gin_mistake_schedule_list_due (store, game->id, today, MISTAKES_TO_TRY);
  search_on (self);

  return self;
}
