#include "web/gin-web-screen.h"

#include "model/game/gin-hand-sorting.h"
#include "model/online/gin-table-news.h"
#include "model/table/gin-tracker.h"
#include "util/gin-i18n.h"
#include "web/gin-web-actions.h"
#include "web/gin-web-json.h"
#include "web/gin-web-keys.h"
#include "web/gin-web-pages.h"

static bool
is_true (gpointer model, const char *property)
{
  gboolean flag = FALSE;

  g_object_get (model, property, &flag, NULL);
  return flag;
}

static GinCall
find_call (const GinView *view)
{
  if (view->table.to_move == view->seat)
    return GIN_CALL_TURN;
  if (view->table.phase == GIN_PHASE_MATCH_OVER)
    return GIN_CALL_MATCH_OVER;
  return view->table.counted ? GIN_CALL_HAND_OVER : GIN_CALL_NONE;
}

static JsonObject *
write_header (const GinWebSeat *seat)
{
  JsonObject *header = json_object_new ();
  JsonArray *buttons = json_array_new ();
  GinTableModel *table = gin_game_get_table (seat->game);
  const GinCall call = find_call (gin_game_get_view (seat->game));
  g_autofree char *tab = call != GIN_CALL_NONE
                             ? gin_call_describe (call, gin_web_seat_name_friends (seat).text)
                             : NULL;

  gin_web_json_copy (header, "title", table, "title");
  gin_web_json_copy (header, "progress", table, "progress");
  if (tab != NULL)
    json_object_set_string_member (header, "tab", tab);
  if (is_true (seat->coach, "can-hint"))
    gin_web_json_add_button (buttons, _ ("_Hint"), "play.hint", NULL);
  if (gin_game_get_view (seat->game)->table.to_move != GIN_NO_SEAT)
    gin_web_json_add_button (buttons, _ ("Sort Hand"), "hand.next-sort", "sort");
  gin_web_json_add_button (buttons, _ ("Table Menu"), "win.table-menu", "menu");
  json_object_set_array_member (header, "buttons", buttons);
  return header;
}

static JsonArray *
write_others (GinGame *game)
{
  static const char *const places[] = { "next-seat", "far-seat", "last-seat" };
  JsonArray *others = json_array_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (GObject) seat = NULL;

      g_object_get (game, places[i], &seat, NULL);
      if (is_true (seat, "seated"))
        json_array_add_object_element (others, gin_web_json_model (seat));
    }
  return others;
}

/* As the window's GinMoveBar has them. */
static JsonArray *
write_moves (const GinWebSeat *seat)
{
  GinTableModel *table = gin_game_get_table (seat->game);
  GinPlaysModel *plays = gin_selection_get_plays (seat->selection);
  g_autofree char *knock = NULL;
  g_autofree char *play = NULL;
  g_autofree char *again = NULL;

  g_object_get (plays, "knock-label", &knock, "play-label", &play, NULL);
  g_object_get (table, "again-label", &again, NULL);

  const struct
  {
    gpointer model;
    const char *condition;
    const char *label;
    const char *action;
    const char *style;
  } moves[] = {
    { table, "can-pass", _ ("Pass"), "play.pass",
      is_true (table, "pass-advised") ? "advised" : NULL },
    { plays, "can-knock", knock, "play.knock-now",
      is_true (table, "knock-advised") ? "call advised" : "call" },
    { plays, "has-other-knocks", _ ("Other Ways…"), "play.knock" },
    { plays, "can-go-out", _ ("Go Out"), "play.go-out", "call" },
    { plays, "can-play", play, "play.play-selection", "call" },
    { plays, "can-discard", _ ("Discard"), "play.discard-selection" },
    { table, "between-hands", _ ("Next Hand"), "play.next-hand", "call" },
    { table, "can-again", again, "win.play-again", "call" },
    { table, "counted", _ ("Score Sheet"), "play.sheet" },
    { table, "can-hand-over", _ ("Let the Computer Play"), "play.hand-over" },
  };
  JsonArray *buttons = json_array_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    if (is_true (moves[i].model, moves[i].condition))
      gin_web_json_add_button (buttons, moves[i].label, moves[i].action, moves[i].style);
  return buttons;
}

static JsonObject *
write_status (const GinWebSeat *seat)
{
  static const char *const texts[] = { "prompt", "rule", "deadwood", "bench" };
  JsonObject *status = json_object_new ();
  JsonArray *tools = json_array_new ();
  g_autofree char *unread = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    gin_web_json_copy (status, texts[i], gin_game_get_table (seat->game), texts[i]);
  gin_web_json_copy (status, "news", gin_game_get_log (seat->game), "news-line");
  json_object_set_array_member (status, "moves", write_moves (seat));
  g_object_get (seat->chat, "unread", &unread, NULL);
  /* Not as a label, in which an underscore would be taken for a mnemonic. */
  if (*unread != '\0')
    json_object_set_string_member (
        gin_web_json_add_button (tools, "", "play.visit::chat", "unread"), "label", unread);
  json_object_set_array_member (status, "tools", tools);
  return status;
}

static JsonObject *
add_panel (JsonArray *panels, const char *id, const char *title, const char *action)
{
  JsonObject *panel = json_object_new ();
  g_autofree char *key = gin_web_key_name (gin_keys_find (action));

  json_object_set_string_member (panel, "id", id);
  json_object_set_string_member (panel, "title", title);
  json_object_set_string_member (panel, "key", key);
  json_object_set_array_member (panel, "buttons", json_array_new ());
  json_array_add_object_element (panels, panel);
  return panel;
}

