/* Models and buttons as the page takes them. page/types.d.ts describes each form. */
#pragma once

#include <json-glib/json-glib.h>

/* A model's properties, with the models and lists that it holds. Whatever is empty or false is left
 * out. */
JsonObject *gin_web_json_model (gpointer model);
JsonArray *gin_web_json_list (gpointer list_model);
JsonArray *gin_web_json_rows (const GPtrArray *rows);

/* Adds one property of @model, in the same way. */
void gin_web_json_copy (JsonObject *object, const char *name, gpointer model, const char *property);

/* @label may have a mnemonic. The @style is a class for the style sheet, or NULL. Returns the
 * button, which belongs to @buttons. */
JsonObject *gin_web_json_add_button (JsonArray *buttons, const char *label, const char *action,
                                     const char *style);
