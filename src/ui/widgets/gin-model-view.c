#include "ui/widgets/gin-model-view.h"

typedef struct
{
  GinModel *model;
} GinModelViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GinModelView, gin_model_view, ADW_TYPE_BIN)

static GinModelViewPrivate *
private_of (gpointer view)
{
  return gin_model_view_get_instance_private (GIN_MODEL_VIEW (view));
}

gpointer
gin_model_view_get_model (gpointer view)
{
  return private_of (view)->model;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, private_of (object)->model);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GinModel *model = g_value_get_object (value);

  /* A binding sets what is there already, and NULL while the model above is missing. */
  if (model == NULL || model == private_of (object)->model)
    return;
  g_return_if_fail (private_of (object)->model == NULL);

  private_of (object)->model = g_object_ref (model);
  if (GIN_MODEL_VIEW_GET_CLASS (object)->bind != NULL)
    GIN_MODEL_VIEW_GET_CLASS (object)->bind (GIN_MODEL_VIEW (object), model);
}

static void
finalize (GObject *object)
{
  g_clear_object (&private_of (object)->model);
  G_OBJECT_CLASS (gin_model_view_parent_class)->finalize (object);
}

static void
gin_model_view_class_init (GinModelViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("model", NULL, NULL, GIN_TYPE_MODEL,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
gin_model_view_init (GinModelView *self)
{
}
