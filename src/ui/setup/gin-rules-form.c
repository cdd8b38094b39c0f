#include "ui/setup/gin-rules-form.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-radio-group.h"

#include <glib/gi18n.h>

struct _GinRulesForm
{
  AdwBin parent_instance;
  GinRadioGroup *preset;
  GtkWidget *more; /* not a GtkExpander, which GTK 4.8 calls by that name */
  GtkImage *more_arrow;
  GtkLabel *more_label;
  GtkWidget *more_rules;
  GtkWidget *target;
  GtkWidget *bonuses;
  GtkWidget *big_gin;
  GtkWidget *hollywood;
  GtkWidget *one_meld;
  GtkWidget *meld_first;
  GtkWidget *must_discard;
  GtkWidget *gin_bonus;
  GtkWidget *undercut_bonus;
  GtkWidget *box_bonus;
  GtkWidget *next_dealer;
  GtkBox *targets;
  GinRules standard; /* for the game and the table */
  bool filling;
};

G_DEFINE_FINAL_TYPE (GinRulesForm, gin_rules_form, ADW_TYPE_BIN)

static GtkWidget *
control_for (const GinRulesForm *self, GinOption option)
{
  GtkWidget *const controls[GIN_N_OPTIONS] = {
    [GIN_OPTION_TARGET] = self->target,
    [GIN_OPTION_BONUSES] = self->bonuses,
    [GIN_OPTION_BIG_GIN] = self->big_gin,
    [GIN_OPTION_NEXT_DEALER] = self->next_dealer,
    [GIN_OPTION_GIN_BONUS] = self->gin_bonus,
    [GIN_OPTION_UNDERCUT_BONUS] = self->undercut_bonus,
    [GIN_OPTION_BOX_BONUS] = self->box_bonus,
    [GIN_OPTION_HOLLYWOOD] = self->hollywood,
    [GIN_OPTION_ONE_MELD] = self->one_meld,
    [GIN_OPTION_MELD_FIRST] = self->meld_first,
    [GIN_OPTION_MUST_DISCARD] = self->must_discard,
  };

  return controls[option];
}

static int
read_control (GtkWidget *control)
{
  if (GTK_IS_SPIN_BUTTON (control))
    return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));
  return GIN_IS_RADIO_GROUP (control) ? gin_radio_group_get (GIN_RADIO_GROUP (control))
                                      : gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
}

static void
fill_control (GtkWidget *control, int value, bool applies)
{
  if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
  else if (GIN_IS_RADIO_GROUP (control))
    gin_radio_group_set (GIN_RADIO_GROUP (control), value);
  else
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), value);
  gtk_widget_set_visible (GTK_IS_SPIN_BUTTON (control) ? gtk_widget_get_parent (control) : control,
                          applies);
}

static GinRules
read_form (const GinRulesForm *self)
{
  GinRules rules = self->standard;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (gin_rules_offer (&rules, option))
      rules.options[option] = read_control (control_for (self, option));
  return rules;
}

GinRules
gin_rules_form_get_rules (GinRulesForm *self)
{
  g_return_val_if_fail (GIN_IS_RULES_FORM (self), (GinRules){ 0 });

  /* A number that is still being typed counts too. */
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (GTK_IS_SPIN_BUTTON (control_for (self, option)))
      gtk_spin_button_update (GTK_SPIN_BUTTON (control_for (self, option)));
  return read_form (self);
}

/* Rules that are folded away must not come as a surprise. */
static void
show_if_changed (GinRulesForm *self, const GinRules *rules)
{
  bool is_changed = false;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    is_changed |=
        option != GIN_OPTION_TARGET && rules->options[option] != self->standard.options[option];
  gtk_label_set_text (self->more_label, is_changed ? _ ("More Rules (Changed)") : _ ("More Rules"));
  gin_widget_set_label (self->more, gtk_label_get_text (self->more_label));
}

static void
show_more (GinRulesForm *self, bool shown)
{
  gtk_widget_set_visible (self->more_rules, shown);
  gtk_image_set_from_icon_name (self->more_arrow, shown ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->more), GTK_ACCESSIBLE_STATE_EXPANDED, shown,
                               -1);
}

static void
on_more_clicked (GinRulesForm *self)
{
  show_more (self, !gtk_widget_get_visible (self->more_rules));
}

static void
say_target (GinRulesForm *self)
{
  g_autofree char *text = g_strdup_printf (_ ("Playing to %d"), read_control (self->target));

  gin_announce (GTK_WIDGET (self), text);
}

static void
on_option_changed (GinRulesForm *self)
{
  if (self->filling)
    return;

  const GinRules rules = read_form (self);

  gtk_widget_set_sensitive (gtk_widget_get_parent (self->box_bonus),
                            rules.options[GIN_OPTION_BONUSES]);
  show_if_changed (self, &rules);
  self->filling = true;
  gin_radio_group_set (self->preset, (int) gin_rules_find_preset (&rules));
  self->filling = false;
}

