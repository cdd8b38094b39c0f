/* The base of every model: an object whose properties are read-only from outside, and notify only
 * when their value changes. A subclass lists its properties and sets them by position. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct
{
  const char *name;
  GType type; /* string, int, boolean, or any object */
} GinProperty;

#define GIN_TYPE_MODEL (gin_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (GinModel, gin_model, GIN, MODEL, GObject)

struct _GinModelClass
{
  GObjectClass parent_class;
  GParamSpec **specs;
  guint spec_count;
};

void gin_model_class_install (GinModelClass *klass, const GinProperty *properties, guint count);

void gin_model_set_string (gpointer model, guint property, const char *text);
void gin_model_take_string (gpointer model, guint property, char *text);
void gin_model_set_int (gpointer model, guint property, int number);
void gin_model_set_bool (gpointer model, guint property, bool flag);
void gin_model_take_object (gpointer model, guint property, gpointer object);

/* A string is "" until it is set, and never NULL. */
const char *gin_model_get_string (gpointer model, guint property);
int gin_model_get_int (gpointer model, guint property);
bool gin_model_get_bool (gpointer model, guint property);
gpointer gin_model_get_object (gpointer model, guint property);

/* Makes @store hold exactly @items, in one change, unless it already does. */
void gin_list_store_replace (GListStore *store, const GPtrArray *items);
