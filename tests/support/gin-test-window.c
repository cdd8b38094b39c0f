#include "support/gin-test-window.h"

#include "model/base/gin-row.h"
#include "model/history/gin-autosave.h"
#include "ui/base/gin-graphics.h"
#include "ui/base/gin-settings.h"
#include "ui/gin-application.h"
#include "ui/widgets/gin-item-box.h"
#include "util/gin-language.h"

enum
{
  FRAMES_TO_SETTLE = 3
};

static GtkApplication *application;

static void
on_notification (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
                 const char *method, GVariant *arguments, GDBusMethodInvocation *call,
                 gpointer data)
{
  g_dbus_method_invocation_return_value (
      call, g_str_equal (method, "Notify") ? g_variant_new ("(u)", 1) : NULL);
}

/* News that comes just as a dialog closes is sent as a notification, and GIO warns if no desktop is
 * there to take it. */
static void
take_notifications (GDBusConnection *bus)
{
  static const GDBusInterfaceVTable methods = { on_notification };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node><interface name='org.freedesktop.Notifications'><method name='Notify'>"
      "<arg type='s'/><arg type='u'/><arg type='s'/><arg type='s'/><arg type='s'/>"
      "<arg type='as'/><arg type='a{sv}'/><arg type='i'/><arg type='u' direction='out'/></method>"
      "<method name='CloseNotification'><arg type='u'/></method></interface></node>",
      NULL);

  g_assert_cmpuint (g_dbus_connection_register_object (bus, "/org/freedesktop/Notifications",
                                                       node->interfaces[0], &methods, NULL, NULL,
                                                       NULL),
                    !=, 0);
  g_bus_own_name_on_connection (bus, "org.freedesktop.Notifications", G_BUS_NAME_OWNER_FLAGS_NONE,
                                NULL, NULL, NULL, NULL);
}

/* Warnings are fatal, but GTK 4.24 gives this one in any program whose X11 window is resized. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; gtk_get_minor_version () == 24 && i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_equal (fields[i].value,
                        "gdk_frame_timings_submitted() called on submitted frame."))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, count, data);
}

void
gin_test_window_init (int *argc, char ***argv)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  gin_graphics_choose ("/dev");
  gin_language_init ();
  g_test_init (argc, argv, NULL);
  application = GTK_APPLICATION (gin_application_new ());
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  take_notifications (g_application_get_dbus_connection (G_APPLICATION (application)));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
raise_flag (gpointer flag)
{
  *(bool *) flag = true;
}

static bool
has_active_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  bool active = false;

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) && gtk_window_get_modal (link->data))
      return gtk_window_is_active (link->data);
    else
      active |= gtk_widget_get_visible (link->data) && gtk_window_is_active (link->data);
  return active;
}

void
gin_test_paint (gpointer widget)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  bool painted = false;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  gin_test_wait_until (painted || !gtk_widget_get_mapped (kept));
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

static void
handle_events (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
paint_windows (void)
{
  GList *windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    g_object_ref (link->data);
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data))
      gin_test_paint (link->data);
  g_list_free_full (windows, g_object_unref);
}

/* Handles what the X server has sent, and waits until a window is active and all are laid out. Some
 * widgets answer a layout in the next frame, and a dialog takes the focus in the one after that. */
static void
settle (void)
{
  handle_events ();
  gin_test_wait_until (has_active_window ());
  for (int frame = 0; frame < FRAMES_TO_SETTLE; frame++)
    paint_windows ();
  handle_events ();
  gin_test_wait_until (has_active_window ());
}

void
gin_test_window_open (GinTestWindow *test)
{
  test->settings = gin_settings_new ();

  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (test->settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (test->settings, *key);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "player-XXXXXX", NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  test->services = gin_services_new (g_mkdtemp (folder));
  test->window = GTK_WINDOW (gin_window_new (application, test->settings, test->services));
  test->switcher = gin_window_get_switcher (GIN_WINDOW (test->window));
  test->opener = gin_window_get_opener (GIN_WINDOW (test->window));
  test->game = gin_match_switcher_get_game (test->switcher);
}

void
gin_test_window_close (GinTestWindow *test)
{
  g_object_add_weak_pointer (G_OBJECT (test->game), (gpointer *) &test->game);
  g_object_add_weak_pointer (G_OBJECT (test->window), (gpointer *) &test->window);
  gtk_window_destroy (test->window);
  gin_test_wait_until (test->window == NULL && test->game == NULL);
  g_object_unref (test->settings);
  gin_services_unref (test->services);
}

static void
set_up (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_open (test);
}

static void
tear_down (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_close (test);
}

void
gin_test_window_add (const char *path, void (*test) (GinTestWindow *test, gconstpointer data))
{
  g_test_add (path, GinTestWindow, NULL, set_up, test, tear_down);
}

void
gin_test_window_play (GinTestWindow *test, const char *record)
{
  g_autoptr (GinSession) session = gin_test_session (record);

  gin_game_set_session (test->game, session);
  gtk_window_present (test->window);
  settle ();
}

void
gin_test_window_play_stored (GinTestWindow *test, const char *record)
{
  g_autoptr (GinRecord) read = gin_test_record (record);
  g_auto (GinSave) save = gin_autosave_new_save (read, GIN_LEVEL_MEDIUM, false);

  g_assert_true (gin_match_switcher_play_save (test->switcher, &save));
  gtk_window_present (test->window);
  settle ();
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer flag)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  raise_flag (flag);
}

