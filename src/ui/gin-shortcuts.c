#include "ui/gin-shortcuts.h"

#include "ui/gin-compat.h"
#include "ui/gin-keymap.h"
#include "ui/gin-row-list.h"
#include "ui/gin-widgets.h"

#include <glib/gi18n.h>

struct _GinShortcuts
{
  AdwBin parent_instance;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE (GinShortcuts, gin_shortcuts, ADW_TYPE_BIN)

static void
gin_shortcuts_class_init (GinShortcutsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-shortcuts.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinShortcuts, rows);
}

static void
gin_shortcuts_init (GinShortcuts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_shortcuts_present (GtkWidget *parent)
{
  GinShortcuts *self = g_object_new (GIN_TYPE_SHORTCUTS, NULL);
  g_autoptr (GListModel) rows = gin_keymap_new_rows ();

  g_object_set (self->rows, "model", rows, NULL);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Keyboard Shortcuts"), 500, 640,
                      gtk_widget_get_first_child (self->rows));
}
