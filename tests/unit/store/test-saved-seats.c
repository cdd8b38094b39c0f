#include "model/online/gin-seating.h"
#include "store/gin-database.h"
#include "support/gin-test.h"
#include "util/gin-seeds.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct
{
  char *folder;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_dir_make_tmp ("gin-rummy-XXXXXX", NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_autoptr (GDir) folder = g_dir_open (f->folder, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (f->folder, name, NULL);

      g_assert_cmpint (g_remove (path), ==, 0);
    }
  g_assert_cmpint (g_rmdir (f->folder), ==, 0);
  g_free (f->folder);
}

static GinInvitation
invitation (const char *server)
{
  g_autofree char *text = g_strconcat (server, " Q3AY-0G5W-PW56", NULL);
  GinInvitation table;

  g_assert_cmpint (gin_invitation_parse (text, &table), ==, GIN_NET_ERROR_NONE);
  return table;
}

static bool
returns_to (GinSavedSeats *saved_seats, const char *server, const GinSavedSeat *seat)
{
  const GinInvitation table = invitation (server);
  const GinSavedSeat found = gin_seating_join (saved_seats, &table, "Other");

  return gin_seed_equal (&found.token, &seat->token);
}

static GinSavedSeat
save_seat (GinSavedSeats *saved_seats, const char *server)
{
  const GinInvitation table = invitation (server);
  const GinSavedSeat seat = gin_seating_join (saved_seats, &table, "'); DROP TABLE seats; --");

  g_assert_true (gin_saved_seats_save (saved_seats, &seat, NULL));
  return seat;
}

static void
test_a_seat_is_kept_privately (Fixture *f, gconstpointer data)
{
  g_autoptr (GinSavedSeats) writer = gin_saved_seats_new (f->folder);
  g_autoptr (GinSavedSeats) reader = gin_saved_seats_new (f->folder);
  g_autofree char *path = g_build_filename (gin_saved_seats_get_folder (writer), "player.db", NULL);
  const GinSavedSeat seat = save_seat (writer, "example.org");
  g_autoptr (GArray) list = gin_saved_seats_list (reader);
  GStatBuf status;

  g_assert_cmpuint (list->len, ==, 1);
  g_assert_cmpstr (g_array_index (list, GinSavedSeat, 0).name.text, ==, seat.name.text);
  g_assert_true (gin_seed_equal (&g_array_index (list, GinSavedSeat, 0).secret, &seat.secret));
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0077, ==, 0);
  gin_saved_seats_forget (writer, &seat);
  g_assert_false (returns_to (reader, "example.org", &seat));
}

static void
test_a_token_goes_only_to_its_own_server (Fixture *f, gconstpointer data)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);
  const GinSavedSeat public = save_seat (saved_seats, "example.org");
  const GinSavedSeat home = save_seat (saved_seats, "192.168.1.2");

  g_assert_true (returns_to (saved_seats, "example.org", &public));
  g_assert_false (returns_to (saved_seats, "example.net", &public));
  g_assert_false (returns_to (saved_seats, "ws://example.org:443", &public));
  g_assert_false (returns_to (saved_seats, "example.net", &home));
  g_assert_true (returns_to (saved_seats, "192.168.1.3", &home));
}

static void
test_a_seat_in_use_is_taken_only_at_a_full_table (Fixture *f, gconstpointer data)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);
  GinSavedSeat seat = save_seat (saved_seats, "example.org");
  const int lock = gin_saved_seats_lock (saved_seats, &seat);

  g_assert_false (returns_to (saved_seats, "example.org", &seat));
  seat.full = true;
  g_assert_true (gin_saved_seats_save (saved_seats, &seat, NULL));
  g_assert_true (returns_to (saved_seats, "example.org", &seat));
  close (lock);
  g_assert_true (returns_to (saved_seats, "example.org", &seat));
}

static void
test_schemas_only_move_forward (Fixture *f, gconstpointer data)
{
  static const char *const first[] = { "CREATE TABLE a (x); INSERT INTO a VALUES (7)", NULL };
  static const char *const second[] = { "never run", "ALTER TABLE a ADD y", NULL };
  g_autoptr (GError) error = NULL;

  sqlite3_close (gin_database_open (f->folder, "test.db", first, NULL));

  g_autoptr (sqlite3) migrated = gin_database_open (f->folder, "test.db", second, NULL);
  g_autoptr (sqlite3_stmt) row = gin_database_query (migrated, "SELECT x, y FROM a");

  g_assert_null (gin_database_open (f->folder, "test.db", first, &error));
  gin_assert_contains (error->message, "later version");
  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  g_assert_cmpint (sqlite3_column_int (row, 0), ==, 7);
}

