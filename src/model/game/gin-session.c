#include "model/game/gin-session.h"

G_DEFINE_INTERFACE (GinSession, gin_session, G_TYPE_OBJECT)

enum
{
  ADVANCED,
  REWOUND,
  RESTARTED,
  CHANGED,
  ASSISTED,
  LEFT,
  NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
gin_session_default_init (GinSessionInterface *iface)
{
  static const char *const names[] = {
    [ADVANCED] = "advanced", [REWOUND] = "rewound",   [RESTARTED] = "restarted",
    [CHANGED] = "changed",   [ASSISTED] = "assisted", [LEFT] = "left"
  };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], GIN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", GIN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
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

GinLevel
gin_session_get_level (GinSession *self, GinSeat seat)
{
  return GIN_SESSION_GET_IFACE (self)->get_level (self, seat);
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

static bool
is_shared (GinSession *self)
{
  return GIN_SESSION_GET_IFACE (self)->get_invitation != NULL;
}

GinCoaching
gin_session_get_coaching (GinSession *self)
{
  return GIN_SESSION_GET_IFACE (self)->get_coaching (self);
}

GinStepped
gin_session_undo (GinSession *self)
{
  return is_shared (self) ? GIN_STEP_FORBIDDEN : GIN_SESSION_GET_IFACE (self)->undo (self);
}

GinStepped
gin_session_redo (GinSession *self)
{
  return is_shared (self) ? GIN_STEP_FORBIDDEN : GIN_SESSION_GET_IFACE (self)->redo (self);
}

bool
gin_session_is_one_hand (GinSession *self)
{
  return !is_shared (self) && GIN_SESSION_GET_IFACE (self)->is_one_hand (self);
}

const GinInvitation *
gin_session_get_invitation (GinSession *self)
{
  return is_shared (self) ? GIN_SESSION_GET_IFACE (self)->get_invitation (self) : NULL;
}

char *
gin_session_get_obstacle (GinSession *self)
{
  return is_shared (self) ? GIN_SESSION_GET_IFACE (self)->get_obstacle (self) : NULL;
}

char *
gin_session_get_prompt (GinSession *self)
{
  return is_shared (self) ? GIN_SESSION_GET_IFACE (self)->get_prompt (self) : NULL;
}

GinAudit
gin_session_get_audit (GinSession *self)
{
  return is_shared (self) ? GIN_SESSION_GET_IFACE (self)->get_audit (self) : GIN_AUDIT_NONE;
}

void
gin_session_add_lobby_rows (GinSession *self, GPtrArray *rows)
{
  if (is_shared (self))
    GIN_SESSION_GET_IFACE (self)->add_lobby_rows (self, rows);
}

void
gin_session_rematch (GinSession *self)
{
  if (is_shared (self))
    GIN_SESSION_GET_IFACE (self)->rematch (self);
}

void
gin_session_chat (GinSession *self, const char *text)
{
  if (is_shared (self))
    GIN_SESSION_GET_IFACE (self)->chat (self, text);
}

void
gin_session_set_away (GinSession *self, bool away)
{
  if (is_shared (self))
    GIN_SESSION_GET_IFACE (self)->set_away (self, away);
}

void
gin_session_leave (GinSession *self)
{
  if (is_shared (self))
    GIN_SESSION_GET_IFACE (self)->leave (self);
}

void
gin_session_emit_advanced (GinSession *self)
{
  g_signal_emit (self, signals[ADVANCED], 0);
}

void
gin_session_emit_rewound (GinSession *self)
{
  g_signal_emit (self, signals[REWOUND], 0);
}

void
gin_session_emit_restarted (GinSession *self)
{
  g_signal_emit (self, signals[RESTARTED], 0);
}

void
gin_session_emit_changed (GinSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
gin_session_emit_assisted (GinSession *self)
{
  g_signal_emit (self, signals[ASSISTED], 0);
}

void
gin_session_emit_left (GinSession *self)
{
  g_signal_emit (self, signals[LEFT], 0);
}

void
gin_session_emit_notice (GinSession *self, GinNoticeKind kind, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, kind, text);
}
