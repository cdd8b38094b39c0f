/* Messages from a server, one a line, as a client follows them. Whatever view they lead to, a bot
 * must find a legal move in it. */
#include "bot/gin-bot.h"
#include "engine/gin-referee.h"
#include "fuzz/fuzz.h"
#include "net/protocol/gin-client-state.h"
#include "net/protocol/gin-leaderboard-protocol.h"
#include "net/protocol/gin-reply.h"
#include "net/protocol/gin-sync-protocol.h"

static void
follow (GinClientState *client_state, JsonObject *message)
{
  g_auto (GinTableEvent) table_event = { 0 };

  if (!gin_table_event_read (message, &table_event))
    return;
  /* So that a line can be dropped or repeated, and those after it still count. */
  table_event.number = client_state->last + 1;
  if (gin_client_state_apply (client_state, &table_event) && table_event.text != NULL)
    g_assert_true (gin_text_is_safe (table_event.text, GIN_MAX_CHAT_CHARS));
}

static void
read_as_an_answer (JsonObject *message)
{
  GinRanking ranking;
  GinPiece piece;

  gin_ranking_read (message, &ranking);
  gin_piece_read (message, &piece);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  FuzzLines lines = { (const char *) data, (const char *) data + size };
  g_autoptr (JsonObject) message = NULL;
  GinClientState client_state;
  GinReply reply;
  bool welcomed = false;

  gin_client_state_init (&client_state, &(GinSeed){ { 0 } });
  while (fuzz_next_message (&lines, &message))
    {
      if (message != NULL)
        read_as_an_answer (message);
      if (gin_reply_read (message, &reply) != GIN_NET_ERROR_NONE)
        continue;
      if (reply.type == GIN_REPLY_WELCOME && !welcomed)
        client_state.seat = reply.seat;
      welcomed |= reply.type == GIN_REPLY_WELCOME;
      if (reply.type == GIN_REPLY_EVENT && welcomed)
        follow (&client_state, message);
    }
  for (GinLevel level = 0; level < GIN_N_LEVELS && client_state.matches > 0
                           && client_state.view.table.to_move == client_state.seat;
       level++)
    {
      const GinMove move = gin_bot_choose (level, &client_state.view, 0);

      g_assert_cmpint (gin_referee_check (&client_state.view.table, client_state.view.hand, &move),
                       ==, GIN_ALLOWED);
    }
  gin_client_state_clear (&client_state);
  return 0;
}
