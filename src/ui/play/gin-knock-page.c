#include "ui/play/gin-knock-page.h"

#include "model/table/gin-knock-model.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-page-frame.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinKnockPage
{
  GinModelView parent_instance;
  GinItemBox *discards;
  GinItemBox *arrangements;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (GinKnockPage, gin_knock_page, GIN_TYPE_MODEL_VIEW)

static void
on_activated (GinKnockPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.confirm-knock", NULL);
}

static void
on_discard_changed (GinKnockPage *self)
{
  gin_knock_model_choose_discard (gin_model_view_get_model (self),
                                  gin_item_box_get_current (self->discards));
}

static void
on_arrangement_changed (GinKnockPage *self)
{
  gin_knock_model_choose_arrangement (gin_model_view_get_model (self),
                                      gin_item_box_get_current (self->arrangements));
}

static void
gin_knock_page_class_init (GinKnockPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_KNOCK_MODEL);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_FAN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_PAGE_FRAME);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("play/gin-knock-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinKnockPage, discards);
  gtk_widget_class_bind_template_child (widget_class, GinKnockPage, arrangements);
  gtk_widget_class_bind_template_child (widget_class, GinKnockPage, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_arrangement_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_discard_changed);
}

static void
gin_knock_page_init (GinKnockPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_box_step_with_arrows (self->buttons);
}

void
gin_knock_page_enter (GinKnockPage *self)
{
  g_return_if_fail (GIN_IS_KNOCK_PAGE (self));

  g_autofree char *choices = gin_knock_model_describe_choices (gin_model_view_get_model (self));

  gin_item_box_focus (self->discards, gin_item_box_get_current (self->discards));
  gin_announce (GTK_WIDGET (self), choices);
}
