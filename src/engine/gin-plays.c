#include "engine/gin-plays.h"

#include "engine/gin-referee.h"

static bool
is_listed (const GArray *plays, const GinMove *move, bool or_within)
{
  const GinCards cards = gin_move_cards_laid (move);

  for (guint i = 0; i < plays->len; i++)
    {
      const GinMove *other = &g_array_index (plays, GinMove, i);
      const GinCards others = gin_move_cards_laid (other);

      if (other->onto == move->onto && (others == cards || (or_within && (cards & ~others) == 0)))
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

static void
offer_layoffs (GArray *plays, const GinView *view, GinCards cards)
{
  while (cards)
    {
      const GinCard card = gin_cards_pop_lowest (&cards);
      const GinMelds places =
          gin_table_melds_places (view->table.rules.variant, &view->table.table_melds, card);

      for (int i = 0; i < places.count; i++)
        offer (plays, view, gin_move_layoff (view->seat, card, places.melds[i]), false);
    }
}

static void
offer_if_held (GArray *plays, const GinView *view, GinCards cards)
{
  if ((cards & ~view->hand) == 0)
    offer (plays, view, gin_move_meld (view->seat, cards), true);
}

/* The longest first, so that their parts can be left out. */
static void
offer_melds (GArray *plays, const GinView *view)
{
  for (int length = GIN_N_RANKS; length >= GIN_MIN_MELD; length--)
    for (int suit = 0; suit < GIN_N_SUITS; suit++)
      for (int low = 0; low + length <= GIN_N_RANKS + 1; low++)
        offer_if_held (
            plays, view,
            gin_cards_lower_aces (((UINT64_C (1) << length) - 1) << (suit * GIN_LANE_BITS + low)));
  for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
    {
      offer_if_held (plays, view, gin_cards_of_rank (rank));
      for (GinCards left = gin_cards_of_rank (rank); left;)
        offer_if_held (plays, view,
                       gin_cards_without (gin_cards_of_rank (rank), gin_cards_pop (&left)));
    }
}

GArray *
gin_plays_find (const GinView *view)
{
  GArray *plays = g_array_new (FALSE, FALSE, sizeof (GinMove));

  if (!gin_view_may (view, GIN_MOVE_MELD))
    return plays;

  const GinLayout best = gin_view_arrange (view, view->hand);

  const GinCard due = view->table.must_play;

  if (gin_melds_find (&best.melds, due))
    offer (plays, view, gin_move_meld (view->seat, gin_melds_find (&best.melds, due)), false);
  if (gin_cards_has (best.laid_off, due))
    offer_layoffs (plays, view, best.laid_off);
  for (int i = 0; i < best.melds.count; i++)
    offer (plays, view, gin_move_meld (view->seat, best.melds.melds[i]), false);
  offer_layoffs (plays, view, best.laid_off);
  offer_melds (plays, view);
  offer_layoffs (plays, view, view->hand & ~best.laid_off);
  return plays;
}

/* One of @cards that fits the meld as it is, or failing that any. */
static GinMove
next_layoff (const GinView *view, GinCards cards, GinCard onto)
{
  const GinCards meld = gin_melds_find (&view->table.table_melds.melds, onto);
  GinMove move = gin_move (GIN_MOVE_LAYOFF, view->seat, GIN_NO_CARD);

  move.onto = onto;
  while (cards
         && (move.card == GIN_NO_CARD
             || !gin_meld_is_valid (meld | gin_cards_of (move.card),
                                    view->table.rules.variant->high_aces)))
    move.card = gin_cards_pop (&cards);
  return move;
}

GinRefusal
gin_plays_begin_layoffs (const GinView *view, GinCards cards, GinCard onto, GinMove *move)
{
  GinView trial = *view;
  GinCards left = cards;

  do
    {
      *move = next_layoff (&trial, left, onto);

      const GinRefusal refusal = gin_referee_check (&trial.table, trial.hand, move);

      if (refusal != GIN_ALLOWED)
        return refusal;
      gin_view_apply (&trial, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = *move });
      left = gin_cards_without (left, move->card);
    }
  while (left);
  *move = next_layoff (view, cards, onto);
  return GIN_ALLOWED;
}
