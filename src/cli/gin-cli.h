/* The subcommands of gin-rummy-cli, and what they share. */
#pragma once

#include "bot/gin-bot.h"
#include "engine/gin-record.h"
#include "engine/gin-tokenizer.h"
#include "model/base/gin-row.h"

#include <json-glib/json-glib.h>

typedef enum
{
  GIN_EXIT_OK,
  GIN_EXIT_ERROR,
  GIN_EXIT_USAGE
} GinExit;

typedef struct GinCommand GinCommand;

/* One run of a subcommand. */
typedef struct
{
  const GinCommand *command;
  char **arguments; /* from the command's name on; after parsing, without the options */
  gboolean json;
} GinInvocation;

struct GinCommand
{
  const char *name;
  const char *parameters; /* for --help */
  const char *summary;    /* untranslated */
  int min_operands;
  int max_operands;
  GinExit (*run) (GinInvocation *call);
};

extern const GinCommand gin_command_advise;
extern const GinCommand gin_command_arena;
extern const GinCommand gin_command_bot;
extern const GinCommand gin_command_deadwood;
extern const GinCommand gin_command_deal;
extern const GinCommand gin_command_friends;
extern const GinCommand gin_command_host;
extern const GinCommand gin_command_join;
extern const GinCommand gin_command_replay;
extern const GinCommand gin_command_review;

/* Parses the common options and @entries, which may be NULL. Returns false after saying what is
 * wrong, and exits after --help or --version. */
bool gin_cli_parse (GinInvocation *call, const GOptionEntry *entries);

/* Says what is wrong with the command line, and where to find help. */
GinExit gin_cli_usage_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reads the value of @option, if it was given, as a number in a range. */
bool gin_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                           guint64 *number);

/* Gives the standard rules of the game called @name for that many @players. Either may be NULL, for
 * Gin Rummy and for two. */
bool gin_cli_parse_game (const char *name, const char *players, GinRules *rules);

/* Sets options of @rules from @texts, such as "target=150". They may be NULL. */
bool gin_cli_parse_rules (char *const *texts, GinRules *rules);

bool gin_cli_parse_level (const char *name, GinLevel *level);

/* These read a file, or standard input for "-", and say what is wrong with it. */
GinRecord *gin_cli_load_record (const char *name);

/* Returns false after recording an error in @tokenizer. */
typedef bool (*GinLineHandler) (GinTokenizer *tokenizer, gpointer data);

/* Answers each line of the file that has arrived before waiting for more, so that a program can
 * converse over a pipe. The first error ends the run. */
GinExit gin_cli_converse (const char *name, GinLineHandler answer, gpointer data);

/* Both write a line of UTF-8, whatever the locale. */
void gin_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
GinExit gin_cli_fail (const char *message);

void gin_cli_print_version (void);

/* Prints each row's sentences. */
void gin_cli_print_rows (const GPtrArray *rows);
