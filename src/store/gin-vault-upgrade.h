/* Replaces a vault whose matches are only sealed with an encrypted one, as requests and their
 * answers. The old one is erased last, so an upgrade that is cut off is simply run again. */
#pragma once

#include "store/gin-sync-merge.h"

typedef struct GinVaultUpgrade GinVaultUpgrade;

/* @vault is the encrypted one, which need not exist yet. */
GinVaultUpgrade *gin_vault_upgrade_new (const GinVaultAccess *vault);
void gin_vault_upgrade_free (GinVaultUpgrade *upgrade);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinVaultUpgrade, gin_vault_upgrade_free)

/* As gin_sync_merge_ask() and gin_sync_merge_follow(). */
JsonObject *gin_vault_upgrade_ask (GinVaultUpgrade *upgrade);
GinNetError gin_vault_upgrade_follow (GinVaultUpgrade *upgrade, JsonObject *answer);
