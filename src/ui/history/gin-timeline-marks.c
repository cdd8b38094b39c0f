#include "ui/history/gin-timeline-marks.h"

#include <math.h>

/* Luck has the upper line, and mistakes the lower. */
enum
{
  RADIUS = 6,
  LINE = 2 * RADIUS + 2
};

struct _GinTimelineMarks
{
  GtkWidget parent_instance;

  GinReplay *replay;
  GtkRange *timeline;
};

G_DEFINE_FINAL_TYPE (GinTimelineMarks, gin_timeline_marks, GTK_TYPE_WIDGET)

static graphene_point_t
place (GinTimelineMarks *self, const GinKeyMoment *moment)
{
  const bool is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  const double share =
      moment->position / gtk_adjustment_get_upper (gtk_range_get_adjustment (self->timeline));
  GdkRectangle trough;
  graphene_point_t point;

  gtk_range_get_range_rect (self->timeline, &trough);
  point.x = (float) (trough.x + trough.width * (is_mirrored ? 1 - share : share));
  point.y = 0;
  if (!gtk_widget_compute_point (GTK_WIDGET (self->timeline), GTK_WIDGET (self), &point, &point))
    point.x = 0;
  point.y = LINE * (moment->kind == GIN_MOMENT_MISTAKE ? 1.5F : 0.5F);

  return point;
}

/* The shapes differ, so the colours need not be told apart. */
static void
draw_mark (cairo_t *cairo, GinMomentKind kind, graphene_point_t centre)
{
  static const GdkRGBA colors[] = {
    [GIN_MOMENT_MISTAKE] = { 0.88F, 0.27F, 0.25F, 1 },
    [GIN_MOMENT_GOOD_LUCK] = { 0.15F, 0.64F, 0.41F, 1 },
    [GIN_MOMENT_BAD_LUCK] = { 0.21F, 0.52F, 0.89F, 1 },
  };
  const double tip = kind == GIN_MOMENT_BAD_LUCK ? RADIUS : -RADIUS;
  const double base = kind == GIN_MOMENT_MISTAKE ? centre.y : centre.y - tip;

  gdk_cairo_set_source_rgba (cairo, &colors[kind]);
  cairo_move_to (cairo, centre.x - RADIUS, base);
  cairo_line_to (cairo, centre.x, centre.y + tip);
  cairo_line_to (cairo, centre.x + RADIUS, base);
  cairo_line_to (cairo, centre.x, centre.y - tip);
  cairo_fill (cairo);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GinTimelineMarks *self = GIN_TIMELINE_MARKS (widget);
  const GArray *moments = gin_replay_get_moments (self->replay);
  cairo_t *cairo = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget), 2 * LINE));

  for (guint i = 0; i < moments->len; i++)
    {
      const GinKeyMoment *moment = &g_array_index (moments, GinKeyMoment, i);

      draw_mark (cairo, moment->kind, place (self, moment));
    }
  cairo_destroy (cairo);
}

static void
on_pressed (GinTimelineMarks *self, int presses, double x, double y)
{
  const GArray *moments = gin_replay_get_moments (self->replay);
  double nearest = 2 * LINE;
  int position = -1;

  for (guint i = 0; i < moments->len; i++)
    {
      const GinKeyMoment *moment = &g_array_index (moments, GinKeyMoment, i);
      const graphene_point_t centre = place (self, moment);
      const double distance = hypot (centre.x - x, centre.y - y);

      if (distance < nearest)
        {
          nearest = distance;
          position = moment->position;
        }
    }
  gin_replay_go_to (self->replay, position);
}

void
gin_timeline_marks_bind (GinTimelineMarks *self, GinReplay *replay, GtkRange *timeline)
{
  g_return_if_fail (GIN_IS_TIMELINE_MARKS (self));

  self->replay = replay;
  self->timeline = timeline;
  g_signal_connect_object (replay, "notify::analysed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
gin_timeline_marks_class_init (GinTimelineMarksClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gin_timeline_marks_init (GinTimelineMarks *self)
{
  GtkGesture *clicks = gtk_gesture_click_new ();

  gtk_widget_set_size_request (GTK_WIDGET (self), -1, 2 * LINE);
  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (clicks));
}
