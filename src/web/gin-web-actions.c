#include "web/gin-web-actions.h"

#include "model/base/gin-words.h"
#include "model/game/gin-hand-reading.h"
#include "model/game/gin-hand-sorting.h"
#include "model/game/gin-key-help.h"
#include "model/table/gin-drop.h"
#include "model/text/gin-narrator-order.h"
#include "net/protocol/gin-json.h"
#include "util/gin-i18n.h"
#include "web/gin-web-keys.h"

typedef struct
{
  GinWebSeat *seat;
  GinGame *game;
  const char *target; /* the word after "::", or empty */
  int number;         /* the one in brackets, or 0 */
  GinCard card;       /* the one that was used, or else that has the focus in the hand */
  JsonObject *message;
} Request;

static const char *
get_word (const Request *request, const char *name)
{
  const char *word = gin_json_get_string (request->message, name);

  return word != NULL ? word : "";
}

static const GinView *
view_of (const Request *request)
{
  return gin_game_get_view (request->game);
}

static bool
has_open_melds (const Request *request)
{
  return view_of (request)->table.rules.variant->open_melds;
}

static bool
has_selection (const Request *request)
{
  return gin_selection_get (request->seat->selection) != 0;
}

static bool
is_active (gpointer game, const char *panel)
{
  g_autoptr (GObject) model = NULL;
  gboolean active = FALSE;

  g_object_get (game, panel, &model, NULL);
  g_object_get (model, "active", &active, NULL);
  return active;
}

/* The card if it is in the hand, and otherwise GIN_NO_CARD. */
static GinCard
held_card (const Request *request)
{
  return gin_cards_has (view_of (request)->hand, request->card) ? request->card : GIN_NO_CARD;
}

/* Moves */

static void
play (const Request *request, GinMoveType type, GinCard card)
{
  const GinMove move = gin_move (type, view_of (request)->seat, card);

  /* A move made behind a page could not be seen. */
  if (request->seat->page != GIN_WEB_PAGE_NONE && gin_view_may (view_of (request), type))
    gin_web_seat_route (request->seat, "hand");
  gin_game_play (request->game, &move);
}

static void
draw (const Request *request)
{
  play (request, GIN_MOVE_DRAW, GIN_NO_CARD);
}

static void
take (const Request *request)
{
  play (request, GIN_MOVE_TAKE, GIN_NO_CARD);
}

static void
pass (const Request *request)
{
  play (request, GIN_MOVE_PASS, GIN_NO_CARD);
}

static void
knock (const Request *request)
{
  GinSelection *selection = request->seat->selection;

  if (!has_open_melds (request))
    {
      if (gin_game_offer_knock (request->game))
        {
          g_autofree char *choices =
              gin_knock_model_describe_choices (gin_game_get_knock (request->game));

          gin_web_seat_open (request->seat, GIN_WEB_PAGE_KNOCK);
          gin_game_describe (request->game, choices);
        }
    }
  else if (gin_plays_model_get_offer (gin_selection_get_plays (selection), 0) == NULL)
    gin_selection_explain_no_offer (selection);
  else
    gin_web_seat_route (request->seat, "plays");
}

static void
choose_knock_card (const Request *request)
{
  gin_knock_model_choose_discard (gin_game_get_knock (request->game), request->number);
}

static void
choose_knock_melds (const Request *request)
{
  gin_knock_model_choose_arrangement (gin_game_get_knock (request->game), request->number);
}

static void
confirm_knock (const Request *request)
{
  if (request->seat->page != GIN_WEB_PAGE_KNOCK)
    return;

  const GinMove move = gin_knock_model_get_move (gin_game_get_knock (request->game));

  gin_game_play (request->game, &move);
}

static void
knock_now (const Request *request)
{
  gin_selection_knock (request->seat->selection);
}

static void
go_out (const Request *request)
{
  gin_game_go_out (request->game);
}

static void
next_hand (const Request *request)
{
  gin_game_next_hand (request->game);
}

static void
rematch (const Request *request)
{
  gin_game_rematch (request->game);
}

static void
hand_over (const Request *request)
{
  gin_game_hand_over (request->game);
}

static void
resign (const Request *request)
{
  gin_web_seat_ask (request->seat, gin_question_for_resigning (request->game, false));
}

static void
leave (const Request *request)
{
  gin_web_seat_ask (request->seat, gin_question_for_leaving (false));
}

