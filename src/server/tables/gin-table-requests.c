#include "server/tables/gin-live-table.h"

static GinRateLimiter *
limiter_of (const GinPeer *peer)
{
  return peer->live_table->shard->limiter;
}

static GinNetError
refuse_at (const GinPeer *peer, GinLimit limit, GinNetError net_error)
{
  gin_rate_limiter_note_refusal (limiter_of (peer), gin_websocket_get_socket (peer->websocket),
                                 gin_limit_name (limit));
  return net_error;
}

static GinNetError
check_room_for_table (const GinPeer *peer)
{
  GinRateLimiter *limiter = limiter_of (peer);
  GSocket *socket = gin_websocket_get_socket (peer->websocket);
  const GinTableStoreStats stored =
      gin_table_store_get_stats (peer->live_table->shard->table_store);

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
check_code (const GinTableState *table_state, GinRequestType type, GinSeat seat)
{
  if (table_state->last == 0)
    return type == GIN_REQUEST_OPEN ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_NO_SUCH_TABLE;
  if (seat != GIN_NO_SEAT || type == GIN_REQUEST_LOOK || type == GIN_REQUEST_JOIN)
    return GIN_NET_ERROR_NONE;
  return type == GIN_REQUEST_OPEN ? GIN_NET_ERROR_CODE_TAKEN : GIN_NET_ERROR_BAD_TOKEN;
}

/* Once an address has guessed too often, right and wrong codes get the same answer. A seat's token
 * is no guess, so players who share the address play on. */
static GinNetError
check_guess (const GinPeer *peer, GinRequestType type, GinSeat seat)
{
  GSocket *socket = gin_websocket_get_socket (peer->websocket);
  const GinNetError net_error = check_code (&peer->live_table->table_state, type, seat);

  if (seat == GIN_NO_SEAT
      && !gin_rate_limiter_allows (limiter_of (peer), socket, GIN_LIMIT_WRONG_CODES))
    return GIN_NET_ERROR_TOO_MANY_TRIES;
  if (net_error != GIN_NET_ERROR_NONE)
    gin_rate_limiter_charge (limiter_of (peer), socket, GIN_LIMIT_WRONG_CODES);
  return net_error;
}

static GinNetError
take_seat (GinPeer *peer, const GinRequest *request)
{
  const bool has_seat = gin_table_state_count_open_seats (&peer->live_table->table_state) > 0;
  const GinNetError net_error = request->type == GIN_REQUEST_OPEN ? check_room_for_table (peer)
                                : has_seat                        ? GIN_NET_ERROR_NONE
                                                                  : GIN_NET_ERROR_TABLE_FULL;

  if (net_error == GIN_NET_ERROR_NONE)
    gin_live_table_propose (peer, request);
  return net_error;
}

/* A known token gets its seat back whichever way it greets, so a lost welcome costs nothing. */
static GinNetError
greet (GinPeer *peer, const GinRequest *request)
{
  const GinTableState *table_state = &peer->live_table->table_state;
  const GinSeat seat = gin_table_state_find_seat (table_state, &request->token);
  const GinNetError net_error = peer->seat != GIN_NO_SEAT ? GIN_NET_ERROR_ALREADY_SEATED
                                                          : check_guess (peer, request->type, seat);

  if (net_error != GIN_NET_ERROR_NONE)
    return net_error;
  if (request->type == GIN_REQUEST_LOOK)
    gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_TABLE,
                                      .rules = table_state->match.table.rules,
                                      .host = table_state->names[0],
                                      .open_seats = gin_table_state_count_open_seats (table_state),
                                      .bot_seats = gin_table_state_count_bots (table_state),
                                      .coach = table_state->coach });
  else if (seat != GIN_NO_SEAT)
    gin_peer_welcome (peer, seat, request->after);
  else
    return take_seat (peer, request);
  return GIN_NET_ERROR_NONE;
}

/* Walking out on someone who may yet play is resigning, and must be called so. Being connected
 * counts for nothing either way: links break, and a window can be left open for ever. */
static bool
refuse_early_leave (const GinPeer *peer, const GinRequest *request)
{
  const GinLiveTable *live_table = peer->live_table;
  const GinTable *table = &live_table->table_state.match.table;

  if (request->type != GIN_REQUEST_MOVE || request->move.type != GIN_MOVE_LEAVE
      || table->hand_number == 0 || table->phase == GIN_PHASE_MATCH_OVER)
    return false;

  const bool waits = gin_table_state_waits_for_another (&live_table->table_state, peer->seat);
  const gint64 waited =
      gin_table_store_get_time (live_table->shard->table_store) - live_table->waiting_since;
  const gint64 left =
      gin_rate_limiter_get_limit (limiter_of (peer), GIN_LIMIT_LEAVE_SECONDS) - waited;

  if (waits && left <= 0)
    return false;
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_ERROR,
                                    .net_error = GIN_NET_ERROR_OPPONENT_PRESENT,
                                    .request = request->type,
                                    .wait_seconds = waits ? (int) left : 0 });
  return true;
}

/* Chat and rematches stop at half of the table's space, which leaves the rest to end the match. */
static GinNetError
check_space (const GinPeer *peer, const GinRequest *request)
{
  const gint64 space = (gint64) gin_rate_limiter_get_limit (limiter_of (peer), GIN_LIMIT_TABLE_KIB)
                       << 10;
  const bool chats = request->type == GIN_REQUEST_CHAT;
  const bool is_extra = chats || request->type == GIN_REQUEST_REMATCH;

  if (peer->live_table->bytes < (is_extra ? space / 2 : space) || request->type == GIN_REQUEST_SEEN
      || (request->type == GIN_REQUEST_MOVE && gin_move_ends_match (request->move.type)))
    return GIN_NET_ERROR_NONE;
  return refuse_at (peer, GIN_LIMIT_TABLE_KIB,
                    chats ? GIN_NET_ERROR_CHAT_FULL : GIN_NET_ERROR_TABLE_SPENT);
}

static void
set_away (GinPeer *peer, bool away)
{
  if (peer->away == away)
    return;
  peer->away = away;
  gin_live_table_tell_presence (peer->live_table);
}

GinNetError
gin_live_table_handle (GinPeer *peer, const GinRequest *request)
{
  if (peer->live_table->unusable)
    return GIN_NET_ERROR_STORAGE;
  if (gin_request_greets (request->type))
    return greet (peer, request);
  if (peer->seat == GIN_NO_SEAT)
    return GIN_NET_ERROR_NOT_SEATED;
  if (refuse_early_leave (peer, request))
    return GIN_NET_ERROR_NONE;
  if (request->type == GIN_REQUEST_PRESENCE)
    {
      set_away (peer, request->away);
      return GIN_NET_ERROR_NONE;
    }

  const GinNetError net_error = check_space (peer, request);

  if (net_error == GIN_NET_ERROR_NONE)
    gin_live_table_propose (peer, request);
  return net_error;
}
