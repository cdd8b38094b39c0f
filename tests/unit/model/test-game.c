/* A match through the models: what is said, and what the widgets would be given. */
#include "model/base/gin-words.h"
#include "model/table/gin-rehearsal-model.h"
#include "model/text/gin-parse-error-text.h"
#include "support/gin-test-game.h"

static const char *
wait_for_turn (GinTestGame *f)
{
  gin_test_wait_until (gin_game_get_view (f->game)->table.to_move != 1);
  return gin_test_heard (f);
}

static const char *
record_text (GinTestGame *f)
{
  return gin_test_record_text (f->game);
}

#define FIRST_TURNS                                                                                \
  "game gin\ndeal dealer 2\nhand 1 5H 7H 9C 9D 9S JS QS KC 2C KD\nhand 2 3H 4H AC AD AS 2D 6S 8C " \
  "TD QH\nupcard 7D\nstock 6H 5C KS 4D\n"

static void
test_a_turn_is_one_utterance (GinTestGame *f, gconstpointer data)
{
  g_assert_cmpstr (gin_test_start (f, FIRST_TURNS), ==,
                   "<Hand 1. Computer deals. Deadwood 54. Take the 7 of diamonds or pass.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_PASS, NULL), ==, "<You pass.>");
  g_assert_cmpstr (wait_for_turn (f), ==, "<Computer passes. Draw from the stock.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DRAW, NULL), ==,
                   "<You draw the 6 of hearts. It completes a run. Deadwood 42.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "KD"), ==,
                   "<You discard the king of diamonds. Deadwood 32.>");
  g_assert_cmpstr (wait_for_turn (f), ==,
                   "<Computer draws and discards the queen of hearts. Your turn.>");
  g_assert_cmpstr (
      gin_test_play (f, GIN_MOVE_DRAW, NULL), ==,
      "<You draw the king of spades. It completes a run. Deadwood 12. You can knock with 2.>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_KNOCK, "KC"), ==, "<end>");
  gin_assert_contains (gin_test_rows_of (f, "log", "rows"),
                       "Your turn.\nYou draw the king of spades. It completes a run. Deadwood 12. "
                       "You can knock with 2.\nYou knock with 2. You score 29 points.\n");
}

static void
test_a_refusal_says_why_and_changes_nothing (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, FIRST_TURNS);

  const char *before = record_text (f);

  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DRAW, NULL), ==,
                   "<You can’t draw yet: take the 7 of diamonds or pass.>");
  g_assert_false (gin_game_offer_knock (f->game));
  g_assert_false (gin_game_next_hand (f->game));
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<You can’t knock: take the upcard or pass first.><This hand is not over yet.>");
  g_assert_cmpstr (record_text (f), ==, before);
  g_assert_false (gin_game_is_under_way (f->game));

  gin_test_play (f, GIN_MOVE_TAKE, NULL);
  g_assert_true (gin_game_is_under_way (f->game));
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "7D"), ==,
                   "<You can’t discard the 7 of diamonds: you have just taken it.>");
  g_assert_false (gin_game_offer_knock (f->game));
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<You can’t knock: your deadwood would be 51, and the limit is 10.>");
  gin_test_play (f, GIN_MOVE_DISCARD, "KD");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DRAW, NULL), ==,
                   "<It’s not your turn: Computer is playing.>");
}

