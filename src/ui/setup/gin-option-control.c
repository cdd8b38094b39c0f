#include "ui/setup/gin-option-control.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-radio-group.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

enum
{
  PAGE_STEP = 25
};

struct _GinOptionControl
{
  AdwBin parent_instance;

  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE (GinOptionControl, gin_option_control, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (GinOptionControl *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = gin_silent_label_new (text, css_class);

  g_object_set (label, "xalign", 0.0, "wrap", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), label);
}

/* The title and the line, which @control speaks as its own name. */
static GtkWidget *
new_labels (const GinOptionText *text, GtkWidget *control)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autofree char *spoken = g_strdup_printf (C_ ("option", "%s: %s"), _ (text->title),
                                             text->line != NULL ? _ (text->line) : "");

  add_label (box, _ (text->title), NULL);
  if (text->line != NULL)
    add_label (box, _ (text->line), "option-line");
  gin_widget_set_label (control, text->line != NULL ? spoken : _ (text->title));
  return box;
}

static GtkWidget *
make_number (GinOptionControl *self, const GinOptionText *text)
{
  const GinOptionSpec *spec = gin_option_spec (text->option);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (spec->min, spec->max, 1));

  self->control = GTK_WIDGET (spin);
  g_object_set (spin, "width-chars", 4, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_spin_button_set_increments (spin, 1, PAGE_STEP);
  gin_control_ignore_wheel (self->control);
  gin_control_speak_changes (self->control, gtk_spin_button_get_adjustment (spin));
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_changed), self);
  gtk_widget_add_css_class (row, "form-row");
  gtk_box_append (GTK_BOX (row), new_labels (text, self->control));
  gtk_box_append (GTK_BOX (row), self->control);
  return row;
}

static GtkWidget *
make_switch (GinOptionControl *self, const GinOptionText *text)
{
  self->control = gtk_check_button_new ();
  gtk_check_button_set_child (GTK_CHECK_BUTTON (self->control), new_labels (text, self->control));
  g_signal_connect_swapped (self->control, "toggled", G_CALLBACK (on_changed), self);
  return self->control;
}

static GtkWidget *
make_choice (GinOptionControl *self, const GinOptionText *text)
{
  self->control = g_object_new (GIN_TYPE_RADIO_GROUP, "title", _ (text->title), NULL);
  for (int value = 0; value <= gin_option_spec (text->option)->max; value++)
    gin_radio_group_put (GIN_RADIO_GROUP (self->control), value, _ (text->values[value].label),
                         _ (text->values[value].line));
  g_signal_connect_swapped (self->control, "changed", G_CALLBACK (on_changed), self);
  return self->control;
}

bool
gin_option_control_is_group (GinOptionControl *self)
{
  g_return_val_if_fail (GIN_IS_OPTION_CONTROL (self), false);

  return GIN_IS_RADIO_GROUP (self->control);
}

int
gin_option_control_get (GinOptionControl *self)
{
  g_return_val_if_fail (GIN_IS_OPTION_CONTROL (self), 0);

  if (GTK_IS_SPIN_BUTTON (self->control))
    return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control));
  return GIN_IS_RADIO_GROUP (self->control)
             ? gin_radio_group_get (GIN_RADIO_GROUP (self->control))
             : gtk_check_button_get_active (GTK_CHECK_BUTTON (self->control));
}

void
gin_option_control_set (GinOptionControl *self, int value)
{
  g_return_if_fail (GIN_IS_OPTION_CONTROL (self));

  if (GTK_IS_SPIN_BUTTON (self->control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), value);
  else if (GIN_IS_RADIO_GROUP (self->control))
    gin_radio_group_set (GIN_RADIO_GROUP (self->control), value);
  else
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control), value);
}

void
gin_option_control_finish (GinOptionControl *self)
{
  g_return_if_fail (GIN_IS_OPTION_CONTROL (self));

  if (GTK_IS_SPIN_BUTTON (self->control))
    gtk_spin_button_update (GTK_SPIN_BUTTON (self->control));
}

static void
gin_option_control_class_init (GinOptionControlClass *klass)
{
  changed_signal = GIN_SIGNAL (klass, "changed", 0);
}

static void
gin_option_control_init (GinOptionControl *self)
{
}

GinOptionControl *
gin_option_control_new (const GinOptionText *text)
{
  GinOptionControl *self = g_object_new (GIN_TYPE_OPTION_CONTROL, NULL);

  if (gin_option_spec (text->option)->words == NULL)
    adw_bin_set_child (ADW_BIN (self), make_number (self, text));
  else
    adw_bin_set_child (ADW_BIN (self),
                       (text->line != NULL ? make_switch : make_choice) (self, text));
  return self;
}
