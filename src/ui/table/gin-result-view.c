#include "ui/table/gin-result-view.h"

#include "model/table/gin-results-model.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-page-frame.h"

struct _GinResultView
{
  GinModelView parent_instance;
  GinItemBox *rows;
};

G_DEFINE_FINAL_TYPE (GinResultView, gin_result_view, GIN_TYPE_MODEL_VIEW)

/* Only as far as the first button: the result may have come under an Enter meant for a card. */
static void
on_activated (GinResultView *self)
{
  g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (self)), "move-focus",
                         GTK_DIR_TAB_FORWARD);
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  gin_bind_css_class (model, "won", GTK_WIDGET (view));
  gin_bind_css_class (model, "lost", GTK_WIDGET (view));
  gin_bind_css_class (model, "undercut", GTK_WIDGET (view));
  gin_bind_css_class (model, "triumph", GTK_WIDGET (view));
}

static void
gin_result_view_class_init (GinResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_RESULTS_MODEL);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_PAGE_FRAME);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-result-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinResultView, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
gin_result_view_init (GinResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_result_view_enter (GinResultView *self)
{
  g_return_if_fail (GIN_IS_RESULT_VIEW (self));

  gin_item_box_focus (self->rows, 0);
}
