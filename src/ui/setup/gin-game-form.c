#include "ui/setup/gin-game-form.h"

#include "model/text/gin-rules-text.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-radio-group.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinGameForm
{
  AdwBin parent_instance;
  GinRadioGroup *games;
  GinRadioGroup *players;
};

G_DEFINE_FINAL_TYPE (GinGameForm, gin_game_form, ADW_TYPE_BIN)

static guint changed_signal;

GinRules
gin_game_form_get (GinGameForm *self)
{
  g_return_val_if_fail (GIN_IS_GAME_FORM (self), (GinRules){ 0 });

  return gin_rules_for_table (gin_variant_get ((GinVariantId) gin_radio_group_get (self->games)),
                              GIN_MIN_SEATS + gin_radio_group_get (self->players));
}

void
gin_game_form_set (GinGameForm *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_GAME_FORM (self));

  gin_radio_group_set (self->games, (int) rules->variant->id);
  gin_radio_group_set (self->players, rules->players - GIN_MIN_SEATS);
}

static void
word_players (GinGameForm *self)
{
  const bool all_play = gin_game_form_get (self).variant->open_melds;

  gin_radio_group_put (self->players, 0, _ ("Two"), NULL);
  gin_radio_group_put (self->players, 1, _ ("Three"),
                       all_play ? NULL : _ ("The loser of a hand sits out the next"));
  gin_radio_group_put (self->players, 2, _ ("Four"), all_play ? NULL : _ ("Two pairs of partners"));
}

static void
on_changed (GinGameForm *self)
{
  word_players (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
gin_game_form_class_init (GinGameFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = GIN_SIGNAL (klass, "changed", 0);
  g_type_ensure (GIN_TYPE_RADIO_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("setup/gin-game-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinGameForm, games);
  gtk_widget_class_bind_template_child (widget_class, GinGameForm, players);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
gin_game_form_init (GinGameForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
    gin_radio_group_put (self->games, (int) id, gin_variant_title (gin_variant_get (id)),
                         gin_variant_blurb (gin_variant_get (id)));
  word_players (self);
}
