#include "server/services/gin-vault.h"

#include "store/gin-shelves.h"
#include "util/gin-clock.h"
#include "util/gin-seeds.h"

#include <string.h>

#define MAX_VAULT_BYTES (G_GINT64_CONSTANT (256) << 20)

enum
{
  PAGE_LENGTH = 400,
  DRAFT_SECONDS = 24 * 60 * 60
};

/* A draft is a parcel of which only the first pieces have come. */
static const char *const migrations[] = {
  ("CREATE TABLE vaults (vault INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE);"
   "CREATE TABLE parcels (vault INTEGER NOT NULL, id TEXT NOT NULL, edition TEXT NOT NULL,"
   " sum TEXT NOT NULL, size INTEGER NOT NULL, data TEXT NOT NULL, UNIQUE (vault, id));"
   "CREATE INDEX labels ON parcels (vault, id, edition, size);"
   "CREATE TABLE drafts (vault INTEGER NOT NULL, sum TEXT NOT NULL, begun_at INTEGER NOT NULL,"
   " size INTEGER NOT NULL, data TEXT NOT NULL, UNIQUE (vault, sum));"
   "CREATE INDEX drafts_by_age ON drafts (begun_at)"),
  NULL,
};

typedef struct
{
  sqlite3 *database;
  gint64 number;
} Vault;

static JsonObject *
refuse (GinProblem problem)
{
  return gin_errand_refusal (gin_problem_code (problem));
}

static JsonObject *
conclude (GinProblem problem)
{
  return problem == GIN_PROBLEM_NONE ? gin_errand_message ("done") : refuse (problem);
}

static GinProblem
stored (bool worked)
{
  return worked ? GIN_PROBLEM_NONE : GIN_PROBLEM_STORAGE;
}

static bool
vault_is_full (const Vault *vault)
{
  return gin_database_number (gin_database_query (
             vault->database,
             "SELECT count(*) + ?2 > ?3 OR total(size) >= ?4 FROM (SELECT size FROM parcels"
             " WHERE vault = ?1 UNION ALL SELECT size FROM drafts WHERE vault = ?1)",
             "iiii", vault->number, (gint64) GIN_MAX_PIECES, (gint64) GIN_MAX_VAULT_MATCHES,
             MAX_VAULT_BYTES))
         > 0;
}

static JsonObject *
survey (const Vault *vault, JsonObject *request)
{
  JsonArray *digests = gin_shelves_digest (gin_database_query (
      vault->database, "SELECT id, edition FROM parcels WHERE vault = ? ORDER BY id", "i",
      vault->number));

  if (digests == NULL)
    return refuse (GIN_PROBLEM_STORAGE);

  JsonObject *answer = gin_errand_message ("shelves");

  json_object_set_array_member (answer, "digests", digests);
  return answer;
}

static JsonObject *
list (const Vault *vault, JsonObject *request)
{
  const char *after = gin_json_get_string (request, "after");
  int shelf = 0;

  if (after == NULL || !gin_json_get_int (request, "shelf", 0, GIN_N_SHELVES - 1, &shelf))
    return refuse (GIN_PROBLEM_BAD_MESSAGE);

  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      vault->database,
      "SELECT id, edition FROM parcels WHERE vault = ?1 AND id > max (?2, ?3) AND id < ?2 || '~'"
      " ORDER BY id",
      "iss", vault->number, (const char[]){ GIN_SHELF_NAMES[shelf], '\0' }, after);
  g_autoptr (JsonObject) answer = gin_errand_message ("labels");
  JsonArray *labels = json_array_new ();
  int state = rows != NULL ? sqlite3_step (rows) : SQLITE_ERROR;

  for (int i = 0; i < PAGE_LENGTH && state == SQLITE_ROW; i++, state = sqlite3_step (rows))
    json_array_add_object_element (
        labels, gin_label_write (gin_database_text (rows, 0), gin_database_text (rows, 1)));
  json_object_set_array_member (answer, "labels", labels);
  json_object_set_boolean_member (answer, "more", state == SQLITE_ROW);
  return state == SQLITE_ROW || state == SQLITE_DONE ? g_steal_pointer (&answer)
                                                     : refuse (GIN_PROBLEM_STORAGE);
}

