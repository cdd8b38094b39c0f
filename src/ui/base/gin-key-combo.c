#include "ui/base/gin-key-combo.h"

#include <glib/gi18n.h>

enum
{
  UNNAMED = 0x01000000, /* marks a keyval that is a Unicode character's number */
  LAST_CHARACTER = 0x10FFFF,
};

/* GTK writes a character that has no name as "U+0259", but cannot read that. */
GinKeyCombo
gin_key_combo_parse (const char *accelerator)
{
  const char *code = strstr (accelerator, "U+");
  g_autofree char *named = code != NULL
                               ? g_strdup_printf ("%.*sa", (int) (code - accelerator), accelerator)
                               : g_strdup (accelerator);
  guint64 character = 0;
  GinKeyCombo combo;

  if (!gtk_accelerator_parse (named, &combo.keyval, &combo.modifiers)
      || (code != NULL
          && !g_ascii_string_to_unsigned (code + 2, 16, 1, LAST_CHARACTER, &character, NULL)))
    return (GinKeyCombo){ 0 };
  if (code != NULL)
    combo.keyval = UNNAMED | (guint) character;
  return combo;
}

bool
gin_key_combo_can_be_accelerator (GinKeyCombo combo)
{
  return combo.keyval != 0 && !(combo.keyval & UNNAMED);
}

char *
gin_key_combo_write (GinKeyCombo combo)
{
  return combo.keyval != 0 ? gtk_accelerator_name (combo.keyval, combo.modifiers) : g_strdup ("");
}

bool
gin_key_combo_equal (GinKeyCombo a, GinKeyCombo b)
{
  return a.keyval == b.keyval && a.modifiers == b.modifiers;
}

static bool
is_function_key (guint keyval)
{
  return keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12;
}

static bool
moves_along (guint keyval)
{
  return keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End;
}

bool
gin_key_combo_is_reserved (GinKeyCombo combo)
{
  if (combo.modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK | GDK_HYPER_MASK | GDK_META_MASK))
    return true;
  if (moves_along (combo.keyval))
    return combo.modifiers == 0;
  if (combo.keyval >= GDK_KEY_KP_Space && combo.keyval <= GDK_KEY_KP_Equal)
    return true;
  return !is_function_key (combo.keyval)
         && !g_unichar_isprint (gdk_keyval_to_unicode (combo.keyval));
}

bool
gin_key_combo_types (GinKeyCombo combo)
{
  return !(combo.modifiers & GDK_CONTROL_MASK) && !is_function_key (combo.keyval);
}

/* Punctuation is named, since a screen reader may skip it. */
static const char *
name_symbol (guint keyval)
{
  static const struct
  {
    guint keyval;
    const char *name;
  } names[] = {
    { GDK_KEY_comma, NC_ ("key", "Comma") },
    { GDK_KEY_period, NC_ ("key", "Period") },
    { GDK_KEY_slash, NC_ ("key", "Slash") },
    { GDK_KEY_question, NC_ ("key", "Question Mark") },
    { GDK_KEY_semicolon, NC_ ("key", "Semicolon") },
    { GDK_KEY_apostrophe, NC_ ("key", "Apostrophe") },
    { GDK_KEY_minus, NC_ ("key", "Minus") },
    { GDK_KEY_bracketleft, NC_ ("key", "Left Bracket") },
    { GDK_KEY_bracketright, NC_ ("key", "Right Bracket") },
    { GDK_KEY_Return, NC_ ("key", "Enter") },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].keyval == keyval)
      return g_dpgettext2 (NULL, "key", names[i].name);
  return NULL;
}

char *
gin_key_combo_name (GinKeyCombo combo)
{
  if (combo.keyval == 0)
    return g_strdup (C_ ("key", "Off"));

  const char *name = name_symbol (combo.keyval);
  g_autofree char *bare = gtk_accelerator_get_label (combo.keyval, 0);
  char *label = gtk_accelerator_get_label (combo.keyval, combo.modifiers);

  if (name == NULL || !g_str_has_suffix (label, bare))
    return label;

  GString *text = g_string_new_len (label, (gssize) (strlen (label) - strlen (bare)));

  g_free (label);
  return g_string_free (g_string_append (text, name), FALSE);
}
