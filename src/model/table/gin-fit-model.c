#include "model/table/gin-fit-model.h"

#include "model/base/gin-row.h"

struct _GinFitModel
{
  GinModel parent_instance;
};

enum
{
  ACTIVE,
  ROWS,
  CAN_DRAW,
  CAN_PASS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinFitModel, gin_fit_model, GIN_TYPE_MODEL)

static void
gin_fit_model_class_init (GinFitModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [ACTIVE] = { "active", G_TYPE_BOOLEAN },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [CAN_DRAW] = { "can-draw", G_TYPE_BOOLEAN },
    [CAN_PASS] = { "can-pass", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_fit_model_init (GinFitModel *self)
{

  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

void
gin_fit_model_update (GinFitModel *self, const GinNarrator *narrator)
{
  g_return_if_fail (GIN_IS_FIT_MODEL (self));

  const GinView *view = narrator->view;
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  const bool active = gin_narrator_add_fit (narrator, rows);

  /* First, so that the focus can leave the panel before what it is on goes away. */
  gin_model_set_bool (self, ACTIVE, active);
  gin_model_set_bool (self, CAN_DRAW, active && gin_view_may (view, GIN_MOVE_DRAW));
  gin_model_set_bool (self, CAN_PASS, gin_view_may (view, GIN_MOVE_PASS));
  gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}
