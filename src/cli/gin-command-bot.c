#include "cli/gin-cli.h"
#include "engine/gin-seat-parser.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  GinSeatParser reader;
  GinLevel level;
  uint64_t seed;
  bool json;
} Player;

static void
print_move (const Player *player)
{
  const GinMove move = gin_bot_choose (player->level, &player->reader.view, player->seed);
  g_autoptr (GString) text = g_string_new (NULL);

  gin_move_write (&move, text);
  if (player->json)
    gin_cli_print ("{\"seat\":%d,\"move\":\"%s\"}", move.seat + 1, text->str);
  else
    gin_cli_print ("%d %s", move.seat + 1, text->str);
}

static bool
answer_line (GinTokenizer *tokenizer, gpointer data)
{
  Player *player = data;

  if (!g_str_equal (gin_tokenizer_peek (tokenizer), "go"))
    return gin_seat_parser_follow (&player->reader, tokenizer);
  gin_tokenizer_take (tokenizer);
  if (!gin_tokenizer_expect_end (tokenizer)
      || !gin_seat_parser_expect_turn (&player->reader, tokenizer))
    return false;
  print_move (player);
  return true;
}

static GinExit
run (GinInvocation *call)
{
  g_autofree char *level = NULL;
  g_autofree char *seat_text = NULL;
  g_autofree char *seed_text = NULL;
  guint64 seat = 0;
  guint64 seed = g_random_int ();
  Player player;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level,
      N_ ("How well to play: easy, medium, hard or expert"), "L" },
    { "seat", 0, 0, G_OPTION_ARG_STRING, &seat_text, N_ ("The seat to play"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Make the same choices every time for this number"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!gin_cli_parse (call, entries))
    return GIN_EXIT_USAGE;
  if (level == NULL || seat_text == NULL)
    return gin_cli_usage_error (_ ("%s is missing."), level == NULL ? "--level" : "--seat");
  if (!gin_cli_parse_level (level, &player.level)
      || !gin_cli_parse_number ("--seat", seat_text, 1, GIN_MAX_SEATS, &seat)
      || !gin_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed))
    return GIN_EXIT_USAGE;

  gin_seat_parser_init (&player.reader, (GinSeat) seat - 1);
  player.seed = seed;
  player.json = call->json;
  return gin_cli_converse ("-", answer_line, &player);
}

const GinCommand gin_command_bot = {
  "bot", NULL, N_ ("Play one seat under an outside referee, on standard input and output"),
  0,     0,    run
};
