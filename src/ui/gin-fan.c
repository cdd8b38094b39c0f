#include "ui/gin-fan.h"

#include "ui/gin-card-picture.h"
#include "ui/gin-compat.h"
#include "ui/gin-fan-layout.h"
#include "ui/gin-widgets.h"

#include <math.h>

enum
{
  CAPTION_GAP = 6,
};

struct _GinFan
{
  GinItemBox parent_instance;
  int card_height;
  int spread;
  int per_line;
  graphene_rect_t places[GIN_DECK_SIZE]; /* without the lift that the style sheet gives */
};

enum
{
  PROP_CARD_HEIGHT = 1,
  PROP_SPREAD,
  PROP_PER_LINE
};

static guint pointed_signal;

G_DEFINE_FINAL_TYPE (GinFan, gin_fan, GIN_TYPE_ITEM_BOX)

static GinCardLook
look_of (GtkWidget *child)
{
  return gin_card_item_get_look (gin_item_box_item_of (child));
}

static bool
is_playable (GtkWidget *fan)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (fan)) == GTK_ACCESSIBLE_ROLE_TAB_PANEL;
}

static int
line_height (GtkWidget *fan)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (fan, "X");
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + CAPTION_GAP;
}

static GinFanShape
shape_of (GtkWidget *fan)
{
  const GinFan *self = GIN_FAN (fan);
  GinFanShape shape = { .card_height = self->card_height,
                        .spread = self->spread,
                        .per_line = self->per_line };
  bool has_captions = false;

  for (GtkWidget *child = gtk_widget_get_first_child (fan); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *previous = gtk_widget_get_prev_sibling (child);

      shape.starts_group[shape.count++] =
          previous == NULL || look_of (previous).group != look_of (child).group;
      has_captions |= *look_of (child).caption != '\0';
    }
  /* A hand keeps room for a note at all times, so that it does not jump when one comes. */
  shape.above = gin_item_box_is_list (GIN_ITEM_BOX (fan)) ? line_height (fan) : 0;
  shape.below = has_captions ? line_height (fan) : 0;
  return shape;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const GinFanShape shape = shape_of (widget);
  int height = 0;

  gin_fan_layout_measure (&shape, minimum, natural, &height);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GinFanShape shape = shape_of (widget);
  graphene_rect_t *place = GIN_FAN (widget)->places;

  gin_fan_layout_place (&shape, width, height, place);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), place++)
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child,
                                &(GtkAllocation){ (int) place->origin.x, (int) place->origin.y,
                                                  (int) place->size.width,
                                                  (int) place->size.height },
                                -1);
    }
}

/* Centres the text, but keeps it left of @limit. Returns where it starts. */
static float
append_text (GtkWidget *fan, GtkSnapshot *snapshot, const char *text, graphene_point_t top_centre,
             float limit)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (fan, text);
  const GdkRGBA color = gin_widget_get_color (fan);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);

  const float x = floorf (MIN (top_centre.x - (float) width / 2, limit - (float) width));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, floorf (top_centre.y)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
  return x;
}

/* Under the part of the group that is on the line of its @last card. */
static float
append_caption (GtkWidget *fan, GtkSnapshot *snapshot, const GinFanShape *shape, int last,
                const char *caption, float limit)
{
  const graphene_rect_t *places = GIN_FAN (fan)->places;
  const graphene_rect_t *right = &places[last];
  int first = last;

  while (!shape->starts_group[first] && places[first - 1].origin.y == right->origin.y)
    first--;
  return append_text (
      fan, snapshot, caption,
      (graphene_point_t){ (places[first].origin.x + right->origin.x + right->size.width) / 2,
                          right->origin.y + right->size.height + CAPTION_GAP },
      limit);
}

static void
append_note (GtkWidget *fan, GtkSnapshot *snapshot, GtkWidget *child)
{
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (child, fan, &bounds))
    append_text (fan, snapshot, look_of (child).note,
                 (graphene_point_t){ bounds.origin.x + bounds.size.width / 5,
                                     bounds.origin.y - (float) line_height (fan) },
                 G_MAXFLOAT);
}

/* Captions are drawn, not labels: each card's own label says the same, and a list that held
 * anything but cards would be miscounted by a screen reader. */
static void
snapshot_fan (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GinFanShape shape = shape_of (widget);
  const graphene_rect_t *places = GIN_FAN (widget)->places;
  GtkWidget *child = gtk_widget_get_last_child (widget);
  float limit = 0;

  GTK_WIDGET_CLASS (gin_fan_parent_class)->snapshot (widget, snapshot);
  /* From the right, so that a long last caption pushes the others aside. */
  for (int i = shape.count - 1; i >= 0; i--, child = gtk_widget_get_prev_sibling (child))
    {
      const bool is_last = i == shape.count - 1;

      if (is_last || places[i].origin.y != places[i + 1].origin.y)
        limit = (float) gtk_widget_get_width (widget);
      if ((is_last || shape.starts_group[i + 1]) && *look_of (child).caption != '\0')
        limit = append_caption (widget, snapshot, &shape, i, look_of (child).caption, limit)
                - 2 * CAPTION_GAP;
      if (*look_of (child).note != '\0')
        append_note (widget, snapshot, child);
    }
}

/* By where the cards rest, or one that lifts under the pointer would slip out from under it. */
static void
on_motion (GinFan *self, double x, double y)
{
  int position = gin_item_box_count (GIN_ITEM_BOX (self)) - 1;

  while (position >= 0
         && !graphene_rect_contains_point (&self->places[position],
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y)))
    position--;
  g_signal_emit (self, pointed_signal, 0, position);
}

static void
on_leave (GinFan *self)
{
  g_signal_emit (self, pointed_signal, 0, -1);
}

static void
on_item_changed (GtkWidget *child)
{
  if (gtk_widget_get_parent (child) != NULL)
    gtk_widget_queue_resize (gtk_widget_get_parent (child));
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkWidget *widget = gin_card_picture_new (item);

  if (is_playable (GTK_WIDGET (box)))
    {
      widget = gin_item_box_new_button (box, widget);
      gtk_widget_set_focus_on_click (widget, gin_item_box_is_list (box));
      gin_bind_accessible_label (item, "label", widget);
      gin_bind_css_class (item, "marked", widget);
      gin_bind_css_class (item, "selected", widget);
      gin_bind_css_class (item, "dimmed", widget);
    }
  g_signal_connect_object (item, "notify", G_CALLBACK (on_item_changed), widget, G_CONNECT_SWAPPED);
  return widget;
}

static int *
field_for (GObject *object, guint id)
{
  if (id == PROP_PER_LINE)
    return &GIN_FAN (object)->per_line;
  return id == PROP_SPREAD ? &GIN_FAN (object)->spread : &GIN_FAN (object)->card_height;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int (value, *field_for (object, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  *field_for (object, id) = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
gin_fan_class_init (GinFanClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->snapshot = snapshot_fan;
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = gin_item_box_step_sideways;

  g_object_class_install_property (
      object_class, PROP_CARD_HEIGHT,
      g_param_spec_int ("card-height", NULL, NULL, 14, 1000, 84, flags));
  g_object_class_install_property (object_class, PROP_SPREAD,
                                   g_param_spec_int ("spread", NULL, NULL, 1, 200, 60, flags));
  g_object_class_install_property (
      object_class, PROP_PER_LINE,
      g_param_spec_int ("per-line", NULL, NULL, 0, GIN_DECK_SIZE, 0, flags));
  pointed_signal = g_signal_new ("pointed", GIN_TYPE_FAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "fan");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_fan_init (GinFan *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
