#include "gin-config.h"

#include "ui/base/gin-accessible-names.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-graphics.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-latin-shortcuts.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/daily/gin-daily-button.h"
#include "ui/gin-menu-actions.h"
#include "ui/gin-window-actions.h"
#include "ui/gin-window.h"

#include "model/game/gin-live-analyser.h"
#include "ui/base/gin-announcer.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/play/gin-hand-actions.h"
#include "ui/play/gin-play-actions.h"
#include "ui/play/gin-sounds.h"
#include "ui/play/gin-turn-notifier.h"
#include "ui/setup/gin-guest-question.h"
#include "ui/widgets/gin-hide-if-narrow.h"

#include <glib/gi18n.h>

struct _GinWindow
{
  AdwApplicationWindow parent_instance;

  /* From the template. */
  GtkWidget *content;
  GtkWidget *undo;
  GtkWidget *hint;
  GinDailyButton *daily;
  GtkMenuButton *table_button;
  GMenuModel *table_menu;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
  GinTutorialBar *tutorial;
  GinPlayView *play;

  /* Shared with the application. */
  GSettings *settings;
  GinServices *services;

  /* Owned. */
  GinMatchSwitcher *switcher;
  GinMatchOpener *opener;
  GObject *actions;
  GinSounds *sounds;
  GinLiveAnalyser *analyser;

  bool warned_of_error; /* a nearly full disk can fail again and again */
};

G_DEFINE_FINAL_TYPE (GinWindow, gin_window, ADW_TYPE_APPLICATION_WINDOW)

GinMatchOpener *
gin_window_get_opener (GinWindow *self)
{
  g_return_val_if_fail (GIN_IS_WINDOW (self), NULL);

  return self->opener;
}

GinMatchSwitcher *
gin_window_get_switcher (GinWindow *self)
{
  g_return_val_if_fail (GIN_IS_WINDOW (self), NULL);

  return self->switcher;
}

static gboolean
close_request (GtkWindow *window)
{
  return gin_match_opener_ask_to_quit (GIN_WINDOW (window)->opener)
         || GTK_WINDOW_CLASS (gin_window_parent_class)->close_request (window);
}

/* Not at once: this can come in the middle of a move, or before the window shows. */
static gboolean
report_error (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  const char *last_error = gin_match_store_get_error (GIN_WINDOW (window)->services->match_store);
  g_autofree char *body = g_strdup_printf (_ ("You can play on, but what you play may be gone when "
                                              "you quit. The file has been left as it is.\n\n%s"),
                                           last_error != NULL ? last_error : "");

  if (last_error == NULL || GIN_WINDOW (window)->warned_of_error)
    return G_SOURCE_REMOVE;
  GIN_WINDOW (window)->warned_of_error = true;
  gin_match_opener_report (GIN_WINDOW (window)->opener, _ ("Matches Are Not Being Saved"), body);
  return G_SOURCE_REMOVE;
}

static void
on_error (GtkWidget *window)
{
  gtk_widget_add_tick_callback (window, report_error, NULL, NULL);
}

/* GTK hides the focus ring a few seconds after the last key. Here the ring shows which card Enter
 * would discard, so it stays until the pointer is used. */
static void
on_focus_visible (GtkWindow *window)
{
  if (gtk_window_get_focus_visible (window))
    gtk_widget_add_css_class (GTK_WIDGET (window), "keyboard");
}

static void
on_pointer_pressed (GtkWidget *window)
{
  gtk_widget_remove_css_class (window, "keyboard");
}

static void
watch_input (GinWindow *self)
{
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_pointer_pressed), self);
  gtk_widget_add_controller (self->content, clicks);
  g_signal_connect (self, "notify::focus-visible", G_CALLBACK (on_focus_visible), NULL);
  gin_key_bindings_attach (GTK_WINDOW (self), self->content);
  gin_key_guard_attach (GTK_WINDOW (self));
  gin_latin_shortcuts_attach (GTK_WINDOW (self));
}

/* Someone who has chosen a game before has no need of it. */
static void
offer_tutorial (GinWindow *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "game");

  if (chosen == NULL && g_settings_get_boolean (self->settings, "offer-guide"))
    gin_tutorial_bar_offer (self->tutorial);
  g_settings_set_boolean (self->settings, "offer-guide", FALSE);
}

static void
apply_pace (GinWindow *self)
{
  gin_match_switcher_set_pace (self->switcher, gin_settings_get_pace_ms (self->settings));
}

static void
apply_wording (GinWindow *self)
{
  g_autofree char *verbosity = g_settings_get_string (self->settings, "verbosity");

  gin_game_set_wording (gin_match_switcher_get_game (self->switcher),
                        (GinWording){ g_str_equal (verbosity, "brief"),
                                      g_settings_get_boolean (self->settings, "short-names"),
                                      g_settings_get_boolean (self->settings, "plain-table") });
}

