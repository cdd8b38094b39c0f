/* Every sentence of every hint in seeded play, against the referee and the hidden cards. A sentence
 * that has no check here fails, and so does a check whose sentence is never said. */
#include "bot/gin-expert.h"
#include "bot/gin-hint.h"
#include "engine/gin-knock.h"
#include "engine/gin-planner.h"
#include "engine/gin-plays.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"
#include "support/gin-test.h"

#include <stdlib.h>

typedef struct
{
  const GinMatch *match;
  const GinView *view;
  GinMove move;
  const char *sentence;
  int numbers[2]; /* the pattern's groups */
} Claim;

static GinMatch
after (const GinMatch *match, GinMove move)
{
  GinMatch next = *match;
  GinEvents events;

  g_assert_cmpint (gin_match_apply (&next, &(GinStep){ GIN_STEP_MOVE, .move = move }, &events), ==,
                   GIN_ALLOWED);
  return next;
}

static GinMove
own_move (const Claim *c, GinMoveType type, GinCard card)
{
  return gin_move (type, c->view->seat, card);
}

static GinCard
card_of (const Claim *c)
{
  return c->move.card != GIN_NO_CARD ? c->move.card : gin_table_upcard (&c->view->table);
}

static GinCards
rival_hand (const Claim *c)
{
  return c->match->hands[gin_view_opponent (c->view)];
}

static GinCards
playable (const Claim *c, GinCards cards)
{
  return gin_planner_playable (&c->view->table.rules, &c->view->table.table_melds, cards);
}

static bool
melds_with (const Claim *c, GinCards cards, GinCard card)
{
  return gin_cards_has (playable (c, cards | gin_cards_of (card)), card);
}

static GinCards
hand_after_taking (const Claim *c)
{
  return c->view->hand | gin_table_pile_from (&c->view->table, card_of (c));
}

static bool
is_last_turn (const Claim *c)
{
  const GinCards allowed = gin_view_discardable (c->view);

  return allowed
         && after (c->match, own_move (c, GIN_MOVE_DISCARD, gin_cards_first (allowed)))
                .table.counted;
}

static bool
play_goes_on (const Claim *c)
{
  return !is_last_turn (c);
}

static int
lowest_deadwood (const Claim *c, GinCards hand, GinCards discards)
{
  int lowest = G_MAXINT;

  while (discards)
    {
      const int deadwood =
          gin_view_deadwood (c->view, gin_cards_without (hand, gin_cards_pop (&discards)));

      lowest = MIN (lowest, deadwood);
    }
  return lowest;
}

/* The card of the hand or the pile that the sentence names. */
static GinCard
named_card (const Claim *c)
{
  for (GinCards left = c->view->hand | gin_table_pile_cards (&c->view->table); left;)
    {
      const GinCard card = gin_cards_pop (&left);

      if (strstr (c->sentence, gin_words_the_card (card)) != NULL)
        return card;
    }
  g_assert_not_reached ();
}

static bool
has_outs (const Claim *c, GinCards hand, GinCard card)
{
  int outs = 0;

  for (GinCards left = gin_view_unseen (c->view); left;)
    outs += melds_with (c, hand | gin_cards_of (gin_cards_pop (&left)), card);
  return play_goes_on (c) && c->numbers[0] > 0 && c->numbers[0] <= outs;
}

static bool
take_melds (const Claim *c)
{
  return melds_with (c, hand_after_taking (c), card_of (c));
}

static bool
take_does_not_meld (const Claim *c)
{
  return !take_melds (c);
}

static bool
take_lays_off (const Claim *c)
{
  return take_melds (c) && c->view->table.table_melds.melds.count > 0;
}

static bool
take_has_outs (const Claim *c)
{
  return !take_melds (c) && has_outs (c, hand_after_taking (c), card_of (c));
}

static bool
take_replaces_a_draw (const Claim *c)
{
  return !take_melds (c) && gin_view_may (c->view, GIN_MOVE_DRAW);
}

static bool
take_replaces_a_pass (const Claim *c)
{
  return !take_melds (c) && !gin_view_may (c->view, GIN_MOVE_DRAW);
}

static bool
take_brings_cards (const Claim *c)
{
  return gin_cards_count (hand_after_taking (c) & ~c->view->hand) == c->numbers[0] + 1;
}

