/* Every sentence about the game, for speech, braille, the log and the terminal alike. The
 * narrator knows only one seat's view, and calls that seat "you". */
#pragma once

#include "bot/gin-advice.h"
#include "bot/gin-odds.h"
#include "engine/gin-knock.h"
#include "model/analysis/gin-analysis.h"
#include "model/base/gin-hand-order.h"

typedef struct
{
  const GinView *view;
  const char *names[GIN_MAX_SEATS];
  GinRival rivals[GIN_MAX_SEATS];
  const char *prompt; /* what a session says the player is waiting for, if not for a move */
  bool odds;          /* the table allows the panels to give chances */
  bool one_hand;      /* play stops after this hand, so the target means nothing */
  bool brief;         /* moves and cards get only what cannot be asked for with a key */
  bool omits_prompt;  /* what to do next, and the deadwood, are shown elsewhere */
  bool plain;         /* the player does the counting */
  bool practice;
  const GinMove *advised;     /* by a hint or the guide; or NULL */
  const GinHandOrder *order;  /* of the hand, unless it lies by melds */
  const GinCards *open_hands; /* each seat's, in a replay; or NULL */
} GinNarrator;

/* What the keys that only read can ask. */
typedef enum
{
  GIN_READOUT_HAND,
  GIN_READOUT_DEADWOOD,
  GIN_READOUT_UPCARD,
  GIN_READOUT_PILE,
  GIN_READOUT_STOCK,
  GIN_READOUT_SCORE,
  GIN_READOUT_TURN,
  GIN_READOUT_LIMIT,
  GIN_READOUT_PICKUPS,
  GIN_READOUT_TABLE_MELDS,
  GIN_READOUT_PLAYS,
  GIN_READOUT_DRAWN,
  GIN_READOUT_THROWN,
  GIN_N_READOUTS,
} GinReadout;

/* Each file below uses only those above it.
 *
 * gin-narrator.c: players and hands */

/* A narrator that calls the players "Seat 1", "Seat 2", and gives the odds. */
GinNarrator gin_narrator_with_seat_names (const GinView *view);

/* "You", or the player's name. */
const char *gin_narrator_name (const GinNarrator *narrator, GinSeat seat);

/* The same, with any partner: "You and North". */
char *gin_narrator_side (const GinNarrator *narrator, GinSeat seat);

bool gin_narrator_is_you (const GinNarrator *narrator, GinSeat seat);

/* These two are for a game of partners. */
bool gin_narrator_is_your_side (const GinNarrator *narrator, GinSeat seat);
const char *gin_narrator_your_partner (const GinNarrator *narrator);

/* Who plays the next seat. */
GinRival gin_narrator_rival (const GinNarrator *narrator);

/* Each side with its figure: "You 23, Computer 0". */
char *gin_narrator_figures (const GinNarrator *narrator, const int figures[GIN_MAX_SEATS]);

char *gin_narrator_arrangement (const GinLayout *layout);

/* Adds what this seat would be charged if the hand ended now, where that is more than its deadwood.
 */
void gin_narrator_add_hand_cost (const GinView *view, GString *text);

/* gin-narrator-prompt.c: what to do next */

/* What to do now. */
char *gin_narrator_prompt (const GinNarrator *narrator);

/* The same by the view alone, whatever the session is waiting for. */
void gin_narrator_add_prompt (const GinNarrator *narrator, GString *text);

/* What this seat must do, or could do, before or instead of a plain discard. */
void gin_narrator_add_chances (const GinNarrator *narrator, GString *text);

/* gin-narrator-verdict.c: who won */

/* How the match ended, if it has. */
void gin_narrator_add_verdict (const GinNarrator *narrator, GString *text);

/* Who won one of Hollywood's games, if anyone has. */
void gin_narrator_add_race_verdict (const GinNarrator *narrator, int race, GString *text);

/* gin-narrator-moves.c: single moves, for replays and as parts of the news */

