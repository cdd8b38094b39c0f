/* One merge of the match store with a vault, as requests and their answers. It does no networking,
 * and stores nothing about its own progress: each merge compares the two sides afresh, so one that
 * is cut off anywhere is simply run again. */
#pragma once

#include "net/protocol/gin-sync-key.h"
#include "store/gin-match-store.h"

#include <json-glib/json-glib.h>

typedef struct GinSyncMerge GinSyncMerge;

typedef struct
{
  int received;
  int sent;
  int skipped; /* damaged, forged, too long, or from a later version */
} GinSyncMergeCounts;

GinSyncMerge *gin_sync_merge_new (GinMatchStore *store, const GinVaultAccess *vault);
void gin_sync_merge_free (GinSyncMerge *merge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinSyncMerge, gin_sync_merge_free)

/* The next request, or NULL when the merge is complete. */
JsonObject *gin_sync_merge_ask (GinSyncMerge *merge);

/* Follows the answer to that. An error ends the merge: GIN_NET_ERROR_NONSENSE is the server's, and
 * GIN_NET_ERROR_STORAGE the match store's. */
GinNetError gin_sync_merge_follow (GinSyncMerge *merge, JsonObject *answer);

GinSyncMergeCounts gin_sync_merge_get_counts (const GinSyncMerge *merge);

/* A request with just its type and the vault's token. */
JsonObject *gin_vault_request (const char *type, const GinVaultAccess *vault);
