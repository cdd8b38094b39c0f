/* The server's referee against the client's client state, with no network between them. */
#include "bot/gin-bot.h"
#include "net/protocol/gin-client-state.h"
#include "server/tables/gin-table-history.h"
#include "server/tables/gin-table-state.h"
#include "server/tables/gin-table-store.h"
#include "support/gin-test.h"
#include "util/gin-seeds.h"

typedef struct
{
  GinTableState table_state;
  GinTableHistory history;
  GinClientState seats[2];
  GArray *rows;
  GPtrArray *sent; /* the messages to the first seat */
} Fixture;

static bool
follow (GinClientState *client_state, const char *text)
{
  g_autoptr (JsonObject) message = gin_json_parse (text, strlen (text));
  g_auto (GinTableEvent) table_event = { 0 };

  return message != NULL && gin_table_event_read (message, &table_event)
         && gin_client_state_apply (client_state, &table_event);
}

static void
publish (Fixture *f, const GinTableChange *change)
{
  f->table_state = change->table_state;
  for (guint i = 0; i < change->table_events->len; i++)
    {
      const GinTableStoreRow *row = &g_array_index (change->rows, GinTableStoreRow, i);
      GinTableStoreRow copy = { row->number, g_strdup (row->table_event), g_strdup (row->secret) };

      g_array_append_val (f->rows, copy);
      gin_table_history_add (&f->history, &g_array_index (change->table_events, GinTableEvent, i));

      const GinTableEvent kept = gin_table_history_get (&f->history, row->number);

      for (GinSeat seat = 0; seat < 2; seat++)
        {
          g_autofree char *text = gin_table_event_write_for_seat (&kept, 2, seat);

          g_assert_true (follow (&f->seats[seat], text));
          if (seat == 0)
            g_ptr_array_add (f->sent, g_steal_pointer (&text));
        }
    }
}

static GinNetError
ask (Fixture *f, GinSeat seat, GinRequest request)
{
  GinTableChange change;

  request.after = f->table_state.last;
  gin_table_change_init (&change, &f->table_state);
  if (gin_request_greets (request.type))
    gin_table_change_add_greeting (&change, &request);
  else
    gin_table_change_add_request (&change, seat, &request);
  if (change.net_error == GIN_NET_ERROR_NONE)
    publish (f, &change);
  gin_table_change_clear (&change);
  return change.net_error;
}

static void
set_up (Fixture *f, gconstpointer rules)
{
  gin_table_history_init (&f->history);
  f->rows = gin_table_store_rows_new ();
  f->sent = g_ptr_array_new_with_free_func (g_free);
  for (GinSeat seat = 0; seat < 2; seat++)
    {
      const GinSeed secret = gin_seed_from_number ((uint64_t) seat);

      gin_client_state_init (&f->seats[seat], &secret);
      f->seats[seat].seat = seat;
    }
  ask (f, 0,
       (GinRequest){
           GIN_REQUEST_OPEN, .name = { "Host" }, .token = gin_seed_from_number (10),
           .plan = { rules != NULL ? *(const GinRules *) rules : gin_rules_standard (NULL) } });
  ask (f, 1,
       (GinRequest){ GIN_REQUEST_JOIN, .name = { "Guest" }, .token = gin_seed_from_number (11) });
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_client_state_clear (&f->seats[0]);
  gin_client_state_clear (&f->seats[1]);
  gin_table_history_clear (&f->history);
  g_array_unref (f->rows);
  g_ptr_array_unref (f->sent);
}

static void
deal (Fixture *f)
{
  for (GinSeat seat = 0; seat < 2; seat++)
    g_assert_cmpint (ask (f, seat,
                          (GinRequest){ GIN_REQUEST_READY,
                                        .entropy = gin_client_state_entropy (&f->seats[seat]) }),
                     ==, GIN_NET_ERROR_NONE);
}

static void
finish_hand (Fixture *f)
{
  for (GinSeat seat = 0; (seat = f->table_state.match.table.to_move) != GIN_NO_SEAT;)
    g_assert_cmpint (
        ask (f, seat,
             (GinRequest){ GIN_REQUEST_MOVE,
                           .move = gin_bot_choose (GIN_LEVEL_EASY, &f->seats[seat].view, 0) }),
        ==, GIN_NET_ERROR_NONE);
}

static void
test_matches_are_fair_and_replay_from_their_rows (Fixture *f, gconstpointer data)
{
  GinTableChange replay;

  while (f->seats[0].matches < 4)
    if (f->table_state.match.table.phase == GIN_PHASE_MATCH_OVER)
      for (GinSeat seat = 0; seat < 2; seat++)
        g_assert_cmpint (ask (f, seat, (GinRequest){ GIN_REQUEST_REMATCH }), ==,
                         GIN_NET_ERROR_NONE);
    else
      {
        deal (f);
        finish_hand (f);
        g_assert_true (f->seats[0].fair && f->seats[1].fair);
      }
  deal (f);

  gin_table_change_init (&replay, &(GinTableState){ 0 });
  g_assert_true (gin_table_change_replay (&replay, f->rows));
  g_assert_cmpint (replay.table_state.last_play, ==, f->table_state.last_play);
  g_assert_cmpint (gin_table_state_find_seat (&replay.table_state,
                                              (const GinSeed[]){ gin_seed_from_number (11) }),
                   ==, 1);
  g_assert_true (gin_seed_equal (&replay.table_state.seed, &f->table_state.seed));
  gin_assert_same_bytes (replay.table_state.match.hands, f->table_state.match.hands,
                         sizeof f->table_state.match.hands);
  gin_assert_same_bytes (replay.table_state.match.stock, f->table_state.match.stock, 31);
  gin_table_change_clear (&replay);
}