static void
add_route (JsonObject *panel, const char *label, const char *action)
{
  gin_web_json_add_button (json_object_get_array_member (panel, "buttons"), label, action, "flat");
}

static void
add_plays (JsonArray *panels, GinPlaysModel *plays)
{
  JsonObject *panel = add_panel (panels, "plays", _ ("Melds and Layoffs"), "play.knock");

  gin_web_json_copy (panel, "rows", plays, "rows");
  json_object_set_string_member (panel, "confirm", "play.accept-offer");
}

static void
add_fit (JsonArray *panels, GObject *fit)
{
  JsonObject *panel = add_panel (panels, "fit", _ ("Upcard Fit"), "play.visit::fit");

  gin_web_json_copy (panel, "rows", fit, "rows");
  add_route (panel, _ ("Go to Discards"), "play.route::discards");
  if (is_true (fit, "can-draw"))
    add_route (panel, _ ("Go to Stock"), "play.route::stock");
  if (is_true (fit, "can-pass"))
    add_route (panel, _ ("Go to Pass"), "play.route::pass");
}

static void
add_rehearsal (JsonArray *panels, GinRehearsalModel *rehearsal)
{
  JsonObject *panel =
      add_panel (panels, "rehearsal", _ ("Discard Rehearsal"), "play.visit::rehearsal");
  JsonObject *grid = json_object_new ();
  g_autofree char *route = NULL;

  gin_web_json_copy (panel, "answer", rehearsal, "answer");
  gin_web_json_copy (panel, "rows", rehearsal, "rows");
  gin_web_json_copy (grid, "cards", rehearsal, "choices");
  gin_web_json_copy (grid, "current", rehearsal, "position");
  json_object_set_string_member (grid, "choose", "page.rehearse");
  json_object_set_string_member (grid, "confirm", "page.go-to-rehearsed");
  json_object_set_object_member (panel, "grid", grid);
  g_object_get (rehearsal, "route-label", &route, NULL);
  add_route (panel, route, "page.go-to-rehearsed");
}

static void
add_tracker (JsonArray *panels, GinGame *game)
{
  JsonObject *panel = add_panel (panels, "tracker", _ ("Card Tracker"), "play.tracker");
  JsonObject *grid = json_object_new ();
  const GinNarrator narrator = gin_game_get_narrator (game);
  JsonArray *legend = json_array_new ();
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  gin_tracker_show (cells, &narrator);
  json_object_set_array_member (grid, "cards", gin_web_json_list (cells));
  json_object_set_int_member (grid, "columns", GIN_TRACKER_COLUMNS);
  json_object_set_object_member (panel, "grid", grid);
  /* Each is a button's label and style, with nothing to press. */
  gin_web_json_add_button (legend, _ ("Unseen"), NULL, NULL);
  gin_web_json_add_button (legend, _ ("Yours"), NULL, "selected");
  gin_web_json_add_button (legend, _ ("Picked up"), NULL, "marked");
  gin_web_json_add_button (legend, _ ("Played"), NULL, "dimmed");
  json_object_set_array_member (panel, "legend", legend);
}

static JsonArray *
write_panels (const GinWebSeat *seat)
{
  JsonArray *panels = json_array_new ();
  g_autoptr (GObject) fit = NULL;

  g_object_get (seat->game, "fit", &fit, NULL);
  if (is_true (gin_selection_get_plays (seat->selection), "active"))
    add_plays (panels, gin_selection_get_plays (seat->selection));
  if (is_true (fit, "active"))
    add_fit (panels, fit);
  if (is_true (gin_game_get_rehearsal (seat->game), "active"))
    add_rehearsal (panels, gin_game_get_rehearsal (seat->game));
  if (seat->shows_tracker && is_true (seat->coach, "can-track"))
    add_tracker (panels, seat->game);
  return panels;
}

JsonObject *
gin_web_screen_write (const GinWebSeat *seat)
{
  JsonObject *screen = json_object_new ();
  GinGame *game = seat->game;
  const bool is_counted = gin_game_get_view (game)->table.counted;

  json_object_set_int_member (screen, "events",
                              gin_session_count_events (GIN_SESSION (seat->session)));
  json_object_set_string_member (screen, "sort", gin_sort_name (gin_hand_sorting_get (game)));
  json_object_set_object_member (screen, "header", write_header (seat));
  json_object_set_array_member (screen, "others", write_others (game));
  json_object_set_object_member (screen, "own", gin_web_json_model (gin_game_get_own_seat (game)));
  json_object_set_object_member (screen, "piles", gin_web_json_model (gin_game_get_piles (game)));
  json_object_set_object_member (screen, "status", write_status (seat));
  json_object_set_array_member (
      screen, "result",
      is_counted ? gin_web_json_list (gin_results_model_get_summary (gin_game_get_results (game)))
                 : NULL);
  json_object_set_array_member (screen, "panels", write_panels (seat));
  json_object_set_object_member (screen, "page", gin_web_page_write (seat));
  return screen;
}

JsonArray *
gin_web_screen_write_keys (void)
{
  JsonArray *keys = json_array_new ();

  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    if (key->action != NULL && gin_web_actions_has (key->action))
      json_array_add_object_element (keys, gin_web_key_write (key));
  return keys;
}
