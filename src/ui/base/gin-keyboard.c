#include "ui/base/gin-keyboard.h"

enum
{
  /* X11 and Wayland number the keys alike. */
  FIRST_KEYCODE = 10,
  MAX_LAYOUTS = 4,
  US_LAYOUT = -1,
};

/* By keycode, with a space for each key that types nothing. */
static const char us_plain[] = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
static const char us_shifted[] = "!@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:\"~ |ZXCVBNM<>?";

G_STATIC_ASSERT (sizeof us_plain == sizeof us_shifted);

#define END_KEYCODE (FIRST_KEYCODE + sizeof us_plain - 1)

static bool
types_a_character (guint keycode)
{
  return keycode >= FIRST_KEYCODE && keycode < END_KEYCODE
         && us_plain[keycode - FIRST_KEYCODE] != ' ';
}

static guint
keyval_at (guint keycode, int layout, bool shifted)
{
  guint keyval = 0;

  if (layout == US_LAYOUT)
    return (guint) (shifted ? us_shifted : us_plain)[keycode - FIRST_KEYCODE];
  gdk_display_translate_key (gdk_display_get_default (), keycode, shifted ? GDK_SHIFT_MASK : 0,
                             layout, &keyval, NULL, NULL, NULL);
  return keyval;
}

/* Returns 0 if there is none. */
static guint
find_keycode (guint keyval, int layout, bool shifted)
{
  for (guint keycode = FIRST_KEYCODE; keycode < END_KEYCODE; keycode++)
    if (types_a_character (keycode) && keyval_at (keycode, layout, shifted) == keyval)
      return keycode;
  return 0;
}

static bool
is_latin (int layout)
{
  return find_keycode (GDK_KEY_a, layout, false) != 0;
}

static int
find_latin_layout (void)
{
  for (int layout = 0; layout < MAX_LAYOUTS; layout++)
    if (is_latin (layout))
      return layout;
  return US_LAYOUT;
}

static bool
is_digit (guint keyval)
{
  return keyval >= GDK_KEY_0 && keyval <= GDK_KEY_9;
}

static bool
is_letter (guint keyval)
{
  return keyval >= GDK_KEY_a && keyval <= GDK_KEY_z;
}

static GdkModifierType
modifiers_of (GdkEvent *event)
{
  return gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
}

/* A Shift that only reaches a sign, such as the question mark, is part of that sign. */
static GinKeyCombo
make_combo (guint keyval, GdkModifierType modifiers, bool shift_chose_it)
{
  if (shift_chose_it && gdk_keyval_to_lower (keyval) == gdk_keyval_to_upper (keyval))
    modifiers &= ~(GdkModifierType) GDK_SHIFT_MASK;
  return (GinKeyCombo){ gdk_keyval_to_lower (keyval), modifiers };
}

/* Some layouts put a no-break space on Shift+Space, so only a key with a sign on it can use Shift
 * up. */
static GinKeyCombo
read_as_typed (GdkEvent *event)
{
  const guint plain =
      keyval_at (gdk_key_event_get_keycode (event), (int) gdk_key_event_get_layout (event), false);

  if (!types_a_character (gdk_key_event_get_keycode (event)) && gdk_key_event_get_level (event) < 2
      && !g_unichar_isgraph (gdk_keyval_to_unicode (plain)))
    return (GinKeyCombo){ plain, modifiers_of (event) };
  return make_combo (gdk_key_event_get_keyval (event), modifiers_of (event),
                     gdk_key_event_get_consumed_modifiers (event) & GDK_SHIFT_MASK);
}

static GinKeyCombo
read_in_layout (GdkEvent *event, int layout)
{
  const GdkModifierType modifiers = modifiers_of (event);

  return make_combo (
      keyval_at (gdk_key_event_get_keycode (event), layout, modifiers & GDK_SHIFT_MASK), modifiers,
      true);
}

/* The letter or digit that a key stands in for, in a Latin layout that lacks it without Shift. */
static GinKeyCombo
read_as_substitute (GdkEvent *event, int layout)
{
  const guint keycode = gdk_key_event_get_keycode (event);
  const guint shifted = keyval_at (keycode, layout, true);
  const guint keyval = is_digit (shifted) ? shifted : keyval_at (keycode, US_LAYOUT, false);

  if ((!is_digit (keyval) && !is_letter (keyval)) || find_keycode (keyval, layout, false) != 0)
    return (GinKeyCombo){ 0 };
  return (GinKeyCombo){ keyval, modifiers_of (event) };
}

GinKeyPress
gin_keyboard_read (GdkEvent *event)
{
  const GinKeyCombo typed = read_as_typed (event);
  const int layout = (int) gdk_key_event_get_layout (event);

  /* With AltGr, a key is only what it types. */
  if (!types_a_character (gdk_key_event_get_keycode (event)) || gdk_key_event_get_level (event) > 1)
    return (GinKeyPress){ .combo = typed };
  if (is_latin (layout))
    return (GinKeyPress){ .combo = typed, .substitute = read_as_substitute (event, layout) };

  const int latin = find_latin_layout ();

  return (GinKeyPress){
    .combo = read_in_layout (event, latin),
    .substitute = read_as_substitute (event, latin),
    .own_script = typed.keyval > GDK_KEY_asciitilde ? typed : (GinKeyCombo){ 0 },
    .is_transliterated = true,
  };
}

static bool
is_missing (guint keyval, int layout)
{
  return (is_letter (keyval) || is_digit (keyval)) && find_keycode (keyval, layout, false) == 0
         && find_keycode (keyval, layout, true) == 0;
}

GinKeyCombo
gin_keyboard_get_printed (GinKeyCombo combo)
{
  const int latin = find_latin_layout ();
  const guint plain = find_keycode (combo.keyval, US_LAYOUT, false);
  const guint keycode = plain != 0 ? plain : find_keycode (combo.keyval, US_LAYOUT, true);

  if (keycode == 0 || (latin != US_LAYOUT && !is_missing (combo.keyval, latin)))
    return combo;

  const guint keyval = keyval_at (keycode, MAX (latin, 0), false);

  /* On Wayland there is no layout until a keyboard is attached. */
  if (keyval == 0)
    return combo;
  return (GinKeyCombo){ keyval, combo.modifiers | (plain == 0 ? GDK_SHIFT_MASK : 0) };
}
