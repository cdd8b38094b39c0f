/* The pieces that the commands' JSON is made of. */
#pragma once

#include "engine/gin-view.h"

#include <json-glib/json-glib.h>

/* Prints the object on one line, and frees it. */
void gin_json_print (JsonObject *object);

JsonArray *gin_json_cards (GinCards cards);
JsonArray *gin_json_melds (const GinMelds *melds);
JsonArray *gin_json_figures (const int figures[GIN_MAX_SEATS], int players);

/* Each of these sets null for GIN_NO_SEAT, or GIN_NO_CARD. Seats count from 1. */
void gin_json_set_seat (JsonObject *object, const char *name, GinSeat seat);
void gin_json_set_card (JsonObject *object, const char *name, GinCard card);

/* A finished hand, and then a match of such @hands (which it takes), as "replay" prints them. */
JsonObject *gin_json_hand (const GinTable *table);
JsonObject *gin_json_match (const GinTable *table, JsonArray *hands);
