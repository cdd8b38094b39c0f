#include "model/gin-narrator.h"

#include "model/gin-words.h"

#include <glib/gi18n.h>

static GinRow *
contact_row (const GinFit *fit, GinCards meld, const char *title, char *text)
{
  GinRow *row = gin_row_take (text);

  gin_row_set_title (row, title);
  if (meld == 0)
    /* Translators: shown beside "Run" or "Set" when the upcard joins none. */
    gin_row_add_value (row, C_ ("meld", "None"));
  else
    gin_card_list_show_cards (gin_row_add_cards (row), meld, fit->card);
  return row;
}

static char *
describe_contact (GinCard card, GinCards meld, bool run)
{
  const char *name = gin_words_capitalize (gin_words_the_card (card));

  if (meld == 0)
    return run ? g_strdup_printf (_ ("%s would join no run."), name)
               : g_strdup_printf (_ ("%s would join no set."), name);

  g_autofree char *words = gin_words_meld (meld);

  return run ? g_strdup_printf (_ ("%s would join a run: %s."), name, words)
             : g_strdup_printf (_ ("%s would join a set: %s."), name, words);
}

static GinRow *
figure_row (const char *title, int figure, char *text)
{
  GinRow *row = gin_row_take (text);

  gin_row_set_title (row, title);
  gin_row_add_number (row, figure);
  return row;
}

void
gin_narrator_add_fit (const GinFit *fit, GPtrArray *rows)
{
  g_autofree char *keeping =
      g_strdup_printf (_ ("Keep it, discard %s"), gin_words_the_card (fit->discard));
  GinRow *caveat = gin_row_new (_ ("The run and the set may overlap, and a card counts in only "
                                   "one. The stock card is unknown."));

  g_ptr_array_add (
      rows, contact_row (fit, fit->run, _ ("Run"), describe_contact (fit->card, fit->run, true)));
  g_ptr_array_add (
      rows, contact_row (fit, fit->set, _ ("Set"), describe_contact (fit->card, fit->set, false)));
  g_ptr_array_add (rows, figure_row (_ ("Deadwood now"), fit->now,
                                     g_strdup_printf (_ ("Your deadwood is %d now."), fit->now)));
  g_ptr_array_add (
      rows, figure_row (keeping, fit->bound,
                        g_strdup_printf (
                            _ ("The lowest deadwood after keeping it is %d, by discarding %s."),
                            fit->bound, gin_words_the_card (fit->discard))));
  gin_row_set_style (caveat, GIN_ROW_NOTE);
  g_ptr_array_add (rows, caveat);
}

char *
gin_narrator_rehearsal (const GinRehearsal *rehearsal)
{
  const char *card = gin_words_the_card (rehearsal->card);

  if (!rehearsal->legal)
    return g_strdup_printf (_ ("%s is not allowed: you have just taken it."),
                            gin_words_capitalize (card));
  if (rehearsal->deadwood == 0)
    return g_strdup_printf (_ ("Discarding %s leaves no deadwood, and that is gin."), card);
  if (rehearsal->knock)
    return g_strdup_printf (_ ("Discarding %s leaves deadwood %d, low enough to knock."), card,
                            rehearsal->deadwood);
  return g_strdup_printf (_ ("Discarding %s leaves deadwood %d."), card, rehearsal->deadwood);
}

char *
gin_narrator_arrangement (GinCards cards, const GinMelds *melds)
{
  const GinCards loose = cards & ~gin_melds_cards (melds);
  g_autofree char *meld_words = gin_words_melds (melds);
  g_autofree char *loose_words = gin_words_cards (loose);
  GString *text = g_string_new (NULL);

  if (melds->count == 0)
    gin_words_add (text, "%s", _ ("No melds."));
  else
    gin_words_add (text, ngettext ("Meld: %s.", "Melds: %s.", (gulong) melds->count), meld_words);
  if (loose == 0)
    gin_words_add (text, "%s", _ ("No deadwood."));
  else
    gin_words_add (text, _ ("Deadwood %d: %s."), gin_cards_value (loose), loose_words);
  return g_string_free (text, FALSE);
}

static char *
rehearsal_verdict (const GinRehearsal *rehearsal)
{
  const char *card = gin_words_the_card (rehearsal->card);

  if (rehearsal->deadwood == 0)
    return g_strdup_printf (_ ("Without %s you have gin."), card);
  if (rehearsal->knock)
    return g_strdup_printf (_ ("Without %s you can knock."), card);
  return g_strdup_printf (_ ("Without %s you can’t knock yet."), card);
}

void
gin_narrator_add_rehearsal (const GinRehearsal *rehearsal, GPtrArray *rows)
{
  if (!rehearsal->legal)
    {
      g_ptr_array_add (rows, gin_row_take (gin_narrator_rehearsal (rehearsal)));
      return;
    }

  GinRow *kept = gin_row_take (gin_narrator_arrangement (rehearsal->kept, &rehearsal->melds));

  gin_card_list_show_hand (gin_row_add_cards (kept), rehearsal->kept, &rehearsal->melds, 0);
  g_ptr_array_add (rows, kept);
  g_ptr_array_add (rows, gin_row_take (rehearsal_verdict (rehearsal)));
}

char *
gin_narrator_knock (const GinKnock *knock)
{
  if (knock->card == GIN_NO_CARD)
    return g_strdup (_ ("Go big gin, with no discard."));
  if (knock->deadwood == 0)
    return g_strdup_printf (_ ("Go gin, discarding %s."), gin_words_the_card (knock->card));
  return g_strdup_printf (_ ("Knock with deadwood %d, discarding %s."), knock->deadwood,
                          gin_words_the_card (knock->card));
}

char *
gin_narrator_hint (const GinView *view, const GinMove *move)
{
  switch (move->type)
    {
    case GIN_MOVE_PASS:
      return g_strdup (_ ("Pass."));
    case GIN_MOVE_DRAW:
      return g_strdup (_ ("Draw from the stock."));
    case GIN_MOVE_TAKE:
      return g_strdup_printf (_ ("Take %s."), gin_words_the_card (gin_table_upcard (&view->table)));
    case GIN_MOVE_DISCARD:
      return g_strdup_printf (_ ("Discard %s."), gin_words_the_card (move->card));
    default:
      return gin_narrator_knock (
          &(GinKnock){ move->card, gin_advice_rehearse (view, move->card).deadwood });
    }
}
