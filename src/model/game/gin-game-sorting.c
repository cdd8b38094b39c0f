#include "model/game/gin-game-sorting.h"

#include "model/base/gin-words.h"
#include "model/table/gin-seat-model.h"
#include "model/text/gin-narrator-order.h"

static GinSeatModel *
own_seat (GinGame *game)
{
  return gin_model_part (game, "own-seat");
}

static void
show_hand_again (GinGame *game)
{
  if (gin_game_get_session (game) != NULL)
    gin_game_select (game, gin_plays_model_get_selection (gin_game_get_plays (game)).cards);
}

void
gin_game_set_sort (GinGame *game, GinSort sort)
{
  if (sort == gin_game_get_sort (game))
    return;
  gin_seat_model_set_sort (own_seat (game), sort);
  show_hand_again (game);
}

GinSort
gin_game_get_sort (GinGame *game)
{
  return gin_seat_model_get_sort (own_seat (game));
}

int
gin_game_find_card (GinGame *game, GinCard card)
{
  return gin_hand_order_find (gin_seat_model_get_order (own_seat (game)), card);
}

void
gin_game_place_card (GinGame *game, GinCard card, int position)
{
  GinHandOrder order = *gin_seat_model_get_order (own_seat (game));
  const int from = gin_hand_order_find (&order, card);
  const int to = CLAMP (position, 0, order.count - 1);
  const bool was_sorted = gin_game_get_sort (game) != GIN_SORT_MANUAL;

  g_return_if_fail (from >= 0);

  gin_hand_order_move (&order, card, to);
  if (to != from)
    {
      gin_seat_model_arrange (own_seat (game), &order);
      show_hand_again (game);
    }

  g_autoptr (GString) text = g_string_new (NULL);

  gin_words_add_taken (text, gin_narrator_place (&order, to, to != from));
  if (to != from && was_sorted)
    gin_words_add (text, "%s", gin_narrator_sort (GIN_SORT_MANUAL));
  gin_game_answer (game, text->str);
}
