/* The real window, driven by real key and pointer events. */
#include "support/gin-test-window.h"
#include "ui/base/gin-settings.h"
#include "ui/cards/gin-card-picture.h"
#include "ui/widgets/gin-item-box.h"

#define GIN_IN_HAND                                                                                \
  "game gin\noption target 40\n" GIN_TEST_DEAL ("4H 9H TS 2C 3C 4C 5C AD AH AS", "8H") "1 take\n"
#define DRAW_DUE GIN_TEST_START "1 pass\n2 take\n2 discard KC\n"

typedef GinTestWindow Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  gin_test_window_open (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gin_test_window_close (f);
}

static const GinTable *
table (const Fixture *f)
{
  return &gin_game_get_view (f->game)->table;
}

static void
wait_for_turn (const Fixture *f)
{
  gin_test_wait_until (table (f)->to_move != 1);
}

static void
test_keys_play_a_turn (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);
  gin_assert_focus (f, "5 of hearts, in a run");
  gin_test_press (f, "s Left");
  gin_assert_focus (f, "King of diamonds, deadwood.");
  gin_test_press (f, "Return");
  gin_assert_contains (gin_test_record_text (f->game), "1 draw 4C\n1 discard KD\n");
  wait_for_turn (f);
  gin_assert_focus (f, "4 of clubs, deadwood.");
}

static void
test_clicks_play_a_hand (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_click (f, "Pass");
  wait_for_turn (f);
  gin_test_click (f, "Stock, ");
  gin_test_click (f, "King of diamonds, deadwood.");
  gin_test_click (f, "Discard");
  gin_test_wait_for ("Discard Without Knocking?");
  gin_test_click (f, "_Discard");
  wait_for_turn (f);
  gin_test_click (f, "Discard pile, ");
  gin_test_click (f, "Knock with ");
  g_assert_true (table (f)->counted);
  gin_test_click (f, "Next Hand");
  g_assert_cmpint (table (f)->hand_number, ==, 2);
}

static void
test_a_whole_match_by_keyboard (Fixture *f, gconstpointer data)
{
  const GinView *view = gin_game_get_view (f->game);

  gin_test_window_play (f, "game gin\noption target 60\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C"));
  while (view->table.phase != GIN_PHASE_MATCH_OVER)
    {
      static const char *const keys[GIN_N_MOVE_TYPES] = { "p", "s", "d", "End Return", "k Return" };

      gin_test_press (
          f, view->table.to_move == 0 ? keys[gin_bot_choose (GIN_LEVEL_EASY, view, 0).type] : "n");
      if (gin_view_may (view, GIN_MOVE_DISCARD)
          && strstr (gin_test_focus_text (f), "Just taken") != NULL)
        gin_test_press (f, "Left Return");
      wait_for_turn (f);
    }
  gin_test_click (f, "Score Sheet");
  gin_test_wait_for ("Total: ");
  gin_test_wait_for ("Error is the points lost");
  gin_test_press (f, "End");
  gin_assert_focus (f, "Error is the points lost");
  gin_test_click (f, "Play Again");
  g_assert_cmpint (table (f)->hand_number, ==, 1);
  g_assert_cmpint (table (f)->rules.options[GIN_OPTION_TARGET], ==, 60);
}

static void
test_focus_survives_sorting (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);
  gin_test_press (f, "End");

  const GtkWidget *king = gtk_window_get_focus (f->window);

  gin_test_press (f, "d");
  g_assert_true (gtk_window_get_focus (f->window) == king);
}

static void
test_fit_routes_make_no_move (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);

  const char *before = gin_test_record_text (f->game);

  gin_test_press (f, "Right u");
  gin_assert_focus (f, "King of clubs makes a set. Deadwood 10 to 10");
  gin_test_press (f, "u");
  gin_assert_focus (f, "6 of hearts");
  gin_test_click (f, "Go to Stock");
  gin_assert_focus (f, "Stock, 31 cards");
  gin_test_click (f, "Go to Discards");
  gin_assert_focus (f, "Discard pile, king of clubs");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  gin_test_press (f, "Return Right");
  gin_assert_contains (gin_test_record_text (f->game), "1 take KC\n");
  gin_assert_focus (f, "6 of hearts");
}

