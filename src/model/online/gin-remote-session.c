#include "model/online/gin-remote-session.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/game/gin-shared-table.h"
#include "model/online/gin-browser-link.h"
#include "model/online/gin-held-seat.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-lobby-text.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-other-players.h"
#include "model/online/gin-table-news.h"
#include "model/text/gin-rules-text.h"
#include "store/gin-friends.h"
#include "util/gin-clock.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

struct _GinRemoteSession
{
  GObject parent_instance;

  GinHeldSeat held;
  bool keeps_seat;
  bool warned_unsaved;
  GinInvitationForm invitation_form;

  GinClient *client;
  GinNetError net_error; /* why the connection is down, once that has been said */
  gint64 lost_at;        /* when it went down, by gin_clock_since_boot() */
  bool stopped;

  /* What the game has been told. */
  bool shown;   /* "seated" has been emitted */
  int match;    /* as the client state counts them */
  guint events; /* of that match */
  GinTableNews news;
};

static void session_init (GinSessionInterface *iface);
static void shared_table_init (GinSharedTableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinRemoteSession, gin_remote_session, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GIN_TYPE_SESSION, session_init)
                                   G_IMPLEMENT_INTERFACE (GIN_TYPE_SHARED_TABLE, shared_table_init))

static const GinClientState *
client_state_of (gpointer self)
{
  return gin_client_get_client_state (GIN_REMOTE_SESSION (self)->client);
}

static const GinTable *
table_of (gpointer self)
{
  return &client_state_of (self)->view.table;
}

static bool
match_is_over (gpointer self)
{
  return table_of (self)->phase == GIN_PHASE_MATCH_OVER;
}

/* Whoever hears a signal may drop the session, but the client is still in the middle of a call. */
static void
outlive_this_call (GinRemoteSession *self)
{
  gin_unref_later (g_object_ref (self));
}

/* Takes @text. */
static void
tell (GinRemoteSession *self, void (*emit) (GinSession *self, const char *text), char *text)
{
  emit (GIN_SESSION (self), text);
  g_free (text);
}

static void
on_followed (gpointer self, const GinTableEvent *table_event, bool is_new)
{
  gin_table_news_follow (&GIN_REMOTE_SESSION (self)->news, client_state_of (self), table_event,
                         is_new);
}

/* The game sees a new match from its first deal, and the end of a hand in one piece. */
static void
pass_on_events (GinRemoteSession *self)
{
  const GinClientState *state = client_state_of (self);
  const bool new_match = state->matches != self->match;

  if (table_of (self)->phase == GIN_PHASE_SHOWDOWN
      || (new_match && self->match > 0 && state->events->len == 0)
      || (!new_match && state->events->len == self->events))
    return;
  self->match = state->matches;
  self->events = state->events->len;
  if (new_match)
    gin_session_emit_restarted (GIN_SESSION (self));
  else
    gin_session_emit_advanced (GIN_SESSION (self));
}

static void
pass_on_new_address (GinRemoteSession *self)
{
  gboolean handled = FALSE;

  self->held.moved = false;
  g_signal_emit_by_name (self, "moved", &handled);
  if (!handled)
    gin_words_add (self->news.notices, "%s",
                   _ ("This table has a new invitation. Send it to your friend, from the table "
                      "menu, and the match will go on."));
}

static void
pass_on_the_rest (GinRemoteSession *self)
{
  if (self->held.moved)
    pass_on_new_address (self);
  gin_table_news_tell (&self->news, GIN_SESSION (self));
  if (self->news.call != GIN_CALL_NONE)
    g_signal_emit_by_name (self, "called", self->news.call);
  self->news.call = GIN_CALL_NONE;
  if (self->held.save_error != NULL && !self->warned_unsaved)
    {
      self->warned_unsaved = true;
      tell (self, gin_session_emit_alarm,
            g_strdup_printf (
                _ ("Your seat could not be saved, so keep the game open until the match ends. %s"),
                self->held.save_error));
    }
}

static void
forget_seat (GinRemoteSession *self)
{
  outlive_this_call (self);
  gin_held_seat_forget (&self->held);
  gin_session_emit_left (GIN_SESSION (self));
}