static bool
take_lowers_deadwood (const Claim *c)
{
  const GinCards hand = hand_after_taking (c);

  return c->numbers[0] == gin_view_deadwood (c->view, c->view->hand)
         && c->numbers[1] < c->numbers[0]
         && (c->numbers[1] == lowest_deadwood (c, hand, c->view->hand)
             || c->numbers[1] == lowest_deadwood (c, hand, hand)
             || c->numbers[1] == gin_view_deadwood (c->view, hand));
}

static bool
cannot_take (const Claim *c)
{
  return !gin_view_may (c->view, GIN_MOVE_TAKE);
}

static bool
ends_hand (const Claim *c)
{
  return after (c->match, c->move).table.counted;
}

static bool
draws_past_a_spread_pile (const Claim *c)
{
  return c->move.type == GIN_MOVE_DRAW && c->view->table.rules.variant->spread_pile;
}

static bool
goes_out (const Claim *c)
{
  const GinResult result = after (c->match, c->move).table.result;

  return result.outcome == GIN_OUTCOME_OUT && result.winner == c->view->seat;
}

static bool
play_scores (const Claim *c)
{
  const GinTable *table = &c->view->table;
  const GinMatch next = after (c->match, c->move);

  return table->rules.variant->scores_melds
         && gin_table_melds_points (&table->rules, &next.table.table_melds, c->view->seat)
                == gin_table_melds_points (&table->rules, &table->table_melds, c->view->seat)
                       + c->numbers[0];
}

static bool
play_sheds (const Claim *c)
{
  return gin_cards_value (c->view->hand & ~after (c->match, c->move).hands[c->view->seat])
         == c->numbers[0];
}

static bool
is_gin (const Claim *c)
{
  const GinOutcome outcome = after (c->match, c->move).table.result.outcome;

  return outcome == GIN_OUTCOME_GIN || outcome == GIN_OUTCOME_BIG_GIN;
}

/* The knock's points against each hand that the rival could hold, if the stock is this short. */
static GArray *
list_points (const Claim *c, GinCard discard)
{
  const GinSeat rival = gin_view_opponent (c->view);
  const GinCards unseen = gin_view_unseen (c->view);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (int));

  for (GinCards stock = unseen; c->view->table.stock_count <= 4 && stock != 0;
       stock = (stock - 1) & unseen)
    if (gin_cards_count (stock) == c->view->table.stock_count)
      {
        GinMatch match = *c->match;

        match.hands[rival] = c->view->table.picked_up[rival] | (unseen & ~stock);

        const GinResult result = after (&match, own_move (c, GIN_MOVE_KNOCK, discard)).table.result;
        const int gain = result.points[c->view->seat] - result.points[rival];

        g_array_append_val (points, gain);
      }
  return points;
}

static bool
fits_undercuts (const Claim *c, GinCard discard)
{
  g_autoptr (GArray) points = list_points (c, discard);
  const bool undercut = after (c->match, own_move (c, GIN_MOVE_KNOCK, discard)).table.result.outcome
                        == GIN_OUTCOME_UNDERCUT;
  guint undercuts = 0;

  for (guint i = 0; i < points->len; i++)
    undercuts += g_array_index (points, int, i) < 0;
  if (c->numbers[0] == 0 || c->numbers[0] == 100)
    return undercut == (c->numbers[0] == 100) && undercuts == (undercut ? points->len : 0);
  return points->len == 0 || (undercuts > 0 && undercuts < points->len);
}

static bool
chance_fits_the_knock (const Claim *c)
{
  return fits_undercuts (c, c->move.card);
}

static bool
could_knock (const Claim *c)
{
  return gin_knocks_find (c->view).count > 0;
}

static bool
chance_fits_the_best_knock (const Claim *c)
{
  return could_knock (c) && fits_undercuts (c, gin_knocks_find (c->view).knocks[0].card);
}

static bool
could_knock_or_wait (const Claim *c)
{
  return could_knock (c) && play_goes_on (c);
}

static bool
stock_is_short (const Claim *c)
{
  return c->view->table.stock_count <= 4;
}