static void
test_a_move_from_a_panel_returns_the_focus (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "Right u End Down Tab Return");
  gin_assert_focus (f, "Pass");
  gin_test_press (f, "Return");
  gin_assert_focus (f, "6 of hearts");
  wait_for_turn (f);
  gin_test_press (f, "s e Home");
  gin_assert_focus (f, "King of diamonds, 4. Knock.");
  gin_test_press (f, "k Escape e Escape");
  gin_assert_focus (f, "6 of hearts");
}

static void
test_a_held_enter_stops_at_the_card (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START "1 take\n");

  const char *before = gin_test_record_text (f->game);

  gin_test_press (f, "e Home Tab Tab");
  gin_assert_focus (f, "Go to the king of diamonds");
  gin_test_xdotool (f, "keydown Return sleep 1.5 keyup Return");
  gin_assert_focus (f, "King of diamonds, deadwood.");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
}

static void
test_the_reader_modifier_makes_no_move (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);

  const char *before = gin_test_record_text (f->game);

  gin_test_xdotool (f, "keydown Insert key s key d keyup Insert");
  gin_test_press (f, "m w t shift+t c g y l o b r comma period j j v shift+g Escape");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  gin_test_press (f, "Caps_Lock 39 Caps_Lock");
  gin_assert_contains (gin_test_record_text (f->game), "1 draw");
}

static void
test_a_cancelled_knock_changes_nothing (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_IN_HAND);

  const char *before = gin_test_record_text (f->game);

  gin_test_press (f, "Right k");
  gin_assert_focus (f, "Go gin, discarding the king of diamonds.");
  gin_test_press (f, "Down");
  gin_assert_focus (f, "Knock with deadwood 10, discarding the 5 of hearts.");
  gin_test_press (f, "Escape");
  gin_assert_focus (f, "6 of hearts");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  gin_test_press (f, "k Tab Down Return");
  gin_assert_contains (gin_test_record_text (f->game),
                       "1 knock KD melds 6H 7H 8H / 9C 9D 9S / JS QS KS\n");
}

static void
test_throwing_away_gin_asks_first (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_IN_HAND);
  gin_test_press (f, "End Return");
  gin_test_click (f, "_Cancel");
  g_assert_true (gin_view_may (gin_game_get_view (f->game), GIN_MOVE_DISCARD));
  gin_test_press (f, "Return");
  gin_test_click (f, "_Discard");
  gin_assert_contains (gin_test_record_text (f->game), "1 discard KD\n");

  gin_test_window_play (f, GIN_IN_HAND);
  gin_test_press (f, "Return");
  gin_test_click (f, "Go _Gin");
  g_assert_cmpint (table (f)->result.outcome, ==, GIN_OUTCOME_GIN);
}

static void
test_the_summary_stays_and_opens_again (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START "1 take\n");
  gin_test_press (f, "k Return s");
  gin_assert_focus (f, "You knock with 2.");
  gin_test_press (f, "Return");
  gin_assert_focus (f, "Next Hand");
  g_assert_cmpint (table (f)->hand_number, ==, 1);
  gin_test_press (f, "Return v Down Down");
  g_assert_cmpint (table (f)->hand_number, ==, 2);
  gin_assert_focus (f, "Your hand. Melds: 5 to 7 of hearts");
}

static void
test_hidden_cards_have_no_widget (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) widgets = NULL;
  GinCards drawn = 0;

  gin_test_window_play (f, DRAW_DUE "1 draw\n");
  widgets = gin_test_all_widgets ();
  for (guint i = 0; i < widgets->len; i++)
    if (GIN_IS_CARD_ITEM (gin_item_box_item_of (widgets->pdata[i])))
      drawn |=
          gin_cards_of (gin_card_item_get_look (gin_item_box_item_of (widgets->pdata[i])).card);
  g_assert_cmphex (drawn, ==, gin_game_get_view (f->game)->hand | gin_test_cards ("KC"));
}

