/* Follows a session's events: into the seat's view, the log, the summary and the score sheet. */
#include "model/game/gin-game-private.h"

#include "model/base/gin-words.h"

#include <glib/gi18n.h>

static void
update_sheet (GinGame *self)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_narrator_add_sheet (&narrator, self->sheet_entries, rows);
  gin_list_store_replace (G_LIST_STORE (gin_game_get_sheet (self)), rows);
}

static void
update_summary (GinGame *self, const GinView *view)
{
  GinNarrator narrator = gin_game_get_narrator (self);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  narrator.view = view;
  gin_narrator_add_summary (&narrator, rows);
  if (gin_session_get_audit (self->session) != GIN_AUDIT_NONE)
    gin_rows_add (rows, GIN_ROW_NOTE,
                  g_strdup (gin_session_get_audit (self->session) == GIN_AUDIT_PASSED
                                ? _ ("The shuffle was checked, and was fair.")
                                : _ ("The shuffle was checked, and was not the one promised!")));
  gin_list_store_replace (G_LIST_STORE (gin_game_get_summary (self)), rows);
}

/* Follows one event, and adds its news to @news and to the log unless that is NULL. */
static void
follow (GinGame *self, const GinEvent *event, GString *news)
{
  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autoptr (GString) text = g_string_new (NULL);

  gin_view_apply (&self->view, event);
  if (event->type == GIN_EVENT_MOVE && event->move.seat == self->view.seat)
    {
      self->has_moved = true;
      self->last_move = event->move;
    }

  /* Of a burst of events, only the last move and what it led to are heard. */
  self->cues =
      (event->type == GIN_EVENT_SHOWDOWN ? self->cues : 0) | gin_cues_of_event (&self->view, event);
  gin_narrator_add_sheet_entries (&narrator, event, self->sheet_entries);
  if (news != NULL)
    gin_narrator_add_news (&narrator, event, text);
  if (text->len > 0)
    {
      gin_log_add_news (gin_game_get_log (self), text->str);
      gin_words_add (news, "%s", text->str);
    }
}

/* Follows the events not yet seen, and returns their news unless @quietly. */
static char *
catch_up (GinGame *self, bool quietly)
{
  const guint count = gin_session_count_events (self->session);
  const guint entries = self->sheet_entries->len;
  GString *news = g_string_new (NULL);
  GinView last_showdown = { 0 };

  self->cues = 0;
  for (; self->events_seen < count; self->events_seen++)
    {
      const GinEvent event = gin_session_get_event (self->session, self->events_seen);

      /* A long record is not worded only to fall off the end of the log. */
      follow (self, &event,
              !quietly && count - self->events_seen <= 2 * GIN_LOG_CAPACITY ? news : NULL);
      if (event.type == GIN_EVENT_SHOWDOWN)
        last_showdown = self->view;
    }
  if (last_showdown.table.hand_number > 0)
    update_summary (self, &last_showdown);
  if (entries == 0 || entries != self->sheet_entries->len
      || self->view.table.phase == GIN_PHASE_MATCH_OVER)
    update_sheet (self);
  gin_game_update_models (self);
  return g_string_free (news, FALSE);
}

static void
tell (GinGame *self, const char *news)
{
  const GinTable *table = &self->view.table;

  if (table->counted || table->phase == GIN_PHASE_MATCH_OVER)
    g_signal_emit_by_name (self, "ended");
  else if (table->hand_number == 0)
    g_signal_emit_by_name (self, "waiting");
  else if (*news != '\0')
    gin_game_say (self, news, GIN_SAID_PLAY);
}

static void
on_advanced (GinGame *self)
{
  g_autofree char *news = catch_up (self, false);

  tell (self, news);
  if (self->cues)
    g_signal_emit_by_name (self, "cued", self->cues);
  gin_game_go_on_laying_off (self);
}

static void
follow_from_the_start (GinGame *self, bool quietly)
{
  gin_view_init (&self->view, gin_session_get_rules (self->session),
                 gin_session_get_seat (self->session));
  self->events_seen = 0;
  self->has_moved = false;
  self->layoffs.cards = 0;
  g_ptr_array_set_size (self->sheet_entries, 0);
  g_list_store_remove_all (G_LIST_STORE (gin_game_get_summary (self)));
  g_free (catch_up (self, quietly));
  update_sheet (self);
}

static void
on_rewound (GinGame *self)
{
  const GinMove undone = self->last_move;
  const int hand = self->view.table.hand_number;
  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autoptr (GString) text = g_string_new (NULL);

  follow_from_the_start (self, true);

  g_autofree char *move = gin_narrator_move (&self->view, &undone);

  /* Translators: %s is a move, such as "Draw from the stock." */
  gin_words_add (text, _ ("Undone: %s"), move);
  if (hand != self->view.table.hand_number)
    gin_words_add (text, _ ("Back in hand %d."), self->view.table.hand_number);
  gin_words_add_taken (text, gin_narrator_prompt (&narrator));
  gin_log_add_news (gin_game_get_log (self), text->str);
  gin_game_say (self, text->str, GIN_SAID_PLAY);
}

void
gin_game_start_over (GinGame *self)
{
  GinLog *log = gin_game_get_log (self);

  follow_from_the_start (self, false);

  const GinNarrator narrator = gin_game_get_narrator (self);
  g_autofree char *position = gin_narrator_position (&narrator);

  if (self->view.table.to_move != GIN_NO_SEAT && !g_str_equal (position, gin_log_get_latest (log)))
    gin_log_add_answer (log, position);
  tell (self, position);
}

static void
on_notice (GinGame *self, GinNoticeKind kind, const char *text)
{
  if (self->muted && (kind == GIN_NOTICE_CHAT || kind == GIN_NOTICE_OLD_CHAT))
    return;
  gin_log_add_news (gin_game_get_log (self), text);
  if (kind == GIN_NOTICE_ALARM)
    g_signal_emit_by_name (self, "alarm", text);
  else if (kind != GIN_NOTICE_OLD_CHAT)
    gin_game_say (self, text, kind == GIN_NOTICE_CHAT ? GIN_SAID_CHAT : GIN_SAID_NOTICE);
  if (kind == GIN_NOTICE_CHAT)
    g_signal_emit_by_name (self, "cued", 1U << GIN_CUE_CHAT);
}

static void
on_left (GinGame *self)
{
  g_signal_emit_by_name (self, "left");
}

void
gin_game_listen (GinGame *self)
{
  self->session_signals = g_signal_group_new (GIN_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "advanced", G_CALLBACK (on_advanced),
                                  self);
  g_signal_group_connect_swapped (self->session_signals, "rewound", G_CALLBACK (on_rewound), self);
  g_signal_group_connect_swapped (self->session_signals, "restarted",
                                  G_CALLBACK (gin_game_start_over), self);
  g_signal_group_connect_swapped (self->session_signals, "changed",
                                  G_CALLBACK (gin_game_update_table), self);
  g_signal_group_connect_swapped (self->session_signals, "notice", G_CALLBACK (on_notice), self);
  g_signal_group_connect_swapped (self->session_signals, "left", G_CALLBACK (on_left), self);
}
