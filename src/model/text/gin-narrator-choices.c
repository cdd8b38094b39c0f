#include "model/text/gin-narrator.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

#include <stdlib.h>

/* What tells a discard from those that leave the same deadwood. */
typedef struct
{
  GinRehearsal rehearsal;
  int position;   /* by deadwood */
  int tie;        /* the position of the first that it is tied with */
  GinCards meld;  /* that it would break */
  GinCards links; /* its outs; or without odds, the loose cards that it goes with */
  int risk;       /* in percent, if the links leave it tied; or else -1 */
  bool is_tied;
} Choice;

static bool
are_tied (const GinView *view, const GinRehearsal *a, const GinRehearsal *b)
{
  return a->kept.deadwood == b->kept.deadwood && (a->plays_on.count > 0) == (b->plays_on.count > 0)
         && !gin_advice_is_barred (view, a->card) && !gin_advice_is_barred (view, b->card);
}

static GinCards
find_partners (GinCards loose, GinCard card)
{
  const GinCards own = gin_cards_of (card);

  if (gin_card_is_joker (card))
    return loose & ~own;

  const GinCards near =
      (own << 1 | own << 2 | own >> 1 | own >> 2) & gin_cards_of_suit (gin_card_suit (card));

  return loose & ~own & (near | gin_cards_of_rank (gin_card_rank (card)));
}

static int
compare_links (const Choice *a, const Choice *b)
{
  if (a->tie != b->tie)
    return a->tie - b->tie;
  if ((a->meld != 0) != (b->meld != 0))
    return a->meld ? 1 : -1;
  return gin_cards_count (a->links) - gin_cards_count (b->links);
}

static int
compare_choices (const void *one, const void *other)
{
  const Choice *a = one;
  const Choice *b = other;

  if (compare_links (a, b) != 0)
    return compare_links (a, b);
  return a->risk != b->risk ? a->risk - b->risk : a->position - b->position;
}

static void
break_ties (const GinNarrator *narrator, Choice *choices, int count)
{
  const GinView *view = narrator->view;
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const bool has_odds = narrator->odds && !gin_table_is_last_turn (&view->table);

  for (Choice *choice = choices; choice < choices + count; choice++)
    {
      const GinCard card = choice->rehearsal.card;

      choice->meld =
          gin_joker_read_meld (layout.melds.jokers, gin_melds_find (&layout.melds, card));
      if (choice->is_tied && !choice->meld)
        choice->links = has_odds ? gin_advice_outs (view, view->hand, card)
                                 : find_partners (gin_layout_loose (&layout), card);
    }
  for (int i = 0; has_odds && gin_odds_are_calibrated (&view->table.rules) && i < count; i++)
    for (int j = 0; j < count && choices[i].risk < 0 && !choices[i].meld; j++)
      if (i != j && compare_links (&choices[i], &choices[j]) == 0)
        choices[i].risk = gin_words_percent (
            gin_odds_use (view, gin_narrator_rival (narrator), choices[i].rehearsal.card));
  qsort (choices, (size_t) count, sizeof *choices, compare_choices);
}

static void
add_tie (const GinNarrator *narrator, const Choice *choice, GString *label, char **note)
{
  const int links = gin_cards_count (choice->links);
  g_autofree char *partners = gin_words_cards (choice->links);

  if (choice->meld)
    gin_words_add (label, "%s",
                   gin_meld_is_set (choice->meld) ? _ ("Breaks a set.") : _ ("Breaks a run."));
  else if (narrator->odds && !gin_table_is_last_turn (&narrator->view->table))
    {
      /* Translators: very short. An out is an unseen card that would meld this one. */
      *note = gin_words_format (ngettext ("%d out", "%d outs", (gulong) links), links);
      gin_words_add (label, C_ ("status", "%s."), *note);
    }
  else if (links == 0)
    {
      /* Translators: very short: a card of any gender that goes with no other in the hand. */
      *note = g_strdup (C_ ("rehearsal", "Alone"));
      gin_words_add (label, C_ ("status", "%s."), *note);
    }
  else
    /* Translators: %s is the cards in the hand that it could make a meld with. */
    gin_words_add (label, _ ("Goes with: %s."), partners);
  if (choice->risk < 0)
    return;
  g_free (*note);
  *note = gin_words_format (_ ("%d%%"), choice->risk);
  /* Translators: %s is the chance that the next player can use this discard. */
  gin_words_add (label, _ ("Risk %s."), *note);
}

static const char *
find_warning (const GinRehearsal *rehearsal)
{
  if (rehearsal->knock)
    return rehearsal->kept.deadwood == 0 ? C_ ("rehearsal", "Gin") : C_ ("rehearsal", "Knock");
  if (rehearsal->kept.cards == 0)
    /* Translators: a very short note on a discard that ends the hand. */
    return C_ ("rehearsal", "Last");
  /* Translators: a very short warning on a discard that could be laid off on a meld. */
  return rehearsal->plays_on.count > 0 ? C_ ("rehearsal", "Risky") : NULL;
}

static GinDiscardChoice
word_choice (const GinNarrator *narrator, const Choice *choice)
{
  const GinRehearsal *rehearsal = &choice->rehearsal;
  const char *warning = find_warning (rehearsal);
  char *note = NULL;

  if (gin_advice_is_barred (narrator->view, rehearsal->card))
    /* Translators: a very short note on the card that was just taken, which may not be discarded.
     */
    return (GinDiscardChoice){ *rehearsal, gin_narrator_rehearsal (narrator->view, rehearsal),
                               g_strdup (C_ ("rehearsal", "Taken")) };

  GString *label = g_string_new (NULL);

  /* Translators: a card, and the deadwood that discarding it would leave. */
  gin_words_add_taken (label, gin_words_sentence (C_ ("rehearsal", "%s, %d."),
                                                  gin_words_card (rehearsal->card),
                                                  rehearsal->kept.deadwood));
  if (warning != NULL)
    gin_words_add (label, C_ ("status", "%s."), warning);
  if (choice->is_tied)
    add_tie (narrator, choice, label, &note);
  if (warning != NULL)
    {
      g_free (note);
      note = g_strdup (warning);
    }
  return (GinDiscardChoice){ *rehearsal, g_string_free (label, FALSE), note };
}

static void
clear_choice (gpointer choice)
{
  g_free (((GinDiscardChoice *) choice)->label);
  g_free (((GinDiscardChoice *) choice)->note);
}

GArray *
gin_narrator_list_discards (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  GinCard cards[GIN_MAX_CARDS];
  Choice choices[GIN_MAX_CARDS];
  const int count = gin_advice_rank_discards (view, cards);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GinDiscardChoice));

  g_array_set_clear_func (list, clear_choice);
  for (int i = 0; i < count; i++)
    {
      choices[i] = (Choice){ gin_advice_rehearse (view, cards[i]), i, i, .risk = -1 };
      if (i == 0 || !are_tied (view, &choices[i - 1].rehearsal, &choices[i].rehearsal))
        continue;
      choices[i].tie = choices[i - 1].tie;
      choices[i].is_tied = choices[i - 1].is_tied = true;
    }
  if (count > 0)
    break_ties (narrator, choices, count);
  for (int i = 0; i < count; i++)
    {
      const GinDiscardChoice worded = word_choice (narrator, &choices[i]);

      g_array_append_val (list, worded);
    }
  return list;
}
