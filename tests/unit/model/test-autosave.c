/* Matches that are stored as they are played, taken back, and looked at again. */
#include "model/game/gin-coach.h"
#include "model/history/gin-autosave.h"
#include "model/history/gin-match-list.h"
#include "model/history/gin-match-switcher.h"
#include "model/history/gin-replay.h"
#include "support/gin-test-game.h"
#include "support/gin-test-saves.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define DRAW_DUE GIN_TEST_START "1 pass\n2 take\n2 discard KC\n"

typedef struct
{
  char *folder;
  GinMatchStore *match_store;
  GinMatchSwitcher *switcher;
  GinGame *game;
  const GinView *view;
  int failures;
} Fixture;

static void
on_error (Fixture *f)
{
  f->failures++;
}

static void
launch (Fixture *f)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);

  f->match_store = gin_match_store_new (f->folder);
  f->switcher = gin_match_switcher_new (f->match_store, saved_seats);
  f->game = gin_match_switcher_get_game (f->switcher);
  f->view = gin_game_get_view (f->game);
  g_signal_connect_swapped (f->match_store, "failed", G_CALLBACK (on_error), f);
}

static void
quit (Fixture *f)
{
  g_assert_finalize_object (f->switcher);
  g_assert_finalize_object (f->match_store);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_strdup (gin_test_folder ());
  launch (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  quit (f);
  g_free (f->folder);
}

static void
show (Fixture *f, const GinSave *save)
{
  g_assert_true (gin_match_switcher_play_save (f->switcher, save));
  gin_test_wait_until (f->view->table.to_move < 1);
}

static GinSaveId
begin (Fixture *f, const GinRecord *record)
{
  const GinSeed seed = gin_seed_from_number (7);
  g_autoptr (GinSession) dealt = GIN_SESSION (gin_local_session_new (
      gin_record_copy (record, record->steps->len), &(GinLocalSetup){ .seed = seed }));
  g_auto (GinSave) save =
      gin_autosave_new_save (gin_session_get_record (dealt), GIN_LEVEL_EASY, false);

  save.seed = seed;
  show (f, &save);
  return save.info.id;
}

static GinSaveId
begin_at (Fixture *f, const char *text)
{
  g_autoptr (GinRecord) record = gin_test_record (text);

  return begin (f, record);
}

static void
relaunch (Fixture *f)
{
  quit (f);
  launch (f);
  g_assert_true (gin_match_switcher_resume (f->switcher));
  gin_test_wait_until (f->view->table.to_move < 1);
}

static bool
is_over (const Fixture *f)
{
  return f->view->table.phase == GIN_PHASE_MATCH_OVER;
}

/* One move or deal, and the bots' replies. */
static void
decide (Fixture *f)
{
  if (f->view->table.to_move == GIN_NO_SEAT)
    g_assert_true (gin_game_next_hand (f->game));
  else
    {
      const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, f->view, 0);

      g_assert_true (gin_game_play (f->game, &move));
    }
  gin_test_wait_until (f->view->table.to_move < 1);
}

static const char *
latest (Fixture *f)
{
  return gin_log_get_latest (gin_game_get_log (f->game));
}

static GinSaveInfo
stored (Fixture *f, GinSaveId id)
{
  g_auto (GinSave) save = { 0 };

  g_assert_true (gin_match_store_get (f->match_store, &id, &save));
  return save.info;
}

static void
test_every_game_reopens_at_each_decision (Fixture *f, gconstpointer data)
{
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      const GinRules rules =
          gin_rules_for_table (gin_variant_get (game), GIN_MIN_SEATS + (int) game % 3);
      g_autoptr (GinRecord) record = gin_record_new (&rules);

      begin (f, record);
      for (int i = 0; i < 8 && !is_over (f); i++)
        {
          const char *before = gin_test_record_text (f->game);

          relaunch (f);
          g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
          decide (f);
        }
    }
  g_assert_cmpint (gin_match_store_count (f->match_store, GIN_MATCHES_IN_PROGRESS)
                       + gin_match_store_count (f->match_store, GIN_MATCHES_FINISHED),
                   ==, GIN_N_VARIANTS);
}

static void
report_shown (gpointer game, const char *text, GinSaidKind kind, gpointer pipe_end)
{
  const guint events = gin_session_count_events (gin_game_get_session (game));

  g_assert_cmpint (write (GPOINTER_TO_INT (pipe_end), &events, sizeof events), ==, sizeof events);
}