static bool
would_win_the_match (const Claim *c)
{
  const GinTable *table = &c->view->table;
  GinResult result = { .outcome = GIN_OUTCOME_KNOCK, .winner = c->view->seat };
  GinScore score = table->score;

  result.points[c->view->seat] = c->numbers[0];
  gin_score_add (&score, &table->rules, &result, table->hand_number);
  return score.winner == c->view->seat;
}

static bool
leaves_deadwood (const Claim *c)
{
  return gin_view_deadwood (c->view, gin_cards_without (c->view->hand, c->move.card))
         == c->numbers[0];
}

static bool
leaves_lowest_deadwood (const Claim *c)
{
  return leaves_deadwood (c)
         && c->numbers[0] == lowest_deadwood (c, c->view->hand, gin_view_discardable (c->view));
}

static GinCards
all_other_hands (const Claim *c)
{
  GinCards cards = gin_view_unseen (c->view);

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    cards |= seat != c->view->seat ? c->match->hands[seat] : 0;
  return cards;
}

static bool
is_safe (const Claim *c)
{
  return !melds_with (c, all_other_hands (c), c->move.card);
}

static bool
makes_no_set (const Claim *c)
{
  return !melds_with (c, all_other_hands (c) & gin_cards_of_rank (gin_card_rank (c->move.card)),
                      c->move.card);
}

static bool
makes_no_run (const Claim *c)
{
  return !melds_with (c, all_other_hands (c) & gin_cards_of_suit (gin_card_suit (c->move.card)),
                      c->move.card);
}

static bool
is_near_a_taken_card (const Claim *c, GinCard card)
{
  for (GinCards left = c->view->table.picked_up[gin_view_opponent (c->view)] & rival_hand (c);
       left;)
    {
      const GinCard taken = gin_cards_pop (&left);

      if (gin_card_rank (taken) == gin_card_rank (card) || abs (taken - card) == 1)
        return play_goes_on (c);
    }
  return false;
}

static bool
discard_is_near (const Claim *c)
{
  return is_near_a_taken_card (c, c->move.card);
}

static bool
rival_can_use (const Claim *c, GinCard card)
{
  GinMatch match = after (c->match, own_move (c, GIN_MOVE_DISCARD, card));
  GinView view = { .seat = match.table.to_move };

  if (match.table.counted || !match.table.rules.variant->open_melds)
    return !match.table.counted && melds_with (c, rival_hand (c), card);
  match = after (&match, gin_move (GIN_MOVE_TAKE, view.seat, card));
  view.table = match.table;
  view.hand = match.hands[view.seat];

  g_autoptr (GArray) plays = gin_plays_find (&view);

  return plays->len > 0 && melds_with (c, rival_hand (c), card);
}

static bool
discard_can_be_used (const Claim *c)
{
  return rival_can_use (c, c->move.card);
}

static bool
kept_card_is_wanted (const Claim *c)
{
  return is_near_a_taken_card (c, named_card (c)) || rival_can_use (c, named_card (c));
}

static bool
kept_card_has_outs (const Claim *c)
{
  return has_outs (c, gin_cards_without (c->view->hand, c->move.card), named_card (c));
}

static bool
holds_back (const Claim *c)
{
  g_autoptr (GArray) plays = gin_plays_find (c->view);

  return plays->len > 0 && play_goes_on (c);
}

static bool
could_double_later (const Claim *c)
{
  const GinMatch next = after (c->match, c->move);

  return holds_back (c) && !next.table.rules.variant->scores_melds
         && gin_table_could_go_rummy (&next.table, c->view->seat);
}

static bool
withholds_a_layoff (const Claim *c)
{
  g_autoptr (GArray) plays = gin_plays_find (c->view);
  const GinRules *rules = &c->view->table.rules;

  for (guint i = 0; i < plays->len; i++)
    {
      const GinTableMelds table_melds =
          after (c->match, g_array_index (plays, GinMove, i)).table.table_melds;

      for (GinCards left = all_other_hands (c); left;)
        if (gin_table_melds_places (rules, &table_melds, gin_cards_pop (&left)).count > 0)
          return holds_back (c);
    }
  return false;
}

