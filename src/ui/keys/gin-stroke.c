#include "ui/keys/gin-stroke.h"

#include <glib/gi18n.h>

enum
{
  UNNAMED = 0x01000000, /* marks a keyval that is a Unicode character's number */
  LAST_CHARACTER = 0x10FFFF,
};

/* GTK writes a character that has no name as "U+0259", but cannot read that. */
GinStroke
gin_stroke_parse (const char *accelerator)
{
  const char *code = strstr (accelerator, "U+");
  g_autofree char *named = code != NULL
                               ? g_strdup_printf ("%.*sa", (int) (code - accelerator), accelerator)
                               : g_strdup (accelerator);
  guint64 character = 0;
  GinStroke stroke;

  if (!gtk_accelerator_parse (named, &stroke.keyval, &stroke.modifiers)
      || (code != NULL
          && !g_ascii_string_to_unsigned (code + 2, 16, 1, LAST_CHARACTER, &character, NULL)))
    return (GinStroke){ 0 };
  if (code != NULL)
    stroke.keyval = UNNAMED | (guint) character;
  return stroke;
}

bool
gin_stroke_can_be_accelerator (GinStroke stroke)
{
  return stroke.keyval != 0 && !(stroke.keyval & UNNAMED);
}

char *
gin_stroke_write (GinStroke stroke)
{
  return stroke.keyval != 0 ? gtk_accelerator_name (stroke.keyval, stroke.modifiers)
                            : g_strdup ("");
}

bool
gin_stroke_equal (GinStroke a, GinStroke b)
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
gin_stroke_is_reserved (GinStroke stroke)
{
  if (stroke.modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK | GDK_HYPER_MASK | GDK_META_MASK))
    return true;
  if (moves_along (stroke.keyval))
    return stroke.modifiers == 0;
  if (stroke.keyval >= GDK_KEY_KP_Space && stroke.keyval <= GDK_KEY_KP_Equal)
    return true;
  return !is_function_key (stroke.keyval)
         && !g_unichar_isprint (gdk_keyval_to_unicode (stroke.keyval));
}

bool
gin_stroke_types (GinStroke stroke)
{
  return !(stroke.modifiers & GDK_CONTROL_MASK) && !is_function_key (stroke.keyval);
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
gin_stroke_name (GinStroke stroke)
{
  if (stroke.keyval == 0)
    return g_strdup (C_ ("key", "Off"));

  const char *name = name_symbol (stroke.keyval);
  g_autofree char *bare = gtk_accelerator_get_label (stroke.keyval, 0);
  char *label = gtk_accelerator_get_label (stroke.keyval, stroke.modifiers);

  if (name == NULL || !g_str_has_suffix (label, bare))
    return label;

  GString *text = g_string_new_len (label, (gssize) (strlen (label) - strlen (bare)));

  g_free (label);
  return g_string_free (g_string_append (text, name), FALSE);
}
