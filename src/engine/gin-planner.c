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

/* What becomes of one place in all four suits. */
typedef struct
{
  GinCards in_runs;
  GinCards joker_places; /* in runs */
  int set_jokers;
} Choice;

typedef struct
{
  const GinRules *rules;
  GinOpenings openings;
  GinCard required;
  int jokers;
  int joker_worth;
  int end; /* after the last place */

  GinCards hand;          /* without jokers. Aces that are to be high are raised */
  GinCards runnable;      /* the part of it that could be in a run */
  GinCards joker_places;  /* where one could be of use */
  int wrapping;           /* the bits of the suits whose runs could go round the corner */
  int first_state;        /* of those, which is then their last too */
  int most[N_PLACES + 1]; /* that the hand's cards from each place on could be worth */
  int worth[GIN_N_JOKERS + 1][N_PLACES][N_STATES];
} Search;

GinCards
gin_planner_playable (const GinRules *rules, const GinTableMelds *table_melds, GinCards hand)
{
  const GinOpenings openings = gin_openings_of (rules, &table_melds->melds);

  return gin_openings_playable (&openings, hand);
}

/* What a state allows at its place. */
typedef struct
{
  int longer;          /* the next state, if each suit's run goes on */
  GinCards must_go_on; /* the places without which a run would be too short */
} Outlook;

static Outlook
look_ahead (const Search *search, int place, int state)
{
  const int before = place > 0 ? place - 1 : GIN_N_RANKS - 1;
  Outlook outlook = { 0 };

  for (int suit = 0; suit < GIN_N_SUITS; suit++)
    {
      const GinCard card = (GinCard) (suit * GIN_LANE_BITS + place);
      /* The cards so far can go below a run on the table, and those to come above one. */
      const bool reaches_run =
          gin_cards_has (search->openings.below, (GinCard) (suit * GIN_LANE_BITS + before));
      const int begun = state >> (2 * suit) & WHOLE_RUN;
      const int length = gin_cards_has (search->openings.above, card) && (begun == 0 || reaches_run)
                             ? WHOLE_RUN
                             : begun;

      outlook.longer |= MIN (length + 1, WHOLE_RUN) << (2 * suit);
      if (length != 0 && length != WHOLE_RUN && !reaches_run)
        outlook.must_go_on |= gin_cards_of (card);
    }

  return outlook;
}

static int
advance (const Outlook *outlook, int place, GinCards chosen)
{
  int going_on = 0;

  for (int suit = 0; suit < GIN_N_SUITS; suit++)
    going_on |= (int) (chosen >> (suit * GIN_LANE_BITS + place) & 1) * WHOLE_RUN << (2 * suit);

  return outlook->longer & going_on;
}

/* The cards of that rank that go into sets, or on one; or ~0 if the jokers have no place there. */
static GinCards
find_set (const Search *search, int place, const Choice *choice)
{
  const GinCards rank = (GIN_ACES << place) & GIN_DECK;
  const GinCards rest = search->hand & rank & ~choice->in_runs;
  const int size = gin_cards_count (rest) + choice->set_jokers;
  const GinCards fitting = rest & search->openings.set_fits;

  /* Five are one too many for a set, and too few for two. */
  if (size == GIN_N_SUITS + 1)
    return gin_cards_without (rest, gin_cards_first (gin_cards_without (rest, search->required)));
  if (size >= GIN_MIN_MELD)
    return rest;
  if (choice->set_jokers > 0)
    return choice->set_jokers == 1 && (rank & search->openings.set_fits) ? 0 : ~(GinCards) 0;

  /* A set on the table has room for one. */
  return gin_cards_has (fitting, search->required) ? gin_cards_of (search->required)
                                                   : fitting & -fitting;
}

static int
worth_of (const Search *search, GinCards cards)
{
  return PER_POINT * gin_rules_value (search->rules, cards)
         + (gin_cards_has (cards, search->required) ? REQUIRED : 0);
}

/* The jokers are used in turn, any that is required first. */
static GinCard
next_joker (const Search *search, GinCards left)
{
  return gin_cards_has (left, search->required) ? search->required : gin_cards_first (left);
}

/* Of the last so many jokers. */
static int
worth_of_jokers (const Search *search, int count)
{
  return count * search->joker_worth
         + (count > 0 && count == search->jokers && gin_card_is_joker (search->required) ? REQUIRED
                                                                                         : 0);
}

static int best_from (Search *search, int place, int state, int jokers);

/* No state can do better from there. The best is to have a whole run in each suit, since that may
 * go on or stop; but a run that must go round the corner has no such freedom. */
static int
most_from (Search *search, int place, int jokers, bool may_search)
{
  return may_search && search->jokers > 0 && search->wrapping == 0
             ? best_from (search, place, N_STATES - 1, jokers)
             : search->most[place] + worth_of_jokers (search, jokers);
}

/* The search for the best choice at one place. */
typedef struct
{
  int place;
  int jokers;
  Outlook outlook;
  int most;
  int best;
  Choice best_choice;
} Decision;

