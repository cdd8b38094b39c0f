#include "store/gin-sync-merge.h"

#include "net/transport/gin-service-call.h"
#include "store/gin-encrypted-match.h"
#include "store/gin-match-editions.h"
#include "util/gin-seeds.h"

#include <string.h>

/* After the survey, each shelf that differs goes through the other three. */
typedef enum
{
  SURVEYING,
  LISTING,
  GETTING,
  PUTTING,
  COMPLETE
} Stage;

struct GinSyncMerge
{
  GinMatchStore *match_store;
  GinVaultAccess vault;
  Stage stage;
  bool differs[GIN_N_SHELVES];
  int shelf;
  GHashTable *listed; /* the vault's shelf: id -> edition */
  GinMatchLabel last_listed;
  GQueue wanted;    /* of ids */
  GQueue offered;   /* of ids */
  GString *payload; /* what has come of one, or the whole of one that is going */
  GinPiece piece;   /* the last of it that travelled */
  int in_flight;    /* payloads that the request completes */
  GinSyncMergeCounts counts;
};

JsonObject *
gin_vault_request (const char *type, const GinVaultAccess *vault)
{
  JsonObject *request = gin_json_message (type);

  gin_json_set_seed (request, "token", &vault->token);
  return request;
}

static void
next_shelf (GinSyncMerge *merge)
{
  do
    merge->shelf++;
  while (merge->shelf < GIN_N_SHELVES && !merge->differs[merge->shelf]);
  merge->stage = merge->shelf < GIN_N_SHELVES ? LISTING : COMPLETE;
  merge->last_listed = (GinMatchLabel){ 0 };
  g_hash_table_remove_all (merge->listed);
}

static GinNetError
follow_survey (GinSyncMerge *merge, JsonArray *theirs)
{
  g_autoptr (JsonArray) ours = gin_match_editions_digest (merge->match_store);

  if (theirs == NULL || json_array_get_length (theirs) != GIN_N_SHELVES)
    return GIN_NET_ERROR_NONSENSE;
  if (ours == NULL)
    return GIN_NET_ERROR_STORAGE;
  for (guint shelf = 0; shelf < GIN_N_SHELVES; shelf++)
    {
      const char *digest = json_array_get_string_element (ours, shelf);

      merge->differs[shelf] =
          gin_json_read_word (json_array_get_element (theirs, shelf), &digest, 1) != 0;
    }
  next_shelf (merge);
  return GIN_NET_ERROR_NONE;
}

static JsonObject *
ask_to_list (GinSyncMerge *merge)
{
  JsonObject *request = gin_vault_request ("list", &merge->vault);

  json_object_set_int_member (request, "shelf", merge->shelf);
  json_object_set_string_member (request, "after", merge->last_listed.id);
  return request;
}

static void
choose_offers (GinSyncMerge *merge)
{
  g_autoptr (GArray) ours = gin_match_editions_list (merge->match_store, merge->shelf);

  for (guint i = 0; i < ours->len; i++)
    {
      const GinMatchLabel *label = &g_array_index (ours, GinMatchLabel, i);

      if (g_strcmp0 (label->edition, g_hash_table_lookup (merge->listed, label->id)) > 0)
        g_queue_push_tail (&merge->offered, g_strdup (label->id));
    }
}

static bool
note_label (GinSyncMerge *merge, JsonObject *object)
{
  GinMatchLabel label;

  if (!gin_match_label_read (object, &label) || label.id[0] != GIN_SHELF_NAMES[merge->shelf]
      || strcmp (label.id, merge->last_listed.id) <= 0
      || g_hash_table_size (merge->listed) >= GIN_MAX_VAULT_MATCHES)
    return false;
  merge->last_listed = label;
  g_hash_table_insert (merge->listed, g_strdup (label.id), g_strdup (label.edition));
  if (gin_match_editions_lacks (merge->match_store, &label))
    g_queue_push_tail (&merge->wanted, g_strdup (label.id));
  return true;
}

