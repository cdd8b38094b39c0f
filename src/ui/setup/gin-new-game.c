#include "ui/setup/gin-new-game.h"

#include "model/text/gin-rules-words.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/setup/gin-game-form.h"
#include "ui/setup/gin-rules-form.h"
#include "ui/widgets/gin-choice.h"

#include <glib/gi18n.h>

struct _GinNewGame
{
  AdwBin parent_instance;
  GtkWidget *start;
  GinGameForm *game;
  GinChoice *level;
  GinRulesForm *rules;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (GinNewGame, gin_new_game, ADW_TYPE_BIN)

static guint start_signal;

static void
on_game_changed (GinNewGame *self)
{
  const GinRules standard = gin_game_form_get (self->game);

  for (GinLevel level = 0; level < GIN_N_LEVELS; level++)
    gin_choice_put (self->level, (int) level, gin_level_blurb (level, standard.variant), NULL);
  gin_rules_form_set_game (self->rules, &standard);
}

static void
on_cancel (GinNewGame *self)
{
  gin_dialog_close (GTK_WIDGET (self));
}

static void
on_start (GinNewGame *self)
{
  const GinRules rules = gin_rules_form_get_rules (self->rules);

  gin_settings_set_rules (self->settings, &rules);
  gin_settings_set_level (self->settings, (GinLevel) gin_choice_get (self->level));
  g_object_ref (self);
  gin_dialog_close (GTK_WIDGET (self));
  g_signal_emit (self, start_signal, 0);
  g_object_unref (self);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_NEW_GAME (object)->settings);
  G_OBJECT_CLASS (gin_new_game_parent_class)->finalize (object);
}

static void
gin_new_game_class_init (GinNewGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  start_signal = g_signal_new ("start", GIN_TYPE_NEW_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  g_type_ensure (GIN_TYPE_CHOICE);
  g_type_ensure (GIN_TYPE_GAME_FORM);
  g_type_ensure (GIN_TYPE_RULES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-new-game.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinNewGame, start);
  gtk_widget_class_bind_template_child (widget_class, GinNewGame, game);
  gtk_widget_class_bind_template_child (widget_class, GinNewGame, level);
  gtk_widget_class_bind_template_child (widget_class, GinNewGame, rules);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_game_changed);

  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
gin_new_game_init (GinNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GinNewGame *
gin_new_game_present (GtkWidget *parent, GSettings *settings)
{
  GinNewGame *self = g_object_new (GIN_TYPE_NEW_GAME, NULL);
  const GinRules rules = gin_settings_get_rules (settings);

  self->settings = g_object_ref (settings);
  gin_game_form_set (self->game, &rules);
  on_game_changed (self);
  gin_choice_set (self->level, (int) gin_settings_get_level (settings));
  gin_rules_form_set_rules (self->rules, &rules);
  gin_dialog_present (parent, GTK_WIDGET (self), _ ("New Game"), 460, 700, self->start);
  return self;
}
