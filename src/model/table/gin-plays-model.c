#include "model/table/gin-plays-model.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "engine/gin-way-out.h"
#include "model/base/gin-row.h"
#include "model/table/gin-knock-model.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

struct _GinPlaysModel
{
  GinModel parent_instance;
  GinSelectedCards selection;
  GArray *offers; /* of GinOffer */
  int choices;
  GinCard knock_card;
  char *text; /* of the rows */
};

enum
{
  ACTIVE,
  ROWS,
  CAN_PLAY,
  PLAY_LABEL,
  CAN_DISCARD,
  CAN_GO_OUT,
  CAN_KNOCK,
  KNOCK_LABEL,
  HAS_OTHER_KNOCKS,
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

    [ACTIVE] = { "active", G_TYPE_BOOLEAN },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [CAN_PLAY] = { "can-play", G_TYPE_BOOLEAN },
    [PLAY_LABEL] = { "play-label", G_TYPE_STRING },
    [CAN_DISCARD] = { "can-discard", G_TYPE_BOOLEAN },
    [CAN_GO_OUT] = { "can-go-out", G_TYPE_BOOLEAN },
    [CAN_KNOCK] = { "can-knock", G_TYPE_BOOLEAN },
    [KNOCK_LABEL] = { "knock-label", G_TYPE_STRING },
    [HAS_OTHER_KNOCKS] = { "has-other-knocks", G_TYPE_BOOLEAN },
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
offer (GinPlaysModel *self, GinOffer play)
{
  g_array_append_val (self->offers, play);
}

static void
offer_selection (GinPlaysModel *self, const GinView *view)
{
  const GinMelds *melds = &view->table.table_melds.melds;
  const GinCards cards = self->selection.cards;
  GinJokerNames ways[GIN_MAX_NAMINGS];
  const int as_meld = gin_plays_list_legal_namings (view, cards, GIN_NO_CARD, ways);

  for (int way = 0; way < as_meld; way++)
    offer (self, (GinOffer){ cards, 0, ways[way] });
  for (const GinCards *meld = melds->melds; meld < melds->melds + melds->count; meld++)
    {
      const int count = gin_plays_list_legal_namings (view, cards, gin_cards_first (*meld), ways);

      for (int way = 0; way < count; way++)
        offer (self, (GinOffer){ cards, *meld, ways[way] });
      self->selection.melds |= count > 0 ? *meld : 0;
    }
  self->choices = as_meld > 0 ? as_meld : (int) self->offers->len;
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
        offer (self, (GinOffer){ cards, gin_melds_find (&view->table.table_melds.melds, move->onto),
                                 gin_table_melds_names_with (&view->table.table_melds, move) });
    }
}

static GinRow *
offer_row (const GinOffer *play)
{
  if (play->cards == 0)
    {
      GinRow *way_out = gin_row_new (_ ("Go out."));

      gin_row_set_title (way_out, _ ("Go Out"));
      return way_out;
    }

  GinRow *row = gin_row_take (gin_narrator_play (play->cards, play->onto, play->names));

  gin_row_set_title (row, play->onto ? _ ("Lay off") : C_ ("verb", "Meld"));
  gin_card_list_show_meld (gin_row_add_cards (row), play->cards | play->onto, play->names,
                           play->onto ? play->cards : 0);
  return row;
}

static void
show_offers (GinPlaysModel *self)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autofree char *before = g_steal_pointer (&self->text);

  for (guint i = 0; i < self->offers->len; i++)
    g_ptr_array_add (rows, offer_row (&g_array_index (self->offers, GinOffer, i)));

  self->text = gin_rows_join (rows);
  if (g_strcmp0 (before, self->text) != 0)
    gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}

static bool
has_other_knocks (const GinView *view, const GinKnocks *knocks)
{
  if (knocks->count != 1)
    return knocks->count > 1;

  g_autoptr (GArray) ways = gin_knock_arrangements (
      gin_rules_aces (&view->table.rules), gin_cards_without (view->hand, knocks->knocks[0].card),
      view->table.knock_limit);

  return ways->len > 1;
}

