/* What a player hears and can do under the house rules. */
#include "bot/gin-hint.h"
#include "model/analysis/gin-analysis.h"
#include "model/game/gin-coach.h"
#include "model/game/gin-hand-reading.h"
#include "model/game/gin-local-session.h"
#include "model/table/gin-meld-item.h"
#include "model/table/gin-tracker.h"
#include "model/text/gin-hand-line.h"
#include "model/text/gin-rules-text.h"
#include "support/gin-test-game.h"
#include "support/gin-test.h"

#include <math.h>

#define JOKERS                                                                                     \
  "game 500-rum\noption jokers on\noption hand-size 7\ndeal dealer 2\n"                            \
  "hand 1 4S 5S JR 9C 9D JB KD\nhand 2 2C 3D 5H 8C TD QH KC\nupcard 7D\nstock 2H\n1 draw\n"

static void
select_cards (GinTestGame *f, const char *cards)
{
  gin_selection_set (f->selection, gin_test_cards (cards));
}

static void
test_a_joker_with_one_meaning_asks_nothing (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, JOKERS);
  select_cards (f, "9C 9D JB");
  g_assert_true (gin_selection_play (f->selection));
  gin_assert_contains (gin_test_heard (f), "You meld nines of clubs and diamonds with a joker.");
  gin_assert_contains (gin_test_record_text (f->game), "1 meld 9C 9D JB=9\n");
  select_cards (f, "JR");
  g_assert_true (gin_selection_lay_on (f->selection, gin_test_card ("JB")));
  gin_assert_contains (gin_test_heard (f), "You lay off the red joker as 9 on nines");
  gin_test_start (f, JOKERS);
  select_cards (f, "KD JR JB");
  gin_selection_play (f->selection);
  gin_assert_contains (gin_test_rows_of (f, "plays", "rows"),
                       "Meld king of diamonds with jokers as kings.");
}

static void
test_a_joker_with_two_meanings_asks (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, JOKERS);
  select_cards (f, "4S 5S JR");
  g_assert_false (gin_selection_play (f->selection));
  gin_assert_contains (gin_selection_ask_for_choice (f->selection),
                       "What does the joker stand for?");
  gin_assert_contains (gin_test_rows_of (f, "plays", "rows"),
                       "Meld 3 to 5 of spades with a joker as 3.\n"
                       "Meld 4 to 6 of spades with a joker as 6.\n");
  gin_selection_accept_offer (f->selection, 1);
  gin_assert_contains (gin_test_read (f, GIN_READOUT_TABLE_MELDS),
                       "<You: 4 to 6 of spades with a joker as 6.>");

  g_autoptr (GinMeldItem) meld =
      g_list_model_get_item (gin_test_part (gin_game_get_own_seat (f->game), "melds"), 0);
  g_autoptr (GinCardItem) joker =
      g_list_model_get_item (G_LIST_MODEL (gin_meld_item_get_cards (meld)), 2);

  g_assert_cmpstr (gin_card_item_get_look (joker).note, ==, "6♠");
}

static void
test_a_joker_dropped_on_a_run_asks_only_which_end (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, "game 500-rum\noption jokers on\noption hand-size 10\ndeal dealer 2\n"
                     "hand 1 4S 5S 6S 9C 9D 9H JB KD 2D 7C\nhand 2 2C 3D 5H 8C TD QH KC AD 4H 6D\n"
                     "upcard 7D\n1 draw\n1 meld 9C 9D 9H\n1 meld 4S 5S 6S\n");
  select_cards (f, "JB");
  g_assert_false (gin_selection_lay_on (f->selection, gin_test_card ("5S")));
  g_assert_cmpstr (gin_test_rows_of (f, "plays", "rows"), ==,
                   "Lay off the black joker as 3 on 4 to 6 of spades.\n"
                   "Lay off the black joker as 7 on 4 to 6 of spades.\n");
  gin_selection_accept_offer (f->selection, 0);
  gin_assert_contains (gin_test_record_text (f->game), "1 layoff JB=3S on 4S\n");
}

static void
test_a_joker_is_named_however_it_is_typed (GinTestGame *f, gconstpointer data)
{
  static const char *const spellings[] = { "JR=6S", "jr = 6♠", "JR= S6", "🂿 =6" };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *record = g_strconcat (JOKERS "1 meld ", spellings[i], " 4S 5S\n", NULL);

      gin_test_start (f, record);
      gin_assert_contains (gin_test_record_text (f->game), "1 meld 4S 5S JR=6S\n");
    }
}

static void
test_a_joker_that_makes_no_meld_is_refused (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, JOKERS);
  select_cards (f, "4S KD JR");
  g_assert_true (gin_selection_play (f->selection));
  gin_assert_contains (gin_test_heard (f), "You can’t meld those");
}

