#include "server/tables/gin-request-checks.h"

static GinNetError
refuse_at (const GinPeer *peer, GinLimit limit, GinNetError net_error)
{
  gin_rate_limiter_note_refusal (peer->limiter, gin_websocket_get_socket (peer->websocket),
                                 gin_limit_name (limit));
  return net_error;
}

static GinNetError
check_room_for_table (const GinTableFacts *table, const GinPeer *peer)
{
  GinRateLimiter *limiter = peer->limiter;
  GSocket *socket = gin_websocket_get_socket (peer->websocket);
  const GinTableStoreStats stored = gin_table_store_get_stats (table->store);

  if (stored.tables >= gin_rate_limiter_get_limit (limiter, GIN_LIMIT_TABLES))
    return refuse_at (peer, GIN_LIMIT_TABLES, GIN_NET_ERROR_SERVER_FULL);
  if (stored.bytes >> 20 >= gin_rate_limiter_get_limit (limiter, GIN_LIMIT_FILE_MIB))
    return refuse_at (peer, GIN_LIMIT_FILE_MIB, GIN_NET_ERROR_SERVER_FULL);
  if (!gin_rate_limiter_allows (limiter, socket, GIN_LIMIT_NEW_TABLES))
    return GIN_NET_ERROR_TOO_MANY_TRIES;
  gin_rate_limiter_charge (limiter, socket, GIN_LIMIT_NEW_TABLES);
  return GIN_NET_ERROR_NONE;
}

static GinNetError
check_code (const GinTableState *state, GinRequestType type, GinSeat seat)
{
  if (state->last == 0)
    return type == GIN_REQUEST_OPEN ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_NO_SUCH_TABLE;
  if (seat != GIN_NO_SEAT || type == GIN_REQUEST_LOOK || type == GIN_REQUEST_JOIN)
    return GIN_NET_ERROR_NONE;
  return type == GIN_REQUEST_OPEN ? GIN_NET_ERROR_CODE_TAKEN : GIN_NET_ERROR_BAD_TOKEN;
}

/* Once an address has guessed too often, right and wrong codes get the same answer. A seat's token
 * is no guess, so players who share the address play on. */
static GinNetError
check_guess (const GinTableFacts *table, const GinPeer *peer, GinRequestType type, GinSeat seat)
{
  GSocket *socket = gin_websocket_get_socket (peer->websocket);
  const GinNetError net_error = check_code (table->state, type, seat);

  if (seat == GIN_NO_SEAT
      && !gin_rate_limiter_allows (peer->limiter, socket, GIN_LIMIT_WRONG_CODES))
    return GIN_NET_ERROR_TOO_MANY_TRIES;
  if (net_error != GIN_NET_ERROR_NONE)
    gin_rate_limiter_charge (peer->limiter, socket, GIN_LIMIT_WRONG_CODES);
  return net_error;
}

static GinNetError
check_greeting (const GinTableFacts *table, const GinPeer *peer, const GinRequest *request)
{
  const GinSeat seat = gin_table_state_find_seat (table->state, &request->token);
  const GinNetError net_error = peer->seat != GIN_NO_SEAT
                                    ? GIN_NET_ERROR_ALREADY_SEATED
                                    : check_guess (table, peer, request->type, seat);

  if (net_error != GIN_NET_ERROR_NONE || request->type == GIN_REQUEST_LOOK || seat != GIN_NO_SEAT)
    return net_error;
  if (request->type == GIN_REQUEST_OPEN)
    return check_room_for_table (table, peer);
  return gin_table_state_count_open_seats (table->state) > 0 ? GIN_NET_ERROR_NONE
                                                             : GIN_NET_ERROR_TABLE_FULL;
}

/* Walking out on someone who may yet play is resigning, and must be called so. Being connected
 * counts for nothing either way: connections break, and a window can be left open for ever. */
static bool
may_leave (const GinTableFacts *table, const GinPeer *peer, int *wait_seconds)
{
  const GinTable *match = &table->state->match.table;
  const gint64 waited = gin_table_store_get_time (table->store) - table->waiting_since;
  const gint64 left = gin_rate_limiter_get_limit (peer->limiter, GIN_LIMIT_LEAVE_SECONDS) - waited;

  if (match->hand_number == 0 || match->phase == GIN_PHASE_MATCH_OVER)
    return true;
  if (!gin_table_state_waits_for_another (table->state, peer->seat))
    return false;
  *wait_seconds = (int) MAX (left, 0);
  return left <= 0;
}

/* Chat, rematches and handing over stop at half of the table's space, which leaves the rest to end
 * the match. */
static GinNetError
check_space (const GinTableFacts *table, const GinPeer *peer, const GinRequest *request)
{
  const gint64 space = (gint64) gin_rate_limiter_get_limit (peer->limiter, GIN_LIMIT_TABLE_KIB)
                       << 10;
  const bool chats = request->type == GIN_REQUEST_CHAT;
  const bool is_extra =
      chats || request->type == GIN_REQUEST_REMATCH || request->type == GIN_REQUEST_HAND_OVER;

  if (table->bytes < (is_extra ? space / 2 : space) || request->type == GIN_REQUEST_SEEN
      || (request->type == GIN_REQUEST_MOVE && gin_move_ends_match (request->move.type)))
    return GIN_NET_ERROR_NONE;
  return refuse_at (peer, GIN_LIMIT_TABLE_KIB,
                    chats ? GIN_NET_ERROR_CHAT_FULL : GIN_NET_ERROR_TABLE_SPENT);
}

GinNetError
gin_request_check (const GinTableFacts *table, const GinPeer *peer, const GinRequest *request,
                   int *wait_seconds)
{
  if (gin_request_greets (request->type))
    return check_greeting (table, peer, request);
  if (peer->seat == GIN_NO_SEAT)
    return GIN_NET_ERROR_NOT_SEATED;
  if (request->type == GIN_REQUEST_MOVE && request->move.type == GIN_MOVE_LEAVE
      && !may_leave (table, peer, wait_seconds))
    return GIN_NET_ERROR_OPPONENT_PRESENT;
  if (request->type == GIN_REQUEST_HAND_OVER && request->seat != peer->seat
      && !gin_peer_list_is_absent (table->peers, request->seat))
    return GIN_NET_ERROR_OPPONENT_PRESENT;
  return request->type == GIN_REQUEST_PRESENCE ? GIN_NET_ERROR_NONE
                                               : check_space (table, peer, request);
}
