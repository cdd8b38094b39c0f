#include "model/game/gin-chat.h"

#include "model/base/gin-words.h"
#include "net/protocol/gin-request.h"
#include "util/gin-i18n.h"

struct _GinChat
{
  GinModel parent_instance;

  GSignalGroup *session_signals;
  bool muted;
  int unread;
  GPtrArray *messages;
  guint recalled; /* how many have been stepped back through */
};

enum
{
  GAME,
  UNREAD,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinChat, gin_chat, GIN_TYPE_MODEL)

static GinGame *
game_of (GinChat *self)
{
  return gin_model_get_object (self, GAME);
}

bool
gin_chat_send (GinChat *self, const char *text)
{
  g_return_val_if_fail (GIN_IS_CHAT (self), false);

  GinSharedTable *table = gin_game_get_shared_table (game_of (self));
  g_autofree char *plain = gin_words_sanitize (text);
  g_autofree char *too_long =
      g_strdup_printf (ngettext ("A message can have at most %d character.",
                                 "A message can have at most %d characters.", GIN_MAX_CHAT_CHARS),
                       GIN_MAX_CHAT_CHARS);
  const char *reason = NULL;

  if (table == NULL)
    reason = _ ("There is chat only when you play a friend.");
  else if (self->muted)
    reason = _ ("The chat is muted.");
  else if (!gin_text_is_plain (plain, GIN_MAX_CHAT_CHARS))
    reason =
        g_utf8_strlen (plain, -1) > GIN_MAX_CHAT_CHARS ? too_long : _ ("Type a message first.");

  if (reason != NULL)
    gin_game_answer (game_of (self), reason);
  else
    gin_shared_table_chat (table, plain);
  return reason == NULL;
}

void
gin_chat_set_muted (GinChat *self, bool muted)
{
  g_return_if_fail (GIN_IS_CHAT (self));

  self->muted = muted;
}

void
gin_chat_mark_read (GinChat *self)
{
  g_return_if_fail (GIN_IS_CHAT (self));

  self->unread = 0;
  gin_model_set_string (self, UNREAD, NULL);
}

void
gin_chat_recall (GinChat *self)
{
  g_return_if_fail (GIN_IS_CHAT (self));

  const guint count = self->messages->len;
  const char *latest = gin_log_get_latest (gin_game_get_log (game_of (self)));

  /* Anything else that has been said since begins it again. */
  if (self->recalled > 0 && !g_str_equal (latest, self->messages->pdata[count - self->recalled]))
    self->recalled = 0;
  gin_chat_mark_read (self);
  if (gin_game_get_shared_table (game_of (self)) == NULL)
    gin_chat_send (self, ""); /* which says why there is none */
  else if (self->recalled < count)
    gin_game_answer (game_of (self), self->messages->pdata[count - ++self->recalled]);
  else
    gin_game_answer (game_of (self), count > 0 ? _ ("There are no earlier messages.")
                                               : _ ("Nobody has said anything yet."));
}

static void
on_new_session (GinChat *self)
{
  self->recalled = 0;
  g_ptr_array_set_size (self->messages, 0);
  gin_chat_mark_read (self);
}

static void
on_chat (GinChat *self, const char *text, gboolean is_new, gboolean is_own)
{
  if (self->muted)
    return;
  self->recalled = 0;
  g_ptr_array_add (self->messages, g_strdup (text));
  gin_log_add_chat (gin_game_get_log (game_of (self)), text, is_own);
  if (!is_new)
    return;
  if (is_own)
    gin_chat_mark_read (self);
  else if (self->unread++ == 0)
    gin_model_set_string (self, UNREAD, text);
  else
    gin_model_take_string (self, UNREAD, g_strdup_printf ("(%d) %s", self->unread, text));
  gin_game_say_chat (game_of (self), text);
}

static void
finalize (GObject *object)
{
  g_object_unref (GIN_CHAT (object)->session_signals);
  g_ptr_array_unref (GIN_CHAT (object)->messages);
  G_OBJECT_CLASS (gin_chat_parent_class)->finalize (object);
}

static void
gin_chat_class_init (GinChatClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [GAME] = { "game", GIN_TYPE_GAME },
    [UNREAD] = { "unread", G_TYPE_STRING },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_chat_init (GinChat *self)
{
  self->messages = g_ptr_array_new_with_free_func (g_free);
  self->session_signals = g_signal_group_new (GIN_TYPE_SESSION);
  g_signal_connect_swapped (self->session_signals, "bind", G_CALLBACK (on_new_session), self);
  g_signal_group_connect_swapped (self->session_signals, "chat", G_CALLBACK (on_chat), self);
}

GinChat *
gin_chat_new (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinChat *self = g_object_new (GIN_TYPE_CHAT, NULL);

  gin_model_take_object (self, GAME, g_object_ref (game));
  g_object_bind_property (game, "session", self->session_signals, "target", G_BINDING_SYNC_CREATE);
  return self;
}
