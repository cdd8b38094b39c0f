#include "cli/gin-terminal.h"

#include "bot/tasks/gin-bot-task.h"
#include "cli/gin-cli-json.h"
#include "cli/gin-terminal-input.h"
#include "model/history/gin-online-autosave.h"
#include "model/online/gin-browser-link.h"
#include "model/online/gin-hosting.h"
#include "model/online/gin-listing.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-port-forwarding.h"
#include "model/online/gin-seating.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-clock.h"
#include "util/gin-seeds.h"
#include "web/gin-web-site.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  HOST_ONLY_ENTRIES = 8,
  SETTLING_MS = 3000
};

typedef struct
{
  const GinInvocation *call;
  const GinTerminalOptions *options;
  GinRemoteSession *remote;
  GinSession *session; /* the same */
  GinGame *game;
  GinChat *chat;
  GinListing *listing;
  GinTerminalInput *input; /* NULL for a bot */
  GMainLoop *loop;
  guint turn_source;
  GinBotTask bot_task;
  GSource *bot_source;
  bool hosts;
  bool assists; /* a bot has taken over the player's match, and has yet to move */
  bool alarmed;
  GinExit status;
} Terminal;

void
gin_terminal_options_clear (GinTerminalOptions *options)
{
  g_free (options->name);
  g_free (options->bot);
  g_free (options->delay);
  g_free (options->friend);
  g_free (options->swap);
  g_free (options->game);
  g_free (options->players);
  g_strfreev (options->rules);
  g_strfreev (options->seats);
}

bool
gin_terminal_parse (GinInvocation *call, bool hosts, GinTerminalOptions *options)
{
  const GOptionEntry entries[] = {
    { "internet", 0, 0, G_OPTION_ARG_NONE, &options->internet,
      N_ ("Host on this computer instead of at a URL, and ask the router to forward a port"),
      NULL },
    { "browser", 0, 0, G_OPTION_ARG_NONE, &options->browser,
      N_ ("Also print a link with which a friend joins from a browser"), NULL },
    { "unencrypted", 0, 0, G_OPTION_ARG_NONE, &options->unencrypted,
      N_ ("Make that link http://, for the home network only"), NULL },
    { "game", 0, 0, G_OPTION_ARG_STRING, &options->game, N_ ("The game to play (default: gin)"),
      "G" },
    { "players", 0, 0, G_OPTION_ARG_STRING, &options->players,
      N_ ("How many play, from 2 to 4 (default: 2)"), "N" },
    { "option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->rules,
      N_ ("Set a rule, as in target=150; may be repeated"), "NAME=VALUE" },
    { "seat", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->seats,
      N_ ("Give a seat to the server’s bot, as in 3=easy; may be repeated"), "N=L" },
    { "coach", 0, 0, G_OPTION_ARG_NONE, &options->coach, N_ ("Allow hints and the card tracker"),
      NULL },
    { "friend", 0, 0, G_OPTION_ARG_STRING, &options->friend,
      N_ ("Play the friend who has that number in the list"), "N" },
    { "nearby", 0, 0, G_OPTION_ARG_NONE, &options->nearby,
      N_ ("List the table on the home network, or join one that is listed"), NULL },
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &options->name,
      N_ ("The name that the other players see"), "NAME" },
    { "bot", 0, 0, G_OPTION_ARG_STRING, &options->bot,
      N_ ("Let a bot play: easy, medium, hard or expert"), "L" },
    { "delay-ms", 0, 0, G_OPTION_ARG_STRING, &options->delay, N_ ("A bot’s pause before each move"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!gin_cli_parse (call, hosts ? entries : entries + HOST_ONLY_ENTRIES)
      || !gin_cli_parse_number ("--delay-ms", options->delay, 0, GIN_MAX_BOT_DELAY_MS,
                                &options->delay_ms))
    return false;

  if (options->bot != NULL && !gin_cli_parse_level (options->bot, &options->level))
    return false;
  if (options->name == NULL)
    options->name = options->bot != NULL ? g_strdup (_ ("Computer")) : gin_seating_default_name ();
  if (g_utf8_validate (options->name, -1, NULL)
      && gin_text_is_plain (options->name, GIN_MAX_NAME_CHARS))
    return true;
  gin_cli_usage_error (_ ("A name is one line of 1 to %d characters."), GIN_MAX_NAME_CHARS);
  return false;
}

bool
gin_terminal_parse_friend (const char *option, const char *text, GinSavedSeats *saved_seats,
                           GinFriend *friend)
{
  g_autoptr (GArray) friends = gin_friends_list (saved_seats);
  guint64 number = 0;

  if (friends->len == 0)
    gin_cli_usage_error ("%s",
                         _ ("The list of friends is empty. A friend is added after a match."));
  if (friends->len == 0 || !gin_cli_parse_number (option, text, 1, friends->len, &number))
    return false;
  *friend = g_array_index (friends, GinFriend, number - 1);
  return true;
}

GinExit
gin_terminal_fail (GinNetError net_error)
{
  g_autofree char *reason = gin_net_error_describe (net_error, NULL);

  return gin_cli_fail (reason);
}

/* With --json, standard output is kept for the invitation and the result. */
static void
narrate (const Terminal *terminal, const char *text)
{
  FILE *out = terminal->call->json ? stderr : stdout;

  (void) fprintf (out, "%s\n", text);
  (void) fflush (out);
}

static void
narrate_rows (const Terminal *terminal, GListModel *rows)
{
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GinRow) row = g_list_model_get_item (rows, i);

      narrate (terminal, gin_row_get_text (row));
    }
}

