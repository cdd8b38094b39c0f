#include "ui/table/gin-piles-layout.h"

#include "art/gin-card-art.h"

enum
{
  /* The tallest card, in percent of the width, and in percent of the least card. */
  SHARE = 19,
  MIN_GROWTH = 160,
  GAP = 12,
  CAPTION_CARDS = 2,
  /* Beyond this width, the stock leaves the edge for the middle. */
  NARROW = 360,
  MARGIN_PART = 3
};

static int
tallest_card (const GinPilesShape *shape, int width)
{
  return MAX (width * SHARE, shape->piles.card_height * MIN_GROWTH) / 100;
}

static int
natural_width (GinFanShape fan, int card_height)
{
  int minimum = 0;
  int natural = 0;

  fan.card_height = card_height;
  gin_fan_layout_width (&fan, &minimum, &natural);
  return natural;
}

/* It depends on the width alone, so that the stock stays put as the spread grows. */
static int
margin (int width)
{
  return MAX (width - NARROW, 0) / MARGIN_PART;
}

static int
room_for_spread (const GinPilesShape *shape, int width, int card_height)
{
  return width - margin (width) - natural_width (shape->piles, card_height) - GAP;
}

static int
height_for (GinFanShape fan, int width, int card_height)
{
  int minimum = 0;
  int natural = 0;

  fan.card_height = card_height;
  fan.share = 0;
  gin_fan_layout_height (&fan, width, &minimum, &natural);
  return minimum;
}

static int
whole_height (const GinPilesShape *shape, int width, int card_height)
{
  if (!shape->is_spread)
    return height_for (shape->piles, width, card_height);
  return height_for (shape->spread, room_for_spread (shape, width, card_height), card_height);
}

static int
width_for (const GinPilesShape *shape, int card_height)
{
  GinFanShape spread = shape->spread;
  int minimum = 0;
  int natural = 0;

  spread.card_height = card_height;
  gin_fan_layout_width (&spread, &minimum, &natural);
  return natural_width (shape->piles, card_height) + (shape->is_spread ? GAP + minimum : 0);
}

int
gin_piles_layout_width (const GinPilesShape *shape)
{
  return width_for (shape, shape->piles.card_height);
}

static int
lines_for (const GinPilesShape *shape, int width, int card_height)
{
  GinFanShape spread = shape->spread;

  spread.card_height = card_height;
  return gin_fan_layout_lines (&spread, room_for_spread (shape, width, card_height));
}

/* Larger cards are not worth another line. */
static bool
fits (const GinPilesShape *shape, int width, int height, int card_height)
{
  return width_for (shape, card_height) <= width
         && whole_height (shape, width, card_height) <= height
         && lines_for (shape, width, card_height)
                == lines_for (shape, width, shape->piles.card_height);
}

static int
card_height_in (const GinPilesShape *shape, int width, int height)
{
  int card_height = MIN (tallest_card (shape, width), height);

  while (card_height > shape->piles.card_height && !fits (shape, width, height, card_height))
    card_height--;
  return card_height;
}

void
gin_piles_layout_height (const GinPilesShape *shape, int width, int *minimum, int *natural)
{
  *minimum = whole_height (shape, width, shape->piles.card_height);
  *natural = *minimum + tallest_card (shape, width) - shape->piles.card_height;
}

void
gin_piles_layout_place (const GinPilesShape *shape, int width, int height, GdkRectangle *piles,
                        GdkRectangle *spread)
{
  const int card_height = card_height_in (shape, width, height);
  const int high = whole_height (shape, width, card_height);
  const int top = (height - high) / 2;

  *piles = (GdkRectangle){ 0, top, width, high };
  if (!shape->is_spread)
    return;

  piles->width = natural_width (shape->piles, card_height);
  piles->height = height_for (shape->piles, piles->width, card_height);
  piles->x = margin (width);
  *spread = (GdkRectangle){ piles->x + piles->width + GAP, top, 0, high };
  /* Always wide enough for its caption, which grows when a take is previewed. */
  spread->width = MIN (MAX (natural_width (shape->spread, card_height),
                            CAPTION_CARDS * gin_card_width (card_height)),
                       room_for_spread (shape, width, card_height));
}
