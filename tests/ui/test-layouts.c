/* The keys on other keyboard layouts, pressed by their keycodes. */
#include "support/gin-test-table.h"
#include "ui/keys/gin-keymap.h"

/* X11's keycodes, named for what a US keyboard has there. */
#define KEY_2 "11"
#define KEY_Q "24"
#define KEY_S "39"
#define KEY_D "40"
#define KEY_C "54"
#define KEY_V "55"
#define KEY_F "41"
#define KEY_A "38"
#define KEY_SEMICOLON "47"
#define KEY_X "53"
#define KEY_SLASH "61"
#define KEY_SPACE "65"

enum
{
  FIRST_KEYCODE = 10,
  LAST_KEYCODE = 61
};

static void
set_layout (GinTestWindow *test, const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap -option '' -layout ", layout, NULL);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  gin_test_press (test, "Shift_L");
  g_object_notify (G_OBJECT (test->window), "is-active");
}

static const char *
name_of (const char *action)
{
  g_autofree char *name = gin_keymap_name_key (gin_keymap_get_default (), gin_keys_find (action));

  return gin_test_keep (name);
}

static bool
holds (GinTestWindow *test, const char *card)
{
  return gin_cards_has (gin_game_get_view (test->game)->hand, gin_test_card (card));
}

static gboolean
note_key (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
          GHashTable *reached)
{
  GinKeymap *keymap = gin_keymap_get_default ();
  const GinKeyCombo combo =
      gin_keymap_read_press (keymap, gtk_event_controller_get_current_event (controller));

  g_hash_table_add (reached, (gpointer) gin_keymap_find_owner (keymap, combo));
  return TRUE;
}

static char *
list_every_press (void)
{
  static const char *const modifiers[] = { "", "keydown 50 ", "keydown 37 ", "keyup 50 " };
  GString *commands = g_string_new (NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (modifiers); i++)
    {
      g_string_append_printf (commands, "%skey --delay 0 " KEY_SPACE " ", modifiers[i]);
      for (int keycode = FIRST_KEYCODE; keycode <= LAST_KEYCODE; keycode++)
        if (keycode != 37 && keycode != 50)
          g_string_append_printf (commands, "%d ", keycode);
    }
  return g_string_free (g_string_append (commands, "keyup 37"), FALSE);
}

/* Every key is pressed alone, with Shift, with Shift and Ctrl, and with Ctrl. */
static void
test_every_key_can_be_pressed (GinTestWindow *test, gconstpointer data)
{
  static const char *const layouts[] = {
    "ru",       "ru,us", "ua,de", "gr", "il", "il,us", "ara",
    "ir",       "th",    "ge",    "in", "am", "fr",    "fr,us",
    "be",       "de",    "cz",    "lt", "tr", "az",    "us(dvorak),us",
    "fr(bepo)",
  };
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autofree char *presses = list_every_press ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_AUDIO_GAME);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (note_key), reached);
  gtk_widget_add_controller (GTK_WIDGET (test->window), keys);
  for (size_t i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      set_layout (test, layouts[i]);
      g_hash_table_remove_all (reached);
      gin_test_xdotool (test, presses);
      for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
        if (gdk_keyval_to_unicode (gin_keymap_get_combo (gin_keymap_get_default (), key).keyval)
                >= ' '
            && !g_hash_table_contains (reached, key))
          g_test_fail_printf ("%s has no key for %s", layouts[i], key->action);
    }
  gtk_widget_remove_controller (GTK_WIDGET (test->window), keys);
}

static void
play_in_russian (GinTestWindow *test, const char *layout)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, layout);
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_AUDIO_GAME);
  gin_test_press (test, KEY_D);
  g_assert_false (holds (test, "KC"));
  gin_test_press (test, "50+" KEY_D);
  g_assert_true (holds (test, "KC"));
  gin_test_press (test, "50+" KEY_Q);
  gin_assert_focus (test, "Queen of spades");
  gin_test_press (test, "37+50+" KEY_SLASH);
  gin_test_wait_for ("Audio Game Keys");
}

