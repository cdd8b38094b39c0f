#include "ui/table/gin-table-parts.h"

graphene_rect_t
gin_table_parts_bounds (const GinTableParts *parts, gpointer widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, parts->cloth, &bounds) ? bounds
                                                                   : *graphene_rect_zero ();
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_visible (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
gin_table_parts_find (gpointer widget, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (widget, type, found);
  return found;
}

GinCardPicture *
gin_table_parts_get_pile (const GinTableParts *parts, int pile)
{
  g_autoptr (GPtrArray) pictures = gin_table_parts_find (parts->piles, GIN_TYPE_CARD_PICTURE);

  return (guint) pile < pictures->len ? pictures->pdata[pile] : NULL;
}
