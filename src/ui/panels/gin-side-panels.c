#include "ui/panels/gin-side-panels.h"

#include "ui/base/gin-widgets.h"
#include "ui/panels/gin-chat-bar.h"
#include "ui/panels/gin-fit-panel.h"
#include "ui/panels/gin-log-panel.h"
#include "ui/panels/gin-panels-layout.h"
#include "ui/panels/gin-plays-panel.h"
#include "ui/panels/gin-rehearsal-panel.h"
#include "ui/widgets/gin-column.h"

#include <glib/gi18n.h>

struct _GinSidePanels
{
  GinModelView parent_instance;
  GtkWidget *panels;
  GtkWidget *advice;
  GtkWidget *plays;
  GtkWidget *fit;
  GtkWidget *rehearsal;
  GtkWidget *log;
  GtkWidget *chat_bar;

  GinSelection *selection; /* these outlive the widgets */
  GinChat *chat;
  GSettings *settings;

  bool is_wanted[GIN_N_PANELS]; /* by the settings */
  GinPanel visited;             /* and so shown, wanted or not, until the focus leaves */
};

G_DEFINE_FINAL_TYPE (GinSidePanels, gin_side_panels, GIN_TYPE_MODEL_VIEW)

static GtkWidget *
get_panel (const GinSidePanels *self, GinPanel which)
{
  GtkWidget *const panels[GIN_N_PANELS] = {
    [GIN_PANEL_PLAYS] = self->plays,         [GIN_PANEL_FIT] = self->fit,
    [GIN_PANEL_REHEARSAL] = self->rehearsal, [GIN_PANEL_LOG] = self->log,
    [GIN_PANEL_CHAT] = self->chat_bar,
  };

  return panels[which];
}

static bool
fits_the_moment (GinSidePanels *self, GinPanel which)
{
  gboolean active = TRUE;

  if (which == GIN_PANEL_CHAT)
    return gin_game_get_shared_table (gin_model_view_get_model (self)) != NULL;
  if (which != GIN_PANEL_LOG)
    g_object_get (gin_model_view_get_model (get_panel (self, which)), "active", &active, NULL);
  return active;
}

static void
update (GinSidePanels *self)
{
  const bool visits_talk = self->visited == GIN_PANEL_LOG || self->visited == GIN_PANEL_CHAT;
  bool has_advice = false;

  for (GinPanel which = 0; which < GIN_N_PANELS; which++)
    {
      const bool is_talk = which == GIN_PANEL_LOG || which == GIN_PANEL_CHAT;
      const bool shows =
          (self->is_wanted[which] || (is_talk ? visits_talk : which == self->visited))
          && fits_the_moment (self, which);

      gin_widget_show_safely (get_panel (self, which), shows);
      has_advice |= shows && !is_talk;
    }
  gtk_widget_set_visible (self->advice, has_advice || !gtk_widget_get_visible (self->log));
  gtk_widget_set_can_focus (self->advice, has_advice);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->is_wanted[GIN_PANEL_PLAYS] || self->visited != GIN_N_PANELS);
}

static void
on_settings_changed (GinSidePanels *self)
{
  const bool is_plain = g_settings_get_boolean (self->settings, "plain-table");
  bool *is_wanted = self->is_wanted;

  is_wanted[GIN_PANEL_FIT] =
      !is_plain && g_settings_get_boolean (self->settings, "show-upcard-fit");
  is_wanted[GIN_PANEL_REHEARSAL] =
      !is_plain && g_settings_get_boolean (self->settings, "show-rehearsal");
  is_wanted[GIN_PANEL_LOG] = is_wanted[GIN_PANEL_CHAT] =
      !is_plain && g_settings_get_boolean (self->settings, "show-log");
  /* It has no setting, and goes with the others. */
  is_wanted[GIN_PANEL_PLAYS] =
      is_wanted[GIN_PANEL_FIT] || is_wanted[GIN_PANEL_REHEARSAL] || is_wanted[GIN_PANEL_LOG];
  update (self);
}

GinPanel
gin_side_panels_get_focused (GinSidePanels *self)
{
  g_return_val_if_fail (GIN_IS_SIDE_PANELS (self), GIN_N_PANELS);

  GinPanel which = 0;

  while (which < GIN_N_PANELS && !gin_widget_holds_focus (get_panel (self, which)))
    which++;
  return which;
}

static void
on_focus_moved (GinSidePanels *self, GParamSpec *spec, GtkRoot *root)
{
  const GinPanel focused = gin_side_panels_get_focused (self);

  if (focused == GIN_PANEL_LOG)
    gtk_widget_queue_allocate (self->panels);
  if (focused == GIN_PANEL_LOG || focused == GIN_PANEL_CHAT)
    gin_chat_mark_read (self->chat);
  if (self->visited == GIN_N_PANELS || focused != GIN_N_PANELS || gtk_root_get_focus (root) == NULL)
    return;
  self->visited = GIN_N_PANELS;
  update (self);
}

