#include "model/online/gin-remote-session-private.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-other-players.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-clock.h"

#include <glib/gi18n.h>

static void session_init (GinSessionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinRemoteSession, gin_remote_session, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GIN_TYPE_SESSION, session_init))

static const char *
get_name (GinSession *session, GinSeat seat)
{
  return gin_other_players_name (client_state_of (session), seat);
}

static bool
has_asked_for_rematch (GinRemoteSession *self)
{
  return client_state_of (self)->wants_rematch[client_state_of (self)->seat]
         || gin_client_awaits (self->client, GIN_REQUEST_REMATCH);
}

static const GinRules *
get_rules (GinSession *session)
{
  return &table_of (session)->rules;
}

static GinSeat
get_seat (GinSession *session)
{
  return client_state_of (session)->seat;
}

static GinLevel
get_level (GinSession *session, GinSeat seat)
{
  const GinClientState *client_state = client_state_of (session);

  return client_state->is_bot[seat] ? gin_level_find (client_state->bots[seat].level)
                                    : GIN_N_LEVELS;
}

static const char *
get_status (GinSession *session, GinSeat seat)
{
  const GinRemoteSession *self = GIN_REMOTE_SESSION (session);

  if (client_state_of (session)->is_bot[seat])
    return gin_bot_status (get_rules (session)->players, get_level (session, seat));
  return gin_client_is_synced (self->client)
             ? gin_presence_word (gin_client_get_presence (self->client, seat))
             : NULL;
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
get_obstacle (GinSession *session)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (session);

  if (self->stopped || (self->net_error != GIN_NET_ERROR_NONE && match_is_over (self)))
    return gin_remote_news_describe_error (self);
  if (!gin_client_is_synced (self->client))
    return g_strdup (_ (
        "You are not connected, so that was not sent. Try again when the game has reconnected."));
  /* The game has not been told of a knock until its showdown has come too. */
  return gin_client_awaits (self->client, GIN_REQUEST_MOVE)
                 || table_of (session)->phase == GIN_PHASE_SHOWDOWN
             ? g_strdup (_ ("Your last move is still on its way."))
             : NULL;
}

static char *
get_prompt (GinSession *session)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (session);

  if (!gin_client_is_synced (self->client))
    return g_strdup (self->stopped || match_is_over (self) ? _ ("Not connected.")
                                                           : _ ("Connecting…"));
  return gin_other_players_prompt (client_state_of (self), has_asked_for_rematch (self),
                                   gin_client_is_ready (self->client));
}

static void
add_lobby_rows (GinSession *session, GPtrArray *rows)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (session);
  const GinClientState *client_state = client_state_of (self);
  const char *friends = self->held.saved_seat.friend_name.text;
  const int expected = gin_seats_count (gin_other_players_friends (client_state));

  if (table_of (self)->hand_number > 0)
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  g_strdup (_ ("This invitation brings a player back to the table.")));
  else if (*friends != '\0' && expected <= 1)
    {
      gin_rows_add (rows, GIN_ROW_HEADLINE,
                    g_strdup_printf (_ ("Going to your table with %s…"), friends));
      return;
    }
  else if (expected > 1)
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  g_strdup (_ ("The match begins when everyone has joined with this invitation.")));
  else
    gin_rows_add (rows, GIN_ROW_HEADLINE, g_strdup (_ ("Send your friend this invitation.")));
  gin_held_seat_add_invitation (&self->held, rows);
  if (self->held.saved_seat.expires_at != 0)
    gin_rows_add (rows, GIN_ROW_NOTE, gin_expiry_describe (self->held.saved_seat.expires_at));
}

static GinAudit
get_audit (GinSession *session)
{
  return client_state_of (session)->fair ? GIN_AUDIT_PASSED : GIN_AUDIT_FAILED;
}

static const GinInvitation *
get_invitation (GinSession *session)
{
  return &GIN_REMOTE_SESSION (session)->held.saved_seat.table;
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
rematch (GinSession *session)
{
  if (!has_asked_for_rematch (GIN_REMOTE_SESSION (session)))
    gin_client_send (GIN_REMOTE_SESSION (session)->client,
                     &(GinRequest){ .type = GIN_REQUEST_REMATCH });
}

static void
chat (GinSession *session, const char *text)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (session);
  GinRequest request = { .type = GIN_REQUEST_CHAT };

  g_strlcpy (request.text, text, sizeof request.text);
  gin_client_send (self->client, &request);
  if (self->stopped)
    gin_remote_news_refuse (self, GIN_REQUEST_CHAT, self->net_error);
  else if (!gin_client_is_synced (self->client))
    gin_session_emit_notice (session, GIN_NOTICE_NEWS,
                             _ ("Your message will be sent when the game has reconnected."));
}

