#include "ui/play/gin-turn-notifier.h"
#include "model/online/gin-table-news.h"
#include "model/text/gin-rules-text.h"

#include <glib/gi18n.h>

#define GUEST_ID "guest"

enum
{
  AWAY_AFTER_S = 60,
  /* Between a dialog closing and its parent becoming active, no window of ours is. */
  CALL_AFTER_MS = 700
};

#define GIN_TYPE_TURN_NOTIFIER (gin_turn_notifier_get_type ())
G_DECLARE_FINAL_TYPE (GinTurnNotifier, gin_turn_notifier, GIN, TURN_NOTIFIER, GObject)

struct _GinTurnNotifier
{
  GObject parent_instance;
  GtkWindow *window;
  GinGame *game; /* the window's */
  guint away_timer;
  GSettings *settings; /* likewise */
  guint call_timer;
  GNotification *due; /* for the table on screen */
};

G_DEFINE_FINAL_TYPE (GinTurnNotifier, gin_turn_notifier, G_TYPE_OBJECT)

/* A dialog of ours counts as being here. */
static bool
player_is_here (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return true;
  return false;
}

/* The id of the notification for the table on screen; NULL if there is none. */
static char *
get_shown_id (const GinTurnNotifier *self)
{
  GinSession *session = gin_game_get_session (self->game);

  return GIN_IS_REMOTE_SESSION (session) ? gin_saved_seat_get_id (
             gin_remote_session_get_saved_seat (GIN_REMOTE_SESSION (session)))
                                         : NULL;
}

static void
send_notification (const GinTurnNotifier *self, const char *id, GNotification *notification)
{
  GtkApplication *application = gtk_window_get_application (self->window);

  if (application == NULL || id == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    return;
  g_application_send_notification (G_APPLICATION (application), id, notification);
  gdk_display_beep (gtk_widget_get_display (GTK_WIDGET (self->window)));
}

static void
withdraw (const GinTurnNotifier *self, const char *id)
{
  GtkApplication *application = gtk_window_get_application (self->window);

  if (application != NULL && id != NULL)
    g_application_withdraw_notification (G_APPLICATION (application), id);
}

static void
withdraw_shown (GinTurnNotifier *self)
{
  g_autofree char *id = get_shown_id (self);

  g_clear_handle_id (&self->call_timer, g_source_remove);
  withdraw (self, id);
}

static void
send_if_still_away (gpointer data)
{
  GinTurnNotifier *self = data;
  g_autofree char *id = get_shown_id (self);

  self->call_timer = 0;
  if (!player_is_here ())
    send_notification (self, id, self->due);
}

/* Names go only in the title, since some servers read the body as markup. */
static void
on_called (GinTurnNotifier *self, GinRemoteSession *session, GinCall call)
{
  const GinSavedSeat *seat = gin_remote_session_get_saved_seat (session);
  g_autofree char *title = gin_call_describe (call, seat->friend_name.text);
  g_autofree char *id = gin_saved_seat_get_id (seat);
  g_autoptr (GNotification) notification = g_notification_new (title);

  if (call == GIN_CALL_CHAT && g_settings_get_boolean (self->settings, "mute-chat"))
    return;
  g_notification_set_body (
      notification,
      gin_variant_title (gin_session_get_terms (GIN_SESSION (session)).rules->variant));
  g_notification_set_default_action_and_target (notification, "app.show-table", "s", id);
  if (GIN_SESSION (session) != gin_game_get_session (self->game))
    send_notification (self, id, notification);
  else if (!player_is_here ())
    {
      g_set_object (&self->due, notification);
      if (self->call_timer == 0)
        self->call_timer = g_timeout_add_once (CALL_AFTER_MS, send_if_still_away, self);
    }
}

static void
withdraw_guest (GinTurnNotifier *self)
{
  withdraw (self, GUEST_ID);
}

static void
on_asked (GinTurnNotifier *self, GinListing *listing)
{
  g_autoptr (GNotification) notification =
      g_notification_new (_ ("Someone nearby asks to join your table"));

  if (player_is_here ())
    return;
  g_notification_set_default_action (notification, "app.show");
  send_notification (self, GUEST_ID, notification);
  g_signal_connect_object (listing, "withdrawn", G_CALLBACK (withdraw_guest), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
on_long_absence (gpointer data)
{
  GinTurnNotifier *self = data;

  if (gin_game_get_shared_table (self->game) != NULL)
    gin_shared_table_set_away (gin_game_get_shared_table (self->game), !player_is_here ());
  return G_SOURCE_CONTINUE;
}

static void
on_active_changed (GinTurnNotifier *self)
{
  GinSharedTable *table = gin_game_get_shared_table (self->game);

  g_clear_handle_id (&self->away_timer, g_source_remove);
  if (!gtk_window_is_active (self->window))
    {
      if (table != NULL)
        self->away_timer = g_timeout_add_seconds (AWAY_AFTER_S, on_long_absence, self);
      return;
    }
  if (table != NULL)
    gin_shared_table_set_away (table, false);
  withdraw_shown (self);
  withdraw_guest (self);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&GIN_TURN_NOTIFIER (object)->away_timer, g_source_remove);
  g_clear_handle_id (&GIN_TURN_NOTIFIER (object)->call_timer, g_source_remove);
  g_clear_object (&GIN_TURN_NOTIFIER (object)->due);
  G_OBJECT_CLASS (gin_turn_notifier_parent_class)->finalize (object);
}

static void
gin_turn_notifier_class_init (GinTurnNotifierClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_turn_notifier_init (GinTurnNotifier *self)
{
}

static void
release (gpointer notifier, GObject *window)
{
  g_object_unref (notifier);
}

void
gin_turn_notifier_watch (GtkWindow *window, GinMatchSwitcher *switcher, GSettings *settings)
{
  GinTurnNotifier *self = g_object_new (GIN_TYPE_TURN_NOTIFIER, NULL);
  GinOpenTables *tables = gin_match_switcher_get_tables (switcher);

  self->window = window;
  self->game = gin_match_switcher_get_game (switcher);
  self->settings = settings;
  g_object_weak_ref (G_OBJECT (window), release, self);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::session", G_CALLBACK (withdraw_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tables, "called", G_CALLBACK (on_called), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tables, "asked", G_CALLBACK (on_asked), self, G_CONNECT_SWAPPED);
}
