/* The base of every model: an object whose properties are read-only from outside, and notify only
 * when their value changes. A subclass lists its properties and sets them by position. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum
{
  GIN_MAX_PROPERTIES = 16
};

typedef struct
{
  const char *name;
  GType type; /* string, int, boolean, or any object */
} GinProperty;

#define GIN_TYPE_PROJECTION (gin_projection_get_type ())
G_DECLARE_DERIVABLE_TYPE (GinProjection, gin_projection, GIN, PROJECTION, GObject)

struct _GinProjectionClass
{
  GObjectClass parent_class;
  GParamSpec *specs[GIN_MAX_PROPERTIES];
};

void gin_projection_class_install (GinProjectionClass *klass, const GinProperty *properties,
                                   guint count);

void gin_projection_set_string (gpointer projection, guint property, const char *text);
void gin_projection_take_string (gpointer projection, guint property, char *text);
void gin_projection_set_int (gpointer projection, guint property, int number);
void gin_projection_set_bool (gpointer projection, guint property, bool flag);
void gin_projection_take_object (gpointer projection, guint property, gpointer object);

/* A string is "" until it is set, and never NULL. */
const char *gin_projection_get_string (gpointer projection, guint property);
int gin_projection_get_int (gpointer projection, guint property);
bool gin_projection_get_bool (gpointer projection, guint property);
gpointer gin_projection_get_object (gpointer projection, guint property);

/* The object in a model's property, which the model keeps alive. */
gpointer gin_model_part (gpointer model, const char *property);

/* Makes @store hold exactly @items, in one change, unless it already does. */
void gin_list_store_replace (GListStore *store, const GPtrArray *items);