static void
test_a_damaged_file_is_reported_and_kept (Fixture *f, gconstpointer data)
{
  static const char junk[] = "This is no database, but it may matter to someone.";
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);
  g_autofree char *path = g_build_filename (f->folder, "player.db", NULL);
  const GinSavedSeat seat = gin_seating_host (NULL, "Host");
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, junk, -1, NULL));
  g_assert_false (gin_saved_seats_save (saved_seats, &seat, &error));
  gin_assert_contains (error->message, "player.db: ");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, junk);
}

#define PIN "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

/* Where the token of a seat at @held would go, if its player followed an invitation to @invited. */
static const char *
destination (Fixture *f, const char *held, const char *invited)
{
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (f->folder);
  const GinSavedSeat seat = save_seat (saved_seats, held);
  const GinInvitation table = invitation (invited);
  const GinSavedSeat found = gin_seating_join (saved_seats, &table, "Other");
  g_autofree char *server = gin_address_format (&found.table.server);

  gin_saved_seats_forget (saved_seats, &seat);
  return gin_seed_equal (&found.token, &seat.token) ? gin_test_keep (server) : NULL;
}

static void
test_a_seat_follows_its_server_to_tls (Fixture *f, gconstpointer data)
{
  g_assert_cmpstr (destination (f, "192.168.1.2", "203.0.113.7:1/or/192.168.1.3/4617/key/" PIN), ==,
                   "192.168.1.3:4617/key/" PIN);
  g_assert_cmpstr (destination (f, "ws://203.0.113.7:1", "203.0.113.8:1/or/203.0.113.7/1/key/" PIN),
                   ==, "203.0.113.7:1/key/" PIN);
  g_assert_null (destination (f, "192.168.1.2", "203.0.113.7:1/key/" PIN));
  g_assert_null (destination (f, "ws://203.0.113.7:1", "203.0.113.8:1/key/" PIN));
  g_assert_null (destination (f, "example.org", "example.org:443/key/" PIN));
}

static void
test_a_pinned_seat_is_never_weakened (Fixture *f, gconstpointer data)
{
  g_assert_cmpstr (destination (f, "10.0.0.1:1/key/" PIN, "10.0.0.2:2/key/0123456789AB"), ==,
                   "10.0.0.2:2/key/" PIN);
  g_assert_cmpstr (destination (f, "10.0.0.1:1/key/0123456789AB", "10.0.0.2:2/key/" PIN), ==,
                   "10.0.0.2:2/key/" PIN);
  g_assert_null (destination (f, "10.0.0.1:1/key/" PIN, "10.0.0.1:1/key/0123456789AC"));
  g_assert_null (destination (f, "10.0.0.1:1/key/" PIN, "10.0.0.1:1"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/saved-seats/a-seat-is-kept-privately", Fixture, NULL, set_up,
              test_a_seat_is_kept_privately, tear_down);
  g_test_add ("/saved-seats/a-token-goes-only-to-its-own-server", Fixture, NULL, set_up,
              test_a_token_goes_only_to_its_own_server, tear_down);
  g_test_add ("/saved-seats/a-seat-in-use-is-taken-only-at-a-full-table", Fixture, NULL, set_up,
              test_a_seat_in_use_is_taken_only_at_a_full_table, tear_down);
  g_test_add ("/saved-seats/schemas-only-move-forward", Fixture, NULL, set_up,
              test_schemas_only_move_forward, tear_down);
  g_test_add ("/saved-seats/a-damaged-file-is-reported-and-kept", Fixture, NULL, set_up,
              test_a_damaged_file_is_reported_and_kept, tear_down);
  g_test_add ("/saved-seats/a-seat-follows-its-server-to-tls", Fixture, NULL, set_up,
              test_a_seat_follows_its_server_to_tls, tear_down);
  g_test_add ("/saved-seats/a-pinned-seat-is-never-weakened", Fixture, NULL, set_up,
              test_a_pinned_seat_is_never_weakened, tear_down);
  return g_test_run ();
}