static void
word_presets (GinRulesForm *self)
{
  g_autofree char *casual = g_strdup_printf (_ ("Casual: to %d, no match bonuses"),
                                             self->standard.options[GIN_OPTION_TARGET]);

  gin_radio_group_put (self->preset, GIN_PRESET_CASUAL, casual, NULL);
  gin_radio_group_put (self->preset, GIN_PRESET_TRADITIONAL,
                       _ ("Traditional: to 500, with bonuses"), NULL);
  gin_radio_group_put (self->preset, GIN_PRESET_OLDER_BOOKS,
                       gin_rules_offer (&self->standard, GIN_OPTION_UNDERCUT_BONUS)
                           ? _ ("Older books: gin 20, undercut 10, box 20")
                           : _ ("Older books: gin 20, box 20"),
                       NULL);
  gin_radio_group_put (self->preset, GIN_N_PRESETS, _ ("Custom"), NULL);
}

void
gin_rules_form_set_rules (GinRulesForm *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_RULES_FORM (self));

  const int target = read_control (self->target);
  bool has_options = false;

  self->filling = true;
  self->standard = gin_rules_for_table (rules->variant, rules->players);
  word_presets (self);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      fill_control (control_for (self, option), rules->options[option],
                    gin_rules_offer (rules, option));
      has_options |= option != GIN_OPTION_TARGET && gin_rules_offer (rules, option);
    }
  gtk_widget_set_visible (self->more, has_options);
  show_more (self, has_options && gtk_widget_get_visible (self->more_rules));
  gtk_widget_set_visible (GTK_WIDGET (self->preset), gin_rules_offer (rules, GIN_OPTION_BONUSES));
  self->filling = false;
  on_option_changed (self);
  if (target != rules->options[GIN_OPTION_TARGET] && gtk_widget_get_mapped (self->target))
    say_target (self);
}

void
gin_rules_form_set_game (GinRulesForm *self, const GinRules *standard)
{
  g_return_if_fail (GIN_IS_RULES_FORM (self));

  const int target = read_control (self->target);
  GinRules rules = *standard;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    rules.options[option] = read_control (control_for (self, option));
  if (standard->variant != self->standard.variant
      || target == self->standard.options[GIN_OPTION_TARGET])
    rules.options[GIN_OPTION_TARGET] = standard->options[GIN_OPTION_TARGET];
  gin_rules_form_set_rules (self, &rules);
}

static void
on_preset_changed (GinRulesForm *self)
{
  const GinPreset preset = (GinPreset) gin_radio_group_get (self->preset);

  if (self->filling || preset == GIN_N_PRESETS)
    return;

  const GinRules now = read_form (self);
  const GinRules rules = gin_rules_preset (&now, preset);

  gin_rules_form_set_rules (self, &rules);
}

static void
set_target (GtkWidget *widget, const char *action, GVariant *target)
{

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (GIN_RULES_FORM (widget)->target),
                             g_variant_get_int32 (target));
  say_target (GIN_RULES_FORM (widget));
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
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-rules-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, preset);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_arrow);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_label);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_rules);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, target);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, bonuses);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, big_gin);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, hollywood);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, one_meld);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, meld_first);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, must_discard);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, gin_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, undercut_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, box_bonus);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, next_dealer);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, targets);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_changed);
}

static void
gin_rules_form_init (GinRulesForm *self)
{
  static const int usual_targets[] = { 50, 100, 150, 250, 500 };
  const char *const dealers[] = { [GIN_DEALER_ALTERNATE] = _ ("Players take turns"),
                                  [GIN_DEALER_WINNER] = _ ("The winner of the hand"),
                                  [GIN_DEALER_LOSER] = _ ("The loser of the hand") };

  self->standard = gin_rules_standard (NULL);
  self->filling = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < G_N_ELEMENTS (usual_targets); i++)
    add_target_button (self, usual_targets[i]);
  for (size_t i = 0; i < G_N_ELEMENTS (dealers); i++)
    gin_radio_group_put (GIN_RADIO_GROUP (self->next_dealer), (int) i, dealers[i], NULL);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (GTK_IS_SPIN_BUTTON (control_for (self, option)))
      {
        GtkSpinButton *spin = GTK_SPIN_BUTTON (control_for (self, option));

        gtk_spin_button_set_range (spin, gin_option_spec (option)->min,
                                   gin_option_spec (option)->max);
        gtk_spin_button_set_increments (spin, 1, 25);
        gin_control_ignore_wheel (GTK_WIDGET (spin));
        gin_control_speak_changes (GTK_WIDGET (spin), gtk_spin_button_get_adjustment (spin));
      }
    else if (GTK_IS_CHECK_BUTTON (control_for (self, option)))
      gin_check_button_wrap (GTK_CHECK_BUTTON (control_for (self, option)));
}
