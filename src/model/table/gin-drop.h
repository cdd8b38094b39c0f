/* What it would mean to carry cards from one place on the table to another. Nothing here makes a
 * move. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_PLACE_NONE,
  GIN_PLACE_STOCK,
  GIN_PLACE_PILE,
  GIN_PLACE_HAND,
  GIN_PLACE_CLOTH, /* the free space in front of the hand */
  GIN_PLACE_MELD,
} GinPlaceKind;

typedef struct
{
  GinPlaceKind kind;
  GinCard card; /* the one picked up, or any of a meld's */
} GinPlace;

typedef enum
{
  GIN_DROP_NOTHING,
  GIN_DROP_ARRANGE,
  GIN_DROP_DRAW,
  GIN_DROP_TAKE,
  GIN_DROP_DISCARD,
  GIN_DROP_MELD,
  GIN_DROP_LAY_OFF,
} GinDropType;

typedef struct
{
  GinDropType type;
  GinCards cards;
  bool allowed;
} GinDrop;

/* The face-up cards that come away from @from: the whole selection with one of its cards, and all
 * that lie on a discard. None if its card is not there. */
GinCards gin_drop_carried (const GinView *view, GinCards selected, GinPlace from);

/* One card dropped on the cloth brings the rest of its meld with it. */
GinDrop gin_drop_plan (const GinView *view, GinCards selected, GinPlace from, GinPlace to);

/* A word or two for a drop that is allowed and makes a move; otherwise NULL. */
char *gin_drop_label (const GinDrop *drop);
