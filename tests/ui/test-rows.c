/* A list of rows, which shows new rows in the widgets of those that have gone. */
#include "model/base/gin-row.h"
#include "support/gin-test-table.h"
#include "ui/rows/gin-row-list.h"

enum
{
  WIDTH = 340,
  HEIGHT = 800,
  ROUNDS = 40,
  MAX_ROWS = 4,
  SEED = 7,
};

static GinRowList *
show_new_list (GtkWindow *window)
{
  GinRowList *list =
      g_object_new (GIN_TYPE_ROW_LIST, "width-request", WIDTH, "height-request", HEIGHT, "halign",
                    GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "background");
  gtk_window_set_child (window, GTK_WIDGET (list));
  gtk_window_present (window);
  return list;
}

/* Of few enough kinds that most find a widget to take over. */
static GinRow *
new_row (GRand *random)
{
  static const GinRowStyle styles[] = { GIN_ROW_PLAIN, GIN_ROW_PLAIN, GIN_ROW_NOTE, GIN_ROW_HAND };
  static const char *const texts[] = { "7", "Deadwood", "Too long for a figure" };
  const int count = G_N_ELEMENTS (texts);
  GinRow *row = gin_row_new (texts[g_rand_int_range (random, 0, count)]);
  const GinCards cards = (GinCards) g_rand_int_range (random, 1, 16)
                         << g_rand_int_range (random, 0, 9);

  gin_row_set_style (row, styles[g_rand_int_range (random, 0, G_N_ELEMENTS (styles))]);
  if (g_rand_boolean (random))
    gin_row_set_title (row, texts[g_rand_int_range (random, 0, count)]);
  if (g_rand_boolean (random))
    gin_card_list_show_cards (gin_row_add_cards (row), cards, cards & g_rand_int (random));
  else
    for (int values = g_rand_int_range (random, 0, 3); values > 0; values--)
      gin_row_add_value (row, texts[g_rand_int_range (random, 0, count)]);
  return row;
}

static GBytes *
paint_rows (GinRowList *list, GPtrArray *rows)
{
  gin_row_list_take_rows (list, g_ptr_array_ref (rows));
  gin_test_wait_until (gtk_widget_get_width (GTK_WIDGET (list)) == WIDTH);

  g_autoptr (GskRenderNode) node = gin_test_snapshot (GTK_WIDGET (list));
  cairo_surface_t *pixels = gin_test_render (GTK_WIDGET (list), node);

  return g_bytes_new_with_free_func (cairo_image_surface_get_data (pixels),
                                     (gsize) cairo_image_surface_get_stride (pixels) * HEIGHT,
                                     (GDestroyNotify) cairo_surface_destroy, pixels);
}

static void
assert_spoken_as (GinRowList *list, const GPtrArray *rows)
{
  g_autoptr (GPtrArray) buttons = gin_test_find_all (list, GTK_TYPE_BUTTON);

  g_assert_cmpuint (buttons->len, ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    gtk_test_accessible_assert_property (buttons->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                         gin_row_get_text (rows->pdata[i]));
}

static void
test_a_used_list_looks_like_a_new_one (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "can-focus", FALSE, NULL);
  GtkWindow *other = g_object_new (GTK_TYPE_WINDOW, "can-focus", FALSE, NULL);
  GinRowList *used = show_new_list (window);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GPtrArray) rows = gin_rows_new ();

      for (int count = g_rand_int_range (random, 1, MAX_ROWS + 1); count > 0; count--)
        g_ptr_array_add (rows, new_row (random));

      g_autoptr (GBytes) seen = paint_rows (used, rows);
      g_autoptr (GBytes) expected = paint_rows (show_new_list (other), rows);

      g_test_message ("Round %d", round);
      g_assert_true (g_bytes_equal (seen, expected));
      assert_spoken_as (used, rows);
    }
  gtk_window_destroy (window);
  gtk_window_destroy (other);
}

static void
test_a_widget_is_used_again_unless_it_was_heard (void)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GinRowList *list = show_new_list (window);

  gin_row_list_set_text (list, "One");

  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (list));

  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  gin_row_list_set_text (list, "Two");
  gin_row_list_set_text (list, "Three");
  g_assert_true (gin_test_wait_for ("Three") == first);

  g_assert_true (gtk_widget_grab_focus (first));
  gtk_window_set_focus (window, NULL);
  gin_row_list_set_text (list, "Four");
  g_assert_true (gin_test_wait_for ("Four") != first);

  /* It stays, hidden, only until another that was heard goes. */
  g_assert_true (gtk_widget_grab_focus (gin_test_find ("Four")));
  gtk_window_set_focus (window, NULL);
  gin_row_list_set_text (list, "Five");
  gin_test_wait_until (first == NULL);
  gtk_window_destroy (window);
}

static void
test_few_widgets_are_kept (void)
{
  g_autoptr (GinRowList) list = g_object_ref_sink (g_object_new (GIN_TYPE_ROW_LIST, NULL));
  g_autoptr (GListModel) children = gtk_widget_observe_children (GTK_WIDGET (list));
  GPtrArray *rows = gin_rows_new ();

  for (int i = 0; i < 200; i++)
    g_ptr_array_add (rows, gin_row_new ("News"));
  gin_row_list_take_rows (list, rows);
  gin_row_list_take_rows (list, gin_rows_new ());
  g_assert_cmpuint (g_list_model_get_n_items (children), ==, 16);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  g_test_add_func ("/rows/a-used-list-looks-like-a-new-one", test_a_used_list_looks_like_a_new_one);
  g_test_add_func ("/rows/a-widget-is-used-again-unless-it-was-heard",
                   test_a_widget_is_used_again_unless_it_was_heard);
  g_test_add_func ("/rows/few-widgets-are-kept", test_few_widgets_are_kept);
  return g_test_run ();
}
