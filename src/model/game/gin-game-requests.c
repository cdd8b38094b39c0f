#include "model/game/gin-game-private.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "model/base/gin-words.h"
#include "net/protocol/gin-request.h"

#include <glib/gi18n.h>

static bool
is_blocked (GinGame *self)
{
  g_autofree char *obstacle = gin_session_get_obstacle (self->session);

  if (obstacle != NULL)
    gin_game_answer (self, obstacle);
  return obstacle != NULL;
}

/* After asking for something that the other player must agree to. */
static void
say_what_is_awaited (GinGame *self)
{
  gin_game_update_table (self);
  if (self->prompt != NULL)
    gin_game_answer (self, self->prompt);
}

static bool
refuse (GinGame *self, const GinMove *move, GinRefusal refusal)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autofree char *reason = gin_narrator_refusal (&narrator, move, refusal);

  gin_game_answer (self, reason);
  return false;
}

static char *
describe_proposal (GinGame *self)
{
  const GinMove *move = &self->proposal.move;

  if (move->type != GIN_MOVE_LAYOFF)
    return gin_narrator_move (&self->view, move);
  return gin_narrator_play (gin_cards_of (move->card) | self->proposal.layoffs.cards,
                            gin_melds_find (&self->view.table.table_melds.melds, move->onto));
}

static bool
is_held_back (GinGame *self)
{
  gboolean held = FALSE;

  if (gin_move_ends_match (self->proposal.move.type))
    return false;

  g_autofree char *text = describe_proposal (self);

  g_signal_emit_by_name (self, "proposed", &self->proposal.move, text, &held);
  return held;
}

bool
gin_game_confirm (GinGame *self)
{
  const GinProposal proposal = self->proposal;

  self->proposal.open = false;
  if (!proposal.open)
    gin_game_answer (self, _ ("The table has changed, so that move was not made."));
  if (!proposal.open || is_blocked (self))
    return false;
  self->layoffs = proposal.layoffs;
  gin_session_play (self->session, &proposal.move);
  return true;
}

static bool
propose (GinGame *self, const GinMove *move, GinRefusal refusal, GinOffer to_follow)
{
  if (is_blocked (self))
    return false;
  if (refusal != GIN_ALLOWED)
    return refuse (self, move, refusal);
  self->proposal = (GinProposal){ true, *move, to_follow };
  return true;
}

static bool
propose_layoffs (GinGame *self, GinCards cards, GinCard onto)
{
  GinMove move;
  const GinRefusal refusal = gin_plays_begin_layoffs (&self->view, cards, onto, &move);

  return propose (self, &move, refusal,
                  (GinOffer){ gin_cards_without (cards, move.card), gin_cards_of (onto) });
}

bool
gin_game_play (GinGame *self, const GinMove *move)
{
  return propose (self, move, gin_referee_check (&self->view.table, self->view.hand, move),
                  (GinOffer){ 0 })
         && !is_held_back (self) && gin_game_confirm (self);
}

bool
gin_game_lay_off (GinGame *self, GinCards cards, GinCard onto)
{
  return propose_layoffs (self, cards, onto) && !is_held_back (self) && gin_game_confirm (self);
}

void
gin_game_go_on_laying_off (GinGame *self)
{
  const GinOffer left = self->layoffs;

  self->layoffs.cards = 0;
  if (left.cards && gin_view_may (&self->view, GIN_MOVE_LAYOFF)
      && propose_layoffs (self, left.cards, gin_cards_first (left.onto)))
    gin_game_confirm (self);
}

bool
gin_game_next_hand (GinGame *self)
{
  const GinRefusal refusal = gin_referee_check_deal (&self->view.table);

  if (refusal == GIN_ALLOWED && gin_session_is_one_hand (self->session))
    {
      gin_game_answer (self, _ ("The daily deal is just this one hand."));
      return false;
    }
  if (refusal != GIN_ALLOWED && !gin_game_can_skip (self))
    return refuse (self, NULL, refusal);
  gin_session_next_hand (self->session);
  say_what_is_awaited (self);
  return true;
}

static bool
explain_step (GinGame *self, GinStepped stepped, const char *nothing)
{
  if (stepped == GIN_NO_STEP)
    gin_game_answer (self, nothing);
  else if (stepped == GIN_STEP_FORBIDDEN)
    gin_game_answer (self, gin_game_is_shared (self)
                               ? _ ("A move can’t be taken back online.")
                               : _ ("A move can’t be taken back in the attempt that counts."));
  return stepped == GIN_STEPPED;
}

bool
gin_game_undo (GinGame *self)
{
  return explain_step (self, gin_session_undo (self->session), _ ("There is nothing to undo."));
}

bool
gin_game_redo (GinGame *self)
{
  return explain_step (self, gin_session_redo (self->session), _ ("There is nothing to redo."));
}

bool
gin_game_rematch (GinGame *self)
{
  if (is_blocked (self))
    return false;
  if (self->view.table.score.winner == GIN_NO_SEAT)
    {
      gin_game_answer (self, self->view.table.phase == GIN_PHASE_MATCH_OVER
                                 ? _ ("This table is closed. Play a Friend opens a new one.")
                                 : _ ("This match is not over yet."));
      return false;
    }

  gin_session_rematch (self->session);
  say_what_is_awaited (self);
  return true;
}

bool
gin_game_chat (GinGame *self, const char *text)
{
  g_autofree char *plain = gin_words_sanitize (text);
  g_autofree char *too_long =
      g_strdup_printf (ngettext ("A message can have at most %d character.",
                                 "A message can have at most %d characters.", GIN_MAX_CHAT_CHARS),
                       GIN_MAX_CHAT_CHARS);
  const char *reason = NULL;

  if (!gin_game_is_shared (self))
    reason = _ ("There is chat only when you play a friend.");
  else if (self->muted)
    reason = _ ("The chat is muted.");
  else if (!gin_text_is_plain (plain, GIN_MAX_CHAT_CHARS))
    reason =
        g_utf8_strlen (plain, -1) > GIN_MAX_CHAT_CHARS ? too_long : _ ("Type a message first.");

  if (reason != NULL)
    gin_game_answer (self, reason);
  else
    gin_session_chat (self->session, plain);
  return reason == NULL;
}

bool
gin_game_offer_knock (GinGame *self)
{
  const GinView *view = &self->view;

  if (gin_knock_model_offer (gin_game_get_knock (self), view))
    return true;

  /* The referee's reason for refusing the best try is the one worth hearing. */
  const GinMove best =
      gin_move (GIN_MOVE_KNOCK, view->seat,
                gin_view_best_discard (view, view->hand, gin_view_discardable (view)));

  return refuse (self, &best, gin_referee_check (&view->table, view->hand, &best));
}

bool
gin_game_throws_away_gin (GinGame *self, const GinMove *move)
{
  const GinKnocks knocks = gin_knocks_find (&self->view);

  return move->type == GIN_MOVE_DISCARD
         && gin_cards_has (gin_view_discardable (&self->view), move->card) && knocks.count > 0
         && knocks.knocks[0].deadwood == 0;
}
