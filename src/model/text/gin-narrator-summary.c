#include "model/text/gin-narrator.h"

#include "engine/gin-defence.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static void
add_knock (const GinNarrator *narrator, const GinResult *result, GString *text)
{
  const bool you = gin_narrator_is_you (narrator, result->knocker);
  const char *name = narrator->names[result->knocker];
  const int deadwood = result->hands[result->knocker].deadwood;

  if (result->outcome == GIN_OUTCOME_BIG_GIN)
    you ? gin_words_add (text, "%s", _ ("You go big gin!"))
        : gin_words_add (text, _ ("%s goes big gin."), name);
  else if (result->outcome == GIN_OUTCOME_GIN)
    you ? gin_words_add (text, "%s", _ ("You go gin!"))
        : gin_words_add (text, _ ("%s goes gin."), name);
  else
    /* Translators: %d is the deadwood. */
    you ? gin_words_add (text, _ ("You knock with %d."), deadwood)
        : gin_words_add (text, _ ("%s knocks with %d."), name, deadwood);
}

static void
add_points (const GinNarrator *narrator, const GinResult *result, GString *text)
{
  const bool you = gin_narrator_is_you (narrator, result->winner);
  const char *name = narrator->names[result->winner];
  const int points = result->points[result->winner];
  const gulong n = (gulong) points;

  if (result->outcome == GIN_OUTCOME_UNDERCUT && you)
    gin_words_add (
        text, ngettext ("You undercut and score %d point!", "You undercut and score %d points!", n),
        points);
  else if (result->outcome == GIN_OUTCOME_UNDERCUT)
    gin_words_add (
        text,
        ngettext ("%s undercuts and scores %d point.", "%s undercuts and scores %d points.", n),
        name, points);
  else if (you)
    gin_words_add (text, ngettext ("You score %d point.", "You score %d points.", n), points);
  else
    gin_words_add (text, ngettext ("%s scores %d point.", "%s scores %d points.", n), name, points);
}

static void
add_going_out (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;
  const GinSeat winner = table->result.winner;

  if (winner == GIN_NO_SEAT)
    gin_words_add (text, "%s", _ ("The stock has run out, and the hand ends."));
  else if (table->doubled)
    gin_narrator_is_you (narrator, winner)
        ? gin_words_add (text, "%s", _ ("You go rummy!"))
        /* Translators: to go rummy is to lay down a whole hand in one turn. */
        : gin_words_add (text, _ ("%s goes rummy."), narrator->names[winner]);
  else
    gin_narrator_is_you (narrator, winner)
        ? gin_words_add (text, "%s", _ ("You go out!"))
        : gin_words_add (text, _ ("%s goes out."), narrator->names[winner]);
}

void
gin_narrator_add_headline (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;
  const GinResult *result = &table->result;
  g_autofree char *points = gin_narrator_figures (narrator, result->points);

  if (result->outcome == GIN_OUTCOME_VOID)
    gin_words_add (text, "%s",
                   table->discards == GIN_MAX_DISCARDS
                       ? _ ("The hand is void: it has gone on too long. Nobody scores.")
                       : _ ("The hand is void: the stock has run out. Nobody scores."));
  else
    {
      result->knocker != GIN_NO_SEAT ? add_knock (narrator, result, text)
                                     : add_going_out (narrator, text);
      /* Translators: %s is the scores. */
      table->rules.variant->scores_melds ? gin_words_add (text, _ ("This hand: %s."), points)
                                         : add_points (narrator, result, text);
    }
  for (int i = 0; gin_score_count_races (&table->rules) > 1 && i < GIN_MAX_RACES; i++)
    if (result->winner != GIN_NO_SEAT && table->score.races[i].gained[result->winner] > 0)
      gin_narrator_add_race_verdict (narrator, i, text);
  gin_narrator_add_verdict (narrator, text);
}

