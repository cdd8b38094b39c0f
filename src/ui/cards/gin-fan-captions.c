#include "ui/cards/gin-fan-captions.h"

#include "ui/base/gin-compat.h"
#include "ui/base/gin-paint.h"
#include "ui/cards/gin-card-picture.h"

enum
{
  CAPTION_GAP = 6,
  UNDERLINE_GAP = 3,
  UNDERLINE = 3,
  BRACKET = 2,
  BRACKET_INSET = 4,
  /* The most of a face's height that a note's text may take, in percent. */
  NOTE_SHARE = 28,
};

typedef struct
{
  GtkWidget *fan;
  GtkSnapshot *snapshot;
  const graphene_rect_t *places;
  GinCardLook looks[GIN_MAX_CARDS];
  int count;
  bool is_crowded; /* some groups have no felt between them */
} Pen;

int
gin_fan_captions_height (GtkWidget *fan)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (fan), NULL, NULL);
  const int height =
      pango_font_metrics_get_ascent (metrics) + pango_font_metrics_get_descent (metrics);

  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS_CEIL (height) + CAPTION_GAP;
}

/* Clearly wider than the space between two words. */
static float
space_after (PangoLayout *caption)
{
  return gin_paint_text_size (caption).height * 3 / 4;
}

int
gin_fan_captions_width (GtkWidget *fan, const char *caption)
{
  PangoLayout *layout = gin_paint_get_layout (fan, caption);

  return (int) (gin_paint_text_size (layout).width + space_after (layout));
}

static bool
ends_line (const Pen *pen, int i)
{
  return i == pen->count - 1 || pen->places[i].origin.y != pen->places[i + 1].origin.y;
}

static bool
ends_group (const Pen *pen, int i)
{
  return i == pen->count - 1 || pen->looks[i].group != pen->looks[i + 1].group;
}

static float
right_of (const graphene_rect_t *place)
{
  return place->origin.x + place->size.width;
}

static bool
is_crowded (const Pen *pen)
{
  for (int i = 0; i < pen->count; i++)
    if (ends_group (pen, i) && !ends_line (pen, i)
        && pen->places[i + 1].origin.x < right_of (&pen->places[i]) + BRACKET_INSET)
      return true;
  return false;
}

static void
draw_bracket (const Pen *pen, float left, float right, float top)
{
  const GdkRGBA color = gin_widget_get_color (pen->fan);
  const graphene_size_t square = { 0, 0 };
  const graphene_size_t round = { BRACKET_INSET, BRACKET_INSET };
  GskRoundedRect shape;

  gsk_rounded_rect_init (&shape,
                         &GRAPHENE_RECT_INIT (left + BRACKET_INSET, top + BRACKET,
                                              right - left - 2 * BRACKET_INSET, CAPTION_GAP),
                         &square, &square, &round, &round);
  gtk_snapshot_append_border (pen->snapshot, &shape,
                              (const float[]){ 0, BRACKET, BRACKET, BRACKET },
                              (const GdkRGBA[]){ color, color, color, color });
}

/* Under the part of the group that is on the line of its @last card, but left of @limit. Returns
 * the next caption's limit. */
static float
draw_caption (const Pen *pen, int last, float limit)
{
  PangoLayout *layout = gin_paint_get_layout (pen->fan, pen->looks[last].caption);
  const graphene_rect_t *place = &pen->places[last];
  const float width = gin_paint_text_size (layout).width;
  const float right =
      ends_line (pen, last) ? right_of (place) : MIN (right_of (place), place[1].origin.x);
  int first = last;

  while (first > 0 && !ends_group (pen, first - 1) && !ends_line (pen, first - 1))
    first--;
  if (pen->is_crowded && !pen->looks[last].underlined)
    draw_bracket (pen, pen->places[first].origin.x, right, place->origin.y + place->size.height);

  const float x = MIN (MAX ((pen->places[first].origin.x + right - width) / 2, 0), limit - width);

  if (x < 0)
    return limit;
  gin_paint_text (pen->snapshot, layout, x, place->origin.y + place->size.height + CAPTION_GAP,
                  gin_widget_get_color (pen->fan));
  return x - space_after (layout);
}

static void
draw_underline (const Pen *pen, int i)
{
  const graphene_rect_t *place = &pen->places[i];
  const float shown = ends_line (pen, i)
                          ? place->size.width
                          : MIN (place->size.width, place[1].origin.x - place->origin.x);

  gin_paint_pill (pen->snapshot,
                  GRAPHENE_RECT_INIT (place->origin.x + UNDERLINE_GAP,
                                      place->origin.y + place->size.height + UNDERLINE_GAP,
                                      shown - 2 * UNDERLINE_GAP, UNDERLINE),
                  gin_widget_get_color (pen->fan));
}

static bool
is_away (GtkWidget *child)
{
  GtkWidget *picture = GTK_IS_BUTTON (child) ? gtk_button_get_child (GTK_BUTTON (child)) : child;

  return gin_card_picture_get_pose (GIN_CARD_PICTURE (picture)) != NULL;
}

static bool
would_hide_suit (const Pen *pen, int i)
{
  PangoLayout *note = gin_paint_get_layout (pen->fan, pen->looks[i].note);

  return pen->looks[i].card != GIN_CARD_BACK && !gin_card_is_joker (pen->looks[i].card)
         && gin_paint_text_size (note).height > pen->places[i].size.height * NOTE_SHARE / 100;
}

/* At the foot of the card, where it hides no index. */
static void
draw_note (const Pen *pen, int i, GtkWidget *child)
{
  const GinCardLook *look = &pen->looks[i];
  graphene_rect_t card;

  if (is_away (child) || !gtk_widget_compute_bounds (child, pen->fan, &card))
    return;

  const float shown = ends_line (pen, i)
                          ? card.size.width
                          : MIN (card.size.width, pen->places[i + 1].origin.x - card.origin.x);

  gin_paint_badge (
      pen->snapshot, pen->fan, look->note,
      (graphene_point_t){ card.origin.x + shown / 2, card.origin.y + card.size.height - 2 },
      look->card != GIN_CARD_BACK);
}

void
gin_fan_captions_draw (GinItemBox *fan, const graphene_rect_t *places, GtkSnapshot *snapshot)
{
  g_return_if_fail (GIN_IS_ITEM_BOX (fan));

  Pen pen = { GTK_WIDGET (fan), snapshot, places };
  GtkWidget *child = gtk_widget_get_first_child (pen.fan);
  float limit = 0;

  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    pen.looks[pen.count++] = gin_card_item_get_look (gin_item_box_item_of (child));
  pen.is_crowded = gin_item_box_is_list (fan) && is_crowded (&pen);

  /* From the right, so that a long last caption pushes the others aside. */
  child = gtk_widget_get_last_child (pen.fan);
  for (int i = pen.count - 1; i >= 0; i--, child = gtk_widget_get_prev_sibling (child))
    {
      if (ends_line (&pen, i))
        limit = (float) gtk_widget_get_width (pen.fan);
      if (ends_group (&pen, i) && *pen.looks[i].caption != '\0')
        limit = draw_caption (&pen, i, limit);
      if (pen.looks[i].underlined)
        draw_underline (&pen, i);
      if (*pen.looks[i].note != '\0' && !would_hide_suit (&pen, i))
        draw_note (&pen, i, child);
    }
}
