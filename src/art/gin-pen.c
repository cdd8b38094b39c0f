#include "art/gin-pen.h"

#include <math.h>

/* Each is 100 high, around the origin. */
static const char *const suit_paths[GIN_N_SUITS] = {
  [GIN_CLUBS] = "O 0 -26 23 24 O -25 10 23 23 O 25 10 23 23 O 0 0 13 13 M 4 8 C 5 30 9 42 19 50 L "
                "-19 50 C -9 42 -5 30 -4 8 Z",
  [GIN_DIAMONDS] = "M 0 -52 C 11 -33 25 -15 41 0 C 25 15 11 33 0 52 C -11 33 -25 15 -41 0 C -25 "
                   "-15 -11 -33 0 -52 Z",
  [GIN_HEARTS] = "M 0 -24 C 4 -39 13 -47 25 -47 C 39 -47 48 -36 48 -21 C 48 4 16 22 0 50 C -16 22 "
                 "-48 4 -48 -21 C -48 -36 -39 -47 -25 -47 C -13 -47 -4 -39 0 -24 Z",
  [GIN_SPADES] = "M 0 -51 C 14 -26 45 -12 45 11 C 45 24 36 32 25 32 C 16 32 9 28 4 20 C 5 34 10 44 "
                 "19 50 L -19 50 C -10 44 -5 34 -4 20 C -9 28 -16 32 -25 32 C -36 32 -45 24 -45 11 "
                 "C -45 -12 -14 -26 0 -51 Z",
};

bool
gin_path_read_step (const char **path, GinPathStep *step)
{
  *path += strspn (*path, " ");
  if (**path == '\0')
    return false;
  step->command = *(*path)++;
  for (size_t i = 0; i < G_N_ELEMENTS (step->numbers); i++)
    {
      char *end = NULL;

      step->numbers[i] = g_ascii_strtod (*path, &end);
      *path = end;
    }
  return true;
}

GinInk
gin_card_ink (GinCard card, bool four_colour)
{
  const GinSuit suit = gin_card_suit (card);

  if (gin_card_is_joker (card))
    return card == GIN_RED_JOKER ? GIN_INK_RED : GIN_INK_BLACK;
  if (four_colour && (suit == GIN_DIAMONDS || suit == GIN_CLUBS))
    return suit == GIN_DIAMONDS ? GIN_INK_AZURE : GIN_INK_GREEN;
  return suit == GIN_DIAMONDS || suit == GIN_HEARTS ? GIN_INK_RED : GIN_INK_BLACK;
}

void
gin_pen_draw_suit (GinPen *pen, GinSuit suit, double x, double y, double size, GinInk ink)
{
  pen->begin_group (pen, x, y, size / 100, size / 100);
  pen->draw_path (pen, suit_paths[suit], (GinBrush){ .fill = { ink, 1 } });
  pen->end_group (pen);
}
