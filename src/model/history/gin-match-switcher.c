#include "model/history/gin-match-switcher.h"

#include "model/history/gin-autosave.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

#define ON_SCREEN_NOTE "on-screen"

struct _GinMatchSwitcher
{
  GObject parent_instance;

  GinMatchStore *match_store;
  GinSavedSeats *saved_seats;
  GinGame *game;
  GinOpenTables *tables;
  GinAutosave *autosave; /* of the match in play, if it is local */
  guint pace_ms;
  GinSave offered; /* until the player answers */
};

G_DEFINE_FINAL_TYPE (GinMatchSwitcher, gin_match_switcher, G_TYPE_OBJECT)

static guint asked_signal;
static guint failed_signal;

GinGame *
gin_match_switcher_get_game (GinMatchSwitcher *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), NULL);

  return self->game;
}

GinOpenTables *
gin_match_switcher_get_tables (GinMatchSwitcher *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), NULL);

  return self->tables;
}

const GinSaveInfo *
gin_match_switcher_get_info (GinMatchSwitcher *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), NULL);

  return self->autosave != NULL ? gin_autosave_get_info (self->autosave) : NULL;
}

void
gin_match_switcher_set_pace (GinMatchSwitcher *self, guint pace_ms)
{
  g_return_if_fail (GIN_IS_MATCH_SWITCHER (self));

  self->pace_ms = pace_ms;
  if (self->autosave != NULL)
    gin_local_session_set_pace (gin_autosave_get_session (self->autosave), pace_ms);
}

GinSwitchCost
gin_match_switcher_get_cost (GinMatchSwitcher *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), 0);

  if (gin_game_get_shared_table (self->game) != NULL
      && gin_game_get_view (self->game)->table.phase != GIN_PHASE_MATCH_OVER)
    return GIN_SWITCH_INTERRUPTS;
  if (!gin_game_is_under_way (self->game))
    return GIN_SWITCH_FREE;
  return gin_match_store_get_error (self->match_store) != NULL ? GIN_SWITCH_LOSES_MATCH
                                                               : GIN_SWITCH_INTERRUPTS;
}

const char *
gin_switch_cost_describe (GinSwitchCost cost)
{
  return cost == GIN_SWITCH_LOSES_MATCH
             ? _ ("The match in progress could not be saved, and will be lost.")
             : _ ("The match in progress is kept, and Matches brings you back to it.");
}

/* Takes @autosave, which is NULL for a table. */
static void
replace (GinMatchSwitcher *self, GinSession *session, GinAutosave *autosave)
{
  const char *id = autosave != NULL ? gin_autosave_get_info (autosave)->id.text : NULL;
  const GinSaveInfo *old = gin_match_switcher_get_info (self);

  gin_match_store_set_note (self->match_store, ON_SCREEN_NOTE, id);
  if (old != NULL && g_strcmp0 (old->id.text, id) != 0
      && gin_autosave_is_untouched (self->autosave))
    gin_match_store_delete (self->match_store, &old->id);
  g_clear_object (&self->autosave);
  self->autosave = autosave;
  gin_game_set_session (self->game, session);
}

bool
gin_match_switcher_play_save (GinMatchSwitcher *self, const GinSave *save)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), false);

  g_autoptr (GError) error = NULL;
  GinAutosave *autosave = gin_autosave_open (self->match_store, save, self->pace_ms, &error);

  if (autosave == NULL)
    {
      g_signal_emit (self, failed_signal, 0, _ ("Could Not Continue the Match"), error->message);
      return false;
    }
  gin_saved_seats_set_on_screen (self->saved_seats, NULL);
  gin_open_tables_show (self->tables, NULL);
  replace (self, GIN_SESSION (gin_autosave_get_session (autosave)), autosave);
  return true;
}

void
gin_match_switcher_show_table (GinMatchSwitcher *self, GinRemoteSession *session)
{
  g_return_if_fail (GIN_IS_MATCH_SWITCHER (self));

  gin_saved_seats_set_on_screen (self->saved_seats, gin_remote_session_get_saved_seat (session));
  gin_match_store_claim (self->match_store, NULL);
  gin_open_tables_show (self->tables, session);
  replace (self, GIN_SESSION (session), NULL);
}

bool
gin_match_switcher_return_to_table (GinMatchSwitcher *self, const GinSavedSeat *seat)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), false);

  g_autoptr (GError) error = NULL;
  g_autoptr (GinRemoteSession) session =
      gin_remote_session_new (self->saved_seats, seat, NULL, &error);

  if (session != NULL)
    gin_match_switcher_show_table (self, session);
  else
    g_signal_emit (self, failed_signal, 0, _ ("Could Not Return to the Table"), error->message);
  return session != NULL;
}

