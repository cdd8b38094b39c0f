#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "model/text/gin-narrator.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MAX_COUNT = 1000
};

static const char *const kind_names[GIN_N_DECISION_KINDS] = { "taking", "discarding", "safety",
                                                              "knocking", "melding" };

static JsonObject *
mistake_json (const GinDecision *mistake)
{
  const GinNarrator narrator = gin_narrator_with_seat_names (&mistake->view);
  g_autofree char *made = gin_json_move_text (&mistake->made);
  g_autofree char *better = gin_json_move_text (&mistake->better);
  g_autoptr (GString) advice = g_string_new (NULL);
  JsonObject *object = json_object_new ();

  gin_narrator_add_advice (&narrator, &mistake->better, advice);
  json_object_set_int_member (object, "hand", mistake->view.table.hand_number);
  json_object_set_int_member (object, "turn", mistake->turn);
  json_object_set_array_member (object, "cards", gin_json_cards (mistake->view.hand));
  json_object_set_string_member (object, "move", made);
  json_object_set_string_member (object, "better", better);
  json_object_set_int_member (object, "cost", gin_decision_points (mistake));
  json_object_set_string_member (object, "kind", kind_names[mistake->kind]);
  json_object_set_string_member (object, "missed", gin_narrator_what_was_missed (mistake));
  json_object_set_string_member (object, "advice", advice->str);
  return object;
}

static void
print_json (const GinAnalysis *analysis, GinSeat seat)
{
  const GArray *mistakes = analysis->mistakes;
  JsonObject *object = json_object_new ();
  JsonArray *decisions = json_array_new ();

  for (guint i = 0; i < mistakes->len; i++)
    json_array_add_object_element (decisions,
                                   mistake_json (&g_array_index (mistakes, GinDecision, i)));
  gin_json_set_seat (object, "seat", seat);
  json_object_set_int_member (object, "error",
                              lround (gin_skill_error (&analysis->figures.skills[seat])));
  json_object_set_int_member (object, "luck", lround (analysis->figures.luck[seat]));
  json_object_set_int_member (object, "choices", analysis->figures.skills[seat].decisions);
  json_object_set_array_member (object, "decisions", decisions);
  gin_json_print (object);
}

static void
print_text (const GinAnalysis *analysis, const GinView *view)
{
  const GArray *mistakes = analysis->mistakes;
  const GinNarrator at_the_end = gin_narrator_with_seat_names (view);
  g_autoptr (GPtrArray) figures = gin_rows_new ();
  g_autofree char *verdict = gin_narrator_review_verdict (mistakes->len);

  gin_cli_print ("%s", verdict);
  for (guint i = 0; i < mistakes->len; i++)
    {
      const GinDecision *mistake = &g_array_index (mistakes, GinDecision, i);
      const GinNarrator narrator = gin_narrator_with_seat_names (&mistake->view);
      g_autoptr (GPtrArray) rows = gin_rows_new ();

      gin_narrator_add_mistake (&narrator, mistake, rows);
      gin_cli_print ("%s", "");
      gin_cli_print_rows (rows);
    }
  gin_narrator_add_figures (&at_the_end, &analysis->figures, figures);
  gin_cli_print ("%s", "");
  gin_cli_print_rows (figures);
}

static GinExit
run (GinInvocation *call)
{
  g_autofree char *seat_text = NULL;
  g_autofree char *count_text = NULL;
  guint64 seat = 0;
  guint64 count = GIN_MISTAKES_IN_REVIEW;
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
    return GIN_EXIT_ERROR;
  if (!gin_cli_parse_number ("--seat", seat_text, 1, (guint64) record->match.table.rules.players,
                             &seat))
    return GIN_EXIT_USAGE;

  g_autoptr (GinAnalysis) analysis =
      gin_analysis_new (record, (GinSeat) seat - 1, GIN_EVERY_HAND, NULL);
  GinView view;

  gin_record_view (record, (GinSeat) seat - 1, &view);
  g_array_set_size (analysis->mistakes, MIN (analysis->mistakes->len, (guint) count));

  if (call->json)
    print_json (analysis, view.seat);
  else
    print_text (analysis, &view);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_review = {
  "review", "FILE", N_ ("List one seat’s costliest decisions, each with the better move"), 1, 1, run
};
