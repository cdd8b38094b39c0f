/* This file uses newer calls, where there are any. */
#undef GDK_VERSION_MAX_ALLOWED

#include "ui/base/gin-graphics.h"

#include <stdbool.h>

/* The variables that were set here, and not by the user. */
static const char *own_variables[2];

static bool
has_entry (const char *folder, const char *prefix)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_prefix (name, prefix))
      return true;
  return false;
}

static bool
has_card (const char *devices)
{
  /* NVIDIA's own driver, WSL's, and those of phones that run Android's. */
  static const char *const others[] = { "nvidia", "dxg", "kgsl", "mali", "pvr" };
  g_autofree char *dri = g_build_filename (devices, "dri", NULL);
  bool found = has_entry (dri, "renderD");

  for (size_t i = 0; !found && i < G_N_ELEMENTS (others); i++)
    found = has_entry (devices, others[i]);
  return found;
}

void
gin_graphics_choose (const char *devices)
{
  const bool is_old = gtk_check_version (4, 16, 0) != NULL;
  const char *variable = is_old ? "GDK_DEBUG" : "GDK_DISABLE";
  const char *renderer = g_getenv ("GSK_RENDERER");

  own_variables[0] = own_variables[1] = NULL;
  if (g_getenv (variable) != NULL || (renderer != NULL && !g_str_equal (renderer, "cairo"))
      || has_card (devices))
    return;
  g_setenv (variable, is_old ? "gl-disable,vulkan-disable" : "gl,vulkan", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  own_variables[0] = variable;
  own_variables[1] = renderer == NULL ? "GSK_RENDERER" : NULL;
}

void
gin_graphics_undo_for (GAppLaunchContext *context)
{
  for (size_t i = 0; i < G_N_ELEMENTS (own_variables); i++)
    if (own_variables[i] != NULL)
      g_app_launch_context_unsetenv (context, own_variables[i]);
}

void
gin_graphics_fit_text_to_renderer (GtkWindow *window)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (window));

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))))
    return;
  g_object_set (settings, "gtk-hint-font-metrics", TRUE, NULL);
#if GTK_CHECK_VERSION(4, 16, 0)
  g_object_set (settings, "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL, NULL);
#endif
}
