/* The other people at an online table, and what there is to say about them. */
#pragma once

#include "net/protocol/gin-client-state.h"

/* The other seats that are for people, taken or not. */
GinSeats gin_other_players_friends (const GinClientState *state);

const char *gin_other_players_name (const GinClientState *state, GinSeat seat);

/* The friends who have joined, as one name to remember the table by. */
GinName gin_other_players_label (const GinClientState *state);

/* How many of their seats are still free. */
int gin_other_players_count_missing (const GinClientState *state);

/* The news that @seat has been taken, if the deal is not about to say more. */
void gin_other_players_add_arrival (const GinClientState *state, GinSeat seat, GString *text);

/* Who the match is with, at its first deal. */
void gin_other_players_add_welcome (const GinClientState *state, GString *text);

/* Who is being waited for, given what this seat has asked for; NULL for nobody. */
char *gin_other_players_prompt (const GinClientState *state, bool wants_rematch, bool is_ready);

/* See gin_shared_table_find_replaceable(), for when those seats' players are @absent. */
GinSeats gin_other_players_find_replaceable (const GinClientState *state, GinSeats absent);
