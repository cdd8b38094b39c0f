#include "ui/table/gin-seat-plate.h"

#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinSeatPlate
{
  AdwBin parent_instance;
  GtkWidget *name;
  GtkWidget *status;
  GtkWidget *score;
};

G_DEFINE_FINAL_TYPE (GinSeatPlate, gin_seat_plate, ADW_TYPE_BIN)

static void
gin_seat_plate_class_init (GinSeatPlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
}

static void
on_status_changed (GtkLabel *status)
{
  gtk_widget_set_visible (GTK_WIDGET (status), *gtk_label_get_text (status) != '\0');
}

void
gin_seat_plate_bind (GinSeatPlate *self, GinSeatModel *seat)
{
  gin_bind (seat, "name", self->name, "label");
  gin_bind (seat, "status", self->status, "label");
  g_signal_connect (self->status, "notify::label", G_CALLBACK (on_status_changed), NULL);
  on_status_changed (GTK_LABEL (self->status));
  gin_bind (seat, "score", self->score, "label");
  gin_bind_css_class (seat, "to-move", GTK_WIDGET (self));
  gin_bind_accessible_label (seat, "label", GTK_WIDGET (self));
}

void
gin_seat_plate_set_narrow (GinSeatPlate *self, bool narrow)
{
  gtk_widget_insert_after (self->status, gtk_widget_get_parent (self->status),
                           narrow ? self->score : self->name);
}
