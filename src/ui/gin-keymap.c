#include "ui/gin-keymap.h"

#include "model/gin-row.h"
#include "ui/gin-key-guard.h"

#include <glib/gi18n.h>

static const GinKey keys[] = {
  { GIN_KEYS_MOVE, "s", "play.draw", N_ ("Draw from the stock") },
  { GIN_KEYS_MOVE, "d", "play.take", N_ ("Take from the discard pile") },
  { GIN_KEYS_MOVE, "p", "play.pass", N_ ("Pass, instead of taking a discard") },
  { GIN_KEYS_MOVE, "Return", NULL, N_ ("Discard the focused card, or play the selected ones") },
  { GIN_KEYS_MOVE, "k", "play.knock", N_ ("Knock or go gin; or list melds and layoffs") },
  { GIN_KEYS_MOVE, "n", "play.next-hand", N_ ("Deal the next hand, or skip one that you sit out") },

  { GIN_KEYS_MOVE, "<Control>z", "play.undo", N_ ("Undo your last move") },
  { GIN_KEYS_MOVE, "<Control><Shift>z", "play.redo", N_ ("Redo it") },

  { GIN_KEYS_NAVIGATE, "Left", NULL, N_ ("Previous card in your hand") },
  { GIN_KEYS_NAVIGATE, "Right", NULL, N_ ("Next card in your hand") },
  { GIN_KEYS_NAVIGATE, "Home", NULL, N_ ("First card or row") },
  { GIN_KEYS_NAVIGATE, "End", NULL, N_ ("Last card or row") },
  { GIN_KEYS_NAVIGATE, "space", NULL, N_ ("Select the focused card, in Rummy and 500 Rum") },
  { GIN_KEYS_NAVIGATE, "f", "play.route::discards",
    N_ ("To the discard pile, to take from deeper in 500 Rum") },
  { GIN_KEYS_NAVIGATE, "u", "play.visit::fit", N_ ("To Upcard Fit and back") },
  { GIN_KEYS_NAVIGATE, "e", "play.visit::rehearsal", N_ ("To Discard Rehearsal and back") },
  { GIN_KEYS_NAVIGATE, "j", "play.visit::log", N_ ("To the log and back") },
  { GIN_KEYS_NAVIGATE, "slash", "play.visit::chat", N_ ("To the chat") },
  { GIN_KEYS_NAVIGATE, "v", "play.summary", N_ ("View the last hand’s summary") },
  { GIN_KEYS_NAVIGATE, "<Shift>g", "play.sheet", N_ ("View the score sheet") },
  { GIN_KEYS_NAVIGATE, "x", "play.tracker", N_ ("View the card tracker") },
  { GIN_KEYS_NAVIGATE, "Escape", "play.escape", N_ ("Back to your hand, or clear the selection") },

  { GIN_KEYS_READ, "m", "play.read::hand", N_ ("Your hand, by melds") },
  { GIN_KEYS_READ, "w", "play.read::deadwood", N_ ("Your deadwood") },
  { GIN_KEYS_READ, "t", "play.read::upcard", N_ ("The top discard") },
  { GIN_KEYS_READ, "<Shift>t", "play.read::pile", N_ ("The whole discard pile") },
  { GIN_KEYS_READ, "c", "play.read::stock", N_ ("The count of the stock") },
  { GIN_KEYS_READ, "g", "play.read::score", N_ ("The game’s score") },
  { GIN_KEYS_READ, "y", "play.read::turn", N_ ("Whose turn it is") },
  { GIN_KEYS_READ, "l", "play.read::limit", N_ ("The knock limit, and other rules in force") },
  { GIN_KEYS_READ, "o", "play.read::pickups", N_ ("What is known of the other hands") },
  { GIN_KEYS_READ, "b", "play.read::table", N_ ("The melds on the table") },
  { GIN_KEYS_READ, "h", "play.hint", N_ ("A hint: the move to make, and why") },
  { GIN_KEYS_READ, "r", "play.recall(0)", N_ ("Repeat the last message") },
  { GIN_KEYS_READ, "comma", "play.recall(-1)", N_ ("An earlier message") },
  { GIN_KEYS_READ, "period", "play.recall(1)", N_ ("A later message") },

  { GIN_KEYS_WINDOW, "<Control>n", "win.new-game", N_ ("New game") },
  { GIN_KEYS_WINDOW, "<Control>f", "win.play-friend", N_ ("Play a friend") },
  { GIN_KEYS_WINDOW, "<Control>m", "win.matches", N_ ("Matches in progress and finished") },
  { GIN_KEYS_WINDOW, "<Control>d", "win.daily", N_ ("The daily deal") },
  { GIN_KEYS_WINDOW, "<Control>o", "win.open", N_ ("Open a record") },
  { GIN_KEYS_WINDOW, "<Control>t", "win.statistics", N_ ("Statistics") },
  { GIN_KEYS_WINDOW, "F1", "win.help", N_ ("How to play") },
  { GIN_KEYS_WINDOW, "<Control>question", "win.shortcuts", N_ ("Keyboard shortcuts") },
  { GIN_KEYS_WINDOW, "F10", NULL, N_ ("Main menu") },
  { GIN_KEYS_WINDOW, "<Control>w", "window.close", N_ ("Close the window") },
  { GIN_KEYS_WINDOW, "<Control>q", "app.quit", N_ ("Quit") },
};

