/* The real window on a phone, in the language of the environment: all that it shows or says is
 * translated, and fits. */
#include "gin-config.h"

#include "model/game/gin-coach.h"
#include "model/history/gin-daily-results.h"
#include "model/online/gin-remote-session.h"
#include "model/online/gin-seating.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-table.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan-captions.h"
#include "ui/daily/gin-calendar.h"
#include "ui/table/gin-table-parts.h"
#include "ui/widgets/gin-item-box.h"

#include <glib/gi18n.h>

enum
{
  PHONE_WIDTH = 360,
  PHONE_HEIGHT = 640,
};

/* Where pseudo.py has put its catalogue, if that is the language. */
static const char *pseudo;

static guint complaints;

/* A run names all that is wrong, and not just the first. */
static void
complain (const char *complaint, const char *text)
{
  g_printerr ("ERROR: %s: “%s”\n", complaint, text);
  complaints++;
}

static bool
has_latin_word (const char *text)
{
  /* What GTK and the C library word for themselves: keys, window buttons and weekdays. And a
   * link, a table's code, and the radio alphabet that spells it, which are the same in every
   * language. */
  static GRegex *latin;

  if (latin == NULL)
    latin = g_regex_new (
        "(https|gin-rummy)://\\S+(*SKIP)(*FAIL)|"
        "\\b(?!(Ctrl|Shift|Space|Left|Right|Home|End|Escape|Close|Mo|Di|Mi|Do|Fr|Sa|So)\\b)"
        "(?![0-9A-Z]{4}(-|$))(?!(Alfa|Bravo|Charlie|Delta|Echo|Foxtrot|Golf|Hotel|Juliett|Kilo|Mike"
        "|November|Papa|Quebec|Romeo|Sierra|Tango|Victor|Whiskey|ray|Yankee|Zulu)[,.])[A-Za-z]{2,}",
        0, 0, NULL);
  return g_regex_match (latin, text, 0, NULL);
}

static void
check_text (const char *text)
{
  if (text == NULL)
    return;
  if (strpbrk (text, "{|}\001\002\003") != NULL || strstr (text, "$s") != NULL)
    complain ("A form is left undeclined", text);
  if (pseudo != NULL && has_latin_word (text))
    complain ("Not translated", text);
}

static void
check_item (gpointer item)
{
  if (GIN_IS_CARD_ITEM (item))
    {
      const GinCardLook look = gin_card_item_get_look (item);

      check_text (look.caption);
      check_text (look.note);
    }
}

static void
check_words (GtkWidget *widget)
{
  /* Given a label that differs, GTK answers with the real one. */
  g_autofree char *spoken =
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
          ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                                GTK_ACCESSIBLE_PROPERTY_LABEL, "-")
          : NULL;

  check_text (spoken);
  check_text (gtk_widget_get_tooltip_text (widget));
  check_text (GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL);
  check_text (GTK_IS_ENTRY (widget) ? gtk_entry_get_placeholder_text (GTK_ENTRY (widget)) : NULL);
  check_item (gin_item_box_item_of (widget));
}

static void
check_room (GtkLabel *label, GtkWidget *front)
{
  const graphene_rect_t bounds = gin_test_bounds (label, front);

  if (pango_layout_is_ellipsized (gtk_label_get_layout (label)))
    complain ("Cut short", gtk_label_get_text (label));
  if (bounds.origin.x < 0 || bounds.origin.x + bounds.size.width > PHONE_WIDTH)
    complain ("Off the screen", gtk_label_get_text (label));
}

/* A page's own buttons must not have to be scrolled to. */
static void
check_reach (GtkButton *button)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_VIEWPORT);
  GtkWidget *room =
      viewport != NULL ? viewport : GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (button)));
  const graphene_rect_t bounds = gin_test_bounds (button, room);

  if (bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (room))
    complain ("Out of sight", gtk_button_get_label (button));
}

