#include "model/text/gin-narrator.h"

#include "bot/gin-hint.h"
#include "bot/gin-odds.h"
#include "engine/gin-plays.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

enum
{
  /* With this few draws left before the hand is void, each player has at most one. */
  LAST_DRAWS = 2,
  /* A player this close to the target can win the match with any fair knock. */
  NEARLY_THERE = 20,
};

/* From here on, an undercut is worth naming as the reason not to knock. */
#define REAL_RISK 0.1F

static void
explain_unmelded_take (const GinView *view, const GinFit *fit, const GinLayout *after,
                       GString *text)
{
  const int outs = gin_cards_count (gin_advice_outs (view, after->cards, fit->card));

  if (fit->run || fit->set || fit->layoffs.count > 0)
    gin_words_add (text, "%s", _ ("It gives your hand another way to meld."));
  else if (outs > 0)
    gin_words_add (text,
                   ngettext ("It makes no meld yet, but %d unseen card would meld it.",
                             "It makes no meld yet, but %d unseen cards would meld it.",
                             (gulong) outs),
                   outs);
  else if (gin_view_may (view, GIN_MOVE_DRAW))
    gin_words_add (text, "%s",
                   _ ("It makes no meld, but is likely to serve you better than a draw."));
  else
    gin_words_add (text, "%s",
                   _ ("It makes no meld, but is likely to serve you better than passing."));
}

static void
explain_take (const GinView *view, const GinMove *move, GString *text)
{
  GinFit fit;

  gin_advice_fit (view, move->card, &fit);

  const GinLayout after =
      gin_view_arrange (view, gin_cards_without (view->hand | fit.taken, fit.discard));
  const GinCards meld = gin_melds_find (&after.melds, fit.card);
  g_autofree char *name = meld ? gin_words_meld (meld, after.melds.jokers) : NULL;
  const int above = gin_cards_count (fit.taken) - 1;

  if (view->table.phase == GIN_PHASE_LAST_CARD)
    gin_words_add (text, "%s", _ ("Passing would end the hand with no score."));
  else if (meld)
    /* Translators: %s is a meld. The card is not named, so its gender is unknown. */
    gin_words_add (text, _ ("It makes %s."), name);
  else if (gin_cards_has (after.laid_off, fit.card))
    gin_words_add (text, "%s", _ ("You can lay it off this turn."));
  else
    explain_unmelded_take (view, &fit, &after, text);
  if (above > 0)
    gin_words_add (text,
                   ngettext ("That is worth the %d card that comes with it.",
                             "That is worth the %d cards that come with it.", (gulong) above),
                   above);
  else if (fit.bound < fit.now)
    gin_words_add (text, _ ("Your deadwood can fall from %d to %d."), fit.now, fit.bound);
}

static const char *
explain_refusal (const GinView *view)
{
  GinFit fit;

  if (view->table.phase == GIN_PHASE_LAST_CARD)
    return gin_advice_contacts (view, GIN_NO_CARD, &fit) && fit.legal
               ? _ ("A knock with the last card is likely to be undercut.")
               : _ ("The last card would not let you end the hand.");
  if (!gin_advice_contacts (view, GIN_NO_CARD, &fit))
    return _ ("There is no discard that you may take.");
  if (!gin_view_may (view, GIN_MOVE_DRAW) && view->table.rules.variant->open_melds)
    return _ ("Ending the hand now is likely to score better than playing on.");
  if (view->table.rules.variant->spread_pile && view->table.pile_count > 1)
    return _ ("Nothing in the pile is worth as much as an unknown card.");
  if (fit.run || fit.set || fit.layoffs.count > 0)
    return _ ("The top discard would meld, but an unknown card gives you better chances.");
  return _ ("The top discard makes no meld, and taking it would show a card.");
}

/* Upcard Fit compares the takes and the stock by deadwood, so a hint against that needs a reason.
 */
static void
add_why_not_lowest (const GinView *view, const GinMove *move, GString *text)
{
  const GinTable *table = &view->table;
  const int deepest = gin_table_deepest_take (table);
  GinFit lowest = { .bound = G_MAXINT };
  GinFit fit;
  GinProspects stock;

  for (int i = table->pile_count - 1; i >= deepest && gin_advice_fit (view, table->pile[i], &fit);
       i--)
    if (fit.legal && fit.bound < lowest.bound)
      lowest = fit;

  const bool has_stock = gin_advice_prospects (view, 0, &stock);
  int deadwood = has_stock ? stock.average : gin_view_deadwood (view, view->hand);

  if (move->type == GIN_MOVE_TAKE && gin_advice_fit (view, move->card, &fit))
    deadwood = fit.bound;
  if (lowest.bound < deadwood)
    gin_words_add (text,
                   _ ("Taking %s would leave less deadwood, %d, but a hand with worse chances."),
                   gin_words_the_card (lowest.card), lowest.bound);
  else if (has_stock && stock.average < deadwood)
    gin_words_add (
        text,
        _ ("A stock card would leave less deadwood on average, %d, but a hand with worse chances."),
        stock.average);
}

