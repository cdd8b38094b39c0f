#include "ui/table/gin-seat-plate.h"

#include "model/table/gin-seat-model.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-wrap-box.h"

#include <math.h>

#define SEPARATOR " · "

enum
{
  COUNT_MS = 1600
};

struct _GinSeatPlate
{
  GinModelView parent_instance;
  GtkWidget *name;
  GtkWidget *status;
  GtkWidget *score;
  GtkWidget *laid;
  AdwAnimation *count;
  GStrv from;
  GStrv to;
};

G_DEFINE_FINAL_TYPE (GinSeatPlate, gin_seat_plate, GIN_TYPE_MODEL_VIEW)

/* Each figure of a score such as "23 · 0 · 0" goes from the old one to the new. */
static void
on_counting (double progress, gpointer plate)
{
  GinSeatPlate *self = plate;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; self->to[i] != NULL; i++)
    {
      const double from = g_ascii_strtod (self->from[i], NULL);

      g_string_append_printf (
          text, "%s%d", i > 0 ? SEPARATOR : "",
          (int) lround (from + progress * (g_ascii_strtod (self->to[i], NULL) - from)));
    }
  gtk_label_set_text (GTK_LABEL (self->score), text->str);
}

static void
on_score_changed (GinSeatPlate *self)
{
  g_autofree char *score = NULL;
  gboolean counted = FALSE;

  g_object_get (gin_model_view_get_model (self), "score", &score, "counted", &counted, NULL);
  if (adw_animation_get_state (self->count) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->count);
  g_strfreev (self->from);
  self->from = self->to;
  self->to = g_strsplit (score, SEPARATOR, 0);
  if (counted && g_strv_length (self->from) == g_strv_length (self->to)
      && gin_widget_may_animate (self->score))
    adw_animation_play (self->count);
  else
    gtk_label_set_text (GTK_LABEL (self->score), score);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GIN_SEAT_PLATE (object)->count);
  g_clear_pointer (&GIN_SEAT_PLATE (object)->from, g_strfreev);
  g_clear_pointer (&GIN_SEAT_PLATE (object)->to, g_strfreev);
  G_OBJECT_CLASS (gin_seat_plate_parent_class)->dispose (object);
}

static void
bind_model (GinModelView *view, GinModel *model)
{
  GinSeatPlate *self = GIN_SEAT_PLATE (view);

  gin_bind_visible_if_text (model, "status", self->status);
  gin_bind_visible_if_text (model, "laid", self->laid);
  g_signal_connect_object (model, "notify::score", G_CALLBACK (on_score_changed), self,
                           G_CONNECT_SWAPPED);
  on_score_changed (self);
  gin_bind_css_class (model, "to-move", GTK_WIDGET (self));
  gin_bind_accessible_label (model, "label", GTK_WIDGET (self));
}

static void
gin_seat_plate_class_init (GinSeatPlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  GIN_MODEL_VIEW_CLASS (klass)->bind = bind_model;
  g_type_ensure (GIN_TYPE_SEAT_MODEL);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-seat-plate.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, name);
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, status);
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, score);
  gtk_widget_class_bind_template_child (widget_class, GinSeatPlate, laid);
}

static void
gin_seat_plate_init (GinSeatPlate *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A minus sign must stay before its figure. */
  gtk_widget_set_direction (self->score, GTK_TEXT_DIR_LTR);
  self->to = g_new0 (char *, 1);
  self->count = adw_timed_animation_new (
      self->score, 0, 1, COUNT_MS, adw_callback_animation_target_new (on_counting, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->count), ADW_EASE_IN_OUT_CUBIC);
}

void
gin_seat_plate_set_narrow (GinSeatPlate *self, bool narrow)
{
  g_return_if_fail (GIN_IS_SEAT_PLATE (self));

  gtk_widget_insert_after (self->status, gtk_widget_get_parent (self->status),
                           narrow ? self->score : self->name);
}
