/* Which edition of each match the match store has, or once had. A deleted match leaves its label
 * behind, so that no merge brings it back. */
#pragma once

#include "net/protocol/gin-sync-protocol.h"
#include "store/gin-match-store.h"

/* As gin_sync_digest(), over the finished and the deleted matches. */
JsonArray *gin_match_editions_digest (GinMatchStore *store);

/* The GinMatchLabel of each finished match on a shelf. */
GArray *gin_match_editions_list (GinMatchStore *store, int shelf);

GinMatchLabel gin_match_editions_label (const GinSaveInfo *info);

/* Whether that edition is later than any that the match store has, or has deleted. */
bool gin_match_editions_lacks (GinMatchStore *store, const GinMatchLabel *label);

/* Whether it has the match in any edition, or has deleted it. */
bool gin_match_editions_has_had (GinMatchStore *store, const GinSaveId *id);

/* Deletes every finished match but the daily deals, all or none. */
bool gin_match_editions_forget (GinMatchStore *store);
