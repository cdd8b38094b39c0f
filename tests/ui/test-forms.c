/* The menus and the forms: what fits, what is remembered, and where the focus goes. */
#include "support/gin-test-game.h"
#include "support/gin-test-table.h"
#include "ui/base/gin-settings.h"
#include "ui/daily/gin-calendar.h"

static void
open_on_a_phone (GinTestWindow *test, const char *key)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, 360, 640);
  gin_test_press (test, key);
}

static void
test_new_game_fits_a_phone_and_starts_on_enter (GinTestWindow *test, gconstpointer data)
{
  open_on_a_phone (test, "ctrl+n");
  g_assert_true (gin_test_is_in_sight (gin_test_wait_for ("House Rules")));
  gin_test_click (test, "500 Rum");
  gin_test_press (test, "Return");
  gin_test_wait_until (gin_game_get_view (test->game)->table.rules.variant->scores_melds);
}

static void
test_a_phone_shows_the_filter (GinTestWindow *test, gconstpointer data)
{
  open_on_a_phone (test, "ctrl+t");
  g_assert_true (gin_test_is_in_sight (gin_test_wait_for ("Friends online")));
}

static void
test_a_phone_shows_the_calendar (GinTestWindow *test, gconstpointer data)
{
  open_on_a_phone (test, "ctrl+d");
  gin_test_wait_for ("_Play");

  g_autoptr (GPtrArray) calendars = gin_test_find_all (gin_test_front (test), GIN_TYPE_CALENDAR);

  /* Every month has this day in one of its first five weeks. */
  g_autoptr (GPtrArray) days = gin_test_find_all (calendars->pdata[0], GTK_TYPE_BUTTON);

  g_assert_true (gin_test_is_in_sight (days->pdata[27]));
}

static void
test_the_wheel_scrolls_past_the_volume (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "ctrl+comma");
  gin_test_wait_for ("Brief");

  GtkWidget *dialog = gin_test_front (test);
  g_autoptr (GPtrArray) scales = gin_test_find_all (dialog, GTK_TYPE_SCALE);
  GtkWidget *scale = scales->pdata[0];
  const double volume = gtk_range_get_value (GTK_RANGE (scale));

  gtk_widget_grab_focus (scale);
  gin_test_wait_until (gin_test_is_in_sight (scale));
  gin_test_paint (dialog);

  const graphene_rect_t before = gin_test_bounds (scale, gtk_widget_get_native (scale));
  g_autofree char *wheel = g_strdup_printf ("getwindowfocus mousemove --window %%1 %d %d click 5",
                                            (int) (before.origin.x + before.size.width / 2),
                                            (int) (before.origin.y + before.size.height / 2));

  gin_test_xdotool (test, wheel);
  gin_test_wait_until (gin_test_bounds (scale, gtk_widget_get_native (scale)).origin.y
                       < before.origin.y);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (scale)), ==, volume);
}

static void
test_a_friends_target_is_not_the_next_solo_games (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  g_settings_set_string (test->settings, "name", "Kim");
  gin_test_press (test, "ctrl+f");
  gin_test_click (test, "250");
  gin_test_click (test, "_Invite");
  gin_test_wait_for ("Send your friend this invitation.");
  g_assert_cmpint (gin_settings_get_friend_rules (test->settings).options[GIN_OPTION_TARGET], ==,
                   250);
  g_assert_cmpint (gin_settings_get_rules (test->settings).options[GIN_OPTION_TARGET], ==, 100);
}

static void
test_a_dialog_from_the_menu_returns_to_the_card (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "End F10");
  gin_test_wait_for ("New Game…");
  gin_test_press (test, "Return");
  gin_test_wait_for ("_Start");
  gin_test_press (test, "Escape");
  gin_test_wait_until (g_str_equal (gin_test_focus_text (test), "King of diamonds, deadwood."));
}

static void
test_practice_says_so_and_is_folded_away (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "ctrl+g d");
  gin_test_wait_for ("Gin Rummy · Practice");
  gin_test_press (test, "ctrl+m");
  gin_test_wait_for ("No match is in progress.");
  gin_test_click (test, "Show practice too: there is 1 such match.");
  gin_test_click (test, "_Show More");
  gin_test_wait_until (gin_test_find ("No match is in progress.") == NULL);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/forms/new-game-fits-a-phone-and-starts-on-enter",
                       test_new_game_fits_a_phone_and_starts_on_enter);
  gin_test_window_add ("/forms/a-phone-shows-the-filter", test_a_phone_shows_the_filter);
  gin_test_window_add ("/forms/a-phone-shows-the-calendar", test_a_phone_shows_the_calendar);
  gin_test_window_add ("/forms/the-wheel-scrolls-past-the-volume",
                       test_the_wheel_scrolls_past_the_volume);
  gin_test_window_add ("/forms/a-friends-target-is-not-the-next-solo-games",
                       test_a_friends_target_is_not_the_next_solo_games);
  gin_test_window_add ("/forms/a-dialog-from-the-menu-returns-to-the-card",
                       test_a_dialog_from_the_menu_returns_to_the_card);
  gin_test_window_add ("/forms/practice-says-so-and-is-folded-away",
                       test_practice_says_so_and_is_folded_away);
  return g_test_run ();
}
