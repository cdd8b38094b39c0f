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

typedef struct
{
  GinGame *game;
  GinSelection *selection;
  GString *said;
} Fixture;

static void
on_said (Fixture *f, const char *text)
{
  g_string_append_printf (f->said, "<%s>", text);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->game = gin_game_new ();
  f->selection = gin_selection_new (f->game);
  f->said = g_string_new (NULL);
  g_signal_connect_swapped (f->game, "said", G_CALLBACK (on_said), f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->selection);
  g_assert_finalize_object (f->game);
  g_string_free (f->said, TRUE);
}

static gpointer
find_model (Fixture *f, const char *name)
{
  return g_str_equal (name, "plays") ? gin_selection_get_plays (f->selection)
                                     : gin_test_part (f->game, name);
}

static const char *
heard (Fixture *f)
{
  const char *text = gin_test_keep (f->said->str);

  g_string_truncate (f->said, 0);
  return text;
}

static const char *
start (Fixture *f, const char *record)
{
  g_autoptr (GinSession) session = gin_test_session (record);

  gin_game_set_session (f->game, session);
  return heard (f);
}

static const char *
play (Fixture *f, GinMoveType type, const char *card)
{
  const GinMove move = gin_move (type, 0, card != NULL ? gin_test_card (card) : GIN_NO_CARD);

  gin_game_play (f->game, &move);
  return heard (f);
}

static const char *
read_out (Fixture *f, GinReadout readout)
{
  gin_game_read (f->game, readout);
  return heard (f);
}

static const char *
rows_of (Fixture *f, const char *model)
{
  return gin_test_rows_text (gin_test_part (find_model (f, model), "rows"));
}

static const char *
text_of (Fixture *f, const char *model, const char *property)
{
  g_autofree char *text = NULL;

  g_object_get (find_model (f, model), property, &text, NULL);
  return gin_test_keep (text);
}

static void
test_oklahoma_says_and_shows_its_rule (Fixture *f, gconstpointer data)
{
  g_assert_cmpstr (start (f, "game oklahoma\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2S")), ==,
                   "<Hand 1. Computer deals. Knock with deadwood of 2 or less. Points are doubled. "
                   "Deadwood 10. Take the 2 of spades or pass.>");
  g_assert_cmpstr (text_of (f, "table", "rule"), ==, "Knock limit 2 · Doubled");
  play (f, GIN_MOVE_TAKE, NULL);
  play (f, GIN_MOVE_KNOCK, "KD");
  gin_assert_contains (
      gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
      "The spade upcard doubles that to");

  start (f, "game oklahoma\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "AH"));
  g_assert_cmpstr (text_of (f, "table", "rule"), ==, "Gin only");
  g_assert_cmpstr (read_out (f, GIN_READOUT_LIMIT), ==, "<Only gin ends this hand.>");
}

static void
test_straight_gin_never_says_knock (Fixture *f, gconstpointer data)
{
  start (f, "game straight\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C"));
  g_assert_cmpstr (play (f, GIN_MOVE_KNOCK, "KD"), ==,
                   "<You can’t go gin: take the upcard or pass first.>");
  g_assert_cmpstr (play (f, GIN_MOVE_TAKE, NULL), ==, "<You take the 2 of clubs. Deadwood 12.>");
  g_assert_cmpstr (play (f, GIN_MOVE_KNOCK, "KD"), ==,
                   "<You can’t go gin: your deadwood would be 2.>");
  gin_assert_contains (rows_of (f, "rehearsal"), "you can’t go gin yet.");
}

