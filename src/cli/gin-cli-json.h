/* The JSON that more than one command prints. */
#pragma once

#include "engine/gin-view.h"
#include "net/protocol/gin-json.h"

/* Prints the object on one line, and frees it. */
void gin_json_print (JsonObject *object);

/* The match that an array of GinEvent makes, as "replay" prints it. */
JsonObject *gin_json_match (const GinRules *rules, const GArray *events);

/* The move as a record writes it after the seat. */
char *gin_json_move_text (const GinMove *move);
