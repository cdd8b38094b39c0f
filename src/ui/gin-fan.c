#include "ui/gin-fan.h"

#include "ui/gin-card-picture.h"
#include "ui/gin-compat.h"
#include "ui/gin-widgets.h"

#include <math.h>

enum
{
  /* In percent of a card's width: the least of a covered card that shows its index, and the gap
   * between groups. */
  LEAST_SPREAD = 28,
  GROUP_GAP = 22,
  /* In percent of the fan's width. Every fan on the table obeys it, so they grow together. */
  TALLEST_CARD = 20,
  CAPTION_GAP = 6,
};

struct _GinFan
{
  GinItemBox parent_instance;
  int card_height;
  int spread;
};

enum
{
  PROP_CARD_HEIGHT = 1,
  PROP_SPREAD
};

typedef struct
{
  int cards;
  int groups;
  bool has_captions;
  bool has_notes;
} Contents;

G_DEFINE_FINAL_TYPE (GinFan, gin_fan, GIN_TYPE_ITEM_BOX)

static GinCardLook
look_of (GtkWidget *child)
{
  return gin_card_item_get_look (gin_item_box_item_of (child));
}

static bool
starts_group (GtkWidget *child)
{
  GtkWidget *previous = gtk_widget_get_prev_sibling (child);

  return previous == NULL || look_of (previous).group != look_of (child).group;
}

static bool
is_playable (GtkWidget *fan)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (fan)) == GTK_ACCESSIBLE_ROLE_TAB_PANEL;
}

static Contents
survey (GtkWidget *fan)
{
  /* A hand keeps room for a note at all times, so that it does not jump when one comes. */
  Contents contents = { .has_notes = gin_item_box_is_list (GIN_ITEM_BOX (fan)) };

  for (GtkWidget *child = gtk_widget_get_first_child (fan); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      contents.cards++;
      contents.groups += starts_group (child) ? 1 : 0;
      contents.has_captions |= *look_of (child).caption != '\0';
    }
  return contents;
}

static int
line_height (GtkWidget *fan)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (fan, "X");
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + CAPTION_GAP;
}

/* The width of the fan, in percent of a card's width, when its groups lie @apart. */
static int
span (const Contents *contents, int spread, int apart)
{
  return contents->cards == 0
             ? 0
             : 100 + (contents->groups - 1) * apart + (contents->cards - contents->groups) * spread;
}

static int
least_spread (const GinFan *self)
{
  return MIN (self->spread, self->card_height < 60 ? 2 * LEAST_SPREAD : LEAST_SPREAD);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const GinFan *self = GIN_FAN (widget);
  const Contents contents = survey (widget);
  const int width = gin_card_width (self->card_height);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural =
        self->card_height + line_height (widget) * (contents.has_captions + contents.has_notes);
  else
    {
      *minimum =
          width * span (&contents, least_spread (self), least_spread (self) + GROUP_GAP) / 100;
      *natural = width * span (&contents, self->spread, 100 + GROUP_GAP) / 100 + 1;
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GinFan *self = GIN_FAN (widget);
  const Contents contents = survey (widget);
  const int line = line_height (widget);
  const int room = height - line * (contents.has_captions + contents.has_notes);
  const int card_height = MAX (self->card_height, MIN (room, width * TALLEST_CARD / 100));
  const double unit = gin_card_width (card_height) / 100.0;
  const int least = least_spread (self);
  const int covered = MAX (contents.cards - contents.groups, 1);
  /* Cards close up within their groups first; only then do the groups overlap. */
  const double roomy = MAX (
      least, MIN (self->spread, (width / unit - span (&contents, 0, 100 + GROUP_GAP)) / covered));
  const double apart = MIN (100 + GROUP_GAP, (width / unit - span (&contents, least, 0))
                                                 / MAX (contents.groups - 1, 1));
  double x =
      (width
       - unit * (100 + (contents.groups - 1) * apart + (contents.cards - contents.groups) * roomy))
      / 2;
  const int y = (contents.has_notes ? line : 0) + (room - card_height) / 2;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (gtk_widget_get_prev_sibling (child) != NULL)
        x += unit * (starts_group (child) ? apart : roomy);
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          child, &(GtkAllocation){ (int) x, y, gin_card_width (card_height), card_height }, -1);
    }
}

/* Where a child lies, ignoring the lift that the style sheet gives it. */
static graphene_rect_t
resting_place (GtkWidget *fan, GtkWidget *child)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  const Contents contents = survey (fan);
  const int line = line_height (fan);
  const int room =
      gtk_widget_get_height (fan) - line * (contents.has_captions + contents.has_notes);

  if (gtk_widget_compute_bounds (child, fan, &bounds))
    bounds.origin.y =
        (float) (contents.has_notes ? line : 0) + ((float) room - bounds.size.height) / 2;
  return bounds;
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

static float
append_caption (GtkWidget *fan, GtkSnapshot *snapshot, GtkWidget *first, float limit)
{
  GtkWidget *last = first;

  while (gtk_widget_get_next_sibling (last) != NULL
         && !starts_group (gtk_widget_get_next_sibling (last)))
    last = gtk_widget_get_next_sibling (last);

  const graphene_rect_t left = resting_place (fan, first);
  const graphene_rect_t right = resting_place (fan, last);
  const graphene_point_t below = { (left.origin.x + right.origin.x + right.size.width) / 2,
                                   left.origin.y + left.size.height + CAPTION_GAP };

  return append_text (fan, snapshot, look_of (first).caption, below, limit);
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
  float limit = (float) gtk_widget_get_width (widget);

  GTK_WIDGET_CLASS (gin_fan_parent_class)->snapshot (widget, snapshot);
  /* From the right, so that a long last caption pushes the others aside. */
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      if (starts_group (child) && *look_of (child).caption != '\0')
        limit = append_caption (widget, snapshot, child, limit) - 2 * CAPTION_GAP;
      if (*look_of (child).note != '\0')
        append_note (widget, snapshot, child);
    }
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
    }
  g_signal_connect_object (item, "notify", G_CALLBACK (on_item_changed), widget, G_CONNECT_SWAPPED);
  return widget;
}

static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  const int count = gin_item_box_count (box);

  if (!gin_item_box_is_list (box) || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return false;
  return gin_item_box_focus (
      box, (gin_item_box_get_current (box) + (direction == GTK_DIR_LEFT ? count - 1 : 1)) % count);
}

static int *
field_for (GObject *object, guint id)
{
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
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;

  g_object_class_install_property (
      object_class, PROP_CARD_HEIGHT,
      g_param_spec_int ("card-height", NULL, NULL, 14, 1000, 84, flags));
  g_object_class_install_property (object_class, PROP_SPREAD,
                                   g_param_spec_int ("spread", NULL, NULL, 1, 200, 60, flags));
  gtk_widget_class_set_css_name (widget_class, "fan");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_fan_init (GinFan *self)
{
}
