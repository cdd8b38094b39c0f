#include "model/gin-narrator.h"

#include "engine/gin-defence.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

static bool
is_you (const GinNarrator *narrator, GinSeat seat)
{
  return seat == narrator->view->seat;
}

static void
add_knock (const GinNarrator *narrator, const GinResult *result, GString *text)
{
  const bool you = is_you (narrator, result->knocker);
  const char *name = narrator->names[result->knocker];
  const int deadwood = result->hands[result->knocker].deadwood;

  if (result->outcome == GIN_OUTCOME_BIG_GIN)
    you ? gin_words_add (text, "%s", _ ("You go big gin!"))
        : gin_words_add (text, _ ("%s goes big gin."), name);
  else if (result->outcome == GIN_OUTCOME_GIN)
    you ? gin_words_add (text, "%s", _ ("You go gin!"))
        : gin_words_add (text, _ ("%s goes gin."), name);
  else
    you ? gin_words_add (text, _ ("You knock with %d."), deadwood)
        : gin_words_add (text, _ ("%s knocks with %d."), name, deadwood);
}

static void
add_points (const GinNarrator *narrator, const GinResult *result, GString *text)
{
  const bool you = is_you (narrator, result->winner);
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
add_quitter (const GinNarrator *narrator, const GinScore *score, GString *text)
{
  const bool you = is_you (narrator, score->quitter);
  const char *name = narrator->names[score->quitter];

  if (score->winner != GIN_NO_SEAT)
    you ? gin_words_add (text, "%s", _ ("You resign."))
        : gin_words_add (text, _ ("%s resigns."), name);
  else
    you ? gin_words_add (text, "%s", _ ("You leave the table. Nobody wins."))
        : gin_words_add (text, _ ("%s has left the table. Nobody wins."), name);
}

void
gin_narrator_add_verdict (const GinNarrator *narrator, GString *text)
{
  const GinScore *score = &narrator->view->table.score;
  const GinSeat winner = score->winner;

  if (score->quitter != GIN_NO_SEAT)
    add_quitter (narrator, score, text);

  if (winner == GIN_NO_SEAT)
    return;
  if (is_you (narrator, winner))
    gin_words_add (text, "%s", _ ("You win the match!"));
  else
    gin_words_add (text, _ ("%s wins the match."), narrator->names[winner]);
}

void
gin_narrator_add_headline (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;

  if (table->result.outcome != GIN_OUTCOME_VOID)
    {
      add_knock (narrator, &table->result, text);
      add_points (narrator, &table->result, text);
    }
  else if (table->discards == GIN_MAX_DISCARDS)
    gin_words_add (text, "%s", _ ("The hand is void: it has gone on too long. Nobody scores."));
  else
    gin_words_add (text, "%s", _ ("The hand is void: the stock has run out. Nobody scores."));
  gin_narrator_add_verdict (narrator, text);
}

static GinRow *
hand_row (const GinNarrator *narrator, GinSeat seat, const GinShownHand *hand)
{
  g_autofree char *title = is_you (narrator, seat)
                               ? g_strdup (_ ("Your hand"))
                               : g_strdup_printf (_ ("%s’s hand"), narrator->names[seat]);
  g_autofree char *cards = gin_narrator_arrangement (hand->cards & ~hand->laid_off, &hand->melds);
  /* Translators: "Your hand", then the sentences that list its melds and deadwood. */
  GinRow *row = gin_row_take (g_strdup_printf (C_ ("hand", "%s. %s"), title, cards));

  gin_row_set_title (row, title);
  gin_row_set_style (row, GIN_ROW_HAND);
  gin_card_list_show_hand (gin_row_add_cards (row), hand->cards, &hand->melds, hand->laid_off);
  return row;
}

static void
add_layoffs (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinMelds *shown = &result->hands[result->knocker].melds;
  const GinMelds placed = gin_defence_place (result->hands[result->defender].laid_off, shown);

  for (int i = 0; i < shown->count; i++)
    {
      g_autofree char *cards = gin_words_cards (placed.melds[i]);
      g_autofree char *meld = gin_words_meld (shown->melds[i]);

      if (placed.melds[i] == 0)
        continue;
      if (is_you (narrator, result->defender))
        g_ptr_array_add (rows,
                         gin_row_take (g_strdup_printf (_ ("You lay off %s on %s."), cards, meld)));
      else
        g_ptr_array_add (
            rows, gin_row_take (g_strdup_printf (_ ("%s lays off %s on %s."),
                                                 narrator->names[result->defender], cards, meld)));
    }
}

static void
add_defence (const GinNarrator *narrator, const GinResult *result, GPtrArray *rows)
{
  const GinShownHand *hand = &result->hands[result->defender];

  if (result->hands[result->knocker].deadwood == 0)
    g_ptr_array_add (rows, gin_row_new (_ ("Nothing can be laid off against gin.")));
  else if (hand->laid_off == 0)
    g_ptr_array_add (rows, gin_row_new (_ ("Nothing is laid off.")));
  add_layoffs (narrator, result, rows);

  if (hand->deadwood == hand->deadwood_unbroken)
    return;
  if (is_you (narrator, result->defender))
    g_ptr_array_add (rows, gin_row_take (g_strdup_printf (
                               _ ("You break up a meld to lay off, which leaves %d instead of %d."),
                               hand->deadwood, hand->deadwood_unbroken)));
  else
    g_ptr_array_add (
        rows, gin_row_take (g_strdup_printf (
                  _ ("%s breaks up a meld to lay off, which leaves %d instead of %d."),
                  narrator->names[result->defender], hand->deadwood, hand->deadwood_unbroken)));
}

static char *
arithmetic (const GinResult *result)
{
  const int knocker = result->hands[result->knocker].deadwood;
  const int defender = result->hands[result->defender].deadwood;
  const int points = result->points[result->winner];

  switch (result->outcome)
    {
    case GIN_OUTCOME_KNOCK:
      return g_strdup_printf (_ ("Deadwood %d minus %d makes %d."), defender, knocker, points);
    case GIN_OUTCOME_UNDERCUT:
      return g_strdup_printf (_ ("Deadwood %d minus %d, plus the undercut bonus of %d, makes %d."),
                              knocker, defender, result->bonus, points);
    case GIN_OUTCOME_GIN:
      return g_strdup_printf (_ ("Deadwood %d plus the gin bonus of %d makes %d."), defender,
                              result->bonus, points);
    default:
      return g_strdup_printf (_ ("Deadwood %d plus the big gin bonus of %d makes %d."), defender,
                              result->bonus, points);
    }
}

void
gin_narrator_add_summary (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const GinResult *result = &table->result;
  const GinSeat first = MAX (result->knocker, 0);
  g_autofree char *totals = gin_narrator_figures (narrator, table->score.totals);
  GString *headline = g_string_new (NULL);
  GString *standing = g_string_new (NULL);

  gin_narrator_add_headline (narrator, headline);
  gin_rows_add (rows, GIN_ROW_HEADLINE, g_string_free (headline, FALSE));
  for (int i = 0; i < table->rules.players; i++)
    {
      const GinSeat seat = (first + i) % table->rules.players;

      if (result->hands[seat].cards)
        g_ptr_array_add (rows, hand_row (narrator, seat, &result->hands[seat]));
    }
  if (result->outcome != GIN_OUTCOME_VOID)
    {
      add_defence (narrator, result, rows);
      g_ptr_array_add (rows, gin_row_take (arithmetic (result)));
    }
  gin_words_add (standing, _ ("Score: %s. Playing to %d."), totals,
                 table->rules.options[GIN_OPTION_TARGET]);
  gin_rows_add (rows, GIN_ROW_TOTAL, g_string_free (standing, FALSE));
}

static GinRow *
figures_row (const GinNarrator *narrator, const char *title, const int figures[GIN_MAX_SEATS],
             GinRowStyle style)
{
  const int players = narrator->view->table.rules.players;
  g_autofree char *spoken = gin_narrator_figures (narrator, figures);
  /* Translators: a row of the score sheet, such as "Total: You 23, Computer 0." */
  GinRow *row = gin_row_take (g_strdup_printf (C_ ("score sheet", "%s: %s."), title, spoken));

  gin_row_set_title (row, title);
  gin_row_set_style (row, style);
  for (int i = 0; i < players; i++)
    gin_row_add_number (row, figures[(MAX (narrator->view->seat, 0) + i) % players]);
  return row;
}

static char *
hand_title (int number, GinOutcome outcome)
{
  switch (outcome)
    {
    case GIN_OUTCOME_KNOCK:
      return g_strdup_printf (_ ("Hand %d, knock"), number);
    case GIN_OUTCOME_UNDERCUT:
      return g_strdup_printf (_ ("Hand %d, undercut"), number);
    case GIN_OUTCOME_GIN:
      return g_strdup_printf (_ ("Hand %d, gin"), number);
    case GIN_OUTCOME_BIG_GIN:
      return g_strdup_printf (_ ("Hand %d, big gin"), number);
    default:
      return g_strdup_printf (_ ("Hand %d, void"), number);
    }
}

GinRow *
gin_narrator_sheet_entry (const GinNarrator *narrator, const GinEvent *event)
{
  const GinTable *table = &narrator->view->table;

  if (event->type == GIN_EVENT_SCORE)
    return figures_row (narrator, _ ("Carried over"), event->totals, GIN_ROW_PLAIN);
  if (event->type != GIN_EVENT_SHOWDOWN)
    return NULL;

  g_autofree char *title = hand_title (table->hand_number, table->result.outcome);

  return figures_row (narrator, title, table->result.points, GIN_ROW_PLAIN);
}

static void
add_bonuses (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  g_autofree char *box_title = g_strdup_printf (_ ("Box bonus, %d for each hand won"),
                                                table->rules.options[GIN_OPTION_BOX_BONUS]);
  int boxes[GIN_MAX_SEATS] = { 0 };
  int game[GIN_MAX_SEATS] = { 0 };
  int shutout[GIN_MAX_SEATS] = { 0 };
  int final[GIN_MAX_SEATS] = { 0 };

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      const GinBonuses bonuses = gin_score_bonuses (&table->score, &table->rules, seat);

      boxes[seat] = bonuses.boxes;
      game[seat] = bonuses.game;
      shutout[seat] = bonuses.shutout;
      final[seat] = bonuses.final;
    }
  g_ptr_array_add (rows, figures_row (narrator, box_title, boxes, GIN_ROW_PLAIN));
  g_ptr_array_add (rows, figures_row (narrator, _ ("Game bonus"), game, GIN_ROW_PLAIN));
  if (shutout[table->score.winner] > 0)
    g_ptr_array_add (rows, figures_row (narrator, _ ("Shutout bonus, doubling the total"), shutout,
                                        GIN_ROW_PLAIN));
  g_ptr_array_add (rows, figures_row (narrator, _ ("Final score"), final, GIN_ROW_TOTAL));
}

