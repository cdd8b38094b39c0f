#include "ui/gin-window-private.h"

#include "model/gin-record-file.h"
#include "model/gin-remote-session.h"
#include "model/gin-shelf.h"
#include "ui/gin-announcer.h"
#include "ui/gin-attention.h"
#include "ui/gin-compat.h"
#include "ui/gin-key-bindings.h"
#include "ui/gin-key-guard.h"
#include "ui/gin-optional.h"
#include "ui/gin-play-actions.h"
#include "ui/gin-settings.h"
#include "ui/gin-widgets.h"

#include <glib/gi18n.h>

static const char *const switches[] = { "show-upcard-fit", "show-rehearsal" };

G_DEFINE_FINAL_TYPE (GinWindow, gin_window, ADW_TYPE_APPLICATION_WINDOW)

GinGame *
gin_window_get_game (GinWindow *self)
{
  return self->game;
}

GinArchive *
gin_window_get_archive (GinWindow *self)
{
  return self->archive;
}

void
gin_window_set_session (GinWindow *self, GinSession *session)
{
  gin_bookmarks_set_on_screen (self->bookmarks,
                               GIN_IS_REMOTE_SESSION (session)
                                   ? gin_remote_session_get_bookmark (GIN_REMOTE_SESSION (session))
                                   : NULL);
  gin_shelf_show (self->archive, session, gin_game_get_session (self->game));
  gin_play_view_expect_deal (self->play, true);
  gin_guide_bar_withdraw_offer (self->guide);
  gin_game_set_session (self->game, session);
}

static bool
play_save (GinWindow *self, const GinSave *save)
{
  g_autoptr (GinSession) session =
      gin_shelf_open (self->archive, save, gin_settings_get_pace_ms (self->settings));

  if (session != NULL)
    gin_window_set_session (self, session);
  else
    gin_window_report (
        self, _ ("Could Not Continue the Match"),
        _ ("What is stored of it is damaged, or from a later version of Gin Rummy."));
  return session != NULL;
}

static bool
has_match_under_way (GinWindow *self)
{
  return gin_game_get_session (self->game) != NULL && gin_game_is_under_way (self->game);
}

bool
gin_window_has_match_to_lose (GinWindow *self)
{
  return has_match_under_way (self) && gin_archive_get_trouble (self->archive) != NULL;
}

bool
gin_window_has_friends_to_leave (GinWindow *self)
{
  return gin_game_get_session (self->game) != NULL && gin_game_is_shared (self->game)
         && gin_game_get_view (self->game)->table.phase != GIN_PHASE_MATCH_OVER;
}

static const char *
describe_leaving (GinWindow *self)
{
  if (gin_window_has_friends_to_leave (self))
    return _ ("The table will have to wait for you. Your seat is kept, and Matches brings you back "
              "to it.");
  return gin_window_has_match_to_lose (self)
             ? _ ("The match in progress could not be saved, and will be lost.")
             : _ ("The match in progress is kept, and Matches brings you back to it.");
}

static void
ask_to_drop (GinWindow *self, const char *heading, const char *verb, GCallback callback)
{
  const AdwResponseAppearance look =
      gin_window_has_match_to_lose (self) ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_DEFAULT;
  const GinAlert alert = {
    .heading = heading,
    .body = describe_leaving (self),
    .responses = { { "keep", _ ("_Keep Playing") }, { "drop", verb, look } },
  };

  if (self->question == NULL)
    g_set_weak_pointer (&self->question, gin_alert_present (GTK_WIDGET (self), &alert, callback));
}

static void
on_replace_response (GinWindow *self, const char *response)
{
  g_auto (GinSave) save = self->waiting;

  self->waiting.record = NULL;
  g_clear_weak_pointer (&self->question);
  if (save.record != NULL && g_str_equal (response, "drop"))
    play_save (self, &save);
}

static void
ask_to_replace (GinWindow *self, const GinSave *save)
{
  gin_save_clear (&self->waiting);
  self->waiting = *save;
  self->waiting.record = g_strdup (save->record);
  ask_to_drop (self, _ ("Leave This Match?"), _ ("_Leave Match"), G_CALLBACK (on_replace_response));
}

void
gin_window_play_save (GinWindow *self, const GinSave *save)
{
  if (gin_window_has_match_to_lose (self) || gin_window_has_friends_to_leave (self))
    ask_to_replace (self, save);
  else
    play_save (self, save);
}

