#include "model/text/gin-narrator.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

/* One row's figures in each race. A race that the row does not concern is left blank. */
typedef struct
{
  bool blank[GIN_MAX_RACES];
  int figures[GIN_MAX_RACES][GIN_MAX_SEATS];
} Line;

static const GinRules *
rules_of (const GinNarrator *narrator)
{
  return &narrator->view->table.rules;
}

/* The player's own side comes first. */
static GinSeat
side_in_column (const GinNarrator *narrator, int column)
{
  return gin_rules_side (rules_of (narrator), MAX (narrator->view->seat, 0) + column);
}

static GinRow *
new_row (const char *title, const char *spoken, GinRowStyle style)
{
  /* Translators: a row of the score sheet, such as "Total: You 23, Computer 0." */
  GinRow *row = gin_row_take (gin_words_format (C_ ("score sheet", "%s: %s."), title, spoken));

  gin_row_set_title (row, title);
  gin_row_set_style (row, style);
  return row;
}

static GinRow *
figures_row (const GinNarrator *narrator, const char *title, const int figures[GIN_MAX_SEATS],
             GinRowStyle style)
{
  g_autofree char *spoken = gin_narrator_figures (narrator, figures);
  GinRow *row = new_row (title, spoken, style);

  for (int i = 0; i < gin_rules_count_sides (rules_of (narrator)); i++)
    gin_row_add_number (row, figures[side_in_column (narrator, i)]);
  return row;
}

static char *
speak_races (const GinNarrator *narrator, const Line *line)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < GIN_MAX_RACES; i++)
    {
      g_autofree char *figures = gin_narrator_figures (narrator, line->figures[i]);

      if (line->blank[i])
        continue;
      if (text->len > 0)
        /* Translators: stands between the scores of two of Hollywood's games. */
        g_string_append (text, C_ ("between games", "; "));
      /* Translators: one of Hollywood's three games and its scores: "Game 1, You 23, Computer 0".
       */
      g_string_append_printf (text, _ ("Game %d, %s"), i + 1, figures);
    }
  if (text->len == 0)
    g_string_append (text, _ ("no score"));
  return g_string_free (text, FALSE);
}

static GinRow *
line_row (const GinNarrator *narrator, const char *title, const Line *line, GinRowStyle style)
{
  if (gin_score_count_races (rules_of (narrator)) == 1)
    return figures_row (narrator, title, line->figures[0], style);

  g_autofree char *spoken = speak_races (narrator, line);
  GinRow *row = new_row (title, spoken, style);

  for (int i = 0; i < GIN_MAX_RACES; i++)
    {
      g_autofree char *cell =
          g_strdup_printf ("%d : %d", line->figures[i][side_in_column (narrator, 0)],
                           line->figures[i][side_in_column (narrator, 1)]);

      gin_row_add_value (row, line->blank[i] ? "" : cell);
    }
  return row;
}

static bool
all_zero (const int figures[GIN_MAX_SEATS])
{
  return memcmp (figures, (const int[GIN_MAX_SEATS]){ 0 }, sizeof (int[GIN_MAX_SEATS])) == 0;
}

static Line
line_of (const GinScore *score, bool gained)
{
  Line line = { 0 };

  for (int i = 0; i < GIN_MAX_RACES; i++)
    {
      memcpy (line.figures[i], gained ? score->races[i].gained : score->races[i].totals,
              sizeof line.figures[i]);
      line.blank[i] = gained && all_zero (line.figures[i]);
    }
  return line;
}

