#include "ui/table/gin-move-bar.h"

#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-wrap-box.h"

struct _GinMoveBar
{
  GinModelView parent_instance;
  GtkWidget *box;
  GtkWidget *prompt;
  GtkWidget *pass;
  GtkWidget *knock;
  GtkWidget *other_knocks;
  GtkWidget *go_out;
  GtkWidget *play;
  GtkWidget *discard;
  GtkWidget *skip;
  GtkWidget *hand_over;
  GtkWidget *next;
  GtkWidget *daily;
  GtkWidget *again;
  GtkWidget *replay;
  GtkWidget *sheet;
  GtkWidget *review;
};

G_DEFINE_FINAL_TYPE (GinMoveBar, gin_move_bar, GIN_TYPE_MODEL_VIEW)

static void
gin_move_bar_class_init (GinMoveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_TABLE_MODEL);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-move-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, box);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, pass);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, knock);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, other_knocks);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, go_out);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, play);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, discard);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, skip);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, hand_over);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, next);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, daily);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, again);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, replay);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, sheet);
  gtk_widget_class_bind_template_child (widget_class, GinMoveBar, review);
}

static void
gin_move_bar_init (GinMoveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_box_step_with_arrows (self->box);
}

/* Not in the template, since a button must hand the focus on before it hides. */
void
gin_move_bar_bind (GinMoveBar *self, GinPlaysModel *plays, GinCoach *coach)
{
  g_return_if_fail (GIN_IS_MOVE_BAR (self));

  GinTableModel *table = gin_model_view_get_model (self);

  gin_bind_visible_if_text (table, "prompt", self->prompt);
  gin_bind (plays, "knock-label", self->knock, "label");
  gin_bind (plays, "play-label", self->play, "label");
  gin_bind (table, "again-label", self->again, "label");
  gin_bind_visible (table, "can-pass", self->pass);
  gin_bind_visible (plays, "can-knock", self->knock);
  gin_bind_visible (plays, "has-other-knocks", self->other_knocks);
  gin_bind_visible (plays, "can-go-out", self->go_out);
  gin_bind_visible (plays, "can-play", self->play);
  gin_bind_visible (plays, "can-discard", self->discard);
  gin_bind_visible (table, "can-skip", self->skip);
  gin_bind_visible (table, "can-hand-over", self->hand_over);
  gin_bind_visible (table, "between-hands", self->next);
  gin_bind_visible (table, "daily-over", self->daily);
  gin_bind_visible (table, "can-again", self->again);
  gin_bind_visible (table, "match-over", self->replay);
  gin_bind_visible (table, "counted", self->sheet);
  gin_bind_visible (table, "counted", self->review);
  gin_bind_available (coach, "can-review", self->review);
  gin_bind_css_class (table, "pass-advised", self->pass);
  gin_bind_css_class (table, "knock-advised", self->knock);
  gin_bind_css_class (table, "rematch-pending", self->prompt);
  gin_bind_css_class (table, "rematch-asked", self->again);
}

void
gin_move_bar_focus_pass (GinMoveBar *self)
{
  g_return_if_fail (GIN_IS_MOVE_BAR (self));

  gtk_widget_grab_focus (self->pass);
}