static void
test_jokers_are_read_and_tracked (GinTestGame *f, gconstpointer data)
{
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  gin_test_start (f, JOKERS);
  gin_hand_reading_say_rank (f->game, GIN_RED_JOKER);
  g_assert_cmpstr (gin_test_heard (f), ==, "<Jokers: red joker and black joker.>");

  const GinNarrator narrator = gin_game_get_narrator (f->game);
  g_autofree char *line = gin_hand_line_write (&narrator);

  gin_assert_contains (line, "9CD*");
  gin_tracker_show (cells, &narrator);
  g_assert_cmpint (gin_card_list_find (cells, GIN_BLACK_JOKER), ==, 5 * GIN_TRACKER_COLUMNS + 2);
}

#define ELEVENTH                                                                                   \
  "game gin\noption opening eleventh\ndeal dealer 2\n"                                             \
  "hand 1 5H 6H 7H 9C 9D 9S JS QS 2C KD 8D\nhand 2 " GIN_TEST_JUNK "\n"

static void
test_an_eleventh_card_opens_with_a_discard (GinTestGame *f, gconstpointer data)
{
  g_assert_cmpstr (gin_test_start (f, ELEVENTH), ==,
                   "<Hand 1. Computer deals. Deadwood 40. Discard a card.>");
  g_assert_cmpstr (gin_test_read (f, GIN_READOUT_DRAWN), ==,
                   "<You have not drawn yet in this hand.>");
  gin_assert_contains (gin_test_read (f, GIN_READOUT_LIMIT), "There is no upcard");
}

/* Both sides throw what they draw, until seat 2 throws the last card, which is the 8 of hearts. */
static const char *
reach_the_last_card (const char *hand)
{
  g_autoptr (GString) text = g_string_new ("game gin\noption last-card on\ndeal dealer 1\n");
  GinCards stock = GIN_DECK & ~gin_test_cards (hand) & ~gin_test_cards (GIN_TEST_JUNK " 8H");
  const GinCard upcard = gin_cards_pop (&stock);
  g_autoptr (GString) moves = g_string_new ("2 pass\n1 pass\n");

  g_string_append_printf (text, "hand 1 %s\nhand 2 %s\nupcard %s\nstock", hand, GIN_TEST_JUNK,
                          gin_card_code (upcard));
  for (int turn = 0; turn < 29; turn++)
    {
      const char *card = turn < 28 ? gin_card_code (gin_cards_pop (&stock)) : "8H";

      g_string_append_printf (text, " %s", card);
      g_string_append_printf (moves, "%d draw\n%d discard %s\n", 2 - turn % 2, 2 - turn % 2, card);
    }
  g_string_append_printf (text, "\n%s", moves->str);
  return gin_test_keep (text->str);
}

static void
test_the_last_card_binds_to_a_knock (GinTestGame *f, gconstpointer data)
{
  gin_assert_contains (gin_test_start (f, reach_the_last_card ("5H 6H 7H 9C 9D 9S JS QS KS KD")),
                       "Last card. Take the 8 of hearts only to end the hand with it, or pass.");
  gin_assert_contains (gin_test_play (f, GIN_MOVE_DRAW, NULL), "No more cards are drawn");
  gin_assert_contains (gin_test_play (f, GIN_MOVE_TAKE, NULL), "You must knock.");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "KD"), ==, "<You must knock.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_KNOCK, "KD"), ==, "<end>");

  gin_test_start (f, reach_the_last_card ("5H 6H 7H 9C 9D 9S JS QS KH KD"));
  gin_assert_contains (gin_test_play (f, GIN_MOVE_TAKE, NULL), "You can’t take the last card");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_PASS, NULL), ==, "<end>");
  g_assert_cmpint (gin_game_get_view (f->game)->table.result.outcome, ==, GIN_OUTCOME_VOID);
}

static void
test_only_what_differs_is_told (GinTestGame *f, gconstpointer data)
{
  GinRules rules;

  g_assert_true (gin_rules_read ("game oklahoma\noption spades-double off\noption aces corner\n"
                                 "option gin-bonus 20\noption game-bonus 50\n",
                                 &rules));

  g_autofree char *text = gin_rules_describe (&rules);

  g_assert_cmpstr (text, ==,
                   "Oklahoma Gin to 150. A run may go on from king to ace to 2, and a loose ace "
                   "counts 15. Spades double: off. Gin bonus: 20.");
  gin_test_start (f, JOKERS);
  g_assert_cmpstr (gin_test_text_of (f, "table", "rule"), ==, "Ace high or low · Jokers");
  gin_assert_contains (
      gin_test_rows_of (f, "results", "sheet"),
      "House rules: Two jokers stand for any card, and count 15. Each player is dealt 7 cards.");
}

