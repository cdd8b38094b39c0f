/* An online match in a terminal, played by a bot or by lines typed on standard input. */
#pragma once

#include "bot/gin-bot.h"
#include "cli/gin-cli.h"
#include "store/gin-friends.h"
#include "store/gin-saved-seats.h"

/* What "host" and "join" both take. */
typedef struct
{
  char *name;
  char *bot;
  char *delay;
  char *friend;
  gboolean nearby;
  char *game; /* these eight for "host" only */
  char *players;
  char **rules;
  char **seats;
  gboolean coach;
  gboolean internet;
  gboolean browser;
  gboolean unencrypted;
  GinLevel level; /* if there is a @bot */
  guint64 delay_ms;
  char *swap; /* for "join": what to say if the host is out of reach */
} GinTerminalOptions;

void gin_terminal_options_clear (GinTerminalOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GinTerminalOptions, gin_terminal_options_clear)

/* As gin_cli_parse(). */
bool gin_terminal_parse (GinInvocation *call, bool hosts, GinTerminalOptions *options);

/* The friend whose number, from 1, was given as @option. */
bool gin_terminal_parse_friend (const char *option, const char *text, GinSavedSeats *saved_seats,
                                GinFriend *friend);

/* Plays to the end of the match. With a @plan it opens the table, and prints the invitation first.
 */
GinExit gin_terminal_play (const GinInvocation *call, const GinTerminalOptions *options,
                           GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                           const GinTablePlan *plan);

/* Words the error on standard error. */
GinExit gin_terminal_fail (GinNetError net_error);
