#include "server/services/gin-sync-service.h"

#include "store/gin-sync-digest.h"
#include "util/gin-clock.h"
#include "util/gin-seeds.h"

#include <string.h>

#define MAX_VAULT_BYTES (G_GINT64_CONSTANT (256) << 20)

enum
{
  PAGE_LENGTH = 400,
  DRAFT_SECONDS = 24 * 60 * 60
};

/* A draft is a payload of which only the first pieces have come. */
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
refuse (GinNetError net_error)
{
  return gin_service_call_refusal (gin_net_error_code (net_error));
}

static JsonObject *
conclude (GinNetError net_error)
{
  return net_error == GIN_NET_ERROR_NONE ? gin_json_message ("done") : refuse (net_error);
}

static GinNetError
stored (bool worked)
{
  return worked ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_STORAGE;
}

static bool
vault_is_full (const Vault *vault)
{
  return gin_database_number (gin_database_query (
             vault->database,
             "SELECT count(*) + ?2 > ?3 OR total(size) >= ?4 FROM (SELECT size FROM parcels"
             " WHERE vault = ?1 UNION ALL SELECT size FROM drafts WHERE vault = ?1)",
             GIN_SQL_INT (vault->number), GIN_SQL_INT (GIN_MAX_PIECES),
             GIN_SQL_INT (GIN_MAX_VAULT_MATCHES), GIN_SQL_INT (MAX_VAULT_BYTES)))
         > 0;
}

static JsonObject *
survey (const Vault *vault, JsonObject *request)
{
  JsonArray *digests = gin_sync_digest (gin_database_query (
      vault->database, "SELECT id, edition FROM parcels WHERE vault = ? ORDER BY id",
      GIN_SQL_INT (vault->number)));

  if (digests == NULL)
    return refuse (GIN_NET_ERROR_STORAGE);

  JsonObject *answer = gin_json_message ("shelves");

  json_object_set_array_member (answer, "digests", digests);
  return answer;
}

static JsonObject *
list (const Vault *vault, JsonObject *request)
{
  const char *after = gin_json_get_string (request, "after");
  int shelf = 0;

  if (after == NULL || !gin_json_get_int (request, "shelf", 0, GIN_N_SHELVES - 1, &shelf))
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);

  g_autoptr (sqlite3_stmt) rows = gin_database_query (
      vault->database,
      "SELECT id, edition FROM parcels WHERE vault = ?1 AND id > max (?2, ?3) AND id < ?2 || '~'"
      " ORDER BY id",
      GIN_SQL_INT (vault->number), GIN_SQL_TEXT (((const char[]){ GIN_SHELF_NAMES[shelf], '\0' })),
      GIN_SQL_TEXT (after));
  g_autoptr (JsonObject) answer = gin_json_message ("labels");
  JsonArray *labels = json_array_new ();
  int state = rows != NULL ? sqlite3_step (rows) : SQLITE_ERROR;

  for (int i = 0; i < PAGE_LENGTH && state == SQLITE_ROW; i++, state = sqlite3_step (rows))
    json_array_add_object_element (
        labels, gin_match_label_write (gin_database_text (rows, 0), gin_database_text (rows, 1)));
  json_object_set_array_member (answer, "labels", labels);
  json_object_set_boolean_member (answer, "more", state == SQLITE_ROW);
  return state == SQLITE_ROW || state == SQLITE_DONE ? g_steal_pointer (&answer)
                                                     : refuse (GIN_NET_ERROR_STORAGE);
}

