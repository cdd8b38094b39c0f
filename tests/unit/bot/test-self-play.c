/* Whole matches of every game under random rules, between bots and a player that tries anything. */
#include "bot/gin-bot.h"
#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "support/gin-test.h"

typedef struct
{
  GinRecord *record;
  GinView views[GIN_MAX_SEATS];
  GinCards exposed; /* every card that has been face up in this hand */
  uint64_t random;
} Play;

static GinCards
all_of (const GinCards hands[GIN_MAX_SEATS])
{
  return hands[0] | hands[1] | hands[2] | hands[3];
}

static void
assert_every_card_is_somewhere (const GinMatch *match)
{
  const GinTable *table = &match->table;
  const GinCards melded = gin_melds_cards (&table->table_melds.melds);
  GinCards all = all_of (match->hands) | melded | gin_table_pile_cards (table)
                 | gin_cards_of (match->face_down);
  int count = table->pile_count + table->stock_count + (match->face_down != GIN_NO_CARD);

  for (int i = 0; i < table->stock_count; i++)
    all |= gin_cards_of (match->stock[i]);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      g_assert_cmpint (table->hand_sizes[seat], ==, gin_cards_count (match->hands[seat]));
      g_assert_cmphex (table->picked_up[seat] & ~match->hands[seat], ==, 0);
      count += table->hand_sizes[seat] + gin_cards_count (table->table_melds.laid[seat]);
    }
  for (int i = 0; i < table->table_melds.melds.count; i++)
    g_assert_true (gin_meld_is_valid (
        gin_joker_read_meld (table->table_melds.melds.jokers, table->table_melds.melds.melds[i]),
        gin_rules_aces (&table->rules)));
  g_assert_cmphex (all_of (table->table_melds.laid), ==, melded);
  g_assert_cmphex (all, ==, gin_rules_deck (&table->rules));
  g_assert_cmpint (count, ==, gin_cards_count (all));
}

static GinCards
cards_in_view (const GinView *view)
{
  const GinTable *table = &view->table;
  GinCards cards = view->hand | gin_cards_of (table->must_play)
                   | gin_melds_cards (&table->table_melds.melds) | gin_cards_of (table->just_taken)
                   | gin_melds_cards (&table->knock_melds);

  for (int i = 0; i < table->pile_count; i++)
    cards |= gin_cards_of (table->pile[i]);
  for (int i = 0; i < view->turn_count; i++)
    cards |= gin_cards_of (view->turns[i].drawn) | gin_cards_of (view->turns[i].discarded);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    cards |= table->picked_up[seat] | table->result.hands[seat].cards
             | gin_melds_cards (&table->result.hands[seat].melds);
  return cards;
}

static GinCards
cards_in_event (const GinEvent *event)
{
  if (event->type == GIN_EVENT_MOVE)
    return gin_cards_of (event->move.card) | gin_melds_cards (&event->move.melds);
  if (event->type == GIN_EVENT_DEAL)
    return all_of (event->deal.hands) | gin_cards_of (event->deal.upcard);
  return all_of (event->shown);
}

static void
show_seat (Play *play, GinSeat seat, guint first_event)
{
  const GinMatch *match = &play->record->match;
  GinView *view = &play->views[seat];
  const GinCards known = play->exposed | match->hands[seat]
                         | (match->table.knocker == seat ? gin_cards_of (match->face_down) : 0);

  for (guint i = first_event; i < play->record->events->len; i++)
    {
      const GinEvent event = gin_record_event_for_seat (play->record, i, seat);

      g_assert_cmphex (cards_in_event (&event) & ~known, ==, 0);
      g_assert_true (gin_view_accepts (view, &event));
      gin_view_apply (view, &event);
    }
  g_assert_cmphex (cards_in_view (view) & ~known, ==, 0);
  g_assert_cmphex (view->hand, ==, match->hands[seat]);
  g_assert_cmpint (view->table.to_move, ==, match->table.to_move);
  gin_assert_same_bytes (view->table.score.totals, match->table.score.totals,
                         sizeof (int[GIN_MAX_SEATS]));
}

