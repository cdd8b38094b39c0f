#include "model/game/gin-hand-reading.h"

#include "util/gin-i18n.h"

/* The cards of that @rank in the order of the hand, but with the loose ones first. */
static GinHandOrder
list_rank (GinGame *game, int rank)
{
  const GinNarrator narrator = gin_game_get_narrator (game);
  const GinLayout layout = gin_view_arrange (narrator.view, narrator.view->hand);
  const GinHandOrder *hand = gin_seat_model_get_order (gin_game_get_own_seat (game));
  const GinCards first = narrator.plain ? layout.cards : gin_layout_loose (&layout);
  GinHandOrder found = { 0 };

  for (int is_first = 1; is_first >= 0; is_first--)
    for (int i = 0; i < hand->count; i++)
      if (gin_card_rank (hand->cards[i]) == rank
          && gin_cards_has (first, hand->cards[i]) == is_first)
        found.cards[found.count++] = hand->cards[i];
  return found;
}

/* Takes @text. */
static void
answer (GinGame *game, char *text)
{
  gin_game_answer (game, text);
  g_free (text);
}

GinCard
gin_hand_reading_find_rank (GinGame *game, int rank, GinCard focused)
{
  g_return_val_if_fail (GIN_IS_GAME (game), GIN_NO_CARD);

  const GinHandOrder cards = list_rank (game, rank);

  if (cards.count > 0 && !gin_game_get_view (game)->table.counted)
    return cards.cards[(gin_hand_order_find (&cards, focused) + 1) % cards.count];
  answer (game, gin_narrator_held_of_rank (gin_game_get_view (game), rank));
  return GIN_NO_CARD;
}

void
gin_hand_reading_say_rank (GinGame *game, GinCard focused)
{
  g_return_if_fail (GIN_IS_GAME (game));

  if (focused == GIN_NO_CARD)
    gin_game_answer (game, _ ("Go to a card in your hand first."));
  else if (gin_card_is_joker (focused))
    answer (game, gin_narrator_held_jokers (gin_game_get_view (game)));
  else
    answer (game, gin_narrator_held_of_rank (gin_game_get_view (game), gin_card_rank (focused)));
}

void
gin_hand_reading_say_suit (GinGame *game, GinCard focused)
{
  g_return_if_fail (GIN_IS_GAME (game));

  GinSuit chosen = focused != GIN_NO_CARD ? gin_card_suit (focused) : GIN_CLUBS;

  for (GinSuit suit = 0; suit < GIN_N_SUITS; suit++)
    {
      g_autofree char *text = gin_narrator_held_of_suit (gin_game_get_view (game), suit);

      if (g_str_equal (text, gin_log_get_latest (gin_game_get_log (game))))
        chosen = (suit + 1) % GIN_N_SUITS;
    }
  answer (game, gin_narrator_held_of_suit (gin_game_get_view (game), chosen));
}