static void
test_panels_hide_and_come_back (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);
  gin_test_press (f, "u");
  gtk_widget_activate_action (GTK_WIDGET (f->window), "menu.show-upcard-fit", NULL);
  gin_test_wait_until (gin_test_find ("Go to Stock") == NULL);
  gin_assert_focus (f, "5 of hearts");
  gin_test_press (f, "u");
  g_assert_true (g_settings_get_boolean (f->settings, "show-upcard-fit"));
  gin_assert_focus (f, "makes a set");
}

static void
test_a_menu_keeps_the_focus_when_the_hand_ends (Fixture *f, gconstpointer data)
{
  static const char *const menus[][2] = { { "F10", "New Game…" }, { "Tab Return", "By Melds" } };
  const GinMove discard = gin_move (GIN_MOVE_DISCARD, 0, gin_card_parse ("kd"));

  for (size_t i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      gin_test_window_play (f, "game gin\ndeal dealer 2\nhand 1 5H 7H 9C 9D 9S JS QS KC 6C KD\n"
                               "hand 2 AC 2C 3C AD 2D 3D 2S 3S 4S QH\nupcard 8D\nstock JH 4C\n"
                               "1 pass\n2 pass\n1 draw\n");
      gin_test_press (f, menus[i][0]);
      gin_test_wait_for (menus[i][1]);

      const GtkWidget *item = gtk_window_get_focus (f->window);

      gin_session_play (gin_game_get_session (f->game), &discard);
      gin_test_wait_for ("Computer goes gin.");
      g_assert_true (gtk_window_get_focus (f->window) == item);
      gin_test_press (f, "Escape");
      /* A later GTK than 4.8 first puts the focus on the menu's button. */
      if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (gtk_window_get_focus (f->window))))
        gin_test_press (f, "Escape");
      gin_assert_focus (f, "Computer goes gin.");
    }
}

static void
test_new_game_remembers (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DRAW_DUE);
  gin_test_press (f, "ctrl+n");
  gin_test_click (f, "Easy");
  gin_test_click (f, "House Rules");
  gin_test_click (f, "Traditional");
  gin_test_click (f, "250");
  gin_test_click (f, "_Start");
  g_assert_cmpint (table (f)->discards, ==, 0);
  g_assert_cmpint (gin_settings_get_level (f->settings), ==, GIN_LEVEL_EASY);

  gin_test_press (f, "ctrl+n");
  gin_test_click (f, "House Rules");
  g_assert_true (gtk_check_button_get_active (GTK_CHECK_BUTTON (gin_test_wait_for ("Custom"))));
  gin_test_click (f, "_Start");
  g_assert_cmpint (table (f)->rules.options[GIN_OPTION_TARGET], ==, 250);
  g_assert_true (table (f)->rules.options[GIN_OPTION_BONUSES]);
}

static void
test_every_option_is_remembered (Fixture *f, gconstpointer data)
{
  GinRules rules = gin_settings_get_rules (f->settings);

  g_assert_cmpint (gin_rules_find_preset (&rules), ==, GIN_PRESET_CASUAL);
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      rules = gin_rules_for_table (gin_variant_get (game), GIN_MIN_SEATS + (int) game % 3);
      for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
        if (gin_rules_offer (&rules, option))
          rules.options[option] = gin_option_spec (option)->max;
      gin_settings_set_rules (f->settings, &rules);

      const GinRules stored = gin_settings_get_rules (f->settings);

      g_assert_true (stored.variant == rules.variant && stored.players == rules.players);
      gin_assert_same_bytes (stored.options, rules.options, sizeof stored.options);
    }
}

static void
test_a_bad_record_leaves_the_match_alone (Fixture *f, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "<b>bad.gin", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gin_test_window_play (f, DRAW_DUE);

  const char *before = gin_test_record_text (f->game);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, GIN_TEST_START "1 <i>\n", -1, NULL));
  gin_match_opener_open_file (f->opener, file);
  gin_test_wait_for ("<b>bad.gin:6: “<i>” is not a move.");
  gin_test_click (f, "_Close");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);

  g_assert_true (g_file_set_contents (path, GIN_IN_HAND, -1, NULL));
  gin_match_opener_open_file (f->opener, file);
  gin_test_click (f, "_Leave Match");
  g_assert_cmpint (table (f)->rules.options[GIN_OPTION_TARGET], ==, 40);
}

