#include "ui/table/gin-meld-box.h"

#include "model/table/gin-meld-item.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/table/gin-table-size.h"
#include "ui/widgets/gin-wrap-box.h"

enum
{
  SPREAD = 60
};

struct _GinMeldBox
{
  GinItemBox parent_instance;
  int card_height;
};

G_DEFINE_FINAL_TYPE (GinMeldBox, gin_meld_box, GIN_TYPE_ITEM_BOX)

void
gin_meld_box_set_card_height (GinMeldBox *self, int height)
{
  g_return_if_fail (GIN_IS_MELD_BOX (self));

  self->card_height = height;
  for (GtkWidget *meld = gtk_widget_get_first_child (GTK_WIDGET (self)); meld != NULL;
       meld = gtk_widget_get_next_sibling (meld))
    g_object_set (gtk_button_get_child (GTK_BUTTON (meld)), "card-height", height, NULL);
}

static GtkWidget *
create_widget (GinItemBox *box, gpointer item)
{
  GtkWidget *button = gin_item_box_new_button (
      box, g_object_new (GIN_TYPE_FAN, "model", gin_meld_item_get_cards (item), "card-height",
                         GIN_MELD_BOX (box)->card_height, "spread", SPREAD, NULL));

  gtk_widget_set_focus_on_click (button, FALSE);
  gin_bind_accessible_label (item, "label", button);
  gin_bind_css_class (item, "marked", button);
  return button;
}

static void
on_activated (GinMeldBox *self, int position)
{
  g_autoptr (GinMeldItem) item =
      g_list_model_get_item (gin_item_box_get_model (GIN_ITEM_BOX (self)), (guint) position);

  gtk_widget_activate_action (GTK_WIDGET (self), "play.lay-on", "y", gin_meld_item_get_card (item));
}

static void
gin_meld_box_class_init (GinMeldBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GIN_ITEM_BOX_CLASS (klass)->create_widget = create_widget;
  GIN_ITEM_BOX_CLASS (klass)->arrow_pressed = gin_item_box_step_sideways;
  gtk_widget_class_set_css_name (widget_class, "meldbox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_meld_box_init (GinMeldBox *self)
{
  self->card_height = gin_table_size_get (GIN_TABLE_NORMAL)->meld;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gin_wrap_layout_new ());
  /* In any language melds lie from left to right, like their cards. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  g_object_set (self, "is-list", TRUE, NULL);
  g_signal_connect (self, "activated", G_CALLBACK (on_activated), NULL);
}
