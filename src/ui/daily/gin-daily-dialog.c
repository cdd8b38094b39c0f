#include "ui/daily/gin-daily-dialog.h"

#include "model/history/gin-daily-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/daily/gin-calendar.h"
#include "ui/daily/gin-leaderboard-view.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-two-pane.h"
#include "ui/widgets/gin-wrap-box.h"

#include <glib/gi18n.h>

struct _GinDailyDialog
{
  AdwBin parent_instance;
  GinRowList *status;
  GinRowList *streaks;
  GtkWidget *play;
  GtkWidget *copy;
  GtkLabel *month;
  GtkBox *weekdays;
  GinCalendar *calendar;
  GinLeaderboardView *board;
  GListStore *rows;
  GinMatchStore *match_store; /* these two outlive the dialog */
  GinMatchSwitcher *switcher;
  GArray *daily_results;
  GinDay today;
  guint clock;
};

G_DEFINE_FINAL_TYPE (GinDailyDialog, gin_daily_dialog, ADW_TYPE_BIN)

static const char *
play_label (const GinDailyResult *day, bool counts)
{
  if (counts)
    return day->state == GIN_DAILY_BEGUN ? _ ("C_ontinue") : _ ("_Play");
  return *day->open_practice.text != '\0' ? _ ("C_ontinue Practice") : _ ("_Practise");
}

static void
on_day_changed (GinDailyDialog *self)
{
  const GinDailyResult day =
      gin_daily_results_find (self->daily_results, gin_calendar_get_day (self->calendar));
  const bool counts = gin_daily_results_would_count (self->match_store, &day, self->today);
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GPtrArray *streaks = gin_rows_new ();
  g_autofree char *month = gin_daily_month (day.day);

  gin_daily_add_status (self->daily_results, day.day, self->today, counts, rows);
  gin_list_store_replace (self->rows, rows);
  gin_daily_add_streaks (self->daily_results, self->today, streaks);
  gin_row_list_take_rows (self->streaks, streaks);
  gtk_label_set_text (self->month, month);
  gtk_button_set_label (GTK_BUTTON (self->play), play_label (&day, counts));
  gin_widget_set_css_class (self->play, "suggested-action", counts);
  gtk_widget_set_sensitive (self->play, day.day <= self->today);
  gtk_widget_set_sensitive (self->copy, day.state == GIN_DAILY_PLAYED);
  gin_leaderboard_view_show (self->board, self->daily_results, day.day);
}

static void
read_daily_results (GinDailyDialog *self, GinDay day)
{
  g_clear_pointer (&self->daily_results, g_array_unref);
  self->daily_results = gin_daily_results_read (self->match_store);
  gin_calendar_show (self->calendar, self->daily_results, self->today, day);
}

static void
on_finished (GinDailyDialog *self)
{
  if (self->clock != 0)
    read_daily_results (self, gin_calendar_get_day (self->calendar));
}

/* The clock is asked again and again, since a timer for midnight would sleep with the computer. */
static gboolean
on_tick (gpointer data)
{
  GinDailyDialog *self = data;

  if (self->today != gin_daily_results_today ())
    {
      self->today = gin_daily_results_today ();
      read_daily_results (self, self->today);
      gin_announce (GTK_WIDGET (self), _ ("A new day has begun, with a new deal."));
    }
  return G_SOURCE_CONTINUE;
}

static void
on_play (GinDailyDialog *self)
{
  GinMatchSwitcher *switcher = self->switcher;
  const GinDay day = gin_calendar_get_day (self->calendar);

  if (day > self->today)
    {
      gin_announce (GTK_WIDGET (self), _ ("Not dealt yet."));
      return;
    }

  g_auto (GinSave) save = gin_daily_results_attempt (self->match_store, day, self->today);

  gin_dialog_close (GTK_WIDGET (self));
  gin_match_switcher_offer_save (switcher, &save, GIN_SWITCH_INTERRUPTS);
}

static void
on_copy (GinDailyDialog *self)
{
  g_autofree char *text =
      gin_daily_share (self->daily_results, gin_calendar_get_day (self->calendar));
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
  g_clear_pointer (&self->daily_results, g_array_unref);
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
  g_type_ensure (GIN_TYPE_LEADERBOARD_VIEW);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  g_type_ensure (GIN_TYPE_TWO_PANE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("daily/gin-daily-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GinDailyDialog, streaks);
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
gin_daily_dialog_present (GtkWidget *parent, const GinServices *services,
                          GinMatchSwitcher *switcher, GSettings *settings)
{
  GinDailyDialog *self = g_object_new (GIN_TYPE_DAILY_DIALOG, NULL);

  self->match_store = services->match_store;
  self->switcher = switcher;
  self->today = gin_daily_results_today ();
  self->clock = g_timeout_add_seconds (1, on_tick, self);
  gin_leaderboard_view_bind (self->board, services->leaderboard, settings);
  read_daily_results (self, self->today);
  gin_leaderboard_client_send (services->leaderboard);
  g_signal_connect_object (self->match_store, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Daily Deal"), 780, 620,
                      gtk_widget_get_first_child (GTK_WIDGET (self->status)));
}
