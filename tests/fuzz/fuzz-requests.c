/* Messages to a server, one a line: to a table, or else to the leaderboard and the vault. Whatever
 * a table stores must load again. */
#include "fuzz/fuzz.h"
#include "server/services/gin-leaderboard.h"
#include "server/services/gin-vault.h"
#include "server/tables/gin-journal.h"
#include "server/tables/gin-ledger.h"

typedef struct
{
  GinLedger ledger;
  GArray *rows;
  sqlite3 *databases[2];
} Server;

/* As the room does, it lets through only what the table's state allows. */
static bool
begin (const GinLedger *ledger, const GinRequest *request, GinChange *change)
{
  const GinSeat mover = ledger->match.table.to_move;
  const GinSeat other = ledger->last % MAX (ledger->match.table.rules.players, 1);
  const GinSeat seat = mover != GIN_NO_SEAT ? mover : other;

  gin_change_init (change, ledger);
  if (request->type == (ledger->last == 0 ? GIN_REQUEST_OPEN : GIN_REQUEST_JOIN)
      && (ledger->last == 0 || gin_ledger_count_open_seats (ledger) > 0))
    gin_change_seat (change, request);
  else if (ledger->seated[seat] && request->type >= GIN_REQUEST_MOVE
           && request->type <= GIN_REQUEST_CHAT)
    gin_change_play (change, seat, request);
  return change->problem == GIN_PROBLEM_NONE;
}

static void
send_to_table (Server *server, GinRequest *request)
{
  GinChange change;

  /* The deal is random, so hardly any other number would get past the check for stale requests. */
  request->after = server->ledger.last;
  if (begin (&server->ledger, request, &change))
    {
      server->ledger = change.ledger;
      g_array_append_vals (server->rows, change.rows->data, change.rows->len);
      g_array_set_clear_func (change.rows, NULL);
    }
  gin_change_clear (&change);
}

static void
send_to_services (Server *server, JsonObject *message)
{
  static const GinService *const services[] = { &gin_leaderboard_service, &gin_vault_service };

  for (size_t i = 0; i < G_N_ELEMENTS (services); i++)
    {
      if (server->databases[i] == NULL)
        server->databases[i] = gin_database_open_in_memory (services[i]->migrations);
      g_free (gin_json_finish (services[i]->answer (server->databases[i], message)));
      g_assert_true (sqlite3_get_autocommit (server->databases[i]));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  FuzzLines lines = { (const char *) data, (const char *) data + size };
  g_autoptr (GArray) rows = gin_journal_rows_new ();
  g_autoptr (JsonObject) message = NULL;
  Server server = { .rows = rows };
  GinRequest request;
  GinChange reload;

  while (fuzz_next_message (&lines, &message))
    if (gin_request_read (message, &request) == GIN_PROBLEM_NONE)
      send_to_table (&server, &request);
    else if (message != NULL && server.ledger.last == 0
             && gin_json_get_string (message, "type") != NULL)
      send_to_services (&server, message);

  gin_change_init (&reload, &(GinLedger){ 0 });
  g_assert_true (gin_change_replay (&reload, rows));
  g_assert_cmpint (reload.ledger.last, ==, server.ledger.last);
  gin_change_clear (&reload);
  sqlite3_close (server.databases[0]);
  sqlite3_close (server.databases[1]);
  return 0;
}