static GinNetError
follow_list (GinSyncMerge *merge, JsonObject *answer)
{
  JsonArray *labels = gin_json_get_array (answer, "labels");
  bool more = false;

  if (labels == NULL || !gin_json_get_bool (answer, "more", &more)
      || (more && json_array_get_length (labels) == 0))
    return GIN_NET_ERROR_NONSENSE;
  for (guint i = 0; i < json_array_get_length (labels); i++)
    if (!note_label (merge, gin_json_object_at (labels, i)))
      return GIN_NET_ERROR_NONSENSE;
  if (!more)
    {
      choose_offers (merge);
      merge->stage = GETTING;
    }
  return GIN_NET_ERROR_NONE;
}

static JsonObject *
ask_to_get (GinSyncMerge *merge)
{
  JsonObject *request = gin_vault_request ("get", &merge->vault);
  JsonArray *wishes = json_array_new ();

  for (const GList *link = merge->wanted.head;
       link != NULL && json_array_get_length (wishes) < GIN_MAX_PIECES; link = link->next)
    {
      JsonObject *wish = json_object_new ();

      json_object_set_string_member (wish, "id", link->data);
      json_object_set_int_member (wish, "offset",
                                  link->prev == NULL ? (gint64) merge->payload->len : 0);
      json_array_add_object_element (wishes, wish);
    }
  json_object_set_array_member (request, "pieces", wishes);
  return request;
}

/* What the vault said about the payload counts for nothing: its own contents decide. */
static GinNetError
keep_payload (GinSyncMerge *merge)
{
  g_auto (GinSave) save = { 0 };

  if (!gin_encrypted_match_unpack (merge->payload->str, &merge->vault, &save))
    {
      merge->counts.skipped++;
      return GIN_NET_ERROR_NONE;
    }

  const GinMatchLabel label = gin_match_editions_label (&save.info);

  if (!gin_match_editions_lacks (merge->match_store, &label))
    return GIN_NET_ERROR_NONE;
  if (!gin_match_store_put (merge->match_store, &save))
    return GIN_NET_ERROR_STORAGE;
  merge->counts.received++;
  return GIN_NET_ERROR_NONE;
}

static GinNetError
follow_piece (GinSyncMerge *merge, JsonObject *object)
{
  GinPiece piece;

  if (!gin_piece_read (object, &piece)
      || g_strcmp0 (piece.label.id, g_queue_peek_head (&merge->wanted)) != 0)
    return GIN_NET_ERROR_NONSENSE;

  /* Another device has put a later edition there meanwhile. The next merge will get it. */
  const bool replaced = merge->payload->len > 0 && !gin_seed_equal (&piece.sum, &merge->piece.sum);

  if (!replaced && (gsize) piece.offset != merge->payload->len)
    return GIN_NET_ERROR_NONSENSE;
  merge->piece.sum = piece.sum;
  g_string_append_len (merge->payload, piece.data, piece.length);
  if (!replaced && merge->payload->len < (gsize) piece.size)
    return GIN_NET_ERROR_NONE;

  const GinNetError net_error = replaced ? GIN_NET_ERROR_NONE : keep_payload (merge);

  g_free (g_queue_pop_head (&merge->wanted));
  g_string_truncate (merge->payload, 0);
  return net_error;
}

static GinNetError
follow_pieces (GinSyncMerge *merge, JsonArray *pieces)
{
  const guint count = pieces != NULL ? json_array_get_length (pieces) : 0;
  GinNetError net_error =
      count > 0 && count <= GIN_MAX_PIECES ? GIN_NET_ERROR_NONE : GIN_NET_ERROR_NONSENSE;

  for (guint i = 0; i < count && net_error == GIN_NET_ERROR_NONE; i++)
    net_error = follow_piece (merge, gin_json_object_at (pieces, i));
  return net_error;
}

