/* A match as one player follows it: the view that a session's events build, and every model of
 * that view. The models outlive a change of session, so widgets bind to them once.
 *
 * Properties: table, own-seat, opponent, fit, rehearsal, knock, log, and two lists of rows:
 * summary (of the last finished hand) and sheet (the scores).
 *
 * Signals, each emitted after the models are up to date:
 *   said (text)   something to announce
 *   hand-ended    in place of "said": the summary's first row is the news */
#pragma once

#include "model/gin-knock-model.h"
#include "model/gin-log.h"
#include "model/gin-session.h"

#define GIN_TYPE_GAME (gin_game_get_type ())
G_DECLARE_FINAL_TYPE (GinGame, gin_game, GIN, GAME, GinProjection)

GinGame *gin_game_new (void);

/* Follows @session from its first event, and says where the match stands. */
void gin_game_set_session (GinGame *self, GinSession *session);
GinSession *gin_game_get_session (GinGame *self);

const GinView *gin_game_get_view (GinGame *self);
GinLog *gin_game_get_log (GinGame *self);
GinKnockModel *gin_game_get_knock (GinGame *self);
GListModel *gin_game_get_summary (GinGame *self);
GListModel *gin_game_get_sheet (GinGame *self);

/* Each of these acts, or says why it cannot and returns false. */
bool gin_game_play (GinGame *self, const GinMove *move);
bool gin_game_next_hand (GinGame *self);
bool gin_game_offer_knock (GinGame *self);

/* Whether @move is a legal plain discard by a player who could go gin. */
bool gin_game_throws_away_gin (GinGame *self, const GinMove *move);

/* Whether the match is unfinished and has been played in, so that dropping it loses something. */
bool gin_game_is_under_way (GinGame *self);

void gin_game_read (GinGame *self, GinReadout readout);

/* Says the last thing again for a @step of 0, else the news before or after it. */
void gin_game_recall (GinGame *self, int step);

/* Says something in answer to the player. */
void gin_game_answer (GinGame *self, const char *text);
