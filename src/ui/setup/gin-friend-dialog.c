#include "ui/setup/gin-friend-dialog.h"

#include "model/base/gin-words.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-remote-session.h"
#include "model/online/gin-seat-request.h"
#include "model/online/gin-seating.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/setup/gin-table-chooser.h"
#include "ui/setup/gin-table-form.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

#define UNNOTICED_WAIT_MS 400

struct _GinFriendDialog
{
  AdwBin parent_instance;
  GtkButton *go;
  GinRowList *status;
  GinTableChooser *chooser;
  GtkEditable *name;
  GtkCheckButton *way_here;
  GtkCheckButton *way_server;
  GtkCheckButton *way_join;
  GtkWidget *here_part;
  GtkCheckButton *listed;
  GtkCheckButton *internet;
  GinRowList *here_note;
  GtkWidget *server_part;
  GtkEditable *server;
  GtkWidget *join_part;
  GtkEditable *invitation;
  GtkEditable *code;
  GinTableForm *plan;
  GSettings *settings;
  GinSavedSeats *saved_seats;
  GinNearby *nearby;
  const char *warning;
  GinRules invited_rules; /* of the invitation being tried, if it has them */
  GinSeatRequest *request;
  guint wait_source;
};

G_DEFINE_FINAL_TYPE (GinFriendDialog, gin_friend_dialog, ADW_TYPE_BIN)

static guint started_signal;

static void
show_status (GinFriendDialog *self, const char *text, bool is_error)
{
  g_clear_handle_id (&self->wait_source, g_source_remove);
  gin_row_list_set_text (self->status, text);
  gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
  gin_widget_set_css_class (GTK_WIDGET (self->status), "problem", is_error);
  gin_announce (GTK_WIDGET (self), text);
}

static void
stop_trying (GinFriendDialog *self)
{
  g_clear_handle_id (&self->wait_source, g_source_remove);
  g_clear_object (&self->request);
}

static void
on_cancel (GinFriendDialog *self)
{
  gin_dialog_close (GTK_WIDGET (self));
}

static void
on_seated (GinFriendDialog *self, GinRemoteSession *session)
{
  g_autoptr (GinFriendDialog) held = g_object_ref (self);

  stop_trying (held);
  gin_dialog_close (GTK_WIDGET (self));
  g_signal_emit (self, started_signal, 0, session);
}

static void
on_failed (GinFriendDialog *self, const char *reason)
{
  show_status (self, reason, true);
}

static void
show_wait (gpointer dialog)
{
  GinFriendDialog *self = dialog;
  g_autofree char *text = gin_seat_request_describe_wait (self->request);

  self->wait_source = 0;
  if (text != NULL)
    show_status (self, text, false);
}

/* Orca 48 would speak of a short wait after the answer that ended it. */
static void
show_wait_if_long (GinFriendDialog *self)
{
  if (self->wait_source == 0)
    self->wait_source = g_timeout_add_once (UNNOTICED_WAIT_MS, show_wait, self);
}

static void
take_seat (GinFriendDialog *self)
{
  g_autoptr (GinSeatRequest) request = g_object_ref (self->request);

  /* First, since an answer that comes at once calls this off. */
  show_wait_if_long (self);
  gin_seat_request_take (request);
}

static void
on_confirmed (GinFriendDialog *self, const char *response)
{
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  if (g_str_equal (response, "go") && self->request != NULL)
    take_seat (self);
}

