#include "model/gin-narrator.h"

#include "engine/gin-referee.h"
#include "engine/gin-solver.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

/* From here on, the end of the stock is worth a warning every turn. */
enum
{
  LAST_DRAWS = 3
};

GinNarrator
gin_narrator_with_seat_names (const GinView *view)
{
  return (GinNarrator){ view, { _ ("Seat 1"), _ ("Seat 2"), _ ("Seat 3"), _ ("Seat 4") } };
}

static void
add_deadwood (const GinView *view, GString *text)
{
  gin_words_add (text, _ ("Deadwood %d."), gin_solver_deadwood (view->hand));
}

static void
add_knock_chance (const GinView *view, GString *text)
{
  const GinKnocks knocks = gin_knocks_find (view);

  if (knocks.count == 0)
    return;
  if (knocks.knocks[0].card == GIN_NO_CARD)
    gin_words_add (text, "%s", _ ("You have big gin!"));
  else if (knocks.knocks[0].deadwood == 0)
    gin_words_add (text, "%s", _ ("You can go gin!"));
  else
    gin_words_add (text, _ ("You can knock with %d."), knocks.knocks[0].deadwood);
}

static void
add_prompt (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  if (table->phase == GIN_PHASE_MATCH_OVER)
    gin_words_add (text, "%s", _ ("The match is over."));
  else if (table->hand_number == 0)
    gin_words_add (text, "%s", _ ("Waiting for the deal."));
  else if (table->to_move == GIN_NO_SEAT)
    gin_words_add (text, "%s", _ ("The hand is over."));
  else if (table->to_move != view->seat)
    gin_words_add (text, _ ("Waiting for %s."), narrator->names[table->to_move]);
  else if (table->phase == GIN_PHASE_OFFER)
    gin_words_add (text, _ ("Take %s or pass."), gin_words_the_card (gin_table_upcard (table)));
  else if (table->phase == GIN_PHASE_STOCK_ONLY)
    gin_words_add (text, "%s", _ ("Draw from the stock."));
  else if (table->phase == GIN_PHASE_DRAW)
    gin_words_add (text, _ ("Draw from the stock or take %s."),
                   gin_words_the_card (gin_table_upcard (table)));
  else
    {
      gin_words_add (text, "%s", _ ("Discard a card."));
      add_knock_chance (view, text);
    }
}

char *
gin_narrator_prompt (const GinNarrator *narrator)
{
  GString *text = g_string_new (narrator->prompt);

  if (narrator->prompt == NULL)
    add_prompt (narrator, text);
  return g_string_free (text, FALSE);
}

static void
add_deal (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  if (table->dealer == view->seat)
    gin_words_add (text, _ ("Hand %d. You deal."), table->hand_number);
  else
    gin_words_add (text, _ ("Hand %d. %s deals."), table->hand_number,
                   narrator->names[table->dealer]);
  add_deadwood (view, text);
  if (table->to_move == view->seat)
    add_prompt (narrator, text);
  else
    gin_words_add (text, _ ("Upcard: %s."), gin_words_card (gin_table_upcard (table)));
}

char *
gin_narrator_position (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  GString *text = g_string_new (NULL);

  if (table->phase == GIN_PHASE_OFFER && table->to_move != table->dealer)
    add_deal (narrator, text);
  else
    {
      gin_words_add (text, _ ("Hand %d."), table->hand_number);
      add_deadwood (narrator->view, text);
      add_prompt (narrator, text);
    }
  return g_string_free (text, FALSE);
}

static void
add_own_draw (const GinView *view, const GinMove *move, GString *text)
{
  const GinMelds melds = gin_solver_arrange (view->hand);
  const GinCards meld = gin_melds_find (&melds, move->card);
  const GinCards rest = gin_cards_without (meld, move->card);

  if (move->type == GIN_MOVE_DRAW)
    gin_words_add (text, _ ("You draw %s."), gin_words_the_card (move->card));
  else
    gin_words_add (text, _ ("You take %s."), gin_words_the_card (move->card));

  if (gin_meld_is_run (meld))
    gin_words_add (text, "%s",
                   gin_meld_is_run (rest) ? _ ("It extends a run.") : _ ("It completes a run."));
  else if (gin_meld_is_set (meld))
    gin_words_add (text, "%s",
                   gin_meld_is_set (rest) ? _ ("It extends a set.") : _ ("It completes a set."));
  add_deadwood (view, text);
  add_knock_chance (view, text);
}

static void
add_own_move (const GinView *view, const GinMove *move, GString *text)
{
  if (move->type == GIN_MOVE_PASS)
    gin_words_add (text, "%s", _ ("You pass."));
  else if (move->type == GIN_MOVE_DISCARD)
    {
      gin_words_add (text, _ ("You discard %s."), gin_words_the_card (move->card));
      add_deadwood (view, text);
    }
  else if (move->type != GIN_MOVE_KNOCK)
    add_own_draw (view, move, text);
}

