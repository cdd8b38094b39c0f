#include "model/gin-table-model.h"

#include "engine/gin-solver.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

struct _GinTableModel
{
  GinProjection parent_instance;
};

enum
{
  PILES,
  PROGRESS,
  PROMPT,
  DEADWOOD,
  CAN_PASS,
  CAN_KNOCK,
  KNOCK_LABEL,
  BETWEEN_HANDS,
  MATCH_OVER,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinTableModel, gin_table_model, GIN_TYPE_PROJECTION)

static void
gin_table_model_class_init (GinTableModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [PILES] = { "piles", GIN_TYPE_CARD_LIST },
    [PROGRESS] = { "progress", G_TYPE_STRING },
    [PROMPT] = { "prompt", G_TYPE_STRING },
    [DEADWOOD] = { "deadwood", G_TYPE_STRING },
    [CAN_PASS] = { "can-pass", G_TYPE_BOOLEAN },
    [CAN_KNOCK] = { "can-knock", G_TYPE_BOOLEAN },
    [KNOCK_LABEL] = { "knock-label", G_TYPE_STRING },
    [BETWEEN_HANDS] = { "between-hands", G_TYPE_BOOLEAN },
    [MATCH_OVER] = { "match-over", G_TYPE_BOOLEAN },
  };

  gin_projection_class_install (GIN_PROJECTION_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_table_model_init (GinTableModel *self)
{
  gin_projection_take_object (self, PILES, gin_card_list_new ());
}

static void
put_stock (GinCardList *piles, const GinView *view)
{
  const int count = view->table.stock_count;
  g_autofree char *caption = g_strdup_printf (_ ("Stock: %d"), count);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Stock, %d card", "Stock, %d cards", (gulong) count), count);

  gin_card_list_put (piles, GIN_PILE_STOCK,
                     &(GinCardLook){
                         .card = count > 0 ? GIN_CARD_BACK : GIN_CARD_SPACE,
                         .group = GIN_PILE_STOCK,
                         .caption = caption,
                         .label = label,
                         .marked = gin_view_may (view, GIN_MOVE_DRAW),
                     });
}

static char *
label_discards (GinCard top)
{
  if (top == GIN_CARD_BACK)
    return g_strdup (_ ("Discard pile, with the knock card face down"));
  if (top == GIN_NO_CARD)
    return g_strdup (_ ("Discard pile, empty"));
  return g_strdup_printf (_ ("Discard pile, %s"), gin_words_card (top));
}

static void
put_discards (GinCardList *piles, const GinView *view)
{
  const GinTable *table = &view->table;
  const bool face_down =
      table->knocker != GIN_NO_SEAT && table->result.outcome != GIN_OUTCOME_BIG_GIN;
  const GinCard top = face_down ? GIN_CARD_BACK : gin_table_upcard (table);
  g_autofree char *label = label_discards (top);

  gin_card_list_put (piles, GIN_PILE_DISCARDS,
                     &(GinCardLook){
                         .card = top,
                         .group = GIN_PILE_DISCARDS,
                         .caption = _ ("Discards"),
                         .label = label,
                         .marked = gin_view_may (view, GIN_MOVE_TAKE),
                     });
}

void
gin_table_model_update (GinTableModel *self, const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const GinKnocks knocks = gin_knocks_find (view);
  GinCardList *piles = gin_projection_get_object (self, PILES);

  put_stock (piles, view);
  put_discards (piles, view);
  gin_card_list_commit (piles);

  gin_projection_take_string (self, PROGRESS,
                              g_strdup_printf (_ ("Hand %d · Playing to %d"),
                                               MAX (table->hand_number, 1),
                                               table->rules.options[GIN_OPTION_TARGET]));
  gin_projection_take_string (self, PROMPT, gin_narrator_prompt (narrator));
  gin_projection_take_string (
      self, DEADWOOD, g_strdup_printf (_ ("Deadwood %d"), gin_solver_deadwood (view->hand)));
  gin_projection_set_bool (self, CAN_PASS, gin_view_may (view, GIN_MOVE_PASS));
  gin_projection_set_bool (self, CAN_KNOCK, knocks.count > 0);
  gin_projection_set_string (self, KNOCK_LABEL,
                             knocks.count > 0 && knocks.knocks[0].deadwood == 0 ? _ ("Go Gin…")
                                                                                : _ ("Knock…"));
  gin_projection_set_bool (self, BETWEEN_HANDS,
                           table->hand_number > 0 && table->phase == GIN_PHASE_BETWEEN_HANDS);
  gin_projection_set_bool (self, MATCH_OVER, table->phase == GIN_PHASE_MATCH_OVER);
}
