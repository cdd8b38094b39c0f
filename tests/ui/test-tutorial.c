/* The guided hand in the real window. */
#include "model/history/gin-autosave.h"
#include "support/gin-test-table.h"
#include "ui/keys/gin-keymap.h"

typedef GinTestWindow Fixture;

static void
test_the_first_start_offers_it_once (Fixture *f, gconstpointer data)
{
  gin_match_opener_start (f->opener);

  GtkWidget *button = gin_test_wait_for ("Teach Me");

  g_assert_cmpfloat ((float) gtk_widget_get_height (gtk_widget_get_parent (button)), ==,
                     gin_test_bounds (button, button).size.height);
  gin_test_click (f, "Teach Me");
  gin_test_wait_for ("The aim is to make melds");
  g_assert_null (gin_test_find ("Teach Me"));
  g_assert_false (g_settings_get_boolean (f->settings, "offer-guide"));
  g_assert_true (gin_match_switcher_get_info (f->switcher)->practice);

  gin_test_press (f, "ctrl+g Tab Return");
  g_assert_null (gin_test_find ("The aim is to make melds"));
  gin_test_press (f, "p");
  gin_assert_contains (gin_test_record_text (f->game), "1 pass\n");
}

static void
test_it_leads_through_a_hand (Fixture *f, gconstpointer data)
{
  g_settings_set_string (f->settings, "pace", "fast");
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+g p");
  g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->game)), ==,
                   "The guide has another move in mind. Take the 7 of hearts.");
  gin_test_press (f, "ctrl+g End");
  gin_assert_focus (f, "so take it from the discard pile. The key is D.");
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_AUDIO_GAME);
  gin_test_press (f, "End");
  gin_assert_focus (f, "The key is Shift+D.");
  gin_test_press (f, "shift+d");
  gin_test_wait_for ("Now you hold eleven cards");
  gin_test_press (f, "h");
  g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->game)), ==,
                   "Hint: Discard the king of diamonds.");
  gin_test_press (f, "ctrl+z");
  gin_test_wait_for ("The aim is to make melds");
  g_assert_true (gtk_widget_has_css_class (gin_test_find ("Discard pile, "), "advised"));
  gin_test_click (f, "Discard pile, ");
  g_assert_true (
      gtk_widget_has_css_class (gin_test_find ("King of diamonds, deadwood"), "advised"));
  gin_test_click (f, "King of diamonds, deadwood");
  gin_test_click (f, "Discard");
  gin_test_wait_for ("The 10 of clubs makes no meld");
  gin_test_click (f, "Stock, ");
  gin_test_wait_for ("An ace counts only 1");
  gin_test_press (f, "k Return");
  gin_test_wait_for ("After a knock, the other player lays off");
  gin_assert_contains (
      gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
      "Deadwood 18 minus 8 makes 10.");
  gin_test_press (f, "n");
  g_assert_null (gin_test_find ("After a knock"));
}

static void
test_review_agrees_with_it (Fixture *f, gconstpointer data)
{
  g_settings_set_string (f->settings, "pace", "fast");
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+g d End Return");
  gin_test_wait_for ("The 10 of clubs makes no meld");
  gin_test_press (f, "s k Return shift+v");
  gin_test_wait_for ("The expert finds no move of yours");
  g_assert_null (gin_test_find ("Try It From Here"));
}

static bool
is_in_sight (const char *text)
{
  GtkWidget *widget = gin_test_wait_for (text);

  gin_test_paint (widget);
  return gin_test_is_in_sight (widget);
}

static GtkWidget *
find_read_on (const Fixture *f)
{
  gin_test_paint (f->window);
  gin_test_paint (f->window);

  g_autoptr (GPtrArray) buttons = gin_test_find_all (f->window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (buttons->pdata[i]), "Read On") == 0)
      return buttons->pdata[i];
  return NULL;
}

static void
test_a_phone_shows_it_a_paragraph_at_a_time (Fixture *f, gconstpointer data)
{
  g_settings_set_string (f->settings, "pace", "fast");
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+g");
  g_assert_null (find_read_on (f));
  gin_test_resize (f, 360, 640);
  g_assert_true (is_in_sight ("The aim is to make melds"));
  g_assert_false (is_in_sight ("Each turn you take"));
  g_signal_emit_by_name (find_read_on (f), "clicked");
  g_assert_true (is_in_sight ("Each turn you take"));
  if (find_read_on (f) != NULL)
    g_signal_emit_by_name (find_read_on (f), "clicked");
  g_assert_true (is_in_sight ("The 7 of hearts makes a run"));
  g_assert_null (find_read_on (f));

  gin_test_press (f, "d");
  g_assert_true (is_in_sight ("Now you hold eleven cards"));
  gin_test_press (f, "End Return");
  gin_test_wait_for ("The 10 of clubs makes no meld");
  gin_test_press (f, "s");
  g_assert_true (is_in_sight ("Knock limit 10"));
  g_assert_true (is_in_sight ("Computer"));
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/tutorial/the-first-start-offers-it-once",
                       test_the_first_start_offers_it_once);
  gin_test_window_add ("/tutorial/it-leads-through-a-hand", test_it_leads_through_a_hand);
  gin_test_window_add ("/tutorial/review-agrees-with-it", test_review_agrees_with_it);
  gin_test_window_add ("/tutorial/a-phone-shows-it-a-paragraph-at-a-time",
                       test_a_phone_shows_it_a_paragraph_at_a_time);
  return g_test_run ();
}
