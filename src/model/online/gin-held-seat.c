#include "model/online/gin-held-seat.h"

#include "model/base/gin-words.h"
#include "model/online/gin-invitation-words.h"

#include <glib/gi18n.h>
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

  if (!gin_bookmarks_save (seat->bookmarks, &seat->bookmark, &error) && seat->save_fault == NULL)
    seat->save_fault = gin_words_sanitize (error->message);
}

void
gin_held_seat_set_locked (GinHeldSeat *seat, bool locked)
{
  if (locked && seat->lock < 0)
    seat->lock = gin_bookmarks_lock (seat->bookmarks, &seat->bookmark);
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
  const GinAddress before = seat->bookmark.table.server;
  const GinAddress now = seat->internet != NULL ? gin_internet_table_get_address (seat->internet)
                                                : gin_hosting_get_address (seat->hosting);
  const GinAddress first_before = gin_address_pick (&before, 0);
  const GinAddress first_now = gin_address_pick (&now, 0);

  seat->moved |= seat->bookmark.seated && !gin_address_equal (&first_before, &first_now);
  seat->bookmark.table.server = now;
  return !gin_address_equal (&before, &now);
}

static bool
start_hosting (GinHeldSeat *seat, const char *folder, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (seat->bookmark.role == GIN_ROLE_HOST_INTERNET)
    seat->internet = gin_internet_table_acquire (folder, &seat->bookmark, &fault);
  else
    seat->hosting = gin_hosting_acquire (folder, seat->bookmark.table.server.port, &fault);
  if (fault == NULL)
    publish_address (seat);
  /* Another of the user's programs is serving the tables, and the invitation leads to it. */
  else if (!seat->bookmark.seated || !g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&fault), "%s ",
                                  _ ("This computer cannot host the table."));
      return false;
    }
  return true;
}

bool
gin_held_seat_take (GinHeldSeat *seat, GinBookmarks *bookmarks, const GinBookmark *bookmark,
                    GError **error)
{
  *seat = (GinHeldSeat){ .bookmark = *bookmark, .lock = -1, .told = GIN_REACH_ASKING };
  if (gin_bookmark_runs_server (bookmark)
      && !start_hosting (seat, gin_bookmarks_get_folder (bookmarks), error))
    return false;
  seat->bookmarks = g_object_ref (bookmarks);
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
  g_clear_object (&seat->bookmarks);
  g_clear_pointer (&seat->save_fault, g_free);
}

bool
gin_held_seat_awaits_router (const GinHeldSeat *seat)
{
  return !seat->bookmark.seated && seat->internet != NULL
         && gin_internet_table_get_reach (seat->internet) == GIN_REACH_ASKING;
}

void
gin_held_seat_follow_router (GinHeldSeat *seat, GString *news)
{
  const GinReach reach = gin_internet_table_get_reach (seat->internet);

  if (publish_address (seat))
    save (seat);
  /* With no outer address left, no new invitation would help. */
  seat->moved &= reach != GIN_REACH_PRIVATE;
  if (reach != seat->told)
    gin_words_add_taken (news, gin_reach_describe (reach, &seat->bookmark.table.server));
  seat->told = reach;
}

void
gin_held_seat_confirm (GinHeldSeat *seat, const GinName *friend_name, bool full, gint64 expires_at)
{
  const gint64 extension = expires_at - seat->bookmark.expires_at;

  if (seat->bookmark.seated && extension >= 0 && extension < SMALL_EXTENSION_SECONDS
      && full == seat->bookmark.full
      && g_str_equal (friend_name->text, seat->bookmark.friend_name.text))
    return;
  seat->bookmark.seated = true;
  seat->bookmark.full = full;
  seat->bookmark.friend_name = *friend_name;
  seat->bookmark.expires_at = expires_at;
  save (seat);
}

void
gin_held_seat_forget (GinHeldSeat *seat)
{
  gin_bookmarks_forget (seat->bookmarks, &seat->bookmark);
}

GinInvitation
gin_held_seat_route (const GinHeldSeat *seat)
{
  GinInvitation route = seat->bookmark.table;

  if (seat->hosting != NULL)
    route.server = gin_hosting_get_loopback (seat->hosting);
  else if (seat->internet != NULL)
    route.server = gin_internet_table_get_loopback (seat->internet);
  return route;
}

void
gin_held_seat_add_invitation (const GinHeldSeat *seat, GPtrArray *rows)
{
  const GinInvitation *table = &seat->bookmark.table;

  gin_invitation_add_link (table, rows);
  if (seat->internet != NULL)
    gin_reach_add_rows (gin_internet_table_get_reach (seat->internet), &table->server, rows);
  else if (seat->hosting != NULL)
    gin_home_reach_add_rows (&table->server, rows);
  gin_invitation_add_phone_rows (table, rows);
}