static void
test_house_rules_are_followed_and_stored (void)
{
  uint64_t random = 1;

  for (int i = 0; i < 60; i++)
    {
      const GinRules rules = gin_test_random_rules (&random, (GinVariantId) (i % GIN_N_VARIANTS), 2,
                                                    GIN_N_OPTIONS - 1);
      Fixture f = { 0 };
      GinTableChange replay;

      set_up (&f, &rules);
      deal (&f);
      finish_hand (&f);
      g_assert_true (f.seats[0].fair && f.seats[1].fair);
      gin_table_change_init (&replay, &(GinTableState){ 0 });
      g_assert_true (gin_table_change_replay (&replay, f.rows));
      g_assert_cmpint (replay.table_state.last, ==, f.table_state.last);
      gin_table_change_clear (&replay);
      tear_down (&f, NULL);
    }
}

static void
test_a_stacked_stock_fails_the_audit (Fixture *f, gconstpointer data)
{
  GinCard *stock = f->table_state.match.stock;

  deal (f);

  const GinCard top = stock[30];
  const GinSeat first = f->table_state.match.table.to_move;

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
  f->table_state.seed = gin_seed_from_number (99);
  deal (f);
  finish_hand (f);
  g_assert_false (f->seats[0].fair || f->seats[1].fair);
}

static void
test_swapped_entropy_fails_the_audit (Fixture *f, gconstpointer data)
{
  ask (f, 0, (GinRequest){ GIN_REQUEST_READY, .entropy = gin_seed_from_number (99) });
  ask (f, 1, (GinRequest){ GIN_REQUEST_READY, .entropy = gin_client_state_entropy (&f->seats[1]) });
  finish_hand (f);
  g_assert_false (f->seats[0].fair);
  g_assert_true (f->seats[1].fair);
}

static void
test_a_guess_at_the_stock_learns_nothing (Fixture *f, gconstpointer data)
{
  deal (f);

  const GinSeat first = f->table_state.match.table.to_move;

  ask (f, first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  ask (f, 1 - first,
       (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_PASS, 0, GIN_NO_CARD) });
  g_assert_cmpint (
      ask (f, first,
           (GinRequest){ GIN_REQUEST_MOVE,
                         .move = gin_move (GIN_MOVE_DRAW, 0, f->table_state.match.stock[0]) }),
      ==, GIN_NET_ERROR_NONE);
}

static void
test_resigning_ends_the_match_at_any_point (Fixture *f, gconstpointer data)
{
  deal (f);
  finish_hand (f);
  if (f->table_state.match.table.phase != GIN_PHASE_MATCH_OVER)
    {
      g_assert_cmpint (ask (f, 0,
                            (GinRequest){ GIN_REQUEST_MOVE,
                                          .move = gin_move (GIN_MOVE_RESIGN, 1, GIN_NO_CARD) }),
                       ==, GIN_NET_ERROR_NONE);
      g_assert_cmpint (f->seats[0].view.table.score.winner, ==, 1);
    }
  g_assert_cmpint (ask (f, 1, (GinRequest){ GIN_REQUEST_READY }), ==, GIN_NET_ERROR_STALE);
  g_assert_cmpint (
      ask (f, 1,
           (GinRequest){ GIN_REQUEST_MOVE, .move = gin_move (GIN_MOVE_RESIGN, 1, GIN_NO_CARD) }),
      ==, GIN_NET_ERROR_ILLEGAL);
}

/* A client state given a damaged history refuses it or follows it, but its view always adds up. */
static void
test_the_client_state_survives_a_lying_server (Fixture *f, gconstpointer data)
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
      GinClientState client_state;
      guint next = 0;

      if (at != NULL)
        *at = noise[gin_random_below (&random, sizeof noise - 1)];
      gin_client_state_init (&client_state, &f->seats[0].secret);
      while (next < f->sent->len
             && follow (&client_state, next == victim ? lie : f->sent->pdata[next]))
        next++;
      refused += next < f->sent->len;
      g_assert_cmpint (gin_cards_count (gin_table_pile_cards (&client_state.view.table)), ==,
                       client_state.view.table.pile_count);
      g_assert_cmphex (client_state.view.hand & gin_table_pile_cards (&client_state.view.table), ==,
                       0);
      gin_client_state_clear (&client_state);
    }
  g_assert_cmpint (refused, >, lies / 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/table-state/matches-are-fair-and-replay-from-their-rows", Fixture, NULL, set_up,
              test_matches_are_fair_and_replay_from_their_rows, tear_down);
  g_test_add_func ("/table-state/house-rules-are-followed-and-stored",
                   test_house_rules_are_followed_and_stored);
  g_test_add ("/table-state/a-stacked-stock-fails-the-audit", Fixture, NULL, set_up,
              test_a_stacked_stock_fails_the_audit, tear_down);
  g_test_add ("/table-state/a-swapped-seed-fails-the-audit", Fixture, NULL, set_up,
              test_a_swapped_seed_fails_the_audit, tear_down);
  g_test_add ("/table-state/swapped-entropy-fails-the-audit", Fixture, NULL, set_up,
              test_swapped_entropy_fails_the_audit, tear_down);
  g_test_add ("/table-state/a-guess-at-the-stock-learns-nothing", Fixture, NULL, set_up,
              test_a_guess_at_the_stock_learns_nothing, tear_down);
  g_test_add ("/table-state/resigning-ends-the-match-at-any-point", Fixture, NULL, set_up,
              test_resigning_ends_the_match_at_any_point, tear_down);
  g_test_add ("/table-state/the-client-survives-a-lying-server", Fixture, NULL, set_up,
              test_the_client_state_survives_a_lying_server, tear_down);
  return g_test_run ();
}
