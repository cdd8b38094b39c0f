#include "web/gin-web-seat.h"

#include "model/online/gin-other-players.h"

enum
{
  /* For a page that is not reading. The log has the rest. */
  MAX_UNSENT_SAYINGS = 16
};

static const GinTable *
table_of (const GinWebSeat *seat)
{
  return &gin_game_get_view (seat->game)->table;
}

void
gin_web_seat_open (GinWebSeat *seat, GinWebPage page)
{
  seat->page = page;
  seat->focus = "page";
}

void
gin_web_seat_route (GinWebSeat *seat, const char *place)
{
  if (table_of (seat)->hand_number == 0)
    {
      gin_web_seat_open (seat, GIN_WEB_PAGE_WAITING);
      return;
    }
  seat->page = GIN_WEB_PAGE_NONE;
  seat->focus = table_of (seat)->counted ? "result" : place;
}

void
gin_web_seat_ask (GinWebSeat *seat, GinQuestionText question)
{
  if (question.heading == NULL)
    return;
  g_free (seat->question_body);
  seat->question = question;
  seat->question.body = seat->question_body = g_strdup (question.body);
  gin_web_seat_open (seat, GIN_WEB_PAGE_QUESTION);
}

GinName
gin_web_seat_name_friends (const GinWebSeat *seat)
{
  return gin_other_players_label (gin_remote_session_get_client_state (seat->session));
}

static void
note_change (GinWebSeat *seat)
{
  seat->changed (seat->data);
}

static void
say (GinWebSeat *seat, const char *text)
{
  if (seat->said->len == MAX_UNSENT_SAYINGS)
    g_ptr_array_remove_index (seat->said, 0);
  g_ptr_array_add (seat->said, g_strdup (text));
  note_change (seat);
}

static void
on_said (GinWebSeat *seat, const char *text, GinSaidKind kind)
{
  if (!seat->follows_hand && kind == GIN_SAID_PLAY)
    {
      seat->follows_hand = true;
      gin_web_seat_route (seat, "hand");
    }
  say (seat, text);
}

static void
on_updated (GinWebSeat *seat)
{
  seat->follows_hand &= table_of (seat)->to_move != GIN_NO_SEAT;
  if (seat->page == GIN_WEB_PAGE_QUESTION || seat->page == GIN_WEB_PAGE_KNOCK)
    gin_web_seat_route (seat, "hand");
  note_change (seat);
}

static void
on_asked (GinWebSeat *seat, GinQuestion question, const char *move)
{
  gin_web_seat_ask (seat, gin_question_for_move (question, move));
}

static void
on_ended (GinWebSeat *seat)
{
  if (table_of (seat)->score.quitter != GIN_NO_SEAT)
    gin_web_seat_open (seat, GIN_WEB_PAGE_SHEET);
  else
    gin_web_seat_route (seat, "result");
}

static void
on_waiting (GinWebSeat *seat)
{
  gin_web_seat_open (seat, GIN_WEB_PAGE_WAITING);
}

GinWebSeat *
gin_web_seat_new (GinRemoteSession *session, void (*changed) (gpointer data), gpointer data)
{
  GinWebSeat *seat = g_new (GinWebSeat, 1);
  GinGame *game = gin_game_new ();

  *seat = (GinWebSeat){ session,
                        game,
                        gin_selection_new (game),
                        gin_coach_new (game),
                        gin_chat_new (game),
                        .said = g_ptr_array_new_with_free_func (g_free),
                        .changed = changed,
                        .data = data };
  g_signal_connect_swapped (game, "said", G_CALLBACK (on_said), seat);
  g_signal_connect_swapped (game, "alarm", G_CALLBACK (say), seat);
  g_signal_connect_swapped (game, "updated", G_CALLBACK (on_updated), seat);
  g_signal_connect_swapped (game, "asked", G_CALLBACK (on_asked), seat);
  g_signal_connect_swapped (game, "ended", G_CALLBACK (on_ended), seat);
  g_signal_connect_swapped (game, "waiting", G_CALLBACK (on_waiting), seat);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (note_change), seat);
  gin_game_set_questions (game, GIN_QUESTIONS_THROW_AWAY);
  gin_game_set_session (game, GIN_SESSION (session));
  return seat;
}

void
gin_web_seat_free (GinWebSeat *seat)
{
  g_signal_handlers_disconnect_by_data (seat->session, seat);
  g_signal_handlers_disconnect_by_data (seat->game, seat);
  g_object_unref (seat->chat);
  g_object_unref (seat->coach);
  g_object_unref (seat->selection);
  g_object_unref (seat->game);
  g_ptr_array_unref (seat->said);
  g_free (seat->question_body);
  g_free (seat);
}
