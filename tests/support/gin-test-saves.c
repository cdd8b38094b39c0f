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

static bool
try_move (GinRecord *record, GinMoveType type, GinCard card)
{
  const GinMove move = gin_move (type, MAX (record->match.table.to_move, 0), card);

  return gin_record_add (record, &(GinStep){ GIN_STEP_MOVE, .move = move }) == GIN_ALLOWED;
}

GinSave
gin_test_save_void_hands (int count)
{
  GinSave save = gin_test_save_record (GIN_TEST_START, 1);
  g_autoptr (GinRecord) record = gin_save_read_record (&save);
  const GinTable *table = &record->match.table;
  GinStream stream = gin_stream_start (&save.seed);

  while (table->hand_number < count)
    if (table->to_move == GIN_NO_SEAT)
      gin_record_add (record, &(GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) });
    else if (!try_move (record, GIN_MOVE_PASS, GIN_NO_CARD)
             && !try_move (record, GIN_MOVE_DRAW, GIN_NO_CARD))
      g_assert_true (try_move (record, GIN_MOVE_DISCARD,
                               gin_cards_first (record->match.hands[table->to_move])));
  g_assert_true (try_move (record, GIN_MOVE_RESIGN, GIN_NO_CARD));
  gin_save_set_record (&save, record, 0);
  return save;
}

void
gin_test_store (GinMatchStore *match_store, GinSave save)
{
  g_assert_true (gin_match_store_put (match_store, &save));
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

bool
gin_test_files_hold (const char *place, const char *text)
{
  g_autoptr (GDir) folder = g_dir_open (place, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (place, name, NULL);
      g_autofree char *bytes = NULL;
      gsize length = 0;

      g_assert_true (g_file_test (path, G_FILE_TEST_IS_DIR)
                     || g_file_get_contents (path, &bytes, &length, NULL));
      for (gsize i = 0; i < length; i++)
        if (strncmp (bytes + i, text, strlen (text)) == 0)
          return true;
    }
  return false;
}

void
gin_test_install_sample (const char *sample, const char *place, const char *name)
{
  g_autofree char *to = g_build_filename (place, name, NULL);
  g_autofree char *from = g_build_filename (g_getenv ("GIN_TEST_SOURCES"), "samples", sample, NULL);
  g_autofree char *bytes = NULL;
  gsize size = 0;

  g_assert_cmpint (g_mkdir_with_parents (place, 0700), ==, 0);
  g_assert_true (g_file_get_contents (from, &bytes, &size, NULL));
  g_assert_true (g_file_set_contents (to, bytes, (gssize) size, NULL));
}

GinMatchStore *
gin_test_match_store (const char *name)
{
  g_autofree char *folder = g_build_filename (gin_test_folder (), name, NULL);
  GinMatchStore *match_store = gin_match_store_new (folder);

  g_assert_cmpstr (gin_match_store_get_error (match_store), ==, NULL);
  return match_store;
}

GinMatchStore *
gin_test_upgrade_match_store (const char *place, const char *sql)
{
  g_autofree char *path = g_build_filename (place, "matches.db", NULL);
  sqlite3 *database = NULL;

  gin_test_install_sample ("matches-1.db", place, "matches.db");
  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_true (gin_database_exec (database, sql));
  sqlite3_close (database);
  return gin_match_store_new (place);
}

const char *
gin_test_match_store_text (GinMatchStore *match_store)
{
  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_match_store_get_database (match_store),
      "SELECT * FROM matches LEFT JOIN records USING (id) WHERE finished ORDER BY id");
  g_autoptr (GString) text = g_string_new (NULL);

  while (sqlite3_step (rows) == SQLITE_ROW)
    for (int i = 0; i < sqlite3_column_count (rows); i++)
      g_string_append_printf (text, "%s|", gin_database_text (rows, i));
  return gin_test_keep (text->str);
}
