#include "bot/gin-advice.h"

#include "engine/gin-planner.h"
#include "engine/gin-referee.h"

#include <stdlib.h>

/* The melds that @card could go on, after others of @cards if need be. */
static GinMelds
layoffs_for (const GinTable *table, GinCards cards, GinCard card)
{
  const GinMelds *melds = &table->table_melds.melds;
  const GinAces aces = gin_rules_aces (&table->rules);
  GinMelds places = { .jokers = melds->jokers };
  GinJokerNames ways[GIN_MAX_NAMINGS];

  for (int i = 0; i < melds->count; i++)
    {
      const GinCards read = gin_joker_read_meld (melds->jokers, melds->melds[i]);
      const GinCards run =
          gin_meld_is_set (read) || gin_cards_has (read, card)
              ? 0
              : gin_meld_run_through (aces, (cards & GIN_DECK) | read, gin_cards_first (read));
      GinCards helpers = cards & GIN_JOKERS;
      bool fits = (gin_cards_has (run, card) && (read & ~run) == 0)
                  || gin_meld_list_namings (melds->melds[i] | gin_cards_of (card), aces,
                                            melds->jokers, ways)
                         > 0;

      while (helpers && !fits)
        fits = gin_meld_list_namings (melds->melds[i] | gin_cards_of (card)
                                          | gin_cards_of (gin_cards_pop (&helpers)),
                                      aces, melds->jokers, ways)
               > 0;
      if (fits)
        gin_melds_add (&places, melds->melds[i]);
    }

  return places;
}

/* Jokers come in only where the real cards make no meld. */
static void
find_melds (const GinRules *rules, GinCards cards, GinFit *fit)
{
  if (!gin_card_is_joker (fit->card))
    {
      fit->run = gin_meld_run_through (gin_rules_aces (rules), cards & GIN_DECK, fit->card);
      fit->set = gin_meld_set_through (cards, fit->card);
    }
  if (fit->run || fit->set || (cards & GIN_JOKERS) == 0)
    return;

  const GinCards meld =
      gin_meld_find_three (gin_rules_aces (rules), cards, fit->card, &fit->jokers);

  *(gin_meld_is_set (gin_joker_read_meld (fit->jokers, meld)) ? &fit->set : &fit->run) = meld;
}

/* The cards that could end the turn, once whatever must be played has been. */
static GinCards
closing_discards (const GinView *view)
{
  const GinTable *table = &view->table;
  GinCards cards = gin_cards_without (view->hand, table->just_taken);

  for (GinCards left = table->must_play != GIN_NO_CARD ? cards : 0; left;)
    {
      const GinCard card = gin_cards_pop (&left);

      if (!gin_cards_has (gin_planner_playable (&table->rules, &table->table_melds,
                                                gin_cards_without (view->hand, card)),
                          table->must_play))
        cards = gin_cards_without (cards, card);
    }
  return cards;
}

static GinCard
best_closing_discard (const GinView *view)
{
  const GinTable *table = &view->table;

  if (table->rules.variant->open_melds)
    {
      if (!table->rules.options[GIN_OPTION_MUST_DISCARD]
          && gin_view_deadwood (view, view->hand) == 0)
        return GIN_NO_CARD;
      /* The card just taken may go after all, if it is the last. */
      if (table->just_taken != GIN_NO_CARD
          && gin_view_deadwood (view, gin_cards_without (view->hand, table->just_taken)) == 0)
        return table->just_taken;
    }
  return gin_view_best_discard (view, view->hand, closing_discards (view));
}

static void
finish_turn (const GinView *view, GinFit *fit)
{
  GinView after = *view;

  gin_view_apply (&after, &(GinEvent){ .type = GIN_EVENT_MOVE,
                                       .move = gin_move (GIN_MOVE_TAKE, view->seat, fit->card) });
  fit->discard = best_closing_discard (&after);

  const GinLayout kept = gin_view_arrange (&after, gin_cards_without (after.hand, fit->discard));

  fit->bound = kept.deadwood;
  fit->played = kept.cards & ~gin_layout_loose (&kept);
}

bool
gin_advice_contacts (const GinView *view, GinCard card, GinFit *fit)
{
  const GinTable *table = &view->table;

  if (!gin_view_may (view, GIN_MOVE_TAKE))
    return false;

  const GinMove take =
      gin_move (GIN_MOVE_TAKE, view->seat, card != GIN_NO_CARD ? card : gin_table_upcard (table));
  const GinCards taken = gin_table_pile_from (table, take.card);
  const GinCards cards = view->hand | taken;

  *fit = (GinFit){
    .card = take.card,
    .taken = taken,
    .legal = gin_referee_check (table, view->hand, &take) == GIN_ALLOWED,
    .layoffs = layoffs_for (table, cards, take.card),

    .discard = GIN_NO_CARD,
    .jokers = table->table_melds.melds.jokers,
  };
  find_melds (&table->rules, cards, fit);
  return true;
}

bool
gin_advice_fit (const GinView *view, GinCard card, GinFit *fit)
{
  if (!gin_advice_contacts (view, card, fit))
    return false;
  fit->now = fit->bound = gin_view_deadwood (view, view->hand);
  if (fit->legal)
    finish_turn (view, fit);
  return true;
}

bool
gin_advice_is_barred (const GinView *view, GinCard card)
{
  return card == view->table.just_taken || card == view->table.must_play;
}

