#include "ui/history/gin-review-dialog.h"

#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinReviewDialog
{
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GinRowList *verdict;
  GtkBox *list;
  GinReview *review;
};

G_DEFINE_FINAL_TYPE (GinReviewDialog, gin_review_dialog, ADW_TYPE_BIN)

static guint try_again_signal;

static void
try_again (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GinReviewDialog) self = g_object_ref (GIN_REVIEW_DIALOG (widget));
  g_autoptr (GinRecord) record = gin_review_try_again (self->review, g_variant_get_uint32 (index));

  gin_dialog_close (widget);
  g_signal_emit (self, try_again_signal, 0, record);
}

static GtkWidget *
new_mistake (GinReview *review, guint index)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                    (const char *[]){ "card", "form-group", NULL }, NULL);
  GinRowList *rows = g_object_new (GIN_TYPE_ROW_LIST, "leads-on", TRUE, NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Try It From Here"));

  gin_row_list_take_rows (rows, gin_review_new_rows (review, index));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.try-again");
  gtk_widget_set_halign (button, GTK_ALIGN_END);
  gtk_widget_add_css_class (button, "form-row");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (rows));
  gtk_box_append (GTK_BOX (box), button);
  return box;
}

/* The focus goes to the new verdict, which is thereby spoken. */
static void
on_finished (GinReviewDialog *self)
{
  const guint count = gin_review_count (self->review);

  for (guint i = 0; i < count; i++)
    gtk_box_append (self->list, new_mistake (self->review, i));
  g_object_set (self->verdict, "leads-on", count > 0, NULL);
  gin_row_list_take_rows (self->verdict, gin_review_new_verdict (self->review));
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_REVIEW_DIALOG (object)->review);
  G_OBJECT_CLASS (gin_review_dialog_parent_class)->finalize (object);
}

static void
gin_review_dialog_class_init (GinReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  try_again_signal = GIN_SIGNAL (klass, "try-again", 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "review.try-again", "u", try_again);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-review-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinReviewDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GinReviewDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, GinReviewDialog, list);
}

static void
gin_review_dialog_init (GinReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GinReviewDialog *
gin_review_dialog_present (GtkWidget *parent, GinReview *review)
{
  GinReviewDialog *self = g_object_new (GIN_TYPE_REVIEW_DIALOG, NULL);
  g_autofree char *subject = gin_review_describe (review);

  self->review = g_object_ref (review);
  adw_window_title_set_subtitle (self->title, subject);
  gin_row_list_set_text (self->verdict, _ ("The expert is looking at your moves…"));
  g_signal_connect_object (review, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Review"), 600, 640,
                      GTK_WIDGET (self->verdict));
  return self;
}
