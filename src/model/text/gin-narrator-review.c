#include "model/text/gin-narrator.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

char *
gin_narrator_review_verdict (guint mistakes)
{
  if (mistakes == 0)
    return g_strdup (_ ("The expert finds no move of yours that cost as much as a point."));
  return gin_words_format (
      ngettext ("%u decision could have been better, going by what you could know then.",
                "Here are the %u decisions that cost most, going by what you could know then.",
                mistakes),
      mistakes);
}

static void
add_position (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinView *view = narrator->view;
  const GinLayout layout = gin_view_arrange (view, view->hand);
  g_autofree char *cards = gin_narrator_arrangement (&layout);
  /* Translators: %s is the sentences that list a hand's melds and deadwood. */
  GinRow *row = gin_row_take (gin_words_format (_ ("Your hand then. %s"), cards));

  gin_row_set_style (row, GIN_ROW_SMALL_HAND);
  gin_card_list_show_hand (gin_row_add_cards (row), &layout, GIN_LAYOFFS_TO_COME);
  g_ptr_array_add (rows, row);
}

void
gin_narrator_add_mistake (const GinNarrator *narrator, const GinMistake *mistake, GPtrArray *rows)
{
  const int cost = gin_mistake_points (mistake);
  g_autofree char *made = gin_narrator_move (&mistake->view, &mistake->made);
  g_autoptr (GString) better = g_string_new (NULL);

  gin_narrator_add_advice (narrator, &mistake->better, better);
  gin_rows_add (rows, GIN_ROW_TOTAL,
                /* Translators: %s is a move, such as "Draw from the stock." */
                gin_words_format (ngettext ("Hand %d, turn %d, about %d point lost. You chose: %s",
                                            "Hand %d, turn %d, about %d points lost. You chose: %s",
                                            (gulong) cost),
                                  mistake->view.table.hand_number, mistake->turn, cost, made));
  /* Translators: %s is a move, and the reasons for it. */
  gin_rows_add (rows, GIN_ROW_PLAIN, gin_words_format (_ ("Better: %s"), better->str));
  add_position (narrator, rows);
}
