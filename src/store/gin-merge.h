/* One merge of the archive with a vault, as requests and their answers. It does no networking, and
 * stores nothing about its own progress: each merge compares the two sides afresh, so one that is
 * cut off anywhere is simply run again. */
#pragma once

#include "net/protocol/gin-sync-key.h"
#include "store/gin-archive.h"

#include <json-glib/json-glib.h>

typedef struct GinMerge GinMerge;

typedef struct
{
  int received;
  int sent;
  int skipped; /* damaged, forged, too long, or from a later version */
} GinMergeCounts;

GinMerge *gin_merge_new (GinArchive *archive, const GinVaultAccess *vault);
void gin_merge_free (GinMerge *merge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinMerge, gin_merge_free)

/* The next request, or NULL when the merge is complete. */
JsonObject *gin_merge_ask (GinMerge *merge);

/* Follows the answer to that. A problem ends the merge: GIN_PROBLEM_NONSENSE is the server's, and
 * GIN_PROBLEM_STORAGE the archive's. */
GinProblem gin_merge_follow (GinMerge *merge, JsonObject *answer);

GinMergeCounts gin_merge_get_counts (const GinMerge *merge);

/* A request with just its type and the vault's token. */
JsonObject *gin_vault_request (const char *type, const GinVaultAccess *vault);
