#include "model/table/gin-table-model.h"

#include "model/text/gin-rules-text.h"

#include <glib/gi18n.h>

struct _GinTableModel
{
  GinModel parent_instance;
};

enum
{
  TITLE,
  PROGRESS,
  RULE,
  PROMPT,
  DEADWOOD,
  CAN_PASS,
  CAN_KNOCK,
  KNOCK_LABEL,
  BENCH,
  CAN_SKIP,
  BETWEEN_HANDS,
  MATCH_OVER,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinTableModel, gin_table_model, GIN_TYPE_MODEL)

static void
gin_table_model_class_init (GinTableModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TITLE] = { "title", G_TYPE_STRING },
    [RULE] = { "rule", G_TYPE_STRING },
    [PROGRESS] = { "progress", G_TYPE_STRING },
    [PROMPT] = { "prompt", G_TYPE_STRING },
    [DEADWOOD] = { "deadwood", G_TYPE_STRING },
    [CAN_PASS] = { "can-pass", G_TYPE_BOOLEAN },
    [CAN_KNOCK] = { "can-knock", G_TYPE_BOOLEAN },
    [KNOCK_LABEL] = { "knock-label", G_TYPE_STRING },
    [BENCH] = { "bench", G_TYPE_STRING },
    [CAN_SKIP] = { "can-skip", G_TYPE_BOOLEAN },
    [BETWEEN_HANDS] = { "between-hands", G_TYPE_BOOLEAN },
    [MATCH_OVER] = { "match-over", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_table_model_init (GinTableModel *self)
{
}

static const char *
describe_bench (const GinView *view)
{
  if (view->hand || view->table.hand_number == 0)
    return NULL;
  return gin_view_sits_out (view) ? _ ("Sitting out") : _ ("No cards left");
}

void
gin_table_model_update (GinTableModel *self, const GinNarrator *narrator, bool can_skip)
{
  g_return_if_fail (GIN_IS_TABLE_MODEL (self));

  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const bool one_hand = narrator->one_hand;
  const GinKnocks knocks = gin_knocks_find (view);

  gin_model_set_string (self, TITLE,
                        one_hand ? _ ("Daily Deal") : gin_variant_title (table->rules.variant));
  gin_model_take_string (self, RULE, gin_rule_in_force_label (table));
  gin_model_set_string (self, BENCH, describe_bench (view));
  gin_model_set_bool (self, CAN_SKIP, can_skip);
  gin_model_take_string (self, PROGRESS,
                         one_hand ? g_strdup (_ ("One hand of Gin Rummy"))
                                  : g_strdup_printf (_ ("Hand %d · Playing to %d"),
                                                     MAX (table->hand_number, 1),
                                                     table->rules.options[GIN_OPTION_TARGET]));
  gin_model_take_string (self, PROMPT, gin_narrator_prompt (narrator));
  gin_model_take_string (
      self, DEADWOOD,
      g_strdup_printf (table->rules.variant->open_melds
                           /* Translators: the points of all the cards in the hand. */
                           ? _ ("Hand costs %d")
                           : _ ("Deadwood %d"),
                       gin_view_hand_cost (view)));
  gin_model_set_bool (self, CAN_PASS, gin_view_may (view, GIN_MOVE_PASS));
  gin_model_set_bool (self, CAN_KNOCK, knocks.count > 0);
  gin_model_set_string (self, KNOCK_LABEL,
                        knocks.count > 0 && knocks.knocks[0].deadwood == 0 ? _ ("Go Gin…")
                                                                           : _ ("Knock…"));
  gin_model_set_bool (self, BETWEEN_HANDS,
                      !one_hand && table->hand_number > 0
                          && table->phase == GIN_PHASE_BETWEEN_HANDS);
  gin_model_set_bool (self, MATCH_OVER, table->phase == GIN_PHASE_MATCH_OVER);
}
