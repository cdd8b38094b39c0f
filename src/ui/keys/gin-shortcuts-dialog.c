#include "ui/keys/gin-shortcuts-dialog.h"

#include "model/base/gin-row.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/keys/gin-keymap.h"
#include "ui/rows/gin-row-list.h"

#include <glib/gi18n.h>

#define KEY_KEY "gin-key"

struct _GinShortcutsDialog
{
  AdwBin parent_instance;
  GinItemBox *rows;
  GtkLabel *status;
  const GinKey *changing;
};

G_DEFINE_FINAL_TYPE (GinShortcutsDialog, gin_shortcuts_dialog, ADW_TYPE_BIN)

static GinRow *
key_row (const GinKey *key)
{
  g_autofree char *name = gin_keymap_name_key (gin_keymap_get_default (), key);
  GinRow *row = gin_key_new_row (key, name);

  g_object_set_data (G_OBJECT (row), KEY_KEY, (gpointer) key);
  return row;
}

static void
fill (GinShortcutsDialog *self)
{
  GPtrArray *rows = gin_rows_new ();

  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    {
      if (key == gin_keys || key->group != key[-1].group)
        gin_rows_add (rows, GIN_ROW_HEADING, g_strdup (gin_key_group_get_title (key->group)));
      g_ptr_array_add (rows, key_row (key));
    }
  gin_row_list_take_rows (GIN_ROW_LIST (self->rows), rows);
}

static void
say (GinShortcutsDialog *self, const char *text)
{
  gtk_label_set_text (self->status, text);
  gin_announce (GTK_WIDGET (self), text);
}

static const char *
invitation (void)
{
  return _ ("To change a key, click it or press Enter on it.");
}

static void
stop_changing (GinShortcutsDialog *self)
{
  self->changing = NULL;
  gtk_label_set_text (self->status, invitation ());
}

static void
on_row_activated (GinShortcutsDialog *self, int position)
{
  g_autoptr (GObject) row =
      g_list_model_get_item (gin_item_box_get_model (GIN_ITEM_BOX (self->rows)), (guint) position);
  const GinKey *key = g_object_get_data (row, KEY_KEY);

  self->changing = key != NULL && !gin_key_is_fixed (key) ? key : NULL;
  if (self->changing != NULL)
    say (self, _ ("Press the new key. Backspace switches it off, and Escape cancels."));
  else
    say (self, key != NULL ? _ ("This key can’t be changed.") : invitation ());
}

/* The focus ends on the changed row, which says the new key. */
static void
change (GinShortcutsDialog *self, GinKeyCombo combo)
{
  g_autofree char *objection = gin_keymap_assign (gin_keymap_get_default (), self->changing, combo);
  const int position = gin_item_box_get_current (self->rows);

  if (objection != NULL)
    {
      /* Translators: %s is a sentence about why a key cannot be used. */
      g_autofree char *text = g_strdup_printf (_ ("%s Press another key, or Escape."), objection);

      say (self, text);
      return;
    }

  g_autoptr (GinRow) row = key_row (self->changing);
  GListStore *rows = gin_item_box_get_model (GIN_ITEM_BOX (self->rows));

  g_list_store_insert (rows, (guint) position + 1, row);
  g_list_store_remove (rows, (guint) position);
  stop_changing (self);
}

static gboolean
on_key (GinShortcutsDialog *self, guint keyval, guint keycode, GdkModifierType state,
        GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (self->changing == NULL || gdk_key_event_is_modifier (event))
    return FALSE;
  if (keyval == GDK_KEY_Escape)
    {
      stop_changing (self);
      gin_item_box_focus (self->rows, gin_item_box_get_current (self->rows));
    }
  else
    change (self, keyval == GDK_KEY_BackSpace
                      ? (GinKeyCombo){ 0 }
                      : gin_keymap_read_press (gin_keymap_get_default (), event));
  return TRUE;
}

static char *
name_key (const char *action)
{
  return gin_keymap_name_key (gin_keymap_get_default (), gin_keys_find (action));
}

static char *
describe_audio_game_keys (void)
{
  g_autofree char *take = name_key ("play.take");
  g_autofree char *score = name_key ("play.read::score");
  g_autofree char *upcard = name_key ("play.read::upcard");
  g_autofree char *queen = name_key ("play.jump(12)");

  /* Translators: each %s is a key. The last moves where a queen's initial is D. */
  return g_strdup_printf (_ ("Space draws, %s takes, and Shift+Space selects. %s reads the score, "
                             "and %s the top discard. %s goes to the next queen."),
                          take, score, upcard, queen);
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *target)
{
  const bool audio = g_str_equal (action, "keys.audio-game");

  stop_changing (GIN_SHORTCUTS_DIALOG (widget));
  gin_keymap_use_preset (gin_keymap_get_default (),
                         audio ? GIN_KEY_PRESET_AUDIO_GAME : GIN_KEY_PRESET_STANDARD);
  fill (GIN_SHORTCUTS_DIALOG (widget));

  g_autofree char *text =
      audio ? describe_audio_game_keys () : g_strdup (_ ("Every key is back to its standard."));

  say (GIN_SHORTCUTS_DIALOG (widget), text);
}

static void
gin_shortcuts_dialog_class_init (GinShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_install_action (widget_class, "keys.standard", NULL, use_preset);
  gtk_widget_class_install_action (widget_class, "keys.audio-game", NULL, use_preset);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("keys/gin-shortcuts-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinShortcutsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GinShortcutsDialog, status);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, stop_changing);
}

static void
gin_shortcuts_dialog_init (GinShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill (self);
  stop_changing (self);
}

void
gin_shortcuts_dialog_present (GtkWidget *parent)
{
  GinShortcutsDialog *self = g_object_new (GIN_TYPE_SHORTCUTS_DIALOG, NULL);

  gin_dialog_present (parent, GTK_WIDGET (self), _ ("Keyboard Shortcuts"), 500, 640,
                      gtk_widget_get_first_child (GTK_WIDGET (self->rows)));
  gin_announce_on_focus (GTK_WIDGET (self), invitation ());
}
