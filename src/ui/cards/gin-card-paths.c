#include "ui/cards/gin-card-paths.h"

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

void
gin_card_paths_ink (cairo_t *cr, GinInk ink)
{
  cairo_set_source_rgb (cr, (ink >> 16 & 0xFF) / 255.0, (ink >> 8 & 0xFF) / 255.0,
                        (ink & 0xFF) / 255.0);
}

static void
add_ellipse (cairo_t *cr, const double n[4])
{
  cairo_save (cr);
  cairo_translate (cr, n[0], n[1]);
  cairo_scale (cr, n[2], n[3]);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

void
gin_card_paths_path (cairo_t *cr, const char *path)
{
  while (*path != '\0')
    {
      const char command = *path++;
      double n[6] = { 0 };

      for (size_t i = 0; i < G_N_ELEMENTS (n); i++)
        {
          char *end = NULL;

          n[i] = g_ascii_strtod (path, &end);
          path = end;
        }
      if (command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (command == 'C')
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (command == 'O')
        add_ellipse (cr, n);
      else if (command == 'Z')
        cairo_close_path (cr);
    }
}

void
gin_card_paths_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

GinInk
gin_card_paths_suit_ink (GinSuit suit, bool four_colour)
{
  if (four_colour && (suit == GIN_DIAMONDS || suit == GIN_CLUBS))
    return suit == GIN_DIAMONDS ? GIN_INK_AZURE : GIN_INK_GREEN;
  return suit == GIN_DIAMONDS || suit == GIN_HEARTS ? GIN_INK_RED : GIN_INK_BLACK;
}

void
gin_card_paths_suit (cairo_t *cr, GinSuit suit, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 100, size / 100);
  gin_card_paths_path (cr, suit_paths[suit]);
  cairo_fill (cr);
  cairo_restore (cr);
}
