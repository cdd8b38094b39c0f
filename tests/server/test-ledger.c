/* The server's referee against the client's follower, with no network between them. */
#include "bot/gin-bot.h"
#include "net/protocol/gin-follower.h"
#include "server/tables/gin-journal.h"
#include "server/tables/gin-ledger.h"
#include "support/gin-test.h"
#include "util/gin-seeds.h"

typedef struct
{
  GinLedger ledger;
  GinFollower seats[2];
  GArray *rows;
  GPtrArray *sent; /* the messages to the first seat */
} Fixture;

static bool
follow (GinFollower *follower, const char *text)
{
  g_autoptr (JsonObject) message = gin_json_parse (text, strlen (text));
  g_auto (GinEntry) entry = { 0 };

  return message != NULL && gin_entry_read (message, &entry)
         && gin_follower_apply (follower, &entry);
}

static void
publish (Fixture *f, const GinChange *change)
{
  f->ledger = change->ledger;
  for (guint i = 0; i < change->entries->len; i++)
    {
      const GinJournalRow *row = &g_array_index (change->rows, GinJournalRow, i);
      GinJournalRow copy = { row->number, g_strdup (row->entry), g_strdup (row->secret) };

      g_array_append_val (f->rows, copy);
      for (GinSeat seat = 0; seat < 2; seat++)
        {
          g_autofree char *text =
              gin_entry_write_for_seat (&g_array_index (change->entries, GinEntry, i), 2, seat);

          g_assert_true (follow (&f->seats[seat], text));
          if (seat == 0)
            g_ptr_array_add (f->sent, g_steal_pointer (&text));
        }
    }
}

static GinProblem
ask (Fixture *f, GinSeat seat, GinRequest request)
{
  GinChange change;

  request.after = f->ledger.last;
  gin_change_init (&change, &f->ledger);
  if (gin_request_greets (request.type))
    gin_change_seat (&change, &request);
  else
    gin_change_play (&change, seat, &request);
  if (change.problem == GIN_PROBLEM_NONE)
    publish (f, &change);
  gin_change_clear (&change);
  return change.problem;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->rows = gin_journal_rows_new ();
  f->sent = g_ptr_array_new_with_free_func (g_free);
  for (GinSeat seat = 0; seat < 2; seat++)
    {
      const GinSeed secret = gin_seed_from_number ((uint64_t) seat);

      gin_follower_init (&f->seats[seat], &secret);
      f->seats[seat].seat = seat;
    }
  ask (f, 0,
       (GinRequest){ GIN_REQUEST_OPEN, .name = { "Host" }, .token = gin_seed_from_number (10),
                     .plan = { gin_rules_standard (NULL) } });
  ask (f, 1,
       (GinRequest){ GIN_REQUEST_JOIN, .name = { "Guest" }, .token = gin_seed_from_number (11) });
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_follower_clear (&f->seats[0]);
  gin_follower_clear (&f->seats[1]);
  g_array_unref (f->rows);
  g_ptr_array_unref (f->sent);
}

static void
deal (Fixture *f)
{
  for (GinSeat seat = 0; seat < 2; seat++)
    g_assert_cmpint (
        ask (f, seat,
             (GinRequest){ GIN_REQUEST_READY, .entropy = gin_follower_entropy (&f->seats[seat]) }),
        ==, GIN_PROBLEM_NONE);
}

static void
finish_hand (Fixture *f)
{
  for (GinSeat seat = 0; (seat = f->ledger.match.table.to_move) != GIN_NO_SEAT;)
    g_assert_cmpint (
        ask (f, seat,
             (GinRequest){ GIN_REQUEST_MOVE,
                           .move = gin_bot_choose (GIN_LEVEL_EASY, &f->seats[seat].view, 0) }),
        ==, GIN_PROBLEM_NONE);
}

static void
test_matches_are_fair_and_replay_from_their_rows (Fixture *f, gconstpointer data)
{
  GinChange replay;

  while (f->seats[0].matches < 4)
    if (f->ledger.match.table.phase == GIN_PHASE_MATCH_OVER)
      for (GinSeat seat = 0; seat < 2; seat++)
        g_assert_cmpint (ask (f, seat, (GinRequest){ GIN_REQUEST_REMATCH }), ==, GIN_PROBLEM_NONE);
    else
      {
        deal (f);
        finish_hand (f);
        g_assert_true (f->seats[0].fair && f->seats[1].fair);
      }
  deal (f);

  gin_change_init (&replay, &(GinLedger){ 0 });
  g_assert_true (gin_change_replay (&replay, f->rows));
  g_assert_cmpint (replay.ledger.last_play, ==, f->ledger.last_play);
  g_assert_cmpint (
      gin_ledger_find_seat (&replay.ledger, (const GinSeed[]){ gin_seed_from_number (11) }), ==, 1);
  g_assert_true (gin_seed_equal (&replay.ledger.seed, &f->ledger.seed));
  gin_assert_same_bytes (replay.ledger.match.hands, f->ledger.match.hands,
                         sizeof f->ledger.match.hands);
  gin_assert_same_bytes (replay.ledger.match.stock, f->ledger.match.stock, 31);
  gin_change_clear (&replay);
}

