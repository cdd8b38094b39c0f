#include "model/game/gin-game.h"

#include "engine/gin-referee.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/table/gin-cue.h"
#include "model/table/gin-fit-model.h"
#include "model/table/gin-piles-model.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

struct _GinGame
{
  GinModel parent_instance;

  /* The session, which its property owns, and what has been followed of it. */
  GinSession *session;
  GinSharedTable *shared_table;
  GSignalGroup *session_signals;
  GinView view;
  guint events_seen;
  bool has_moved;
  GinMove last_move; /* the player's */
  char *prompt;
  char *lobby_text;

  /* These hold only until the view changes. */
  GinSelectedCards selected;
  bool has_advice;
  bool advice_is_required;
  GinMove advice;
  bool has_held;
  GinProposal held;

  /* Several moves that were asked for at once are sent one by one, and told as one. */
  GinProposal chain;
  GString *chain_news;
  bool has_own_news;

  GinQuestion questions;
  int knock_declined_in; /* the number of a hand */
  GinWording wording;
};

enum
{
  TABLE,
  PILES,
  OWN_SEAT,
  NEXT_SEAT,
  FAR_SEAT,
  LAST_SEAT,
  FIT,
  REHEARSAL,
  KNOCK,
  RESULTS,
  LOG,
  LOBBY,
  SESSION,
  SHARED,
  CAN_UNDO,
  CAN_REDO,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinGame, gin_game, GIN_TYPE_MODEL)

enum
{
  PROPOSED,
  ASKED,
  UPDATING,
  UPDATED,
  SAID,
  ENDED,
  WAITING,
  CUED,
  ALARM,
  LEFT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gpointer
part (GinGame *self, guint property)
{
  return gin_model_get_object (self, property);
}

GinSession *
gin_game_get_session (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return self->session;
}

GinSharedTable *
gin_game_get_shared_table (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return self->shared_table;
}

const GinView *
gin_game_get_view (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return &self->view;
}

GinTableModel *
gin_game_get_table (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, TABLE);
}

GinPilesModel *
gin_game_get_piles (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, PILES);
}

GinSeatModel *
gin_game_get_own_seat (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, OWN_SEAT);
}

GinRehearsalModel *
gin_game_get_rehearsal (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, REHEARSAL);
}

GinKnockModel *
gin_game_get_knock (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, KNOCK);
}

GinResultsModel *
gin_game_get_results (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, RESULTS);
}

GinLog *
gin_game_get_log (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return part (self, LOG);
}

GListModel *
gin_game_get_lobby (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (self->shared_table != NULL)
    gin_shared_table_add_lobby_rows (self->shared_table, rows);

  g_autofree char *before = g_steal_pointer (&self->lobby_text);

  self->lobby_text = gin_rows_join (rows);
  if (g_strcmp0 (before, self->lobby_text) != 0)
    gin_list_store_replace (part (self, LOBBY), rows);
  return part (self, LOBBY);
}

GinNarrator
gin_game_get_narrator (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), (GinNarrator){ 0 });

  const GinSessionTerms terms = gin_session_get_terms (self->session);
  GinSeatModel *own_seat = part (self, OWN_SEAT);
  GinNarrator narrator = { .view = &self->view,
                           .prompt = self->prompt,
                           .one_hand = terms.one_hand,
                           .brief = self->wording.brief,
                           .plain = self->wording.plain,
                           .practice = terms.practice,
                           .open_hands = terms.open_hands,
                           .advised = self->has_advice ? &self->advice : NULL,
                           .order = gin_seat_model_get_sort (own_seat) != GIN_SORT_MELDS
                                        ? gin_seat_model_get_order (own_seat)
                                        : NULL,
                           .odds = terms.coaching == GIN_COACHING_HINTS };

  for (GinSeat seat = 0; seat < self->view.table.rules.players; seat++)
    {
      const GinPlayer player = gin_session_get_player (self->session, seat);

      narrator.names[seat] = player.name;
      narrator.rivals[seat] = player.rival;
    }
  return narrator;
}

