#include "ui/gin-window-private.h"

#include "ui/base/gin-accessible-names.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-graphics.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-latin-shortcuts.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-key-bindings.h"
#include "ui/play/gin-play-actions.h"
#include "ui/play/gin-turn-notifier.h"
#include "ui/widgets/gin-hide-if-narrow.h"

#include <glib/gi18n.h>

static const char *const switches[] = { "show-upcard-fit", "show-rehearsal" };

G_DEFINE_FINAL_TYPE (GinWindow, gin_window, ADW_TYPE_APPLICATION_WINDOW)

GinGame *
gin_window_get_game (GinWindow *self)
{
  return self->game;
}

GinMatchStore *
gin_window_get_match_store (GinWindow *self)
{
  return self->match_store;
}

void
gin_window_report (GinWindow *self, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (self));
  gin_alert_present (GTK_WIDGET (self), &(GinAlert){ heading, body, { { "close", _ ("_Close") } } },
                     NULL);
}

/* An old question must not be answered in place of a new one. Its dialog may report its end only
 * after fading out, by which time there can be another, so it is forgotten first. */
void
gin_window_close_dialogs (GinWindow *self)
{
  if (self->question != NULL)
    g_signal_handlers_disconnect_by_data (self->question, self);
  if (self->friend_dialog != NULL)
    g_signal_handlers_disconnect_by_data (self->friend_dialog, self);
  g_clear_weak_pointer (&self->question);
  self->friend_dialog = NULL;
  gin_dialog_close_all (ADW_APPLICATION_WINDOW (self));
}

void
gin_window_run (GinWindow *self, const char *action)
{
  gin_window_close_dialogs (self);
  gin_window_start (self);
  g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
}

static void
on_close_response (GinWindow *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "drop"))
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
close_request (GtkWindow *window)
{
  if (!gin_window_has_match_to_lose (GIN_WINDOW (window)))
    return GTK_WINDOW_CLASS (gin_window_parent_class)->close_request (window);
  gin_window_ask_to_drop (GIN_WINDOW (window), _ ("Quit This Match?"), _ ("_Quit"),
                          G_CALLBACK (on_close_response));
  return TRUE;
}

/* Not at once: this can come in the middle of a move, or before the window shows. */
static gboolean
report_error (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  const char *last_error = gin_match_store_get_error (GIN_WINDOW (window)->match_store);
  g_autofree char *body = g_strdup_printf (_ ("You can play on, but what you play may be gone when "
                                              "you quit. The file has been left as it is.\n\n%s"),
                                           last_error != NULL ? last_error : "");

  if (last_error == NULL || GIN_WINDOW (window)->warned_of_error)
    return G_SOURCE_REMOVE;
  GIN_WINDOW (window)->warned_of_error = true;
  gin_window_report (GIN_WINDOW (window), _ ("Matches Are Not Being Saved"), body);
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

static void
dispose (GObject *object)
{
  GinWindow *self = GIN_WINDOW (object);

  /* GTK can keep a window's actions past its end, and these would go on reporting to it. */
  for (size_t i = 0; i < G_N_ELEMENTS (switches); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), switches[i]);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_weak_pointer (&self->question);
  gin_save_clear (&self->waiting);
  g_clear_pointer (&self->invitation, g_free);
  G_OBJECT_CLASS (gin_window_parent_class)->dispose (object);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->saved_seats);
  g_clear_object (&self->leaderboard);
  g_clear_object (&self->sync);
  g_clear_object (&self->sounds);
  g_clear_object (&self->match_store);
}

static void
gin_window_class_init (GinWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  g_type_ensure (GIN_TYPE_TUTORIAL_BAR);
  g_type_ensure (GIN_TYPE_PLAY_VIEW);
  g_type_ensure (GIN_TYPE_HIDE_IF_NARROW);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinWindow, content);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, tutorial);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, play);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, primary_menu);
}

static void
gin_window_init (GinWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  AdwStyleManager *style = adw_style_manager_get_default ();

  self->game = gin_game_new ();
  self->cancellable = g_cancellable_new ();
  gin_window_add_actions (self);
  gin_menu_button_offer (self->menu_button, self->primary_menu);

  gin_bind (gin_model_part (self->game, "table"), "title", self->title, "label");
  gin_bind (gin_model_part (self->game, "table"), "progress", self->subtitle, "label");
  g_object_bind_property (self->game, "shared", self->undo, "visible", G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->game, "shared", self->redo, "visible", G_BINDING_INVERT_BOOLEAN);
  gin_bind_css_class (style, "dark", GTK_WIDGET (self));
  gin_bind_css_class (style, "high-contrast", GTK_WIDGET (self));
  gin_widget_style_reduced_motion (GTK_WIDGET (self));
  g_signal_connect_object (self->game, "left", G_CALLBACK (gin_window_leave_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "realize", G_CALLBACK (gin_graphics_fit_text_to_renderer), NULL);
  gin_turn_notifier_watch (GTK_WINDOW (self), self->game);
  watch_input (self);
  gin_widget_name_icons (GTK_WIDGET (self));
  gin_announce_first_focus (GTK_WINDOW (self), NULL);
}

GinWindow *
gin_window_new (GtkApplication *application, GSettings *settings, GinSavedSeats *saved_seats)
{
  GinWindow *self = g_object_new (GIN_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->saved_seats = g_object_ref (saved_seats);
  self->match_store = gin_match_store_new (gin_saved_seats_get_folder (saved_seats));
  g_signal_connect_object (self->match_store, "failed", G_CALLBACK (on_error), self,
                           G_CONNECT_SWAPPED);
  on_error (GTK_WIDGET (self));
  self->leaderboard =
      gin_leaderboard_client_new (self->match_store, gin_saved_seats_get_folder (saved_seats));
  for (size_t i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, switches[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  self->sync = gin_sync_new (self->match_store);
  gin_window_follow_settings (self);
  gin_play_view_bind (self->play, self->game, settings);
  gin_tutorial_bar_bind (self->tutorial, self->game);
  gin_play_actions_install (GTK_WIDGET (self), self->play);
  return self;
}
