#include "ui/history/gin-replay-dialog.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-file-chooser.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/history/gin-review-dialog.h"
#include "ui/history/gin-timeline-marks.h"
#include "ui/rows/gin-row-list.h"
#include "ui/table/gin-table-view.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-wrap-box.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

enum
{
  STEP_MS = 1100,
  SPOKEN_STEP_MS = 3000
};

struct _GinReplayDialog
{
  GinModelView parent_instance;
  GtkWidget *felt;
  GinTableView *table;
  GtkWidget *rows;
  GinTimelineMarks *marks;
  GtkRange *timeline;
  GtkToggleButton *playing;
  GinGame *game;
  guint timer;
};

G_DEFINE_FINAL_TYPE (GinReplayDialog, gin_replay_dialog, GIN_TYPE_MODEL_VIEW)

static guint deal_again_signal;

/* Among the rows, the focus comes to the new first one, which is the news. */
static void
tell_step (GinReplayDialog *self, bool has_moved, int direction)
{
  if (!has_moved)
    {
      gtk_toggle_button_set_active (self->playing, FALSE);
      gin_announce (GTK_WIDGET (self), direction > 0 ? _ ("This is the end of the match.")
                                                     : _ ("This is the start of the match."));
    }
  else if (!gin_widget_holds_focus (self->rows))
    gin_announce (GTK_WIDGET (self), gin_replay_get_news (gin_model_view_get_model (self)));
}

static void
step (GtkWidget *widget, const char *action, GVariant *target)
{
  GinReplay *replay = gin_model_view_get_model (widget);
  const int direction = g_variant_get_int32 (target);

  tell_step (GIN_REPLAY_DIALOG (widget),
             g_str_equal (action, "replay.hand") ? gin_replay_step_hand (replay, direction)
                                                 : gin_replay_step (replay, direction),
             direction);
}

static void
step_moment (GtkWidget *widget, const char *action, GVariant *target)
{
  GinReplay *replay = gin_model_view_get_model (widget);
  const int direction = g_variant_get_int32 (target);
  gboolean is_analysed = FALSE;

  g_object_get (replay, "analysed", &is_analysed, NULL);
  if (gin_replay_step_moment (replay, direction))
    tell_step (GIN_REPLAY_DIALOG (widget), true, direction);
  else if (is_analysed)
    gin_announce (widget, direction > 0 ? _ ("There is no later mistake or swing of luck.")
                                        : _ ("There is no earlier mistake or swing of luck."));
  else
    gin_announce (widget, _ ("The expert is looking at your moves…"));
}

/* The better move is marked as a hint would be, and the one that was made as if it were chosen. */
static void
mark_mistake (GinReplayDialog *self)
{
  const GinDecision *mistake = gin_replay_get_mistake (gin_model_view_get_model (self));

  if (mistake == NULL)
    return;

  gin_game_advise (self->game, &mistake->better);
  gin_game_show_seats (self->game, &(GinSelectedCards){ gin_table_cards_moved (&mistake->view.table,
                                                                               &mistake->made) });
}

static void
on_scrubbed (GinReplayDialog *self)
{
  gin_replay_go_to (gin_model_view_get_model (self), (int) gtk_range_get_value (self->timeline));
}

static gboolean
on_step_due (gpointer self)
{
  tell_step (self, gin_replay_step (gin_model_view_get_model (self), 1), 1);
  return G_SOURCE_CONTINUE;
}

static void
on_playing_toggled (GinReplayDialog *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_toggle_button_get_active (self->playing))
    self->timer = g_timeout_add (gin_screen_reader_is_running () ? SPOKEN_STEP_MS : STEP_MS,
                                 on_step_due, self);
}

