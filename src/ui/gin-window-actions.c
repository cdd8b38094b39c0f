/* The main menu's actions, and what follows from the dialogs that they open. */
#include "ui/gin-window-private.h"

#include "gin-config.h"

#include "model/game/gin-game-coach.h"
#include "model/history/gin-autosave.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-file-chooser.h"
#include "ui/base/gin-settings.h"
#include "ui/daily/gin-daily-dialog.h"
#include "ui/help/gin-help-dialog.h"
#include "ui/history/gin-matches-dialog.h"
#include "ui/history/gin-replay-dialog.h"
#include "ui/history/gin-review-dialog.h"
#include "ui/history/gin-statistics-dialog.h"
#include "ui/keys/gin-shortcuts-dialog.h"
#include "ui/setup/gin-new-game-dialog.h"
#include "ui/setup/gin-preferences-dialog.h"

#include <glib/gi18n.h>

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinWindow *self = window;

  if (!gin_dialog_is_open (window))
    g_signal_connect_object (gin_new_game_dialog_present (window, self->settings), "start",
                             G_CALLBACK (gin_window_new_match), self, G_CONNECT_SWAPPED);
}

static void
play_friend (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gin_dialog_is_open (window))
    gin_window_show_friend_dialog (window);
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinGame *game = GIN_WINDOW (window)->game;

  if (gin_game_is_shared (game))
    gin_game_rematch (game);
  else
    gin_window_play_by (window, gin_game_get_view (game)->table.rules);
}

static void
stop_for_now (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gin_window_leave_table (window);
  gin_game_answer (GIN_WINDOW (window)->game,
                   _ ("Your seat is kept, and Matches brings you back to it."));
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  gin_window_open (GIN_WINDOW (window), file);
}

static void
open_record (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gin_choose_record_file (window, _ ("Open Record"), NULL, on_file_chosen);
}

/* A match among friends has no level, and is practised at the one last chosen. */
static void
look_back_at (GinWindow *self, const GinSaveInfo *info)
{
  const GinLevel level = info != NULL ? gin_level_find (info->level) : GIN_N_LEVELS;

  self->reviewed_level = level != GIN_N_LEVELS ? level : gin_settings_get_level (self->settings);
}

static void
on_deal_again (GinWindow *self, const GinRecord *record)
{
  g_auto (GinSave) save = gin_autosave_new_save (record, self->reviewed_level, true);

  gin_window_play_save (self, &save);
}

static void
on_try_again (GinWindow *self, const GinRecord *record)
{
  /* In the guided hand, the tutorial would refuse the better move. */
  gin_tutorial_stop (gin_tutorial_bar_get_tutorial (self->tutorial));
  gin_window_offer_record (self, record, self->reviewed_level);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GinReview) started =
      gin_dialog_is_open (window) ? NULL : gin_game_review (GIN_WINDOW (window)->game);

  if (started == NULL)
    return;
  look_back_at (window, gin_autosave_get_info (gin_game_get_session (GIN_WINDOW (window)->game)));
  g_signal_connect_object (gin_review_dialog_present (window, started), "try-again",
                           G_CALLBACK (on_try_again), window, G_CONNECT_SWAPPED);
}

static void
open_save (GinWindow *self, const GinSaveId *id)
{
  g_auto (GinSave) save = { 0 };
  const bool found = gin_match_store_get (self->match_store, id, &save);
  g_autoptr (GinReplay) replay = found ? gin_replay_new (&save) : NULL;

  look_back_at (self, &save.info);
  if (replay != NULL)
    g_signal_connect_object (gin_replay_dialog_present (GTK_WIDGET (self), replay), "deal-again",
                             G_CALLBACK (on_deal_again), self, G_CONNECT_SWAPPED);
  else if (found && !save.info.finished)
    gin_window_play_save (self, &save);
  else
    gin_window_report (
        self, _ ("Could Not Open the Match"),
        _ ("What is stored of it is damaged, or from a later version of Gin Rummy."));
}

