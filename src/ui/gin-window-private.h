/* What the files of the window share. */
#pragma once

#include "bot/gin-bot.h"
#include "model/history/gin-leaderboard-client.h"
#include "model/history/gin-sync.h"
#include "ui/gin-window.h"
#include "ui/play/gin-play-view.h"
#include "ui/play/gin-sounds.h"
#include "ui/play/gin-tutorial-bar.h"
#include "ui/setup/gin-friend-dialog.h"

struct _GinWindow
{
  AdwApplicationWindow parent_instance;
  GtkWidget *content;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
  GinTutorialBar *tutorial;
  GinPlayView *play;
  GinGame *game;
  GSettings *settings;
  GinSavedSeats *saved_seats;
  GinMatchStore *match_store;
  GinLeaderboardClient *leaderboard;
  GinSync *sync;
  GinSounds *sounds;
  GCancellable *cancellable;
  GinFriendDialog *friend_dialog;
  GtkWidget *question;     /* whether to drop the match, while that is being asked */
  bool warned_of_error;    /* a nearly full disk can fail again and again */
  GinLevel reviewed_level; /* of the bots in the match that is being looked back at */
  GinSave waiting;         /* the match that starts if the answer is yes */
  char *invitation;        /* or the invitation that is opened */
};

/* gin-window.c */
void gin_window_close_dialogs (GinWindow *self);

/* gin-window-match.c */

/* As practice, and asking first if a match is under way. */
void gin_window_offer_record (GinWindow *self, const GinRecord *record, GinLevel level);
void gin_window_play_by (GinWindow *self, GinRules rules);
void gin_window_new_match (GinWindow *self);
bool gin_window_return_to_table (GinWindow *self, const GinSavedSeat *seat);
bool gin_window_has_match_to_lose (GinWindow *self);
bool gin_window_has_friends_to_leave (GinWindow *self);
const char *gin_window_describe_leaving (GinWindow *self);

/* @callback is given "keep" or "drop". */
void gin_window_ask_to_drop (GinWindow *self, const char *heading, const char *verb,
                             GCallback callback);

/* Deals a match against the computer, without asking: the player has been asked already. */
void gin_window_leave_table (GinWindow *self);

/* gin-window-friends.c */
void gin_window_show_friend_dialog (GinWindow *self);
void gin_window_show_invitation (GinWindow *self, const char *text);

/* gin-window-actions.c */
void gin_window_add_actions (GinWindow *self);

/* gin-window-settings.c */
void gin_window_follow_settings (GinWindow *self);