/* For the log's news-line. */
static GinNarrator
get_promptless_narrator (GinGame *self)
{
  GinNarrator narrator = gin_game_get_narrator (self);

  narrator.omits_prompt = true;
  return narrator;
}

static bool
is_one_hand (const GinGame *self)
{
  return gin_session_get_terms (self->session).one_hand;
}

bool
gin_game_is_under_way (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  return self->session != NULL && self->shared_table == NULL
         && self->view.table.phase != GIN_PHASE_MATCH_OVER
         && !(self->view.table.counted && is_one_hand (self))
         && (self->has_moved || !gin_results_model_is_blank (part (self, RESULTS)));
}

/* Whether the player sits out a hand that only bots play. */
static bool
can_skip (const GinGame *self)
{
  return self->shared_table == NULL && gin_view_sits_out (&self->view)
         && self->view.table.to_move != GIN_NO_SEAT;
}

/* Saying things */

static void
say (GinGame *self, const char *text, GinSaidKind kind)
{
  g_signal_emit (self, signals[SAID], 0, text, kind);
}

void
gin_game_answer (GinGame *self, const char *text)
{
  g_return_if_fail (GIN_IS_GAME (self));

  gin_log_add_answer (part (self, LOG), text, NULL);
  say (self, text, GIN_SAID_ANSWER);
}

void
gin_game_describe (GinGame *self, const char *text)
{
  g_return_if_fail (GIN_IS_GAME (self));

  gin_log_set_latest (part (self, LOG), text);
  say (self, text, GIN_SAID_ANSWER);
}

void
gin_game_say_chat (GinGame *self, const char *text)
{
  g_return_if_fail (GIN_IS_GAME (self));

  say (self, text, GIN_SAID_CHAT);
  g_signal_emit (self, signals[CUED], 0, 1U << GIN_CUE_CHAT);
}

void
gin_game_read (GinGame *self, GinReadout readout)
{
  g_return_if_fail (GIN_IS_GAME (self));

  const GinNarrator narrator = gin_game_get_narrator (self);
  const GinNarrator promptless = get_promptless_narrator (self);
  g_autofree char *text = gin_narrator_readout (&narrator, readout);
  g_autofree char *line = gin_narrator_readout (&promptless, readout);

  gin_log_add_answer (part (self, LOG), text, line);
  say (self, text, GIN_SAID_ANSWER);
}

void
gin_game_recall (GinGame *self, int step)
{
  g_return_if_fail (GIN_IS_GAME (self));

  GinLog *log = part (self, LOG);
  g_autofree char *text =
      step == 0 ? g_strdup (gin_log_get_latest (log)) : gin_log_step (log, step);

  say (self, *text != '\0' ? text : _ ("There are no earlier messages."), GIN_SAID_ANSWER);
}

/* Keeping the models up to date */

void
gin_game_show_seats (GinGame *self, const GinSelectedCards *selected)
{
  g_return_if_fail (GIN_IS_GAME (self));

  const GinNarrator narrator = gin_game_get_narrator (self);
  const int players = self->view.table.rules.players;

  if (selected != NULL)
    self->selected = *selected;
  for (int step = 0; step < GIN_MAX_SEATS; step++)
    {
      const GinSeat seat = step < players ? (self->view.seat + step) % players : GIN_NO_SEAT;
      const bool is_other = step > 0 && seat != GIN_NO_SEAT;

      gin_seat_model_update (part (self, OWN_SEAT + (guint) step), &narrator, seat,
                             is_other ? gin_session_get_player (self->session, seat).status : NULL,
                             &self->selected);
    }
}

static GinSeats
find_absent (const GinGame *self)
{
  return self->shared_table != NULL ? gin_shared_table_find_replaceable (self->shared_table)
                                          & ~gin_seats_of (self->view.seat)
                                    : 0;
}

