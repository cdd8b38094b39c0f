#include "ui/base/gin-compat.h"

#include <glib/gi18n.h>

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-latin-shortcuts.h"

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

typedef struct
{
  GtkWidget *parent;
  GinFileChosen callback;
  bool saves;
} FileRequest;

static void
finish_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_mapped (request->parent))
    request->callback (request->parent, file);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;
  g_autoptr (GFile) file =
      (request->saves ? gtk_file_dialog_save_finish
                      : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_request (request, file);
}

static void
show_chooser (FileRequest *request, const char *title, const char *new_name, GtkFileFilter *filter)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  /* A default filter with no list of filters crashes xdg-desktop-portal-gtk 1.14. */
  g_list_store_append (filters, filter);
  g_object_set (dialog, "title", title, "filters", filters, "initial-name", new_name, NULL);
  (request->saves ? gtk_file_dialog_save : gtk_file_dialog_open) (
      dialog, GTK_WINDOW (gtk_widget_get_root (request->parent)), NULL, on_file_chosen, request);
}

GdkRGBA
gin_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_widget_get_color (widget, &color);
  return color;
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_request (request, file);
  g_object_unref (chooser);
}

static void
show_chooser (FileRequest *request, const char *title, const char *new_name, GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (request->parent)),
      request->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (request->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), new_name);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GdkRGBA
gin_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  return color;
}

#endif

void
gin_choose_record_file (GtkWidget *parent, const char *title, const char *new_name,
                        GinFileChosen callback)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  FileRequest *request = g_new (FileRequest, 1);

  gtk_file_filter_set_name (filter, _ ("Gin Rummy records"));
  gtk_file_filter_add_suffix (filter, "gin");
  *request = (FileRequest){ g_object_ref (parent), callback, new_name != NULL };
  show_chooser (request, title, new_name, filter);
}

#if GTK_CHECK_VERSION(4, 14, 0)

enum
{
  KEY_REPORT_MS = 50
};

typedef struct
{
  GtkWidget *widget;
  char *text;
} Announcement;

static void
announce (gpointer data)
{
  g_autofree Announcement *announcement = data;

  gtk_accessible_announce (GTK_ACCESSIBLE (announcement->widget), announcement->text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  g_object_unref (announcement->widget);
  g_free (announcement->text);
}

static bool
is_on_wayland (GtkWidget *widget)
{
#ifdef GDK_WINDOWING_WAYLAND
  return GDK_IS_WAYLAND_DISPLAY (gtk_widget_get_display (widget));
#else
  return false;
#endif
}

/* From GNOME 48, Orca on Wayland hears of a key from the compositor, and stops speaking when it
 * does. Nothing tells us when that is, and on a busy machine a prompt answer would come first. */
bool
gin_accessible_announce (GtkWidget *widget, const char *text)
{
  Announcement *announcement = g_new (Announcement, 1);

  *announcement = (Announcement){ g_object_ref (widget), g_strdup (text) };
  if (is_on_wayland (widget))
    g_timeout_add_once (KEY_REPORT_MS, announce, announcement);
  else
    announce (announcement);
  return true;
}

#else

bool
gin_accessible_announce (GtkWidget *widget, const char *text)
{
  return false;
}

#endif

static void
replace_type_name (GtkWidget *widget, GtkWidget *parent)
{
  if (GTK_IS_LIST_BOX (widget))
    gin_widget_set_label (widget, "");
  if (GTK_IS_LABEL (widget) && GTK_IS_BUTTON (parent))
    gin_widget_set_label (parent, gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* Of an item's labels, only its title has mnemonics. */
static void
name_menu_item (GtkWidget *item, GtkLabel *label)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (item));

  if (!gtk_label_get_use_underline (label)
      || (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
          && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO))
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gin_widget_set_label (item, gtk_label_get_text (label));
}

void
gin_widget_name_icons (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) == NULL)
    return;

  const bool is_icon =
      GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL;

  if (is_icon)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (is_icon || GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gin_widget_name_icons (child);
}

void
gin_widget_name_parts (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    replace_type_name (widget, gtk_widget_get_parent (widget));
  else if (GTK_IS_LABEL (widget))
    name_menu_item (gtk_widget_get_parent (widget), GTK_LABEL (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gin_widget_name_parts (child);
}

static void
say_value (GtkRange *range)
{
  g_autofree char *text = g_strdup_printf ("%.0f", gtk_range_get_value (range));

  gin_announce (GTK_WIDGET (range), text);
}

void
gin_range_speak_changes (GtkRange *range)
{
  if (gtk_check_version (4, 14, 0) != NULL)
    g_signal_connect (range, "value-changed", G_CALLBACK (say_value), NULL);
}

static bool
is_motion_reduced (GtkSettings *settings)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, NULL);
  return motion == GTK_REDUCED_MOTION_REDUCE;
#else
  return false;
#endif
}

bool
gin_widget_may_animate (GtkWidget *widget)
{
  return adw_get_enable_animations (widget)
         && !is_motion_reduced (gtk_widget_get_settings (widget));
}

static void
update_motion_class (GtkWidget *widget)
{
  gin_widget_set_css_class (widget, "reduced-motion",
                            is_motion_reduced (gtk_widget_get_settings (widget)));
}

void
gin_widget_style_reduced_motion (GtkWidget *widget)
{
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-interface-reduced-motion",
                           G_CALLBACK (update_motion_class), widget, G_CONNECT_SWAPPED);
  update_motion_class (widget);
}

bool
gin_is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}
