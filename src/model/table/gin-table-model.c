#include "model/table/gin-table-model.h"

#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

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
  BENCH,
  CAN_PASS,
  PASS_ADVISED,
  KNOCK_ADVISED,
  CAN_SKIP,
  CAN_HAND_OVER,
  COUNTED,
  BETWEEN_HANDS,
  DAILY_OVER,
  MATCH_OVER,
  CAN_AGAIN,
  AGAIN_LABEL,
  REMATCH_PENDING,
  REMATCH_ASKED,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinTableModel, gin_table_model, GIN_TYPE_MODEL)

static void
gin_table_model_class_init (GinTableModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TITLE] = { "title", G_TYPE_STRING },
    [PROGRESS] = { "progress", G_TYPE_STRING },
    [RULE] = { "rule", G_TYPE_STRING },
    [PROMPT] = { "prompt", G_TYPE_STRING },
    [DEADWOOD] = { "deadwood", G_TYPE_STRING },
    [BENCH] = { "bench", G_TYPE_STRING },
    [CAN_PASS] = { "can-pass", G_TYPE_BOOLEAN },
    [PASS_ADVISED] = { "pass-advised", G_TYPE_BOOLEAN },
    [KNOCK_ADVISED] = { "knock-advised", G_TYPE_BOOLEAN },
    [CAN_SKIP] = { "can-skip", G_TYPE_BOOLEAN },
    [CAN_HAND_OVER] = { "can-hand-over", G_TYPE_BOOLEAN },
    [COUNTED] = { "counted", G_TYPE_BOOLEAN },
    [BETWEEN_HANDS] = { "between-hands", G_TYPE_BOOLEAN },
    [DAILY_OVER] = { "daily-over", G_TYPE_BOOLEAN },
    [MATCH_OVER] = { "match-over", G_TYPE_BOOLEAN },
    [CAN_AGAIN] = { "can-again", G_TYPE_BOOLEAN },
    [AGAIN_LABEL] = { "again-label", G_TYPE_STRING },
    [REMATCH_PENDING] = { "rematch-pending", G_TYPE_BOOLEAN },
    [REMATCH_ASKED] = { "rematch-asked", G_TYPE_BOOLEAN },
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

static char *
describe_progress (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;

  if (narrator->one_hand)
    return g_strdup (_ ("One hand of Gin Rummy"));
  return g_strdup_printf (_ ("Hand %d · Playing to %d"), MAX (table->hand_number, 1),
                          table->rules.options[GIN_OPTION_TARGET]);
}

static char *
write_title (const GinNarrator *narrator)
{
  const char *game = narrator->one_hand ? _ ("Daily Deal")
                                        : gin_variant_title (narrator->view->table.rules.variant);

  /* Translators: the window's title. %s is a game. */
  return narrator->practice ? g_strdup_printf (_ ("%s · Practice"), game) : g_strdup (game);
}

static char *
describe_deadwood (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const int cost = gin_view_hand_cost (view);

  if (narrator->plain || view->table.counted || view->hand == 0)
    return NULL;
  /* Translators: the points of all the cards in the hand. */
  return view->table.rules.variant->open_melds ? g_strdup_printf (_ ("Hand costs %d"), cost)
                                               : g_strdup_printf (_ ("Deadwood %d"), cost);
}

static const char *
find_again_label (GinRematch rematch)
{
  switch (rematch)
    {
    case GIN_REMATCH_ALONE:
      return _ ("Play Again");
    case GIN_REMATCH_ASKED:
      return _ ("Rematch Requested");
    case GIN_REMATCH_OFFERED:
      return _ ("Accept Rematch");
    default:
      return _ ("Rematch");
    }
}

static void
update_ending (GinTableModel *self, const GinNarrator *narrator, GinRematch rematch)
{
  const GinTable *table = &narrator->view->table;
  const bool is_over = table->phase == GIN_PHASE_MATCH_OVER && !narrator->one_hand;

  gin_model_set_bool (self, COUNTED, table->counted);
  gin_model_set_bool (self, BETWEEN_HANDS,
                      !narrator->one_hand && table->hand_number > 0
                          && table->phase == GIN_PHASE_BETWEEN_HANDS);
  gin_model_set_bool (self, DAILY_OVER, narrator->one_hand && table->counted);
  gin_model_set_bool (self, MATCH_OVER, is_over);
  gin_model_set_string (self, AGAIN_LABEL, find_again_label (rematch));
  gin_model_set_bool (self, CAN_AGAIN, is_over && rematch != GIN_REMATCH_IMPOSSIBLE);
  gin_model_set_bool (self, REMATCH_ASKED, is_over && rematch == GIN_REMATCH_ASKED);
  gin_model_set_bool (self, REMATCH_PENDING,
                      is_over && (rematch == GIN_REMATCH_ASKED || rematch == GIN_REMATCH_OFFERED));
}

void
gin_table_model_update (GinTableModel *self, const GinNarrator *narrator, bool can_skip,
                        bool can_hand_over, GinRematch rematch)
{
  g_return_if_fail (GIN_IS_TABLE_MODEL (self));

  const GinView *view = narrator->view;
  const GinMoveType advised =
      narrator->advised != NULL ? narrator->advised->type : GIN_N_MOVE_TYPES;

  gin_model_take_string (self, TITLE, write_title (narrator));
  gin_model_take_string (self, PROGRESS, describe_progress (narrator));
  gin_model_take_string (self, RULE, gin_rule_in_force_label (&view->table));
  gin_model_set_string (self, BENCH, describe_bench (view));
  /* The result says that the hand is over. */
  gin_model_take_string (self, PROMPT,
                         view->table.counted && narrator->prompt == NULL
                                 && view->table.score.quitter == GIN_NO_SEAT
                             ? NULL
                             : gin_narrator_prompt (narrator));
  gin_model_take_string (self, DEADWOOD, describe_deadwood (narrator));
  gin_model_set_bool (self, CAN_SKIP, can_skip);
  gin_model_set_bool (self, CAN_HAND_OVER, can_hand_over);
  gin_model_set_bool (self, CAN_PASS, gin_view_may (view, GIN_MOVE_PASS));
  gin_model_set_bool (self, PASS_ADVISED, advised == GIN_MOVE_PASS);
  gin_model_set_bool (self, KNOCK_ADVISED, advised == GIN_MOVE_KNOCK);
  update_ending (self, narrator, rematch);
}
