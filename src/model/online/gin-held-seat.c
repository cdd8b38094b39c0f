#include "model/online/gin-held-seat.h"

#include "model/base/gin-words.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-reach-text.h"
#include "util/gin-i18n.h"

#include <unistd.h>

/* Every move puts the table's date off a little, which is not worth a write to the disk. */
enum
{
  SMALL_EXTENSION_SECONDS = 10 * 60
};

static void
save (GinHeldSeat *seat)
{
  g_autoptr (GError) error = NULL;

  if (!gin_saved_seats_save (seat->saved_seats, &seat->saved_seat, &error)
      && seat->save_error == NULL)
    seat->save_error = gin_words_sanitize (error->message);
}

void
gin_held_seat_set_locked (GinHeldSeat *seat, bool locked)
{
  if (locked && seat->lock < 0)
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

bool
gin_held_seat_take (GinHeldSeat *seat, GinSavedSeats *saved_seats, const GinSavedSeat *saved_seat,
                    GError **error)
{
  *seat = (GinHeldSeat){ .saved_seat = *saved_seat, .lock = -1, .told = GIN_REACH_ASKING };
  if (gin_saved_seat_runs_server (saved_seat)
      && !start_hosting (seat, gin_saved_seats_get_folder (saved_seats), error))
    return false;
  seat->saved_seats = g_object_ref (saved_seats);
  /* Before any greeting, so that no crash can leave a seat whose token is lost. */
  save (seat);
  gin_held_seat_set_locked (seat, true);
  return true;
}

void
gin_held_seat_release (GinHeldSeat *seat)
{
  gin_held_seat_set_locked (seat, false);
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

void
gin_held_seat_add_invitation (const GinHeldSeat *seat, bool spelled, GPtrArray *rows)
{
  const GinInvitation *table = &seat->saved_seat.table;

  gin_invitation_add_link (table, rows);
  if (seat->internet != NULL)
    gin_reach_add_rows (gin_internet_table_get_reach (seat->internet), &table->server, rows);
  else if (seat->hosting != NULL)
    gin_home_reach_add_rows (&table->server, rows);
  gin_invitation_add_phone_rows (table, spelled, rows);
}
