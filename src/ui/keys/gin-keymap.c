#include "ui/keys/gin-keymap.h"

#include "ui/base/gin-keyboard.h"
#include "ui/base/gin-settings.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

static const GinKey keys[] = {
  { GIN_KEYS_MOVE, "s", "play.draw", N_ ("Draw from the stock") },
  { GIN_KEYS_MOVE, "d", "play.take", N_ ("Take from the discard pile") },
  { GIN_KEYS_MOVE, "p", "play.pass", N_ ("Pass, instead of taking a discard") },
  { GIN_KEYS_MOVE, "Return", NULL, N_ ("Discard the focused card, or play the selected ones") },
  { GIN_KEYS_MOVE, "k", "play.knock", N_ ("Knock or go gin; or list melds and layoffs") },
  { GIN_KEYS_MOVE, "q", "play.go-out", N_ ("Go out, in Rummy and 500 Rum") },
  { GIN_KEYS_MOVE, "n", "play.next-hand", N_ ("Deal the next hand, or skip one that you sit out") },

  { GIN_KEYS_MOVE, "<Control>b", "play.hand-over",
    N_ ("Let the computer play for a friend who is away") },
  { GIN_KEYS_MOVE, "<Control>z", "play.undo", N_ ("Undo your last move") },
  { GIN_KEYS_MOVE, "<Control><Shift>z", "play.redo", N_ ("Redo it") },

  { GIN_KEYS_NAVIGATE, "Left", NULL, N_ ("Previous card in your hand") },
  { GIN_KEYS_NAVIGATE, "Right", NULL, N_ ("Next card in your hand") },
  { GIN_KEYS_NAVIGATE, "Home", NULL, N_ ("First card or row") },
  { GIN_KEYS_NAVIGATE, "End", NULL, N_ ("Last card or row") },
  { GIN_KEYS_NAVIGATE, "space", GIN_SELECT_ACTION, N_ ("Select the focused card") },
  { GIN_KEYS_NAVIGATE, "f", "play.route::discards",
    N_ ("To the discard pile, to take from deeper in 500 Rum") },
  { GIN_KEYS_NAVIGATE, "u", "play.visit::fit", N_ ("To Upcard Fit and back") },
  { GIN_KEYS_NAVIGATE, "e", "play.visit::rehearsal", N_ ("To Discard Rehearsal and back") },
  { GIN_KEYS_NAVIGATE, "j", "play.visit::log", N_ ("To the log and back") },
  { GIN_KEYS_NAVIGATE, "slash", "play.visit::chat", N_ ("To the chat") },
  { GIN_KEYS_NAVIGATE, "v", "play.summary", N_ ("View the last hand’s summary") },
  /* Translators: the key for the review. Change its letter if a card needs it. */
  { GIN_KEYS_NAVIGATE, NC_ ("standard key", "<Shift>v"), "win.review",
    N_ ("Review the last hand, or the finished match") },
  { GIN_KEYS_NAVIGATE, "<Shift>g", "play.sheet", N_ ("View the score sheet") },
  { GIN_KEYS_NAVIGATE, "x", "play.tracker", N_ ("To the card tracker and back") },
  { GIN_KEYS_NAVIGATE, "Escape", "play.escape", N_ ("Back to your hand, or clear the selection") },

  { GIN_KEYS_JUMP, "1", "play.jump(1)", N_ ("Next ace") },
  { GIN_KEYS_JUMP, "2", "play.jump(2)", N_ ("Next 2") },
  { GIN_KEYS_JUMP, "3", "play.jump(3)", N_ ("Next 3") },
  { GIN_KEYS_JUMP, "4", "play.jump(4)", N_ ("Next 4") },
  { GIN_KEYS_JUMP, "5", "play.jump(5)", N_ ("Next 5") },
  { GIN_KEYS_JUMP, "6", "play.jump(6)", N_ ("Next 6") },
  { GIN_KEYS_JUMP, "7", "play.jump(7)", N_ ("Next 7") },
  { GIN_KEYS_JUMP, "8", "play.jump(8)", N_ ("Next 8") },
  { GIN_KEYS_JUMP, "9", "play.jump(9)", N_ ("Next 9") },
  { GIN_KEYS_JUMP, "0", "play.jump(10)", N_ ("Next 10") },
  /* Translators: the key that jumps to a jack. Change only the letter, to the one in the card's
     corner. */
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>j"), "play.jump(11)", N_ ("Next jack") },
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>q"), "play.jump(12)", N_ ("Next queen") },
  { GIN_KEYS_JUMP, NC_ ("standard key", "<Shift>k"), "play.jump(13)", N_ ("Next king") },

  { GIN_KEYS_ARRANGE, "z", "hand.next-sort", N_ ("Sort by melds, suit, rank or your own order") },
  { GIN_KEYS_ARRANGE, "<Shift>Left", "hand.shift(-1)", N_ ("Move the focused card left") },
  { GIN_KEYS_ARRANGE, "<Shift>Right", "hand.shift(1)", N_ ("Move the focused card right") },
  { GIN_KEYS_ARRANGE, "<Shift>Home", "hand.shift(-52)", N_ ("Move the focused card to the start") },
  { GIN_KEYS_ARRANGE, "<Shift>End", "hand.shift(52)", N_ ("Move the focused card to the end") },

  { GIN_KEYS_READ, "a", "play.options", N_ ("What you can do now") },
  { GIN_KEYS_READ, "m", "play.read::hand", N_ ("Your hand, as it lies") },
  { GIN_KEYS_READ, "<Shift>c", "play.read-suit",
    N_ ("Your cards of one suit, and then of the next") },
  { GIN_KEYS_READ, "<Shift>w", "play.read-rank", N_ ("Your cards of the focused card’s rank") },
  { GIN_KEYS_READ, "<Shift>y", "play.read::drawn", N_ ("The card that you drew last") },
  { GIN_KEYS_READ, "w", "play.read::deadwood", N_ ("Your deadwood") },
  { GIN_KEYS_READ, "t", "play.read::upcard", N_ ("The top discard") },
  { GIN_KEYS_READ, "<Shift>t", "play.read::pile", N_ ("The whole discard pile") },
  { GIN_KEYS_READ, "c", "play.read::stock", N_ ("The count of the stock") },
  { GIN_KEYS_READ, "g", "play.read::score", N_ ("The game’s score") },
  { GIN_KEYS_READ, "y", "play.read::turn", N_ ("Whose turn it is") },
  { GIN_KEYS_READ, "l", "play.read::limit", N_ ("The knock limit, and other rules in force") },
  { GIN_KEYS_READ, "o", "play.read::pickups", N_ ("What is known of the other hands") },
  { GIN_KEYS_READ, "<Shift>o", "play.read::thrown",
    N_ ("What the others discarded, and did not take") },
  { GIN_KEYS_READ, "b", "play.read::table", N_ ("The melds on the table") },
  { GIN_KEYS_READ, "h", "play.hint", N_ ("A hint: the move to make, and why") },
  { GIN_KEYS_READ, "i", "play.odds", N_ ("The odds for the upcard, or for the focused discard") },
  { GIN_KEYS_READ, "r", "play.recall(0)", N_ ("Repeat the last message") },
  { GIN_KEYS_READ, "comma", "play.recall(-1)", N_ ("An earlier message") },
  { GIN_KEYS_READ, "period", "play.recall(1)", N_ ("A later message") },
  { GIN_KEYS_READ, "<Shift>l", "play.read-chat",
    N_ ("The last chat message, and then earlier ones") },

  { GIN_KEYS_WINDOW, "<Control>n", "win.new-game", N_ ("New game") },
  { GIN_KEYS_WINDOW, "<Control>f", "win.play-friend", N_ ("Play a friend") },
  { GIN_KEYS_WINDOW, "<Control>m", "win.matches", N_ ("Matches in progress and finished") },
  { GIN_KEYS_WINDOW, "<Control>d", "win.daily", N_ ("The daily deal") },
  { GIN_KEYS_WINDOW, "<Control>o", "win.open", N_ ("Open a record") },
  { GIN_KEYS_WINDOW, "<Control>t", "win.statistics", N_ ("Statistics") },
  { GIN_KEYS_WINDOW, "<Control>comma", "win.preferences", N_ ("Preferences") },
  { GIN_KEYS_WINDOW, "<Control>g", "win.guide",
    N_ ("Start the guided hand, or read its guide again") },
  { GIN_KEYS_WINDOW, "F1", "win.help", N_ ("How to play") },
  { GIN_KEYS_WINDOW, "<Control>question", "win.shortcuts", N_ ("Keyboard shortcuts") },
  { GIN_KEYS_WINDOW, "F10", NULL, N_ ("Main menu") },
  { GIN_KEYS_WINDOW, "F9", "win.table-menu", N_ ("Table menu") },
  { GIN_KEYS_WINDOW, "<Control>w", "window.close", N_ ("Close the window") },
  { GIN_KEYS_WINDOW, "<Control>q", "app.quit", N_ ("Quit") },
};

