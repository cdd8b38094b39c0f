/* gin-rummy-gateway, which the game runs in order to host over the internet.
 *
 *   forward INNER OUTER LABEL      asks the router to forward a port, and again for each line of
 *                                  input; prints "REACH PORT IP" each time, and then any IPv6
 *                                  address that is the only way in; and removes the forwarding
 *                                  when the input ends
 *   probe                          changes nothing, and exits with 0 if this computer could
 *                                  probably be reached from the internet */
#define _GNU_SOURCE

#include "gateway/gin-mapping.h"
#include "gateway/gin-own-address.h"
#include "gateway/gin-pinhole.h"
#include "gateway/gin-router.h"

#include <gio/gio.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* miniupnpc reads an answer for as long as it goes on. */
enum
{
  ROUND_SECONDS = 25,
  MEMORY_BYTES = 64 << 20,
  STACK_BYTES = 1 << 20
};

/* A thread's stack counts against the limit on memory, and would be as large as the main one. */
static void
limit_stacks (void)
{
  pthread_attr_t attributes;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_BYTES);
  pthread_setattr_default_np (&attributes);
  pthread_attr_destroy (&attributes);
}

static void
guard_process (void)
{
  /* These reach the game too, and the end of the game is the end of the input. */
  static const int ignored[] = { SIGHUP, SIGINT, SIGTERM, SIGPIPE };

  for (size_t i = 0; i < G_N_ELEMENTS (ignored); i++)
    (void) signal (ignored[i], SIG_IGN);
  limit_stacks ();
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

/* The table listens for both kinds of address on "::", as it does if none is set. */
static GinRouterWish
read_settings (void)
{
  static char address[INET6_ADDRSTRLEN];
  const char *setting = get_setting ("GIN_RUMMY_HOST_ADDRESS");
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (setting != NULL ? setting : "::");

  if (ip == NULL)
    return (GinRouterWish){ 0 };

  const bool is_any = g_inet_address_get_is_any (ip);
  const bool is_ipv6 = g_inet_address_get_family (ip) == G_SOCKET_FAMILY_IPV6;
  g_autofree char *text = g_inet_address_to_string (ip);

  g_strlcpy (address, text, sizeof address);
  return (GinRouterWish){ .ipv4 = !is_ipv6 || is_any,
                          .ipv6 = is_ipv6,
                          .address = is_any ? NULL : address,
                          .url = get_setting ("GIN_RUMMY_ROUTER") };
}

static void
run_round (GinRouter *router)
{
  alarm (ROUND_SECONDS);

  const GinRouterReport report = gin_router_forward (router);

  (void) printf ("%s %u %s%s%s\n", gin_reach_name (report.reach), report.outer_port,
                 report.outer_ip, report.ipv6[0] != '\0' ? " " : "", report.ipv6);
  (void) fflush (stdout);
  gin_router_finish_round (router);
  alarm (0);
}

static int
forward (guint16 inner_port, guint16 outer_port, const char *label)
{
  GinRouterWish wish = read_settings ();

  wish.inner_port = inner_port;
  wish.outer_port = outer_port;
  wish.label = label;

  GinRouter *router = gin_router_new (&wish);

  guard_process ();
  do
    run_round (router);
  while (wait_for_line ());
  alarm (ROUND_SECONDS);
  gin_router_free (router);
  return 0;
}

static gpointer
probe_ipv6 (gpointer wish)
{
  if (gin_pinhole_probe (wish))
    _exit (0);
  return NULL;
}

/* The first yes ends the program, since a probe leaves nothing to remove. */
static int
probe (void)
{
  GinRouterWish wish = read_settings ();

  if (wish.ipv4 && gin_own_address_is_public_ipv4 (wish.address))
    return 0;
  guard_process ();
  alarm (ROUND_SECONDS);

  GThread *ipv6 = g_thread_new ("pinhole", probe_ipv6, &wish);

  if (gin_mapping_probe (&wish))
    _exit (0);
  g_thread_join (ipv6);
  return 1;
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
