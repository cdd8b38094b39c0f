/* A key with its modifiers. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct
{
  guint keyval; /* in lower case; 0 for no key */
  GdkModifierType modifiers;
} GinStroke;

/* From and to GTK's notation, in which "" is no key. So is anything that cannot be read. */
GinStroke gin_stroke_parse (const char *accelerator);
char *gin_stroke_write (GinStroke stroke);

/* Whether GTK can read it as written. */
bool gin_stroke_can_be_accelerator (GinStroke stroke);

bool gin_stroke_equal (GinStroke a, GinStroke b);

/* Whether it moves the focus, is a mnemonic, or belongs to the desktop or the screen reader. */
bool gin_stroke_is_reserved (GinStroke stroke);

/* Whether it would put a character into a text field. */
bool gin_stroke_types (GinStroke stroke);

/* What it is called, in a form that can be spoken. */
char *gin_stroke_name (GinStroke stroke);
