#include "support/gin-test-saves.h"

#include "bot/gin-bot.h"

#include <glib/gstdio.h>
#include <stdlib.h>

enum
{
  FIRST_TIME = 1780000000,
  HOUR = 60 * 60
};

static GinSave
save_of (const GinRecord *record, GinLevel level, int number)
{
  const GinSeed seed = gin_seed_from_number ((uint64_t) number);
  const gint64 time = FIRST_TIME + (gint64) number * HOUR;
  GinSave save = {
    .info = { gin_save_id_from_seed (&seed), GIN_SAVE_BOTS, .started_at = time,
              .updated_at = time },
    .seed = seed,
  };

  g_strlcpy (save.info.level, gin_level_name (level), sizeof save.info.level);
  gin_save_set_record (&save, record, 0);
  return save;
}

GinSave
gin_test_save (GinVariantId game, int number)
{
  const GinRules rules = gin_rules_standard (gin_variant_get (game));
  const GinSeed seed = gin_seed_from_number ((uint64_t) number);
  GinStream stream = gin_stream_start (&seed);
  g_autoptr (GinRecord) record = gin_record_new (&rules);
  const GinTable *table = &record->match.table;

  while (table->phase != GIN_PHASE_MATCH_OVER)
    {
      GinStep step = { .type = table->to_move == GIN_NO_SEAT ? GIN_STEP_DEAL : GIN_STEP_MOVE };
      GinView view;

      if (step.type == GIN_STEP_DEAL)
        step.deal = gin_deal_next (table, &stream);
      else
        {
          gin_record_view (record, table->to_move, &view);
          step.move = gin_bot_choose (GIN_LEVEL_EASY, &view, (uint64_t) number);
        }
      g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
    }
  return save_of (record, GIN_LEVEL_EASY, number);
}

GinSave
gin_test_save_record (const char *text, int number)
{
  g_autoptr (GinRecord) record = gin_test_record (text);

  return save_of (record, GIN_LEVEL_MEDIUM, number);
}

void
gin_test_store (GinArchive *archive, GinSave save)
{
  g_assert_true (gin_archive_put (archive, &save));
  gin_save_clear (&save);
}

static char *root;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_root (void)
{
  remove_tree (root);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks by design, and the sanitizer objects. */
const char *
gin_test_folder (void)
{
  if (root == NULL)
    {
      root = g_dir_make_tmp ("gin-rummy-XXXXXX", NULL);
      g_assert_true (root != NULL && atexit (remove_root) == 0);
    }

  g_autofree char *path = g_build_filename (root, g_test_get_path (), NULL);

  return gin_test_keep (path);
}

GinArchive *
gin_test_archive (const char *name)
{
  g_autofree char *folder = g_build_filename (gin_test_folder (), name, NULL);
  GinArchive *archive = gin_archive_new (folder);

  g_assert_cmpstr (gin_archive_get_trouble (archive), ==, NULL);
  return archive;
}

const char *
gin_test_archive_text (GinArchive *archive)
{
  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_archive_get_database (archive),
      "SELECT * FROM matches LEFT JOIN records USING (id) WHERE finished ORDER BY id", "");
  g_autoptr (GString) text = g_string_new (NULL);

  while (sqlite3_step (rows) == SQLITE_ROW)
    for (int i = 0; i < sqlite3_column_count (rows); i++)
      g_string_append_printf (text, "%s|", gin_database_text (rows, i));
  return gin_test_keep (text->str);
}
