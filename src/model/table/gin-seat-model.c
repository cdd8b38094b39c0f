#include "model/table/gin-seat-model.h"

#include "engine/gin-defence.h"
#include "model/base/gin-words.h"
#include "model/table/gin-meld-item.h"
#include "util/gin-i18n.h"

struct _GinSeatModel
{
  GinModel parent_instance;
  GinSort sort;
  GinHandOrder shown;
  GinHandOrder arranged; /* the player's own order; empty until it is used in this hand */
  int hand_number;
};

enum
{
  NAME,
  STATUS,
  SCORE,
  LAID,
  COUNTED,
  LABEL,
  TO_MOVE,
  CARDS,
  SEATED,
  MELDS,
  OPEN_MELDS,
  AWAITS_CARD,
  N_PROPERTIES
};

typedef struct
{
  const GinNarrator *narrator;
  GinLayout layout;
  GinCards selected;
} OwnHand;

G_DEFINE_FINAL_TYPE (GinSeatModel, gin_seat_model, GIN_TYPE_MODEL)

static void
gin_seat_model_class_init (GinSeatModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [NAME] = { "name", G_TYPE_STRING },
    [STATUS] = { "status", G_TYPE_STRING },
    [SCORE] = { "score", G_TYPE_STRING },
    [LAID] = { "laid", G_TYPE_STRING },
    [COUNTED] = { "counted", G_TYPE_BOOLEAN },
    [LABEL] = { "label", G_TYPE_STRING },
    [TO_MOVE] = { "to-move", G_TYPE_BOOLEAN },
    [CARDS] = { "cards", GIN_TYPE_CARD_LIST },
    [SEATED] = { "seated", G_TYPE_BOOLEAN },
    [MELDS] = { "melds", G_TYPE_LIST_MODEL },
    [OPEN_MELDS] = { "open-melds", G_TYPE_BOOLEAN },
    [AWAITS_CARD] = { "awaits-card", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_seat_model_init (GinSeatModel *self)
{
  gin_model_take_object (self, CARDS, gin_card_list_new ());
  gin_model_take_object (self, MELDS, g_list_store_new (GIN_TYPE_MELD_ITEM));
}

GinCardList *
gin_seat_model_get_cards (GinSeatModel *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_MODEL (self), NULL);

  return gin_model_get_object (self, CARDS);
}

void
gin_seat_model_set_sort (GinSeatModel *self, GinSort sort)
{
  g_return_if_fail (GIN_IS_SEAT_MODEL (self));

  self->sort = sort;
}

GinSort
gin_seat_model_get_sort (GinSeatModel *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_MODEL (self), 0);

  return self->sort;
}

void
gin_seat_model_arrange (GinSeatModel *self, const GinHandOrder *order)
{
  g_return_if_fail (GIN_IS_SEAT_MODEL (self));

  self->sort = GIN_SORT_MANUAL;
  self->arranged = *order;
}

const GinHandOrder *
gin_seat_model_get_order (GinSeatModel *self)
{
  g_return_val_if_fail (GIN_IS_SEAT_MODEL (self), NULL);

  return &self->shown;
}

static GinCards
find_advised_cards (const GinNarrator *narrator)
{
  const GinMove *move = narrator->advised;

  if (move == NULL || move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE)
    return 0;
  return gin_move_lays_cards (move->type) ? gin_move_cards_laid (move) : gin_cards_of (move->card);
}

static char *
decorate_own_card (GinCardLook *look, gconstpointer data)
{
  const OwnHand *hand = data;
  const GinView *view = hand->narrator->view;
  g_autofree char *label = gin_narrator_card (hand->narrator, &hand->layout, look->card);

  look->marked = gin_cards_has (gin_view_drawn (view), look->card)
                 && look->card == view->turns[view->turn_count - 1].drawn;
  look->selected = gin_cards_has (hand->selected, look->card);
  look->advised = gin_cards_has (find_advised_cards (hand->narrator), look->card);
  if (hand->narrator->plain)
    look->underlined = false;
  /* The total is under the hand, where it stays put. */
  if (hand->narrator->plain || gin_cards_has (gin_layout_loose (&hand->layout), look->card))
    look->caption = NULL;
  if (look->card == view->table.must_play)
    /* Translators: a short note above a card. */
    look->note = C_ ("card", "Must play");
  else if (look->marked)
    /* Translators: a short note above the card that has just joined the hand. */
    look->note = C_ ("card", "New");
  /* Translators: comes before all that is said of a card. */
  return look->selected ? gin_words_format (_ ("Selected: %s"), label) : g_steal_pointer (&label);
}

static void
show_backs (GinCardList *cards, int count)
{
  g_autofree char *figure = g_strdup_printf ("%d", count);

  for (int i = 0; i < count; i++)
    gin_card_list_put (
        cards, -1 - i,
        &(GinCardLook){ .card = GIN_CARD_BACK, .note = i == count - 1 ? figure : NULL });
  gin_card_list_commit (cards);
}