static void
test_a_stacked_stock_fails_the_audit (Fixture *f, gconstpointer data)
{
  GinCard *stock = f->ledger.match.stock;

  deal (f);

  const GinCard top = stock[30];
  const GinSeat first = f->ledger.match.table.to_move;

  stock[30] = stock[0];
  stock[0] = top;
  ask (f, first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  ask (f, 1 - first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  finish_hand (f);
  g_assert_false (f->seats[first].fair);
}

static void
test_a_swapped_seed_fails_the_audit (Fixture *f, gconstpointer data)
{
  f->ledger.seed = gin_seed_from_number (99);
  deal (f);
  finish_hand (f);
  g_assert_false (f->seats[0].fair || f->seats[1].fair);
}

static void
test_swapped_entropy_fails_the_audit (Fixture *f, gconstpointer data)
{
  ask (f, 0, (GinRequest){ GIN_REQUEST_READY, .entropy = gin_seed_from_number (99) });
  ask (f, 1, (GinRequest){ GIN_REQUEST_READY, .entropy = gin_follower_entropy (&f->seats[1]) });
  finish_hand (f);
  g_assert_false (f->seats[0].fair);
  g_assert_true (f->seats[1].fair);
}

static void
test_a_guess_at_the_stock_learns_nothing (Fixture *f, gconstpointer data)
{
  deal (f);

  const GinSeat first = f->ledger.match.table.to_move;

  ask (f, first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  ask (f, 1 - first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  g_assert_cmpint (
      ask (f, first,
           (GinRequest){ GIN_REQUEST_MOVE,
                         .move = gin_move (GIN_MOVE_DRAW, 0, f->ledger.match.stock[0]) }),
      ==, GIN_PROBLEM_NONE);
}

static void
test_resigning_ends_the_match_at_any_point (Fixture *f, gconstpointer data)
{
  deal (f);
  finish_hand (f);
  if (f->ledger.match.table.phase != GIN_PHASE_MATCH_OVER)
    {
      g_assert_cmpint (ask (f, 0,
                            (GinRequest){ GIN_REQUEST_MOVE,
                                          .move = gin_move (GIN_MOVE_RESIGN, 1, GIN_NO_CARD) }),
                       ==, GIN_PROBLEM_NONE);
      g_assert_cmpint (f->seats[0].view.table.score.winner, ==, 1);
    }
  g_assert_cmpint (ask (f, 1, (GinRequest){ GIN_REQUEST_READY }), ==, GIN_PROBLEM_STALE);
  g_assert_cmpint (
      ask (f, 1,
           (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_RESIGN, 1, GIN_NO_CARD) }),
      ==, GIN_PROBLEM_ILLEGAL);
}

/* A follower given a damaged history refuses it or follows it, but its view always adds up. */
static void
test_the_follower_survives_a_lying_server (Fixture *f, gconstpointer data)
{
  static const char noise[] = "0123456789ATJQKCDHS";
  uint64_t random = 1;
  int refused = 0;
  const int lies = g_test_thorough () ? 1500 : 150;

  deal (f);
  finish_hand (f);
  for (int i = 0; i < lies; i++)
    {
      const guint victim = (guint) gin_random_below (&random, (int) f->sent->len);
      g_autofree char *lie = g_strdup (f->sent->pdata[victim]);
      char *at = strpbrk (lie + gin_random_below (&random, (int) strlen (lie)), noise);
      GinFollower follower;
      guint next = 0;

      if (at != NULL)
        *at = noise[gin_random_below (&random, sizeof noise - 1)];
      gin_follower_init (&follower, &f->seats[0].secret);
      while (next < f->sent->len && follow (&follower, next == victim ? lie : f->sent->pdata[next]))
        next++;
      refused += next < f->sent->len;
      g_assert_cmpint (gin_cards_count (gin_table_pile_cards (&follower.view.table)), ==,
                       follower.view.table.pile_count);
      g_assert_cmphex (follower.view.hand & gin_table_pile_cards (&follower.view.table), ==, 0);
      gin_follower_clear (&follower);
    }
  g_assert_cmpint (refused, >, lies / 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/ledger/matches-are-fair-and-replay-from-their-rows", Fixture, NULL, set_up,
              test_matches_are_fair_and_replay_from_their_rows, tear_down);
  g_test_add ("/ledger/a-stacked-stock-fails-the-audit", Fixture, NULL, set_up,
              test_a_stacked_stock_fails_the_audit, tear_down);
  g_test_add ("/ledger/a-swapped-seed-fails-the-audit", Fixture, NULL, set_up,
              test_a_swapped_seed_fails_the_audit, tear_down);
  g_test_add ("/ledger/swapped-entropy-fails-the-audit", Fixture, NULL, set_up,
              test_swapped_entropy_fails_the_audit, tear_down);
  g_test_add ("/ledger/a-guess-at-the-stock-learns-nothing", Fixture, NULL, set_up,
              test_a_guess_at_the_stock_learns_nothing, tear_down);
  g_test_add ("/ledger/resigning-ends-the-match-at-any-point", Fixture, NULL, set_up,
              test_resigning_ends_the_match_at_any_point, tear_down);
  g_test_add ("/ledger/the-follower-survives-a-lying-server", Fixture, NULL, set_up,
              test_the_follower_survives_a_lying_server, tear_down);
  return g_test_run ();
}
