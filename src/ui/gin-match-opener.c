#include "ui/gin-match-opener.h"

#include "model/history/gin-autosave.h"
#include "model/history/gin-record-file.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-settings.h"
#include "ui/setup/gin-friend-dialog.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

typedef void (*Answered) (GinMatchOpener *self, bool agreed);

struct _GinMatchOpener
{
  GObject parent_instance;

  AdwApplicationWindow *window;
  GinMatchSwitcher *switcher;
  GinSavedSeats *saved_seats;
  GSettings *settings;
  GCancellable *cancellable;

  GinFriendDialog *friend_dialog;
  GtkWidget *question; /* whether to drop the match, while that is being asked */
  Answered answered;
};

G_DEFINE_FINAL_TYPE (GinMatchOpener, gin_match_opener, G_TYPE_OBJECT)

static guint dealt_first_signal;

static GinGame *
game_of (const GinMatchOpener *self)
{
  return gin_match_switcher_get_game (self->switcher);
}

void
gin_match_opener_report (GinMatchOpener *self, const char *heading, const char *body)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  gtk_window_present (GTK_WINDOW (self->window));
  gin_alert_present (GTK_WIDGET (self->window),
                     &(GinAlert){ heading, body, { { "close", _ ("_Close") } } }, NULL);
}

/* An old question must not be answered in place of a new one. Its dialog may report its end only
 * after fading out, by which time there can be another, so it is forgotten first. */
void
gin_match_opener_close_dialogs (GinMatchOpener *self)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  if (self->question != NULL)
    g_signal_handlers_disconnect_by_data (self->question, self);
  if (self->friend_dialog != NULL)
    g_signal_handlers_disconnect_by_data (self->friend_dialog, self);
  g_clear_weak_pointer (&self->question);
  self->friend_dialog = NULL;
  gin_dialog_close_all (self->window);
}

static void
on_response (GinMatchOpener *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  self->answered (self, g_str_equal (response, "drop"));
}

static void
ask (GinMatchOpener *self, const char *heading, const char *verb, Answered answered)
{
  const GinSwitchCost cost = gin_match_switcher_get_cost (self->switcher);
  const GinAlert alert = {
    .heading = heading,
    .body = gin_switch_cost_describe (cost),
    .responses = { { "keep", _ ("_Keep Playing") },
                   { "drop", verb,
                     cost == GIN_SWITCH_LOSES_MATCH ? ADW_RESPONSE_DESTRUCTIVE
                                                    : ADW_RESPONSE_DEFAULT } },
  };

  if (self->question != NULL)
    return;
  self->answered = answered;
  g_set_weak_pointer (&self->question, gin_alert_present (GTK_WIDGET (self->window), &alert, NULL));
  g_signal_connect_object (self->question, "response", G_CALLBACK (on_response), self,
                           G_CONNECT_SWAPPED);
}

static void
replace_if (GinMatchOpener *self, bool agreed)
{
  gin_match_switcher_answer (self->switcher, agreed);
}

static void
on_asked (GinMatchOpener *self)
{
  ask (self, _ ("Leave This Match?"), _ ("_Leave Match"), replace_if);
}

static void
quit_if (GinMatchOpener *self, bool agreed)
{
  if (agreed)
    gtk_window_destroy (GTK_WINDOW (self->window));
}

bool
gin_match_opener_ask_to_quit (GinMatchOpener *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_OPENER (self), false);

  if (gin_match_switcher_get_cost (self->switcher) != GIN_SWITCH_LOSES_MATCH)
    return false;
  ask (self, _ ("Quit This Match?"), _ ("_Quit"), quit_if);
  return true;
}

static GinSave
new_save (const GinMatchOpener *self, const GinRules *rules)
{
  const GinRules remembered = gin_settings_get_rules (self->settings);
  g_autoptr (GinRecord) record = gin_record_new (rules != NULL ? rules : &remembered);

  return gin_autosave_new_save (record, gin_settings_get_level (self->settings), false);
}

void
gin_match_opener_deal (GinMatchOpener *self, const GinRules *rules)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  g_auto (GinSave) save = new_save (self, rules);

  gin_match_switcher_offer_save (self->switcher, &save, GIN_SWITCH_INTERRUPTS);
}

void
gin_match_opener_leave_table (GinMatchOpener *self)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  g_auto (GinSave) save = new_save (self, NULL);

  gin_match_switcher_play_save (self->switcher, &save);
}

void
gin_match_opener_start (GinMatchOpener *self)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  if (gin_game_get_session (game_of (self)) == NULL && !gin_match_switcher_resume (self->switcher))
    {
      gin_match_opener_deal (self, NULL);
      g_signal_emit (self, dealt_first_signal, 0);
    }
  gtk_window_present (GTK_WINDOW (self->window));
}

void
gin_match_opener_offer_record (GinMatchOpener *self, const GinRecord *record, GinLevel level)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  g_auto (GinSave) save = gin_autosave_new_save (record, level, true);
  const bool is_free = gin_match_switcher_get_cost (self->switcher) == GIN_SWITCH_FREE;

  /* The window comes up with the match in it, or else before the question over it. */
  gin_match_opener_close_dialogs (self);
  if (is_free)
    gin_match_switcher_play_save (self->switcher, &save);
  gtk_window_present (GTK_WINDOW (self->window));
  if (!is_free)
    gin_match_switcher_offer_save (self->switcher, &save, GIN_SWITCH_FREE);
}

