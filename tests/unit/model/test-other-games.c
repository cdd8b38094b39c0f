/* The games beyond Gin Rummy for two, through the models: what is said, selected and shown. */
#include "model/game/gin-selection.h"
#include "model/table/gin-piles-model.h"
#include "support/gin-test-game.h"

#define DEEP_TAKE                                                                                  \
  "game 500-rum\ndeal dealer 2\nhand 1 AH 2H 3H QS KS AS 9C 4S 7D 5C 6C 2S KD\nhand 2 AC 2D 4D "   \
  "6S 5D TD QH KC 6D 3S 5H JH 2C\nupcard 8D\nstock JC TH\n1 draw\n1 discard KD\n2 draw\n2 meld "   \
  "4D 5D 6D\n2 discard QH\n"
#define TWO_PLACES(options)                                                                        \
  "game rummy\nplayers 3\n" options                                                                \
  "deal dealer 1\nhand 1 8H 9C TC JC 2S KD 4D\nhand 2 5H 6H 7H AC 3C KS QH\nhand 3 8C 8D 8S AD "   \
  "5S KH JD\nupcard 2H\nstock QD 3S 4S\n2 draw\n2 meld 5H 6H 7H\n2 discard QD\n3 draw\n3 meld 8C " \
  "8D 8S\n3 discard KH\n1 draw\n"
#define WATCHING                                                                                   \
  "game gin\nplayers 4\ndeal dealer 3\nhand 3 " GIN_TEST_JUNK                                      \
  "\nhand 4 5H 6H 7H 9C 9D 9S JS QS KS KD\nupcard 2C\n"

static void
test_oklahoma_says_and_shows_its_rule (GinTestGame *f, gconstpointer data)
{
  g_assert_cmpstr (gin_test_start (f, "game oklahoma\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2S")), ==,
                   "<Hand 1. Computer deals. Knock with deadwood of 2 or less. Points are doubled. "
                   "Deadwood 10. Take the 2 of spades or pass.>");
  g_assert_cmpstr (gin_test_text_of (f, "table", "rule"), ==, "Knock limit 2 · Doubled");
  gin_test_play (f, GIN_MOVE_TAKE, NULL);
  gin_test_play (f, GIN_MOVE_KNOCK, "KD");
  gin_assert_contains (gin_test_rows_of (f, "results", "summary"),
                       "The spade upcard doubles that to");

  gin_test_start (f, "game oklahoma\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "AH"));
  g_assert_cmpstr (gin_test_text_of (f, "table", "rule"), ==, "Gin only");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_LIMIT), ==, "<Only gin ends this hand.>");
}

static void
test_straight_gin_never_says_knock (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, "game straight\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C"));
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_KNOCK, "KD"), ==,
                   "<You can’t go gin: take the upcard or pass first.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_TAKE, NULL), ==,
                   "<You take the 2 of clubs. Deadwood 12.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_KNOCK, "KD"), ==,
                   "<You can’t go gin: your deadwood would be 2.>");
  g_assert_null (strstr (gin_test_rows_of (f, "rehearsal", "rows"), "knock"));
}

static void
test_a_deep_take (GinTestGame *f, gconstpointer data)
{
  GinPilesModel *piles = gin_test_part (f->game, "piles");
  g_autoptr (GinCardItem) king = NULL;

  gin_test_start (f, DEEP_TAKE);
  g_assert_true (
      g_str_has_prefix (gin_test_rows_of (f, "fit", "rows"),
                        "8 of diamonds fits on the table. You pick up 3 cards. Deadwood "));
  gin_assert_contains (gin_test_rows_of (f, "fit", "rows"),
                       "Or take\nQueen of hearts, on top. Your deadwood would be 36.\nNo meld or "
                       "layoff for: king of diamonds.\n");
  king = g_list_model_get_item (gin_test_part (piles, "spread"), 1);
  g_assert_true (gin_card_item_get_look (king).dimmed);
  gin_piles_model_preview (piles, gin_test_card ("8D"));
  g_assert_true (gin_card_item_get_look (king).selected);
  g_assert_cmpstr (gin_card_item_get_look (king).caption, ==, "Picks up 3 cards");

  gin_assert_contains (gin_test_play (f, GIN_MOVE_TAKE, "KD"),
                       "You can’t take the king of diamonds");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_TAKE, "8D"), ==,
                   "<You take the 8 of diamonds. Picked up with it: queen of hearts and king of "
                   "diamonds. Deadwood 56. Your hand costs "
                   "126. You must meld or lay off the 8 of diamonds.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "QH"), ==,
                   "<You can’t discard yet: meld or lay off the 8 of diamonds first.>");

  /* Two cards go on in the order that fits. */
  gin_selection_set (f->selection, gin_test_cards ("8D 7D"));
  g_assert_true (gin_selection_play (f->selection));
  gin_assert_contains (gin_test_record_text (f->game), "1 layoff 7D on 4D\n1 layoff 8D on 4D\n");
  gin_test_heard (f);
  g_assert_cmpstr (gin_test_rows_of (f, "plays", "rows"), ==,
                   "Meld ace to 3 of hearts.\nMeld queen to ace of spades.\n");
  gin_selection_accept_offer (f->selection, 1);
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<You meld queen to ace of spades. 11 cards left. You can meld.>");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_TABLE_MELDS), ==,
                   "<You: queen to ace of spades. Computer: 4 to 8 of diamonds.>");
  gin_assert_contains (gin_test_read (f, GIN_READOUT_SCORE),
                       "Laid down so far: You 50, Computer 15.");
}

