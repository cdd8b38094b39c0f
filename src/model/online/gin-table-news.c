#include "model/online/gin-table-news.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-other-players.h"
#include "util/gin-i18n.h"

void
gin_table_news_init (GinTableNews *news)
{
  *news = (GinTableNews){ g_string_new (NULL), gin_rows_new () };
}

void
gin_table_news_clear (GinTableNews *news)
{
  g_string_free (news->notices, TRUE);
  g_ptr_array_unref (news->chat);
}

static GinCall
find_call (const GinClientState *state, const GinTableEvent *table_event)
{
  const GinTable *table = &state->view.table;
  const bool own = table_event->seat == state->seat;

  if (table_event->type == GIN_TABLE_EVENT_CHAT && !own)
    return GIN_CALL_CHAT;
  if (table_event->type == GIN_TABLE_EVENT_REMATCH && !own && !state->wants_rematch[state->seat])
    return GIN_CALL_REMATCH;
  if (!gin_table_event_is_play (table_event))
    return GIN_CALL_NONE;
  if (table->phase == GIN_PHASE_MATCH_OVER)
    return GIN_CALL_MATCH_OVER;
  if (gin_seats_has (state->handed_over, state->seat))
    return GIN_CALL_NONE;
  if (table_event->type == GIN_TABLE_EVENT_SHOWDOWN)
    return GIN_CALL_HAND_OVER;
  if (table_event->type == GIN_TABLE_EVENT_DEAL && table->hand_number == 1)
    return GIN_CALL_MATCH_BEGUN;
  return table->to_move == state->seat
                 && (table_event->type == GIN_TABLE_EVENT_DEAL
                     || table_event->event.move.seat != state->seat)
             ? GIN_CALL_TURN
             : GIN_CALL_NONE;
}

char *
gin_call_describe (GinCall call, const char *friends)
{
  switch (call)
    {
    case GIN_CALL_TURN:
      /* Translators: in these notifications, %s is one name or a list of them. */
      return gin_words_format (_ ("Your turn with %s"), friends);
    case GIN_CALL_MATCH_BEGUN:
      return gin_words_format (_ ("Your match with %s has begun"), friends);
    case GIN_CALL_HAND_OVER:
      return gin_words_format (_ ("The hand with %s is over"), friends);
    case GIN_CALL_MATCH_OVER:
      return gin_words_format (_ ("Your match with %s is over"), friends);
    case GIN_CALL_CHAT:
      return gin_words_format (_ ("New chat at your table with %s"), friends);
    case GIN_CALL_REMATCH:
      return gin_words_format (_ ("Rematch requested at your table with %s"), friends);
    case GIN_CALL_NONE:
    default:
      g_return_val_if_reached (NULL);
    }
}

static void
add_hand_over (const GinClientState *state, const GinTableEvent *table_event, GString *text)
{
  const char *name = gin_other_players_name (state, table_event->seat);
  const bool has_quit = gin_seats_has (state->quit, table_event->seat);

  if (table_event->seat == state->seat && has_quit)
    gin_words_add (text, "%s", _ ("You have left your seat to the computer."));
  else if (table_event->seat == state->seat && table_event->type == GIN_TABLE_EVENT_TAKE_BACK)
    gin_words_add (text, "%s",
                   _ ("The computer played for you while you were away. The seat is yours again."));
  else if (table_event->seat == state->seat)
    gin_words_add (text, "%s", _ ("The computer plays for you until you are back."));
  else if (table_event->type == GIN_TABLE_EVENT_TAKE_BACK)
    gin_words_add (text, _ ("%s has taken over from the computer."), name);
  else
    gin_words_add (text,
                   has_quit ? _ ("%s has quit, and the computer plays on.")
                            : _ ("The computer plays for %s until they are back."),
                   name);
}