static void
test_readouts (GinTestGame *f, gconstpointer data)
{
  static const char *const expected[GIN_N_READOUTS] = {
    ("<Melds: 5 to 7 of hearts; nines of clubs, diamonds and spades; jack to king of spades. "
     "Deadwood 10: king of diamonds.>"),
    "<Deadwood 10.>",
    "<Top discard: queen of hearts.>",
    "<3 discards, from the top: queen of hearts, 4 of clubs and king of clubs.>",
    "<29 cards in the stock.>",
    "<You 0, Computer 0. Hand 1, playing to 100.>",
    "<Your turn. Draw from the stock or take the queen of hearts.>",
    "<Knock with deadwood of 10 or less.>",
    "<Computer picked up and still holds: 2 of clubs.>",
    "<No melds are on the table. They stay hidden until someone knocks.>",
    "<In this game, melds stay in your hand until it ends.>",
    "<Last drawn: 4 of clubs.>",
    "<Computer has discarded: queen of hearts and king of clubs. Not taken: 4 of clubs.>",
  };

  g_assert_cmpstr (
      gin_test_start (f, GIN_TEST_START
                      "1 pass\n2 take\n2 discard KC\n1 draw\n1 discard 4C\n2 draw\n2 discard QH\n"),
      ==,
      "<Gin Rummy: You 0, Computer 0. Hand 1. Deadwood 10. Your turn. Draw from the stock or take "
      "the queen of hearts.>");
  for (GinReadout readout = 0; readout < GIN_N_READOUTS; readout++)
    {
      gin_game_read (f->game, readout);
      g_assert_cmpstr (gin_test_heard (f), ==, expected[readout]);
    }
}

static void
test_recall_steps_through_the_news (GinTestGame *f, gconstpointer data)
{
  static const int steps[] = { 0, -1, -1, -1, -1, 1, 0, 1, 1 };

  gin_test_start (f, GIN_TEST_START "1 pass\n2 pass\n");
  gin_game_read (f->game, GIN_READOUT_DEADWOOD);
  gin_test_heard (f);
  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    gin_game_recall (f->game, steps[i]);
  g_assert_cmpstr (gin_test_heard (f), ==,
                   "<Deadwood 10.><Computer passes. Draw from the stock.><You pass.>"
                   "<Hand 1. Computer deals. Deadwood 10. Take the 2 of clubs or pass.><There are "
                   "no earlier messages.>"
                   "<You pass.><You pass.><Computer passes. Draw from the stock.><There are no "
                   "later messages.>");
}

static void
test_the_log_is_bounded (GinTestGame *f, gconstpointer data)
{
  GinLog *log = gin_game_get_log (f->game);

  for (int i = 0; i < 3 * GIN_LOG_CAPACITY; i++)
    {
      gin_log_add_news (log, "News.", NULL);
      gin_log_add_answer (log, "Answer.", NULL);
    }
  g_assert_cmpuint (g_list_model_get_n_items (gin_test_part (log, "rows")), ==,
                    GIN_LOG_CAPACITY + 1);
}

static void
test_a_card_keeps_its_item (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, FIRST_TURNS "1 pass\n2 pass\n");

  GinCardList *hand = gin_test_part (gin_test_part (f->game, "own-seat"), "cards");
  const GinCard five = gin_test_card ("5H");
  g_autoptr (GinCardItem) before =
      g_list_model_get_item (G_LIST_MODEL (hand), (guint) gin_card_list_find (hand, five));

  g_assert_cmpstr (gin_card_item_get_look (before).label, ==, "5 of hearts, deadwood.");
  gin_test_play (f, GIN_MOVE_DRAW, NULL);

  g_autoptr (GinCardItem) after = g_list_model_get_item (G_LIST_MODEL (hand), 0);
  g_autoptr (GinCardItem) drawn = g_list_model_get_item (G_LIST_MODEL (hand), 1);

  g_assert_true (after == before);
  g_assert_cmpstr (gin_card_item_get_look (drawn).label, ==,
                   "6 of hearts, in a run, 5 to 7. Just drawn.");
  g_assert_true (gin_card_item_get_look (drawn).marked);
}

static void
test_the_opponent_shows_backs_until_the_end (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, GIN_TEST_START "1 take\n");

  GinCardList *cards = gin_test_part (gin_test_part (f->game, "next-seat"), "cards");
  GinCardList *piles = gin_test_part (gin_test_part (f->game, "piles"), "piles");

  for (int i = 0; i < 10; i++)
    g_assert_cmpint (gin_card_list_get_card (cards, i), ==, GIN_CARD_BACK);
  gin_test_play (f, GIN_MOVE_KNOCK, "KD");
  g_assert_cmpint (gin_card_list_find (cards, gin_test_card ("QH")), >=, 0);
  g_assert_cmpint (gin_card_list_get_card (piles, 1), ==, GIN_CARD_BACK);
}

