#include "cli/gin-table-search.h"
#include "cli/gin-terminal.h"
#include "engine/gin-record.h"
#include "model/online/gin-seating.h"

#include <glib/gi18n.h>

/* How to open a table with the rules that are in the invitation; NULL if it has none. */
static char *
describe_swap (const char *invitation)
{
  GinRules rules;

  if (!gin_invitation_find_rules (invitation, &rules))
    return NULL;

  g_autofree char *heading = g_strchomp (gin_rules_write (&rules));
  g_auto (GStrv) lines = g_strsplit (heading, "\n", -1);

  /* "option target 150" becomes "option target=150". */
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "option "))
      *strrchr (*line, ' ') = '=';

  g_autofree char *options = g_strjoinv (" --", lines);

  return g_strdup_printf (_ ("If your friend can reach you, host instead with the same rules: "
                             "gin-rummy-cli host --internet --%s"),
                          options);
}

static GinExit
find_seat (const GinInvocation *call, GinTerminalOptions *options, GinSavedSeats *saved_seats,
           GinSavedSeat *seat)
{
  /* An invitation pasted without quotes, or a server and a code, comes as several arguments. */
  g_autofree char *text = g_strjoinv (" ", call->arguments + 1);
  GinInvitation table;
  GinFriend friend;

  if (options->friend != NULL)
    {
      if (!gin_terminal_parse_friend ("--friend", options->friend, saved_seats, &friend))
        return GIN_EXIT_USAGE;
      if (gin_seating_find_with_friend (saved_seats, &friend, seat))
        return GIN_EXIT_OK;
      if (!gin_table_search_for_friend (&friend, &table))
        return GIN_EXIT_ERROR;
    }
  else if (options->nearby)
    {
      if (!gin_table_search_nearby (call, text, options->name, &table))
        return GIN_EXIT_ERROR;
    }
  else if (*text == '\0')
    return gin_cli_usage_error ("%s",
                                _ ("INVITATION is missing. Give one, or --friend or --nearby."));
  else if (gin_invitation_parse (text, &table) != GIN_NET_ERROR_NONE)
    return gin_terminal_fail (gin_invitation_parse (text, &table));
  options->swap = describe_swap (text);
  *seat = gin_seating_join (saved_seats, &table, options->name);
  return GIN_EXIT_OK;
}

static GinExit
run (GinInvocation *call)
{
  g_auto (GinTerminalOptions) options = { 0 };
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (NULL);
  GinSavedSeat seat;

  if (!gin_terminal_parse (call, false, &options))
    return GIN_EXIT_USAGE;

  const GinExit status = find_seat (call, &options, saved_seats, &seat);

  return status != GIN_EXIT_OK ? status
                               : gin_terminal_play (call, &options, saved_seats, &seat, NULL);
}

const GinCommand gin_command_join = {
  "join", "[INVITATION]", N_ ("Take a seat at a table, or return to it, and play"), 0, G_MAXINT, run
};
