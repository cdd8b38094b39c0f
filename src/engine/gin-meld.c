#include "engine/gin-meld.h"

#include <stdlib.h>

static GinCards
neighbours (GinCards cards)
{
  return (cards << 1) | (cards >> 1);
}

static GinCards
neighbours_round_the_corner (GinCards cards)
{
  return gin_cards_above (cards) | gin_cards_below (cards);
}

static GinCards
if_long_enough (GinCards cards)
{
  return gin_cards_count (cards) >= GIN_MIN_MELD ? cards : 0;
}

static GinCards
grow (GinCards run, GinCards cards, GinCards (*next_to) (GinCards cards))
{
  while (next_to (run) & cards & ~run)
    run |= next_to (run) & cards;

  return if_long_enough (run);
}

GinCards
gin_meld_run_through (GinAces aces, GinCards cards, GinCard card)
{
  const GinCards self = gin_cards_of (card);

  if (aces != GIN_ACES_HIGH_LOW)
    return grow (self, cards, aces == GIN_ACES_CORNER ? neighbours_round_the_corner : neighbours);

  const GinCards low = grow (self, cards, neighbours);
  const GinCards high = gin_cards_lower_aces (
      grow (gin_cards_raise_aces (self), gin_cards_raise_aces (cards), neighbours));

  return gin_cards_count (high) >= gin_cards_count (low) ? high : low;
}

GinCards
gin_meld_set_through (GinCards cards, GinCard card)
{
  return if_long_enough ((cards | gin_cards_of (card)) & gin_cards_of_rank (gin_card_rank (card)));
}

bool
gin_meld_is_set (GinCards cards)
{
  const unsigned ranks = gin_cards_set_ranks (cards);

  return ranks != 0 && (cards & ~(GIN_ACES * (ranks & -ranks))) == 0;
}

static bool
is_run (GinCards cards, GinAces aces)
{
  return cards && (cards & ~GIN_DECK) == 0
         && gin_meld_run_through (aces, cards, gin_cards_first (cards)) == cards;
}

bool
gin_meld_wraps (GinCards cards)
{
  return (cards & GIN_ACES) && is_run (cards, GIN_ACES_CORNER) && !is_run (cards, GIN_ACES_LOW);
}

bool
gin_meld_is_valid (GinCards cards, GinAces aces)
{
  return gin_meld_is_set (cards) || is_run (cards, aces);
}

int
gin_meld_list_namings (GinCards meld, GinAces aces, GinJokerNames names,
                       GinJokerNames ways[GIN_MAX_NAMINGS])
{
  const bool names_red = !gin_joker_names_cover (names, meld & gin_cards_of (GIN_RED_JOKER));
  const bool names_black = !gin_joker_names_cover (names, meld & gin_cards_of (GIN_BLACK_JOKER));
  int count = 0;

  /* The two are alike, so the red one is always the lower. */
  for (int red = GIN_ACE; red <= (names_red ? GIN_KING : GIN_ACE); red++)
    for (int black = red; black <= (names_black ? GIN_KING : red); black++)
      {
        GinJokerNames way = names;

        way.ranks[0] = names_red ? (uint8_t) red : way.ranks[0];
        way.ranks[1] = names_black ? (uint8_t) black : way.ranks[1];
        if (gin_meld_is_valid (gin_joker_read_meld (way, meld), aces))
          ways[count++] = gin_joker_names_complete (way, meld);
      }

  return count;
}

GinCards
gin_meld_find_three (GinAces aces, GinCards cards, GinCard card, GinJokerNames *names)
{
  const GinCards kin = gin_card_is_joker (card)
                           ? cards
                           : GIN_JOKERS | gin_cards_of_rank (gin_card_rank (card))
                                 | gin_cards_of_suit (gin_card_suit (card));
  GinCards earlier = 0;

  for (GinCards left = gin_cards_without (cards & kin, card); left;)
    {
      const GinCards third = gin_cards_of (gin_cards_pop (&left));

      for (GinCards seconds = earlier; seconds;)
        {
          const GinCards meld =
              gin_cards_of (card) | gin_cards_of (gin_cards_pop (&seconds)) | third;
          GinJokerNames ways[GIN_MAX_NAMINGS];

          if (gin_meld_list_namings (meld, aces, *names, ways) == 0)
            continue;
          *names = ways[0];
          return meld;
        }
      earlier |= third;
    }

  return 0;
}

/* Of real cards. A run that wraps begins among its high cards. */
static GinCard
first_to_lie (GinCards rest, GinCards meld)
{
  return gin_meld_wraps (meld) ? gin_cards_first (rest & ~gin_cards_above (rest))
                               : gin_cards_pop_lowest (&rest);
}

GinCard
gin_meld_pop (GinCards *rest, GinCards meld, GinJokerNames names)
{
  const GinCards read = gin_joker_read_meld (names, meld);
  GinCards jokers =
      gin_meld_is_valid (read, GIN_ACES_CORNER) && !gin_meld_is_set (read) ? *rest & GIN_JOKERS : 0;
  GinCards rest_read = *rest & ~jokers;

  for (GinCards left = jokers; left;)
    rest_read |= gin_cards_of (gin_joker_stands_for (names, meld, gin_cards_pop (&left)));

  GinCard card = first_to_lie (rest_read, read);

  while (jokers)
    {
      const GinCard joker = gin_cards_pop (&jokers);

      card = gin_joker_stands_for (names, meld, joker) == card ? joker : card;
    }
  *rest = gin_cards_without (*rest, card);

  return card;
}

