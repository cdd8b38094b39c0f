#include "cli/gin-terminal.h"
#include "model/online/gin-seating.h"

#include <glib/gi18n.h>

static bool
parse_seat (const char *text, int delay_ms, GinTablePlan *plan)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  guint64 seat = 0;
  GinLevel level = GIN_LEVEL_EASY;

  if (g_strv_length (parts) != 2)
    {
      gin_cli_usage_error (_ ("--seat takes a seat and a level, as in 3=easy, not “%s”."), text);
      return false;
    }
  if (!gin_cli_parse_number ("--seat", parts[0], 2, (guint64) plan->rules.players, &seat)
      || !gin_cli_parse_level (parts[1], &level))
    return false;
  g_strlcpy (plan->bots[seat - 1].level, gin_level_name (level), sizeof plan->bots->level);
  plan->bots[seat - 1].delay_ms = delay_ms;
  return true;
}

static bool
parse_plan (const GinTerminalOptions *options, GinTablePlan *plan)
{
  bool good = gin_cli_parse_game (options->game, options->players, &plan->rules)
              && gin_cli_parse_rules (options->rules, &plan->rules);

  for (char **seat = options->seats; good && seat != NULL && *seat != NULL; seat++)
    good = parse_seat (*seat, (int) options->delay_ms, plan);
  plan->coach = options->coach;
  return good;
}

static GinExit
run (GinInvocation *call)
{
  g_auto (GinTerminalOptions) options = { 0 };
  GinAddress server;
  GinTablePlan plan = { 0 };

  if (!gin_terminal_parse (call, true, &options) || !parse_plan (&options, &plan))
    return GIN_EXIT_USAGE;

  const char *url = call->arguments[1];
  const bool hosts_here = options.internet || options.nearby || options.friend != NULL;

  if (hosts_here && url != NULL)
    return gin_cli_usage_error ("%s", _ ("--internet, --nearby and --friend take no URL."));
  if (options.unencrypted && (!options.browser || options.internet || url != NULL))
    return gin_cli_usage_error (
        "%s", _ ("--unencrypted goes with --browser, and only for a table on the home network."));
  if (!hosts_here && !options.browser && url == NULL)
    return gin_cli_usage_error (
        "%s", _ ("URL is missing. To host on this computer, give --internet instead."));
  if (options.nearby && options.bot != NULL)
    return gin_cli_usage_error (
        "%s", _ ("--nearby needs a person to let each guest in, so it takes no --bot."));
  if (url != NULL && gin_address_parse (url, &server) != GIN_NET_ERROR_NONE)
    return gin_cli_usage_error (
        _ ("“%s” is not a server’s URL. Write it as ws://HOST:PORT or wss://HOST:PORT."), url);

  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (NULL);
  GinSavedSeat seat = options.internet
                          ? gin_seating_host_for_internet (options.name)
                          : gin_seating_host (url != NULL ? &server : NULL, options.name);
  GinFriend friend;

  seat.is_listed = options.nearby;
  if (options.friend != NULL
      && !gin_terminal_parse_friend ("--friend", options.friend, saved_seats, &friend))
    return GIN_EXIT_USAGE;
  if (options.friend != NULL && !gin_seating_find_with_friend (saved_seats, &friend, &seat))
    gin_seating_reserve (saved_seats, &friend, &seat);
  return gin_terminal_play (call, &options, saved_seats, &seat, &plan);
}

const GinCommand gin_command_host = {
  "host", "[URL]", N_ ("Open a table on a server or this computer, print its invitation, and play"),
  0,      1,       run
};
