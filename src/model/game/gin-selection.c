#include "model/game/gin-selection.h"

#include "model/base/gin-words.h"

#include <glib/gi18n.h>

struct _GinSelection
{
  GinModel parent_instance;
};

enum
{
  GAME,
  PLAYS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinSelection, gin_selection, GIN_TYPE_MODEL)

static GinGame *
game_of (GinSelection *self)
{
  return gin_model_get_object (self, GAME);
}

GinPlaysModel *
gin_selection_get_plays (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), NULL);

  return gin_model_get_object (self, PLAYS);
}

GinCards
gin_selection_get (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), 0);

  return gin_plays_model_get_selection (gin_selection_get_plays (self)).cards;
}

void
gin_selection_set (GinSelection *self, GinCards cards)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinView *view = gin_game_get_view (game_of (self));

  gin_plays_model_update (gin_selection_get_plays (self), view, cards & view->hand);

  const GinSelectedCards selected = gin_plays_model_get_selection (gin_selection_get_plays (self));

  gin_game_show_seats (game_of (self), &selected);
}

static void
on_updating (GinGame *game, GinSelection *self)
{
  gin_plays_model_update (gin_selection_get_plays (self), gin_game_get_view (game), 0);
}

static void
describe_selection (GinSelection *self, GString *text)
{
  GinPlaysModel *plays = gin_selection_get_plays (self);
  const int count = gin_cards_count (gin_selection_get (self));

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
gin_selection_toggle (GinSelection *self, GinCard card)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  if (!gin_view_may (gin_game_get_view (game_of (self)), GIN_MOVE_MELD))
    {
      gin_selection_explain_no_offer (self);
      return;
    }
  gin_selection_set (self, gin_selection_get (self) ^ gin_cards_of (card));

  g_autoptr (GString) text =
      /* Translators: said of a card, of any gender. */
      g_string_new (gin_cards_has (gin_selection_get (self), card) ? _ ("Selected.")
                                                                   : _ ("Not selected."));

  describe_selection (self, text);
  gin_game_answer (game_of (self), text->str);
}

static void
accept (GinSelection *self, GinOffer offer)
{
  const GinMove meld = gin_move_meld (gin_game_get_view (game_of (self))->seat, offer.cards);

  if (offer.onto)
    gin_game_lay_off (game_of (self), offer.cards, gin_cards_first (offer.onto));
  else
    gin_game_play (game_of (self), &meld);
}

void
gin_selection_accept_offer (GinSelection *self, int position)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinOffer *offer = gin_plays_model_get_offer (gin_selection_get_plays (self), position);

  if (offer != NULL)
    accept (self, *offer);
}

/* The referee's reason for refusing the likeliest meaning is the one worth hearing. */
static void
refuse_selection (GinSelection *self)
{
  const GinTable *table = &gin_game_get_view (game_of (self))->table;
  const GinCards cards = gin_selection_get (self);

  for (int i = 0; i < table->table_melds.melds.count; i++)
    if (gin_meld_is_valid (table->table_melds.melds.melds[i] | cards,
                           table->rules.variant->high_aces))
      {
        accept (self, (GinOffer){ cards, table->table_melds.melds.melds[i] });
        return;
      }
  if (gin_cards_count (cards) > 1)
    {
      accept (self, (GinOffer){ cards, 0 });
      return;
    }

  g_autofree char *text = gin_words_sentence (_ ("%s is selected, and fits no meld on the table."),
                                              gin_words_the_card (gin_cards_first (cards)));

  gin_game_answer (game_of (self), text);
}

bool
gin_selection_play (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), false);

  const int choices = gin_plays_model_count_choices (gin_selection_get_plays (self));

  if (gin_selection_get (self) == 0)
    gin_game_answer (game_of (self), _ ("Select the cards to play first."));
  else if (choices == 0)
    refuse_selection (self);
  else if (choices == 1)
    gin_selection_accept_offer (self, 0);
  return choices < 2;
}

void
gin_selection_lay_on (GinSelection *self, GinCard onto)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  if (gin_selection_get (self) == 0
      && gin_view_may (gin_game_get_view (game_of (self)), GIN_MOVE_LAYOFF))
    gin_game_answer (game_of (self), _ ("Select a card in your hand first, to lay it off here."));
  else
    gin_game_lay_off (game_of (self), gin_selection_get (self), onto);
}

void
gin_selection_discard (GinSelection *self)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinCards cards = gin_selection_get (self);

  if (gin_cards_count (cards) != 1)
    gin_game_answer (game_of (self), _ ("Select just one card to discard."));
  else
    {
      const GinMove move = gin_move (GIN_MOVE_DISCARD, gin_game_get_view (game_of (self))->seat,
                                     gin_cards_first (cards));

      gin_game_play (game_of (self), &move);
    }
}

void
gin_selection_explain_no_offer (GinSelection *self)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  if (gin_selection_get (self))
    refuse_selection (self);
  else
    gin_game_read (game_of (self), GIN_READOUT_PLAYS);
}

static void
gin_selection_class_init (GinSelectionClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [GAME] = { "game", GIN_TYPE_GAME },
    [PLAYS] = { "plays", GIN_TYPE_PLAYS_MODEL },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_selection_init (GinSelection *self)
{
  gin_model_take_object (self, PLAYS, g_object_new (GIN_TYPE_PLAYS_MODEL, NULL));
}

GinSelection *
gin_selection_new (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinSelection *self = g_object_new (GIN_TYPE_SELECTION, NULL);

  gin_model_take_object (self, GAME, g_object_ref (game));
  g_signal_connect_object (game, "updating", G_CALLBACK (on_updating), self, 0);
  return self;
}
