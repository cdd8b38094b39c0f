#include "model/game/gin-session.h"

#include "util/gin-signal.h"

G_DEFINE_INTERFACE (GinSession, gin_session, G_TYPE_OBJECT)

enum
{
  ADVANCED,
  REWOUND,
  RESTARTED,
  CHANGED,
  LEFT,
  SAVE,
  NOTICE,
  ALARM,
  CHAT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
gin_session_default_init (GinSessionInterface *iface)
{
  signals[ADVANCED] = GIN_SIGNAL (iface, "advanced", 0);
  signals[REWOUND] = GIN_SIGNAL (iface, "rewound", 0);
  signals[RESTARTED] = GIN_SIGNAL (iface, "restarted", 0);
  signals[CHANGED] = GIN_SIGNAL (iface, "changed", 0);
  signals[LEFT] = GIN_SIGNAL (iface, "left", 0);
  signals[SAVE] = GIN_SIGNAL (iface, "save", 1, G_TYPE_INT);
  signals[NOTICE] = GIN_SIGNAL (iface, "notice", 1, G_TYPE_STRING);
  signals[ALARM] = GIN_SIGNAL (iface, "alarm", 1, G_TYPE_STRING);
  signals[CHAT] = GIN_SIGNAL (iface, "chat", 3, G_TYPE_STRING, G_TYPE_BOOLEAN, G_TYPE_BOOLEAN);
}

GinSessionTerms
gin_session_get_terms (GinSession *self)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), (GinSessionTerms){ 0 });

  return GIN_SESSION_GET_IFACE (self)->get_terms (self);
}

GinPlayer
gin_session_get_player (GinSession *self, GinSeat seat)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), (GinPlayer){ 0 });

  return GIN_SESSION_GET_IFACE (self)->get_player (self, seat);
}

guint
gin_session_count_events (GinSession *self)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), 0);

  return GIN_SESSION_GET_IFACE (self)->count_events (self);
}

GinEvent
gin_session_get_event (GinSession *self, guint index)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), (GinEvent){ 0 });

  return GIN_SESSION_GET_IFACE (self)->get_event (self, index);
}

const GinRecord *
gin_session_get_record (GinSession *self)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), NULL);

  return GIN_SESSION_GET_IFACE (self)->get_record (self);
}

void
gin_session_play (GinSession *self, const GinMove *move)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  GIN_SESSION_GET_IFACE (self)->play (self, move);
}

void
gin_session_next_hand (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  GIN_SESSION_GET_IFACE (self)->next_hand (self);
}

GinUndoCheck
gin_session_undo (GinSession *self, GinUndoDirection direction, bool only_check)
{
  g_return_val_if_fail (GIN_IS_SESSION (self), 0);

  return GIN_SESSION_GET_IFACE (self)->undo (self, direction, only_check);
}

void
gin_session_mark_assisted (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  g_signal_emit (self, signals[SAVE], 0, GIN_SAVE_ASSISTANCE);
}

static void
save_then_show (GinSession *self, GinSaveReason reason, int signal)
{
  g_signal_emit (self, signals[SAVE], 0, reason);
  g_signal_emit (self, signals[signal], 0);
}

void
gin_session_emit_advanced (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  save_then_show (self, GIN_SAVE_EVENTS, ADVANCED);
}

void
gin_session_emit_rewound (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  save_then_show (self, GIN_SAVE_EVENTS, REWOUND);
}

void
gin_session_emit_restarted (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  save_then_show (self, GIN_SAVE_EVENTS, RESTARTED);
}

void
gin_session_emit_left (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  save_then_show (self, GIN_SAVE_LEAVING, LEFT);
}

void
gin_session_emit_changed (GinSession *self)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  g_signal_emit (self, signals[CHANGED], 0);
}

void
gin_session_emit_notice (GinSession *self, const char *text)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  g_signal_emit (self, signals[NOTICE], 0, text);
}

void
gin_session_emit_alarm (GinSession *self, const char *text)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  g_signal_emit (self, signals[ALARM], 0, text);
}

void
gin_session_emit_chat (GinSession *self, const char *text, bool is_new, bool is_own)
{
  g_return_if_fail (GIN_IS_SESSION (self));

  g_signal_emit (self, signals[CHAT], 0, text, is_new, (gboolean) is_own);
}
