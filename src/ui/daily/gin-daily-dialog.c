#include "ui/daily/gin-daily-dialog.h"

#include "model/history/gin-daily-words.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-widgets.h"
#include "ui/daily/gin-calendar.h"
#include "ui/daily/gin-league-view.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-pair.h"
#include "ui/widgets/gin-wrap-box.h"

#include <glib/gi18n.h>

struct _GinDailyDialog
{
  AdwBin parent_instance;
  GinRowList *status;
  GtkWidget *play;
  GtkWidget *copy;
  GtkLabel *month;
  GtkBox *weekdays;
  GinCalendar *calendar;
  GinLeagueView *board;
  GListStore *rows;
  GinWindow *window; /* which outlives the dialog */
  GArray *diary;
  GinDay today;
  guint clock;
};

G_DEFINE_FINAL_TYPE (GinDailyDialog, gin_daily_dialog, ADW_TYPE_BIN)

static const char *
play_label (const GinDiaryDay *day, bool counts)
{
  if (counts)
    return day->state == GIN_DIARY_BEGUN ? _ ("C_ontinue") : _ ("_Play");
  return *day->open_practice.text != '\0' ? _ ("C_ontinue Practice") : _ ("_Practise");
}

static void
on_day_changed (GinDailyDialog *self)
{
  const GinDiaryDay day = gin_diary_find (self->diary, gin_calendar_get_day (self->calendar));
  const bool counts =
      gin_diary_would_count (gin_window_get_archive (self->window), &day, self->today);
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *month = gin_daily_month (day.day);

  gin_daily_add_status (self->diary, day.day, self->today, counts, rows);
  gin_list_store_replace (self->rows, rows);
  gtk_label_set_text (self->month, month);
  gtk_button_set_label (GTK_BUTTON (self->play), play_label (&day, counts));
  gin_widget_set_css_class (self->play, "suggested-action", counts);
  gtk_widget_set_sensitive (self->play, day.day <= self->today);
  gtk_widget_set_sensitive (self->copy, day.state == GIN_DIARY_PLAYED);
  gin_league_view_show (self->board, self->diary, day.day);
}

static void
read_diary (GinDailyDialog *self, GinDay day)
{
  g_clear_pointer (&self->diary, g_array_unref);
  self->diary = gin_diary_read (gin_window_get_archive (self->window));
  gin_calendar_show (self->calendar, self->diary, self->today, day);
}

static void
on_finished (GinDailyDialog *self)
{
  if (self->clock != 0)
    read_diary (self, gin_calendar_get_day (self->calendar));
}

/* The clock is asked again and again, since a timer for midnight would sleep with the computer. */
static gboolean
on_tick (gpointer data)
{
  GinDailyDialog *self = data;

  if (self->today != gin_diary_today ())
    {
      self->today = gin_diary_today ();
      read_diary (self, self->today);
      gin_announce (GTK_WIDGET (self), _ ("A new day has begun, with a new deal."));
    }
  return G_SOURCE_CONTINUE;
}

static void
on_play (GinDailyDialog *self)
{
  GinWindow *window = self->window;
  const GinDay day = gin_calendar_get_day (self->calendar);

  if (day > self->today)
    {
      gin_announce (GTK_WIDGET (self), _ ("Not dealt yet."));
      return;
    }

  g_auto (GinSave) save = gin_diary_attempt (gin_window_get_archive (window), day, self->today);

  gin_dialog_close (GTK_WIDGET (self));
  gin_window_play_save (window, &save);
}

static void
on_copy (GinDailyDialog *self)
{
  g_autofree char *text = gin_daily_share (self->diary, gin_calendar_get_day (self->calendar));
  g_autofree char *news = g_strdup_printf (_ ("Copied: %s"), text);
  g_autoptr (GinRow) row = gin_row_new (news);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  /* For the eye, in the place of the row that explains practice. */
  g_list_store_splice (self->rows, 1, 1, (gpointer[]){ row }, 1);
  gin_announce (GTK_WIDGET (self), news);
}

static void
turn (GinDailyDialog *self, int months)
{
  if (gin_calendar_turn (self->calendar, months))
    gin_announce (GTK_WIDGET (self), gtk_label_get_text (self->month));
}

static void
on_earlier (GinDailyDialog *self)
{
  turn (self, -1);
}

static void
on_later (GinDailyDialog *self)
{
  turn (self, 1);
}

static void
unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&GIN_DAILY_DIALOG (widget)->clock, g_source_remove);
  GTK_WIDGET_CLASS (gin_daily_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  GinDailyDialog *self = GIN_DAILY_DIALOG (object);

  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_pointer (&self->diary, g_array_unref);
  g_object_unref (self->rows);
  G_OBJECT_CLASS (gin_daily_dialog_parent_class)->finalize (object);
}

static void
gin_daily_dialog_class_init (GinDailyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unrealize = unrealize;
  g_type_ensure (GIN_TYPE_CALENDAR);
  g_type_ensure (GIN_TYPE_LEAGUE_VIEW);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  g_type_ensure (GIN_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("daily/gin-daily-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, play);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, month);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, weekdays);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, calendar);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, board);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_day_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
gin_daily_dialog_init (GinDailyDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_list_store_new (GIN_TYPE_ROW);
  g_object_set (self->status, "model", self->rows, NULL);
  gin_calendar_add_weekdays (self->weekdays);
}

void
gin_daily_dialog_present (GinWindow *window, GinLeague *league, GSettings *settings)
{
  GinDailyDialog *self = g_object_new (GIN_TYPE_DAILY_DIALOG, NULL);

  self->window = window;
  self->today = gin_diary_today ();
  self->clock = g_timeout_add_seconds (1, on_tick, self);
  gin_league_view_bind (self->board, league, settings);
  read_diary (self, self->today);
  gin_league_send (league);
  g_signal_connect_object (gin_window_get_archive (window), "finished", G_CALLBACK (on_finished),
                           self, G_CONNECT_SWAPPED);
  gin_dialog_present (GTK_WIDGET (window), GTK_WIDGET (self), _ ("Daily Deal"), 780, 620,
                      gtk_widget_get_first_child (GTK_WIDGET (self->status)));
}