static void
set_away (GinSession *session, bool away)
{
  gin_client_set_away (GIN_REMOTE_SESSION (session)->client, away);
}

/* With no server to tell, leaving is only forgetting, but a link that has just broken may mend. */
static void
leave (GinSession *session)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (session);
  const GinMove move = gin_move (GIN_MOVE_LEAVE, get_seat (session), GIN_NO_CARD);
  const gint64 wait =
      GIN_LEAVE_SECONDS - (gin_clock_since_boot () - self->lost_at) / G_USEC_PER_SEC;

  if (gin_client_is_synced (self->client) && !match_is_over (self))
    play (session, &move);
  else if (self->stopped || match_is_over (self) || table_of (self)->hand_number == 0 || wait <= 0)
    gin_remote_news_leave (self);
  else
    {
      g_autofree char *text = gin_leave_describe_wait ((int) wait);

      gin_session_emit_notice (session, GIN_NOTICE_NEWS, text);
    }
}

static GinCoaching
get_coaching (GinSession *session)
{
  return client_state_of (session)->coach ? GIN_COACHING_HINTS : GIN_COACHING_NONE;
}

static void
session_init (GinSessionInterface *iface)
{
  iface->get_rules = get_rules;
  iface->get_seat = get_seat;
  iface->get_name = get_name;
  iface->get_status = get_status;
  iface->get_level = get_level;
  iface->count_events = count_events;
  iface->get_event = get_event;
  iface->play = play;
  iface->next_hand = next_hand;
  iface->get_coaching = get_coaching;
  iface->get_invitation = get_invitation;
  iface->get_obstacle = get_obstacle;
  iface->get_prompt = get_prompt;
  iface->get_audit = get_audit;
  iface->add_lobby_rows = add_lobby_rows;
  iface->rematch = rematch;
  iface->chat = chat;
  iface->set_away = set_away;
  iface->leave = leave;
}

/* Whether a friend has yet to fetch the result from this computer. */
static bool
owes_result (GinRemoteSession *self)
{
  const GinClientState *client_state = client_state_of (self);

  return gin_saved_seat_runs_server (&self->held.saved_seat)
         && gin_client_state_awaits_others (client_state);
}

static void
finalize (GObject *object)
{
  GinRemoteSession *self = GIN_REMOTE_SESSION (object);

  /* A finished table still matters if a rematch may follow, or if only we can show the result. */
  if (match_is_over (self) && !self->keeps_seat && !has_asked_for_rematch (self)
      && !owes_result (self))
    gin_held_seat_forget (&self->held);
  gin_client_free (self->client);
  gin_held_seat_release (&self->held);
  g_string_free (self->notices, TRUE);
  g_ptr_array_unref (self->chat);

  G_OBJECT_CLASS (gin_remote_session_parent_class)->finalize (object);
}

static void
gin_remote_session_class_init (GinRemoteSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_signal_new ("seated", GIN_TYPE_REMOTE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("failed", GIN_TYPE_REMOTE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("moved", GIN_TYPE_REMOTE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 0);
}

static void
gin_remote_session_init (GinRemoteSession *self)
{
  self->net_error = GIN_NET_ERROR_NONE;

  self->notices = g_string_new (NULL);
  self->chat = g_ptr_array_new_with_free_func (g_free);
}

GinSession *
gin_remote_session_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                        const GinTablePlan *plan, GError **error)
{
  GinHeldSeat held;

  if (!gin_held_seat_take (&held, saved_seats, seat, error))
    return NULL;

  GinRemoteSession *self = g_object_new (GIN_TYPE_REMOTE_SESSION, NULL);

  self->held = held;
  gin_remote_news_start (self, plan);
  return GIN_SESSION (self);
}

const GinSavedSeat *
gin_remote_session_get_saved_seat (GinRemoteSession *self)
{
  return &self->held.saved_seat;
}

const GinClientState *
gin_remote_session_get_client_state (GinRemoteSession *self)
{
  return client_state_of (self);
}

void
gin_remote_session_keep_seat (GinRemoteSession *self)
{
  self->keeps_seat = true;
}

bool
gin_remote_session_is_settling (GinRemoteSession *self)
{
  return gin_client_is_synced (self->client) && match_is_over (self)
         && (!client_state_of (self)->saw_result[client_state_of (self)->seat]
             || owes_result (self));
}