void
gin_test_xdotool (GinTestWindow *test, const char *commands)
{
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, NULL);
  bool exited = false;

  g_subprocess_wait_check_async (process, NULL, on_exited, &exited);
  gin_test_wait_until (exited);
  settle ();
}

/* With a current xkeyboard-config, xdotool sends a function key with modifiers of its own. */
static const char *
key_for_xdotool (const char *name)
{
  if (g_str_equal (name, "F1"))
    return "67";
  return g_str_equal (name, "F10") ? "76" : name;
}

static void
lower_flag (gpointer flag)
{
  *(bool *) flag = false;
}

/* A button shows itself pressed for a moment between being activated and acting. */
static void
press_on_button (GinTestWindow *test, const char *command, GtkWidget *button)
{
  g_autoptr (GtkWidget) kept = g_object_ref (button);
  bool is_down = false;

  g_signal_connect_swapped (button, "activate", G_CALLBACK (raise_flag), &is_down);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (lower_flag), &is_down);
  gin_test_xdotool (test, command);
  if (is_down)
    {
      gin_test_wait_until (!is_down);
      settle ();
    }
  g_signal_handlers_disconnect_by_data (kept, &is_down);
}

void
gin_test_press (GinTestWindow *test, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *focus = gtk_window_get_focus (test->window);
      g_autofree char *command = g_strconcat ("key ", key_for_xdotool (*name), NULL);

      if (GTK_IS_BUTTON (focus))
        press_on_button (test, command, focus);
      else
        gin_test_xdotool (test, command);
    }
}

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

GPtrArray *
gin_test_all_widgets (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GPtrArray *widgets = g_ptr_array_new ();

  for (const GList *link = windows; link != NULL; link = link->next)
    collect (link->data, widgets);
  return widgets;
}

static const char *
text_of (GtkWidget *widget)
{
  gpointer item = widget != NULL ? gin_item_box_item_of (widget) : NULL;
  const char *text = NULL;

  if (GIN_IS_ROW (item))
    text = gin_row_get_text (item);
  else if (item != NULL)
    {
      g_autofree char *label = NULL;

      g_object_get (item, "label", &label, NULL);
      text = gin_test_keep (label);
    }
  else if (GTK_IS_BUTTON (widget))
    text = gtk_button_get_label (GTK_BUTTON (widget)) != NULL
               ? gtk_button_get_label (GTK_BUTTON (widget))
               : gtk_widget_get_tooltip_text (widget);
  else if (GTK_IS_CHECK_BUTTON (widget)
           && gtk_check_button_get_child (GTK_CHECK_BUTTON (widget)) != NULL)
    {
      GtkWidget *child = gtk_check_button_get_child (GTK_CHECK_BUTTON (widget));

      text = text_of (GTK_IS_BOX (child) ? gtk_widget_get_first_child (child) : child);
    }
  else if (GTK_IS_CHECK_BUTTON (widget))
    text = gtk_check_button_get_label (GTK_CHECK_BUTTON (widget));
  else if (GTK_IS_LABEL (widget))
    text = gtk_label_get_text (GTK_LABEL (widget));
  return text != NULL ? text : "";
}

const char *
gin_test_focus_text (const GinTestWindow *test)
{
  return text_of (gtk_window_get_focus (test->window));
}

GtkWidget *
gin_test_find (const char *text)
{
  g_autoptr (GPtrArray) widgets = gin_test_all_widgets ();
  GtkWidget *found = NULL;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0)
        continue;
      if (g_str_equal (text_of (widget), text))
        return widget;
      if (found == NULL && g_str_has_prefix (text_of (widget), text))
        found = widget;
    }
  return found;
}

GtkWidget *
gin_test_wait_for (const char *text)
{
  g_test_message ("Looking for “%s”", text);
  gin_test_wait_until (gin_test_find (text) != NULL);
  settle ();
  return gin_test_find (text);
}

static GtkWidget *
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL
      || !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                     &bounds))
    return widget;
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             bounds.origin.y, bounds.origin.y + bounds.size.height);
  settle ();
  return widget;
}

/* A dialog that has just opened can still be finding its size, and so undo a scroll. */
static graphene_rect_t
bring_to_rest (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t before;
  graphene_rect_t after;

  g_assert_true (gtk_widget_compute_bounds (widget, native, &after));
  do
    {
      before = after;
      g_assert_true (gtk_widget_compute_bounds (scroll_to (widget), native, &after));
    }
  while (!graphene_rect_equal (&before, &after));
  return after;
}

void
gin_test_click (GinTestWindow *test, const char *text)
{
  GtkWidget *widget = gin_test_wait_for (text);
  GtkNative *native = gtk_widget_get_native (widget);
  const graphene_rect_t bounds = bring_to_rest (widget);
  double x = 0;
  double y = 0;

  gtk_native_get_surface_transform (native, &x, &y);

  /* Near the left edge, which is the part of a covered card that shows. The window manager may
   * name the active window only after it has moved the focus, so the focus is asked. */
  g_autofree char *command = g_strdup_printf ("getwindowfocus mousemove --window %%1 %d %d click 1",
                                              (int) (x + bounds.origin.x + 12),
                                              (int) (y + bounds.origin.y + bounds.size.height / 2));

  gin_test_xdotool (test, command);
}
