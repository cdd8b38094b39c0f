/* The Daily Deal dialog, by keyboard. */
#include "bot/gin-bot.h"
#include "model/history/gin-daily-text.h"
#include "server/services/gin-leaderboard-service.h"
#include "support/gin-test-window.h"

typedef GinTestWindow Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  gin_test_window_open (f);
  gin_test_window_play (f, GIN_TEST_START);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_test_window_close (f);
}

static GinDailyResult
daily_results_day (Fixture *f, GinDay day)
{
  g_autoptr (GArray) daily_results = gin_daily_results_read (f->services->match_store);

  return gin_daily_results_find (daily_results, day);
}

static void
finish_hand (Fixture *f)
{
  const GinView *view = gin_game_get_view (f->game);

  while (!view->table.counted)
    {
      const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 1);
      const GinView before = *view;

      gin_game_play (f->game, &move);
      gin_test_wait_until (view->table.counted
                           || (view->table.to_move == 0
                               && (view->table.phase != before.table.phase
                                   || view->turn_count != before.turn_count)));
    }
  gin_assert_contains (
      gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
      "Score: You ");
  g_assert_null (
      strstr (gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
              "Playing to"));
}

static void
keep_text (GObject *clipboard, GAsyncResult *result, gpointer place)
{
  *(char **) place = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

/* The bot takes its time, so the hand is resumed near its end. */
static void
begin_attempt (Fixture *f, GinDay day)
{
  GinMatchStore *match_store = f->services->match_store;
  g_auto (GinSave) save = gin_daily_results_attempt (match_store, day, day);
  g_autoptr (GinRecord) record = gin_day_deal (day);
  guint last_turn = 1;

  while (!record->match.table.counted)
    {
      GinStep step = { .type = GIN_STEP_MOVE };
      GinView view;

      gin_record_view (record, record->match.table.to_move, &view);
      last_turn = view.seat == 0 ? record->steps->len : last_turn;
      step.move = view.seat == 0 ? gin_bot_choose (GIN_LEVEL_MEDIUM, &view, 1)
                                 : gin_bot_choose_daily (&view);
      gin_record_add (record, &step);
    }

  g_autoptr (GinRecord) part = gin_record_copy (record, last_turn);

  gin_save_set_record (&save, part, 0);
  gin_match_store_put (match_store, &save);
}

static bool
board_has_player (Fixture *f)
{
  g_autoptr (sqlite3) board =
      gin_database_open (gin_saved_seats_get_folder (f->services->saved_seats), "board.db",
                         gin_leaderboard_service.migrations, NULL);

  return gin_database_number (gin_database_query (board, "SELECT count(*) FROM players")) > 0;
}

static void
test_finish_copy_and_join_a_board (Fixture *f, gconstpointer data)
{
  const GinDay today = gin_daily_results_today ();
  g_autofree char *copied = NULL;

  begin_attempt (f, today);
  gin_test_press (f, "ctrl+d");
  gin_test_click (f, "C_ontinue");
  finish_hand (f);
  g_assert_cmpint (daily_results_day (f, today).state, ==, GIN_DAILY_PLAYED);

  gin_test_press (f, "ctrl+d");
  gin_test_wait_for ("Days played in a row: 1.");
  gin_test_wait_for ("You are on no leaderboard");
  gin_test_click (f, "_Copy Result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (f->window)), NULL, keep_text,
                                 &copied);
  gin_test_wait_until (copied != NULL);
  gin_assert_contains (copied, gin_day_format (today).text);

  gin_test_click (f, "Choose a _Leaderboard…");
  gin_test_click (f, "On this computer");
  gin_test_click (f, "_Save");
  gin_test_wait_for ("Give the name");
  gin_test_press (f, "a n n Return");
  gin_test_wait_for ("Your rank is 1 of 1.");
  gin_test_wait_for ("Rank 1: ann (you)");

  gin_test_click (f, "Choose a _Leaderboard…");
  gin_test_click (f, "No leaderboard");
  gin_test_click (f, "_Save");
  gin_test_wait_for ("Remove Your Results from the Old Leaderboard?");
  gin_test_click (f, "_Remove Them");
  gin_test_wait_for ("You are on no leaderboard");
  g_assert_false (board_has_player (f));

  gin_test_wait_until (gin_test_find ("_Save") == NULL);
  gin_test_click (f, "Choose a _Leaderboard…");
  gin_test_click (f, "On this computer");
  gin_test_click (f, "_Save");
  gin_test_wait_for ("Rank 1: ann (you)");
  g_assert_true (board_has_player (f));
  gin_test_click (f, "Choose a _Leaderboard…");
  gin_test_click (f, "_Leave, and Remove My Results");
  gin_test_wait_for ("You are on no leaderboard");
  gin_test_press (f, "Escape");
}

static void
test_calendar_leads_to_practice (Fixture *f, gconstpointer data)
{
  const GinDay today = gin_daily_results_today ();
  const GinDay day = gin_day_month (today, -1) - 1 - 7;
  g_autoptr (GinRecord) deal = gin_day_deal (day);
  GinView view;

  gin_test_press (f, "ctrl+d");
  gin_test_wait_for ("_Play");
  gin_test_press (f, "Tab Tab Tab Tab Page_Down Page_Up Home Left Up");
  gin_test_wait_for ("_Practise");
  gin_test_press (f, "Return");
  gin_record_view (deal, 0, &view);
  g_assert_cmpuint (gin_game_get_view (f->game)->hand, ==, view.hand);
  g_assert_cmpstr (daily_results_day (f, day).open_practice.text, !=, "");
  g_assert_cmpint (daily_results_day (f, today).state, ==, GIN_DAILY_MISSED);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIN_RUMMY_HOST_ADDRESS", "127.0.0.1", TRUE);
  gin_test_window_init (&argc, &argv);
  g_test_add ("/daily/finish-copy-and-join-a-board", Fixture, NULL, set_up,
              test_finish_copy_and_join_a_board, tear_down);
  g_test_add ("/daily/calendar-leads-to-practice", Fixture, NULL, set_up,
              test_calendar_leads_to_practice, tear_down);
  return g_test_run ();
}