static void
add_other_turn (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;
  const GinTurn *turn = &view->turns[view->turn_count - 1];
  const char *name = narrator->names[move->seat];
  const char *discard = gin_words_the_card (move->card);
  const int stock = view->table.stock_count;

  if (turn->from_pile)
    gin_words_add (text, _ ("%s takes %s and discards %s."), name, gin_words_the_card (turn->drawn),
                   discard);
  else
    gin_words_add (text, _ ("%s draws and discards %s."), name, discard);

  if (view->table.to_move != view->seat)
    return;
  if (stock <= view->table.rules.variant->dead_stock + LAST_DRAWS)
    gin_words_add (text,
                   ngettext ("%d card is left in the stock.", "%d cards are left in the stock.",
                             (gulong) stock),
                   stock);
  gin_words_add (text, "%s", _ ("Your turn."));
}

static void
add_move (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;

  if (gin_move_ends_match (move->type))
    gin_narrator_add_verdict (narrator, text);
  else if (move->seat == view->seat)
    add_own_move (view, move, text);
  else if (move->type == GIN_MOVE_DISCARD)
    add_other_turn (narrator, move, text);
  else if (move->type == GIN_MOVE_PASS)
    {
      gin_words_add (text, _ ("%s passes."), narrator->names[move->seat]);
      if (view->table.to_move == view->seat)
        add_prompt (narrator, text);
    }
}

void
gin_narrator_add_news (const GinNarrator *narrator, const GinEvent *event, GString *text)
{
  if (event->type == GIN_EVENT_DEAL)
    add_deal (narrator, text);
  else if (event->type == GIN_EVENT_MOVE)
    add_move (narrator, &event->move, text);
  else if (event->type == GIN_EVENT_SHOWDOWN)
    gin_narrator_add_headline (narrator, text);
}

static char *
refuse_knock_over_limit (const GinView *view, const GinMove *move)
{
  return g_strdup_printf (_ ("You can’t knock: your deadwood would be %d, and the limit is %d."),
                          gin_referee_knock_deadwood (view->hand, move), view->table.knock_limit);
}

static char *
refuse_before_draw (const GinView *view, const GinMove *move)
{
  const bool knock = move->type == GIN_MOVE_KNOCK;

  if (view->table.phase == GIN_PHASE_OFFER)
    return g_strdup (knock ? _ ("You can’t knock: take the upcard or pass first.")
                           : _ ("You can’t discard: take the upcard or pass first."));
  return g_strdup (knock ? _ ("You can’t knock: draw a card first.")
                         : _ ("You can’t discard: draw a card first."));
}

char *
gin_narrator_refusal (const GinNarrator *narrator, const GinMove *move, GinRefusal refusal)
{
  const GinView *view = narrator->view;

  switch (refusal)
    {
    case GIN_REFUSED_NO_HAND:
    case GIN_REFUSED_MATCH_OVER:
      return gin_narrator_prompt (narrator);
    case GIN_REFUSED_HAND_IN_PLAY:
      return g_strdup (_ ("This hand is not over yet."));
    case GIN_REFUSED_OUT_OF_TURN:
      return g_strdup_printf (_ ("It’s not your turn: %s is playing."),
                              narrator->names[view->table.to_move]);
    case GIN_REFUSED_UPCARD_ON_OFFER:
      return g_strdup_printf (_ ("You can’t draw yet: take %s or pass."),
                              gin_words_the_card (gin_table_upcard (&view->table)));
    case GIN_REFUSED_UPCARD_PASSED:
      return g_strdup (_ ("You can’t take the upcard after passing it: draw from the stock."));
    case GIN_REFUSED_NOTHING_TO_PASS:
      return g_strdup (_ ("You can’t pass: only the first upcard can be passed."));
    case GIN_REFUSED_DRAW_FIRST:
      return refuse_before_draw (view, move);
    case GIN_REFUSED_ALREADY_DRAWN:
      return g_strdup (_ ("You have already drawn: discard a card."));
    case GIN_REFUSED_NOT_ON_TOP:
      return g_strdup (_ ("That card is not on top."));
    case GIN_REFUSED_NOT_HELD:
      return g_strdup (_ ("You don’t hold that card."));
    case GIN_REFUSED_JUST_TAKEN:
      return g_strdup_printf (_ ("You can’t discard %s: you have just taken it."),
                              gin_words_the_card (move->card));
    case GIN_REFUSED_NOT_A_MELD:
    case GIN_REFUSED_MELD_NOT_HELD:
    case GIN_REFUSED_MELDS_OVERLAP:
      return g_strdup (_ ("You can’t knock: your cards don’t make those melds."));
    case GIN_REFUSED_TOO_MUCH_DEADWOOD:
      return refuse_knock_over_limit (view, move);
    case GIN_REFUSED_BIG_GIN_OFF:
      return g_strdup (_ ("You must discard to knock: big gin is off in this match."));
    case GIN_REFUSED_NOT_BIG_GIN:
      return g_strdup (_ ("You must discard to knock: big gin needs every card melded."));
    case GIN_ALLOWED:
      break;
    }
  g_return_val_if_reached (NULL);
}
