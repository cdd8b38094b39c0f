#include "model/table/gin-meld-item.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

struct _GinMeldItem
{
  GinModel parent_instance;
};

enum
{
  CARDS,
  LABEL,
  MARKED,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinMeldItem, gin_meld_item, GIN_TYPE_MODEL)

static void
gin_meld_item_class_init (GinMeldItemClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [CARDS] = { "cards", GIN_TYPE_CARD_LIST },
    [LABEL] = { "label", G_TYPE_STRING },
    [MARKED] = { "marked", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_meld_item_init (GinMeldItem *self)
{
  gin_model_take_object (self, CARDS, gin_card_list_new ());
}

void
gin_meld_item_update (GinMeldItem *self, GinCards meld, GinJokerNames names, GinCards fresh,
                      const char *owner, bool marked)
{
  g_return_if_fail (GIN_IS_MELD_ITEM (self));

  g_autofree char *words = gin_words_meld (meld, names);
  GString *label = g_string_new (NULL);

  gin_words_add (label, C_ ("melds", "%s: %s."), owner, words);
  if (marked)
    gin_words_add (label, "%s", _ ("Your selection fits here."));
  gin_card_list_show_meld (gin_model_get_object (self, CARDS), meld, names, fresh);
  gin_model_take_string (self, LABEL, g_string_free (label, FALSE));
  gin_model_set_bool (self, MARKED, marked);
}

GinCard
gin_meld_item_get_card (GinMeldItem *self)
{
  g_return_val_if_fail (GIN_IS_MELD_ITEM (self), 0);

  return gin_card_list_get_card (gin_model_get_object (self, CARDS), 0);
}

GinCardList *
gin_meld_item_get_cards (GinMeldItem *self)
{
  g_return_val_if_fail (GIN_IS_MELD_ITEM (self), NULL);

  return gin_model_get_object (self, CARDS);
}
