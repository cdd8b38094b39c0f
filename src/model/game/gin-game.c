#include "model/game/gin-game-private.h"

#include "model/base/gin-words.h"
#include "model/table/gin-fit-model.h"
#include "model/table/gin-piles-model.h"
#include "model/table/gin-rehearsal-model.h"
#include "model/table/gin-seat-model.h"
#include "model/table/gin-table-model.h"

#include <glib/gi18n.h>

enum
{
  TABLE,
  PILES,
  OWN_SEAT,
  NEXT_SEAT,
  FAR_SEAT,
  LAST_SEAT,
  FIT,
  REHEARSAL,
  PLAYS,
  KNOCK,
  LOG,
  SUMMARY,
  SHEET,
  LOBBY,
  SHARED,
  AGAIN_LABEL,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinGame, gin_game, GIN_TYPE_MODEL)

static gpointer
part (GinGame *self, guint property)
{
  return gin_model_get_object (self, property);
}

GinNarrator
gin_game_get_narrator (GinGame *self)
{
  GinNarrator narrator = { .view = &self->view,
                           .prompt = self->prompt,
                           .one_hand = gin_session_is_one_hand (self->session),
                           .brief = self->brief,
                           .odds = gin_session_get_coaching (self->session) == GIN_COACHING_HINTS };

  for (GinSeat seat = 0; seat < self->view.table.rules.players; seat++)
    {
      const GinLevel level = gin_session_get_level (self->session, seat);

      narrator.names[seat] = gin_session_get_name (self->session, seat);
      narrator.rivals[seat] = (GinRival){ level != GIN_N_LEVELS, level };
    }
  return narrator;
}

GListModel *
gin_game_get_lobby (GinGame *self)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_session_add_lobby_rows (self->session, rows);

  g_autofree char *before = g_steal_pointer (&self->lobby_text);

  self->lobby_text = gin_rows_join (rows);
  if (g_strcmp0 (before, self->lobby_text) != 0)
    gin_list_store_replace (part (self, LOBBY), rows);
  return part (self, LOBBY);
}

bool
gin_game_can_skip (GinGame *self)
{
  return !gin_game_is_shared (self) && gin_view_sits_out (&self->view)
         && self->view.table.to_move != GIN_NO_SEAT;
}

static void
update_seats (GinGame *self)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  const GinSelection selection = gin_plays_model_get_selection (part (self, PLAYS));
  const int players = self->view.table.rules.players;

  for (int step = 0; step < GIN_MAX_SEATS; step++)
    {
      const GinSeat seat = step < players ? (self->view.seat + step) % players : GIN_NO_SEAT;

      gin_seat_model_update (
          part (self, OWN_SEAT + (guint) step), &narrator, seat,
          step > 0 && seat != GIN_NO_SEAT ? gin_session_get_status (self->session, seat) : NULL,
          &selection);
    }
}

void
gin_game_update_table (GinGame *self)
{
  g_free (self->prompt);
  self->prompt = gin_session_get_prompt (self->session);

  const GinNarrator narrator = gin_game_get_narrator (self);

  update_seats (self);
  gin_table_model_update (part (self, TABLE), &narrator, gin_game_can_skip (self),
                          gin_session_is_one_hand (self->session));
}

void
gin_game_update_models (GinGame *self)
{
  self->proposal.open = false;
  gin_plays_model_update (part (self, PLAYS), &self->view, 0);
  gin_game_update_table (self);

  const GinNarrator narrator = gin_game_get_narrator (self);

  gin_piles_model_update (part (self, PILES), &self->view);
  gin_fit_model_update (part (self, FIT), &narrator);
  gin_rehearsal_model_update (part (self, REHEARSAL), &narrator);
  g_signal_emit_by_name (self, "updated");
}

void
gin_game_select (GinGame *self, GinCards cards)
{
  gin_plays_model_update (part (self, PLAYS), &self->view, cards & self->view.hand);
  update_seats (self);
}

void
gin_game_say (GinGame *self, const char *text, GinSaidKind kind)
{
  g_signal_emit_by_name (self, "said", text, kind);
}

void
gin_game_set_session (GinGame *self, GinSession *session)
{
  g_signal_group_set_target (self->session_signals, session);
  g_set_object (&self->session, session);
  gin_model_set_bool (self, SHARED, gin_session_get_invitation (session) != NULL);
  gin_model_set_string (self, AGAIN_LABEL,
                        gin_game_is_shared (self) ? _ ("Rematch") : _ ("Play Again"));
  gin_log_clear (part (self, LOG));
  gin_game_start_over (self);
}

void
gin_game_answer (GinGame *self, const char *text)
{
  gin_log_add_answer (part (self, LOG), text);
  gin_game_say (self, text, GIN_SAID_ANSWER);
}