static GinNetError
get_piece (const Vault *vault, JsonObject *wish, int *budget, JsonArray *pieces)
{
  const char *id = gin_match_label_read_id (wish);
  GinPiece piece = { 0 };

  if (id == NULL || !gin_json_get_int (wish, "offset", 0, GIN_MAX_PAYLOAD, &piece.offset))
    return GIN_NET_ERROR_BAD_MESSAGE;

  g_autoptr (sqlite3_stmt) row = gin_database_query (
      vault->database, "SELECT edition, sum, data FROM parcels WHERE vault = ? AND id = ?",
      GIN_SQL_INT (vault->number), GIN_SQL_TEXT (id));
  const int state = row != NULL ? sqlite3_step (row) : SQLITE_ERROR;

  if (state != SQLITE_ROW || !gin_seed_from_hex (gin_database_text (row, 1), &piece.sum))
    return state == SQLITE_DONE ? GIN_NET_ERROR_STALE : GIN_NET_ERROR_STORAGE;
  g_strlcpy (piece.label.id, id, sizeof piece.label.id);
  g_strlcpy (piece.label.edition, gin_database_text (row, 0), sizeof piece.label.edition);
  piece.size = (int) strlen (gin_database_text (row, 2));
  if (piece.offset >= piece.size)
    return GIN_NET_ERROR_STALE;
  piece.data = gin_database_text (row, 2) + piece.offset;
  piece.length = MIN (piece.size - piece.offset, *budget);
  *budget -= piece.length;
  json_array_add_object_element (pieces, gin_piece_write (&piece));
  return GIN_NET_ERROR_NONE;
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
  g_autoptr (JsonObject) answer = gin_json_message ("pieces");
  JsonArray *pieces = json_array_new ();
  GinNetError net_error = count > 0 ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_BAD_MESSAGE;
  int budget = GIN_DATA_BUDGET;

  json_object_set_array_member (answer, "pieces", pieces);
  for (guint i = 0; i < count && budget > 0 && net_error == GIN_NET_ERROR_NONE; i++)
    net_error = get_piece (vault, gin_json_object_at (wishes, i), &budget, pieces);
  return net_error == GIN_NET_ERROR_NONE ? g_steal_pointer (&answer) : refuse (net_error);
}

/* Joins the piece to its draft. A piece that came before changes nothing. */
static GinNetError
extend_draft (const Vault *vault, const GinPiece *piece, GString *payload)
{
  g_autoptr (sqlite3_stmt) draft = gin_database_query (
      vault->database, "SELECT data FROM drafts WHERE vault = ? AND sum = ?",
      GIN_SQL_INT (vault->number), GIN_SQL_TEXT (gin_seed_to_hex (&piece->sum).text));

  if (draft != NULL && sqlite3_step (draft) == SQLITE_ROW)
    g_string_assign (payload, gin_database_text (draft, 0));
  if ((gsize) piece->offset > payload->len)
    return GIN_NET_ERROR_STALE;
  g_string_overwrite_len (payload, (gsize) piece->offset, piece->data, piece->length);
  return GIN_NET_ERROR_NONE;
}

static GinNetError
keep_payload (const Vault *vault, const GinPiece *piece, const char *payload)
{
  const GinSeed sum = gin_payload_sum (payload);
  const GinSeedHex hex = gin_seed_to_hex (&sum);

  if (!gin_seed_equal (&sum, &piece->sum))
    return GIN_NET_ERROR_BAD_MESSAGE;
  return stored (gin_database_run (gin_database_query (
                     vault->database, "DELETE FROM drafts WHERE vault = ? AND sum = ?",
                     GIN_SQL_INT (vault->number), GIN_SQL_TEXT (hex.text)))
                 && gin_database_run (gin_database_query (
                     vault->database, "REPLACE INTO parcels VALUES (?, ?, ?, ?, ?, ?)",
                     GIN_SQL_INT (vault->number), GIN_SQL_TEXT (piece->label.id),
                     GIN_SQL_TEXT (piece->label.edition), GIN_SQL_TEXT (hex.text),
                     GIN_SQL_INT ((gint64) strlen (payload)), GIN_SQL_TEXT (payload))));
}

