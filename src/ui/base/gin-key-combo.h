/* A key with its modifiers. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct
{
  guint keyval; /* in lower case; 0 for no key */
  GdkModifierType modifiers;
} GinKeyCombo;

/* From and to GTK's notation, in which "" is no key. So is anything that cannot be read. */
GinKeyCombo gin_key_combo_parse (const char *accelerator);
char *gin_key_combo_write (GinKeyCombo combo);

/* Whether GTK can read it as written. */
bool gin_key_combo_can_be_accelerator (GinKeyCombo combo);

bool gin_key_combo_equal (GinKeyCombo a, GinKeyCombo b);

/* Whether it moves the focus, is a mnemonic, or belongs to the desktop or the screen reader. */
bool gin_key_combo_is_reserved (GinKeyCombo combo);

/* Whether it would put a character into a text field. */
bool gin_key_combo_types (GinKeyCombo combo);

/* What it is called, in a form that can be spoken. */
char *gin_key_combo_name (GinKeyCombo combo);
