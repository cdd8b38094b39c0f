#include "gin-config.h"

#include "model/history/gin-autosave.h"
#include "ui/base/gin-debug-info.h"
#include "ui/base/gin-file-chooser.h"
#include "ui/base/gin-settings.h"
#include "ui/daily/gin-daily-dialog.h"
#include "ui/gin-window-actions.h"

#include "model/history/gin-daily-results.h"
#include "ui/base/gin-dialogs.h"
#include "ui/help/gin-help-dialog.h"
#include "ui/history/gin-matches-dialog.h"
#include "ui/history/gin-puzzles-dialog.h"
#include "ui/history/gin-replay-dialog.h"
#include "ui/history/gin-review-dialog.h"
#include "ui/history/gin-statistics-dialog.h"
#include "ui/keys/gin-shortcuts-dialog.h"
#include "ui/setup/gin-new-game-dialog.h"
#include "ui/setup/gin-preferences-dialog.h"

#include <glib/gi18n.h>

#define GIN_TYPE_WINDOW_ACTIONS (gin_window_actions_get_type ())
G_DECLARE_FINAL_TYPE (GinWindowActions, gin_window_actions, GIN, WINDOW_ACTIONS, GObject)

struct _GinWindowActions
{
  GObject parent_instance;

  GinWindowParts parts;
  GinLevel reviewed_level; /* of the bots in the match that is being looked back at */
};

G_DEFINE_FINAL_TYPE (GinWindowActions, gin_window_actions, G_TYPE_OBJECT)

static void
on_new_game_started (GinWindowActions *self)
{
  gin_match_opener_deal (self->parts.opener, NULL);
}

static void
new_game (GinWindowActions *self)
{
  g_signal_connect_object (gin_new_game_dialog_present (self->parts.window, self->parts.settings),
                           "start", G_CALLBACK (on_new_game_started), self, G_CONNECT_SWAPPED);
}

static void
play_friend (GinWindowActions *self)
{
  gin_match_opener_show_friend_dialog (self->parts.opener);
}

static void
play_again (GinWindowActions *self)
{
  if (gin_game_get_shared_table (self->parts.game) != NULL)
    gin_game_rematch (self->parts.game);
  else
    gin_match_opener_deal (self->parts.opener, &gin_game_get_view (self->parts.game)->table.rules);
}

static void
stop_for_now (GinWindowActions *self)
{
  GinSession *session = gin_game_get_session (self->parts.game);

  if (GIN_IS_REMOTE_SESSION (session))
    gin_open_tables_close (gin_match_switcher_get_tables (self->parts.switcher),
                           GIN_REMOTE_SESSION (session));
  gin_match_opener_leave_table (self->parts.opener);
  gin_game_answer (self->parts.game, _ ("Your seat is kept, and Matches brings you back to it."));
}

/* By way of the application, as a record from anywhere else comes. */
static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  g_application_open (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (window))), &file, 1,
                      "");
}

static void
open_record (GinWindowActions *self)
{
  gin_choose_record_file (self->parts.window, _ ("Open Record"), NULL, on_file_chosen);
}

/* A match among friends has no level, and is practised at the one last chosen. */
static void
look_back_at (GinWindowActions *self, const GinSaveInfo *info)
{
  const GinRival bot = gin_rival_for_level (info != NULL ? info->level : "");

  self->reviewed_level = bot.is_bot ? bot.level : gin_settings_get_level (self->parts.settings);
}

static void
on_deal_again (GinWindowActions *self, const GinRecord *record)
{
  g_auto (GinSave) save = gin_autosave_new_save (record, self->reviewed_level, true);

  gin_match_switcher_offer_save (self->parts.switcher, &save, GIN_SWITCH_INTERRUPTS);
}

static void
on_try_again (GinWindowActions *self, const GinRecord *record)
{
  /* In the guided hand, the tutorial would refuse the better move. */
  gin_tutorial_stop (gin_tutorial_bar_get_tutorial (self->parts.tutorial));
  gin_match_opener_offer_record (self->parts.opener, record, self->reviewed_level);
}

static void
review (GinWindowActions *self)
{
  g_autoptr (GinReview) started = gin_coach_review (self->parts.coach);

  if (started == NULL)
    return;
  look_back_at (self, gin_match_switcher_get_info (self->parts.switcher));
  g_signal_connect_object (gin_review_dialog_present (self->parts.window, started), "try-again",
                           G_CALLBACK (on_try_again), self, G_CONNECT_SWAPPED);
}

static void
show_replay (GinWindowActions *self, GinReplay *replay)
{
  g_signal_connect_object (
      gin_replay_dialog_present (self->parts.window, replay, self->parts.settings), "deal-again",
      G_CALLBACK (on_deal_again), self, G_CONNECT_SWAPPED);
}

static void
replay_match (GinWindowActions *self)
{
  const GinSaveInfo *info = gin_match_switcher_get_info (self->parts.switcher);
  g_autoptr (GinReplay) replay = gin_replay_new_for_game (self->parts.game, info);

  look_back_at (self, info);
  if (replay != NULL)
    show_replay (self, replay);
  else
    gin_game_answer (self->parts.game, _ ("No deal of this match was ever revealed."));
}

static void
show_table_menu (GinWindowActions *self)
{
  gtk_menu_button_popup (self->parts.table_button);
}

static void
open_save (GinWindowActions *self, const GinSaveId *id)
{
  g_auto (GinSave) save = { 0 };
  const bool found = gin_match_store_get (self->parts.services->match_store, id, &save);
  g_autoptr (GinReplay) replay = found ? gin_replay_new (&save) : NULL;

  look_back_at (self, &save.info);
  if (replay != NULL)
    show_replay (self, replay);
  else if (found && !save.info.finished)
    gin_match_switcher_offer_save (self->parts.switcher, &save, GIN_SWITCH_INTERRUPTS);
  else
    gin_match_opener_report (
        self->parts.opener, _ ("Could Not Open the Match"),
        _ ("What is stored of it is damaged, or from a later version of Gin Rummy."));
}

