#include "cli/gin-terminal-input.h"

#include "engine/gin-tokenizer.h"
#include "model/text/gin-parse-error-text.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

enum
{
  MAX_LINE_BYTES = 8192
};

struct GinTerminalInput
{
  GinGame *game;
  GinChat *chat;
  GinListing *listing;
  GSourceOnceFunc wake;
  gpointer data;
  GString *buffer;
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
  GinTerminalInput *input = data;
  char chunk[1024];
  const ssize_t length = read (descriptor, chunk, sizeof chunk);

  if (length < 0 && (errno == EINTR || errno == EAGAIN))
    return G_SOURCE_CONTINUE;
  input->ended = length <= 0;
  g_string_append_len (input->buffer, input->ended ? "\n" : chunk, input->ended ? 1 : length);
  input->watch = 0;
  input->wake (input->data);
  return G_SOURCE_REMOVE;
}

static void
give_help (GinTerminalInput *input)
{
  input->has_had_help = true;
  if (gin_game_get_view (input->game)->table.rules.variant->open_melds)
    gin_game_answer (
        input->game,
        /* Translators: what is typed stays in English. */
        _ ("Type a move: draw, take, take 9D, meld 4S 5S 6S, layoff 7S on 4S, discard KD, pass, "
           "resign, leave or stop. Ask with: hand, plays, table, deadwood, upcard, pile, stock, "
           "score, "
           "turn, limit, drawn, thrown or pickups. Chat with: say TEXT."));
  else
    gin_game_answer (
        input->game,
        /* Translators: what is typed stays in English. */
        _ ("Type a move: pass, draw, take, discard KD, knock KD, resign, leave or stop. Ask with: "
           "hand, "
           "deadwood, upcard, pile, stock, score, turn, limit, drawn, thrown or pickups. Chat "
           "with: say TEXT."));
  if (gin_game_get_view (input->game)->table.rules.players > GIN_MIN_SEATS)
    /* Translators: what is typed stays in English. */
    gin_game_answer (input->game, _ ("Type bot to let the computer play for a friend who is away, "
                                     "or quit to leave your own seat to it."));
}

void
gin_terminal_input_prompt (GinTerminalInput *input)
{
  const GinView *view = gin_game_get_view (input->game);

  if (view->table.to_move != view->seat)
    return;
  gin_game_read (input->game, GIN_READOUT_HAND);
  if (!input->has_had_help)
    give_help (input);
}

static bool
can_move (GinTerminalInput *input)
{
  const GinView *view = gin_game_get_view (input->game);

  return view->table.to_move == view->seat && !gin_game_is_blocked (input->game);
}

/* Returns false if the move has to wait. */
static bool
obey_move (GinTerminalInput *input, GinTokenizer *words)
{
  GinMove move = gin_move (0, gin_game_get_view (input->game)->seat, GIN_NO_CARD);

  /* A line copied from a record starts with the seat. */
  if (g_ascii_isdigit (*gin_tokenizer_peek (words)))
    gin_tokenizer_take (words);
  if (!gin_tokenizer_read_move (words, &move))
    {
      g_autofree char *reason = gin_parse_error_reason (gin_tokenizer_error (words));

      gin_game_answer (input->game, reason);
    }
  else if (move.type == GIN_MOVE_LEAVE)
    gin_shared_table_leave (gin_game_get_shared_table (input->game));
  else if (!can_move (input) && !isatty (STDIN_FILENO)
           && (move.type != GIN_MOVE_RESIGN
               || gin_game_get_view (input->game)->table.hand_number == 0
               || gin_game_get_view (input->game)->table.to_move == move.seat))
    return false;
  else
    input->has_moved = gin_game_play (input->game, &move);
  return true;
}