/* A fan leaves out a caption that is wider than it is. */
static void
check_caption (GtkWidget *card, GtkWidget *fan)
{
  const char *caption = gin_card_item_get_look (gin_item_box_item_of (card)).caption;

  if (*caption != '\0' && gin_fan_captions_width (fan, caption) > gtk_widget_get_width (fan))
    complain ("Left out", caption);
}

static void
check_fit (GtkWidget *widget, GtkWidget *front)
{
  /* In a current libadwaita a dialog itself asks for next to nothing. */
  if (ADW_IS_HEADER_BAR (widget)
      && gin_widget_minimum (gtk_widget_get_parent (widget), GTK_ORIENTATION_HORIZONTAL)
             > PHONE_WIDTH)
    complain ("Too wide",
              G_OBJECT_TYPE_NAME (gtk_widget_get_parent (gtk_widget_get_parent (widget))));
  if (GTK_IS_LABEL (widget))
    check_room (GTK_LABEL (widget), front);
  if (GIN_IS_FAN (gtk_widget_get_parent (widget)))
    check_caption (widget, gtk_widget_get_parent (widget));
  if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "pill") && GIN_IS_WINDOW (front))
    check_reach (GTK_BUTTON (widget));
}

static void
check_within (GtkWidget *front)
{
  gin_test_paint (front);

  g_autoptr (GPtrArray) widgets = gin_table_parts_find (front, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    {
      check_words (widgets->pdata[i]);
      if (pseudo == NULL && gtk_widget_get_mapped (widgets->pdata[i]))
        check_fit (widgets->pdata[i], front);
    }
}

static void
check_screen (GinTestWindow *test, const char *name)
{
  g_test_message ("%s", name);
  /* The handbook has catalogues of its own. */
  if (!g_str_equal (name, "win.help"))
    check_within (gin_test_front (test));
}

static void
on_said (GinGame *game, const char *text)
{
  check_text (text);
}

static void
open_on_a_phone (GinTestWindow *test)
{
  g_signal_connect (test->game, "said", G_CALLBACK (on_said), NULL);
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_resize (test, PHONE_WIDTH, PHONE_HEIGHT);
}

static void
test_pages_and_dialogs (GinTestWindow *test, gconstpointer data)
{
  open_on_a_phone (test);
  gin_test_tour (test, check_screen);
}

static void
open_dialog (GinTestWindow *test, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (test->window), action, NULL);
  gin_test_wait_until (gin_test_front (test) != GTK_WIDGET (test->window)
                       && gtk_widget_get_width (gin_test_front (test)) > 0);
  check_screen (test, action);
}

static bool
is_dialog (GtkWidget *widget)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_DIALOG || role == GTK_ACCESSIBLE_ROLE_ALERT_DIALOG
         || GTK_IS_WINDOW (widget);
}

static void
close_dialogs (GinTestWindow *test)
{
  gin_dialog_close_all (ADW_APPLICATION_WINDOW (test->window));
  gin_test_wait_until (gin_test_front (test) == GTK_WIDGET (test->window));
}

/* Checks the dialog or alert that shows @sign, and closes all that are open. */
static void
check_dialog_with (GinTestWindow *test, const char *sign)
{
  GtkWidget *dialog = gin_test_wait_for (sign);

  while (!is_dialog (dialog))
    dialog = gtk_widget_get_parent (dialog);
  check_within (dialog);
  close_dialogs (test);
  gin_test_wait_until (gin_test_find (sign) == NULL);
}

static void
press (const char *button)
{
  g_signal_emit_by_name (gin_test_wait_for (button), "clicked");
}

static void
check_next_dialog (GinTestWindow *test, const char *button, const char *sign)
{
  press (button);
  check_dialog_with (test, sign);
}

static void
check_alert (GinTestWindow *test, const char *action, const char *sign)
{
  gtk_widget_activate_action (GTK_WIDGET (test->window), action, NULL);
  check_dialog_with (test, sign);
}

