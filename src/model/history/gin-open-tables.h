/* The online tables that are open: the one on screen, and those that stay connected behind it. A
 * table that is hosted here goes on serving its guests.
 *
 * Signals:
 *   called (session, GinCall)
 *   asked (listing, text)       as a GinListing's */
#pragma once

#include "model/online/gin-listing.h"
#include "store/gin-match-store.h"

#define GIN_TYPE_OPEN_TABLES (gin_open_tables_get_type ())
G_DECLARE_FINAL_TYPE (GinOpenTables, gin_open_tables, GIN, OPEN_TABLES, GObject)

GinOpenTables *gin_open_tables_new (GinMatchStore *store, GinSavedSeats *saved_seats);

/* Opens again those that were open behind another when the app last ran. */
void gin_open_tables_reopen (GinOpenTables *self);

/* Makes @session, or none for NULL, the one on screen. It replaces any other in the same seat. */
void gin_open_tables_show (GinOpenTables *self, GinRemoteSession *session);

/* Lets go of that table, and keeps its seat. */
void gin_open_tables_close (GinOpenTables *self, GinRemoteSession *session);
void gin_open_tables_close_finished (GinOpenTables *self);

void gin_open_tables_save_summaries (GinOpenTables *self);
