#include "ui/table/gin-seat-plate.h"

#include "model/table/gin-seat-model.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinSeatPlate
{
  GinModelView parent_instance;
  GtkWidget *name;
  GtkWidget *status;
  GtkWidget *score;
};

G_DEFINE_FINAL_TYPE (GinSeatPlate, gin_seat_plate, GIN_TYPE_MODEL_VIEW)

static void
on_status_changed (GtkLabel *status)
{
  gtk_widget_set_visible (GTK_WIDGET (status), *gtk_label_get_text (status) != '\0');
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinSeatPlate *self = GIN_SEAT_PLATE (view);

  gin_bind_css_class (model, "to-move", GTK_WIDGET (self));
  gin_bind_accessible_label (model, "label", GTK_WIDGET (self));
}

static void
gin_seat_plate_class_init (GinSeatPlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  g_type_ensure (GIN_TYPE_SEAT_MODEL);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-seat-plate.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, name);
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, status);
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, score);
}

static void
gin_seat_plate_init (GinSeatPlate *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A score such as "10 +24" is a sum, which must not be turned round. */
  gtk_widget_set_direction (self->score, GTK_TEXT_DIR_LTR);
  g_signal_connect (self->status, "notify::label", G_CALLBACK (on_status_changed), NULL);
  on_status_changed (GTK_LABEL (self->status));
}

void
gin_seat_plate_set_narrow (GinSeatPlate *self, bool narrow)
{
  g_return_if_fail (GIN_IS_SEAT_PLATE (self));

  gtk_widget_insert_after (self->status, gtk_widget_get_parent (self->status),
                           narrow ? self->score : self->name);
}
