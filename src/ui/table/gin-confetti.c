#include "ui/table/gin-confetti.h"

#include "ui/base/gin-compat.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-paint.h"

#include <math.h>

enum
{
  PIECES = 70,
  FALL_MS = 2400,
  SIZE = 11,
  SWAY = 26,
};

struct _GinConfetti
{
  GtkWidget parent_instance;
  AdwAnimation *fall; /* from 0 to 1 */
};

G_DEFINE_FINAL_TYPE (GinConfetti, gin_confetti, GTK_TYPE_WIDGET)

/* From 0 to 1, spread evenly over the pieces and in a different order for each @ratio. */
static double
scatter (int piece, double ratio)
{
  return fmod (piece * ratio, 1);
}

static void
snapshot_confetti (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA colors[] = {
    GIN_PAINT_GOLD, { 1, 1, 1, 1 }, { 0.96F, 0.38F, 0.32F, 1 }, { 0.6F, 0.76F, 0.95F, 1 }
  };
  const double time = adw_animation_get_value (GIN_CONFETTI (widget)->fall);
  const double size = gin_scale_with_text (widget, SIZE);

  for (int i = 0; time > 0 && time < 1 && i < PIECES; i++)
    {
      const double fallen = time * (1.6 + scatter (i, G_PI)) - 0.6 * scatter (i, G_E);
      const double turn = 14 * time + i;

      gtk_snapshot_append_color (
          snapshot, &colors[(size_t) i % G_N_ELEMENTS (colors)],
          &GRAPHENE_RECT_INIT ((float) (scatter (i, G_SQRT2) * gtk_widget_get_width (widget)
                                        + SWAY * sin (turn / 2)),
                               (float) (fallen * gtk_widget_get_height (widget)), (float) size,
                               (float) (size * fabs (cos (turn)))));
    }
}

static void
on_fallen (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

void
gin_confetti_throw (GinConfetti *self)
{
  g_return_if_fail (GIN_IS_CONFETTI (self));

  if (gin_widget_may_animate (GTK_WIDGET (self)))
    adw_animation_play (self->fall);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GIN_CONFETTI (object)->fall);
  G_OBJECT_CLASS (gin_confetti_parent_class)->dispose (object);
}

static void
gin_confetti_class_init (GinConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot_confetti;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_confetti_init (GinConfetti *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->fall = adw_timed_animation_new (widget, 0, 1, FALL_MS,
                                        adw_callback_animation_target_new (on_fallen, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->fall), ADW_LINEAR);
  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}
