#include "model/history/gin-online-autosave.h"

#include "model/game/gin-session.h"
#include "store/gin-friends.h"
#include "store/gin-match-editions.h"
#include "util/gin-seeds.h"

/* A table's matches are numbered from 1, and this stands for whichever is in progress. */
enum
{
  IN_PROGRESS = 0
};

typedef struct
{
  GinMatchStore *match_store;
  bool practice;
  int stored_match; /* how far the match store has got */
  int stored_hand;
} History;

static GinSaveId
id_of (const GinClientState *state, int match)
{
  const GinSeed name = gin_seed_hash (
      (const GinSeed[]){ state->secret, gin_seed_from_number ((uint64_t) match) }, 2);

  return gin_save_id_from_seed (&name);
}

/* A match may end after a restart. */
static char *
assisted_note (const GinClientState *state)
{
  const GinSaveId id = id_of (state, state->matches);

  return g_strconcat ("assisted-", id.text, NULL);
}

static bool
put_record (const History *history, const GinClientState *state, GinSaveId id)
{
  g_autofree char *note = assisted_note (state);
  g_autofree char *assisted = gin_match_store_get_note (history->match_store, note);
  g_auto (GinSave) save = gin_save_begin (GIN_SAVE_ONLINE);

  save.info.id = id;
  save.info.practice = history->practice;
  save.info.assisted = assisted != NULL || state->was_handed_over;
  save.info.seat = state->seat;
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (seat != state->seat && !state->is_bot[seat])
      save.info.names[seat] = state->names[seat];
  gin_save_set_record (&save, state->record, 0);
  return gin_match_store_put (history->match_store, &save);
}

static GinVerdict
judge_against (const GinClientState *state, GinSeat other)
{
  const GinRules *rules = &state->view.table.rules;
  const GinSeat winner = state->view.table.score.winner;

  if (winner == GIN_NO_SEAT || gin_rules_side (rules, other) == gin_rules_side (rules, state->seat))
    return GIN_UNDECIDED;
  if (gin_rules_side (rules, winner) == gin_rules_side (rules, state->seat))
    return GIN_WON;
  return gin_rules_side (rules, winner) == gin_rules_side (rules, other) ? GIN_LOST : GIN_UNDECIDED;
}

/* A later player could have copied an earlier one's proof. */
static bool
is_first_with_key (const GinClientState *state, GinSeat seat)
{
  for (GinSeat earlier = 0; earlier < seat; earlier++)
    if (g_str_equal (state->keys[earlier].text, state->keys[seat].text))
      return false;
  return true;
}

static void
add_friends (GinRemoteSession *session)
{
  const GinClientState *state = gin_remote_session_get_client_state (session);
  const GinSavedSeat *own = gin_remote_session_get_saved_seat (session);
  GinSavedSeats *store = gin_remote_session_get_saved_seats (session);
  GinFriendMatch match = { .table = &own->table, .was_on_server = own->role == GIN_ROLE_HOST };
  GinSeed identity;

  if (!gin_friends_get_identity (store, &identity))
    return;
  for (GinSeat seat = 0; seat < state->view.table.rules.players; seat++)
    if (is_first_with_key (state, seat)
        && gin_key_proof_check (&state->keys[seat], &own->table, &identity, &match.player))
      {
        match.was_on_server |= seat == 0 && !match.player.runs_server;
        match.name = &state->names[seat];
        match.verdict = judge_against (state, seat);
        gin_friends_add_match (store, &match);
      }
}

static void
store_result (const History *history, GinRemoteSession *session)
{
  const GinClientState *state = gin_remote_session_get_client_state (session);
  const GinTable *table = &state->view.table;
  const GinSaveId id = id_of (state, state->matches);
  const GinSaveId in_progress = id_of (state, IN_PROGRESS);
  const bool was_played = table->hand_number > 0 || table->score.winner != GIN_NO_SEAT;
  g_autofree char *note = assisted_note (state);
  const bool is_new = state->record != NULL && was_played
                      && !gin_match_editions_has_had (history->match_store, &id);

  if (is_new
      && (!put_record (history, state, id)
          || gin_match_store_get_error (history->match_store) != NULL))
    {
      gin_remote_session_keep_seat (session);
      return;
    }
  if (is_new)
    add_friends (session);
  gin_match_store_delete (history->match_store, &in_progress);
  gin_match_store_set_note (history->match_store, note, NULL);
}

static void
store_progress (GinRemoteSession *session, History *history)
{
  const GinClientState *state = gin_remote_session_get_client_state (session);
  const GinTable *table = &state->view.table;
  /* A hand counts once it is dealt, and again once it is scored. */
  const int hand = 2 * table->hand_number + table->counted;

  if (table->phase == GIN_PHASE_MATCH_OVER)
    store_result (history, session);
  else if (state->record != NULL && table->hand_number > 0
           && (state->matches != history->stored_match || hand != history->stored_hand))
    put_record (history, state, id_of (state, IN_PROGRESS));
  history->stored_match = state->matches;
  history->stored_hand = hand;
}

/* Ends what was kept of a match that goes on without the player, or whose table could not be told.
 */
static void
end_without_table (const History *history, const GinClientState *state)
{
  const GinSaveId id = id_of (state, IN_PROGRESS);
  g_auto (GinSave) save = { 0 };
  g_autoptr (GinRecord) record = gin_match_store_get (history->match_store, &id, &save)
                                     ? gin_record_read_back (save.record)
                                     : NULL;
  const GinMoveType type =
      gin_seats_has (state->quit, state->seat) ? GIN_MOVE_RESIGN : GIN_MOVE_LEAVE;
  const GinStep leave = { GIN_STEP_MOVE, .move = gin_move (type, save.info.seat, GIN_NO_CARD) };

  if (record == NULL || gin_record_add (record, &leave) != GIN_ALLOWED)
    return;
  gin_save_set_record (&save, record, 0);
  gin_match_store_put (history->match_store, &save);
}

static void
on_save (GinRemoteSession *session, GinSaveReason reason, History *history)
{
  const GinClientState *state = gin_remote_session_get_client_state (session);
  g_autofree char *note = assisted_note (state);

  if (reason == GIN_SAVE_ASSISTANCE)
    gin_match_store_set_note (history->match_store, note, "yes");
  else if (reason == GIN_SAVE_LEAVING && state->view.table.phase != GIN_PHASE_MATCH_OVER)
    end_without_table (history, state);
  else
    store_progress (session, history);
}

static void
free_history (gpointer data, GClosure *closure)
{
  History *history = data;

  g_object_unref (history->match_store);
  g_free (history);
}

void
gin_online_autosave_follow (GinMatchStore *store, GinRemoteSession *session, bool practice)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  History *history = g_new (History, 1);

  *history = (History){ g_object_ref (store), practice };
  g_signal_connect_data (session, "save", G_CALLBACK (on_save), history, free_history, 0);
  store_progress (session, history);
}
