#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

#include <math.h>

const char *
gin_narrator_standard (GinStandard standard)
{
  /* Translators: how well someone played, from the best to the worst. Keep them short. */
  const char *const names[] = { C_ ("standard of play", "Expert"),
                                C_ ("standard of play", "Strong"), C_ ("standard of play", "Good"),
                                C_ ("standard of play", "Casual"),
                                C_ ("standard of play", "Beginner") };

  return names[standard];
}

static void
add_luck (const GinNarrator *narrator, GinSeat seat, int luck, GString *text)
{
  const int points = ABS (luck);
  const gulong n = (gulong) points;

  if (luck == 0)
    gin_words_add (text, "%s", _ ("The cards were even."));
  else if (gin_narrator_is_you (narrator, seat))
    gin_words_add (
        text,
        luck > 0 ? ngettext ("The cards gave you %d point.", "The cards gave you %d points.", n)
                 : ngettext ("The cards cost you %d point.", "The cards cost you %d points.", n),
        points);
  else
    gin_words_add (text,
                   /* Translators: said of the player who has just been named. */
                   luck > 0 ? ngettext ("Luck: plus %d point.", "Luck: plus %d points.", n)
                            : ngettext ("Luck: minus %d point.", "Luck: minus %d points.", n),
                   points);
}

static void
add_seat (const GinNarrator *narrator, const GinFigures *figures, GinSeat seat, GPtrArray *rows)
{
  const GinSkill *skill = &figures->skills[seat];
  const char *name = gin_narrator_name (narrator, seat);
  const char *standard =
      gin_narrator_standard (gin_skill_standard (skill, narrator->view->table.rules.variant));
  const bool is_rated = skill->decisions >= GIN_DECISIONS_TO_RATE;
  const int error = (int) lround (gin_skill_error (skill));
  const int luck = (int) lround (figures->luck[seat]);
  g_autofree char *signed_luck = gin_words_signed (luck);
  /* Translators: a player, and a standard of play, such as "Strong". */
  g_autofree char *title =
      is_rated ? gin_words_format (C_ ("player and standard", "%s: %s"), name, standard)
               : g_strdup (name);
  GString *text = g_string_new (NULL);

  gin_words_add (text,
                 /* Translators: %s is a player, with or without a standard of play. */
                 ngettext ("%s. %d point lost for each hundred decisions.",
                           "%s. %d points lost for each hundred decisions.", (gulong) error),
                 title, error);
  if (!is_rated)
    gin_words_add (text, "%s", _ ("There were too few to judge by."));
  add_luck (narrator, seat, luck, text);

  GinRow *row = gin_rows_add_titled (rows, GIN_ROW_PLAIN, title, g_string_free (text, FALSE));

  gin_row_add_number (row, error);
  gin_row_add_value (row, signed_luck);
}

void
gin_narrator_add_figures (const GinNarrator *narrator, const GinFigures *figures, GPtrArray *rows)
{
  const int players = narrator->view->table.rules.players;
  GinRow *columns = gin_rows_add_titled (rows, GIN_ROW_COLUMNS, _ ("Skill and luck"),
                                         g_strdup (_ ("Skill and luck.")));

  /* Translators: two short headings over figures. Error is the points lost in 100 decisions. */
  gin_row_add_value (columns, C_ ("column", "Error"));
  gin_row_add_value (columns, C_ ("column", "Luck"));
  for (int i = 0; i < players; i++)
    add_seat (narrator, figures, (narrator->view->seat + i) % players, rows);
  gin_rows_add (rows, GIN_ROW_NOTE,
                g_strdup (_ ("Error is the points lost for each hundred decisions. Luck is the "
                             "points that the cards gave or took.")));
}

char *
gin_narrator_swing (const GinSwing *swing)
{
  const int points = (int) lroundf (fabsf (swing->points));
  const gulong n = (gulong) points;

  /* Translators: said after a deal, or after any player's draw. */
  return gin_words_format (
      swing->points > 0 ? ngettext ("That was good luck for you, worth about %d point.",
                                    "That was good luck for you, worth about %d points.", n)
                        : ngettext ("That was bad luck for you, costing about %d point.",
                                    "That was bad luck for you, costing about %d points.", n),
      points);
}

char *
gin_narrator_par (int par)
{
  const gulong n = (gulong) ABS (par);

  /* Translators: par is the result to measure oneself against, as in golf. */
  if (par == 0)
    return g_strdup (_ ("Par: Expert draws."));

  return gin_words_format (
      par > 0 ? ngettext ("Par: Expert wins by %d point.", "Par: Expert wins by %d points.", n)
              : ngettext ("Par: Expert loses by %d point.", "Par: Expert loses by %d points.", n),
      ABS (par));
}