static void
explain_play (const GinView *view, const GinMove *move, GString *text)
{
  const GinRules *rules = &view->table.rules;
  const GinCards cards = gin_move_cards_laid (move);
  GinTableMelds after = view->table.table_melds;

  gin_table_melds_lay (&after, move);
  if (cards == view->hand)
    gin_words_add (text, "%s", _ ("That goes out."));
  else if (rules->variant->scores_melds)
    /* Translators: %d is points. */
    gin_words_add (text, _ ("That scores %d."),
                   gin_table_melds_points (rules, &after, view->seat)
                       - gin_table_melds_points (rules, &view->table.table_melds, view->seat));
  else
    /* Translators: %d is the points that leave the hand. */
    gin_words_add (text, _ ("That sheds %d."), gin_rules_value (rules, cards));
}

static void
explain_knock (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const int needed = table->rules.options[GIN_OPTION_TARGET] - table->score.totals[view->seat];
  const int deadwood = gin_view_deadwood (view, gin_cards_without (view->hand, move->card));
  const GinKnock lowest = gin_knocks_find (view).knocks[0];

  if (deadwood == 0)
    {
      gin_words_add (text, "%s", _ ("Gin can’t be undercut, and nothing can be laid off on it."));
      return;
    }
  if (gin_odds_are_calibrated (&table->rules))
    gin_words_add (
        text, _ ("The chance of an undercut is %s."),
        gin_words_chance (gin_odds_undercut (view, gin_narrator_rival (narrator), move->card)));
  if (lowest.deadwood < deadwood)
    gin_words_add (
        text,
        _ ("Discarding %s would leave less deadwood, %d, but melds that are likely to score less."),
        gin_words_the_card (lowest.card), lowest.deadwood);
  if (table->must_knock)
    gin_words_add (text, "%s", _ ("You must knock."));
  else if (gin_table_is_last_turn (table))
    gin_words_add (text, "%s", gin_narrator_last_turn ());
  else if (table->stock_count <= table->rules.variant->dead_stock + LAST_DRAWS)
    gin_words_add (text, "%s", _ ("The stock is about to run out."));
  else if (needed > 0 && needed <= NEARLY_THERE && gin_score_count_races (&table->rules) == 1
           && !gin_rules_has_partners (&table->rules))
    gin_words_add (text,
                   ngettext ("You need only %d point for the match.",
                             "You need only %d points for the match.", (gulong) needed),
                   needed);
  else
    gin_words_add (text, "%s", _ ("Waiting for gin is not worth the risk of losing the hand."));
}

static void
add_safety (const GinNarrator *narrator, GinCard card, GString *text)
{
  const char *next = gin_narrator_name (narrator, gin_view_opponent (narrator->view));

  switch (gin_hint_use_of (narrator->view, card))
    {
    case GIN_USE_NONE:
      gin_words_add (text, "%s", _ ("It is safe: the cards that meld with it are yours or gone."));
      break;
    case GIN_USE_RUN_ONLY:
      gin_words_add (text, "%s", _ ("Too few of its rank are left for anyone to make a set."));
      break;
    case GIN_USE_SET_ONLY:
      gin_words_add (text, "%s", _ ("Nobody else can make a run with it."));
      break;
    case GIN_USE_NEAR:
      /* Translators: %s is a player, and "it" is the card to discard. */
      gin_words_add (text, _ ("It is close to a card that %s took, but worth the risk."), next);
      break;
    case GIN_USE_CERTAIN:
      /* Translators: %s is a player, and "it" is the card to discard. */
      gin_words_add (text, _ ("%s can use it, but it is worth the risk."), next);
      break;
    case GIN_USE_POSSIBLE:
      break;
    }
}

/* The obvious discard is the one that sheds most, so a hint against it needs a reason. */
static void
add_why_not (const GinNarrator *narrator, GinCard obvious, GinCard card, GString *text)
{
  const GinView *view = narrator->view;
  const int outs =
      gin_cards_count (gin_advice_outs (view, gin_cards_without (view->hand, card), obvious));
  const char *name = gin_words_the_card (obvious);

  if (gin_hint_use_of (view, obvious) >= GIN_USE_NEAR)
    /* Translators: a card, then a player. */
    gin_words_add (text, _ ("Keep %s: %s may want it."), name,
                   gin_narrator_name (narrator, gin_view_opponent (view)));
  else if (outs > 0)
    gin_words_add (text,
                   ngettext ("Keep %s: %d unseen card would meld it.",
                             "Keep %s: %d unseen cards would meld it.", (gulong) outs),
                   name, outs);
  else
    gin_words_add (text, _ ("Keep %s: the hand has better chances with it."), name);
}

