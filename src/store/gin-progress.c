#include "store/gin-progress.h"

#include "store/gin-database.h"
#include "store/gin-statistics.h"

#include <math.h>

/* Points are stored in hundredths. */
enum
{
  STEPS = 100,
  FIRST_KIND_COLUMN = 4
};

bool
gin_progress_find_unanalysed (GinMatchStore *store, int version, GinSaveInfo *info)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autoptr (sqlite3_stmt) row = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT id, updated_at FROM (SELECT id, updated_at FROM matches WHERE finished = 1 AND NOT "
      "practice"
      " ORDER BY updated_at DESC LIMIT ?) LEFT JOIN analyses USING (id) WHERE version IS NOT ?"
      " ORDER BY updated_at DESC",
      GIN_SQL_INT (GIN_MATCHES_TO_ANALYSE), GIN_SQL_INT (version));

  if (row == NULL || sqlite3_step (row) != SQLITE_ROW)
    return false;

  g_strlcpy (info->id.text, gin_database_text (row, 0), sizeof info->id.text);
  info->updated_at = sqlite3_column_int64 (row, 1);

  return true;
}

static gint64
to_steps (double points)
{
  return llround (points * STEPS);
}

bool
gin_progress_put (GinMatchStore *store, const GinSaveInfo *info, int version, const GinSkill *skill,
                  double luck)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  return gin_database_run (
      gin_database_query (gin_match_store_get_database (store),
                          "REPLACE INTO analyses SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM matches"
                          " WHERE id = ? AND updated_at = ? AND finished",
                          GIN_SQL_INT (version), GIN_SQL_INT (skill->decisions),
                          GIN_SQL_INT (to_steps (luck)), GIN_SQL_INT (to_steps (skill->squares)),
                          GIN_SQL_INT (to_steps (skill->lost[GIN_DECISION_TAKING])),
                          GIN_SQL_INT (to_steps (skill->lost[GIN_DECISION_DISCARDING])),
                          GIN_SQL_INT (to_steps (skill->lost[GIN_DECISION_SAFETY])),
                          GIN_SQL_INT (to_steps (skill->lost[GIN_DECISION_KNOCKING])),
                          GIN_SQL_INT (to_steps (skill->lost[GIN_DECISION_MELDING])),
                          GIN_SQL_TEXT (info->id.text), GIN_SQL_INT (info->updated_at)));
}

static double
read_points (sqlite3_stmt *row, int column)
{
  return sqlite3_column_double (row, column) / STEPS;
}

static void
add_period (GinProgressPeriod *sum, const GinProgressPeriod *part)
{
  sum->matches += part->matches;
  sum->ended_at = MAX (sum->ended_at, part->ended_at);
  gin_skill_add (&sum->skill, &part->skill);
}

static void
add_match (GinProgress *progress, sqlite3_stmt *row)
{
  const double luck = read_points (row, 2);
  GinProgressPeriod match = { 1,
                              sqlite3_column_int64 (row, 0),
                              { sqlite3_column_int (row, 1), .squares = read_points (row, 3) } };

  for (GinDecisionKind kind = 0; kind < GIN_N_DECISION_KINDS; kind++)
    match.skill.lost[kind] = read_points (row, FIRST_KIND_COLUMN + (int) kind);
  if (progress->count == 0
      || progress->periods[progress->count - 1].matches == GIN_MATCHES_A_PERIOD)
    progress->count++;
  add_period (&progress->periods[progress->count - 1], &match);
  progress->luck += luck;
  progress->luck_squares += luck * luck;
}

GinProgress
gin_progress_read (GinMatchStore *store, GinVariantId game, const char *level)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), (GinProgress){ 0 });

  /* Far fewer matches have an analysis than not, so the join starts from those. */
  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      gin_match_store_get_database (store),
      "SELECT updated_at, decisions, luck, squares, taking, discarding, safety, knocking, melding"
      " FROM analyses CROSS JOIN matches USING (id) WHERE " GIN_COUNTED_MATCHES
      " AND NOT assisted AND decisions >= ?4 ORDER BY updated_at DESC, id DESC LIMIT ?5",
      GIN_COUNTED_VALUES (game, level), GIN_SQL_INT (GIN_DECISIONS_TO_RATE),
      GIN_SQL_INT ((gint64) GIN_MAX_PERIODS * GIN_MATCHES_A_PERIOD));
  GinProgress progress = { 0 };

  while (rows != NULL && sqlite3_step (rows) == SQLITE_ROW)
    add_match (&progress, rows);

  return progress;
}

GinProgressPeriod
gin_progress_sum (const GinProgress *progress, int first, int end)
{
  GinProgressPeriod sum = { 0 };

  for (int i = first; i < MIN (end, progress->count); i++)
    add_period (&sum, &progress->periods[i]);

  return sum;
}
