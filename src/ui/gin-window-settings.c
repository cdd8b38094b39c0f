/* What the window does about each preference. */
#include "ui/gin-window-private.h"

#include "model/game/gin-local-session.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-settings.h"

#include <glib/gi18n.h>

static void
apply_pace (GinWindow *self)
{
  GinSession *session = gin_game_get_session (self->game);

  if (GIN_IS_LOCAL_SESSION (session))
    gin_local_session_set_pace (GIN_LOCAL_SESSION (session),
                                gin_settings_get_pace_ms (self->settings));
}

static void
apply_wording (GinWindow *self)
{
  g_autofree char *verbosity = g_settings_get_string (self->settings, "verbosity");

  gin_game_set_wording (self->game, g_str_equal (verbosity, "brief"),
                        g_settings_get_boolean (self->settings, "short-names"));
}

static void
on_move_response (GinWindow *self, const char *response)
{
  if (g_str_equal (response, "play"))
    gin_game_confirm (self->game);
}

static gboolean
on_proposed (GinWindow *self, const GinMove *move, const char *text)
{
  const GinAlert alert = {
    .heading = _ ("Make This Move?"),
    .body = text,
    .responses = { { "cancel", _ ("_Cancel") }, { "play", _ ("_Play"), ADW_RESPONSE_SUGGESTED } },
    .default_id = "play",
  };

  /* A knock and throwing away gin have been asked about already. */
  if (!g_settings_get_boolean (self->settings, "confirm-moves") || move->type == GIN_MOVE_KNOCK
      || gin_game_throws_away_gin (self->game, move))
    return FALSE;
  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_move_response));
  return TRUE;
}

static void
watch (GinWindow *self, const char *signal, void (*apply) (GinWindow *self))
{
  g_signal_connect_object (self->settings, signal, G_CALLBACK (apply), self, G_CONNECT_SWAPPED);
}

void
gin_window_follow_settings (GinWindow *self)
{
  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  watch (self, "changed::pace", apply_pace);
  watch (self, "changed::verbosity", apply_wording);
  watch (self, "changed::short-names", apply_wording);
  apply_wording (self);
  g_signal_connect_object (self->game, "proposed", G_CALLBACK (on_proposed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->sounds = gin_sounds_new (self->game, self->settings);
}
