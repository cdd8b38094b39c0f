#include "web/gin-web-json.h"

#include "model/base/gin-card-item.h"
#include "model/base/gin-row.h"

static void
set_text (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL && *text != '\0')
    json_object_set_string_member (object, name, text);
}

void
gin_web_json_copy (JsonObject *object, const char *name, gpointer model, const char *property)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (model, property, &value);
  if (G_VALUE_HOLDS_STRING (&value))
    set_text (object, name, g_value_get_string (&value));
  else if (G_VALUE_HOLDS_INT (&value))
    json_object_set_int_member (object, name, g_value_get_int (&value));
  else if (G_VALUE_HOLDS_BOOLEAN (&value) && g_value_get_boolean (&value))
    json_object_set_boolean_member (object, name, TRUE);
  else if (G_VALUE_HOLDS_OBJECT (&value) && G_IS_LIST_MODEL (g_value_get_object (&value)))
    json_object_set_array_member (object, name, gin_web_json_list (g_value_get_object (&value)));
}

static void
name_card (JsonObject *object, GinCard card)
{
  json_object_set_string_member (object, "card",
                                 card == GIN_CARD_BACK    ? "back"
                                 : card == GIN_CARD_SPACE ? "space"
                                                          : gin_card_code (card));
}

static void
finish_row (JsonObject *object, GinRow *row)
{
  const GPtrArray *values = gin_row_get_values (row);

  json_object_set_string_member (object, "style", gin_row_get_style_name (row));
  if (values->len == 0)
    return;

  JsonArray *array = json_array_new ();

  for (guint i = 0; i < values->len; i++)
    json_array_add_string_element (array, values->pdata[i]);
  json_object_set_array_member (object, "values", array);
}

JsonObject *
gin_web_json_model (gpointer model)
{
  const GinModelClass *klass = GIN_MODEL_GET_CLASS (model);
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < klass->spec_count; i++)
    gin_web_json_copy (object, klass->specs[i]->name, model, klass->specs[i]->name);
  if (GIN_IS_CARD_ITEM (model))
    name_card (object, gin_card_item_get_look (model).card);
  else if (GIN_IS_ROW (model))
    finish_row (object, model);
  return object;
}

JsonArray *
gin_web_json_list (gpointer list_model)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (list_model); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (list_model, i);

      json_array_add_object_element (array, gin_web_json_model (item));
    }
  return array;
}

JsonArray *
gin_web_json_rows (const GPtrArray *rows)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < rows->len; i++)
    json_array_add_object_element (array, gin_web_json_model (rows->pdata[i]));
  return array;
}

JsonObject *
gin_web_json_add_button (JsonArray *buttons, const char *label, const char *action,
                         const char *style)
{
  JsonObject *button = json_object_new ();
  g_autoptr (GString) bare = g_string_new (label);

  g_string_replace (bare, "_", "", 1);
  set_text (button, "label", bare->str);
  set_text (button, "action", action);
  set_text (button, "style", style);
  json_array_add_object_element (buttons, button);
  return button;
}
