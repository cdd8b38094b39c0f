#include "server/tables/gin-room.h"

static GinWarden *
warden_of (const GinPeer *peer)
{
  return peer->room->hall->warden;
}

static GinProblem
refuse_at (const GinPeer *peer, GinLimit limit, GinProblem problem)
{
  gin_warden_note_refusal (warden_of (peer), gin_link_get_socket (peer->link),
                           gin_limit_name (limit));
  return problem;
}

static GinProblem
check_room_for_table (const GinPeer *peer)
{
  GinWarden *warden = warden_of (peer);
  GSocket *socket = gin_link_get_socket (peer->link);
  const GinJournalFigures stored = gin_journal_get_figures (peer->room->hall->journal);

  if (stored.tables >= gin_warden_get_limit (warden, GIN_LIMIT_TABLES))
    return refuse_at (peer, GIN_LIMIT_TABLES, GIN_PROBLEM_SERVER_FULL);
  if (stored.bytes >> 20 >= gin_warden_get_limit (warden, GIN_LIMIT_FILE_MIB))
    return refuse_at (peer, GIN_LIMIT_FILE_MIB, GIN_PROBLEM_SERVER_FULL);
  if (!gin_warden_allows (warden, socket, GIN_LIMIT_NEW_TABLES))
    return GIN_PROBLEM_TOO_MANY_TRIES;
  gin_warden_charge (warden, socket, GIN_LIMIT_NEW_TABLES);
  return GIN_PROBLEM_NONE;
}

static GinProblem
check_code (const GinLedger *ledger, GinRequestType type, GinSeat seat)
{
  if (ledger->last == 0)
    return type == GIN_REQUEST_OPEN ? GIN_PROBLEM_NONE : GIN_PROBLEM_NO_SUCH_TABLE;
  if (seat != GIN_NO_SEAT || type == GIN_REQUEST_LOOK || type == GIN_REQUEST_JOIN)
    return GIN_PROBLEM_NONE;
  return type == GIN_REQUEST_OPEN ? GIN_PROBLEM_CODE_TAKEN : GIN_PROBLEM_BAD_TOKEN;
}

/* Once an address has guessed too often, right and wrong codes get the same answer. A seat's token
 * is no guess, so players who share the address play on. */
static GinProblem
check_guess (const GinPeer *peer, GinRequestType type, GinSeat seat)
{
  GSocket *socket = gin_link_get_socket (peer->link);
  const GinProblem problem = check_code (&peer->room->ledger, type, seat);

  if (seat == GIN_NO_SEAT && !gin_warden_allows (warden_of (peer), socket, GIN_LIMIT_WRONG_CODES))
    return GIN_PROBLEM_TOO_MANY_TRIES;
  if (problem != GIN_PROBLEM_NONE)
    gin_warden_charge (warden_of (peer), socket, GIN_LIMIT_WRONG_CODES);
  return problem;
}

static GinProblem
take_seat (GinPeer *peer, const GinRequest *request)
{
  const bool has_seat = gin_ledger_count_open_seats (&peer->room->ledger) > 0;
  const GinProblem problem = request->type == GIN_REQUEST_OPEN ? check_room_for_table (peer)
                             : has_seat                        ? GIN_PROBLEM_NONE
                                                               : GIN_PROBLEM_TABLE_FULL;

  if (problem == GIN_PROBLEM_NONE)
    gin_room_propose (peer, request);
  return problem;
}

/* A known token gets its seat back whichever way it greets, so a lost welcome costs nothing. */
static GinProblem
greet (GinPeer *peer, const GinRequest *request)
{
  const GinLedger *ledger = &peer->room->ledger;
  const GinSeat seat = gin_ledger_find_seat (ledger, &request->token);
  const GinProblem problem = peer->seat != GIN_NO_SEAT ? GIN_PROBLEM_ALREADY_SEATED
                                                       : check_guess (peer, request->type, seat);

  if (problem != GIN_PROBLEM_NONE)
    return problem;
  if (request->type == GIN_REQUEST_LOOK)
    gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_TABLE,
                                      .rules = ledger->match.table.rules,
                                      .host = ledger->names[0],
                                      .open_seats = gin_ledger_count_open_seats (ledger),
                                      .bot_seats = gin_ledger_count_bots (ledger),
                                      .coach = ledger->coach });
  else if (seat != GIN_NO_SEAT)
    gin_peer_welcome (peer, seat, request->after);
  else
    return take_seat (peer, request);
  return GIN_PROBLEM_NONE;
}

/* Walking out on someone who may yet play is resigning, and must be called so. Being connected
 * counts for nothing either way: links break, and a window can be left open for ever. */
static bool
refuse_early_leave (const GinPeer *peer, const GinRequest *request)
{
  const GinRoom *room = peer->room;
  const GinTable *table = &room->ledger.match.table;

  if (request->type != GIN_REQUEST_MOVE || request->move.type != GIN_MOVE_LEAVE
      || table->hand_number == 0 || table->phase == GIN_PHASE_MATCH_OVER)
    return false;

  const bool waits = gin_ledger_waits_for_another (&room->ledger, peer->seat);
  const gint64 waited = gin_journal_get_time (room->hall->journal) - room->waiting_since;
  const gint64 left = gin_warden_get_limit (warden_of (peer), GIN_LIMIT_LEAVE_SECONDS) - waited;

  if (waits && left <= 0)
    return false;
  gin_peer_reply (peer, (GinReply){ .type = GIN_REPLY_ERROR,
                                    .problem = GIN_PROBLEM_OPPONENT_PRESENT,
                                    .request = request->type,
                                    .wait_seconds = waits ? (int) left : 0 });
  return true;
}

/* Chat and rematches stop at half of the table's space, which leaves the rest to end the match. */
static GinProblem
check_space (const GinPeer *peer, const GinRequest *request)
{
  const gint64 space = (gint64) gin_warden_get_limit (warden_of (peer), GIN_LIMIT_TABLE_KIB) << 10;
  const bool chats = request->type == GIN_REQUEST_CHAT;
  const bool is_extra = chats || request->type == GIN_REQUEST_REMATCH;

  if (peer->room->bytes < (is_extra ? space / 2 : space) || request->type == GIN_REQUEST_SEEN
      || (request->type == GIN_REQUEST_MOVE && gin_move_ends_match (request->move.type)))
    return GIN_PROBLEM_NONE;
  return refuse_at (peer, GIN_LIMIT_TABLE_KIB,
                    chats ? GIN_PROBLEM_CHAT_FULL : GIN_PROBLEM_TABLE_SPENT);
}

static void
set_away (GinPeer *peer, bool away)
{
  if (peer->away == away)
    return;
  peer->away = away;
  gin_room_tell_presence (peer->room);
}

GinProblem
gin_room_handle (GinPeer *peer, const GinRequest *request)
{
  if (peer->room->unusable)
    return GIN_PROBLEM_STORAGE;
  if (gin_request_greets (request->type))
    return greet (peer, request);
  if (peer->seat == GIN_NO_SEAT)
    return GIN_PROBLEM_NOT_SEATED;
  if (refuse_early_leave (peer, request))
    return GIN_PROBLEM_NONE;
  if (request->type == GIN_REQUEST_PRESENCE)
    {
      set_away (peer, request->away);
      return GIN_PROBLEM_NONE;
    }

  const GinProblem problem = check_space (peer, request);

  if (problem == GIN_PROBLEM_NONE)
    gin_room_propose (peer, request);
  return problem;
}
