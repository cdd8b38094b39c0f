#include "ui/widgets/gin-radio-group.h"

#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-wrap-box.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

#define DETAIL_KEY "gin-detail"

struct _GinRadioGroup
{
  AdwBin parent_instance;
  GtkLabel *title;
  GtkWidget *group;
  GtkWidget *detail;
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
show_detail (GinRadioGroup *self, GtkCheckButton *button)
{
  const char *detail = g_object_get_data (G_OBJECT (button), DETAIL_KEY);

  gtk_label_set_text (GTK_LABEL (self->detail), detail != NULL ? detail : "");
  gtk_widget_set_visible (self->detail, detail != NULL);
}

/* GTK goes by position, and so could not get from line to line. */
static gboolean
on_key (GinRadioGroup *self, guint keyval)
{
  const int step = gin_key_get_step (self->group, keyval);
  GtkCheckButton *button = button_at (self, MAX (gin_radio_group_get (self) + step, 0));

  if (step != 0 && button != NULL)
    {
      /* The focus first, or its speech would cut off what the choice brings about. */
      gtk_widget_grab_focus (GTK_WIDGET (button));
      gtk_check_button_set_active (button, TRUE);
    }
  return step != 0;
}

static void
on_toggled (GinRadioGroup *self, GtkCheckButton *button)
{
  if (!gtk_check_button_get_active (button))
    return;
  show_detail (self, button);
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
  gtk_widget_set_hexpand (GTK_WIDGET (button), TRUE);
  gtk_box_append (GTK_BOX (self->group), GTK_WIDGET (button));
  return button;
}

void
gin_radio_group_put (GinRadioGroup *self, int position, const char *label, const char *detail)
{
  g_return_if_fail (GIN_IS_RADIO_GROUP (self));

  GtkCheckButton *button =
      button_at (self, position) != NULL ? button_at (self, position) : add_button (self);
  /* Translators: an option and a line about it, such as "Rummy: Lay melds on the table". */
  g_autofree char *spoken =
      detail != NULL ? g_strdup_printf (C_ ("option", "%s: %s"), label, detail) : g_strdup (label);

  gtk_check_button_set_child (button, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0,
                                                    "wrap", TRUE, "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gin_widget_set_label (GTK_WIDGET (button), spoken);
  g_object_set_data_full (G_OBJECT (button), DETAIL_KEY, g_strdup (detail), g_free);
  if (gtk_check_button_get_active (button))
    show_detail (self, button);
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
  gtk_widget_class_bind_template_child (widget_class, GinRadioGroup, detail);
}

static void
gin_radio_group_init (GinRadioGroup *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->group, gin_wrap_layout_new ());
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->group, keys);
}