static GinRow *
heading_row (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  const int target = table->rules.options[GIN_OPTION_TARGET];
  g_autofree char *title = g_strdup_printf (_ ("Playing to %d"), target);
  GinRow *row = gin_row_take (g_strdup_printf (_ ("The first to %d wins."), target));

  gin_row_set_title (row, title);
  gin_row_set_style (row, GIN_ROW_COLUMNS);
  for (int i = 0; i < table->rules.players; i++)
    gin_row_add_value (row, gin_narrator_name (narrator, (MAX (narrator->view->seat, 0) + i)
                                                             % table->rules.players));
  return row;
}

void
gin_narrator_add_sheet (const GinNarrator *narrator, const GPtrArray *entries, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;

  GString *verdict =
      g_string_new (table->phase == GIN_PHASE_MATCH_OVER ? NULL : _ ("The match is still open."));

  gin_narrator_add_verdict (narrator, verdict);
  gin_rows_add (rows, GIN_ROW_HEADLINE, g_string_free (verdict, FALSE));
  g_ptr_array_add (rows, heading_row (narrator));
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (rows, g_object_ref (entries->pdata[i]));
  g_ptr_array_add (rows, figures_row (narrator, _ ("Total"), table->score.totals, GIN_ROW_TOTAL));
  if (gin_score_has_bonuses (&table->score, &table->rules))
    add_bonuses (narrator, rows);
}