static bool
has_quit (GinRemoteSession *self)
{
  return gin_seats_has (client_state_of (self)->quit, client_state_of (self)->seat);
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
    tell (self, gin_session_emit_notice, g_strdup (_ ("Connected again.")));

  /* A host who has quit must stay, or the table would close for the others. */
  if ((score->quitter == client_state_of (self)->seat && score->winner == GIN_NO_SEAT)
      || (has_quit (self) && !gin_saved_seat_runs_server (&self->held.saved_seat)))
    {
      gin_table_news_tell (&self->news, data);
      forget_seat (self);
      return;
    }
  if (!news)
    gin_table_news_tell_old_chat (&self->news, data);
  pass_on_events (self);
  gin_session_emit_changed (GIN_SESSION (self));
  pass_on_the_rest (self);
}

static void
on_router_reported (GinRemoteSession *self)
{
  gin_held_seat_follow_router (&self->held, self->news.notices);
  if (gin_client_is_synced (self->client)
      && (!self->shown || self->held.moved || self->news.notices->len > 0))
    on_synced (self);
}

static void
on_presence_changed (gpointer data)
{
  GinRemoteSession *self = data;

  gin_session_emit_changed (data);
  gin_table_news_tell_presence (&self->news, self->client, data);
}

static void
refuse (GinRemoteSession *self, GinRequestType request, GinNetError net_error)
{
  g_autofree char *reason = gin_net_error_describe_for_seat (net_error, &self->held.saved_seat);

  gin_session_emit_changed (GIN_SESSION (self));
  tell (self, gin_session_emit_notice,
        request == GIN_REQUEST_CHAT ? g_strdup_printf (_ ("Your message was not sent. %s"), reason)
                                    : g_strdup_printf (_ ("Your move was not made. %s"), reason));
}

static void
on_refused (gpointer self, const GinReply *error)
{
  /* The table's own news tells why: the player is back, or someone else asked first. */
  if (error->request == GIN_REQUEST_HAND_OVER
      && (error->net_error == GIN_NET_ERROR_OPPONENT_PRESENT
          || error->net_error == GIN_NET_ERROR_STALE))
    return;
  if (error->net_error != GIN_NET_ERROR_OPPONENT_PRESENT)
    {
      refuse (self, error->request, error->net_error);
      return;
    }
  gin_session_emit_changed (self);
  tell (self, gin_session_emit_notice,
        error->wait_seconds > 0 ? gin_leave_describe_wait (error->wait_seconds)
                                : gin_net_error_describe (error->net_error, NULL));
}

static bool
was_closed_by_host (GinRemoteSession *self)
{
  return self->net_error == GIN_NET_ERROR_NO_SERVER && gin_client_was_told_goodbye (self->client)
         && self->held.saved_seat.role == GIN_ROLE_GUEST;
}

static char *
describe_error (GinRemoteSession *self)
{
  g_autofree char *reason =
      gin_net_error_describe_for_seat (self->net_error, &self->held.saved_seat);

  if (self->stopped)
    return g_steal_pointer (&reason);
  if (self->net_error == GIN_NET_ERROR_NO_SERVER && match_is_over (self))
    return g_strdup (_ ("The table has closed."));
  if (was_closed_by_host (self))
    return g_strdup (
        _ ("The host has closed the table for now. Play goes on when it is open again."));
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
    tell (self, final ? gin_session_emit_alarm : gin_session_emit_notice, describe_error (self));
  if (!final)
    return;

  g_autofree char *reason = describe_error (self);

  /* After silence the server may hold the seat all the same, and only this token gets it back. */
  if (!self->held.saved_seat.seated
      && (net_error != GIN_NET_ERROR_NO_SERVER || self->held.saved_seat.role != GIN_ROLE_GUEST))
    gin_held_seat_forget (&self->held);
  outlive_this_call (self);
  g_signal_emit_by_name (self, "failed", reason);
}

static const GinClientHandlers handlers = {
  .followed = on_followed,
  .synced = on_synced,
  .presence_changed = on_presence_changed,
  .refused = on_refused,
  .lost = on_lost,
};

