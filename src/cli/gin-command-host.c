#include "cli/gin-terminal.h"
#include "model/gin-seating.h"

#include <glib/gi18n.h>

static GinExit
run (GinCall *call)
{
  g_auto (GinTerminalOptions) options = { 0 };
  GinAddress server;
  GinRules rules;

  if (!gin_terminal_parse (call, true, &options) || !gin_cli_parse_game (options.game, &rules))
    return GIN_EXIT_USAGE;
  if (gin_address_parse (call->arguments[1], &server) != GIN_PROBLEM_NONE)
    return gin_cli_usage_error (
        _ ("“%s” is not a server’s URL. Write it as ws://HOST:PORT or wss://HOST:PORT."),
        call->arguments[1]);

  g_autoptr (GinBookmarks) bookmarks = gin_bookmarks_new (NULL);
  const GinBookmark seat = gin_seating_host (&server, options.name);

  return gin_terminal_play (call, &options, bookmarks, &seat, &rules);
}

const GinCommand gin_command_host = {
  "host", "URL", N_ ("Open a table on a server, print its invitation, and play"), 1, 1, run
};
