#include "ui/cards/gin-fan.h"

#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/cards/gin-card-picture.h"
#include "ui/cards/gin-fan-captions.h"
#include "util/gin-signal.h"

enum
{
  /* As far as the style sheet lifts a card, and what parts the lines of a fan that has none to
   * lift. */
  HAND_LIFT = 14,
  PILE_LIFT = 8,
  LINE_GAP = 2,
  /* In percent of a card's width. */
  BACK_SPREAD = 10,
  /* A hand keeps room for this many, so that its size does not change with its melds. */
  HAND_GAPS = 3,
};

enum
{
  CARD_HEIGHT = 1,
  SHARE,
  SPREAD,
  STRIP,
  PER_LINE,
  SPARE,
  N_PROPS
};

struct _GinFan
{
  GinItemBox parent_instance;
  int values[N_PROPS];
  graphene_rect_t places[GIN_MAX_CARDS];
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

static void
add_card (GinFanShape *shape, GtkWidget *child)
{
  GtkWidget *fan = gtk_widget_get_parent (child);
  GtkWidget *previous = gtk_widget_get_prev_sibling (child);
  const GinCardLook look = look_of (child);
  const bool starts_group = previous == NULL || look_of (previous).group != look.group;

  shape->starts_group[shape->count++] = starts_group;
  shape->gaps += starts_group && previous != NULL;
  if (look.card != GIN_CARD_BACK)
    shape->minimum_spread =
        gin_card_cache_index_share (gin_card_cache_get_default (), fan, shape->card_height);
  if (starts_group && *look.caption != '\0')
    {
      shape->below = shape->below > 0 ? shape->below : gin_fan_captions_height (fan);
      if (is_playable (fan) && !gin_item_box_is_list (GIN_ITEM_BOX (fan)))
        shape->caption_width =
            MAX (shape->caption_width, gin_fan_captions_width (fan, look.caption));
    }
}

GinFanShape
gin_fan_get_shape (GinFan *self)
{
  g_return_val_if_fail (GIN_IS_FAN (self), (GinFanShape){ 0 });

  GtkWidget *fan = GTK_WIDGET (self);
  const int *values = self->values;
  GinFanShape shape = {
    .card_height = gin_scale_with_text (fan, values[CARD_HEIGHT]),
    .share = values[SHARE],
    .minimum_spread = BACK_SPREAD,
    .spread = values[SPREAD],
    .strip = values[STRIP],
    .per_line = values[PER_LINE],
    .above = is_playable (fan) ? PILE_LIFT : LINE_GAP,
  };

  for (GtkWidget *child = gtk_widget_get_first_child (fan); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_card (&shape, child);
  /* A card or two can be narrower than their caption. */
  if (shape.gaps == 0 && shape.below > 0 && !is_playable (fan))
    shape.caption_width =
        gin_fan_captions_width (fan, look_of (gtk_widget_get_first_child (fan)).caption);
  /* An index must never be covered, even in a fan that would lie closer. */
  shape.spread = MAX (shape.spread, shape.minimum_spread);
  shape.places = shape.count + MAX (values[SPARE], 0);
  if (values[SPARE] >= 0)
    {
      shape.gaps = HAND_GAPS;
      shape.above = HAND_LIFT;
      shape.below = gin_fan_captions_height (fan);
    }
  return shape;
}

const graphene_rect_t *
gin_fan_get_places (GinFan *self)
{
  g_return_val_if_fail (GIN_IS_FAN (self), NULL);

  return self->places;
}

/* A box that has two children whose height depends on their width searches for a fit, slowly. */
static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  const GinFanShape shape = gin_fan_get_shape (GIN_FAN (widget));

  return gin_fan_layout_is_rigid (&shape) ? GTK_SIZE_REQUEST_CONSTANT_SIZE
                                          : GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const GinFanShape shape = gin_fan_get_shape (GIN_FAN (widget));

  gin_fan_layout_width (&shape, minimum, natural);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gin_fan_layout_height (&shape, for_size < 0 ? *natural : for_size, minimum, natural);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GinFanShape shape = gin_fan_get_shape (GIN_FAN (widget));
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

static void
snapshot_fan (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (gin_fan_parent_class)->snapshot (widget, snapshot);
  gin_fan_captions_draw (GIN_ITEM_BOX (widget), GIN_FAN (widget)->places, snapshot);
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
      gin_card_picture_shade_when_dimmed (GIN_CARD_PICTURE (widget));
      widget = gin_item_box_new_button (box, widget);
      gtk_widget_set_focus_on_click (widget, gin_item_box_is_list (box));
      gin_bind_accessible_label (item, "label", widget);
      gin_bind_css_class (item, "marked", widget);
      gin_bind_css_class (item, "selected", widget);
      gin_bind_css_class (item, "advised", widget);
    }
  g_signal_connect_object (item, "notify", G_CALLBACK (on_item_changed), widget, G_CONNECT_SWAPPED);
  return widget;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int (value, GIN_FAN (object)->values[id]);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GIN_FAN (object)->values[id] = g_value_get_int (value);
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
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->snapshot = snapshot_fan;
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = gin_item_box_step_sideways;

  GParamSpec *specs[N_PROPS] = {
    [CARD_HEIGHT] = g_param_spec_int ("card-height", NULL, NULL, 14, 1000, 84, flags),
    [SHARE] = g_param_spec_int ("share", NULL, NULL, 0, 200, 0, flags),
    [SPREAD] = g_param_spec_int ("spread", NULL, NULL, 1, 200, 60, flags),
    [STRIP] = g_param_spec_int ("strip", NULL, NULL, 0, 200, 0, flags),
    [PER_LINE] = g_param_spec_int ("per-line", NULL, NULL, 1, GIN_MAX_CARDS, GIN_MAX_CARDS, flags),
    [SPARE] = g_param_spec_int ("spare", NULL, NULL, -1, GIN_MAX_CARDS, -1, flags),
  };

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, specs[id]);
  pointed_signal = GIN_SIGNAL (klass, "pointed", 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "fan");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_fan_init (GinFan *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_object (gin_card_cache_get_default (), "notify::large-index",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