static bool
sits_out (const GinTable *table, GinSeat seat)
{
  return table->hand_number > 0 && !gin_seats_has (table->playing, seat);
}

static void
show_empty_place (GinCardList *cards)
{
  gin_card_list_put (
      cards, GIN_CARD_SPACE,
      &(GinCardLook){ .card = GIN_CARD_SPACE, .caption = C_ ("another player", "Sitting out") });
  gin_card_list_commit (cards);
}

/* The hand's number alone would miss the first deal of another match. */
static bool
is_new_deal (const GinSeatModel *self, const GinView *view)
{
  return view->table.hand_number != self->hand_number
         || (!gin_view_has_turns (view)
             && (view->hand & ~gin_hand_order_cards (&self->shown, 0, GIN_MAX_CARDS)));
}

static void
update_order (GinSeatModel *self, const GinView *view, const GinLayout *layout)
{
  if (is_new_deal (self, view))
    self->arranged.count = 0;
  self->hand_number = view->table.hand_number;
  self->shown = gin_hand_order_sort (layout, self->sort);
  if (self->arranged.count > 0)
    gin_hand_order_follow (&self->arranged, layout);
  else if (self->sort == GIN_SORT_MANUAL)
    self->arranged = self->shown;
  if (self->sort == GIN_SORT_MANUAL)
    self->shown = self->arranged;
}

typedef struct
{
  GinCards layoffs;
  const char *cost; /* in place of the deadwood, where every card counts; or NULL */
} CountedHand;

static char *
decorate_counted_card (GinCardLook *look, gconstpointer data)
{
  const CountedHand *hand = data;

  look->marked = gin_cards_has (hand->layoffs, look->card);
  if (hand->cost != NULL && look->caption != NULL)
    look->caption = hand->cost;
  return gin_words_sentence (C_ ("card", "%s."), gin_words_card (look->card));
}

/* What is laid off leaves the defender's hand for the knocker's melds. */
static void
show_counted_hand (GinCardList *cards, const GinTable *table, GinSeat seat)
{
  const GinResult *result = &table->result;
  GinLayout layout = result->hands[seat];
  /* Translators: very short, under the cards that a player was left with. */
  g_autofree char *cost = g_strdup_printf (_ ("Costs %d"), layout.deadwood);
  const GinCards layoffs = seat == result->knocker ? result->hands[result->defender].laid_off : 0;
  const GinMelds placed =
      gin_defence_place (gin_rules_aces (&table->rules), layoffs, &layout.melds);

  layout.cards = (layout.cards & ~layout.laid_off) | layoffs;
  layout.laid_off = 0;
  for (int i = 0; i < layout.melds.count; i++)
    layout.melds.melds[i] |= placed.melds[i];
  gin_card_list_show_hand_with (
      cards, &layout, GIN_LAYOFFS_MADE, decorate_counted_card,
      &(CountedHand){ layoffs, table->rules.variant->open_melds ? cost : NULL });
}

static void
show_own_hand (GinSeatModel *self, const GinNarrator *narrator, GinCards selected)
{
  const GinView *view = narrator->view;
  const OwnHand hand = { narrator, gin_view_arrange (view, view->hand), selected };
  GinCardList *cards = gin_seat_model_get_cards (self);

  update_order (self, view, &hand.layout);
  if (view->table.counted)
    show_counted_hand (cards, &view->table, view->seat);
  else if (self->sort == GIN_SORT_MELDS)
    gin_card_list_show_hand_with (cards, &hand.layout, GIN_LAYOFFS_TO_COME, decorate_own_card,
                                  &hand);
  else
    gin_card_list_show_in_order (cards, &hand.layout, &self->shown, self->sort == GIN_SORT_SUIT,
                                 decorate_own_card, &hand);
}

static void
show_open_hand (GinCardList *cards, const GinView *view, GinSeat seat, GinCards hand)
{
  GinView own = *view;

  own.seat = seat;

  const GinLayout layout = gin_view_arrange (&own, hand);

  gin_card_list_show_hand (cards, &layout, GIN_LAYOFFS_TO_COME);
}

static void
update_cards (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat, GinCards selected)
{
  const GinView *view = narrator->view;
  GinCardList *cards = gin_seat_model_get_cards (self);

  if (seat == view->seat)
    show_own_hand (self, narrator, selected);
  else if (sits_out (&view->table, seat))
    show_empty_place (cards);
  else if (view->table.counted)
    show_counted_hand (cards, &view->table, seat);
  else if (narrator->open_hands != NULL)
    show_open_hand (cards, view, seat, narrator->open_hands[seat]);
  else
    show_backs (cards, view->table.hand_sizes[seat]);
}