/* Returns how many events a process that plays on had shown when it was killed. */
static guint
play_until_killed (Fixture *f, gulong microseconds)
{
  int ends[2];
  guint shown = 0;

  g_assert_cmpint (pipe (ends), ==, 0);

  const pid_t child = fork ();

  if (child == 0)
    {
      launch (f);
      g_signal_connect (f->game, "said", G_CALLBACK (report_shown), GINT_TO_POINTER (ends[1]));
      gin_match_switcher_resume (f->switcher);
      gin_test_wait_until (f->view->table.to_move < 1);
      for (;;)
        decide (f);
    }
  close (ends[1]);
  g_assert_cmpint (read (ends[0], &shown, sizeof shown), ==, sizeof shown);
  g_usleep (microseconds);
  kill (child, SIGKILL);
  waitpid (child, NULL, 0);
  while (read (ends[0], &shown, sizeof shown) > 0)
    continue;
  close (ends[0]);
  return shown;
}

static void
test_a_kill_at_any_moment_loses_nothing_shown (Fixture *f, gconstpointer data)
{
  const GinSaveId id =
      begin_at (f, "game rummy\noption target 5000\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H"));
  uint64_t random = 6;

  for (int i = 0; i < 40; i++)
    {
      g_auto (GinSave) save = { 0 };

      quit (f);

      const guint shown = play_until_killed (f, (gulong) gin_random_below (&random, 8000));

      launch (f);
      g_assert_null (gin_match_store_get_error (f->match_store));
      g_assert_true (gin_match_store_get (f->match_store, &id, &save));

      g_autoptr (GinRecord) record = gin_save_read_record (&save);

      g_assert_cmpuint (record->events->len, >=, shown);
      g_assert_cmpint (save.info.stats.total, ==, record->match.table.score.totals[0]);
    }
}

static void
test_undo_and_redo_reach_across_hands (Fixture *f, gconstpointer data)
{
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game += 2)
    {
      GinRules rules =
          gin_rules_for_table (gin_variant_get (game), game == GIN_VARIANT_GIN ? 4 : 3);

      rules.options[GIN_OPTION_TARGET] = 5000;

      g_autoptr (GinRecord) record = gin_record_new (&rules);
      g_autoptr (GPtrArray) decisions = g_ptr_array_new ();
      const GinSaveId id = begin (f, record);

      while (f->view->table.hand_number < 4 || f->view->table.to_move != 0)
        {
          if (f->view->table.to_move == 0)
            g_ptr_array_add (decisions, (gpointer) gin_test_record_text (f->game));
          decide (f);
        }

      const char *end = gin_test_record_text (f->game);

      g_assert_false (stored (f, id).assisted);
      for (guint i = decisions->len; i > 0; i--)
        {
          g_assert_true (gin_game_undo (f->game, GIN_UNDO));
          g_assert_cmpstr (gin_test_record_text (f->game), ==, decisions->pdata[i - 1]);
        }
      g_assert_false (gin_game_undo (f->game, GIN_UNDO));

      /* What can be redone outlasts the program. */
      relaunch (f);
      while (gin_game_undo (f->game, GIN_REDO))
        continue;
      g_assert_cmpstr (gin_test_record_text (f->game), ==, end);
      g_assert_true (stored (f, id).assisted);

      /* The same moves made afresh get the same replies and the same deals. */
      for (guint i = 0; i < decisions->len; i++)
        gin_game_undo (f->game, GIN_UNDO);
      while (strlen (gin_test_record_text (f->game)) < strlen (end))
        decide (f);
      g_assert_cmpstr (gin_test_record_text (f->game), ==, end);
    }
}

static void
test_each_step_is_spoken (Fixture *f, gconstpointer data)
{
  const GinMove draw = gin_move (GIN_MOVE_DRAW, 0, GIN_NO_CARD);
  const GinMove knock = gin_move (GIN_MOVE_KNOCK, 0, gin_test_card ("KD"));

  begin_at (f, DRAW_DUE);
  gin_game_play (f->game, &draw);
  gin_game_play (f->game, &knock);
  gin_game_next_hand (f->game);
  gin_game_undo (f->game, GIN_UNDO);
  g_assert_cmpstr (latest (f), ==,
                   "Undone: Knock with deadwood 4, discarding the king of diamonds. Back in hand "
                   "1. Discard a card. You can knock with 4.");
  g_assert_cmpuint (
      g_list_model_get_n_items (gin_results_model_get_summary (gin_game_get_results (f->game))), ==,
      0);
  gin_game_undo (f->game, GIN_UNDO);
  g_assert_cmpstr (latest (f), ==,
                   "Undone: Draw from the stock. Draw from the stock or take the king of clubs.");
  gin_game_undo (f->game, GIN_REDO);
  gin_assert_contains (latest (f), "You draw the 4 of clubs.");

  /* Another move forgets what could have been redone. */
  gin_game_play (f->game, &(GinMove){ GIN_MOVE_DISCARD, 0, gin_test_card ("KD") });
  g_assert_false (gin_game_undo (f->game, GIN_REDO));
  g_assert_cmpstr (latest (f), ==, "There is nothing to redo.");
}