static char *
hand_title (int number, GinOutcome outcome)
{
  switch (outcome)
    {
    case GIN_OUTCOME_KNOCK:
      return gin_words_format (_ ("Hand %d, knock"), number);
    case GIN_OUTCOME_UNDERCUT:
      return gin_words_format (_ ("Hand %d, undercut"), number);
    case GIN_OUTCOME_GIN:
      return gin_words_format (_ ("Hand %d, gin"), number);
    case GIN_OUTCOME_BIG_GIN:
      return gin_words_format (_ ("Hand %d, big gin"), number);
    case GIN_OUTCOME_OUT:
      return gin_words_format (_ ("Hand %d"), number);
    case GIN_OUTCOME_BLOCKED:
      /* Translators: the stock ran out before anyone went out. */
      return gin_words_format (_ ("Hand %d, blocked"), number);
    default:
      /* Translators: nobody scored. */
      return gin_words_format (_ ("Hand %d, void"), number);
    }
}

static void
add_hand (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const Line gained = line_of (&table->score, true);
  g_autofree char *hand = hand_title (table->hand_number, table->result.outcome);
  g_autofree char *round = gin_words_format (_ ("Round %d"), table->hand_number / 2);
  const bool partners = gin_rules_has_partners (&table->rules);

  /* For partners only the rounds add up to the total. */
  if (partners)
    g_ptr_array_add (rows, figures_row (narrator, hand, table->result.points, GIN_ROW_NOTE));
  if (!gin_table_is_mid_round (table))
    g_ptr_array_add (rows, line_row (narrator, partners ? round : hand, &gained, GIN_ROW_PLAIN));
}

void
gin_narrator_add_sheet_entries (const GinNarrator *narrator, const GinEvent *event, GPtrArray *rows)
{
  const Line totals = line_of (&narrator->view->table.score, false);

  if (event->type == GIN_EVENT_SCORE)
    /* Translators: the scores with which a record starts. */
    g_ptr_array_add (rows, line_row (narrator, _ ("Carried over"), &totals, GIN_ROW_PLAIN));
  else if (event->type == GIN_EVENT_SHOWDOWN)
    add_hand (narrator, rows);
}

static void
add_bonuses (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinRules *rules = rules_of (narrator);
  const int box = rules->options[GIN_OPTION_BOX_BONUS];
  g_autofree char *box_title = gin_rules_has_partners (rules)
                                   ? gin_words_format (_ ("Box bonus, %d for each round won"), box)
                                   : gin_words_format (_ ("Box bonus, %d for each hand won"), box);
  Line boxes = { 0 };
  Line game = { 0 };
  Line shutout = { 0 };
  Line final = { 0 };

  for (int i = 0; i < GIN_MAX_RACES; i++)
    {
      const GinRace *race = &narrator->view->table.score.races[i];

      for (GinSeat seat = 0; seat < rules->players; seat++)
        {
          const GinBonuses bonuses = gin_race_bonuses (race, rules, seat);

          boxes.figures[i][seat] = bonuses.boxes;
          game.figures[i][seat] = bonuses.game;
          shutout.figures[i][seat] = bonuses.shutout;
          final.figures[i][seat] = bonuses.final;
        }
      boxes.blank[i] = game.blank[i] = final.blank[i] = !gin_race_has_bonuses (race, rules);
      shutout.blank[i] = all_zero (shutout.figures[i]);
    }
  if (memchr (final.blank, false, sizeof final.blank) == NULL)
    return;
  g_ptr_array_add (rows, line_row (narrator, box_title, &boxes, GIN_ROW_PLAIN));
  /* Translators: for reaching the target first. */
  g_ptr_array_add (rows, line_row (narrator, _ ("Game bonus"), &game, GIN_ROW_PLAIN));
  if (memchr (shutout.blank, false, sizeof shutout.blank) != NULL)
    g_ptr_array_add (rows, line_row (narrator,
                                     rules->options[GIN_OPTION_SHUTOUT] == GIN_SHUTOUT_FLAT
                                         ? _ ("Shutout bonus")
                                         : _ ("Shutout bonus, doubling the total"),
                                     &shutout, GIN_ROW_PLAIN));
  g_ptr_array_add (rows, line_row (narrator, _ ("Final score"), &final, GIN_ROW_TOTAL));
}