static void
apply_questions (GinWindow *self)
{
  const bool confirms = g_settings_get_boolean (self->settings, "confirm-moves");

  gin_game_set_questions (gin_match_switcher_get_game (self->switcher),
                          GIN_QUESTIONS_THROW_AWAY | (confirms ? GIN_QUESTION_MAKE_MOVE : 0));
}

static void
apply_felt (GinWindow *self)
{
  gin_settings_style_felt (self->settings, GTK_WIDGET (self->play));
}

static void
follow (GinWindow *self, const char *signal, void (*apply) (GinWindow *self))
{
  g_signal_connect_object (self->settings, signal, G_CALLBACK (apply), self, G_CONNECT_SWAPPED);
  apply (self);
}

static void
follow_settings (GinWindow *self)
{
  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  follow (self, "changed::pace", apply_pace);
  follow (self, "changed::verbosity", apply_wording);
  follow (self, "changed::short-names", apply_wording);
  follow (self, "changed::confirm-moves", apply_questions);
  follow (self, "changed::plain-table", apply_wording);
  follow (self, "changed::felt", apply_felt);
}

static void
dispose (GObject *object)
{
  GinWindow *self = GIN_WINDOW (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->opener);
  G_OBJECT_CLASS (gin_window_parent_class)->dispose (object);
  g_clear_object (&self->sounds);
  g_clear_object (&self->analyser);
  g_clear_object (&self->switcher);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->services, gin_services_unref);
}

static void
gin_window_class_init (GinWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  g_type_ensure (GIN_TYPE_GAME);
  g_type_ensure (GIN_TYPE_DAILY_BUTTON);
  g_type_ensure (GIN_TYPE_TABLE_MODEL);
  g_type_ensure (GIN_TYPE_TUTORIAL_BAR);
  g_type_ensure (GIN_TYPE_PLAY_VIEW);
  g_type_ensure (GIN_TYPE_HIDE_IF_NARROW);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinWindow, content);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, hint);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, daily);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, table_button);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, table_menu);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, tutorial);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, play);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, primary_menu);
}

static void
gin_window_init (GinWindow *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gin_menu_button_offer (self->menu_button, self->primary_menu);
  gin_menu_button_offer (self->table_button, self->table_menu);
  gin_bind_css_class (style, "dark", GTK_WIDGET (self));
  gin_bind_css_class (style, "high-contrast", GTK_WIDGET (self));
  gin_widget_set_css_class (GTK_WIDGET (self), "devel", GIN_DEVELOPMENT);
  gin_widget_style_reduced_motion (GTK_WIDGET (self));
  g_signal_connect_after (self, "realize", G_CALLBACK (gin_graphics_fit_text_to_renderer), NULL);
  watch_input (self);
  gin_widget_name_icons (GTK_WIDGET (self));
  gin_announce_first_focus (GTK_WINDOW (self), NULL);
}

static void
show_game (GinWindow *self, GinGame *game)
{
  g_object_bind_property (game, "shared", self->undo, "visible", G_BINDING_INVERT_BOOLEAN);
  gin_bind_available (game, "can-undo", self->undo);
  gin_turn_notifier_watch (GTK_WINDOW (self), self->switcher, self->settings);
  gin_guest_question_watch (GTK_WIDGET (self), gin_match_switcher_get_tables (self->switcher));
  self->sounds = gin_sounds_new (game, self->settings);
  self->analyser = gin_live_analyser_new (game);
  gin_play_view_bind (self->play, game, self->settings);
  gin_bind_available (gin_play_view_get_coach (self->play), "can-hint", self->hint);
  gin_daily_button_bind (self->daily, self->services->match_store);
  gin_tutorial_bar_bind (self->tutorial, game);
  gin_play_actions_install (GTK_WIDGET (self), self->play);
  gin_hand_actions_install (self->play, self->settings);
  gin_menu_actions_install (GTK_WIDGET (self), self->play, self->settings);
  self->actions = gin_window_actions_new (&(GinWindowParts){
      GTK_WIDGET (self), self->settings, self->services, self->switcher, self->opener, game,
      gin_play_view_get_coach (self->play), self->tutorial, self->table_button });
}

GinWindow *
gin_window_new (GtkApplication *application, GSettings *settings, GinServices *services)
{
  GinWindow *self = g_object_new (GIN_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->services = gin_services_ref (services);
  self->switcher = gin_match_switcher_new (services->match_store, services->saved_seats);
  self->opener = gin_match_opener_new (ADW_APPLICATION_WINDOW (self), self->switcher,
                                       services->saved_seats, settings);
  g_signal_connect_swapped (self->opener, "dealt-first", G_CALLBACK (offer_tutorial), self);
  g_signal_connect_object (services->match_store, "failed", G_CALLBACK (on_error), self,
                           G_CONNECT_SWAPPED);
  on_error (GTK_WIDGET (self));
  follow_settings (self);
  show_game (self, gin_match_switcher_get_game (self->switcher));
  return self;
}
