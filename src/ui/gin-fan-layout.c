#include "ui/gin-fan-layout.h"

#include "ui/gin-card-picture.h"

enum
{
  /* In percent of a card's width: the least of a covered card that shows its index, and the gap
   * between groups. */
  LEAST_SPREAD = 28,
  GROUP_GAP = 22,
  /* In percent of the fan's width. Every fan on the table obeys it, so they grow together. */
  TALLEST_CARD = 20,
  /* How far a line may run over, so as not to cut a meld in two. */
  OVERRUN = 2,
};

typedef struct
{
  int first;
  int cards;
  int groups;
} Line;

static int
count_lines (const GinFanShape *shape)
{
  return shape->per_line > 0 ? MAX ((shape->count + shape->per_line - 1) / shape->per_line, 1) : 1;
}

static int
start_of_line (const GinFanShape *shape, int line)
{
  const int even = shape->count * line / count_lines (shape);

  for (int at = even; at < MIN (even + OVERRUN + 1, shape->count); at++)
    if (shape->starts_group[at])
      return at;
  return even;
}

static Line
line_at (const GinFanShape *shape, int number)
{
  Line line = { start_of_line (shape, number) };

  line.cards = start_of_line (shape, number + 1) - line.first;
  for (int i = 0; i < line.cards; i++)
    line.groups += i == 0 || shape->starts_group[line.first + i];
  return line;
}

/* The width of a line, in percent of a card's width, when its groups lie @apart. */
static double
span (const Line *line, double spread, double apart)
{
  return line->cards == 0
             ? 0
             : 100 + (line->groups - 1) * apart + (line->cards - line->groups) * spread;
}

static double
widest_span (const GinFanShape *shape, double spread, double apart)
{
  double widest = 0;

  for (int i = 0; i < count_lines (shape); i++)
    {
      const Line line = line_at (shape, i);

      widest = MAX (widest, span (&line, spread, apart));
    }
  return widest;
}

static int
least_spread (const GinFanShape *shape)
{
  return MIN (shape->spread, shape->card_height < 60 ? 2 * LEAST_SPREAD : LEAST_SPREAD);
}

static double
tightest_span (const GinFanShape *shape)
{
  return widest_span (shape, least_spread (shape), least_spread (shape) + GROUP_GAP);
}

void
gin_fan_layout_measure (const GinFanShape *shape, int *minimum, int *natural, int *height)
{
  const double unit = gin_card_width (shape->card_height) / 100.0;

  *minimum = (int) (unit * tightest_span (shape));
  *natural = (int) (unit * widest_span (shape, shape->spread, 100 + GROUP_GAP)) + 1;
  *height = count_lines (shape) * (shape->above + shape->card_height + shape->below);
}

/* Cards close up within their groups first; only then do the groups overlap. */
static void
place_line (const GinFanShape *shape, const Line *line, int width, graphene_rect_t card,
            graphene_rect_t *places)
{
  const double unit = card.size.width / 100.0;
  const double least = least_spread (shape);
  const double roomy =
      CLAMP ((width / unit - span (line, 0, 100 + GROUP_GAP)) / MAX (line->cards - line->groups, 1),
             least, shape->spread);
  const double apart =
      MIN (100 + GROUP_GAP, (width / unit - span (line, least, 0)) / MAX (line->groups - 1, 1));
  double x = (width - unit * span (line, roomy, apart)) / 2;

  for (int i = line->first; i < line->first + line->cards; i++)
    {
      if (i > line->first)
        x += unit * (shape->starts_group[i] ? apart : roomy);
      places[i] = card;
      places[i].origin.x = (float) (int) x;
    }
}

void
gin_fan_layout_place (const GinFanShape *shape, int width, int height,
                      graphene_rect_t places[GIN_DECK_SIZE])
{
  const int lines = count_lines (shape);
  const int text = shape->above + shape->below;
  const int fitting =
      (int) (width / MAX (tightest_span (shape), 100) * 100 * 1000 / gin_card_width (1000));
  const int tallest = MIN (MIN (height / lines - text, fitting), width * TALLEST_CARD / 100);
  const int card_height = MAX (shape->card_height, tallest);
  const int top = (height - lines * (card_height + text)) / 2;

  for (int i = 0; i < lines; i++)
    {
      const Line line = line_at (shape, i);
      const int y = top + i * (card_height + text) + shape->above;

      place_line (shape, &line, width,
                  GRAPHENE_RECT_INIT (0, (float) y, (float) gin_card_width (card_height),
                                      (float) card_height),
                  places);
    }
}