static void
unmap (GtkWidget *widget)
{
  g_clear_handle_id (&GIN_REPLAY_DIALOG (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (gin_replay_dialog_parent_class)->unmap (widget);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_REPLAY_DIALOG (object)->game);
  G_OBJECT_CLASS (gin_replay_dialog_parent_class)->finalize (object);
}

static void
show_replay (GinReplayDialog *self, GinReplay *replay)
{
  const int steps = gin_replay_count_steps (replay);

  self->game = gin_game_new ();
  gin_game_set_session (self->game, GIN_SESSION (replay));
  gin_table_view_watch (self->table, self->game);
  g_signal_connect_object (self->game, "updated", G_CALLBACK (mark_mistake), self,
                           G_CONNECT_SWAPPED);
  gin_timeline_marks_bind (self->marks, replay, self->timeline);
  gtk_range_set_range (self->timeline, 0, MAX (steps - 1, 1));
  gtk_range_set_increments (self->timeline, 1, 1);
  for (int i = 0; i < steps; i++)
    if (gin_replay_is_deal (replay, i))
      gtk_scale_add_mark (GTK_SCALE (self->timeline), i, GTK_POS_BOTTOM, NULL);
  gin_bind (replay, "position", gtk_range_get_adjustment (self->timeline), "value");
}

static void
play_again (GinReplayDialog *dialog, const GinRecord *record)
{
  g_autoptr (GinReplayDialog) self = g_object_ref (dialog);

  gin_dialog_close (GTK_WIDGET (self));
  g_signal_emit (self, deal_again_signal, 0, record);
}

static void
on_deal_again (GinReplayDialog *self)
{
  g_autoptr (GinRecord) record = gin_replay_deal_again (gin_model_view_get_model (self));

  if (record != NULL)
    play_again (self, record);
  else
    gin_announce (GTK_WIDGET (self), _ ("No deal of this match was ever revealed."));
}

static void
on_review (GinReplayDialog *self)
{
  g_autoptr (GinReview) review = gin_replay_review (gin_model_view_get_model (self));

  g_signal_connect_object (gin_review_dialog_present (GTK_WIDGET (self), review), "try-again",
                           G_CALLBACK (play_again), self, G_CONNECT_SWAPPED);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer dialog)
{
  g_autoptr (GtkWidget) self = dialog;
  g_autoptr (GError) error = NULL;
  const bool saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  if (gtk_widget_get_root (self) == NULL)
    return;
  if (saved)
    gin_announce (self, _ ("The record is saved."));
  else
    gin_alert_present (self,
                       &(GinAlert){ _ ("Could Not Save the Record"),
                                    error->message,
                                    { { "close", _ ("_Close") } } },
                       NULL);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  const char *text = gin_replay_get_text (gin_model_view_get_model (widget));

  /* The dialog keeps the text alive until this is done. */
  g_file_replace_contents_async (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                 on_exported, g_object_ref (widget));
}

static void
on_export (GinReplayDialog *self)
{
  g_autofree char *name = gin_replay_suggest_file_name (gin_model_view_get_model (self));

  gin_choose_record_file (GTK_WIDGET (self), _ ("Export Record"), name, on_file_chosen);
}

static void
gin_replay_dialog_class_init (GinReplayDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unmap = unmap;
  deal_again_signal = GIN_SIGNAL (klass, "deal-again", 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);
  gtk_widget_class_install_action (widget_class, "replay.hand", "i", step);
  gtk_widget_class_install_action (widget_class, "replay.moment", "i", step_moment);
  g_type_ensure (GIN_TYPE_REPLAY);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_TABLE_VIEW);
  g_type_ensure (GIN_TYPE_TIMELINE_MARKS);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-replay-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, felt);
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, table);
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, timeline);
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, playing);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_playing_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_deal_again);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_review);
}

static void
add_key (GtkEventController *keys, guint keyval, GdkModifierType modifiers, const char *action,
         int direction)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_keyval_trigger_new (keyval, modifiers), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (direction));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

static void
gin_replay_dialog_init (GinReplayDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  const int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->felt, gtk_bin_layout_new ());
  /* Ahead of the scrolled window, which has its own use for these. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_key (keys, GDK_KEY_Left, 0, "replay.step", -right);
  add_key (keys, GDK_KEY_Right, 0, "replay.step", right);
  add_key (keys, GDK_KEY_Left, GDK_SHIFT_MASK, "replay.moment", -right);
  add_key (keys, GDK_KEY_Right, GDK_SHIFT_MASK, "replay.moment", right);
  add_key (keys, GDK_KEY_Page_Up, 0, "replay.hand", -1);
  add_key (keys, GDK_KEY_Page_Down, 0, "replay.hand", 1);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GinReplayDialog *
gin_replay_dialog_present (GtkWidget *parent, GinReplay *replay, GSettings *settings)
{
  GinReplayDialog *self = g_object_new (GIN_TYPE_REPLAY_DIALOG, "model", replay, NULL);
  g_autofree char *title = NULL;

  g_object_get (replay, "title", &title, NULL);
  gin_settings_style_felt (settings, GTK_WIDGET (self));
  show_replay (self, replay);
  gin_dialog_present (parent, GTK_WIDGET (self), title, 860, 760,
                      gtk_widget_get_first_child (self->rows));
  gin_announce_on_focus (GTK_WIDGET (self),
                         /* Translators: in a right-to-left language Left goes forward, so swap the
                            two here and in "Next Move (Right)" and "Previous Move (Left)". */
                         _ ("Right and Left step through the moves, or with Shift through the "
                            "mistakes and swings of luck. Down reads the hands."));
  return self;
}