static void
on_looked (GinFriendDialog *self, const char *description)
{
  g_autoptr (GString) body = g_string_new (description);

  g_clear_handle_id (&self->wait_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  if (self->warning != NULL)
    gin_words_add (body, "%s", self->warning);
  gin_alert_present (GTK_WIDGET (self),
                     &(GinAlert){ _ ("Join This Table?"),
                                  body->str,
                                  { { "cancel", _ ("_Not Now") },
                                    { "go", _ ("_Take a Seat"), ADW_RESPONSE_SUGGESTED } },
                                  "go" },
                     G_CALLBACK (on_confirmed));
}

static void
on_waiting (GinFriendDialog *self, const char *text)
{
  show_status (self, text, false);
}

static void
begin_request (GinFriendDialog *self, GinSavedSeat seat)
{
  const GinTablePlan plan = gin_table_form_get_plan (self->plan);

  stop_trying (self);
  self->request = gin_seat_request_new (self->saved_seats, &seat, &plan);
  g_signal_connect_swapped (self->request, "looked", G_CALLBACK (on_looked), self);
  g_signal_connect_swapped (self->request, "waiting", G_CALLBACK (on_waiting), self);
  g_signal_connect_swapped (self->request, "seated", G_CALLBACK (on_seated), self);
  g_signal_connect_swapped (self->request, "failed", G_CALLBACK (on_failed), self);
}

static void
try_request (GinFriendDialog *self)
{
  const GinAlert alert = { _ ("Leave This Match?"),
                           self->warning,
                           { { "keep", _ ("_Keep Playing") },
                             { "go", _ ("_Leave Match"), ADW_RESPONSE_DESTRUCTIVE } } };

  if (gin_seat_request_needs_look (self->request))
    {
      show_wait_if_long (self);
      gin_seat_request_look (self->request);
    }
  else if (self->warning != NULL)
    gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_confirmed));
  else
    take_seat (self);
}

static void
on_swap_response (GinFriendDialog *self, const char *response)
{
  if (!g_str_equal (response, "host"))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  gtk_check_button_set_active (self->way_here, TRUE);
  gtk_check_button_set_active (self->internet, TRUE);
  gin_table_form_set_rules (self->plan, &self->invited_rules);
  /* At a larger table, the computer's seats have to be chosen again. */
  if (self->invited_rules.players == GIN_MIN_SEATS)
    g_signal_emit_by_name (self->go, "clicked");
}

static void
on_swappable (GinFriendDialog *self)
{
  const GinAlert alert = { _ ("Host the Table Yourself?"),
                           _ ("Your friend’s computer cannot be reached, but yours probably can. "
                              "The game can ask your router for a port, and open a table with the "
                              "same rules. Then send your friend the new invitation."),
                           { { "cancel", _ ("_Not Now") },
                             { "host", _ ("_Host Instead"), ADW_RESPONSE_SUGGESTED } } };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_swap_response));
}

static GinNetError
read_invitation (GinFriendDialog *self, GinInvitation *table)
{
  const char *text = gtk_editable_get_text (self->invitation);
  const char *code = gtk_editable_get_text (self->code);
  GinNetError net_error = gin_invitation_parse (text, table);

  if (net_error == GIN_NET_ERROR_NONE || *code == '\0')
    return net_error;
  net_error = gin_address_parse (text, &table->server);
  return net_error != GIN_NET_ERROR_NONE ? net_error
                                         : gin_invitation_parse_phone_code (code, table);
}

static GinNetError
join (GinFriendDialog *self, const char *name)
{
  GinInvitation table;
  const GinNetError net_error = read_invitation (self, &table);

  if (net_error != GIN_NET_ERROR_NONE)
    return net_error;
  begin_request (self, gin_seating_join (self->saved_seats, &table, name));
  if (gin_invitation_find_rules (gtk_editable_get_text (self->invitation), &self->invited_rules))
    {
      gin_seat_request_allow_swap (self->request);
      g_signal_connect_swapped (self->request, "swappable", G_CALLBACK (on_swappable), self);
    }
  try_request (self);
  return GIN_NET_ERROR_NONE;
}

static GinSavedSeat
new_seat_here (GinFriendDialog *self, const char *name)
{
  GinSavedSeat seat = gtk_check_button_get_active (self->internet)
                          ? gin_seating_host_for_internet (name)
                          : gin_seating_host (NULL, name);

  seat.is_listed = gtk_check_button_get_active (self->listed);
  return seat;
}

static void
remember_choices (GinFriendDialog *self)
{
  const GinTablePlan plan = gin_table_form_get_plan (self->plan);

  gin_settings_set_friend_rules (self->settings, &plan.rules);
  g_settings_set_boolean (self->settings, "host-over-internet",
                          gtk_check_button_get_active (self->internet));
  g_settings_set_boolean (self->settings, "list-nearby",
                          gtk_check_button_get_active (self->listed));
}

