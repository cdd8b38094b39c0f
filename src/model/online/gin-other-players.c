#include "model/online/gin-other-players.h"

#include "model/base/gin-grammar.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

GinSeats
gin_other_players_friends (const GinClientState *state)
{
  GinSeats friends = 0;

  for (GinSeat seat = 0; seat < state->view.table.rules.players; seat++)
    if (seat != state->seat && !state->is_bot[seat])
      friends |= gin_seats_of (seat);
  return friends;
}

static GinSeats
friends_with (const GinClientState *state, const bool flags[GIN_MAX_SEATS])
{
  GinSeats seats = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seats |= flags[seat] ? gin_seats_of (seat) : 0;
  return seats & gin_other_players_friends (state);
}

static GinSeats
friends_seated (const GinClientState *state)
{
  bool seated[GIN_MAX_SEATS];

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seated[seat] = state->names[seat].text[0] != '\0';
  return friends_with (state, seated);
}

const char *
gin_other_players_name (const GinClientState *state, GinSeat seat)
{
  const char *name = state->names[seat].text;

  if (state->is_bot[seat])
    return gin_bot_name (state->view.table.rules.players, seat);
  /* Translators: stands for a name that is not known yet. It may have forms. */
  return *name != '\0' ? name : gin_grammar_noun (C_ ("player", "Your friend"));
}

static char *
list_names (const GinClientState *state, GinSeats seats)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (; seats; seats &= seats - 1)
    g_ptr_array_add (names, (gpointer) gin_other_players_name (state, gin_seats_first (seats)));
  return gin_words_list (names);
}

GinName
gin_other_players_label (const GinClientState *state)
{
  g_autofree char *names = list_names (state, friends_seated (state));
  g_autofree char *plain = gin_text_make_plain (names, GIN_MAX_NAME_CHARS);
  GinName label = { "" };

  g_strlcpy (label.text, plain, sizeof label.text);
  return label;
}

int
gin_other_players_count_missing (const GinClientState *state)
{
  return gin_seats_count (gin_other_players_friends (state) & ~friends_seated (state));
}

static char *
describe_missing (int missing)
{
  return gin_words_format (
      ngettext ("Waiting for %d more player.", "Waiting for %d more players.", (gulong) missing),
      missing);
}

void
gin_other_players_add_arrival (const GinClientState *state, GinSeat seat, GString *text)
{
  if (gin_other_players_count_missing (state) == 0)
    return;
  gin_words_add (text, _ ("%s has joined."), gin_other_players_name (state, seat));
  gin_words_add_taken (text, describe_missing (gin_other_players_count_missing (state)));
}

void
gin_other_players_add_welcome (const GinClientState *state, GString *text)
{
  const int players = state->view.table.rules.players;
  g_autofree char *names =
      list_names (state, (gin_seats_of (players) - 1) & ~gin_seats_of (state->seat));

  if (players == GIN_MIN_SEATS)
    /* Translators: %s is the opponent. */
    gin_words_add (text, _ ("You are playing %s."), names);
  else
    gin_words_add (text, _ ("At the table with you: %s."), names);
}

static char *
rematch_prompt (const GinClientState *state, bool wants_rematch)
{
  const GinSeats asked = friends_with (state, state->wants_rematch);
  const GinSeats seats = wants_rematch ? gin_other_players_friends (state) & ~asked : asked;
  g_autofree char *names = list_names (state, seats);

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
gin_other_players_prompt (const GinClientState *state, bool wants_rematch, bool is_ready)
{
  const GinPhase phase = state->view.table.phase;
  const GinSeats unready = gin_other_players_friends (state) & ~friends_with (state, state->ready);
  g_autofree char *names = list_names (state, unready);

  if (phase == GIN_PHASE_MATCH_OVER)
    return rematch_prompt (state, wants_rematch);
  if (gin_other_players_count_missing (state) > 0)
    return gin_seats_count (gin_other_players_friends (state)) > 1
               ? describe_missing (gin_other_players_count_missing (state))
               : NULL;
  if (phase == GIN_PHASE_BETWEEN_HANDS && is_ready && unready)
    /* Translators: %s is one name, or a list of them. */
    return gin_words_format (ngettext ("Waiting for %s to be ready.", "Waiting for %s to be ready.",
                                       (gulong) gin_seats_count (unready)),
                             names);
  return NULL;
}

GinSeats
gin_other_players_find_replaceable (const GinClientState *state, GinSeats absent)
{
  const GinTable *table = &state->view.table;
  const GinSeats playing = gin_other_players_friends (state) & ~state->handed_over;

  if (table->rules.players == GIN_MIN_SEATS || table->phase == GIN_PHASE_MATCH_OVER
      || gin_other_players_count_missing (state) > 0 || playing == 0
      || gin_seats_has (state->handed_over, state->seat))
    return 0;
  return (playing & absent) | gin_seats_of (state->seat);
}
