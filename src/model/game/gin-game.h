/* A match as one player follows it: the view that a session's events build, and every model of
 * that view. The models outlive a change of session, so widgets bind to them once.
 *
 * Properties: table, piles, own-seat, then next-seat, far-seat and last-seat round the table, fit,
 * rehearsal, plays, knock, log; three lists of rows: summary (of the last finished hand), sheet
 * (the scores) and lobby; shared (with other people); and again-label.
 *
 * Signals, each emitted after the models are up to date:
 *   updated            the view has changed
 *   said (text, kind)  something to announce
 *   ended              a hand or the match has, and the first row of the summary, or of the sheet
 *                      if a player gave up, is the news
 *   waiting            there is no hand yet, and the lobby's first row is the news
 *   alarm (text)       something that must not be missed
 *   cued (cues)        something has happened that has a sound
 *   left               the player has left the table for good
 *
 * And before a legal move is sent:
 *   proposed (move, text)  a handler that returns true holds it back, for gin_game_confirm()
 *
 * And before a hint is worked out:
 *   hint-wanted            a handler that returns true has given one of its own */
#pragma once

#include "model/game/gin-session.h"
#include "model/table/gin-cue.h"
#include "model/table/gin-knock-model.h"
#include "model/table/gin-log.h"
#include "model/table/gin-plays-model.h"

typedef enum
{
  GIN_SAID_ANSWER,
  GIN_SAID_PLAY,
  GIN_SAID_NOTICE,
  GIN_SAID_CHAT
} GinSaidKind;

#define GIN_TYPE_GAME (gin_game_get_type ())
G_DECLARE_FINAL_TYPE (GinGame, gin_game, GIN, GAME, GinModel)

GinGame *gin_game_new (void);

/* Follows @session from its first event, and says where the match stands. */
void gin_game_set_session (GinGame *self, GinSession *session);
GinSession *gin_game_get_session (GinGame *self);

const GinView *gin_game_get_view (GinGame *self);
GinNarrator gin_game_get_narrator (GinGame *self);
GinLog *gin_game_get_log (GinGame *self);
GinKnockModel *gin_game_get_knock (GinGame *self);
GinPlaysModel *gin_game_get_plays (GinGame *self);
GListModel *gin_game_get_summary (GinGame *self);
GListModel *gin_game_get_sheet (GinGame *self);

/* Brings the rows up to date first, since they name this computer's addresses. */
GListModel *gin_game_get_lobby (GinGame *self);

/* Each of these acts, or says why it cannot and returns false. */
bool gin_game_play (GinGame *self, const GinMove *move);
bool gin_game_lay_off (GinGame *self, GinCards cards, GinCard onto); /* one after another */
bool gin_game_confirm (GinGame *self);   /* the move that was held back */
bool gin_game_next_hand (GinGame *self); /* or skips the rest of one that only bots play */
bool gin_game_offer_knock (GinGame *self);
bool gin_game_undo (GinGame *self);
bool gin_game_redo (GinGame *self);
bool gin_game_rematch (GinGame *self);
bool gin_game_chat (GinGame *self, const char *text);

/* Makes @cards the selection. Any move clears it. */
void gin_game_select (GinGame *self, GinCards cards);

/* Words the cards again, and all news from now on. Short names hold for the whole program. */
void gin_game_set_wording (GinGame *self, bool brief, bool short_names);

/* Muted chat is neither shown nor spoken. */
void gin_game_set_muted (GinGame *self, bool muted);

bool gin_game_is_shared (GinGame *self);
const char *gin_game_get_again_label (GinGame *self);

/* Whether @move is a legal plain discard by a player who could go gin. */
bool gin_game_throws_away_gin (GinGame *self, const GinMove *move);

/* Whether this is a local match that is unfinished and has been played in. */
bool gin_game_is_under_way (GinGame *self);

void gin_game_read (GinGame *self, GinReadout readout);

/* Says the last thing again for a @step of 0, else the news before or after it. */
void gin_game_recall (GinGame *self, int step);

/* Says something in answer to the player. */
void gin_game_answer (GinGame *self, const char *text);
