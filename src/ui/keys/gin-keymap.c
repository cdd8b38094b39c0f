#include "ui/keys/gin-keymap.h"

#include "ui/base/gin-keyboard.h"
#include "ui/base/gin-settings.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

/* In the audio card games S and D only read, so habit would make a move here. */
static const char audio_game_keys[] =
    "{'play.draw': 'space', 'play.take': '<Shift>d', 'play.read::score': 's',"
    " 'play.read::upcard': 'd', '" GIN_SELECT_ACTION "': '<Shift>space'}";

struct _GinKeymap
{
  GObject parent_instance;
  GSettings *settings;
  GinKeyCombo combos[GIN_N_KEYS];
  GinKeyCombo printed[GIN_N_KEYS]; /* as of the last "changed" */
};

G_DEFINE_FINAL_TYPE (GinKeymap, gin_keymap, G_TYPE_OBJECT)

static guint changed_signal;

bool
gin_key_is_fixed (const GinKey *key)
{
  return key->action == NULL || g_str_equal (key->accelerator, "Escape");
}

GinKeyCombo
gin_keymap_get_combo (GinKeymap *self, const GinKey *key)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), (GinKeyCombo){ 0 });

  return self->combos[key - gin_keys];
}

char *
gin_keymap_name_key (GinKeymap *self, const GinKey *key)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), NULL);

  return gin_key_combo_name (gin_keyboard_get_printed (gin_keymap_get_combo (self, key)));
}

const GinKey *
gin_keymap_find_owner (GinKeymap *self, GinKeyCombo combo)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), NULL);

  for (size_t i = 0; combo.keyval != 0 && i < GIN_N_KEYS; i++)
    if (gin_key_combo_equal (self->combos[i], combo))
      return &gin_keys[i];
  return NULL;
}

GinKeyCombo
gin_keymap_read_press (GinKeymap *self, GdkEvent *event)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), (GinKeyCombo){ 0 });

  const GinKeyPress press = gin_keyboard_read (event);

  if (gin_keymap_find_owner (self, press.own_script) != NULL)
    return press.own_script;
  if (gin_keymap_find_owner (self, press.combo) == NULL
      && gin_keymap_find_owner (self, press.substitute) != NULL)
    return press.substitute;
  return press.combo;
}

/* Returns whether any has changed. */
static bool
update_printed (GinKeymap *self)
{
  bool has_changed = false;

  for (size_t i = 0; i < GIN_N_KEYS; i++)
    {
      const GinKeyCombo printed = gin_keyboard_get_printed (self->combos[i]);

      has_changed |= !gin_key_combo_equal (printed, self->printed[i]);
      self->printed[i] = printed;
    }
  return has_changed;
}

void
gin_keymap_check_layout (GinKeymap *self)
{
  g_return_if_fail (GIN_IS_KEYMAP (self));

  if (update_printed (self))
    g_signal_emit (self, changed_signal, 0);
}

static char *
find_objection (GinKeymap *self, const GinKey *key, GinKeyCombo combo)
{
  const GinKey *owner = gin_keymap_find_owner (self, combo);
  g_autofree char *name = gin_key_combo_name (gin_keyboard_get_printed (combo));

  if (combo.keyval == 0 || owner == key)
    return NULL;
  if (owner != NULL)
    /* Translators: a key, and what it does. */
    return g_strdup_printf (_ ("%s is already in use: %s."), name, _ (owner->title));
  if (gin_key_combo_is_reserved (combo))
    return g_strdup_printf (_ ("%s is kept for the desktop and the screen reader."), name);
  if (key->group == GIN_KEYS_WINDOW && gin_key_combo_types (combo))
    return g_strdup (_ ("This works even while you type, so it needs Ctrl or a function key."));
  return NULL;
}

static void
claim (GinKeymap *self, const GinKey *key, const char *accelerator)
{
  const GinKeyCombo combo = gin_key_combo_parse (accelerator);
  g_autofree char *objection = find_objection (self, key, combo);

  if (objection == NULL)
    self->combos[key - gin_keys] = combo;
}

/* The player's keys come before the standard ones, which a later release may have added to. One
 * that clashes, as stored settings can, is left off. */
static void
load (GinKeymap *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (self->settings, "keys");
  const char *accelerator = NULL;

  for (size_t i = 0; i < GIN_N_KEYS; i++)
    self->combos[i] =
        gin_key_combo_parse (gin_key_is_fixed (&gin_keys[i]) ? gin_keys[i].accelerator : "");
  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    if (!gin_key_is_fixed (key) && g_variant_lookup (chosen, key->action, "&s", &accelerator))
      claim (self, key, accelerator);
  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    if (!gin_key_is_fixed (key) && !g_variant_lookup (chosen, key->action, "&s", &accelerator))
      claim (self, key, gin_key_get_standard (key));
  /* The English key stands in for one that is taken, as Shift+D for "Dame" is by the audio keys. */
  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    if (self->combos[key - gin_keys].keyval == 0
        && !g_variant_lookup (chosen, key->action, "&s", &accelerator))
      claim (self, key, key->accelerator);
  update_printed (self);
  g_signal_emit (self, changed_signal, 0);
}

char *
gin_keymap_assign (GinKeymap *self, const GinKey *key, GinKeyCombo combo)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), NULL);

  char *objection = find_objection (self, key, combo);
  GVariantBuilder chosen;

  if (objection != NULL)
    return objection;
  self->combos[key - gin_keys] = combo;
  g_variant_builder_init (&chosen, G_VARIANT_TYPE ("a{ss}"));
  for (size_t i = 0; i < GIN_N_KEYS; i++)
    if (!gin_key_combo_equal (self->combos[i],
                              gin_key_combo_parse (gin_key_get_standard (&gin_keys[i]))))
      {
        g_autofree char *accelerator = gin_key_combo_write (self->combos[i]);

        g_variant_builder_add (&chosen, "{ss}", gin_keys[i].action, accelerator);
      }
  g_settings_set_value (self->settings, "keys", g_variant_builder_end (&chosen));
  return NULL;
}

void
gin_keymap_use_preset (GinKeymap *self, GinKeyPreset preset)
{
  g_return_if_fail (GIN_IS_KEYMAP (self));

  if (preset == GIN_KEY_PRESET_AUDIO_GAME)
    g_settings_set_value (self->settings, "keys", g_variant_new_parsed (audio_game_keys));
  else
    g_settings_reset (self->settings, "keys");
}

static void
gin_keymap_class_init (GinKeymapClass *klass)
{
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
}

static void
gin_keymap_init (GinKeymap *self)
{
  self->settings = gin_settings_new ();
  g_signal_connect_swapped (self->settings, "changed::keys", G_CALLBACK (load), self);
  load (self);
}

GinKeymap *
gin_keymap_get_default (void)
{
  static GinKeymap *keymap;

  if (keymap == NULL)
    keymap = g_object_new (GIN_TYPE_KEYMAP, NULL);
  return keymap;
}

char *
gin_keymap_name_action (const char *action)
{
  GinKeymap *self = gin_keymap_get_default ();
  const GinKey *key = gin_keys_find (action);

  return gin_keymap_get_combo (self, key).keyval != 0 ? gin_keymap_name_key (self, key) : NULL;
}