/* The match is read only now, since it may have been undone or deleted during the merge. */
static void
pack_offer (GinSyncMerge *merge)
{
  g_autofree char *text = g_queue_pop_head (&merge->offered);
  g_auto (GinSave) save = { 0 };
  GinSaveId id;

  g_strlcpy (id.text, text, sizeof id.text);
  if (!gin_match_store_get (merge->match_store, &id, &save) || !save.info.finished)
    return;

  g_autofree char *payload = gin_encrypted_match_pack (&save, &merge->vault.key);

  if (strlen (payload) > GIN_MAX_PAYLOAD)
    {
      merge->counts.skipped++;
      return;
    }
  g_string_assign (merge->payload, payload);
  merge->piece = (GinPiece){ .label = gin_match_editions_label (&save.info),
                             .sum = gin_payload_sum (payload),
                             .size = (int) merge->payload->len };
}

static JsonObject *
cut_piece (GinSyncMerge *merge, int *budget)
{
  GinPiece *piece = &merge->piece;

  piece->offset += piece->length;
  piece->data = merge->payload->str + piece->offset;
  piece->length = MIN (piece->size - piece->offset, *budget);
  *budget -= piece->length;

  JsonObject *object = gin_piece_write (piece);

  if (piece->offset + piece->length == piece->size)
    {
      g_string_truncate (merge->payload, 0);
      merge->in_flight++;
    }
  return object;
}

/* NULL if the shelf has nothing more to send. */
static JsonObject *
ask_to_put (GinSyncMerge *merge)
{
  g_autoptr (JsonArray) pieces = json_array_new ();
  int budget = GIN_DATA_BUDGET;

  merge->in_flight = 0;
  while (budget > 0 && json_array_get_length (pieces) < GIN_MAX_PIECES)
    if (merge->payload->len > 0)
      json_array_add_object_element (pieces, cut_piece (merge, &budget));
    else if (!g_queue_is_empty (&merge->offered))
      pack_offer (merge);
    else
      break;
  if (json_array_get_length (pieces) == 0)
    return NULL;

  JsonObject *request = gin_vault_request ("put", &merge->vault);

  json_object_set_array_member (request, "pieces", g_steal_pointer (&pieces));
  return request;
}

JsonObject *
gin_sync_merge_ask (GinSyncMerge *merge)
{
  if (merge->stage == SURVEYING)
    return gin_vault_request ("survey", &merge->vault);
  if (merge->stage == GETTING && !g_queue_is_empty (&merge->wanted))
    return ask_to_get (merge);
  if (merge->stage == GETTING || merge->stage == PUTTING)
    {
      JsonObject *request = ask_to_put (merge);

      merge->stage = PUTTING;
      if (request != NULL)
        return request;
      next_shelf (merge);
    }
  return merge->stage == LISTING ? ask_to_list (merge) : NULL;
}

GinNetError
gin_sync_merge_follow (GinSyncMerge *merge, JsonObject *answer)
{
  static const char *const types[COMPLETE] = { "shelves", "labels", "pieces", "done" };

  if (gin_json_get_word (answer, "type", types, COMPLETE) != (int) merge->stage)
    return GIN_NET_ERROR_NONSENSE;
  if (merge->stage == SURVEYING)
    return follow_survey (merge, gin_json_get_array (answer, "digests"));
  if (merge->stage == LISTING)
    return follow_list (merge, answer);
  if (merge->stage == GETTING)
    return follow_pieces (merge, gin_json_get_array (answer, "pieces"));
  merge->counts.sent += merge->in_flight;
  return GIN_NET_ERROR_NONE;
}

GinSyncMergeCounts
gin_sync_merge_get_counts (const GinSyncMerge *merge)
{
  return merge->counts;
}

GinSyncMerge *
gin_sync_merge_new (GinMatchStore *store, const GinVaultAccess *vault)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinSyncMerge *merge = g_new (GinSyncMerge, 1);

  *merge =
      (GinSyncMerge){ .match_store = g_object_ref (store),
                      .vault = *vault,
                      .shelf = -1,
                      .listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                      .payload = g_string_new (NULL) };
  return merge;
}

void
gin_sync_merge_free (GinSyncMerge *merge)
{
  g_object_unref (merge->match_store);
  g_hash_table_unref (merge->listed);
  g_queue_clear_full (&merge->wanted, g_free);
  g_queue_clear_full (&merge->offered, g_free);
  g_string_free (merge->payload, TRUE);
  g_free (merge);
}
