#include "ui/base/gin-accessible-names.h"

#include "ui/base/gin-widgets.h"

static void
replace_type_name (GtkWidget *widget, GtkWidget *parent)
{
  if (GTK_IS_LIST_BOX (widget))
    gin_widget_set_label (widget, "");
  if (GTK_IS_LABEL (widget) && GTK_IS_BUTTON (parent))
    gin_widget_set_label (parent, gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* Of an item's labels, only its title has mnemonics. */
static void
name_menu_item (GtkWidget *item, GtkLabel *label)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (item));

  if (!gtk_label_get_use_underline (label)
      || (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
          && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO))
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gin_widget_set_label (item, gtk_label_get_text (label));
}

void
gin_widget_name_icons (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) == NULL)
    return;

  const bool is_icon =
      GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL;

  if (is_icon)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (is_icon || GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gin_widget_name_icons (child);
}

void
gin_widget_name_parts (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    replace_type_name (widget, gtk_widget_get_parent (widget));
  else if (GTK_IS_LABEL (widget))
    name_menu_item (gtk_widget_get_parent (widget), GTK_LABEL (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gin_widget_name_parts (child);
}

/* Before the item acts, so that a dialog has the player's card to come back to. */
static void
on_menu_closed (GtkWidget *button)
{
  gtk_widget_activate_action (button, "play.refocus", NULL);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      gtk_menu_button_set_menu_model (button, menu);
      g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                               G_CALLBACK (on_menu_closed), button,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }

  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (button));

  gin_widget_set_label (popover, gtk_widget_get_tooltip_text (GTK_WIDGET (button)));
  gin_widget_name_parts (popover);
}

void
gin_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (menu), g_object_unref);
}
