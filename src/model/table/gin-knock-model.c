#include "model/table/gin-knock-model.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

struct _GinKnockModel
{
  GinModel parent_instance;
  GinSeat seat;
  GinCards hand;
  int limit;
  GinAces aces;
  GinKnocks knocks;
  GArray *arrangements; /* of GinMelds, for the chosen discard */
};

enum
{
  DISCARDS,
  ARRANGEMENTS,
  DISCARD,
  ARRANGEMENT,
  SEVERAL_ARRANGEMENTS,
  CARDS,
  ACTION_LABEL,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinKnockModel, gin_knock_model, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_clear_pointer (&GIN_KNOCK_MODEL (object)->arrangements, g_array_unref);
  G_OBJECT_CLASS (gin_knock_model_parent_class)->finalize (object);
}

static void
gin_knock_model_class_init (GinKnockModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [DISCARDS] = { "discards", G_TYPE_LIST_MODEL },
    [ARRANGEMENTS] = { "arrangements", G_TYPE_LIST_MODEL },
    [DISCARD] = { "discard", G_TYPE_INT },
    [ARRANGEMENT] = { "arrangement", G_TYPE_INT },
    [SEVERAL_ARRANGEMENTS] = { "several-arrangements", G_TYPE_BOOLEAN },
    [CARDS] = { "cards", GIN_TYPE_CARD_LIST },
    [ACTION_LABEL] = { "action-label", G_TYPE_STRING },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_knock_model_init (GinKnockModel *self)
{
  gin_model_take_object (self, DISCARDS, g_list_store_new (GIN_TYPE_ROW));
  gin_model_take_object (self, ARRANGEMENTS, g_list_store_new (GIN_TYPE_ROW));
  gin_model_take_object (self, CARDS, gin_card_list_new ());
}

char *
gin_knock_label (const GinKnock *knock)
{
  /* Translators: a button. %d is the deadwood. */
  return knock->deadwood > 0 ? g_strdup_printf (_ ("Knock with %d"), knock->deadwood)
                             : g_strdup (_ ("Go Gin"));
}

static GinCard
chosen_card (GinKnockModel *self)
{
  return self->knocks.knocks[gin_model_get_int (self, DISCARD)].card;
}

GinMove
gin_knock_model_get_move (GinKnockModel *self)
{
  g_return_val_if_fail (GIN_IS_KNOCK_MODEL (self), (GinMove){ 0 });

  GinMove move = gin_move (GIN_MOVE_KNOCK, self->seat, chosen_card (self));

  move.melds = g_array_index (self->arrangements, GinMelds, gin_model_get_int (self, ARRANGEMENT));
  return move;
}

void
gin_knock_model_choose_arrangement (GinKnockModel *self, int position)
{
  g_return_if_fail (GIN_IS_KNOCK_MODEL (self));

  if (self->arrangements == NULL || position < 0 || position >= (int) self->arrangements->len)
    return;

  const GinMelds *melds = &g_array_index (self->arrangements, GinMelds, position);
  const GinLayout layout =
      gin_layout_of (self->aces, gin_cards_without (self->hand, chosen_card (self)), *melds);

  gin_model_set_int (self, ARRANGEMENT, position);
  gin_card_list_show_hand (gin_model_get_object (self, CARDS), &layout, GIN_LAYOFFS_MADE);
  gin_model_set_string (self, ACTION_LABEL, layout.deadwood == 0 ? _ ("Go Gin") : _ ("Knock"));
}

static void
arrange (GinKnockModel *self, int discard)
{
  const GinCards kept = gin_cards_without (self->hand, self->knocks.knocks[discard].card);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  g_clear_pointer (&self->arrangements, g_array_unref);
  self->arrangements =
      gin_knock_arrangements (self->aces, kept, kept == self->hand ? 0 : self->limit);
  for (guint i = 0; i < self->arrangements->len; i++)
    {
      const GinLayout layout =
          gin_layout_of (self->aces, kept, g_array_index (self->arrangements, GinMelds, i));

      gin_card_list_show_hand (
          gin_row_add_cards (gin_rows_add_titled (rows, GIN_ROW_SMALL_HAND, NULL,
                                                  gin_narrator_arrangement (&layout))),
          &layout, GIN_LAYOFFS_MADE);
    }

  gin_model_set_int (self, DISCARD, discard);
  gin_list_store_replace (gin_model_get_object (self, ARRANGEMENTS), rows);
  gin_model_set_bool (self, SEVERAL_ARRANGEMENTS, rows->len > 1);
  gin_knock_model_choose_arrangement (self, 0);
}

void
gin_knock_model_choose_discard (GinKnockModel *self, int position)
{
  g_return_if_fail (GIN_IS_KNOCK_MODEL (self));

  if (position >= 0 && position < self->knocks.count
      && position != gin_model_get_int (self, DISCARD))
    arrange (self, position);
}

static void
add_discard (const GinKnock *knock, GPtrArray *rows)
{
  g_autofree char *title = knock->card != GIN_NO_CARD ? gin_knock_label (knock) : NULL;
  GinRow *row = gin_rows_add_titled (rows, GIN_ROW_PLAIN, title, gin_narrator_knock (knock));

  if (knock->card != GIN_NO_CARD)
    gin_card_list_show_cards (gin_row_add_cards (row), gin_cards_of (knock->card), 0);
}

bool
gin_knock_model_offer (GinKnockModel *self, const GinView *view)
{
  g_return_val_if_fail (GIN_IS_KNOCK_MODEL (self), false);

  g_autoptr (GPtrArray) rows = gin_rows_new ();

  self->seat = view->seat;
  self->hand = view->hand;
  self->aces = gin_rules_aces (&view->table.rules);
  self->limit = view->table.knock_limit;
  self->knocks = gin_knocks_find (view);
  if (self->knocks.count == 0)
    return false;

  for (int i = 0; i < self->knocks.count; i++)
    add_discard (&self->knocks.knocks[i], rows);
  gin_list_store_replace (gin_model_get_object (self, DISCARDS), rows);
  arrange (self, 0);
  return true;
}

char *
gin_knock_model_describe_choices (GinKnockModel *self)
{
  g_return_val_if_fail (GIN_IS_KNOCK_MODEL (self), NULL);

  const int others = self->knocks.count - 1;
  GString *text = g_string_new (_ ("Enter confirms, Escape cancels."));

  if (others > 0)
    gin_words_add (
        text, ngettext ("Down for %d other choice.", "Down for %d other choices.", (gulong) others),
        others);
  if (self->arrangements->len > 1)
    gin_words_add (text, "%s", _ ("Tab for other ways to meld."));
  return g_string_free (text, FALSE);
}
