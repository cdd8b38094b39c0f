/* This file uses newer calls, where there are any. */
#undef ADW_VERSION_MAX_ALLOWED
#undef GDK_VERSION_MAX_ALLOWED

#include "ui/base/gin-dialogs.h"

#include "ui/base/gin-accessible-names.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-latin-shortcuts.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-widgets.h"

#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT(name) adw_alert_dialog_##name
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
typedef AdwAlertDialog Alert;

/* Orca 43 says nothing of the new focus if the old one is destroyed while it compares the two. A
 * dialog that is hidden does not fade out, so it is gone before that begins. */
static void
on_closed (GtkWidget *dialog)
{
  if (gin_screen_reader_takes_descriptions () && !gin_screen_reader_takes_announcements ())
    gtk_widget_set_visible (dialog, FALSE);
}

static void
show_dialog (gpointer dialog, GtkWidget *parent)
{
  g_signal_connect_after (dialog, "closed", G_CALLBACK (on_closed), NULL);
  adw_dialog_present (dialog, parent);
}

static void
show_about (GtkWidget *about, GtkWidget *parent)
{
  show_dialog (about, parent);
}

void
gin_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width, int height,
                    GtkWidget *focus)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", content,
                                    "content-width", width, "content-height", height, NULL);

  adw_dialog_set_focus (dialog, focus);
  show_dialog (dialog, parent);
}

bool
gin_dialog_is_open (AdwApplicationWindow *window)
{
  return adw_application_window_get_visible_dialog (window) != NULL;
}

void
gin_dialog_close_all (AdwApplicationWindow *window)
{
  g_autoptr (GListModel) dialogs = adw_application_window_get_dialogs (window);
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--)
    g_ptr_array_add (open, g_list_model_get_item (dialogs, i - 1));
  for (guint i = 0; i < open->len; i++)
    adw_dialog_force_close (open->pdata[i]);
}

void
gin_dialog_close (GtkWidget *content)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

static Alert *
new_alert (GtkWidget *parent, const GinAlert *alert)
{
  return ADW_ALERT_DIALOG (adw_alert_dialog_new (alert->heading, alert->body));
}

/* The text scrolls, which would make it a silent stop for Tab. GTK lets it have no name. */
static void
skip_scrollers (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_widget_set_can_focus (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    skip_scrollers (child);
}

static void
show_alert (Alert *dialog, GtkWidget *parent, const GinAlert *alert)
{
  skip_scrollers (adw_dialog_get_child (ADW_DIALOG (dialog)));
  /* Left to itself the focus goes by way of the text, and that second move can cut speech off. */
  adw_dialog_set_focus (ADW_DIALOG (dialog), adw_dialog_get_default_widget (ADW_DIALOG (dialog)));
  show_dialog (dialog, parent);
}

#else

#define ALERT(name) adw_message_dialog_##name
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
typedef AdwMessageDialog Alert;

static void
show_about (GtkWidget *about, GtkWidget *parent)
{
  gtk_window_set_transient_for (GTK_WINDOW (about), GTK_WINDOW (parent));
  gin_announce_first_focus (GTK_WINDOW (about), NULL);
  gtk_window_present (GTK_WINDOW (about));
}

void
gin_dialog_present (GtkWidget *parent, GtkWidget *content, const char *title, int width, int height,
                    GtkWidget *focus)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  GtkWindow *main_window = gin_widget_get_main_window (parent);
  int room_width = gtk_widget_get_width (GTK_WIDGET (main_window));
  int room_height = gtk_widget_get_height (GTK_WIDGET (main_window));

  /* A window that is not on screen yet has only the size that it will ask for. */
  if (room_width == 0)
    gtk_window_get_default_size (main_window, &room_width, &room_height);
  if (room_width > 0 && room_height > 0)
    {
      width = MIN (width, room_width);
      height = MIN (height, room_height);
    }

  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content, "default-width", width,
                    "default-height", height, "modal", TRUE, "destroy-with-parent", TRUE,
                    "transient-for", root, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gin_key_guard_attach (window);
  gin_latin_shortcuts_attach (window);
  gin_widget_name_icons (content);
  gin_announce_first_focus (window, NULL);
  gtk_window_set_focus (window, focus);
  gtk_window_present (window);
}

bool
gin_dialog_is_open (AdwApplicationWindow *window)
{
  return false;
}

void
gin_dialog_close_all (AdwApplicationWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (window))
      g_ptr_array_add (open, g_object_ref (link->data));
  for (guint i = 0; i < open->len; i++)
    gtk_window_close (open->pdata[i]);
}

void
gin_dialog_close (GtkWidget *content)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (content)));
  GtkWindow *parent = gtk_window_get_transient_for (window);
  const bool had_focus = gtk_window_is_active (window);

  gtk_window_close (window);
  /* When a dialog over this one has only just closed, the window manager gives the focus to this
   * one, which is gone, and it would be left nowhere. */
  if (!had_focus && parent != NULL)
    gtk_window_present (parent);
  /* It lasts until the event in hand is done, and GTK 4.8 would then call on a parent that is gone.
   */
  gtk_window_set_transient_for (window, NULL);
}

static Alert *
new_alert (GtkWidget *parent, const GinAlert *alert)
{
  return ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                                     alert->heading, alert->body));
}

/* A narrow alert stacks its buttons when it is first laid out, and the focus falls to the top one,
 * which may be the one that does harm. */
static gboolean
focus_default (GtkWidget *dialog, GdkFrameClock *clock, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (dialog);
  GtkWidget *button = gtk_window_get_default_widget (window);

  if (button != NULL && gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;
  if (button != NULL && gtk_widget_get_width (button) > gtk_widget_get_width (dialog) / 2)
    gtk_widget_grab_focus (button);
  return G_SOURCE_REMOVE;
}

static void
show_alert (Alert *dialog, GtkWidget *parent, const GinAlert *alert)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (dialog), focus_default, NULL, NULL);
  gin_key_guard_attach (GTK_WINDOW (dialog));
  gin_latin_shortcuts_attach (GTK_WINDOW (dialog));
  gin_announce_first_focus (GTK_WINDOW (dialog), alert->body);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

static gboolean
open_link (GtkWidget *about, const char *uri)
{
  g_autoptr (GAppLaunchContext) context = gin_widget_new_launch_context (about);

  g_app_info_launch_default_for_uri_async (uri, context, NULL, NULL, NULL);
  return TRUE;
}

void
gin_about_present (GtkWidget *parent, const char *property, ...)
{
  va_list values;

  va_start (values, property);

  GtkWidget *about = GTK_WIDGET (g_object_new_valist (ABOUT_TYPE, property, values));

  va_end (values);
  g_signal_connect (about, "activate-link", G_CALLBACK (open_link), NULL);
  gin_widget_name_parts (about);
  gin_widget_name_icons (about);
  show_about (about, parent);
}

GtkWidget *
gin_alert_present (GtkWidget *parent, const GinAlert *alert, GCallback callback)
{
  Alert *dialog = new_alert (parent, alert);

  for (const GinAlertResponse *response = alert->responses; response->id != NULL; response++)
    {
      ALERT (add_response) (dialog, response->id, response->label);
      ALERT (set_response_appearance) (dialog, response->id, response->appearance);
    }
  ALERT (set_close_response) (dialog, alert->responses[0].id);
  ALERT (set_default_response)
  (dialog, alert->default_id != NULL ? alert->default_id : alert->responses[0].id);
  if (callback != NULL)
    g_signal_connect_object (dialog, "response", callback, parent, G_CONNECT_SWAPPED);
  show_alert (dialog, parent, alert);
  return GTK_WIDGET (dialog);
}
