#include "ui/table/gin-drop-zones.h"

#include "model/table/gin-meld-item.h"
#include "model/table/gin-piles-model.h"

#include <math.h>

enum
{
  MARGIN = 4,
  /* How far from the discards a card may be dropped. */
  PILE_REACH = 28,
  BAR_WIDTH = 4,
  BAR_OVERHANG = 10,
};

static bool
is_within (GtkWidget *widget, GinFan *fan)
{
  return gtk_widget_is_ancestor (widget, GTK_WIDGET (fan));
}

GinDropSite
gin_drop_zones_pick (const GinTableParts *parts, graphene_point_t point, GinCardPicture **picture)
{
  GtkWidget *widget = gtk_widget_pick (parts->cloth, point.x, point.y, GTK_PICK_DEFAULT);
  GinDropSite site = { GIN_DROP_SITE_NONE, GIN_NO_CARD };

  if (!GIN_IS_CARD_PICTURE (widget))
    return site;
  *picture = GIN_CARD_PICTURE (widget);
  site.card = gin_card_picture_get_card (*picture);
  if (is_within (widget, parts->hand))
    site.kind = GIN_DROP_SITE_HAND;
  else if (*picture == gin_table_parts_get_pile (parts, GIN_PILE_STOCK))
    site.kind = site.card == GIN_CARD_BACK ? GIN_DROP_SITE_STOCK : GIN_DROP_SITE_NONE;
  else if (site.card < GIN_CARD_BACK
           && (is_within (widget, parts->piles) || is_within (widget, parts->spread)))
    site.kind = GIN_DROP_SITE_PILE;
  return site;
}

static graphene_rect_t
grown (graphene_rect_t rect, float by)
{
  graphene_rect_inset (&rect, -by, -by);
  return rect;
}

static float
bottom_of (graphene_rect_t rect)
{
  return rect.origin.y + rect.size.height;
}

static graphene_rect_t
around_cards (const GinTableParts *parts, GinFan *fan)
{
  const graphene_rect_t bounds = gin_table_parts_bounds (parts, fan);
  const graphene_rect_t *places = gin_fan_get_places (fan);
  graphene_rect_t around = places[0];

  for (int i = 1; i < gin_item_box_count (GIN_ITEM_BOX (fan)); i++)
    graphene_rect_union (&around, &places[i], &around);
  graphene_rect_offset (&around, bounds.origin.x, bounds.origin.y);
  return around;
}

static void
add_zone (GArray *zones, GinDropSite site, graphene_rect_t outline, graphene_rect_t reach)
{
  g_array_append_vals (zones, &(GinDropZone){ site, outline, reach }, 1);
}

static void
add_melds (const GinTableParts *parts, GArray *zones)
{
  g_autoptr (GPtrArray) buttons = gin_table_parts_find (parts->cloth, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      gpointer item = gin_item_box_item_of (buttons->pdata[i]);
      const graphene_rect_t bounds = gin_table_parts_bounds (parts, buttons->pdata[i]);

      if (GIN_IS_MELD_ITEM (item))
        add_zone (zones, (GinDropSite){ GIN_DROP_SITE_MELD, gin_meld_item_get_card (item) }, bounds,
                  bounds);
    }
}

GArray *
gin_drop_zones_list (const GinTableParts *parts)
{
  GArray *zones = g_array_new (FALSE, FALSE, sizeof (GinDropZone));
  GinCardPicture *top = gin_table_parts_get_pile (parts, GIN_PILE_DISCARDS);
  const graphene_rect_t pile =
      top != NULL ? gin_table_parts_bounds (parts, top) : around_cards (parts, parts->spread);
  const graphene_rect_t hand = gin_table_parts_bounds (parts, parts->hand);
  const float width = (float) gtk_widget_get_width (parts->cloth);
  const float piles_end =
      MAX (bottom_of (gin_table_parts_bounds (parts, parts->piles)), bottom_of (pile));
  const graphene_rect_t cloth =
      GRAPHENE_RECT_INIT (hand.origin.x, piles_end, hand.size.width, hand.origin.y - piles_end);

  add_melds (parts, zones);
  add_zone (zones, (GinDropSite){ GIN_DROP_SITE_PILE, GIN_NO_CARD }, grown (pile, MARGIN + 2),
            grown (pile, PILE_REACH));
  if (!gtk_widget_get_mapped (GTK_WIDGET (parts->hand)))
    return zones;
  add_zone (zones, (GinDropSite){ GIN_DROP_SITE_HAND, GIN_NO_CARD },
            grown (around_cards (parts, parts->hand), MARGIN + 1),
            GRAPHENE_RECT_INIT (0, hand.origin.y, width,
                                (float) gtk_widget_get_height (parts->cloth) - hand.origin.y));
  add_zone (zones, (GinDropSite){ GIN_DROP_SITE_CLOTH, GIN_NO_CARD }, cloth, cloth);
  return zones;
}

static bool
shares_line (const graphene_rect_t *places, int count, int i, int other)
{
  return other < count && places[i].origin.y == places[other].origin.y;
}

/* The left edge of a card stands for the gap before it, and the right edge of a line's last card
 * for the gap after it. */
int
gin_drop_zones_find_gap (const GinTableParts *parts, int from, graphene_point_t point,
                         graphene_rect_t *bar)
{
  const graphene_rect_t hand = gin_table_parts_bounds (parts, parts->hand);
  const graphene_rect_t *places = gin_fan_get_places (parts->hand);
  const int count = gin_item_box_count (GIN_ITEM_BOX (parts->hand));
  float nearest = G_MAXFLOAT;
  int gap = from;

  for (int i = 0; i < count; i++)
    for (int after = 0; after <= !shares_line (places, count, i, i + 1); after++)
      {
        const float x = hand.origin.x + places[i].origin.x + (float) after * places[i].size.width;
        const float y = hand.origin.y + places[i].origin.y;
        /* Any gap on the nearest line beats every other. */
        const float distance =
            fabsf (point.x - x) + hand.size.width * fabsf (point.y - y - places[i].size.height / 2);

        if (distance >= nearest)
          continue;
        nearest = distance;
        gap = i + after;
        *bar = GRAPHENE_RECT_INIT (x - BAR_WIDTH / 2.0F, y - BAR_OVERHANG, BAR_WIDTH,
                                   places[i].size.height + 2 * BAR_OVERHANG);
      }
  return gap > from ? gap - 1 : gap;
}
