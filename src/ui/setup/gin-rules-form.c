#include "ui/setup/gin-rules-form.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-widgets.h"
#include "ui/setup/gin-option-control.h"
#include "ui/setup/gin-saved-rules.h"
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
  GinSavedRules *saved;
  GtkBox *target_rows;
  GtkBox *play;
  GtkBox *play_rows;
  GtkWidget *scoring;
  GtkBox *scoring_rows;
  GtkBox *scoring_groups;
  GtkBox *targets;
  GinOptionControl *controls[GIN_N_OPTIONS];
  GinRules standard; /* for the game and the table */
  bool filling;
};

G_DEFINE_FINAL_TYPE (GinRulesForm, gin_rules_form, ADW_TYPE_BIN)

static int
read_control (const GinRulesForm *self, GinOption option)
{
  return gin_option_control_get (self->controls[option]);
}

static GinRules
read_form (const GinRulesForm *self)
{
  GinRules rules = self->standard;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    if (gin_rules_offer (&rules, option))
      rules.options[option] = read_control (self, option);
  return rules;
}

GinRules
gin_rules_form_get_rules (GinRulesForm *self)
{
  g_return_val_if_fail (GIN_IS_RULES_FORM (self), (GinRules){ 0 });

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    gin_option_control_finish (self->controls[option]);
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
  gtk_label_set_text (self->more_label,
                      is_changed ? _ ("House Rules (Changed)") : _ ("House Rules"));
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
  g_autofree char *text =
      g_strdup_printf (_ ("Playing to %d"), read_control (self, GIN_OPTION_TARGET));

  gin_announce (GTK_WIDGET (self), text);
}

static void
on_option_changed (GinRulesForm *self)
{
  if (self->filling)
    return;

  const GinRules rules = read_form (self);
  const GinOptionText *text = NULL;

  for (int i = 0; (text = gin_option_text_at (i)) != NULL; i++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->controls[text->option]),
                              gin_option_text_has_effect (text, &rules));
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

static bool
has_visible_child (GtkBox *box)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box));

  while (child != NULL && !gtk_widget_get_visible (child))
    child = gtk_widget_get_next_sibling (child);
  return child != NULL;
}

void
gin_rules_form_set_rules (GinRulesForm *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_RULES_FORM (self));

  const int target = read_control (self, GIN_OPTION_TARGET);

  self->filling = true;
  self->standard = gin_rules_for_table (rules->variant, rules->players);
  word_presets (self);
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      gin_option_control_set (self->controls[option], rules->options[option]);
      gtk_widget_set_visible (GTK_WIDGET (self->controls[option]), gin_rules_offer (rules, option));
    }
  gtk_widget_set_visible (self->scoring, has_visible_child (self->scoring_rows));
  gtk_widget_set_visible (GTK_WIDGET (self->preset), gin_rules_offer (rules, GIN_OPTION_BONUSES));
  gin_saved_rules_show_game (self->saved, rules->variant);
  self->filling = false;
  on_option_changed (self);
  if (target != rules->options[GIN_OPTION_TARGET] && gtk_widget_get_mapped (GTK_WIDGET (self)))
    say_target (self);
}

void
gin_rules_form_set_game (GinRulesForm *self, const GinRules *standard)
{
  g_return_if_fail (GIN_IS_RULES_FORM (self));

  const int target = read_control (self, GIN_OPTION_TARGET);
  GinRules rules = *standard;

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    rules.options[option] = read_control (self, option);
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

/* A set may have been saved for another number of players. */
static void
on_saved_chosen (GinRulesForm *self, const GinRules *saved)
{
  GinRules rules = *saved;

  rules.players = self->standard.players;
  gin_rules_form_set_rules (self, &rules);
}

static void
on_saving (GinRulesForm *self)
{
  const GinRules rules = gin_rules_form_get_rules (self);

  gin_saved_rules_save (self->saved, &rules);
}

static void
set_target (GtkWidget *widget, const char *action, GVariant *target)
{
  gin_option_control_set (GIN_RULES_FORM (widget)->controls[GIN_OPTION_TARGET],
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
  g_type_ensure (GIN_TYPE_SAVED_RULES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-rules-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, preset);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_arrow);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_label);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, more_rules);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, saved);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, target_rows);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, play);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, play_rows);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, scoring);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, scoring_rows);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, scoring_groups);
  gtk_widget_class_bind_template_child (widget_class, GinRulesForm, targets);
  gtk_widget_class_bind_template_callback (widget_class, on_saved_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_saving);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_changed);
}

static GtkWidget *
new_control (GinRulesForm *self, const GinOptionText *text)
{
  self->controls[text->option] = gin_option_control_new (text);
  g_signal_connect_swapped (self->controls[text->option], "changed", G_CALLBACK (on_option_changed),
                            self);
  return GTK_WIDGET (self->controls[text->option]);
}

static void
add_option (GinRulesForm *self, const GinOptionText *text)
{
  GtkWidget *control = new_control (self, text);
  const bool is_group = gin_option_control_is_group (GIN_OPTION_CONTROL (control));

  if (text->topic == GIN_TOPIC_PLAY)
    gtk_box_append (is_group ? self->play : self->play_rows, control);
  else
    gtk_box_append (is_group ? self->scoring_groups : self->scoring_rows, control);
}

static void
gin_rules_form_init (GinRulesForm *self)
{
  static const int usual_targets[] = { 50, 100, 150, 250, 500 };
  static const GinOptionText target = { GIN_OPTION_TARGET, .title = N_ ("Points to win") };

  self->standard = gin_rules_standard (NULL);
  self->filling = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (self->target_rows, new_control (self, &target));
  for (size_t i = 0; i < G_N_ELEMENTS (usual_targets); i++)
    add_target_button (self, usual_targets[i]);
  for (int i = 0; gin_option_text_at (i) != NULL; i++)
    add_option (self, gin_option_text_at (i));
  show_more (self, false);
}
