#include "model/online/gin-remote-session-private.h"

#include "model/base/gin-words.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-other-players.h"
#include "util/gin-clock.h"

#include <glib/gi18n.h>

/* Whoever hears a signal may drop the session, but the client is still in the middle of a call. */
static void
outlive_this_call (GinRemoteSession *self)
{
  g_idle_add_once (g_object_unref, g_object_ref (self));
}

static void
tell (GinRemoteSession *self, GinNoticeKind kind, char *text)
{
  if (*text != '\0')
    gin_session_emit_notice (GIN_SESSION (self), kind, text);
  g_free (text);
}

static void
on_followed (gpointer data, const GinTableEvent *table_event, bool news)
{
  GinRemoteSession *self = data;
  const bool own = table_event->seat == client_state_of (self)->seat;
  const char *name = gin_other_players_name (client_state_of (self), table_event->seat);

  if (table_event->type == GIN_TABLE_EVENT_SHOWDOWN && !client_state_of (self)->fair)
    self->unfair_hand = table_of (self)->hand_number;
  else if (table_event->type == GIN_TABLE_EVENT_CHAT)
    g_ptr_array_add (self->chat,
                     own ? g_strdup_printf (_ ("You say: %s"), table_event->text)
                         : g_strdup_printf (_ ("%s says: %s"), name, table_event->text));
  else if (table_event->type == GIN_TABLE_EVENT_DEAL && news && client_state_of (self)->matches == 1
           && table_of (self)->hand_number == 1)
    /* Not when they join: the deal comes a moment later, and would cut that off. */
    gin_other_players_add_welcome (client_state_of (self), self->notices);
  else if (table_event->type == GIN_TABLE_EVENT_SEAT && news)
    gin_other_players_add_arrival (client_state_of (self), table_event->seat, self->notices);
  else if (table_event->type == GIN_TABLE_EVENT_REMATCH && news && !own
           && !client_state_of (self)->wants_rematch[client_state_of (self)->seat])
    gin_words_add (self->notices,
                   ngettext ("%s would like a rematch.", "%s would like a rematch.", 1), name);
}

/* The game sees a new match from its first deal, and the end of a hand in one piece. */
static void
pass_on_events (GinRemoteSession *self)
{
  const GinClientState *client_state = client_state_of (self);
  const bool new_match = client_state->matches != self->match;

  if (table_of (self)->phase == GIN_PHASE_SHOWDOWN
      || (new_match && self->match > 0 && client_state->events->len == 0)
      || (!new_match && client_state->events->len == self->events))
    return;
  self->match = client_state->matches;
  self->events = client_state->events->len;
  if (new_match)
    gin_session_emit_restarted (GIN_SESSION (self));
  else
    gin_session_emit_advanced (GIN_SESSION (self));
}

static void
pass_on_chat (GinRemoteSession *self, GinNoticeKind kind)
{
  g_autoptr (GPtrArray) chat = g_steal_pointer (&self->chat);

  self->chat = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < chat->len; i++)
    gin_session_emit_notice (GIN_SESSION (self), kind, chat->pdata[i]);
}

static void
pass_on_new_address (GinRemoteSession *self)
{
  gboolean handled = FALSE;

  self->held.moved = false;
  g_signal_emit_by_name (self, "moved", &handled);
  if (!handled)
    gin_words_add (self->notices, "%s",
                   _ ("This table has a new invitation. Send it to your friend, from the main "
                      "menu, and the match will go on."));
}

static void
pass_on_the_rest (GinRemoteSession *self)
{
  if (self->held.moved)
    pass_on_new_address (self);
  tell (self, GIN_NOTICE_NEWS, g_strdup (self->notices->str));
  g_string_truncate (self->notices, 0);
  pass_on_chat (self, GIN_NOTICE_CHAT);
  if (self->unfair_hand > 0)
    tell (self, GIN_NOTICE_ALARM,
          g_strdup_printf (_ ("Hand %d was not dealt from the shuffle that the server promised. "
                              "The server is faulty or is cheating, so do not trust this match."),
                           self->unfair_hand));
  self->unfair_hand = 0;
  if (self->held.save_error != NULL && !self->warned_unsaved)
    {
      self->warned_unsaved = true;
      tell (self, GIN_NOTICE_ALARM,
            g_strdup_printf (
                _ ("Your seat could not be saved, so keep the game open until the match ends. %s"),
                self->held.save_error));
    }
}

void
gin_remote_news_leave (GinRemoteSession *self)
{
  outlive_this_call (self);
  gin_held_seat_forget (&self->held);
  gin_session_emit_left (GIN_SESSION (self));
}

static void
on_synced (gpointer data)
{
  GinRemoteSession *self = data;
  const GinScore *score = &table_of (self)->score;
  const GinName friends = gin_other_players_label (client_state_of (self));
  const bool news = self->match > 0;
  const bool back = self->net_error != GIN_NET_ERROR_NONE && news;

  if (gin_held_seat_awaits_router (&self->held))
    return;
  self->net_error = GIN_NET_ERROR_NONE;
  gin_held_seat_set_locked (&self->held, true);
  gin_held_seat_confirm (&self->held, &friends,
                         gin_other_players_count_missing (client_state_of (self)) == 0,
                         gin_client_get_expiry (self->client));
  if (!self->shown)
    {
      outlive_this_call (self);
      self->shown = true;
      g_signal_emit_by_name (self, "seated");
    }
  if (back)
    tell (self, GIN_NOTICE_NEWS, g_strdup (_ ("Connected again.")));

  if (score->quitter == client_state_of (self)->seat && score->winner == GIN_NO_SEAT)
    {
      gin_remote_news_leave (self);
      return;
    }
  if (!news && self->chat->len > 0)
    {
      pass_on_chat (self, GIN_NOTICE_OLD_CHAT);
      gin_words_add (self->notices, "%s", _ ("Earlier chat is in the log."));
    }
  pass_on_events (self);
  gin_session_emit_changed (GIN_SESSION (self));
  pass_on_the_rest (self);
}