static void
ask_everything (GinTestGame *f, GinCoach *coach)
{
  const GinNarrator narrator = gin_game_get_narrator (f->game);
  g_autoptr (GinCardList) cells = gin_card_list_new ();
  g_autofree char *line = gin_hand_line_write (&narrator);

  gin_tracker_show (cells, &narrator);
  for (GinReadout readout = 0; readout < GIN_N_READOUTS; readout++)
    gin_game_read (f->game, readout);
  gin_coach_hint (coach);
  gin_coach_tell_odds (coach, GIN_NO_CARD);
  g_string_append (f->said, line);
  g_string_append (f->said, gin_test_rows_of (f, "fit", "rows"));
  g_string_append (f->said, gin_test_rows_of (f, "rehearsal", "rows"));
  g_assert_null (strstr (f->said->str, "(null)"));
  if (!gin_odds_are_calibrated (&narrator.view->table.rules))
    g_assert_null (strchr (f->said->str, '%'));
  g_string_truncate (f->said, 0);
}

/* A play goes through the selection, as a person's would, so it must be among the offers. */
static void
play_as_a_person (GinTestGame *f, const GinMove *move)
{
  const GinView *view = gin_game_get_view (f->game);
  const GinCards cards = gin_move_cards_laid (move);
  const GinCards onto = gin_melds_find (&view->table.table_melds.melds, move->onto);
  const GinJokerNames names = gin_table_melds_names_with (&view->table.table_melds, move);

  if (cards == 0)
    {
      g_assert_true (gin_game_play (f->game, move));
      return;
    }
  gin_selection_set (f->selection, cards);
  for (int i = 0;; i++)
    {
      const GinOffer *offer = gin_plays_model_get_offer (gin_selection_get_plays (f->selection), i);

      g_assert_nonnull (offer);
      if (offer->cards == cards && offer->onto == onto
          && gin_joker_read_meld (offer->names, cards | onto)
                 == gin_joker_read_meld (names, cards | onto))
        {
          gin_selection_accept_offer (f->selection, i);
          g_assert_cmphex (view->hand & cards, ==, 0);
          return;
        }
    }
}

static void
test_every_aid_works_under_any_rules (GinTestGame *f, gconstpointer data)
{
  g_autoptr (GinCoach) coach = gin_coach_new (f->game);
  const GinTable *table = &gin_game_get_view (f->game)->table;
  uint64_t random = 1;

  for (int i = 0; i < (g_test_thorough () ? 90 : 20); i++)
    {
      const GinRules rules = gin_test_random_rules (&random, (GinVariantId) (i % GIN_N_VARIANTS),
                                                    2 + i % 3, GIN_N_OPTIONS - 1);
      g_autoptr (GinLocalSession) session = gin_local_session_new (
          gin_record_new (&rules),
          &(GinLocalSetup){ GIN_LEVEL_MEDIUM, gin_seed_from_number ((uint64_t) i) });

      gin_game_set_session (f->game, GIN_SESSION (session));
      for (;;)
        {
          gin_test_wait_until (table->to_move == 0 || table->counted);
          ask_everything (f, coach);
          if (table->counted)
            break;

          const GinMove move =
              gin_bot_choose ((GinLevel) (i % 2 + 1), gin_game_get_view (f->game), 0);

          play_as_a_person (f, &move);
        }

      g_autoptr (GinAnalysis) analysis =
          gin_analysis_new (gin_session_get_record (GIN_SESSION (session)), 0, 1, NULL);

      g_assert_cmpfloat (fabs (analysis->figures.luck[0]), <, 1000);
      g_assert_cmpfloat (gin_skill_error (&analysis->figures.skills[0]), <, 1e5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/house-rules/a-joker-with-one-meaning-asks-nothing",
                     test_a_joker_with_one_meaning_asks_nothing);
  gin_test_game_add ("/house-rules/a-joker-with-two-meanings-asks",
                     test_a_joker_with_two_meanings_asks);
  gin_test_game_add ("/house-rules/a-joker-dropped-on-a-run-asks-only-which-end",
                     test_a_joker_dropped_on_a_run_asks_only_which_end);
  gin_test_game_add ("/house-rules/a-joker-is-named-however-it-is-typed",
                     test_a_joker_is_named_however_it_is_typed);
  gin_test_game_add ("/house-rules/a-joker-that-makes-no-meld-is-refused",
                     test_a_joker_that_makes_no_meld_is_refused);
  gin_test_game_add ("/house-rules/jokers-are-read-and-tracked", test_jokers_are_read_and_tracked);
  gin_test_game_add ("/house-rules/an-eleventh-card-opens-with-a-discard",
                     test_an_eleventh_card_opens_with_a_discard);
  gin_test_game_add ("/house-rules/the-last-card-binds-to-a-knock",
                     test_the_last_card_binds_to_a_knock);
  gin_test_game_add ("/house-rules/only-what-differs-is-told", test_only_what_differs_is_told);
  gin_test_game_add ("/house-rules/every-aid-works-under-any-rules",
                     test_every_aid_works_under_any_rules);
  return g_test_run ();
}
