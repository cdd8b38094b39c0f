#include "model/online/gin-held-seat.h"

#include "model/base/gin-words.h"
#include "model/online/gin-reach-text.h"
#include "util/gin-i18n.h"

#include <unistd.h>

enum
{
  /* Every move puts the table's date off a little, which is not worth a write to the disk. */
  SMALL_EXTENSION_SECONDS = 10 * 60,
  FIRST_PAGE_PORT = 4620,
  LAST_PAGE_PORT = 4639,
};

static void
save (GinHeldSeat *seat)
{
  g_autoptr (GError) error = NULL;

  if (seat->saved_seats != NULL
      && !gin_saved_seats_save (seat->saved_seats, &seat->saved_seat, &error)
      && seat->save_error == NULL)
    seat->save_error = gin_words_sanitize (error->message);
}

void
gin_held_seat_set_locked (GinHeldSeat *seat, bool locked)
{
  if (locked && seat->lock < 0 && seat->saved_seats != NULL)
    seat->lock = gin_saved_seats_lock (seat->saved_seats, &seat->saved_seat);
  else if (!locked && seat->lock >= 0)
    {
      close (seat->lock);
      seat->lock = -1;
    }
}

/* The lesser places come and go, as IPv6 addresses do daily, so only the first one is news. */
static bool
publish_address (GinHeldSeat *seat)
{
  const GinAddress before = seat->saved_seat.table.server;
  const GinAddress now = seat->internet != NULL ? gin_internet_table_get_address (seat->internet)
                                                : gin_hosting_get_address (seat->hosting);
  const GinAddress first_before = gin_address_pick (&before, 0);
  const GinAddress first_now = gin_address_pick (&now, 0);

  seat->moved |= seat->saved_seat.seated && !gin_address_equal (&first_before, &first_now);
  seat->saved_seat.table.server = now;
  return !gin_address_equal (&before, &now);
}

static bool
start_hosting (GinHeldSeat *seat, const char *folder, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (seat->saved_seat.role == GIN_ROLE_HOST_INTERNET)
    seat->internet = gin_internet_table_acquire (folder, &seat->saved_seat, &failure);
  else
    seat->hosting = gin_hosting_acquire (folder, seat->saved_seat.table.server.port, &failure);
  if (failure == NULL)
    publish_address (seat);
  /* Another of the user's programs is serving the tables, and the invitation leads to it. */
  else if (!seat->saved_seat.seated || !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s ",
                                  _ ("This computer cannot host the table."));
      return false;
    }
  return true;
}

/* A browser knows its seat by the page's address, so no two tables may ever want the same port. */
static guint16
choose_page_port (const GinHeldSeat *seat)
{
  g_autoptr (GArray) others = gin_saved_seats_list (seat->saved_seats);

  for (int port = FIRST_PAGE_PORT; port <= LAST_PAGE_PORT; port++)
    {
      bool is_wanted = false;

      for (guint i = 0; i < others->len; i++)
        is_wanted |= g_array_index (others, GinSavedSeat, i).page_port == port;
      if (!is_wanted)
        return (guint16) port;
    }
  return 0;
}

static bool
open_page (GinHeldSeat *seat, GinBrowserAccess access, GError **error)
{
  const guint16 before = seat->saved_seat.page_port;

  if (seat->internet != NULL)
    gin_internet_table_open_to_browsers (seat->internet);
  if (seat->hosting == NULL)
    return true;
  if (access != seat->saved_seat.browsers || seat->page == NULL)
    {
      g_clear_object (&seat->page);
      seat->page = gin_hosting_acquire_page (seat->hosting, &seat->saved_seat.table.code,
                                             before != 0 ? before : choose_page_port (seat),
                                             access == GIN_BROWSERS_ENCRYPTED, error);
    }
  if (seat->page == NULL)
    return false;
  seat->saved_seat.page_port = gin_hosting_get_loopback (seat->page).port;
  seat->moved |= before != 0 && before != seat->saved_seat.page_port;
  return true;
}

bool
gin_held_seat_admit_browsers (GinHeldSeat *seat, GinBrowserAccess access, GError **error)
{
  const bool is_open = open_page (seat, access, error);

  seat->saved_seat.browsers = !is_open ? GIN_BROWSERS_OFF
                              : seat->saved_seat.role == GIN_ROLE_HOST_HERE
                                  ? access
                                  : GIN_BROWSERS_ENCRYPTED;
  save (seat);
  return is_open;
}

