/* Where the two families of games part ways. Turns, cards, matches and views are shared, and only
 * the table and the referee call these. */
#pragma once

#include "engine/gin-table.h"

typedef struct
{
  /* Sets the first phase and the rule in force, once the cards are dealt. */
  void (*start) (GinTable *table);
  /* Whether it is the moment for the seat to move to make a move of that type. */
  GinRefusal (*check_moment) (const GinTable *table, GinMoveType type);
  /* Whether its cards allow a move that is timely, and that the shared checks have passed. */
  GinRefusal (*check_cards) (const GinTable *table, GinCards hand, const GinMove *move);
  /* Follows a move after the shared part has. Returns whether that ends the hand. */
  bool (*follow) (GinTable *table, const GinMove *move);
  /* Whether a discard would leave the next seat no stock to play on with. */
  bool (*is_stock_spent) (const GinTable *table);
  GinResult (*count) (const GinTable *table, const GinCards shown[GIN_MAX_SEATS]);
} GinFamily;

extern const GinFamily gin_family_gin;
extern const GinFamily gin_family_rummy;

static inline const GinFamily *
gin_family_of (const GinTable *table)
{
  return table->rules.variant->open_melds ? &gin_family_rummy : &gin_family_gin;
}
