#include "web/gin-card-sprite.h"

#include "art/gin-card-art.h"
#include "model/base/gin-words.h"

/* The browser chooses the font, so these are a usual one's: its size for capitals 1 high, and the
 * width of a digit at that size. */
#define FONT_SIZE 1.4
#define CHARACTER_WIDTH 0.85

enum
{
  /* Some browsers round a font's size before they scale it. */
  TEXT_SCALE = 100
};

typedef struct
{
  GinPen pen;
  GString *svg;
  GString *definitions;
  GHashTable *ids;    /* path -> the number in its ID */
  GString *open_tags; /* for each open group, a '[' and then a 'g' for each clip */
  int clips;
} SvgPen;

static void
add_number (GString *svg, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (svg, "%s ", g_ascii_formatd (text, sizeof text, "%.4g", number));
}

static void
add_command (GString *svg, char command, const double *numbers, int count)
{
  g_string_append_c (svg, command);
  for (int i = 0; i < count; i++)
    add_number (svg, numbers[i]);
}

static void
add_arc (GString *svg, double x_radius, double y_radius, double x, double y)
{
  add_command (svg, 'A', (const double[]){ x_radius, y_radius, 0, 0, 1, x, y }, 7);
}

static void
add_ellipse (GString *svg, const double n[4])
{
  add_command (svg, 'M', (const double[]){ n[0] + n[2], n[1] }, 2);
  add_arc (svg, n[2], n[3], n[0] - n[2], n[1]);
  add_arc (svg, n[2], n[3], n[0] + n[2], n[1]);
  g_string_append_c (svg, 'Z');
}

static void
add_rounded (GString *svg, const double n[5])
{
  const double right = n[0] + n[2];
  const double bottom = n[1] + n[3];
  const double radius = n[4];

  add_command (svg, 'M', (const double[]){ right - radius, n[1] }, 2);
  add_arc (svg, radius, radius, right, n[1] + radius);
  add_command (svg, 'V', (const double[]){ bottom - radius }, 1);
  add_arc (svg, radius, radius, right - radius, bottom);
  add_command (svg, 'H', (const double[]){ n[0] + radius }, 1);
  add_arc (svg, radius, radius, n[0], bottom - radius);
  add_command (svg, 'V', (const double[]){ n[1] + radius }, 1);
  add_arc (svg, radius, radius, n[0] + radius, n[1]);
  g_string_append_c (svg, 'Z');
}

/* Most shapes are on many cards, so each is written once. */
static guint
define_path (SvgPen *self, const char *path)
{
  guint id = GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, path));

  if (id != 0)
    return id;
  id = g_hash_table_size (self->ids) + 1;
  g_hash_table_insert (self->ids, g_strdup (path), GUINT_TO_POINTER (id));
  g_string_append_printf (self->definitions, "<path id=\"p%u\" d=\"", id);
  for (GinPathStep step; gin_path_read_step (&path, &step);)
    if (step.command == 'O')
      add_ellipse (self->definitions, step.numbers);
    else if (step.command == 'R')
      add_rounded (self->definitions, step.numbers);
    else
      add_command (self->definitions, step.command, step.numbers,
                   step.command == 'C'   ? 6
                   : step.command == 'Z' ? 0
                                         : 2);
  g_string_append (self->definitions, "\"/>");
  return id;
}

static void
begin_group (GinPen *pen, double x, double y, double x_scale, double y_scale)
{
  SvgPen *self = (SvgPen *) pen;

  g_string_append (self->svg, "<g transform=\"matrix");
  add_command (self->svg, '(', (const double[]){ x_scale, 0, 0, y_scale, x, y }, 6);
  g_string_append (self->svg, ")\">");
  g_string_append_c (self->open_tags, '[');
}

static void
end_group (GinPen *pen)
{
  SvgPen *self = (SvgPen *) pen;
  const gsize start = (gsize) (strrchr (self->open_tags->str, '[') - self->open_tags->str);

  for (gsize tag = start; tag < self->open_tags->len; tag++)
    g_string_append (self->svg, "</g>");
  g_string_truncate (self->open_tags, start);
}

static void
clip (GinPen *pen, const char *path)
{
  SvgPen *self = (SvgPen *) pen;
  const guint id = define_path (self, path);

  g_string_append_printf (self->definitions, "<clipPath id=\"c%d\"><use href=\"#p%u\"/></clipPath>",
                          ++self->clips, id);
  g_string_append_printf (self->svg, "<g clip-path=\"url(#c%d)\">", self->clips);
  g_string_append_c (self->open_tags, 'g');
}

/* The page's style sheet makes no paint the default. */
static void
add_paint (GString *svg, const char *name, GinPaint paint)
{
  if (paint.opacity <= 0)
    return;
  g_string_append_printf (svg, " %s=\"#%06x", name, paint.ink);
  if (paint.opacity < 1)
    g_string_append_printf (svg, "%02x", (guint) (paint.opacity * G_MAXUINT8));
  g_string_append_c (svg, '"');
}

static void
draw_path (GinPen *pen, const char *path, GinBrush brush)
{
  SvgPen *self = (SvgPen *) pen;

  g_string_append_printf (self->svg, "<use href=\"#p%u\"", define_path (self, path));
  add_paint (self->svg, "fill", brush.fill);
  add_paint (self->svg, "stroke", brush.line);
  if (brush.line.opacity > 0)
    {
      g_string_append (self->svg, " stroke-width=");
      add_command (self->svg, '"', &brush.line_width, 1);
      self->svg->str[self->svg->len - 1] = '"';
    }
  g_string_append (self->svg, "/>");
}

static void
draw_rank (GinPen *pen, int rank, double maximum_width, GinInk ink)
{
  const char *mark = gin_words_index (rank);
  const double width = CHARACTER_WIDTH * (double) g_utf8_strlen (mark, -1);
  g_autofree char *text =
      g_markup_printf_escaped ("<text y=\"%d\" font-size=\"%d\" fill=\"#%06x\">%s</text>",
                               TEXT_SCALE / 2, (int) (FONT_SIZE * TEXT_SCALE), ink, mark);

  begin_group (pen, 0, 0, MIN (1, maximum_width / width) / TEXT_SCALE, 1.0 / TEXT_SCALE);
  g_string_append (((SvgPen *) pen)->svg, text);
  end_group (pen);
}

char *
gin_card_sprite_write (void)
{
  static const char *const faces[] = {
    [GIN_FACE_FULL] = "full", [GIN_FACE_LARGE_INDEX] = "large", [GIN_FACE_SMALL] = "small"
  };
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GString) definitions = g_string_new (NULL);
  g_autoptr (GString) open_tags = g_string_new (NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  SvgPen self = {
    { begin_group, end_group, clip, draw_path, draw_rank }, svg, definitions, ids, open_tags
  };

  for (GinFace face = 0; face < G_N_ELEMENTS (faces); face++)
    for (GinCards left = GIN_DECK | GIN_JOKERS; left;)
      {
        const GinCard card = gin_cards_pop (&left);

        g_string_append_printf (svg, "<g id=\"%s-%s\">", faces[face], gin_card_code (card));
        gin_card_art_face (&self.pen, card, face, gin_card_ink (card, false));
        g_string_append (svg, "</g>\n");
      }
  g_string_append (svg, "<g id=\"back\">");
  gin_card_art_back (&self.pen, GIN_INK_BLUE);
  return g_strconcat ("<defs>", definitions->str, svg->str, "</g></defs>", NULL);
}