static GinNetError
host (GinFriendDialog *self, const char *name)
{
  const bool here = gtk_check_button_get_active (self->way_here);
  GinAddress server;

  if (!here
      && gin_address_parse (gtk_editable_get_text (self->server), &server) != GIN_NET_ERROR_NONE)
    return GIN_NET_ERROR_BAD_ADDRESS;
  remember_choices (self);
  g_settings_set_boolean (self->settings, "use-server", !here);
  g_settings_set_string (self->settings, "server", gtk_editable_get_text (self->server));
  begin_request (self, here ? new_seat_here (self, name) : gin_seating_host (&server, name));
  try_request (self);
  return GIN_NET_ERROR_NONE;
}

/* The player's name; or NULL, after saying why no new try can begin. */
static char *
check_form (GinFriendDialog *self, bool hosts)
{
  g_autofree char *name =
      gin_text_make_plain (gtk_editable_get_text (self->name), GIN_MAX_NAME_CHARS);

  /* A second press must not open a second table. */
  if (self->request != NULL && gin_seat_request_is_taking (self->request))
    {
      show_wait_if_long (self);
      return NULL;
    }
  stop_trying (self);
  if (!gin_text_is_plain (name, GIN_MAX_NAME_CHARS))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      show_status (self, _ ("Type a name for your friend to see."), true);
      return NULL;
    }
  g_settings_set_string (self->settings, "name", name);
  if (!hosts || gin_table_form_expects_friend (self->plan))
    return g_steal_pointer (&name);
  show_status (self, _ ("Leave a seat for a friend. To play only the computer, choose New Game."),
               true);
  return NULL;
}

static void
on_go (GinFriendDialog *dialog)
{
  /* Going back to a seat closes the dialog at once. */
  g_autoptr (GinFriendDialog) self = g_object_ref (dialog);
  const bool joins = gtk_check_button_get_active (self->way_join);
  g_autofree char *name = check_form (self, !joins);

  if (name == NULL)
    return;

  const GinNetError net_error = joins ? join (self, name) : host (self, name);
  g_autofree char *reason =
      net_error != GIN_NET_ERROR_NONE ? gin_net_error_describe (net_error, NULL) : NULL;

  if (reason != NULL)
    show_status (self, reason, true);
}

/* Only a link is taken for an invitation here, since two words can look like a server and a code.
 */
static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer dialog)
{
  g_autoptr (GinFriendDialog) self = dialog;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const char *link = text != NULL ? strstr (text, GIN_SCHEME "://") : NULL;
  g_autofree char *clean = link != NULL ? gin_invitation_tidy (link) : NULL;

  if (clean == NULL || gtk_widget_get_root (dialog) == NULL
      || *gtk_editable_get_text (self->invitation) != '\0')
    return;
  gtk_editable_set_text (self->invitation, clean);
  show_status (self,
               _ ("The invitation on your clipboard is filled in. Press Enter to see the table."),
               false);
}

static void
on_way_changed (GinFriendDialog *self)
{
  const bool joins = gtk_check_button_get_active (self->way_join);

  gtk_widget_set_visible (self->here_part, gtk_check_button_get_active (self->way_here));
  gtk_widget_set_visible (self->server_part, gtk_check_button_get_active (self->way_server));
  gtk_widget_set_visible (self->join_part, joins);
  gtk_widget_set_visible (GTK_WIDGET (self->plan), !joins);
  gtk_button_set_label (self->go, joins ? _ ("_Join") : _ ("_Invite"));
  if (joins && *gtk_editable_get_text (self->invitation) == '\0')
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                   on_clipboard_read, g_object_ref (self));
}

static void
on_seat_chosen (GinFriendDialog *dialog, const GinSavedSeat *seat)
{
  g_autoptr (GinFriendDialog) self = g_object_ref (dialog);

  begin_request (self, *seat);
  try_request (self);
}

static void
on_friend_chosen (GinFriendDialog *dialog, const GinFriend *friend)
{
  g_autoptr (GinFriendDialog) self = g_object_ref (dialog);
  g_autofree char *name = check_form (self, true);

  if (name == NULL)
    return;
  remember_choices (self);
  begin_request (self, new_seat_here (self, name));
  gin_seat_request_set_friend (self->request, friend, self->nearby);
  try_request (self);
}

