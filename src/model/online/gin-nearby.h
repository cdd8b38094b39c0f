/* The tables that are announced on the home network. Anyone there can announce anything.
 *
 * Signals:
 *   found (const GinNearbyTable *)
 *   lost (id)
 *   settled                          all that were there at the start have been found */
#pragma once

#include "store/gin-friends.h"

typedef struct
{
  char id[64];
  GinAddress server;
  guint16 asking_port; /* 0 unless anyone may ask to join; then the next three are set */
  GinName host;
  bool needs_update; /* this version cannot read the rules */
  GinRules rules;
  GinSeedHex friend_tag; /* or empty */
} GinNearbyTable;

#define GIN_TYPE_NEARBY (gin_nearby_get_type ())
G_DECLARE_FINAL_TYPE (GinNearby, gin_nearby, GIN, NEARBY, GObject)

/* Without Avahi it finds nothing. */
GinNearby *gin_nearby_new (void);

/* Every GinNearbyTable. */
const GArray *gin_nearby_get_tables (GinNearby *self);
bool gin_nearby_is_settled (GinNearby *self);

/* What a table for @friend is announced with, which tells nobody else whose it is. */
GinSeedHex gin_nearby_tag (const GinFriend *friend, const GinFingerprint *pin);
bool gin_nearby_table_is_from (const GinNearbyTable *table, const GinFriend *friend);
