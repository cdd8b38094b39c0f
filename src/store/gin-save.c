#include "store/gin-save.h"

#include "util/gin-clock.h"
#include "util/gin-seeds.h"

const char *const gin_save_kind_names[GIN_N_SAVE_KINDS] = { "bots", "online", "daily" };

void
gin_save_clear (GinSave *save)
{
  g_clear_pointer (&save->record, g_free);
}

GinSaveId
gin_save_id_from_seed (const GinSeed *seed)
{
  const GinSeed hash = gin_seed_hash (seed, 1);
  GinSaveId id;

  g_strlcpy (id.text, gin_seed_to_hex (&hash).text, sizeof id.text);
  return id;
}

GinSave
gin_save_begin (GinSaveKind kind)
{
  const GinSeed unique = gin_seed_new_secret ();
  const gint64 now = gin_clock_now ();

  return (GinSave){
    .info = { gin_save_id_from_seed (&unique), kind, .started_at = now, .updated_at = now },
    .seed = gin_seed_new_secret (),
  };
}

void
gin_save_set_record (GinSave *save, const GinRecord *whole, int undone)
{
  g_autoptr (GinRecord) shortened =
      undone > 0 ? gin_record_copy (whole, whole->steps->len - (guint) undone) : NULL;
  const GinRecord *played = shortened != NULL ? shortened : whole;
  const GinTable *table = &played->match.table;
  GinSaveInfo *info = &save->info;

  g_free (save->record);
  save->record = gin_record_write (whole);
  save->undone = undone;
  info->game = table->rules.variant->id;
  info->players = table->rules.players;
  info->finished =
      table->phase == GIN_PHASE_MATCH_OVER || (info->kind == GIN_SAVE_DAILY && table->counted);
  info->stats = gin_match_stats_of (played, info->seat);
}

GinRecord *
gin_save_read_record (const GinSave *save)
{
  GinRecord *record = gin_record_read_back (save->record);

  if (record != NULL
      && (save->undone < 0 || (guint) save->undone >= record->steps->len || save->info.seat < 0
          || save->info.seat >= record->match.table.rules.players))
    g_clear_pointer (&record, gin_record_free);
  return record;
}
