/* Finding a table with no invitation. Each of these waits, and says what goes wrong. */
#pragma once

#include "cli/gin-cli.h"
#include "store/gin-friends.h"

bool gin_table_search_for_friend (const GinFriend *friend, GinInvitation *table);

/* Asks to join the table that @host has listed, or the only one if that is empty. */
bool gin_table_search_nearby (const GinInvocation *call, const char *host, const char *name,
                              GinInvitation *table);