static void
on_match_chosen (GinWindow *self, const GinListed *listed)
{
  const GinInvitation *here = gin_session_get_invitation (gin_game_get_session (self->game));
  g_autofree char *link =
      listed->kind == GIN_LISTED_SEAT ? gin_invitation_format (&listed->seat.table) : NULL;

  if (listed->kind == GIN_LISTED_SAVE)
    open_save (self, &listed->save.id);
  else if (here != NULL && g_str_equal (here->code.text, listed->seat.table.code.text)
           && gin_saved_seats_is_in_use (self->saved_seats, &listed->seat))
    gin_game_answer (self->game, _ ("You are already at that table."));
  else if (gin_window_has_friends_to_leave (self))
    gin_window_join (self, link);
  else if (gin_window_has_match_to_lose (self))
    gin_window_show_invitation (self, link);
  else
    gin_window_return_to_table (self, &listed->seat);
}

static void
show_matches (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinWindow *self = window;

  if (!gin_dialog_is_open (window))
    g_signal_connect_object (
        gin_matches_dialog_present (window, self->match_store, self->saved_seats,
                                    gin_autosave_get_info (gin_game_get_session (self->game))),
        "chosen", G_CALLBACK (on_match_chosen), self, G_CONNECT_SWAPPED);
}

static void
show_daily (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinWindow *self = window;

  if (!gin_dialog_is_open (window))
    gin_daily_dialog_present (self, self->leaderboard, self->settings);
}

/* Its seat, and the table if it is hosted here, hold the players' names until it is closed. */
static void
close_finished_table (GinWindow *self)
{
  if (gin_game_is_shared (self->game) && !gin_window_has_friends_to_leave (self))
    gin_window_leave_table (self);
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinWindow *self = window;

  if (!gin_dialog_is_open (window))
    g_signal_connect_object (
        gin_statistics_dialog_present (window, self->match_store, self->sync,
                                       gin_saved_seats_get_folder (self->saved_seats),
                                       gin_game_get_view (self->game)->table.rules.variant->id),
        "deleting", G_CALLBACK (close_finished_table), self, G_CONNECT_SWAPPED);
}

static void
tutorial (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GinWindow *self = window;
  GinTutorial *tutorial = gin_tutorial_bar_get_tutorial (self->tutorial);

  if (gin_dialog_is_open (window))
    return;
  if (gin_tutorial_is_active (tutorial))
    {
      gin_tutorial_bar_enter (self->tutorial);
      return;
    }

  g_autoptr (GinRecord) deal = gin_tutorial_begin (tutorial);

  gin_window_offer_record (self, deal, GIN_LEVEL_EASY);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gin_dialog_is_open (window))
    gin_preferences_dialog_present (window, GIN_WINDOW (window)->settings);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gin_dialog_is_open (window))
    gin_shortcuts_dialog_present (window);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const GinView *view = gin_game_get_view (gin_window_get_game (window));

  if (!gin_dialog_is_open (window))
    gin_help_dialog_present (window, view->table.rules.variant->name);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gin_about_present (window, "application-name", _ ("Gin Rummy"), "application-icon", GIN_APP_ID,
                     "version", GIN_VERSION, "comments",
                     _ ("Play gin rummy by mouse, by keyboard or by ear."), "license-type",
                     GTK_LICENSE_MIT_X11, "translator-credits",
                     /* Translators: who made this translation, one to a line. */
                     _ ("translator-credits"), NULL);
}

void
gin_window_add_actions (GinWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game },
    { "play-friend", play_friend },
    { "play-again", play_again },
    { "stop-for-now", stop_for_now },
    { "open", open_record },
    { "shortcuts", show_shortcuts },
    { "help", show_help },
    { "about", show_about },
    { "matches", show_matches },
    { "daily", show_daily },
    { "statistics", show_statistics },
    { "preferences", show_preferences },
    { "guide", tutorial },
    { "review", review },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
