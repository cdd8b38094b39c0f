#include "model/help/gin-help-block.h"

G_DEFINE_FINAL_TYPE (GinHelpBlock, gin_help_block, G_TYPE_OBJECT)

GinHelpBlock *
gin_help_block_new (GinHelpKind kind, char *label, GStrv cells)
{
  GinHelpBlock *self = g_object_new (GIN_TYPE_HELP_BLOCK, NULL);

  self->kind = kind;
  self->label = label;
  self->cells = cells;
  return self;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, GIN_HELP_BLOCK (object)->label);
}

static void
finalize (GObject *object)
{
  GinHelpBlock *self = GIN_HELP_BLOCK (object);

  g_free (self->label);
  g_strfreev (self->cells);
  g_free (self->link);
  g_free (self->section);
  G_OBJECT_CLASS (gin_help_block_parent_class)->finalize (object);
}

static void
gin_help_block_class_init (GinHelpBlockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->finalize = finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
gin_help_block_init (GinHelpBlock *self)
{
}
