#include "ui/history/gin-statistics.h"

#include "model/history/gin-figures-words.h"
#include "model/online/gin-hosting.h"
#include "model/text/gin-rules-words.h"
#include "store/gin-inventory.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-widgets.h"
#include "ui/history/gin-form-chart.h"
#include "ui/history/gin-sync-dialog.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-choice.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-pair.h"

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

struct _GinStatistics
{
  AdwBin parent_instance;
  GinChoice *game;
  GinChoice *opponents;
  GinRowList *figures;
  GtkWidget *form_part;
  GinFormChart *chart;
  GinRowList *form;
  GinArchive *archive;
  GinSync *sync;
  char *folder;
  guint refresh;
};

G_DEFINE_FINAL_TYPE (GinStatistics, gin_statistics, ADW_TYPE_BIN)

static guint deleting_signal;

static GinFigures
read_figures (GinStatistics *self)
{
  const int opponents = gin_choice_get (self->opponents);
  const char *level = opponents == EVERYONE ? NULL
                      : opponents == ONLINE ? ""
                                            : gin_level_name ((GinLevel) (opponents - FIRST_LEVEL));

  return gin_figures_read (self->archive, (GinVariantId) gin_choice_get (self->game), level);
}

static void
show_figures (GinStatistics *self, const GinFigures *figures)
{
  const GinVariant *game = gin_variant_get ((GinVariantId) gin_choice_get (self->game));

  gin_row_list_take_rows (self->figures, gin_figures_rows (figures, game));
  gin_row_list_take_rows (self->form, gin_form_rows (figures));
  gin_form_chart_show (self->chart, figures);
  gtk_widget_set_visible (self->form_part, figures->form_length > 0);
}

static void
on_choice_changed (GinStatistics *self)
{
  const GinFigures figures = read_figures (self);

  show_figures (self, &figures);
  gin_item_box_set_current (GIN_ITEM_BOX (self->figures), 0);
  gin_item_box_set_current (GIN_ITEM_BOX (self->form), 0);
}

static void
refresh (gpointer dialog)
{
  GinStatistics *self = dialog;
  const GinFigures figures = read_figures (self);

  self->refresh = 0;
  show_figures (self, &figures);
}

static void
on_matches_changed (GinStatistics *self)
{
  if (self->refresh == 0)
    self->refresh = g_timeout_add_once (REFRESH_MS, refresh, self);
}

static void
on_delete_response (GinStatistics *self, const char *response)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "delete"))
    return;
  g_signal_emit (self, deleting_signal, 0);
  if (gin_inventory_forget (self->archive) && gin_hosting_erase_finished (self->folder, &error))
    gin_announce (GTK_WIDGET (self), _ ("The statistics are deleted."));
  else
    gin_alert_present (
        GTK_WIDGET (self),
        &(GinAlert){ _ ("Could Not Delete the Statistics"),
                     error != NULL ? error->message : gin_archive_get_trouble (self->archive),
                     { { "close", _ ("_Close") } } },
        NULL);
}

static void
on_delete (GinStatistics *self)
{
  const char *body = _ ("The finished matches of every game will be deleted from this device, with "
                        "their names and chat. This cannot be undone. Daily deals are kept, and so "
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
on_sync (GinStatistics *self)
{
  gin_sync_dialog_present (GTK_WIDGET (self), self->sync);
}

static void
dispose (GObject *object)
{
  GinStatistics *self = GIN_STATISTICS (object);

  g_clear_handle_id (&self->refresh, g_source_remove);
  G_OBJECT_CLASS (gin_statistics_parent_class)->dispose (object);
  g_clear_object (&self->archive);
  g_clear_object (&self->sync);
  g_clear_pointer (&self->folder, g_free);
}

static void
gin_statistics_class_init (GinStatisticsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  deleting_signal = g_signal_new ("deleting", GIN_TYPE_STATISTICS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  g_type_ensure (GIN_TYPE_CHOICE);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_FORM_CHART);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-statistics.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, game);
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, opponents);
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, figures);
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, form_part);
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, chart);
  gtk_widget_class_bind_template_child (widget_class, GinStatistics, form);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_sync);
}

static void
gin_statistics_init (GinStatistics *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    gin_choice_put (self->game, (int) game, gin_variant_title (gin_variant_get (game)), NULL);
  gin_choice_put (self->opponents, EVERYONE, _ ("All opponents"), NULL);
  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    gin_choice_put (self->opponents, FIRST_LEVEL + (int) level,
                    gin_bot_status (GIN_MAX_SEATS, level), NULL);
  gin_choice_put (self->opponents, ONLINE, _ ("Friends online"), NULL);
}

GinStatistics *
gin_statistics_present (GtkWidget *parent, GinArchive *archive, GinSync *sync, const char *folder,
                        GinVariantId game)
{
  GinStatistics *self = g_object_new (GIN_TYPE_STATISTICS, NULL);

  self->archive = g_object_ref (archive);
  self->sync = g_object_ref (sync);
  self->folder = g_strdup (folder);
  gin_choice_set (self->game, (int) game);
  on_choice_changed (self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_choice_changed), self);
  g_signal_connect_swapped (self->opponents, "changed", G_CALLBACK (on_choice_changed), self);
  g_signal_connect_object (archive, "finished", G_CALLBACK (on_matches_changed), self,
                           G_CONNECT_SWAPPED);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Statistics"), 720, 640,
                      gtk_widget_get_first_child (GTK_WIDGET (self->figures)));
  return self;
}
