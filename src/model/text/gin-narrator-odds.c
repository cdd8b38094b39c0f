#include "model/text/gin-narrator.h"

#include "bot/gin-odds.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

const char *
gin_narrator_last_turn (void)
{
  return _ ("This is the last turn: a plain discard ends the hand with no score.");
}

static const char *
next_player (const GinNarrator *narrator)
{
  return narrator->names[gin_view_opponent (narrator->view)];
}

static void
add_use (const GinNarrator *narrator, GinCard card, GPtrArray *rows)
{
  if (!gin_odds_are_calibrated (&narrator->view->table.rules))
    return;

  const char *chance =
      gin_words_chance (gin_odds_use (narrator->view, gin_narrator_rival (narrator), card));
  /* Translators: a short title, beside a chance. %s is a player, and "it" a card. */
  g_autofree char *title =
      gin_words_format (_ ("Chance that %s can use it"), next_player (narrator));

  gin_rows_add_value (rows, title, chance,
                      /* Translators: a player, a card, and a chance such as "12%". */
                      gin_words_format (_ ("The chance that %s can use %s is %s."),
                                        next_player (narrator), gin_words_the_card (card), chance));
}

static void
add_prospects (const GinProspects *prospects, GPtrArray *rows)
{
  g_autofree char *share =
      /* Translators: so many cards out of so many. */
      gin_words_format (C_ ("share", "%d of %d"), prospects->better, prospects->unseen);

  gin_rows_add_value (
      rows, _ ("Unseen cards that do better"), share,
      prospects->better == 0
          ? g_strdup (_ ("No unseen card would leave less deadwood."))
          : gin_words_format (ngettext ("%d of the %d unseen cards would leave less deadwood.",
                                        "%d of the %d unseen cards would leave less deadwood.",
                                        (gulong) prospects->better),
                              prospects->better, prospects->unseen));
}

/* Whether the next player could have the upcard if this one left it. */
static bool
stays_on_offer (const GinTable *table)
{
  return table->rules.variant->spread_pile
         || (table->phase == GIN_PHASE_OFFER
             && table->to_move == gin_table_seat_after (table, table->dealer));
}

void
gin_narrator_add_fit_odds (const GinNarrator *narrator, const GinFit *fit,
                           const GinProspects *prospects, GPtrArray *rows)
{
  const GinView *view = narrator->view;

  if (!fit->legal)
    return;
  if (prospects != NULL)
    add_prospects (prospects, rows);
  if (stays_on_offer (&view->table))
    add_use (narrator, fit->card, rows);
  /* A card that goes straight to the table is no secret. */
  if (fit->bound > 0 && !gin_card_is_joker (fit->card) && view->table.phase != GIN_PHASE_LAST_CARD
      && !(view->table.rules.variant->open_melds && gin_cards_has (fit->played, fit->card)))
    gin_rows_add (
        rows, GIN_ROW_NOTE,
        /* Translators: such as "Taking it warns Sam against discarding sevens or nearby hearts." */
        gin_words_format (_ ("Taking it warns %s against discarding %s or nearby %s."),
                          next_player (narrator), gin_words_ranks (gin_card_rank (fit->card)),
                          gin_words_suit (gin_card_suit (fit->card))));
}

static void
add_outs (const GinView *view, GinCard card, GPtrArray *rows)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards outs = gin_advice_outs (view, view->hand, card);
  const int count = gin_cards_count (outs);
  g_autofree char *cards = gin_words_cards (outs);

  if (!gin_cards_has (gin_layout_loose (&layout), card))
    return;
  gin_rows_add (rows, GIN_ROW_PLAIN,
                count == 0 ? g_strdup (_ ("No unseen card would meld it."))
                           : gin_words_format (ngettext ("%d unseen card would meld it: %s.",
                                                         "%d unseen cards would meld it: %s.",
                                                         (gulong) count),
                                               count, cards));
}

void
gin_narrator_add_discard_odds (const GinNarrator *narrator, const GinRehearsal *rehearsal,
                               GPtrArray *rows)
{
  if (gin_table_is_last_turn (&narrator->view->table))
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (gin_narrator_last_turn ()));
  else
    {
      add_outs (narrator->view, rehearsal->card, rows);
      add_use (narrator, rehearsal->card, rows);
    }
  if (!rehearsal->knock || rehearsal->kept.deadwood == 0
      || !gin_odds_are_calibrated (&narrator->view->table.rules))
    return;

  const char *chance = gin_words_chance (
      gin_odds_undercut (narrator->view, gin_narrator_rival (narrator), rehearsal->card));

  gin_rows_add_value (
      rows, _ ("Chance of an undercut"), chance,
      gin_words_format (_ ("If you knock with %d, the chance of an undercut is %s."),
                        rehearsal->kept.deadwood, chance));
}
