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

static char *
mark_card (GinCardLook *look, gconstpointer marked)
{
  look->marked = gin_cards_has (*(const GinCards *) marked, look->card);

  return NULL;
}

static void
add_own_hand (const GinView *view, GinCards marked, GPtrArray *rows)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  g_autofree char *cards = gin_narrator_arrangement (&layout);
  GinRow *row =
      gin_rows_add_titled (rows, GIN_ROW_SMALL_HAND, NULL,
                           gin_words_format (C_ ("hand", "%s. %s"), _ ("Your hand"), cards));

  gin_card_list_show_hand_with (gin_row_add_cards (row), &layout, GIN_LAYOFFS_TO_COME, mark_card,
                                &marked);
}

static void
add_pile (const GinNarrator *narrator, GinCards marked, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  GinRow *row =
      gin_rows_add_titled (rows, GIN_ROW_PLAIN, table->pile_count > 0 ? _ ("Discards") : NULL,
                           gin_narrator_readout (narrator, GIN_READOUT_PILE));

  if (table->pile_count == 0)
    return;

  GinCardList *cards = gin_row_add_cards (row);

  if (gin_view_may (narrator->view, GIN_MOVE_TAKE) && (marked & gin_table_pile_cards (table)) == 0)
    marked |= gin_cards_of (gin_table_upcard (table));
  for (int i = 0; i < table->pile_count; i++)
    gin_card_list_put (
        cards, table->pile[i],
        &(GinCardLook){ .card = table->pile[i], .marked = gin_cards_has (marked, table->pile[i]) });
  gin_card_list_commit (cards);
}

static void
add_table_melds (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinMelds *melds = &narrator->view->table.table_melds.melds;
  GinRow *row = gin_rows_add_titled (rows, GIN_ROW_PLAIN, _ ("On the table"),
                                     gin_narrator_readout (narrator, GIN_READOUT_TABLE_MELDS));

  gin_card_list_show_hand (gin_row_add_cards (row), &(GinLayout){ gin_melds_cards (melds), *melds },
                           GIN_LAYOFFS_MADE);
}

void
gin_narrator_add_surroundings (const GinNarrator *narrator, GinCards marked, GPtrArray *rows)
{
  const GinTable *table = &narrator->view->table;
  GString *rest = g_string_new (NULL);

  add_pile (narrator, marked, rows);
  if (table->table_melds.melds.count > 0)
    add_table_melds (narrator, rows);
  gin_words_add_taken (rest, gin_narrator_readout (narrator, GIN_READOUT_PICKUPS));
  gin_words_add_taken (rest, gin_narrator_readout (narrator, GIN_READOUT_THROWN));
  gin_rows_add (rows, GIN_ROW_NOTE, g_strdup (rest->str));
  g_string_truncate (rest, 0);
  gin_words_add_taken (rest, gin_narrator_readout (narrator, GIN_READOUT_STOCK));
  if (!table->rules.variant->open_melds)
    gin_words_add_taken (rest, gin_narrator_readout (narrator, GIN_READOUT_LIMIT));
  gin_words_add_taken (rest, gin_narrator_readout (narrator, GIN_READOUT_SCORE));
  gin_rows_add (rows, GIN_ROW_NOTE, g_string_free (rest, FALSE));
}

static const char *
describe_wrong_take (const GinDecision *mistake)
{
  if (mistake->better.type != GIN_MOVE_TAKE)
    return _ ("That card was not worth taking.");

  return mistake->made.type == GIN_MOVE_TAKE ? _ ("Another card of the pile was worth more.")
                                             : _ ("You left a card that was worth taking.");
}

static const char *
describe_wrong_knock (const GinDecision *mistake)
{
  if (mistake->better.type != GIN_MOVE_KNOCK)
    return _ ("It was better not to knock.");

  return mistake->made.type == GIN_MOVE_KNOCK ? _ ("Another knock was worth more.")
                                              : _ ("You could have knocked.");
}

static const char *
describe_wrong_play (const GinDecision *mistake)
{
  if (!gin_move_lays_cards (mistake->better.type))
    return _ ("Those cards were worth more in your hand.");

  return gin_move_lays_cards (mistake->made.type) ? _ ("Another play was worth more.")
                                                  : _ ("You could have laid cards down.");
}

const char *
gin_narrator_what_was_missed (const GinDecision *mistake)
{
  if (gin_decision_missed_finish (mistake))
    return mistake->view.table.rules.variant->open_melds ? _ ("You could have gone out.")
                                                         : _ ("You could have gone gin.");

  switch (mistake->kind)
    {
    case GIN_DECISION_TAKING:
      return describe_wrong_take (mistake);
    case GIN_DECISION_KNOCKING:
      return describe_wrong_knock (mistake);
    case GIN_DECISION_MELDING:
      return describe_wrong_play (mistake);
    case GIN_DECISION_SAFETY:
      return _ ("There was a safer discard.");
    default:
      return _ ("Another discard left a better hand.");
    }
}

GinCards
gin_narrator_cards_in_question (const GinDecision *mistake)
{
  return gin_table_cards_moved (&mistake->view.table, &mistake->made)
         | gin_table_cards_moved (&mistake->view.table, &mistake->better);
}

void
gin_narrator_add_fault (const GinNarrator *narrator, const GinDecision *mistake, GPtrArray *rows)
{
  const int cost = gin_decision_points (mistake);
  g_autofree char *made = gin_narrator_move (&mistake->view, &mistake->made);
  g_autoptr (GString) better = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  gin_narrator_add_advice (narrator, &mistake->better, better);
  gin_words_add (text,
                 /* Translators: %s is a move, such as "Draw from the stock." */
                 ngettext ("Hand %d, turn %d, about %d point lost. You chose: %s",
                           "Hand %d, turn %d, about %d points lost. You chose: %s", (gulong) cost),
                 mistake->view.table.hand_number, mistake->turn, cost, made);
  gin_words_add (text, "%s", gin_narrator_what_was_missed (mistake));
  gin_rows_add (rows, GIN_ROW_TOTAL, g_string_free (text, FALSE));
  /* Translators: %s is a move, and the reasons for it. */
  gin_rows_add (rows, GIN_ROW_PLAIN, gin_words_format (_ ("Better: %s"), better->str));
}

void
gin_narrator_add_mistake (const GinNarrator *narrator, const GinDecision *mistake, GPtrArray *rows)
{
  gin_narrator_add_fault (narrator, mistake, rows);
  add_own_hand (narrator->view, gin_narrator_cards_in_question (mistake), rows);
  gin_narrator_add_surroundings (narrator, gin_narrator_cards_in_question (mistake), rows);
}