static GinNetError
put_piece (const Vault *vault, JsonObject *object, gint64 now)
{
  g_autoptr (GString) payload = g_string_new (NULL);
  GinPiece piece;

  if (!gin_piece_read (object, &piece))
    return GIN_NET_ERROR_BAD_MESSAGE;

  const gint64 outdated = gin_database_number (gin_database_query (
      vault->database, "SELECT 1 FROM parcels WHERE vault = ? AND id = ? AND edition >= ?",
      GIN_SQL_INT (vault->number), GIN_SQL_TEXT (piece.label.id),
      GIN_SQL_TEXT (piece.label.edition)));

  if (outdated != 0)
    return stored (outdated > 0);
  if (extend_draft (vault, &piece, payload) != GIN_NET_ERROR_NONE)
    return GIN_NET_ERROR_STALE;
  if (payload->len >= (gsize) piece.size)
    return keep_payload (vault, &piece, payload->str);
  return stored (gin_database_run (gin_database_query (
      vault->database, "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", GIN_SQL_INT (vault->number),
      GIN_SQL_TEXT (gin_seed_to_hex (&piece.sum).text), GIN_SQL_INT (now),
      GIN_SQL_INT ((gint64) payload->len), GIN_SQL_TEXT (payload->str))));
}

static GinNetError
end_transaction (sqlite3 *database, GinNetError net_error)
{
  if (gin_database_commit (database, net_error == GIN_NET_ERROR_NONE, NULL))
    return GIN_NET_ERROR_NONE;
  return net_error != GIN_NET_ERROR_NONE ? net_error : GIN_NET_ERROR_STORAGE;
}

static JsonObject *
put (const Vault *vault, JsonObject *request)
{
  JsonArray *pieces = gin_json_get_array (request, "pieces");
  const guint count = count_pieces (pieces);
  const gint64 now = gin_clock_now ();

  if (count == 0)
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);
  gin_database_run (gin_database_query (vault->database, "DELETE FROM drafts WHERE begun_at < ?",
                                        GIN_SQL_INT (now - DRAFT_SECONDS)));
  if (vault_is_full (vault))
    return gin_service_call_refusal (GIN_VAULT_FULL);

  GinNetError net_error = stored (gin_database_exec (vault->database, "BEGIN IMMEDIATE"));

  for (guint i = 0; i < count && net_error == GIN_NET_ERROR_NONE; i++)
    net_error = put_piece (vault, gin_json_object_at (pieces, i), now);
  return conclude (end_transaction (vault->database, net_error));
}

static JsonObject *
erase (const Vault *vault, JsonObject *request)
{
  static const char *const steps[] = { "DELETE FROM drafts WHERE vault = ?",
                                       "DELETE FROM parcels WHERE vault = ?",
                                       "DELETE FROM vaults WHERE vault = ?" };
  bool worked = gin_database_exec (vault->database, "BEGIN IMMEDIATE");

  for (size_t i = 0; i < G_N_ELEMENTS (steps) && worked; i++)
    worked = gin_database_run (
        gin_database_query (vault->database, steps[i], GIN_SQL_INT (vault->number)));

  const GinNetError net_error = end_transaction (vault->database, stored (worked));

  gin_database_empty_log (vault->database);
  return conclude (net_error);
}

static JsonObject *
open_vault (sqlite3 *database, const char *hash)
{

  return conclude (stored (gin_database_run (gin_database_query (
      database, "INSERT OR IGNORE INTO vaults (hash) VALUES (?)", GIN_SQL_TEXT (hash)))));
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
    return refuse (GIN_NET_ERROR_BAD_MESSAGE);

  const GinSeed hash = gin_seed_hash (&token, 1);
  const GinSeedHex hex = gin_seed_to_hex (&hash);
  const Vault vault = { database, gin_database_number (gin_database_query (
                                      database, "SELECT vault FROM vaults WHERE hash = ?",
                                      GIN_SQL_TEXT (hex.text))) };

  if (vault.number < 0)
    return refuse (GIN_NET_ERROR_STORAGE);
  if (type == G_N_ELEMENTS (handlers))
    return open_vault (database, hex.text);
  return vault.number > 0 ? handlers[type](&vault, request)
                          : gin_service_call_refusal (GIN_NO_SUCH_VAULT);
}

static const char *const growing[] = { "open", "put", NULL };

const GinService gin_sync_service = { GIN_VAULT_PATH, "vaults.db", migrations,
                                      answer,         growing,     GIN_VAULT_FULL };