static bool
resume_match (GinMatchSwitcher *self)
{
  g_autoptr (GArray) seats = gin_saved_seats_list (self->saved_seats);
  g_autofree char *note = gin_match_store_get_note (self->match_store, ON_SCREEN_NOTE);
  g_auto (GinSave) save = { 0 };
  GinSaveId id = { "" };

  for (guint i = 0; i < seats->len; i++)
    {
      const GinSavedSeat *seat = &g_array_index (seats, GinSavedSeat, i);

      if (seat->on_screen && seat->seated && gin_match_switcher_return_to_table (self, seat))
        return true;
    }
  g_strlcpy (id.text, note != NULL ? note : "", sizeof id.text);
  return gin_match_store_get (self->match_store, &id, &save) && !save.info.finished
         && gin_match_switcher_play_save (self, &save);
}

bool
gin_match_switcher_resume (GinMatchSwitcher *self)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), false);

  const bool has_resumed = resume_match (self);

  gin_open_tables_reopen (self->tables);
  return has_resumed;
}

void
gin_match_switcher_offer_save (GinMatchSwitcher *self, const GinSave *save, GinSwitchCost accepted)
{
  g_return_if_fail (GIN_IS_MATCH_SWITCHER (self));

  if (gin_match_switcher_get_cost (self) <= accepted)
    {
      gin_match_switcher_play_save (self, save);
      return;
    }
  gin_save_clear (&self->offered);
  self->offered = *save;
  self->offered.record = g_strdup (save->record);
  g_signal_emit (self, asked_signal, 0);
}

void
gin_match_switcher_answer (GinMatchSwitcher *self, bool agreed)
{
  g_return_if_fail (GIN_IS_MATCH_SWITCHER (self));

  g_auto (GinSave) save = self->offered;

  self->offered.record = NULL;
  if (agreed && save.record != NULL)
    gin_match_switcher_play_save (self, &save);
}

/* The invitation of the table in play, if that has this @code. */
static const GinInvitation *
find_table (const GinMatchSwitcher *self, const GinCode *code)
{
  GinSharedTable *table = gin_game_get_shared_table (self->game);
  const GinInvitation *here = table != NULL ? gin_shared_table_get_invitation (table) : NULL;

  return here != NULL && g_str_equal (here->code.text, code->text) ? here : NULL;
}

bool
gin_match_switcher_is_invited_here (GinMatchSwitcher *self, const char *text)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), false);

  GinInvitation invited;
  const GinInvitation *here = gin_invitation_parse (text, &invited) == GIN_NET_ERROR_NONE
                                  ? find_table (self, &invited.code)
                                  : NULL;

  /* Otherwise it may be the new way to a table that has moved. */
  return here != NULL && !gin_game_is_blocked (self->game)
         && gin_address_equal (&invited.server, &here->server);
}

bool
gin_match_switcher_is_at (GinMatchSwitcher *self, const GinSavedSeat *seat)
{
  g_return_val_if_fail (GIN_IS_MATCH_SWITCHER (self), false);

  return find_table (self, &seat->table.code) != NULL
         && gin_saved_seats_is_in_use (self->saved_seats, seat);
}

static void
finalize (GObject *object)
{
  GinMatchSwitcher *self = GIN_MATCH_SWITCHER (object);

  gin_save_clear (&self->offered);
  g_clear_object (&self->autosave);
  g_object_unref (self->game);
  g_object_unref (self->tables);
  g_object_unref (self->saved_seats);
  g_object_unref (self->match_store);
  G_OBJECT_CLASS (gin_match_switcher_parent_class)->finalize (object);
}

static void
gin_match_switcher_class_init (GinMatchSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  asked_signal = GIN_SIGNAL (klass, "asked", 0);
  failed_signal = GIN_SIGNAL (klass, "failed", 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
gin_match_switcher_init (GinMatchSwitcher *self)
{
  self->game = gin_game_new ();
}

GinMatchSwitcher *
gin_match_switcher_new (GinMatchStore *store, GinSavedSeats *saved_seats)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinMatchSwitcher *self = g_object_new (GIN_TYPE_MATCH_SWITCHER, NULL);

  self->match_store = g_object_ref (store);
  self->saved_seats = g_object_ref (saved_seats);
  self->tables = gin_open_tables_new (store, saved_seats);
  return self;
}
