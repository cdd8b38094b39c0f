#include "ui/base/gin-key-guard.h"

/* A release can be lost to another program's window, so a key counts as held for only this long
 * after it was last heard from. No keyboard waits longer to start repeating. */
enum
{
  HELD_MS = 2000
};

typedef struct
{
  guint keycode; /* 0 when up */
  guint32 time;
} HeldKey;

static HeldKey last_key;
static HeldKey reader_modifier;
static bool deliberate = true;

bool
gin_key_guard_is_deliberate (void)
{
  return deliberate;
}

bool
gin_key_activates (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter
         || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

static bool
is_reader_modifier (guint keyval)
{
  return keyval == GDK_KEY_Insert || keyval == GDK_KEY_KP_Insert || keyval == GDK_KEY_KP_0
         || keyval == GDK_KEY_Caps_Lock;
}

static bool
is_held (const HeldKey *key, guint32 now)
{
  return key->keycode != 0 && now - key->time < HELD_MS;
}

static gboolean
on_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
            GtkWindow *window)
{
  const HeldKey key = { keycode, gtk_event_controller_get_current_event_time (controller) };
  const bool repeats = keycode == last_key.keycode && is_held (&last_key, key.time);

  deliberate = !repeats && !is_held (&reader_modifier, key.time);
  last_key = key;
  if (is_reader_modifier (keyval))
    reader_modifier = key;
  return !deliberate && gin_key_activates (keyval)
         && !GTK_IS_EDITABLE (gtk_window_get_focus (window));
}

/* A key controller reports the release only of a press that it handled, so read the raw events. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_KEY_RELEASE)
    return FALSE;
  if (gdk_key_event_get_keycode (event) == last_key.keycode)
    last_key.keycode = 0;
  if (gdk_key_event_get_keycode (event) == reader_modifier.keycode)
    reader_modifier.keycode = 0;
  return FALSE;
}

static void
capture (GtkWindow *window, GtkEventController *controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect (controller, signal, callback, window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
gin_key_guard_attach (GtkWindow *window)
{
  capture (window, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_pressed));
  capture (window, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
}

int
gin_key_get_step (GtkWidget *widget, guint keyval)
{
  const int right = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;

  switch (keyval)
    {
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return 1;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return -1;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return right;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return -right;
    default:
      return 0;
    }
}
