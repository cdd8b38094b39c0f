/* Every game on screens from a phone's to 4K, and with large text. */
#include "support/gin-test-table.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/cards/gin-fan.h"
#include "ui/panels/gin-log-panel.h"
#include "ui/table/gin-seat-plate.h"
#include "ui/table/gin-table-view.h"

enum
{
  PHONE_WIDTH = 360,
  PHONE_HEIGHT = 640,
  /* WCAG 2.2's least size for a target. */
  TARGET = 24,
  /* Several melds are down by then. */
  MOVES = 14,
};

static const struct
{
  GinVariantId variant;
  int players;
} tables[] = {
  { GIN_VARIANT_GIN, 2 },     { GIN_VARIANT_OKLAHOMA, 3 }, { GIN_VARIANT_STRAIGHT, 4 },
  { GIN_VARIANT_RUMMY, 2 },   { GIN_VARIANT_RUMMY, 4 },    { GIN_VARIANT_500_RUM, 2 },
  { GIN_VARIANT_500_RUM, 3 }, { GIN_VARIANT_500_RUM, 4 },
};

static GtkWidget *
find_one (gpointer within, GType type)
{
  g_autoptr (GPtrArray) found = gin_test_find_all (within, type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static void
assert_within (GtkWidget *widget, GtkWidget *room)
{
  const graphene_rect_t bounds = gin_test_bounds (widget, room);

  g_assert_cmpfloat (bounds.origin.x, >=, 0);
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, (float) gtk_widget_get_width (room));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     (float) gtk_widget_get_height (room));
}

/* Each card shows its index, and enough of itself to be touched if it can be played. */
static void
check_fan (GinFan *fan)
{
  const graphene_rect_t *place = gin_fan_get_places (fan);

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (fan)); card != NULL;
       card = gtk_widget_get_next_sibling (card), place++)
    {
      const bool is_covered =
          gtk_widget_get_next_sibling (card) != NULL && place[1].origin.y == place->origin.y;
      const float shown = is_covered ? place[1].origin.x - place->origin.x : place->size.width;
      const int share = gin_card_cache_index_share (gin_card_cache_get_default (), card,
                                                    (int) place->size.height);

      assert_within (card, GTK_WIDGET (fan));
      if (gin_card_item_get_look (gin_item_box_item_of (card)).card != GIN_CARD_BACK)
        g_assert_cmpfloat (shown + 1, >=, place->size.width * (float) share / 100);
      if (GTK_IS_BUTTON (card)
          && gtk_widget_get_can_target (gtk_widget_get_ancestor (card, ADW_TYPE_BIN)))
        g_assert_cmpfloat (shown, >=, TARGET);
    }
}

/* Returns how far the table must be scrolled to see it all. */
static int
check_table (GinTestWindow *test)
{
  GtkWidget *viewport = find_one (find_one (test->window, GIN_TYPE_TABLE_VIEW), GTK_TYPE_VIEWPORT);
  GtkWidget *cloth = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  g_autoptr (GPtrArray) widgets = gin_test_find_all (cloth, GTK_TYPE_WIDGET);

  g_assert_cmpint (gtk_widget_get_width (cloth), ==, gtk_widget_get_width (viewport));
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      assert_within (widget, cloth);
      if (GIN_IS_FAN (widget))
        check_fan (GIN_FAN (widget));
      if (GTK_IS_LABEL (widget)
          && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
        g_error ("“%s” is cut short", gtk_label_get_text (GTK_LABEL (widget)));
      if (GTK_IS_BUTTON (widget))
        g_assert_cmpfloat (MIN (gin_test_bounds (widget, cloth).size.width,
                                gin_test_bounds (widget, cloth).size.height),
                           >=, TARGET);
    }
  return gtk_widget_get_height (cloth) - gtk_widget_get_height (viewport);
}

/* Stops short of a move that would end the hand. */
static void
play_on (GinTestWindow *test, int moves)
{
  const GinView *view = gin_game_get_view (test->game);

  for (int i = 0; i < moves && !view->table.counted && !gin_view_sits_out (view); i++)
    {
      gin_test_wait_until (gin_test_awaits_player (test->game));
      if (!view->table.counted)
        gin_test_move_as_bot (test->game);
    }
  gin_test_wait_until (gin_test_awaits_player (test->game));
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.back", NULL);
  gin_test_paint (test->window);
}

/* Each table early in a hand, in the middle, and with the cards turned up. */
static void
check_tables (GinTestWindow *test, int width, int height, bool may_scroll)
{
  const GinView *view = gin_game_get_view (test->game);

  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, width, height);
  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      gin_test_start_match (test, tables[i].variant, tables[i].players, i);
      for (int stage = 0; stage < 3; stage++)
        {
          play_on (test, (int[]){ 1, MOVES, G_MAXINT }[stage]);

          const int hidden = check_table (test);

          g_test_message ("Table %zu, stage %d: %d pixels to scroll", i, stage, hidden);
          if (!may_scroll || (!view->table.rules.variant->open_melds && !view->table.counted))
            g_assert_cmpint (hidden, ==, 0);
        }
    }
}

