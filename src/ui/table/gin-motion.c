#include "ui/table/gin-motion.h"

#include "model/table/gin-card-origin.h"
#include "model/table/gin-piles-model.h"
#include "ui/base/gin-compat.h"
#include "ui/cards/gin-card-cache.h"

#include <adwaita.h>
#include <math.h>

enum
{
  FLIGHT_US = 260 * 1000,
  /* Between one card of a deal and the next. */
  DEAL_STEP_US = 8 * 1000,
  /* Between one card being turned over and the next; and until the layoffs cross. */
  TURN_STEP_US = 30 * 1000,
  LAYOFF_DELAY_US = 800 * 1000,
  /* A card that the style sheet has lifted by this much has not moved. */
  LIFT = 16,
};

typedef enum
{
  AT_REST,
  SLIDING, /* among its neighbours */
  FLYING,  /* above everything */
  HELD
} State;

typedef struct
{
  graphene_rect_t place;
  GinCard face;
} Sight;

typedef struct
{
  GinCardPicture *picture;
  GinSeat seat; /* another player's, if the card lies at their place */
  Sight home;
  Sight start;
  Sight now;
  float turn; /* how much of its width shows while it is turned over */
  State state;
  gint64 start_time;
} Card;

struct GinMotion
{
  const GinTableParts *parts;
  GArray *cards;
  GinView view; /* as of the last layout */
  int width;    /* of the room that the cloth had */
  int height;
  guint ticker;
};

static void
clear_card (gpointer card)
{
  g_object_unref (((Card *) card)->picture);
}

static GArray *
new_cards (void)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (Card));

  g_array_set_clear_func (cards, clear_card);
  return cards;
}

GinMotion *
gin_motion_new (const GinTableParts *parts)
{
  GinMotion *self = g_new0 (GinMotion, 1);

  self->parts = parts;
  self->cards = new_cards ();
  return self;
}

void
gin_motion_free (GinMotion *self)
{
  if (self->ticker != 0)
    gtk_widget_remove_tick_callback (self->parts->cloth, self->ticker);
  g_array_unref (self->cards);
  g_free (self);
}

static Card *
card_at (const GArray *cards, guint i)
{
  return &g_array_index (cards, Card, i);
}

static Card *
find_picture (const GArray *cards, const GinCardPicture *picture)
{
  for (guint i = 0; i < cards->len; i++)
    if (card_at (cards, i)->picture == picture)
      return card_at (cards, i);
  return NULL;
}

/* The last card that lay with that face up, and at @seat unless that is GIN_NO_SEAT. */
static Card *
find_face (const GArray *cards, GinCard face, GinSeat seat)
{
  for (guint i = cards->len; i-- > 0;)
    if (card_at (cards, i)->home.face == face
        && (seat == GIN_NO_SEAT || card_at (cards, i)->seat == seat))
      return card_at (cards, i);
  return NULL;
}

static graphene_rect_t
turned_place (const Card *card)
{
  graphene_rect_t place = card->now.place;

  graphene_rect_inset (&place, place.size.width * (1 - card->turn) / 2, 0);
  return place;
}

static void
pose (const GinMotion *self, const Card *card)
{
  const GinTable *table = &self->view.table;
  GinCardPose pose = { turned_place (card), card->state == SLIDING ? card->now.face : GIN_NO_CARD };

  graphene_rect_offset (&pose.place, -card->home.place.origin.x, -card->home.place.origin.y);
  if (card->state != SLIDING
      && gtk_widget_is_ancestor (GTK_WIDGET (card->picture), GTK_WIDGET (self->parts->piles)))
    {
      pose.on_pile = true;
      if (card->home.face == GIN_CARD_BACK)
        pose.under = table->stock_count > 1 ? GIN_CARD_BACK : GIN_CARD_SPACE;
      else
        pose.under = table->pile_count > 1 ? table->pile[table->pile_count - 2] : GIN_CARD_SPACE;
    }
  gin_card_picture_set_pose (card->picture, card->state != AT_REST ? &pose : NULL);
}

static void
lay_down (Card *card)
{
  card->state = AT_REST;
  card->now = card->home;
}

static void
advance (const GinMotion *self, Card *card, gint64 time)
{
  const double progress = CLAMP ((double) (time - card->start_time) / FLIGHT_US, 0, 1);

  card->home.place = gin_table_parts_bounds (self->parts, card->picture);
  graphene_rect_interpolate (&card->start.place, &card->home.place,
                             adw_easing_ease (ADW_EASE_OUT_CUBIC, progress), &card->now.place);
  card->now.face = progress < 0.5 ? card->start.face : card->home.face;
  card->turn = card->start.face != card->home.face ? (float) sin (G_PI * fabs (progress - 0.5)) : 1;
  if (progress >= 1)
    lay_down (card);
}

