#include "web/gin-web-pages.h"

#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"
#include "web/gin-web-actions.h"
#include "web/gin-web-json.h"
#include "web/gin-web-keys.h"

static JsonObject *
new_page (const char *id, const char *title)
{
  JsonObject *page = json_object_new ();

  json_object_set_string_member (page, "id", id);
  json_object_set_string_member (page, "title", title);
  json_object_set_array_member (page, "lists", json_array_new ());
  json_object_set_array_member (page, "buttons", json_array_new ());
  return page;
}

static JsonObject *
add_button (JsonObject *page, const char *label, const char *action, const char *style)
{
  return gin_web_json_add_button (json_object_get_array_member (page, "buttons"), label, action,
                                  style);
}

static void
add_back_button (JsonObject *page)
{
  add_button (page, _ ("Back to the Table"), "play.back", NULL);
}

/* Takes @rows. */
static JsonObject *
add_list (JsonObject *page, JsonArray *rows)
{
  JsonObject *list = json_object_new ();

  json_object_set_array_member (list, "rows", rows);
  json_array_add_object_element (json_object_get_array_member (page, "lists"), list);
  return list;
}

static void
add_text (JsonObject *page, GinRowStyle style, const char *text)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  gin_rows_add (rows, style, g_strdup (text));
  add_list (page, gin_web_json_rows (rows));
}

static void
add_rules (JsonObject *page, const GinWebSeat *seat)
{
  g_autofree char *rules = gin_rules_describe (&gin_game_get_view (seat->game)->table.rules);

  add_text (page, GIN_ROW_PLAIN, rules);
}

static JsonObject *
write_waiting (const GinWebSeat *seat)
{
  const GinNarrator narrator = gin_game_get_narrator (seat->game);
  g_autofree char *prompt = gin_narrator_prompt (&narrator);
  JsonObject *page = new_page ("waiting", _ ("You Have a Seat"));

  add_text (page, GIN_ROW_HEADLINE, prompt);
  add_rules (page, seat);
  return page;
}

static JsonObject *
write_question (const GinQuestionText *question)
{
  static const char *const styles[] = {
    [GIN_ANSWER_SUGGESTED] = "suggested", [GIN_ANSWER_DESTRUCTIVE] = "destructive"
  };
  JsonObject *page = new_page ("question", question->heading);

  add_text (page, GIN_ROW_PLAIN, question->body);
  for (int i = 0; i < GIN_MAX_ANSWERS && question->answers[i].id != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("page.answer::", question->answers[i].id, NULL);

      add_button (page, question->answers[i].label, action, styles[question->answers[i].style]);
    }
  return page;
}

/* The knock model has the rows as @name in the plural, and the chosen one as @name. */
static void
add_knock_choices (JsonObject *page, GinKnockModel *knock, const char *name, const char *heading,
                   const char *action)
{
  JsonObject *list = add_list (page, json_array_new ());
  g_autofree char *plural = g_strconcat (name, "s", NULL);

  gin_web_json_copy (list, "rows", knock, plural);
  gin_web_json_copy (list, "current", knock, name);
  json_object_set_string_member (list, "heading", heading);
  json_object_set_string_member (list, "choose", action);
  json_object_set_string_member (list, "confirm", "play.confirm-knock");
}

static JsonObject *
write_knock (GinKnockModel *knock)
{
  JsonObject *page = new_page ("knock", _ ("End the Hand?"));
  g_autofree char *label = NULL;
  gboolean has_several = FALSE;

  g_object_get (knock, "action-label", &label, "several-arrangements", &has_several, NULL);
  gin_web_json_copy (page, "cards", knock, "cards");
  add_knock_choices (page, knock, "discard", _ ("Card to lay face down"), "page.knock-card");
  if (has_several)
    add_knock_choices (page, knock, "arrangement",
                       _ ("Melds to show, which decide what can be laid off"), "page.knock-melds");
  add_button (page, label, "play.confirm-knock", "suggested");
  add_button (page, _ ("Cancel"), "play.back", NULL);
  return page;
}

static JsonObject *
write_summary (GinResultsModel *results)
{
  JsonObject *page = new_page ("summary", _ ("Hand summary"));

  add_list (page, gin_web_json_list (gin_results_model_get_summary (results)));
  add_back_button (page);
  add_button (page, _ ("Score Sheet"), "play.sheet", NULL);
  return page;
}