static void
test_the_daily_attempt_is_one_hand_with_no_undo (Fixture *f, gconstpointer data)
{
  g_autoptr (GinRecord) record = gin_day_deal (20000);
  g_autoptr (GinCoach) coach = gin_coach_new (f->game);
  g_auto (GinSave) save = gin_save_begin (GIN_SAVE_DAILY);

  gin_save_set_record (&save, record, 0);
  show (f, &save);
  decide (f);
  g_assert_false (gin_game_undo (f->game, GIN_UNDO));
  gin_coach_hint (coach);
  g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->game)), ==,
                   "There are no hints in the attempt that counts.");
  g_assert_false (stored (f, save.info.id).assisted);
  while (!f->view->table.counted)
    decide (f);
  g_assert_false (gin_game_next_hand (f->game));
  g_assert_true (stored (f, save.info.id).finished);
}

static void
test_a_new_match_loses_no_other (Fixture *f, gconstpointer data)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  begin_at (f, DRAW_DUE);
  begin_at (f, GIN_TEST_START); /* never moved in, so not worth keeping */
  begin_at (
      f, "game gin\noption target 10\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n1 knock KD\n");
  begin_at (f, "game oklahoma\nplayers 3\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H"));

  g_autoptr (GArray) list = gin_match_list_fill (f->match_store, saved_seats, 10, false, rows);
  g_autofree char *text = gin_rows_join (rows);

  g_assert_true (g_regex_match_simple (
      "^In Progress Oklahoma Gin for 3, against Easy. 0 to 0. [^.]+. Gin Rummy against Easy. 0 to "
      "0. [^.]+. Finished Gin Rummy against Easy. Won, 86 to 0. [^.]+.$",
      text, 0, 0));
  g_assert_cmpuint (list->len, ==, rows->len);
}

static void
test_a_full_disk_is_reported_once_and_play_goes_on (Fixture *f, gconstpointer data)
{
  GinRules rules = gin_rules_standard (gin_variant_get (GIN_VARIANT_500_RUM));

  /* Long enough to outgrow the pages that the file has. */
  rules.options[GIN_OPTION_TARGET] = 5000;

  g_autoptr (GinRecord) record = gin_record_new (&rules);
  sqlite3 *database = gin_match_store_get_database (f->match_store);

  begin (f, record);
  gin_database_exec (database, "PRAGMA max_page_count = 1");
  while (f->failures == 0 && !is_over (f))
    decide (f);
  g_assert_cmpint (f->failures, ==, 1);
  gin_assert_contains (gin_match_store_get_error (f->match_store), "full");
  gin_game_undo (f->game, GIN_UNDO);
  decide (f);
  g_assert_cmpint (f->failures, >=, 1);

  const int said = f->failures;

  gin_database_exec (database, "PRAGMA max_page_count = 100000");
  gin_game_undo (f->game, GIN_UNDO);
  g_assert_null (gin_match_store_get_error (f->match_store));

  const char *before = gin_test_record_text (f->game);

  relaunch (f);
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  g_assert_cmpint (f->failures, ==, said);
}

static void
assert_left_alone (Fixture *f, const char *path, const char *reason)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gsize sizes[2] = { 0 };

  g_assert_true (g_file_get_contents (path, &before, &sizes[0], NULL));
  launch (f);
  gin_assert_contains (gin_match_store_get_error (f->match_store), reason);

  const GinSaveId id = begin_at (f, DRAW_DUE);

  decide (f);
  g_assert_false (stored (f, id).finished);
  g_assert_nonnull (gin_match_store_get_error (f->match_store));
  quit (f);
  g_assert_true (g_file_get_contents (path, &after, &sizes[1], NULL));
  g_assert_cmpuint (sizes[0], ==, sizes[1]);
  gin_assert_same_bytes (before, after, sizes[0]);
}

static void
test_a_file_that_cannot_be_used_is_kept (Fixture *f, gconstpointer data)
{
  g_autofree char *path = g_build_filename (f->folder, "matches.db", NULL);

  gin_database_exec (gin_match_store_get_database (f->match_store), "PRAGMA user_version = 99");
  quit (f);
  assert_left_alone (f, path, "later version");
  g_assert_true (
      g_file_set_contents (path, "This is no database, but somebody may want it back.", -1, NULL));
  assert_left_alone (f, path, "not a database");

  /* Even root cannot make a folder inside a file. */
  g_free (f->folder);
  f->folder = g_build_filename (path, "inside", NULL);
  assert_left_alone (f, path, "matches.db/inside");
  launch (f);
}

