/* JSON from a peer that is not trusted, and the game's values as JSON.
 *
 * json-glib accepts much that is not JSON, overflows its stack on deep nesting, and gives 0 for a
 * member of the wrong type. So text is checked before it is parsed, and read only through these
 * getters. */
#pragma once

#include "engine/gin-move.h"
#include "engine/gin-random.h"

#include <json-glib/json-glib.h>

enum
{
  GIN_MAX_MESSAGE_BYTES = 64 * 1024,
  GIN_MAX_JSON_DEPTH = 8
};

/* Returns NULL unless the text is one strict JSON object within the limits. */
JsonObject *gin_json_parse (const char *text, size_t length);

/* The object on one line. It takes the object. */
char *gin_json_finish (JsonObject *object);

/* Each getter returns false, or NULL, unless the member is there with that type and range. */
bool gin_json_get_int (JsonObject *object, const char *name, int min, int max, int *number);
bool gin_json_get_bool (JsonObject *object, const char *name, bool *flag);
const char *gin_json_get_string (JsonObject *object, const char *name);
JsonArray *gin_json_get_array (JsonObject *object, const char *name);
JsonObject *gin_json_get_object (JsonObject *object, const char *name);
bool gin_json_get_seat (JsonObject *object, const char *name, GinSeat *seat);
bool gin_json_get_seed (JsonObject *object, const char *name, GinSeed *seed);
bool gin_json_get_rules (JsonObject *object, const char *name, GinRules *rules);

/* The position of the member's word among @words, or -1. */
int gin_json_get_word (JsonObject *object, const char *name, const char *const *words, int count);

/* Whether the member is missing or null. */
bool gin_json_lacks (JsonObject *object, const char *name);

/* A missing or null member is false. */
bool gin_json_get_flag (JsonObject *object, const char *name, bool *flag);

/* A missing or null member is GIN_NO_CARD. */
bool gin_json_get_card (JsonObject *object, const char *name, GinCard *card);

/* Reads "action", "card" and "melds", and a meld's "cards" or a layoff's "on". */
bool gin_json_get_move (JsonObject *object, GinMove *move);

/* The same for the elements of an array. Cards must all differ, and null is no cards. */
bool gin_json_read_int (JsonNode *node, int min, int max, int *number);
int gin_json_read_word (JsonNode *node, const char *const *words, int count);
bool gin_json_read_cards (JsonNode *node, GinCards *cards);

JsonArray *gin_json_cards (GinCards cards);
JsonArray *gin_json_melds (const GinMelds *melds);

/* Sets "jokers" to what those among @cards stand for, if there are any. */
void gin_json_set_jokers (JsonObject *object, GinJokerNames names, GinCards cards);

JsonArray *gin_json_figures (const int figures[GIN_MAX_SEATS], int players);

/* These two set null for GIN_NO_SEAT and GIN_NO_CARD. Seats count from 1. */
void gin_json_set_seat (JsonObject *object, const char *name, GinSeat seat);
void gin_json_set_card (JsonObject *object, const char *name, GinCard card);

void gin_json_set_seed (JsonObject *object, const char *name, const GinSeed *seed);
void gin_json_set_rules (JsonObject *object, const char *name, const GinRules *rules);
void gin_json_set_move (JsonObject *object, const GinMove *move);

/* A message with just its "type". */
JsonObject *gin_json_message (const char *type);
