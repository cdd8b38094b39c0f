/* What gin-game.c, which keeps the models, shares with gin-game-events.c, which follows a session,
 * and gin-game-requests.c, which carries out what the player asks. */
#pragma once

#include "model/game/gin-game.h"

typedef struct
{
  bool open;
  GinMove move;
  GinOffer layoffs; /* to follow it */
} GinProposal;

struct _GinGame
{
  GinModel parent_instance;
  GinSession *session;
  GSignalGroup *session_signals;
  GinView view;
  guint events_seen;
  bool has_moved;
  bool muted;
  bool brief;
  GinCues cues; /* of the events just followed */
  GinProposal proposal;
  GinMove last_move; /* the player's */
  GinOffer layoffs;  /* those still to be sent, of several made at once */
  char *prompt;      /* the session's */
  char *lobby_text;
  GPtrArray *sheet_entries;
};

/* Whether the player sits out a hand that only bots play. */
bool gin_game_can_skip (GinGame *self);

/* Sends the next of several layoffs that were asked for at once, if any is left. */
void gin_game_go_on_laying_off (GinGame *self);

/* Brings up to date what can change with no move being made. */
void gin_game_update_table (GinGame *self);

/* Brings every model up to date with the view. */
void gin_game_update_models (GinGame *self);

void gin_game_say (GinGame *self, const char *text, GinSaidKind kind);

/* Makes the group of signals by which each session will be followed. */
void gin_game_listen (GinGame *self);

/* Follows the session from its first event, and says where that leads. */
void gin_game_start_over (GinGame *self);
