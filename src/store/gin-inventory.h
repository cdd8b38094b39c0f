/* Which edition of each match the archive has, or once had. A deleted match leaves its label
 * behind, so that no merge brings it back. */
#pragma once

#include "net/protocol/gin-piece.h"
#include "store/gin-archive.h"

/* As gin_shelves_digest(), over the finished and the deleted matches. */
JsonArray *gin_inventory_digest (GinArchive *archive);

/* The GinLabel of each finished match on a shelf. */
GArray *gin_inventory_list (GinArchive *archive, int shelf);

GinLabel gin_inventory_label (const GinSaveInfo *info);

/* Whether that edition is later than any that the archive has, or has deleted. */
bool gin_inventory_lacks (GinArchive *archive, const GinLabel *label);

/* Whether it has the match in any edition, or has deleted it. */
bool gin_inventory_has_had (GinArchive *archive, const GinSaveId *id);

/* Deletes every finished match but the daily deals, all or none. */
bool gin_inventory_forget (GinArchive *archive);
