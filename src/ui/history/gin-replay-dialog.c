#include "ui/history/gin-replay-dialog.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-file-chooser.h"
#include "ui/base/gin-widgets.h"
#include "ui/history/gin-review-dialog.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-wrap-box.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinReplayDialog
{
  GinModelView parent_instance;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE (GinReplayDialog, gin_replay_dialog, GIN_TYPE_MODEL_VIEW)

static guint deal_again_signal;

/* Among the rows, the focus comes to the new first one, which is the news. */
static void
step (GtkWidget *widget, const char *action, GVariant *target)
{
  GinReplayDialog *self = GIN_REPLAY_DIALOG (widget);
  const int direction = g_variant_get_int32 (target);

  if (!(g_str_equal (action, "replay.hand") ? gin_replay_step_hand : gin_replay_step) (
          gin_model_view_get_model (self), direction))
    gin_announce (widget, direction > 0 ? _ ("This is the end of the match.")
                                        : _ ("This is the start of the match."));
  else if (!gin_widget_holds_focus (self->rows))
    gin_announce (widget, gin_replay_get_news (gin_model_view_get_model (self)));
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

  deal_again_signal = GIN_SIGNAL (klass, "deal-again", 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);
  gtk_widget_class_install_action (widget_class, "replay.hand", "i", step);
  g_type_ensure (GIN_TYPE_REPLAY);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-replay-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinReplayDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_deal_again);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_review);
}

static void
add_key (GtkEventController *keys, guint keyval, const char *action, int direction)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_keyval_trigger_new (keyval, 0), gtk_named_action_new (action));

  gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (direction));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

static void
gin_replay_dialog_init (GinReplayDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  const int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Ahead of the scrolled window, which has its own use for these. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_key (keys, GDK_KEY_Left, "replay.step", -right);
  add_key (keys, GDK_KEY_Right, "replay.step", right);
  add_key (keys, GDK_KEY_Page_Up, "replay.hand", -1);
  add_key (keys, GDK_KEY_Page_Down, "replay.hand", 1);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GinReplayDialog *
gin_replay_dialog_present (GtkWidget *parent, GinReplay *replay)
{
  GinReplayDialog *self = g_object_new (GIN_TYPE_REPLAY_DIALOG, "model", replay, NULL);
  g_autofree char *title = NULL;

  g_object_get (replay, "title", &title, NULL);
  gin_dialog_present (parent, GTK_WIDGET (self), title, 700, 640,
                      gtk_widget_get_first_child (self->rows));
  gin_announce_on_focus (GTK_WIDGET (self),
                         /* Translators: in a right-to-left language Left goes forward, so swap the
                            two here and in "Next Move (Right)" and "Previous Move (Left)". */
                         _ ("Right and Left step through the moves, and Down reads the hands."));
  return self;
}
