/* The rummy table and the choice of a game, driven by real key and pointer events. */
#include "support/gin-test-window.h"
#include "ui/base/gin-settings.h"

#define TWO_PLACES                                                                                 \
  "game rummy\nplayers 3\ndeal dealer 1\nhand 1 8H 9C TC JC 2S KD 4D\nhand 2 5H 6H 7H AC 3C KS "   \
  "QH\nhand 3 8C 8D 8S AD 5S KH JD\nupcard 2H\nstock QD 3S 4S\n2 draw\n2 meld 5H 6H 7H\n2 "        \
  "discard QD\n3 draw\n3 meld 8C 8D 8S\n3 discard KH\n"
#define DEEP_TAKE                                                                                  \
  "game 500-rum\ndeal dealer 2\nhand 1 AH 2H 3H QS KS AS 9C 4S 7D 5C 6C 2S KD\nhand 2 AC 2D 4D "   \
  "6S 5D TD QH KC 6D 3S 5H JH 2C\nupcard 8D\nstock JC TH 9H 4H 8S 7C 9S 8H 3C QC 7H JD\n1 "        \
  "draw\n1 discard KD\n2 draw\n2 meld 4D 5D 6D\n2 discard QH\n"
#define JOKER                                                                                      \
  "game 500-rum\noption jokers on\noption hand-size 7\ndeal dealer 2\nhand 1 4S 5S JR 9C 8D JH "   \
  "KD\nhand 2 2C 3D 5H 8C TD QH KC\nupcard 7D\nstock 2H\n1 draw\n"
#define TURN(a, b) "1 draw\n1 discard " a "\n2 draw\n2 discard " b "\n"

typedef GinTestWindow Fixture;

#define assert_played(f, moves) gin_assert_contains (gin_test_record_text ((f)->game), moves)

static void
test_clicks_meld_lay_off_and_discard (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, TWO_PLACES);
  gin_test_click (f, "Stock, ");
  gin_test_click (f, "9 of clubs, in a run");
  gin_test_click (f, "10 of clubs, in a run");
  gin_test_click (f, "Jack of clubs, in a run");
  gin_test_click (f, "Meld");
  gin_test_click (f, "8 of hearts, to lay off");
  gin_test_click (f, "East: eights of clubs, diamonds and spades. Your selection fits here.");
  gin_test_click (f, "King of diamonds, deadwood");
  gin_test_click (f, "Discard");
  assert_played (f, "1 draw 4S\n1 meld 9C TC JC\n1 layoff 8H on 8C\n1 discard KD\n");
}

static void
test_a_click_takes_an_offer_or_discards_on_the_pile (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, TWO_PLACES "1 draw\n");
  gin_test_click (f, "Lay off the 8 of hearts on 5 to 7");
  gin_test_click (f, "King of diamonds, deadwood");
  gin_test_click (f, "Discard pile, ");
  assert_played (f, "1 layoff 8H on 5H\n1 discard KD\n");
}

static void
test_two_keys_lay_a_meld_and_three_choose_a_place (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, TWO_PLACES "1 draw\n");
  gin_test_press (f, "k Return");
  assert_played (f, "1 meld 9C TC JC\n");
  gin_assert_focus (f, "8 of hearts, to lay off.");
  gin_test_press (f, "k Down Return");
  assert_played (f, "1 layoff 8H on 8C\n");
  gin_assert_focus (f, ", deadwood.");
}

static void
test_enter_never_discards_a_selection (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, TWO_PLACES "1 draw\n");

  const char *before = gin_test_record_text (f->game);

  gin_test_press (f, "End space Return Left space Return");
  g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
  gin_assert_focus (f, "Selected: 4 of spades");
  gin_test_press (f, "Escape Return");
  assert_played (f, "1 discard 4S\n");
}

static void
test_a_deep_take_by_pointer_and_by_keys (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, DEEP_TAKE);
  gin_test_click (f, "King of diamonds, can’t be taken.");
  gin_test_click (f,
                  "8 of diamonds, picks up 3 cards. You must lay it off, on 4 to 6 of diamonds.");
  assert_played (f, "1 take 8D\n");

  gin_test_window_play (f, DEEP_TAKE);
  gin_test_press (f, "f");
  gin_assert_focus (f, "Queen of hearts, on top.");
  gin_test_press (f, "Left Left Return k Return k Return");
  assert_played (f, "1 take 8D\n1 layoff 7D on 4D\n1 layoff 8D on 4D\n");
}

static void
test_every_index_shows_in_a_hand_of_26 (Fixture *f, gconstpointer data)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));

  gin_test_window_play (f, DEEP_TAKE TURN ("9H", "4H") TURN ("8S", "7C") TURN ("9S", "8H")
                               TURN ("3C", "QC") TURN ("7H", "JD") "1 take 8D\n");
  gin_test_press (f, "Home");

  GtkWidget *fan = gtk_widget_get_parent (gtk_window_get_focus (f->window));

  for (GtkWidget *card = gtk_widget_get_first_child (fan); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      graphene_rect_t place;

      g_assert_true (gtk_widget_compute_bounds (card, fan, &place));
      g_assert_cmpfloat (place.origin.x, >=, 0);
      g_assert_cmpfloat (place.origin.x + place.size.width, <=, (float) gtk_widget_get_width (fan));
      g_array_append_val (places, place);
    }
  g_assert_cmpuint (places->len, ==, 26);
  for (guint i = 1; i < places->len; i++)
    {
      const graphene_rect_t *left = &g_array_index (places, graphene_rect_t, i - 1);
      const graphene_rect_t *right = left + 1;

      g_assert_true (right->origin.y >= left->origin.y + left->size.height
                     || right->origin.x - left->origin.x >= 0.27F * left->size.width);
    }
}

