#include "art/gin-card-court.h"

#define LINE_WIDTH 1.7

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
  LEAF,
  LIPS,
  BLUSH,
  DOT,
  LINE,
  N_PAINTS
} Paint;

typedef struct
{
  Paint paint;
  const char *path;
} Stroke;

static const char robe[] = "M -65 0 C -65 -30 -52 -50 -20 -57 L 20 -57 C 52 -50 65 -30 65 0 Z";

static const Stroke placket[] = {
  { GOLD, "M -29 -54 L -20 -57 L 20 -57 L 29 -54 L 22 0 L -22 0 Z" },
  { TRIM, "M -22 -56 L 22 -56 L 15 0 L -15 0 Z" },
  { END },
};

static const Stroke face[] = {
  { SKIN, "M -21 -104 L 21 -104 C 24 -80 17 -62 0 -60 C -17 -62 -24 -80 -21 -104 Z" },
  { BLUSH, "O -13 -78 5 3.5 O 13 -78 5 3.5" },
  { WHITE, "M -15 -88 C -12 -93 -6 -93 -4 -88 C -7 -85 -12 -85 -15 -88 Z M 15 -88 C 12 -93 6 -93 4 "
           "-88 C 7 -85 12 -85 15 -88 Z" },
  { DOT, "O -8 -89 2.5 2.9 O 10.5 -89 2.5 2.9" },
  { LINE,
    "M -16 -95 C -12 -99 -7 -99 -4 -96 M 16 -95 C 12 -99 7 -99 4 -96 M 1 -86 L 3 -78 L -1 -77" },
  { END },
};

static const Stroke hand[] = {
  { WHITE, "M 42 -22 L 60 -22 L 62 -13 L 40 -13 Z" },
  { SKIN, "O 51 -29 8 9" },
  { LINE, "M 44 -31 L 51 -31 M 44 -26 L 51 -26" },
  { END },
};

static const Stroke king_behind[] = {
  { HAIR, "M -22 -106 C -34 -96 -28 -82 -35 -68 C -30 -58 -18 -60 -14 -64 L 14 -64 C 18 -60 30 -58 "
          "35 -68 C 28 -82 34 -96 22 -106 Z" },
  { WHITE, "M -48 -45 C -40 -53 -30 -57 -20 -59 L 20 -59 C 30 -57 40 -53 48 -45 C 34 -22 -34 -22 "
           "-48 -45 Z" },
  { DOT, "O -33 -45 1.8 3.2 O -19 -38 1.8 3.2 O 19 -38 1.8 3.2 O 33 -45 1.8 3.2" },
  { ROBE, "M -22 -110 C -22 -134 22 -134 22 -110 Z" },
  { END },
};

static const Stroke king_in_front[] = {
  { HAIR, "M -21 -80 C -22 -60 -12 -48 0 -38 C 12 -48 22 -60 21 -80 C 16 -70 8 -72 0 -72 C -8 -72 "
          "-16 -70 -21 -80 Z" },
  { LINE, "M -4 -65 C -2 -63 2 -63 4 -65 M -8 -58 L -5 -50 M 8 -58 L 5 -50 M 0 -56 L 0 -46" },
  { HAIR, "M 0 -75 C -8 -77 -10 -70 -19 -71 C -13 -63 -4 -66 0 -71 C 4 -66 13 -63 19 -71 C 10 -70 "
          "8 -77 0 -75 Z" },
  { GOLD, "M -24 -108 L -31 -130 L -14 -118 L 0 -135 L 14 -118 L 31 -130 L 24 -108 Z O -31 -132 3 "
          "3 O 31 -132 3 3 O 0 -138 3.4 3.4" },
  { GOLD, "M -25 -110 L 25 -110 L 24 -102 L -24 -102 Z" },
  { TRIM, "O 0 -118 3.4 4.4 O -14 -106 2.2 2.2 O 0 -106 2.2 2.2 O 14 -106 2.2 2.2" },
  { END },
};