/* In the rummy family every card still held counts, melded or not. */
static char *
describe_shown (const GinNarrator *narrator, const GinLayout *hand)
{
  const GinLayout kept = { hand->cards & ~hand->laid_off, hand->melds, 0, hand->deadwood };
  g_autofree char *cards = gin_words_cards (hand->cards);

  if (!narrator->view->table.rules.variant->open_melds)
    return gin_narrator_arrangement (&kept);
  /* Translators: %s is the list of cards left in a hand. */
  return gin_words_format (ngettext ("%d point: %s.", "%d points: %s.", (gulong) hand->deadwood),
                           hand->deadwood, cards);
}

char *
gin_narrator_hand_title (const GinNarrator *narrator, GinSeat seat)
{
  return gin_narrator_is_you (narrator, seat)
             ? g_strdup (_ ("Your hand"))
             /* Translators: a player's cards. */
             : gin_words_format (_ ("%s’s hand"), narrator->names[seat]);
}

static GinRow *
add_hand (const GinNarrator *narrator, GinSeat seat, const char *title, const char *remark,
          GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const GinLayout *hand = &table->result.hands[seat];
  g_autofree char *whose = gin_narrator_hand_title (narrator, seat);
  g_autofree char *cards = describe_shown (narrator, hand);
  GString *text = g_string_new (NULL);

  if (hand->cards)
    /* Translators: "Your hand", then the sentences that list its melds and deadwood. */
    gin_words_add (text, C_ ("hand", "%s. %s"), whose, cards);
  if (remark != NULL)
    gin_words_add (text, "%s", remark);

  GinRow *row = gin_rows_add_titled (
      rows, gin_seats_count (table->playing) > 2 ? GIN_ROW_SMALL_HAND : GIN_ROW_HAND,
      title != NULL ? title : whose, g_string_free (text, FALSE));

  if (hand->cards)
    gin_card_list_show_hand (gin_row_add_cards (row), hand, GIN_LAYOFFS_MADE);
  return row;
}

/* The loser's deadwood counts for the winner, and the winner's against. */
static void
add_deadwood (const GinNarrator *narrator, GinSeat seat, const char *remark, GPtrArray *rows)
{
  const GinResult *result = &narrator->view->table.result;
  const int deadwood = result->hands[seat].deadwood;
  g_autofree char *title = gin_narrator_is_you (narrator, seat)
                               ? g_strdup (_ ("Your deadwood"))
                               : gin_words_format (_ ("%s’s deadwood"), narrator->names[seat]);
  g_autofree char *figure =
      gin_words_format (seat == result->winner && deadwood > 0 ? "−%d" : "%d", deadwood);

  gin_row_add_value (add_hand (narrator, seat, title, remark, rows), figure);
}

static void
add_layoffs (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinMelds *shown = &result->hands[result->knocker].melds;
  const GinMelds placed = gin_defence_place (gin_rules_aces (&narrator->view->table.rules),
                                             result->hands[result->defender].laid_off, shown);

  for (int i = 0; i < shown->count; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      if (placed.melds[i] == 0)
        continue;
      gin_narrator_add_layoffs (narrator, result->defender, placed.melds[i], shown->melds[i], text);
      gin_rows_add (rows, GIN_ROW_NOTE, g_strdup (text->str));
    }
}

static void
add_defence (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinLayout *hand = &result->hands[result->defender];
  const char *remark = hand->laid_off == 0 ? _ ("Nothing is laid off.") : NULL;

  add_deadwood (narrator, result->defender,
                result->hands[result->knocker].deadwood == 0
                    ? _ ("Nothing can be laid off against gin.")
                    : remark,
                rows);
  add_layoffs (narrator, result, rows);
  if (hand->deadwood == result->deadwood_unbroken)
    return;
  gin_rows_add (
      rows, GIN_ROW_NOTE,
      gin_narrator_is_you (narrator, result->defender)
          ? gin_words_format (_ ("You break up a meld to lay off, which leaves %d instead of %d."),
                              hand->deadwood, result->deadwood_unbroken)
          : gin_words_format (_ ("%s breaks up a meld to lay off, which leaves %d instead of %d."),
                              narrator->names[result->defender], hand->deadwood,
                              result->deadwood_unbroken));
}

