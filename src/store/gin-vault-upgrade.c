#include "store/gin-vault-upgrade.h"

#include "net/protocol/gin-json.h"

typedef enum
{
  READING,
  OPENING,
  WRITING,
  ERASING,
  COMPLETE
} Stage;

struct GinVaultUpgrade
{
  GinVaultAccess from;
  GinVaultAccess to;
  /* Not the device's own, which would leave out what was deleted here but is kept for the others.
   */
  GinMatchStore *matches;
  Stage stage;
  GinSyncMerge *merge; /* while reading or writing */
};

GinVaultUpgrade *
gin_vault_upgrade_new (const GinVaultAccess *vault)
{
  GinVaultUpgrade *upgrade = g_new (GinVaultUpgrade, 1);

  *upgrade = (GinVaultUpgrade){ gin_sync_key_access_unencrypted (&vault->key), *vault,
                                gin_match_store_new_in_memory () };
  upgrade->merge = gin_sync_merge_new (upgrade->matches, &upgrade->from);
  return upgrade;
}

void
gin_vault_upgrade_free (GinVaultUpgrade *upgrade)
{
  g_clear_pointer (&upgrade->merge, gin_sync_merge_free);
  g_object_unref (upgrade->matches);
  g_free (upgrade);
}

JsonObject *
gin_vault_upgrade_ask (GinVaultUpgrade *upgrade)
{
  JsonObject *request = upgrade->merge != NULL ? gin_sync_merge_ask (upgrade->merge) : NULL;

  if (request != NULL || upgrade->stage == COMPLETE)
    return request;
  g_clear_pointer (&upgrade->merge, gin_sync_merge_free);
  upgrade->stage++;
  return upgrade->stage == OPENING ? gin_vault_request ("open", &upgrade->to)
                                   : gin_vault_request ("erase", &upgrade->from);
}

GinNetError
gin_vault_upgrade_follow (GinVaultUpgrade *upgrade, JsonObject *answer)
{
  if (upgrade->merge != NULL)
    return gin_sync_merge_follow (upgrade->merge, answer);
  if (g_strcmp0 (gin_json_get_string (answer, "type"), "done") != 0)
    return GIN_NET_ERROR_NONSENSE;
  if (++upgrade->stage == WRITING)
    upgrade->merge = gin_sync_merge_new (upgrade->matches, &upgrade->to);
  return GIN_NET_ERROR_NONE;
}
