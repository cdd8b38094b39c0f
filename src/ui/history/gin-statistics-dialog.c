#include "ui/history/gin-statistics-dialog.h"

#include "model/history/gin-progress-text.h"
#include "model/history/gin-statistics-text.h"
#include "model/online/gin-hosting.h"
#include "model/text/gin-rules-text.h"
#include "store/gin-friends.h"
#include "store/gin-match-editions.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/history/gin-progress-chart.h"
#include "ui/history/gin-results-chart.h"
#include "ui/history/gin-sync-dialog.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-radio-group.h"
#include "ui/widgets/gin-two-pane.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

/* The positions among the opponents. */
enum
{
  EVERYONE,
  FIRST_LEVEL,
  ONLINE = FIRST_LEVEL + GIN_N_LEVELS
};

enum
{
  /* A sync stores matches by the hundred. */
  REFRESH_MS = 300
};

struct _GinStatisticsDialog
{
  AdwBin parent_instance;
  GinRadioGroup *game;
  GinRadioGroup *opponents;
  GinRowList *figures;
  GtkWidget *form_part;
  GinRowList *progress;
  GtkWidget *periods_part;
  GinProgressChart *progress_chart;
  GinRowList *periods;
  GinResultsChart *chart;
  GinRowList *form;
  GinMatchStore *match_store;
  GinSync *sync;
  char *folder;
  guint refresh;
};

G_DEFINE_FINAL_TYPE (GinStatisticsDialog, gin_statistics_dialog, ADW_TYPE_BIN)

static guint deleting_signal;

static const GinVariant *
get_game (GinStatisticsDialog *self)
{
  return gin_variant_get ((GinVariantId) gin_radio_group_get (self->game));
}

static const char *
get_level (GinStatisticsDialog *self)
{
  const int opponents = gin_radio_group_get (self->opponents);

  if (opponents == EVERYONE || opponents == ONLINE)
    return opponents == ONLINE ? "" : NULL;

  return gin_level_name ((GinLevel) (opponents - FIRST_LEVEL));
}

static void
show_progress (GinStatisticsDialog *self)
{
  const GinProgress progress =
      gin_progress_read (self->match_store, get_game (self)->id, get_level (self));

  gin_row_list_take_rows (self->progress, gin_progress_rows (&progress, get_game (self)));
  gin_row_list_take_rows (self->periods, gin_progress_period_rows (&progress));
  gin_progress_chart_show (self->progress_chart, &progress);
  gtk_widget_set_visible (self->periods_part, progress.count > 1);
}

/* Whoever is reading those rows keeps them, while older matches are still being analysed. */
static void
on_analysed (GinStatisticsDialog *self)
{
  if (!gin_widget_holds_focus (GTK_WIDGET (self->progress))
      && !gin_widget_holds_focus (self->periods_part))
    show_progress (self);
}

static void
show_figures (GinStatisticsDialog *self)
{
  const GinStatistics figures =
      gin_statistics_read (self->match_store, get_game (self)->id, get_level (self));

  gin_row_list_take_rows (self->figures, gin_statistics_rows (&figures, get_game (self)));
  gin_row_list_take_rows (self->form, gin_recent_matches_rows (&figures));
  gin_results_chart_show (self->chart, &figures);
  show_progress (self);
  gtk_widget_set_visible (self->form_part, figures.form_length > 0);
}

static void
on_choice_changed (GinStatisticsDialog *self)
{
  show_figures (self);
  gin_item_box_set_current (GIN_ITEM_BOX (self->figures), 0);
  gin_item_box_set_current (GIN_ITEM_BOX (self->form), 0);
}

static void
refresh (gpointer dialog)
{
  GinStatisticsDialog *self = dialog;

  self->refresh = 0;
  show_figures (self);
}

static void
on_matches_changed (GinStatisticsDialog *self)
{
  if (self->refresh == 0)
    self->refresh = g_timeout_add_once (REFRESH_MS, refresh, self);
}