static bool
try_step (Play *play, const GinStep *step)
{
  const GinMatch *match = &play->record->match;
  const guint events = play->record->events->len;
  uint8_t before[sizeof *match];

  memcpy (before, match, sizeof before);
  if (gin_record_add (play->record, step) != GIN_ALLOWED)
    {
      gin_assert_same_bytes (before, (const uint8_t *) match, sizeof before);
      g_assert_cmpuint (play->record->events->len, ==, events);
      return false;
    }

  play->exposed = (step->type == GIN_STEP_DEAL ? 0 : play->exposed)
                  | gin_table_pile_cards (&match->table) | all_of (match->table.table_melds.laid);
  if (match->table.counted)
    play->exposed |= all_of (match->hands);
  assert_every_card_is_somewhere (match);
  for (GinSeat seat = 0; seat < match->table.rules.players; seat++)
    show_seat (play, seat, events);
  return true;
}

static GinCard
any_card (Play *play, GinCards cards)
{
  for (int skip = cards ? gin_random_below (&play->random, gin_cards_count (cards)) : 0; skip > 0;
       skip--)
    gin_cards_pop (&cards);
  return cards ? gin_cards_first (cards) : GIN_NO_CARD;
}

/* Mostly nonsense, but near enough to the cards in play that odd legal moves come up too. */
static GinStep
wild_step (Play *play)
{
  const GinMatch *match = &play->record->match;
  const GinMoveType type = (GinMoveType) gin_random_below (&play->random, GIN_MOVE_LAYOFF + 1);
  const GinSeat seat = gin_random_below (&play->random, GIN_MAX_SEATS + 1);
  const GinCard card = (GinCard) gin_random_below (&play->random, 80);
  GinMove move = gin_move (type, seat, card < 64 ? card : GIN_NO_CARD);

  if (type == GIN_MOVE_TAKE && card % 2)
    move.card = any_card (play, gin_table_pile_cards (&match->table));
  if (gin_move_lays_cards (type) && seat < match->table.rules.players)
    {
      g_autoptr (GArray) plays = gin_plays_find (&play->views[seat]);

      move.onto = any_card (play, all_of (match->table.table_melds.laid));
      move.melds =
          (GinMelds){ 1, .melds = { match->hands[seat] & gin_random_next (&play->random) } };
      if (plays->len > 0 && card % 4)
        move = g_array_index (plays, GinMove, gin_random_below (&play->random, (int) plays->len));
    }
  return (GinStep){ .type = GIN_STEP_MOVE, .move = move };
}

/* The networks stay out of the signatures, which would change with each training. */
static GinLevel
pick_level (uint64_t number, GinSeat seat, bool wild)
{
  if (wild && seat == 0 && number % 5 == 0)
    return number % 20 == 0 ? GIN_LEVEL_EXPERT : GIN_LEVEL_HARD;
  return (GinLevel) (number >> seat & 1);
}

/* The bot's move is checked at every position, even one that a wild move then leaves, so no
 * position that comes up is without a legal move. */
static GinRecord *
play_match (uint64_t number, GinVariantId game, int players, GinOption last_option, bool wild)
{
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  Play play = { .random = number };
  const GinRules rules = gin_test_random_rules (&play.random, game, players, last_option);

  play.record = gin_record_new (&rules);
  for (GinSeat seat = 0; seat < players; seat++)
    gin_view_init (&play.views[seat], &rules, seat);
  for (const GinTable *table = &play.record->match.table; table->phase != GIN_PHASE_MATCH_OVER;)
    {
      const GinStep odd = wild_step (&play);
      GinStep step = { .type = table->to_move == GIN_NO_SEAT ? GIN_STEP_DEAL : GIN_STEP_MOVE };

      if (step.type == GIN_STEP_DEAL)
        step.deal = gin_deal_next (table, &stream);
      else
        {
          const GinView *view = &play.views[table->to_move];

          step.move = gin_bot_choose (pick_level (number, table->to_move, wild), view, number);
          g_assert_cmpint (gin_referee_check (table, view->hand, &step.move), ==, GIN_ALLOWED);
        }
      if (!wild || !try_step (&play, &odd))
        g_assert_true (try_step (&play, &step));
    }
  return play.record;
}