/* A meld keeps its item as it grows, and with it the focus. */
static void
update_melds (GListStore *store, const GinNarrator *narrator, GinSeat seat, GinCards marked)
{
  const GinTable *table = &narrator->view->table;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < table->table_melds.melds.count; i++)
    if (table->table_melds.owners[i] == seat)
      {
        const GinCards meld = table->table_melds.melds.melds[i];
        GinMeldItem *item = g_list_model_get_item (G_LIST_MODEL (store), items->len);

        item = item != NULL ? item : g_object_new (GIN_TYPE_MELD_ITEM, NULL);
        gin_meld_item_update (item, meld, table->table_melds.melds.jokers, table->laid_this_turn,
                              gin_narrator_name (narrator, seat), (meld & marked) != 0);
        g_ptr_array_add (items, item);
      }
  gin_list_store_replace (store, items);
}

static char *
write_score (const GinTable *table, GinSeat seat)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < gin_score_count_races (&table->rules); i++)
    g_string_append_printf (text, i > 0 ? " · %d" : "%d", table->score.races[i].totals[seat]);

  return g_string_free (text, FALSE);
}

static char *
write_laid (const GinTable *table, GinSeat seat)
{
  const int laid = gin_table_melds_points (&table->rules, &table->table_melds, seat);

  if (!table->rules.variant->scores_melds || laid == 0 || table->counted)
    return NULL;
  /* Translators: points, beside a player's score. */
  return g_strdup_printf (ngettext ("%d on the table", "%d on the table", (gulong) laid), laid);
}

static void
add_score (const GinTable *table, GinSeat seat, const char *name, GString *label)
{
  const GinRace *races = table->score.races;
  const int total = table->score.totals[seat];
  const int laid = gin_table_melds_points (&table->rules, &table->table_melds, seat);

  if (gin_score_count_races (&table->rules) > 1)
    gin_words_add (label, _ ("%s: %d in game 1, %d in game 2, %d in game 3."), name,
                   races[0].totals[seat], races[1].totals[seat], races[2].totals[seat]);
  else
    gin_words_add (label, ngettext ("%s: %d point.", "%s: %d points.", (gulong) ABS (total)), name,
                   total);
  if (table->rules.variant->scores_melds && laid > 0 && !table->counted)
    /* Translators: points. */
    gin_words_add (label, ngettext ("%d laid down.", "%d laid down.", (gulong) laid), laid);
}

static char *
write_label (const GinNarrator *narrator, GinSeat seat, const char *status)
{
  const GinTable *table = &narrator->view->table;
  const int held = table->hand_sizes[seat];
  GString *label = g_string_new (NULL);

  add_score (table, seat, gin_narrator_name (narrator, seat), label);
  if (sits_out (table, seat))
    gin_words_add (label, "%s", _ ("Sitting out."));
  else
    gin_words_add (label, ngettext ("%d card in hand.", "%d cards in hand.", (gulong) held), held);
  if (*status != '\0')
    /* Translators: a word about the player, such as "Away", as a sentence. */
    gin_words_add (label, C_ ("status", "%s."), status);
  return g_string_free (label, FALSE);
}

static char *
write_status (const GinView *view, GinSeat seat, const char *status)
{
  const GinRules *rules = &view->table.rules;

  if (seat == view->seat || gin_rules_side (rules, seat) != gin_rules_side (rules, view->seat))
    return g_strdup (status != NULL ? status : "");
  /* Translators: %s is a status, such as "Connected" or "Easy bot". */
  return status != NULL ? gin_words_format (_ ("Partner, %s"), status) : g_strdup (_ ("Partner"));
}

void
gin_seat_model_update (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat,
                       const char *status, const GinSelectedCards *selection)
{
  g_return_if_fail (GIN_IS_SEAT_MODEL (self));

  const GinTable *table = &narrator->view->table;

  gin_model_set_bool (self, SEATED, seat != GIN_NO_SEAT);
  if (seat == GIN_NO_SEAT)
    return;

  g_autofree char *words = write_status (narrator->view, seat, status);

  gin_model_set_string (self, NAME, gin_narrator_name (narrator, seat));
  gin_model_set_string (self, STATUS, words);
  gin_model_set_bool (self, COUNTED, table->counted);
  gin_model_take_string (self, LAID, write_laid (table, seat));
  gin_model_take_string (self, SCORE, write_score (table, seat));
  gin_model_take_string (self, LABEL, write_label (narrator, seat, words));
  gin_model_set_bool (self, TO_MOVE, table->to_move == seat);
  gin_model_set_bool (self, OPEN_MELDS, table->rules.variant->open_melds);
  gin_model_set_bool (self, AWAITS_CARD,
                      table->to_move != seat || table->phase != GIN_PHASE_DISCARD);
  update_cards (self, narrator, seat, selection->cards);
  update_melds (gin_model_get_object (self, MELDS), narrator, seat, selection->melds);
}
