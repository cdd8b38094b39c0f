#include "store/gin-friends.h"

GinCode
gin_friend_get_code (const GinFriend *friend, int offset)
{
  g_autofree char *purpose = g_strdup_printf ("table %d", friend->next_table + offset);
  const GinSeed bits = gin_secret_derive (&friend->secret, purpose);
  GinCode code = { "" };

  gin_digits_encode (bits.bytes, code.text, GIN_CODE_LENGTH - 1);
  gin_digits_append_check (code.text);
  return code;
}

int
gin_friend_find_code (const GinFriend *friend, const GinCode *code)
{
  for (int offset = 0; offset < GIN_FRIEND_CODES; offset++)
    if (g_str_equal (gin_friend_get_code (friend, offset).text, code->text))
      return offset;
  return -1;
}

bool
gin_friends_get_identity (GinSavedSeats *store, GinSeed *identity)
{
  sqlite3 *database = gin_saved_seats_get_database (store, true);
  const GinSeed fresh = gin_seed_new_secret ();

  if (database == NULL
      || !gin_database_run (gin_database_query (database,
                                                "INSERT OR IGNORE INTO identity VALUES (1, ?)",
                                                GIN_SQL_TEXT (gin_seed_to_hex (&fresh).text))))
    return false;

  g_autoptr (sqlite3_stmt) row = gin_database_query (database, "SELECT seed FROM identity");

  return row != NULL && sqlite3_step (row) == SQLITE_ROW
         && gin_seed_from_hex (gin_database_text (row, 0), identity);
}

static int
read_count (sqlite3_stmt *row, int column)
{
  return CLAMP (sqlite3_column_int (row, column), 0, G_MAXINT / 2);
}

static bool
read_friend (sqlite3_stmt *row, GinFriend *friend)
{
  g_autofree char *name = gin_text_make_plain (gin_database_text (row, 1), GIN_MAX_NAME_CHARS);

  *friend = (GinFriend){ .won = read_count (row, 4),
                         .lost = read_count (row, 5),
                         .next_table = read_count (row, 6),
                         .openings = read_count (row, 7) };
  g_strlcpy (friend->name.text, name, sizeof friend->name.text);
  if (gin_address_parse (gin_database_text (row, 2), &friend->server) == GIN_NET_ERROR_NONE)
    friend->shares_server = sqlite3_column_int (row, 3);
  else
    friend->server = (GinAddress){ 0 };
  return gin_seed_from_hex (gin_database_text (row, 0), &friend->secret);
}

GArray *
gin_friends_list (GinSavedSeats *store)
{
  static const char sql[] = "SELECT secret, name, server, shares_server, won, lost, next_table, "
                            "openings FROM friends ORDER BY played_at DESC, rowid DESC";
  sqlite3 *database = gin_saved_seats_get_database (store, false);
  g_autoptr (sqlite3_stmt) query = database != NULL ? gin_database_query (database, sql) : NULL;
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GinFriend));
  GinFriend friend;

  while (query != NULL && sqlite3_step (query) == SQLITE_ROW)
    if (read_friend (query, &friend))
      g_array_append_val (list, friend);
  return list;
}

bool
gin_friends_find_by_table (GinSavedSeats *store, const GinCode *code, GinFriend *friend)
{
  g_autoptr (GArray) friends = gin_friends_list (store);

  for (guint i = 0; i < friends->len; i++)
    if (gin_friend_find_code (&g_array_index (friends, GinFriend, i), code) >= 0)
      {
        *friend = g_array_index (friends, GinFriend, i);
        return true;
      }
  return false;
}

static GinFriend
find_or_begin (GinSavedSeats *store, const GinSeed *secret)
{
  g_autoptr (GArray) friends = gin_friends_list (store);

  for (guint i = 0; i < friends->len; i++)
    if (gin_seed_equal (&g_array_index (friends, GinFriend, i).secret, secret))
      return g_array_index (friends, GinFriend, i);
  return (GinFriend){ *secret };
}

static void
put (GinSavedSeats *store, const GinFriend *friend)
{
  static const char sql[] =
      "INSERT OR REPLACE INTO friends VALUES (?, ?, ?, ?, ?, ?, ?, ?, unixepoch ())";
  sqlite3 *database = gin_saved_seats_get_database (store, true);
  g_autofree char *server =
      friend->server.host[0] != '\0' ? gin_address_format (&friend->server) : g_strdup ("");

  if (database != NULL)
    gin_database_run (gin_database_query (
        database, sql, GIN_SQL_TEXT (gin_seed_to_hex (&friend->secret).text),
        GIN_SQL_TEXT (friend->name.text), GIN_SQL_TEXT (server),
        GIN_SQL_INT (friend->shares_server), GIN_SQL_INT (friend->won), GIN_SQL_INT (friend->lost),
        GIN_SQL_INT (friend->next_table), GIN_SQL_INT (friend->openings)));
}

void
gin_friends_add_match (GinSavedSeats *store, const GinFriendMatch *match)
{
  GinFriend friend = find_or_begin (store, &match->player.secret);

  friend.name = *match->name;
  friend.won += match->verdict == GIN_WON;
  friend.lost += match->verdict == GIN_LOST;
  friend.next_table += gin_friend_find_code (&friend, &match->table->code) + 1;
  friend.openings = 0;
  friend.shares_server = match->was_on_server;
  if (match->was_on_server || match->player.runs_server)
    friend.server = match->table->server;
  put (store, &friend);
}

GinCode
gin_friends_take_code (GinSavedSeats *store, const GinFriend *friend)
{
  GinFriend latest = find_or_begin (store, &friend->secret);
  const GinCode code = gin_friend_get_code (&latest, latest.openings++ % GIN_FRIEND_CODES);

  put (store, &latest);
  return code;
}

bool
gin_friends_forget (GinSavedSeats *store, const GinFriend *friend)
{
  sqlite3 *database = gin_saved_seats_get_database (store, false);

  if (database == NULL)
    return true;
  return (friend != NULL ? gin_database_run (
              gin_database_query (database, "DELETE FROM friends WHERE secret = ?",
                                  GIN_SQL_TEXT (gin_seed_to_hex (&friend->secret).text)))
                         : gin_database_exec (database, "DELETE FROM friends"))
         && gin_database_empty_log (database);
}