static GinRow *
hollywood_heading (const GinNarrator *narrator)
{
  const int target = rules_of (narrator)->options[GIN_OPTION_TARGET];
  g_autofree char *title = gin_words_format (
      /* Translators: heads Hollywood's score pad, whose figures look like "23 : 0". */
      _ ("%s : %s, to %d"), gin_narrator_name (narrator, side_in_column (narrator, 0)),
      gin_narrator_name (narrator, side_in_column (narrator, 1)), target);
  GinRow *row = gin_row_take (
      gin_words_format (_ ("Three games, each to %d. Most games won takes the match."), target));

  gin_row_set_title (row, title);
  for (int i = 0; i < GIN_MAX_RACES; i++)
    {
      /* Translators: one of Hollywood's three games. */
      g_autofree char *game = gin_words_format (_ ("Game %d"), i + 1);

      gin_row_add_value (row, game);
    }
  return row;
}

static GinRow *
plain_heading (const GinNarrator *narrator)
{
  const GinRules *rules = rules_of (narrator);
  const int target = rules->options[GIN_OPTION_TARGET];
  /* Translators: the two columns of a score pad for partners. */
  const char *const sides[] = { C_ ("score pad", "We"), C_ ("score pad", "They") };
  g_autofree char *title = gin_words_format (_ ("Playing to %d"), target);
  GinRow *row =
      gin_row_take (rules->variant->scores_melds
                        ? gin_words_format (_ ("The highest total of %d or more wins."), target)
                        : gin_words_format (_ ("The first to %d wins."), target));

  gin_row_set_title (row, title);
  for (int i = 0; i < gin_rules_count_sides (rules); i++)
    gin_row_add_value (row, gin_rules_has_partners (rules)
                                ? sides[i % 2]
                                : gin_narrator_name (narrator, side_in_column (narrator, i)));
  return row;
}

static void
add_race_winners (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinRace *races = narrator->view->table.score.races;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < GIN_MAX_RACES; i++)
    gin_narrator_add_race_verdict (narrator, i, text);
  if (text->len == 0)
    return;

  GinRow *row = gin_row_new (text->str);

  /* Translators: a title, beside the winner of each of Hollywood's games. */
  gin_row_set_title (row, _ ("Won by"));
  for (int i = 0; i < GIN_MAX_RACES; i++)
    gin_row_add_value (
        row, races[i].winner != GIN_NO_SEAT ? gin_narrator_name (narrator, races[i].winner) : "");
  g_ptr_array_add (rows, row);
}

void
gin_narrator_add_sheet (const GinNarrator *narrator, const GPtrArray *entries, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  const bool hollywood = gin_score_count_races (&table->rules) > 1;
  const Line totals = line_of (&table->score, false);
  GinRow *heading = hollywood ? hollywood_heading (narrator) : plain_heading (narrator);
  GString *verdict =
      g_string_new (table->phase == GIN_PHASE_MATCH_OVER ? NULL : _ ("The match is still open."));

  gin_narrator_add_verdict (narrator, verdict);
  gin_rows_add (rows, GIN_ROW_HEADLINE, g_string_free (verdict, FALSE));
  gin_row_set_style (heading, GIN_ROW_COLUMNS);
  g_ptr_array_add (rows, heading);
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (rows, g_object_ref (entries->pdata[i]));
  g_ptr_array_add (rows, line_row (narrator, _ ("Total"), &totals, GIN_ROW_TOTAL));
  add_bonuses (narrator, rows);
  if (hollywood)
    add_race_winners (narrator, rows);
}

char *
gin_narrator_totals (const GinNarrator *narrator)
{
  const GinScore *score = &narrator->view->table.score;
  const Line totals = line_of (score, false);

  if (gin_score_count_races (rules_of (narrator)) == 1)
    return gin_narrator_figures (narrator, score->totals);
  return speak_races (narrator, &totals);
}