static void
test_the_knocker_chooses_the_melds (GinTestGame *f, gconstpointer data)
{
  GinKnockModel *knock = gin_game_get_knock (f->game);

  gin_test_start (
      f, "game gin\ndeal dealer 2\nhand 1 5S 6S 7S 5C 6C 7C 5D 6D 7D KH\nhand 2 3S 4S 4C 4D 8S "
         "8C 8D 5H 6H 7H\nupcard AS\n1 take\n");
  g_assert_true (gin_game_offer_knock (f->game));
  g_assert_cmpstr (gin_test_rows_of (f, "knock", "discards"), ==,
                   "Knock with deadwood 1, discarding the king of hearts.\n");
  gin_knock_model_choose_arrangement (knock, 1);

  const GinMove move = gin_knock_model_get_move (knock);

  g_assert_cmpstr (gin_test_move_text (&move), ==, "knock KH melds 5C 6C 7C / 5D 6D 7D / 5S 6S 7S");
  g_assert_true (gin_game_play (f->game, &move));
  gin_assert_contains (gin_test_rows_of (f, "results", "summary"),
                       "Computer undercuts and scores 26 points.");
}

static void
test_the_summary_tells_of_a_broken_meld (GinTestGame *f, gconstpointer data)
{
  g_assert_cmpstr (
      gin_test_start (
          f, "game gin\ndeal dealer 2\nhand 1 5S 6S 7S 9C TC JC KC KD KH QH\nhand 2 2C 2D 2H 2S 8S "
             "8C 8D 9S 7C AC\nupcard JD\n1 take\n1 knock QH\n"),
      ==, "<end>");
  g_assert_true (gin_game_next_hand (f->game));
  g_assert_cmpstr (
      gin_test_rows_of (f, "results", "summary"), ==,
      "You knock with 10. Computer undercuts and scores 26 points.\n"
      "Score: You 0, Computer 26. Playing to 100.\n"
      "Your hand. Melds: 5 to 7 of spades; 9 to jack of clubs; kings of clubs, diamonds and "
      "hearts. Deadwood 10: jack of diamonds.\n"
      "Computer’s hand. Meld: all four twos. Deadwood 9: ace of clubs and 8 of diamonds.\n"
      "Computer lays off the 8 of spades and the 9 of spades on 5 to 7 of spades.\n"
      "Computer lays off the 7 of clubs and the 8 of clubs on 9 to jack of clubs.\n"
      "Computer breaks up a meld to lay off, which leaves 9 instead of 17.\n"
      "Undercut bonus: 25.\n"
      "Deadwood 10 minus 9, plus the undercut bonus of 25, makes 26.\n");
}

static void
test_the_sheet_shows_each_bonus (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, "game gin\noption bonuses on\noption target 40\n" GIN_TEST_DEAL (
                         "4H 9H TS 2C 3C 4C 5C AD AH AS", "8H") "1 take\n");
  gin_test_play (f, GIN_MOVE_KNOCK, "KD");
  g_assert_false (gin_game_is_under_way (f->game));
  g_assert_cmpstr (
      gin_test_rows_of (f, "results", "sheet"), ==,
      "You win the match!\nThe first to 40 wins.\nHand 1, gin: You 48, Computer 0.\nTotal: You 48, "
      "Computer 0.\n"
      "Box bonus, 25 for each hand won: You 25, Computer 0.\nGame bonus: You 100, Computer 0.\n"
      "Shutout bonus, doubling the total: You 173, Computer 0.\nFinal score: You 346, Computer "
      "0.\nHouse rules: Box and game bonuses are added when the match ends.\n");
}

