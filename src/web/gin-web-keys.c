#include "web/gin-web-keys.h"

#include "util/gin-i18n.h"

typedef struct
{
  const char *keysym;
  const char *in_browser; /* as a KeyboardEvent's "key" */
  const char *name;
} NamedKey;

static const NamedKey named_keys[] = {
  { "comma", ",", NC_ ("key", "Comma") },
  { "period", ".", NC_ ("key", "Period") },
  { "slash", "/", NC_ ("key", "Slash") },
  { "question", "?", NC_ ("key", "Question Mark") },
  { "space", " ", NC_ ("key", "Space") },
  { "Return", "Enter", NC_ ("key", "Enter") },
  { "Escape", "Escape", NC_ ("key", "Escape") },
  { "Left", "ArrowLeft", NC_ ("key", "Left") },
  { "Right", "ArrowRight", NC_ ("key", "Right") },
  { "Home", "Home", NC_ ("key", "Home") },
  { "End", "End", NC_ ("key", "End") },
};

typedef struct
{
  const char *keysym;
  const NamedKey *named; /* or NULL */
  bool control;
  bool shift;
} Combo;

static Combo
read_combo (const GinKey *key)
{
  const char *accelerator = gin_key_get_standard (key);
  const char *last_modifier = strrchr (accelerator, '>');
  Combo combo = { last_modifier != NULL ? last_modifier + 1 : accelerator, NULL,
                  strstr (accelerator, "<Control>") != NULL,
                  strstr (accelerator, "<Shift>") != NULL };

  for (size_t i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (g_str_equal (named_keys[i].keysym, combo.keysym))
      combo.named = &named_keys[i];
  return combo;
}

char *
gin_web_key_name (const GinKey *key)
{
  const Combo combo = read_combo (key);
  g_autofree char *capital = g_ascii_strup (combo.keysym, -1);

  return g_strconcat (
      combo.control ? C_ ("key", "Ctrl+") : "", combo.shift ? C_ ("key", "Shift+") : "",
      combo.named != NULL ? gin_translate_in ("key", combo.named->name) : capital, NULL);
}

JsonObject *
gin_web_key_write (const GinKey *key)
{
  const Combo combo = read_combo (key);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "key",
                                 combo.named != NULL ? combo.named->in_browser : combo.keysym);
  json_object_set_boolean_member (object, "control", combo.control);
  json_object_set_boolean_member (object, "shift", combo.shift);
  json_object_set_boolean_member (object, "repeats", key->group == GIN_KEYS_ARRANGE);
  json_object_set_string_member (object, "action", key->action);
  return object;
}