static int
sort_icon_size (GinTestWindow *test)
{
  GtkWidget *button = find_one (find_one (test->window, GIN_TYPE_TABLE_VIEW), GTK_TYPE_MENU_BUTTON);

  return gtk_widget_get_width (find_one (button, GTK_TYPE_IMAGE));
}

static void
test_a_phone (GinTestWindow *test, gconstpointer data)
{
  check_tables (test, PHONE_WIDTH, PHONE_HEIGHT, true);
}

static void
test_a_laptop (GinTestWindow *test, gconstpointer data)
{
  g_settings_set_boolean (test->settings, "large-index", TRUE);
  check_tables (test, 1120, 760, false);
  g_assert_cmpint (sort_icon_size (test), ==, 16);
}

/* The least height at which a game of gin has the usual text. */
static void
test_a_low_window (GinTestWindow *test, gconstpointer data)
{
  check_tables (test, 1120, 580, true);
}

static void
test_text_at_twice_the_size (GinTestWindow *test, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  check_tables (test, 1260, 800, true);
  g_assert_cmpint (sort_icon_size (test), >=, 24);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_cards_grow_to_4k (GinTestWindow *test, gconstpointer data)
{
  static const int screens[][2] = { { 768, 1024 }, { 1920, 1080 }, { 3840, 2160 } };

  gin_test_window_play (test, gin_test_sample ("deep-take"));
  for (size_t i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      gin_test_resize (test, screens[i][0], screens[i][1]);
      g_assert_cmpint (check_table (test), ==, 0);
      g_assert_cmpint (gtk_widget_get_height (gin_test_find ("9 of clubs")), >, screens[i][1] / 10);
      g_assert_null (gin_test_find ("Panels"));
      assert_within (gin_test_find ("Upcard Fit"), GTK_WIDGET (test->window));
    }
}

static void
test_four_keep_each_score_beside_its_name (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, 1000, 700);
  gin_test_start_match (test, GIN_VARIANT_GIN, 4, 1);
  gin_test_paint (test->window);

  g_autoptr (GPtrArray) plates = gin_test_find_all (test->window, GIN_TYPE_SEAT_PLATE);

  g_assert_cmpuint (plates->len, ==, 4);
  for (guint i = 0; i < plates->len; i++)
    {
      g_autoptr (GPtrArray) labels = gin_test_find_all (plates->pdata[i], GTK_TYPE_LABEL);
      const graphene_rect_t name = gin_test_bounds (labels->pdata[0], plates->pdata[i]);

      for (guint j = 1; j < labels->len; j++)
        if (gtk_widget_has_css_class (labels->pdata[j], "score"))
          g_assert_cmpfloat (gin_test_bounds (labels->pdata[j], plates->pdata[i]).origin.y, <,
                             name.origin.y + name.size.height);
    }
}

static void
check_width (GinTestWindow *test, const char *name)
{
  GtkWidget *front = gin_test_front (test);

  g_test_message ("%s", name);
  /* In a current libadwaita a dialog itself asks for next to nothing. */
  g_assert_cmpint (
      gin_widget_minimum (gtk_widget_get_parent (find_one (front, ADW_TYPE_HEADER_BAR)),
                          GTK_ORIENTATION_HORIZONTAL),
      <=, PHONE_WIDTH);
}

static void
test_pages_and_dialogs_fit_a_phone (GinTestWindow *test, gconstpointer data)
{
  gin_test_tour (test, check_width);
}

static void
test_a_phone_with_every_window_button (GinTestWindow *test, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":minimize,maximize,close",
                NULL);
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, PHONE_WIDTH, PHONE_HEIGHT);

  g_autoptr (GPtrArray) buttons =
      gin_test_find_all (find_one (test->window, ADW_TYPE_HEADER_BAR), GTK_TYPE_BUTTON);

  /* Today's deal, Hint, Undo and the two menus, beside the three. */
  g_assert_cmpuint (buttons->len, ==, 8);
  for (guint i = 0; i < buttons->len; i++)
    assert_within (buttons->pdata[i], GTK_WIDGET (test->window));
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
}

/* Beside the table, below it, and in the drawer of a phone held either way. */
static void
test_long_advice_leaves_the_log_in_sight (GinTestWindow *test, gconstpointer data)
{
  static const int screens[][2] = {
    { 1120, 700 }, { 768, 1024 }, { PHONE_WIDTH, PHONE_HEIGHT }, { PHONE_HEIGHT, PHONE_WIDTH }
  };

  gin_test_window_play (test, gin_test_sample ("deep-take"));
  gin_test_press (test, "u");
  for (size_t i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      gin_test_resize (test, screens[i][0], screens[i][1]);
      assert_within (find_one (test->window, GIN_TYPE_LOG_PANEL), GTK_WIDGET (test->window));
      assert_within (gtk_window_get_focus (test->window),
                     gtk_widget_get_ancestor (gin_test_find ("Upcard Fit"), GTK_TYPE_VIEWPORT));
    }
}