/* As Upcard Fit shows it, for a take of @card or else for a draw. */
static int
deadwood_shown (const Claim *c, GinCard card)
{
  GinProspects stock;
  GinFit fit;

  if (card != GIN_NO_CARD)
    return gin_advice_fit (c->view, card, &fit) && fit.legal ? fit.bound : G_MAXINT;

  return gin_advice_prospects (c->view, 0, &stock) ? stock.average
                                                   : gin_view_deadwood (c->view, c->view->hand);
}

static int
deadwood_of_hint (const Claim *c)
{
  return deadwood_shown (c, c->move.type == GIN_MOVE_TAKE ? card_of (c) : GIN_NO_CARD);
}

static bool
a_take_leaves_less (const Claim *c)
{
  return deadwood_shown (c, named_card (c)) == c->numbers[0]
         && c->numbers[0] < deadwood_of_hint (c);
}

static bool
the_stock_leaves_less (const Claim *c)
{
  return deadwood_shown (c, GIN_NO_CARD) == c->numbers[0] && c->numbers[0] < deadwood_of_hint (c);
}

static bool
a_knock_leaves_less (const Claim *c)
{
  return gin_view_deadwood (c->view, gin_cards_without (c->view->hand, named_card (c)))
             == c->numbers[0]
         && c->numbers[0]
                < gin_view_deadwood (c->view, gin_cards_without (c->view->hand, c->move.card));
}

static const struct
{
  const char *pattern;
  bool (*holds) (const Claim *claim);
} reasons[] = {
  { "It makes (?!no )[^.]+", take_melds },
  { "You can lay it off this turn", take_lays_off },
  { "It gives your hand another way to meld", take_melds },
  { "It makes no meld yet, but (\\d+) unseen cards? would meld it", take_has_outs },
  { "It makes no meld, but is likely to serve you better than a draw", take_replaces_a_draw },
  { "It makes no meld, but is likely to serve you better than passing", take_replaces_a_pass },
  { "That is worth the (\\d+) cards? that comes? with it", take_brings_cards },
  { "Your deadwood can fall from (\\d+) to (\\d+)", take_lowers_deadwood },
  { "There is no discard that you may take", cannot_take },
  { "Ending the hand now is likely to score better than playing on", ends_hand },
  { "Nothing in the pile is worth as much as an unknown card", draws_past_a_spread_pile },
  { "The top discard would meld, but an unknown card gives you better chances", take_melds },
  { "The top discard makes no meld, and taking it would show a card", take_does_not_meld },
  { "Taking [^,]+ would leave less deadwood, (\\d+), but a hand with worse chances",
    a_take_leaves_less },
  { "A stock card would leave less deadwood on average, (\\d+), but a hand with worse chances",
    the_stock_leaves_less },
  { "Discarding [^,]+ would leave less deadwood, (\\d+), but melds that are likely to score less",
    a_knock_leaves_less },
  { "That goes out", goes_out },
  { "That scores (\\d+)", play_scores },
  { "That sheds (\\d+)", play_sheds },
  { "Gin can’t be undercut, and nothing can be laid off on it", is_gin },
  { "The chance of an undercut is (\\d+)%", chance_fits_the_knock },
  { "This is the last turn: a plain discard ends the hand with no score", is_last_turn },
  { "The stock is about to run out", stock_is_short },
  { "You need only (\\d+) points? for the match", would_win_the_match },
  { "Waiting for gin is not worth the risk of losing the hand", play_goes_on },
  { "It leaves deadwood (\\d+)", leaves_deadwood },
  { "It leaves the lowest deadwood, (\\d+)", leaves_lowest_deadwood },
  { "It is safe: the cards that meld with it are yours or gone", is_safe },
  { "Too few of its rank are left for anyone to make a set", makes_no_set },
  { "Nobody else can make a run with it", makes_no_run },
  { "It is close to a card that Seat \\d took, but worth the risk", discard_is_near },
  { "Seat \\d can use it, but it is worth the risk", discard_can_be_used },
  { "Keep [^:]+: Seat \\d may want it", kept_card_is_wanted },
  { "Keep [^:]+: (\\d+) unseen cards? would meld it", kept_card_has_outs },
  { "Keep [^:]+: the hand has better chances with it", play_goes_on },
  { "You could knock, but the chance of an undercut is (\\d+)%", chance_fits_the_best_knock },
  { "You could knock, but waiting for gin or an undercut is likely to score more",
    could_knock_or_wait },
  { "Lay nothing down yet: going out in one turn scores double", could_double_later },
  { "What you could lay down can wait: in your hand it gives nobody a layoff", withholds_a_layoff },
  { "What you could lay down may serve you better in your hand", holds_back },
};