static GinSave
new_save (GinWindow *self, GinRules rules)
{
  g_autoptr (GinRecord) record = gin_record_new (&rules);

  return gin_shelf_new_save (record, gin_settings_get_level (self->settings), false);
}

void
gin_window_play_by (GinWindow *self, GinRules rules)
{
  g_auto (GinSave) save = new_save (self, rules);

  gin_window_play_save (self, &save);
}

void
gin_window_new_match (GinWindow *self)
{
  gin_window_play_by (self, gin_settings_get_rules (self->settings));
}

/* The player has been asked already. */
static void
on_left_table (GinWindow *self)
{
  g_auto (GinSave) save = new_save (self, gin_settings_get_rules (self->settings));

  play_save (self, &save);
}

bool
gin_window_return_to_table (GinWindow *self, const GinBookmark *seat)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GinSession) session = gin_remote_session_new (self->bookmarks, seat, NULL, &error);

  if (session != NULL)
    gin_window_set_session (self, session);
  else
    gin_window_report (self, _ ("Could Not Return to the Table"), error->message);
  return session != NULL;
}

static void
deal_first_match (GinWindow *self)
{
  gin_window_new_match (self);
  /* Someone who has chosen a game before has no need of it. */
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "game");

  if (chosen == NULL && g_settings_get_boolean (self->settings, "offer-guide"))
    gin_guide_bar_offer (self->guide);
  g_settings_set_boolean (self->settings, "offer-guide", FALSE);
}

void
gin_window_start (GinWindow *self)
{
  g_auto (GinSave) last = { 0 };
  g_autoptr (GArray) seats =
      gin_game_get_session (self->game) == NULL ? gin_bookmarks_list (self->bookmarks) : NULL;

  for (guint i = 0; seats != NULL && i < seats->len; i++)
    if (g_array_index (seats, GinBookmark, i).on_screen
        && g_array_index (seats, GinBookmark, i).seated
        && gin_window_return_to_table (self, &g_array_index (seats, GinBookmark, i)))
      break;
  if (gin_game_get_session (self->game) == NULL && gin_shelf_find_last (self->archive, &last))
    play_save (self, &last);
  if (gin_game_get_session (self->game) == NULL)
    deal_first_match (self);
  gtk_window_present (GTK_WINDOW (self));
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
static void
close_dialogs (GinWindow *self)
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
  close_dialogs (self);
  gin_window_start (self);
  g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
}

static void
report_bad_record (GinWindow *self, const GError *error)
{
  const bool hidden =
      gin_is_sandboxed () && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  gin_window_start (self);
  gin_window_report (self, _ ("Could Not Open the Record"),
                     hidden ? _ ("The file is missing, or outside the game’s sandbox. Choose it "
                                 "with Open Record, or open it from your file manager.")
                            : error->message);
}

void
gin_window_offer_record (GinWindow *self, const GinRecord *record, GinLevel level)
{
  const bool asks = has_match_under_way (self) || gin_window_has_friends_to_leave (self);
  g_auto (GinSave) save = gin_shelf_new_save (record, level, true);

  close_dialogs (self);
  if (!asks)
    play_save (self, &save);
  gtk_window_present (GTK_WINDOW (self));
  if (asks)
    ask_to_replace (self, &save);
}

static void
on_record_loaded (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GinWindow) self = window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GinRecord) record = gin_record_load_finish (result, &error);

  if (record != NULL)
    gin_window_offer_record (self, record, gin_settings_get_level (self->settings));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report_bad_record (self, error);
}

static void
on_friend_dialog_gone (GinWindow *self)
{
  self->friend_dialog = NULL;
}

static void
show_friend_dialog (GinWindow *self, const char *warning)
{
  if (self->friend_dialog != NULL)
    return;
  if (gin_window_has_match_to_lose (self))
    warning = _ ("Your match against the computer will be lost.");
  self->friend_dialog =
      gin_friend_dialog_present (GTK_WIDGET (self), self->settings, self->bookmarks, warning);
  g_signal_connect_object (self->friend_dialog, "started", G_CALLBACK (gin_window_set_session),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->friend_dialog, "unrealize", G_CALLBACK (on_friend_dialog_gone),
                           self, G_CONNECT_SWAPPED);
}

void
gin_window_show_friend_dialog (GinWindow *self)
{
  /* Before the first deal it may be the same friend, invited in another way. */
  const bool interrupts = gin_window_has_friends_to_leave (self)
                          && gin_game_get_view (self->game)->table.hand_number > 0;

  show_friend_dialog (self, interrupts ? describe_leaving (self) : NULL);
}