static bool
shows_panels (GinTestWindow *test)
{
  gin_test_paint (test->window);
  return gin_test_bounds (gin_test_find ("Upcard Fit"), test->window).origin.y
         < PHONE_HEIGHT / 2.0F;
}

static void
test_the_drawer_follows_the_focus (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, PHONE_WIDTH, PHONE_HEIGHT);
  g_assert_false (shows_panels (test));
  gin_test_press (test, "u");
  g_assert_true (shows_panels (test));
  gin_test_click (test, "Go to Discards");
  gin_assert_focus (test, "Discard pile, 2 of clubs");
  g_assert_false (shows_panels (test));
  gin_test_click (test, "Panels");
  g_assert_true (shows_panels (test));
  gin_test_click (test, "Panels");
  g_assert_false (shows_panels (test));
  gin_assert_focus (test, "5 of hearts");
  gin_test_press (test, "Tab Tab Tab");
  g_assert_true (shows_panels (test));
}

/* Whether a line is drawn just under the hand's second card, which no caption reaches. */
static bool
has_bracket (void)
{
  GtkWidget *hand = gtk_widget_get_parent (gin_test_wait_for ("5 of hearts"));
  g_autoptr (GskRenderNode) node = gin_test_snapshot (hand);
  cairo_surface_t *pixels = gin_test_render (hand, node);
  const graphene_rect_t card = gin_fan_get_places (GIN_FAN (hand))[1];
  const uint32_t *data = (const void *) cairo_image_surface_get_data (pixels);
  bool found = false;

  for (int y = 3; y < 10; y++)
    found |= (data[((int) (card.origin.y + card.size.height) + y)
                       * cairo_image_surface_get_width (pixels)
                   + (int) card.origin.x]
              & 0xFFFFFF)
             == 0xFFFFFF;
  cairo_surface_destroy (pixels);
  return found;
}

static void
test_melds_that_touch_get_brackets (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  gin_test_resize (test, 1120, 760);
  g_assert_false (has_bracket ());
  g_settings_set_boolean (test->settings, "large-index", TRUE);
  gin_test_resize (test, 900, 640);
  g_assert_true (has_bracket ());
}

static void
test_the_window_grows_with_what_it_holds (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, PHONE_WIDTH, PHONE_HEIGHT);

  GtkWidget *log = find_one (test->window, GIN_TYPE_LOG_PANEL);

  gtk_widget_set_size_request (log, 2 * PHONE_WIDTH, -1);
  gin_test_wait_until (gtk_widget_get_width (GTK_WIDGET (test->window)) >= 2 * PHONE_WIDTH);
  gtk_widget_set_size_request (log, -1, -1);
  gin_test_resize (test, PHONE_WIDTH, PHONE_HEIGHT);
}

static void
test_a_number_stays_with_its_word (void)
{
  const char *const news = "You draw the 6 of hearts. It completes a run. Deadwood 42.";
  g_autoptr (GtkLabel) label = g_object_ref_sink (
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  int wrapped = 0;

  gin_label_set_text_with_numbers (label, news);

  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));

  for (int width = PHONE_WIDTH / 2; width < 2 * PHONE_WIDTH; width++)
    {
      pango_layout_set_width (layout, width * PANGO_SCALE);
      for (int i = 1; i < pango_layout_get_line_count (layout); i++, wrapped++)
        {
          const int start = pango_layout_get_line_readonly (layout, i)->start_index;

          g_assert_true (news[start - 1] == ' ' && g_ascii_isalpha (news[start]));
        }
    }
  g_assert_cmpint (wrapped, >, 0);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/sizes/a-phone", test_a_phone);
  gin_test_window_add ("/sizes/a-laptop", test_a_laptop);
  gin_test_window_add ("/sizes/a-low-window", test_a_low_window);
  gin_test_window_add ("/sizes/text-at-twice-the-size", test_text_at_twice_the_size);
  gin_test_window_add ("/sizes/cards-grow-to-4k", test_cards_grow_to_4k);
  gin_test_window_add ("/sizes/four-keep-each-score-beside-its-name",
                       test_four_keep_each_score_beside_its_name);
  gin_test_window_add ("/sizes/pages-and-dialogs-fit-a-phone", test_pages_and_dialogs_fit_a_phone);
  gin_test_window_add ("/sizes/a-phone-with-every-window-button",
                       test_a_phone_with_every_window_button);
  gin_test_window_add ("/sizes/long-advice-leaves-the-log-in-sight",
                       test_long_advice_leaves_the_log_in_sight);
  gin_test_window_add ("/sizes/the-drawer-follows-the-focus", test_the_drawer_follows_the_focus);
  gin_test_window_add ("/sizes/melds-that-touch-get-brackets", test_melds_that_touch_get_brackets);
  gin_test_window_add ("/sizes/the-window-grows-with-what-it-holds",
                       test_the_window_grows_with_what_it_holds);
  g_test_add_func ("/sizes/a-number-stays-with-its-word", test_a_number_stays_with_its_word);
  return g_test_run ();
}
