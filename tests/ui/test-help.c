/* The game's own reader of the handbook, in the real window. */
#include "support/gin-test-table.h"
#include "ui/help/gin-help-view.h"
#include "ui/rows/gin-row-list.h"

typedef GinTestWindow Fixture;

static GtkWidget *
find_one (const Fixture *f, GType type)
{
  g_autoptr (GPtrArray) found = gin_test_find_all (gin_test_front (f), type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static bool
is_in_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  const graphene_rect_t bounds = gin_test_bounds (widget, viewport);

  return bounds.origin.y >= -1
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (viewport) + 1;
}

static void
wait_for_reading (const Fixture *f, const char *text)
{
  GtkWidget *block = NULL;

  gin_test_wait_until (find_one (f, GIN_TYPE_HELP_VIEW) != NULL
                       && (block = gtk_widget_get_focus_child (find_one (f, GIN_TYPE_HELP_VIEW)))
                              != NULL
                       && gtk_widget_get_height (block) > 0 && is_in_view (block));

  g_autofree char *label = NULL;

  g_object_get (gin_item_box_item_of (block), "label", &label, NULL);
  gin_assert_contains (label, text);
}

static void
test_it_opens_at_the_game_in_play (Fixture *f, gconstpointer data)
{
  static const char *const titles[GIN_N_VARIANTS] = { "The rules of Gin Rummy", "Oklahoma Gin",
                                                      "Straight Gin", "Rummy", "500 Rum" };

  gin_test_window_play (f, GIN_TEST_START);
  for (GinVariantId variant = 0; variant < GIN_N_VARIANTS; variant++)
    {
      gin_test_start_match (f, variant, 2, 1);
      gin_test_press (f, "F1");
      wait_for_reading (f, titles[variant]);
      gin_test_press (f, "Escape");
      gin_test_wait_until (find_one (f, GIN_TYPE_HELP_VIEW) == NULL);
    }
}

static void
test_links_lead_there_and_back (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "F1");
  wait_for_reading (f, "The rules of Gin Rummy");
  gin_test_press (f, "BackSpace End Return");
  wait_for_reading (f, "Options for the gin games");
  gin_test_press (f, "alt+Left");
  wait_for_reading (f, "Enter opens “Options for the gin games”.");

  gin_test_click (f, "More to know");
  gin_test_click (f, "Short answers");
  gin_test_click (f, "Why did the hand end with no score?");
  wait_for_reading (f, "A void hand");
  gin_test_press (f, "BackSpace");
  wait_for_reading (f, "Why did the hand end with no score?");
  g_assert_false (gin_game_is_under_way (f->game));
}

/* Bad markup in any page would be a fatal warning here. */
static void
test_every_page_fits_a_phone (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "F1");
  wait_for_reading (f, "The rules of Gin Rummy");

  GinItemBox *topics = GIN_ITEM_BOX (find_one (f, GIN_TYPE_ROW_LIST));
  GtkWidget *page = find_one (f, GIN_TYPE_HELP_VIEW);

  for (int i = 0; i < gin_item_box_count (topics); i++)
    {
      int minimum = 0;

      gin_item_box_set_current (topics, i);
      gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
      g_assert_cmpint (gin_item_box_count (GIN_ITEM_BOX (page)), >, 3);
      g_assert_cmpint (minimum, <=, 360);
    }
  gin_test_press (f, "Escape");
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/help/it-opens-at-the-game-in-play", test_it_opens_at_the_game_in_play);
  gin_test_window_add ("/help/links-lead-there-and-back", test_links_lead_there_and_back);
  gin_test_window_add ("/help/every-page-fits-a-phone", test_every_page_fits_a_phone);
  return g_test_run ();
}