/* What can change with no move being made. */
static void
update_table (GinGame *self)
{
  g_free (self->prompt);
  self->prompt =
      self->shared_table != NULL ? gin_shared_table_get_prompt (self->shared_table) : NULL;

  const GinNarrator narrator = gin_game_get_narrator (self);

  gin_game_show_seats (self, NULL);
  gin_table_model_update (part (self, TABLE), &narrator, can_skip (self), find_absent (self) != 0,
                          self->shared_table != NULL
                              ? gin_shared_table_get_rematch (self->shared_table)
                              : GIN_REMATCH_ALONE);
}

static void
update_models (GinGame *self)
{
  self->selected = (GinSelectedCards){ 0 };
  self->has_advice = self->advice_is_required = self->has_held = false;
  g_signal_emit (self, signals[UPDATING], 0, (gboolean) self->has_own_news);
  update_table (self);

  const GinNarrator narrator = gin_game_get_narrator (self);

  gin_piles_model_update (part (self, PILES), &narrator);
  gin_fit_model_update (part (self, FIT), &narrator);
  gin_rehearsal_model_update (part (self, REHEARSAL), &narrator);
  gin_model_set_bool (self, CAN_UNDO,
                      gin_session_undo (self->session, GIN_UNDO, true) == GIN_UNDO_ALLOWED);
  gin_model_set_bool (self, CAN_REDO,
                      gin_session_undo (self->session, GIN_REDO, true) == GIN_UNDO_ALLOWED);
  g_signal_emit (self, signals[UPDATED], 0);
}

void
gin_game_set_wording (GinGame *self, GinWording wording)
{
  g_return_if_fail (GIN_IS_GAME (self));

  self->wording = wording;
  gin_words_use_short_names (wording.short_names);
  if (self->session != NULL)
    update_models (self);
}

/* The player's requests */

static char *
get_obstacle (const GinGame *self)
{
  return self->shared_table != NULL ? gin_shared_table_get_obstacle (self->shared_table) : NULL;
}

bool
gin_game_is_blocked (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  g_autofree char *obstacle = get_obstacle (self);

  return obstacle != NULL;
}

/* Takes @reason, which is NULL if there is none. Returns whether there was none. */
static bool
allow_unless (GinGame *self, char *reason)
{
  g_autofree char *taken = reason;

  if (taken != NULL)
    gin_game_answer (self, taken);
  return taken == NULL;
}

static char *
describe_refusal (GinGame *self, const GinMove *move, GinRefusal refusal)
{
  const GinNarrator narrator = gin_game_get_narrator (self);

  return refusal != GIN_ALLOWED ? gin_narrator_refusal (&narrator, move, refusal) : NULL;
}

static bool
is_legal_now (GinGame *self, const GinProposal *proposal)
{
  return allow_unless (self, get_obstacle (self))
         && allow_unless (self, describe_refusal (self, &proposal->move, proposal->refusal));
}

static char *
describe_other_move (const GinGame *self, const GinProposal *proposal)
{
  if (!self->advice_is_required || gin_proposal_matches (proposal, &self->advice))
    return NULL;

  g_autofree char *order = gin_narrator_move (&self->view, &self->advice);

  /* Translators: %s is a move, such as "Draw from the stock." */
  return g_strdup_printf (_ ("The guide has another move in mind. %s"), order);
}

static bool
send_move (GinGame *self, GinProposal proposal)
{
  self->chain = proposal;
  gin_session_play (self->session, &proposal.move);
  return true;
}

/* The one way to the session: the rules, then the tutorial, then any question. */
bool
gin_game_propose (GinGame *self, GinProposal proposal)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  self->has_held = false;
  if (!is_legal_now (self, &proposal))
    return false;
  g_signal_emit (self, signals[PROPOSED], 0);
  if (!allow_unless (self, describe_other_move (self, &proposal)))
    return false;

  const bool has_declined = self->knock_declined_in == self->view.table.hand_number;
  const GinQuestion question = gin_proposal_find_question (
      &proposal, &self->view,
      has_declined ? self->questions & ~(guint) GIN_QUESTION_THROW_AWAY_KNOCK : self->questions);

  if (question == GIN_QUESTION_NONE)
    return send_move (self, proposal);

  g_autofree char *text = gin_proposal_describe (&proposal, &self->view);

  self->held = proposal;
  self->has_held = true;
  g_signal_emit (self, signals[ASKED], 0, question, text);
  return false;
}

