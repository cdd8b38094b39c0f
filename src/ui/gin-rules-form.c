#include "ui/gin-rules-form.h"

#include "ui/gin-announcer.h"
#include "ui/gin-widgets.h"

#include <glib/gi18n.h>

struct _GinRulesForm
{
  AdwBin parent_instance;
  GtkCheckButton *casual;
  GtkCheckButton *traditional;
  GtkCheckButton *older;
  GtkCheckButton *custom;
  GtkCheckButton *bonuses;
  GtkCheckButton *big_gin;
  GtkCheckButton *dealer_alternate;
  GtkCheckButton *dealer_winner;
  GtkCheckButton *dealer_loser;
  GtkSpinButton *target;
  GtkSpinButton *gin_bonus;
  GtkSpinButton *undercut_bonus;
  GtkSpinButton *box_bonus;
  GtkBox *targets;
  bool filling;
};

G_DEFINE_FINAL_TYPE (GinRulesForm, gin_rules_form, ADW_TYPE_BIN)

static GtkSpinButton *
spin_for (const GinRulesForm *self, GinOption option)
{
  GtkSpinButton *const spins[GIN_N_OPTIONS] = {
    [GIN_OPTION_TARGET] = self->target,
    [GIN_OPTION_GIN_BONUS] = self->gin_bonus,
    [GIN_OPTION_UNDERCUT_BONUS] = self->undercut_bonus,
    [GIN_OPTION_BOX_BONUS] = self->box_bonus,
  };

  return spins[option];
}

static GtkCheckButton *
dealer_button (const GinRulesForm *self, int dealer)
{
  return ((GtkCheckButton *const[]){ self->dealer_alternate, self->dealer_winner,
                                     self->dealer_loser })[dealer];
}

static GtkCheckButton *
preset_button (const GinRulesForm *self, GinPreset preset)
{
  return ((GtkCheckButton *const[]){ self->casual, self->traditional, self->older,
                                     self->custom })[preset];
}

static GinRules
read_form (const GinRulesForm *self)
{
  GinRules rules = gin_rules_standard (NULL);

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (spin_for (self, option) != NULL)
      rules.options[option] = gtk_spin_button_get_value_as_int (spin_for (self, option));
  rules.options[GIN_OPTION_BONUSES] = gtk_check_button_get_active (self->bonuses);
  rules.options[GIN_OPTION_BIG_GIN] = gtk_check_button_get_active (self->big_gin);
  for (int dealer = GIN_DEALER_ALTERNATE; dealer <= GIN_DEALER_LOSER; dealer++)
    if (gtk_check_button_get_active (dealer_button (self, dealer)))
      rules.options[GIN_OPTION_NEXT_DEALER] = dealer;
  return rules;
}

GinRules
gin_rules_form_get_rules (GinRulesForm *self)
{
  /* A number that is still being typed counts too. */
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (spin_for (self, option) != NULL)
      gtk_spin_button_update (spin_for (self, option));
  return read_form (self);
}

static void
on_option_changed (GinRulesForm *self)
{
  const GinRules rules = read_form (self);

  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->box_bonus)),
                            rules.options[GIN_OPTION_BONUSES]);
  if (!self->filling)
    gtk_check_button_set_active (preset_button (self, gin_rules_find_preset (&rules)), TRUE);
}

void
gin_rules_form_set_rules (GinRulesForm *self, const GinRules *rules)
{
  self->filling = true;
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (spin_for (self, option) != NULL)
      gtk_spin_button_set_value (spin_for (self, option), rules->options[option]);
  gtk_check_button_set_active (self->bonuses, rules->options[GIN_OPTION_BONUSES]);
  gtk_check_button_set_active (self->big_gin, rules->options[GIN_OPTION_BIG_GIN]);
  gtk_check_button_set_active (dealer_button (self, rules->options[GIN_OPTION_NEXT_DEALER]), TRUE);
  self->filling = false;
  on_option_changed (self);
}

static void
on_preset_toggled (GinRulesForm *self, GtkCheckButton *button)
{
  for (GinPreset preset = 0; preset < GIN_N_PRESETS; preset++)
    if (button == preset_button (self, preset) && gtk_check_button_get_active (button))
      {
        const GinRules rules = gin_rules_preset (preset);

        gin_rules_form_set_rules (self, &rules);
      }
}

static void
set_target (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *text = g_strdup_printf (_ ("Playing to %d"), g_variant_get_int32 (target));

  gtk_spin_button_set_value (GIN_RULES_FORM (widget)->target, g_variant_get_int32 (target));
  gin_announce (widget, text);
}

static void
add_target_button (GinRulesForm *self, int target)
{
  g_autofree char *label = g_strdup_printf ("%d", target);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "rules.target");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_box_append (self->targets, button);
}

static void
gin_rules_form_class_init (GinRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "rules.target", "i", set_target);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-rules-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, casual);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, traditional);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, older);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, custom);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, bonuses);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, big_gin);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, dealer_alternate);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, dealer_winner);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, dealer_loser);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, target);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, gin_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, undercut_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, box_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, targets);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_toggled);
}

static void
gin_rules_form_init (GinRulesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  static const int usual_targets[] = { 50, 100, 150, 250, 500 };

  for (size_t i = 0; i < G_N_ELEMENTS (usual_targets); i++)
    add_target_button (self, usual_targets[i]);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (spin_for (self, option) != NULL)
      {
        gtk_spin_button_set_range (spin_for (self, option), gin_option_spec (option)->min,
                                   gin_option_spec (option)->max);
        gtk_spin_button_set_increments (spin_for (self, option), 1, 25);
      }
}
