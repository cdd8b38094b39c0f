#include "model/history/gin-autosave.h"

#include "model/game/gin-session.h"
#include "util/gin-clock.h"
#include "util/gin-i18n.h"

struct _GinAutosave
{
  GObject parent_instance;

  GinMatchStore *match_store;
  GinLocalSession *session;
  GinSave save;
  bool is_new;       /* it was not in the store before */
  guint first_event; /* that was not in the record then */
};

G_DEFINE_FINAL_TYPE (GinAutosave, gin_autosave, G_TYPE_OBJECT)

GinLocalSession *
gin_autosave_get_session (GinAutosave *self)
{
  g_return_val_if_fail (GIN_IS_AUTOSAVE (self), NULL);

  return self->session;
}

const GinSaveInfo *
gin_autosave_get_info (GinAutosave *self)
{
  g_return_val_if_fail (GIN_IS_AUTOSAVE (self), NULL);

  return &self->save.info;
}

GinSave
gin_autosave_new_save (const GinRecord *record, GinLevel level, bool practice)
{
  GinSave save = gin_save_begin (GIN_SAVE_BOTS);
  g_autoptr (GinLocalSession) dealt = gin_local_session_new (
      gin_record_copy (record, record->steps->len), &(GinLocalSetup){ level, save.seed });

  g_strlcpy (save.info.level, gin_level_name (level), sizeof save.info.level);
  save.info.practice = practice;
  gin_save_set_record (&save, gin_session_get_record (GIN_SESSION (dealt)), 0);
  /* A finished record is listed once, however often its file is opened. */
  if (save.info.finished)
    {
      g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, save.record, -1);

      g_strlcpy (save.info.id.text, hash, sizeof save.info.id.text);
    }
  return save;
}

static void
on_save (GinAutosave *self, GinSaveReason reason)
{
  GinSaveInfo *info = &self->save.info;
  int undone = 0;
  const GinRecord *whole = gin_local_session_get_whole_record (self->session, &undone);

  gin_save_set_record (&self->save, whole, undone);
  info->assisted |= undone > 0 || reason == GIN_SAVE_ASSISTANCE;
  /* Never backwards, whatever the clock does: the later version of a match wins a merge. */
  info->updated_at = MAX (gin_clock_now (), info->updated_at + (undone > 0));
  gin_match_store_put (self->match_store, &self->save);
}

static GinAutosave *
open_claimed (GinMatchStore *store, const GinSave *save, GinRecord *record, guint pace_ms,
              bool is_new)
{
  const bool daily = save->info.kind == GIN_SAVE_DAILY;
  const GinRival bot = gin_rival_for_level (save->info.level);
  GinAutosave *self = g_object_new (GIN_TYPE_AUTOSAVE, NULL);

  self->match_store = g_object_ref (store);
  self->save = (GinSave){ save->info, save->seed };
  self->session = gin_local_session_new (
      record,
      &(GinLocalSetup){ bot.is_bot ? bot.level : GIN_LEVEL_MEDIUM, save->seed, pace_ms,
                        save->undone, daily, daily && !save->info.practice, save->info.practice });
  g_signal_connect_object (self->session, "save", G_CALLBACK (on_save), self, G_CONNECT_SWAPPED);
  self->is_new = is_new;
  self->first_event = gin_session_count_events (GIN_SESSION (self->session));
  gin_match_store_put (store, save);
  return self;
}

GinAutosave *
gin_autosave_open (GinMatchStore *store, const GinSave *save, guint pace_ms, GError **error)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  g_auto (GinSave) stored = { 0 };
  /* Another copy of the app may have played on since @save was read. */
  const GinSave *latest =
      !save->info.finished && gin_match_store_get (store, &save->info.id, &stored) ? &stored : save;
  g_autoptr (GinRecord) record = gin_save_read_record (latest);

  if (record == NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("What is stored of it is damaged, or from a later version of Gin Rummy."));
  else if (!gin_match_store_claim (store, &save->info.id))
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_BUSY,
        _ ("It is open in another copy of Gin Rummy. Play on there, or close that copy first."));
  else
    return open_claimed (store, latest, g_steal_pointer (&record), pace_ms, latest != &stored);
  return NULL;
}

bool
gin_autosave_is_untouched (GinAutosave *self)
{
  g_return_val_if_fail (GIN_IS_AUTOSAVE (self), false);

  GinSession *session = GIN_SESSION (self->session);
  const GinSaveInfo *info = &self->save.info;

  /* Practice begins with moves that were made elsewhere. */
  for (guint i = info->practice && self->is_new ? self->first_event : 0;
       i < gin_session_count_events (session); i++)
    {
      const GinEvent event = gin_session_get_event (session, i);

      if (event.type == GIN_EVENT_SHOWDOWN
          || (event.type == GIN_EVENT_MOVE && event.move.seat == info->seat))
        return false;
    }
  return info->kind == GIN_SAVE_BOTS && !info->assisted && !info->finished;
}

static void
finalize (GObject *object)
{
  GinAutosave *self = GIN_AUTOSAVE (object);

  g_object_unref (self->session);
  g_object_unref (self->match_store);
  gin_save_clear (&self->save);
  G_OBJECT_CLASS (gin_autosave_parent_class)->finalize (object);
}

static void
gin_autosave_class_init (GinAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_autosave_init (GinAutosave *self)
{
}
