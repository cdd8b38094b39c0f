#include "ui/gin-table-view.h"

#include "model/gin-table-model.h"
#include "ui/gin-fan.h"
#include "ui/gin-seat-plate.h"
#include "ui/gin-widgets.h"

struct _GinTableView
{
  AdwBin parent_instance;
  GinSeatPlate *opponent_plate;
  GinItemBox *opponent_hand;
  GinItemBox *piles;
  GtkWidget *news;
  GtkWidget *prompt;
  GtkWidget *pass_button;
  GtkWidget *knock_button;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GinItemBox *hand;
  GinSeatPlate *own_plate;
  GtkWidget *deadwood;
};

G_DEFINE_FINAL_TYPE (GinTableView, gin_table_view, ADW_TYPE_BIN)

static GinCardList *
hand_cards (const GinTableView *self)
{
  return gin_model_part (self->hand, "model");
}

static void
on_pile_activated (GinTableView *self, int pile)
{
  gtk_widget_activate_action (GTK_WIDGET (self), pile == GIN_PILE_STOCK ? "play.draw" : "play.take",
                              NULL);
}

static void
on_card_activated (GinTableView *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.discard", "y",
                              gin_card_list_get_card (hand_cards (self), position));
}

/* Left and Right belong to the hand, from anywhere on the table. */
static gboolean
on_key (GinTableView *self, guint keyval)
{
  if (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right && keyval != GDK_KEY_KP_Left
      && keyval != GDK_KEY_KP_Right)
    return FALSE;
  return gtk_widget_grab_focus (GTK_WIDGET (self->hand));
}

static void
gin_table_view_class_init (GinTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_FAN);
  g_type_ensure (GIN_TYPE_SEAT_PLATE);
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-table-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTableView, opponent_plate);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, opponent_hand);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, piles);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, news);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, prompt);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, pass_button);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, knock_button);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, next_button);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, again_button);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, hand);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, own_plate);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, deadwood);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pile_activated);
}

static void
gin_table_view_init (GinTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
gin_table_view_bind (GinTableView *self, GinGame *game)
{
  GinTableModel *table = gin_model_part (game, "table");
  GinSeatModel *own = gin_model_part (game, "own-seat");
  GinSeatModel *opponent = gin_model_part (game, "opponent");

  gin_seat_plate_bind (self->own_plate, own);
  gin_seat_plate_bind (self->opponent_plate, opponent);
  gin_bind (own, "cards", self->hand, "model");
  gin_bind (opponent, "cards", self->opponent_hand, "model");
  gin_bind (table, "piles", self->piles, "model");
  gin_bind (table, "prompt", self->prompt, "label");
  gin_bind (table, "deadwood", self->deadwood, "label");
  gin_bind (game, "again-label", self->again_button, "label");
  gin_bind (table, "knock-label", self->knock_button, "label");
  gin_bind (gin_game_get_log (game), "latest", self->news, "label");
  gin_bind_visible (table, "can-pass", self->pass_button);
  gin_bind_visible (table, "can-knock", self->knock_button);
  gin_bind_visible (table, "between-hands", self->next_button);
  gin_bind_visible (table, "match-over", self->again_button);
}

void
gin_table_view_focus (GinTableView *self, const char *place)
{
  if (g_str_equal (place, "stock"))
    gin_item_box_focus (self->piles, GIN_PILE_STOCK);
  else if (g_str_equal (place, "discards"))
    gin_item_box_focus (self->piles, GIN_PILE_DISCARDS);
  else if (g_str_equal (place, "pass"))
    gtk_widget_grab_focus (self->pass_button);
  else
    gin_item_box_focus (self->hand, gin_item_box_get_current (self->hand));
}

void
gin_table_view_focus_card (GinTableView *self, GinCard card)
{
  gin_item_box_set_current (self->hand, MAX (gin_card_list_find (hand_cards (self), card), 0));
  gtk_widget_grab_focus (GTK_WIDGET (self->hand));
}

GinCard
gin_table_view_get_card (GinTableView *self)
{
  return gin_card_list_get_card (hand_cards (self), gin_item_box_get_current (self->hand));
}
