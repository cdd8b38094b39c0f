#include "ui/table/gin-drag.h"

#include "model/game/gin-hand-sorting.h"
#include "ui/base/gin-paint.h"
#include "ui/table/gin-drop-zones.h"

enum
{
  ZONE_RADIUS = 12,
  /* How much of each card shows when several are held, in percent. */
  SPREAD = 45,
};

struct GinDrag
{
  GtkWidget *widget;
  GtkGesture *gesture;
  const GinTableParts *parts;
  GinMotion *motion;
  GinDropSite from;
  GinCardPicture *picture; /* the one pressed on */
  GinCards carried;
  graphene_rect_t first_bounds;
  graphene_point_t start;
  graphene_point_t point;
  bool is_under_way;
};

static const GinView *
view_of (const GinDrag *self)
{
  return gin_game_get_view (self->parts->game);
}

static GinCards
selected (const GinDrag *self)
{
  return gin_selection_get (self->parts->selection);
}

static GinDrop
plan (const GinDrag *self, GinDropSite to)
{
  return gin_drop_plan (view_of (self), selected (self), self->from, to);
}

static GinDropSite
find_target (const GinDrag *self)
{
  g_autoptr (GArray) zones = gin_drop_zones_list (self->parts);

  for (guint i = 0; i < zones->len; i++)
    {
      const GinDropZone *zone = &g_array_index (zones, GinDropZone, i);

      if (graphene_rect_contains_point (&zone->reach, &self->point)
          && (zone->site.kind != GIN_DROP_SITE_MELD || self->from.kind == GIN_DROP_SITE_HAND))
        return zone->site;
    }
  return (GinDropSite){ GIN_DROP_SITE_NONE, GIN_NO_CARD };
}

static graphene_rect_t
held_site (const GinDrag *self)
{
  graphene_rect_t site = self->first_bounds;

  graphene_rect_offset (&site, self->point.x - self->start.x, self->point.y - self->start.y);
  return site;
}

/* By the held card's edge, as if it were slid in there. */
static int
find_gap (const GinDrag *self, graphene_rect_t *bar)
{
  return gin_drop_zones_find_gap (
      self->parts, gin_hand_sorting_find_card (self->parts->game, self->from.card),
      (graphene_point_t){ held_site (self).origin.x, self->point.y }, bar);
}

/* The cards close up around the one that was pressed on. */
static void
hold_cards (GinDrag *self)
{
  g_autoptr (GPtrArray) pictures = gin_table_parts_find (
      gtk_widget_get_ancestor (GTK_WIDGET (self->picture), GIN_TYPE_FAN), GIN_TYPE_CARD_PICTURE);
  guint pressed = 0;

  for (guint i = pictures->len; i-- > 0;)
    if (pictures->pdata[i] != self->picture
        && !gin_cards_has (self->carried, gin_card_picture_get_card (pictures->pdata[i])))
      g_ptr_array_remove_index (pictures, i);
  g_ptr_array_find (pictures, self->picture, &pressed);
  for (guint i = 0; i < pictures->len; i++)
    {
      graphene_rect_t site = held_site (self);

      site.origin.x += site.size.width * SPREAD / 100 * ((float) i - (float) pressed);
      gin_motion_hold (self->motion, pictures->pdata[i], site);
    }
}

/* Cards that are refused do not stay selected. */
static void
lay_cards (const GinDrag *self, const GinDrop *drop, GinDropSite to)
{
  const GinCards before = selected (self);

  gin_selection_set (self->parts->selection, drop->cards);
  if (drop->type == GIN_DROP_DISCARD)
    gtk_widget_activate_action (self->widget, "play.discard-selection", NULL);
  else if (to.kind == GIN_DROP_SITE_MELD)
    gtk_widget_activate_action (self->widget, "play.lay-on", "y", to.card);
  else
    gtk_widget_activate_action (self->widget, "play.play-selection", NULL);
  if (!drop->allowed)
    gin_selection_set (self->parts->selection, before);
}

static void
arrange (const GinDrag *self)
{
  graphene_rect_t bar;
  const int position = find_gap (self, &bar);

  if (position != gin_hand_sorting_find_card (self->parts->game, self->from.card))
    gtk_widget_activate_action (self->widget, "hand.place", "(yi)", self->from.card, position);
}

static void
drop_cards (const GinDrag *self)
{
  const GinDropSite to = find_target (self);
  const GinDrop drop = plan (self, to);

  if (drop.type == GIN_DROP_ARRANGE)
    arrange (self);
  else if (drop.type == GIN_DROP_DRAW)
    gtk_widget_activate_action (self->widget, "play.draw", NULL);
  else if (drop.type == GIN_DROP_TAKE)
    gtk_widget_activate_action (self->widget, "play.take-card", "y", self->from.card);

  else if (drop.type != GIN_DROP_NOTHING)
    lay_cards (self, &drop, to);
}

bool
gin_drag_cancel (GinDrag *self)
{
  const bool was_under_way = self->is_under_way;

  self->is_under_way = false;
  g_clear_object (&self->picture);
  if (was_under_way)
    {
      gin_motion_let_go (self->motion);
      gtk_widget_set_cursor (self->widget, NULL);
      gtk_widget_queue_draw (self->widget);
    }
  return was_under_way;
}

