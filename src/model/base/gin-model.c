#include "model/base/gin-model.h"

typedef struct
{
  GValue *values;
} GinModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GinModel, gin_model, G_TYPE_OBJECT)

static GParamSpec *
spec_of (GinModel *self, guint property)
{
  return GIN_MODEL_GET_CLASS (self)->specs[property];
}

static GValue *
value_of (GinModel *self, guint property)
{
  GinModelPrivate *priv = gin_model_get_instance_private (self);

  /* Not at init, when the object does not have its own class yet. */
  if (priv->values == NULL)
    priv->values = g_new0 (GValue, GIN_MODEL_GET_CLASS (self)->spec_count);

  GValue *value = &priv->values[property];

  if (G_VALUE_TYPE (value) == G_TYPE_INVALID)
    g_param_value_set_default (spec_of (self, property), value);
  return value;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_copy (value_of (GIN_MODEL (object), id - 1), value);
}

static void
finalize (GObject *object)
{
  GinModelPrivate *priv = gin_model_get_instance_private (GIN_MODEL (object));

  for (guint i = 0; priv->values != NULL && i < GIN_MODEL_GET_CLASS (object)->spec_count; i++)
    g_value_unset (&priv->values[i]);
  g_free (priv->values);
  G_OBJECT_CLASS (gin_model_parent_class)->finalize (object);
}

static void
gin_model_class_init (GinModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_model_init (GinModel *self)
{
}

static GParamSpec *
make_spec (const GinProperty *property)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  if (property->type == G_TYPE_STRING)
    return g_param_spec_string (property->name, NULL, NULL, "", flags);
  if (property->type == G_TYPE_INT)
    return g_param_spec_int (property->name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  if (property->type == G_TYPE_BOOLEAN)
    return g_param_spec_boolean (property->name, NULL, NULL, FALSE, flags);
  return g_param_spec_object (property->name, NULL, NULL, property->type, flags);
}

void
gin_model_class_install (GinModelClass *klass, const GinProperty *properties, guint count)
{
  klass->specs = g_new (GParamSpec *, count);
  klass->spec_count = count;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  for (guint i = 0; i < count; i++)
    {
      klass->specs[i] = make_spec (&properties[i]);
      g_object_class_install_property (G_OBJECT_CLASS (klass), i + 1, klass->specs[i]);
    }
}

static void
notify (gpointer model, guint property)
{
  g_object_notify_by_pspec (model, spec_of (model, property));
}

void
gin_model_set_string (gpointer model, guint property, const char *text)
{
  if (g_str_equal (gin_model_get_string (model, property), text != NULL ? text : ""))
    return;
  g_value_set_string (value_of (model, property), text != NULL ? text : "");
  notify (model, property);
}

void
gin_model_take_string (gpointer model, guint property, char *text)
{
  gin_model_set_string (model, property, text);
  g_free (text);
}

void
gin_model_set_int (gpointer model, guint property, int number)
{
  if (gin_model_get_int (model, property) == number)
    return;
  g_value_set_int (value_of (model, property), number);
  notify (model, property);
}

void
gin_model_set_bool (gpointer model, guint property, bool flag)
{
  if (gin_model_get_bool (model, property) == flag)
    return;
  g_value_set_boolean (value_of (model, property), flag);
  notify (model, property);
}

void
gin_model_take_object (gpointer model, guint property, gpointer object)
{
  g_value_take_object (value_of (model, property), object);
  notify (model, property);
}

const char *
gin_model_get_string (gpointer model, guint property)
{
  return g_value_get_string (value_of (model, property));
}

int
gin_model_get_int (gpointer model, guint property)
{
  return g_value_get_int (value_of (model, property));
}

bool
gin_model_get_bool (gpointer model, guint property)
{
  return g_value_get_boolean (value_of (model, property));
}

gpointer
gin_model_get_object (gpointer model, guint property)
{
  return g_value_get_object (value_of (model, property));
}

static bool
holds_at (GListStore *store, guint position, gconstpointer wanted)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return item == wanted;
}

void
gin_list_store_replace (GListStore *store, const GPtrArray *items)
{
  guint start = 0;
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint end = items->len;

  while (start < MIN (old_end, end) && holds_at (store, start, items->pdata[start]))
    start++;
  while (start < MIN (old_end, end) && holds_at (store, old_end - 1, items->pdata[end - 1]))
    {
      old_end--;
      end--;
    }
  if (start < MAX (old_end, end))
    g_list_store_splice (store, start, old_end - start, start < end ? items->pdata + start : NULL,
                         end - start);
}
