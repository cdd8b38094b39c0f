#include "ui/play/gin-split.h"

#include "ui/base/gin-compat.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum
{
  PANELS_WIDTH = 348,
  TABLE_WIDTH = 520,  /* the least with the panels beside it, */
  TABLE_HEIGHT = 620, /* and with them below it */
  PANELS_HEIGHT = 260,
  SLIDE_MS = 200
};

struct _GinSplit
{
  GtkWidget parent_instance;
  GtkWidget *handle;
  GtkWidget *arrow;
  AdwAnimation *slide; /* from 0, shut, to 1 */
  bool open;
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinSplit, gin_split, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static GtkWidget *
table_of (GinSplit *self)
{
  return gtk_widget_get_prev_sibling (self->handle);
}

static GtkWidget *
panels_of (GinSplit *self)
{
  return gtk_widget_get_next_sibling (self->handle);
}

/* The least is with the panels in the drawer. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = gin_widget_largest_child (widget, orientation);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += gin_widget_minimum (GIN_SPLIT (widget)->handle, orientation);
  *natural = *minimum;
}

static void
allocate_drawer (GinSplit *self, int width, int height)
{
  const int grip = gin_widget_minimum (self->handle, GTK_ORIENTATION_VERTICAL);
  const int rest = height - grip;
  const int top = (int) (rest * (1 - adw_animation_get_value (self->slide)));

  gin_widget_put (table_of (self), 0, 0, width, rest);
  gin_widget_put (self->handle, 0, top, width, grip);
  gin_widget_put (panels_of (self), 0, top + grip, width, rest);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GinSplit *self = GIN_SPLIT (widget);
  GtkWidget *table = table_of (self);
  GtkWidget *panels = panels_of (self);
  const int side = MAX (gin_scale_with_text (widget, PANELS_WIDTH),
                        gin_widget_minimum (panels, GTK_ORIENTATION_HORIZONTAL));
  const int foot = MAX (gin_scale_with_text (widget, PANELS_HEIGHT), height * 3 / 10);
  const bool beside = width - side >= MAX (gin_scale_with_text (widget, TABLE_WIDTH),
                                           gin_widget_minimum (table, GTK_ORIENTATION_HORIZONTAL));
  const bool below = height - foot >= gin_scale_with_text (widget, TABLE_HEIGHT);

  gtk_widget_set_child_visible (self->handle, !beside && !below && gtk_widget_get_visible (panels));
  if (!gtk_widget_get_visible (panels))
    gin_widget_put (table, 0, 0, width, height);
  else if (beside)
    {
      gin_widget_put (table, 0, 0, width - side, height);
      gin_widget_put (panels, width - side, 0, side, height);
    }
  else if (below)
    {
      gin_widget_put (table, 0, 0, width, height - foot);
      gin_widget_put (panels, 0, height - foot, width, foot);
    }
  else
    allocate_drawer (self, width, height);
}

static void
set_open (GinSplit *self, bool open)
{
  if (self->open == open)
    return;
  self->open = open;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->arrow),
                                open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->handle), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
  g_object_set (self->slide, "value-from", adw_animation_get_value (self->slide), "value-to",
                open ? 1.0 : 0.0, NULL);
  adw_animation_play (self->slide);
  if (!gtk_widget_get_mapped (self->handle) || !gin_widget_may_animate (self->handle))
    adw_animation_skip (self->slide);
}

static void
set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GinSplit *self = GIN_SPLIT (widget);

  GTK_WIDGET_CLASS (gin_split_parent_class)->set_focus_child (widget, child);
  if (child != NULL && child != self->handle)
    set_open (self, child == panels_of (self));
}

/* Tab goes by the order of the children. GTK's own order is by position, which the drawer changes.
 */
static gboolean
move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const bool forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (gin_split_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL
         && !(gtk_widget_get_child_visible (child) && gtk_widget_child_focus (child, direction)))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

/* The focus is never left under the drawer, nor in it when it is shut. */
static void
on_handle_clicked (GinSplit *self)
{
  if (self->open)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.back", NULL);
  else
    {
      gtk_widget_grab_focus (self->handle);
      set_open (self, true);
    }
}

static void
on_slide (double value, gpointer self)
{
  gtk_widget_queue_allocate (self);
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  GinSplit *self = GIN_SPLIT (buildable);

  gtk_widget_insert_before (GTK_WIDGET (child), GTK_WIDGET (self),
                            table_of (self) == NULL ? self->handle : NULL);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
dispose (GObject *object)
{
  g_clear_object (&GIN_SPLIT (object)->slide);
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_split_parent_class)->dispose (object);
}

static void
gin_split_class_init (GinSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  widget_class->set_focus_child = set_focus_child;
  widget_class->focus = move_focus;
  gtk_widget_class_set_css_name (widget_class, "split");
}

static void
gin_split_init (GinSplit *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 6,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->arrow = gtk_image_new_from_icon_name ("pan-up-symbolic");
  gtk_box_append (face, self->arrow);
  gtk_box_append (face, gin_silent_label_new (_ ("Panels"), NULL));
  self->handle = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);
  gin_widget_set_label (self->handle, _ ("Panels"));
  gtk_widget_set_parent (self->handle, widget);
  g_signal_connect_swapped (self->handle, "clicked", G_CALLBACK (on_handle_clicked), self);
  self->slide = adw_timed_animation_new (widget, 0, 0, SLIDE_MS,
                                         adw_callback_animation_target_new (on_slide, self, NULL));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}
