#include "ui/history/gin-sync-dialog.h"

#include "model/history/gin-sync-text.h"
#include "model/online/gin-online-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"

#include <glib/gi18n.h>

struct _GinSyncDialog
{
  AdwBin parent_instance;
  GinRowList *status;
  GtkWidget *off_part;
  GinRowList *about;
  GtkEditable *server;
  GtkEditable *key;
  GtkWidget *on_part;
  GinRowList *account;
  GinSync *sync;
};

G_DEFINE_FINAL_TYPE (GinSyncDialog, gin_sync_dialog, ADW_TYPE_BIN)

static void
show_status (GinSyncDialog *self, const char *text, bool is_error)
{
  gin_row_list_set_text (self->status, text);
  gin_widget_set_css_class (GTK_WIDGET (self->status), "problem", is_error);
}

static void
refuse (GinSyncDialog *self, GtkEditable *entry, const char *reason)
{
  show_status (self, reason, true);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gin_announce (GTK_WIDGET (self), reason);
}

static void
show_state (GinSyncDialog *self)
{
  const GinAccount *account = gin_sync_get_account (self->sync);

  show_status (self, gin_sync_get_status (self->sync), gin_sync_has_failed (self->sync));
  if (account != NULL && !gtk_widget_get_visible (self->on_part))
    gin_row_list_take_rows (self->account, gin_account_rows (account));
  gtk_widget_set_visible (self->on_part, account != NULL);
  gtk_widget_set_visible (self->off_part, account == NULL);
}

/* When the controls are swapped, the status takes the focus, and is spoken for that reason. */
static void
on_sync_changed (GinSyncDialog *self)
{
  const bool is_on = gin_sync_get_account (self->sync) != NULL;
  const bool switched = gtk_widget_get_visible (is_on ? self->off_part : self->on_part);

  show_state (self);
  if (switched)
    gin_item_box_focus (GIN_ITEM_BOX (self->status), 0);
  else if (!gin_widget_holds_focus (GTK_WIDGET (self->status)))
    gin_announce (GTK_WIDGET (self), gin_sync_get_status (self->sync));
}

static bool
read_server (GinSyncDialog *self, GinAddress *server)
{
  const GinNetError net_error =
      gin_invitation_parse_server (gtk_editable_get_text (self->server), server);
  g_autofree char *reason =
      net_error != GIN_NET_ERROR_NONE ? gin_net_error_describe (net_error, NULL) : NULL;

  if (reason != NULL)
    refuse (self, self->server, reason);
  return reason == NULL;
}

static void
on_make_key (GinSyncDialog *self)
{
  GinAddress server;

  if (read_server (self, &server))
    gin_sync_create (self->sync, &server);
}

static void
on_use_key (GinSyncDialog *self)
{
  GinAccount account;
  const GinNetError net_error =
      gin_sync_key_parse (gtk_editable_get_text (self->key), &account.key);

  if (!read_server (self, &account.server))
    return;
  if (net_error == GIN_NET_ERROR_NONE)
    gin_sync_join (self->sync, &account);
  else
    refuse (self, self->key, gin_sync_key_describe_error (net_error));
}

static void
on_account_activated (GinSyncDialog *self)
{
  g_autofree char *key = gin_sync_key_format (&gin_sync_get_account (self->sync)->key);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), key);
  show_status (self, _ ("The key is copied."), false);
  gin_announce (GTK_WIDGET (self), _ ("The key is copied."));
}

static void
on_sync_now (GinSyncDialog *self)
{
  gin_sync_run (self->sync);
}

static void
on_response (GinSyncDialog *self, const char *response)
{
  if (g_str_equal (response, "stop"))
    gin_sync_stop (self->sync);
  else if (g_str_equal (response, "erase"))
    gin_sync_erase (self->sync);
}

static void
on_stop (GinSyncDialog *self)
{
  const GinAlert alert = {
    .heading = _ ("Stop Syncing?"),
    .body = _ ("This device will forget the key, and keep its matches. The server keeps its copy, "
               "which only the key can reach or delete."),
    .responses = { { "keep", _ ("_Cancel") }, { "stop", _ ("_Stop"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_response));
}

static void
on_erase (GinSyncDialog *self)
{
  const GinAlert alert = {
    .heading = _ ("Delete What the Server Holds?"),
    .body = _ ("The server will delete your matches, and the key will stop working on every "
               "device. Each device keeps the matches that it has."),
    .responses = { { "keep", _ ("_Cancel") },
                   { "erase", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_response));
}

static void
dispose (GObject *object)
{
  G_OBJECT_CLASS (gin_sync_dialog_parent_class)->dispose (object);
  g_clear_object (&GIN_SYNC_DIALOG (object)->sync);
}

static void
gin_sync_dialog_class_init (GinSyncDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-sync-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, off_part);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, about);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, server);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, key);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, on_part);
  gtk_widget_class_bind_template_child (widget_class, GinSyncDialog, account);
  gtk_widget_class_bind_template_callback (widget_class, on_make_key);
  gtk_widget_class_bind_template_callback (widget_class, on_use_key);
  gtk_widget_class_bind_template_callback (widget_class, on_account_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_sync_now);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_erase);
}

static void
gin_sync_dialog_init (GinSyncDialog *self)
{
  g_autoptr (GSettings) settings = gin_settings_new ();
  g_autofree char *server = g_settings_get_string (settings, "server");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->server, server);
  gin_row_list_take_rows (self->about, gin_sync_about_rows ());
}

void
gin_sync_dialog_present (GtkWidget *parent, GinSync *sync)
{
  GinSyncDialog *self = g_object_new (GIN_TYPE_SYNC_DIALOG, NULL);

  self->sync = g_object_ref (sync);
  show_state (self);
  g_signal_connect_object (sync, "changed", G_CALLBACK (on_sync_changed), self, G_CONNECT_SWAPPED);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Sync Across Devices"), 500, 600,
                      gtk_widget_get_first_child (GTK_WIDGET (self->status)));
}