static void
start (GinRemoteSession *self, const GinTablePlan *plan)
{
  const GinSavedSeat *seat = &self->held.saved_seat;
  const GinInvitation route = gin_held_seat_route (&self->held);
  GinRequest greeting = { .type = seat->seated   ? GIN_REQUEST_RESUME
                                  : plan != NULL ? GIN_REQUEST_OPEN
                                                 : GIN_REQUEST_JOIN,
                          .token = seat->token,
                          .name = seat->name };
  GinSeed identity;

  if (!seat->seated && gin_friends_get_identity (self->held.saved_seats, &identity))
    greeting.key = gin_key_proof_make (&identity, &seat->table, gin_saved_seat_runs_server (seat));
  if (self->held.internet != NULL)
    g_signal_connect_object (self->held.internet, "reported", G_CALLBACK (on_router_reported), self,
                             G_CONNECT_SWAPPED);
  if (plan != NULL)
    greeting.plan = *plan;
  self->client = gin_client_new (&route, &greeting, &seat->secret, &handlers, self);
}

static bool
has_asked_for_rematch (GinRemoteSession *self)
{
  return client_state_of (self)->wants_rematch[client_state_of (self)->seat]
         || gin_client_awaits (self->client, GIN_REQUEST_REMATCH);
}

static GinSessionTerms
get_terms (GinSession *session)
{
  const GinClientState *state = client_state_of (session);

  return (GinSessionTerms){ &table_of (session)->rules, state->seat,
                            state->coach ? GIN_COACHING_HINTS : GIN_COACHING_NONE };
}

static GinPlayer
get_player (GinSession *session, GinSeat seat)
{
  const GinClient *client = GIN_REMOTE_SESSION (session)->client;
  const GinClientState *state = client_state_of (session);
  GinPlayer player = { gin_other_players_name (state, seat) };

  if (state->is_bot[seat])
    {
      player.status = gin_bot_status (table_of (session)->rules.players,
                                      gin_level_find (state->bots[seat].level));
      player.rival = gin_rival_for_level (state->bots[seat].level);
    }
  else if (gin_seats_has (state->handed_over, seat))
    /* Translators: on the name plate of a player for whom the computer is playing. */
    player.status = _ ("Computer playing");
  else if (gin_client_is_synced (client))
    player.status =
        gin_presence_word (gin_client_get_presence (client, seat), match_is_over (session));
  return player;
}

static const GinRecord *
get_record (GinSession *session)
{
  return client_state_of (session)->record;
}

static GinUndoCheck
undo (GinSession *session, GinUndoDirection direction, bool only_check)
{
  return GIN_UNDO_FORBIDDEN;
}

static guint
count_events (GinSession *session)
{
  return GIN_REMOTE_SESSION (session)->events;
}

static GinEvent
get_event (GinSession *session, guint index)
{
  return g_array_index (client_state_of (session)->events, GinEvent, index);
}

static char *
get_obstacle (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);

  if (was_closed_by_host (self) && !self->stopped && !match_is_over (self))
    return g_strdup (_ ("The host has closed the table for now, so that was not sent."));
  if (self->stopped || (self->net_error != GIN_NET_ERROR_NONE && match_is_over (self)))
    return describe_error (self);
  if (!gin_client_is_synced (self->client))
    return g_strdup (_ (
        "You are not connected, so that was not sent. Try again when the game has reconnected."));
  if (gin_seats_has (client_state_of (self)->handed_over, client_state_of (self)->seat)
      && !match_is_over (self))
    return g_strdup (_ ("The computer is playing your seat."));
  /* The game has not been told of a knock until its showdown has come too. */
  return gin_client_awaits (self->client, GIN_REQUEST_MOVE)
                 || table_of (table)->phase == GIN_PHASE_SHOWDOWN
             ? g_strdup (_ ("Your last move is still on its way."))
             : NULL;
}

/* A friend who has gone, or GIN_NO_SEAT. */
static GinSeat
find_missing_friend (GinRemoteSession *self)
{
  for (GinSeats left = gin_other_players_friends (client_state_of (self)); left; left &= left - 1)
    if (gin_client_get_presence (self->client, gin_seats_first (left)) == GIN_PRESENCE_GONE)
      return gin_seats_first (left);
  return GIN_NO_SEAT;
}

