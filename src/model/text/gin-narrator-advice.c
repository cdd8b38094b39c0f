#include "model/text/gin-narrator.h"

#include "engine/gin-plays.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static char *
describe_barred (const GinView *view, const GinRehearsal *rehearsal)
{
  const char *card = gin_words_the_card (rehearsal->card);

  if (rehearsal->card == view->table.must_play)
    /* Translators: %s is a card that may not be discarded. */
    return gin_words_sentence (_ ("%s is not allowed: you must play it."), card);
  return gin_words_sentence (_ ("%s is not allowed: you have just taken it."), card);
}

static void
add_warning (const GinRehearsal *rehearsal, GString *text)
{
  g_autofree char *melds = gin_words_melds (&rehearsal->plays_on);

  if (rehearsal->plays_on.count > 0)
    /* Translators: the card could be laid off on these melds. */
    gin_words_add (text, _ ("Careful: it plays on %s."), melds);
}

char *
gin_narrator_rehearsal (const GinView *view, const GinRehearsal *rehearsal)
{
  const char *card = gin_words_the_card (rehearsal->card);
  const int deadwood = rehearsal->kept.deadwood;

  if (gin_advice_is_barred (view, rehearsal->card))
    return describe_barred (view, rehearsal);

  GString *text = g_string_new (NULL);

  if (rehearsal->knock && deadwood == 0)
    gin_words_add (text, _ ("Discarding %s leaves no deadwood, and that is gin."), card);
  else if (rehearsal->knock)
    gin_words_add (text, _ ("Discarding %s leaves deadwood %d, low enough to knock."), card,
                   deadwood);
  else if (rehearsal->kept.cards == 0)
    /* Translators: to go out is to end the hand by having no card left. */
    gin_words_add (text, _ ("Discarding %s goes out."), card);
  else
    gin_words_add (text, _ ("Discarding %s leaves deadwood %d."), card, deadwood);
  if (rehearsal->kept.cards != 0)
    add_warning (rehearsal, text);
  return g_string_free (text, FALSE);
}

static void
add_knocking_verdict (const GinTable *table, const GinRehearsal *rehearsal, GPtrArray *rows)
{
  const int excess = rehearsal->kept.deadwood - table->knock_limit;

  if (rehearsal->kept.deadwood == 0)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (_ ("You could go gin.")));
  else if (rehearsal->knock)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (_ ("That is low enough to knock.")));
  else if (table->knock_limit > 0)
    /* Translators: points of deadwood. */
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  gin_words_format (_ ("That is %d over the knock limit."), excess));
}

static void
add_melding_verdict (const GinTable *table, const GinRehearsal *rehearsal, GPtrArray *rows)
{
  g_autofree char *melds = gin_words_melds (&rehearsal->plays_on);

  if (rehearsal->plays_on.count > 0)
    gin_rows_add (
        rows, GIN_ROW_PLAIN,
        /* Translators: a card, then the melds that it could be laid off on. */
        gin_words_sentence (_ ("%s plays on %s, so another player could take it and lay it off."),
                            gin_words_the_card (rehearsal->card), melds));
  if (table->must_play != GIN_NO_CARD)
    gin_rows_add (rows, GIN_ROW_PLAIN,
                  gin_words_format (_ ("You must play %s before you discard."),
                                    gin_words_the_card (table->must_play)));
}

/* Where melds go on the table, only the rest is drawn. */
static void
add_kept (const GinVariant *variant, const GinLayout *kept, GPtrArray *rows)
{
  const GinCards loose = gin_layout_loose (kept);
  const bool is_whole = !variant->open_melds || loose == 0;
  GinRow *row = gin_rows_add_titled (rows, GIN_ROW_PLAIN, NULL, gin_narrator_arrangement (kept));

  if (is_whole)
    gin_card_list_show_hand (gin_row_add_cards (row), kept, GIN_LAYOFFS_TO_COME);
  else
    gin_card_list_show_cards (gin_row_add_cards (row), loose, 0);
}