static void
on_router_reported (GinRemoteSession *self)
{
  gin_held_seat_follow_router (&self->held, self->notices);
  if (gin_client_is_synced (self->client)
      && (!self->shown || self->held.moved || self->notices->len > 0))
    on_synced (self);
}

static void
on_presence_changed (gpointer data)
{
  GinRemoteSession *self = data;
  GString *news = g_string_new (NULL);

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      const GinPresence before = self->presence[seat];
      const GinPresence now = self->presence[seat] = gin_client_get_presence (self->client, seat);

      if (seat != client_state_of (self)->seat && now != before && now != GIN_PRESENCE_EMPTY
          && !(before == GIN_PRESENCE_EMPTY && now == GIN_PRESENCE_CONNECTED))
        gin_words_add_taken (news, gin_presence_describe (
                                       now, gin_other_players_name (client_state_of (self), seat)));
    }
  gin_session_emit_changed (GIN_SESSION (self));
  tell (self, GIN_NOTICE_NEWS, g_string_free (news, FALSE));
}

void
gin_remote_news_refuse (GinRemoteSession *self, GinRequestType request, GinNetError net_error)
{
  g_autofree char *reason = gin_net_error_describe_for_seat (net_error, &self->held.saved_seat);

  gin_session_emit_changed (GIN_SESSION (self));
  tell (self, GIN_NOTICE_NEWS,
        request == GIN_REQUEST_CHAT ? g_strdup_printf (_ ("Your message was not sent. %s"), reason)
                                    : g_strdup_printf (_ ("Your move was not made. %s"), reason));
}

static void
on_refused (gpointer self, const GinReply *error)
{
  if (error->net_error != GIN_NET_ERROR_OPPONENT_PRESENT)
    {
      gin_remote_news_refuse (self, error->request, error->net_error);
      return;
    }
  gin_session_emit_changed (self);
  tell (self, GIN_NOTICE_NEWS,
        error->wait_seconds > 0 ? gin_leave_describe_wait (error->wait_seconds)
                                : gin_net_error_describe (error->net_error, NULL));
}

char *
gin_remote_news_describe_error (GinRemoteSession *self)
{
  g_autofree char *reason =
      gin_net_error_describe_for_seat (self->net_error, &self->held.saved_seat);

  if (self->stopped)
    return g_steal_pointer (&reason);
  if (self->net_error == GIN_NET_ERROR_NO_SERVER && match_is_over (self))
    return g_strdup (_ ("The table has closed."));
  if (self->net_error == GIN_NET_ERROR_NO_SERVER)
    return g_strdup (_ ("The table cannot be reached. Reconnecting; nothing is lost."));
  return g_strdup_printf (_ ("%s The game keeps trying."), reason);
}

static void
on_lost (gpointer data, GinNetError net_error, bool final)
{
  GinRemoteSession *self = data;

  if (net_error == self->net_error && !final)
    return;
  if (self->net_error == GIN_NET_ERROR_NONE)
    self->lost_at = gin_clock_since_boot ();
  self->net_error = net_error;
  self->stopped = final;
  /* A seat that is cut off is free, so that a new invitation can lead back to it. */
  gin_held_seat_set_locked (&self->held, gin_client_is_synced (self->client));
  gin_session_emit_changed (data);
  if (self->held.saved_seat.seated)
    tell (self, final ? GIN_NOTICE_ALARM : GIN_NOTICE_NEWS, gin_remote_news_describe_error (self));
  if (!final)
    return;

  g_autofree char *reason = gin_remote_news_describe_error (self);

  /* After silence the server may hold the seat all the same, and only this token gets it back. */
  if (!self->held.saved_seat.seated
      && (net_error != GIN_NET_ERROR_NO_SERVER || self->held.saved_seat.role != GIN_ROLE_GUEST))
    gin_held_seat_forget (&self->held);
  outlive_this_call (self);
  g_signal_emit_by_name (self, "failed", reason);
}

void
gin_remote_news_start (GinRemoteSession *self, const GinTablePlan *plan)
{
  static const GinClientHandlers handlers = {
    .followed = on_followed,
    .synced = on_synced,
    .presence_changed = on_presence_changed,
    .refused = on_refused,
    .lost = on_lost,
  };
  const GinSavedSeat *seat = &self->held.saved_seat;
  const GinInvitation route = gin_held_seat_route (&self->held);
  GinRequest greeting = { .type = seat->seated   ? GIN_REQUEST_RESUME
                                  : plan != NULL ? GIN_REQUEST_OPEN
                                                 : GIN_REQUEST_JOIN,
                          .token = seat->token,
                          .name = seat->name };

  if (self->held.internet != NULL)
    g_signal_connect_object (self->held.internet, "reported", G_CALLBACK (on_router_reported), self,
                             G_CONNECT_SWAPPED);
  if (plan != NULL)
    greeting.plan = *plan;
  self->client = gin_client_new (&route, &greeting, &seat->secret, &handlers, self);
}
