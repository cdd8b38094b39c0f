/* Dragging, arranging and the motion of cards, driven by real pointer and key events. */
#include "model/game/gin-hand-sorting.h"
#include "support/gin-test-table.h"
#include "ui/cards/gin-card-picture.h"

#define assert_played(test, moves) gin_assert_contains (gin_test_record_text ((test)->game), moves)
#define assert_said(test, text)                                                                    \
  gin_assert_contains (gin_log_get_latest (gin_game_get_log ((test)->game)), text)

/* Near the left edge, which is the part of a covered card that shows. */
static graphene_point_t
point_on (GinTestWindow *test, const char *text)
{
  GtkWidget *widget = gin_test_find (text);
  double x = 0;
  double y = 0;

  if (widget == NULL)
    g_error ("There is no “%s”", text);

  const graphene_rect_t bounds = gin_test_bounds (widget, test->window);

  gtk_native_get_surface_transform (GTK_NATIVE (test->window), &x, &y);
  return (graphene_point_t){ (float) x + bounds.origin.x + 8,
                             (float) y + bounds.origin.y + bounds.size.height / 2 };
}

static void
carry (GinTestWindow *test, const char *from, const char *to, const char *then)
{
  /* A card has no place until a frame has laid it out. */
  gin_test_paint (test->window);

  const graphene_point_t start = point_on (test, from);
  const graphene_point_t end = point_on (test, to);
  g_autofree char *press = g_strdup_printf (
      "getactivewindow mousemove --window %%1 %.0f %.0f mousedown 1 mousemove_relative 20 20",
      start.x, start.y);
  g_autofree char *move =
      g_strdup_printf ("getactivewindow mousemove --window %%1 %.0f %.0f%s", end.x, end.y, then);

  /* Apart, or GTK could merge the two motions into none. */
  gin_test_xdotool (test, press);
  gin_test_xdotool (test, move);
  gin_test_paint (test->window);
}

static void
drag (GinTestWindow *test, const char *from, const char *to)
{
  carry (test, from, to, " mouseup 1");
}

static GinCardPicture *
picture_of (const char *text)
{
  return GIN_CARD_PICTURE (gtk_button_get_child (GTK_BUTTON (gin_test_find (text))));
}

static int
count_moving (GinTestWindow *test)
{
  g_autoptr (GPtrArray) pictures = gin_test_find_all (test->window, GIN_TYPE_CARD_PICTURE);
  int count = 0;

  for (guint i = 0; i < pictures->len; i++)
    count += gin_card_picture_get_pose (pictures->pdata[i]) != NULL;
  return count;
}

static void
test_a_whole_turn_of_rummy (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("two-places"));
  drag (test, "Stock, ", "King of diamonds");
  drag (test, "10 of clubs, in a run", "Discard a card.");
  drag (test, "8 of hearts, to lay off", "East: eights");
  drag (test, "King of diamonds, deadwood", "Discard pile, ");
  assert_played (test, "1 draw 4S\n1 meld 9C TC JC\n1 layoff 8H on 8C\n1 discard KD\n");
}

static void
test_a_turn_of_gin_on_a_phone (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("knock"));
  gin_test_resize (test, 360, 640);
  drag (test, "Discard pile, ", "Jack of spades");
  drag (test, "King of clubs", "Discard pile, ");
  assert_played (test, "1 take 7D\n1 discard KC\n");
}

static void
test_a_deep_take_and_a_selection (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("deep-take"));
  carry (test, "8 of diamonds, picks up", "9 of clubs", "");
  g_assert_cmpint (count_moving (test), ==, 3);
  gin_test_xdotool (test, "mouseup 1");
  gin_test_click (test, "7 of diamonds");
  gin_test_click (test, "8 of diamonds, to lay off");
  drag (test, "Selected: 8 of diamonds", "Computer: 4 to 6");
  assert_played (test, "1 take 8D\n1 layoff 7D on 4D\n1 layoff 8D on 4D\n");
}

/* In gin a click on a card discards it, so a drag that goes nowhere must not count as one. */
static void
test_a_drag_can_come_to_nothing (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START "1 take\n");

  const char *before = gin_test_record_text (test->game);

  drag (test, "6 of hearts", "6 of hearts");
  drag (test, "6 of hearts", "Discard a card.");
  carry (test, "6 of hearts", "Discard pile, ", "");
  gin_test_xdotool (test, "key Escape mouseup 1");
  g_assert_cmpstr (gin_test_record_text (test->game), ==, before);
  g_assert_cmpint (gin_hand_sorting_get (test->game), ==, GIN_SORT_MELDS);
  g_assert_cmpint (count_moving (test), ==, 0);

  carry (test, "6 of hearts", "Discard pile, ", "");
  gin_test_window_play (test, gin_test_sample ("two-places"));
  gin_test_xdotool (test, "mouseup 1");
  assert_said (test, "Draw from the stock");
  g_assert_cmpint (count_moving (test), ==, 0);
}

