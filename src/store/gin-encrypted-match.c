#include "store/gin-encrypted-match.h"

#include "engine/gin-tokenizer.h"
#include "net/protocol/gin-sync-protocol.h"
#include "util/gin-seeds.h"

#include <gio/gio.h>
#include <gnutls/crypto.h>
#include <string.h>

/* The end of the year 9999. */
#define LAST_SECOND G_GINT64_CONSTANT (253402300799)

enum
{
  /* A record that is read at its limit can be four times as long once every card is written out. */
  MAX_CONTENT = 4 * GIN_MAX_TEXT_BYTES + GIN_MAX_MESSAGE_BYTES,
  NONCE_BYTES = 12,
  TAG_BYTES = 16
};

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_aead_cipher_hd_t, gnutls_aead_cipher_deinit, NULL)

/* Takes @converter, and appends its output to @output. */
static bool
convert (gpointer converter, const void *bytes, size_t length, GString *output)
{
  g_autoptr (GConverter) owned = converter;
  GConverterResult result = G_CONVERTER_CONVERTED;
  const char *rest = bytes;

  while (result == G_CONVERTER_CONVERTED && output->len <= MAX_CONTENT)
    {
      char buffer[16 * 1024];
      gsize taken = 0;
      gsize given = 0;

      result = g_converter_convert (owned, rest, length, buffer, sizeof buffer,
                                    G_CONVERTER_INPUT_AT_END, &taken, &given, NULL);
      g_string_append_len (output, buffer, (gssize) given);
      rest += taken;
      length -= taken;
    }
  return result == G_CONVERTER_FINISHED;
}

static char *
write_header (const GinSave *save)
{
  const GinSaveInfo *info = &save->info;
  JsonObject *header = json_object_new ();
  JsonArray *names = json_array_new ();

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    json_array_add_string_element (names, info->names[seat].text);
  json_object_set_string_member (header, "id", info->id.text);
  json_object_set_string_member (header, "kind", gin_save_kind_names[info->kind]);
  json_object_set_string_member (header, "level", info->level);
  gin_json_set_seat (header, "seat", info->seat);
  json_object_set_array_member (header, "names", names);
  json_object_set_int_member (header, "day", info->day);
  json_object_set_boolean_member (header, "practice", info->practice);
  json_object_set_boolean_member (header, "assisted", info->assisted);
  json_object_set_int_member (header, "started_at", info->started_at);
  json_object_set_int_member (header, "updated_at", info->updated_at);
  gin_json_set_seed (header, "seed", &save->seed);
  json_object_set_int_member (header, "undone", save->undone);
  return gin_json_finish (header);
}

/* There is no payload that would be safe to send without it. */
static void
require_encryption (int result)
{
  if (result < 0)
    g_error ("GnuTLS cannot encrypt: %s", gnutls_strerror (result));
}

static gnutls_aead_cipher_hd_t
new_cipher (const GinSyncKey *key)
{
  GinSeed secret = gin_sync_key_sign (key, "encryption", "", 0);
  gnutls_aead_cipher_hd_t cipher = NULL;

  require_encryption (gnutls_aead_cipher_init (
      &cipher, GNUTLS_CIPHER_AES_256_GCM, &(gnutls_datum_t){ secret.bytes, sizeof secret.bytes }));
  return cipher;
}

static char *
encrypt_to_text (const GString *plain, const GinSyncKey *key)
{
  g_auto (gnutls_aead_cipher_hd_t) cipher = new_cipher (key);
  size_t length = plain->len + TAG_BYTES;
  g_autofree guchar *bytes = g_malloc (NONCE_BYTES + length);

  memcpy (bytes, gin_seed_new_secret ().bytes, NONCE_BYTES);
  require_encryption (gnutls_aead_cipher_encrypt (cipher, bytes, NONCE_BYTES, NULL, 0, TAG_BYTES,
                                                  plain->str, plain->len, bytes + NONCE_BYTES,
                                                  &length));
  return g_base64_encode (bytes, NONCE_BYTES + length);
}

char *
gin_encrypted_match_pack (const GinSave *save, const GinSyncKey *key)
{
  g_autofree char *header = write_header (save);
  g_autofree char *content = g_strconcat (header, "\n", save->record, NULL);
  g_autoptr (GString) compressed = g_string_new (NULL);

  convert (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1), content, strlen (content),
           compressed);
  return encrypt_to_text (compressed, key);
}

