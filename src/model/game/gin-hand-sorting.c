#include "model/game/gin-hand-sorting.h"

#include "model/base/gin-words.h"
#include "model/table/gin-seat-model.h"
#include "model/text/gin-narrator-order.h"

static void
show_hand_again (GinGame *game)
{
  if (gin_game_get_session (game) != NULL)
    gin_game_show_seats (game, NULL);
}

void
gin_hand_sorting_set (GinGame *game, GinSort sort)
{
  g_return_if_fail (GIN_IS_GAME (game));

  if (sort == gin_hand_sorting_get (game))
    return;
  gin_seat_model_set_sort (gin_game_get_own_seat (game), sort);
  show_hand_again (game);
}

GinSort
gin_hand_sorting_get (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), 0);

  return gin_seat_model_get_sort (gin_game_get_own_seat (game));
}

int
gin_hand_sorting_find_card (GinGame *game, GinCard card)
{
  g_return_val_if_fail (GIN_IS_GAME (game), 0);

  return gin_hand_order_find (gin_seat_model_get_order (gin_game_get_own_seat (game)), card);
}

void
gin_hand_sorting_place_card (GinGame *game, GinCard card, int position)
{
  g_return_if_fail (GIN_IS_GAME (game));

  GinHandOrder order = *gin_seat_model_get_order (gin_game_get_own_seat (game));
  const int from = gin_hand_order_find (&order, card);
  const int to = CLAMP (position, 0, order.count - 1);
  const bool was_sorted = gin_hand_sorting_get (game) != GIN_SORT_MANUAL;

  g_return_if_fail (from >= 0);

  gin_hand_order_move (&order, card, to);
  if (to != from)
    {
      gin_seat_model_arrange (gin_game_get_own_seat (game), &order);
      show_hand_again (game);
    }

  g_autoptr (GString) text = g_string_new (NULL);

  gin_words_add_taken (text, gin_narrator_place (&order, to, to != from));
  if (to != from && was_sorted)
    gin_words_add (text, "%s", gin_narrator_sort (GIN_SORT_MANUAL));
  gin_game_answer (game, text->str);
}