static const Stroke queen_behind[] = {
  { HAIR, "M 0 -114 C 32 -114 32 -88 34 -72 C 36 -58 44 -52 36 -42 C 26 -36 16 -46 14 -56 L -14 "
          "-56 C -16 -46 -26 -36 -36 -42 C -44 -52 -36 -58 -34 -72 C -32 -88 -32 -114 0 -114 Z" },
  { LINE, "M -27 -84 C -26 -66 -34 -58 -29 -47 M 27 -84 C 26 -66 34 -58 29 -47" },
  { WHITE, "M -22 -54 C -18 -22 18 -22 22 -54 L 0 -58 Z" },
  { SKIN, "M -8 -66 L 8 -66 L 9 -57 L 17 -54 C 12 -32 -12 -32 -17 -54 L -9 -57 Z" },
  { GOLD, "O -8 -51 2.4 2.4 O 8 -51 2.4 2.4 O 0 -46 3.6 3.6 O -22 -76 2.6 3.6 O 22 -76 2.6 3.6" },
  { END },
};

static const Stroke queen_in_front[] = {
  { HAIR, "M 0 -110 C -14 -112 -25 -104 -23 -86 C -18 -100 -6 -100 0 -106 C 6 -100 18 -100 23 -86 "
          "C 25 -104 14 -112 0 -110 Z" },
  { LIPS, "M -6 -71 C -2 -74 2 -74 6 -71 C 3 -66 -3 -66 -6 -71 Z" },
  { GOLD, "M -20 -108 L -24 -125 C -16 -118 -8 -120 0 -131 C 8 -120 16 -118 24 -125 L 20 -108 C 8 "
          "-112 -8 -112 -20 -108 Z" },
  { WHITE, "O -24 -128 3.4 3.4 O 0 -134 3.8 3.8 O 24 -128 3.4 3.4" },
  { TRIM, "O 0 -118 3 3.6" },
  { END },
};

static const Stroke jack_behind[] = {
  { GOLD, "M -46 -46 L -35 -53 L 30 0 L 10 0 Z" },
  { HAIR, "M -22 -106 C -32 -96 -28 -84 -33 -76 C -35 -66 -24 -64 -18 -68 L 18 -68 C 24 -64 35 -66 "
          "33 -76 C 28 -84 32 -96 22 -106 Z" },
  { WHITE, "M -17 -66 L -28 -48 L -10 -50 L 0 -39 L 10 -50 L 28 -48 L 17 -66 Z" },
  { WHITE, "M -6 -116 C -14 -138 -38 -144 -58 -128 C -42 -128 -32 -116 -18 -110 Z" },
  { LINE, "M -16 -118 C -24 -128 -34 -134 -46 -131" },
  { END },
};

static const Stroke jack_in_front[] = {
  { LINE, "M -6 -71 C -2 -67 3 -67 7 -72" },
  { ROBE, "M -24 -106 C -34 -122 -6 -130 14 -127 C 36 -124 38 -110 24 -106 Z" },
  { GOLD, "M -25 -109 L 25 -109 L 24 -102 L -24 -102 Z" },
  { TRIM, "O -15 -112 4.4 4.4" },
  { END },
};

static const Stroke sword[] = {
  { STEEL, "M 46 -44 L 46 -124 L 51 -138 L 56 -124 L 56 -44 Z" },
  { LINE, "M 51 -50 L 51 -118" },
  { GOLD, "M 39 -46 L 63 -46 L 63 -39 L 39 -39 Z" },
  { END },
};

static const Stroke sceptre[] = {
  { GOLD, "M 48.5 -30 L 48.5 -108 L 53.5 -108 L 53.5 -30 Z O 51 -100 6 3 O 51 -131 4 4" },
  { TRIM, "O 51 -117 10 10" },
  { GOLD, "M 41 -119 L 61 -119 L 61 -115 L 41 -115 Z" },
  { END },
};