static void
finish (Terminal *terminal, GinExit status)
{
  terminal->status = status;
  g_main_loop_quit (terminal->loop);
}

static bool
may_move (const Terminal *terminal)
{
  const GinView *view = gin_game_get_view (terminal->game);

  return view->table.to_move == view->seat && !gin_game_is_blocked (terminal->game);
}

static void
cancel_bot (Terminal *terminal)
{
  gin_timer_stop (&terminal->bot_source);
}

static void
on_chosen (gpointer data, const GinMove *move)
{
  Terminal *terminal = data;

  cancel_bot (terminal);
  if (!may_move (terminal))
    return;
  if (terminal->assists)
    gin_session_mark_assisted (terminal->session);
  terminal->assists = false;
  gin_game_play (terminal->game, move);
}

static void
follow_input (Terminal *terminal)
{
  const GinTerminalInputState state = gin_terminal_input_proceed (terminal->input);

  if (state == GIN_TERMINAL_INPUT_STOPPED)
    {
      narrate (terminal, _ ("Your seat is kept. Join with the same invitation to go on."));
      finish (terminal, GIN_EXIT_OK);
    }
  else if (state == GIN_TERMINAL_INPUT_RAN_OUT)
    finish (terminal,
            gin_cli_fail (_ (
                "The input ended before the match did. Join with the same invitation to go on.")));
}

static void
take_turn (gpointer data)
{
  Terminal *terminal = data;

  terminal->turn_source = 0;
  if (terminal->input != NULL)
    follow_input (terminal);
  else if (terminal->bot_source == NULL && may_move (terminal))
    terminal->bot_source = gin_bot_task_start (
        &terminal->bot_task, gin_game_get_view (terminal->game), 0, on_chosen, terminal);
}

static void
consider_turn (gpointer data)
{
  Terminal *terminal = data;

  if (terminal->turn_source == 0 && gin_game_get_session (terminal->game) != NULL)
    terminal->turn_source =
        g_timeout_add_once ((guint) terminal->options->delay_ms, take_turn, terminal);
}

static void
on_said (Terminal *terminal, const char *text, GinSaidKind kind)
{
  narrate (terminal, text);
  /* A terminal shows no hand, so a person is given theirs whenever it is their move. */
  if (kind == GIN_SAID_PLAY && terminal->input != NULL)
    gin_terminal_input_prompt (terminal->input);
}

static void
print_result (const Terminal *terminal)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GinEvent));

  for (guint i = 0; i < gin_session_count_events (terminal->session); i++)
    {
      const GinEvent event = gin_session_get_event (terminal->session, i);

      g_array_append_val (events, event);
    }
  gin_json_print (gin_json_match (gin_session_get_terms (terminal->session).rules, events));
}

