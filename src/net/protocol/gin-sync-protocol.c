#include "net/protocol/gin-sync-protocol.h"

#include <string.h>

#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

JsonObject *
gin_json_object_at (JsonArray *array, guint index)
{
  JsonNode *node = json_array_get_element (array, index);

  return JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static const char *
get_text (JsonObject *object, const char *name, const char *alphabet, size_t min, size_t max)
{
  const char *text = object != NULL ? gin_json_get_string (object, name) : NULL;
  const size_t length = text != NULL ? strspn (text, alphabet) : 0;

  return text != NULL && text[length] == '\0' && length >= min && length <= max ? text : NULL;
}

const char *
gin_match_label_read_id (JsonObject *object)
{
  return get_text (object, "id", GIN_SHELF_NAMES, GIN_ID_LENGTH, GIN_ID_LENGTH);
}

bool
gin_match_label_read (JsonObject *object, GinMatchLabel *label)
{
  const char *id = gin_match_label_read_id (object);
  const char *edition = get_text (object, "edition", "0123456789.-", 1, GIN_MAX_EDITION);

  if (id == NULL || edition == NULL)
    return false;
  g_strlcpy (label->id, id, sizeof label->id);
  g_strlcpy (label->edition, edition, sizeof label->edition);
  return true;
}

bool
gin_piece_read (JsonObject *object, GinPiece *piece)
{
  piece->data = get_text (object, "data", BASE64, 1, GIN_DATA_BUDGET);
  if (piece->data == NULL)
    return false;
  piece->length = (int) strlen (piece->data);
  return gin_match_label_read (object, &piece->label)
         && gin_json_get_seed (object, "sum", &piece->sum)
         && gin_json_get_int (object, "size", piece->length, GIN_MAX_PAYLOAD, &piece->size)
         && gin_json_get_int (object, "offset", 0, piece->size - piece->length, &piece->offset);
}

JsonObject *
gin_match_label_write (const char *id, const char *edition)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", id);
  json_object_set_string_member (object, "edition", edition);
  return object;
}

JsonObject *
gin_piece_write (const GinPiece *piece)
{
  JsonObject *object = gin_match_label_write (piece->label.id, piece->label.edition);
  g_autofree char *data = g_strndup (piece->data, (gsize) piece->length);

  gin_json_set_seed (object, "sum", &piece->sum);
  json_object_set_int_member (object, "size", piece->size);
  json_object_set_int_member (object, "offset", piece->offset);
  json_object_set_string_member (object, "data", data);
  return object;
}

GinSeed
gin_payload_sum (const char *payload)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  GinSeed sum;
  gsize size = sizeof sum.bytes;

  g_checksum_update (checksum, (const guchar *) payload, -1);
  g_checksum_get_digest (checksum, sum.bytes, &size);
  return sum;
}