static void
answer (const Request *request)
{
  const GinAnswer *answers = request->seat->question.answers;

  for (int i = 0; i < GIN_MAX_ANSWERS && request->seat->page == GIN_WEB_PAGE_QUESTION; i++)
    if (g_strcmp0 (answers[i].id, request->target) == 0)
      {
        gin_web_seat_route (request->seat, "hand");
        gin_question_answer (request->game, request->target);
      }
}

/* The selection */

static void
select_card (const Request *request)
{
  if (held_card (request) != GIN_NO_CARD)
    gin_selection_toggle (request->seat->selection, request->card);
  else
    gin_game_answer (request->game, _ ("Only a card in your hand can be selected."));
}

static void
ask_for_choice (const Request *request)
{
  request->seat->focus = "plays";
  gin_game_describe (request->game, gin_selection_ask_for_choice (request->seat->selection));
}

static void
play_selection (const Request *request)
{
  if (!gin_selection_play (request->seat->selection))
    ask_for_choice (request);
}

static void
lay_selection_on (const Request *request, GinCard onto)
{
  if (onto != GIN_NO_CARD && !gin_selection_lay_on (request->seat->selection, onto))
    ask_for_choice (request);
}

static void
discard_selection (const Request *request)
{
  gin_selection_discard (request->seat->selection);
}

static void
accept_offer (const Request *request)
{
  gin_web_seat_route (request->seat, "hand");
  gin_selection_accept_offer (request->seat->selection, request->number);
}

static void
lay_on (const Request *request)
{
  lay_selection_on (request, request->card);
}

/* Enter on a card never discards while others are selected: that would be a meld gone wrong. */
static void
use_card (const Request *request)
{
  if (has_selection (request) && has_open_melds (request))
    play_selection (request);
  else if (held_card (request) != GIN_NO_CARD)
    play (request, GIN_MOVE_DISCARD, request->card);
}

static void
use_pile (const Request *request)
{
  if (has_selection (request))
    discard_selection (request);
  else
    play (request, GIN_MOVE_TAKE,
          view_of (request)->table.rules.variant->spread_pile ? request->card : GIN_NO_CARD);
}

static GinDropSite
read_site (const Request *request, const char *name, GinCard card)
{
  static const char *const kinds[] = { "", "stock", "discards", "hand", "cloth", "meld" };
  const int kind = gin_json_get_word (request->message, name, kinds, G_N_ELEMENTS (kinds));

  return (GinDropSite){ (GinDropSiteKind) MAX (kind, GIN_DROP_SITE_NONE), card };
}

static void
lay_dropped_cards (const Request *request, const GinDrop *plan, GinDropSite to)
{
  GinSelection *selection = request->seat->selection;
  const GinCards before = gin_selection_get (selection);

  gin_selection_set (selection, plan->cards);
  if (plan->type == GIN_DROP_DISCARD)
    discard_selection (request);
  else if (to.kind == GIN_DROP_SITE_MELD)
    lay_selection_on (request, to.card);
  else
    play_selection (request);
  if (!plan->allowed)
    gin_selection_set (selection, before);
}

static void
drop (const Request *request)
{
  GinCard onto = GIN_NO_CARD;

  gin_json_get_card (request->message, "onto", &onto);

  const GinDropSite to = read_site (request, "to", onto);
  const GinDrop plan =
      gin_drop_plan (view_of (request), gin_selection_get (request->seat->selection),
                     read_site (request, "from", request->card), to);

  if (plan.type == GIN_DROP_ARRANGE && gin_hand_sorting_find_card (request->game, onto) >= 0)
    gin_hand_sorting_place_card (request->game, request->card,
                                 gin_hand_sorting_find_card (request->game, onto));
  else if (plan.type == GIN_DROP_DRAW)
    draw (request);
  else if (plan.type == GIN_DROP_TAKE)
    play (request, GIN_MOVE_TAKE, request->card);
  else if (plan.type > GIN_DROP_TAKE && (to.kind != GIN_DROP_SITE_MELD || onto != GIN_NO_CARD))
    lay_dropped_cards (request, &plan, to);
}

/* The hand's order */

static void
next_sort (const Request *request)
{
  const GinSort sort = (gin_hand_sorting_get (request->game) + 1) % GIN_N_SORTS;

  gin_hand_sorting_set (request->game, sort);
  gin_game_answer (request->game, gin_narrator_sort (sort));
}

static void
shift (const Request *request)
{
  if (held_card (request) == GIN_NO_CARD)
    gin_game_answer (request->game, _ ("Go to a card in your hand first."));
  else
    gin_hand_sorting_place_card (request->game, request->card,
                                 gin_hand_sorting_find_card (request->game, request->card)
                                     + request->number);
}

