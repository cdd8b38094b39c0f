#include "model/gin-session.h"

G_DEFINE_INTERFACE (GinSession, gin_session, G_TYPE_OBJECT)

static guint advanced_signal;

static void
gin_session_default_init (GinSessionInterface *iface)
{
  advanced_signal = g_signal_new ("advanced", GIN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

const GinRules *
gin_session_get_rules (GinSession *self)
{
  return GIN_SESSION_GET_IFACE (self)->get_rules (self);
}

GinSeat
gin_session_get_seat (GinSession *self)
{
  return GIN_SESSION_GET_IFACE (self)->get_seat (self);
}

const char *
gin_session_get_name (GinSession *self, GinSeat seat)
{
  return GIN_SESSION_GET_IFACE (self)->get_name (self, seat);
}

const char *
gin_session_get_status (GinSession *self, GinSeat seat)
{
  return GIN_SESSION_GET_IFACE (self)->get_status (self, seat);
}

guint
gin_session_count_events (GinSession *self)
{
  return GIN_SESSION_GET_IFACE (self)->count_events (self);
}

GinEvent
gin_session_get_event (GinSession *self, guint index)
{
  return GIN_SESSION_GET_IFACE (self)->get_event (self, index);
}

void
gin_session_play (GinSession *self, const GinMove *move)
{
  GIN_SESSION_GET_IFACE (self)->play (self, move);
}

void
gin_session_next_hand (GinSession *self)
{
  GIN_SESSION_GET_IFACE (self)->next_hand (self);
}

void
gin_session_emit_advanced (GinSession *self)
{
  g_signal_emit (self, advanced_signal, 0);
}