typedef struct
{
  GRegex *patterns[G_N_ELEMENTS (reasons)];
  int said[G_N_ELEMENTS (reasons)];
  int counted_knocks;
} Stats;

static void
check_sentence (Stats *stats, Claim claim, const char *sentence)
{
  for (size_t i = 0; i < G_N_ELEMENTS (reasons); i++)
    {
      g_autoptr (GMatchInfo) found = NULL;

      if (!g_regex_match (stats->patterns[i], sentence, 0, &found))
        continue;
      for (int group = 1; group < g_match_info_get_match_count (found); group++)
        {
          g_autofree char *digits = g_match_info_fetch (found, group);

          claim.numbers[group - 1] = (int) g_ascii_strtoll (digits, NULL, 10);
        }
      claim.sentence = sentence;
      stats->said[i]++;
      if (!reasons[i].holds (&claim))
        g_error ("“%s” is false of “%s” from %s", sentence, gin_test_move_text (&claim.move),
                 gin_test_cards_text (claim.view->hand));
      return;
    }
  g_error ("“%s” has no check", sentence);
}

/* Whether @other never scores less, and sometimes more. A void hand has no list. */
static bool
dominates (const GArray *other, const GArray *chosen)
{
  bool better = false;

  for (guint i = 0; i < (other != NULL ? other : chosen)->len; i++)
    {
      const int gain = (other != NULL ? g_array_index (other, int, i) : 0)
                       - (chosen != NULL ? g_array_index (chosen, int, i) : 0);

      if (gain < 0)
        return false;
      better |= gain > 0;
    }
  return better;
}

static void
check_not_dominated (Stats *stats, const Claim *c)
{
  const GinKnocks knocks = gin_knocks_find (c->view);
  const bool knocks_now = c->move.type == GIN_MOVE_KNOCK;

  if (knocks.count == 0 || (!knocks_now && play_goes_on (c)))
    return;

  g_autoptr (GArray) chosen = knocks_now ? list_points (c, c->move.card) : NULL;
  const GinCards loose = knocks_now ? c->view->hand & ~gin_melds_cards (&c->move.melds) : 0;

  for (int i = 0; i < knocks.count; i++)
    {
      const GinCard card = knocks.knocks[i].card;
      g_autoptr (GArray) other = list_points (c, card);

      g_assert_false (gin_cards_has (loose, card)
                      && gin_card_value (card) > gin_card_value (c->move.card));
      g_assert_false (dominates (other, chosen));
      stats->counted_knocks += other->len > 0;
    }
  g_assert_false (knocks_now && is_last_turn (c) && dominates (NULL, chosen));
}

static GString *
check_reasons (Stats *stats, const Claim *claim)
{
  const GinNarrator narrator = gin_narrator_with_seat_names (claim->view);
  GString *text = g_string_new (NULL);

  gin_narrator_add_advice (&narrator, &claim->move, text);
  g_string_append_c (text, ' ');

  g_auto (GStrv) sentences = g_strsplit (text->str, ". ", -1);

  g_assert_cmpuint (g_strv_length (sentences), >, 2);
  for (char **sentence = sentences + 1; **sentence != '\0'; sentence++)
    check_sentence (stats, *claim, *sentence);
  return text;
}

/* The expert makes one too seldom for random hands to show it. */
static void
check_a_knock_with_more_deadwood (Stats *stats)
{
  g_autoptr (GinRecord) record = gin_test_record (
      "game gin\ndeal dealer 2\nhand 1 AC 2C 3C 5H 6H 7H JS QS KS 4D\n"
      "hand 2 8C 9C KC 2D 7D TD 4H QH 6S 9S\nupcard AD\nstock 3S\n1 pass\n2 pass\n1 draw\n");
  GinView view;
  Claim claim = { &record->match, &view, gin_move (GIN_MOVE_KNOCK, 0, gin_test_card ("3S")) };

  gin_record_view (record, 0, &view);
  claim.move.melds = gin_view_arrange (&view, gin_cards_without (view.hand, claim.move.card)).melds;

  g_autoptr (GString) text = check_reasons (stats, &claim);

  gin_assert_contains (text->str, "Discarding the 4 of diamonds would leave less deadwood, 3,");
}

