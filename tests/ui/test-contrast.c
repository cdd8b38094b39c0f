/* Contrast, by WCAG 2's formula, measured on what the window really draws. */
#include "support/gin-test-table.h"
#include "ui/base/gin-compat.h"
#include "ui/cards/gin-card-picture.h"

#include <math.h>

#define TEXT_CONTRAST 4.5
#define FOCUS_CONTRAST 3.0

enum
{
  SAMPLE = 48
};

typedef struct
{
  GtkWidget *widget;
  cairo_surface_t *pixels;
  int measured;
  double worst;
} Picture;

/* What the nodes around a text do to it. */
typedef struct
{
  float x;
  float y;
  float opacity;
  graphene_rect_t clip;
} Setting;

static double
linear (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (GdkRGBA color)
{
  return 0.2126 * linear (color.red) + 0.7152 * linear (color.green) + 0.0722 * linear (color.blue);
}

static double
contrast (GdkRGBA a, GdkRGBA b)
{
  const double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static GdkRGBA
color_of (uint32_t rgb)
{
  return (GdkRGBA){ (float) (rgb >> 16 & 0xFF) / 255, (float) (rgb >> 8 & 0xFF) / 255,
                    (float) (rgb & 0xFF) / 255, 1 };
}

static uint32_t
pixel_at (cairo_surface_t *pixels, int x, int y)
{
  const int width = cairo_image_surface_get_width (pixels);
  const uint32_t *data = (const void *) cairo_image_surface_get_data (pixels);

  return data[CLAMP (y, 0, cairo_image_surface_get_height (pixels) - 1) * width
              + CLAMP (x, 0, width - 1)];
}

static int
compare_luminance (gconstpointer a, gconstpointer b)
{
  const double difference = luminance (*(const GdkRGBA *) a) - luminance (*(const GdkRGBA *) b);

  return (difference > 0) - (difference < 0);
}

/* The median of two rows just above the ink and one just below, which may be an underline. */
static GdkRGBA
find_background (const Picture *picture, const graphene_rect_t *ink)
{
  const int rows[] = { -2, -1, (int) ink->size.height };
  g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (GdkRGBA));

  for (int x = 0; x <= (int) ink->size.width; x++)
    for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
      {
        const GdkRGBA color = color_of (
            pixel_at (picture->pixels, (int) ink->origin.x + x, (int) ink->origin.y + rows[i]));

        g_array_append_val (colors, color);
      }
  g_array_sort (colors, compare_luminance);
  return g_array_index (colors, GdkRGBA, colors->len / 2);
}

static GtkWidget *
find_owner (const Picture *picture, const graphene_rect_t *ink)
{
  const graphene_point_t corner = gin_test_bounds (picture->widget, picture->widget).origin;

  return gtk_widget_pick (picture->widget, corner.x + ink->origin.x + ink->size.width / 2,
                          corner.y + ink->origin.y + ink->size.height / 2,
                          GTK_PICK_INSENSITIVE | GTK_PICK_NON_TARGETABLE);
}

/* From the first letters, drawn large enough for a stroke to cover whole pixels. GTK 4.18's
 * gsk_text_node_get_color() gives nonsense. */
static GdkRGBA
find_ink (GskRenderNode *text, float opacity, GdkRGBA under)
{
  cairo_surface_t *pixels = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SAMPLE, SAMPLE);
  cairo_t *cr = cairo_create (pixels);
  graphene_rect_t bounds;
  uint32_t densest = 0;

  gsk_render_node_get_bounds (text, &bounds);
  cairo_scale (cr, SAMPLE / bounds.size.height, SAMPLE / bounds.size.height);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (text, cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixels);
  for (int i = 0; i < SAMPLE * SAMPLE; i++)
    densest = MAX (densest, pixel_at (pixels, i % SAMPLE, i / SAMPLE));
  cairo_surface_destroy (pixels);

  const GdkRGBA ink = color_of (densest);
  const float through = 1 - opacity * (float) (densest >> 24) / 255;

  return (GdkRGBA){ ink.red * opacity + under.red * through,
                    ink.green * opacity + under.green * through,
                    ink.blue * opacity + under.blue * through, 1 };
}

/* The text of a control that is switched off is exempt. */
static void
measure_text (Picture *picture, GskRenderNode *node, Setting setting)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_offset (&bounds, setting.x, setting.y);

  GtkWidget *owner = find_owner (picture, &bounds);

  if (!graphene_rect_contains_rect (&setting.clip, &bounds) || owner == NULL
      || !gtk_widget_is_sensitive (owner))
    return;

  const GdkRGBA under = find_background (picture, &bounds);
  const GdkRGBA ink = find_ink (node, setting.opacity, under);

  /* GTK draws selected text a second time, in a colour that Adwaita makes transparent. */
  if (GTK_IS_TEXT (owner) && gdk_rgba_equal (&ink, &under)
      && gtk_editable_get_selection_bounds (GTK_EDITABLE (owner), NULL, NULL))
    return;
  if (contrast (ink, under) < TEXT_CONTRAST)
    g_test_fail_printf ("%.2f for “%s”", contrast (ink, under),
                        GTK_IS_LABEL (owner) ? gtk_label_get_text (GTK_LABEL (owner))
                                             : G_OBJECT_TYPE_NAME (owner));
  picture->worst = MIN (picture->worst, contrast (ink, under));
  picture->measured++;
}

