#include "ui/base/gin-latin-shortcuts.h"

#include "ui/base/gin-keyboard.h"

static bool
edit_text (GtkWidget *text, GinKeyCombo combo)
{
  static const struct
  {
    GinKeyCombo combo;
    const char *action;
  } edits[] = {
    { { GDK_KEY_a, GDK_CONTROL_MASK }, "selection.select-all" },
    { { GDK_KEY_c, GDK_CONTROL_MASK }, "clipboard.copy" },
    { { GDK_KEY_v, GDK_CONTROL_MASK }, "clipboard.paste" },
    { { GDK_KEY_x, GDK_CONTROL_MASK }, "clipboard.cut" },
    { { GDK_KEY_z, GDK_CONTROL_MASK }, "text.undo" },
    { { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK }, "text.redo" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (edits); i++)
    if (gin_key_combo_equal (combo, edits[i].combo))
      return gtk_widget_activate_action (text, edits[i].action, NULL);
  return false;
}

static bool
activate_mnemonic (GtkWidget *widget, guint keyval)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return false;
  if (GTK_IS_LABEL (widget)
      && gdk_keyval_to_lower (gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))) == keyval)
    return gtk_widget_mnemonic_activate (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate_mnemonic (child, keyval))
      return true;
  return false;
}

/* The window, menu or dialog that @widget is in, and whose buttons alone may be pressed. */
static GtkWidget *
find_scope (GtkWidget *widget)
{
  while (!GTK_IS_SHORTCUT_MANAGER (widget))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

static gboolean
on_key (GtkEventController *controller)
{
  const GinKeyPress press = gin_keyboard_read (gtk_event_controller_get_current_event (controller));
  GtkWidget *focus =
      gtk_window_get_focus (GTK_WINDOW (gtk_event_controller_get_widget (controller)));

  if (!press.is_transliterated || focus == NULL)
    return FALSE;
  if (press.combo.modifiers == GDK_ALT_MASK)
    return activate_mnemonic (find_scope (focus), press.combo.keyval);
  return GTK_IS_TEXT (focus) && edit_text (focus, press.combo);
}

void
gin_latin_shortcuts_attach (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
