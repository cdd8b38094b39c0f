#include "model/online/gin-online-text.h"

#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

static char *
describe_connection_error (GinNetError net_error, const char *server)
{
  switch (net_error)
    {
    case GIN_NET_ERROR_NO_SERVER:
      return g_strdup_printf (_ ("Nothing answers at %s. Check the address and your network, and "
                                 "that the host’s game or server is running."),
                              server);
    case GIN_NET_ERROR_BAD_CERTIFICATE:
      return g_strdup_printf (_ ("The certificate of %s cannot be trusted, so nothing was sent. "
                                 "Check the address, or ask the server’s owner to renew it."),
                              server);
    case GIN_NET_ERROR_NO_TLS:
      return g_strdup_printf (
          _ ("%s did not make an encrypted connection, so nothing was sent. If it has no "
             "certificate and you accept that, write ws:// before its address."),
          server);
    case GIN_NET_ERROR_TLS_ONLY:
      return g_strdup_printf (_ ("%s takes only encrypted connections. Ask its owner for the new "
                                 "invitation or address."),
                              server);
    case GIN_NET_ERROR_PROXY:
      return g_strdup_printf (_ ("Your network’s proxy did not connect to %s. Check the proxy’s "
                                 "settings, and that the server is running."),
                              server);
    default:
      return g_strdup_printf (_ ("%s does not answer as a Gin Rummy server of this version. Check "
                                 "the address and port, and update the game."),
                              server);
    }
}

/* A friend's computer has several addresses, none of which the player has typed. */
static const char *
describe_friends_computer (GinNetError net_error)
{
  if (net_error == GIN_NET_ERROR_BAD_CERTIFICATE)
    return _ ("The computer that answered is not the one in the invitation, so nothing was sent. "
              "Ask your friend for a new invitation.");
  return _ ("Your friend’s computer does not answer. Ask whether the table is open and the "
            "invitation is the latest, or host the table yourself.");
}

static const char *
describe_other_error (GinNetError net_error)
{
  switch (net_error)
    {
    case GIN_NET_ERROR_UNSUPPORTED_VERSION:
      return _ ("This game and the server are different versions that cannot play together. Update "
                "the older one.");
    case GIN_NET_ERROR_UNSUPPORTED_RULES:
      return _ ("This table’s rules need a later version of the game or of the server. Update the "
                "older one.");
    case GIN_NET_ERROR_NO_SUCH_TABLE:
      return _ ("There is no table with that code on the server. It may have expired. Check the "
                "code, or ask for a new invitation.");
    case GIN_NET_ERROR_CODE_TAKEN:
      return _ ("That table’s code is already in use. Try again to get a new one.");
    case GIN_NET_ERROR_TABLE_FULL:
      return _ ("That table is full or closed. Ask your friend for a new invitation.");
    case GIN_NET_ERROR_BAD_TOKEN:
      return _ ("The server no longer knows your seat. Ask your friend for a new invitation.");
    case GIN_NET_ERROR_REPLACED:
      return _ ("You have taken this seat in another window. Play on there, or continue from Play "
                "a Friend.");
    case GIN_NET_ERROR_STALE:
      return _ ("The table had already moved on. Try again if you still want to.");
    case GIN_NET_ERROR_OPPONENT_PRESENT:
      return _ ("The table is not waiting for anyone else. Play on, stop for now, or resign.");
    case GIN_NET_ERROR_CHAT_FULL:
      return _ ("This table’s chat is full.");
    case GIN_NET_ERROR_STORAGE:
      return _ (
          "The server cannot save at the moment. Try again, and tell its owner if this goes on.");
    case GIN_NET_ERROR_TOO_FAST:
      return _ ("The server has had too many connections or messages from your network. Wait a "
                "minute, and try again.");
    case GIN_NET_ERROR_TOO_MANY_TRIES:
      return _ ("Too many wrong codes or new tables have come from your network. Wait a few "
                "minutes, and try again.");
    case GIN_NET_ERROR_SERVER_FULL:
      return _ ("The server is full. Try again later, and tell its owner if this goes on.");
    case GIN_NET_ERROR_TABLE_SPENT:
      return _ ("This table has held all the play that it can. Open a new one to play on.");
    case GIN_NET_ERROR_NO_INVITATION:
      return _ ("That is not an invitation. Paste the link that starts with gin-rummy://, or give "
                "the server and the code.");
    case GIN_NET_ERROR_BAD_ADDRESS:
      return _ ("That is not a server’s address. Write a name or an IP address, with a colon and "
                "the port if it has one.");
    case GIN_NET_ERROR_TORN_INVITATION:
      return _ ("Part of that invitation is missing or has changed. Copy the whole link again.");
    case GIN_NET_ERROR_SHORT_CODE:
      return _ ("A table’s code has 12 or 24 letters and digits. Check that you have all of it and "
                "nothing more.");
    case GIN_NET_ERROR_MISTYPED_CODE:
      return _ ("The code has a mistake in it. Check each letter and digit with your friend.");
    case GIN_NET_ERROR_NONSENSE:
      return _ ("The server sent something that cannot be right, so the game has stopped listening "
                "to it. Tell the server’s owner.");
    case GIN_NET_ERROR_FORGETFUL:
      return _ ("The server has lost moves that were already made. Open the table again to go on "
                "from what it has.");
    default:
      return _ ("The server refused that. Try again, and update the game if this goes on.");
    }
}

