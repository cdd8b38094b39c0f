/* The order in which a player keeps their own cards. It means nothing to the game. */
#pragma once

#include "engine/gin-meld.h"

typedef enum
{
  GIN_SORT_MELDS,
  GIN_SORT_SUIT,
  GIN_SORT_RANK,
  GIN_SORT_MANUAL,
  GIN_N_SORTS
} GinSort;

typedef struct
{
  int count;
  GinCard cards[GIN_MAX_CARDS];
} GinHandOrder;

/* The sort's name in the settings, and the sort with that name; by melds if there is none. */
const char *gin_sort_name (GinSort sort);
GinSort gin_sort_find (const char *name);

/* A hand that has not been arranged yet lies by melds. */
GinHandOrder gin_hand_order_sort (const GinLayout *layout, GinSort sort);

/* Drops the cards that have left the hand, and adds the new ones at the end. */
void gin_hand_order_follow (GinHandOrder *order, const GinLayout *layout);

/* The position of @card, or -1. */
int gin_hand_order_find (const GinHandOrder *order, GinCard card);

/* Both the card and the position must be in the hand. */
void gin_hand_order_move (GinHandOrder *order, GinCard card, int position);

/* The @count cards from @first on, or as many as there are. */
GinCards gin_hand_order_cards (const GinHandOrder *order, int first, int count);
