#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "model/text/gin-narrator.h"

#include <glib/gi18n.h>

static void
print_json (const GinRecord *record)
{
  gin_json_print (gin_json_match (&record->match.table.rules, record->events));
}

static void
print_sheet (const GinRecord *record)
{
  g_autoptr (GPtrArray) entries = gin_rows_new ();
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinView view;
  const GinNarrator narrator = gin_narrator_with_seat_names (&view);

  gin_view_init (&view, &record->match.table.rules, GIN_NO_SEAT);
  for (guint i = 0; i < record->events->len; i++)
    {
      const GinEvent event = gin_record_event_for_seat (record, i, GIN_NO_SEAT);

      gin_view_apply (&view, &event);
      gin_narrator_add_sheet_entries (&narrator, &event, entries);
    }
  gin_narrator_add_sheet (&narrator, entries, rows);
  if (view.table.to_move != GIN_NO_SEAT)
    g_ptr_array_add (rows, gin_row_take (gin_narrator_prompt (&narrator)));
  gin_cli_print_rows (rows);
}

static GinExit
run (GinInvocation *call)
{
  if (!gin_cli_parse (call, NULL))
    return GIN_EXIT_USAGE;

  g_autoptr (GinRecord) record = gin_cli_load_record (call->arguments[1]);

  if (record == NULL)
    return GIN_EXIT_ERROR;
  (call->json ? print_json : print_sheet) (record);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_replay = {
  "replay", "FILE", N_ ("Referee a record and print its score sheet"), 1, 1, run
};
