#include "model/online/gin-company.h"

#include "model/base/gin-grammar.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-words.h"

#include <glib/gi18n.h>

GinSeats
gin_company_friends (const GinFollower *follower)
{
  GinSeats friends = 0;

  for (GinSeat seat = 0; seat < follower->view.table.rules.players; seat++)
    if (seat != follower->seat && !follower->is_bot[seat])
      friends |= gin_seats_of (seat);
  return friends;
}

static GinSeats
friends_with (const GinFollower *follower, const bool flags[GIN_MAX_SEATS])
{
  GinSeats seats = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seats |= flags[seat] ? gin_seats_of (seat) : 0;
  return seats & gin_company_friends (follower);
}

static GinSeats
friends_seated (const GinFollower *follower)
{
  bool seated[GIN_MAX_SEATS];

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    seated[seat] = follower->names[seat].text[0] != '\0';
  return friends_with (follower, seated);
}

const char *
gin_company_name (const GinFollower *follower, GinSeat seat)
{
  const char *name = follower->names[seat].text;

  if (follower->is_bot[seat])
    return gin_bot_name (follower->view.table.rules.players, seat);
  /* Translators: stands for a name that is not known yet. It may have forms. */
  return *name != '\0' ? name : gin_grammar_noun (C_ ("player", "Your friend"));
}

static char *
list_names (const GinFollower *follower, GinSeats seats)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (; seats; seats &= seats - 1)
    g_ptr_array_add (names, (gpointer) gin_company_name (follower, gin_seats_first (seats)));
  return gin_words_list (names);
}

GinName
gin_company_label (const GinFollower *follower)
{
  g_autofree char *names = list_names (follower, friends_seated (follower));
  g_autofree char *plain = gin_text_make_plain (names, GIN_MAX_NAME_CHARS);
  GinName label = { "" };

  g_strlcpy (label.text, plain, sizeof label.text);
  return label;
}

int
gin_company_count_missing (const GinFollower *follower)
{
  return gin_seats_count (gin_company_friends (follower) & ~friends_seated (follower));
}

static char *
describe_missing (int missing)
{
  return gin_words_format (
      ngettext ("Waiting for %d more player.", "Waiting for %d more players.", (gulong) missing),
      missing);
}

void
gin_company_add_arrival (const GinFollower *follower, GinSeat seat, GString *text)
{
  if (gin_company_count_missing (follower) == 0)
    return;
  gin_words_add (text, _ ("%s has joined."), gin_company_name (follower, seat));
  gin_words_add_taken (text, describe_missing (gin_company_count_missing (follower)));
}

void
gin_company_add_welcome (const GinFollower *follower, GString *text)
{
  const int players = follower->view.table.rules.players;
  g_autofree char *names =
      list_names (follower, (gin_seats_of (players) - 1) & ~gin_seats_of (follower->seat));

  if (players == GIN_MIN_SEATS)
    /* Translators: %s is the opponent. */
    gin_words_add (text, _ ("You are playing %s."), names);
  else
    gin_words_add (text, _ ("At the table with you: %s."), names);
}

static char *
rematch_prompt (const GinFollower *follower, bool wants_rematch)
{
  const GinSeats asked = friends_with (follower, follower->wants_rematch);
  const GinSeats seats = wants_rematch ? gin_company_friends (follower) & ~asked : asked;
  g_autofree char *names = list_names (follower, seats);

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
gin_company_prompt (const GinFollower *follower, bool wants_rematch, bool is_ready)
{
  const GinPhase phase = follower->view.table.phase;
  const GinSeats unready =
      gin_company_friends (follower) & ~friends_with (follower, follower->ready);
  g_autofree char *names = list_names (follower, unready);

  if (phase == GIN_PHASE_MATCH_OVER)
    return rematch_prompt (follower, wants_rematch);
  if (gin_company_count_missing (follower) > 0)
    return gin_seats_count (gin_company_friends (follower)) > 1
               ? describe_missing (gin_company_count_missing (follower))
               : NULL;
  if (phase == GIN_PHASE_BETWEEN_HANDS && is_ready && unready)
    /* Translators: %s is one name, or a list of them. */
    return gin_words_format (ngettext ("Waiting for %s to be ready.", "Waiting for %s to be ready.",
                                       (gulong) gin_seats_count (unready)),
                             names);
  return NULL;
}