static void
test_a_match_that_cannot_be_saved_is_not_dropped_unasked (Fixture *f, gconstpointer data)
{
  GinMatchStore *match_store = f->services->match_store;

  gin_database_exec (gin_match_store_get_database (match_store), "PRAGMA query_only = ON");
  gin_test_window_play_stored (f, DRAW_DUE);
  gin_test_wait_for ("Matches Are Not Being Saved");
  gin_test_click (f, "_Close");
  gin_test_press (f, "ctrl+q");
  gin_test_click (f, "_Keep Playing");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (f->window)));
  gin_test_press (f, "ctrl+n");
  gin_test_click (f, "_Start");
  gin_test_click (f, "_Keep Playing");
  g_assert_cmpint (table (f)->discards, ==, 1);
}

static void
test_shortcuts_open (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+question");
  gin_test_wait_for ("Draw from the stock: S.");
  gin_test_press (f, "p Escape");
  g_assert_false (gin_game_is_under_way (f->game));
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  g_test_add ("/window/keys-play-a-turn", Fixture, NULL, set_up, test_keys_play_a_turn, tear_down);
  g_test_add ("/window/clicks-play-a-hand", Fixture, NULL, set_up, test_clicks_play_a_hand,
              tear_down);
  g_test_add ("/window/a-whole-match-by-keyboard", Fixture, NULL, set_up,
              test_a_whole_match_by_keyboard, tear_down);
  g_test_add ("/window/focus-survives-sorting", Fixture, NULL, set_up, test_focus_survives_sorting,
              tear_down);
  g_test_add ("/window/fit-routes-make-no-move", Fixture, NULL, set_up,
              test_fit_routes_make_no_move, tear_down);
  g_test_add ("/window/a-move-from-a-panel-returns-the-focus", Fixture, NULL, set_up,
              test_a_move_from_a_panel_returns_the_focus, tear_down);
  g_test_add ("/window/a-held-enter-stops-at-the-card", Fixture, NULL, set_up,
              test_a_held_enter_stops_at_the_card, tear_down);
  g_test_add ("/window/the-reader-modifier-makes-no-move", Fixture, NULL, set_up,
              test_the_reader_modifier_makes_no_move, tear_down);
  g_test_add ("/window/a-cancelled-knock-changes-nothing", Fixture, NULL, set_up,
              test_a_cancelled_knock_changes_nothing, tear_down);
  g_test_add ("/window/throwing-away-gin-asks-first", Fixture, NULL, set_up,
              test_throwing_away_gin_asks_first, tear_down);
  g_test_add ("/window/the-summary-stays-and-opens-again", Fixture, NULL, set_up,
              test_the_summary_stays_and_opens_again, tear_down);
  g_test_add ("/window/hidden-cards-have-no-widget", Fixture, NULL, set_up,
              test_hidden_cards_have_no_widget, tear_down);
  g_test_add ("/window/panels-hide-and-come-back", Fixture, NULL, set_up,
              test_panels_hide_and_come_back, tear_down);
  g_test_add ("/window/a-menu-keeps-the-focus-when-the-hand-ends", Fixture, NULL, set_up,
              test_a_menu_keeps_the_focus_when_the_hand_ends, tear_down);
  g_test_add ("/window/new-game-remembers", Fixture, NULL, set_up, test_new_game_remembers,
              tear_down);
  g_test_add ("/window/every-option-is-remembered", Fixture, NULL, set_up,
              test_every_option_is_remembered, tear_down);
  g_test_add ("/window/a-bad-record-leaves-the-match-alone", Fixture, NULL, set_up,
              test_a_bad_record_leaves_the_match_alone, tear_down);
  g_test_add ("/window/a-match-that-cannot-be-saved-is-not-dropped-unasked", Fixture, NULL, set_up,
              test_a_match_that_cannot_be_saved_is_not_dropped_unasked, tear_down);
  g_test_add ("/window/shortcuts-open", Fixture, NULL, set_up, test_shortcuts_open, tear_down);
  return g_test_run ();
}
