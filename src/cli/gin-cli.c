#include "gin-config.h"

#include "cli/gin-cli.h"

#include "engine/gin-tokenizer.h"
#include "model/base/gin-words.h"
#include "model/history/gin-record-file.h"
#include "model/text/gin-parse-error-text.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  CHUNK_BYTES = 64 * 1024
};

void
gin_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  (void) puts (line);
}

GinExit
gin_cli_fail (const char *message)
{
  (void) fflush (stdout);
  (void) fprintf (stderr, "%s\n", message);
  return GIN_EXIT_ERROR;
}

void
gin_cli_print_version (void)
{
  gin_cli_print ("gin-rummy-cli %s", GIN_VERSION);
}

void
gin_cli_print_rows (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    gin_cli_print ("%s", gin_row_get_text (rows->pdata[i]));
}

GinExit
gin_cli_usage_error (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *reason = gin_words_sanitize (raw);
  g_autofree char *advice = g_strdup_printf (_ ("Try “%s --help”."), g_get_prgname ());
  g_autofree char *message = g_strdup_printf ("%s: %s\n%s", g_get_prgname (), reason, advice);

  gin_cli_fail (message);
  return GIN_EXIT_USAGE;
}

static bool
check_operands (const GinInvocation *call)
{
  const int count = (int) g_strv_length (call->arguments) - 1;

  if (count < call->command->min_operands)
    gin_cli_usage_error (_ ("%s is missing."), call->command->parameters);
  else if (count > call->command->max_operands)
    gin_cli_usage_error (_ ("“%s” was not expected here."),
                         call->arguments[call->command->max_operands + 1]);
  else
    return true;
  return false;
}

bool
gin_cli_parse (GinInvocation *call, const GOptionEntry *entries)
{
  g_autoptr (GOptionContext) context = g_option_context_new (call->command->parameters);
  g_auto (GStrv) operands = NULL;
  g_autoptr (GStrvBuilder) rest = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  gboolean version = FALSE;
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_ ("Print JSON, one object a line"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (call->command->summary));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &call->arguments, &error))
    {
      gin_cli_usage_error ("%s", error->message);
      return false;
    }
  if (version)
    {
      gin_cli_print_version ();
      exit (GIN_EXIT_OK);
    }

  g_strv_builder_add (rest, call->command->name);
  if (operands != NULL)
    g_strv_builder_addv (rest, (const char **) operands);
  g_strfreev (call->arguments);
  call->arguments = g_strv_builder_end (rest);
  return check_operands (call);
}

bool
gin_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                      guint64 *number)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return true;
  gin_cli_usage_error (_ ("%s takes a whole number from %llu to %llu, not “%s”."), option,
                       (unsigned long long) min, (unsigned long long) max, text);
  return false;
}

bool
gin_cli_parse_game (const char *name, const char *players, GinRules *rules)
{
  g_autofree char *lower = name != NULL ? g_ascii_strdown (name, -1) : NULL;
  const GinVariant *variant = name != NULL ? gin_variant_find (lower) : NULL;
  guint64 count = GIN_MIN_SEATS;

  if (name != NULL && variant == NULL)
    {
      g_autofree char *reason = gin_parse_error_unknown_game (name);

      gin_cli_usage_error ("%s", reason);
      return false;
    }
  if (!gin_cli_parse_number ("--players", players, GIN_MIN_SEATS, GIN_MAX_SEATS, &count))
    return false;
  *rules = gin_rules_for_table (variant, (int) count);
  return true;
}

static bool
parse_rule (const char *text, GinRules *rules)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "=\r\n#", ' ');
  g_autoptr (GinTokenizer) tokenizer = gin_tokenizer_new ();

  gin_tokenizer_feed (tokenizer, line, strlen (line));
  gin_tokenizer_close (tokenizer);
  gin_tokenizer_next (tokenizer);
  if (gin_tokenizer_read_option (tokenizer, "--option target=150", rules)
      && gin_tokenizer_expect_end (tokenizer))
    return true;
  gin_tokenizer_error (tokenizer)->rules = *rules;

  g_autofree char *reason = gin_parse_error_reason (gin_tokenizer_error (tokenizer));

  gin_cli_usage_error ("%s", reason);
  return false;
}

bool
gin_cli_parse_rules (char *const *texts, GinRules *rules)
{
  while (texts != NULL && *texts != NULL)
    if (!parse_rule (*texts++, rules))
      return false;
  return true;
}

bool
gin_cli_parse_level (const char *name, GinLevel *level)
{
  *level = gin_level_find (name);
  if (*level == GIN_N_LEVELS)
    /* Translators: do not translate the levels' names. */
    gin_cli_usage_error (_ ("“%s” is not a level. The levels are easy, medium, hard and expert."),
                         name);
  return *level != GIN_N_LEVELS;
}

static GInputStream *
open_input (const char *name)
{
  if (g_str_equal (name, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GError) error = NULL;
  GFileInputStream *stream = g_file_read (file, NULL, &error);

  if (stream == NULL)
    {
      gin_file_error_explain (error, name);
      gin_cli_fail (error->message);
    }
  return G_INPUT_STREAM (stream);
}

GinExit
gin_cli_converse (const char *name, GinLineHandler answer, gpointer data)
{
  g_autoptr (GInputStream) stream = open_input (name);
  g_autoptr (GinTokenizer) tokenizer = gin_tokenizer_new ();
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  g_autoptr (GError) error = NULL;
  gssize length = 0;

  if (stream == NULL)
    return GIN_EXIT_ERROR;
  do
    {
      length = g_input_stream_read (stream, chunk, CHUNK_BYTES, NULL, &error);
      if (length < 0)
        {
          gin_file_error_explain (error, name);
          return gin_cli_fail (error->message);
        }
      gin_tokenizer_feed (tokenizer, chunk, (size_t) length);
      if (length == 0)
        gin_tokenizer_close (tokenizer);
      while (gin_tokenizer_next (tokenizer) && answer (tokenizer, data))
        continue;
    }
  while (length > 0 && gin_tokenizer_error (tokenizer)->code == GIN_PARSE_ERROR_NONE
         && fflush (stdout) == 0);

  if (gin_tokenizer_error (tokenizer)->code == GIN_PARSE_ERROR_NONE)
    return GIN_EXIT_OK;

  g_autofree char *message = gin_parse_error_message (gin_tokenizer_error (tokenizer), name);

  return gin_cli_fail (message);
}

GinRecord *
gin_cli_load_record (const char *name)
{
  g_autoptr (GInputStream) stream = open_input (name);
  g_autoptr (GError) error = NULL;
  GinRecord *record = stream != NULL ? gin_record_load_stream (stream, name, &error) : NULL;

  if (error != NULL)
    gin_cli_fail (error->message);
  return record;
}
