#include "net/protocol/gin-sync-key.h"

#include <string.h>

GinSyncKey
gin_sync_key_new (void)
{
  GinSyncKey key;

  gin_digits_make (key.text, GIN_SYNC_KEY_LENGTH);
  return key;
}

GinNetError
gin_sync_key_parse (const char *text, GinSyncKey *key)
{
  return gin_digits_parse (text, key->text, GIN_SYNC_KEY_LENGTH);
}

char *
gin_sync_key_format (const GinSyncKey *key)
{
  return gin_digits_format (key->text);
}

GinSeed
gin_sync_key_sign (const GinSyncKey *key, const char *purpose, const void *bytes, size_t length)
{
  GHmac *hmac = g_hmac_new (G_CHECKSUM_SHA256, (const guchar *) key->text, GIN_SYNC_KEY_LENGTH);
  GinSeed signature;
  gsize size = sizeof signature.bytes;

  g_hmac_update (hmac, (const guchar *) purpose, (gssize) strlen (purpose));
  g_hmac_update (hmac, bytes, (gssize) length);
  g_hmac_get_digest (hmac, signature.bytes, &size);
  g_hmac_unref (hmac);
  return signature;
}

GinVaultAccess
gin_sync_key_access (const GinSyncKey *key, const GinAddress *server)
{
  g_autofree char *identity = gin_address_identity (server);

  return (GinVaultAccess){ *key, gin_sync_key_sign (key, "token", identity, strlen (identity)),
                           true };
}

GinVaultAccess
gin_sync_key_access_unencrypted (const GinSyncKey *key)
{
  return (GinVaultAccess){ *key, gin_sync_key_sign (key, "token", "", 0), false };
}