static void
test_a_deep_take (Fixture *f, gconstpointer data)
{
  GinPilesModel *piles = gin_test_part (f->game, "piles");
  g_autoptr (GinCardItem) king = NULL;

  start (f, DEEP_TAKE);
  gin_assert_contains (
      rows_of (f, "fit"),
      "Deeper in the pile\n8 of diamonds, picks up 3 cards. You must lay it off, on 4 to 6 of "
      "diamonds. Your deadwood would be 46.\nNo meld or layoff for: king of diamonds.\n");
  king = g_list_model_get_item (gin_test_part (piles, "spread"), 1);
  g_assert_true (gin_card_item_get_look (king).dimmed);
  gin_piles_model_preview (piles, gin_test_card ("8D"));
  g_assert_true (gin_card_item_get_look (king).selected);
  g_assert_cmpstr (gin_card_item_get_look (king).caption, ==, "Picks up 3 cards");

  gin_assert_contains (play (f, GIN_MOVE_TAKE, "KD"), "You can’t take the king of diamonds");
  g_assert_cmpstr (play (f, GIN_MOVE_TAKE, "8D"), ==,
                   "<You take the 8 of diamonds and 2 cards above it. Deadwood 56. Your hand costs "
                   "126. You must meld or lay off the 8 of diamonds.>");
  g_assert_cmpstr (play (f, GIN_MOVE_DISCARD, "QH"), ==,
                   "<You can’t discard yet: meld or lay off the 8 of diamonds first.>");

  /* Two cards go on in the order that fits. */
  gin_selection_set (f->selection, gin_test_cards ("8D 7D"));
  g_assert_true (gin_selection_play (f->selection));
  gin_assert_contains (gin_test_record_text (f->game), "1 layoff 7D on 4D\n1 layoff 8D on 4D\n");
  heard (f);
  g_assert_cmpstr (rows_of (f, "plays"), ==,
                   "Meld ace to 3 of hearts.\nMeld queen to ace of spades.\n");
  gin_selection_accept_offer (f->selection, 1);
  g_assert_cmpstr (heard (f), ==,
                   "<You meld queen to ace of spades. 11 cards left. You can meld.>");
  g_assert_cmpstr (read_out (f, GIN_READOUT_TABLE_MELDS), ==,
                   "<You: queen to ace of spades. Computer: 4 to 8 of diamonds.>");
  gin_assert_contains (read_out (f, GIN_READOUT_SCORE), "Laid down so far: You 50, Computer 15.");
}

static void
test_a_draw_is_told_with_the_play_after_it (Fixture *f, gconstpointer data)
{
  start (f, "game rummy\ndeal dealer 1\nhand 1 8H 9C TC JC 2S KD 4D 6S 7C QS\n"
            "hand 2 5H 6H 7H AC 3C KS QH 9D 2D JS\nupcard 2H\nstock QD 3S 4H\n"
            "2 draw\n2 meld 5H 6H 7H\n2 discard QD\n1 draw\n1 discard KD\n"
            "2 draw\n2 layoff 4H on 5H\n2 discard KS\n");
  gin_assert_contains (gin_test_rows_text (gin_test_part (gin_game_get_log (f->game), "rows")),
                       "\nComputer draws and lays off the 4 of hearts on 5 to 7 of hearts.\n");
}

static void
test_a_take_that_ends_the_hand_is_told (Fixture *f, gconstpointer data)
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
      start (f, cases[i][0]);

      g_auto (GStrv) log = g_strsplit (
          gin_test_rows_text (gin_test_part (gin_game_get_log (f->game), "rows")), cases[i][1], -1);

      g_assert_cmpuint (g_strv_length (log), ==, 2);
      g_assert_true (g_str_has_prefix (
          gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
          cases[i][1]));
    }
}

static void
test_the_table_shows_what_the_hand_costs (Fixture *f, gconstpointer data)
{
  gin_assert_contains (start (f, "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C")),
                       "Deadwood 10. Your hand costs 85.");
  g_assert_cmpstr (text_of (f, "table", "deadwood"), ==, "Hand costs 85");
  g_assert_cmpstr (read_out (f, GIN_READOUT_DEADWOOD), ==, "<Deadwood 10. Your hand costs 85.>");
  gin_assert_contains (read_out (f, GIN_READOUT_HAND), "Your hand costs 85.");

  start (f, GIN_TEST_START);
  g_assert_cmpstr (text_of (f, "table", "deadwood"), ==, "Deadwood 10");
  g_assert_cmpstr (read_out (f, GIN_READOUT_DEADWOOD), ==, "<Deadwood 10.>");
}

static void
test_a_card_that_fits_twice_needs_a_choice (Fixture *f, gconstpointer data)
{
  start (f, TWO_PLACES (""));
  gin_assert_contains (
      gin_test_rows_text (gin_test_part (gin_game_get_log (f->game), "rows")),
      "West draws and melds 5 to 7 of hearts.\nWest discards the queen of diamonds.\n");
  gin_selection_toggle (f->selection, gin_test_card ("8H"));
  g_assert_cmpstr (heard (f), ==, "<Selected. It can be laid off.>");
  g_assert_false (gin_selection_play (f->selection));
  g_assert_cmpstr (rows_of (f, "plays"), ==,
                   "Lay off the 8 of hearts on 5 to 7 of hearts.\nLay off the 8 of hearts on "
                   "eights of clubs, diamonds and spades.\n");
  gin_selection_accept_offer (f->selection, 1);
  gin_assert_contains (gin_test_record_text (f->game), "1 layoff 8H on 8C\n");
}

