/* Where on the table cards can be picked up and put down. */
#pragma once

#include "model/table/gin-drop.h"
#include "ui/table/gin-table-parts.h"

typedef struct
{
  GinDropSite site;
  graphene_rect_t outline; /* what is shown */
  graphene_rect_t reach;   /* what is good enough for a drop */
} GinDropZone;

/* The card that can be picked up at @point, with its picture. */
GinDropSite gin_drop_zones_pick (const GinTableParts *parts, graphene_point_t point,
                                 GinCardPicture **picture);

/* An array of GinDropZone. Where two reach, the earlier one counts. */
GArray *gin_drop_zones_list (const GinTableParts *parts);

/* The position that the card at @from would have if it were dropped in the hand at @point, and a
 * bar in the gap that it would go into. */
int gin_drop_zones_find_gap (const GinTableParts *parts, int from, graphene_point_t point,
                             graphene_rect_t *bar);
