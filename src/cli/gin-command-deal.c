#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "model/history/gin-daily-results.h"
#include "util/gin-seeds.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  MAX_DEALS = 10000000
};

static void
print_json (const GinRules *rules, const GinDeal *deal, const char *record)
{
  JsonObject *object = json_object_new ();
  JsonArray *hands = json_array_new ();
  JsonArray *stock = json_array_new ();

  for (GinSeat seat = 0; seat < rules->players; seat++)
    json_array_add_array_element (hands,
                                  deal->hands[seat] ? gin_json_cards (deal->hands[seat]) : NULL);
  for (int i = 0; i < deal->stock_count; i++)
    json_array_add_string_element (stock, gin_card_code (deal->stock[i]));

  json_object_set_string_member (object, "game", rules->variant->name);
  gin_json_set_seat (object, "dealer", deal->dealer);
  json_object_set_array_member (object, "hands", hands);
  gin_json_set_card (object, "upcard", deal->upcard);
  json_object_set_array_member (object, "stock", stock);
  json_object_set_string_member (object, "record", record);
  gin_json_print (object);
}

static void
print_record (const GinRecord *record, bool json)
{
  g_autofree char *text = gin_record_write (record);

  if (json)
    print_json (&record->match.table.rules, &g_array_index (record->steps, GinStep, 0).deal, text);
  else
    gin_cli_print ("%s", text);
}

static void
print_deal (const GinRules *rules, GinStream *stream, bool json)
{
  g_autoptr (GinRecord) record = gin_record_new (rules);
  const GinStep step = { .type = GIN_STEP_DEAL,
                         .deal = gin_deal_next (&record->match.table, stream) };

  gin_record_add (record, &step);
  print_record (record, json);
}

static GinExit
print_daily (const char *date, bool json)
{
  GinDay day = gin_daily_results_today ();

  if (date != NULL && !gin_day_parse (date, &day))
    return gin_cli_usage_error (_ ("--daily takes a date from 1970 on, written as YYYY-MM-DD."));

  g_autoptr (GinRecord) record = gin_day_deal (day);

  print_record (record, json);
  return GIN_EXIT_OK;
}

/* An option whose value may be left out needs a callback, and that is given no data of ours. */
static bool daily;
static char *daily_date;

static gboolean
on_daily (const char *option, const char *value, gpointer data, GError **error)
{
  daily = true;
  g_free (daily_date);
  daily_date = g_strdup (value);
  return TRUE;
}

static GinExit
run (GinInvocation *call)
{
  g_autofree char *game = NULL;
  g_autofree char *players = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  g_auto (GStrv) options = NULL;
  guint64 number = 0;
  guint64 count = 1;
  GinRules rules;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, N_ ("The game to deal (default: gin)"), "G" },
    { "players", 0, 0, G_OPTION_ARG_STRING, &players,
      N_ ("How many play, from 2 to 4 (default: 2)"), "N" },
    { "option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options,
      N_ ("Set a rule, as in target=150; may be repeated"), "NAME=VALUE" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Give the same deals every time for this number"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("How many deals to print (default: 1)"),
      "N" },
    { "daily", 0, G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK,
      G_GNUC_EXTENSION (gpointer) on_daily,
      N_ ("Print the daily deal of this date (default: today in UTC)"), "YYYY-MM-DD" },
    G_OPTION_ENTRY_NULL,
  };

  if (!gin_cli_parse (call, entries) || !gin_cli_parse_game (game, players, &rules)
      || !gin_cli_parse_rules (options, &rules)
      || !gin_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &number)
      || !gin_cli_parse_number ("--count", count_text, 1, MAX_DEALS, &count))
    return GIN_EXIT_USAGE;
  if (daily
      && (game != NULL || players != NULL || options != NULL || seed_text != NULL
          || count_text != NULL))
    return gin_cli_usage_error (
        _ ("--daily cannot be used with --game, --players, --option, --seed or --count."));
  if (daily)
    return print_daily (daily_date, call->json);

  const GinSeed seed = seed_text != NULL ? gin_seed_from_number (number) : gin_seed_new_secret ();
  GinStream stream = gin_stream_start (&seed);

  for (guint64 i = 0; i < count && !ferror (stdout); i++)
    print_deal (&rules, &stream, call->json);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_deal = { "deal", NULL, N_ ("Print shuffled deals as records"),
                                      0,      0,    run };
