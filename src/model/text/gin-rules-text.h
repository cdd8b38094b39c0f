/* The words for games, rules and the computer's seats. */
#pragma once

#include "bot/gin-bot.h"

/* "Oklahoma Gin", and a line on what it is like. */
const char *gin_variant_title (const GinVariant *variant);
const char *gin_variant_blurb (const GinVariant *variant);

/* The names that records and command lines use, as a list. */
char *gin_variants_list (void);

/* The rules as sentences, for a player deciding whether to join. */
char *gin_rules_describe (const GinRules *rules);

/* What decides how this hand can end: a few words for the table, and whole sentences. The first is
 * empty if there is nothing to note. */
char *gin_rule_in_force_label (const GinTable *table);
char *gin_rule_in_force (const GinTable *table);

/* The part of that which can change with each deal, if any. */
void gin_rule_in_force_add_news (const GinTable *table, GString *text);

/* How a level plays that game. */
const char *gin_level_blurb (GinLevel level, const GinVariant *variant);

/* What the computer is called in that seat. Several go by the compass, which is easy on the ear. */
const char *gin_bot_name (int players, GinSeat seat);

/* What its name plate says besides; @level may be GIN_N_LEVELS for one that is not known here. */
const char *gin_bot_status (int players, GinLevel level);
