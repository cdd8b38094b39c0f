/* A match as one player follows it: the view that a session's events build, every model of that
 * view, and the way in for the player's moves. The models outlive a change of session, so widgets
 * bind to them once. GinCoach, GinSelection, GinChat and GinTutorial are built on it.
 *
 * Properties: session; table, piles, own-seat, then next-seat, far-seat and last-seat round the
 * table, fit, rehearsal, knock, results, log; lobby (rows); shared (with other people);
 * can-undo, can-redo.
 *
 * Signals, in the order in which one move emits them:
 *   proposed               the player has asked for a legal move
 *   asked (question, text) that move is held until gin_game_confirm()
 *   updating (own)         the view has changed, by the player's own move or not, and the models
 *                          are about to
 *   updated                they have
 *   said (text, kind)      something to announce; or else one of the next two
 *   ended                  a hand or the match has, and the first row of the summary, or of the
 *                          sheet if a player gave up, is the news
 *   waiting                there is no hand yet, and the lobby's first row is the news
 *   cued (cues)            something has happened that has a sound
 *
 * And at any time:
 *   alarm (text)           something that must not be missed
 *   left                   the player has left the table for good */
#pragma once

#include "model/game/gin-proposal.h"
#include "model/game/gin-shared-table.h"
#include "model/table/gin-knock-model.h"
#include "model/table/gin-log.h"
#include "model/table/gin-piles-model.h"
#include "model/table/gin-rehearsal-model.h"
#include "model/table/gin-results-model.h"
#include "model/table/gin-seat-model.h"
#include "model/table/gin-table-model.h"

typedef enum
{
  GIN_SAID_ANSWER,
  GIN_SAID_PLAY,
  GIN_SAID_NOTICE,
  GIN_SAID_CHAT
} GinSaidKind;

typedef struct
{
  bool brief;
  bool short_names;
  bool plain; /* with no counting done for the player */
} GinWording;

#define GIN_TYPE_GAME (gin_game_get_type ())
G_DECLARE_FINAL_TYPE (GinGame, gin_game, GIN, GAME, GinModel)

GinGame *gin_game_new (void);

/* Follows @session from its first event, and says where the match stands. */
void gin_game_set_session (GinGame *self, GinSession *session);
GinSession *gin_game_get_session (GinGame *self);

/* NULL unless other people sit at the table. */
GinSharedTable *gin_game_get_shared_table (GinGame *self);

const GinView *gin_game_get_view (GinGame *self);
GinNarrator gin_game_get_narrator (GinGame *self);

GinTableModel *gin_game_get_table (GinGame *self);
GinPilesModel *gin_game_get_piles (GinGame *self);
GinSeatModel *gin_game_get_own_seat (GinGame *self);
GinRehearsalModel *gin_game_get_rehearsal (GinGame *self);
GinKnockModel *gin_game_get_knock (GinGame *self);
GinResultsModel *gin_game_get_results (GinGame *self);
GinLog *gin_game_get_log (GinGame *self);

/* Brings the rows up to date first, since they name this computer's addresses. */
GListModel *gin_game_get_lobby (GinGame *self);

/* Whether this is a local match that is unfinished and has been played in. */
bool gin_game_is_under_way (GinGame *self);

/* Whether something keeps a move from being sent now, such as a lost connection. */
bool gin_game_is_blocked (GinGame *self);

/* Each of these acts, or says why it cannot and returns false. */
bool gin_game_propose (GinGame *self, GinProposal proposal);
bool gin_game_play (GinGame *self, const GinMove *move);
bool gin_game_go_out (GinGame *self);
bool gin_game_confirm (GinGame *self);   /* the move that was held */
bool gin_game_next_hand (GinGame *self); /* or skips the rest of one that only bots play */
bool gin_game_offer_knock (GinGame *self);
bool gin_game_undo (GinGame *self, GinUndoDirection direction);
bool gin_game_rematch (GinGame *self);
bool gin_game_hand_over (GinGame *self); /* the seat of each friend who is away, to the computer */

/* The questions that hold a move. There are none at first. */
void gin_game_set_questions (GinGame *self, GinQuestion questions);

/* Marks the cards or the pile of @move, until the view changes. */
void gin_game_advise (GinGame *self, const GinMove *move);

/* Marks it, and refuses any other move, until the view changes. NULL stands for no such move. */
void gin_game_require_move (GinGame *self, const GinMove *move);
const GinMove *gin_game_get_required_move (GinGame *self);

/* Shows the seats again, with these cards marked until the view changes. NULL keeps the marks. */
void gin_game_show_seats (GinGame *self, const GinSelectedCards *selected);

/* Words the cards again, and all news from now on. Short names hold for the whole thread. */
void gin_game_set_wording (GinGame *self, GinWording wording);

void gin_game_read (GinGame *self, GinReadout readout);

/* Says the last thing again for a @step of 0, else the news before or after it. */
void gin_game_recall (GinGame *self, int step);

/* Says, and does not show, what is plain to see. */
void gin_game_describe (GinGame *self, const char *text);

/* Says a message that is in the log already. */
void gin_game_say_chat (GinGame *self, const char *text);

/* Says something in answer to the player. */
void gin_game_answer (GinGame *self, const char *text);