static bool
is_about_connecting (GinNetError net_error)
{
  return net_error >= GIN_NET_ERROR_NO_SERVER && net_error <= GIN_NET_ERROR_NOT_A_SERVER;
}

char *
gin_net_error_describe (GinNetError net_error, const GinAddress *server)
{
  if (!is_about_connecting (net_error))
    return g_strdup (describe_other_error (net_error));

  g_autofree char *authority = gin_address_authority (server);

  if (gin_address_is_pinned (server)
      && (net_error == GIN_NET_ERROR_BAD_CERTIFICATE || net_error == GIN_NET_ERROR_NO_TLS))
    return g_strdup_printf (
        _ ("The computer at %s does not have the key in that address, so nothing "
           "was sent. Ask the server’s owner for its new address."),
        authority);
  return describe_connection_error (net_error, authority);
}

char *
gin_net_error_describe_for_seat (GinNetError net_error, const GinSavedSeat *seat)
{
  const GinAddress *server = &seat->table.server;

  if (is_about_connecting (net_error) && net_error != GIN_NET_ERROR_PROXY
      && seat->role == GIN_ROLE_GUEST && gin_address_is_pinned (server))
    return g_strdup (describe_friends_computer (net_error));
  return gin_net_error_describe (net_error, server);
}

char *
gin_leave_describe_wait (int seconds)
{
  const int minutes = (seconds - 1) / 60 + 1;

  return g_strdup_printf (ngettext ("You can leave in %d minute, if the match has not moved on by "
                                    "then. You can also stop for now, or resign.",
                                    "You can leave in %d minutes, if the match has not moved on by "
                                    "then. You can also stop for now, or resign.",
                                    (gulong) minutes),
                          minutes);
}

char *
gin_friend_describe (const GinFriend *friend)
{
  /* Translators: a friend's name, and the player's matches against them. */
  return g_strdup_printf (_ ("%s. You have won %d and lost %d."), friend->name.text, friend->won,
                          friend->lost);
}

char *
gin_table_offer_describe (const GinReply *table, bool is_encrypted)
{
  GString *text = g_string_new (NULL);

  gin_words_add (text, _ ("%s is hosting."), table->host.text);
  gin_words_add_taken (text, gin_rules_describe (&table->rules));
  if (table->bot_seats > 0)
    gin_words_add (text,
                   ngettext ("The computer plays %d seat.", "The computer plays %d seats.",
                             (gulong) table->bot_seats),
                   table->bot_seats);
  if (table->coach)
    gin_words_add (text, "%s", _ ("Hints and the card tracker are allowed."));
  if (!is_encrypted)
    gin_words_add (text, "%s", _ ("The connection is not encrypted."));
  return g_string_free (text, FALSE);
}

char *
gin_nearby_table_describe (const GinNearbyTable *table)
{
  g_autofree char *host = g_strdup_printf (_ ("%s is hosting."), table->host.text);
  g_autofree char *rules = table->needs_update
                               ? gin_net_error_describe (GIN_NET_ERROR_UNSUPPORTED_RULES, NULL)
                               : gin_rules_describe (&table->rules);

  return g_strjoin (" ", host, rules, NULL);
}

char *
gin_admission_describe_wait (const char *cards)
{
  /* Translators: %s is four cards. */
  return g_strdup_printf (
      _ ("Waiting for the host’s yes. Their screen should show these cards too: %s."), cards);
}

const char *
gin_admission_describe_refusal (void)
{
  return _ ("The host has not let you in. They said no, or did not answer, or are busy with "
            "another guest.");
}

const char *
gin_presence_word (GinPresence presence, bool is_over)
{
  const char *const words[GIN_N_PRESENCES] = { NULL, _ ("Connected"), _ ("Away"),
                                               _ ("Reconnecting"),
                                               is_over ? _ ("Gone") : _ ("Away") };

  return words[presence];
}

char *
gin_presence_describe (GinPresence presence, const char *name, bool is_over)
{
  if (presence == GIN_PRESENCE_CONNECTED)
    return g_strdup_printf (_ ("%s is back."), name);
  if (presence == GIN_PRESENCE_GONE && is_over)
    return g_strdup_printf (_ ("%s has left the table."), name);
  return presence != GIN_PRESENCE_RECONNECTING ? g_strdup_printf (_ ("%s is away."), name)
                                               : g_strdup_printf (_ ("%s is reconnecting."), name);
}

static char *
format_date (gint64 time)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (time);

  /* Translators: a date, such as "24 January 2027", in the codes of g_date_time_format(). */
  return g_date_time_format (when, _ ("%-d %B %Y"));
}

char *
gin_expiry_describe (gint64 expires_at)
{
  g_autofree char *date = format_date (expires_at);

  return g_strdup_printf (_ ("If nobody plays, this table is kept until %s."), date);
}

char *
gin_expiry_summarize (gint64 expires_at)
{
  g_autofree char *date = format_date (expires_at);

  /* Translators: %s is the date until which an idle table is kept. */
  return g_strdup_printf (_ ("Online until %s."), date);
}