/* Tries @choice with each number of jokers in the set. */
static void
try_choice (Search *search, Decision *decision, Choice choice)
{
  const int place = decision->place;
  const int jokers = decision->jokers;
  const GinCards held = search->hand & (GIN_ACES << place);
  const int all_here = search->most[place] - search->most[place + 1];
  const int next = advance (&decision->outlook, place, choice.in_runs | choice.joker_places);

  for (int left = jokers - (choice.joker_places ? gin_cards_count (choice.joker_places) : 0);
       left >= 0 && decision->best < decision->most; left--, choice.set_jokers++)
    {
      const int of_jokers = worth_of_jokers (search, jokers) - worth_of_jokers (search, left);
      const int needed = decision->best - of_jokers - most_from (search, place + 1, left, true);

      if (all_here <= needed)
        continue;

      const GinCards set = find_set (search, place, &choice);

      if (set == ~(GinCards) 0)
        continue;

      const GinCards played = choice.in_runs | set;
      const int here =
          (played == held ? all_here : worth_of (search, gin_cards_lower_aces (played)))
          - (place == 0 ? gin_cards_count (choice.in_runs) : 0);

      if (here <= needed)
        continue;

      const int worth = here + of_jokers + best_from (search, place + 1, next, left);

      if (worth > decision->best)
        decision->best_choice = choice;
      decision->best = MAX (decision->best, worth);
    }
}

/* Tries the most cards in runs and the fewest jokers first, and stops if nothing could be better.
 */
static Decision
decide (Search *search, int place, int state, int jokers)
{
  const GinCards options = search->runnable & (GIN_ACES << place);
  Decision decision = { place, jokers, look_ahead (search, place, state),
                        most_from (search, place, jokers, state != N_STATES - 1), DEAD_END };
  Choice choice = { options };

  do
    {
      const GinCards gaps =
          jokers > 0 ? search->joker_places & (GIN_ACES << place) & ~choice.in_runs : 0;

      do
        {
          if ((decision.outlook.must_go_on & ~(choice.in_runs | choice.joker_places)) == 0)
            try_choice (search, &decision, choice);
          choice.joker_places = (choice.joker_places - gaps) & gaps;
        }
      while (choice.joker_places != 0);
      choice.in_runs = (choice.in_runs - 1) & options;
    }
  while (choice.in_runs != options && decision.best < decision.most);

  return decision;
}

static int
best_from (Search *search, int place, int state, int jokers)
{
  if (place == search->end)
    return (state & search->wrapping) == search->first_state
                   && look_ahead (search, place, state & ~search->wrapping).must_go_on == 0
               ? 0
               : DEAD_END;
  if (search->worth[jokers][place][state] == UNKNOWN)
    search->worth[jokers][place][state] = decide (search, place, state, jokers).best;

  return search->worth[jokers][place][state];
}

/* A layout as it is put together. */
typedef struct
{
  GinLayout layout;
  GinCards jokers;               /* not yet placed */
  GinCards in_runs;              /* places, those of jokers too */
  GinCards places[GIN_N_JOKERS]; /* of the jokers in runs */
} Trace;

static GinCard
name_joker (const Search *search, Trace *trace, int place, int suit_or_none)
{
  const GinCard joker = next_joker (search, trace->jokers);

  trace->jokers = gin_cards_without (trace->jokers, joker);
  trace->layout.melds.jokers.ranks[joker - GIN_RED_JOKER] = (uint8_t) (place % GIN_N_RANKS + 1);
  trace->layout.melds.jokers.suits[joker - GIN_RED_JOKER] = (uint8_t) (suit_or_none + 1);

  return joker;
}

static void
add_group (GinLayout *layout, GinCards cards)
{
  if (gin_cards_count (cards) >= GIN_MIN_MELD)
    gin_melds_add (&layout->melds, cards);
  else
    layout->laid_off |= cards;
}

static void
trace_place (const Search *search, Trace *trace, int place, const Choice *choice)
{
  GinCards set = find_set (search, place, choice);
  GinCards first_set = 0;

  for (GinCards left = choice->joker_places; left; left &= left - 1)
    trace->places[name_joker (search, trace, place, (int) gin_card_suit (gin_cards_first (left)))
                  - GIN_RED_JOKER] = left & -left;
  trace->in_runs |= choice->in_runs | choice->joker_places;
  for (int i = 0; i < choice->set_jokers; i++)
    set |= gin_cards_of (name_joker (search, trace, place, -1));

  /* All four and both jokers make two sets. */
  if (gin_cards_count (set) > GIN_N_SUITS)
    first_set = gin_cards_of (GIN_RED_JOKER)
                | (set & (gin_cards_of_suit (GIN_CLUBS) | gin_cards_of_suit (GIN_DIAMONDS)));
  add_group (&trace->layout, first_set);
  add_group (&trace->layout, set & ~first_set);
}

