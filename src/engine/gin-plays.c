#include "engine/gin-plays.h"

#include "engine/gin-referee.h"

#include <string.h>

static bool
is_listed (const GArray *plays, const GinMove *move, bool or_within)
{
  const GinCards cards = gin_move_cards_laid (move);

  for (guint i = 0; i < plays->len; i++)
    {
      const GinMove *other = &g_array_index (plays, GinMove, i);
      const GinCards others = gin_move_cards_laid (other);

      if (other->onto == move->onto && (others == cards || (or_within && (cards & ~others) == 0))
          && (move->type == GIN_MOVE_MELD
              || memcmp (&other->melds.jokers, &move->melds.jokers, sizeof move->melds.jokers)
                     == 0))
        return true;
    }
  return false;
}

static void
offer (GArray *plays, const GinView *view, GinMove move, bool unless_within)
{
  if (!is_listed (plays, &move, unless_within)
      && gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED)
    g_array_append_val (plays, move);
}

/* A joker that has none of the @names is offered under each that fits. */
static void
offer_layoffs (GArray *plays, const GinView *view, GinCards cards, GinJokerNames names)
{
  const GinMelds *melds = &view->table.table_melds.melds;

  while (cards)
    {
      const GinCard card = gin_cards_pop_lowest (&cards);

      for (int i = 0; i < melds->count; i++)
        {
          GinJokerNames ways[GIN_MAX_NAMINGS];
          const int count = gin_meld_list_namings (
              melds->melds[i] | gin_cards_of (card), gin_rules_aces (&view->table.rules),
              gin_joker_names_merge (melds->jokers, names, gin_cards_of (card)), ways);

          for (int way = 0; way < count; way++)
            offer (plays, view, gin_move_layoff (view->seat, card, melds->melds[i], ways[way]),
                   false);
        }
    }
}

static void
offer_if_held (GArray *plays, const GinView *view, GinCards cards)
{
  if ((cards & ~view->hand) == 0)
    offer (plays, view, gin_move_meld (view->seat, cards, (GinJokerNames){ 0 }), true);
}

/* The longest first, so that their parts can be left out. */
static void
offer_melds (GArray *plays, const GinView *view)
{
  for (int length = GIN_N_RANKS; length >= GIN_MIN_MELD; length--)
    for (int suit = 0; suit < GIN_N_SUITS; suit++)
      for (int low = 0; low < GIN_N_RANKS; low++)
        {
          const GinCards run = ((UINT64_C (1) << length) - 1) << low;

          offer_if_held (plays, view,
                         ((run | run >> GIN_N_RANKS) & GIN_LANE_MASK) << (suit * GIN_LANE_BITS));
        }
  for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
    {
      offer_if_held (plays, view, gin_cards_of_rank (rank));
      for (GinCards left = gin_cards_of_rank (rank); left;)
        offer_if_held (plays, view,
                       gin_cards_without (gin_cards_of_rank (rank), gin_cards_pop (&left)));
    }
}

/* For a card that must be played, when all that is better would leave no discard. */
static void
offer_least_melds (GArray *plays, const GinView *view, GinCard card)
{
  GinJokerNames names = { 0 };
  const GinCards meld =
      gin_meld_find_three (gin_rules_aces (&view->table.rules), view->hand, card, &names);

  if (meld)
    offer (plays, view, gin_move_meld (view->seat, meld, names), true);
}

GArray *
gin_plays_find (const GinView *view)
{
  GArray *plays = g_array_new (FALSE, FALSE, sizeof (GinMove));

  if (!gin_view_may (view, GIN_MOVE_MELD))
    return plays;

  const GinLayout best = gin_view_arrange (view, view->hand);
  const GinJokerNames names = best.melds.jokers;
  const GinCard due = view->table.must_play;

  if (gin_melds_find (&best.melds, due))
    offer (plays, view, gin_move_meld (view->seat, gin_melds_find (&best.melds, due), names),
           false);
  if (gin_cards_has (best.laid_off, due))
    offer_layoffs (plays, view, best.laid_off, names);
  for (int i = 0; i < best.melds.count; i++)
    offer (plays, view, gin_move_meld (view->seat, best.melds.melds[i], names), false);
  offer_layoffs (plays, view, best.laid_off, names);
  offer_melds (plays, view);
  if (gin_cards_has (view->hand, due))
    offer_least_melds (plays, view, due);
  offer_layoffs (plays, view, view->hand, (GinJokerNames){ 0 });

  return plays;
}

/* One of @cards that fits the meld as it is, or failing that any. */
static GinMove
next_layoff (const GinView *view, GinCards cards, GinCard onto, GinJokerNames names)
{
  const GinCards meld = gin_melds_find (&view->table.table_melds.melds, onto);
  GinMove move = gin_move (GIN_MOVE_LAYOFF, view->seat, GIN_NO_CARD);

  move.onto = onto;
  names = gin_joker_names_merge (view->table.table_melds.melds.jokers, names, cards);
  while (cards
         && (move.card == GIN_NO_CARD
             || !gin_meld_is_valid (gin_joker_read_meld (names, meld | gin_cards_of (move.card)),
                                    gin_rules_aces (&view->table.rules))))
    move.card = gin_cards_pop (&cards);
  move.melds.jokers = gin_joker_names_merge (move.melds.jokers, names, gin_cards_of (move.card));

  return move;
}

GinRefusal
gin_plays_begin_layoffs (const GinView *view, GinCards cards, GinCard onto, GinJokerNames names,
                         GinMove *move)
{
  GinView trial = *view;
  GinCards left = cards;

  do
    {
      *move = next_layoff (&trial, left, onto, names);

      const GinRefusal refusal = gin_referee_check (&trial.table, trial.hand, move);

      if (refusal != GIN_ALLOWED)
        return refusal;
      gin_view_apply (&trial, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = *move });
      left = gin_cards_without (left, move->card);
    }
  while (left);
  *move = next_layoff (view, cards, onto, names);
  return GIN_ALLOWED;
}

int
gin_plays_list_legal_namings (const GinView *view, GinCards cards, GinCard onto,
                              GinJokerNames ways[GIN_MAX_NAMINGS])
{
  const GinMelds *melds = &view->table.table_melds.melds;
  const int count =
      gin_meld_list_namings (cards | gin_melds_find (melds, onto),
                             gin_rules_aces (&view->table.rules), melds->jokers, ways);
  int legal = 0;

  for (int i = 0; i < count; i++)
    {
      GinMove move = gin_move_meld (view->seat, cards, ways[i]);

      if ((onto == GIN_NO_CARD ? gin_referee_check (&view->table, view->hand, &move)
                               : gin_plays_begin_layoffs (view, cards, onto, ways[i], &move))
          == GIN_ALLOWED)
        ways[legal++] = ways[i];
    }
  return legal;
}