GinRehearsal
gin_advice_rehearse (const GinView *view, GinCard card)
{
  const GinTable *table = &view->table;
  const GinMove discard = gin_move (GIN_MOVE_DISCARD, view->seat, card);
  GinRehearsal rehearsal = {
    .card = card,
    .kept = gin_view_arrange (view, gin_cards_without (view->hand, card)),
    .refusal = gin_referee_check (table, view->hand, &discard),
  };

  if (!gin_table_is_last_turn (table))
    rehearsal.plays_on = gin_table_melds_places (&table->rules, &table->table_melds, card);
  rehearsal.knock =
      (rehearsal.refusal == GIN_ALLOWED || (table->must_knock && card != table->just_taken))
      && gin_view_may (view, GIN_MOVE_KNOCK) && rehearsal.kept.deadwood <= table->knock_limit;
  return rehearsal;
}

typedef struct
{
  GinCard card;
  int badness;
} Ranked;

static int
compare_ranked (const void *a, const void *b)
{
  return ((const Ranked *) a)->badness - ((const Ranked *) b)->badness;
}

/* Lower deadwood first; then a card that plays nowhere, the higher value, the later card. */
static int
badness (const GinView *view, GinCard card)
{
  const GinTable *table = &view->table;
  const int deadwood = gin_view_deadwood (view, gin_cards_without (view->hand, card));
  const bool plays = gin_table_melds_places (&table->rules, &table->table_melds, card).count > 0;

  if (gin_advice_is_barred (view, card))
    return G_MAXINT / 2;
  return ((deadwood * 2 + plays) * GIN_TEN + GIN_TEN - gin_card_value (card)) * 64 + 63 - card;
}

int
gin_advice_rank_discards (const GinView *view, GinCard cards[GIN_MAX_CARDS])
{
  Ranked ranked[GIN_MAX_CARDS];
  int count = 0;

  for (GinCards left = gin_view_may (view, GIN_MOVE_DISCARD) ? view->hand : 0; left; count++)
    {
      ranked[count].card = gin_cards_pop (&left);
      ranked[count].badness = badness (view, ranked[count].card);
    }
  qsort (ranked, (size_t) count, sizeof *ranked, compare_ranked);
  for (int i = 0; i < count; i++)
    cards[i] = ranked[i].card;
  return count;
}

static int
deadwood_after_best_discard (const GinView *view, GinCards cards)
{
  const GinRules *rules = &view->table.rules;

  if (rules->variant->open_melds && !rules->options[GIN_OPTION_MUST_DISCARD]
      && gin_view_deadwood (view, cards) == 0)
    return 0;
  return gin_view_deadwood (view,
                            gin_cards_without (cards, gin_view_best_discard (view, cards, cards)));
}

bool
gin_advice_prospects (const GinView *view, int to_beat, GinProspects *prospects)
{
  const GinTable *table = &view->table;
  const GinRules *rules = &table->rules;
  const GinCards hand = view->hand;
  const int now = gin_view_deadwood (view, hand);
  const int one_short =
      gin_view_deadwood (view, gin_cards_without (hand, gin_view_best_discard (view, hand, hand)));
  int sum = 0;

  *prospects = (GinProspects){ .unseen = gin_cards_count (gin_view_unseen (view)) };
  if (table->stock_count == 0 || table->phase == GIN_PHASE_LAST_CARD || prospects->unseen == 0)
    return false;
  for (GinCards left = gin_view_unseen (view); left;)
    {
      const GinCards card = gin_cards_of (gin_cards_pop (&left));
      /* Most cards meld with nothing, and are just thrown back or swapped for the worst one. */
      const int deadwood = gin_planner_playable (rules, &table->table_melds, hand | card) & card
                               ? deadwood_after_best_discard (view, hand | card)
                               : MIN (now, one_short + gin_rules_value (rules, card));

      sum += deadwood;
      prospects->better += deadwood < to_beat;
    }
  prospects->average = (sum + prospects->unseen / 2) / prospects->unseen;
  return true;
}

static bool
is_out (const GinView *view, const GinLayout *before, GinCards next, GinCard card)
{
  const GinRules *rules = &view->table.rules;

  if (gin_cards_has (
          gin_planner_playable (rules, &view->table.table_melds, gin_layout_loose (before) | next),
          card))
    return true;

  /* It may bridge a gap to a meld, or borrow from one. */
  const GinLayout after = gin_view_arrange (view, before->cards | next);

  return !gin_cards_has (gin_layout_loose (&after), card) && after.deadwood < before->deadwood;
}

GinCards
gin_advice_outs (const GinView *view, GinCards cards, GinCard card)
{
  const GinCards kin = gin_card_is_joker (card)
                           ? GIN_DECK | GIN_JOKERS
                           : GIN_JOKERS | gin_cards_of_rank (gin_card_rank (card))
                                 | gin_cards_of_suit (gin_card_suit (card));
  const GinLayout layout = gin_view_arrange (view, cards);
  GinCards outs = 0;

  if (!gin_cards_has (gin_layout_loose (&layout), card) || gin_table_is_last_turn (&view->table))
    return 0;
  for (GinCards left = kin & gin_view_unseen (view); left;)
    {
      const GinCards next = gin_cards_of (gin_cards_pop (&left));

      if (is_out (view, &layout, next, card))
        outs |= next;
    }
  return outs;
}