/* Adds @move, which the view has already followed, with every card named. It is for a match that is
 * over. */
void gin_narrator_add_open_move (const GinNarrator *narrator, const GinMove *move, GString *text);

/* The same for a meld or a layoff, in which no card is hidden. */
void gin_narrator_add_play (const GinNarrator *narrator, const GinMove *move, GString *text);

/* The same for another player's first, in one sentence with their draw from the stock. */
void gin_narrator_add_draw_and_play (const GinNarrator *narrator, const GinMove *move,
                                     GString *text);

/* Adds that @seat lays @cards off on the meld @onto. */
void gin_narrator_add_layoffs (const GinNarrator *narrator, GinSeat seat, GinCards cards,
                               GinCards onto, GString *text);

/* Adds the take that the view has just followed. */
void gin_narrator_add_take (const GinNarrator *narrator, GString *text);

/* Adds another seat's take that no news has told of, since its next move ended the hand. */
void gin_narrator_add_closing_take (const GinNarrator *narrator, GString *text);

/* gin-narrator-refusals.c: why a move is not allowed */

/* Why this seat may not make @move. */
char *gin_narrator_refusal (const GinNarrator *narrator, const GinMove *move, GinRefusal refusal);

/* gin-narrator-odds.c: the chances behind both panels */

const char *gin_narrator_last_turn (void);

/* @prospects is NULL if there is nothing to draw. */
void gin_narrator_add_fit_odds (const GinNarrator *narrator, const GinFit *fit,
                                const GinProspects *prospects, GPtrArray *rows);
void gin_narrator_add_discard_odds (const GinNarrator *narrator, const GinRehearsal *rehearsal,
                                    GPtrArray *rows);

/* gin-narrator-fit.c: Upcard Fit */

/* The answer, and then the details. Returns false, and adds nothing, unless this seat can take from
 * the pile now. */
bool gin_narrator_add_fit (const GinNarrator *narrator, GPtrArray *rows);

/* What taking a card from below the top of a spread pile would mean. */
char *gin_narrator_deep_take (const GinFit *fit);

/* gin-narrator-advice.c: Discard Rehearsal, and the offers to knock and to meld */

/* One sentence for comparing a discard with the others, and the rows that spell it out. */
char *gin_narrator_rehearsal (const GinView *view, const GinRehearsal *rehearsal);
void gin_narrator_add_rehearsal (const GinNarrator *narrator, const GinRehearsal *rehearsal,
                                 GPtrArray *rows);

char *gin_narrator_knock (const GinKnock *knock);

/* Laying @cards off on the meld @onto, or melding them if that is empty. */
char *gin_narrator_play (GinCards cards, GinCards onto, GinJokerNames names);

/* A row for each meld and layoff that this seat could make now. */
void gin_narrator_add_plays (const GinView *view, GPtrArray *rows);

/* A move that this seat could make, as an order: "Discard the king of clubs." */
char *gin_narrator_move (const GinView *view, const GinMove *move);

/* The odds for discarding @card if a discard is due, and otherwise for the upcard, as one text. It
 * must be this seat's turn. */
char *gin_narrator_odds (const GinNarrator *narrator, GinCard card);

/* gin-narrator-choices.c: Discard Rehearsal's list */

typedef struct
{
  GinRehearsal rehearsal;
  char *label;
  char *note; /* a word or a figure; or NULL */
} GinDiscardChoice;

/* The hand as GinDiscardChoice, from the best discard down, and with ties told apart. It is empty
 * unless a discard is due. */
GArray *gin_narrator_list_discards (const GinNarrator *narrator);

/* gin-narrator-hint.c: hints and their reasons */

/* Adds a legal @move as an order, and what speaks for it. */
void gin_narrator_add_advice (const GinNarrator *narrator, const GinMove *move, GString *text);

/* The move to make, and why. It must be this seat's turn. */
char *gin_narrator_hint (const GinNarrator *narrator);

/* gin-narrator-review.c: mistakes */