static void
on_nearby_chosen (GinFriendDialog *self, const GinNearbyTable *table)
{
  g_autofree char *name = check_form (self, false);

  if (name == NULL)
    return;
  begin_request (self,
                 gin_seating_join (self->saved_seats, &(GinInvitation){ table->server }, name));
  gin_seat_request_set_nearby_table (self->request, table);
  try_request (self);
}

static void
fill (GinFriendDialog *self)
{

  g_autofree char *name = g_settings_get_string (self->settings, "name");
  g_autofree char *fallback = gin_seating_default_name ();
  g_autofree char *server = g_settings_get_string (self->settings, "server");
  const GinRules rules = gin_settings_get_friend_rules (self->settings);

  gtk_check_button_set_active (self->listed,
                               g_settings_get_boolean (self->settings, "list-nearby"));
  gtk_editable_set_text (self->name, *name != '\0' ? name : fallback);
  gtk_editable_set_text (self->server, server);
  gtk_check_button_set_active (
      g_settings_get_boolean (self->settings, "use-server") ? self->way_server : self->way_here,
      TRUE);
  gtk_check_button_set_active (self->internet,
                               g_settings_get_boolean (self->settings, "host-over-internet"));
  gin_table_form_set_rules (self->plan, &rules);
}

/* Closing the dialog ends the attempt, however long something else holds on to the widget. */
static void
unroot (GtkWidget *widget)
{
  stop_trying (GIN_FRIEND_DIALOG (widget));
  GTK_WIDGET_CLASS (gin_friend_dialog_parent_class)->unroot (widget);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_FRIEND_DIALOG (object)->nearby);
  g_clear_object (&GIN_FRIEND_DIALOG (object)->settings);
  g_clear_object (&GIN_FRIEND_DIALOG (object)->saved_seats);
  G_OBJECT_CLASS (gin_friend_dialog_parent_class)->finalize (object);
}

static void
gin_friend_dialog_class_init (GinFriendDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unroot = unroot;
  started_signal = GIN_SIGNAL (klass, "started", 1, GIN_TYPE_REMOTE_SESSION);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_TABLE_CHOOSER);
  g_type_ensure (GIN_TYPE_TABLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-friend-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, go);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, listed);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, name);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, way_here);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, way_server);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, way_join);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, here_part);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, internet);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, here_note);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, server_part);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, server);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, join_part);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, invitation);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, code);
  gtk_widget_class_bind_template_child (widget_class, GinFriendDialog, plan);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_bind_template_callback (widget_class, on_way_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seat_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_friend_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_nearby_chosen);
}

static void
gin_friend_dialog_init (GinFriendDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_form_set_main_button (GTK_WIDGET (self), GTK_WIDGET (self->go));
  gin_check_button_wrap (self->way_here);
  gin_check_button_wrap (self->way_server);
  gin_check_button_wrap (self->way_join);
  gin_check_button_wrap (self->listed);
  gin_check_button_wrap (self->internet);
  gin_row_list_set_text (
      self->here_note,
      _ ("With this on, the game asks your router to forward a port while the table is open, and "
         "the invitation shows your internet address. With it off, your friend must be on the same "
         "network or VPN. Either way the connection is encrypted."));
}

GinFriendDialog *
gin_friend_dialog_present (GtkWidget *parent, GSettings *settings, GinSavedSeats *saved_seats,
                           const char *warning)
{
  GinFriendDialog *self = g_object_new (GIN_TYPE_FRIEND_DIALOG, NULL);

  self->settings = g_object_ref (settings);
  self->saved_seats = g_object_ref (saved_seats);
  self->nearby = gin_nearby_new ();
  self->warning = warning;
  fill (self);

  GtkWidget *first = gin_table_chooser_fill (self->chooser, saved_seats, self->nearby);

  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Play a Friend"), 480, 700,
                      first != NULL ? first : GTK_WIDGET (self->name));
  return self;
}

void
gin_friend_dialog_set_invitation (GinFriendDialog *self, const char *text)
{
  g_return_if_fail (GIN_IS_FRIEND_DIALOG (self));

  g_autofree char *name = g_settings_get_string (self->settings, "name");

  gtk_editable_set_text (self->invitation, text);
  gtk_check_button_set_active (self->way_join, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  if (*name != '\0')
    on_go (self);
  else
    show_status (
        self, _ ("You have been invited. Give your name and press Enter to see the table."), false);
}