static void
test_a_draw_is_told_with_the_play_after_it (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, "game rummy\ndeal dealer 1\nhand 1 8H 9C TC JC 2S KD 4D 6S 7C QS\n"
                     "hand 2 5H 6H 7H AC 3C KS QH 9D 2D JS\nupcard 2H\nstock QD 3S 4H\n"
                     "2 draw\n2 meld 5H 6H 7H\n2 discard QD\n1 draw\n1 discard KD\n"
                     "2 draw\n2 layoff 4H on 5H\n2 discard KS\n");
  gin_assert_contains (gin_test_rows_of (f, "log", "rows"),
                       "\nComputer draws and lays off the 4 of hearts on 5 to 7 of hearts.\n");
}

static void
test_a_take_that_ends_the_hand_is_told (GinTestGame *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "game gin\n" GIN_TEST_DEAL ("2C 3C 4C 2D 3D 4D 8H 8D 8S QH",
                                  "AS") "1 pass\n2 take\n2 knock QH\n",
      "Computer takes the ace of spades." },
    { "game gin\n" GIN_TEST_DEAL ("2C 3C 4C 2D 3D 4D 8H 8D 8S QH",
                                  "8C") "1 pass\n2 take\n2 knock QH\n",
      "Computer takes the 8 of clubs." },
    { "game rummy\n" GIN_TEST_DEAL (
          "2C 3C 4C 2D 3D 4D KC KH QH 5C",
          "AS") "stock 7S 7D AH 6C\n1 draw\n1 discard 7S\n"
                "2 draw\n2 meld 2C 3C 4C 5C\n2 meld 2D 3D 4D\n2 discard QH\n1 draw\n1 discard "
                "5H\n2 draw 6C\n2 layoff 6C on 2C\n2 discard 7D\n"
                "1 take\n1 discard KD\n2 take\n2 meld KC KD KH\n",
      "Computer takes the king of diamonds." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gin_test_start (f, cases[i][0]);

      g_auto (GStrv) log = g_strsplit (gin_test_rows_of (f, "log", "rows"), cases[i][1], -1);

      g_assert_cmpuint (g_strv_length (log), ==, 2);
      g_assert_true (g_str_has_prefix (gin_test_rows_of (f, "results", "summary"), cases[i][1]));
    }
}

static void
test_the_table_shows_what_the_hand_costs (GinTestGame *f, gconstpointer data)
{
  gin_assert_contains (gin_test_start (f, "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C")),
                       "Deadwood 10. Your hand costs 85.");
  g_assert_cmpstr (gin_test_text_of (f, "table", "deadwood"), ==, "Hand costs 85");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_DEADWOOD), ==,
                   "<Deadwood 10. Your hand costs 85.>");
  gin_assert_contains (gin_test_read (f, GIN_READOUT_HAND), "Your hand costs 85.");

  gin_test_start (f, GIN_TEST_START);
  g_assert_cmpstr (gin_test_text_of (f, "table", "deadwood"), ==, "Deadwood 10");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_DEADWOOD), ==, "<Deadwood 10.>");
}

static void
test_a_card_that_fits_twice_needs_a_choice (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, TWO_PLACES (""));
  gin_assert_contains (
      gin_test_rows_of (f, "log", "rows"),
      "West draws and melds 5 to 7 of hearts.\nWest discards the queen of diamonds.\n");
  gin_selection_toggle (f->selection, gin_test_card ("8H"));
  g_assert_cmpstr (gin_test_heard (f), ==, "<Selected. It can be laid off.>");
  g_assert_false (gin_selection_play (f->selection));
  g_assert_cmpstr (gin_test_rows_of (f, "plays", "rows"), ==,
                   "Lay off the 8 of hearts on 5 to 7 of hearts.\nLay off the 8 of hearts on "
                   "eights of clubs, diamonds and spades.\n");
  gin_selection_accept_offer (f->selection, 1);
  gin_assert_contains (gin_test_record_text (f->game), "1 layoff 8H on 8C\n");
}

static void
test_a_bad_selection_says_why (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, TWO_PLACES ("option meld-first on\n"));
  gin_selection_set (f->selection, gin_test_cards ("8H"));
  gin_selection_play (f->selection);
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<You can’t lay off until you have a meld of your own on the table.>");
  gin_selection_set (f->selection, gin_test_cards ("9C TC KD"));
  gin_selection_play (f->selection);
  gin_assert_contains (gin_test_heard (f), "You can’t meld those");
  gin_selection_discard (f->selection);
  g_assert_cmpstr (gin_test_heard (f), ==, "<Select just one card to discard.>");
  gin_selection_toggle (f->selection, gin_test_card ("KD"));
  gin_selection_toggle (f->selection, gin_test_card ("JC"));
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<Not selected. 2 cards chosen.><Selected. 3 cards chosen. That is a meld.>");
  g_assert_cmpint (gin_game_get_view (f->game)->table.hand_sizes[0], ==, 8);
}

