#include "model/online/gin-other-players.h"

#include "model/base/gin-grammar.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"

#include <glib/gi18n.h>

GinSeats
gin_other_players_friends (const GinClientState *client_state)
{
  GinSeats friends = 0;

  for (GinSeat seat = 0; seat < client_state->view.table.rules.players; seat++)
    if (seat != client_state->seat && !client_state->is_bot[seat])
      friends |= gin_seats_of (seat);
  return friends;
}

static GinSeats
friends_with (const GinClientState *client_state, const bool flags[GIN_MAX_SEATS])
{
  GinSeats seats = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seats |= flags[seat] ? gin_seats_of (seat) : 0;
  return seats & gin_other_players_friends (client_state);
}

static GinSeats
friends_seated (const GinClientState *client_state)
{
  bool seated[GIN_MAX_SEATS];

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seated[seat] = client_state->names[seat].text[0] != '\0';
  return friends_with (client_state, seated);
}

const char *
gin_other_players_name (const GinClientState *client_state, GinSeat seat)
{
  const char *name = client_state->names[seat].text;

  if (client_state->is_bot[seat])
    return gin_bot_name (client_state->view.table.rules.players, seat);
  /* Translators: stands for a name that is not known yet. It may have forms. */
  return *name != '\0' ? name : gin_grammar_noun (C_ ("player", "Your friend"));
}

static char *
list_names (const GinClientState *client_state, GinSeats seats)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (; seats; seats &= seats - 1)
    g_ptr_array_add (names,
                     (gpointer) gin_other_players_name (client_state, gin_seats_first (seats)));
  return gin_words_list (names);
}

GinName
gin_other_players_label (const GinClientState *client_state)
{
  g_autofree char *names = list_names (client_state, friends_seated (client_state));
  g_autofree char *plain = gin_text_make_plain (names, GIN_MAX_NAME_CHARS);
  GinName label = { "" };

  g_strlcpy (label.text, plain, sizeof label.text);
  return label;
}

int
gin_other_players_count_missing (const GinClientState *client_state)
{
  return gin_seats_count (gin_other_players_friends (client_state)
                          & ~friends_seated (client_state));
}

static char *
describe_missing (int missing)
{
  return gin_words_format (
      ngettext ("Waiting for %d more player.", "Waiting for %d more players.", (gulong) missing),
      missing);
}

void
gin_other_players_add_arrival (const GinClientState *client_state, GinSeat seat, GString *text)
{
  if (gin_other_players_count_missing (client_state) == 0)
    return;
  gin_words_add (text, _ ("%s has joined."), gin_other_players_name (client_state, seat));
  gin_words_add_taken (text, describe_missing (gin_other_players_count_missing (client_state)));
}

void
gin_other_players_add_welcome (const GinClientState *client_state, GString *text)
{
  const int players = client_state->view.table.rules.players;
  g_autofree char *names =
      list_names (client_state, (gin_seats_of (players) - 1) & ~gin_seats_of (client_state->seat));

  if (players == GIN_MIN_SEATS)
    /* Translators: %s is the opponent. */
    gin_words_add (text, _ ("You are playing %s."), names);
  else
    gin_words_add (text, _ ("At the table with you: %s."), names);
}

static char *
rematch_prompt (const GinClientState *client_state, bool wants_rematch)
{
  const GinSeats asked = friends_with (client_state, client_state->wants_rematch);
  const GinSeats seats = wants_rematch ? gin_other_players_friends (client_state) & ~asked : asked;
  g_autofree char *names = list_names (client_state, seats);

  if (seats == 0)
    return NULL;
  if (wants_rematch)
    /* Translators: %s is one name, or a list of them. */
    return gin_words_format (ngettext ("Waiting for %s to agree to a rematch.",
                                       "Waiting for %s to agree to a rematch.",
                                       (gulong) gin_seats_count (seats)),
                             names);
  /* Translators: %s is one name, or a list of them. */
  return gin_words_format (ngettext ("%s would like a rematch.", "%s would like a rematch.",
                                     (gulong) gin_seats_count (seats)),
                           names);
}

char *
gin_other_players_prompt (const GinClientState *client_state, bool wants_rematch, bool is_ready)
{
  const GinPhase phase = client_state->view.table.phase;
  const GinSeats unready =
      gin_other_players_friends (client_state) & ~friends_with (client_state, client_state->ready);
  g_autofree char *names = list_names (client_state, unready);

  if (phase == GIN_PHASE_MATCH_OVER)
    return rematch_prompt (client_state, wants_rematch);
  if (gin_other_players_count_missing (client_state) > 0)
    return gin_seats_count (gin_other_players_friends (client_state)) > 1
               ? describe_missing (gin_other_players_count_missing (client_state))
               : NULL;
  if (phase == GIN_PHASE_BETWEEN_HANDS && is_ready && unready)
    /* Translators: %s is one name, or a list of them. */
    return gin_words_format (ngettext ("Waiting for %s to be ready.", "Waiting for %s to be ready.",
                                       (gulong) gin_seats_count (unready)),
                             names);
  return NULL;
}
