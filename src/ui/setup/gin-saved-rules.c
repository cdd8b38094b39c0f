#include "ui/setup/gin-saved-rules.h"

#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-button-list.h"
#include "util/gin-i18n.h"
#include "util/gin-plain-text.h"
#include "util/gin-signal.h"

enum
{
  MAX_NAME = 40
};

struct _GinSavedRules
{
  GtkBox parent_instance;

  GSettings *settings;
  const GinVariant *variant;
  GinButtonList *list;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE (GinSavedRules, gin_saved_rules, GTK_TYPE_BOX)

static guint chosen_signal;
static guint saving_signal;

/* Takes @text. */
static void
say (GinSavedRules *self, char *text)
{
  gin_announce (GTK_WIDGET (self), text);
  g_free (text);
}

static void
on_chosen (GinSavedRules *self, const char *name)
{
  GinRules rules;

  if (!gin_settings_get_rule_set (self->settings, self->variant, name, &rules))
    return;
  g_signal_emit (self, chosen_signal, 0, &rules);
  say (self, gin_rules_describe (&rules));
}

static void
on_removing (GinSavedRules *self, const char *name)
{
  gin_settings_set_rule_set (self->settings, self->variant, name, NULL);
  gin_button_list_remove (self->list, name);
  say (self, gin_words_format (_ ("The rules “%s” are deleted."), name));
}

static void
on_save (GinSavedRules *self)
{
  g_signal_emit (self, saving_signal, 0);
}

static void
fill_list (GinSavedRules *self)
{
  g_auto (GStrv) names = gin_settings_list_rule_sets (self->settings, self->variant);

  if (self->list != NULL)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->list));
  self->list = gin_button_list_new (_ ("Saved Rules"));
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->list, "removing", G_CALLBACK (on_removing), self);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->list));
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *remove = gin_words_format (_ ("Delete “%s”"), *name);

      gin_button_list_add (self->list, *name, *name, remove);
    }
}

void
gin_saved_rules_show_game (GinSavedRules *self, const GinVariant *variant)
{
  g_return_if_fail (GIN_IS_SAVED_RULES (self));

  if (variant == self->variant)
    return;
  self->variant = variant;
  fill_list (self);
}

void
gin_saved_rules_save (GinSavedRules *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_SAVED_RULES (self));

  g_autofree char *name = gin_text_make_plain (gtk_editable_get_text (self->name), MAX_NAME);

  if (!gin_text_is_plain (g_strstrip (name), MAX_NAME))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      gin_announce (GTK_WIDGET (self), _ ("Type a name for these rules first."));
      return;
    }
  gin_settings_set_rule_set (self->settings, self->variant, name, rules);
  fill_list (self);
  gtk_editable_set_text (self->name, "");
  say (self, gin_words_format (_ ("The rules are saved as “%s”."), name));
}

static void
finalize (GObject *object)
{
  g_object_unref (GIN_SAVED_RULES (object)->settings);
  G_OBJECT_CLASS (gin_saved_rules_parent_class)->finalize (object);
}

static void
gin_saved_rules_class_init (GinSavedRulesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  chosen_signal = GIN_SIGNAL (klass, "chosen", 1, G_TYPE_POINTER);
  saving_signal = GIN_SIGNAL (klass, "saving", 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-saved-rules.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSavedRules, name);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
gin_saved_rules_init (GinSavedRules *self)
{
  self->settings = gin_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), MAX_NAME);
}
