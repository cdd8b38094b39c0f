#include "bot/gin-hint.h"
#include "bot/gin-odds.h"
#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"
#include "engine/gin-plays.h"
#include "model/base/gin-words.h"
#include "model/text/gin-narrator.h"

#include <glib/gi18n.h>

/* A record does not say who played. */
static const GinRival unknown_rival;

static void
set_chance (JsonObject *object, const char *name, const GinView *view,
            float (*odds) (const GinView *, GinRival, GinCard), GinCard card)
{
  if (card != GIN_NO_CARD && gin_odds_are_calibrated (&view->table.rules))
    json_object_set_int_member (object, name, gin_words_percent (odds (view, unknown_rival, card)));
  else
    json_object_set_null_member (object, name);
}

static JsonObject *
stock_json (const GinView *view, const GinFit *fit)
{
  GinProspects prospects;

  if (!gin_advice_prospects (view, fit->bound, &prospects))
    return NULL;

  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "average", prospects.average);
  json_object_set_int_member (object, "better", prospects.better);
  json_object_set_int_member (object, "unseen", prospects.unseen);
  return object;
}

static JsonObject *
fit_json (const GinView *view, GinCard card)
{
  GinFit fit;

  if (!gin_advice_fit (view, card, &fit))
    return NULL;

  JsonObject *object = json_object_new ();
  JsonArray *contacts = json_array_new ();

  if (fit.run)
    json_array_add_array_element (contacts, gin_json_cards (fit.run));
  if (fit.set)
    json_array_add_array_element (contacts, gin_json_cards (fit.set));
  for (int i = 0; i < fit.layoffs.count; i++)
    json_array_add_array_element (contacts,
                                  gin_json_cards (fit.layoffs.melds[i] | gin_cards_of (fit.card)));
  gin_json_set_card (object, "card", fit.card);
  json_object_set_int_member (object, "now", fit.now);
  json_object_set_int_member (object, "bound", fit.bound);
  json_object_set_array_member (object, "contacts", contacts);
  gin_json_set_card (object, "discard", fit.discard);
  json_object_set_object_member (object, "stock", stock_json (view, &fit));
  set_chance (object, "use", view, gin_odds_use, fit.card);
  if (view->table.rules.variant->open_melds)
    {
      json_object_set_array_member (object, "layoffs", gin_json_melds (&fit.layoffs));
      json_object_set_array_member (object, "takes", gin_json_cards (fit.taken));
      json_object_set_boolean_member (object, "legal", fit.legal);
    }
  return object;
}

static JsonArray *
pile_json (const GinView *view)
{
  if (!view->table.rules.variant->spread_pile || !gin_view_may (view, GIN_MOVE_TAKE))
    return NULL;

  JsonArray *fits = json_array_new ();

  for (int i = view->table.pile_count - 1; i >= 0; i--)
    json_array_add_object_element (fits, fit_json (view, view->table.pile[i]));
  return fits;
}

static JsonArray *
plays_json (const GinView *view)
{
  if (!gin_view_may (view, GIN_MOVE_MELD))
    return NULL;

  g_autoptr (GArray) plays = gin_plays_find (view);
  JsonArray *moves = json_array_new ();

  for (guint i = 0; i < plays->len; i++)
    {
      g_autofree char *text = gin_json_move_text (&g_array_index (plays, GinMove, i));

      json_array_add_string_element (moves, text);
    }
  return moves;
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
      json_object_set_int_member (row, "deadwood", rehearsal.kept.deadwood);
      json_object_set_boolean_member (row, "legal", rehearsal.refusal == GIN_ALLOWED);
      json_object_set_boolean_member (row, "knock", rehearsal.knock);
      json_object_set_array_member (row, "melds", gin_json_melds (&rehearsal.kept.melds));
      json_object_set_array_member (
          row, "outs", gin_json_cards (gin_advice_outs (view, view->hand, rehearsal.card)));
      set_chance (row, "use", view, gin_odds_use, rehearsal.card);
      set_chance (row, "undercut", view, gin_odds_undercut,
                  rehearsal.knock ? rehearsal.card : GIN_NO_CARD);
      if (view->table.rules.variant->open_melds)
        {
          json_object_set_array_member (row, "layoffs", gin_json_cards (rehearsal.kept.laid_off));
          json_object_set_array_member (row, "plays_on", gin_json_melds (&rehearsal.plays_on));
        }
      json_array_add_object_element (rows, row);
    }
  return rows;
}

static JsonObject *
hint_json (const GinView *view)
{
  if (view->seat == GIN_NO_SEAT)
    return NULL;

  const GinMove move = gin_hint_choose (view);
  g_autofree char *text = gin_json_move_text (&move);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "move", text);
  return object;
}

static void
print_json (const GinView *view)
{
  JsonObject *object = json_object_new ();

  /* json-glib writes null for a NULL object or array. */
  gin_json_set_seat (object, "seat", view->seat);
  json_object_set_object_member (object, "fit", fit_json (view, GIN_NO_CARD));
  json_object_set_array_member (object, "rehearsal", rehearsal_json (view));
  if (view->table.rules.variant->open_melds)
    {
      json_object_set_array_member (object, "pile", pile_json (view));
      json_object_set_array_member (object, "plays", plays_json (view));
    }
  json_object_set_object_member (object, "hint", hint_json (view));
  gin_json_print (object);
}

static void
add_advice (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinView *view = narrator->view;
  GinCard discards[GIN_MAX_CARDS];
  const int count = gin_advice_rank_discards (view, discards);

  gin_narrator_add_fit (narrator, rows);
  gin_narrator_add_plays (view, rows);
  for (int i = 0; i < count; i++)
    g_ptr_array_add (rows, gin_row_take (gin_narrator_odds (narrator, discards[i])));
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

  g_autofree char *hand = gin_narrator_readout (&narrator, GIN_READOUT_HAND);
  g_autofree char *hint = gin_narrator_hint (&narrator);
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_cli_print (_ ("Seat %d is to move. %s"), view->seat + 1, hand);
  add_advice (&narrator, rows);
  gin_cli_print_rows (rows);
  gin_cli_print (_ ("Hint: %s"), hint);
}

static GinExit
run (GinInvocation *call)
{
  if (!gin_cli_parse (call, NULL))
    return GIN_EXIT_USAGE;

  g_autoptr (GinRecord) record = gin_cli_load_record (call->arguments[1]);
  GinView view;

  if (record == NULL)
    return GIN_EXIT_ERROR;
  gin_record_view (record, record->match.table.to_move, &view);
  (call->json ? print_json : print_text) (&view);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_advise = {
  "advise", "FILE", N_ ("Print advice for the seat to move at the end of a record"), 1, 1, run
};