static void
on_ended (Terminal *terminal)
{
  const GinTable *table = &gin_game_get_view (terminal->game)->table;

  if (table->score.quitter == GIN_NO_SEAT)
    narrate_rows (terminal, gin_results_model_get_summary (gin_game_get_results (terminal->game)));
  /* The summary stays on a terminal's screen, so there is no need to wait. */
  if (table->phase != GIN_PHASE_MATCH_OVER)
    {
      gin_session_next_hand (terminal->session);
      return;
    }
  narrate_rows (terminal, gin_results_model_get_sheet (gin_game_get_results (terminal->game)));
  if (terminal->call->json)
    print_result (terminal);
  finish (terminal, GIN_EXIT_OK);
}

static void
on_alarm (Terminal *terminal, const char *text)
{
  terminal->alarmed = true;
  gin_cli_fail (text);
}

static void
on_left (Terminal *terminal)
{
  finish (terminal, GIN_EXIT_OK);
}

static void
on_failed (Terminal *terminal, const char *reason)
{
  const bool said = gin_remote_session_get_saved_seat (terminal->remote)->seated
                    && gin_game_get_session (terminal->game) != NULL;

  finish (terminal, said ? GIN_EXIT_ERROR : gin_cli_fail (reason));
  if (terminal->options->swap != NULL && !said
      && gin_remote_session_get_error (terminal->remote) == GIN_NET_ERROR_NO_SERVER)
    gin_cli_fail (terminal->options->swap);
}

static void
narrate_expiry (const Terminal *terminal)
{
  const gint64 date = gin_remote_session_get_saved_seat (terminal->remote)->expires_at;
  g_autofree char *text = date != 0 ? gin_expiry_describe (date) : NULL;

  if (text != NULL)
    narrate (terminal, text);
}

static void
print_invitation (const Terminal *terminal)
{
  const GinSavedSeat *seat = gin_remote_session_get_saved_seat (terminal->remote);
  g_autofree char *invitation = gin_invitation_format (&seat->table);
  g_autofree char *link =
      seat->browsers != GIN_BROWSERS_OFF ? gin_browser_link_format (seat) : NULL;

  gin_cli_print ("%s", invitation);
  if (link != NULL)
    gin_cli_print ("%s", link);
  (void) fflush (stdout);
  if (link != NULL && gin_browser_link_get_caveat (seat) != NULL)
    narrate (terminal, gin_browser_link_get_caveat (seat));
}

/* The table is open all the same, for friends who have the app. */
static void
admit_browsers (const Terminal *terminal)
{
  g_autoptr (GError) error = NULL;

  if (!gin_shared_table_admit_browsers (GIN_SHARED_TABLE (terminal->session),
                                        !terminal->options->unencrypted, &error))
    gin_cli_fail (error->message);
}

static gboolean
on_moved (Terminal *terminal)
{
  narrate (
      terminal,
      _ ("This table has a new invitation. Send it to your friend, and the match will go on."));
  print_invitation (terminal);
  return TRUE;
}

static void
on_seated (Terminal *terminal)
{
  g_autofree char *rules = gin_rules_describe (gin_session_get_terms (terminal->session).rules);

  if (terminal->options->browser)
    admit_browsers (terminal);
  if (terminal->hosts)
    print_invitation (terminal);
  narrate (terminal, rules);
  narrate_expiry (terminal);
  if (terminal->options->bot == NULL)
    terminal->input = gin_terminal_input_new (terminal->game, terminal->chat, terminal->listing,
                                              consider_turn, terminal);
  if (gin_game_get_session (terminal->game) == NULL)
    gin_game_set_session (terminal->game, terminal->session);
}

static void
on_asked (Terminal *terminal, const char *text)
{
  narrate (terminal, text);
  /* Translators: what is typed stays in English. */
  narrate (terminal, _ ("Type yes or no."));
}