static void
test_a_whole_match (GinTestGame *f, gconstpointer data)
{
  const GinView *view = gin_game_get_view (f->game);

  gin_test_start (f, GIN_TEST_START);
  while (view->table.phase != GIN_PHASE_MATCH_OVER)
    {
      if (view->table.to_move == 0)
        {
          const GinMove move = gin_bot_choose (GIN_LEVEL_EASY, view, 0);

          g_assert_true (gin_game_play (f->game, &move));
        }
      else
        g_assert_true (gin_game_next_hand (f->game));
      wait_for_turn (f);
    }
  g_assert_cmpuint (
      g_list_model_get_n_items (gin_results_model_get_sheet (gin_game_get_results (f->game))), ==,
      (guint) view->table.hand_number + 3);
}

static void
test_every_fault_has_words (GinTestGame *f, gconstpointer data)
{
  GinParseError parse_error = {
    .line = 7, .word = "%s", .example = "game gin", .move = { .melds = { 1, .melds = { 3 } } }
  };

  parse_error.rules = gin_rules_standard (NULL);
  for (parse_error.code = GIN_PARSE_ERROR_NONE + 1; parse_error.code <= GIN_PARSE_ERROR_REFUSED;
       parse_error.code++)
    for (parse_error.refusal = GIN_ALLOWED + 1; parse_error.refusal < GIN_N_REFUSALS;
         parse_error.refusal++)
      {
        parse_error.numbers[0] = GIN_OPTION_BONUSES;

        g_autofree char *message = gin_parse_error_message (&parse_error, "a\033[2J\n.gin");

        g_assert_true (g_str_has_prefix (message, "a\uFFFD[2J .gin:7: "));
        g_assert_true (g_str_has_suffix (message, "."));
      }
}

static void
raise_flag (gpointer flag)
{
  *(bool *) flag = true;
}

static void
test_undo_and_a_new_match_cancel_the_bot (GinTestGame *f, gconstpointer data)
{
  for (int undoes = 0; undoes < 2; undoes++)
    {
      bool waited = false;

      gin_test_start (f, GIN_TEST_START);

      const char *before = gin_test_record_text (f->game);

      gin_test_play (f, GIN_MOVE_PASS, NULL);
      if (undoes)
        g_assert_true (gin_game_undo (f->game, GIN_UNDO));
      else
        gin_test_start (f, GIN_TEST_START);
      gin_test_heard (f);
      g_timeout_add_once (100, raise_flag, &waited);
      gin_test_wait_until (waited);
      g_assert_cmpstr (gin_test_heard (f), ==, "");
      g_assert_cmpstr (gin_test_record_text (f->game), ==, before);
    }
}

static void
assert_news (GinTestGame *f, const char *said, const char *line)
{
  g_assert_cmpstr (gin_log_get_latest (gin_game_get_log (f->game)), ==, said);
  g_assert_cmpstr (gin_log_get_news_line (gin_game_get_log (f->game)), ==, line);
}

#define CAN_GO_GIN "game gin\n" GIN_TEST_DEAL ("4H 9H TS 2C 3C 4C 5C AD AH AS", "8H")

static void
test_the_news_line_leaves_the_prompt_out (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, CAN_GO_GIN);
  gin_test_play (f, GIN_MOVE_TAKE, NULL);
  assert_news (f, "You take the 8 of hearts. It extends a run. Deadwood 10. You can go gin!",
               "You take the 8 of hearts. It extends a run.");
  gin_game_read (f->game, GIN_READOUT_TURN);
  assert_news (f, "Your turn. Discard a card. You can go gin!", "Your turn.");
  gin_game_undo (f->game, GIN_UNDO);
  assert_news (f, "Undone: Take the 8 of hearts. Take the 8 of hearts or pass.",
               "Undone: Take the 8 of hearts.");
  gin_game_answer (f->game, "Take the 8 of hearts or pass.");
  assert_news (f, "Take the 8 of hearts or pass.", "Take the 8 of hearts or pass.");
}