/* Getting around */

static void
jump (const Request *request)
{
  const GinCard to = gin_hand_reading_find_rank (
      request->game, CLAMP (request->number, GIN_ACE, GIN_KING), held_card (request));

  if (to == GIN_NO_CARD)
    return;
  gin_web_seat_route (request->seat, gin_card_code (to));
  /* A focus that stays where it is says nothing. */
  if (to == request->card)
    gin_game_describe (request->game, gin_words_card (to));
}

static void
route (const Request *request)
{
  static const char *const places[] = { "stock", "discards", "pass" };

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    if (g_str_equal (request->target, places[i]))
      gin_web_seat_route (request->seat, places[i]);
}

static void
visit (const Request *request)
{
  static const char *const panels[] = { "fit", "rehearsal", "log", "chat" };
  const char *panel = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (panels); i++)
    panel = g_str_equal (request->target, panels[i]) ? panels[i] : panel;
  if (panel == NULL)
    return;
  if (g_str_equal (panel, get_word (request, "zone")))
    request->seat->focus = "back";
  else if (g_str_equal (panel, "fit") && !is_active (request->game, panel))
    gin_game_answer (request->game, _ ("Upcard Fit opens when you can take a discard."));
  else if (g_str_equal (panel, "rehearsal") && !is_active (request->game, panel))
    gin_game_answer (request->game, _ ("Discard Rehearsal opens when you have drawn."));
  else
    {
      gin_selection_point_at (request->seat->selection, GIN_NO_CARD);
      request->seat->focus = panel;
    }
}

static void
track (const Request *request)
{
  GinWebSeat *seat = request->seat;

  if (!gin_coach_offer_tracker (seat->coach))
    return;
  seat->shows_tracker = !seat->shows_tracker
                        || !(g_str_equal (get_word (request, "zone"), "tracker")
                             || g_str_equal (request->target, "hide"));
  gin_web_seat_route (seat, seat->shows_tracker ? "tracker" : "back");
}

static void
back (const Request *request)
{
  gin_web_seat_route (request->seat, request->seat->page == GIN_WEB_PAGE_NONE ? "back" : "hand");
}

static void
escape (const Request *request)
{
  if (!has_selection (request) || !g_str_equal (get_word (request, "zone"), "table"))
    {
      back (request);
      return;
    }
  gin_selection_set (request->seat->selection, 0);
  gin_game_describe (request->game, _ ("Nothing is selected."));
}

static void
summary (const Request *request)
{
  if (view_of (request)->table.counted)
    gin_web_seat_route (request->seat, "result");
  else if (g_list_model_get_n_items (
               gin_results_model_get_summary (gin_game_get_results (request->game)))
           == 0)
    gin_game_answer (request->game, _ ("No hand has been finished yet."));
  else
    gin_web_seat_open (request->seat, GIN_WEB_PAGE_SUMMARY);
}

static void
sheet (const Request *request)
{
  gin_web_seat_open (request->seat, GIN_WEB_PAGE_SHEET);
}

static void
menu (const Request *request)
{
  if (request->seat->page == GIN_WEB_PAGE_MENU)
    back (request);
  else
    gin_web_seat_open (request->seat, GIN_WEB_PAGE_MENU);
}

static void
shortcuts (const Request *request)
{
  gin_web_seat_open (request->seat, GIN_WEB_PAGE_KEYS);
}

static void
point (const Request *request)
{
  gin_selection_point_at (request->seat->selection, held_card (request));
}

static void
preview (const Request *request)
{
  gin_piles_model_preview (gin_game_get_piles (request->game), request->card);
}

static void
rehearse (const Request *request)
{
  gin_rehearsal_model_choose (gin_game_get_rehearsal (request->game), request->number);
}

static void
go_to_rehearsed (const Request *request)
{
  const GinCard card = gin_rehearsal_model_get_card (gin_game_get_rehearsal (request->game));

  gin_web_seat_route (request->seat, card != GIN_NO_CARD ? gin_card_code (card) : "hand");
}

/* Reading and talking */

static void
read_out (const Request *request)
{
  if (gin_readout_find (request->target) != GIN_N_READOUTS)
    gin_game_read (request->game, gin_readout_find (request->target));
}

static void
read_rank (const Request *request)
{
  gin_hand_reading_say_rank (request->game, held_card (request));
}

static void
read_suit (const Request *request)
{
  gin_hand_reading_say_suit (request->game, held_card (request));
}

static void
recall (const Request *request)
{
  gin_game_recall (request->game, CLAMP (request->number, -1, 1));
}

