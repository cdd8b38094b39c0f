/* Every key in one table, which drives the keys themselves and the list of them, and what the
 * player has changed in it.
 *
 * Signal: changed, when a key or its name does. */
#pragma once

#include "ui/base/gin-key-combo.h"

#define GIN_SELECT_ACTION "play.select-card"

typedef enum
{
  GIN_KEYS_MOVE,     /* changes the match */
  GIN_KEYS_NAVIGATE, /* moves the focus, or opens a page */
  GIN_KEYS_JUMP,     /* moves the focus to a card by its rank */
  GIN_KEYS_ARRANGE,  /* changes only how the hand lies */
  GIN_KEYS_READ,     /* only says something */
  GIN_KEYS_WINDOW,   /* works wherever the focus is */
  GIN_N_KEY_GROUPS,
} GinKeyGroup;

typedef struct
{
  GinKeyGroup group;
  const char *accelerator; /* the standard one */
  const char *action;      /* a detailed action name; NULL if a widget handles the key itself */
  const char *title;       /* untranslated */
} GinKey;

typedef enum
{
  GIN_KEY_PRESET_STANDARD,
  GIN_KEY_PRESET_AUDIO_GAME
} GinKeyPreset;

const GinKey *gin_keys_get (size_t *count);
const GinKey *gin_keys_find (const char *action);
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