bool
gin_game_play (GinGame *self, const GinMove *move)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  return gin_game_propose (self, gin_proposal_of_move (&self->view, move));
}

bool
gin_game_confirm (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  if (!self->has_held)
    return allow_unless (self, g_strdup (_ ("The table has changed, so that move was not made.")));
  self->has_held = false;
  /* Whoever is playing on for gin is not asked again at each turn. */
  if (gin_proposal_find_question (&self->held, &self->view, GIN_QUESTION_THROW_AWAY_KNOCK))
    self->knock_declined_in = self->view.table.hand_number;
  return is_legal_now (self, &self->held) && send_move (self, self->held);
}

bool
gin_game_go_out (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  GinProposal proposal;
  const GinRefusal refusal =
      gin_referee_check_turn (&self->view.table, self->view.seat, GIN_MOVE_MELD);

  if (gin_proposal_of_going_out (&self->view, &proposal))
    return gin_game_propose (self, proposal);
  if (!self->view.table.rules.variant->open_melds)
    return allow_unless (self,
                         g_strdup (_ ("In this game a hand ends with a knock, or with gin.")));
  return allow_unless (self, describe_refusal (self, &(GinMove){ GIN_MOVE_MELD }, refusal))
         && allow_unless (self, g_strdup (_ ("You can’t go out: too many cards would be left.")));
}

/* The next move of those that were asked for at once, if there is one. */
static bool
continue_chain (GinGame *self, GinProposal *next)
{
  const GinProposal chain = self->chain;

  self->chain = (GinProposal){ 0 };
  if (!gin_view_may (&self->view, GIN_MOVE_LAYOFF) || gin_game_is_blocked (self))
    return false;
  if (chain.goes_out)
    return gin_proposal_of_going_out (&self->view, next);
  if (chain.layoffs.cards == 0)
    return false;
  *next = gin_proposal_of_offer (&self->view, &chain.layoffs);
  return next->refusal == GIN_ALLOWED;
}

void
gin_game_set_questions (GinGame *self, GinQuestion questions)
{
  g_return_if_fail (GIN_IS_GAME (self));

  self->questions = questions;
}

void
gin_game_advise (GinGame *self, const GinMove *move)
{
  g_return_if_fail (GIN_IS_GAME (self));

  self->has_advice = move != NULL;
  if (move != NULL)
    self->advice = *move;
  update_table (self);

  const GinNarrator narrator = gin_game_get_narrator (self);

  gin_piles_model_update (part (self, PILES), &narrator);
}

void
gin_game_require_move (GinGame *self, const GinMove *move)
{
  g_return_if_fail (GIN_IS_GAME (self));

  if (move != NULL || self->advice_is_required)
    gin_game_advise (self, move);
  self->advice_is_required = move != NULL;
}

const GinMove *
gin_game_get_required_move (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), NULL);

  return self->advice_is_required ? &self->advice : NULL;
}

/* After asking for something that the other player must agree to. */
static void
say_what_is_awaited (GinGame *self)
{
  update_table (self);
  if (self->prompt != NULL)
    gin_game_answer (self, self->prompt);
}

bool
gin_game_next_hand (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  const GinRefusal refusal = gin_referee_check_deal (&self->view.table);

  if (refusal == GIN_ALLOWED && is_one_hand (self))
    return allow_unless (self, g_strdup (_ ("The daily deal is just this one hand.")));
  if (!can_skip (self) && !allow_unless (self, describe_refusal (self, NULL, refusal)))
    return false;
  gin_session_next_hand (self->session);
  say_what_is_awaited (self);
  return true;
}