static Setting
clipped (Setting setting, graphene_rect_t clip)
{
  graphene_rect_offset (&clip, setting.x, setting.y);
  graphene_rect_intersection (&setting.clip, &clip, &setting.clip);
  return setting;
}

static void
find_text (Picture *picture, GskRenderNode *node, Setting setting)
{
  graphene_point_t shift;

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_TEXT_NODE:
      measure_text (picture, node, setting);
      break;
    case GSK_CONTAINER_NODE:
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        find_text (picture, gsk_container_node_get_child (node, i), setting);
      break;
    case GSK_TRANSFORM_NODE:
      gsk_transform_transform_point (gsk_transform_node_get_transform (node),
                                     graphene_point_zero (), &shift);
      setting.x += shift.x;
      setting.y += shift.y;
      find_text (picture, gsk_transform_node_get_child (node), setting);
      break;
    case GSK_OPACITY_NODE:
      setting.opacity *= gsk_opacity_node_get_opacity (node);
      find_text (picture, gsk_opacity_node_get_child (node), setting);
      break;
    case GSK_CLIP_NODE:
      find_text (picture, gsk_clip_node_get_child (node),
                 clipped (setting, *gsk_clip_node_get_clip (node)));
      break;
    case GSK_ROUNDED_CLIP_NODE:
      find_text (picture, gsk_rounded_clip_node_get_child (node),
                 clipped (setting, gsk_rounded_clip_node_get_clip (node)->bounds));
      break;
    case GSK_DEBUG_NODE:
      find_text (picture, gsk_debug_node_get_child (node), setting);
      break;
    default:
      break;
    }
}

static void
check_text (GinTestWindow *test, const char *name)
{
  GtkWidget *front = gin_test_front (test);

  /* A window that is not active is dimmed on purpose. */
  gin_test_wait_until (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (front))));

  g_autoptr (GskRenderNode) node = gin_test_snapshot (front);
  Picture picture = { front, gin_test_render (front, node), .worst = G_MAXDOUBLE };

  find_text (&picture, node,
             (Setting){ .opacity = 1, .clip = GRAPHENE_RECT_INIT (0, 0, G_MAXINT16, G_MAXINT16) });
  g_test_message ("%s: %d texts, the worst at %.2f", name, picture.measured, picture.worst);
  g_assert_cmpint (picture.measured, >=, 3);
  cairo_surface_destroy (picture.pixels);
}

static void
check_inks (GinTestWindow *test)
{
  g_autoptr (GPtrArray) cards = gin_test_find_all (test->window, GIN_TYPE_CARD_PICTURE);

  for (GinSuit suit = 0; suit < GIN_N_SUITS; suit++)
    for (int four_colour = 0; four_colour < 2; four_colour++)
      g_assert_cmpfloat (contrast (color_of (gin_card_ink (gin_card (GIN_ACE, suit), four_colour)),
                                   gin_widget_get_color (cards->pdata[0])),
                         >=, TEXT_CONTRAST);
}

static cairo_surface_t *
render_window (GinTestWindow *test)
{
  g_autoptr (GskRenderNode) node = gin_test_snapshot (GTK_WIDGET (test->window));

  return gin_test_render (GTK_WIDGET (test->window), node);
}

static int
count_changes (cairo_surface_t *a, cairo_surface_t *b)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      count += pixel_at (a, x, y) != pixel_at (b, x, y)
               && contrast (color_of (pixel_at (a, x, y)), color_of (pixel_at (b, x, y)))
                      >= FOCUS_CONTRAST;
  return count;
}

/* At each stop for Tab, the focus changes at least an outline's worth of pixels by 3:1. */
static void
check_focus (GinTestWindow *test)
{
  gin_test_window_play (test, gin_test_sample ("deep-take"));
  gin_test_press (test, "Home");

  const GtkWidget *first = gtk_window_get_focus (test->window);

  do
    {
      GtkWidget *focus = gtk_window_get_focus (test->window);
      const graphene_size_t size = gin_test_bounds (focus, focus).size;

      gtk_window_set_focus_visible (test->window, TRUE);

      cairo_surface_t *with = render_window (test);

      gtk_widget_unset_state_flags (focus, GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE);

      cairo_surface_t *without = render_window (test);

      g_test_message ("Focus on “%s”", gin_test_focus_text (test));
      g_assert_cmpfloat ((float) count_changes (with, without), >=, 2 * (size.width + size.height));
      cairo_surface_destroy (with);
      cairo_surface_destroy (without);
      g_signal_emit_by_name (test->window, "move-focus", GTK_DIR_TAB_FORWARD);
    }
  while (gtk_window_get_focus (test->window) != first);
}

static void
check_scheme (GinTestWindow *test, AdwColorScheme scheme)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  gin_test_tour (test, check_text);
  check_inks (test);
  check_focus (test);
}

static void
test_light (GinTestWindow *test, gconstpointer data)
{
  check_scheme (test, ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void
test_dark (GinTestWindow *test, gconstpointer data)
{
  check_scheme (test, ADW_COLOR_SCHEME_FORCE_DARK);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/contrast/light", test_light);
  gin_test_window_add ("/contrast/dark", test_dark);
  return g_test_run ();
}
