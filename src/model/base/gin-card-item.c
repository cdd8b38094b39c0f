#include "model/base/gin-card-item.h"

struct _GinCardItem
{
  GinModel parent_instance;
};

enum
{
  CARD,
  GROUP,
  CAPTION,
  LABEL,
  NOTE,
  MARKED,
  DIMMED,
  UNDERLINED,
  SELECTED,
  ADVISED,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinCardItem, gin_card_item, GIN_TYPE_MODEL)

static void
gin_card_item_class_init (GinCardItemClass *klass)
{
  static const GinProperty properties[N_PROPERTIES] = {
    [CARD] = { "card", G_TYPE_INT },           [GROUP] = { "group", G_TYPE_INT },
    [CAPTION] = { "caption", G_TYPE_STRING },  [LABEL] = { "label", G_TYPE_STRING },
    [NOTE] = { "note", G_TYPE_STRING },        [MARKED] = { "marked", G_TYPE_BOOLEAN },
    [DIMMED] = { "dimmed", G_TYPE_BOOLEAN },   [SELECTED] = { "selected", G_TYPE_BOOLEAN },
    [ADVISED] = { "advised", G_TYPE_BOOLEAN }, [UNDERLINED] = { "underlined", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_card_item_init (GinCardItem *self)
{
}

void
gin_card_item_set_look (GinCardItem *self, const GinCardLook *look)
{
  g_return_if_fail (GIN_IS_CARD_ITEM (self));

  g_object_freeze_notify (G_OBJECT (self));
  gin_model_set_int (self, CARD, look->card);
  gin_model_set_int (self, GROUP, look->group);
  gin_model_set_string (self, CAPTION, look->caption);
  gin_model_set_string (self, LABEL, look->label);
  gin_model_set_string (self, NOTE, look->note);
  gin_model_set_bool (self, MARKED, look->marked);
  gin_model_set_bool (self, DIMMED, look->dimmed);
  gin_model_set_bool (self, UNDERLINED, look->underlined);
  gin_model_set_bool (self, SELECTED, look->selected);
  gin_model_set_bool (self, ADVISED, look->advised);
  g_object_thaw_notify (G_OBJECT (self));
}

GinCardLook
gin_card_item_get_look (GinCardItem *self)
{
  g_return_val_if_fail (GIN_IS_CARD_ITEM (self), (GinCardLook){ 0 });

  return (GinCardLook){
    .card = (GinCard) gin_model_get_int (self, CARD),
    .group = gin_model_get_int (self, GROUP),
    .caption = gin_model_get_string (self, CAPTION),
    .label = gin_model_get_string (self, LABEL),
    .note = gin_model_get_string (self, NOTE),
    .marked = gin_model_get_bool (self, MARKED),
    .dimmed = gin_model_get_bool (self, DIMMED),
    .underlined = gin_model_get_bool (self, UNDERLINED),
    .selected = gin_model_get_bool (self, SELECTED),
    .advised = gin_model_get_bool (self, ADVISED),
  };
}
