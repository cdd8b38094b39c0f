/* What a card shows while its print is being made on another thread, and afterwards. */
#include "support/gin-test-table.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/cards/gin-card-picture.h"

#define PAPER 0xFFFDF8

static void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

static int
count_pixels (GtkWidget *widget, GskRenderNode *node, GinInk ink)
{
  cairo_surface_t *pixels = gin_test_render (widget, node);
  const uint32_t *data = (const void *) cairo_image_surface_get_data (pixels);
  int count = 0;

  for (int i = 0;
       i < cairo_image_surface_get_width (pixels) * cairo_image_surface_get_height (pixels); i++)
    count += (data[i] & 0xFFFFFF) == ink;
  cairo_surface_destroy (pixels);
  return count;
}

static GtkWidget *
picture_of (const char *card)
{
  g_autoptr (GPtrArray) found = gin_test_find_all (gin_test_wait_for (card), GIN_TYPE_CARD_PICTURE);

  return found->pdata[0];
}

/* How many pixels of @card are pure @ink, as @card_cache would draw it for @widget at this moment.
 */
static int
count_ink (GinCardCache *card_cache, GtkWidget *widget, const char *card, GinInk ink,
           graphene_rect_t place)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gin_card_cache_draw (card_cache, snapshot, widget, gin_test_card (card), &place);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  return count_pixels (widget, node, ink);
}

static bool
draws_with (GinCardCache *card_cache, GtkWidget *widget, const char *card, GinInk ink)
{
  return count_ink (card_cache, widget, card, ink, gin_test_bounds (widget, widget)) > 0;
}

static void
test_only_later_prints_are_waited_for (GinTestWindow *test, gconstpointer data)
{
  g_autoptr (GinCardCache) card_cache = g_object_new (GIN_TYPE_CARD_CACHE, NULL);

  gin_test_window_play (test, GIN_TEST_START);

  GtkWidget *widget = picture_of ("5 of hearts");

  set_animations (TRUE);
  g_assert_true (draws_with (card_cache, widget, "AH", GIN_INK_RED));
  g_assert_true (draws_with (card_cache, widget, "2H", GIN_INK_RED));
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_true (draws_with (card_cache, widget, "3H", PAPER));
  g_assert_false (draws_with (card_cache, widget, "3H", GIN_INK_RED));
  gin_test_wait_until (draws_with (card_cache, widget, "3H", GIN_INK_RED));

  set_animations (FALSE);
  g_assert_true (draws_with (card_cache, widget, "4H", GIN_INK_RED));
}

static void
test_an_old_print_stands_in (GinTestWindow *test, gconstpointer data)
{
  g_autoptr (GinCardCache) card_cache = g_object_new (GIN_TYPE_CARD_CACHE, NULL);

  gin_test_window_play (test, GIN_TEST_START);

  GtkWidget *widget = picture_of ("5 of hearts");

  g_assert_true (draws_with (card_cache, widget, "AD", GIN_INK_RED));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  set_animations (TRUE);
  g_object_set (card_cache, "four-colour", TRUE, NULL);
  g_assert_true (draws_with (card_cache, widget, "AD", GIN_INK_RED));
  gin_test_wait_until (draws_with (card_cache, widget, "AD", GIN_INK_AZURE));
  set_animations (FALSE);
}

static void
test_a_card_on_its_way_is_sharp (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);

  GinCardCache *card_cache = gin_card_cache_get_default ();
  GtkWidget *widget = picture_of ("5 of hearts");
  const graphene_rect_t home = gin_test_bounds (widget, widget);
  const graphene_rect_t between =
      GRAPHENE_RECT_INIT (0.4F, 0.6F, home.size.width - 0.3F, home.size.height + 0.3F);
  const int at_rest = count_ink (card_cache, widget, "5H", GIN_INK_RED, home);

  g_assert_cmpint (at_rest, >, 100);
  g_assert_cmpint (count_ink (card_cache, widget, "5H", GIN_INK_RED, between), ==, at_rest);
}

/* The picture is not asked to draw again: its parent is, and takes what the picture last drew. */
static bool
shows_ink (GtkWidget *picture, GinInk ink)
{
  GtkWidget *parent = gtk_widget_get_parent (picture);
  g_autoptr (GskRenderNode) node = gin_test_snapshot (parent);

  return count_pixels (parent, node, ink) > 0;
}

static void
test_the_table_gets_its_prints (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("knock"));

  GtkWidget *diamond = picture_of ("King of diamonds");
  GtkWidget *club = picture_of ("King of clubs");

  g_assert_false (shows_ink (diamond, GIN_INK_AZURE));
  set_animations (TRUE);
  g_settings_set_boolean (test->settings, "four-colour", TRUE);
  gin_test_wait_until (shows_ink (diamond, GIN_INK_AZURE) && shows_ink (club, GIN_INK_GREEN));
  set_animations (FALSE);
}

static void
test_a_card_out_of_reach_is_shaded (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, gin_test_sample ("deep-take"));

  GtkWidget *king = picture_of ("King of diamonds, can’t be taken.");

  g_assert_true (shows_ink (picture_of ("8 of diamonds, picks up"), PAPER));
  g_assert_false (shows_ink (king, PAPER));

  /* Taking the 8 would bring the king with it. */
  gin_test_press (test, "f Left Left");
  gin_assert_focus (test, "8 of diamonds, picks up");
  g_assert_true (shows_ink (king, PAPER));
}

static void
test_the_windows_renderer_paints_a_card (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);

  GskRenderer *renderer = gtk_native_get_renderer (GTK_NATIVE (test->window));
  GtkWidget *picture = picture_of ("5 of hearts");
  const graphene_rect_t bounds = gin_test_bounds (picture, picture);
  g_autoptr (GskRenderNode) drawn = gin_test_snapshot (picture);
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (renderer, drawn, &bounds);
  g_autoptr (GskRenderNode) painted = gsk_texture_node_new (texture, &bounds);

  g_assert_cmpint (GSK_IS_CAIRO_RENDERER (renderer), ==,
                   g_str_equal (g_getenv ("GSK_RENDERER"), "cairo"));
  g_assert_cmpint (count_pixels (picture, painted, GIN_INK_RED), >, 100);
  g_assert_cmpint (count_pixels (picture, painted, PAPER), >,
                   count_pixels (picture, painted, GIN_INK_RED));
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/card-cache/only-later-prints-are-waited-for",
                       test_only_later_prints_are_waited_for);
  gin_test_window_add ("/card-cache/an-old-print-stands-in", test_an_old_print_stands_in);
  gin_test_window_add ("/card-cache/a-card-on-its-way-is-sharp", test_a_card_on_its_way_is_sharp);
  gin_test_window_add ("/card-cache/the-table-gets-its-prints", test_the_table_gets_its_prints);
  gin_test_window_add ("/card-cache/a-card-out-of-reach-is-shaded",
                       test_a_card_out_of_reach_is_shaded);
  gin_test_window_add ("/card-cache/the-windows-renderer-paints-a-card",
                       test_the_windows_renderer_paints_a_card);
  return g_test_run ();
}
