#include "model/text/gin-narrator.h"

#include "engine/gin-defence.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"

#include <glib/gi18n.h>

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
hand_row (const GinNarrator *narrator, GinSeat seat, const GinLayout *hand)
{
  g_autofree char *title = gin_narrator_hand_title (narrator, seat);
  g_autofree char *cards = describe_shown (narrator, hand);
  /* Translators: "Your hand", then the sentences that list its melds and deadwood. */
  GinRow *row = gin_row_take (gin_words_format (C_ ("hand", "%s. %s"), title, cards));

  gin_row_set_title (row, title);
  gin_row_set_style (row, gin_seats_count (narrator->view->table.playing) > 2 ? GIN_ROW_SMALL_HAND
                                                                              : GIN_ROW_HAND);
  gin_card_list_show_hand (gin_row_add_cards (row), hand, GIN_LAYOFFS_MADE);
  return row;
}

static void
add_layoffs (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinMelds *shown = &result->hands[result->knocker].melds;
  const GinMelds placed = gin_defence_place (result->hands[result->defender].laid_off, shown);

  for (int i = 0; i < shown->count; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      if (placed.melds[i] == 0)
        continue;
      gin_narrator_add_layoffs (narrator, result->defender, placed.melds[i], shown->melds[i], text);
      g_ptr_array_add (rows, gin_row_new (text->str));
    }
}

static void
add_defence (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinLayout *hand = &result->hands[result->defender];

  if (result->hands[result->knocker].deadwood == 0)
    g_ptr_array_add (rows, gin_row_new (_ ("Nothing can be laid off against gin.")));
  else if (hand->laid_off == 0)
    g_ptr_array_add (rows, gin_row_new (_ ("Nothing is laid off.")));
  add_layoffs (narrator, result, rows);

  if (hand->deadwood == result->deadwood_unbroken)
    return;
  if (gin_narrator_is_you (narrator, result->defender))
    g_ptr_array_add (rows, gin_row_take (gin_words_format (
                               _ ("You break up a meld to lay off, which leaves %d instead of %d."),
                               hand->deadwood, result->deadwood_unbroken)));
  else
    g_ptr_array_add (
        rows, gin_row_take (gin_words_format (
                  _ ("%s breaks up a meld to lay off, which leaves %d instead of %d."),
                  narrator->names[result->defender], hand->deadwood, result->deadwood_unbroken)));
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
add_gin_count (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  GString *text = g_string_new (NULL);

  add_defence (narrator, &table->result, rows);
  gin_words_add_taken (text, arithmetic (table));
  if (table->doubled)
    gin_words_add (text, _ ("The spade upcard doubles that to %d."),
                   table->result.points[table->result.winner]);
  gin_rows_add (rows, GIN_ROW_PLAIN, g_string_free (text, FALSE));
}

static void
add_rummy_count (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const GinResult *result = &table->result;

  if (table->doubled)
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  gin_words_format (_ ("Going rummy doubles %d to %d."),
                                    result->points[result->winner] / 2,
                                    result->points[result->winner]));
  for (int i = 0; table->rules.variant->scores_melds && i < table->rules.players; i++)
    {
      const GinSeat seat = (MAX (narrator->view->seat, 0) + i) % table->rules.players;
      const int held = result->hands[seat].deadwood;

      gin_rows_add (rows, GIN_ROW_PLAIN,
                    /* Translators: a player's score, such as "West: 94 laid down, less 12 in hand,
                       makes 82." */
                    gin_words_format (_ ("%s: %d laid down, less %d in hand, makes %d."),
                                      gin_narrator_name (narrator, seat),
                                      result->points[seat] + held, held, result->points[seat]));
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

void
gin_narrator_add_summary (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const GinResult *result = &table->result;
  const GinSeat first = MAX (result->knocker, 0);
  g_autofree char *totals = gin_narrator_totals (narrator);
  GString *headline = g_string_new (NULL);

  gin_narrator_add_closing_take (narrator, headline);
  gin_narrator_add_headline (narrator, headline);
  gin_rows_add (rows, GIN_ROW_HEADLINE, g_string_free (headline, FALSE));
  for (int i = 0; i < table->rules.players; i++)
    {
      const GinSeat seat = (first + i) % table->rules.players;

      if (result->hands[seat].cards)
        g_ptr_array_add (rows, hand_row (narrator, seat, &result->hands[seat]));
    }
  if (result->outcome != GIN_OUTCOME_VOID)
    (result->knocker != GIN_NO_SEAT ? add_gin_count : add_rummy_count) (narrator, rows);
  if (gin_rules_has_partners (&table->rules))
    gin_rows_add (rows, GIN_ROW_PLAIN, describe_round (narrator));
  if (narrator->one_hand)
    gin_rows_add (rows, GIN_ROW_TOTAL, gin_words_format (_ ("Score: %s."), totals));
  else
    gin_rows_add (rows, GIN_ROW_TOTAL,
                  /* Translators: such as "Score: You 23, Computer 0. Playing to 100." */
                  gin_words_format (_ ("Score: %s. Playing to %d."), totals,
                                    table->rules.options[GIN_OPTION_TARGET]));
}
