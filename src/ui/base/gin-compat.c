/* This file uses newer calls, where there are any. */
#undef GDK_VERSION_MAX_ALLOWED

#include "ui/base/gin-compat.h"

#include "ui/base/gin-widgets.h"

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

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

GdkRGBA
gin_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}
