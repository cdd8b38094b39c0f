#include "support/gin-test.h"
#include "ui/base/gin-settings.h"
#include "ui/keys/gin-keymap.h"

static void
test_no_two_keys_clash (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (
      gtk_shortcut_trigger_hash, gtk_shortcut_trigger_equal, g_object_unref, NULL);
  for (size_t i = 0; i < GIN_N_KEYS; i++)
    {
      GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (gin_keys[i].accelerator);

      g_assert_nonnull (trigger);
      g_assert_true (g_hash_table_add (seen, trigger));
    }
}

static void
test_only_move_keys_move (void)
{
  static const char *const moves[] = {
    "play.draw",          "play.take",      "play.pass", "play.knock",
    "play.confirm-knock", "play.next-hand", "play.undo", "play.redo",
    "play.go-out",        "play.hand-over", NULL
  };
  for (size_t i = 0; i < GIN_N_KEYS; i++)
    if (gin_keys[i].action != NULL)
      g_assert_cmpint (g_strv_contains (moves, gin_keys[i].action), ==,
                       gin_keys[i].group == GIN_KEYS_MOVE);
}

static const char *
key_of (const char *action)
{
  g_autofree char *name = gin_keymap_name_key (gin_keymap_get_default (), gin_keys_find (action));

  return gin_test_keep (name);
}

/* The objection, or "". */
static const char *
assign (const char *action, const char *accelerator)
{
  g_autofree char *objection = gin_keymap_assign (gin_keymap_get_default (), gin_keys_find (action),
                                                  gin_key_combo_parse (accelerator));

  return gin_test_keep (objection != NULL ? objection : "");
}

/* A key that clashed or was reserved would have been left off. */
static void
test_each_preset_has_every_key (void)
{
  for (GinKeyPreset preset = 0; preset <= GIN_KEY_PRESET_AUDIO_GAME; preset++)
    {
      gin_keymap_use_preset (gin_keymap_get_default (), preset);
      for (size_t i = 0; i < GIN_N_KEYS; i++)
        if (gin_keys[i].action != NULL)
          g_assert_cmpstr (key_of (gin_keys[i].action), !=, "Off");
    }
  g_assert_cmpstr (key_of ("play.take"), ==, "Shift+D");
}

static void
test_clashes_are_refused (void)
{
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_STANDARD);
  g_assert_cmpstr (assign ("play.draw", "m"), ==, "M is already in use: Your hand, as it lies.");
  gin_assert_contains (assign ("play.draw", "Left"), "already in use");
  gin_assert_contains (assign ("play.draw", "Tab"), "is kept for");
  gin_assert_contains (assign ("play.draw", "KP_8"), "is kept for");
  gin_assert_contains (assign ("play.draw", "<Alt>z"), "is kept for");
  gin_assert_contains (assign ("win.help", "<Shift>z"), "needs Ctrl");
  g_assert_cmpstr (key_of ("play.draw"), ==, "S");

  g_assert_cmpstr (assign ("play.read::hand", ""), ==, "");
  g_assert_cmpstr (assign ("play.draw", "m"), ==, "");
  g_assert_cmpstr (key_of ("play.draw"), ==, "M");
  g_assert_cmpstr (key_of ("play.read::hand"), ==, "Off");
  g_assert_cmpstr (key_of ("win.preferences"), ==, "Ctrl+Comma");
}

static void
test_stored_keys_never_clash (void)
{
  g_autoptr (GSettings) settings = gin_settings_new ();

  g_settings_set_value (settings, "keys",
                        g_variant_new_parsed ("{'play.hint': 's', 'play.tracker': 'Return', "
                                              "'play.pass': 'nonsense', 'play.gone': 'd'}"));
  g_assert_cmpstr (key_of ("play.hint"), ==, "S");
  g_assert_cmpstr (key_of ("play.draw"), ==, "Off");
  g_assert_cmpstr (key_of ("play.tracker"), ==, "Off");
  g_assert_cmpstr (key_of ("play.pass"), ==, "Off");
  g_assert_cmpstr (key_of ("play.take"), ==, "D");
}

static void
test_a_letter_with_no_name_is_kept (void)
{
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_STANDARD);
  g_assert_null (
      gin_keymap_assign (gin_keymap_get_default (), gin_keys_find ("play.draw"),
                         (GinKeyCombo){ gdk_unicode_to_keyval (0x1E9F), GDK_CONTROL_MASK }));
  g_assert_cmpstr (key_of ("play.draw"), ==, "Ctrl+ẟ");
  g_assert_cmpuint (gin_key_combo_parse ("<Control>U+nonsense").keyval, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/keymap/no-two-keys-clash", test_no_two_keys_clash);
  g_test_add_func ("/keymap/only-move-keys-move", test_only_move_keys_move);
  g_test_add_func ("/keymap/each-preset-has-every-key", test_each_preset_has_every_key);
  g_test_add_func ("/keymap/clashes-are-refused", test_clashes_are_refused);
  g_test_add_func ("/keymap/stored-keys-never-clash", test_stored_keys_never_clash);
  g_test_add_func ("/keymap/a-letter-with-no-name-is-kept", test_a_letter_with_no_name_is_kept);
  return g_test_run ();
}
