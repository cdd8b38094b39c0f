/* What the table and its panels show, and what a click on them does. */
#include "support/gin-test-game.h"
#include "support/gin-test-table.h"
#include "ui/panels/gin-side-panels.h"
#include "ui/table/gin-result-view.h"
#include "ui/table/gin-seat-plate.h"
#include "ui/table/gin-table-view.h"

static GtkWidget *
find_one (gpointer within, GType type)
{
  g_autoptr (GPtrArray) found = gin_test_find_all (within, type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static void
assert_needs_no_scrolling (GtkWidget *widget)
{
  GtkWidget *viewport = find_one (widget, GTK_TYPE_VIEWPORT);

  g_assert_cmpint (gtk_widget_get_height (gtk_viewport_get_child (GTK_VIEWPORT (viewport))), <=,
                   gtk_widget_get_height (viewport));
}

static void
test_nothing_is_clipped_at_the_default_size (GinTestWindow *test, gconstpointer data)
{
  const GinTable *table = &gin_game_get_view (test->game)->table;

  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, g_settings_get_int (test->settings, "window-width"),
                   g_settings_get_int (test->settings, "window-height"));
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      gin_test_start_match (test, game, 2, 3);
      for (int move = 0;; move++)
        {
          gin_test_wait_until (gin_test_awaits_player (test->game));
          if (table->counted)
            break;
          g_test_message ("Game %d, move %d", game, move);
          if (move < 12)
            {
              gin_test_paint (test->window);
              assert_needs_no_scrolling (find_one (test->window, GIN_TYPE_SIDE_PANELS));
            }
          gin_test_move_as_bot (test->game);
        }
      gin_test_paint (test->window);
      assert_needs_no_scrolling (find_one (test->window, GIN_TYPE_RESULT_VIEW));
    }
}

static void
test_only_the_panel_for_the_moment_shows (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  g_assert_nonnull (gin_test_find ("Upcard Fit"));
  g_assert_null (gin_test_find ("Discard Rehearsal"));
  gin_test_press (test, "s");
  g_assert_null (gin_test_find ("Upcard Fit"));
  g_assert_nonnull (gin_test_find ("Discard Rehearsal"));
}

static void
assert_table_fills_the_window (GinTestWindow *test)
{
  gin_test_paint (test->window);
  g_assert_cmpint (gtk_widget_get_width (find_one (test->window, GIN_TYPE_TABLE_VIEW)), ==,
                   gtk_widget_get_width (GTK_WIDGET (test->window)));
}

static void
test_without_panels_it_fills_the_window (GinTestWindow *test, gconstpointer data)
{
  static const char *const keys[] = { "show-upcard-fit", "show-rehearsal", "show-log" };

  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  g_assert_nonnull (gin_test_find ("Deadwood 10"));
  g_settings_set_boolean (test->settings, "plain-table", TRUE);
  assert_table_fills_the_window (test);
  g_assert_null (gin_test_find ("Deadwood"));

  g_settings_set_boolean (test->settings, "plain-table", FALSE);
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_set_boolean (test->settings, keys[i], FALSE);
  assert_table_fills_the_window (test);
}

static void
test_down_reaches_every_route (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "u End Down");
  gin_assert_focus (test, "Go to Discards");
  gin_test_press (test, "Down");
  gin_assert_focus (test, "Go to Pass");

  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  gin_test_press (test, "u End Down Down");
  gin_assert_focus (test, "Go to Stock");
}

static void
test_one_key_leads_from_a_rehearsed_card_to_the_hand (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START "1 take\n");
  gin_test_press (test, "e");
  gin_assert_focus (test, "King of diamonds, 2.");
  gin_test_press (test, "Left");
  gin_assert_focus (test, "King of diamonds, 2.");
  gin_test_press (test, "Return");
  gin_assert_focus (test, "King of diamonds, deadwood.");
  g_assert_true (g_str_has_suffix (gin_test_record_text (test->game), "1 take 2C\n"));
}

static void
test_a_hint_marks_its_pile_and_its_card (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H"));
  g_assert_false (gtk_widget_has_css_class (gin_test_find ("Discard pile, "), "advised"));
  gin_test_press (test, "h");
  g_assert_true (gtk_widget_has_css_class (gin_test_find ("Discard pile, "), "advised"));
  gin_test_press (test, "d h");
  g_assert_false (gtk_widget_has_css_class (gin_test_find ("Discard pile, "), "advised"));
  g_assert_true (
      gtk_widget_has_css_class (gin_test_find ("King of diamonds, deadwood"), "advised"));
}

static void
test_going_out_by_button_key_and_question (GinTestWindow *test, gconstpointer data)
{
  const GinTable *table = &gin_game_get_view (test->game)->table;

  for (int way = 0; way < 3; way++)
    {
      gin_test_window_play (test, gin_test_sample ("way-out"));
      gin_test_press (test, "s");
      gin_test_wait_for ("You can go out!");
      if (way > 0)
        gin_test_press (test, way == 1 ? "q" : "End Return");
      if (way != 1)
        gin_test_click (test, way == 0 ? "Go Out" : "_Go Out");
      g_assert_true (table->counted && table->result.winner == 0);
    }
}