static char *
describe_absence (GinRemoteSession *self)
{
  if (self->stopped)
    return g_strdup (_ ("Not connected."));
  if (match_is_over (self))
    return g_strdup (_ ("The table has closed."));
  if (was_closed_by_host (self))
    return g_strdup (_ ("The host has closed the table for now."));
  return g_strdup (self->net_error == GIN_NET_ERROR_NO_SERVER
                       ? _ ("The table is closed or out of reach. Trying again…")
                       : _ ("Connecting…"));
}

static char *
get_prompt (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);
  const GinSeat missing = find_missing_friend (self);

  if (!gin_client_is_synced (self->client))
    return describe_absence (self);
  if (has_quit (self) && !match_is_over (self))
    return g_strdup (_ ("The computer is playing your seat. The table is on this computer, so keep "
                        "the game open until the match ends."));
  if (match_is_over (self) && missing != GIN_NO_SEAT)
    return gin_presence_describe (GIN_PRESENCE_GONE,
                                  gin_other_players_name (client_state_of (self), missing), true);
  return gin_other_players_prompt (client_state_of (self), has_asked_for_rematch (self),
                                   gin_client_is_ready (self->client));
}

static GinRematch
get_rematch (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);

  if (!gin_client_is_synced (self->client) || table_of (self)->score.winner == GIN_NO_SEAT
      || find_missing_friend (self) != GIN_NO_SEAT)
    return GIN_REMATCH_IMPOSSIBLE;
  if (has_asked_for_rematch (self))
    return GIN_REMATCH_ASKED;
  for (GinSeats left = gin_other_players_friends (client_state_of (self)); left; left &= left - 1)
    if (client_state_of (self)->wants_rematch[gin_seats_first (left)])
      return GIN_REMATCH_OFFERED;
  return GIN_REMATCH_POSSIBLE;
}

static void
add_lobby_rows (GinSharedTable *table, GPtrArray *rows)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);

  gin_lobby_add_rows (&self->held, client_state_of (self),
                      self->net_error == GIN_NET_ERROR_NO_SERVER, self->invitation_form, rows);
}

static const char *
describe_shuffle (GinSharedTable *table)
{
  /* For a browser, the checking is done by the same server that shuffled. */
  if (GIN_REMOTE_SESSION (table)->held.saved_seats == NULL)
    return _ ("Your browser has not checked the shuffle. Only a player who uses the app can.");
  if (!client_state_of (table)->fair)
    return _ ("The shuffle was checked, and was not the one promised!");
  return client_state_of (table)->lacks_own_entropy ? _ (
             "This hand was shuffled while you were away, so you have no proof that it was fair.")
                                                    : _ ("The shuffle was checked, and was fair.");
}

static char *
write_invitation (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);

  return (self->invitation_form == GIN_INVITATION_FOR_BROWSER
              ? gin_browser_link_write_message
              : gin_invitation_write_message) (&self->held.saved_seat, &table_of (table)->rules);
}

static GinInvitationForm
get_invitation_form (GinSharedTable *table)
{
  return GIN_REMOTE_SESSION (table)->invitation_form;
}

static void
set_invitation_form (GinSharedTable *table, GinInvitationForm form)
{
  GIN_REMOTE_SESSION (table)->invitation_form = form;
}

static GinBrowserOffer
get_browser_offer (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);
  const GinSavedSeat *seat = &self->held.saved_seat;

  /* Once a friend has joined, another link would not lead their browser back to its seat. */
  if (self->held.hosting != NULL
      && (seat->browsers == GIN_BROWSERS_OFF || seat->friend_name.text[0] == '\0'))
    return GIN_BROWSER_OFFER_CHOICE;
  if (self->held.hosting != NULL || self->held.internet != NULL
      || gin_client_server_has_page (self->client))
    return GIN_BROWSER_OFFER_READY;
  return seat->role == GIN_ROLE_HOST && self->shown ? GIN_BROWSER_OFFER_NO_PAGE
                                                    : GIN_BROWSER_OFFER_NONE;
}

static bool
admit_browsers (GinSharedTable *table, bool is_encrypted, GError **error)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);
  const GinBrowserOffer offer = get_browser_offer (table);
  const GinBrowserAccess chosen = is_encrypted ? GIN_BROWSERS_ENCRYPTED : GIN_BROWSERS_UNENCRYPTED;

  if (offer < GIN_BROWSER_OFFER_READY)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("This server has no page for browsers. Ask its owner to update it, "
                              "or host the table on this computer."));
      return false;
    }
  if (!gin_held_seat_admit_browsers (
          &self->held, offer == GIN_BROWSER_OFFER_CHOICE ? chosen : self->held.saved_seat.browsers,
          error))
    return false;
  self->invitation_form = GIN_INVITATION_FOR_BROWSER;
  return true;
}

