#include "ui/keys/gin-key-bindings.h"

#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-keyboard.h"
#include "ui/keys/gin-keymap.h"
#include "ui/widgets/gin-item-box.h"

#define KEY_KEY "gin-key"

static const GinKeyCombo space = { GDK_KEY_space };

/* Calls @update with @object now, and whenever a key changes. */
static void
follow (gpointer object, void (*update) (gpointer object))
{
  g_signal_connect_object (gin_keymap_get_default (), "changed", G_CALLBACK (update), object,
                           G_CONNECT_SWAPPED);
  update (object);
}

static GinKeyCombo
combo_of (const GinKey *key)
{
  return gin_keymap_get_combo (gin_keymap_get_default (), key);
}

static void
set_accelerators (gpointer application)
{
  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    if (key->group == GIN_KEYS_WINDOW && key->action != NULL)
      {
        const GinKeyCombo printed = gin_keyboard_get_printed (combo_of (key));
        const GinKeyCombo shown =
            gin_key_combo_can_be_accelerator (printed) ? printed : combo_of (key);
        g_autofree char *accelerator = gin_key_combo_write (shown);

        gtk_application_set_accels_for_action (
            application, key->action,
            (const char *[]){ gin_key_combo_can_be_accelerator (shown) ? accelerator : NULL,
                              NULL });
      }
}

void
gin_key_bindings_install (GtkApplication *application)
{
  follow (application, set_accelerators);
}

static GtkWidget *
focus_of (GtkWidget *widget)
{
  return gtk_root_get_focus (gtk_widget_get_root (widget));
}

static bool
is_item (GtkWidget *widget)
{
  /* The hand's line is one too. */
  return widget != NULL && (gin_item_box_item_of (widget) != NULL || GTK_IS_INSCRIPTION (widget));
}

static GinKeyCombo
combo_pressed (GtkEventController *controller)
{
  return gin_keymap_read_press (gin_keymap_get_default (),
                                gtk_event_controller_get_current_event (controller));
}

/* Returns NULL too for a key that a widget handles itself. */
static const GinKey *
find_key (GinKeyCombo combo)
{
  const GinKey *key = gin_keymap_find_owner (gin_keymap_get_default (), combo);

  return key != NULL && key->action != NULL ? key : NULL;
}

static bool
run_action (GtkWidget *widget, const GinKey *key)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (key->action, &name, &target, NULL);
  return gtk_widget_activate_action_variant (widget, name, target);
}

static bool
run_table_key (GtkWidget *widget, const GinKey *key)
{
  if (key == NULL || key->group == GIN_KEYS_WINDOW
      || (GTK_IS_EDITABLE (focus_of (widget)) && combo_of (key).keyval != GDK_KEY_Escape))
    return false;
  /* A held key may go on stepping through messages or sliding a card, but must not move or flip
   * back and forth. */
  if (key->group != GIN_KEYS_READ && key->group != GIN_KEYS_ARRANGE
      && !gin_key_guard_is_deliberate ())
    return true;
  return run_action (widget, key);
}

static gboolean
on_table_key (GtkEventController *controller)
{
  const GinKeyCombo combo = combo_pressed (controller);

  return combo.keyval != GDK_KEY_space
         && run_table_key (gtk_event_controller_get_widget (controller), find_key (combo));
}

/* Lists take Space for themselves, so only a controller that captures can give it another use. It
 * goes on pressing buttons, and selecting is what a hand does with it anyway. */
static gboolean
on_space (GtkEventController *controller)
{
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  const GinKeyCombo combo = combo_pressed (controller);
  const GinKey *key = find_key (combo);

  if (!gin_key_combo_equal (combo, space))
    return combo.keyval == GDK_KEY_space && run_table_key (widget, key);
  if (!is_item (focus_of (widget)))
    return FALSE;
  return key == NULL
         || (!g_str_equal (key->action, GIN_SELECT_ACTION) && run_table_key (widget, key));
}

static void
check_layout (void)
{
  gin_keymap_check_layout (gin_keymap_get_default ());
}

static gboolean
on_window_key (GtkEventController *controller)
{
  const GinKey *key = find_key (combo_pressed (controller));

  return key != NULL && key->group == GIN_KEYS_WINDOW
         && run_action (gtk_event_controller_get_widget (controller), key);
}

static void
add_controller (GtkWidget *widget, GtkPropagationPhase phase,
                gboolean (*on_key) (GtkEventController *controller))
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key), NULL);
  gtk_widget_add_controller (widget, controller);
}

void
gin_key_bindings_attach (GtkWindow *window, GtkWidget *table)
{
  add_controller (GTK_WIDGET (window), GTK_PHASE_CAPTURE, on_window_key);
  add_controller (table, GTK_PHASE_CAPTURE, on_space);
  add_controller (table, GTK_PHASE_BUBBLE, on_table_key);
  /* GTK has no signal for a new set of layouts, but choosing one takes another window. */
  g_signal_connect (window, "notify::is-active", G_CALLBACK (check_layout), NULL);
}

static void
update_label (gpointer label)
{
  const GinKey *key = g_object_get_data (label, KEY_KEY);
  g_autofree char *name = gin_keymap_name_key (gin_keymap_get_default (), key);

  gtk_label_set_text (label, name);
  gtk_widget_set_visible (label, combo_of (key).keyval != 0);
}

void
gin_key_bindings_show (GtkLabel *label, const char *action)
{
  g_object_set_data (G_OBJECT (label), KEY_KEY, (gpointer) gin_keys_find (action));
  follow (label, update_label);
}
