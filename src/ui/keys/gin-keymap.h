/* The standard keys, with what the player has changed in them.
 *
 * Signal: changed, when a key or its name does. */
#pragma once

#include "model/game/gin-keys.h"
#include "ui/base/gin-key-combo.h"

typedef enum
{
  GIN_KEY_PRESET_STANDARD,
  GIN_KEY_PRESET_AUDIO_GAME
} GinKeyPreset;

bool gin_key_is_fixed (const GinKey *key);

#define GIN_TYPE_KEYMAP (gin_keymap_get_type ())
G_DECLARE_FINAL_TYPE (GinKeymap, gin_keymap, GIN, KEYMAP, GObject)

/* It lives as long as the program. */
GinKeymap *gin_keymap_get_default (void);

GinKeyCombo gin_keymap_get_combo (GinKeymap *self, const GinKey *key);
const GinKey *gin_keymap_find_owner (GinKeymap *self, GinKeyCombo combo);

/* The key combination that a key press stands for, on any keyboard layout. */
GinKeyCombo gin_keymap_read_press (GinKeymap *self, GdkEvent *event);

/* As it is printed on the player's keyboard. */
char *gin_keymap_name_key (GinKeymap *self, const GinKey *key);

/* The same for the key of @action in the default keymap; NULL if that is off. */
char *gin_keymap_name_action (const char *action);

/* Emits "changed" if the keyboard's layout has given a key another name. */
void gin_keymap_check_layout (GinKeymap *self);

/* Changes a key that is not fixed, or changes nothing and returns why not. */
char *gin_keymap_assign (GinKeymap *self, const GinKey *key, GinKeyCombo combo);

void gin_keymap_use_preset (GinKeymap *self, GinKeyPreset preset);