/* In the audio card games S and D only read, so habit would make a move here. */
static const char audio_game_keys[] =
    "{'play.draw': 'space', 'play.take': '<Shift>d', 'play.read::score': 's',"
    " 'play.read::upcard': 'd', '" GIN_SELECT_ACTION "': '<Shift>space'}";

struct _GinKeymap
{
  GObject parent_instance;
  GSettings *settings;
  GinKeyCombo combos[G_N_ELEMENTS (keys)];
  GinKeyCombo printed[G_N_ELEMENTS (keys)]; /* as of the last "changed" */
};

G_DEFINE_FINAL_TYPE (GinKeymap, gin_keymap, G_TYPE_OBJECT)

static guint changed_signal;

const GinKey *
gin_keys_get (size_t *count)
{
  *count = G_N_ELEMENTS (keys);
  return keys;
}

const GinKey *
gin_keys_find (const char *action)
{
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_strcmp0 (keys[i].action, action) == 0)
      return &keys[i];
  g_return_val_if_reached (NULL);
}

bool
gin_key_is_fixed (const GinKey *key)
{
  return key->action == NULL || g_str_equal (key->accelerator, "Escape");
}

/* A key that is a word's initial follows the language. */
static const char *
standard_accelerator (const GinKey *key)
{
  return g_dpgettext2 (NULL, "standard key", key->accelerator);
}

