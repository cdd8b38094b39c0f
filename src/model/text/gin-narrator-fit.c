#include "model/text/gin-narrator.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"

#include <glib/gi18n.h>

static GinRow *
contact_row (const GinFit *fit, GinCards meld, const char *title, char *text)
{
  GinRow *row = gin_row_take (text);

  gin_row_set_title (row, title);
  if (meld == 0)
    /* Translators: shown beside "Run", "Set" or "Layoff" when the upcard makes none. */
    gin_row_add_value (row, C_ ("meld", "None"));
  else
    gin_card_list_show_cards (gin_row_add_cards (row), meld, gin_cards_of (fit->card));
  return row;
}

static char *
describe_contact (GinCard card, GinCards meld, bool run)
{
  const char *name = gin_words_the_card (card);

  if (meld == 0)
    /* Translators: %s is a card. */
    return run ? gin_words_sentence (_ ("%s would join no run."), name)
               : gin_words_sentence (_ ("%s would join no set."), name);

  g_autofree char *words = gin_words_meld (meld);

  /* Translators: a card, then a meld. */
  return run ? gin_words_sentence (_ ("%s would join a run: %s."), name, words)
             : gin_words_sentence (_ ("%s would join a set: %s."), name, words);
}

static void
add_layoffs (const GinFit *fit, GPtrArray *rows)
{
  const char *name = gin_words_the_card (fit->card);

  if (fit->layoffs.count == 0)
    g_ptr_array_add (rows,
                     contact_row (fit, 0, _ ("Layoff"),
                                  gin_words_sentence (_ ("%s fits no meld on the table."), name)));
  for (int i = 0; i < fit->layoffs.count; i++)
    {
      g_autofree char *meld = gin_words_meld (fit->layoffs.melds[i]);

      g_ptr_array_add (
          rows, contact_row (fit, fit->layoffs.melds[i] | gin_cards_of (fit->card), _ ("Layoff"),
                             /* Translators: a card, then a meld. */
                             gin_words_sentence (_ ("%s could be laid off on %s."), name, meld)));
    }
}

static GinRow *
figure_row (const char *title, int figure, char *text)
{
  GinRow *row = gin_row_take (text);

  gin_row_set_title (row, title);
  gin_row_add_number (row, figure);
  return row;
}

static GinRow *
bound_row (const GinFit *fit)
{
  if (fit->discard == GIN_NO_CARD || fit->discard == fit->card)
    /* Translators: a short title, beside the deadwood after taking the upcard. */
    return figure_row (_ ("Take it"), fit->bound,
                       g_strdup (_ ("Taking it would leave no deadwood.")));

  g_autofree char *keeping =
      /* Translators: a short title: keep the upcard, and discard this card. */
      gin_words_format (_ ("Keep it, discard %s"), gin_words_the_card (fit->discard));

  return figure_row (
      keeping, fit->bound,
      gin_words_format (_ ("The lowest deadwood after keeping it is %d, by discarding %s."),
                        fit->bound, gin_words_the_card (fit->discard)));
}

/* One place for the card, the longest that it has. */
static GinCards
best_place (const GinFit *fit)
{
  if (fit->run || fit->set)
    return gin_cards_count (fit->run) >= gin_cards_count (fit->set) ? fit->run : fit->set;
  return fit->layoffs.melds[0];
}

char *
gin_narrator_deep_take (const GinFit *fit)
{
  const char *name = gin_words_card (fit->card);
  const int count = gin_cards_count (fit->taken);
  GString *text = g_string_new (NULL);

  if (!fit->legal)
    {
      gin_words_add_taken (text, gin_words_sentence (_ ("%s, can’t be taken."), name));
      return g_string_free (text, FALSE);
    }

  g_autofree char *meld = gin_words_meld (best_place (fit));

  gin_words_add_taken (text,
                       /* Translators: a card in a spread pile, and how many come with taking it. */
                       gin_words_sentence (ngettext ("%s, picks up %d card.",
                                                     "%s, picks up %d cards.", (gulong) count),
                                           name, count));
  if (fit->run || fit->set)
    /* Translators: a meld. "It" is a card that this sentence does not name, so its gender is
     * unknown. */
    gin_words_add (text, _ ("You must play it, as in %s."), meld);
  else
    gin_words_add (text, _ ("You must lay it off, on %s."), meld);
  return g_string_free (text, FALSE);
}

static GinRow *
deep_row (const GinFit *fit)
{

  const int count = gin_cards_count (fit->taken);
  g_autofree char *title =
      gin_words_format (ngettext ("%d card, deadwood %d", "%d cards, deadwood %d", (gulong) count),
                        count, fit->bound);
  GString *text = g_string_new (NULL);

  gin_words_add_taken (text, gin_narrator_deep_take (fit));
  gin_words_add (text, _ ("Your deadwood would be %d."), fit->bound);
  return contact_row (fit, best_place (fit) | gin_cards_of (fit->card), title,
                      g_string_free (text, FALSE));
}

static void
add_deep_takes (const GinView *view, GPtrArray *rows)
{
  const GinTable *table = &view->table;
  g_autoptr (GPtrArray) barred = g_ptr_array_new ();
  GinFit fit;

  gin_rows_add (rows, GIN_ROW_HEADING, g_strdup (_ ("Deeper in the pile")));
  for (int i = table->pile_count - 2; i >= 0 && gin_advice_fit (view, table->pile[i], &fit); i--)
    if (fit.legal)
      g_ptr_array_add (rows, deep_row (&fit));
    else
      g_ptr_array_add (barred, (gpointer) gin_words_card (fit.card));

  g_autofree char *list = gin_words_list (barred);

  if (barred->len > 0)
    /* Translators: %s is a list of cards. */
    gin_rows_add (rows, GIN_ROW_NOTE, gin_words_format (_ ("No meld or layoff for: %s."), list));
}

bool
gin_narrator_add_fit (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinView *view = narrator->view;
  const GinVariant *variant = view->table.rules.variant;
  GinFit fit;

  if (!gin_advice_fit (view, GIN_NO_CARD, &fit))
    return false;
  g_ptr_array_add (
      rows, contact_row (&fit, fit.run, _ ("Run"), describe_contact (fit.card, fit.run, true)));
  g_ptr_array_add (
      rows, contact_row (&fit, fit.set, _ ("Set"), describe_contact (fit.card, fit.set, false)));
  if (view->table.table_melds.melds.count > 0)
    add_layoffs (&fit, rows);
  g_ptr_array_add (rows, figure_row (_ ("Deadwood now"), fit.now,
                                     gin_words_format (_ ("Your deadwood is %d now."), fit.now)));
  g_ptr_array_add (rows, bound_row (&fit));
  if (narrator->odds)
    gin_narrator_add_fit_odds (narrator, &fit, rows);
  if (variant->spread_pile && view->table.pile_count > 1)
    add_deep_takes (view, rows);
  gin_rows_add (rows, GIN_ROW_NOTE,
                g_strdup (variant->open_melds
                              ? _ ("Deadwood is what you would hold after every meld and layoff. "
                                   "The stock card is unknown.")
                              : _ ("The run and the set may overlap, and a card counts in only "
                                   "one. The stock card is unknown.")));
  return true;
}