static void
test_dialogs_over_dialogs (GinTestWindow *test, gconstpointer data)
{
  gin_test_store (test->services->match_store,
                  gin_test_save_record (GIN_TEST_START "1 take\n1 discard KD\n2 resign\n", 1));
  open_on_a_phone (test);
  open_dialog (test, "win.statistics");
  check_next_dialog (test, _ ("_Sync Across Devices…"), _ ("_Make a New Key"));
  open_dialog (test, "win.daily");
  check_next_dialog (test, _ ("Choose a _Leaderboard…"), _ ("_Save"));
  open_dialog (test, "win.matches");
  gin_test_wait_until (gin_widget_holds_focus (gin_test_front (test)));
  gin_test_press (test, "End");
  check_next_dialog (test, _ ("_Replay"), _ ("_Export…"));
}

static void
test_the_menu (GinTestWindow *test, gconstpointer data)
{
  open_on_a_phone (test);

  g_autoptr (GPtrArray) buttons = gin_test_find_all (test->window, GTK_TYPE_MENU_BUTTON);

  g_assert_cmpuint (buttons->len, >, 0);
  for (guint i = 0; i < buttons->len; i++)
    {
      gtk_menu_button_popup (buttons->pdata[i]);

      GtkWidget *menu = GTK_WIDGET (gtk_menu_button_get_popover (buttons->pdata[i]));

      gin_test_wait_until (gtk_widget_get_width (menu) > 0);
      check_within (menu);
      gtk_menu_button_popdown (buttons->pdata[i]);
    }
}

/* Its longest button shows only while a practice is open. */
static void
test_the_daily_deal_in_practice (GinTestWindow *test, gconstpointer data)
{
  GinMatchStore *match_store = test->services->match_store;
  const GinDay today = gin_daily_results_today ();
  g_auto (GinSave) practice = gin_daily_results_attempt (match_store, today - 1, today);

  open_on_a_phone (test);
  gin_match_switcher_offer_save (test->switcher, &practice, GIN_SWITCH_INTERRUPTS);
  gin_test_wait_until (gin_test_awaits_player (test->game));
  gin_test_move_as_bot (test->game);
  check_screen (test, "practice");
  open_dialog (test, "win.daily");
  gin_test_wait_for (_ ("_Play"));

  g_autoptr (GPtrArray) calendars = gin_test_find_all (gin_test_front (test), GIN_TYPE_CALENDAR);
  g_autoptr (GArray) daily_results = gin_daily_results_read (match_store);

  gin_calendar_show (calendars->pdata[0], daily_results, today, today - 1);
  check_dialog_with (test, _ ("C_ontinue Practice"));
}

static void
test_an_invitation_opens_the_game (GinTestWindow *test, gconstpointer data)
{
  gtk_window_set_default_size (test->window, PHONE_WIDTH, PHONE_HEIGHT);
  gin_match_opener_join (test->opener, "gin-rummy://127.0.0.1:1/");
  check_dialog_with (test, _ ("_Join"));
}

static void
test_a_table_of_friends (GinTestWindow *test, gconstpointer data)
{
  g_autofree char *folder =
      g_build_filename (gin_saved_seats_get_folder (test->services->saved_seats), "friend", NULL);
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (folder);

  open_on_a_phone (test);
  g_settings_set_string (test->settings, "name", "Ким");
  open_dialog (test, "win.play-friend");
  gtk_check_button_set_active (
      GTK_CHECK_BUTTON (gin_test_wait_for (_ ("Let a friend join over the internet"))), TRUE);
  press (_ ("_Invite"));
  gin_test_wait_for (_ ("Copy Invitation"));
  gin_test_wait_until (gin_test_front (test) == GTK_WIDGET (test->window));
  check_screen (test, "invitation");
  press (_ ("My Friend Will Use a Browser"));
  gin_test_wait_for (_ ("My Friend Has the App"));
  check_screen (test, "browser-invitation");

  const GinSavedSeat seat = gin_seating_join (
      saved_seats, gin_shared_table_get_invitation (gin_game_get_shared_table (test->game)), "Лев");
  g_autoptr (GinSession) friend =
      GIN_SESSION (gin_remote_session_new (saved_seats, &seat, NULL, NULL));

  g_assert_nonnull (friend);
  gin_test_wait_until (gin_game_get_view (test->game)->table.to_move != GIN_NO_SEAT);
  check_screen (test, "table");
  open_dialog (test, "win.matches");
  close_dialogs (test);
  check_alert (test, "play.leave", _ ("_Leave Table"));
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.resign", NULL);
  /* Even where the buttons are stacked, Enter must do no harm. */
  gin_test_wait_until (gtk_widget_is_focus (gin_test_wait_for (_ ("_Keep Playing"))));
  check_dialog_with (test, _ ("_Resign"));

  gin_game_play (test->game, &(GinMove){ GIN_MOVE_RESIGN, 0, GIN_NO_CARD });
  gin_test_wait_until (gin_game_get_view (test->game)->table.phase == GIN_PHASE_MATCH_OVER);
  gtk_widget_activate_action (GTK_WIDGET (test->window), "win.play-friend", NULL);
  check_dialog_with (test, _ ("Play Again With"));
}

