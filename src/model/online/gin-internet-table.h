/* A table hosted here for friends anywhere: a port of its own, and the router's forwarding of
 * it.
 *
 * Signals:
 *   reported   the router has answered, or has failed to */
#pragma once

#include "gateway/gin-reach.h"
#include "store/gin-saved-seats.h"

#define GIN_TYPE_INTERNET_TABLE (gin_internet_table_get_type ())
G_DECLARE_FINAL_TYPE (GinInternetTable, gin_internet_table, GIN, INTERNET_TABLE, GObject)

/* The one that is open for the @seat's table, or a new one that asks for the ports that the
 * invitation has had. */
GinInternetTable *gin_internet_table_acquire (const char *folder, const GinSavedSeat *seat,
                                              GError **error);

GinReach gin_internet_table_get_reach (GinInternetTable *self);

/* Every place at which a friend may find it. The first is the IPv6 address if that is the only way
 * in, and otherwise the router's outer address, if known. */
GinAddress gin_internet_table_get_address (GinInternetTable *self);

/* Where this process reaches it. */
GinAddress gin_internet_table_get_loopback (GinInternetTable *self);

void gin_internet_table_open_to_browsers (GinInternetTable *self);