static void
trace_runs (const Search *search, Trace *trace)
{
  const GinAces shape = search->openings.aces == GIN_ACES_CORNER ? GIN_ACES_CORNER : GIN_ACES_LOW;

  for (GinCards left = trace->in_runs; left;)
    {
      const GinCard first = gin_cards_first (left);
      const GinCards run = gin_meld_run_through (shape, left, first);
      /* With a joker, a suit could have an ace at each end. */
      const GinCards places =
          gin_cards_count (run) > GIN_N_RANKS ? UINT64_C (7) << first : run | gin_cards_of (first);
      GinCards cards = gin_cards_lower_aces (places & ~trace->places[0] & ~trace->places[1]);

      for (int i = 0; i < GIN_N_JOKERS; i++)
        cards |= places & trace->places[i] ? gin_cards_of ((GinCard) (GIN_RED_JOKER + i)) : 0;
      add_group (&trace->layout, cards);
      left &= ~places;
    }
}

static GinLayout
trace_layout (Search *search, GinCards hand)
{
  Trace trace = { { .cards = hand }, hand & GIN_JOKERS };

  for (int place = 0, state = search->first_state; place < search->end; place++)
    {
      const Decision decision = decide (search, place, state, gin_cards_count (trace.jokers));
      const Choice *choice = &decision.best_choice;

      trace_place (search, &trace, place, choice);
      state = advance (&decision.outlook, place, choice->in_runs | choice->joker_places);
    }
  trace_runs (search, &trace);
  gin_melds_sort (&trace.layout.melds);

  return trace.layout;
}

static void
prepare (Search *search, GinCards places)
{
  const GinOpenings *openings = &search->openings;

  search->hand = places;
  search->runnable = gin_openings_runnable (openings, places, search->jokers);
  search->joker_places = 0;
  for (int i = 0; i < search->jokers; i++)
    search->joker_places =
        search->joker_places | openings->above | openings->below
        | gin_openings_step_up (openings, search->runnable | search->joker_places)
        | gin_openings_step_down (openings, search->runnable | search->joker_places);

  search->most[search->end] = 0;
  for (int place = search->end - 1; place >= 0; place--)
    search->most[place] = search->most[place + 1]
                          + worth_of (search, gin_cards_lower_aces (places & (GIN_ACES << place)));

  const GinCards possible = search->runnable | search->joker_places;

  search->wrapping = 0;
  for (GinSuit suit = 0; suit < GIN_N_SUITS && openings->aces == GIN_ACES_CORNER; suit++)
    if (gin_cards_has (possible, gin_card (GIN_ACE, suit))
        && gin_cards_has (possible, gin_card (GIN_KING, suit)))
      search->wrapping |= WHOLE_RUN << (2 * suit);
}

/* Tries each way for runs to go round the corner. Returns the best worth so far. */
static int
improve (Search *search, GinCards hand, int best, GinLayout *layout)
{
  search->first_state = 0;
  do
    {
      memset (search->worth, UNKNOWN, (size_t) (search->jokers + 1) * sizeof search->worth[0]);

      const int worth = best_from (search, 0, search->first_state, search->jokers);

      if (worth > best)
        *layout = trace_layout (search, hand);
      best = MAX (best, worth);
      search->first_state = (search->first_state - search->wrapping) & search->wrapping;
    }
  while (search->first_state != 0 && gin_layout_loose (layout) != 0);

  return best;
}

/* Tries each choice of which aces are high. */
static GinLayout
search_for_layout (const GinRules *rules, const GinOpenings *openings, GinCards hand,
                   GinCard required)
{
  const int jokers = gin_cards_count (hand & GIN_JOKERS);
  const GinCards aces = openings->aces == GIN_ACES_HIGH_LOW
                            ? gin_cards_lower_aces (gin_openings_runnable (
                                  openings, gin_cards_raise_aces (hand), jokers))
                                  & GIN_ACES
                            : 0;
  GinLayout layout = { .cards = hand };
  GinCards high = aces;
  int best = 0;
  Search search; /* not cleared, since that would take longer than most searches */

  search.rules = rules;
  search.openings = *openings;
  search.required = gin_cards_has (hand, required) ? required : GIN_NO_CARD;
  search.jokers = jokers;
  search.joker_worth =
      jokers > 0 ? PER_POINT * gin_rules_value (rules, gin_cards_of (GIN_RED_JOKER)) : 0;
  search.end = openings->aces == GIN_ACES_HIGH_LOW ? N_PLACES : GIN_N_RANKS;
  do
    {
      prepare (&search, (hand & GIN_DECK & ~high) | gin_cards_raise_aces (high));
      if (search.most[0] + worth_of_jokers (&search, jokers) > best)
        best = improve (&search, hand, best, &layout);
      high = (high - 1) & aces;
    }
  while (high != aces);

  return layout;
}

GinLayout
gin_planner_arrange (const GinRules *rules, const GinTableMelds *table_melds, GinCards hand,
                     GinCard required)
{
  const GinOpenings openings = gin_openings_of (rules, &table_melds->melds);
  GinLayout layout = gin_openings_playable (&openings, hand) != 0
                         ? search_for_layout (rules, &openings, hand, required)
                         : (GinLayout){ .cards = hand };

  layout.deadwood = gin_rules_value (rules, gin_layout_loose (&layout));

  return layout;
}