void
gin_narrator_add_rehearsal (const GinNarrator *narrator, const GinRehearsal *rehearsal,
                            GPtrArray *rows)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  if (gin_advice_is_barred (view, rehearsal->card) || rehearsal->kept.cards == 0)
    {
      g_ptr_array_add (rows, gin_row_take (gin_narrator_rehearsal (view, rehearsal)));
      return;
    }

  add_kept (table->rules.variant, &rehearsal->kept, rows);
  (table->rules.variant->open_melds ? add_melding_verdict : add_knocking_verdict) (table, rehearsal,
                                                                                   rows);
  if (narrator->odds)
    gin_narrator_add_discard_odds (narrator, rehearsal, rows);
}

char *
gin_narrator_play (GinCards cards, GinCards onto, GinJokerNames names)
{
  g_autofree char *meld = gin_words_meld (onto ? onto : cards, names);
  g_autofree char *layoffs = gin_words_layoffs (cards, names);

  if (onto == 0)
    /* Translators: an order to lay down a meld, such as "5 to 7 of hearts". */
    return gin_words_format (_ ("Meld %s."), meld);
  /* Translators: an order: one or more cards, then a meld. */
  return gin_words_format (_ ("Lay off %s on %s."), layoffs, meld);
}

void
gin_narrator_add_plays (const GinView *view, GPtrArray *rows)
{
  g_autoptr (GArray) plays = gin_plays_find (view);

  for (guint i = 0; i < plays->len; i++)
    g_ptr_array_add (rows,
                     gin_row_take (gin_narrator_move (view, &g_array_index (plays, GinMove, i))));
}

char *
gin_narrator_knock (const GinKnock *knock)
{
  if (knock->card == GIN_NO_CARD)
    return g_strdup (_ ("Go big gin, with no discard."));
  if (knock->deadwood == 0)
    return gin_words_format (_ ("Go gin, discarding %s."), gin_words_the_card (knock->card));
  return gin_words_format (_ ("Knock with deadwood %d, discarding %s."), knock->deadwood,
                           gin_words_the_card (knock->card));
}

char *
gin_narrator_move (const GinView *view, const GinMove *move)
{
  switch (move->type)
    {
    case GIN_MOVE_PASS:
      /* Translators: an order. Orders are hints, and also name a move that was made or undone. */
      return g_strdup (_ ("Pass."));
    case GIN_MOVE_DRAW:
      return g_strdup (_ ("Draw from the stock."));
    case GIN_MOVE_TAKE:
      return gin_words_format (_ ("Take %s."),
                               gin_words_the_card (move->card != GIN_NO_CARD
                                                       ? move->card
                                                       : gin_table_upcard (&view->table)));
    case GIN_MOVE_MELD:
    case GIN_MOVE_LAYOFF:
      return gin_narrator_play (gin_move_cards_laid (move),
                                gin_melds_find (&view->table.table_melds.melds, move->onto),
                                gin_table_melds_names_with (&view->table.table_melds, move));
    case GIN_MOVE_DISCARD:
      return gin_words_format (_ ("Discard %s."), gin_words_the_card (move->card));
    default:
      return gin_narrator_knock (&(GinKnock){
          move->card, gin_view_deadwood (view, gin_cards_without (view->hand, move->card)) });
    }
}

char *
gin_narrator_odds (const GinNarrator *narrator, GinCard card)
{
  const GinView *view = narrator->view;
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinFit fit;

  if (gin_view_may (view, GIN_MOVE_DISCARD))
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (view, card);

      g_ptr_array_add (rows, gin_row_take (gin_narrator_rehearsal (view, &rehearsal)));
      if (!gin_advice_is_barred (view, card) && rehearsal.kept.cards != 0)
        gin_narrator_add_discard_odds (narrator, &rehearsal, rows);
    }
  else if (gin_advice_fit (view, GIN_NO_CARD, &fit) && fit.legal)
    {
      GinProspects prospects;
      const bool has_prospects = gin_advice_prospects (view, fit.bound, &prospects);

      gin_rows_add (rows, GIN_ROW_PLAIN,
                    gin_words_format (_ ("Taking %s leaves deadwood %d."),
                                      gin_words_the_card (fit.card), fit.bound));
      if (has_prospects)
        gin_rows_add (rows, GIN_ROW_PLAIN,
                      gin_words_format (_ ("A stock card would leave deadwood %d on average."),
                                        prospects.average));
      gin_narrator_add_fit_odds (narrator, &fit, has_prospects ? &prospects : NULL, rows);
    }
  return rows->len > 0 ? gin_rows_join (rows) : gin_narrator_prompt (narrator);
}
