#include "ui/history/gin-matches-dialog.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

enum
{
  PAGE = 40
};

struct _GinMatchesDialog
{
  AdwBin parent_instance;
  GinItemBox *rows;
  GtkWidget *open;
  GtkWidget *abandon;
  GinMatchStore *match_store;
  GinSavedSeats *saved_seats;
  GinSaveId current;
  GArray *listed; /* of GinListed, for each row */
  int maximum;
  bool with_practice;
};

G_DEFINE_FINAL_TYPE (GinMatchesDialog, gin_matches_dialog, ADW_TYPE_BIN)

static guint chosen_signal;

static GinListed
chosen (const GinMatchesDialog *self)
{
  const guint position = (guint) gin_item_box_get_current (self->rows);

  return self->listed != NULL && position < self->listed->len
             ? g_array_index (self->listed, GinListed, position)
             : (GinListed){ GIN_LISTED_NOTHING };
}

static void
on_current_changed (GinMatchesDialog *self)
{
  const GinListed listed = chosen (self);
  const bool is_save = listed.kind == GIN_LISTED_SAVE;
  const char *verb = is_save && listed.save.finished ? _ ("_Replay") : _ ("_Continue");

  gtk_button_set_label (GTK_BUTTON (self->open),
                        listed.kind == GIN_LISTED_MORE || listed.kind == GIN_LISTED_PRACTICE
                            ? _ ("_Show More")
                            : verb);
  gtk_widget_set_sensitive (self->open, listed.kind != GIN_LISTED_NOTHING);
  /* The daily deal's attempt must not be thrown away for a second try. */
  gtk_widget_set_sensitive (self->abandon,
                            is_save && !listed.save.finished
                                && (listed.save.kind != GIN_SAVE_DAILY || listed.save.practice)
                                && !g_str_equal (listed.save.id.text, self->current.text));
}

static void
fill (GinMatchesDialog *self, int position)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autoptr (GListStore) store = g_list_store_new (GIN_TYPE_ROW);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL)
    gtk_root_set_focus (root, NULL);
  g_clear_pointer (&self->listed, g_array_unref);
  self->listed = gin_match_list_fill (self->match_store, self->saved_seats, self->maximum,
                                      self->with_practice, rows);
  gin_list_store_replace (store, rows);
  g_object_set (self->rows, "model", store, "current", MIN (position, (int) rows->len - 1), NULL);
  on_current_changed (self);
  if (root != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->rows));
}

static void
on_open (GinMatchesDialog *dialog)
{
  g_autoptr (GinMatchesDialog) self = g_object_ref (dialog);
  const GinListed listed = chosen (self);

  if (listed.kind == GIN_LISTED_NOTHING)
    gin_announce (GTK_WIDGET (self), _ ("Choose a match with Up and Down."));
  else if (listed.kind == GIN_LISTED_PRACTICE)
    {
      self->with_practice = true;
      fill (self, 1);
    }
  else if (listed.kind == GIN_LISTED_MORE)
    {
      self->maximum += PAGE;
      fill (self, gin_item_box_get_current (self->rows));
    }
  else
    {
      gin_dialog_close (GTK_WIDGET (self));
      g_signal_emit (self, chosen_signal, 0, &listed);
    }
}

static void
on_abandon_response (GinMatchesDialog *self, const char *response)
{
  const GinListed listed = chosen (self);

  if (!g_str_equal (response, "abandon"))
    return;
  gin_match_store_delete (self->match_store, &listed.save.id);
  fill (self, gin_item_box_get_current (self->rows));
}

static void
on_abandon (GinMatchesDialog *self)
{
  const GinAlert alert = {
    _ ("Abandon This Match?"),
    _ ("It is deleted, and counts as neither won nor lost."),
    { { "keep", _ ("_Keep") }, { "abandon", _ ("_Abandon"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_abandon_response));
}

static void
finalize (GObject *object)
{
  GinMatchesDialog *self = GIN_MATCHES_DIALOG (object);

  g_clear_object (&self->match_store);
  g_clear_object (&self->saved_seats);
  g_clear_pointer (&self->listed, g_array_unref);
  G_OBJECT_CLASS (gin_matches_dialog_parent_class)->finalize (object);
}

static void
gin_matches_dialog_class_init (GinMatchesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  chosen_signal = GIN_SIGNAL (klass, "chosen", 1, G_TYPE_POINTER);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("history/gin-matches-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinMatchesDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GinMatchesDialog, open);
  gtk_widget_class_bind_template_child (widget_class, GinMatchesDialog, abandon);
  gtk_widget_class_bind_template_callback (widget_class, on_abandon);
  gtk_widget_class_bind_template_callback (widget_class, on_current_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
}

static void
gin_matches_dialog_init (GinMatchesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GinMatchesDialog *
gin_matches_dialog_present (GtkWidget *parent, GinMatchStore *store, GinSavedSeats *saved_seats,
                            const GinSaveInfo *current)
{
  GinMatchesDialog *self = g_object_new (GIN_TYPE_MATCHES_DIALOG, NULL);

  self->match_store = g_object_ref (store);
  self->saved_seats = g_object_ref (saved_seats);
  self->current = current != NULL ? current->id : (GinSaveId){ "" };
  self->maximum = PAGE;
  fill (self, 1);
  gin_dialog_present (
      parent, GTK_WIDGET (self), _ ("Matches"), 560, 620,
      gtk_widget_get_next_sibling (gtk_widget_get_first_child (GTK_WIDGET (self->rows))));
  return self;
}
