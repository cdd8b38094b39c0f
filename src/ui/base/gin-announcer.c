#include "ui/base/gin-announcer.h"

#include "ui/base/gin-compat.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-widgets.h"

#define HELD_KEY "gin-held-announcements"
#define UNHEARD_KEY "gin-focus-unheard"

enum
{
  /* How long a screen reader needs to take in a new window, or a new page. */
  SETTLE_MS = 500,
  MAX_HELD = 6,
};

typedef struct
{
  char *text;
  bool from_behind; /* and so still worth saying once a dialog has closed */
} Held;

static gint64 focus_settles;

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static GtkWindow *
topmost_over (GtkWindow *window, const GList *windows)
{
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_window_get_modal (link->data)
        && gtk_widget_get_mapped (link->data))
      return topmost_over (link->data, windows);
  return window;
}

/* The window that the user is in: @window, or a dialog over it. A window stays active until the
 * window manager gets to its new dialog, and what it said meanwhile would be dropped. */
static GtkWindow *
window_in_use (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data) && gtk_widget_get_mapped (link->data))
      return topmost_over (link->data, windows);
  return window;
}

/* A screen reader that heard of the focus the first time does not repeat it. */
static void
report_focus_again (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  gtk_window_set_focus (window, NULL);
  if (GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else if (focus != NULL)
    gtk_widget_grab_focus (focus);
  focus_settles = 0;
}

static void
speak (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* Flatpak before 1.16 keeps the registry's signals out, so a new reader would go unnoticed. */
  if (gin_is_sandboxed ())
    gin_screen_reader_refresh ();
  if ((gin_screen_reader_takes_announcements ()
       && gin_accessible_announce (GTK_WIDGET (window), text))
      || focus == NULL)
    return;
  /* A busy Orca 43 can put one event aside while it handles later ones. If that one moved the
   * focus, it takes the description to be of something else, and drops it. */
  if (gin_screen_reader_takes_descriptions () && g_get_monotonic_time () < focus_settles)
    report_focus_again (window);
  /* In an entry, the focus is on an inner widget that screen readers never see. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  describe (focus, text);
  describe (focus, "");
}

static void
clear_held (gpointer held)
{
  g_free (((Held *) held)->text);
}

static void
pass_news_back (GtkWindow *dialog)
{
  GArray *queue = g_object_get_data (G_OBJECT (dialog), HELD_KEY);
  GtkWindow *bottom = gin_widget_get_main_window (GTK_WIDGET (dialog));

  if (!gtk_widget_get_mapped (GTK_WIDGET (bottom)))
    return;
  for (guint i = 0; i < queue->len; i++)
    if (g_array_index (queue, Held, i).from_behind)
      gin_announce (GTK_WIDGET (bottom), g_array_index (queue, Held, i).text);
  g_array_set_size (queue, 0);
}

static gboolean
release (gpointer window)
{
  g_autoptr (GArray) queue = g_object_steal_data (window, HELD_KEY);
  g_autoptr (GString) text = g_string_new (NULL);

  g_signal_handlers_disconnect_by_func (window, pass_news_back, NULL);
  for (guint i = 0; i < queue->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", g_array_index (queue, Held, i).text);
  /* GTK 4.8 never reports the focus that a window opens with, and a busy screen reader can miss it
   * on any version. */
  if (g_object_steal_data (window, UNHEARD_KEY) != NULL)
    report_focus_again (window);
  gin_announce (window, text->str);
  return G_SOURCE_REMOVE;
}

/* Takes @source, which dies with the window. A reference would keep a dialog alive past its parent.
 */
static void
schedule (GSource *source, GtkWindow *window, GSourceFunc function)
{
  g_source_set_priority (source, G_PRIORITY_LOW);
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (function), G_OBJECT (window)));
  g_source_attach (source, NULL);
  g_source_unref (source);
}

static gboolean
start_settling (gpointer window)
{
  schedule (g_timeout_source_new (SETTLE_MS), window, release);
  return G_SOURCE_REMOVE;
}

/* GTK joins the accessibility bus only once it is idle, which a busy start can put off. */
static void
on_active (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, on_active, NULL);
  schedule (g_idle_source_new (), window, start_settling);
}

/* Keeps @text, if any, until the window has been active for a moment. */
static void
hold (GtkWindow *window, const char *text, bool from_behind)
{
  GArray *queue = g_object_get_data (G_OBJECT (window), HELD_KEY);

  if (queue == NULL)
    {
      queue = g_array_new (FALSE, FALSE, sizeof (Held));
      g_array_set_clear_func (queue, clear_held);
      g_object_set_data_full (G_OBJECT (window), HELD_KEY, queue, (GDestroyNotify) g_array_unref);
      g_signal_connect (window, "unmap", G_CALLBACK (pass_news_back), NULL);
      if (gtk_window_is_active (window))
        on_active (window);
      else
        g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active), NULL);
    }
  if (text != NULL)
    g_array_append_vals (queue, &(Held){ g_strdup (text), from_behind }, 1);
  if (queue->len > MAX_HELD)
    g_array_remove_index (queue, 0);
}

static void
hold_with_focus (GtkWindow *window, const char *text)
{
  g_object_set_data (G_OBJECT (window), UNHEARD_KEY, window);
  hold (window, text, false);
}

static void
on_focus_moved (GtkWindow *window)
{
  focus_settles = g_get_monotonic_time () + SETTLE_MS * G_TIME_SPAN_MILLISECOND;
  /* A screen reader ignores this move, and GTK does not repeat it when the window is active. */
  if (gin_screen_reader_takes_descriptions () && !gtk_window_is_active (window))
    hold_with_focus (window, NULL);
}

void
gin_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (!GTK_IS_WINDOW (root) || *text == '\0')
    return;

  GtkWindow *window = window_in_use (GTK_WINDOW (root));

  if (gtk_window_is_active (window) && g_object_get_data (G_OBJECT (window), HELD_KEY) == NULL)
    speak (window, text);
  else
    hold (window, text, window != GTK_WINDOW (root));
}

void
gin_announce_first_focus (GtkWindow *window, const char *text)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  hold_with_focus (window, text);
}

static gboolean
announce_if_focused (GtkWidget *content, GdkFrameClock *clock, gpointer text)
{
  if (!gin_widget_holds_focus (content))
    return G_SOURCE_CONTINUE;
  gin_announce (content, text);
  return G_SOURCE_REMOVE;
}

void
gin_announce_on_focus (GtkWidget *content, const char *text)
{
  gtk_widget_add_tick_callback (content, announce_if_focused, g_strdup (text), g_free);
}

static void
say_value (GtkAdjustment *adjustment, GtkWidget *control)
{
  g_autofree char *text = g_strdup_printf ("%.0f", gtk_adjustment_get_value (adjustment));

  if (gin_widget_holds_focus (control))
    gin_announce (control, text);
}

void
gin_control_speak_changes (GtkWidget *control, GtkAdjustment *adjustment)
{
  if (gtk_check_version (4, 14, 0) != NULL)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (say_value), control, 0);
}
