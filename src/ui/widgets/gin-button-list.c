#include "ui/widgets/gin-button-list.h"

#include "ui/base/gin-widgets.h"
#include "util/gin-signal.h"

struct _GinButtonList
{
  GtkBox parent_instance;
  GtkWidget *rows; /* each named by its id */
};

G_DEFINE_FINAL_TYPE (GinButtonList, gin_button_list, GTK_TYPE_BOX)

static guint chosen_signal;
static guint removing_signal;

static void
on_clicked (GinButtonList *self, GtkWidget *button)
{
  g_autofree char *id = g_strdup (gtk_widget_get_name (gtk_widget_get_parent (button)));

  g_signal_emit (
      self, gtk_widget_get_prev_sibling (button) == NULL ? chosen_signal : removing_signal, 0, id);
}

static void
add_button (GinButtonList *self, GtkBox *row, GtkWidget *button)
{
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (row, button);
}

void
gin_button_list_add (GinButtonList *self, const char *id, const char *label,
                     const char *remove_label)
{
  g_return_if_fail (GIN_IS_BUTTON_LIST (self));

  GtkBox *row = g_object_new (GTK_TYPE_BOX, "name", id, "spacing", 2, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_TAB_PANEL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);

  gin_widget_set_label (GTK_WIDGET (row), "");
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  add_button (self, row, button);
  if (remove_label != NULL)
    {
      button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                             remove_label, "has-frame", FALSE, NULL);
      gin_widget_set_label (button, remove_label);
      add_button (self, row, button);
    }
  gtk_box_append (GTK_BOX (self->rows), GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
gin_button_list_remove (GinButtonList *self, const char *id)
{
  g_return_if_fail (GIN_IS_BUTTON_LIST (self));

  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  while (row != NULL && !g_str_equal (gtk_widget_get_name (row), id))
    row = gtk_widget_get_next_sibling (row);
  if (row == NULL)
    return;
  gtk_widget_set_can_focus (row, FALSE);
  if (gin_widget_holds_focus (row))
    g_signal_emit_by_name (gtk_widget_get_root (row), "move-focus", GTK_DIR_TAB_FORWARD);
  gtk_box_remove (GTK_BOX (self->rows), row);
  gtk_widget_set_visible (GTK_WIDGET (self), gin_button_list_get_first (self) != NULL);
}

GtkWidget *
gin_button_list_get_first (GinButtonList *self)
{
  g_return_val_if_fail (GIN_IS_BUTTON_LIST (self), NULL);

  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  return row != NULL ? gtk_widget_get_first_child (row) : NULL;
}

static void
gin_button_list_class_init (GinButtonListClass *klass)
{
  chosen_signal = GIN_SIGNAL (klass, "chosen", 1, G_TYPE_STRING);
  removing_signal = GIN_SIGNAL (klass, "removing", 1, G_TYPE_STRING);
}

static void
gin_button_list_init (GinButtonList *self)
{
}

GinButtonList *
gin_button_list_new (const char *title)
{
  GinButtonList *self = g_object_new (GIN_TYPE_BUTTON_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "visible", FALSE, NULL);
  GtkWidget *heading = gin_silent_label_new (title, "heading");

  gtk_label_set_xalign (GTK_LABEL (heading), 0);
  gtk_widget_add_css_class (heading, "form-title");
  self->rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_TAB_PANEL, "css-classes",
                             (const char *[]){ "card", "form-group", NULL }, NULL);
  gin_widget_set_label (self->rows, title);
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), self->rows);
  return self;
}
