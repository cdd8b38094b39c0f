#include "ui/gin-keymap.h"

static void
test_no_two_keys_clash (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (
      gtk_shortcut_trigger_hash, gtk_shortcut_trigger_equal, g_object_unref, NULL);
  size_t count = 0;
  const GinKey *keys = gin_keymap_get (&count);

  for (size_t i = 0; i < count; i++)
    {
      GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (keys[i].accelerator);

      g_assert_nonnull (trigger);
      g_assert_true (g_hash_table_add (seen, trigger));
    }
}

static void
test_only_move_keys_move (void)
{
  static const char *const moves[] = { "play.draw",  "play.take",          "play.pass",
                                       "play.knock", "play.confirm-knock", "play.next-hand",
                                       "play.undo",  "play.redo",          NULL };
  size_t count = 0;
  const GinKey *keys = gin_keymap_get (&count);

  for (size_t i = 0; i < count; i++)
    if (keys[i].action != NULL)
      g_assert_cmpint (g_strv_contains (moves, keys[i].action), ==, keys[i].group == GIN_KEYS_MOVE);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keymap/no-two-keys-clash", test_no_two_keys_clash);
  g_test_add_func ("/keymap/only-move-keys-move", test_only_move_keys_move);
  return g_test_run ();
}
