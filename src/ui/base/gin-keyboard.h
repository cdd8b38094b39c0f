/* Between the keymap's key combinations, which are Latin letters, digits and signs, and the
 * keyboard layout that the player has.
 *
 * In a layout of another script, every key stands for what the player's Latin layout has there, or
 * the US layout if there is none. In a Latin layout a key is what it types, and a letter or digit
 * that needs Shift or is missing also has the key where it is printed, or where it is in the US. */
#pragma once

#include "ui/base/gin-key-combo.h"

/* What a key press can mean. Those that do not apply are no key. */
typedef struct
{
  GinKeyCombo combo;      /* as typed, or its Latin counterpart */
  GinKeyCombo substitute; /* a letter or digit that has no plain key of its own */
  GinKeyCombo own_script; /* as typed, where that is a letter of another script */
  bool is_transliterated;
} GinKeyPress;

GinKeyPress gin_keyboard_read (GdkEvent *event);

/* The key combination to show for @combo: itself, unless the keyboard has something else on its
 * key. */
GinKeyCombo gin_keyboard_get_printed (GinKeyCombo combo);
