#include "model/online/gin-seating.h"

#include "util/gin-i18n.h"
#include "util/gin-seeds.h"

static GinSavedSeat
new_seat (const GinInvitation *table, GinRole role, const char *name)
{
  g_autofree char *plain = gin_text_make_plain (name, GIN_MAX_NAME_CHARS);
  GinSavedSeat seat = {
    .table = *table, .role = role, .token = gin_seed_new_secret (), .secret = gin_seed_new_secret ()
  };

  g_strlcpy (seat.name.text, plain, sizeof seat.name.text);
  return seat;
}

GinSavedSeat
gin_seating_host (const GinAddress *server, const char *name)
{
  const GinInvitation table = { server != NULL ? *server
                                               : (GinAddress){ "127.0.0.1", GIN_DEFAULT_PORT },
                                gin_code_new () };

  return new_seat (&table, server != NULL ? GIN_ROLE_HOST : GIN_ROLE_HOST_HERE, name);
}

GinSavedSeat
gin_seating_host_for_internet (const char *name)
{
  const GinInvitation table = { { "127.0.0.1", GIN_INTERNET_PORT }, gin_code_new () };

  return new_seat (&table, GIN_ROLE_HOST_INTERNET, name);
}

/* Leaves @server with only its places on the home network, if it has any. */
static bool
keep_local_places (GinAddress *server)
{
  GinAddress local = { .tls = server->tls, .pin = server->pin };

  for (int place = 0; place <= server->other_count; place++)
    {
      const GinAddress one = gin_address_pick (server, place);

      if (gin_host_is_local (one.host))
        gin_address_add_place (&local, one.host, one.port);
    }
  if (local.host[0] != '\0')
    *server = local;
  return local.host[0] != '\0';
}

/* Whether the token of a seat that was taken at @held may go to @invited, which is narrowed or
 * completed to make that so. A friend's computer can change its address overnight. A real server's
 * token never goes elsewhere, or an opponent could get it by sending a forged invitation. */
static bool
admit_address (const GinAddress *held, GinAddress *invited)
{
  if (gin_fingerprint_matches (&held->pin, &invited->pin))
    {
      if (strlen (held->pin.text) > strlen (invited->pin.text))
        invited->pin = held->pin;
      return true;
    }
  if (!held->tls && gin_host_is_local (held->host))
    return (gin_address_is_pinned (invited) || !invited->tls) && keep_local_places (invited);
  return gin_address_equal (held, invited) || gin_address_succeeds (invited, held);
}

/* Two of the user's programs can play each other, so a seat in use comes last, and only if the
 * table has no other. */
static int
rank_seat (GinSavedSeats *saved_seats, const GinSavedSeat *seat)
{
  if (gin_saved_seats_is_in_use (saved_seats, seat))
    return seat->full ? 1 : 0;
  return seat->role == GIN_ROLE_GUEST ? 3 : 2;
}

GinSavedSeat
gin_seating_join (GinSavedSeats *saved_seats, const GinInvitation *table, const char *name)
{
  g_return_val_if_fail (GIN_IS_SAVED_SEATS (saved_seats), (GinSavedSeat){ 0 });

  g_autoptr (GArray) held = gin_saved_seats_list (saved_seats);
  GinSavedSeat best = new_seat (table, GIN_ROLE_GUEST, name);
  int best_rank = 0;

  for (guint i = 0; i < held->len; i++)
    {
      const GinSavedSeat *seat = &g_array_index (held, GinSavedSeat, i);
      GinAddress server = table->server;
      const bool is_there =
          g_str_equal (seat->table.code.text, table->code.text)
          && (gin_saved_seat_runs_server (seat) || admit_address (&seat->table.server, &server));
      const int rank = is_there ? rank_seat (saved_seats, seat) : 0;

      if (rank <= best_rank)
        continue;
      best_rank = rank;
      best = *seat;
      /* A host knows better than an old invitation where its table is. */
      if (!gin_saved_seat_runs_server (seat))
        best.table.server = server;
    }
  return best;
}

bool
gin_seating_find_with_friend (GinSavedSeats *saved_seats, const GinFriend *friend,
                              GinSavedSeat *seat)
{
  g_autoptr (GArray) held = gin_saved_seats_list (saved_seats);

  for (guint i = 0; i < held->len; i++)
    if (g_array_index (held, GinSavedSeat, i).seated
        && gin_friend_find_code (friend, &g_array_index (held, GinSavedSeat, i).table.code) >= 0)
      {
        *seat = g_array_index (held, GinSavedSeat, i);
        return true;
      }
  return false;
}

void
gin_seating_reserve (GinSavedSeats *saved_seats, const GinFriend *friend, GinSavedSeat *seat)
{
  seat->table.code = gin_friends_take_code (saved_seats, friend);
  seat->is_listed = false;
  if (!friend->shares_server)
    return;
  seat->role = GIN_ROLE_HOST;
  seat->table.server = friend->server;
}

char *
gin_seating_default_name (void)
{
  const char *real = g_get_real_name ();
  g_autofree char *first = g_strndup (real, strcspn (real, " "));
  g_autofree char *plain = gin_text_make_plain (first, GIN_MAX_NAME_CHARS);

  return g_strdup (gin_text_is_plain (plain, GIN_MAX_NAME_CHARS) && !g_str_equal (real, "Unknown")
                       ? plain
                       : _ ("Player"));
}

bool
gin_seating_load_authorities (GError **error)
{
  const char *file = g_getenv ("GIN_RUMMY_CA_FILE");

  if (file == NULL || *file == '\0')
    return true;

  g_autofree char *path = g_canonicalize_filename (file, NULL);
  g_autolist (GTlsCertificate) certificates = g_tls_certificate_list_new_from_file (path, error);
  g_autoptr (GTlsDatabase) database =
      certificates != NULL ? g_tls_file_database_new (path, error) : NULL;

  if (database != NULL)
    g_tls_backend_set_default_database (g_tls_backend_get_default (), database);
  else if (*error == NULL)
    g_set_error (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE, _ ("%s holds no certificate."),
                 path);
  return database != NULL;
}