static void
assert_replays (const GinRecord *record)
{
  g_autofree char *text = gin_record_write (record);
  g_autoptr (GinRecord) replayed = gin_test_record (text);
  g_autofree char *again = gin_record_write (replayed);
  const GinMatch *a = &record->match;
  const GinMatch *b = &replayed->match;

  g_assert_cmpstr (again, ==, text);
  gin_assert_same_bytes (a->hands, b->hands, sizeof a->hands);
  gin_assert_same_bytes (a->stock, b->stock, (size_t) a->table.stock_count);
  gin_assert_same_bytes (a->table.pile, b->table.pile, (size_t) a->table.pile_count);
  gin_assert_same_bytes (&a->table.score, &b->table.score, sizeof (GinScore));
  gin_assert_same_bytes (a->table.rules.options, b->table.rules.options,
                         sizeof a->table.rules.options);
  g_assert_cmpint (a->table.pile_count, ==, b->table.pile_count);
  g_assert_cmpint (a->table.phase, ==, b->table.phase);
}

static void
count_outcomes (const GinRecord *record, int outcomes[GIN_N_OUTCOMES])
{
  GinTable table;

  gin_table_init (&table, &record->match.table.rules);
  for (guint i = 0; i < record->events->len; i++)
    {
      const GinEvent *event = &g_array_index (record->events, GinEvent, i);

      gin_table_apply (&table, event);
      outcomes[table.result.outcome] += event->type == GIN_EVENT_SHOWDOWN;
    }
}

static void
test_invariants (void)
{
  int outcomes[GIN_N_OUTCOMES] = { 0 };
  uint64_t number = 0;

  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    for (int players = GIN_MIN_SEATS; players <= GIN_MAX_SEATS; players++)
      for (int i = 0; i < (g_test_thorough () ? 200 : 20); i++)
        {
          g_autoptr (GinRecord) record =
              play_match (number++, game, players, GIN_N_OPTIONS - 1, true);

          assert_replays (record);
          count_outcomes (record, outcomes);
        }
  for (GinOutcome outcome = 0; outcome < GIN_N_OUTCOMES; outcome++)
    g_assert_cmpint (outcomes[outcome], >, 0);
}

static void
sign (GChecksum *checksum, GinRecord *record)
{
  g_autofree char *text = gin_record_write (record);

  g_checksum_update (checksum, (const guchar *) text, -1);
  gin_record_free (record);
}

/* Any change to the deals, the rules, the notation or a bot's play changes these two. Update them
 * only with a change that was meant to. */
static void
test_signature_of_gin_for_two (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (uint64_t number = 0; number < 100; number++)
    sign (checksum, play_match (number, GIN_VARIANT_GIN, 2, GIN_OPTION_BOX_BONUS, false));
  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "0ce7f1b3e1e5e028b12a8505db56ec029213d1677f502c9b4cb355b2a2270b74");
}

static void
test_signature_of_every_game (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (uint64_t number = 0; number < 150; number++)
    {
      const GinVariantId game = (GinVariantId) (number % GIN_N_VARIANTS);

      sign (checksum,
            play_match (number, game, 2 + (int) (number % 3),
                        game == GIN_VARIANT_500_RUM ? GIN_OPTION_TARGET : GIN_OPTION_MUST_DISCARD,
                        false));
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "d187f80097d86b39d5ec8d3d306ae88f2680b364f69ec9a5c4d4b39eaeda319e");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/self-play/invariants", test_invariants);
  g_test_add_func ("/self-play/signature-of-gin-for-two", test_signature_of_gin_for_two);
  g_test_add_func ("/self-play/signature-of-every-game", test_signature_of_every_game);
  return g_test_run ();
}
