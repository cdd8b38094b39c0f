/* A GListModel of GinCardItem in which a card keeps its item for as long as it stays in the list,
 * so that its widget, and the focus, survive sorting. */
#pragma once

#include "model/base/gin-card-item.h"
#include "model/base/gin-hand-order.h"

#define GIN_TYPE_CARD_LIST (gin_card_list_get_type ())
G_DECLARE_FINAL_TYPE (GinCardList, gin_card_list, GIN, CARD_LIST, GObject)

GinCardList *gin_card_list_new (void);

/* A list is rewritten by putting each card in turn, then committing. The item that had the same
 * @key before is used again; a face-up card's key is usually the card itself. */
void gin_card_list_put (GinCardList *self, int key, const GinCardLook *look);
void gin_card_list_commit (GinCardList *self);

/* Shows what @other shows now. Here an item keeps its position, not its card. */
void gin_card_list_copy (GinCardList *self, GinCardList *other);

/* Lets the caller finish a card's look. It may return a label, which is then freed. */
typedef char *(*GinCardDecorator) (GinCardLook *look, gconstpointer data);

typedef enum
{
  GIN_LAYOFFS_MADE,
  GIN_LAYOFFS_TO_COME
} GinLayoffs;

/* Shows a hand in captioned groups: each meld, the layoffs, then the deadwood. */
void gin_card_list_show_hand (GinCardList *self, const GinLayout *layout, GinLayoffs layoffs);
void gin_card_list_show_hand_with (GinCardList *self, const GinLayout *layout, GinLayoffs layoffs,
                                   GinCardDecorator decorate, gconstpointer data);

/* Shows a hand in another order. A meld that lies together is still set apart, and so is each suit
 * if @by_suit. Every melded card is underlined. */
void gin_card_list_show_in_order (GinCardList *self, const GinLayout *layout,
                                  const GinHandOrder *order, bool by_suit,
                                  GinCardDecorator decorate, gconstpointer data);

/* Shows @cards as one group with no caption, in the order of a meld. */
void gin_card_list_show_cards (GinCardList *self, GinCards cards, GinCards marked);
/* The same, with a note on each joker that has one of the @names. */
void gin_card_list_show_meld (GinCardList *self, GinCards meld, GinJokerNames names,
                              GinCards marked);

/* The position of @card, or -1. */
int gin_card_list_find (GinCardList *self, GinCard card);

/* The card at @position, or GIN_NO_CARD. */
GinCard gin_card_list_get_card (GinCardList *self, int position);
