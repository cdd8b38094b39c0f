#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "model/text/gin-narrator.h"

#include <glib/gi18n.h>

enum
{
  MAX_COUNT = 1000
};

static JsonObject *
slip_json (const GinSlip *slip)
{
  const GinNarrator narrator = gin_narrator_with_seat_names (&slip->view);
  g_autofree char *made = gin_json_move_text (&slip->made);
  g_autofree char *better = gin_json_move_text (&slip->better);
  g_autoptr (GString) advice = g_string_new (NULL);
  JsonObject *object = json_object_new ();

  gin_narrator_add_advice (&narrator, &slip->better, advice);
  json_object_set_int_member (object, "hand", slip->view.table.hand_number);
  json_object_set_int_member (object, "turn", slip->turn);
  json_object_set_array_member (object, "cards", gin_json_cards (slip->view.hand));
  json_object_set_string_member (object, "move", made);
  json_object_set_string_member (object, "better", better);
  json_object_set_int_member (object, "cost", gin_slip_points (slip));
  json_object_set_string_member (object, "advice", advice->str);
  return object;
}

static void
print_json (const GArray *slips, GinSeat seat)
{
  JsonObject *object = json_object_new ();
  JsonArray *decisions = json_array_new ();

  for (guint i = 0; i < slips->len; i++)
    json_array_add_object_element (decisions, slip_json (&g_array_index (slips, GinSlip, i)));
  gin_json_set_seat (object, "seat", seat);
  json_object_set_array_member (object, "decisions", decisions);
  gin_json_print (object);
}

static void
print_text (const GArray *slips)
{
  g_autofree char *verdict = gin_narrator_review_verdict (slips->len);

  gin_cli_print ("%s", verdict);
  for (guint i = 0; i < slips->len; i++)
    {
      const GinSlip *slip = &g_array_index (slips, GinSlip, i);
      const GinNarrator narrator = gin_narrator_with_seat_names (&slip->view);
      g_autoptr (GPtrArray) rows = gin_rows_new ();

      gin_narrator_add_slip (&narrator, slip, rows);
      gin_cli_print ("%s", "");
      gin_cli_print_rows (rows);
    }
}

static GinExit
run (GinCall *call)
{
  g_autofree char *seat_text = NULL;
  g_autofree char *count_text = NULL;
  guint64 seat = 0;
  guint64 count = GIN_MAX_SLIPS;
  const GOptionEntry entries[] = {
    { "seat", 0, 0, G_OPTION_ARG_STRING, &seat_text, N_ ("The seat to review"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text,
      N_ ("The most decisions to list (default: 5)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!gin_cli_parse (call, entries)
      || !gin_cli_parse_number ("--count", count_text, 1, MAX_COUNT, &count))
    return GIN_EXIT_USAGE;
  if (seat_text == NULL)
    return gin_cli_usage_error (_ ("%s is missing."), "--seat");

  g_autoptr (GinRecord) record = gin_cli_load_record (call->arguments[1]);

  if (record == NULL)
    return GIN_EXIT_FAULT;
  if (!gin_cli_parse_number ("--seat", seat_text, 1, (guint64) record->match.table.rules.players,
                             &seat))
    return GIN_EXIT_USAGE;

  g_autoptr (GArray) slips =
      gin_slips_find (record, (GinSeat) seat - 1, GIN_EVERY_HAND, (guint) count, NULL);

  if (call->json)
    print_json (slips, (GinSeat) seat - 1);
  else
    print_text (slips);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_review = {
  "review", "FILE", N_ ("List one seat’s costliest decisions, each with the better move"), 1, 1, run
};
