#include "ui/daily/gin-calendar.h"

#include "model/history/gin-daily-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-widgets.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>
#include <langinfo.h>

enum
{
  WEEK = 7,
  WEEKS = 6
};

struct _GinCalendar
{
  GinItemBox parent_instance;
  GListStore *cells;
  GArray *daily_results;
  GinDay today;
  GinDay first; /* of the month shown */
  GinDay day;
  bool filling;
};

G_DEFINE_FINAL_TYPE (GinCalendar, gin_calendar, GIN_TYPE_ITEM_BOX)

static guint changed_signal;

static GtkWidget *
create_widget (GinItemBox *self, gpointer row)
{
  const char *value = gin_row_get_values (row)->pdata[0];
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = gin_item_box_new_button (self, GTK_WIDGET (box));

  gtk_box_append (box, gin_silent_label_new (gin_row_get_title (row), "number"));
  gtk_box_append (box, gin_silent_label_new (value, "value"));
  gin_widget_set_css_class (button, "played", *value != '\0');
  gin_widget_set_css_class (button, "won", *value == '+');
  gin_widget_set_css_class (button, "today", gin_row_get_style (row) == GIN_ROW_HEADLINE);
  gin_widget_set_css_class (button, "to-come", gin_row_get_style (row) == GIN_ROW_NOTE);
  gin_widget_set_label (button, gin_row_get_text (row));
  return button;
}

static void
go_to_cell (GinCalendar *self, int position)
{
  if (gin_widget_holds_focus (GTK_WIDGET (self)))
    gin_item_box_focus (GIN_ITEM_BOX (self), position);
  gin_item_box_set_current (GIN_ITEM_BOX (self), position);
}

/* The new month comes before the old one goes, so that the focus moves just once. */
static void
fill (GinCalendar *self)
{
  const guint old = g_list_model_get_n_items (G_LIST_MODEL (self->cells));

  self->filling = true;
  self->first = gin_day_month (self->day, 0);
  for (GinDay day = self->first; day < gin_day_month (self->day, 1); day++)
    {
      const GinDailyResult entry = gin_daily_results_find (self->daily_results, day);
      g_autoptr (GinRow) cell = gin_daily_cell (&entry, self->today);

      g_list_store_append (self->cells, cell);
    }
  go_to_cell (self, (int) old + self->day - self->first);
  g_list_store_splice (self->cells, 0, old, NULL, 0);
  self->filling = false;
}

static void
on_current (GinCalendar *self)
{
  const int position = gin_item_box_get_current (GIN_ITEM_BOX (self));

  if (self->filling || position < 0)
    return;
  self->day = self->first + position;
  g_signal_emit (self, changed_signal, 0);
}

static bool
go_to (GinCalendar *self, GinDay day)
{
  if (day < 0 || day >= gin_day_month (self->today, 1))
    {
      gin_announce (GTK_WIDGET (self),
                    day < 0 ? _ ("This is the first month.") : _ ("This is the last month."));
      return false;
    }
  if (gin_day_month (day, 0) == self->first)
    go_to_cell (self, day - self->first);
  else
    {
      self->day = day;
      fill (self);
      g_signal_emit (self, changed_signal, 0);
    }
  return true;
}

bool
gin_calendar_turn (GinCalendar *self, int months)
{
  g_return_val_if_fail (GIN_IS_CALENDAR (self), false);

  const GinDay first = gin_day_month (self->day, months);
  const GinDay last = gin_day_month (self->day, months + 1) - 1;
  const GinDay day = MIN (first + self->day - self->first, last);

  return go_to (self, first <= self->today ? MIN (day, self->today) : day);
}

static bool
arrow_pressed (GinItemBox *box, GtkDirectionType direction)
{
  const int right = gtk_widget_get_direction (GTK_WIDGET (box)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int step = direction == GTK_DIR_UP || direction == GTK_DIR_DOWN ? WEEK : right;

  go_to (GIN_CALENDAR (box),
         GIN_CALENDAR (box)->day
             + (direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT ? step : -step));
  return true;
}

static gboolean
on_page_key (GtkWidget *widget, GVariant *months, gpointer data)
{
  gin_calendar_turn (GIN_CALENDAR (widget), g_variant_get_int32 (months));
  return TRUE;
}

void
gin_calendar_show (GinCalendar *self, GArray *results, GinDay today, GinDay day)
{
  g_return_if_fail (GIN_IS_CALENDAR (self));

  g_array_ref (results);
  g_clear_pointer (&self->daily_results, g_array_unref);
  self->daily_results = results;
  self->today = today;
  self->day = day;
  fill (self);
  g_signal_emit (self, changed_signal, 0);
}

GinDay
gin_calendar_get_day (GinCalendar *self)
{
  g_return_val_if_fail (GIN_IS_CALENDAR (self), 0);

  return self->day;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = gin_widget_largest_child (widget, orientation)
                        * (orientation == GTK_ORIENTATION_VERTICAL ? WEEKS : WEEK);
}

/* The column of @day in the locale's week. */
static int
column_of (GinDay day)
{
  int first = 0; /* Monday */

#ifdef __GLIBC__
  /* glibc counts from 1, starting at a date that is either a Sunday or this Monday. */
  const union
  {
    const char *string;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  first = *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - (origin.date == 19971201 ? 1 : 2);
#endif
  return (gin_day_weekday (day) - first + WEEK) % WEEK;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const bool mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int slot = column_of (GIN_CALENDAR (widget)->first);

  for (GtkWidget *cell = gtk_widget_get_first_child (widget); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell), slot++)
    {
      const int column = mirrored ? WEEK - 1 - slot % WEEK : slot % WEEK;
      const GtkAllocation place = { column * width / WEEK, slot / WEEK * height / WEEKS,
                                    width / WEEK, height / WEEKS };

      gtk_widget_size_allocate (cell, &place, -1);
    }
}

void
gin_calendar_add_weekdays (GtkBox *box)
{
  for (GinDay day = WEEK - column_of (0), i = 0; i < WEEK; i++)
    {
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (gin_day_start (day + i));
      g_autofree char *name = g_date_time_format (time, "%a");

      gtk_box_append (box, gin_silent_label_new (name, "caption"));
    }
}

static void
finalize (GObject *object)
{
  g_object_unref (GIN_CALENDAR (object)->cells);
  g_clear_pointer (&GIN_CALENDAR (object)->daily_results, g_array_unref);
  G_OBJECT_CLASS (gin_calendar_parent_class)->finalize (object);
}

static void
gin_calendar_class_init (GinCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = arrow_pressed;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  gtk_widget_class_set_css_name (widget_class, "month");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, on_page_key, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, on_page_key, "i", 1);
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
}

static void
gin_calendar_init (GinCalendar *self)
{
  self->cells = g_list_store_new (GIN_TYPE_ROW);
  g_object_set (self, "is-list", TRUE, "click-activates", FALSE, "model", self->cells, NULL);
  g_signal_connect (self, "notify::current", G_CALLBACK (on_current), NULL);
}
