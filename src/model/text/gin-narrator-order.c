#include "model/text/gin-narrator-order.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

const char *
gin_narrator_sort (GinSort sort)
{
  const char *const sentences[GIN_N_SORTS] = {
    [GIN_SORT_MELDS] = _ ("Sorted by melds."),
    [GIN_SORT_SUIT] = _ ("Sorted by suit."),
    [GIN_SORT_RANK] = _ ("Sorted by rank."),
    [GIN_SORT_MANUAL] = _ ("In your own order."),
  };

  return sentences[sort];
}

char *
gin_narrator_place (const GinHandOrder *order, int position, bool moved)
{
  if (!moved)
    /* Translators: "it" is a card that this sentence does not name, so its gender is unknown. */
    return g_strdup (position == 0 ? _ ("It is already first.") : _ ("It is already last."));
  if (position == 0)
    return g_strdup (_ ("Moved to the start."));
  if (position == order->count - 1)
    return g_strdup (_ ("Moved to the end."));
  /* Translators: %s is a card, such as "the king of clubs". */
  return gin_words_format (_ ("Moved after %s."), gin_words_the_card (order->cards[position - 1]));
}
