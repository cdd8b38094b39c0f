/* The places on the table, for what moves cards between them. */
#pragma once

#include "model/game/gin-game.h"
#include "model/game/gin-selection.h"
#include "ui/cards/gin-card-picture.h"
#include "ui/cards/gin-fan.h"

typedef struct
{
  GinGame *game;
  GinSelection *selection;
  GtkWidget *cloth; /* holds all the rest, and every position is in its coordinates */
  GinFan *hand;
  GinFan *piles;
  GinFan *spread;
  GtkWidget *seats[GIN_MAX_SEATS]; /* round the table; the first is only the player's own melds */
} GinTableParts;

graphene_rect_t gin_table_parts_bounds (const GinTableParts *parts, gpointer widget);

/* The widgets of @type that show within @widget, in the order that they are drawn. */
GPtrArray *gin_table_parts_find (gpointer widget, GType type);

/* The stock's picture, and the discard pile's unless that is spread. */
GinCardPicture *gin_table_parts_get_pile (const GinTableParts *parts, int pile);
