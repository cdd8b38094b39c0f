#include "bot/gin-bot.h"
#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "model/gin-narrator.h"

#include <glib/gi18n.h>

static GinMove
hint_for (const GinView *view)
{
  return gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);
}

static JsonObject *
fit_json (const GinView *view)
{
  GinFit fit;

  if (!gin_advice_fit (view, &fit))
    return NULL;

  JsonObject *object = json_object_new ();
  JsonArray *contacts = json_array_new ();

  if (fit.run)
    json_array_add_array_element (contacts, gin_json_cards (fit.run));
  if (fit.set)
    json_array_add_array_element (contacts, gin_json_cards (fit.set));
  gin_json_set_card (object, "card", fit.card);
  json_object_set_int_member (object, "now", fit.now);
  json_object_set_int_member (object, "bound", fit.bound);
  json_object_set_array_member (object, "contacts", contacts);
  gin_json_set_card (object, "discard", fit.discard);
  return object;
}

static JsonArray *
rehearsal_json (const GinView *view)
{
  if (!gin_view_may (view, GIN_MOVE_DISCARD))
    return NULL;

  JsonArray *rows = json_array_new ();

  for (GinCards left = view->hand; left;)
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (view, gin_cards_pop (&left));
      JsonObject *row = json_object_new ();

      gin_json_set_card (row, "card", rehearsal.card);
      json_object_set_int_member (row, "deadwood", rehearsal.deadwood);
      json_object_set_boolean_member (row, "legal", rehearsal.legal);
      json_object_set_boolean_member (row, "knock", rehearsal.knock);
      json_object_set_array_member (row, "melds", gin_json_melds (&rehearsal.melds));
      json_array_add_object_element (rows, row);
    }
  return rows;
}

static JsonObject *
hint_json (const GinView *view)
{
  if (view->seat == GIN_NO_SEAT)
    return NULL;

  const GinMove move = hint_for (view);
  g_autoptr (GString) text = g_string_new (NULL);
  JsonObject *object = json_object_new ();

  gin_move_write (&move, text);
  json_object_set_string_member (object, "move", text->str);
  return object;
}

static void
print_json (const GinView *view)
{
  JsonObject *object = json_object_new ();

  /* json-glib writes null for a NULL object or array. */
  gin_json_set_seat (object, "seat", view->seat);
  json_object_set_object_member (object, "fit", fit_json (view));
  json_object_set_array_member (object, "rehearsal", rehearsal_json (view));
  json_object_set_object_member (object, "hint", hint_json (view));
  gin_json_print (object);
}

static void
add_advice (const GinView *view, GPtrArray *rows)
{
  GinCard discards[GIN_DECK_SIZE];
  const int count = gin_advice_rank_discards (view, discards);
  GinFit fit;

  if (gin_advice_fit (view, &fit))
    gin_narrator_add_fit (&fit, rows);
  for (int i = 0; i < count; i++)
    {
      const GinRehearsal rehearsal = gin_advice_rehearse (view, discards[i]);

      g_ptr_array_add (rows, gin_row_take (gin_narrator_rehearsal (&rehearsal)));
    }
}

static void
print_text (const GinView *view)
{
  const GinNarrator narrator = gin_narrator_with_seat_names (view);

  if (view->seat == GIN_NO_SEAT)
    {
      gin_cli_print ("%s", _ ("No hand is in play, so there is nothing to advise."));
      return;
    }

  const GinMove move = hint_for (view);
  g_autofree char *hand = gin_narrator_readout (&narrator, GIN_READOUT_HAND);
  g_autofree char *hint = gin_narrator_hint (view, &move);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_cli_print (_ ("Seat %d is to move. %s"), view->seat + 1, hand);
  add_advice (view, rows);
  gin_cli_print_rows (rows);
  gin_cli_print (_ ("Hint: %s"), hint);
}

static GinExit
run (GinCall *call)
{
  if (!gin_cli_parse (call, NULL))
    return GIN_EXIT_USAGE;

  g_autoptr (GinRecord) record = gin_cli_load_record (call->arguments[1]);
  GinView view;

  if (record == NULL)
    return GIN_EXIT_FAULT;
  gin_record_view (record, record->match.table.to_move, &view);
  (call->json ? print_json : print_text) (&view);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_advise = {
  "advise", "FILE", N_ ("Print advice for the seat to move at the end of a record"), 1, 1, run
};
