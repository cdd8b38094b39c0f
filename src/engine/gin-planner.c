#include "engine/gin-planner.h"

#include <string.h>

enum
{
  N_PLACES = GIN_N_RANKS + 1, /* a high ace has a place of its own above the king */
  /* Two bits a suit: 0 for no run, 1 or 2 cards of one begun, or one that is long enough. */
  WHOLE_RUN = GIN_MIN_MELD,
  N_STATES = 1 << (2 * GIN_N_SUITS),
  UNKNOWN = -1,
  DEAD_END = -(1 << 24),
  /* Cards left in the hand matter first. An ace that scores high only breaks a tie. */
  PER_POINT = 8,
  REQUIRED = 1 << 16,
};

typedef struct
{
  const GinVariant *variant;
  GinCards hand;     /* aces that are to be high are raised */
  GinCards runnable; /* the part of it that is in any run */
  GinCards table_runs;
  GinCards set_fits; /* the missing card of each set on the table */
  GinCard required;
  int worth[N_PLACES][N_STATES];
  GinCards choice[N_PLACES][N_STATES]; /* the cards of that place that go into runs */
} Search;

GinOpenings
gin_openings_of (const GinVariant *variant, const GinMelds *melds)
{
  GinOpenings openings = { .high_aces = variant->high_aces };

  for (int i = 0; i < melds->count; i++)
    {
      const GinCards meld = melds->melds[i];

      if (gin_meld_is_set (meld))
        openings.set_fits |= gin_meld_extensions (meld);
      else if (variant->high_aces && gin_meld_is_high_run (meld))
        openings.runs |= gin_cards_raise_aces (meld);
      else
        openings.runs |= meld;
    }
  return openings;
}

static GinCards
in_high_runs (const GinOpenings *openings, GinCards hand)
{
  const GinCards raised = openings->high_aces ? gin_cards_raise_aces (hand) : 0;

  return gin_cards_lower_aces (raised & gin_cards_in_runs (raised | openings->runs));
}

GinCards
gin_openings_playable (const GinOpenings *openings, GinCards hand)
{
  return hand
         & (gin_cards_in_runs (hand | openings->runs) | gin_cards_in_sets (hand)
            | openings->set_fits | in_high_runs (openings, hand));
}

GinCards
gin_planner_playable (const GinVariant *variant, const GinTableMelds *table_melds, GinCards hand)
{
  const GinOpenings openings = gin_openings_of (variant, &table_melds->melds);

  return gin_openings_playable (&openings, hand);
}

/* The state after a place, or UNKNOWN if that would cut a run short. */
static int
advance (const Search *search, int place, int state, GinCards chosen)
{
  int next = 0;

  for (int suit = 0; suit < GIN_N_SUITS; suit++)
    {
      const GinCard card = (GinCard) (suit * GIN_LANE_BITS + place);
      const int length = state >> (2 * suit) & WHOLE_RUN;

      if (gin_cards_has (search->table_runs, card))
        next |= WHOLE_RUN << (2 * suit);
      else if (gin_cards_has (chosen, card))
        next |= MIN (length + 1, WHOLE_RUN) << (2 * suit);
      else if (length != 0 && length != WHOLE_RUN)
        return UNKNOWN;
    }
  return next;
}

static GinCards
set_beside (const Search *search, int place, GinCards in_runs)
{
  const GinCards rest = search->hand & (GIN_ACES << place) & GIN_DECK & ~in_runs;

  return gin_cards_count (rest) >= GIN_MIN_MELD ? rest : rest & search->set_fits;
}

static int
worth_of (const Search *search, GinCards in_runs, GinCards in_set)
{
  const GinCards cards = gin_cards_lower_aces (in_runs) | in_set;

  return PER_POINT * gin_table_melds_hand_value (search->variant, cards)
         - gin_cards_count (in_runs & GIN_ACES)
         + (gin_cards_has (cards, search->required) ? REQUIRED : 0);
}

static int
best_from (Search *search, int place, int state)
{
  if (place == N_PLACES)
    return advance (search, place, state, 0) == UNKNOWN ? DEAD_END : 0;
  if (search->worth[place][state] != UNKNOWN)
    return search->worth[place][state];

  const GinCards options = search->runnable & (GIN_ACES << place);
  GinCards chosen = options;
  int best = 2 * DEAD_END;

  do
    {
      const int next = advance (search, place, state, chosen);
      const int worth = next == UNKNOWN
                            ? DEAD_END
                            : worth_of (search, chosen, set_beside (search, place, chosen))
                                  + best_from (search, place + 1, next);

      if (worth > best)
        {
          best = worth;
          search->choice[place][state] = chosen;
        }
      chosen = (chosen - 1) & options;
    }
  while (chosen != options);
  return search->worth[place][state] = best;
}

static GinLayout
trace (const Search *search)
{
  GinLayout layout = { .cards = gin_cards_lower_aces (search->hand) };
  GinCards in_runs = 0;

  for (int place = 0, state = 0; place < N_PLACES; place++)
    {
      const GinCards chosen = search->choice[place][state];
      const GinCards set = set_beside (search, place, chosen);

      if (gin_cards_count (set) >= GIN_MIN_MELD)
        gin_melds_add (&layout.melds, set);
      else
        layout.laid_off |= set;
      in_runs |= chosen;
      state = advance (search, place, state, chosen);
    }
  gin_melds_add_runs (&layout.melds, in_runs);
  layout.laid_off |= gin_cards_lower_aces (in_runs & ~gin_cards_in_runs (in_runs));
  for (int i = 0; i < layout.melds.count; i++)
    layout.melds.melds[i] = gin_cards_lower_aces (layout.melds.melds[i]);
  gin_melds_sort (&layout.melds);
  return layout;
}

/* Tries each choice of which aces are high. */
static GinLayout
search_for_layout (const GinVariant *variant, const GinTableMelds *table_melds, GinCards hand,
                   GinCard required)
{
  const GinOpenings openings = gin_openings_of (variant, &table_melds->melds);
  const GinCards aces = in_high_runs (&openings, hand) & GIN_ACES;
  Search search = { variant, .table_runs = openings.runs, .set_fits = openings.set_fits,
                    .required = required };
  GinLayout layout = { .cards = hand };
  GinCards high = aces;
  int best = 0;

  do
    {
      search.hand = (hand & ~high) | gin_cards_raise_aces (high);
      search.runnable = search.hand & gin_cards_in_runs (search.hand | openings.runs);
      memset (search.worth, UNKNOWN, sizeof search.worth);
      if (best_from (&search, 0, 0) > best)
        {
          best = search.worth[0][0];
          layout = trace (&search);
        }
      high = (high - 1) & aces;
    }
  while (high != aces);
  return layout;
}

GinLayout
gin_planner_arrange (const GinVariant *variant, const GinTableMelds *table_melds, GinCards hand,
                     GinCard required)
{
  GinLayout layout = gin_planner_playable (variant, table_melds, hand) != 0
                         ? search_for_layout (variant, table_melds, hand, required)
                         : (GinLayout){ .cards = hand };

  layout.deadwood = gin_table_melds_hand_value (variant, gin_layout_loose (&layout));
  return layout;
}
