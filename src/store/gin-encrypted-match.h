/* A finished match as a vault holds it: compressed, and encrypted with the player's key. */
#pragma once

#include "net/protocol/gin-sync-key.h"
#include "store/gin-save.h"

char *gin_encrypted_match_pack (const GinSave *save, const GinSyncKey *key);

/* Fills @save, which must be cleared either way. Returns false unless the key made the payload and
 * the referee finds the record to be a finished match. The match stats is worked out afresh. */
bool gin_encrypted_match_unpack (const char *payload, const GinVaultAccess *vault, GinSave *save);
