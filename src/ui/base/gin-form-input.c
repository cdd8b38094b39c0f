#include "ui/base/gin-form-input.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-key-guard.h"

#include <glib/gi18n.h>
#include <math.h>

static void
add_keys (GtkWidget *widget, GCallback on_key, gpointer data)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", on_key, data);
  gtk_widget_add_controller (widget, keys);
}

static gboolean
on_arrow (GtkWidget *box, guint keyval, guint keycode, GdkModifierType state)
{
  const int step = gin_key_get_step (box, keyval);
  GtkWidget *child = gtk_widget_get_focus_child (box);

  if (step == 0 || child == NULL || (state & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;
  do
    child = step > 0 ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  while (child != NULL && !(gtk_widget_get_visible (child) && gtk_widget_grab_focus (child)));

  if (child == NULL && step > 0)
    gin_announce (box, _ ("This is the last button."));
  else if (child == NULL)
    g_signal_emit_by_name (gtk_widget_get_root (box), "move-focus", GTK_DIR_TAB_BACKWARD);
  return TRUE;
}

void
gin_box_step_with_arrows (GtkWidget *box)
{
  add_keys (box, G_CALLBACK (on_arrow), box);
}

static gboolean
on_enter (GtkWidget *button, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  if (!gin_key_activates (keyval) || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space
      || !(GTK_IS_CHECK_BUTTON (focus) || GTK_IS_TEXT (focus)))
    return FALSE;
  /* An entry may be in the middle of composing a letter, and has a signal of its own. */
  if (GTK_IS_ENTRY (gtk_widget_get_parent (focus)))
    return FALSE;
  g_signal_emit_by_name (button, "clicked");
  return TRUE;
}

void
gin_form_set_main_button (GtkWidget *form, GtkWidget *button)
{
  add_keys (form, G_CALLBACK (on_enter), button);
}

static gboolean
on_wheel (GtkEventControllerScroll *wheel, double across, double down)
{
  GtkWidget *form = gtk_widget_get_ancestor (
      gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (wheel)), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (form));
  /* A click of the wheel goes as far as it does in the rest of the form. */
  const double unit = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL
                          ? pow (gtk_adjustment_get_page_size (adjustment), 2.0 / 3)
                          : 1;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + down * unit);
  return TRUE;
}

void
gin_control_ignore_wheel (GtkWidget *control)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_wheel), NULL);
  gtk_widget_add_controller (control, wheel);
}
