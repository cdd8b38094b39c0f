/* Messages from a server, one a line, as a client follows them. Whatever view they lead to, a bot
 * must find a legal move in it. */
#include "bot/gin-bot.h"
#include "engine/gin-referee.h"
#include "fuzz/fuzz.h"
#include "net/protocol/gin-follower.h"
#include "net/protocol/gin-piece.h"
#include "net/protocol/gin-ranking.h"
#include "net/protocol/gin-reply.h"

static void
follow (GinFollower *follower, JsonObject *message)
{
  g_auto (GinEntry) entry = { 0 };

  if (!gin_entry_read (message, &entry))
    return;
  /* So that a line can be dropped or repeated, and those after it still count. */
  entry.number = follower->last + 1;
  if (gin_follower_apply (follower, &entry) && entry.text != NULL)
    g_assert_true (gin_text_is_safe (entry.text, GIN_MAX_CHAT_CHARS));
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
  GinFollower follower;
  GinReply reply;
  bool welcomed = false;

  gin_follower_init (&follower, &(GinSeed){ { 0 } });
  while (fuzz_next_message (&lines, &message))
    {
      if (message != NULL)
        read_as_an_answer (message);
      if (gin_reply_read (message, &reply) != GIN_PROBLEM_NONE)
        continue;
      if (reply.type == GIN_REPLY_WELCOME && !welcomed)
        follower.seat = reply.seat;
      welcomed |= reply.type == GIN_REPLY_WELCOME;
      if (reply.type == GIN_REPLY_EVENT && welcomed)
        follow (&follower, message);
    }
  for (GinLevel level = 0;
       level < GIN_N_LEVELS && follower.matches > 0 && follower.view.table.to_move == follower.seat;
       level++)
    {
      const GinMove move = gin_bot_choose (level, &follower.view, 0);

      g_assert_cmpint (gin_referee_check (&follower.view.table, follower.view.hand, &move), ==,
                       GIN_ALLOWED);
    }
  gin_follower_clear (&follower);
  return 0;
}
