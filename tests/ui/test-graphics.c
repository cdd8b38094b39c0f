/* When GTK is kept from OpenGL. Nothing here starts it, or a second thread. */
#include "support/gin-test-saves.h"
#include "ui/base/gin-graphics.h"

#include <gtk/gtk.h>

static const char *
variable (void)
{
  return gtk_check_version (4, 16, 0) != NULL ? "GDK_DEBUG" : "GDK_DISABLE";
}

/* On a machine with just the one @device, for a user who has set @name to @value. */
static void
choose (const char *device, const char *name, const char *value)
{
  static unsigned machines;
  g_autofree char *devices = g_strdup_printf ("%s/%u", gin_test_folder (), machines++);
  g_autofree char *file = g_build_filename (devices, device, NULL);
  g_autofree char *folder = g_path_get_dirname (file);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (file, "", 0, NULL));
  g_unsetenv ("GSK_RENDERER");
  g_unsetenv (variable ());
  if (name != NULL)
    g_setenv (name, value, TRUE);
  gin_graphics_choose (devices);
}

static const char *
child_sees (const char *name)
{
  g_autoptr (GAppLaunchContext) context = g_app_launch_context_new ();

  gin_graphics_undo_for (context);

  g_auto (GStrv) environment = g_app_launch_context_get_environment (context);
  const char *value = g_environ_getenv (environment, name);

  return value != NULL ? gin_test_keep (value) : NULL;
}

static void
test_no_card_means_cairo (void)
{
  /* A bare frame buffer has a card0, but nothing to render with. */
  static const char *const devices[] = { "null", "dri/card0" };

  for (size_t i = 0; i < G_N_ELEMENTS (devices); i++)
    {
      choose (devices[i], NULL, NULL);
      g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "cairo");
      g_assert_true (g_str_has_prefix (g_getenv (variable ()), "gl"));
      g_assert_null (child_sees ("GSK_RENDERER"));
      g_assert_null (child_sees (variable ()));
    }
}

static void
test_a_card_is_left_to_gtk (void)
{
  static const char *const devices[] = { "dri/renderD129", "nvidiactl", "dxg", "kgsl-3d0",
                                         "mali0" };

  for (size_t i = 0; i < G_N_ELEMENTS (devices); i++)
    {
      choose (devices[i], NULL, NULL);
      g_assert_null (g_getenv ("GSK_RENDERER"));
      g_assert_null (g_getenv (variable ()));
    }
}

static void
test_the_users_choice_stands (void)
{
  choose ("null", "GSK_RENDERER", "opengl");
  g_assert_cmpstr (g_getenv ("GSK_RENDERER"), ==, "opengl");
  g_assert_null (g_getenv (variable ()));

  choose ("null", variable (), "help");
  g_assert_null (g_getenv ("GSK_RENDERER"));
  g_assert_cmpstr (child_sees (variable ()), ==, "help");

  choose ("null", "GSK_RENDERER", "cairo");
  g_assert_cmpstr (child_sees ("GSK_RENDERER"), ==, "cairo");
  g_assert_null (child_sees (variable ()));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graphics/no-card-means-cairo", test_no_card_means_cairo);
  g_test_add_func ("/graphics/a-card-is-left-to-gtk", test_a_card_is_left_to_gtk);
  g_test_add_func ("/graphics/the-users-choice-stands", test_the_users_choice_stands);
  return g_test_run ();
}