static const Stroke axe[] = {
  { STEEL, "M 50 -118 C 46 -118 42 -122 40 -128 C 33 -116 33 -104 40 -92 C 42 -98 46 -102 50 -102 "
           "L 62 -110 Z" },
  { GOLD, "M 48.5 -30 L 48.5 -128 L 51 -137 L 53.5 -128 L 53.5 -30 Z" },
  { END },
};

static const Stroke spear[] = {
  { GOLD, "M 48.5 -30 L 48.5 -108 L 53.5 -108 L 53.5 -30 Z" },
  { TRIM, "M 51 -104 L 60 -88 L 42 -88 Z" },
  { STEEL, "M 51 -139 C 61 -122 59 -112 51 -102 C 43 -112 41 -122 51 -139 Z" },
  { END },
};

static const Stroke pennant[] = {
  { TRIM, "M 50 -130 L 63 -130 L 63 -84 L 57 -94 L 50 -84 Z" },
  { GOLD, "M 47 -30 L 47 -132 L 52 -132 L 52 -30 Z O 49.5 -135 4 4" },
  { END },
};

static const Stroke rose[] = {
  { LINE, "M 50 -30 C 54 -48 48 -62 51 -84" },
  { LEAF, "M 51 -58 C 54 -70 60 -72 63 -71 C 62 -62 57 -58 51 -58 Z" },
  { LIPS, "O 51 -99 5.5 6 O 43 -92 6 5.5 O 59 -92 5.5 5.5 O 46 -83 5.5 5.5 O 56 -83 5.5 5.5" },
  { GOLD, "O 51 -90 4 4" },
  { END },
};

static const Stroke tulip[] = {
  { LINE, "M 50 -30 C 53 -48 49 -62 51 -84" },
  { LEAF, "M 52 -46 C 52 -62 58 -72 63 -76 C 64 -62 60 -52 52 -46 Z" },
  { GOLD, "M 51 -82 C 40 -84 39 -98 41 -109 L 47 -102 L 51 -112 L 55 -102 L 61 -109 C 63 -98 62 "
          "-84 51 -82 Z" },
  { END },
};

static const Stroke mirror[] = {
  { GOLD, "M 48.5 -30 L 48.5 -76 L 53.5 -76 L 53.5 -30 Z O 51 -90 12 17" },
  { STEEL, "O 51 -90 8 12.5" },
  { END },
};

typedef struct
{
  const Stroke *held;
  GinInk skin;
  GinInk hair;
} Person;

enum
{
  N_FIGURES = GIN_KING - GIN_JACK + 1,
  FAIR = 0xF9DFC4,
  TAN = 0xEBBF94,
  BROWN = 0xCE9765,
};

static const struct
{
  const Stroke *behind;
  const Stroke *in_front;
  Person people[GIN_N_SUITS];
} figures[N_FIGURES] = {
  { jack_behind,
    jack_in_front,
    { { spear, FAIR, 0xC9642A },
      { pennant, TAN, 0x7A4A28 },
      { axe, FAIR, 0xE6BE5A },
      { sword, BROWN, 0x46343A } } },
  { queen_behind,
    queen_in_front,
    { { tulip, BROWN, 0x46343A },
      { mirror, FAIR, 0xE6BE5A },
      { rose, FAIR, 0xC9642A },
      { sceptre, TAN, 0x6A4028 } } },
  { king_behind,
    king_in_front,
    { { sceptre, TAN, 0x8A5A34 },
      { axe, BROWN, 0xE8E6E0 },
      { sword, FAIR, 0xD9A04A },
      { sword, FAIR, 0xD9D6D0 } } },
};

typedef struct
{
  GinPen *pen;
  GinCard card;
  GinInk palette[N_PAINTS];
} Painter;

