#include "engine/gin-openings.h"

static GinCards
every_place (GinAces aces)
{
  return aces == GIN_ACES_HIGH_LOW ? GIN_DECK | gin_cards_raise_aces (GIN_ACES) : GIN_DECK;
}

GinCards
gin_openings_step_up (const GinOpenings *openings, GinCards places)
{
  return openings->aces == GIN_ACES_CORNER ? gin_cards_above (places)
                                           : places << 1 & every_place (openings->aces);
}

GinCards
gin_openings_step_down (const GinOpenings *openings, GinCards places)
{
  return openings->aces == GIN_ACES_CORNER ? gin_cards_below (places)
                                           : places >> 1 & every_place (openings->aces);
}

/* No run is longer than a suit. */
static void
add_ends (GinOpenings *openings, GinCards run)
{
  const int room = GIN_N_RANKS - gin_cards_count (run);
  const GinCards above = room > 0 ? gin_openings_step_up (openings, run) & ~run : 0;
  const GinCards below = room > 0 ? gin_openings_step_down (openings, run) & ~run : 0;

  openings->above |= above;
  openings->below |= below;
  openings->far_above |= room > 1 ? gin_openings_step_up (openings, above) : 0;
  openings->far_below |= room > 1 ? gin_openings_step_down (openings, below) : 0;
}

GinOpenings
gin_openings_of (const GinRules *rules, const GinMelds *melds)
{
  GinOpenings openings = { .aces = gin_rules_aces (rules) };

  for (int i = 0; i < melds->count; i++)
    {
      const GinCards meld = melds->melds[i];
      const GinCards read = gin_joker_read_meld (melds->jokers, meld);

      if (gin_meld_is_set (read))
        {
          openings.set_fits |=
              gin_cards_count (meld) < GIN_N_SUITS
                  ? gin_cards_of_rank (gin_card_rank (gin_cards_first (meld))) & ~meld
                  : 0;
          continue;
        }

      const GinCards run = openings.aces == GIN_ACES_HIGH_LOW && gin_meld_wraps (read)
                               ? gin_cards_raise_aces (read)
                               : read;

      add_ends (&openings, run);
      openings.has_joker |= read != meld;
      openings.runs |= read == meld ? run : 0;
    }

  return openings;
}

/* A longer chain to the end of a run would be a meld by itself. */
GinCards
gin_openings_runnable (const GinOpenings *openings, GinCards places, int jokers)
{
  const GinCards over_one = gin_openings_step_up (openings, places);
  const GinCards over_two = gin_openings_step_up (openings, over_one);
  const GinCards under_one = gin_openings_step_down (openings, places);
  const GinCards under_two = gin_openings_step_down (openings, under_one);
  const GinCards ends = openings->above | openings->below;

  if (jokers == 0)
    return places
           & (ends | (over_one & (over_two | under_one | openings->far_above))
              | (under_one & (under_two | openings->far_below)));

  return jokers > 1 ? places
                    : places
                          & (ends | over_one | over_two | under_one | under_two
                             | openings->far_above | openings->far_below);
}

static GinCards
in_pairs (GinCards cards)
{
  const GinCards beside = cards << GIN_LANE_BITS | cards >> 3 * GIN_LANE_BITS;
  const GinCards across = cards << 2 * GIN_LANE_BITS | cards >> 2 * GIN_LANE_BITS;

  return cards & (beside | across | cards << 3 * GIN_LANE_BITS | cards >> GIN_LANE_BITS);
}

static GinCards
playable_by_any_rule (const GinOpenings *openings, GinCards hand)
{
  const GinCards real = hand & GIN_DECK;
  const int jokers = gin_cards_count (hand & GIN_JOKERS);
  const GinCards places = (real | gin_cards_raise_aces (real)) & every_place (openings->aces);
  const GinCards playable = gin_cards_lower_aces (gin_openings_runnable (openings, places, jokers))
                            | (jokers > 0 ? in_pairs (real) : 0);

  /* Wherever there is a meld, or a pair that could be one, a joker has a place. */
  return playable
         | (playable || openings->above || openings->below || openings->set_fits ? hand & GIN_JOKERS
                                                                                 : 0);
}

/* The bots ask this millions of times, so the usual game has a short way. */
GinCards
gin_openings_playable (const GinOpenings *openings, GinCards hand)
{
  const GinCards raised = openings->aces == GIN_ACES_HIGH_LOW ? gin_cards_raise_aces (hand) : 0;
  const GinCards playable =
      (hand
       & (gin_cards_in_runs ((hand & GIN_DECK) | openings->runs) | gin_cards_in_sets (hand)
          | openings->set_fits))
      | gin_cards_lower_aces (raised & gin_cards_in_runs (raised | openings->runs));

  return (hand & GIN_JOKERS) || openings->has_joker || openings->aces == GIN_ACES_CORNER
             ? playable | playable_by_any_rule (openings, hand)
             : playable;
}