static bool
is_moving (const Card *card)
{
  return card->state == SLIDING || card->state == FLYING;
}

static gboolean
on_tick (GtkWidget *cloth, GdkFrameClock *clock, gpointer data)
{
  GinMotion *self = data;
  bool goes_on = false;

  for (guint i = 0; i < self->cards->len; i++)
    {
      Card *card = card_at (self->cards, i);

      if (!is_moving (card))
        continue;
      if (gtk_widget_get_mapped (GTK_WIDGET (card->picture)))
        advance (self, card, gdk_frame_clock_get_frame_time (clock));
      else
        lay_down (card);
      pose (self, card);
      goes_on |= is_moving (card);
    }
  self->ticker = goes_on ? self->ticker : 0;
  return goes_on;
}

static void
set_off (GinMotion *self, Card *card, Sight start, State state, gint64 delay)
{
  GtkWidget *cloth = self->parts->cloth;

  lay_down (card);
  if (!gtk_widget_get_mapped (cloth) || !gin_widget_may_animate (cloth))
    return;
  card->start = card->now = start;
  card->turn = 1;
  card->state = state;
  card->start_time = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (cloth)) + delay;
  if (self->ticker == 0)
    self->ticker = gtk_widget_add_tick_callback (cloth, on_tick, self, NULL);
}

/* The hand is drawn last, so a card can come straight in among its neighbours there. */
static State
way_to (const GinMotion *self, const Card *card)
{
  return gtk_widget_is_ancestor (GTK_WIDGET (card->picture), GTK_WIDGET (self->parts->hand))
             ? SLIDING
             : FLYING;
}

static void
go_on (GinMotion *self, Card *card, const Card *old)
{
  const Sight home = card->home;
  const graphene_rect_t *was = &old->home.place;
  const bool has_moved = was->origin.x != home.place.origin.x
                         || was->size.height != home.place.size.height
                         || fabsf (was->origin.y - home.place.origin.y) > LIFT;

  *card = *old;
  card->home = home;
  if (has_moved && old->state != HELD)
    set_off (self, card, old->now, old->state == FLYING ? FLYING : SLIDING, 0);
  else if (old->state == AT_REST)
    lay_down (card);
}

static Card *
find_origin (const GinMotion *self, const GArray *old, GinCardOrigin origin)
{
  if (origin.kind == GIN_FROM_SEAT)
    return find_face (old, GIN_CARD_BACK, origin.seat);
  if (origin.kind == GIN_FROM_PILE && find_face (old, origin.face, GIN_NO_SEAT) != NULL)
    return find_face (old, origin.face, GIN_NO_SEAT);
  if (origin.kind == GIN_FROM_NOWHERE)
    return NULL;
  return find_picture (old, gin_table_parts_get_pile (self->parts, origin.kind == GIN_FROM_STOCK
                                                                       ? GIN_PILE_STOCK
                                                                       : GIN_PILE_DISCARDS));
}

/* Each hand is turned over where it lies, and then the layoffs cross. Returns false for a card that
 * does neither. */
static bool
show_down (GinMotion *self, Card *card, const GArray *old, int *turned)
{
  const GinResult *result = &self->view.table.result;
  const GinCard face = card->home.face;

  if (result->defender != GIN_NO_SEAT
      && gin_cards_has (result->hands[result->defender].laid_off, face))
    {
      const Card *source = result->defender == self->view.seat
                               ? find_face (old, face, GIN_NO_SEAT)
                               : find_face (old, GIN_CARD_BACK, result->defender);

      if (source != NULL)
        set_off (self, card, (Sight){ source->now.place, face }, FLYING, LAYOFF_DELAY_US);
      return true;
    }
  if (card->seat == GIN_NO_SEAT || !gin_cards_has (result->hands[card->seat].cards, face))
    return false;
  set_off (self, card, (Sight){ card->home.place, GIN_CARD_BACK }, SLIDING,
           (gint64) turned[card->seat]++ * TURN_STEP_US);
  return true;
}

