#include "ui/setup/gin-table-form.h"

#include "model/text/gin-rules-text.h"
#include "ui/base/gin-widgets.h"
#include "ui/setup/gin-game-form.h"
#include "ui/setup/gin-rules-form.h"
#include "ui/widgets/gin-radio-group.h"

#include <glib/gi18n.h>

enum
{
  FRIEND, /* the first choice for a seat; the levels follow */
};

struct _GinTableForm
{
  AdwBin parent_instance;
  GinGameForm *game;
  GtkBox *seats_box;
  GinRulesForm *rules;
  GtkCheckButton *coach;
  GinRadioGroup *seats[GIN_MAX_SEATS]; /* none for the host's */
};

G_DEFINE_FINAL_TYPE (GinTableForm, gin_table_form, ADW_TYPE_BIN)

static void
word_seat (GinRadioGroup *choice, const GinRules *rules, GinSeat seat)
{
  g_autofree char *title = gin_rules_side (rules, seat) == 0
                               ? g_strdup_printf (_ ("Seat %d, Your Partner"), seat + 1)
                               : g_strdup_printf (_ ("Seat %d"), seat + 1);

  g_object_set (choice, "title", title, "visible",
                rules->players > GIN_MIN_SEATS && seat < rules->players, NULL);
  gin_radio_group_put (choice, FRIEND, _ ("A friend"), NULL);
  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    gin_radio_group_put (choice, FRIEND + 1 + (int) level, gin_bot_status (GIN_MAX_SEATS, level),
                         NULL);
}

static void
on_game_changed (GinTableForm *self)
{
  const GinRules standard = gin_game_form_get (self->game);

  for (GinSeat seat = 1; seat < GIN_MAX_SEATS; seat++)
    word_seat (self->seats[seat], &standard, seat);
  gin_rules_form_set_game (self->rules, &standard);
}

void
gin_table_form_set_rules (GinTableForm *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_TABLE_FORM (self));

  gin_game_form_set (self->game, rules);
  on_game_changed (self);
  gin_rules_form_set_rules (self->rules, rules);
}

static int
choice_for (GinTableForm *self, GinSeat seat)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->seats[seat]))
             ? gin_radio_group_get (self->seats[seat])
             : FRIEND;
}

GinTablePlan
gin_table_form_get_plan (GinTableForm *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_FORM (self), (GinTablePlan){ 0 });

  GinTablePlan plan = { gin_rules_form_get_rules (self->rules),
                        .coach = gtk_check_button_get_active (self->coach) };

  for (GinSeat seat = 1; seat < plan.rules.players; seat++)
    if (choice_for (self, seat) != FRIEND)
      {
        g_strlcpy (plan.bots[seat].level,
                   gin_level_name ((GinLevel) (choice_for (self, seat) - FRIEND - 1)),
                   sizeof plan.bots[seat].level);
        plan.bots[seat].delay_ms = GIN_USUAL_BOT_DELAY_MS;
      }
  return plan;
}

bool
gin_table_form_expects_friend (GinTableForm *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_FORM (self), false);

  for (GinSeat seat = 1; seat < gin_game_form_get (self->game).players; seat++)
    if (choice_for (self, seat) == FRIEND)
      return true;
  return false;
}

static void
gin_table_form_class_init (GinTableFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_GAME_FORM);
  g_type_ensure (GIN_TYPE_RULES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-table-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTableForm, game);
  gtk_widget_class_bind_template_child (widget_class, GinTableForm, seats_box);
  gtk_widget_class_bind_template_child (widget_class, GinTableForm, rules);
  gtk_widget_class_bind_template_child (widget_class, GinTableForm, coach);
  gtk_widget_class_bind_template_callback (widget_class, on_game_changed);
}

static void
gin_table_form_init (GinTableForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_check_button_wrap (self->coach);
  for (GinSeat seat = 1; seat < GIN_MAX_SEATS; seat++)
    {
      self->seats[seat] = g_object_new (GIN_TYPE_RADIO_GROUP, NULL);
      gtk_box_append (self->seats_box, GTK_WIDGET (self->seats[seat]));
    }
}
