#include "ui/daily/gin-leaderboard-view.h"

#include "model/history/gin-daily-text.h"
#include "ui/base/gin-widgets.h"
#include "ui/daily/gin-leaderboard-dialog.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-radio-group.h"

#include <glib/gi18n.h>

/* So that walking through the calendar does not ask for every day on the way. */
enum
{
  PAUSE_MS = 200
};

struct _GinLeaderboardView
{
  AdwBin parent_instance;
  GinRadioGroup *period;
  GinRowList *list;
  GListStore *rows;
  GinLeaderboardClient *leaderboard;
  GSettings *settings;
  GArray *daily_results;
  GinDay day;
  guint pause;
  GCancellable *fetching;
};

G_DEFINE_FINAL_TYPE (GinLeaderboardView, gin_leaderboard_view, ADW_TYPE_BIN)

static GinPeriod
period_of (GinLeaderboardView *self)
{
  return (GinPeriod) gin_radio_group_get (self->period);
}

/* Without a @ranking, the player's own results are shown, after any @remark. */
static void
show_rows (GinLeaderboardView *self, const GinRanking *ranking, const char *remark)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (ranking != NULL)
    gin_daily_add_ranking (ranking, period_of (self), rows);
  if (remark != NULL)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (remark));
  if (ranking == NULL)
    gin_daily_add_own (self->daily_results, period_of (self), self->day, rows);
  gin_daily_add_leaderboard (self->leaderboard, rows);
  gin_list_store_replace (self->rows, rows);
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  GinLeaderboardView *self = data;
  g_autoptr (GError) error = NULL;
  GinRanking ranking;

  if (gin_leaderboard_client_fetch_finish (result, &ranking, &error))
    show_rows (self, &ranking, gin_leaderboard_client_get_error (self->leaderboard));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_rows (self, NULL, error->message);
}

static void
fetch (gpointer data)
{
  GinLeaderboardView *self = data;

  self->pause = 0;
  self->fetching = g_cancellable_new ();
  gin_leaderboard_client_fetch_async (self->leaderboard, period_of (self), self->day,
                                      self->fetching, on_fetched, self);
}

static void
stop (GinLeaderboardView *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
}

static void
refresh (GinLeaderboardView *self)
{
  if (self->daily_results == NULL)
    return;

  const bool joined =
      gin_leaderboard_client_get_choice (self->leaderboard)->kind != GIN_LEADERBOARD_NONE;

  stop (self);
  show_rows (self, NULL, joined ? _ ("Asking the server…") : NULL);
  if (joined)
    self->pause = g_timeout_add_once (PAUSE_MS, fetch, self);
}

void
gin_leaderboard_view_show (GinLeaderboardView *self, GArray *results, GinDay day)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_VIEW (self));

  g_autofree char *date = gin_daily_date (day);
  g_autofree char *month = gin_daily_month (day);

  gin_radio_group_put (self->period, GIN_PERIOD_DAY, date, NULL);
  gin_radio_group_put (self->period, GIN_PERIOD_MONTH, month, NULL);

  g_array_ref (results);
  g_clear_pointer (&self->daily_results, g_array_unref);
  self->daily_results = results;
  self->day = day;
  refresh (self);
}

static void
on_choose (GinLeaderboardView *self)
{
  gin_leaderboard_dialog_present (GTK_WIDGET (self), self->leaderboard, self->settings);
}

void
gin_leaderboard_view_bind (GinLeaderboardView *self, GinLeaderboardClient *leaderboard,
                           GSettings *settings)
{
  g_return_if_fail (GIN_IS_LEADERBOARD_VIEW (self));

  self->leaderboard = g_object_ref (leaderboard);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (leaderboard, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
dispose (GObject *object)
{
  GinLeaderboardView *self = GIN_LEADERBOARD_VIEW (object);

  stop (self);
  g_clear_pointer (&self->daily_results, g_array_unref);
  g_clear_object (&self->leaderboard);
  g_clear_object (&self->settings);
  g_clear_object (&self->rows);
  G_OBJECT_CLASS (gin_leaderboard_view_parent_class)->dispose (object);
}

static void
gin_leaderboard_view_class_init (GinLeaderboardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("daily/gin-leaderboard-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardView, period);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
gin_leaderboard_view_init (GinLeaderboardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_list_store_new (GIN_TYPE_ROW);
  g_object_set (self->list, "model", self->rows, NULL);
}
