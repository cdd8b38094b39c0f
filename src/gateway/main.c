/* gin-rummy-gateway, which the game runs in order to host over the internet.
 *
 *   forward INNER OUTER LABEL      asks the router to forward a port, and again for each line of
 *                                  input; prints "REACH PORT IP" each time; and removes the
 *                                  forwarding when the input ends
 *   probe                          changes nothing, and exits with 0 if this computer could
 *                                  probably be reached from the internet */
#include "gateway/gin-own-address.h"
#include "gateway/gin-router.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* miniupnpc reads an answer for as long as it goes on. */
enum
{
  ROUND_SECONDS = 25,
  MEMORY_BYTES = 64 << 20
};

static void
guard_process (void)
{
  /* These reach the game too, and the end of the game is the end of the input. */
  static const int ignored[] = { SIGHUP, SIGINT, SIGTERM, SIGPIPE };

  for (size_t i = 0; i < G_N_ELEMENTS (ignored); i++)
    (void) signal (ignored[i], SIG_IGN);
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_DATA, &(struct rlimit){ MEMORY_BYTES, MEMORY_BYTES });
#endif
}

static gboolean
wait_for_line (void)
{
  int byte = 0;

  while (byte != EOF && byte != '\n')
    byte = getchar ();
  return byte != EOF;
}

static const char *
get_setting (const char *variable)
{
  const char *value = g_getenv (variable);

  return value != NULL && *value != '\0' ? value : NULL;
}

static int
forward (guint16 inner_port, guint16 outer_port, const char *label)
{
  GinRouter *router = gin_router_new (&(GinRouterWish){ inner_port, outer_port, label,
                                                        get_setting ("GIN_RUMMY_HOST_ADDRESS"),
                                                        get_setting ("GIN_RUMMY_ROUTER") });

  guard_process ();
  do
    {
      alarm (ROUND_SECONDS);

      const GinRouterReport report = gin_router_forward (router);

      alarm (0);
      (void) printf ("%s %u %s\n", gin_reach_name (report.reach), report.outer_port,
                     report.outer_ip);
      (void) fflush (stdout);
    }
  while (wait_for_line ());
  alarm (ROUND_SECONDS);
  gin_router_free (router);
  return 0;
}

static int
probe (void)
{
  const GinRouterWish wish = { .interface = get_setting ("GIN_RUMMY_HOST_ADDRESS"),
                               .url = get_setting ("GIN_RUMMY_ROUTER") };

  if (gin_own_address_is_public_ipv4 (wish.interface))
    return 0;
  guard_process ();
  alarm (ROUND_SECONDS);

  GinRouter *router = gin_router_new (&wish);
  const bool reachable = gin_router_probe (router);

  gin_router_free (router);
  return reachable ? 0 : 1;
}

int
main (int argc, char **argv)
{
  guint64 inner = 0;
  guint64 outer = 0;

  if (argc == 2 && g_str_equal (argv[1], "probe"))
    return probe ();
  if (argc == 5 && g_str_equal (argv[1], "forward")
      && g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXUINT16, &inner, NULL)
      && g_ascii_string_to_unsigned (argv[3], 10, 1, G_MAXUINT16, &outer, NULL))
    return forward ((guint16) inner, (guint16) outer, argv[4]);
  g_printerr ("This program is a part of Gin Rummy, which runs it when it is needed.\n");
  return 2;
}
