/* Which match is on screen, and what is asked before another takes its place. */
#include "ui/gin-window-private.h"

#include "model/history/gin-autosave.h"
#include "model/history/gin-record-file.h"
#include "model/online/gin-remote-session.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-settings.h"

#include <glib/gi18n.h>

void
gin_window_set_session (GinWindow *self, GinSession *session)
{
  gin_saved_seats_set_on_screen (
      self->saved_seats, GIN_IS_REMOTE_SESSION (session)
                             ? gin_remote_session_get_saved_seat (GIN_REMOTE_SESSION (session))
                             : NULL);
  gin_autosave_show (self->match_store, session, gin_game_get_session (self->game));
  gin_play_view_expect_deal (self->play, true);
  gin_tutorial_bar_withdraw_offer (self->tutorial);
  gin_game_set_session (self->game, session);
}

static bool
play_save (GinWindow *self, const GinSave *save)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GinSession) session = gin_autosave_open (
      self->match_store, save, gin_settings_get_pace_ms (self->settings), &error);

  if (session != NULL)
    gin_window_set_session (self, session);
  else
    gin_window_report (self, _ ("Could Not Continue the Match"), error->message);
  return session != NULL;
}

static bool
has_match_under_way (GinWindow *self)
{
  return gin_game_get_session (self->game) != NULL && gin_game_is_under_way (self->game);
}

bool
gin_window_has_match_to_lose (GinWindow *self)
{
  return has_match_under_way (self) && gin_match_store_get_error (self->match_store) != NULL;
}

bool
gin_window_has_friends_to_leave (GinWindow *self)
{
  return gin_game_get_session (self->game) != NULL && gin_game_is_shared (self->game)
         && gin_game_get_view (self->game)->table.phase != GIN_PHASE_MATCH_OVER;
}

const char *
gin_window_describe_leaving (GinWindow *self)
{
  if (gin_window_has_friends_to_leave (self))
    return _ ("The table will have to wait for you. Your seat is kept, and Matches brings you back "
              "to it.");
  return gin_window_has_match_to_lose (self)
             ? _ ("The match in progress could not be saved, and will be lost.")
             : _ ("The match in progress is kept, and Matches brings you back to it.");
}

void
gin_window_ask_to_drop (GinWindow *self, const char *heading, const char *verb, GCallback callback)
{
  const AdwResponseAppearance look =
      gin_window_has_match_to_lose (self) ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_DEFAULT;
  const GinAlert alert = {
    .heading = heading,
    .body = gin_window_describe_leaving (self),
    .responses = { { "keep", _ ("_Keep Playing") }, { "drop", verb, look } },
  };

  if (self->question == NULL)
    g_set_weak_pointer (&self->question, gin_alert_present (GTK_WIDGET (self), &alert, callback));
}

static void
on_replace_response (GinWindow *self, const char *response)
{
  g_auto (GinSave) save = self->waiting;

  self->waiting.record = NULL;
  g_clear_weak_pointer (&self->question);
  if (save.record != NULL && g_str_equal (response, "drop"))
    play_save (self, &save);
}

static void
ask_to_replace (GinWindow *self, const GinSave *save)
{
  gin_save_clear (&self->waiting);
  self->waiting = *save;
  self->waiting.record = g_strdup (save->record);
  gin_window_ask_to_drop (self, _ ("Leave This Match?"), _ ("_Leave Match"),
                          G_CALLBACK (on_replace_response));
}

void
gin_window_play_save (GinWindow *self, const GinSave *save)
{
  if (gin_window_has_match_to_lose (self) || gin_window_has_friends_to_leave (self))
    ask_to_replace (self, save);
  else
    play_save (self, save);
}

static GinSave
new_save (GinWindow *self, GinRules rules)
{
  g_autoptr (GinRecord) record = gin_record_new (&rules);

  return gin_autosave_new_save (record, gin_settings_get_level (self->settings), false);
}

void
gin_window_play_by (GinWindow *self, GinRules rules)
{
  g_auto (GinSave) save = new_save (self, rules);

  gin_window_play_save (self, &save);
}

void
gin_window_new_match (GinWindow *self)
{
  gin_window_play_by (self, gin_settings_get_rules (self->settings));
}

void
gin_window_leave_table (GinWindow *self)
{
  g_auto (GinSave) save = new_save (self, gin_settings_get_rules (self->settings));

  play_save (self, &save);
}

bool
gin_window_return_to_table (GinWindow *self, const GinSavedSeat *seat)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GinSession) session = gin_remote_session_new (self->saved_seats, seat, NULL, &error);

  if (session != NULL)
    gin_window_set_session (self, session);
  else
    gin_window_report (self, _ ("Could Not Return to the Table"), error->message);
  return session != NULL;
}

static void
deal_first_match (GinWindow *self)
{
  gin_window_new_match (self);
  /* Someone who has chosen a game before has no need of it. */
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "game");

  if (chosen == NULL && g_settings_get_boolean (self->settings, "offer-guide"))
    gin_tutorial_bar_offer (self->tutorial);
  g_settings_set_boolean (self->settings, "offer-guide", FALSE);
}

void
gin_window_start (GinWindow *self)
{
  g_auto (GinSave) last = { 0 };
  g_autoptr (GArray) seats =
      gin_game_get_session (self->game) == NULL ? gin_saved_seats_list (self->saved_seats) : NULL;

  for (guint i = 0; seats != NULL && i < seats->len; i++)
    if (g_array_index (seats, GinSavedSeat, i).on_screen
        && g_array_index (seats, GinSavedSeat, i).seated
        && gin_window_return_to_table (self, &g_array_index (seats, GinSavedSeat, i)))
      break;
  if (gin_game_get_session (self->game) == NULL
      && gin_autosave_find_last (self->match_store, &last))
    play_save (self, &last);
  if (gin_game_get_session (self->game) == NULL)
    deal_first_match (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
report_bad_record (GinWindow *self, const GError *error)
{
  const bool hidden =
      gin_is_sandboxed () && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  gin_window_start (self);
  gin_window_report (self, _ ("Could Not Open the Record"),
                     hidden ? _ ("The file is missing, or outside the game’s sandbox. Choose it "
                                 "with Open Record, or open it from your file manager.")
                            : error->message);
}

void
gin_window_offer_record (GinWindow *self, const GinRecord *record, GinLevel level)
{
  const bool asks = has_match_under_way (self) || gin_window_has_friends_to_leave (self);
  g_auto (GinSave) save = gin_autosave_new_save (record, level, true);

  gin_window_close_dialogs (self);
  if (!asks)
    play_save (self, &save);
  gtk_window_present (GTK_WINDOW (self));
  if (asks)
    ask_to_replace (self, &save);
}

static void
on_record_loaded (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GinWindow) self = window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GinRecord) record = gin_record_load_finish (result, &error);

  if (record != NULL)
    gin_window_offer_record (self, record, gin_settings_get_level (self->settings));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report_bad_record (self, error);
}

void
gin_window_open (GinWindow *self, GFile *file)
{
  gin_record_load_async (file, self->cancellable, on_record_loaded, g_object_ref (self));
}
