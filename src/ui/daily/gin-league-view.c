#include "ui/daily/gin-league-view.h"

#include "model/history/gin-daily-words.h"
#include "ui/base/gin-widgets.h"
#include "ui/daily/gin-league-form.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-choice.h"

#include <glib/gi18n.h>

/* So that walking through the calendar does not ask for every day on the way. */
enum
{
  PAUSE_MS = 200
};

struct _GinLeagueView
{
  AdwBin parent_instance;
  GinChoice *period;
  GinRowList *list;
  GListStore *rows;
  GinLeague *league;
  GSettings *settings;
  GArray *diary;
  GinDay day;
  guint pause;
  GCancellable *fetching;
};

G_DEFINE_FINAL_TYPE (GinLeagueView, gin_league_view, ADW_TYPE_BIN)

static GinPeriod
period_of (GinLeagueView *self)
{
  return (GinPeriod) gin_choice_get (self->period);
}

/* Without a @ranking, the player's own results are shown, after any @remark. */
static void
show_rows (GinLeagueView *self, const GinRanking *ranking, const char *remark)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (ranking != NULL)
    gin_daily_add_ranking (ranking, period_of (self), rows);
  if (remark != NULL)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (remark));
  if (ranking == NULL)
    gin_daily_add_own (self->diary, period_of (self), self->day, rows);
  gin_daily_add_league (self->league, rows);
  gin_list_store_replace (self->rows, rows);
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  GinLeagueView *self = data;
  g_autoptr (GError) error = NULL;
  GinRanking ranking;

  if (gin_league_fetch_finish (result, &ranking, &error))
    show_rows (self, &ranking, gin_league_get_trouble (self->league));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_rows (self, NULL, error->message);
}

static void
fetch (gpointer data)
{
  GinLeagueView *self = data;

  self->pause = 0;
  self->fetching = g_cancellable_new ();
  gin_league_fetch_async (self->league, period_of (self), self->day, self->fetching, on_fetched,
                          self);
}

static void
stop (GinLeagueView *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
}

static void
refresh (GinLeagueView *self)
{
  if (self->diary == NULL)
    return;

  const bool joined = gin_league_get_choice (self->league)->way != GIN_LEAGUE_NONE;

  stop (self);
  show_rows (self, NULL, joined ? _ ("Asking the server…") : NULL);
  if (joined)
    self->pause = g_timeout_add_once (PAUSE_MS, fetch, self);
}

void
gin_league_view_show (GinLeagueView *self, GArray *diary, GinDay day)
{
  g_autofree char *date = gin_daily_date (day);
  g_autofree char *month = gin_daily_month (day);

  gin_choice_put (self->period, GIN_PERIOD_DAY, date, NULL);
  gin_choice_put (self->period, GIN_PERIOD_MONTH, month, NULL);

  g_array_ref (diary);
  g_clear_pointer (&self->diary, g_array_unref);
  self->diary = diary;
  self->day = day;
  refresh (self);
}

static void
on_choose (GinLeagueView *self)
{
  gin_league_form_present (GTK_WIDGET (self), self->league, self->settings);
}

void
gin_league_view_bind (GinLeagueView *self, GinLeague *league, GSettings *settings)
{
  self->league = g_object_ref (league);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (league, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
dispose (GObject *object)
{
  GinLeagueView *self = GIN_LEAGUE_VIEW (object);

  stop (self);
  g_clear_pointer (&self->diary, g_array_unref);
  g_clear_object (&self->league);
  g_clear_object (&self->settings);
  g_clear_object (&self->rows);
  G_OBJECT_CLASS (gin_league_view_parent_class)->dispose (object);
}

static void
gin_league_view_class_init (GinLeagueViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (GIN_TYPE_CHOICE);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("daily/gin-league-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinLeagueView, period);
  gtk_widget_class_bind_template_child (widget_class, GinLeagueView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
gin_league_view_init (GinLeagueView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_list_store_new (GIN_TYPE_ROW);
  g_object_set (self->list, "model", self->rows, NULL);
}