/* What a review that found so many mistakes has to say first. */
char *gin_narrator_review_verdict (guint mistakes);

/* All that this seat can see beyond its hand. The @marked cards are those in question. */
void gin_narrator_add_surroundings (const GinNarrator *narrator, GinCards marked, GPtrArray *rows);

/* For these, the narrator's view must be the mistake's. The first has what it cost and what was
 * missed, and then the better move; the second adds the position. */
void gin_narrator_add_fault (const GinNarrator *narrator, const GinDecision *mistake,
                             GPtrArray *rows);
void gin_narrator_add_mistake (const GinNarrator *narrator, const GinDecision *mistake,
                               GPtrArray *rows);

/* "You could have gone out." */
const char *gin_narrator_what_was_missed (const GinDecision *mistake);

/* The cards of the move that was made and of the better one. */
GinCards gin_narrator_cards_in_question (const GinDecision *mistake);

/* gin-narrator-skill.c: skill and luck */

/* "Strong". */
const char *gin_narrator_standard (GinStandard standard);

/* How well each seat played, and what the cards gave it. */
void gin_narrator_add_figures (const GinNarrator *narrator, const GinFigures *figures,
                               GPtrArray *rows);

/* What one deal or draw gave this seat. */
char *gin_narrator_swing (const GinSwing *swing);

/* The daily deal's par. */
char *gin_narrator_par (int par);

/* gin-narrator-sheet.c: the scores */

/* The totals, for each game if there are several. */
char *gin_narrator_totals (const GinNarrator *narrator);

/* The score sheet's rows, if any, for @event, which the view has already followed. */
void gin_narrator_add_sheet_entries (const GinNarrator *narrator, const GinEvent *event,
                                     GPtrArray *rows);

/* The whole score sheet: a verdict, the @entries so far, the totals and each bonus. */
void gin_narrator_add_sheet (const GinNarrator *narrator, const GPtrArray *entries,
                             GPtrArray *rows);

/* gin-narrator-summary.c: the end of a hand */

/* How the hand that is over ended, and who won the match if it ended too. */
void gin_narrator_add_headline (const GinNarrator *narrator, GString *text);

/* "Your hand". */
char *gin_narrator_hand_title (const GinNarrator *narrator, GinSeat seat);

/* The hands, the layoffs and the arithmetic of the hand that is over. */
void gin_narrator_add_summary (const GinNarrator *narrator, GPtrArray *rows);

/* A word or two for how that hand, or the match, went for this seat. */
const char *gin_narrator_banner (const GinView *view);

/* gin-narrator-news.c: play as it happens */

/* Adds the news of @event, which the view has already followed. Another seat's draw has none: it
 * is told with its next move, so that a plain turn is one utterance. */
void gin_narrator_add_news (const GinNarrator *narrator, const GinEvent *event, GString *text);

/* "Hand 2. You deal." */
void gin_narrator_add_dealer (const GinNarrator *narrator, GString *text);

/* Where a match stands, for a player who has just opened it or come back to it. */
char *gin_narrator_position (const GinNarrator *narrator);

/* gin-narrator-readouts.c: the position, on request */

/* The readout called "hand", "score" and so on, or GIN_N_READOUTS. */
GinReadout gin_readout_find (const char *name);

char *gin_narrator_readout (const GinNarrator *narrator, GinReadout readout);

/* A card of this seat's hand, which is arranged as @layout. */
char *gin_narrator_card (const GinNarrator *narrator, const GinLayout *layout, GinCard card);

/* "Kings: clubs and hearts", or "You hold no kings." */
char *gin_narrator_held_of_rank (const GinView *view, int rank);
char *gin_narrator_held_jokers (const GinView *view);
char *gin_narrator_held_of_suit (const GinView *view, GinSuit suit);

/* The melds that @seat has on the table, as a sentence; empty if it has none. */
char *gin_narrator_melds_of (const GinNarrator *narrator, GinSeat seat);
