#include "model/game/gin-game-melding.h"

#include "model/base/gin-words.h"

#include <glib/gi18n.h>

static GinCards
selected (GinGame *game)
{
  return gin_plays_model_get_selection (gin_game_get_plays (game)).cards;
}

static void
describe_selection (GinGame *game, GString *text)
{
  GinPlaysModel *plays = gin_game_get_plays (game);
  const int count = gin_cards_count (selected (game));

  if (count > 1)
    gin_words_add (text, ngettext ("%d card chosen.", "%d cards chosen.", (gulong) count), count);
  if (gin_plays_model_count_choices (plays) == 0)
    return;
  if (gin_plays_model_get_offer (plays, 0)->onto == 0)
    gin_words_add (text, "%s", _ ("That is a meld."));
  else
    gin_words_add (text, "%s",
                   ngettext ("It can be laid off.", "They can be laid off.", (gulong) count));
}

void
gin_game_toggle_card (GinGame *game, GinCard card)
{
  if (!gin_view_may (gin_game_get_view (game), GIN_MOVE_MELD))
    {
      gin_game_explain_no_offer (game);
      return;
    }
  gin_game_select (game, selected (game) ^ gin_cards_of (card));

  g_autoptr (GString) text =
      /* Translators: said of a card, of any gender. */
      g_string_new (gin_cards_has (selected (game), card) ? _ ("Selected.") : _ ("Not selected."));

  describe_selection (game, text);
  gin_game_answer (game, text->str);
}

static void
accept (GinGame *game, GinOffer offer)
{
  const GinMove meld = gin_move_meld (gin_game_get_view (game)->seat, offer.cards);

  if (offer.onto)
    gin_game_lay_off (game, offer.cards, gin_cards_first (offer.onto));
  else
    gin_game_play (game, &meld);
}

void
gin_game_accept_offer (GinGame *game, int position)
{
  const GinOffer *offer = gin_plays_model_get_offer (gin_game_get_plays (game), position);

  if (offer != NULL)
    accept (game, *offer);
}

/* The referee's reason for refusing the likeliest meaning is the one worth hearing. */
static void
refuse_selection (GinGame *game)
{
  const GinTable *table = &gin_game_get_view (game)->table;
  const GinCards cards = selected (game);

  for (int i = 0; i < table->table_melds.melds.count; i++)
    if (gin_meld_is_valid (table->table_melds.melds.melds[i] | cards,
                           table->rules.variant->high_aces))
      {
        accept (game, (GinOffer){ cards, table->table_melds.melds.melds[i] });
        return;
      }
  if (gin_cards_count (cards) > 1)
    {
      accept (game, (GinOffer){ cards, 0 });
      return;
    }

  g_autofree char *text = gin_words_sentence (_ ("%s is selected, and fits no meld on the table."),
                                              gin_words_the_card (gin_cards_first (cards)));

  gin_game_answer (game, text);
}

bool
gin_game_play_selection (GinGame *game)
{
  const int choices = gin_plays_model_count_choices (gin_game_get_plays (game));

  if (selected (game) == 0)
    gin_game_answer (game, _ ("Select the cards to play first."));
  else if (choices == 0)
    refuse_selection (game);
  else if (choices == 1)
    gin_game_accept_offer (game, 0);
  return choices < 2;
}

void
gin_game_lay_selection_on (GinGame *game, GinCard onto)
{
  if (selected (game) == 0 && gin_view_may (gin_game_get_view (game), GIN_MOVE_LAYOFF))
    gin_game_answer (game, _ ("Select a card in your hand first, to lay it off here."));
  else
    gin_game_lay_off (game, selected (game), onto);
}

void
gin_game_discard_selection (GinGame *game)
{
  const GinCards cards = selected (game);

  if (gin_cards_count (cards) != 1)
    gin_game_answer (game, _ ("Select just one card to discard."));
  else
    {
      const GinMove move =
          gin_move (GIN_MOVE_DISCARD, gin_game_get_view (game)->seat, gin_cards_first (cards));

      gin_game_play (game, &move);
    }
}

void
gin_game_explain_no_offer (GinGame *game)
{
  if (selected (game))
    refuse_selection (game);
  else
    gin_game_read (game, GIN_READOUT_PLAYS);
}
