#include "model/text/gin-narrator.h"

#include "engine/gin-referee.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static char *
refuse_over_limit (const GinView *view, const GinMove *move)
{
  const int deadwood = gin_referee_knock_deadwood (&view->table.rules, view->hand, move);

  if (view->table.knock_limit == 0)
    return gin_words_format (_ ("You can’t go gin: your deadwood would be %d."), deadwood);
  return gin_words_format (_ ("You can’t knock: your deadwood would be %d, and the limit is %d."),
                           deadwood, view->table.knock_limit);
}

static const char *
refuse_before_draw (const GinTable *table, GinMoveType type)
{
  const bool offer = table->phase == GIN_PHASE_OFFER;

  if (gin_move_lays_cards (type))
    return _ ("You can’t meld or lay off yet: draw a card first.");
  if (type == GIN_MOVE_DISCARD)
    return offer ? _ ("You can’t discard: take the upcard or pass first.")
                 : _ ("You can’t discard: draw a card first.");
  if (table->knock_limit == 0)
    return offer ? _ ("You can’t go gin: take the upcard or pass first.")
                 : _ ("You can’t go gin: draw a card first.");
  return offer ? _ ("You can’t knock: take the upcard or pass first.")
               : _ ("You can’t knock: draw a card first.");
}

static const char *
refuse_pass (const GinVariant *variant)
{
  if (variant->spread_pile)
    return _ ("You can pass only instead of drawing, when the stock is empty.");
  return variant->open_melds ? _ ("There is no passing in this game.")
                             : _ ("You can’t pass: only the first upcard can be passed.");
}

static char *
refuse_layoff (const GinTable *table, const GinMove *move)
{
  g_autofree char *meld = gin_words_meld (gin_melds_find (&table->table_melds.melds, move->onto),
                                          table->table_melds.melds.jokers);

  /* Translators: a card, then a meld. */
  return gin_words_format (_ ("You can’t lay off %s on %s: it doesn’t fit."),
                           gin_words_the_card (move->card), meld);
}

static char *
refuse_take (const GinTable *table, GinCard card)
{
  const char *name = gin_words_the_card (card);

  if (table->rules.options[GIN_OPTION_MUST_DISCARD])
    return gin_words_format (_ ("You can’t take %s: you couldn’t play it and keep a discard."),
                             name);
  if (table->rules.options[GIN_OPTION_MELD_TOP])
    return gin_words_format (_ ("You can’t take %s: you couldn’t meld it or lay it off."), name);
  return gin_words_format (
      _ ("You can’t take %s: it is not on top, and you couldn’t meld it or lay it off."), name);
}