void
gin_game_set_wording (GinGame *self, bool brief, bool short_names)
{
  self->brief = brief;
  gin_words_use_short_names (short_names);
  if (self->session != NULL)
    gin_game_update_models (self);
}

void
gin_game_set_muted (GinGame *self, bool muted)
{
  self->muted = muted;
}

bool
gin_game_is_shared (GinGame *self)
{
  return gin_model_get_bool (self, SHARED);
}

const char *
gin_game_get_again_label (GinGame *self)
{
  return gin_model_get_string (self, AGAIN_LABEL);
}

bool
gin_game_is_under_way (GinGame *self)
{
  return !gin_game_is_shared (self) && self->view.table.phase != GIN_PHASE_MATCH_OVER
         && !(self->view.table.counted && gin_session_is_one_hand (self->session))
         && (self->has_moved || self->sheet_entries->len > 0);
}

void
gin_game_read (GinGame *self, GinReadout readout)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autofree char *text = gin_narrator_readout (&narrator, readout);

  gin_game_answer (self, text);
}

void
gin_game_recall (GinGame *self, int step)
{
  GinLog *log = part (self, LOG);
  g_autofree char *text =
      step == 0 ? g_strdup (gin_log_get_latest (log)) : gin_log_step (log, step);

  gin_game_say (self, *text != '\0' ? text : _ ("There are no earlier messages."), GIN_SAID_ANSWER);
}

GinSession *
gin_game_get_session (GinGame *self)
{
  return self->session;
}

const GinView *
gin_game_get_view (GinGame *self)
{
  return &self->view;
}

GinLog *
gin_game_get_log (GinGame *self)
{
  return part (self, LOG);
}

GinKnockModel *
gin_game_get_knock (GinGame *self)
{
  return part (self, KNOCK);
}

GinPlaysModel *
gin_game_get_plays (GinGame *self)
{
  return part (self, PLAYS);
}

GListModel *
gin_game_get_summary (GinGame *self)
{
  return part (self, SUMMARY);
}

GListModel *
gin_game_get_sheet (GinGame *self)
{
  return part (self, SHEET);
}

static void
finalize (GObject *object)
{
  GinGame *self = GIN_GAME (object);

  g_object_unref (self->session_signals);
  g_clear_object (&self->session);
  g_ptr_array_unref (self->sheet_entries);
  g_free (self->prompt);
  g_free (self->lobby_text);
  G_OBJECT_CLASS (gin_game_parent_class)->finalize (object);
}

static void
gin_game_class_init (GinGameClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TABLE] = { "table", GIN_TYPE_TABLE_MODEL },
    [OWN_SEAT] = { "own-seat", GIN_TYPE_SEAT_MODEL },
    [NEXT_SEAT] = { "next-seat", GIN_TYPE_SEAT_MODEL },
    [FAR_SEAT] = { "far-seat", GIN_TYPE_SEAT_MODEL },
    [LAST_SEAT] = { "last-seat", GIN_TYPE_SEAT_MODEL },
    [PILES] = { "piles", GIN_TYPE_PILES_MODEL },
    [PLAYS] = { "plays", GIN_TYPE_PLAYS_MODEL },
    [FIT] = { "fit", GIN_TYPE_FIT_MODEL },
    [REHEARSAL] = { "rehearsal", GIN_TYPE_REHEARSAL_MODEL },
    [KNOCK] = { "knock", GIN_TYPE_KNOCK_MODEL },
    [LOG] = { "log", GIN_TYPE_LOG },
    [SUMMARY] = { "summary", G_TYPE_LIST_MODEL },
    [SHEET] = { "sheet", G_TYPE_LIST_MODEL },
    [LOBBY] = { "lobby", G_TYPE_LIST_MODEL },
    [SHARED] = { "shared", G_TYPE_BOOLEAN },
    [AGAIN_LABEL] = { "again-label", G_TYPE_STRING },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
  g_signal_new ("updated", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("said", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_INT);
  g_signal_new ("ended", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("waiting", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("alarm", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("cued", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("proposed", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_signal_new ("hint-wanted", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  g_signal_new ("left", GIN_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gin_game_init (GinGame *self)
{
  for (guint property = TABLE; property <= LOG; property++)
    gin_model_take_object (
        self, property,
        g_object_new (GIN_MODEL_GET_CLASS (self)->specs[property]->value_type, NULL));
  for (guint property = SUMMARY; property <= LOBBY; property++)
    gin_model_take_object (self, property, g_list_store_new (GIN_TYPE_ROW));
  self->sheet_entries = gin_rows_new ();
  gin_game_listen (self);
}

GinGame *
gin_game_new (void)
{
  return g_object_new (GIN_TYPE_GAME, NULL);
}
