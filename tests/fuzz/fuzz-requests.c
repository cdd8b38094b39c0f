/* Messages to a server, one a line: to a table, or else to the leaderboard and the vault. Whatever
 * a table stores must load again. */
#include "fuzz/fuzz.h"
#include "server/services/gin-leaderboard-service.h"
#include "server/services/gin-sync-service.h"
#include "server/tables/gin-table-state.h"
#include "server/tables/gin-table-store.h"

typedef struct
{
  GinTableState table_state;
  GArray *rows;
  sqlite3 *databases[2];
} Server;

/* As the room does, it lets through only what the table's state allows. */
static bool
begin (const GinTableState *table_state, const GinRequest *request, GinTableChange *change)
{
  const GinSeat mover = table_state->match.table.to_move;
  const GinSeat other = table_state->last % MAX (table_state->match.table.rules.players, 1);
  const GinSeat seat = mover != GIN_NO_SEAT ? mover : other;

  gin_table_change_init (change, table_state);
  if (request->type == (table_state->last == 0 ? GIN_REQUEST_OPEN : GIN_REQUEST_JOIN)
      && (table_state->last == 0 || gin_table_state_count_open_seats (table_state) > 0))
    gin_table_change_add_greeting (change, request);
  else if (table_state->seated[seat] && request->type >= GIN_REQUEST_MOVE
           && request->type <= GIN_REQUEST_CHAT)
    gin_table_change_add_request (change, seat, request);
  return change->net_error == GIN_NET_ERROR_NONE;
}

static void
send_to_table (Server *server, GinRequest *request)
{
  GinTableChange change;

  /* The deal is random, so hardly any other number would get past the check for stale requests. */
  request->after = server->table_state.last;
  if (begin (&server->table_state, request, &change))
    {
      server->table_state = change.table_state;
      g_array_append_vals (server->rows, change.rows->data, change.rows->len);
      g_array_set_clear_func (change.rows, NULL);
    }
  gin_table_change_clear (&change);
}

static void
send_to_services (Server *server, JsonObject *message)
{
  static const GinService *const services[] = { &gin_leaderboard_service, &gin_sync_service };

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
  g_autoptr (GArray) rows = gin_table_store_rows_new ();
  g_autoptr (JsonObject) message = NULL;
  Server server = { .rows = rows };
  GinRequest request;
  GinTableChange reload;

  while (fuzz_next_message (&lines, &message))
    if (gin_request_read (message, &request) == GIN_NET_ERROR_NONE)
      send_to_table (&server, &request);
    else if (message != NULL && server.table_state.last == 0
             && gin_json_get_string (message, "type") != NULL)
      send_to_services (&server, message);

  gin_table_change_init (&reload, &(GinTableState){ 0 });
  g_assert_true (gin_table_change_replay (&reload, rows));
  g_assert_cmpint (reload.table_state.last, ==, server.table_state.last);
  gin_table_change_clear (&reload);
  sqlite3_close (server.databases[0]);
  sqlite3_close (server.databases[1]);
  return 0;
}