static void
on_match_chosen (GinWindowActions *self, const GinListed *listed)
{
  if (listed->kind == GIN_LISTED_SAVE)
    open_save (self, &listed->save.id);
  else
    gin_match_opener_return_to_seat (self->parts.opener, &listed->seat);
}

static void
show_matches (GinWindowActions *self)
{
  const GinServices *services = self->parts.services;

  gin_open_tables_save_summaries (gin_match_switcher_get_tables (self->parts.switcher));
  g_signal_connect_object (
      gin_matches_dialog_present (self->parts.window, services->match_store, services->saved_seats,
                                  gin_match_switcher_get_info (self->parts.switcher)),
      "chosen", G_CALLBACK (on_match_chosen), self, G_CONNECT_SWAPPED);
}

static void
show_daily (GinWindowActions *self)
{
  gin_daily_dialog_present (self->parts.window, self->parts.services, self->parts.switcher,
                            self->parts.settings);
}

/* Its seat, and the table if it is hosted here, hold the players' names until it is closed. */
static void
close_finished_tables (GinWindowActions *self)
{
  if (gin_game_get_shared_table (self->parts.game) != NULL
      && gin_match_switcher_get_cost (self->parts.switcher) == GIN_SWITCH_FREE)
    gin_match_opener_leave_table (self->parts.opener);
  gin_open_tables_close_finished (gin_match_switcher_get_tables (self->parts.switcher));
}

static const GinVariant *
variant_of (const GinWindowActions *self)
{
  return gin_game_get_view (self->parts.game)->table.rules.variant;
}

static void
show_statistics (GinWindowActions *self)
{
  g_signal_connect_object (gin_statistics_dialog_present (self->parts.window, self->parts.services,
                                                          variant_of (self)->id),
                           "deleting", G_CALLBACK (close_finished_tables), self, G_CONNECT_SWAPPED);
}

static void
show_puzzles (GinWindowActions *self)
{
  g_autoptr (GinPuzzles) puzzles = gin_puzzles_new (self->parts.services->match_store,
                                                    variant_of (self), gin_daily_results_today ());

  gin_puzzles_dialog_present (self->parts.window, puzzles);
}

static void
show_tutorial (GinWindowActions *self)
{
  GinTutorial *tutorial = gin_tutorial_bar_get_tutorial (self->parts.tutorial);

  if (gin_tutorial_is_active (tutorial))
    {
      gin_tutorial_bar_enter (self->parts.tutorial);
      return;
    }

  g_autoptr (GinRecord) deal = gin_tutorial_begin (tutorial);

  gin_match_opener_offer_record (self->parts.opener, deal, GIN_LEVEL_EASY);
}

static void
show_preferences (GinWindowActions *self)
{
  gin_preferences_dialog_present (self->parts.window, self->parts.settings);
}

static void
show_shortcuts (GinWindowActions *self)
{
  gin_shortcuts_dialog_present (self->parts.window);
}

static void
show_help (GinWindowActions *self)
{
  gin_help_dialog_present (GTK_WINDOW (self->parts.window), variant_of (self)->name);
}

static void
show_about (GinWindowActions *self)
{
  g_autofree char *debug_info = gin_debug_info (self->parts.window);

  gin_about_present (self->parts.window, "application-name", _ ("Gin Rummy"), "application-icon",
                     GIN_APP_ID, "version", GIN_VERSION, "debug-info", debug_info, "comments",
                     _ ("Play gin rummy by mouse, by keyboard or by ear."), "license-type",
                     GTK_LICENSE_MIT_X11, "translator-credits",
                     /* Translators: who made this translation, one to a line. */
                     _ ("translator-credits"), NULL);
}

static const struct
{
  const char *name;
  void (*run) (GinWindowActions *self);
  bool runs_over_dialog;
} actions[] = {
  { "new-game", new_game },
  { "play-friend", play_friend },
  { "play-again", play_again, true },
  { "stop-for-now", stop_for_now, true },
  { "open", open_record, true },
  { "shortcuts", show_shortcuts },
  { "help", show_help },
  { "about", show_about, true },
  { "matches", show_matches },
  { "daily", show_daily },
  { "puzzles", show_puzzles },
  { "statistics", show_statistics },
  { "preferences", show_preferences },
  { "guide", show_tutorial },
  { "review", review },
  { "replay", replay_match },
  { "table-menu", show_table_menu },
};

/* A dialog inside the window leaves the window's keys working. */
static void
on_activate (GAction *action, GVariant *parameter, GinWindowActions *self)
{
  const bool is_covered = gin_dialog_is_open (ADW_APPLICATION_WINDOW (self->parts.window));

  /* It is where the focus will be once a dialog has closed. */
  if (!is_covered)
    gtk_widget_activate_action (self->parts.window, "play.refocus", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, g_action_get_name (action))
        && (actions[i].runs_over_dialog || !is_covered))
      actions[i].run (self);
}

static void
gin_window_actions_class_init (GinWindowActionsClass *klass)
{
}

static void
gin_window_actions_init (GinWindowActions *self)
{
}

GObject *
gin_window_actions_new (const GinWindowParts *parts)
{
  GinWindowActions *self = g_object_new (GIN_TYPE_WINDOW_ACTIONS, NULL);

  self->parts = *parts;
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), self, 0);
      g_action_map_add_action (G_ACTION_MAP (parts->window), G_ACTION (action));
    }
  return G_OBJECT (self);
}