static GinProblem
get_piece (const Vault *vault, JsonObject *wish, int *budget, JsonArray *pieces)
{
  const char *id = gin_label_read_id (wish);
  GinPiece piece = { 0 };

  if (id == NULL || !gin_json_get_int (wish, "offset", 0, GIN_MAX_PARCEL, &piece.offset))
    return GIN_PROBLEM_BAD_MESSAGE;

  g_autoptr (sqlite3_stmt) row = gin_database_query (
      vault->database, "SELECT edition, sum, data FROM parcels WHERE vault = ? AND id = ?", "is",
      vault->number, id);
  const int state = row != NULL ? sqlite3_step (row) : SQLITE_ERROR;

  if (state != SQLITE_ROW || !gin_seed_from_hex (gin_database_text (row, 1), &piece.sum))
    return state == SQLITE_DONE ? GIN_PROBLEM_STALE : GIN_PROBLEM_STORAGE;
  g_strlcpy (piece.label.id, id, sizeof piece.label.id);
  g_strlcpy (piece.label.edition, gin_database_text (row, 0), sizeof piece.label.edition);
  piece.size = (int) strlen (gin_database_text (row, 2));
  if (piece.offset >= piece.size)
    return GIN_PROBLEM_STALE;
  piece.data = gin_database_text (row, 2) + piece.offset;
  piece.length = MIN (piece.size - piece.offset, *budget);
  *budget -= piece.length;
  json_array_add_object_element (pieces, gin_piece_write (&piece));
  return GIN_PROBLEM_NONE;
}

static guint
count_pieces (JsonArray *pieces)
{
  const guint count = pieces != NULL ? json_array_get_length (pieces) : 0;

  return count <= GIN_MAX_PIECES ? count : 0;
}

static JsonObject *
get (const Vault *vault, JsonObject *request)
{
  JsonArray *wishes = gin_json_get_array (request, "pieces");
  const guint count = count_pieces (wishes);
  g_autoptr (JsonObject) answer = gin_errand_message ("pieces");
  JsonArray *pieces = json_array_new ();
  GinProblem problem = count > 0 ? GIN_PROBLEM_NONE : GIN_PROBLEM_BAD_MESSAGE;
  int budget = GIN_DATA_BUDGET;

  json_object_set_array_member (answer, "pieces", pieces);
  for (guint i = 0; i < count && budget > 0 && problem == GIN_PROBLEM_NONE; i++)
    problem = get_piece (vault, gin_json_object_at (wishes, i), &budget, pieces);
  return problem == GIN_PROBLEM_NONE ? g_steal_pointer (&answer) : refuse (problem);
}

/* Joins the piece to its draft. A piece that came before changes nothing. */
static GinProblem
extend_draft (const Vault *vault, const GinPiece *piece, GString *parcel)
{
  g_autoptr (sqlite3_stmt) draft =
      gin_database_query (vault->database, "SELECT data FROM drafts WHERE vault = ? AND sum = ?",
                          "is", vault->number, gin_seed_to_hex (&piece->sum).text);

  if (draft != NULL && sqlite3_step (draft) == SQLITE_ROW)
    g_string_assign (parcel, gin_database_text (draft, 0));
  if ((gsize) piece->offset > parcel->len)
    return GIN_PROBLEM_STALE;
  g_string_overwrite_len (parcel, (gsize) piece->offset, piece->data, piece->length);
  return GIN_PROBLEM_NONE;
}

static GinProblem
keep_parcel (const Vault *vault, const GinPiece *piece, const char *parcel)
{
  const GinSeed sum = gin_parcel_sum (parcel);
  const GinSeedHex hex = gin_seed_to_hex (&sum);

  if (!gin_seed_equal (&sum, &piece->sum))
    return GIN_PROBLEM_BAD_MESSAGE;
  return stored (gin_database_run (gin_database_query (
                     vault->database, "DELETE FROM drafts WHERE vault = ? AND sum = ?", "is",
                     vault->number, hex.text))
                 && gin_database_run (gin_database_query (
                     vault->database, "REPLACE INTO parcels VALUES (?, ?, ?, ?, ?, ?)", "isssis",
                     vault->number, piece->label.id, piece->label.edition, hex.text,
                     (gint64) strlen (parcel), parcel)));
}