static void
test_the_stock_stays_put_as_the_pile_grows (GinTestWindow *test, gconstpointer data)
{
  g_autofree char *later = g_strconcat (gin_test_sample ("deep-take"),
                                        "1 draw\n1 discard 9C\n2 draw\n2 discard KC\n", NULL);

  gin_test_window_play (test, gin_test_sample ("deep-take"));

  const float x = gin_test_bounds (gin_test_find ("Stock, "), test->window).origin.x;

  gin_test_window_play (test, later);
  g_assert_cmpint (gin_game_get_view (test->game)->table.pile_count, ==, 5);
  g_assert_cmpfloat (gin_test_bounds (gin_test_find ("Stock, "), test->window).origin.x, ==, x);
}

static void
test_the_tracker_leaves_the_hand_in_sight (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  gin_test_press (test, "x");

  const graphene_rect_t card =
      gin_test_bounds (gin_test_find ("5 of hearts, in a run"), test->window);

  g_assert_cmpfloat (gin_test_bounds (gin_test_wait_for ("All cards."), test->window).origin.y, >=,
                     card.origin.y + card.size.height);
  g_assert_true (gin_test_is_in_sight (gin_test_find ("5 of hearts, in a run")));
}

static void
test_a_phone_shows_the_result_and_the_score (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("undercut"));
  gin_test_resize (test, 360, 640);
  gin_test_click (test, "Knock with 10");
  g_assert_true (gin_test_is_in_sight (gin_test_wait_for ("Score: You 0, Computer 26.")));
  g_assert_true (gin_test_is_in_sight (gin_test_find ("Next Hand")));
}

/* The score on the player's plate, as soon as a knock has ended the hand. */
static GtkLabel *
score_after_knock (GinTestWindow *test, bool animates)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animates, NULL);
  gin_test_window_play (test, GIN_TEST_START "1 take\n");
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.knock-now", NULL);

  g_autoptr (GPtrArray) plates = gin_test_find_all (test->window, GIN_TYPE_SEAT_PLATE);
  g_autoptr (GPtrArray) labels = gin_test_find_all (plates->pdata[plates->len - 1], GTK_TYPE_LABEL);

  return labels->pdata[labels->len - 1];
}

static void
test_the_score_counts_up_unless_motion_is_reduced (GinTestWindow *test, gconstpointer data)
{
  GtkLabel *score = score_after_knock (test, true);

  g_assert_cmpstr (gtk_label_get_text (score), ==, "0");
  gin_test_wait_until (g_str_equal (gtk_label_get_text (score), "55"));
  g_assert_cmpstr (gtk_label_get_text (score_after_knock (test, false)), ==, "55");
}

static void
test_the_last_hand_leads_to_a_replay_on_the_table (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("match-point"));
  gin_test_press (test, "d k Return");
  gin_test_wait_for ("Play Again");
  gin_test_click (test, "Replay");
  gin_test_wait_for ("Hand 1 of 1");

  GtkWidget *dialog = gin_test_front (test);

  g_assert_nonnull (find_one (dialog, GIN_TYPE_TABLE_VIEW));
  g_assert_null (find_one (dialog, GIN_TYPE_RESULT_VIEW));
  gtk_range_set_value (GTK_RANGE (find_one (dialog, GTK_TYPE_SCALE)), G_MAXINT);
  gin_test_wait_until (find_one (dialog, GIN_TYPE_RESULT_VIEW) != NULL);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/table/nothing-is-clipped-at-the-default-size",
                       test_nothing_is_clipped_at_the_default_size);
  gin_test_window_add ("/table/only-the-panel-for-the-moment-shows",
                       test_only_the_panel_for_the_moment_shows);
  gin_test_window_add ("/table/without-panels-it-fills-the-window",
                       test_without_panels_it_fills_the_window);
  gin_test_window_add ("/table/down-reaches-every-route", test_down_reaches_every_route);
  gin_test_window_add ("/table/one-key-leads-from-a-rehearsed-card-to-the-hand",
                       test_one_key_leads_from_a_rehearsed_card_to_the_hand);
  gin_test_window_add ("/table/a-hint-marks-its-pile-and-its-card",
                       test_a_hint_marks_its_pile_and_its_card);
  gin_test_window_add ("/table/going-out-by-button-key-and-question",
                       test_going_out_by_button_key_and_question);
  gin_test_window_add ("/table/the-stock-stays-put-as-the-pile-grows",
                       test_the_stock_stays_put_as_the_pile_grows);
  gin_test_window_add ("/table/the-tracker-leaves-the-hand-in-sight",
                       test_the_tracker_leaves_the_hand_in_sight);
  gin_test_window_add ("/table/a-phone-shows-the-result-and-the-score",
                       test_a_phone_shows_the_result_and_the_score);
  gin_test_window_add ("/table/the-score-counts-up-unless-motion-is-reduced",
                       test_the_score_counts_up_unless_motion_is_reduced);
  gin_test_window_add ("/table/the-last-hand-leads-to-a-replay-on-the-table",
                       test_the_last_hand_leads_to_a_replay_on_the_table);
  return g_test_run ();
}
