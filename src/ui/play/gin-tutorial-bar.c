#include "ui/play/gin-tutorial-bar.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-keymap.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-wrap-box.h"

#include <glib/gi18n.h>

struct _GinTutorialBar
{
  AdwBin parent_instance;
  GinRowList *rows;
  GtkWidget *passage;
  GtkScrolledWindow *scroller;
  GtkWidget *more;
  GtkWidget *offer;
  GinRowList *offer_rows;
  GinTutorial *tutorial;
  bool is_new; /* the way back to it has not been told yet */
};

G_DEFINE_FINAL_TYPE (GinTutorialBar, gin_tutorial_bar, ADW_TYPE_BIN)

/* @key_format says what the tutorial's own key does, if it has one. */
static void
say_with_key (GinTutorialBar *self, const char *text, const char *key_format)
{
  g_autofree char *key = key_format != NULL ? gin_keymap_name_action ("win.guide") : NULL;
  g_autoptr (GString) all = g_string_new (text);

  if (key != NULL)
    {
      g_string_append_printf (all, " %s", key_format);
      g_string_replace (all, "%s", key, 1);
    }
  gin_announce (GTK_WIDGET (self), all->str);
}

/* After the table's own news, which a passage goes on from. */
static void
tell_passage (GinTutorialBar *self)
{
  g_autofree char *news = gin_tutorial_take_news (self->tutorial);

  if (news == NULL)
    return;
  say_with_key (self, news, self->is_new ? _ ("To read the guide again, press %s.") : NULL);
  self->is_new = false;
}

static void
show_tutorial (GinTutorialBar *self)
{
  gin_widget_return_focus (GTK_WIDGET (self));
  self->is_new = true;
  gtk_widget_set_visible (self->offer, FALSE);
  gtk_widget_set_visible (self->passage, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), gin_tutorial_is_active (self->tutorial));
}

static void
withdraw_offer (GinTutorialBar *self)
{
  gin_widget_show_safely (GTK_WIDGET (self), gin_tutorial_is_active (self->tutorial));
}

/* Play goes on in the hand, and a move declines the offer. */
static void
on_proposed (GinTutorialBar *self)
{
  gin_widget_return_focus (GTK_WIDGET (self));
  withdraw_offer (self);
}

static void
on_close (GinTutorialBar *self)
{
  gin_tutorial_stop (self->tutorial);
  withdraw_offer (self);
}

static GtkAdjustment *
adjustment_of (const GinTutorialBar *self)
{
  return gtk_scrolled_window_get_vadjustment (self->scroller);
}

static double
last_in_sight (GtkAdjustment *adjustment)
{
  return gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment);
}

static gboolean
offer_more (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GinTutorialBar *self = GIN_TUTORIAL_BAR (widget);
  GtkAdjustment *adjustment = adjustment_of (self);

  gtk_widget_set_visible (self->more,
                          last_in_sight (adjustment) < gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* The range changes during layout, when nothing may be shown or hidden. */
static void
on_scrolled (GinTutorialBar *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), offer_more, NULL, NULL);
}

/* To the first paragraph that is cut off, or further into it if it is at the top already. */
static void
on_more (GinTutorialBar *self)
{
  GtkAdjustment *adjustment = adjustment_of (self);
  const double top = gtk_adjustment_get_value (adjustment);
  double start = 0;
  graphene_rect_t row;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->rows));
       child != NULL && gtk_widget_compute_bounds (child, GTK_WIDGET (self->rows), &row)
       && row.origin.y <= last_in_sight (adjustment);
       child = gtk_widget_get_next_sibling (child))
    start = row.origin.y;
  gtk_adjustment_set_value (
      adjustment, start > top ? start : top + gtk_adjustment_get_page_size (adjustment) / 2);
}

static void
on_new_passage (GinTutorialBar *self)
{
  gtk_adjustment_set_value (adjustment_of (self), 0);
}

void
gin_tutorial_bar_offer (GinTutorialBar *self)
{
  g_return_if_fail (GIN_IS_TUTORIAL_BAR (self));

  const char *offer = _ ("New to gin rummy? A guided hand teaches it in a few minutes.");
  g_autofree char *key = gin_keymap_name_action ("play.options");
  g_autofree char *tip =
      key != NULL ? g_strdup_printf (_ ("At any time, the key %s says what you can do."), key)
                  : g_strdup ("");
  g_autofree char *both = g_strjoin (" ", offer, tip, NULL);

  gin_row_list_set_text (self->offer_rows, both);
  gtk_widget_set_visible (self->passage, FALSE);
  gtk_widget_set_visible (self->offer, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  say_with_key (self, offer, _ ("To start it, press %s."));
  gin_announce (GTK_WIDGET (self), tip);
}

void
gin_tutorial_bar_enter (GinTutorialBar *self)
{
  g_return_if_fail (GIN_IS_TUTORIAL_BAR (self));

  gin_item_box_focus (GIN_ITEM_BOX (self->rows), 0);
}

GinTutorial *
gin_tutorial_bar_get_tutorial (GinTutorialBar *self)
{
  g_return_val_if_fail (GIN_IS_TUTORIAL_BAR (self), NULL);

  return self->tutorial;
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_TUTORIAL_BAR (object)->tutorial);
  G_OBJECT_CLASS (gin_tutorial_bar_parent_class)->finalize (object);
}

static void
gin_tutorial_bar_class_init (GinTutorialBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("play/gin-tutorial-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, rows);
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, passage);
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, more);
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, offer);
  gtk_widget_class_bind_template_child (widget_class, GinTutorialBar, offer_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
gin_tutorial_bar_init (GinTutorialBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (adjustment_of (self), "changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment_of (self), "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
}

void
gin_tutorial_bar_bind (GinTutorialBar *self, GinGame *game)
{
  g_return_if_fail (GIN_IS_TUTORIAL_BAR (self));

  const GConnectFlags after = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object (game, "proposed", G_CALLBACK (on_proposed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::session", G_CALLBACK (withdraw_offer), self,
                           G_CONNECT_SWAPPED);
  self->tutorial = gin_tutorial_new (game, gin_keymap_name_action);
  gin_bind (self->tutorial, "rows", self->rows, "model");
  g_signal_connect_object (gin_tutorial_get_rows (self->tutorial), "items-changed",
                           G_CALLBACK (on_new_passage), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tutorial, "notify::active", G_CALLBACK (show_tutorial), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gin_keymap_get_default (), "changed", G_CALLBACK (gin_tutorial_update),
                           self->tutorial, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "said", G_CALLBACK (tell_passage), self, after);
  g_signal_connect_object (game, "ended", G_CALLBACK (tell_passage), self, after);
}