static void
quit (GinTerminalInput *input)
{
  GinSharedTable *table = gin_game_get_shared_table (input->game);
  const GinSeat seat = gin_game_get_view (input->game)->seat;

  if (gin_seats_has (gin_shared_table_find_replaceable (table), seat))
    gin_shared_table_hand_over (table, seat);
  else
    gin_game_answer (
        input->game,
        _ ("The computer can take your seat only if two others play on, one of them a person."));
}

/* Returns false unless @word is about who sits at the table. */
static bool
obey_seating (GinTerminalInput *input, const char *word)
{
  if (g_str_equal (word, "bot"))
    gin_game_hand_over (input->game);
  else if (g_str_equal (word, "quit"))
    quit (input);
  else if (!g_str_equal (word, "yes") && !g_str_equal (word, "no"))
    return false;
  else if (!gin_listing_answer (input->listing, g_str_equal (word, "yes")))
    gin_game_answer (input->game, _ ("Nobody is asking to join."));
  return true;
}

static bool
obey (GinTerminalInput *input, char *line)
{
  g_autoptr (GinTokenizer) words = gin_tokenizer_new ();

  if (g_ascii_strncasecmp (g_strchug (line), "say ", strlen ("say ")) == 0)
    {
      gin_chat_send (input->chat, line + strlen ("say "));
      return true;
    }
  gin_tokenizer_feed (words, line, strlen (line));
  gin_tokenizer_close (words);
  if (!gin_tokenizer_next (words))
    return true;

  const GinReadout readout = gin_readout_find (gin_tokenizer_peek (words));
  const bool stops = g_str_equal (gin_tokenizer_peek (words), "stop");
  const bool blocked = gin_game_is_blocked (input->game);

  /* A question in a pipe is about the position after the move before it. */
  if ((stops || readout != GIN_N_READOUTS) && blocked && !isatty (STDIN_FILENO) && input->has_moved)
    return false;
  input->has_moved &= blocked;
  if (readout != GIN_N_READOUTS)
    gin_game_read (input->game, readout);
  else if (stops)
    input->stopped = true;
  else if (g_str_equal (gin_tokenizer_peek (words), "help"))
    give_help (input);
  else if (!obey_seating (input, gin_tokenizer_peek (words)))
    return obey_move (input, words);
  return true;
}

GinTerminalInputState
gin_terminal_input_proceed (GinTerminalInput *input)
{
  GString *buffer = input->buffer;

  for (const char *end = NULL; (end = memchr (buffer->str, '\n', buffer->len)) != NULL;
       input->skipping = false)
    {
      g_autofree char *line = g_strndup (buffer->str, (gsize) (end - buffer->str));

      if (!input->skipping && !obey (input, line))
        return GIN_TERMINAL_INPUT_PLAYING;
      if (input->stopped)
        return GIN_TERMINAL_INPUT_STOPPED;
      g_string_erase (buffer, 0, end - buffer->str + 1);
    }
  if (buffer->len > MAX_LINE_BYTES)
    {
      if (!input->skipping)
        gin_game_answer (input->game, _ ("That line is too long."));
      input->skipping = true;
      g_string_truncate (buffer, 0);
    }
  if (!input->ended && input->watch == 0)
    input->watch = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP, on_input, input);
  return input->ended && can_move (input) ? GIN_TERMINAL_INPUT_RAN_OUT : GIN_TERMINAL_INPUT_PLAYING;
}

GinTerminalInput *
gin_terminal_input_new (GinGame *game, GinChat *chat, GinListing *listing, GSourceOnceFunc wake,
                        gpointer data)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinTerminalInput *input = g_new (GinTerminalInput, 1);

  *input = (GinTerminalInput){ .game = game,
                               .chat = chat,
                               .listing = listing,
                               .wake = wake,
                               .data = data,
                               .buffer = g_string_new (NULL) };
  return input;
}

void
gin_terminal_input_free (GinTerminalInput *input)
{
  g_clear_handle_id (&input->watch, g_source_remove);
  g_string_free (input->buffer, TRUE);
  g_free (input);
}