void
gin_window_show_invitation (GinWindow *self, const char *text)
{
  show_friend_dialog (self, NULL);
  gin_friend_dialog_set_invitation (self->friend_dialog, text);
}

static void
on_invitation_response (GinWindow *self, const char *response)
{
  g_autofree char *text = g_steal_pointer (&self->invitation);

  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "drop"))
    gin_window_show_invitation (self, text);
}

void
gin_window_join (GinWindow *self, const char *text)
{
  const bool was_with_friends = gin_window_has_friends_to_leave (self);
  GinInvitation invited;
  const bool readable = gin_invitation_parse (text, &invited) == GIN_PROBLEM_NONE;

  close_dialogs (self);
  gin_window_start (self);

  const GinInvitation *current = gin_session_get_invitation (gin_game_get_session (self->game));
  g_autofree char *obstacle = gin_session_get_obstacle (gin_game_get_session (self->game));
  const bool same_code =
      readable && current != NULL && g_str_equal (invited.code.text, current->code.text);

  if (same_code && obstacle == NULL && gin_address_equal (&invited.server, &current->server))
    gin_game_answer (self->game, _ ("You are already at that table."));
  else if (readable && !same_code && was_with_friends)
    {
      g_free (self->invitation);
      self->invitation = g_strdup (text);
      ask_to_drop (self, _ ("Go to Another Table?"), _ ("_Open Invitation"),
                   G_CALLBACK (on_invitation_response));
    }
  else
    gin_window_show_invitation (self, text);
}

void
gin_window_open (GinWindow *self, GFile *file)
{
  gin_record_load_async (file, self->cancellable, on_record_loaded, g_object_ref (self));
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
  ask_to_drop (GIN_WINDOW (window), _ ("Quit This Match?"), _ ("_Quit"),
               G_CALLBACK (on_close_response));
  return TRUE;
}

/* Not at once: this can come in the middle of a move, or before the window shows. */
static gboolean
report_trouble (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  const char *trouble = gin_archive_get_trouble (GIN_WINDOW (window)->archive);
  g_autofree char *body = g_strdup_printf (_ ("You can play on, but what you play may be gone when "
                                              "you quit. The file has been left as it is.\n\n%s"),
                                           trouble != NULL ? trouble : "");

  if (trouble == NULL || GIN_WINDOW (window)->warned_of_trouble)
    return G_SOURCE_REMOVE;
  GIN_WINDOW (window)->warned_of_trouble = true;
  gin_window_report (GIN_WINDOW (window), _ ("Matches Are Not Being Saved"), body);
  return G_SOURCE_REMOVE;
}

static void
on_trouble (GtkWidget *window)
{
  gtk_widget_add_tick_callback (window, report_trouble, NULL, NULL);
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
  gin_key_guard_attach (GTK_WINDOW (self));
  gin_key_bindings_attach (self->content);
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
  g_clear_object (&self->bookmarks);
  g_clear_object (&self->league);
  g_clear_object (&self->sync);
  g_clear_object (&self->sounds);
  g_clear_object (&self->archive);
}

static void
gin_window_class_init (GinWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  g_type_ensure (GIN_TYPE_GUIDE_BAR);
  g_type_ensure (GIN_TYPE_PLAY_VIEW);
  g_type_ensure (GIN_TYPE_OPTIONAL);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinWindow, content);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, GinWindow, guide);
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
  g_signal_connect_object (self->game, "left", G_CALLBACK (on_left_table), self, G_CONNECT_SWAPPED);
  gin_attention_watch (GTK_WINDOW (self), self->game);
  watch_input (self);
  gin_widget_name_icons (GTK_WIDGET (self));
  gin_announce_first_focus (GTK_WINDOW (self), NULL);
}

GinWindow *
gin_window_new (GtkApplication *application, GSettings *settings, GinBookmarks *bookmarks)
{

  GinWindow *self = g_object_new (GIN_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->bookmarks = g_object_ref (bookmarks);
  self->archive = gin_archive_new (gin_bookmarks_get_folder (bookmarks));
  g_signal_connect_object (self->archive, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);
  on_trouble (GTK_WIDGET (self));
  self->league = gin_league_new (self->archive, gin_bookmarks_get_folder (bookmarks));
  for (size_t i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, switches[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  self->sync = gin_sync_new (self->archive);
  gin_window_follow_settings (self);
  gin_play_view_bind (self->play, self->game, settings);
  gin_guide_bar_bind (self->guide, self->game);
  gin_play_actions_install (GTK_WIDGET (self), self->play);
  return self;
}