static void
on_delete_response (GinStatisticsDialog *self, const char *response)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "delete"))
    return;
  g_signal_emit (self, deleting_signal, 0);

  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (self->folder);

  if (!gin_friends_forget (saved_seats, NULL))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("The list of friends could not be changed."));
  if (error == NULL && gin_match_editions_forget (self->match_store)
      && gin_hosting_erase_finished (self->folder, &error))
    gin_announce (GTK_WIDGET (self), _ ("The statistics are deleted."));
  else
    gin_alert_present (
        GTK_WIDGET (self),
        &(GinAlert){ _ ("Could Not Delete the Statistics"),
                     error != NULL ? error->message : gin_match_store_get_error (self->match_store),
                     { { "close", _ ("_Close") } } },
        NULL);
}

static void
on_delete (GinStatisticsDialog *self)
{
  const char *body = _ ("The finished matches of every game will be deleted from this device, with "
                        "their names and chat, and so will your list of friends. This cannot be "
                        "undone. Daily deals are kept, and so "
                        "is all that Matches lists as in progress.");
  g_autofree char *synced_body = g_strjoin (
      " ", body,
      _ ("The server and your other devices keep their copies, which will not come back."), NULL);
  const GinAlert alert = {
    .heading = _ ("Delete All Statistics?"),
    .body = gin_sync_get_account (self->sync) != NULL ? synced_body : body,
    .responses = { { "keep", _ ("_Keep") }, { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_delete_response));
}

static void
on_sync (GinStatisticsDialog *self)
{
  gin_sync_dialog_present (GTK_WIDGET (self), self->sync);
}

static void
dispose (GObject *object)
{
  GinStatisticsDialog *self = GIN_STATISTICS_DIALOG (object);

  g_clear_handle_id (&self->refresh, g_source_remove);
  G_OBJECT_CLASS (gin_statistics_dialog_parent_class)->dispose (object);
  g_clear_object (&self->match_store);
  g_clear_object (&self->sync);
  g_clear_pointer (&self->folder, g_free);
}

static void
gin_statistics_dialog_class_init (GinStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  deleting_signal = GIN_SIGNAL (klass, "deleting", 0);
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_PROGRESS_CHART);
  g_type_ensure (GIN_TYPE_RESULTS_CHART);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_TWO_PANE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-statistics-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, game);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, opponents);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, form_part);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, periods_part);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, progress_chart);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, periods);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, GinStatisticsDialog, form);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_sync);
}

static void
gin_statistics_dialog_init (GinStatisticsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    gin_radio_group_put (self->game, (int) game, gin_variant_title (gin_variant_get (game)), NULL);
  gin_radio_group_put (self->opponents, EVERYONE, _ ("All opponents"), NULL);
  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    gin_radio_group_put (self->opponents, FIRST_LEVEL + (int) level,
                         gin_bot_status (GIN_MAX_SEATS, level), NULL);
  gin_radio_group_put (self->opponents, ONLINE, _ ("Friends online"), NULL);
}

GinStatisticsDialog *
gin_statistics_dialog_present (GtkWidget *parent, const GinServices *services, GinVariantId game)
{
  GinStatisticsDialog *self = g_object_new (GIN_TYPE_STATISTICS_DIALOG, NULL);

  self->match_store = g_object_ref (services->match_store);
  self->sync = g_object_ref (services->sync);
  self->folder = g_strdup (gin_saved_seats_get_folder (services->saved_seats));
  gin_radio_group_set (self->game, (int) game);
  on_choice_changed (self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_choice_changed), self);
  g_signal_connect_swapped (self->opponents, "changed", G_CALLBACK (on_choice_changed), self);
  g_signal_connect_object (services->analyser, "analysed", G_CALLBACK (on_analysed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match_store, "finished", G_CALLBACK (on_matches_changed), self,
                           G_CONNECT_SWAPPED);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Statistics"), 720, 640,
                      gtk_widget_get_first_child (GTK_WIDGET (self->figures)));
  return self;
}
