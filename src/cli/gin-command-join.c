#include "cli/gin-terminal.h"
#include "model/online/gin-seating.h"

#include <glib/gi18n.h>

static GinExit
run (GinCall *call)
{
  g_auto (GinTerminalOptions) options = { 0 };
  GinInvitation table;

  if (!gin_terminal_parse (call, false, &options))
    return GIN_EXIT_USAGE;

  /* An invitation pasted without quotes, or a server and a code, comes as several arguments. */
  g_autofree char *text = g_strjoinv (" ", call->arguments + 1);
  const GinProblem problem = gin_invitation_parse (text, &table);

  if (problem != GIN_PROBLEM_NONE)
    return gin_terminal_fail (problem);

  g_autoptr (GinBookmarks) bookmarks = gin_bookmarks_new (NULL);
  const GinBookmark seat = gin_seating_join (bookmarks, &table, options.name);

  return gin_terminal_play (call, &options, bookmarks, &seat, NULL);
}

const GinCommand gin_command_join = {
  "join", "INVITATION", N_ ("Take a seat at a table, or return to it, and play"), 1, G_MAXINT, run
};