static void
hint (const Request *request)
{
  gin_coach_hint (request->seat->coach);
}

static void
odds (const Request *request)
{
  gin_coach_tell_odds (request->seat->coach, held_card (request));
}

static char *
name_key (const char *action)
{
  return gin_web_actions_has (action) ? gin_web_key_name (gin_keys_find (action)) : NULL;
}

static void
tell_options (const Request *request)
{
  g_autofree char *text = gin_key_help_describe (request->game, name_key);

  gin_game_answer (request->game, text);
}

static void
chat (const Request *request)
{
  gin_chat_send (request->seat->chat, get_word (request, "text"));
}

static void
read_chat (const Request *request)
{
  gin_chat_recall (request->seat->chat);
}

static void
see_chat (const Request *request)
{
  gin_chat_mark_read (request->seat->chat);
}

static void
mute (const Request *request)
{
  request->seat->is_muted = !request->seat->is_muted;
  gin_chat_set_muted (request->seat->chat, request->seat->is_muted);
}

static void
set_away (const Request *request)
{
  gin_shared_table_set_away (gin_game_get_shared_table (request->game), request->number != 0);
}

typedef struct
{
  const char *name;
  void (*run) (const Request *request);
  bool moves; /* and so must have been asked for with the table as it is now */
} Action;

static const Action actions[] = {
  { "hand.next-sort", next_sort },
  { "hand.shift", shift },
  { "page.answer", answer, true },
  { "page.away", set_away },
  { "page.chat", chat },
  { "page.drop", drop, true },
  { "page.go-to-rehearsed", go_to_rehearsed },
  { "page.knock-card", choose_knock_card },
  { "page.knock-melds", choose_knock_melds },
  { "page.mute", mute },
  { "page.point", point },
  { "page.preview", preview },
  { "page.rehearse", rehearse },
  { "page.see-chat", see_chat },
  { "play.accept-offer", accept_offer, true },
  { "play.back", back },
  { "play.confirm-knock", confirm_knock, true },
  { "play.discard-selection", discard_selection, true },
  { "play.draw", draw, true },
  { "play.escape", escape },
  { "play.go-out", go_out, true },
  { "play.hand-over", hand_over },
  { "play.hint", hint },
  { "play.jump", jump },
  { "play.knock", knock },
  { "play.knock-now", knock_now, true },
  { "play.lay-on", lay_on, true },
  { "play.leave", leave },
  { "play.next-hand", next_hand },
  { "play.odds", odds },
  { "play.options", tell_options },
  { "play.pass", pass, true },
  { "play.play-selection", play_selection, true },
  { "play.read", read_out },
  { "play.read-chat", read_chat },
  { "play.read-rank", read_rank },
  { "play.read-suit", read_suit },
  { "play.recall", recall },
  { "play.resign", resign },
  { "play.route", route },
  { "play.select-card", select_card },
  { "play.sheet", sheet },
  { "play.summary", summary },
  { "play.take", take, true },
  { "play.tracker", track },
  { "play.use-card", use_card, true },
  { "play.use-pile", use_pile, true },
  { "play.visit", visit },
  { "win.play-again", rematch },
  { "win.shortcuts", shortcuts },
  { "win.table-menu", menu },
};

static const Action *
find_action (const char *detailed_name)
{
  const size_t length = strcspn (detailed_name, ":(");

  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    if (strlen (actions[i].name) == length && strncmp (actions[i].name, detailed_name, length) == 0)
      return &actions[i];
  return NULL;
}

bool
gin_web_actions_has (const char *detailed_name)
{
  return find_action (detailed_name) != NULL;
}

void
gin_web_actions_run (GinWebSeat *seat, JsonObject *message)
{
  Request request = { seat, seat->game, "", 0, GIN_NO_CARD, message };
  const char *name = get_word (&request, "action");
  const Action *action = find_action (name);
  int events = -1;

  if (action == NULL || !gin_json_get_card (message, "card", &request.card))
    return;
  name += strlen (action->name);
  if (g_str_has_prefix (name, "::"))
    request.target = name + strlen ("::");
  else if (*name == '(')
    request.number = (int) CLAMP (g_ascii_strtoll (name + 1, NULL, 10), -G_MAXINT16, G_MAXINT16);
  gin_json_get_int (message, "events", 0, G_MAXINT, &events);
  if (action->moves && events != (int) gin_session_count_events (GIN_SESSION (seat->session)))
    gin_game_answer (seat->game, _ ("The table has changed, so that move was not made."));
  else
    action->run (&request);
}
