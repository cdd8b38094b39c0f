#include "ui/history/gin-puzzles-dialog.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"

#include <glib/gi18n.h>

struct _GinPuzzlesDialog
{
  GinModelView parent_instance;

  GinItemBox *rows;
  GinItemBox *hand;
  GtkWidget *refusal;
  GinItemBox *moves;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (GinPuzzlesDialog, gin_puzzles_dialog, GIN_TYPE_MODEL_VIEW)

/* With no @refusal, the first row is the verdict. */
static void
tell_outcome (GinPuzzlesDialog *self, const char *refusal)
{
  if (refusal != NULL)
    gin_announce (GTK_WIDGET (self), refusal);
  else
    gin_item_box_focus (self->rows, 0);
}

static void
on_card_activated (GinPuzzlesDialog *self, int position)
{
  tell_outcome (self, gin_puzzles_discard (gin_model_view_get_model (self), position));
}

static void
on_move_activated (GinPuzzlesDialog *self, int position)
{
  tell_outcome (self, gin_puzzles_choose_move (gin_model_view_get_model (self), position));
}

static void
on_next (GinPuzzlesDialog *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gin_puzzles_next (gin_model_view_get_model (self));
  gin_item_box_set_current (self->hand, 0);
  gin_item_box_focus (self->rows, 0);
}

/* Enter goes past the rest of the position, to what there is to do. */
static void
on_row_activated (GinPuzzlesDialog *self)
{
  if (gtk_widget_get_visible (self->next))
    gtk_widget_grab_focus (self->next);
  else if (!gin_item_box_focus (self->moves, 0) && gtk_widget_get_mapped (GTK_WIDGET (self->hand)))
    gtk_widget_grab_focus (GTK_WIDGET (self->hand));
}

static void
gin_puzzles_dialog_class_init (GinPuzzlesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_PUZZLES);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_FAN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-puzzles-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinPuzzlesDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GinPuzzlesDialog, hand);
  gtk_widget_class_bind_template_child (widget_class, GinPuzzlesDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, GinPuzzlesDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, GinPuzzlesDialog, next);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_move_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gin_puzzles_dialog_init (GinPuzzlesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_puzzles_dialog_present (GtkWidget *parent, GinPuzzles *puzzles)
{
  GinPuzzlesDialog *self = g_object_new (GIN_TYPE_PUZZLES_DIALOG, "model", puzzles, NULL);

  gin_bind (puzzles, "refusal", self->refusal, "label");
  gin_bind_visible_if_text (puzzles, "refusal", self->refusal);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Puzzles"), 660, 620, GTK_WIDGET (self->rows));
}