static Painter
begin (GinPen *pen, GinCard card, GinInk ink)
{
  const Person *person = &figures[gin_card_rank (card) - GIN_JACK].people[gin_card_suit (card)];
  const bool is_red = ink == GIN_INK_RED;

  return (Painter){ pen,
                    card,
                    {
                        [ROBE] = ink == GIN_INK_BLACK ? 0x2E3A5E : ink,
                        [TRIM] = is_red ? GIN_INK_BLUE : GIN_INK_RED,
                        [GOLD] = GIN_INK_GOLD,
                        [SKIN] = person->skin,
                        [HAIR] = person->hair,
                        [WHITE] = GIN_INK_WHITE,
                        [STEEL] = 0xC3CCD6,
                        [LEAF] = 0x4E9A4A,
                        [LIPS] = GIN_INK_RED,
                        [BLUSH] = person->skin - 0x001C14,
                        [DOT] = GIN_INK_BLACK,
                    } };
}

static void
draw_strokes (const Painter *painter, const Stroke *strokes)
{
  for (; strokes->paint != END; strokes++)
    painter->pen->draw_path (
        painter->pen, strokes->path,
        (GinBrush){ { painter->palette[strokes->paint], strokes->paint != LINE },
                    { GIN_INK_BLACK, strokes->paint != DOT && strokes->paint != BLUSH },
                    LINE_WIDTH });
}

/* Embroidered with the suit's sign. */
static void
draw_robe (const Painter *painter)
{
  static const int stitches[][2] = { { 56, -14 }, { 36, -14 }, { 46, -28 } };

  draw_strokes (painter, (const Stroke[]){ { ROBE, robe }, { END } });

  for (size_t i = 0; i < G_N_ELEMENTS (stitches); i++)
    for (int side = -1; side <= 1; side += 2)
      gin_pen_draw_suit (painter->pen, gin_card_suit (painter->card), side * stitches[i][0],
                         stitches[i][1], 11, GIN_INK_GOLD);
  draw_strokes (painter, placket);
}

static void
draw_figure (const Painter *painter)
{
  const int figure = gin_card_rank (painter->card) - GIN_JACK;

  draw_robe (painter);
  draw_strokes (painter, figures[figure].behind);
  draw_strokes (painter, face);
  draw_strokes (painter, figures[figure].in_front);
}

static void
draw_frame (const Painter *painter, const char *path)
{
  painter->pen->draw_path (
      painter->pen, path,
      (GinBrush){ { GIN_INK_GOLD, 0.16 }, { painter->palette[ROBE], 1 }, LINE_WIDTH });
}

void
gin_card_court_draw (GinPen *pen, GinCard card, GinInk ink)
{
  const Painter painter = begin (pen, card, ink);
  const GinSuit suit = gin_card_suit (card);

  pen->begin_group (pen, 0, 0, 1.02, 1.07);
  draw_frame (&painter, "R -66 -146 132 292 8");
  for (int way_up = 1; way_up >= -1; way_up -= 2)
    {
      pen->begin_group (pen, 0, 0, way_up, way_up);
      draw_figure (&painter);
      draw_strokes (&painter, figures[gin_card_rank (card) - GIN_JACK].people[suit].held);
      draw_strokes (&painter, hand);
      pen->end_group (pen);
    }
  draw_strokes (&painter, (const Stroke[]){ { GOLD, "M -65 -5 L 65 -5 L 65 5 L -65 5 Z" },
                                            { GOLD, "O 0 0 23 22" },
                                            { WHITE, "O 0 0 19 18" },
                                            { END } });
  gin_pen_draw_suit (pen, suit, 0, 0, 24, ink);
  pen->end_group (pen);
}

void
gin_card_court_draw_portrait (GinPen *pen, GinCard card, GinInk ink, double x, double y)
{
  static const char frame[] = "R -60 -152 120 140 12";
  const Painter painter = begin (pen, card, ink);

  pen->begin_group (pen, x, y + 82, 1, 1);
  draw_frame (&painter, frame);
  pen->clip (pen, frame);
  draw_figure (&painter);
  pen->end_group (pen);
}
