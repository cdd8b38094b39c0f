#include "ui/gin-head-start.h"

#include "ui/gin-blank-theme.h"
#include "ui/gin-card-art.h"
#include "ui/gin-graphics.h"

#include <adwaita.h>
#include <stdbool.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define GTK_THEME_PATH "/org/gtk/libgtk/theme/Default/gtk.css"

enum
{
  ICON_SIZE = 16,
  REST_MS = 400,
  SPARE_THREAD_MS = 5000,
};

/* GTK parses its own theme before libadwaita can say that it has another, so for that moment an
 * empty one stands at the same path. A theme that the user forces is left alone. */
static void
init_without_theme (void)
{
  gtk_init ();
  gin_graphics_forget ();

  /* The last resource to be registered is the one that is found, and asking settles GTK's. */
  const bool is_wasted =
      g_getenv ("GTK_THEME") == NULL && g_resources_get_info (GTK_THEME_PATH, 0, NULL, NULL, NULL);

  if (is_wasted)
    gin_blank_theme_register_resource ();
  adw_init ();
  if (is_wasted)
    gin_blank_theme_unregister_resource ();
}

/* The first icon needs the theme's indexes. Any thread may ask. */
static void
load_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (theme, "open-menu-symbolic", NULL, ICON_SIZE, 1,
                                              GTK_TEXT_DIR_NONE, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

/* This also reads the system's list of fonts, which the window needs too. */
static void
prepare_cards (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  gin_card_art_prepare ();
  g_task_return_boolean (task, TRUE);
}

static void
run_aside (gpointer source, GTaskThreadFunc work)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, NULL, NULL);

  g_task_run_in_thread (task, work);
}

void
gin_head_start_begin (void)
{
  /* Ending its spare threads is the last thing that wakes an idle table, and GLib waits 15 s. */
  g_thread_pool_set_max_idle_time (SPARE_THREAD_MS);
  run_aside (NULL, prepare_cards);
  init_without_theme ();
  run_aside (gtk_icon_theme_get_for_display (gdk_display_get_default ()), load_icons);
}

typedef struct
{
  GdkFrameClock *clock;
  gint64 frame;
} Rest;

static gboolean
tidy_if_at_rest (gpointer data)
{
  Rest *rest = data;
  const gint64 before = rest->frame;

  rest->frame = gdk_frame_clock_get_frame_counter (rest->clock);
  if (rest->frame != before)
    return G_SOURCE_CONTINUE;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
  g_object_unref (rest->clock);
  g_free (rest);
  return G_SOURCE_REMOVE;
}

static void
on_realized (GtkWidget *window)
{
  const Rest rest = { g_object_ref (gtk_widget_get_frame_clock (window)), -1 };

  g_timeout_add (REST_MS, tidy_if_at_rest, g_memdup2 (&rest, sizeof rest));
}

void
gin_head_start_tidy_after (GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}