static void
test_a_finished_match_shows_every_hand (Fixture *f, gconstpointer data)
{
  g_autoptr (GinRecord) record = gin_test_record (
      DRAW_DUE "1 draw\n1 discard 4C\n2 draw\n2 discard QH\n1 draw\n1 knock KD\n" GIN_TEST_DEAL (
          GIN_TEST_JUNK, "8H") "1 take\n1 knock KD\n");
  g_auto (GinSave) save = gin_save_begin (GIN_SAVE_ONLINE);

  save.info.seat = 1;
  save.info.names[0] = (GinName){ "Ann" };
  gin_save_set_record (&save, record, 1);
  g_assert_null (gin_replay_new (&save));
  gin_save_set_record (&save, record, 0);

  g_autoptr (GinReplay) replay = gin_replay_new (&save);

  g_assert_false (gin_replay_step (replay, -1));
  g_assert_cmpstr (gin_replay_get_news (replay), ==, "Hand 1. You deal. Upcard: 2 of clubs.");
  for (int i = 0; i < 4; i++)
    g_assert_true (gin_replay_step (replay, 1));
  g_assert_cmpstr (gin_replay_get_news (replay), ==, "Ann draws the 4 of clubs.");
  gin_assert_contains (gin_test_rows_text (gin_test_part (replay, "rows")),
                       "Ann’s hand. Melds: 5 to 7 of hearts;");
  g_assert_true (gin_replay_step_hand (replay, 1));
  g_assert_true (gin_replay_step_hand (replay, 1));
  gin_assert_contains (gin_replay_get_news (replay), "Ann goes gin.");
  g_assert_false (gin_replay_step_hand (replay, 1));

  /* The player gets the same cards, though now in the first seat. */
  g_autoptr (GinRecord) again = gin_replay_deal_again (replay);

  g_assert_cmphex (again->match.hands[0], ==, gin_test_cards (GIN_TEST_JUNK));
  g_assert_cmpint (again->match.table.dealer, ==, 0);
  g_assert_cmpint (gin_table_upcard (&again->match.table), ==, gin_test_card ("8H"));
}

static void
test_two_copies_never_play_one_match (Fixture *f, gconstpointer data)
{
  const GinSaveId id = begin_at (f, DRAW_DUE);
  Fixture other = { f->folder };
  g_auto (GinSave) early = { 0 };
  g_autoptr (GError) error = NULL;

  launch (&other);
  g_assert_true (gin_match_store_get (other.match_store, &id, &early));
  g_assert_null (gin_autosave_open (other.match_store, &early, 0, &error));
  gin_assert_contains (error->message, "open in another copy");

  decide (f);

  const char *later = gin_test_record_text (f->game);

  begin_at (f, GIN_TEST_START);
  show (&other, &early);
  g_assert_cmpstr (gin_test_record_text (other.game), ==, later);
  quit (&other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/autosave/every-game-reopens-at-each-decision", Fixture, NULL, set_up,
              test_every_game_reopens_at_each_decision, tear_down);
  g_test_add ("/autosave/a-kill-at-any-moment-loses-nothing-shown", Fixture, NULL, set_up,
              test_a_kill_at_any_moment_loses_nothing_shown, tear_down);
  g_test_add ("/autosave/undo-and-redo-reach-across-hands", Fixture, NULL, set_up,
              test_undo_and_redo_reach_across_hands, tear_down);
  g_test_add ("/autosave/each-step-is-spoken", Fixture, NULL, set_up, test_each_step_is_spoken,
              tear_down);
  g_test_add ("/autosave/the-daily-attempt-is-one-hand-with-no-undo", Fixture, NULL, set_up,
              test_the_daily_attempt_is_one_hand_with_no_undo, tear_down);
  g_test_add ("/autosave/a-new-match-loses-no-other", Fixture, NULL, set_up,
              test_a_new_match_loses_no_other, tear_down);
  g_test_add ("/autosave/a-full-disk-is-reported-once-and-play-goes-on", Fixture, NULL, set_up,
              test_a_full_disk_is_reported_once_and_play_goes_on, tear_down);
  g_test_add ("/autosave/a-file-that-cannot-be-used-is-kept", Fixture, NULL, set_up,
              test_a_file_that_cannot_be_used_is_kept, tear_down);
  g_test_add ("/autosave/a-finished-match-shows-every-hand", Fixture, NULL, set_up,
              test_a_finished_match_shows_every_hand, tear_down);
  g_test_add ("/autosave/two-copies-never-play-one-match", Fixture, NULL, set_up,
              test_two_copies_never_play_one_match, tear_down);
  return g_test_run ();
}
