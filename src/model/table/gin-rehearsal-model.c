#include "model/table/gin-rehearsal-model.h"

#include "engine/gin-way-out.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

struct _GinRehearsalModel
{
  GinModel parent_instance;
  GinView view;
  GinNarrator narrator; /* of that view and that name */
  char *next_player;
};

enum
{
  ACTIVE,
  CHOICES,
  POSITION,
  ROWS,
  ROUTE_LABEL,
  ANSWER,
  GIVES_UP,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinRehearsalModel, gin_rehearsal_model, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_free (GIN_REHEARSAL_MODEL (object)->next_player);

  G_OBJECT_CLASS (gin_rehearsal_model_parent_class)->finalize (object);
}

static void
gin_rehearsal_model_class_init (GinRehearsalModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [ACTIVE] = { "active", G_TYPE_BOOLEAN },          [CHOICES] = { "choices", GIN_TYPE_CARD_LIST },
    [POSITION] = { "position", G_TYPE_INT },          [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [ROUTE_LABEL] = { "route-label", G_TYPE_STRING }, [ANSWER] = { "answer", G_TYPE_STRING },
    [GIVES_UP] = { "gives-up", G_TYPE_BOOLEAN },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_rehearsal_model_init (GinRehearsalModel *self)
{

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

static char *
write_answer (GinRehearsalModel *self, const GinRehearsal *rehearsal)
{
  const char *card = gin_words_card (rehearsal->card);

  if (gin_model_get_bool (self, GIVES_UP))
    return g_strdup (_ ("You can go out. A discard now gives that up."));
  if (gin_advice_is_barred (&self->view, rehearsal->card))
    return gin_words_sentence (_ ("%s can’t be discarded."), card);
  /* Translators: a card, and the deadwood that is left once it is discarded. Keep it to one short
   * line. */
  return gin_words_sentence (_ ("%s leaves deadwood %d."), card, rehearsal->kept.deadwood);
}

static void
rehearse (GinRehearsalModel *self, int position)
{
  const GinCard card = gin_card_list_get_card (gin_model_get_object (self, CHOICES), position);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (card != GIN_NO_CARD)
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (&self->view, card);

      gin_narrator_add_rehearsal (&self->narrator, &rehearsal, rows);
      gin_model_take_string (self, ANSWER, write_answer (self, &rehearsal));
      gin_model_take_string (self, ROUTE_LABEL,
                             /* Translators: a button that moves the focus to a card. */
                             gin_words_format (_ ("Go to %s"), gin_words_the_card (card)));
    }
  gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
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

void
gin_rehearsal_model_follow (GinRehearsalModel *self, GinCard card)
{
  g_return_if_fail (GIN_IS_REHEARSAL_MODEL (self));

  const int position = gin_card_list_find (gin_model_get_object (self, CHOICES), card);

  gin_rehearsal_model_choose (self, MAX (position, 0));
}

/* By its place, since the order is new on each turn: the items, and so their widgets, all stay. */
static void
put_choice (GinCardList *choices, int place, const GinView *view, const GinDiscardChoice *choice)
{
  const GinRehearsal *rehearsal = &choice->rehearsal;
  const bool barred = gin_advice_is_barred (view, rehearsal->card);
  g_autofree char *caption =
      barred ? g_strdup ("✕") : g_strdup_printf ("%d", rehearsal->kept.deadwood);

  gin_card_list_put (choices, place,
                     &(GinCardLook){
                         .card = rehearsal->card,
                         .caption = caption,
                         .label = choice->label,
                         .note = choice->note,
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
  g_autoptr (GArray) list = gin_narrator_list_discards (narrator);
  const int count = (int) list->len;
  const GinSeat next = gin_view_opponent (view);

  self->view = *view;
  g_free (self->next_player);
  self->next_player = g_strdup (narrator->names[next]);
  self->narrator = (GinNarrator){ &self->view, .odds = narrator->odds };
  self->narrator.names[next] = self->next_player;
  self->narrator.rivals[next] = narrator->rivals[next];
  /* First, so that the focus can leave the panel before what it is on goes away. */
  gin_model_set_bool (self, ACTIVE, count > 0);
  gin_model_set_bool (self, GIVES_UP, count > 1 && gin_way_out_find (view, NULL));
  for (int i = 0; i < count; i++)
    put_choice (choices, i, view, &g_array_index (list, GinDiscardChoice, i));
  if (count > 0)
    gin_card_list_commit (choices);
  rehearse (self, count > 0 ? 0 : -1);
}
