/* The other people at an online table, and what there is to say about them. */
#pragma once

#include "net/protocol/gin-follower.h"

/* The other seats that are for people, taken or not. */
GinSeats gin_company_friends (const GinFollower *follower);

const char *gin_company_name (const GinFollower *follower, GinSeat seat);

/* The friends who have joined, as one name to remember the table by. */
GinName gin_company_label (const GinFollower *follower);

/* How many of their seats are still free. */
int gin_company_count_missing (const GinFollower *follower);

/* The news that @seat has been taken, if the deal is not about to say more. */
void gin_company_add_arrival (const GinFollower *follower, GinSeat seat, GString *text);

/* Who the match is with, at its first deal. */
void gin_company_add_welcome (const GinFollower *follower, GString *text);

/* Who is being waited for, given what this seat has asked for; NULL for nobody. */
char *gin_company_prompt (const GinFollower *follower, bool wants_rematch, bool is_ready);
