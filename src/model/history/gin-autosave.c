#include "model/history/gin-autosave.h"

#include "model/game/gin-local-session.h"
#include "model/history/gin-online-autosave.h"
#include "util/gin-clock.h"

#include <glib/gi18n.h>

#define KEEPER_KEY "gin-keeper"
#define ON_SCREEN_NOTE "on-screen"

typedef struct
{
  GinMatchStore *match_store;
  GinSave save;
} Keeper;

static void
free_keeper (gpointer data)
{
  Keeper *keeper = data;

  g_object_unref (keeper->match_store);
  gin_save_clear (&keeper->save);
  g_free (keeper);
}

static Keeper *
keeper_of (GinSession *session)
{
  return session != NULL ? g_object_get_data (G_OBJECT (session), KEEPER_KEY) : NULL;
}

const GinSaveInfo *
gin_autosave_get_info (GinSession *session)
{
  return keeper_of (session) != NULL ? &keeper_of (session)->save.info : NULL;
}

GinSave
gin_autosave_new_save (const GinRecord *record, GinLevel level, bool practice)
{
  GinSave save = gin_save_begin (GIN_SAVE_BOTS);
  g_autoptr (GinSession) dealt = gin_local_session_new (
      gin_record_copy (record, record->steps->len), &(GinLocalSetup){ level, save.seed });

  g_strlcpy (save.info.level, gin_level_name (level), sizeof save.info.level);
  save.info.practice = practice;
  gin_save_set_record (&save, gin_local_session_get_record (GIN_LOCAL_SESSION (dealt)), 0);
  /* A finished record is listed once, however often its file is opened. */
  if (save.info.finished)
    {
      g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, save.record, -1);

      g_strlcpy (save.info.id.text, hash, sizeof save.info.id.text);
    }
  return save;
}

static void
store (GinLocalSession *session, Keeper *keeper)
{
  GinSaveInfo *info = &keeper->save.info;
  int undone = 0;
  const GinRecord *whole = gin_local_session_get_whole_record (session, &undone);

  gin_save_set_record (&keeper->save, whole, undone);
  info->assisted |= undone > 0;
  /* Never backwards, whatever the clock does: the later version of a match wins a merge. */
  info->updated_at = MAX (gin_clock_now (), info->updated_at + (undone > 0));
  gin_match_store_put (keeper->match_store, &keeper->save);
}

static void
mark_assisted (GinLocalSession *session, Keeper *keeper)
{
  keeper->save.info.assisted = true;
  store (session, keeper);
}

static GinSession *
open_claimed (GinMatchStore *match_store, const GinSave *save, GinRecord *record, guint pace_ms)
{
  const bool daily = save->info.kind == GIN_SAVE_DAILY;
  const GinLevel level = gin_level_find (save->info.level);
  GinSession *session = gin_local_session_new (
      record, &(GinLocalSetup){ level < GIN_N_LEVELS ? level : GIN_LEVEL_MEDIUM, save->seed,
                                pace_ms, save->undone, daily, daily && !save->info.practice });
  Keeper *keeper = g_new (Keeper, 1);

  *keeper = (Keeper){ g_object_ref (match_store), { save->info, save->seed } };
  g_object_set_data_full (G_OBJECT (session), KEEPER_KEY, keeper, free_keeper);
  /* Before any game follows the session, so that a step is stored before it is shown. */
  g_signal_connect (session, "advanced", G_CALLBACK (store), keeper);
  g_signal_connect (session, "rewound", G_CALLBACK (store), keeper);
  g_signal_connect (session, "assisted", G_CALLBACK (mark_assisted), keeper);
  gin_match_store_put (match_store, save);
  return session;
}

GinSession *
gin_autosave_open (GinMatchStore *match_store, const GinSave *save, guint pace_ms, GError **error)
{
  g_auto (GinSave) stored = { 0 };
  /* Another copy of the app may have played on since @save was read. */
  const GinSave *latest =
      !save->info.finished && gin_match_store_get (match_store, &save->info.id, &stored) ? &stored
                                                                                         : save;
  g_autoptr (GinRecord) record = gin_save_read_record (latest);

  if (record == NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("What is stored of it is damaged, or from a later version of Gin Rummy."));
  else if (!gin_match_store_claim (match_store, &save->info.id))
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_BUSY,
        _ ("It is open in another copy of Gin Rummy. Play on there, or close that copy first."));
  else
    return open_claimed (match_store, latest, g_steal_pointer (&record), pace_ms);
  return NULL;
}

static bool
is_untouched (GinSession *session)
{
  const GinSaveInfo *info = gin_autosave_get_info (session);

  for (guint i = 0; i < gin_session_count_events (session); i++)
    {
      const GinEvent event = gin_session_get_event (session, i);

      if (event.type == GIN_EVENT_SHOWDOWN
          || (event.type == GIN_EVENT_MOVE && event.move.seat == info->seat))
        return false;
    }
  return info->kind == GIN_SAVE_BOTS && !info->assisted && !info->finished;
}

void
gin_autosave_show (GinMatchStore *match_store, GinSession *session, GinSession *previous)
{
  const GinSaveInfo *info = gin_autosave_get_info (session);
  const GinSaveInfo *old = gin_autosave_get_info (previous);

  if (GIN_IS_REMOTE_SESSION (session))
    {
      gin_match_store_claim (match_store, NULL);
      gin_online_autosave_follow (match_store, GIN_REMOTE_SESSION (session), false);
    }
  gin_match_store_set_note (match_store, ON_SCREEN_NOTE, info != NULL ? info->id.text : NULL);
  if (old == NULL)
    return;
  g_signal_handlers_disconnect_by_data (previous, keeper_of (previous));
  if (is_untouched (previous) && (info == NULL || !g_str_equal (info->id.text, old->id.text)))
    gin_match_store_delete (match_store, &old->id);
}

bool
gin_autosave_find_last (GinMatchStore *match_store, GinSave *save)
{
  g_autofree char *note = gin_match_store_get_note (match_store, ON_SCREEN_NOTE);
  GinSaveId id = { "" };

  g_strlcpy (id.text, note != NULL ? note : "", sizeof id.text);
  return gin_match_store_get (match_store, &id, save) && !save->info.finished;
}