/* With the selected card, if that will do. A plain table does not let on whether any will. */
static void
offer_knock (GinPlaysModel *self, const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinKnocks knocks = gin_knocks_find (view);
  const GinKnock *chosen = knocks.count > 0 ? &knocks.knocks[0] : NULL;

  for (int i = 1; i < knocks.count; i++)
    if (self->selection.cards == gin_cards_of (knocks.knocks[i].card))
      chosen = &knocks.knocks[i];
  self->knock_card = chosen != NULL ? chosen->card : GIN_NO_CARD;
  if (narrator->plain)
    gin_model_set_string (self, KNOCK_LABEL,
                          view->table.knock_limit > 0 ? _ ("Knock") : _ ("Go Gin"));
  else if (chosen != NULL)
    gin_model_take_string (self, KNOCK_LABEL, gin_knock_label (chosen));
  gin_model_set_bool (self, CAN_KNOCK,
                      narrator->plain ? gin_view_may (view, GIN_MOVE_KNOCK) : chosen != NULL);
  gin_model_set_bool (self, HAS_OTHER_KNOCKS, !narrator->plain && has_other_knocks (view, &knocks));
}

/* With nothing selected, the button selects the first offer. */
static const char *
find_play_label (GinPlaysModel *self)
{
  const GinOffer *first = gin_plays_model_get_offer (self, 0);

  if (self->choices == 1)
    return first->onto ? _ ("Lay Off") : C_ ("verb", "Meld");
  return first->onto ? _ ("Lay Off…") : _ ("Meld…");
}

void
gin_plays_model_update (GinPlaysModel *self, const GinNarrator *narrator, GinCards selected)
{
  g_return_if_fail (GIN_IS_PLAYS_MODEL (self));

  const GinView *view = narrator->view;
  const bool goes_out = gin_view_may (view, GIN_MOVE_MELD) && gin_cards_count (view->hand) > 1
                        && gin_way_out_find (view, NULL);

  self->selection = (GinSelectedCards){ .cards = selected };
  g_array_set_size (self->offers, 0);
  if (goes_out && selected == 0)
    offer (self, (GinOffer){ 0 });
  self->choices = 0;
  if (selected && view->table.rules.variant->open_melds)
    offer_selection (self, view);
  offer_the_rest (self, view);

  const bool suggests = selected == 0 && !goes_out && !narrator->plain && self->offers->len > 0;

  /* First, so that the focus can leave the panel before what it is on goes away. */
  gin_model_set_bool (self, ACTIVE, self->offers->len > 0);
  if (self->choices > 0 || suggests)
    gin_model_set_string (self, PLAY_LABEL, find_play_label (self));
  gin_model_set_bool (self, CAN_PLAY, self->choices > 0 || suggests);
  gin_model_set_bool (self, CAN_GO_OUT, goes_out && !narrator->plain);
  gin_model_set_bool (self, CAN_DISCARD,
                      gin_cards_count (selected) == 1 && !view->table.must_knock
                          && (selected & gin_view_discardable (view)) != 0);
  offer_knock (self, narrator);
  show_offers (self);
}

void
gin_plays_model_narrow (GinPlaysModel *self, GinCard onto)
{
  g_return_if_fail (GIN_IS_PLAYS_MODEL (self));

  if (!gin_cards_has (self->selection.melds, onto))
    return;
  for (int i = (int) self->offers->len - 1; i >= 0; i--)
    {
      const GinOffer *play = gin_plays_model_get_offer (self, i);

      if (play->cards != self->selection.cards || !gin_cards_has (play->onto, onto))
        g_array_remove_index (self->offers, (guint) i);
    }
  self->choices = (int) self->offers->len;
  show_offers (self);
}

GinCard
gin_plays_model_get_knock_card (GinPlaysModel *self)
{
  g_return_val_if_fail (GIN_IS_PLAYS_MODEL (self), GIN_NO_CARD);

  return self->knock_card;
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
