#include "gin-config.h"

#include "ui/base/gin-debug-info.h"

#include "ui/base/gin-compat.h"
#include "ui/base/gin-screen-reader.h"

static const char *
describe_screen_reader (void)
{
  if (gin_screen_reader_takes_announcements ())
    return "listens for announcements";
  return gin_screen_reader_takes_descriptions () ? "listens for descriptions" : "none";
}

char *
gin_debug_info (GtkWidget *window)
{
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);

  return g_strdup_printf (
      "%s %s\nGLib: %u.%u.%u\nGTK: %u.%u.%u\nlibadwaita: %u.%u.%u\nSystem: %s\nFlatpak: %s\n"
      "Display: %s\nRenderer: %s\nScale: %d\nLanguage: %s\nScreen reader: %s\n",
      GIN_APP_ID, GIN_VERSION, glib_major_version, glib_minor_version, glib_micro_version,
      gtk_get_major_version (), gtk_get_minor_version (), gtk_get_micro_version (),
      adw_get_major_version (), adw_get_minor_version (), adw_get_micro_version (),
      system != NULL ? system : "unknown", gin_is_sandboxed () ? "yes" : "no",
      G_OBJECT_TYPE_NAME (gtk_widget_get_display (window)),
      G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))),
      gtk_widget_get_scale_factor (window), g_get_language_names ()[0], describe_screen_reader ());
}