static JsonObject *
write_sheet (GinGame *game)
{
  JsonObject *page = new_page ("sheet", _ ("Score sheet"));
  g_autofree char *again = NULL;
  gboolean between_hands = FALSE;
  gboolean can_again = FALSE;

  g_object_get (gin_game_get_table (game), "between-hands", &between_hands, "can-again", &can_again,
                "again-label", &again, NULL);
  add_list (page, gin_web_json_list (gin_results_model_get_sheet (gin_game_get_results (game))));
  if (between_hands)
    add_button (page, _ ("Next Hand"), "play.next-hand", "suggested");
  else if (can_again)
    add_button (page, again, "win.play-again", "suggested");
  add_back_button (page);
  return page;
}

static JsonObject *
write_menu (const GinWebSeat *seat)
{
  JsonObject *page = new_page ("menu", _ ("Table Menu"));
  gboolean can_track = FALSE;

  g_object_get (seat->coach, "can-track", &can_track, NULL);
  add_rules (page, seat);
  add_text (page, GIN_ROW_NOTE,
            _ ("You can close this page at any time. The same link, in the same browser, brings "
               "you back."));
  add_back_button (page);
  add_button (page, _ ("_Last Hand"), "play.summary", NULL);
  add_button (page, _ ("Score Sheet"), "play.sheet", NULL);
  if (can_track)
    json_object_set_boolean_member (
        add_button (page, _ ("Card Tracker"), "play.tracker::hide", NULL), "pressed",
        seat->shows_tracker);
  json_object_set_boolean_member (add_button (page, _ ("Mute chat"), "page.mute", NULL), "pressed",
                                  seat->is_muted);
  add_button (page, _ ("Keyboard Shortcuts"), "win.shortcuts", NULL);
  add_button (page, _ ("R_esign…"), "play.resign", NULL);
  add_button (page, _ ("Leave _Table…"), "play.leave", NULL);
  return page;
}

static JsonObject *
write_keys (void)
{
  JsonObject *page = new_page ("keys", _ ("Keyboard Shortcuts"));
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  for (const GinKey *key = gin_keys; key < gin_keys + GIN_N_KEYS; key++)
    {
      g_autofree char *name = gin_web_key_name (key);

      if (key == gin_keys || key->group != key[-1].group)
        gin_rows_add (rows, GIN_ROW_HEADING, g_strdup (gin_key_group_get_title (key->group)));
      if (key->action != NULL ? gin_web_actions_has (key->action) : key->group != GIN_KEYS_WINDOW)
        g_ptr_array_add (rows, gin_key_new_row (key, name));
    }
  add_list (page, gin_web_json_rows (rows));
  add_back_button (page);
  return page;
}

JsonObject *
gin_web_page_write (const GinWebSeat *seat)
{
  switch (seat->page)
    {
    case GIN_WEB_PAGE_WAITING:
      return write_waiting (seat);
    case GIN_WEB_PAGE_QUESTION:
      return write_question (&seat->question);
    case GIN_WEB_PAGE_KNOCK:
      return write_knock (gin_game_get_knock (seat->game));
    case GIN_WEB_PAGE_SUMMARY:
      return write_summary (gin_game_get_results (seat->game));
    case GIN_WEB_PAGE_SHEET:
      return write_sheet (seat->game);
    case GIN_WEB_PAGE_MENU:
      return write_menu (seat);
    case GIN_WEB_PAGE_KEYS:
      return write_keys ();
    case GIN_WEB_PAGE_NONE:
    default:
      return NULL;
    }
}

JsonObject *
gin_web_page_write_joining (const char *offer, const GinInvitation *table)
{
  JsonObject *page = new_page ("join", _ ("Join This Table?"));
  JsonObject *app = json_object_new ();
  g_autofree char *link = gin_invitation_format (table);

  add_text (page, GIN_ROW_PLAIN, offer);
  add_button (page, _ ("_Take a Seat"), "join", "suggested");
  json_object_set_string_member (app, "label", _ ("Have the app for Linux? Open this table in it"));
  json_object_set_string_member (app, "link", link);
  json_object_set_object_member (page, "app", app);
  return page;
}

JsonObject *
gin_web_page_write_end (const char *reason, const char *button)
{
  JsonObject *page = new_page ("end", _ ("Gin Rummy"));

  add_text (page, GIN_ROW_PLAIN, reason);
  if (button != NULL)
    add_button (page, button, "retry", "suggested");
  return page;
}
