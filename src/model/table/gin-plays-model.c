#include "model/table/gin-plays-model.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "model/base/gin-row.h"
#include "model/text/gin-narrator.h"

#include <glib/gi18n.h>

struct _GinPlaysModel
{
  GinModel parent_instance;
  GinSelectedCards selection;
  GArray *offers; /* of GinOffer */
  int choices;
  char *text; /* of the rows */
};

enum
{
  SHOWN,
  ACTIVE,
  ROWS,
  CAN_PLAY,
  PLAY_LABEL,
  CAN_DISCARD,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinPlaysModel, gin_plays_model, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_array_unref (GIN_PLAYS_MODEL (object)->offers);
  g_free (GIN_PLAYS_MODEL (object)->text);
  G_OBJECT_CLASS (gin_plays_model_parent_class)->finalize (object);
}

static void
gin_plays_model_class_init (GinPlaysModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [SHOWN] = { "shown", G_TYPE_BOOLEAN },
    [ACTIVE] = { "active", G_TYPE_BOOLEAN },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [CAN_PLAY] = { "can-play", G_TYPE_BOOLEAN },
    [PLAY_LABEL] = { "play-label", G_TYPE_STRING },
    [CAN_DISCARD] = { "can-discard", G_TYPE_BOOLEAN },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_plays_model_init (GinPlaysModel *self)
{
  self->offers = g_array_new (FALSE, FALSE, sizeof (GinOffer));
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

static void
offer (GinPlaysModel *self, GinCards cards, GinCards onto)
{
  g_array_append_vals (self->offers, &(GinOffer){ cards, onto }, 1);
}

static void
offer_selection (GinPlaysModel *self, const GinView *view)
{
  const GinMelds *melds = &view->table.table_melds.melds;
  const GinCards cards = self->selection.cards;
  GinMove move = gin_move_meld (view->seat, cards);
  const bool is_meld = gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED;

  if (is_meld)
    offer (self, cards, 0);
  for (int i = 0; cards && i < melds->count; i++)
    if (gin_plays_begin_layoffs (view, cards, gin_cards_first (melds->melds[i]), &move)
        == GIN_ALLOWED)
      {
        offer (self, cards, melds->melds[i]);
        self->selection.melds |= melds->melds[i];
      }
  self->choices = is_meld ? 1 : (int) self->offers->len;
}

static void
offer_the_rest (GinPlaysModel *self, const GinView *view)
{
  g_autoptr (GArray) plays = gin_plays_find (view);

  for (guint i = 0; i < plays->len; i++)
    {
      const GinMove *move = &g_array_index (plays, GinMove, i);
      const GinCards cards = gin_move_cards_laid (move);

      if ((self->selection.cards & ~cards) == 0 && cards != self->selection.cards)
        offer (self, cards, gin_melds_find (&view->table.table_melds.melds, move->onto));
    }
}

static GinRow *
offer_row (const GinOffer *play)
{
  GinRow *row = gin_row_take (gin_narrator_play (play->cards, play->onto));

  gin_row_set_title (row, play->onto ? _ ("Lay off") : C_ ("verb", "Meld"));
  gin_card_list_show_cards (gin_row_add_cards (row), play->cards | play->onto,
                            play->onto ? play->cards : 0);
  return row;
}

static const char *
idle_note (const GinPlaysModel *self, const GinView *view)
{
  if (!gin_view_may (view, GIN_MOVE_MELD))
    return _ ("This fills in when you have drawn.");
  return self->selection.cards ? _ ("No meld or layoff uses the selected cards.")
                               : _ ("You have nothing to meld or lay off.");
}

static void
show_offers (GinPlaysModel *self, const GinView *view)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *before = g_steal_pointer (&self->text);

  for (guint i = 0; i < self->offers->len; i++)
    g_ptr_array_add (rows, offer_row (&g_array_index (self->offers, GinOffer, i)));
  if (rows->len == 0)
    gin_rows_add (rows, GIN_ROW_NOTE, g_strdup (idle_note (self, view)));
  self->text = gin_rows_join (rows);
  if (g_strcmp0 (before, self->text) != 0)
    gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}

void
gin_plays_model_update (GinPlaysModel *self, const GinView *view, GinCards selected)
{
  g_return_if_fail (GIN_IS_PLAYS_MODEL (self));

  self->selection = (GinSelectedCards){ .cards = selected };
  g_array_set_size (self->offers, 0);
  offer_selection (self, view);
  offer_the_rest (self, view);

  gin_model_set_bool (self, SHOWN, view->table.rules.variant->open_melds);
  /* First, so that the focus can leave the panel before what it is on goes away. */
  gin_model_set_bool (self, ACTIVE, self->offers->len > 0);
  gin_model_set_bool (self, CAN_PLAY, self->choices > 0);
  gin_model_set_bool (self, CAN_DISCARD,
                      gin_cards_count (selected) == 1
                          && (selected & gin_view_discardable (view)) != 0);
  if (self->choices > 1)
    gin_model_set_string (self, PLAY_LABEL, _ ("Lay Off…"));
  else if (self->choices == 1)
    gin_model_set_string (self, PLAY_LABEL,
                          gin_plays_model_get_offer (self, 0)->onto ? _ ("Lay Off")
                                                                    : C_ ("verb", "Meld"));
  show_offers (self, view);
}

GinSelectedCards
gin_plays_model_get_selection (GinPlaysModel *self)
{
  g_return_val_if_fail (GIN_IS_PLAYS_MODEL (self), (GinSelectedCards){ 0 });

  return self->selection;
}

const GinOffer *
gin_plays_model_get_offer (GinPlaysModel *self, int position)
{
  g_return_val_if_fail (GIN_IS_PLAYS_MODEL (self), NULL);

  return (guint) position < self->offers->len ? &g_array_index (self->offers, GinOffer, position)
                                              : NULL;
}

int
gin_plays_model_count_choices (GinPlaysModel *self)
{
  g_return_val_if_fail (GIN_IS_PLAYS_MODEL (self), 0);

  return self->choices;
}
