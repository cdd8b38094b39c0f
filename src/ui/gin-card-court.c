/* The court cards: one half-length figure for each rank, repeated upside down. */
#include "ui/gin-card-art.h"

typedef enum
{
  END,
  ROBE,
  TRIM,
  GOLD,
  SKIN,
  HAIR,
  WHITE,
  STEEL,
  DOT,
  LINE,
  N_PAINTS
} Paint;

typedef struct
{
  Paint paint;
  const char *path;
} Stroke;

static const Stroke body[] = {
  { ROBE, "M -64 0 C -64 -30 -52 -50 -20 -57 L 20 -57 C 52 -50 64 -30 64 0 Z" },
  { TRIM, "M -24 -56 L 24 -56 L 17 0 L -17 0 Z" },
  { END },
};

static const Stroke face[] = {
  { SKIN, "M -21 -104 L 21 -104 C 24 -80 17 -62 0 -60 C -17 -62 -24 -80 -21 -104 Z" },
  { DOT, "O -9 -89 2.4 2.8 O 9 -89 2.4 2.8" },
  { LINE,
    "M -15 -95 C -12 -98 -7 -98 -4 -96 M 15 -95 C 12 -98 7 -98 4 -96 M 1 -88 L -2 -78 L 2 -78" },
  { END },
};

static const Stroke king_behind[] = {
  { STEEL, "M 46 -44 L 46 -122 L 51 -135 L 56 -122 L 56 -44 Z" },
  { HAIR, "M -22 -106 C -34 -96 -28 -82 -35 -68 C -30 -58 -18 -60 -14 -64 L 14 -64 C 18 -60 30 -58 "
          "35 -68 C 28 -82 34 -96 22 -106 Z" },
  { WHITE, "M -48 -45 C -40 -53 -30 -57 -20 -59 L 20 -59 C 30 -57 40 -53 48 -45 C 34 -22 -34 -22 "
           "-48 -45 Z" },
  { DOT, "O -33 -45 1.8 3.2 O -19 -38 1.8 3.2 O 19 -38 1.8 3.2 O 33 -45 1.8 3.2" },
  { END },
};

static const Stroke king_in_front[] = {
  { HAIR, "M -21 -82 C -22 -60 -12 -48 0 -40 C 12 -48 22 -60 21 -82 C 16 -72 8 -76 0 -75 C -8 -76 "
          "-16 -72 -21 -82 Z" },
  { LINE, "M -5 -68 C -2 -66 2 -66 5 -68" },
  { GOLD, "M -24 -103 L -31 -131 L -14 -118 L 0 -137 L 14 -118 L 31 -131 L 24 -103 Z M 39 -46 L 63 "
          "-46 L 63 -40 L 39 -40 Z" },
  { ROBE, "O 0 -113 4 5" },
  { SKIN, "O 51 -31 8 9" },
  { END },
};

static const Stroke queen_behind[] = {
  { HAIR, "M 0 -114 C 32 -114 32 -88 34 -72 C 36 -58 44 -52 36 -42 C 26 -36 16 -46 14 -56 L -14 "
          "-56 C -16 -46 -26 -36 -36 -42 C -44 -52 -36 -58 -34 -72 C -32 -88 -32 -114 0 -114 Z" },
  { SKIN, "M -8 -66 L 8 -66 L 9 -57 L 20 -53 C 14 -32 -14 -32 -20 -53 L -9 -57 Z" },
  { GOLD, "O -9 -49 2.6 2.6 O 9 -49 2.6 2.6 O 0 -45 3.6 3.6" },
  { LINE, "M 50 -30 C 54 -48 48 -62 52 -80" },
  { END },
};

static const Stroke queen_in_front[] = {
  { HAIR, "M 0 -110 C -14 -112 -25 -104 -23 -86 C -18 -98 -6 -98 0 -106 C 6 -98 18 -98 23 -86 C 25 "
          "-104 14 -112 0 -110 Z" },
  { ROBE, "M -6 -71 C -2 -74 2 -74 6 -71 C 3 -66 -3 -66 -6 -71 Z O 52 -96 5 6 O 44 -89 6 5 O 60 "
          "-89 5 5 O 47 -80 5 5 O 57 -80 5 5" },
  { GOLD, "M -20 -108 L -24 -125 C -16 -118 -8 -120 0 -131 C 8 -120 16 -118 24 -125 L 20 -108 C 8 "
          "-112 -8 -112 -20 -108 Z O 52 -87 4 4" },
  { WHITE, "O -24 -128 3.4 3.4 O 0 -134 3.8 3.8 O 24 -128 3.4 3.4" },
  { SKIN, "O 50 -28 7 8" },
  { END },
};

