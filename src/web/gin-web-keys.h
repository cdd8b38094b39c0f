/* The standard keys as a browser knows them, and as its user does. */
#pragma once

#include "model/game/gin-keys.h"

#include <json-glib/json-glib.h>

/* "Shift+J". */
char *gin_web_key_name (const GinKey *key);

/* The key as page/keys.js matches it. It must have an action. */
JsonObject *gin_web_key_write (const GinKey *key);