static void
report_bad_record (GinMatchOpener *self, const GError *error)
{
  const bool hidden =
      gin_is_sandboxed () && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  gin_match_opener_start (self);
  gin_match_opener_report (self, _ ("Could Not Open the Record"),
                           hidden
                               ? _ ("The file is missing, or outside the game’s sandbox. Choose it "
                                    "with Open Record, or open it from your file manager.")
                               : error->message);
}

static void
on_record_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  GinMatchOpener *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GinRecord) record = gin_record_load_finish (result, &error);

  if (record != NULL)
    gin_match_opener_offer_record (self, record, gin_settings_get_level (self->settings));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report_bad_record (self, error);
}

void
gin_match_opener_open_file (GinMatchOpener *self, GFile *file)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  gin_record_load_async (file, self->cancellable, on_record_loaded, self);
}

static void
on_seated (GinMatchOpener *self, GinRemoteSession *session)
{
  gin_match_switcher_show_table (self->switcher, session);
}

static void
on_friend_dialog_gone (GinMatchOpener *self)
{
  self->friend_dialog = NULL;
}

void
gin_match_opener_show_friend_dialog (GinMatchOpener *self)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  const bool loses_match = gin_match_switcher_get_cost (self->switcher) == GIN_SWITCH_LOSES_MATCH;

  if (self->friend_dialog != NULL)
    return;
  gin_open_tables_save_summaries (gin_match_switcher_get_tables (self->switcher));
  self->friend_dialog = gin_friend_dialog_present (
      GTK_WIDGET (self->window), self->settings, self->saved_seats,
      loses_match ? _ ("Your match against the computer will be lost.") : NULL);
  g_signal_connect_object (self->friend_dialog, "started", G_CALLBACK (on_seated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->friend_dialog, "unrealize", G_CALLBACK (on_friend_dialog_gone),
                           self, G_CONNECT_SWAPPED);
}

void
gin_match_opener_join (GinMatchOpener *self, const char *invitation)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  gin_match_opener_close_dialogs (self);
  gin_match_opener_start (self);
  if (gin_match_switcher_is_invited_here (self->switcher, invitation))
    {
      gin_game_answer (game_of (self), _ ("You are already at that table."));
      return;
    }
  gin_match_opener_show_friend_dialog (self);
  gin_friend_dialog_set_invitation (self->friend_dialog, invitation);
}

void
gin_match_opener_return_to_seat (GinMatchOpener *self, const GinSavedSeat *seat)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  g_autofree char *invitation = gin_invitation_format (&seat->table);

  if (gin_match_switcher_is_at (self->switcher, seat))
    gin_game_answer (game_of (self), _ ("You are already at that table."));
  else if (gin_match_switcher_get_cost (self->switcher) > GIN_SWITCH_INTERRUPTS)
    gin_match_opener_join (self, invitation);
  else
    gin_match_switcher_return_to_table (self->switcher, seat);
}

void
gin_match_opener_show_table (GinMatchOpener *self, const char *seat_id)
{
  g_return_if_fail (GIN_IS_MATCH_OPENER (self));

  g_autoptr (GArray) seats = gin_saved_seats_list (self->saved_seats);

  gin_match_opener_start (self);
  for (guint i = 0; i < seats->len; i++)
    {
      const GinSavedSeat *seat = &g_array_index (seats, GinSavedSeat, i);
      g_autofree char *id = gin_saved_seat_get_id (seat);

      if (!g_str_equal (id, seat_id) || gin_match_switcher_is_at (self->switcher, seat))
        continue;
      gin_match_opener_close_dialogs (self);
      gin_match_opener_return_to_seat (self, seat);
    }
}

static void
finalize (GObject *object)
{
  GinMatchOpener *self = GIN_MATCH_OPENER (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_weak_pointer (&self->question);
  g_object_unref (self->switcher);
  g_object_unref (self->saved_seats);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (gin_match_opener_parent_class)->finalize (object);
}

static void
gin_match_opener_class_init (GinMatchOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  dealt_first_signal = GIN_SIGNAL (klass, "dealt-first", 0);
}

static void
gin_match_opener_init (GinMatchOpener *self)
{
  self->cancellable = g_cancellable_new ();
}

GinMatchOpener *
gin_match_opener_new (AdwApplicationWindow *window, GinMatchSwitcher *switcher,
                      GinSavedSeats *saved_seats, GSettings *settings)
{
  GinMatchOpener *self = g_object_new (GIN_TYPE_MATCH_OPENER, NULL);

  self->window = window;
  self->switcher = g_object_ref (switcher);
  self->saved_seats = g_object_ref (saved_seats);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (switcher, "asked", G_CALLBACK (on_asked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (switcher, "failed", G_CALLBACK (gin_match_opener_report), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game_of (self), "left", G_CALLBACK (gin_match_opener_leave_table), self,
                           G_CONNECT_SWAPPED);
  return self;
}