static GinMove
check_hint (Stats *stats, const GinRecord *record, const GinView *view)
{
  const Claim claim = { &record->match, view, gin_hint_choose (view) };
  g_autoptr (GString) text = check_reasons (stats, &claim);

  check_not_dominated (stats, &claim);
  if (gin_view_may (view, GIN_MOVE_TAKE)
      && deadwood_shown (&claim, gin_table_upcard (&view->table)) < deadwood_of_hint (&claim))
    gin_assert_contains (text->str, "would leave less deadwood");
  return claim.move;
}

/* A player who never ends the hand, so that the stock runs low. */
static GinMove
dawdle (const GinView *view, GinMove move)
{
  if (move.type == GIN_MOVE_KNOCK && move.card != GIN_NO_CARD)
    return gin_move (GIN_MOVE_DISCARD, view->seat, move.card);
  if (move.type == GIN_MOVE_TAKE && gin_view_may (view, GIN_MOVE_DRAW))
    return gin_move (GIN_MOVE_DRAW, view->seat, GIN_NO_CARD);
  if (gin_move_lays_cards (move.type) && gin_cards_count (view->hand) < 6
      && gin_view_discardable (view))
    return gin_move (GIN_MOVE_DISCARD, view->seat, gin_cards_first (gin_view_discardable (view)));
  return move;
}

static void
play_a_hand (Stats *stats, const GinRules *rules, int number)
{
  g_autoptr (GinRecord) record = gin_record_new (rules);
  const GinTable *table = &record->match.table;
  const GinSeed seed = gin_seed_from_number ((uint64_t) number);
  GinStream stream = gin_stream_start (&seed);
  GinStep step = { GIN_STEP_SCORE };

  for (GinSeat seat = 0; seat < rules->players; seat++)
    step.totals[seat] = number % 5 == 0 ? rules->options[GIN_OPTION_TARGET] - 9 : 0;
  gin_record_add (record, &step);
  step = (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) };
  while (gin_record_add (record, &step) == GIN_ALLOWED && table->to_move != GIN_NO_SEAT)
    {
      GinView view;

      gin_record_view (record, table->to_move, &view);

      const GinMove hinted = check_hint (stats, record, &view);

      step = (GinStep){ GIN_STEP_MOVE, .move = number % 2 == 1 ? dawdle (&view, hinted) : hinted };
    }
  g_assert_true (table->counted);
}

static GinRules
rules_for (GinVariantId game, int number)
{
  GinRules rules = gin_rules_for_table (gin_variant_get (game), GIN_MIN_SEATS + number % 3);

  for (GinOption option = GIN_OPTION_ONE_MELD; option <= GIN_OPTION_MUST_DISCARD; option++)
    rules.options[option] = gin_rules_offer (&rules, option) && number % 7 == (int) option % 7;
  return rules;
}

static void
test_each_reason_is_true (void)
{
  const int hands = g_test_thorough () ? 120 : 16;
  Stats stats = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (reasons); i++)
    {
      g_autofree char *whole = g_strconcat ("^", reasons[i].pattern, "$", NULL);

      stats.patterns[i] = g_regex_new (whole, 0, 0, NULL);
    }
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    for (int number = 0; number < hands; number++)
      {
        const GinRules rules = rules_for (game, number);

        play_a_hand (&stats, &rules, number);
      }
  check_a_knock_with_more_deadwood (&stats);
  for (size_t i = 0; i < G_N_ELEMENTS (reasons); i++)
    {
      g_test_message ("%d: %s", stats.said[i], reasons[i].pattern);
      if (g_test_thorough ())
        g_assert_cmpint (stats.said[i], >, 0);
      g_regex_unref (stats.patterns[i]);
    }
  g_assert_cmpint (stats.counted_knocks, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hints/each-reason-is-true", test_each_reason_is_true);
  return g_test_run ();
}