/* A player who moves with the log in sight has had the chat before their eyes. */
static void
on_proposed (GinSidePanels *self)
{
  if (gin_widget_is_in_sight (self->log))
    gin_chat_mark_read (self->chat);
}

/* Asking for hidden advice brings it back. */
static bool
offer_advice (GinSidePanels *self, GinPanel which)
{
  GinGame *game = gin_model_view_get_model (self);
  const bool is_fit = which == GIN_PANEL_FIT;

  if (g_settings_get_boolean (self->settings, "plain-table"))
    {
      gin_game_answer (game, _ ("The plain table has no panels."));
      return false;
    }
  g_settings_set_boolean (self->settings, is_fit ? "show-upcard-fit" : "show-rehearsal", TRUE);
  on_settings_changed (self);
  if (!fits_the_moment (self, which))
    gin_game_answer (game, is_fit ? _ ("Upcard Fit opens when you can take a discard.")
                                  : _ ("Discard Rehearsal opens when you have drawn."));
  return fits_the_moment (self, which);
}

bool
gin_side_panels_enter (GinSidePanels *self, GinPanel which)
{
  g_return_val_if_fail (GIN_IS_SIDE_PANELS (self) && which < GIN_N_PANELS, false);

  const bool is_advice = which == GIN_PANEL_FIT || which == GIN_PANEL_REHEARSAL;

  if (which == GIN_PANEL_CHAT && !fits_the_moment (self, which))
    gin_chat_send (self->chat, ""); /* which says why there is none */
  if (is_advice ? !offer_advice (self, which) : !fits_the_moment (self, which))
    return false;
  if (!is_advice)
    self->visited = which;
  update (self);
  gin_selection_point_at (self->selection, GIN_NO_CARD);

  if (which == GIN_PANEL_FIT)
    gin_fit_panel_enter (GIN_FIT_PANEL (self->fit));
  else if (which == GIN_PANEL_PLAYS)
    gin_plays_panel_enter (GIN_PLAYS_PANEL (self->plays));
  else if (which == GIN_PANEL_REHEARSAL)
    gin_rehearsal_panel_enter (GIN_REHEARSAL_PANEL (self->rehearsal));
  else if (which == GIN_PANEL_CHAT)
    gin_chat_bar_enter (GIN_CHAT_BAR (self->chat_bar));
  else
    gin_log_panel_enter (GIN_LOG_PANEL (self->log));
  return true;
}

static void
gin_side_panels_class_init (GinSidePanelsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_GAME);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_CHAT_BAR);
  g_type_ensure (GIN_TYPE_FIT_PANEL);
  g_type_ensure (GIN_TYPE_LOG_PANEL);
  g_type_ensure (GIN_TYPE_PLAYS_PANEL);
  g_type_ensure (GIN_TYPE_REHEARSAL_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-side-panels.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, panels);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, advice);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, plays);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, fit);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, rehearsal);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, log);
  gtk_widget_class_bind_template_child (widget_class, GinSidePanels, chat_bar);
}

static void
gin_side_panels_init (GinSidePanels *self)
{
  self->visited = GIN_N_PANELS;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->panels, gin_panels_layout_new ());
  gtk_widget_set_overflow (self->panels, GTK_OVERFLOW_HIDDEN);
}

void
gin_side_panels_bind (GinSidePanels *self, GinGame *game, GinSelection *selection, GinChat *chat,
                      GSettings *settings)
{
  g_return_if_fail (GIN_IS_SIDE_PANELS (self));

  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  self->selection = selection;
  self->chat = chat;
  self->settings = settings;
  g_object_set (self, "model", game, NULL);
  g_object_set (self->plays, "model", gin_selection_get_plays (selection), NULL);
  gin_chat_bar_bind (GIN_CHAT_BAR (self->chat_bar), game, chat, settings);
  gin_log_panel_bind (GIN_LOG_PANEL (self->log), gin_game_get_log (game));
  for (GinPanel which = 0; which <= GIN_PANEL_REHEARSAL; which++)
    g_signal_connect_object (gin_model_view_get_model (get_panel (self, which)), "notify::active",
                             G_CALLBACK (update), self, swapped);
  g_signal_connect_object (game, "notify::shared", G_CALLBACK (update), self, swapped);
  g_signal_connect_object (game, "proposed", G_CALLBACK (on_proposed), self, swapped);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self, swapped);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), self, swapped);
  on_settings_changed (self);
}
