#include "ui/setup/gin-new-game-dialog.h"

#include "model/text/gin-rules-text.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-form-input.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/setup/gin-game-form.h"
#include "ui/setup/gin-rules-form.h"
#include "ui/widgets/gin-radio-group.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinNewGameDialog
{
  AdwBin parent_instance;
  GtkWidget *start;
  GinGameForm *game;
  GinRadioGroup *level;
  GinRulesForm *rules;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (GinNewGameDialog, gin_new_game_dialog, ADW_TYPE_BIN)

static guint start_signal;

static void
on_game_changed (GinNewGameDialog *self)
{
  const GinRules standard = gin_game_form_get (self->game);

  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    gin_radio_group_put (self->level, (int) level, gin_bot_status (GIN_MIN_SEATS, level),
                         gin_level_blurb (level, standard.variant));
  gin_rules_form_set_game (self->rules, &standard);
}

static void
on_cancel (GinNewGameDialog *self)
{
  gin_dialog_close (GTK_WIDGET (self));
}

static void
on_start (GinNewGameDialog *self)
{
  const GinRules rules = gin_rules_form_get_rules (self->rules);

  gin_settings_set_rules (self->settings, &rules);
  gin_settings_set_level (self->settings, (GinLevel) gin_radio_group_get (self->level));
  g_object_ref (self);
  gin_dialog_close (GTK_WIDGET (self));
  g_signal_emit (self, start_signal, 0);
  g_object_unref (self);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_NEW_GAME_DIALOG (object)->settings);
  G_OBJECT_CLASS (gin_new_game_dialog_parent_class)->finalize (object);
}

static void
gin_new_game_dialog_class_init (GinNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  start_signal = GIN_SIGNAL (klass, "start", 0);
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  g_type_ensure (GIN_TYPE_GAME_FORM);
  g_type_ensure (GIN_TYPE_RULES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-new-game-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinNewGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, GinNewGameDialog, game);
  gtk_widget_class_bind_template_child (widget_class, GinNewGameDialog, level);
  gtk_widget_class_bind_template_child (widget_class, GinNewGameDialog, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_game_changed);

  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
gin_new_game_dialog_init (GinNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gin_form_set_main_button (GTK_WIDGET (self), self->start);
}

GinNewGameDialog *
gin_new_game_dialog_present (GtkWidget *parent, GSettings *settings)
{
  GinNewGameDialog *self = g_object_new (GIN_TYPE_NEW_GAME_DIALOG, NULL);
  const GinRules rules = gin_settings_get_rules (settings);

  self->settings = g_object_ref (settings);
  gin_game_form_set (self->game, &rules);
  on_game_changed (self);
  gin_radio_group_set (self->level, (int) gin_settings_get_level (settings));
  gin_rules_form_set_rules (self->rules, &rules);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("New Game"), 620, 580, self->start);
  return self;
}
