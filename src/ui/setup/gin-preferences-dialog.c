#include "ui/setup/gin-preferences-dialog.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-shortcuts-dialog.h"
#include "ui/widgets/gin-radio-group.h"

#include <glib/gi18n.h>

struct _GinPreferencesDialog
{
  AdwBin parent_instance;
  GtkWidget *large_index;
  GtkWidget *four_colour;
  GtkWidget *plain_table;
  GinRadioGroup *sort;
  GinRadioGroup *felt;
  GinRadioGroup *back;
  GinRadioGroup *pace;
  GtkWidget *sound;
  GtkRange *volume;
  GinRadioGroup *verbosity;
  GtkWidget *short_names;
  GtkWidget *confirm_moves;
};

G_DEFINE_FINAL_TYPE (GinPreferencesDialog, gin_preferences_dialog, ADW_TYPE_BIN)

/* A list of these ends at one with no value. */
typedef struct
{
  const char *value;
  const char *label;
  const char *detail;
} Option;

static const Option sorts[] = {
  { "melds", N_ ("By melds") },
  { "suit", N_ ("By suit") },
  { "rank", N_ ("By rank") },
  { "manual", N_ ("As you arrange it") },
  { NULL },
};

static const Option felts[] = {
  { "green", N_ ("Green") },
  { "blue", N_ ("Blue") },
  { "red", N_ ("Red") },
  { "grey", N_ ("Gray") },
  { NULL },
};

static const Option backs[] = {
  { "blue", N_ ("Blue") },
  { "red", N_ ("Red") },
  { "green", N_ ("Green") },
  { "black", N_ ("Black") },
  { NULL },
};

static const Option paces[] = {
  { "slow", N_ ("Slow") },
  { "normal", N_ ("Normal") },
  { "fast", N_ ("Fast") },
  { NULL },
};

static const Option verbosities[] = {
  { "full", N_ ("Full"), N_ ("Each move, with what it does for your hand") },
  { "brief", N_ ("Brief"), N_ ("Just the cards") },
  { NULL },
};

static gboolean
find_position (GValue *position, GVariant *setting, gpointer data)
{
  const Option *options = data;

  for (int i = 0; options[i].value != NULL; i++)
    if (g_str_equal (options[i].value, g_variant_get_string (setting, NULL)))
      g_value_set_int (position, i);
  return TRUE;
}

static GVariant *
find_value (const GValue *position, const GVariantType *type, gpointer options)
{
  return g_variant_new_string (((const Option *) options)[g_value_get_int (position)].value);
}

static void
bind_choice (GSettings *settings, const char *key, GinRadioGroup *choice, const Option *options)
{
  for (int i = 0; options[i].value != NULL; i++)
    gin_radio_group_put (choice, i, _ (options[i].label),
                         options[i].detail != NULL ? _ (options[i].detail) : NULL);
  g_settings_bind_with_mapping (settings, key, choice, "position", G_SETTINGS_BIND_DEFAULT,
                                find_position, find_value, (gpointer) options, NULL);
}

static void
bind_check (GSettings *settings, const char *key, GtkWidget *button)
{
  g_settings_bind (settings, key, button, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
on_change_keys (GtkWidget *self)
{
  gin_shortcuts_dialog_present (self);
}

static void
gin_preferences_dialog_class_init (GinPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-preferences-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, large_index);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, four_colour);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, sort);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, plain_table);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, felt);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, back);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, pace);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, sound);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, volume);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, verbosity);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, short_names);
  gtk_widget_class_bind_template_child (widget_class, GinPreferencesDialog, confirm_moves);
  gtk_widget_class_bind_template_callback (widget_class, on_change_keys);
}

static void
gin_preferences_dialog_init (GinPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gin_preferences_dialog_present (GtkWidget *parent, GSettings *settings)
{
  GinPreferencesDialog *self = g_object_new (GIN_TYPE_PREFERENCES_DIALOG, NULL);

  bind_check (settings, "large-index", self->large_index);
  bind_check (settings, "four-colour", self->four_colour);
  bind_check (settings, "sound", self->sound);
  bind_check (settings, "short-names", self->short_names);
  bind_check (settings, "confirm-moves", self->confirm_moves);
  bind_choice (settings, "sort", self->sort, sorts);
  bind_check (settings, "plain-table", self->plain_table);
  gin_check_button_wrap (GTK_CHECK_BUTTON (self->plain_table));
  bind_choice (settings, "felt", self->felt, felts);
  bind_choice (settings, "card-back", self->back, backs);
  bind_choice (settings, "pace", self->pace, paces);
  bind_choice (settings, "verbosity", self->verbosity, verbosities);
  g_settings_bind (settings, "volume", gtk_range_get_adjustment (self->volume), "value",
                   G_SETTINGS_BIND_DEFAULT);
  gin_control_speak_changes (GTK_WIDGET (self->volume), gtk_range_get_adjustment (self->volume));
  gin_control_ignore_wheel (GTK_WIDGET (self->volume));

  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Preferences"), 460, 700, self->large_index);
}