static void
ask_everything (GinGame *game)
{
  g_autoptr (GinCoach) coach = gin_coach_new (game);

  for (GinReadout readout = 0; readout < GIN_N_READOUTS; readout++)
    gin_game_read (game, readout);
  gin_coach_tell_odds (coach, GIN_NO_CARD);
  gin_coach_hint (coach);
}

/* On a phone the panels lie in a drawer, and the tracker's notes depend on the play. */
static void
check_aids (GinTestWindow *test)
{
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.visit", "s", "rehearsal");
  check_screen (test, "panels");
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.back", NULL);
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.tracker", NULL);
  check_screen (test, "tracker");
  gtk_widget_activate_action (GTK_WIDGET (test->window), "play.tracker", NULL);
}

static void
test_a_hand_of_each_family (GinTestWindow *test, gconstpointer data)
{
  const GinView *view = gin_game_get_view (test->game);

  open_on_a_phone (test);
  for (int i = 0; i < 2; i++)
    {
      gin_test_start_match (test, i == 0 ? GIN_VARIANT_OKLAHOMA : GIN_VARIANT_500_RUM, 4, 1);
      for (int move = 0;; move++)
        {
          gin_test_wait_until (gin_test_awaits_player (test->game));
          ask_everything (test->game);
          if (move < 2 || view->table.counted)
            check_screen (test, view->table.rules.variant->name);
          if (view->table.counted)
            break;
          if (move == 3)
            check_aids (test);
          gin_test_move_as_bot (test->game);
        }
    }
}

static void
test_nothing_was_wrong (void)
{
  g_assert_cmpuint (complaints, ==, 0);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  pseudo = g_getenv ("GIN_TEST_PSEUDO");
  if (pseudo != NULL)
    bindtextdomain (GETTEXT_PACKAGE, pseudo);
  else
    /* What GTK falls back on outside GNOME, and wider than GNOME's own. */
    g_object_set (gtk_settings_get_default (), "gtk-font-name", "DejaVu Sans 10", NULL);
  /* In English this would check nothing. */
  g_assert_cmpstr (_ ("Your turn."), !=, "Your turn.");
  gin_test_window_add ("/window/pages-and-dialogs", test_pages_and_dialogs);
  gin_test_window_add ("/window/dialogs-over-dialogs", test_dialogs_over_dialogs);
  gin_test_window_add ("/window/the-menu", test_the_menu);
  gin_test_window_add ("/window/the-daily-deal-in-practice", test_the_daily_deal_in_practice);
  gin_test_window_add ("/window/an-invitation-opens-the-game", test_an_invitation_opens_the_game);
  gin_test_window_add ("/window/a-table-of-friends", test_a_table_of_friends);
  gin_test_window_add ("/window/a-hand-of-each-family", test_a_hand_of_each_family);
  g_test_add_func ("/window/nothing-was-wrong", test_nothing_was_wrong);
  return g_test_run ();
}