static const Stroke jack_behind[] = {
  { GOLD, "M 50 -30 L 50 -108 L 55 -108 L 55 -30 Z" },
  { STEEL, "M 52.5 -136 C 62 -122 60 -112 52.5 -104 C 45 -112 43 -122 52.5 -136 Z" },
  { GOLD, "M -46 -46 L -35 -53 L 30 0 L 10 0 Z" },
  { HAIR, "M -22 -106 C -32 -96 -33 -78 -28 -68 L 28 -68 C 33 -78 32 -96 22 -106 Z" },
  { WHITE, "M -17 -66 L -28 -48 L -10 -50 L 0 -39 L 10 -50 L 28 -48 L 17 -66 Z" },
  { WHITE, "M -6 -116 C -14 -136 -36 -140 -52 -128 C -40 -128 -32 -116 -18 -110 Z" },
  { END },
};

static const Stroke jack_in_front[] = {
  { LINE, "M -6 -71 C -2 -68 3 -68 7 -72" },
  { ROBE, "M -24 -106 C -34 -122 -6 -130 14 -127 C 36 -124 38 -110 24 -106 Z" },
  { GOLD, "M -25 -108 L 25 -108 L 24 -101 L -24 -101 Z" },
  { SKIN, "O 52 -31 8 9" },
  { END },
};

static const struct
{
  const Stroke *behind;
  const Stroke *in_front;
  GinInk hair;
} figures[] = {
  { jack_behind, jack_in_front, 0x9A6236 },
  { queen_behind, queen_in_front, 0xC9803A },
  { king_behind, king_in_front, 0xD9D6D0 },
};

static void
draw_strokes (cairo_t *cr, const Stroke *strokes, const GinInk palette[N_PAINTS])
{
  for (; strokes->paint != END; strokes++)
    {
      gin_sketch_path (cr, strokes->path);
      gin_sketch_ink (cr, palette[strokes->paint]);
      if (strokes->paint != LINE)
        cairo_fill_preserve (cr);
      gin_sketch_ink (cr, GIN_INK_BLACK);
      if (strokes->paint != DOT)
        cairo_stroke (cr);
      cairo_new_path (cr);
    }
}

void
gin_card_art_court (cairo_t *cr, GinCard card)
{
  const int figure = gin_card_rank (card) - GIN_JACK;
  const GinSuit suit = gin_card_suit (card);
  const bool red = gin_sketch_suit_ink (suit) == GIN_INK_RED;
  const GinInk palette[N_PAINTS] = {
    [ROBE] = red ? GIN_INK_RED : GIN_INK_BLUE,
    [TRIM] = red ? GIN_INK_BLUE : GIN_INK_RED,
    [GOLD] = GIN_INK_GOLD,
    [SKIN] = 0xF7D9B8,
    [HAIR] = figures[figure].hair,
    [WHITE] = GIN_INK_WHITE,
    [STEEL] = 0xC3CCD6,
    [DOT] = GIN_INK_BLACK,
  };

  cairo_set_line_width (cr, 1.8);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gin_sketch_rounded (cr, -66, -146, 132, 292, 8);
  cairo_set_source_rgba (cr, 0.91, 0.71, 0.18, 0.16);
  cairo_fill_preserve (cr);
  gin_sketch_ink (cr, palette[ROBE]);
  cairo_stroke (cr);

  for (int half = 0; half < 2; half++)
    {
      draw_strokes (cr, body, palette);
      draw_strokes (cr, figures[figure].behind, palette);
      draw_strokes (cr, face, palette);
      draw_strokes (cr, figures[figure].in_front, palette);
      cairo_rotate (cr, G_PI);
    }

  draw_strokes (cr,
                (const Stroke[]){ { GOLD, "M -65 -5 L 65 -5 L 65 5 L -65 5 Z" },
                                  { WHITE, "O 0 0 21 21" },
                                  { END } },
                palette);
  gin_sketch_ink (cr, gin_sketch_suit_ink (suit));
  gin_sketch_suit (cr, suit, 0, 0, 27);
}