bool
gin_game_undo (GinGame *self, GinUndoDirection direction)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  const GinUndoCheck check = gin_session_undo (self->session, direction, false);

  if (check == GIN_UNDO_NOTHING)
    gin_game_answer (self, direction == GIN_UNDO ? _ ("There is nothing to undo.")
                                                 : _ ("There is nothing to redo."));
  else if (check == GIN_UNDO_FORBIDDEN)
    gin_game_answer (self, self->shared_table != NULL
                               ? _ ("A move can’t be taken back online.")
                               : _ ("A move can’t be taken back in the attempt that counts."));
  return check == GIN_UNDO_ALLOWED;
}

bool
gin_game_hand_over (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  if (find_absent (self) == 0)
    return allow_unless (
        self,
        g_strdup (_ (
            "The computer can play only for a friend who is away, at a table of three or four.")));
  for (GinSeats left = find_absent (self); left; left &= left - 1)
    gin_shared_table_hand_over (self->shared_table, gin_seats_first (left));
  return true;
}

bool
gin_game_rematch (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);
  g_return_val_if_fail (self->shared_table != NULL, false);

  if (!allow_unless (self, get_obstacle (self)))
    return false;
  if (self->view.table.score.winner == GIN_NO_SEAT)
    {
      gin_game_answer (self, self->view.table.phase == GIN_PHASE_MATCH_OVER
                                 ? _ ("This table is closed. Play a Friend opens a new one.")
                                 : _ ("This match is not over yet."));
      return false;
    }

  if (gin_shared_table_get_rematch (self->shared_table) == GIN_REMATCH_IMPOSSIBLE)
    return allow_unless (self, g_strdup (self->prompt));
  gin_shared_table_rematch (self->shared_table);
  say_what_is_awaited (self);
  return true;
}

bool
gin_game_offer_knock (GinGame *self)
{
  g_return_val_if_fail (GIN_IS_GAME (self), false);

  const GinView *view = &self->view;

  if (gin_knock_model_offer (gin_game_get_knock (self), view))
    return true;

  /* The referee's reason for refusing the best try is the one worth hearing. */
  const GinMove best =
      gin_move (GIN_MOVE_KNOCK, view->seat,
                gin_view_best_discard (view, view->hand, gin_view_discardable (view)));

  return allow_unless (
      self, describe_refusal (self, &best, gin_referee_check (&view->table, view->hand, &best)));
}

/* Following the session */

/* Follows one event, and adds its news to @news and to the log unless that is NULL. */
static void
follow (GinGame *self, const GinEvent *event, GString *news)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  const GinNarrator promptless = get_promptless_narrator (self);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) line = g_string_new (NULL);

  gin_view_apply (&self->view, event);
  if (event->type == GIN_EVENT_MOVE && event->move.seat == self->view.seat)
    {
      self->has_moved = true;
      self->has_own_news = true;
      self->last_move = event->move;
    }
  gin_results_model_follow (part (self, RESULTS), &narrator, event);
  if (news != NULL)
    gin_narrator_add_news (&narrator, event, text);
  if (text->len == 0)
    return;
  gin_narrator_add_news (&promptless, event, line);
  gin_log_add_news (part (self, LOG), text->str, line->str);
  gin_words_add (news, "%s", text->str);
}

static const char *
describe_audit (const GinGame *self)
{
  return self->shared_table != NULL ? gin_shared_table_describe_shuffle (self->shared_table) : NULL;
}

/* Follows the events not yet seen, adds their news unless @news is NULL, and returns their cues. */
static GinCues
catch_up (GinGame *self, GString *news)
{
  const guint count = gin_session_count_events (self->session);
  const GinNarrator narrator = gin_game_get_narrator (self);
  const bool is_live = self->events_seen > 0;
  GinCues cues = 0;

  for (; self->events_seen < count; self->events_seen++)
    {
      const GinEvent event = gin_session_get_event (self->session, self->events_seen);

      /* A long record is not worded only to fall off the end of the log. */
      follow (self, &event, count - self->events_seen <= 2 * GIN_LOG_CAPACITY ? news : NULL);
      /* Of a burst of events, only the last move and what it led to are heard. */
      cues =
          (event.type == GIN_EVENT_SHOWDOWN ? cues : 0) | gin_cues_of_event (&self->view, &event);
    }
  gin_results_model_update (part (self, RESULTS), &narrator, describe_audit (self));
  self->has_own_news &= is_live;
  update_models (self);
  self->has_own_news = false;
  return cues;
}