static void
arrive (GinMotion *self, Card *card, const GArray *old, const GinView *before, int *backs)
{
  const GinCard face = card->home.face;
  const Card *source = face < GIN_CARD_BACK ? find_face (old, face, GIN_NO_SEAT) : NULL;
  GinCardOrigin origin = { GIN_FROM_NOWHERE, GIN_NO_SEAT, face };

  if (self->view.table.counted && !before->table.counted && face < GIN_CARD_BACK
      && show_down (self, card, old, backs))
    return;
  if (source == NULL && face < GIN_CARD_BACK)
    origin = gin_card_origin_of_card (before, &self->view, face);
  else if (face == GIN_CARD_BACK && card->seat != GIN_NO_SEAT)
    origin = gin_card_origin_of_back (before, &self->view, card->seat, backs[card->seat]++);
  source = source != NULL ? source : find_origin (self, old, origin);
  if (source == NULL)
    return;
  set_off (self, card, (Sight){ source->now.place, origin.face }, way_to (self, card), 0);

  /* A card that was let go on its way from the stock does not also go back there. */
  Card *stock = origin.kind == GIN_FROM_STOCK ? find_picture (self->cards, source->picture) : NULL;

  if (stock != NULL && stock->state == FLYING)
    lay_down (stock);
}

static void
follow_moves (GinMotion *self, const GArray *old, const GinView *before)
{
  int backs[GIN_MAX_SEATS] = { 0 };

  for (guint i = 0; i < self->cards->len; i++)
    {
      Card *card = card_at (self->cards, i);
      const Card *same = find_picture (old, card->picture);

      if (same != NULL && same->home.face == card->home.face)
        go_on (self, card, same);
      else
        arrive (self, card, old, before, backs);
    }
}

static void
deal (GinMotion *self)
{
  const Card *stock =
      find_picture (self->cards, gin_table_parts_get_pile (self->parts, GIN_PILE_STOCK));

  for (guint i = 0; stock != NULL && i < self->cards->len; i++)
    {
      Card *card = card_at (self->cards, i);

      if (card != stock && card->home.face != GIN_CARD_SPACE)
        set_off (self, card, stock->home, SLIDING, (gint64) i * DEAL_STEP_US);
    }
}

static GinSeat
seat_of (const GinMotion *self, GtkWidget *picture)
{
  for (int step = 1; step < self->view.table.rules.players; step++)
    if (gtk_widget_is_ancestor (picture, self->parts->seats[step]))
      return (self->view.seat + step) % self->view.table.rules.players;
  return GIN_NO_SEAT;
}

static GArray *
look_at_cards (const GinMotion *self)
{
  g_autoptr (GPtrArray) pictures = gin_table_parts_find (self->parts->cloth, GIN_TYPE_CARD_PICTURE);
  GArray *cards = new_cards ();

  for (guint i = 0; i < pictures->len; i++)
    {
      GinCardPicture *picture = pictures->pdata[i];
      const Sight home = { gin_table_parts_bounds (self->parts, picture),
                           gin_card_picture_get_card (picture) };
      const Card card = {
        g_object_ref (picture), seat_of (self, GTK_WIDGET (picture)), home, home, home, 1
      };

      g_array_append_val (cards, card);
    }
  return cards;
}

void
gin_motion_follow (GinMotion *self)
{
  g_autoptr (GArray) old = self->cards;
  const GinView before = self->view;
  GtkWidget *room = gtk_widget_get_parent (self->parts->cloth);
  const bool is_resized =
      gtk_widget_get_width (room) != self->width || gtk_widget_get_height (room) != self->height;

  self->width = gtk_widget_get_width (room);
  self->height = gtk_widget_get_height (room);
  self->view = *gin_game_get_view (self->parts->game);
  self->cards = look_at_cards (self);
  if (!is_resized && gin_card_origin_is_deal (&before, &self->view))
    deal (self);
  else if (!is_resized)
    follow_moves (self, old, &before);
  for (guint i = 0; i < self->cards->len; i++)
    pose (self, card_at (self->cards, i));
}

void
gin_motion_hold (GinMotion *self, GinCardPicture *picture, graphene_rect_t place)
{
  Card *card = find_picture (self->cards, picture);

  if (card == NULL)
    return;
  card->state = HELD;
  card->now = (Sight){ place, card->home.face };
  card->turn = 1;
  pose (self, card);
}

void
gin_motion_let_go (GinMotion *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    {
      Card *card = card_at (self->cards, i);

      if (card->state != HELD)
        continue;
      set_off (self, card, card->now, way_to (self, card), 0);
      pose (self, card);
    }
}

void
gin_motion_draw (const GinMotion *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->cards->len; i++)
    {
      const Card *card = card_at (self->cards, i);
      const graphene_rect_t place = turned_place (card);

      if (card->state == FLYING || card->state == HELD)
        gin_card_cache_draw (gin_card_cache_get_default (), snapshot, GTK_WIDGET (card->picture),
                             card->now.face, &place);
    }
}
