#include "ui/widgets/gin-radio-group.h"

#include "ui/base/gin-widgets.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinRadioGroup
{
  AdwBin parent_instance;
  GtkLabel *title;
  GtkWidget *group;
};

G_DEFINE_FINAL_TYPE (GinRadioGroup, gin_radio_group, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_POSITION
};

static guint changed_signal;

static GtkCheckButton *
button_at (const GinRadioGroup *self, int position)
{
  GtkWidget *button = gtk_widget_get_first_child (self->group);

  for (; button != NULL && position > 0; position--)
    button = gtk_widget_get_next_sibling (button);
  return GTK_CHECK_BUTTON (button);
}

static void
on_toggled (GinRadioGroup *self, GtkCheckButton *button)
{
  if (!gtk_check_button_get_active (button))
    return;
  g_object_notify (G_OBJECT (self), "position");
  g_signal_emit (self, changed_signal, 0);
}

static GtkCheckButton *
add_button (GinRadioGroup *self)
{
  GtkCheckButton *first = button_at (self, 0);
  GtkCheckButton *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "group",
                    first, "active", first == NULL, NULL);

  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (GTK_BOX (self->group), GTK_WIDGET (button));
  return button;
}

static void
add_line (GtkBox *lines, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (lines, label);
}

void
gin_radio_group_put (GinRadioGroup *self, int position, const char *label, const char *detail)
{
  g_return_if_fail (GIN_IS_RADIO_GROUP (self));

  GtkCheckButton *button =
      button_at (self, position) != NULL ? button_at (self, position) : add_button (self);

  if (detail == NULL)
    {
      gtk_check_button_set_label (button, label);
      gin_check_button_wrap (button);
      return;
    }

  /* Translators: an option and a line about it, such as "Rummy: Lay melds on the table". */
  g_autofree char *spoken = g_strdup_printf (C_ ("option", "%s: %s"), label, detail);
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  add_line (lines, label, "name");
  add_line (lines, detail, "detail");
  gtk_check_button_set_child (button, GTK_WIDGET (lines));
  gin_widget_set_label (GTK_WIDGET (button), spoken);
}

int
gin_radio_group_get (GinRadioGroup *self)
{
  g_return_val_if_fail (GIN_IS_RADIO_GROUP (self), 0);

  for (int position = 0; button_at (self, position) != NULL; position++)
    if (gtk_check_button_get_active (button_at (self, position)))
      return position;
  return 0;
}

void
gin_radio_group_set (GinRadioGroup *self, int position)
{
  g_return_if_fail (GIN_IS_RADIO_GROUP (self));

  gtk_check_button_set_active (button_at (self, position), TRUE);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_POSITION)
    g_value_set_int (value, gin_radio_group_get (GIN_RADIO_GROUP (object)));
  else
    g_value_set_string (value, gtk_label_get_text (GIN_RADIO_GROUP (object)->title));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_POSITION)
    {
      gin_radio_group_set (GIN_RADIO_GROUP (object), g_value_get_int (value));
      return;
    }
  gtk_label_set_text (GIN_RADIO_GROUP (object)->title, g_value_get_string (value));
  gin_widget_set_label (GIN_RADIO_GROUP (object)->group, g_value_get_string (value));
}

static void
gin_radio_group_class_init (GinRadioGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_POSITION,
      g_param_spec_int ("position", NULL, NULL, 0, G_MAXINT, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("widgets/gin-radio-group.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRadioGroup, title);
  gtk_widget_class_bind_template_child (widget_class, GinRadioGroup, group);
}

static void
gin_radio_group_init (GinRadioGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