static void
watch (Terminal *terminal)
{
  g_signal_connect_swapped (terminal->game, "updated", G_CALLBACK (cancel_bot), terminal);
  g_signal_connect_swapped (terminal->game, "said", G_CALLBACK (on_said), terminal);
  g_signal_connect_swapped (terminal->game, "ended", G_CALLBACK (on_ended), terminal);
  g_signal_connect_swapped (terminal->game, "alarm", G_CALLBACK (on_alarm), terminal);
  g_signal_connect_swapped (terminal->game, "left", G_CALLBACK (on_left), terminal);
  g_signal_connect_swapped (terminal->session, "seated", G_CALLBACK (on_seated), terminal);
  g_signal_connect_swapped (terminal->session, "failed", G_CALLBACK (on_failed), terminal);
  g_signal_connect_swapped (terminal->session, "moved", G_CALLBACK (on_moved), terminal);
  g_signal_connect_swapped (terminal->session, "changed", G_CALLBACK (consider_turn), terminal);
  g_signal_connect_swapped (terminal->listing, "asked", G_CALLBACK (on_asked), terminal);
}

static void
on_error (GinMatchStore *store, const char *last_error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("The match cannot be added to your history. %s"), last_error);

  gin_cli_fail (text);
}

/* A bot's own match is not the player's, and one that it only finishes is not all theirs. */
static void
keep_history (Terminal *terminal, const char *folder, bool returns)
{
  g_autoptr (GinMatchStore) store = gin_match_store_new (folder);

  terminal->assists = terminal->options->bot != NULL && returns;
  if (gin_match_store_get_error (store) != NULL)
    on_error (store, gin_match_store_get_error (store));
  g_signal_connect (store, "failed", G_CALLBACK (on_error), NULL);
  gin_online_autosave_follow (store, terminal->remote, terminal->options->bot != NULL && !returns);
}

/* The table keeps a result for longer until it hears that everyone has it. */
static void
wait_until_settled (GinRemoteSession *session)
{
  bool late = false;
  GSource *deadline = gin_deadline_start (SETTLING_MS, &late);

  while (gin_remote_session_is_settling (session) && !late)
    g_main_context_iteration (NULL, TRUE);
  gin_timer_stop (&deadline);
}

GinExit
gin_terminal_play (const GinInvocation *call, const GinTerminalOptions *options,
                   GinSavedSeats *saved_seats, const GinSavedSeat *seat, const GinTablePlan *plan)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  Terminal terminal = { .call = call, .options = options, .loop = loop, .hosts = plan != NULL };

  gin_hosting_set_site_factory (gin_web_site_new);
  terminal.remote = gin_seating_load_authorities (&error)
                        ? gin_remote_session_new (saved_seats, seat, plan, &error)
                        : NULL;
  terminal.session = GIN_SESSION (terminal.remote);
  if (terminal.remote == NULL)
    return gin_cli_fail (error->message);
  terminal.bot_task.level = options->level;
  memcpy (&terminal.bot_task.seed, gin_seed_new_secret ().bytes, sizeof terminal.bot_task.seed);
  keep_history (&terminal, gin_saved_seats_get_folder (saved_seats), seat->seated);
  terminal.game = gin_game_new ();
  terminal.chat = gin_chat_new (terminal.game);
  terminal.listing = gin_listing_new (terminal.remote, saved_seats);
  watch (&terminal);
  /* A seat that is already held says so while it waits for its server. */
  if (seat->seated)
    gin_game_set_session (terminal.game, terminal.session);
  g_main_loop_run (loop);

  g_clear_handle_id (&terminal.turn_source, g_source_remove);
  cancel_bot (&terminal);
  g_clear_pointer (&terminal.input, gin_terminal_input_free);
  g_signal_handlers_disconnect_by_data (terminal.session, &terminal);
  g_signal_handlers_disconnect_by_data (terminal.game, &terminal);
  g_object_unref (terminal.listing);
  wait_until_settled (terminal.remote);
  g_object_unref (terminal.chat);
  g_object_unref (terminal.game);
  g_object_unref (terminal.session);
  /* Lets the goodbye go out. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  gin_port_forwarding_wait_for_removal ();
  return terminal.alarmed ? GIN_EXIT_ERROR : terminal.status;
}