static void
test_a_move_raises_at_most_one_question (GinTestGame *f, gconstpointer data)
{
  gin_game_set_questions (f->game, GIN_QUESTION_THROW_AWAY_GIN | GIN_QUESTION_MAKE_MOVE);
  gin_test_start (f, CAN_GO_GIN);
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_TAKE, NULL), ==, "<Take the 8 of hearts.>");
  g_assert_cmpint (gin_game_get_view (f->game)->table.phase, ==, GIN_PHASE_OFFER);
  g_assert_true (gin_game_confirm (f->game));
  gin_assert_contains (gin_test_heard (f), "You can go gin!");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_DISCARD, "KD"), ==, "<gin?>");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_KNOCK, "KD"), ==, "<end>");
  g_assert_false (gin_game_confirm (f->game));
}

static void
test_a_required_move_comes_before_any_question (GinTestGame *f, gconstpointer data)
{
  gin_game_set_questions (f->game, GIN_QUESTION_MAKE_MOVE);
  gin_test_start (f, CAN_GO_GIN);
  gin_game_require_move (f->game, &(GinMove){ GIN_MOVE_PASS, 0, GIN_NO_CARD });
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_TAKE, NULL), ==,
                   "<The guide has another move in mind. Pass.>");
  g_assert_false (gin_game_confirm (f->game));
  gin_assert_contains (gin_test_heard (f), "that move was not made");
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_PASS, NULL), ==, "<Pass.>");
}

static void
on_save (GinTestGame *f)
{
  g_string_append (f->said, "<save>");
}

static void
test_a_move_is_saved_before_it_is_shown (GinTestGame *f, gconstpointer data)
{
  gin_test_start (f, CAN_GO_GIN);
  g_signal_connect_swapped (gin_game_get_session (f->game), "save", G_CALLBACK (on_save), f);
  g_assert_cmpstr (gin_test_play (f, GIN_MOVE_PASS, NULL), ==, "<save><You pass.>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gin_test_game_add ("/game/a-turn-is-one-utterance", test_a_turn_is_one_utterance);
  gin_test_game_add ("/game/a-refusal-says-why-and-changes-nothing",
                     test_a_refusal_says_why_and_changes_nothing);
  gin_test_game_add ("/game/the-news-line-leaves-the-prompt-out",
                     test_the_news_line_leaves_the_prompt_out);
  gin_test_game_add ("/game/a-move-raises-at-most-one-question",
                     test_a_move_raises_at_most_one_question);
  gin_test_game_add ("/game/a-required-move-comes-before-any-question",
                     test_a_required_move_comes_before_any_question);
  gin_test_game_add ("/game/a-move-is-saved-before-it-is-shown",
                     test_a_move_is_saved_before_it_is_shown);
  gin_test_game_add ("/game/readouts", test_readouts);
  gin_test_game_add ("/game/recall-steps-through-the-news", test_recall_steps_through_the_news);
  gin_test_game_add ("/game/the-log-is-bounded", test_the_log_is_bounded);
  gin_test_game_add ("/game/a-card-keeps-its-item", test_a_card_keeps_its_item);
  gin_test_game_add ("/game/the-opponent-shows-backs-until-the-end",
                     test_the_opponent_shows_backs_until_the_end);
  gin_test_game_add ("/game/the-knocker-chooses-the-melds", test_the_knocker_chooses_the_melds);
  gin_test_game_add ("/game/the-summary-tells-of-a-broken-meld",
                     test_the_summary_tells_of_a_broken_meld);
  gin_test_game_add ("/game/the-sheet-shows-each-bonus", test_the_sheet_shows_each_bonus);
  gin_test_game_add ("/game/a-whole-match", test_a_whole_match);
  gin_test_game_add ("/game/every-fault-has-words", test_every_fault_has_words);
  gin_test_game_add ("/game/undo-and-a-new-match-cancel-the-bot",
                     test_undo_and_a_new_match_cancel_the_bot);
  return g_test_run ();
}