static void
test_a_bad_selection_says_why (Fixture *f, gconstpointer data)
{
  start (f, TWO_PLACES ("option meld-first on\n"));
  gin_selection_set (f->selection, gin_test_cards ("8H"));
  gin_selection_play (f->selection);
  g_assert_cmpstr (heard (f), ==,
                   "<You can’t lay off until you have a meld of your own on the table.>");
  gin_selection_set (f->selection, gin_test_cards ("9C TC KD"));
  gin_selection_play (f->selection);
  gin_assert_contains (heard (f), "You can’t meld those");
  gin_selection_discard (f->selection);
  g_assert_cmpstr (heard (f), ==, "<Select just one card to discard.>");
  gin_selection_toggle (f->selection, gin_test_card ("KD"));
  gin_selection_toggle (f->selection, gin_test_card ("JC"));
  g_assert_cmpstr (heard (f), ==,
                   "<Not selected. 2 cards chosen.><Selected. 3 cards chosen. That is a meld.>");
  g_assert_cmpint (gin_game_get_view (f->game)->table.hand_sizes[0], ==, 8);
}

static void
test_a_spectator_sees_no_hidden_card (Fixture *f, gconstpointer data)
{
  static const char *const seats[] = { "own-seat", "next-seat", "far-seat", "last-seat" };
  /* West sits out too, and has an empty place. */
  static const guint counts[] = { 0, 1, 10, 10 };
  const GinTable *table = &gin_game_get_view (f->game)->table;

  g_assert_cmpstr (start (f, WATCHING), ==,
                   "<Hand 1. North deals. Your partner is North. You sit out while North plays "
                   "East. Upcard: 2 of clubs.>");
  g_assert_cmpstr (play (f, GIN_MOVE_DRAW, NULL), ==, "<You are sitting out. East is to move.>");
  g_assert_cmpstr (read_out (f, GIN_READOUT_HAND), ==,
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
  gin_assert_contains (
      gin_test_rows_text (gin_results_model_get_summary (gin_game_get_results (f->game))),
      "This round so far: You and North ");
  g_assert_true (gin_game_next_hand (f->game));
  gin_assert_contains (heard (f), "Hand 2. You deal. You play West. Deadwood ");
}

/* Every sentence and model, in every game, must cope with whatever comes up. */
static void
test_whole_matches_are_narrated (Fixture *f, gconstpointer data)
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
            g_assert_true (g_str_has_suffix (read_out (f, readout), ".>")
                           || readout == GIN_READOUT_TURN);
          if (view->table.to_move == 0)
            {
              const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);

              g_assert_true (gin_game_play (f->game, &move));
            }
          else if (view->table.phase != GIN_PHASE_MATCH_OVER)
            g_assert_true (gin_game_next_hand (f->game));
        }
      gin_assert_contains (
          gin_test_rows_text (gin_results_model_get_sheet (gin_game_get_results (f->game))),
          " the match");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/other-games/oklahoma-says-and-shows-its-rule", Fixture, NULL, set_up,
              test_oklahoma_says_and_shows_its_rule, tear_down);
  g_test_add ("/other-games/straight-gin-never-says-knock", Fixture, NULL, set_up,
              test_straight_gin_never_says_knock, tear_down);
  g_test_add ("/other-games/a-deep-take", Fixture, NULL, set_up, test_a_deep_take, tear_down);
  g_test_add ("/other-games/a-draw-is-told-with-the-play-after-it", Fixture, NULL, set_up,
              test_a_draw_is_told_with_the_play_after_it, tear_down);
  g_test_add ("/other-games/a-take-that-ends-the-hand-is-told", Fixture, NULL, set_up,
              test_a_take_that_ends_the_hand_is_told, tear_down);
  g_test_add ("/other-games/the-table-shows-what-the-hand-costs", Fixture, NULL, set_up,
              test_the_table_shows_what_the_hand_costs, tear_down);
  g_test_add ("/other-games/a-card-that-fits-twice-needs-a-choice", Fixture, NULL, set_up,
              test_a_card_that_fits_twice_needs_a_choice, tear_down);
  g_test_add ("/other-games/a-bad-selection-says-why", Fixture, NULL, set_up,
              test_a_bad_selection_says_why, tear_down);
  g_test_add ("/other-games/a-spectator-sees-no-hidden-card", Fixture, NULL, set_up,
              test_a_spectator_sees_no_hidden_card, tear_down);
  g_test_add ("/other-games/whole-matches-are-narrated", Fixture, NULL, set_up,
              test_whole_matches_are_narrated, tear_down);
  return g_test_run ();
}