static GinSeats
find_replaceable (GinSharedTable *table)
{
  const GinClient *client = GIN_REMOTE_SESSION (table)->client;
  GinSeats absent = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (gin_presence_is_absent (gin_client_get_presence (client, seat)))
      absent |= gin_seats_of (seat);
  return gin_client_is_synced (client)
             ? gin_other_players_find_replaceable (client_state_of (table), absent)
             : 0;
}

static void
hand_over (GinSharedTable *table, GinSeat seat)
{
  gin_client_send (GIN_REMOTE_SESSION (table)->client,
                   &(GinRequest){ .type = GIN_REQUEST_HAND_OVER,
                                  .seat = seat,
                                  .bot = { "medium", GIN_USUAL_BOT_DELAY_MS } });
}

static const GinInvitation *
get_invitation (GinSharedTable *table)
{
  return &GIN_REMOTE_SESSION (table)->held.saved_seat.table;
}

static void
play (GinSession *session, const GinMove *move)
{
  gin_client_send (GIN_REMOTE_SESSION (session)->client,
                   &(GinRequest){ .type = GIN_REQUEST_MOVE, .move = *move });
}

static void
next_hand (GinSession *session)
{
  gin_client_get_ready (GIN_REMOTE_SESSION (session)->client);
}

static void
rematch (GinSharedTable *table)
{
  if (!has_asked_for_rematch (GIN_REMOTE_SESSION (table)))
    gin_client_send (GIN_REMOTE_SESSION (table)->client,
                     &(GinRequest){ .type = GIN_REQUEST_REMATCH });
}

static void
chat (GinSharedTable *table, const char *text)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);
  GinRequest request = { .type = GIN_REQUEST_CHAT };

  g_strlcpy (request.text, text, sizeof request.text);
  gin_client_send (self->client, &request);
  if (self->stopped)
    refuse (self, GIN_REQUEST_CHAT, self->net_error);
  else if (!gin_client_is_synced (self->client))
    gin_session_emit_notice (GIN_SESSION (self),
                             _ ("Your message will be sent when the game has reconnected."));
}

static void
set_away (GinSharedTable *table, bool away)
{
  gin_client_set_away (GIN_REMOTE_SESSION (table)->client, away);
}

/* With no server to tell, leaving is only forgetting, but a connection that has just broken may
 * mend. */
static void
leave (GinSharedTable *table)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (table);
  const GinMove move = gin_move (GIN_MOVE_LEAVE, client_state_of (self)->seat, GIN_NO_CARD);
  const gint64 wait =
      GIN_LEAVE_SECONDS - (gin_clock_since_boot () - self->lost_at) / G_USEC_PER_SEC;

  if (gin_client_is_synced (self->client) && !match_is_over (self))
    play (GIN_SESSION (self), &move);
  else if (self->stopped || match_is_over (self) || table_of (self)->hand_number == 0 || wait <= 0)
    forget_seat (self);
  else
    {
      g_autofree char *text = gin_leave_describe_wait ((int) wait);

      gin_session_emit_notice (GIN_SESSION (self), text);
    }
}

static void
session_init (GinSessionInterface *iface)
{
  iface->get_terms = get_terms;
  iface->get_player = get_player;
  iface->count_events = count_events;
  iface->get_event = get_event;
  iface->get_record = get_record;
  iface->play = play;
  iface->next_hand = next_hand;
  iface->undo = undo;
}

static void
shared_table_init (GinSharedTableInterface *iface)
{
  iface->get_invitation = get_invitation;
  iface->get_obstacle = get_obstacle;
  iface->get_prompt = get_prompt;
  iface->describe_shuffle = describe_shuffle;
  iface->write_invitation = write_invitation;
  iface->get_invitation_form = get_invitation_form;
  iface->set_invitation_form = set_invitation_form;
  iface->get_browser_offer = get_browser_offer;
  iface->admit_browsers = admit_browsers;
  iface->find_replaceable = find_replaceable;
  iface->hand_over = hand_over;
  iface->add_lobby_rows = add_lobby_rows;
  iface->get_rematch = get_rematch;
  iface->rematch = rematch;
  iface->chat = chat;
  iface->set_away = set_away;
  iface->leave = leave;
}

