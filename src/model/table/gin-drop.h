/* What it would mean to carry cards from one place on the table to another. Nothing here makes a
 * move. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_DROP_SITE_NONE,
  GIN_DROP_SITE_STOCK,
  GIN_DROP_SITE_PILE,
  GIN_DROP_SITE_HAND,
  GIN_DROP_SITE_CLOTH, /* the free space in front of the hand */
  GIN_DROP_SITE_MELD,
} GinDropSiteKind;

typedef struct
{
  GinDropSiteKind kind;
  GinCard card; /* the one picked up, or any of a meld's */
} GinDropSite;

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
GinCards gin_drop_carried (const GinView *view, GinCards selected, GinDropSite from);

/* One card dropped on the cloth brings the rest of its meld with it. */
GinDrop gin_drop_plan (const GinView *view, GinCards selected, GinDropSite from, GinDropSite to);

/* A word or two for a drop that is allowed and makes a move; otherwise NULL. */
char *gin_drop_label (const GinDrop *drop);
