#include "model/gin-seat-model.h"

#include "engine/gin-solver.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

struct _GinSeatModel
{
  GinProjection parent_instance;
};

enum
{
  NAME,
  STATUS,
  SCORE,
  LABEL,
  TO_MOVE,
  CARDS,
  N_PROPERTIES
};

typedef struct
{
  const GinNarrator *narrator;
  GinMelds melds;
} OwnHand;

G_DEFINE_FINAL_TYPE (GinSeatModel, gin_seat_model, GIN_TYPE_PROJECTION)

static void
gin_seat_model_class_init (GinSeatModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [NAME] = { "name", G_TYPE_STRING },        [STATUS] = { "status", G_TYPE_STRING },
    [SCORE] = { "score", G_TYPE_STRING },      [LABEL] = { "label", G_TYPE_STRING },
    [TO_MOVE] = { "to-move", G_TYPE_BOOLEAN }, [CARDS] = { "cards", GIN_TYPE_CARD_LIST },
  };

  gin_projection_class_install (GIN_PROJECTION_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_seat_model_init (GinSeatModel *self)
{
  gin_projection_take_object (self, CARDS, gin_card_list_new ());
}

GinCardList *
gin_seat_model_get_cards (GinSeatModel *self)
{
  return gin_projection_get_object (self, CARDS);
}

static char *
decorate_own_card (GinCardLook *look, gconstpointer data)
{
  const OwnHand *hand = data;

  look->marked = look->card == gin_view_drawn (hand->narrator->view);
  /* Translators: a short note above the card that has just joined the hand. */
  look->note = look->marked ? C_ ("card", "New") : NULL;
  return gin_narrator_card (hand->narrator, &hand->melds, look->card);
}

static void
show_backs (GinCardList *cards, int count)
{
  g_autofree char *caption =
      g_strdup_printf (ngettext ("%d card", "%d cards", (gulong) count), count);

  for (int i = 0; i < count; i++)
    gin_card_list_put (cards, -1 - i, &(GinCardLook){ .card = GIN_CARD_BACK, .caption = caption });
  gin_card_list_commit (cards);
}

static void
update_cards (GinCardList *cards, const GinNarrator *narrator, GinSeat seat)
{
  const GinView *view = narrator->view;
  const GinShownHand *shown = &view->table.result.hands[seat];

  if (seat == view->seat)
    {
      const OwnHand hand = { narrator, gin_solver_arrange (view->hand) };

      gin_card_list_show_hand_with (cards, view->hand, &hand.melds, 0, decorate_own_card, &hand);
    }
  else if (view->table.counted)
    gin_card_list_show_hand (cards, shown->cards, &shown->melds, shown->laid_off);
  else
    show_backs (cards, view->table.hand_sizes[seat]);
}

void
gin_seat_model_update (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat,
                       const char *status)
{
  const GinTable *table = &narrator->view->table;
  const char *name = gin_narrator_name (narrator, seat);
  const int total = table->score.totals[seat];
  const int held = table->hand_sizes[seat];
  GString *label = g_string_new (NULL);

  gin_words_add (label, ngettext ("%s: %d point.", "%s: %d points.", (gulong) total), name, total);
  gin_words_add (label, ngettext ("%d card in hand.", "%d cards in hand.", (gulong) held), held);

  if (status != NULL)
    /* Translators: a word about the player, such as "Away", as a sentence. */
    gin_words_add (label, C_ ("status", "%s."), status);

  gin_projection_set_string (self, NAME, name);
  gin_projection_set_string (self, STATUS, status);
  gin_projection_take_string (self, SCORE, g_strdup_printf ("%d", total));
  gin_projection_take_string (self, LABEL, g_string_free (label, FALSE));
  gin_projection_set_bool (self, TO_MOVE, table->to_move == seat);
  update_cards (gin_seat_model_get_cards (self), narrator, seat);
}