const GinKey *
gin_keymap_get (size_t *count)
{
  *count = G_N_ELEMENTS (keys);
  return keys;
}

void
gin_keymap_install (GtkApplication *application)
{
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].group == GIN_KEYS_WINDOW && keys[i].action != NULL)
      gtk_application_set_accels_for_action (application, keys[i].action,
                                             (const char *[]){ keys[i].accelerator, NULL });
}

static gboolean
activate_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const GinKey *key = data;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (widget)))
      && !g_str_equal (key->accelerator, "Escape"))
    return FALSE;
  /* A held key may go on stepping through messages, but must not move or flip back and forth. */
  if (key->group != GIN_KEYS_READ && !gin_key_guard_is_deliberate ())
    return TRUE;
  g_action_parse_detailed_name (key->action, &name, &target, NULL);
  return gtk_widget_activate_action_variant (widget, name, target);
}

void
gin_keymap_attach (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].group != GIN_KEYS_WINDOW && keys[i].action != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].accelerator),
                            gtk_callback_action_new (activate_key, (gpointer) &keys[i], NULL)));
  gtk_widget_add_controller (widget, controller);
}

/* Punctuation is named, since a screen reader may skip it. */
static char *
name_key (const char *accelerator)
{
  guint keyval = 0;
  GdkModifierType modifiers = 0;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  if (keyval == GDK_KEY_comma)
    return g_strdup (C_ ("key", "Comma"));
  if (keyval == GDK_KEY_period)
    return g_strdup (C_ ("key", "Period"));
  if (keyval == GDK_KEY_slash)
    return g_strdup (C_ ("key", "Slash"));
  if (keyval == GDK_KEY_Return)
    return g_strdup (C_ ("key", "Enter"));
  if (keyval == GDK_KEY_question)
    return g_strdup (C_ ("key", "Ctrl+Question Mark"));
  return gtk_accelerator_get_label (keyval, modifiers);
}

static GinRow *
key_row (const GinKey *key)
{
  g_autofree char *name = name_key (key->accelerator);
  /* Translators: what a key does, then the key: "Draw from the stock: S." */
  GinRow *row = gin_row_take (g_strdup_printf (C_ ("shortcut", "%s: %s."), _ (key->title), name));

  gin_row_set_title (row, _ (key->title));
  gin_row_set_style (row, GIN_ROW_KEY);
  gin_row_add_value (row, name);
  return row;
}

GListModel *
gin_keymap_new_rows (void)
{
  const char *const headings[GIN_N_KEY_GROUPS] = { _ ("Making a Move"), _ ("Getting Around"),
                                                   _ ("Reading the Table"), _ ("General") };
  GListStore *store = g_list_store_new (GIN_TYPE_ROW);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      if (i == 0 || keys[i].group != keys[i - 1].group)
        {
          GinRow *heading = gin_row_new (headings[keys[i].group]);

          gin_row_set_style (heading, GIN_ROW_HEADING);
          g_ptr_array_add (rows, heading);
        }
      g_ptr_array_add (rows, key_row (&keys[i]));
    }
  gin_list_store_replace (store, rows);
  return G_LIST_MODEL (store);
}