static void
announce (GinGame *self, const char *news)
{
  const GinTable *table = &self->view.table;

  if (table->counted || table->phase == GIN_PHASE_MATCH_OVER)
    g_signal_emit (self, signals[ENDED], 0);
  else if (table->hand_number == 0)
    g_signal_emit (self, signals[WAITING], 0);
  else if (*news != '\0')
    say (self, news, GIN_SAID_PLAY);
}

static void
on_advanced (GinGame *self)
{
  const GinCues cues = catch_up (self, self->chain_news);
  GinProposal next;

  if (continue_chain (self, &next))
    {
      send_move (self, next);
      return;
    }

  g_autofree char *news = g_strdup (self->chain_news->str);

  g_string_truncate (self->chain_news, 0);
  announce (self, news);
  if (cues)
    g_signal_emit (self, signals[CUED], 0, cues);
}

static void
follow_from_the_start (GinGame *self, GString *news)
{
  const GinSessionTerms terms = gin_session_get_terms (self->session);

  gin_view_init (&self->view, terms.rules, terms.seat);
  self->events_seen = 0;
  self->has_moved = false;
  self->chain = (GinProposal){ 0 };
  self->knock_declined_in = 0;
  g_string_truncate (self->chain_news, 0);
  gin_results_model_clear (part (self, RESULTS));
  catch_up (self, news);
}

static void
on_rewound (GinGame *self)
{
  const GinMove undone = self->last_move;
  const int hand = self->view.table.hand_number;
  g_autoptr (GString) text = g_string_new (NULL);

  follow_from_the_start (self, NULL);

  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autofree char *move = gin_narrator_move (&self->view, &undone);

  /* Translators: %s is a move, such as "Draw from the stock." */
  gin_words_add (text, _ ("Undone: %s"), move);
  if (hand != self->view.table.hand_number)
    gin_words_add (text, _ ("Back in hand %d."), self->view.table.hand_number);

  g_autofree char *line = g_strdup (text->str);

  gin_words_add_taken (text, gin_narrator_prompt (&narrator));
  gin_log_add_news (part (self, LOG), text->str, line);
  say (self, text->str, GIN_SAID_PLAY);
}

static void
start_over (GinGame *self)
{
  g_autoptr (GString) past = g_string_new (NULL);

  follow_from_the_start (self, past);

  const GinNarrator narrator = gin_game_get_narrator (self);
  const GinNarrator promptless = get_promptless_narrator (self);
  g_autofree char *position = gin_narrator_position (&narrator);
  g_autofree char *line = gin_narrator_position (&promptless);

  if (self->view.table.to_move != GIN_NO_SEAT
      && !g_str_equal (position, gin_log_get_latest (part (self, LOG))))
    gin_log_add_answer (part (self, LOG), position, line);
  announce (self, position);
}

static void
on_notice (GinGame *self, const char *text)
{
  gin_log_add_news (part (self, LOG), text, NULL);
  say (self, text, GIN_SAID_NOTICE);
}

static void
on_alarm (GinGame *self, const char *text)
{
  gin_log_add_news (part (self, LOG), text, NULL);
  g_signal_emit (self, signals[ALARM], 0, text);
}

static void
on_left (GinGame *self)
{
  g_signal_emit (self, signals[LEFT], 0);
}

void
gin_game_set_session (GinGame *self, GinSession *session)
{
  g_return_if_fail (GIN_IS_GAME (self));

  const bool shared = GIN_IS_SHARED_TABLE (session);

  self->session = session;
  self->shared_table = shared ? GIN_SHARED_TABLE (session) : NULL;
  g_signal_group_set_target (self->session_signals, session);
  gin_model_take_object (self, SESSION, g_object_ref (session));
  gin_model_set_bool (self, SHARED, shared);

  gin_log_clear (part (self, LOG));
  start_over (self);
}

