#include "model/history/gin-online-history.h"

#include "store/gin-inventory.h"
#include "util/gin-seeds.h"

/* A table's matches are numbered from 1, and this stands for whichever is in progress. */
enum
{
  IN_PROGRESS = 0
};

typedef struct
{
  GinArchive *archive;
  bool practice;
  int stored_match; /* how far the archive has got */
  int stored_hand;
} History;

static GinSaveId
id_of (const GinFollower *follower, int match)
{
  const GinSeed name = gin_seed_hash (
      (const GinSeed[]){ follower->secret, gin_seed_from_number ((uint64_t) match) }, 2);

  return gin_save_id_from_seed (&name);
}

/* A match may end after a restart. */
static char *
assisted_note (const GinFollower *follower)
{
  const GinSaveId id = id_of (follower, follower->matches);

  return g_strconcat ("assisted-", id.text, NULL);
}

static void
on_assisted (GinRemoteSession *session, History *history)
{
  g_autofree char *note = assisted_note (gin_remote_session_get_follower (session));

  gin_archive_set_note (history->archive, note, "yes");
}

static bool
put_record (const History *history, const GinFollower *follower, GinSaveId id)
{
  g_autofree char *note = assisted_note (follower);
  g_autofree char *assisted = gin_archive_get_note (history->archive, note);
  g_auto (GinSave) save = gin_save_begin (GIN_SAVE_ONLINE);

  save.info.id = id;
  save.info.practice = history->practice;
  save.info.assisted = assisted != NULL;
  save.info.seat = follower->seat;
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (seat != follower->seat && !follower->is_bot[seat])
      save.info.names[seat] = follower->names[seat];
  gin_save_set_record (&save, follower->record, 0);
  return gin_archive_put (history->archive, &save);
}

static void
store_result (const History *history, GinRemoteSession *session)
{
  const GinFollower *follower = gin_remote_session_get_follower (session);
  const GinTable *table = &follower->view.table;
  const GinSaveId id = id_of (follower, follower->matches);
  const GinSaveId in_progress = id_of (follower, IN_PROGRESS);
  const bool was_played = table->hand_number > 0 || table->score.winner != GIN_NO_SEAT;
  g_autofree char *note = assisted_note (follower);

  if (follower->record != NULL && was_played && !gin_inventory_has_had (history->archive, &id)
      && (!put_record (history, follower, id)
          || gin_archive_get_trouble (history->archive) != NULL))
    {
      gin_remote_session_keep_seat (session);
      return;
    }
  gin_archive_delete (history->archive, &in_progress);
  gin_archive_set_note (history->archive, note, NULL);
}

static void
on_advanced (GinRemoteSession *session, History *history)
{
  const GinFollower *follower = gin_remote_session_get_follower (session);
  const GinTable *table = &follower->view.table;
  /* A hand counts once it is dealt, and again once it is scored. */
  const int hand = 2 * table->hand_number + table->counted;

  if (table->phase == GIN_PHASE_MATCH_OVER)
    store_result (history, session);
  else if (follower->record != NULL && table->hand_number > 0
           && (follower->matches != history->stored_match || hand != history->stored_hand))
    put_record (history, follower, id_of (follower, IN_PROGRESS));
  history->stored_match = follower->matches;
  history->stored_hand = hand;
}

/* Ends what was kept of a match whose table could not be told. */
static void
end_without_table (const History *history, const GinFollower *follower)
{
  const GinSaveId id = id_of (follower, IN_PROGRESS);
  g_auto (GinSave) save = { 0 };
  g_autoptr (GinRecord) record =
      gin_archive_get (history->archive, &id, &save) ? gin_record_read_back (save.record) : NULL;
  const GinStep leave = { GIN_STEP_MOVE,
                          .move = gin_move (GIN_MOVE_LEAVE, save.info.seat, GIN_NO_CARD) };

  if (record == NULL || gin_record_add (record, &leave) != GIN_ALLOWED)
    return;
  gin_save_set_record (&save, record, 0);
  gin_archive_put (history->archive, &save);
}

static void
on_left (GinRemoteSession *session, History *history)
{
  const GinFollower *follower = gin_remote_session_get_follower (session);

  if (follower->view.table.phase == GIN_PHASE_MATCH_OVER)
    store_result (history, session);
  else
    end_without_table (history, follower);
}

static void
free_history (gpointer data, GClosure *closure)
{
  History *history = data;

  g_object_unref (history->archive);
  g_free (history);
}

void
gin_online_history_follow (GinArchive *archive, GinRemoteSession *session, bool practice)
{
  History *history = g_new (History, 1);

  *history = (History){ g_object_ref (archive), practice };
  g_signal_connect (session, "advanced", G_CALLBACK (on_advanced), history);
  g_signal_connect (session, "restarted", G_CALLBACK (on_advanced), history);
  g_signal_connect (session, "assisted", G_CALLBACK (on_assisted), history);
  g_signal_connect_data (session, "left", G_CALLBACK (on_left), history, free_history, 0);
  on_advanced (session, history);
}