void
gin_table_news_follow (GinTableNews *news, const GinClientState *state,
                       const GinTableEvent *table_event, bool is_new)
{
  const bool own = table_event->seat == state->seat;
  const char *name = gin_other_players_name (state, table_event->seat);

  if (is_new && find_call (state, table_event) != GIN_CALL_NONE)
    news->call = find_call (state, table_event);
  if (is_new
      && (table_event->type == GIN_TABLE_EVENT_HAND_OVER
          || table_event->type == GIN_TABLE_EVENT_TAKE_BACK))
    add_hand_over (state, table_event, news->notices);
  else if (table_event->type == GIN_TABLE_EVENT_SHOWDOWN && !state->fair)
    news->unfair_hand = state->view.table.hand_number;
  else if (table_event->type == GIN_TABLE_EVENT_CHAT)
    gin_rows_add (news->chat, own ? GIN_ROW_OWN_CHAT : GIN_ROW_CHAT,
                  own ? g_strdup_printf (_ ("You say: %s"), table_event->text)
                      : g_strdup_printf (_ ("%s says: %s"), name, table_event->text));
  else if (table_event->type == GIN_TABLE_EVENT_DEAL && is_new && state->matches == 1
           && state->view.table.hand_number == 1)
    /* Not when they join: the deal comes a moment later, and would cut that off. */
    gin_other_players_add_welcome (state, news->notices);
  else if (table_event->type == GIN_TABLE_EVENT_SEAT && is_new)
    gin_other_players_add_arrival (state, table_event->seat, news->notices);
  else if (table_event->type == GIN_TABLE_EVENT_REMATCH && is_new && !own
           && !state->wants_rematch[state->seat])
    gin_words_add (news->notices,
                   ngettext ("%s would like a rematch.", "%s would like a rematch.", 1), name);
}

static void
tell_chat (GinTableNews *news, GinSession *session, bool is_new)
{
  g_autoptr (GPtrArray) chat = g_steal_pointer (&news->chat);

  news->chat = gin_rows_new ();
  for (guint i = 0; i < chat->len; i++)
    gin_session_emit_chat (session, gin_row_get_text (chat->pdata[i]), is_new,
                           gin_row_get_style (chat->pdata[i]) == GIN_ROW_OWN_CHAT);
}

void
gin_table_news_tell_old_chat (GinTableNews *news, GinSession *session)
{
  if (news->chat->len > 0)
    gin_words_add (news->notices, "%s", _ ("Earlier chat is in the log."));
  tell_chat (news, session, false);
}

void
gin_table_news_tell (GinTableNews *news, GinSession *session)
{
  g_autofree char *notices = g_strdup (news->notices->str);

  g_string_truncate (news->notices, 0);
  if (*notices != '\0')
    gin_session_emit_notice (session, notices);
  tell_chat (news, session, true);
  if (news->unfair_hand == 0)
    return;

  g_autofree char *alarm =
      g_strdup_printf (_ ("Hand %d was not dealt from the shuffle that the server promised. "
                          "The server is faulty or is cheating, so do not trust this match."),
                       news->unfair_hand);

  news->unfair_hand = 0;
  gin_session_emit_alarm (session, alarm);
}

void
gin_table_news_tell_presence (GinTableNews *news, const GinClient *client, GinSession *session)
{
  const GinClientState *state = gin_client_get_client_state (client);
  const bool is_over = state->view.table.phase == GIN_PHASE_MATCH_OVER;
  g_autoptr (GString) text = g_string_new (NULL);
  GinSeats newly_absent = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      const GinPresence before = news->presence[seat];
      const GinPresence now = news->presence[seat] = gin_client_get_presence (client, seat);

      if (seat != state->seat && now != before && gin_presence_is_absent (now))
        newly_absent |= gin_seats_of (seat);
      if (seat != state->seat && now != before && now != GIN_PRESENCE_EMPTY
          && !(before == GIN_PRESENCE_EMPTY && now == GIN_PRESENCE_CONNECTED)
          && !(before == GIN_PRESENCE_AWAY && now == GIN_PRESENCE_GONE && !is_over))
        gin_words_add_taken (
            text, gin_presence_describe (now, gin_other_players_name (state, seat), is_over));
    }
  if (text->len > 0 && (gin_other_players_find_replaceable (state, newly_absent) & newly_absent))
    gin_words_add (text, "%s", _ ("You can let the computer play that seat meanwhile."));
  if (text->len > 0)
    gin_session_emit_notice (session, text->str);
}
