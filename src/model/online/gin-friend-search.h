/* Looks for a table that a friend has opened for the player: where they were last, and wherever the
 * home network says that they are now.
 *
 * Signal, once and within a few seconds: ended (const GinInvitation *, or NULL) */
#pragma once

#include "model/online/gin-nearby.h"

#define GIN_TYPE_FRIEND_SEARCH (gin_friend_search_get_type ())
G_DECLARE_FINAL_TYPE (GinFriendSearch, gin_friend_search, GIN, FRIEND_SEARCH, GObject)

GinFriendSearch *gin_friend_search_new (const GinFriend *friend, GinNearby *nearby);