static char *
arithmetic (const GinTable *table)
{
  const GinResult *result = &table->result;
  const int knocker = result->hands[result->knocker].deadwood;
  const int defender = result->hands[result->defender].deadwood;
  const int points = result->points[result->winner] / (table->doubled ? 2 : 1);

  switch (result->outcome)
    {
    case GIN_OUTCOME_KNOCK:
      return gin_words_format (_ ("Deadwood %d minus %d makes %d."), defender, knocker, points);
    case GIN_OUTCOME_UNDERCUT:
      return gin_words_format (_ ("Deadwood %d minus %d, plus the undercut bonus of %d, makes %d."),
                               knocker, defender, result->bonus, points);
    case GIN_OUTCOME_GIN:
      return gin_words_format (_ ("Deadwood %d plus the gin bonus of %d makes %d."), defender,
                               result->bonus, points);
    default:
      return gin_words_format (_ ("Deadwood %d plus the big gin bonus of %d makes %d."), defender,
                               result->bonus, points);
    }
}

static void
add_bonus (const GinResult *result, GPtrArray *rows)
{
  const char *gin = result->outcome == GIN_OUTCOME_GIN ? _ ("Gin bonus") : _ ("Big gin bonus");
  const char *title = result->outcome == GIN_OUTCOME_UNDERCUT ? _ ("Undercut bonus") : gin;
  g_autofree char *figure = gin_words_format ("+%d", result->bonus);

  if (result->outcome != GIN_OUTCOME_KNOCK)
    gin_rows_add_value (rows, title, figure,
                        gin_words_format (C_ ("score sheet", "%s: %s."), title, figure + 1));
}

/* Takes @text. */
static void
add_winnings (const GinNarrator *narrator, char *text, GPtrArray *rows)
{
  const GinResult *result = &narrator->view->table.result;
  /* Translators: these two are titles, beside the points. */
  g_autofree char *title =
      gin_narrator_is_you (narrator, result->winner)
          ? g_strdup (_ ("You score"))
          : gin_words_format (_ ("%s scores"), narrator->names[result->winner]);

  gin_row_add_number (gin_rows_add_titled (rows, GIN_ROW_TOTAL, title, text),
                      result->points[result->winner]);
}

static void
add_gin_count (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  GString *text = g_string_new (NULL);

  add_deadwood (narrator, table->result.knocker, NULL, rows);
  add_defence (narrator, &table->result, rows);
  add_bonus (&table->result, rows);
  gin_words_add_taken (text, arithmetic (table));
  if (table->doubled)
    {
      gin_rows_add_value (rows, _ ("Spade upcard"), "×2",
                          g_strdup (_ ("The spade upcard doubles the score.")));
      gin_words_add (text, _ ("The spade upcard doubles that to %d."),
                     table->result.points[table->result.winner]);
    }
  add_winnings (narrator, g_string_free (text, FALSE), rows);
}

static void
add_held_cards (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (table->result.hands[seat].cards)
      gin_row_add_number (add_hand (narrator, seat, NULL, NULL, rows),
                          table->result.hands[seat].deadwood);
}

static void
add_rummy_count (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const int points = table->result.points[table->result.winner];
  GString *text = g_string_new (NULL);

  add_held_cards (narrator, rows);
  if (table->doubled)
    gin_rows_add_value (rows, _ ("Going rummy"), "×2",
                        gin_words_format (_ ("Going rummy doubles %d to %d."), points / 2, points));
  add_points (narrator, &table->result, text);
  add_winnings (narrator, g_string_free (text, FALSE), rows);
}

static void
add_meld_count (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const GinResult *result = &table->result;
  GinRow *columns = gin_rows_add_titled (
      rows, GIN_ROW_COLUMNS, " ",
      g_strdup (_ ("Each player scores what they laid down, less what they hold.")));

  /* Translators: three short headings over points. */
  gin_row_add_value (columns, C_ ("column", "Table"));
  gin_row_add_value (columns, C_ ("column", "Hand"));
  gin_row_add_value (columns, C_ ("column", "Score"));
  for (int i = 0; i < table->rules.players; i++)
    {
      const GinSeat seat = (MAX (narrator->view->seat, 0) + i) % table->rules.players;
      const char *name = gin_narrator_name (narrator, seat);
      const int held = result->hands[seat].deadwood;
      /* Translators: a player's score, such as "West: 94 laid down, less 12 in hand, makes 82." */
      g_autofree char *sum =
          gin_words_format (_ ("%s: %d laid down, less %d in hand, makes %d."), name,
                            result->points[seat] + held, held, result->points[seat]);
      g_autofree char *cost = gin_words_format (held > 0 ? "−%d" : "%d", held);
      GinRow *row = add_hand (narrator, seat, name, sum, rows);

      gin_row_add_number (row, result->points[seat] + held);
      gin_row_add_value (row, cost);
      gin_row_add_number (row, result->points[seat]);
    }
}

