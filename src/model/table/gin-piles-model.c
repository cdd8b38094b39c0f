#include "model/table/gin-piles-model.h"

#include "model/base/gin-card-list.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

struct _GinPilesModel
{
  GinModel parent_instance;
  GinView view;
  GinCard previewed;

  GinCard advised;            /* to take */
  bool updating;              /* a change of cards can move the focus, which asks for a preview */
  GinFit fits[GIN_MAX_CARDS]; /* of the spread's cards, while they can be taken */
};

enum
{
  PILES,
  SPREAD,
  IS_SPREAD,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinPilesModel, gin_piles_model, GIN_TYPE_MODEL)

static void
gin_piles_model_class_init (GinPilesModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [PILES] = { "piles", GIN_TYPE_CARD_LIST },
    [SPREAD] = { "spread", GIN_TYPE_CARD_LIST },
    [IS_SPREAD] = { "is-spread", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_piles_model_init (GinPilesModel *self)
{
  gin_model_take_object (self, PILES, gin_card_list_new ());
  gin_model_take_object (self, SPREAD, gin_card_list_new ());
}

static bool
awaits_card (const GinView *view)
{
  return gin_view_may (view, GIN_MOVE_DRAW) || gin_view_may (view, GIN_MOVE_TAKE);
}

static void
put_stock (GinCardList *piles, const GinView *view, bool advised)
{
  const int count = view->table.stock_count;
  g_autofree char *caption = gin_words_format (_ ("Stock: %d"), count);
  g_autofree char *label =
      gin_words_format (ngettext ("Stock, %d card", "Stock, %d cards", (gulong) count), count);

  gin_card_list_put (
      piles, GIN_PILE_STOCK,
      &(GinCardLook){
          .card = count > 0 ? GIN_CARD_BACK : GIN_CARD_SPACE,
          .group = GIN_PILE_STOCK,
          .caption = caption,
          .label = label,
          .marked = gin_view_may (view, GIN_MOVE_DRAW),
          .dimmed = count > 0 && awaits_card (view) && !gin_view_may (view, GIN_MOVE_DRAW),
          .advised = advised,
      });
}

static char *
label_discards (GinCard top)
{
  if (top == GIN_CARD_BACK)
    return g_strdup (_ ("Discard pile, with the knock card face down"));
  if (top == GIN_NO_CARD)
    return g_strdup (_ ("Discard pile, empty"));
  /* Translators: %s is the card on top. */
  return gin_words_format (_ ("Discard pile, %s"), gin_words_card (top));
}

static void
put_discards (GinCardList *piles, const GinView *view, bool advised)
{
  const GinTable *table = &view->table;
  const bool face_down =
      table->knocker != GIN_NO_SEAT && table->result.outcome != GIN_OUTCOME_BIG_GIN;
  const GinCard top = face_down ? GIN_CARD_BACK : gin_table_upcard (table);
  g_autofree char *label = label_discards (top);

  gin_card_list_put (
      piles, GIN_PILE_DISCARDS,
      &(GinCardLook){
          .card = top,
          .group = GIN_PILE_DISCARDS,
          .caption = _ ("Discards"),
          .label = label,
          .marked = gin_view_may (view, GIN_MOVE_TAKE),
          .dimmed = top != GIN_NO_CARD && awaits_card (view) && !gin_view_may (view, GIN_MOVE_TAKE),
          .advised = advised,
      });
}

static char *
label_spread_card (const GinPilesModel *self, int position)
{
  const GinTable *table = &self->view.table;
  const char *name = gin_words_card (table->pile[position]);
  const int above = table->pile_count - 1 - position;

  if (above == 0)
    /* Translators: %s is a card. */
    return gin_words_sentence (_ ("%s, on top."), name);
  if (gin_view_may (&self->view, GIN_MOVE_TAKE))
    return gin_narrator_deep_take (&self->fits[position]);
  return gin_words_sentence (ngettext ("%s, under %d card.", "%s, under %d cards.", (gulong) above),
                             name, above);
}

static char *
caption_spread (const GinTable *table, GinCards lifted)
{
  const int count = gin_cards_count (lifted);

  if (count == 0)
    return gin_words_format (_ ("Discards: %d"), table->pile_count);
  /* Translators: what taking the focused card of the pile would do. */
  return gin_words_format (ngettext ("Picks up %d card", "Picks up %d cards", (gulong) count),
                           count);
}

static void
show_spread (GinPilesModel *self, GinCard card)
{
  const GinTable *table = &self->view.table;
  const int count = gin_model_get_bool (self, IS_SPREAD) ? table->pile_count : 0;
  GinCardList *spread = gin_model_get_object (self, SPREAD);
  GinCards lifted = 0;

  for (int i = 0; i < count; i++)
    if (table->pile[i] == card && self->fits[i].legal)
      lifted = self->fits[i].taken;

  g_autofree char *caption = caption_spread (table, lifted);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *label = label_spread_card (self, i);

      gin_card_list_put (
          spread, table->pile[i],
          &(GinCardLook){
              .card = table->pile[i],
              .caption = caption,
              .label = label,
              .note = table->pile[i] == card && gin_cards_count (lifted) > 1
                          /* Translators: a very short note under a card of any gender. */
                          ? C_ ("card", "Must play")
                          : NULL,
              .marked = self->fits[i].legal && i == count - 1,
              .dimmed = gin_view_may (&self->view, GIN_MOVE_TAKE) && !self->fits[i].legal
                        && !gin_cards_has (lifted, table->pile[i]),
              .selected = gin_cards_has (lifted, table->pile[i]),
              .advised = table->pile[i] == self->advised,
          });
    }
  /* An empty pile keeps its place, and so the stock keeps its own. */
  if (count == 0 && gin_model_get_bool (self, IS_SPREAD))
    gin_card_list_put (spread, GIN_CARD_SPACE,
                       &(GinCardLook){ .card = GIN_CARD_SPACE,
                                       .caption = caption,
                                       .label = _ ("Discard pile, empty") });
  self->previewed = card;
  gin_card_list_commit (spread);
}

void
gin_piles_model_preview (GinPilesModel *self, GinCard card)
{
  g_return_if_fail (GIN_IS_PILES_MODEL (self));

  if (card != self->previewed && !self->updating)
    show_spread (self, card);
}

void
gin_piles_model_update (GinPilesModel *self, const GinNarrator *narrator)
{
  g_return_if_fail (GIN_IS_PILES_MODEL (self));

  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const GinMove *advice = narrator->advised;
  const bool is_spread = table->rules.variant->spread_pile;
  GinCardList *piles = gin_model_get_object (self, PILES);

  self->updating = true;
  self->view = *view;
  self->advised = GIN_NO_CARD;
  if (advice != NULL && advice->type == GIN_MOVE_TAKE)
    self->advised = advice->card != GIN_NO_CARD ? advice->card : gin_table_upcard (table);
  for (int i = 0; is_spread && i < table->pile_count; i++)
    if (!gin_advice_contacts (view, table->pile[i], &self->fits[i]))
      self->fits[i].legal = false;

  put_stock (piles, view, advice != NULL && advice->type == GIN_MOVE_DRAW);
  if (!is_spread)
    put_discards (piles, view, self->advised != GIN_NO_CARD);
  gin_card_list_commit (piles);
  gin_model_set_bool (self, IS_SPREAD, is_spread);
  show_spread (self, GIN_NO_CARD);
  self->updating = false;
}

GinCardList *
gin_piles_model_get_spread (GinPilesModel *self)
{
  g_return_val_if_fail (GIN_IS_PILES_MODEL (self), NULL);

  return gin_model_get_object (self, SPREAD);
}
