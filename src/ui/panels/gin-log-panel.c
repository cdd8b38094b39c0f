#include "ui/panels/gin-log-panel.h"

#include "model/base/gin-row.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/rows/gin-row-list.h"

#include <glib/gi18n.h>

enum
{
  FIRST_ROWS = 12,
  MIN_ROW_HEIGHT = 20
};

struct _GinLogPanel
{
  AdwBin parent_instance;
  GtkLabel *keycap;
  GtkScrolledWindow *scroller;
  GinItemBox *rows;
  GListModel *log;
  GListStore *shown;
  guint enough; /* rows to fill the tallest view so far */
  bool is_browsed;
  bool is_scrolled; /* by the wheel or a finger, since the focus was last here */
  guint update_source;
};

G_DEFINE_FINAL_TYPE (GinLogPanel, gin_log_panel, ADW_TYPE_BIN)

static GtkAdjustment *
adjustment_of (const GinLogPanel *self)
{
  return gtk_scrolled_window_get_vadjustment (self->scroller);
}

static int
height_of_rows (const GinLogPanel *self)
{
  GtkWidget *rows = GTK_WIDGET (self->rows);

  return gin_widget_minimum_height (
      rows,
      MAX (gtk_widget_get_width (rows), gin_widget_minimum (rows, GTK_ORIENTATION_HORIZONTAL)));
}

/* The rows in sight stay where they are. */
static void
drop_oldest (GinLogPanel *self, guint count)
{
  GtkAdjustment *adjustment = adjustment_of (self);
  const int before = self->is_browsed ? height_of_rows (self) : 0;

  g_list_store_splice (self->shown, 0, count, NULL, 0);
  if (self->is_browsed)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) - before
                                              + height_of_rows (self));
}

static void
show_newest (GinLogPanel *self, guint count)
{
  const guint end = g_list_model_get_n_items (self->log);
  g_autoptr (GPtrArray) newest = gin_rows_new ();
  guint first = 0;

  for (guint i = end - MIN (count, end); i < end; i++)
    g_ptr_array_add (newest, g_list_model_get_item (self->log, i));
  /* Apart, so that the rows between the two changes stay where they are. */
  if (newest->len > 0 && g_list_store_find (self->shown, newest->pdata[0], &first) && first > 0)
    drop_oldest (self, first);
  gin_list_store_replace (self->shown, newest);
}

/* The glide after a flick, or the bounce at an edge, would carry the view off the news again. */
static void
stop_gliding (GinLogPanel *self)
{
  gtk_scrolled_window_set_kinetic_scrolling (self->scroller, FALSE);
  gtk_scrolled_window_set_kinetic_scrolling (self->scroller, TRUE);
}

static void
update (GinLogPanel *self)
{
  GtkAdjustment *adjustment = adjustment_of (self);
  const guint fit = (guint) gtk_adjustment_get_page_size (adjustment) / MIN_ROW_HEIGHT + 1;

  self->enough = MAX (self->enough, fit);
  show_newest (self, self->is_browsed ? G_MAXUINT : self->enough);
  if (self->is_browsed)
    return;
  stop_gliding (self);
  gin_item_box_set_current (self->rows, gin_item_box_count (self->rows) - 1);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static gboolean
on_update_due (gpointer self)
{
  GIN_LOG_PANEL (self)->update_source = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

/* Not at once: a match that is resumed adds hundreds of rows, and the range changes during layout,
 * when a new position would not be drawn. */
static void
queue_update (GinLogPanel *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_update_due, self, NULL);
}

static bool
is_at_end (const GinLogPanel *self)
{
  GtkAdjustment *adjustment = adjustment_of (self);

  return gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment)
         > gtk_adjustment_get_upper (adjustment) - MIN_ROW_HEIGHT;
}

/* Someone who has scrolled back is left there, until they scroll to the end or a new match begins.
 */
static void
on_news (GinLogPanel *self)
{
  self->is_scrolled &= !is_at_end (self) && g_list_model_get_n_items (self->log) > 0;
  self->is_browsed = self->is_scrolled || gin_widget_holds_focus (GTK_WIDGET (self));
  queue_update (self);
}

static void
on_scrolled (GinLogPanel *self)
{
  if (!self->is_browsed)
    queue_update (self);
}

/* The earlier rows come in above, without moving those in sight. */
static void
start_browsing (GinLogPanel *self)
{
  GtkAdjustment *adjustment = adjustment_of (self);

  if (self->is_browsed)
    return;
  update (self);

  const int before = height_of_rows (self);

  self->is_browsed = true;
  update (self);

  const int added = height_of_rows (self) - before;

  gtk_adjustment_set_upper (adjustment, gtk_adjustment_get_upper (adjustment) + added);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + added);
}

static gboolean
on_event (GinLogPanel *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  const bool is_dragged =
      type == GDK_TOUCH_UPDATE
      || (type == GDK_MOTION_NOTIFY && gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK);

  if (type == GDK_SCROLL || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || is_dragged)
    {
      start_browsing (self);
      self->is_scrolled = true;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (gin_log_panel_parent_class)->set_focus_child (widget, child);
  GIN_LOG_PANEL (widget)->is_scrolled = false;
  if (child != NULL)
    start_browsing (GIN_LOG_PANEL (widget));
}

/* A scrolled window with nothing to focus takes Tab for itself, and never passes it on. */
static void
on_current_changed (GinLogPanel *self)
{
  gtk_widget_set_can_focus (GTK_WIDGET (self->scroller), gin_item_box_count (self->rows) > 0);
}

static void
dispose (GObject *object)
{
  GinLogPanel *self = GIN_LOG_PANEL (object);

  G_OBJECT_CLASS (gin_log_panel_parent_class)->dispose (object);
  g_clear_handle_id (&self->update_source, g_source_remove);
  if (self->log != NULL)
    g_signal_handlers_disconnect_by_data (self->log, self);
  g_clear_object (&self->log);
  g_clear_object (&self->shown);
}

static void
gin_log_panel_class_init (GinLogPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->set_focus_child = set_focus_child;
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-log-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinLogPanel, keycap);
  gtk_widget_class_bind_template_child (widget_class, GinLogPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, GinLogPanel, rows);
}

static void
gin_log_panel_init (GinLogPanel *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = g_list_store_new (GIN_TYPE_ROW);
  self->enough = FIRST_ROWS;
  g_object_set (self->rows, "model", self->shown, NULL);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
  gin_key_bindings_show (self->keycap, "play.visit::log");
  g_signal_connect_object (self->rows, "notify::current", G_CALLBACK (on_current_changed), self,
                           G_CONNECT_SWAPPED);
  on_current_changed (self);
}

void
gin_log_panel_bind (GinLogPanel *self, GinLog *log)
{
  g_return_if_fail (GIN_IS_LOG_PANEL (self));

  self->log = g_object_ref (gin_log_get_rows (log));
  g_signal_connect_swapped (self->log, "items-changed", G_CALLBACK (on_news), self);
  g_signal_connect_object (adjustment_of (self), "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment_of (self), "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  queue_update (self);
}

void
gin_log_panel_enter (GinLogPanel *self)
{
  g_return_if_fail (GIN_IS_LOG_PANEL (self));

  update (self);
  if (!gin_item_box_focus (self->rows, gin_item_box_count (self->rows) - 1))
    gin_announce (GTK_WIDGET (self), _ ("There are no earlier messages."));
}