static void
test_a_refused_drop_says_why (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("two-places"));
  drag (test, "King of diamonds", "Discard pile, ");
  assert_said (test, "You can’t discard: draw a card first.");
  gin_test_press (test, "s");
  drag (test, "King of diamonds", "East: eights");
  assert_said (test, "king of diamonds");
  g_assert_true (g_str_has_suffix (gin_test_record_text (test->game), "1 draw 4S\n"));
  g_assert_null (gin_test_find ("Selected: "));
}

static void
test_arranging_keeps_the_focus (GinTestWindow *test, gconstpointer data)
{
  const GinCard king = gin_test_card ("KD");

  gin_test_window_play (test, GIN_TEST_START);
  drag (test, "King of diamonds", "7 of hearts");
  g_assert_cmpint (gin_hand_sorting_find_card (test->game, king), ==, 2);

  g_autofree char *sort = g_settings_get_string (test->settings, "sort");

  g_assert_cmpstr (sort, ==, "manual");
  gin_test_press (test, "shift+Right");
  assert_said (test, "Moved after the 7 of hearts.");
  gin_test_press (test, "z z");
  assert_said (test, "Sorted by suit.");
  gin_test_press (test, "z z");
  g_assert_cmpint (gin_hand_sorting_find_card (test->game, king), ==, 3);
  gin_assert_focus (test, "King of diamonds");
  g_settings_set_string (test->settings, "sort", "rank");
  gin_test_wait_until (gin_hand_sorting_find_card (test->game, king) == 8);
}

static void
test_cards_travel_and_input_does_not_wait (GinTestWindow *test, gconstpointer data)
{
  GtkWidget *window = GTK_WIDGET (test->window);

  gin_test_window_play (test, GIN_TEST_START "stock 8D 2S\n1 pass\n2 pass\n");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_widget_activate_action (window, "play.draw", NULL);
  gin_test_paint (window);

  GinCardPicture *drawn = picture_of ("8 of diamonds");
  const GinCardPose *pose = gin_card_picture_get_pose (drawn);
  const graphene_rect_t stock = gin_test_bounds (picture_of ("Stock, "), drawn);

  g_assert_nonnull (pose);
  g_assert_cmpint (pose->face, ==, GIN_CARD_BACK);
  g_assert_cmpfloat_with_epsilon (pose->place.origin.x, stock.origin.x, 1);
  g_assert_cmpfloat_with_epsilon (pose->place.origin.y, stock.origin.y, 1);
  gtk_widget_activate_action (window, "play.discard", "y", gin_test_card ("8D"));
  assert_played (test, "1 discard 8D\n");
  gin_test_wait_until (gin_test_awaits_player (test->game));
  gin_test_paint (window);
  gin_test_wait_until (count_moving (test) == 0);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_widget_activate_action (window, "play.draw", NULL);
  gin_test_paint (window);
  g_assert_cmpint (gin_cards_count (gin_game_get_view (test->game)->hand), ==, 11);
  g_assert_cmpint (count_moving (test), ==, 0);
}

static void
test_reduced_motion_moves_nothing (GinTestWindow *test, gconstpointer data)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkWidget *window = GTK_WIDGET (test->window);

  gin_test_window_play (test, GIN_TEST_START "stock 8D 2S\n1 pass\n2 pass\n");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE,
                "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE, NULL);
  gtk_widget_activate_action (window, "play.draw", NULL);
  gin_test_paint (window);
  g_assert_cmpint (gin_cards_count (gin_game_get_view (test->game)->hand), ==, 11);
  g_assert_cmpint (count_moving (test), ==, 0);
  g_assert_true (gtk_widget_has_css_class (window, "reduced-motion"));

  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-interface-reduced-motion");
  g_assert_false (gtk_widget_has_css_class (window, "reduced-motion"));
  gtk_widget_activate_action (window, "play.discard", "y", gin_test_card ("8D"));
  gin_test_paint (window);
  g_assert_cmpint (count_moving (test), >, 0);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
#else
  g_test_skip ("Reduced Motion needs GTK 4.22");
#endif
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/dragging/a-whole-turn-of-rummy", test_a_whole_turn_of_rummy);
  gin_test_window_add ("/dragging/a-turn-of-gin-on-a-phone", test_a_turn_of_gin_on_a_phone);
  gin_test_window_add ("/dragging/a-deep-take-and-a-selection", test_a_deep_take_and_a_selection);
  gin_test_window_add ("/dragging/a-drag-can-come-to-nothing", test_a_drag_can_come_to_nothing);
  gin_test_window_add ("/dragging/a-refused-drop-says-why", test_a_refused_drop_says_why);
  gin_test_window_add ("/dragging/arranging-keeps-the-focus", test_arranging_keeps_the_focus);
  gin_test_window_add ("/dragging/cards-travel-and-input-does-not-wait",
                       test_cards_travel_and_input_does_not_wait);
  gin_test_window_add ("/dragging/reduced-motion-moves-nothing", test_reduced_motion_moves_nothing);
  return g_test_run ();
}