static void
test_russian_alone (GinTestWindow *test, gconstpointer data)
{
  play_in_russian (test, "ru");
  g_assert_cmpstr (name_of ("play.take"), ==, "Shift+В");
  g_assert_cmpstr (name_of ("play.recall(-1)"), ==, "Б");
  g_assert_cmpstr (name_of ("win.new-game"), ==, "Ctrl+Т");
  g_assert_cmpstr (name_of ("play.jump(2)"), ==, "2");
  g_assert_nonnull (gin_test_find ("Take from the discard pile: Shift+В."));
  g_assert_nonnull (gin_test_find ("Г"));
}

static void
test_russian_and_english (GinTestWindow *test, gconstpointer data)
{
  play_in_russian (test, "ru,us");
  g_assert_cmpstr (name_of ("play.take"), ==, "Shift+D");
}

static void
test_azerty (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, "fr");
  gin_test_press (test, KEY_S " " KEY_2);
  gin_assert_focus (test, "2 of clubs");
  gin_test_press (test, "50+" KEY_A);
  gin_assert_focus (test, "Queen of spades");
  gin_test_press (test, "50+" KEY_2);
  gin_assert_focus (test, "2 of clubs");
  g_assert_cmpstr (name_of ("play.jump(2)"), ==, "2");
}

/* Dvorak has O where the US has S, and E where it has D. */
static void
test_a_latin_key_is_only_what_it_types (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, "us(dvorak),us");
  gin_test_press (test, KEY_S " " KEY_D);
  g_assert_cmpint (gin_cards_count (gin_game_get_view (test->game)->hand), ==, 10);
}

static void
test_a_stored_russian_key_still_works (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, "ru");
  g_settings_set_value (test->settings, "keys",
                        g_variant_new_parsed ("{'play.take': 'Cyrillic_ef'}"));
  gin_test_press (test, KEY_A);
  g_assert_true (holds (test, "KC"));
}

static void
test_a_key_chosen_in_russian_works_in_english (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, "ru");
  gin_test_press (test, "37+50+" KEY_SLASH);
  gin_test_click (test, "Draw from the stock: Ы.");
  gin_test_press (test, KEY_D);
  gin_test_wait_for ("В is already in use");
  gin_test_press (test, KEY_SEMICOLON);
  gin_test_wait_for ("Draw from the stock: Ж.");
  gin_test_press (test, "Escape");
  set_layout (test, "us");
  gin_test_press (test, KEY_SEMICOLON);
  g_assert_true (holds (test, "2C"));
}

static GtkEditable *
focused_text (GinTestWindow *test)
{
  return GTK_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (gin_test_front (test))));
}

static void
test_text_fields_and_mnemonics_in_russian (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  set_layout (test, "ru");
  gin_test_press (test, "37+" KEY_F " 37+" KEY_A " " KEY_S " " KEY_D);
  g_assert_cmpstr (gtk_editable_get_text (focused_text (test)), ==, "ыв");
  gin_test_press (test, "37+" KEY_A " 37+" KEY_X " 37+" KEY_V " 37+" KEY_V);
  gin_test_wait_until (g_str_equal (gtk_editable_get_text (focused_text (test)), "ывыв"));
  gin_test_press (test, "64+" KEY_C);
  gin_test_wait_until (gin_test_front (test) == GTK_WIDGET (test->window));
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  gin_test_window_add ("/layouts/every-key-can-be-pressed", test_every_key_can_be_pressed);
  gin_test_window_add ("/layouts/russian-alone", test_russian_alone);
  gin_test_window_add ("/layouts/russian-and-english", test_russian_and_english);
  gin_test_window_add ("/layouts/azerty", test_azerty);
  gin_test_window_add ("/layouts/a-latin-key-is-only-what-it-types",
                       test_a_latin_key_is_only_what_it_types);
  gin_test_window_add ("/layouts/a-stored-russian-key-still-works",
                       test_a_stored_russian_key_still_works);
  gin_test_window_add ("/layouts/a-key-chosen-in-russian-works-in-english",
                       test_a_key_chosen_in_russian_works_in_english);
  gin_test_window_add ("/layouts/text-fields-and-mnemonics-in-russian",
                       test_text_fields_and_mnemonics_in_russian);
  return g_test_run ();
}
