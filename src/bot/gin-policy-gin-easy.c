/* The baseline that gin rummy research calls Simple: it sees only its own deadwood. */
#include "bot/gin-policy.h"

#include "engine/gin-random.h"

#include <limits.h>

static bool
wants_upcard (const GinView *view, GinCard upcard)
{
  return gin_meld_run_through (gin_policy_aces (view), view->hand, upcard)
         || gin_meld_set_through (view->hand, upcard);
}

/* Never repeating a draw and discard keeps two such players from trading cards for ever. */
static GinCards
untried_discards (const GinView *view)
{
  const GinCard drawn = view->turns[view->turn_count - 1].drawn;
  GinCards untried = gin_view_discardable (view);

  for (int i = 0; i < view->turn_count; i++)
    if (view->turns[i].seat == view->seat && view->turns[i].drawn == drawn)
      untried = gin_cards_without (untried, view->turns[i].discarded);
  return untried ? untried : gin_view_discardable (view);
}

static GinCard
pick_discard (const GinView *view, uint64_t *random)
{
  GinCard choice = GIN_NO_CARD;
  int lowest = INT_MAX;
  int ties = 0;

  for (GinCards left = untried_discards (view); left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const int deadwood = gin_view_deadwood (view, gin_cards_without (view->hand, card));

      if (deadwood < lowest)
        {
          lowest = deadwood;
          ties = 0;
        }
      if (deadwood == lowest && gin_random_one_in (random, ++ties))
        choice = card;
    }
  return choice;
}

static bool
wants_knock (const GinView *view, int deadwood)
{
  return true;
}

const GinKnockingPolicy gin_knocking_easy = { wants_upcard, pick_discard, wants_knock };
