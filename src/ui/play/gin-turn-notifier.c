#include "ui/play/gin-turn-notifier.h"

#include <glib/gi18n.h>

#define NOTIFICATION_ID "turn"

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
  guint call_timer;
  const char *title;
  bool called;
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

/* The words are all ours: some notification servers read a friend's name as markup. */
static void
notify (gpointer data)
{
  GinTurnNotifier *self = data;
  GtkApplication *application = gtk_window_get_application (self->window);

  self->call_timer = 0;
  if (application == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->window))
      || player_is_here ())
    return;

  g_autoptr (GNotification) notification = g_notification_new (self->title);

  g_notification_set_body (notification, _ ("Your friend is waiting in Gin Rummy."));
  g_notification_set_default_action (notification, "app.show");
  g_application_send_notification (G_APPLICATION (application), NOTIFICATION_ID, notification);
  gdk_display_beep (gtk_widget_get_display (GTK_WIDGET (self->window)));
  self->called = true;
}

static void
call (GinTurnNotifier *self, const char *title)
{
  self->title = title;
  if (self->call_timer == 0 && gin_game_get_shared_table (self->game) != NULL && !player_is_here ())
    self->call_timer = g_timeout_add_once (CALL_AFTER_MS, notify, self);
}

static void
on_said (GinTurnNotifier *self, const char *text, GinSaidKind kind)
{
  const GinView *view = gin_game_get_view (self->game);

  if (kind == GIN_SAID_PLAY && view->table.to_move == view->seat)
    call (self, _ ("Your turn"));
}

static void
on_ended (GinTurnNotifier *self)
{
  call (self, gin_game_get_view (self->game)->table.phase == GIN_PHASE_MATCH_OVER
                  ? _ ("The match is over")
                  : _ ("The hand is over"));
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
  if (!self->called)
    return;
  self->called = false;
  g_application_withdraw_notification (G_APPLICATION (gtk_window_get_application (self->window)),
                                       NOTIFICATION_ID);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&GIN_TURN_NOTIFIER (object)->away_timer, g_source_remove);
  g_clear_handle_id (&GIN_TURN_NOTIFIER (object)->call_timer, g_source_remove);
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
gin_turn_notifier_watch (GtkWindow *window, GinGame *game)
{
  GinTurnNotifier *self = g_object_new (GIN_TYPE_TURN_NOTIFIER, NULL);

  self->window = window;
  self->game = game;
  g_object_weak_ref (G_OBJECT (window), release, self);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
}
