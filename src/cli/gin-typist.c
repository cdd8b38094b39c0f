#include "cli/gin-typist.h"

#include "engine/gin-lines.h"
#include "model/text/gin-faults.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

enum
{
  MAX_LINE_BYTES = 8192
};

struct GinTypist
{
  GinGame *game;
  GSourceOnceFunc wake;
  gpointer data;
  GString *input;
  guint watch;
  bool ended;
  bool stopped;
  bool skipping; /* the rest of a line that was too long */
  bool has_had_help;
  bool has_moved; /* and the answer may still be on its way */
};

static gboolean
on_input (int descriptor, GIOCondition condition, gpointer data)
{
  GinTypist *typist = data;
  char chunk[1024];
  const ssize_t length = read (descriptor, chunk, sizeof chunk);

  if (length < 0 && (errno == EINTR || errno == EAGAIN))
    return G_SOURCE_CONTINUE;
  typist->ended = length <= 0;
  g_string_append_len (typist->input, typist->ended ? "\n" : chunk, typist->ended ? 1 : length);
  typist->watch = 0;
  typist->wake (typist->data);
  return G_SOURCE_REMOVE;
}

static void
give_help (GinTypist *typist)
{
  typist->has_had_help = true;
  if (gin_game_get_view (typist->game)->table.rules.variant->open_melds)
    gin_game_answer (
        typist->game,
        /* Translators: what is typed stays in English. */
        _ ("Type a move: draw, take, take 9D, meld 4S 5S 6S, layoff 7S on 4S, discard KD, pass, "
           "resign, leave or stop. Ask with: hand, plays, table, deadwood, upcard, pile, stock, "
           "score, "
           "turn, limit or pickups. Chat with: say TEXT."));
  else
    gin_game_answer (
        typist->game,
        /* Translators: what is typed stays in English. */
        _ ("Type a move: pass, draw, take, discard KD, knock KD, resign, leave or stop. Ask with: "
           "hand, "
           "deadwood, upcard, pile, stock, score, turn, limit or pickups. Chat with: say TEXT."));
}

void
gin_typist_prompt (GinTypist *typist)
{
  const GinView *view = gin_game_get_view (typist->game);

  if (view->table.to_move != view->seat)
    return;
  gin_game_read (typist->game, GIN_READOUT_HAND);
  if (!typist->has_had_help)
    give_help (typist);
}

static bool
can_move (GinTypist *typist)
{
  const GinView *view = gin_game_get_view (typist->game);
  g_autofree char *obstacle = gin_session_get_obstacle (gin_game_get_session (typist->game));

  return view->table.to_move == view->seat && obstacle == NULL;
}

/* Returns false if the move has to wait. */
static bool
obey_move (GinTypist *typist, GinLines *words)
{
  GinMove move = gin_move (0, gin_game_get_view (typist->game)->seat, GIN_NO_CARD);

  /* A line copied from a record starts with the seat. */
  if (g_ascii_isdigit (*gin_lines_peek (words)))
    gin_lines_take (words);
  if (!gin_lines_read_move (words, &move))
    {
      g_autofree char *reason = gin_fault_reason (gin_lines_fault (words));

      gin_game_answer (typist->game, reason);
    }
  else if (move.type == GIN_MOVE_LEAVE)
    gin_session_leave (gin_game_get_session (typist->game));
  else if (!can_move (typist) && !isatty (STDIN_FILENO)
           && (move.type != GIN_MOVE_RESIGN
               || gin_game_get_view (typist->game)->table.hand_number == 0
               || gin_game_get_view (typist->game)->table.to_move == move.seat))
    return false;
  else
    typist->has_moved = gin_game_play (typist->game, &move);
  return true;
}

static bool
obey (GinTypist *typist, char *line)
{
  g_autoptr (GinLines) words = gin_lines_new ();

  if (g_ascii_strncasecmp (g_strchug (line), "say ", strlen ("say ")) == 0)
    {
      gin_game_chat (typist->game, line + strlen ("say "));
      return true;
    }
  gin_lines_feed (words, line, strlen (line));
  gin_lines_close (words);
  if (!gin_lines_next (words))
    return true;

  const GinReadout readout = gin_readout_find (gin_lines_peek (words));
  const bool stops = g_str_equal (gin_lines_peek (words), "stop");
  g_autofree char *obstacle = gin_session_get_obstacle (gin_game_get_session (typist->game));

  /* A question in a pipe is about the position after the move before it. */
  if ((stops || readout != GIN_N_READOUTS) && obstacle != NULL && !isatty (STDIN_FILENO)
      && typist->has_moved)
    return false;
  typist->has_moved &= obstacle != NULL;
  if (readout != GIN_N_READOUTS)
    gin_game_read (typist->game, readout);
  else if (stops)
    typist->stopped = true;
  else if (g_str_equal (gin_lines_peek (words), "help"))
    give_help (typist);
  else
    return obey_move (typist, words);
  return true;
}

GinTypistState
gin_typist_proceed (GinTypist *typist)
{
  GString *input = typist->input;

  for (const char *end = NULL; (end = memchr (input->str, '\n', input->len)) != NULL;
       typist->skipping = false)
    {
      g_autofree char *line = g_strndup (input->str, (gsize) (end - input->str));

      if (!typist->skipping && !obey (typist, line))
        return GIN_TYPIST_PLAYING;
      if (typist->stopped)
        return GIN_TYPIST_STOPPED;
      g_string_erase (input, 0, end - input->str + 1);
    }
  if (input->len > MAX_LINE_BYTES)
    {
      if (!typist->skipping)
        gin_game_answer (typist->game, _ ("That line is too long."));
      typist->skipping = true;
      g_string_truncate (input, 0);
    }
  if (!typist->ended && typist->watch == 0)
    typist->watch = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP, on_input, typist);
  return typist->ended && can_move (typist) ? GIN_TYPIST_RAN_OUT : GIN_TYPIST_PLAYING;
}

GinTypist *
gin_typist_new (GinGame *game, GSourceOnceFunc wake, gpointer data)
{
  GinTypist *typist = g_new (GinTypist, 1);

  *typist = (GinTypist){ .game = game, .wake = wake, .data = data, .input = g_string_new (NULL) };
  return typist;
}

void
gin_typist_free (GinTypist *typist)
{
  g_clear_handle_id (&typist->watch, g_source_remove);
  g_string_free (typist->input, TRUE);
  g_free (typist);
}
