/* One card as it is shown: its face, the group that it lies in, and what is said of it. */
#pragma once

#include "engine/gin-card.h"
#include "model/base/gin-model.h"

/* Stand-ins for a card in GinCardLook. A back says nothing of the card behind it. */
enum
{
  GIN_CARD_BACK = 0xFE,
  GIN_CARD_SPACE = GIN_NO_CARD
};

typedef struct
{
  GinCard card;
  int group;           /* neighbours in one group lie together */
  const char *caption; /* shown under the group; read from its first card */
  const char *label;   /* for screen readers */
  const char *note;    /* a word of advice */
  bool marked;         /* the card to notice: just drawn, or ready to be played */
  bool dimmed;         /* not allowed */
  bool underlined;     /* in a meld, in a hand that does not lie by melds */
  bool selected;       /* chosen, or about to be picked up */
  bool advised;        /* by a hint or the guide */
} GinCardLook;

#define GIN_TYPE_CARD_ITEM (gin_card_item_get_type ())
G_DECLARE_FINAL_TYPE (GinCardItem, gin_card_item, GIN, CARD_ITEM, GinModel)

/* Each member of the look is a property of the same name. Its strings are never NULL. */
void gin_card_item_set_look (GinCardItem *self, const GinCardLook *look);
GinCardLook gin_card_item_get_look (GinCardItem *self);
