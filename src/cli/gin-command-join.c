#include "cli/gin-terminal.h"
#include "model/online/gin-seating.h"

#include <glib/gi18n.h>

static GinExit
run (GinInvocation *call)
{
  g_auto (GinTerminalOptions) options = { 0 };
  GinInvitation table;

  if (!gin_terminal_parse (call, false, &options))
    return GIN_EXIT_USAGE;

  /* An invitation pasted without quotes, or a server and a code, comes as several arguments. */
  g_autofree char *text = g_strjoinv (" ", call->arguments + 1);
  const GinNetError net_error = gin_invitation_parse (text, &table);

  if (net_error != GIN_NET_ERROR_NONE)
    return gin_terminal_fail (net_error);

  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (NULL);
  const GinSavedSeat seat = gin_seating_join (saved_seats, &table, options.name);

  return gin_terminal_play (call, &options, saved_seats, &seat, NULL);
}

const GinCommand gin_command_join = {
  "join", "INVITATION", N_ ("Take a seat at a table, or return to it, and play"), 1, G_MAXINT, run
};