static char *
describe_round (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  const GinSeat leader = gin_score_round_leader (&table->score);
  g_autofree char *figures = gin_narrator_figures (narrator, table->score.round);

  if (gin_table_is_mid_round (table))
    return gin_words_format (_ ("This round so far: %s."), figures);
  if (leader == GIN_NO_SEAT)
    return gin_words_format (_ ("The round is tied: %s."), figures);

  const int gained = table->score.races[0].gained[leader];
  g_autofree char *side = gin_narrator_side (narrator, leader);

  if (gin_narrator_is_your_side (narrator, leader))
    /* Translators: both sides' scores, then the player's partner. */
    return gin_words_format (_ ("The round: %s. You and %s score the difference, %d."), figures,
                             gin_narrator_your_partner (narrator), gained);

  /* Translators: both sides' scores, then two partners, such as "West and East". */
  return gin_words_format (_ ("The round: %s. %s score the difference, %d."), figures, side,
                           gained);
}

const char *
gin_narrator_banner (const GinView *view)
{
  const GinTable *table = &view->table;
  const GinVerdict verdict = gin_view_verdict (view);
  const bool won = verdict == GIN_WON;

  /* Translators: these are shown very large at the end of a hand, so keep them short. */
  if (verdict == GIN_UNDECIDED)
    return table->result.outcome == GIN_OUTCOME_VOID ? C_ ("banner", "No Score")
                                                     : C_ ("banner", "Hand Over");
  if (table->phase == GIN_PHASE_MATCH_OVER)
    return won ? C_ ("banner", "Match Won!") : C_ ("banner", "Match Lost");
  switch (table->result.outcome)
    {
    case GIN_OUTCOME_GIN:
      return won ? C_ ("banner", "Gin!") : C_ ("banner", "Gin Against You");
    case GIN_OUTCOME_BIG_GIN:
      return won ? C_ ("banner", "Big Gin!") : C_ ("banner", "Gin Against You");
    case GIN_OUTCOME_UNDERCUT:
      return won ? C_ ("banner", "Your Undercut!") : C_ ("banner", "Undercut");
    default:
      return won ? C_ ("banner", "Hand Won") : C_ ("banner", "Hand Lost");
    }
}

void
gin_narrator_add_summary (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  g_autofree char *totals = gin_narrator_totals (narrator);
  GString *headline = g_string_new (NULL);

  gin_narrator_add_closing_take (narrator, headline);
  gin_narrator_add_headline (narrator, headline);

  g_autofree char *lines =
      g_strconcat (gin_narrator_banner (narrator->view), "\n", headline->str, NULL);

  gin_rows_add_titled (rows, GIN_ROW_BANNER, lines, g_string_free (headline, FALSE));
  if (narrator->one_hand)
    gin_rows_add (rows, GIN_ROW_STANDING, gin_words_format (_ ("Score: %s."), totals));
  else
    gin_rows_add (rows, GIN_ROW_STANDING,
                  /* Translators: such as "Score: You 23, Computer 0. Playing to 100." */
                  gin_words_format (_ ("Score: %s. Playing to %d."), totals,
                                    table->rules.options[GIN_OPTION_TARGET]));
  if (table->result.outcome == GIN_OUTCOME_VOID)
    add_held_cards (narrator, rows);
  else if (table->result.knocker != GIN_NO_SEAT)
    add_gin_count (narrator, rows);
  else
    (table->rules.variant->scores_melds ? add_meld_count : add_rummy_count) (narrator, rows);
  if (gin_rules_has_partners (&table->rules))
    gin_rows_add (rows, GIN_ROW_PLAIN, describe_round (narrator));
}
