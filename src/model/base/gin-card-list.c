#include "model/base/gin-card-list.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

typedef struct
{
  int key;
  GinCardItem *item;
} Entry;

struct _GinCardList
{
  GObject parent_instance;
  GArray *entries;
  GArray *pending;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinCardList, gin_card_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GinCardItem *
item_at (const GArray *entries, guint position)
{
  return position < entries->len ? g_array_index (entries, Entry, position).item : NULL;
}

static GType
get_item_type (GListModel *model)
{
  return GIN_TYPE_CARD_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return GIN_CARD_LIST (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GinCardItem *item = item_at (GIN_CARD_LIST (model)->entries, position);

  return item != NULL ? g_object_ref (item) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
clear_entry (gpointer entry)
{
  g_object_unref (((Entry *) entry)->item);
}

static GArray *
new_entries (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  return entries;
}

static void
finalize (GObject *object)
{
  g_array_unref (GIN_CARD_LIST (object)->entries);
  g_array_unref (GIN_CARD_LIST (object)->pending);
  G_OBJECT_CLASS (gin_card_list_parent_class)->finalize (object);
}

static void
gin_card_list_class_init (GinCardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_card_list_init (GinCardList *self)
{
  self->entries = new_entries ();
  self->pending = new_entries ();
}

GinCardList *
gin_card_list_new (void)
{
  return g_object_new (GIN_TYPE_CARD_LIST, NULL);
}

void
gin_card_list_put (GinCardList *self, int key, const GinCardLook *look)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  Entry entry = { key, NULL };

  for (guint i = 0; i < self->entries->len && entry.item == NULL; i++)
    if (g_array_index (self->entries, Entry, i).key == key)
      entry.item = g_object_ref (item_at (self->entries, i));
  if (entry.item == NULL)
    entry.item = g_object_new (GIN_TYPE_CARD_ITEM, NULL);
  gin_card_item_set_look (entry.item, look);
  g_array_append_val (self->pending, entry);
}

void
gin_card_list_commit (GinCardList *self)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  g_autoptr (GArray) old = self->entries;
  guint same = 0;

  self->entries = self->pending;
  self->pending = new_entries ();
  while (same < old->len && item_at (old, same) == item_at (self->entries, same))
    same++;
  if (same < MAX (old->len, self->entries->len))
    g_list_model_items_changed (G_LIST_MODEL (self), same, old->len - same,
                                self->entries->len - same);
}

void
gin_card_list_copy (GinCardList *self, GinCardList *other)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  for (guint i = 0; i < other->entries->len; i++)
    {
      const GinCardLook look = gin_card_item_get_look (item_at (other->entries, i));

      gin_card_list_put (self, (int) i, &look);
    }
  gin_card_list_commit (self);
}

static void
put_decorated (GinCardList *self, GinCardLook look, GinCardDecorator decorate, gconstpointer data)
{
  g_autofree char *label = decorate != NULL ? decorate (&look, data) : NULL;

  look.label = label;
  gin_card_list_put (self, look.card, &look);
}

static void
put_group (GinCardList *self, GinCards cards, GinJokerNames names, const char *caption,
           GinCardDecorator decorate, gconstpointer data)
{
  GinCardLook look = { .group = (int) self->pending->len, .caption = caption };

  for (GinCards rest = cards; rest;)
    {
      look.card = gin_meld_pop (&rest, cards, names);
      put_decorated (self, look, decorate, data);
    }
}

static const char *
caption_meld (GinCards meld, GinJokerNames names)
{
  return gin_meld_is_set (gin_joker_read_meld (names, meld)) ? _ ("Set") : _ ("Run");
}

void
gin_card_list_show_in_order (GinCardList *self, const GinLayout *layout, const GinHandOrder *order,
                             bool by_suit, GinCardDecorator decorate, gconstpointer data)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  GinCardLook look = { 0 };
  int meld_end = 0;

  for (int i = 0; i < order->count; i++)
    {
      const GinCard card = order->cards[i];
      const GinCards meld = gin_melds_find (&layout->melds, card);
      const bool starts_meld =
          meld && gin_hand_order_cards (order, i, gin_cards_count (meld)) == meld;
      const bool starts_suit = by_suit && i > meld_end
                               && (gin_card_suit (card) != gin_card_suit (look.card)
                                   || gin_card_is_joker (card) != gin_card_is_joker (look.card));

      if (starts_meld || starts_suit || i == meld_end)
        look = (GinCardLook){ .group = i,
                              .caption =
                                  starts_meld ? caption_meld (meld, layout->melds.jokers) : NULL };
      if (starts_meld)
        meld_end = i + gin_cards_count (meld);
      look.card = card;
      look.underlined = meld != 0;
      put_decorated (self, look, decorate, data);
    }
  gin_card_list_commit (self);
}

void
gin_card_list_show_hand_with (GinCardList *self, const GinLayout *layout, GinLayoffs layoffs,
                              GinCardDecorator decorate, gconstpointer data)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  const GinMelds *melds = &layout->melds;
  g_autofree char *deadwood = g_strdup_printf (_ ("Deadwood %d"), layout->deadwood);

  for (int i = 0; i < melds->count; i++)
    put_group (self, melds->melds[i], melds->jokers, caption_meld (melds->melds[i], melds->jokers),
               decorate, data);
  put_group (self, layout->laid_off, melds->jokers,
             layoffs == GIN_LAYOFFS_MADE ? _ ("Laid off") : _ ("Layoff"), decorate, data);
  put_group (self, gin_layout_loose (layout), (GinJokerNames){ 0 }, deadwood, decorate, data);
  gin_card_list_commit (self);
}

void
gin_card_list_show_hand (GinCardList *self, const GinLayout *layout, GinLayoffs layoffs)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  gin_card_list_show_hand_with (self, layout, layoffs, NULL, NULL);
}

void
gin_card_list_show_meld (GinCardList *self, GinCards meld, GinJokerNames names, GinCards marked)
{
  g_return_if_fail (GIN_IS_CARD_LIST (self));

  for (GinCards rest = meld; rest;)
    {
      const GinCard card = gin_meld_pop (&rest, meld, names);
      g_autofree char *note =
          gin_card_is_joker (card) && gin_joker_names_cover (names, gin_cards_of (card))
              ? gin_words_joker_mark (names, meld, card)
              : NULL;

      gin_card_list_put (
          self, card, &(GinCardLook){ card, .note = note, .marked = gin_cards_has (marked, card) });
    }
  gin_card_list_commit (self);
}

void
gin_card_list_show_cards (GinCardList *self, GinCards cards, GinCards marked)
{
  gin_card_list_show_meld (self, cards, (GinJokerNames){ 0 }, marked);
}

GinCard
gin_card_list_get_card (GinCardList *self, int position)
{
  g_return_val_if_fail (GIN_IS_CARD_LIST (self), 0);

  GinCardItem *item = item_at (self->entries, (guint) position);

  return item != NULL ? gin_card_item_get_look (item).card : GIN_NO_CARD;
}

int
gin_card_list_find (GinCardList *self, GinCard card)
{
  g_return_val_if_fail (GIN_IS_CARD_LIST (self), 0);

  for (int i = 0; i < (int) self->entries->len; i++)
    if (gin_card_list_get_card (self, i) == card)
      return i;
  return -1;
}
