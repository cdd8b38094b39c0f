#include "ui/daily/gin-leaderboard-dialog.h"

#include "model/online/gin-online-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-radio-group.h"

#include <glib/gi18n.h>

struct _GinLeaderboardDialog
{
  AdwBin parent_instance;
  GinRowList *terms;
  GinRadioGroup *way;
  GtkEditable *name;
  GtkEditable *server;
  GtkWidget *withdraw;
  GtkLabel *error;
  GinLeaderboardClient *leaderboard;
  GinLeaderboardChoice choice; /* as last read from the form */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (GinLeaderboardDialog, gin_leaderboard_dialog, ADW_TYPE_BIN)

static void
complain (GinLeaderboardDialog *self, gpointer field, const char *text)
{
  gtk_label_set_text (self->error, text);
  gtk_widget_set_visible (GTK_WIDGET (self->error), TRUE);
  gtk_widget_grab_focus (field);
  gin_announce (GTK_WIDGET (self), text);
}

static void
on_way_changed (GinLeaderboardDialog *self)
{
  const int way = gin_radio_group_get (self->way);

  gtk_widget_set_sensitive (GTK_WIDGET (self->name), way != GIN_LEADERBOARD_NONE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->server), way == GIN_LEADERBOARD_SERVER);
}

static void
on_cancel (GinLeaderboardDialog *self)
{
  gin_dialog_close (GTK_WIDGET (self));
}

static void
on_withdrawn (GObject *leaderboard, GAsyncResult *result, gpointer data)
{
  GinLeaderboardDialog *self = data;
  g_autoptr (GError) error = NULL;

  if (gin_leaderboard_client_withdraw_finish (result, &error))
    gin_dialog_close (GTK_WIDGET (self));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    complain (self, self->withdraw, error->message);
}

static void
withdraw (GinLeaderboardDialog *self, const GinLeaderboardChoice *next)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  gin_leaderboard_client_withdraw_async (self->leaderboard, next, self->cancellable, on_withdrawn,
                                         self);
}

static void
on_withdraw (GinLeaderboardDialog *self)
{
  withdraw (self, &(GinLeaderboardChoice){
                      GIN_LEADERBOARD_NONE,
                      .name = gin_leaderboard_client_get_choice (self->leaderboard)->name });
}

static void
choose (GinLeaderboardDialog *self)
{
  gin_leaderboard_client_choose (self->leaderboard, &self->choice);
  gin_dialog_close (GTK_WIDGET (self));
}

static void
on_leave_response (GinLeaderboardDialog *self, const char *response)
{
  if (g_str_equal (response, "remove"))
    withdraw (self, &self->choice);
  else if (g_str_equal (response, "keep"))
    choose (self);
}

static void
ask_about_old_board (GinLeaderboardDialog *self)
{
  const GinAlert alert = {
    _ ("Remove Your Results from the Old Leaderboard?"),
    _ ("If you keep them, anyone who can reach it still sees your name and scores."),
    { { "cancel", _ ("_Cancel") },
      { "keep", _ ("_Keep Them") },
      { "remove", _ ("_Remove Them"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_leave_response));
}

static void
on_save (GinLeaderboardDialog *self)
{
  GinLeaderboardChoice choice = { (GinLeaderboardKind) gin_radio_group_get (self->way) };
  g_autofree char *name =
      gin_text_make_plain (gtk_editable_get_text (self->name), GIN_MAX_NAME_CHARS);
  g_autofree char *bad_address = gin_net_error_describe (GIN_NET_ERROR_BAD_ADDRESS, NULL);

  g_strlcpy (choice.name.text, name, sizeof choice.name.text);
  if (choice.kind != GIN_LEADERBOARD_NONE && !gin_text_is_plain (name, GIN_MAX_NAME_CHARS))
    complain (self, self->name, _ ("Give the name that the leaderboard will show."));
  else if (choice.kind == GIN_LEADERBOARD_SERVER
           && gin_invitation_parse_server (gtk_editable_get_text (self->server), &choice.server)
                  != GIN_NET_ERROR_NONE)
    complain (self, self->server, bad_address);
  else
    {
      self->choice = choice;
      (gin_leaderboard_client_would_leave (self->leaderboard, &choice) ? ask_about_old_board
                                                                       : choose) (self);
    }
}

static void
unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (GIN_LEADERBOARD_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (gin_leaderboard_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_LEADERBOARD_DIALOG (object)->cancellable);
  g_clear_object (&GIN_LEADERBOARD_DIALOG (object)->leaderboard);
  G_OBJECT_CLASS (gin_leaderboard_dialog_parent_class)->finalize (object);
}

static void
gin_leaderboard_dialog_class_init (GinLeaderboardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unrealize = unrealize;
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("daily/gin-leaderboard-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, terms);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, way);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, name);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, server);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, withdraw);
  gtk_widget_class_bind_template_child (widget_class, GinLeaderboardDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_way_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_withdraw);
}

static void
gin_leaderboard_dialog_init (GinLeaderboardDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_row_list_set_text (
      self->terms,
      _ ("A leaderboard is sent your name and the moves of every daily deal that counts, earlier "
         "ones too. Anyone who can reach it sees your name and scores. There is no public one."));
  gin_radio_group_put (self->way, GIN_LEADERBOARD_NONE, _ ("No leaderboard"),
                       _ ("Nothing is sent."));
  gin_radio_group_put (self->way, GIN_LEADERBOARD_SERVER, _ ("On a server, or a friend’s computer"),
                       _ ("Results wait until it can be reached."));
  gin_radio_group_put (self->way, GIN_LEADERBOARD_HERE, _ ("On this computer"),
                       _ ("Friends can reach it whenever this game is open."));
}

void
gin_leaderboard_dialog_present (GtkWidget *parent, GinLeaderboardClient *leaderboard,
                                GSettings *settings)
{
  GinLeaderboardDialog *self = g_object_new (GIN_TYPE_LEADERBOARD_DIALOG, NULL);
  const GinLeaderboardChoice *choice = gin_leaderboard_client_get_choice (leaderboard);
  g_autofree char *name = g_settings_get_string (settings, "name");
  g_autofree char *server = choice->kind == GIN_LEADERBOARD_SERVER
                                ? gin_address_format (&choice->server)
                                : g_settings_get_string (settings, "server");

  self->leaderboard = g_object_ref (leaderboard);
  gtk_editable_set_text (self->name, *choice->name.text != '\0' ? choice->name.text : name);
  gtk_editable_set_text (self->server, server);
  gtk_widget_set_visible (self->withdraw, choice->kind != GIN_LEADERBOARD_NONE);
  gin_radio_group_set (self->way, (int) choice->kind);
  on_way_changed (self);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Choose a Leaderboard"), 460, 600,
                      gtk_widget_get_first_child (GTK_WIDGET (self->terms)));
}
