#include "ui/daily/gin-daily-button.h"

#include "model/history/gin-daily-text.h"
#include "ui/base/gin-widgets.h"
#include "ui/widgets/gin-hide-if-narrow.h"

#include <glib/gi18n.h>

struct _GinDailyButton
{
  GtkButton parent_instance;
  GtkWidget *icon;
  GtkWidget *streak;
  GinMatchStore *store;
  GinDay today;
};

G_DEFINE_FINAL_TYPE (GinDailyButton, gin_daily_button, GTK_TYPE_BUTTON)

static void
update (GinDailyButton *self)
{
  self->today = gin_daily_results_today ();

  g_autoptr (GArray) results = gin_daily_results_read (self->store);
  const bool is_played = gin_daily_results_find (results, self->today).state == GIN_DAILY_PLAYED;
  const int days = gin_daily_results_streak (results, self->today, false).current;
  g_autofree char *summary = gin_daily_summarize (results, self->today);
  /* Translators: a button, with how many daily deals in a row have been played. */
  g_autofree char *streak = g_strdup_printf (
      ngettext ("Today’s Deal · %d day", "Today’s Deal · %d days", (gulong) days), days);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), is_played ? "object-select-symbolic"
                                                                  : "x-office-calendar-symbolic");
  gtk_label_set_text (GTK_LABEL (self->streak), days > 0 ? streak : _ ("Today’s Deal"));
  gin_widget_set_css_class (GTK_WIDGET (self), "waiting", !is_played);
  gin_widget_set_label (GTK_WIDGET (self), summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), summary);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Whenever the window is used, since a timer for midnight would sleep with the computer. */
static void
check_day (GinDailyButton *self)
{
  if (self->today != gin_daily_results_today ())
    update (self);
}

void
gin_daily_button_bind (GinDailyButton *self, GinMatchStore *store)
{
  g_return_if_fail (GIN_IS_DAILY_BUTTON (self));

  self->store = store;
  g_signal_connect_object (store, "finished", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify",
                           G_CALLBACK (check_day), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
gin_daily_button_class_init (GinDailyButtonClass *klass)
{
}

static void
gin_daily_button_init (GinDailyButton *self)
{
  const GtkAccessibleRole silent = GTK_ACCESSIBLE_ROLE_PRESENTATION;
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "accessible-role", silent, NULL);
  GtkWidget *words = g_object_new (GIN_TYPE_HIDE_IF_NARROW, "accessible-role", silent, NULL);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role", silent, NULL);
  self->streak = gin_silent_label_new ("", NULL);
  gtk_widget_set_parent (self->streak, words);
  gtk_box_append (face, self->icon);
  gtk_box_append (face, words);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (face));
  gtk_widget_add_css_class (GTK_WIDGET (self), "daily");
}