static void
test_a_spectator_sees_no_hidden_card (GinTestGame *f, gconstpointer data)
{
  static const char *const seats[] = { "own-seat", "next-seat", "far-seat", "last-seat" };
  /* West sits out too, and has an empty place. */
  static const guint counts[] = { 0, 1, 10, 10 };
  const GinTable *table = &gin_game_get_view (f->game)->table;

  g_assert_cmpstr (gin_test_start (f, WATCHING), ==,
                   "<Hand 1. North deals. Your partner is North. You sit out while North plays "
                   "East. Upcard: 2 of clubs.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DRAW, NULL), ==,
                   "<You are sitting out. East is to move.>");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_HAND), ==,
                   "<You sit this hand out, and hold no cards.>");
  for (size_t i = 0; i < G_N_ELEMENTS (seats); i++)
    {
      GinCardList *cards = gin_test_part (gin_test_part (f->game, seats[i]), "cards");

      g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (cards)), ==, counts[i]);
      for (int at = 0; at < (int) counts[i]; at++)
        g_assert_cmpint (gin_card_list_get_card (cards, at), ==,
                         i == 1 ? GIN_CARD_SPACE : GIN_CARD_BACK);
    }

  g_assert_true (gin_game_next_hand (f->game));
  gin_test_wait_until (table->counted);
  g_assert_cmpint (table->hand_number, ==, 1);
  gin_assert_contains (gin_test_rows_of (f, "results", "summary"),
                       "This round so far: You and North ");
  g_assert_true (gin_game_next_hand (f->game));
  gin_assert_contains (gin_test_heard (f), "Hand 2. You deal. You play West. Deadwood ");
}

/* Every sentence and model, in every game, must cope with whatever comes up. */
static void
test_whole_matches_are_narrated (GinTestGame *f, gconstpointer data)
{
  const GinView *view = gin_game_get_view (f->game);

  for (int i = 0; i < 3 * GIN_N_VARIANTS; i++)
    {
      GinRules rules =
          gin_rules_for_table (gin_variant_get ((GinVariantId) (i / 3)), GIN_MIN_SEATS + i % 3);

      rules.options[GIN_OPTION_TARGET] = 60;
      rules.options[GIN_OPTION_HOLLYWOOD] = gin_rules_offer (&rules, GIN_OPTION_HOLLYWOOD);

      g_autoptr (GinSession) session = GIN_SESSION (gin_local_session_new (
          gin_record_new (&rules),
          &(GinLocalSetup){ GIN_LEVEL_EASY, gin_seed_from_number ((uint64_t) i), 0 }));

      gin_game_set_session (f->game, session);
      while (view->table.phase != GIN_PHASE_MATCH_OVER)
        {
          gin_test_wait_until (view->table.to_move < 1);
          for (GinReadout readout = 0; readout < GIN_N_READOUTS; readout++)
            g_assert_true (g_str_has_suffix (gin_test_read (f, readout), ".>")
                           || readout == GIN_READOUT_TURN);
          if (view->table.to_move == 0)
            {
              const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);

              g_assert_true (gin_game_play (f->game, &move));
            }
          else if (view->table.phase != GIN_PHASE_MATCH_OVER)
            g_assert_true (gin_game_next_hand (f->game));
        }
      gin_assert_contains (gin_test_rows_of (f, "results", "sheet"), " the match");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/other-games/oklahoma-says-and-shows-its-rule",
                     test_oklahoma_says_and_shows_its_rule);
  gin_test_game_add ("/other-games/straight-gin-never-says-knock",
                     test_straight_gin_never_says_knock);
  gin_test_game_add ("/other-games/a-deep-take", test_a_deep_take);
  gin_test_game_add ("/other-games/a-draw-is-told-with-the-play-after-it",
                     test_a_draw_is_told_with_the_play_after_it);
  gin_test_game_add ("/other-games/a-take-that-ends-the-hand-is-told",
                     test_a_take_that_ends_the_hand_is_told);
  gin_test_game_add ("/other-games/the-table-shows-what-the-hand-costs",
                     test_the_table_shows_what_the_hand_costs);
  gin_test_game_add ("/other-games/a-card-that-fits-twice-needs-a-choice",
                     test_a_card_that_fits_twice_needs_a_choice);
  gin_test_game_add ("/other-games/a-bad-selection-says-why", test_a_bad_selection_says_why);
  gin_test_game_add ("/other-games/a-spectator-sees-no-hidden-card",
                     test_a_spectator_sees_no_hidden_card);
  gin_test_game_add ("/other-games/whole-matches-are-narrated", test_whole_matches_are_narrated);
  return g_test_run ();
}