GinKeyCombo
gin_keymap_get_combo (GinKeymap *self, const GinKey *key)
{
  g_return_val_if_fail (GIN_IS_KEYMAP (self), (GinKeyCombo){ 0 });

  return self->combos[key - keys];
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

  for (size_t i = 0; combo.keyval != 0 && i < G_N_ELEMENTS (keys); i++)
    if (gin_key_combo_equal (self->combos[i], combo))
      return &keys[i];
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

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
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
    self->combos[key - keys] = combo;
}

/* The player's keys come before the standard ones, which a later release may have added to. One
 * that clashes, as stored settings can, is left off. */
static void
load (GinKeymap *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (self->settings, "keys");
  const char *accelerator = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    self->combos[i] = gin_key_combo_parse (gin_key_is_fixed (&keys[i]) ? keys[i].accelerator : "");
  for (const GinKey *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (!gin_key_is_fixed (key) && g_variant_lookup (chosen, key->action, "&s", &accelerator))
      claim (self, key, accelerator);
  for (const GinKey *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (!gin_key_is_fixed (key) && !g_variant_lookup (chosen, key->action, "&s", &accelerator))
      claim (self, key, standard_accelerator (key));
  /* The English key stands in for one that is taken, as Shift+D for "Dame" is by the audio keys. */
  for (const GinKey *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (self->combos[key - keys].keyval == 0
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
  self->combos[key - keys] = combo;
  g_variant_builder_init (&chosen, G_VARIANT_TYPE ("a{ss}"));
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (!gin_key_combo_equal (self->combos[i],
                              gin_key_combo_parse (standard_accelerator (&keys[i]))))
      {
        g_autofree char *accelerator = gin_key_combo_write (self->combos[i]);

        g_variant_builder_add (&chosen, "{ss}", keys[i].action, accelerator);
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