void
gin_drag_check (GinDrag *self)
{
  if (self->picture != NULL
      && (gin_drop_carried (view_of (self), selected (self), self->from) != self->carried
          || gin_card_picture_get_card (self->picture) != self->from.card
          || !gtk_widget_get_mapped (GTK_WIDGET (self->picture))))
    gin_drag_cancel (self);
}

/* A press in the sort menu passes this way too, and may be over a card. */
static bool
is_on_table (const GinDrag *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (self->gesture));

  return gdk_event_get_surface (event)
         == gtk_native_get_surface (gtk_widget_get_native (self->widget));
}

static void
on_begin (GinDrag *self, double x, double y)
{
  GinCardPicture *picture = NULL;

  self->from.kind = GIN_DROP_SITE_NONE;
  if (is_on_table (self)
      && gtk_widget_compute_point (self->widget, self->parts->cloth,
                                   &GRAPHENE_POINT_INIT ((float) x, (float) y), &self->start))
    self->from = gin_drop_zones_pick (self->parts, self->start, &picture);
  if (self->from.kind == GIN_DROP_SITE_NONE)
    {
      gtk_gesture_set_state (self->gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  g_set_object (&self->picture, picture);
  self->carried = gin_drop_carried (view_of (self), selected (self), self->from);
  self->first_bounds = gin_table_parts_bounds (self->parts, picture);
}

static void
on_update (GinDrag *self, double across, double down)
{
  gin_drag_check (self);
  if (self->picture == NULL
      || (!self->is_under_way
          && !gtk_drag_check_threshold (self->widget, 0, 0, (int) across, (int) down)))
    return;
  if (!self->is_under_way)
    {
      /* This takes the press from the card, which would otherwise be clicked. */
      gtk_gesture_set_state (self->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (self->widget, "grabbing");
    }
  self->is_under_way = true;
  self->point = (graphene_point_t){ self->start.x + (float) across, self->start.y + (float) down };
  hold_cards (self);
}

static void
on_end (GinDrag *self)
{
  if (gin_drag_cancel (self))
    drop_cards (self);
}

static void
on_cancel (GinDrag *self)
{
  gin_drag_cancel (self);
}

GinDrag *
gin_drag_new (GtkWidget *widget, const GinTableParts *parts, GinMotion *motion)
{
  GinDrag *self = g_new (GinDrag, 1);

  *self = (GinDrag){ widget, gtk_gesture_drag_new (), parts, motion };
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (self->gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (self->gesture, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (self->gesture, "cancel", G_CALLBACK (on_cancel), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture),
                                              GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (self->gesture));
  return self;
}

void
gin_drag_free (GinDrag *self)
{
  gin_drag_cancel (self);
  gtk_widget_remove_controller (self->widget, GTK_EVENT_CONTROLLER (self->gesture));
  g_free (self);
}

/* A card on its way to the hand may fall short, so there the cloth stands for the hand. */
static GinDropSite
shown_as (const GinDrag *self, GinDropSite site)
{
  return self->from.kind != GIN_DROP_SITE_HAND && site.kind == GIN_DROP_SITE_CLOTH
             ? (GinDropSite){ GIN_DROP_SITE_HAND, GIN_NO_CARD }
             : site;
}

void
gin_drag_draw_zones (const GinDrag *self, GtkSnapshot *snapshot)
{
  if (!self->is_under_way)
    return;

  g_autoptr (GArray) zones = gin_drop_zones_list (self->parts);
  const GinDropSite target = shown_as (self, find_target (self));

  for (guint i = 0; i < zones->len; i++)
    {
      const GinDropZone *zone = &g_array_index (zones, GinDropZone, i);
      const GinDrop drop = plan (self, zone->site);
      const bool is_target = zone->site.kind == target.kind && zone->site.card == target.card;

      if (drop.allowed && drop.type != GIN_DROP_ARRANGE
          && shown_as (self, zone->site).kind == zone->site.kind)
        gin_paint_outline (snapshot, zone->outline, ZONE_RADIUS, is_target ? 4 : 2,
                           is_target ? GIN_PAINT_GOLD : (GdkRGBA){ 1, 1, 1, 0.75F });
    }
}

void
gin_drag_draw_label (const GinDrag *self, GtkSnapshot *snapshot)
{
  if (!self->is_under_way)
    return;

  const GinDrop drop = plan (self, find_target (self));
  const graphene_rect_t site = held_site (self);
  g_autofree char *label = gin_drop_label (&drop);
  graphene_rect_t bar;

  /* Above the card, where a finger does not hide it. */
  if (label != NULL)
    gin_paint_badge (snapshot, self->parts->cloth, label,
                     (graphene_point_t){ site.origin.x + site.size.width / 2, site.origin.y - 4 },
                     true);
  if (drop.type == GIN_DROP_ARRANGE
      && find_gap (self, &bar) != gin_hand_sorting_find_card (self->parts->game, self->from.card))
    gin_paint_pill (snapshot, bar, GIN_PAINT_GOLD);
}