static bool
read_time (JsonObject *header, const char *name, gint64 *time)
{
  JsonNode *node = json_object_get_member (header, name);

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_INT64)
    return false;
  *time = json_node_get_int (node);
  return *time >= 0 && *time <= LAST_SECOND;
}

static bool
read_names (JsonArray *names, GinSaveInfo *info)
{
  if (names == NULL || json_array_get_length (names) != GIN_MAX_SEATS)
    return false;
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      JsonNode *node = json_array_get_element (names, (guint) seat);

      if (json_node_get_value_type (node) != G_TYPE_STRING)
        return false;

      g_autofree char *name = gin_text_make_plain (json_node_get_string (node), GIN_MAX_NAME_CHARS);

      g_strlcpy (info->names[seat].text, name, sizeof info->names[seat].text);
    }
  return true;
}

static bool
read_header (JsonObject *header, GinSave *save)
{
  GinSaveInfo *info = &save->info;
  const char *id = gin_match_label_read_id (header);
  const char *level = gin_json_get_string (header, "level");
  const int kind = gin_json_get_word (header, "kind", gin_save_kind_names, GIN_N_SAVE_KINDS);

  if (id == NULL || kind < 0 || level == NULL
      || level[strspn (level, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0')
    return false;
  g_strlcpy (info->id.text, id, sizeof info->id.text);
  g_strlcpy (info->level, level, sizeof info->level);
  info->kind = (GinSaveKind) kind;
  return gin_json_get_seat (header, "seat", &info->seat)
         && read_names (gin_json_get_array (header, "names"), info)
         && gin_json_get_int (header, "day", 0, gin_day_at (LAST_SECOND), &info->day)
         && gin_json_get_bool (header, "practice", &info->practice)
         && gin_json_get_bool (header, "assisted", &info->assisted)
         && read_time (header, "started_at", &info->started_at)
         && read_time (header, "updated_at", &info->updated_at)
         && gin_json_get_seed (header, "seed", &save->seed)
         && gin_json_get_int (header, "undone", 0, G_MAXINT, &save->undone);
}

static bool
read_content (const char *content, GinSave *save)
{
  const size_t length = strcspn (content, "\n");
  g_autofree char *line = g_strndup (content, length);
  g_autoptr (JsonObject) header = gin_json_parse (line, length);

  if (header == NULL || content[length] == '\0' || !read_header (header, save))
    return false;
  save->record = g_strdup (content + length + 1);

  g_autoptr (GinRecord) record = gin_save_read_record (save);

  if (record != NULL)
    gin_save_set_record (save, record, save->undone);
  return record != NULL && save->info.finished;
}

static GBytes *
decrypt (const guchar *bytes, size_t length, const GinSyncKey *key)
{
  g_auto (gnutls_aead_cipher_hd_t) cipher = new_cipher (key);
  g_autofree guchar *plain = g_malloc (length);
  size_t plain_length = length;

  if (length <= NONCE_BYTES + TAG_BYTES
      || gnutls_aead_cipher_decrypt (cipher, bytes, NONCE_BYTES, NULL, 0, TAG_BYTES,
                                     bytes + NONCE_BYTES, length - NONCE_BYTES, plain,
                                     &plain_length)
             < 0)
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&plain), plain_length);
}

static GBytes *
unseal (const guchar *bytes, size_t length, const GinSyncKey *key)
{
  if (length <= GIN_SEED_SIZE)
    return NULL;

  const GinSeed seal =
      gin_sync_key_sign (key, "seal", bytes + GIN_SEED_SIZE, length - GIN_SEED_SIZE);

  return gnutls_memcmp (seal.bytes, bytes, GIN_SEED_SIZE) == 0
             ? g_bytes_new (bytes + GIN_SEED_SIZE, length - GIN_SEED_SIZE)
             : NULL;
}

bool
gin_encrypted_match_unpack (const char *payload, const GinVaultAccess *vault, GinSave *save)
{
  gsize length = 0;
  g_autofree guchar *bytes = g_base64_decode (payload, &length);
  g_autoptr (GBytes) compressed =
      (vault->encrypted ? decrypt : unseal) (bytes, length, &vault->key);
  g_autoptr (GString) content = g_string_new (NULL);

  *save = (GinSave){ 0 };
  return compressed != NULL
         && convert (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB),
                     g_bytes_get_data (compressed, NULL), g_bytes_get_size (compressed), content)
         && read_content (content->str, save);
}