static void
test_a_spectator_keeps_the_keys_and_can_skip (Fixture *f, gconstpointer data)
{
  const GinTable *table = &gin_game_get_view (f->game)->table;
  g_autoptr (GinSession) session = GIN_SESSION (gin_local_session_new (
      gin_test_record ("game gin\nplayers 4\ndeal dealer 3\nhand 3 " GIN_TEST_JUNK
                       "\nhand 4 5H 6H 7H 9C 9D 9S JS QS KS KD\nupcard 2C\n"),
      &(GinLocalSetup){ GIN_LEVEL_EASY, gin_seed_from_number (1), 600 * 1000 }));

  gin_test_window_play (f, GIN_TEST_START);
  gin_game_set_session (f->game, session);
  gin_test_press (f, "y");
  gin_assert_focus (f, "Sitting out");
  g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->game)), ==,
                   "You are sitting out. East is to move.");
  gin_test_click (f, "Skip to the End");
  g_assert_true (table->counted);
  gin_test_press (f, "n");
  g_assert_cmpint (table->hand_number, ==, 2);
  gin_assert_focus (f, " of ");
}

static void
test_new_game_offers_only_what_applies (Fixture *f, gconstpointer data)
{
  const GinRules *rules = &gin_game_get_view (f->game)->table.rules;

  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+n");
  gin_test_wait_for ("Medium");
  g_assert_null (gin_test_find ("Hollywood"));
  gin_test_click (f, "House Rules");
  gin_test_wait_for ("Hollywood");
  gin_test_click (f, "Four");
  gin_test_wait_for ("Two pairs of partners");
  g_assert_null (gin_test_find ("Hollywood"));
  g_assert_null (gin_test_find ("Must discard"));
  gin_test_click (f, "Rummy");
  g_assert_null (gin_test_find ("Big gin"));
  gin_test_click (f, "Must discard");
  gin_test_click (f, "_Start");

  const GinRules stored = gin_settings_get_rules (f->settings);
  GinRules expected = gin_rules_for_table (gin_variant_find ("rummy"), 4);

  expected.options[GIN_OPTION_MUST_DISCARD] = 1;
  g_assert_true (rules->variant == expected.variant && stored.variant == expected.variant);
  g_assert_cmpint (rules->players, ==, 4);
  gin_assert_same_bytes (rules->options, expected.options, sizeof expected.options);
}

static void
test_rules_are_saved_under_a_name (Fixture *f, gconstpointer data)
{
  const GinRules *rules = &gin_game_get_view (f->game)->table.rules;

  gin_test_window_play (f, GIN_TEST_START);
  gin_test_press (f, "ctrl+n");
  gin_test_click (f, "500 Rum");
  gin_test_click (f, "House Rules");
  gin_test_click (f, "Jokers");
  gin_test_click (f, "Must discard");
  gin_test_click (f, "Save Rules");
  gin_test_xdotool (f, "type <b>Gran");
  gin_test_press (f, "Return");
  gin_test_click (f, "Jokers");
  gin_test_click (f, "<b>Gran");
  gin_test_click (f, "_Start");
  g_assert_true (rules->options[GIN_OPTION_JOKERS]);
  g_assert_true (gin_settings_get_rules (f->settings).options[GIN_OPTION_MUST_DISCARD]);
  g_assert_false (g_settings_get_boolean (f->settings, "must-discard"));

  gin_test_press (f, "ctrl+n");
  gin_test_click (f, "House Rules (Changed)");
  gin_test_click (f, "Delete “<b>Gran”");

  g_auto (GStrv) names = gin_settings_list_rule_sets (f->settings, rules->variant);

  g_assert_null (names[0]);
}

static void
test_a_joker_is_named_by_keys_and_by_pointer (Fixture *f, gconstpointer data)
{
  gin_test_window_play (f, JOKER);
  gin_test_click (f, "4 of spades");
  gin_test_click (f, "5 of spades");
  gin_test_click (f, "Red joker");
  gin_test_click (f, "Meld…");
  gin_assert_focus (f, "with a joker as 3.");
  gin_test_press (f, "Down Return");
  assert_played (f, "1 meld 4S 5S JR=6S\n");
  gin_test_wait_for ("You: 4 to 6 of spades with a joker as 6.");
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  gin_test_window_add ("/melding/clicks-meld-lay-off-and-discard",
                       test_clicks_meld_lay_off_and_discard);
  gin_test_window_add ("/melding/a-click-takes-an-offer-or-discards-on-the-pile",
                       test_a_click_takes_an_offer_or_discards_on_the_pile);
  gin_test_window_add ("/melding/two-keys-lay-a-meld-and-three-choose-a-place",
                       test_two_keys_lay_a_meld_and_three_choose_a_place);
  gin_test_window_add ("/melding/enter-never-discards-a-selection",
                       test_enter_never_discards_a_selection);
  gin_test_window_add ("/melding/a-deep-take-by-pointer-and-by-keys",
                       test_a_deep_take_by_pointer_and_by_keys);
  gin_test_window_add ("/melding/every-index-shows-in-a-hand-of-26",
                       test_every_index_shows_in_a_hand_of_26);
  gin_test_window_add ("/melding/a-spectator-keeps-the-keys-and-can-skip",
                       test_a_spectator_keeps_the_keys_and_can_skip);
  gin_test_window_add ("/melding/new-game-offers-only-what-applies",
                       test_new_game_offers_only_what_applies);
  gin_test_window_add ("/melding/rules-are-saved-under-a-name", test_rules_are_saved_under_a_name);
  gin_test_window_add ("/melding/a-joker-is-named-by-keys-and-by-pointer",
                       test_a_joker_is_named_by_keys_and_by_pointer);
  return g_test_run ();
}
