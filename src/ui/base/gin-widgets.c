#include "ui/base/gin-widgets.h"

#include "ui/base/gin-graphics.h"

typedef void (*Apply) (GObject *model, GParamSpec *spec, GtkWidget *widget);

bool
gin_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

bool
gin_widget_focus_is_in_menu (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  return menu != NULL && gtk_widget_get_visible (menu);
}

bool
gin_widget_is_in_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (widget) && gtk_widget_compute_bounds (widget, window, &bounds)
         && bounds.origin.y < (float) gtk_widget_get_height (window);
}

GtkWindow *
gin_widget_get_main_window (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  return window;
}

GAppLaunchContext *
gin_widget_new_launch_context (GtkWidget *widget)
{
  GAppLaunchContext *context =
      G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (gtk_widget_get_display (widget)));

  gin_graphics_undo_for (context);
  return context;
}

void
gin_widget_return_focus (GtkWidget *widget)
{
  if (gin_widget_holds_focus (widget))
    gtk_widget_activate_action (widget, "play.back", NULL);
}

void
gin_widget_show_safely (GtkWidget *widget, bool visible)
{
  if (!visible)
    gin_widget_return_focus (widget);
  gtk_widget_set_visible (widget, visible);
}

void
gin_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
gin_widget_set_css_class (GtkWidget *widget, const char *name, bool set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
gin_widget_remove_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

void
gin_bind (gpointer model, const char *property, gpointer target, const char *target_property)
{
  g_object_bind_property (model, property, target, target_property, G_BINDING_SYNC_CREATE);
}

static void
follow (GObject *model, const char *property, GtkWidget *widget, Apply apply)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  g_signal_connect_object (model, signal, G_CALLBACK (apply), widget, 0);
  apply (model, g_object_class_find_property (G_OBJECT_GET_CLASS (model), property), widget);
}

static bool
get_flag (GObject *model, const GParamSpec *spec)
{
  gboolean flag = FALSE;

  g_object_get (model, spec->name, &flag, NULL);
  return flag;
}

static void
follow_visible (GObject *model, GParamSpec *spec, GtkWidget *widget)
{
  gin_widget_show_safely (widget, get_flag (model, spec));
}

static void
follow_css_class (GObject *model, GParamSpec *spec, GtkWidget *widget)
{
  gin_widget_set_css_class (widget, spec->name, get_flag (model, spec));
}

static void
follow_label (GObject *model, GParamSpec *spec, GtkWidget *widget)
{
  g_autofree char *label = NULL;

  g_object_get (model, spec->name, &label, NULL);
  gin_widget_set_label (widget, label);
}

void
gin_bind_visible (gpointer model, const char *property, GtkWidget *widget)
{
  follow (model, property, widget, follow_visible);
}

static void
follow_text (GObject *model, GParamSpec *spec, GtkWidget *widget)
{
  g_autofree char *text = NULL;

  g_object_get (model, spec->name, &text, NULL);
  gin_widget_show_safely (widget, *text != '\0');
}

void
gin_bind_visible_if_text (gpointer model, const char *property, GtkWidget *widget)
{
  follow (model, property, widget, follow_text);
}

void
gin_bind_css_class (gpointer model, const char *property, GtkWidget *widget)
{
  follow (model, property, widget, follow_css_class);
}

void
gin_bind_accessible_label (gpointer model, const char *property, GtkWidget *widget)
{
  follow (model, property, widget, follow_label);
}

static void
follow_availability (GObject *model, GParamSpec *spec, GtkWidget *button)
{
  const bool is_available = get_flag (model, spec);

  gin_widget_set_css_class (button, "unavailable", !is_available);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_DISABLED,
                               !is_available, -1);
}

void
gin_bind_available (gpointer model, const char *property, GtkWidget *button)
{
  follow (model, property, button, follow_availability);
}

GtkWidget *
gin_silent_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
gin_bound_label_new (gpointer item, const char *property, const char *css_class)
{
  GtkWidget *label = gin_silent_label_new ("", css_class);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gin_bind (item, property, label, "label");
  return label;
}

void
gin_label_set_text_with_numbers (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *space = strchr (text, ' '); space != NULL; space = strchr (space + 1, ' '))
    if (g_ascii_isdigit (space[1]))
      {
        PangoAttribute *glue = pango_attr_allow_breaks_new (FALSE);

        glue->start_index = (guint) (space - text);
        glue->end_index = glue->start_index + 2;
        pango_attr_list_insert (attributes, glue);
      }
  gtk_label_set_label (label, text);
  gtk_label_set_attributes (label, attributes);
}

int
gin_widget_largest_child (GtkWidget *widget, GtkOrientation orientation)
{
  int size = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum = 0;

      gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
      size = MAX (size, minimum);
    }
  return size;
}

void
gin_check_button_wrap (GtkCheckButton *button)
{
  g_object_set (gtk_widget_get_last_child (GTK_WIDGET (button)), "wrap", TRUE, "xalign", 0.0, NULL);
}