bool
gin_held_seat_take (GinHeldSeat *seat, GinSavedSeats *saved_seats, const GinSavedSeat *saved_seat,
                    GError **error)
{
  *seat = (GinHeldSeat){ .saved_seat = *saved_seat, .lock = -1, .told = GIN_REACH_ASKING };
  if (gin_saved_seat_runs_server (saved_seat)
      && !start_hosting (seat, gin_saved_seats_get_folder (saved_seats), error))
    return false;
  g_set_object (&seat->saved_seats, saved_seats);
  if (saved_seat->browsers != GIN_BROWSERS_OFF && !open_page (seat, saved_seat->browsers, NULL))
    seat->saved_seat.browsers = GIN_BROWSERS_OFF;
  /* Before any greeting, so that no crash can leave a seat whose token is lost. */
  save (seat);
  gin_held_seat_set_locked (seat, true);
  return true;
}

void
gin_held_seat_release (GinHeldSeat *seat)
{
  gin_held_seat_set_locked (seat, false);
  g_clear_object (&seat->page);
  g_clear_object (&seat->hosting);
  g_clear_object (&seat->internet);
  g_clear_object (&seat->saved_seats);
  g_clear_pointer (&seat->save_error, g_free);
}

bool
gin_held_seat_awaits_router (const GinHeldSeat *seat)
{
  return !seat->saved_seat.seated && seat->internet != NULL
         && gin_internet_table_get_reach (seat->internet) == GIN_REACH_ASKING;
}

void
gin_held_seat_follow_router (GinHeldSeat *seat, GString *news)
{
  const GinReach reach = gin_internet_table_get_reach (seat->internet);

  if (publish_address (seat))
    save (seat);
  /* With no outer address left, no new invitation would help. */
  seat->moved &= !gin_reach_is_private (reach);
  if (reach != seat->told)
    gin_words_add_taken (news, gin_reach_describe (reach, &seat->saved_seat.table.server));
  seat->told = reach;
}

void
gin_held_seat_confirm (GinHeldSeat *seat, const GinName *friend_name, bool full, gint64 expires_at)
{
  const gint64 extension = expires_at - seat->saved_seat.expires_at;

  if (seat->saved_seat.seated && extension >= 0 && extension < SMALL_EXTENSION_SECONDS
      && full == seat->saved_seat.full
      && g_str_equal (friend_name->text, seat->saved_seat.friend_name.text))
    return;
  seat->saved_seat.seated = true;
  seat->saved_seat.full = full;
  seat->saved_seat.friend_name = *friend_name;
  seat->saved_seat.expires_at = expires_at;
  save (seat);
}

void
gin_held_seat_forget (GinHeldSeat *seat)
{
  if (seat->saved_seats != NULL)
    gin_saved_seats_forget (seat->saved_seats, &seat->saved_seat);
}

GinInvitation
gin_held_seat_route (const GinHeldSeat *seat)
{
  GinInvitation route = seat->saved_seat.table;

  if (seat->hosting != NULL)
    route.server = gin_hosting_get_loopback (seat->hosting);
  else if (seat->internet != NULL)
    route.server = gin_internet_table_get_loopback (seat->internet);
  return route;
}

static GinTurnState
find_turn (const GinClientState *state)
{
  if (state->view.table.phase == GIN_PHASE_MATCH_OVER)
    return GIN_TURN_MATCH_OVER;
  if (state->view.table.hand_number == 0)
    return GIN_TURN_UNKNOWN;
  return state->view.table.to_move == state->seat
                 || (state->committed && !state->ready[state->seat])
             ? GIN_TURN_OWN
             : GIN_TURN_OTHERS;
}

void
gin_held_seat_save_summary (GinHeldSeat *seat, const GinClientState *state)
{
  const GinTable *table = &state->view.table;
  GinTableSummary summary = { table->rules.variant, table->score.totals[state->seat], G_MININT,
                              find_turn (state) };

  for (GinSeat other = 0; other < table->rules.players; other++)
    if (gin_rules_side (&table->rules, other) != gin_rules_side (&table->rules, state->seat))
      summary.rival_total = MAX (summary.rival_total, table->score.totals[other]);
  seat->saved_seat.summary = summary;
  if (seat->saved_seats != NULL)
    gin_saved_seats_save_summary (seat->saved_seats, &seat->saved_seat);
}
