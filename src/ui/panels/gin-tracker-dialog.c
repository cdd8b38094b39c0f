#include "ui/panels/gin-tracker-dialog.h"

#include "model/table/gin-tracker.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/panels/gin-tracker-grid.h"

#include <glib/gi18n.h>

struct _GinTrackerDialog
{
  AdwBin parent_instance;
  GinItemBox *grid;
  GtkLabel *reading;
};

G_DEFINE_FINAL_TYPE (GinTrackerDialog, gin_tracker_dialog, ADW_TYPE_BIN)

/* Shows what a listener hears. */
static void
on_current (GinTrackerDialog *self)
{
  GListModel *cells = gin_item_box_get_model (self->grid);
  g_autoptr (GinCardItem) item =
      cells != NULL ? g_list_model_get_item (cells, (guint) gin_item_box_get_current (self->grid))
                    : NULL;

  if (item != NULL)
    gtk_label_set_text (self->reading, gin_card_item_get_look (item).label);
}

static void
follow (GinGame *game, GinTrackerDialog *self)
{
  const GinNarrator narrator = gin_game_get_narrator (game);

  gin_tracker_show (gin_item_box_get_model (self->grid), &narrator);
  on_current (self);
}

static void
gin_tracker_dialog_class_init (GinTrackerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_TRACKER_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-tracker-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTrackerDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, GinTrackerDialog, reading);
}

static void
gin_tracker_dialog_init (GinTrackerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_tracker_dialog_present (GtkWidget *parent, GinGame *game, GinCard card)
{
  GinTrackerDialog *self = g_object_new (GIN_TYPE_TRACKER_DIALOG, NULL);
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  g_object_set (self->grid, "model", cells, NULL);
  follow (game, self);

  GtkWidget *focus = gtk_widget_get_first_child (GTK_WIDGET (self->grid));
  const int start = card != GIN_NO_CARD ? gin_card_list_find (cells, card) : 0;

  for (int i = 0; i < start; i++)
    focus = gtk_widget_get_next_sibling (focus);
  g_signal_connect_object (self->grid, "notify::current", G_CALLBACK (on_current), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "updated", G_CALLBACK (follow), self, 0);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Card Tracker"), 800, 520, focus);
}