/* Whether a friend has yet to fetch the result from this computer. */
static bool
owes_result (GinRemoteSession *self)
{
  const GinClientState *state = client_state_of (self);

  return gin_saved_seat_runs_server (&self->held.saved_seat)
         && gin_client_state_awaits_others (state);
}

static void
save_summary (GinRemoteSession *self)
{
  if (self->shown)
    gin_held_seat_save_summary (&self->held, client_state_of (self));
}

static void
finalize (GObject *object)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (object);

  /* A finished table still matters if a rematch may follow, or if only we can show the result. */
  if (match_is_over (self) && !self->keeps_seat && !has_asked_for_rematch (self)
      && !owes_result (self))
    gin_held_seat_forget (&self->held);
  else
    save_summary (self);
  gin_client_free (self->client);
  gin_held_seat_release (&self->held);
  gin_table_news_clear (&self->news);

  G_OBJECT_CLASS (gin_remote_session_parent_class)->finalize (object);
}

static void
gin_remote_session_class_init (GinRemoteSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GIN_SIGNAL (klass, "seated", 0);
  GIN_SIGNAL (klass, "called", 1, G_TYPE_INT);
  GIN_SIGNAL (klass, "failed", 1, G_TYPE_STRING);
  g_signal_new ("moved", GIN_TYPE_REMOTE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 0);
}

static void
gin_remote_session_init (GinRemoteSession *self)
{
  self->net_error = GIN_NET_ERROR_NONE;

  gin_table_news_init (&self->news);
}

GinRemoteSession *
gin_remote_session_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                        const GinTablePlan *plan, GError **error)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (saved_seats), NULL);

  GinHeldSeat held;

  if (!gin_held_seat_take (&held, saved_seats, seat, error))
    return NULL;

  GinRemoteSession *self = g_object_new (GIN_TYPE_REMOTE_SESSION, NULL);

  self->held = held;
  if (held.saved_seat.browsers != GIN_BROWSERS_OFF)
    self->invitation_form = GIN_INVITATION_FOR_BROWSER;
  start (self, plan);
  return self;
}

GinRemoteSession *
gin_remote_session_new_for_browser (const GinSavedSeat *seat, const GinLocalRoute *route)
{
  GinRemoteSession *self = g_object_new (GIN_TYPE_REMOTE_SESSION, NULL);
  const GinRequest greeting = { .type = GIN_REQUEST_JOIN,
                                .token = seat->token,
                                .name = seat->name };

  gin_held_seat_take (&self->held, NULL, seat, NULL);
  self->client = gin_client_new_local (route, &greeting, &seat->secret, &handlers, self);
  return self;
}

const GinSavedSeat *
gin_remote_session_get_saved_seat (GinRemoteSession *self)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (self), NULL);

  return &self->held.saved_seat;
}

const GinClientState *
gin_remote_session_get_client_state (GinRemoteSession *self)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (self), NULL);

  return client_state_of (self);
}

void
gin_remote_session_keep_seat (GinRemoteSession *self)
{
  g_return_if_fail (GIN_IS_REMOTE_SESSION (self));

  self->keeps_seat = true;
}

bool
gin_remote_session_is_settling (GinRemoteSession *self)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (self), false);

  return gin_client_is_synced (self->client) && match_is_over (self)
         && (!client_state_of (self)->saw_result[client_state_of (self)->seat]
             || owes_result (self));
}

void
gin_remote_session_save_summary (GinRemoteSession *self)
{
  g_return_if_fail (GIN_IS_REMOTE_SESSION (self));

  save_summary (self);
}

GinSavedSeats *
gin_remote_session_get_saved_seats (GinRemoteSession *self)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (self), NULL);

  return self->held.saved_seats;
}

GinNetError
gin_remote_session_get_error (GinRemoteSession *self)
{
  g_return_val_if_fail (GIN_IS_REMOTE_SESSION (self), GIN_NET_ERROR_NONE);

  return self->net_error;
}
