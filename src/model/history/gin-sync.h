/* Keeps the match store's finished matches merged with those of the player's other devices: at the
 * start, after a match ends, and when asked. Until it is turned on, it sends nothing.
 *
 * Signal: changed, when the status or the account has. */
#pragma once

#include "net/protocol/gin-sync-key.h"
#include "store/gin-match-store.h"

typedef struct
{
  GinAddress server;
  GinSyncKey key;
} GinAccount;

/* False while syncing is off. */
bool gin_account_read (GinMatchStore *store, GinAccount *account);

#define GIN_TYPE_SYNC (gin_sync_get_type ())
G_DECLARE_FINAL_TYPE (GinSync, gin_sync, GIN, SYNC, GObject)

GinSync *gin_sync_new (GinMatchStore *store);

/* NULL while syncing is off. */
const GinAccount *gin_sync_get_account (GinSync *self);

/* Whole sentences on what is happening, or on how the last attempt ended. */
const char *gin_sync_get_status (GinSync *self);
bool gin_sync_is_busy (GinSync *self);
bool gin_sync_has_failed (GinSync *self);

/* Each turns syncing on once the server agrees: with a new key, or with another device's. */
void gin_sync_create (GinSync *self, const GinAddress *server);
void gin_sync_join (GinSync *self, const GinAccount *account);

/* Merges now, or after what is under way. */
void gin_sync_run (GinSync *self);

/* Forgets the key. */
void gin_sync_stop (GinSync *self);

/* Has the server delete what it holds, and then stops. */
void gin_sync_erase (GinSync *self);
