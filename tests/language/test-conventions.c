/* What follows a language besides its words: keys, the week, and the direction of writing. It runs
 * in German, which the last tests lay out from right to left. */
#include "model/base/gin-row.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-table.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-grid.h"
#include "ui/cards/gin-fan.h"
#include "ui/daily/gin-calendar.h"
#include "ui/keys/gin-keymap.h"
#include "ui/panels/gin-tracker-grid.h"
#include "ui/table/gin-meld-box.h"

/* With only two, either arrow would reach the other. */
static const char three_melds_down[] =
    "game rummy\ndeal dealer 1\n" GIN_TEST_HAND_1 "hand 2 AC 2C 3C 4D 5D 6D 8C 8D 8H KC\n"
    "upcard 2H\nstock 2S 3S\n"
    "2 draw\n2 meld AC 2C 3C\n2 meld 4D 5D 6D\n2 meld 8C 8D 8H\n2 discard KC\n";

static void
test_court_cards_have_german_keys (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "shift+b");
  gin_assert_focus (test, "Pik-Bube");
  gin_test_press (test, "shift+d");
  gin_assert_focus (test, "Pik-Dame");

  /* There Shift+D takes, and the queen falls back on the English key. */
  gin_keymap_use_preset (gin_keymap_get_default (), GIN_KEY_PRESET_AUDIO_GAME);
  gin_test_press (test, "Home shift+q");
  gin_assert_focus (test, "Pik-Dame");
  gin_test_press (test, "shift+d");
  gin_assert_contains (gin_test_record_text (test->game), "1 take");
}

static float
x_of (gpointer widget)
{
  return gin_test_bounds (widget, gtk_widget_get_root (widget)).origin.x;
}

static GtkWidget *
find_part (GinTestWindow *test, GType type)
{
  g_autoptr (GPtrArray) in_front = gin_test_find_all (gin_test_front (test), type);

  return in_front->len > 0 && gtk_widget_get_width (in_front->pdata[0]) > 0 ? in_front->pdata[0]
                                                                            : NULL;
}

static GtkWidget *
open_dialog (GinTestWindow *test, const char *action, GType part)
{
  gtk_widget_activate_action (GTK_WIDGET (test->window), action, NULL);
  gin_test_wait_until (find_part (test, part) != NULL);
  gin_test_paint (gin_test_front (test));
  return find_part (test, part);
}

static void
test_the_week_starts_on_monday (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);

  GtkWidget *calendar = open_dialog (test, "win.daily", GIN_TYPE_CALENDAR);

  g_assert_cmpfloat (x_of (gin_test_wait_for ("Mo")), <, x_of (gin_test_wait_for ("So")));
  for (GtkWidget *day = gtk_widget_get_first_child (calendar); day != NULL;
       day = gtk_widget_get_next_sibling (day))
    g_assert_cmpint (gin_test_bounds (day, calendar).origin.x
                         < (float) gtk_widget_get_width (calendar) / 14,
                     ==, strstr (gin_row_get_text (gin_item_box_item_of (day)), "Montag") != NULL);
}

/* From the first item that has a neighbour beside it, the arrow that points at the neighbour goes
 * there, and the other comes back. */
static void
check_arrows (GinTestWindow *test, GtkWidget *box)
{
  GtkWidget *from = gtk_widget_get_first_child (box);

  while (ABS (gin_test_bounds (from, box).origin.y
              - gin_test_bounds (gtk_widget_get_next_sibling (from), box).origin.y)
         > (float) gtk_widget_get_height (from) / 2)
    from = gtk_widget_get_next_sibling (from);

  GtkWidget *to = gtk_widget_get_next_sibling (from);
  const bool rightward = x_of (to) > x_of (from);

  g_test_message ("%s", G_OBJECT_TYPE_NAME (box));
  gtk_widget_grab_focus (from);
  gin_test_press (test, rightward ? "Right" : "Left");
  g_assert_true (gtk_widget_is_focus (to));
  gin_test_press (test, rightward ? "Left" : "Right");
  g_assert_true (gtk_widget_is_focus (from));
}

static GtkWidget *
find_list (GinTestWindow *test, GType type)
{
  g_autoptr (GPtrArray) boxes = gin_test_find_all (test->window, type);

  for (guint i = 0; i < boxes->len; i++)
    if (gin_item_box_is_list (boxes->pdata[i]) && gin_item_box_count (boxes->pdata[i]) > 2)
      return boxes->pdata[i];
  g_error ("No %s has three items", g_type_name (type));
}

static void
test_arrows_on_a_mirrored_table (GinTestWindow *test, gconstpointer data)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gin_test_window_play (test, three_melds_down);
  gin_test_press (test, "s");
  gin_test_paint (test->window);
  g_assert_cmpfloat (x_of (gin_test_wait_for ("Abwurfprobe")), <,
                     x_of (gin_test_wait_for ("Talon")));

  check_arrows (test, find_list (test, GIN_TYPE_MELD_BOX));
  check_arrows (test, find_list (test, GIN_TYPE_FAN));
  check_arrows (test, find_list (test, GIN_TYPE_CARD_GRID));

  gin_test_press (test, "Escape Home");

  GtkWidget *card = gtk_window_get_focus (test->window);
  const float before = x_of (card);

  gin_test_press (test, "shift+Right");
  gin_test_wait_until (x_of (card) > before);
}

static void
test_play_still_goes_clockwise (GinTestWindow *test, gconstpointer data)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_start_match (test, GIN_VARIANT_RUMMY, 4, 1);
  gin_test_paint (test->window);
  g_assert_cmpfloat (x_of (gin_test_wait_for ("West")), <, x_of (gin_test_wait_for ("Ost")));
}

static void
test_arrows_in_mirrored_dialogs (GinTestWindow *test, gconstpointer data)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gin_test_window_play (test, gin_test_sample ("match-point"));
  gin_test_press (test, "x");
  check_arrows (test, find_list (test, GIN_TYPE_TRACKER_GRID));
  gin_test_press (test, "Escape");
  check_arrows (test, open_dialog (test, "win.daily", GIN_TYPE_CALENDAR));
}

static void
test_a_mirrored_replay_goes_left (GinTestWindow *test, gconstpointer data)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gin_test_store (test->services->match_store,
                  gin_test_save_record (GIN_TEST_START "1 take\n1 discard KD\n2 resign\n", 1));
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "ctrl+m");
  gin_test_wait_for ("Beendet");
  gin_test_wait_until (gin_widget_holds_focus (gin_test_front (test)));
  gin_test_press (test, "End Return");
  gin_test_wait_for ("Runde 1. Computer gibt. Offene Karte: Kreuz-Zwei.");
  gin_test_press (test, "Left");
  gin_test_wait_for ("Sie nehmen ");
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/conventions/court-cards-have-german-keys",
                       test_court_cards_have_german_keys);
  gin_test_window_add ("/conventions/the-week-starts-on-monday", test_the_week_starts_on_monday);
  gin_test_window_add ("/conventions/arrows-on-a-mirrored-table", test_arrows_on_a_mirrored_table);
  gin_test_window_add ("/conventions/play-still-goes-clockwise", test_play_still_goes_clockwise);
  gin_test_window_add ("/conventions/arrows-in-mirrored-dialogs", test_arrows_in_mirrored_dialogs);
  gin_test_window_add ("/conventions/a-mirrored-replay-goes-left",
                       test_a_mirrored_replay_goes_left);
  return g_test_run ();
}