/* The refusals that need no card or name. */
static const char *
plain_refusal (const GinTable *table, const GinMove *move, GinRefusal refusal)
{
  switch (refusal)
    {
    case GIN_REFUSED_HAND_IN_PLAY:
      return _ ("This hand is not over yet.");
    case GIN_REFUSED_UPCARD_PASSED:
      return _ ("You can’t take the upcard after passing it: draw from the stock.");
    case GIN_REFUSED_NOTHING_TO_PASS:
      return refuse_pass (table->rules.variant);
    case GIN_REFUSED_DRAW_FIRST:
      return refuse_before_draw (table, move->type);
    case GIN_REFUSED_ALREADY_DRAWN:
      return _ ("You have already drawn: discard a card.");
    case GIN_REFUSED_NOT_ON_TOP:
      return _ ("That card is not on top.");
    case GIN_REFUSED_NOT_IN_PILE:
      return _ ("That card is not in the pile.");
    case GIN_REFUSED_NOT_HELD:
      return _ ("You don’t hold that card.");
    case GIN_REFUSED_NOT_A_MELD:
    case GIN_REFUSED_MELD_NOT_HELD:
    case GIN_REFUSED_MELDS_OVERLAP:
      if (move->type == GIN_MOVE_KNOCK)
        return _ ("You can’t knock: your cards don’t make those melds.");
      return refusal == GIN_REFUSED_NOT_A_MELD ? _ ("You can’t meld those: a meld is three or more "
                                                    "cards of one rank, or of one suit in order.")
                                               : _ ("You don’t hold all of those cards.");
    case GIN_REFUSED_BIG_GIN_OFF:
      return _ ("You must discard to knock: big gin is off in this match.");
    case GIN_REFUSED_NOT_BIG_GIN:
      return _ ("You must discard to knock: big gin needs every card melded.");
    case GIN_REFUSED_NOT_IN_GAME:
      return move->type == GIN_MOVE_KNOCK
                 ? _ ("There is no knocking in this game: go out by laying down your cards.")
                 : _ ("In this game, melds stay in your hand until it ends.");
    case GIN_REFUSED_STOCK_EMPTY:
      return _ ("The stock is empty: take from the pile, or pass to end the hand.");
    case GIN_REFUSED_NO_SUCH_MELD:
      return _ ("That meld is not on the table.");
    case GIN_REFUSED_MELD_FIRST:
      return _ ("You can’t lay off until you have a meld of your own on the table.");
    case GIN_REFUSED_ONE_MELD:
      return _ ("You can’t meld again this turn, except to go rummy.");
    case GIN_REFUSED_MUST_GO_RUMMY:
      return _ ("After a second meld you must go out this turn, and that would prevent it.");
    case GIN_REFUSED_MUST_DISCARD:
      return _ ("You must keep a card to discard.");
    case GIN_REFUSED_UNNAMED_JOKER:
      return _ ("Say what the joker stands for, as in JR=5S or JB=9.");
    case GIN_REFUSED_LAST_CARD:
      return move->type == GIN_MOVE_TAKE
                 ? _ (
                     "You can’t take the last card: your deadwood would be too high. Pass instead.")
                 : _ ("No more cards are drawn: take the last discard to end the hand, or pass.");
    case GIN_REFUSED_MUST_KNOCK:
      return table->knock_limit > 0 ? _ ("You must knock.") : _ ("You must go gin.");
    default:
      g_return_val_if_reached ("");
    }
}

char *
gin_narrator_refusal (const GinNarrator *narrator, const GinMove *move, GinRefusal refusal)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  switch (refusal)
    {
    case GIN_REFUSED_NO_HAND:
    case GIN_REFUSED_MATCH_OVER:
      return gin_narrator_prompt (narrator);
    case GIN_REFUSED_OUT_OF_TURN:
      if (gin_view_sits_out (view))
        return gin_narrator_prompt (narrator);
      return gin_words_format (_ ("It’s not your turn: %s is playing."),
                               narrator->names[table->to_move]);
    case GIN_REFUSED_UPCARD_ON_OFFER:
      return gin_words_format (_ ("You can’t draw yet: take %s or pass."),
                               gin_words_the_card (gin_table_upcard (table)));
    case GIN_REFUSED_JUST_TAKEN:
      return gin_words_format (_ ("You can’t discard %s: you have just taken it."),
                               gin_words_the_card (move->card));
    case GIN_REFUSED_TOO_MUCH_DEADWOOD:
      return refuse_over_limit (view, move);
    case GIN_REFUSED_UNPLAYABLE_TAKE:
      return refuse_take (table, move->card != GIN_NO_CARD ? move->card : gin_table_upcard (table));
    case GIN_REFUSED_MUST_PLAY:
      return gin_words_format (_ ("You can’t discard yet: meld or lay off %s first."),
                               gin_words_the_card (table->must_play));
    case GIN_REFUSED_STRANDS_CARD:
      return gin_words_format (
          _ ("You can’t: that would leave no place for %s, which you must play."),
          gin_words_the_card (table->must_play));
    case GIN_REFUSED_DOES_NOT_FIT:
      return refuse_layoff (table, move);
    default:
      return g_strdup (plain_refusal (table, move, refusal));
    }
}