static void
finalize (GObject *object)
{
  GinGame *self = GIN_GAME (object);

  g_object_unref (self->session_signals);
  g_free (self->prompt);
  g_free (self->lobby_text);
  g_string_free (self->chain_news, TRUE);
  G_OBJECT_CLASS (gin_game_parent_class)->finalize (object);
}

static void
gin_game_class_init (GinGameClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TABLE] = { "table", GIN_TYPE_TABLE_MODEL },
    [PILES] = { "piles", GIN_TYPE_PILES_MODEL },
    [OWN_SEAT] = { "own-seat", GIN_TYPE_SEAT_MODEL },
    [NEXT_SEAT] = { "next-seat", GIN_TYPE_SEAT_MODEL },
    [FAR_SEAT] = { "far-seat", GIN_TYPE_SEAT_MODEL },
    [LAST_SEAT] = { "last-seat", GIN_TYPE_SEAT_MODEL },
    [FIT] = { "fit", GIN_TYPE_FIT_MODEL },
    [REHEARSAL] = { "rehearsal", GIN_TYPE_REHEARSAL_MODEL },
    [KNOCK] = { "knock", GIN_TYPE_KNOCK_MODEL },
    [RESULTS] = { "results", GIN_TYPE_RESULTS_MODEL },
    [LOG] = { "log", GIN_TYPE_LOG },
    [LOBBY] = { "lobby", G_TYPE_LIST_MODEL },
    [SESSION] = { "session", GIN_TYPE_SESSION },
    [SHARED] = { "shared", G_TYPE_BOOLEAN },
    [CAN_UNDO] = { "can-undo", G_TYPE_BOOLEAN },
    [CAN_REDO] = { "can-redo", G_TYPE_BOOLEAN },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
  signals[PROPOSED] = GIN_SIGNAL (klass, "proposed", 0);
  signals[ASKED] = GIN_SIGNAL (klass, "asked", 2, G_TYPE_INT, G_TYPE_STRING);
  signals[UPDATING] = GIN_SIGNAL (klass, "updating", 1, G_TYPE_BOOLEAN);
  signals[UPDATED] = GIN_SIGNAL (klass, "updated", 0);
  signals[SAID] = GIN_SIGNAL (klass, "said", 2, G_TYPE_STRING, G_TYPE_INT);
  signals[ENDED] = GIN_SIGNAL (klass, "ended", 0);
  signals[WAITING] = GIN_SIGNAL (klass, "waiting", 0);
  signals[CUED] = GIN_SIGNAL (klass, "cued", 1, G_TYPE_UINT);
  signals[ALARM] = GIN_SIGNAL (klass, "alarm", 1, G_TYPE_STRING);
  signals[LEFT] = GIN_SIGNAL (klass, "left", 0);
}

static void
gin_game_init (GinGame *self)
{
  for (guint property = TABLE; property <= LOG; property++)
    gin_model_take_object (
        self, property,
        g_object_new (GIN_MODEL_GET_CLASS (self)->specs[property]->value_type, NULL));
  self->chain_news = g_string_new (NULL);
  gin_model_take_object (self, LOBBY, g_list_store_new (GIN_TYPE_ROW));

  GSignalGroup *group = self->session_signals = g_signal_group_new (GIN_TYPE_SESSION);

  g_signal_group_connect_swapped (group, "advanced", G_CALLBACK (on_advanced), self);
  g_signal_group_connect_swapped (group, "rewound", G_CALLBACK (on_rewound), self);
  g_signal_group_connect_swapped (group, "restarted", G_CALLBACK (start_over), self);
  g_signal_group_connect_swapped (group, "changed", G_CALLBACK (update_table), self);
  g_signal_group_connect_swapped (group, "notice", G_CALLBACK (on_notice), self);
  g_signal_group_connect_swapped (group, "alarm", G_CALLBACK (on_alarm), self);
  g_signal_group_connect_swapped (group, "left", G_CALLBACK (on_left), self);
}

GinGame *
gin_game_new (void)
{
  return g_object_new (GIN_TYPE_GAME, NULL);
}