static GinProblem
put_piece (const Vault *vault, JsonObject *object, gint64 now)
{
  g_autoptr (GString) parcel = g_string_new (NULL);
  GinPiece piece;

  if (!gin_piece_read (object, &piece))
    return GIN_PROBLEM_BAD_MESSAGE;

  const gint64 outdated = gin_database_number (gin_database_query (
      vault->database, "SELECT 1 FROM parcels WHERE vault = ? AND id = ? AND edition >= ?", "iss",
      vault->number, piece.label.id, piece.label.edition));

  if (outdated != 0)
    return stored (outdated > 0);
  if (extend_draft (vault, &piece, parcel) != GIN_PROBLEM_NONE)
    return GIN_PROBLEM_STALE;
  if (parcel->len >= (gsize) piece.size)
    return keep_parcel (vault, &piece, parcel->str);
  return stored (gin_database_run (gin_database_query (
      vault->database, "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", "isiis", vault->number,
      gin_seed_to_hex (&piece.sum).text, now, (gint64) parcel->len, parcel->str)));
}

static GinProblem
end_transaction (sqlite3 *database, GinProblem problem)
{
  if (gin_database_commit (database, problem == GIN_PROBLEM_NONE, NULL))
    return GIN_PROBLEM_NONE;
  return problem != GIN_PROBLEM_NONE ? problem : GIN_PROBLEM_STORAGE;
}

static JsonObject *
put (const Vault *vault, JsonObject *request)
{
  JsonArray *pieces = gin_json_get_array (request, "pieces");
  const guint count = count_pieces (pieces);
  const gint64 now = gin_clock_now ();

  if (count == 0)
    return refuse (GIN_PROBLEM_BAD_MESSAGE);
  gin_database_run (gin_database_query (vault->database, "DELETE FROM drafts WHERE begun_at < ?",
                                        "i", now - DRAFT_SECONDS));
  if (vault_is_full (vault))
    return gin_errand_refusal (GIN_VAULT_FULL);

  GinProblem problem = stored (gin_database_exec (vault->database, "BEGIN IMMEDIATE"));

  for (guint i = 0; i < count && problem == GIN_PROBLEM_NONE; i++)
    problem = put_piece (vault, gin_json_object_at (pieces, i), now);
  return conclude (end_transaction (vault->database, problem));
}

static JsonObject *
erase (const Vault *vault, JsonObject *request)
{
  static const char *const steps[] = { "DELETE FROM drafts WHERE vault = ?",
                                       "DELETE FROM parcels WHERE vault = ?",
                                       "DELETE FROM vaults WHERE vault = ?" };
  bool worked = gin_database_exec (vault->database, "BEGIN IMMEDIATE");

  for (size_t i = 0; i < G_N_ELEMENTS (steps) && worked; i++)
    worked = gin_database_run (gin_database_query (vault->database, steps[i], "i", vault->number));

  const GinProblem problem = end_transaction (vault->database, stored (worked));

  gin_database_empty_log (vault->database);
  return conclude (problem);
}

static JsonObject *
open_vault (sqlite3 *database, const char *hash)
{

  return conclude (stored (gin_database_run (
      gin_database_query (database, "INSERT OR IGNORE INTO vaults (hash) VALUES (?)", "s", hash))));
}

static JsonObject *
answer (sqlite3 *database, JsonObject *request)
{
  static const char *const types[] = { "survey", "list", "get", "put", "erase", "open" };
  static JsonObject *(*const handlers[]) (const Vault *, JsonObject *) = { survey, list, get, put,
                                                                           erase };
  const int type = gin_json_get_word (request, "type", types, G_N_ELEMENTS (types));
  GinSeed token;

  if (type < 0 || !gin_json_get_seed (request, "token", &token))
    return refuse (GIN_PROBLEM_BAD_MESSAGE);

  const GinSeed hash = gin_seed_hash (&token, 1);
  const GinSeedHex hex = gin_seed_to_hex (&hash);
  const Vault vault = { database,
                        gin_database_number (gin_database_query (
                            database, "SELECT vault FROM vaults WHERE hash = ?", "s", hex.text)) };

  if (vault.number < 0)
    return refuse (GIN_PROBLEM_STORAGE);
  if (type == G_N_ELEMENTS (handlers))
    return open_vault (database, hex.text);
  return vault.number > 0 ? handlers[type](&vault, request)
                          : gin_errand_refusal (GIN_NO_SUCH_VAULT);
}

static const char *const growing[] = { "open", "put", NULL };

const GinService gin_vault_service = { GIN_VAULT_PATH, "vaults.db", migrations,
                                       answer,         growing,     GIN_VAULT_FULL };