static void
explain_waiting (const GinNarrator *narrator, const GinRehearsal *knock, GString *text)
{
  const float risk = gin_odds_undercut (narrator->view, gin_narrator_rival (narrator), knock->card);
  const bool is_risky = risk >= REAL_RISK || gin_table_is_last_turn (&narrator->view->table);

  if (is_risky && !gin_odds_are_calibrated (&narrator->view->table.rules))
    gin_words_add (text, "%s", _ ("You could knock, but you might be undercut."));
  else if (is_risky)
    gin_words_add (text, _ ("You could knock, but the chance of an undercut is %s."),
                   gin_words_chance (risk));
  else
    gin_words_add (
        text, "%s",
        _ ("You could knock, but waiting for gin or an undercut is likely to score more."));
}

/* Whether one of the @plays would make a place on the table for a card that someone may hold. */
static bool
opens_a_layoff (const GinView *view, const GArray *plays)
{
  const GinTable *table = &view->table;
  const GinRules *rules = &table->rules;
  const GinCards others =
      GIN_DECK
      & ~(view->hand | gin_table_pile_cards (table) | gin_melds_cards (&table->table_melds.melds));

  for (guint i = 0; i < plays->len; i++)
    {
      GinTableMelds after = table->table_melds;

      gin_table_melds_lay (&after, &g_array_index (plays, GinMove, i));
      for (GinCards left = others; left;)
        {
          const GinCard card = gin_cards_pop (&left);

          if (gin_table_melds_places (rules, &after, card).count > 0
              && gin_table_melds_places (rules, &table->table_melds, card).count == 0)
            return true;
        }
    }
  return false;
}

static void
explain_holding_back (const GinView *view, GString *text)
{
  g_autoptr (GArray) plays = gin_plays_find (view);

  if (plays->len == 0)
    return;
  if (!view->table.rules.variant->scores_melds && view->table.table_melds.laid[view->seat] == 0)
    gin_words_add (text, "%s", _ ("Lay nothing down yet: going out in one turn scores double."));
  else if (opens_a_layoff (view, plays))
    gin_words_add (text, "%s",
                   _ ("What you could lay down can wait: in your hand it gives nobody a layoff."));
  else
    gin_words_add (text, "%s", _ ("What you could lay down may serve you better in your hand."));
}

static void
explain_discard (const GinNarrator *narrator, GinCard card, GString *text)
{
  const GinView *view = narrator->view;
  const GinCards rest = gin_cards_without (view->hand, card);
  const GinCard obvious = gin_view_best_discard (view, view->hand, gin_view_discardable (view));
  const GinRehearsal best = gin_advice_rehearse (view, obvious);
  const int deadwood = gin_view_deadwood (view, rest);
  const bool is_last_turn = gin_table_is_last_turn (&view->table);

  if (rest == 0)
    {
      gin_words_add (text, "%s", _ ("That goes out."));
      return;
    }
  if (is_last_turn)
    gin_words_add (text, "%s", gin_narrator_last_turn ());
  else if (deadwood > best.kept.deadwood)
    {
      gin_words_add (text, _ ("It leaves deadwood %d."), deadwood);
      add_safety (narrator, card, text);
      add_why_not (narrator, obvious, card, text);
    }
  else
    {
      gin_words_add (text, _ ("It leaves the lowest deadwood, %d."), deadwood);
      add_safety (narrator, card, text);
    }
  if (best.knock)
    explain_waiting (narrator, &best, text);
  else if (view->table.rules.variant->open_melds && !is_last_turn)
    explain_holding_back (view, text);
}

void
gin_narrator_add_advice (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;

  gin_words_add_taken (text, gin_narrator_move (view, move));
  if (move->type == GIN_MOVE_TAKE)
    explain_take (view, move, text);
  else if (move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_PASS)
    gin_words_add (text, "%s", explain_refusal (view));
  else if (move->type == GIN_MOVE_DISCARD)
    explain_discard (narrator, move->card, text);
  else if (move->type == GIN_MOVE_KNOCK)
    explain_knock (narrator, move, text);
  else
    explain_play (view, move, text);
  if (gin_view_may (view, GIN_MOVE_TAKE) && view->table.phase != GIN_PHASE_LAST_CARD)
    add_why_not_lowest (view, move, text);
}

char *
gin_narrator_hint (const GinNarrator *narrator)
{
  const GinMove move = gin_hint_choose (narrator->view);
  GString *text = g_string_new (NULL);

  gin_narrator_add_advice (narrator, &move, text);
  return g_string_free (text, FALSE);
}
