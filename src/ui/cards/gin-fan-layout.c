#include "ui/cards/gin-fan-layout.h"

#include "art/gin-card-art.h"

#include <math.h>

enum
{
  /* In percent of a card's width. */
  GROUP_GAP = 22,
  /* In percent: however narrow the fan, its cards may grow to this if there is the height. */
  MIN_GROWTH = 130,
  /* A fan asks for the width of this many cards. */
  SHORTEST_LINE = 5,
  /* How far a line may be from an even share of the cards, so as not to cut a meld in two. */
  OVERRUN = 2,
};

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

static double
minimum_step (const GinFanShape *shape, int card_width)
{
  return MAX (shape->strip, card_width * shape->minimum_spread / 100.0);
}

static double
widest_step (const GinFanShape *shape, int card_width)
{
  return MAX (shape->strip, card_width * shape->spread / 100.0);
}

static double
group_gap (int card_width)
{
  return card_width * GROUP_GAP / 100.0;
}

/* From one group's last card to the next one's first, when there is all the room. */
static double
widest_leap (const GinFanShape *shape, int card_width)
{
  return MAX (card_width + group_gap (card_width), shape->caption_width);
}

static int
tightest_width (const GinFanShape *shape, int lines, int card_height)
{
  const int card_width = gin_card_width (card_height);
  const int steps = MAX (divide_up (shape->places, lines) - 1, 0);

  return card_width
         + (int) ceil (steps * minimum_step (shape, card_width)
                       + MIN (divide_up (shape->gaps, lines), steps) * group_gap (card_width));
}

static int
fewest_lines (const GinFanShape *shape)
{
  return MAX (divide_up (shape->places, shape->per_line), 1);
}

static int
maximum_lines (const GinFanShape *shape)
{
  return MAX (divide_up (shape->places, SHORTEST_LINE), fewest_lines (shape));
}

bool
gin_fan_layout_is_rigid (const GinFanShape *shape)
{
  return shape->share == 0 && maximum_lines (shape) == fewest_lines (shape);
}

int
gin_fan_layout_lines (const GinFanShape *shape, int width)
{
  int lines = fewest_lines (shape);

  while (lines < maximum_lines (shape) && tightest_width (shape, lines, shape->card_height) > width)
    lines++;
  return lines;
}

/* One group has one caption, under its last line. */
static int
between_lines (const GinFanShape *shape)
{
  return shape->above + (shape->gaps > 0 ? shape->below : 0);
}

static int
height_of (const GinFanShape *shape, int lines, int card_height)
{
  return shape->above + lines * card_height + (lines - 1) * between_lines (shape) + shape->below;
}

int
gin_fan_layout_card_height (const GinFanShape *shape, int width, int height)
{
  const int lines = gin_fan_layout_lines (shape, width);
  const int tallest =
      shape->share > 0 ? MAX (width * shape->share, shape->card_height * MIN_GROWTH) / 100 : 0;
  int card_height = MIN (tallest, (height - height_of (shape, lines, 0)) / lines);

  while (card_height > shape->card_height && tightest_width (shape, lines, card_height) > width)
    card_height--;
  return MAX (card_height, shape->card_height);
}

void
gin_fan_layout_width (const GinFanShape *shape, int *minimum, int *natural)
{
  const int card_width = gin_card_width (shape->card_height);
  const int steps = MAX (divide_up (shape->places, fewest_lines (shape)) - 1, 0);
  const int leaps = MIN (shape->gaps, steps);

  *minimum =
      MAX (tightest_width (shape, maximum_lines (shape), shape->card_height), shape->caption_width);
  *natural = MAX (*minimum, card_width
                                + (int) ceil ((steps - leaps) * widest_step (shape, card_width)
                                              + leaps * widest_leap (shape, card_width)));
}

void
gin_fan_layout_height (const GinFanShape *shape, int width, int *minimum, int *natural)
{
  const int lines = gin_fan_layout_lines (shape, width);

  *minimum = height_of (shape, lines, shape->card_height);
  *natural = height_of (shape, lines, gin_fan_layout_card_height (shape, width, G_MAXINT));
}

/* How many cards from @first on go on the next of @lines, each of which holds @maximum. */
static int
fill_line (const GinFanShape *shape, int first, int lines, int maximum)
{
  const int rest = shape->count - first;
  const int even = divide_up (rest, lines);

  for (int off = 0; lines > 1 && off <= OVERRUN; off++)
    for (int cards = even - off; cards <= even + off; cards += MAX (2 * off, 1))
      if (cards > 0 && cards < rest && cards <= maximum && rest - cards <= maximum * (lines - 1)
          && shape->starts_group[first + cards])
        return cards;
  return even;
}

/* Cards close up within their groups first; only then do the groups overlap. */
static void
place_line (const GinFanShape *shape, int first, int cards, int width, graphene_rect_t card,
            graphene_rect_t *places)
{
  const int card_width = (int) card.size.width;
  const double room = width - card_width;
  int leaps = 0;

  for (int i = first + 1; i < first + cards; i++)
    leaps += shape->starts_group[i];

  const int steps = cards - 1 - leaps;
  const double step = CLAMP ((room - leaps * widest_leap (shape, card_width)) / MAX (steps, 1),
                             minimum_step (shape, card_width), widest_step (shape, card_width));
  const double leap = MIN (widest_leap (shape, card_width), (room - steps * step) / MAX (leaps, 1));
  double x = (room - steps * step - leaps * leap) / 2;

  for (int i = first; i < first + cards; i++)
    {
      if (i > first)
        x += shape->starts_group[i] ? leap : step;
      places[i] = card;
      places[i].origin.x = (float) round (x);
    }
}

void
gin_fan_layout_place (const GinFanShape *shape, int width, int height,
                      graphene_rect_t places[GIN_MAX_CARDS])
{
  const int lines = gin_fan_layout_lines (shape, width);
  const int card_height = gin_fan_layout_card_height (shape, width, height);
  const int card_width = gin_card_width (card_height);
  const int maximum =
      1 + (int) ((width - card_width - group_gap (card_width)) / minimum_step (shape, card_width));
  int y = (height - height_of (shape, lines, card_height)) / 2 + shape->above;

  for (int line = 0, first = 0; line < lines; line++, y += card_height + between_lines (shape))
    {
      const int cards = fill_line (shape, first, lines - line, maximum);

      place_line (shape, first, cards, width,
                  GRAPHENE_RECT_INIT (0, (float) y, (float) card_width, (float) card_height),
                  places);
      first += cards;
    }
}
