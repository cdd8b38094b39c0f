/* The base of a widget that shows one model. Its template binds to the property "model", which is
 * set once, and so can the templates around it. */
#pragma once

#include "model/base/gin-model.h"

#include <adwaita.h>

#define GIN_TYPE_MODEL_VIEW (gin_model_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (GinModelView, gin_model_view, GIN, MODEL_VIEW, AdwBin)

struct _GinModelViewClass
{
  AdwBinClass parent_class;

  /* Optional: for what a template cannot bind, such as a style class or where the focus goes. */
  void (*bind) (GinModelView *self, GinModel *model);
};

gpointer gin_model_view_get_model (gpointer view);