GinCards
gin_cards_in_any_run (GinAces aces, GinCards cards)
{
  if (aces == GIN_ACES_LOW)
    return gin_cards_in_runs (cards);
  if (aces == GIN_ACES_HIGH_LOW)
    return gin_cards_in_runs (cards)
           | gin_cards_lower_aces (gin_cards_in_runs (gin_cards_raise_aces (cards)));

  const GinCards middles = cards & gin_cards_above (cards) & gin_cards_below (cards);

  return middles | neighbours_round_the_corner (middles);
}

GinCards
gin_cards_in_sets (GinCards cards)
{
  return cards & GIN_ACES * gin_cards_set_ranks (cards);
}

GinCards
gin_meld_extensions (GinAces aces, GinCards meld)
{
  if (gin_meld_is_set (meld))
    return gin_cards_of_rank (gin_card_rank (gin_cards_first (meld))) & ~meld;
  if (aces == GIN_ACES_LOW)
    return neighbours (meld) & GIN_DECK & ~meld;

  GinCards fitting = 0;

  for (GinCards ends = neighbours_round_the_corner (meld) & ~meld; ends; ends &= ends - 1)
    fitting |= is_run (meld | (ends & -ends), aces) ? ends & -ends : 0;

  return fitting;
}

void
gin_melds_add (GinMelds *melds, GinCards meld)
{
  g_return_if_fail (melds->count < GIN_MAX_MELDS);
  melds->melds[melds->count++] = meld;
}

/* Raises each ace that leaves less out above its king than below its 2. */
static GinCards
place_aces (GinCards cards)
{
  for (GinCards left = cards & GIN_ACES; left;)
    {
      const GinCards ace = gin_cards_of (gin_cards_pop (&left));
      const GinCards raised = (cards & ~ace) | gin_cards_raise_aces (ace);

      if (gin_cards_cost (GIN_ACES_HIGH_LOW, gin_cards_lower_aces (gin_cards_in_runs (raised)))
          > gin_cards_cost (GIN_ACES_HIGH_LOW, gin_cards_lower_aces (gin_cards_in_runs (cards))))
        cards = raised;
    }

  return cards;
}

void
gin_melds_add_runs (GinMelds *melds, GinAces aces, GinCards cards)
{
  const GinAces shape = aces == GIN_ACES_CORNER ? aces : GIN_ACES_LOW;

  for (GinCards left =
           gin_cards_in_any_run (shape, aces == GIN_ACES_HIGH_LOW ? place_aces (cards) : cards);
       left;)
    {
      const GinCards run = gin_meld_run_through (shape, left, gin_cards_first (left));

      gin_melds_add (melds, gin_cards_lower_aces (run));
      left &= ~run;
    }
}

static int
sort_key (GinCards meld)
{
  const GinCard card = first_to_lie (meld, meld);

  return gin_card_rank (card) * GIN_N_SUITS + (int) gin_card_suit (card);
}

static int
compare_sort_keys (const void *a, const void *b)
{
  return sort_key (*(const GinCards *) a) - sort_key (*(const GinCards *) b);
}

void
gin_melds_sort (GinMelds *melds)
{
  qsort (melds->melds, (size_t) melds->count, sizeof (GinCards), compare_sort_keys);
}

GinCards
gin_melds_cards (const GinMelds *melds)
{
  GinCards cards = 0;

  for (int i = 0; i < melds->count; i++)
    cards |= melds->melds[i];
  return cards;
}

GinCards
gin_melds_find (const GinMelds *melds, GinCard card)
{
  for (int i = 0; i < melds->count; i++)
    if (gin_cards_has (melds->melds[i], card))
      return melds->melds[i];
  return 0;
}

static int
count_openings (GinAces aces, const GinMelds *melds, GinCards hand)
{
  GinCards openings = 0;

  for (int i = 0; i < melds->count; i++)
    openings |= gin_meld_extensions (aces, melds->melds[i]);
  return gin_cards_count (openings & ~hand);
}

int
gin_melds_compare (GinAces aces, const GinMelds *a, const GinMelds *b, GinCards hand)
{
  int order =
      gin_cards_cost (aces, gin_melds_cards (b)) - gin_cards_cost (aces, gin_melds_cards (a));

  if (order == 0)
    order = count_openings (aces, a, hand) - count_openings (aces, b, hand);
  for (int i = 0; order == 0 && i < MIN (a->count, b->count); i++)
    order = (a->melds[i] > b->melds[i]) - (a->melds[i] < b->melds[i]);
  return order;
}

void
gin_melds_write (const GinMelds *melds, GString *out)
{
  for (int i = 0; i < melds->count; i++)
    {
      if (i > 0)
        g_string_append (out, " / ");
      for (GinCards left = melds->melds[i]; left;)
        {
          gin_joker_write_card (melds->jokers, gin_cards_pop (&left), out);
          g_string_append (out, left ? " " : "");
        }
    }
}

GinLayout
gin_layout_of (GinAces aces, GinCards cards, GinMelds melds)
{
  return (GinLayout){ cards, melds, 0, gin_cards_cost (aces, cards & ~gin_melds_cards (&melds)) };
}

GinCards
gin_layout_loose (const GinLayout *layout)
{
  return layout->cards & ~layout->laid_off & ~gin_melds_cards (&layout->melds);
}
