#include "model/table/gin-rehearsal-model.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"

#include <glib/gi18n.h>

struct _GinRehearsalModel
{
  GinModel parent_instance;
  GinView view;
  GinNarrator narrator; /* of that view and that name */
  char *next_player;
  GPtrArray *rows;
  GinRow *idle_row;
};

enum
{
  ACTIVE,
  CHOICES,
  POSITION,
  ROWS,
  ROUTE_LABEL,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinRehearsalModel, gin_rehearsal_model, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_free (GIN_REHEARSAL_MODEL (object)->next_player);
  g_ptr_array_unref (GIN_REHEARSAL_MODEL (object)->rows);
  g_object_unref (GIN_REHEARSAL_MODEL (object)->idle_row);
  G_OBJECT_CLASS (gin_rehearsal_model_parent_class)->finalize (object);
}

static void
gin_rehearsal_model_class_init (GinRehearsalModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [ACTIVE] = { "active", G_TYPE_BOOLEAN },          [CHOICES] = { "choices", GIN_TYPE_CARD_LIST },
    [POSITION] = { "position", G_TYPE_INT },          [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [ROUTE_LABEL] = { "route-label", G_TYPE_STRING },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_rehearsal_model_init (GinRehearsalModel *self)
{
  self->rows = gin_rows_new ();
  self->idle_row = gin_row_new (_ ("This fills in when you have a card to discard."));
  gin_row_set_style (self->idle_row, GIN_ROW_NOTE);
  gin_model_take_object (self, CHOICES, gin_card_list_new ());
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

GinCard
gin_rehearsal_model_get_card (GinRehearsalModel *self)
{
  g_return_val_if_fail (GIN_IS_REHEARSAL_MODEL (self), 0);

  return gin_card_list_get_card (gin_model_get_object (self, CHOICES),
                                 gin_model_get_int (self, POSITION));
}

static void
rehearse (GinRehearsalModel *self, int position)
{
  const GinCard card = gin_card_list_get_card (gin_model_get_object (self, CHOICES), position);

  g_ptr_array_set_size (self->rows, 0);
  if (card == GIN_NO_CARD)
    g_ptr_array_add (self->rows, g_object_ref (self->idle_row));
  else
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (&self->view, card);

      gin_narrator_add_rehearsal (&self->narrator, &rehearsal, self->rows);
      gin_model_take_string (self, ROUTE_LABEL,
                             /* Translators: a button that moves the focus to a card. */
                             gin_words_format (_ ("Go to %s"), gin_words_the_card (card)));
    }
  gin_list_store_replace (gin_model_get_object (self, ROWS), self->rows);
  gin_model_set_int (self, POSITION, position);
}

void
gin_rehearsal_model_choose (GinRehearsalModel *self, int position)
{
  g_return_if_fail (GIN_IS_REHEARSAL_MODEL (self));

  const int chosen = gin_model_get_int (self, POSITION);

  if (chosen >= 0 && position != chosen
      && gin_card_list_get_card (gin_model_get_object (self, CHOICES), position) != GIN_NO_CARD)
    rehearse (self, position);
}

static const char *
note_for (const GinView *view, const GinRehearsal *rehearsal)
{
  if (gin_advice_is_barred (view, rehearsal->card))
    /* Translators: a very short note on the card that was just taken, which may not be discarded.
     */
    return C_ ("rehearsal", "Taken");
  if (rehearsal->knock)
    return rehearsal->kept.deadwood == 0 ? C_ ("rehearsal", "Gin") : C_ ("rehearsal", "Knock");
  if (rehearsal->kept.cards == 0)
    /* Translators: a very short note on a discard that ends the hand. */
    return C_ ("rehearsal", "Out");
  /* Translators: a very short warning on a discard that could be laid off on a meld. */
  return rehearsal->plays_on.count > 0 ? C_ ("rehearsal", "Plays!") : NULL;
}

/* By its place, since the order is new on each turn: the items, and so their widgets, all stay. */
static void
put_choice (GinCardList *choices, int place, const GinView *view, const GinRehearsal *rehearsal)
{
  const bool barred = gin_advice_is_barred (view, rehearsal->card);
  g_autofree char *label = gin_narrator_rehearsal (view, rehearsal);
  g_autofree char *caption =
      barred ? g_strdup ("✕") : g_strdup_printf ("%d", rehearsal->kept.deadwood);

  gin_card_list_put (choices, place,
                     &(GinCardLook){
                         .card = rehearsal->card,
                         .caption = caption,
                         .label = label,
                         .note = note_for (view, rehearsal),
                         .marked = rehearsal->knock,
                         .dimmed = barred,
                     });
}

void
gin_rehearsal_model_update (GinRehearsalModel *self, const GinNarrator *narrator)
{
  g_return_if_fail (GIN_IS_REHEARSAL_MODEL (self));

  const GinView *view = narrator->view;
  GinCardList *choices = gin_model_get_object (self, CHOICES);
  GinCard cards[GIN_DECK_SIZE];
  const int count = gin_advice_rank_discards (view, cards);
  const GinSeat next = gin_view_opponent (view);

  self->view = *view;
  g_free (self->next_player);
  self->next_player = g_strdup (narrator->names[next]);
  self->narrator = (GinNarrator){ &self->view, .odds = narrator->odds };
  self->narrator.names[next] = self->next_player;
  self->narrator.rivals[next] = narrator->rivals[next];
  /* First, so that the focus can leave the panel before what it is on goes away. */
  gin_model_set_bool (self, ACTIVE, count > 0);
  for (int i = 0; i < count; i++)
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (view, cards[i]);

      put_choice (choices, i, view, &rehearsal);
    }
  if (count > 0)
    gin_card_list_commit (choices);
  rehearse (self, count > 0 ? 0 : -1);
}

char *
gin_rehearsal_model_describe (GinRehearsalModel *self)
{
  g_return_val_if_fail (GIN_IS_REHEARSAL_MODEL (self), NULL);

  return gin_rows_join (self->rows);
}

GinCardList *
gin_rehearsal_model_get_choices (GinRehearsalModel *self)
{
  g_return_val_if_fail (GIN_IS_REHEARSAL_MODEL (self), NULL);

  return gin_model_get_object (self, CHOICES);
}
