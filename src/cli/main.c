#include "cli/gin-cli.h"
#include "util/gin-language.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static const GinCommand *const commands[] = { &gin_command_deadwood, &gin_command_replay,
                                              &gin_command_advise,   &gin_command_review,
                                              &gin_command_deal,     &gin_command_bot,
                                              &gin_command_arena,    &gin_command_host,
                                              &gin_command_join,     &gin_command_friends };

static void
print_help (void)
{
  gin_cli_print ("%s\n", _ ("Usage: gin-rummy-cli COMMAND [OPTION…]"));
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *synopsis = g_strjoin (" ", commands[i]->name, commands[i]->parameters, NULL);

      gin_cli_print ("  %-19s%s", synopsis, _ (commands[i]->summary));
    }
  gin_cli_print (
      "\n%s",
      _ ("Every command takes --help, --version and --json. A FILE of “-” is standard input."));
}

static GinExit
run_command (const GinCommand *command, char **arguments)
{
  g_autofree char *name = g_strdup_printf ("gin-rummy-cli %s", command->name);
  GinInvocation call = { .command = command, .arguments = g_strdupv (arguments) };

  g_set_prgname (name);

  const GinExit status = command->run (&call);

  g_strfreev (call.arguments);
  return status;
}

static GinExit
dispatch (char **arguments)
{
  /* Let --json stand before the command as well as after it. */
  if (g_strcmp0 (arguments[0], "--json") == 0 && arguments[1] != NULL)
    {
      char *option = arguments[0];

      arguments[0] = arguments[1];
      arguments[1] = option;
    }

  const char *first = arguments[0];

  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (first, commands[i]->name) == 0)
      return run_command (commands[i], arguments);

  g_set_prgname ("gin-rummy-cli");
  if (first == NULL)
    return gin_cli_usage_error ("%s", _ ("A command is missing."));
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h") || g_str_equal (first, "help"))
    print_help ();
  else if (g_str_equal (first, "--version"))
    gin_cli_print_version ();
  else
    return gin_cli_usage_error (_ ("“%s” is not a command."), first);
  return GIN_EXIT_OK;
}

int
main (int argc, char **argv)
{
  gin_language_init ();

  const GinExit status = dispatch (argc > 0 ? argv + 1 : argv);

  if (fflush (stdout) == 0 && !ferror (stdout))
    return (int) status;

  g_autofree char *message =
      g_strdup_printf (_ ("The output could not be written: %s"), g_strerror (errno));

  return (int) gin_cli_fail (message);
}
