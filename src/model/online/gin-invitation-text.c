#include "model/online/gin-invitation-text.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

static const char *
spell_character (char c)
{
  /* The same in every language, which is the point of it. */
  static const char *const alphabet[] = {
    "Alfa",    "Bravo", "Charlie", "Delta",  "Echo",     "Foxtrot", "Golf",   "Hotel",  "India",
    "Juliett", "Kilo",  "Lima",    "Mike",   "November", "Oscar",   "Papa",   "Quebec", "Romeo",
    "Sierra",  "Tango", "Uniform", "Victor", "Whiskey",  "X-ray",   "Yankee", "Zulu",
  };

  if (g_ascii_isalpha (c))
    return alphabet[g_ascii_tolower (c) - 'a'];

  switch (c)
    {
    case '.':
      return C_ ("spelling", "dot");
    case ':':
      return C_ ("spelling", "colon");
    case '-':
      return C_ ("spelling", "dash");
    case '/':
      return C_ ("spelling", "slash");
    default:
      return g_intern_string ((const char[]){ c, '\0' });
    }
}

/* The commas keep a speech synthesizer from running digits together into one number. */
char *
gin_spell (const char *text, size_t length)
{
  GString *words = g_string_new (NULL);

  for (size_t i = 0; i < length; i++)
    g_string_append_printf (words, "%s%s", i > 0 ? ", " : "", spell_character (text[i]));
  return g_string_free (words, FALSE);
}

/* The phone code says the rest of a pinned address. */
static char *
format_for_phone (const GinAddress *server)
{
  return gin_address_is_pinned (server) ? gin_address_authority (server)
                                        : gin_address_format (server);
}

static void
add_spelling (const GinInvitation *invitation, GPtrArray *rows)
{
  const GinPhoneCode code = gin_invitation_get_phone_code (invitation);
  g_autofree char *server = format_for_phone (&invitation->server);
  g_autofree char *server_words = gin_spell (server, strlen (server));

  g_ptr_array_add (rows, gin_row_take (g_strdup_printf (_ ("Server: %s."), server_words)));
  for (int i = 0; i < (int) strlen (code.text); i += GIN_CODE_GROUP)
    {
      g_autofree char *words = gin_spell (code.text + i, GIN_CODE_GROUP);

      g_ptr_array_add (rows, gin_row_take (g_strdup_printf (_ ("Code, group %d: %s."),
                                                            i / GIN_CODE_GROUP + 1, words)));
    }
}

void
gin_invitation_add_link (const GinInvitation *invitation, GPtrArray *rows)
{
  g_autofree char *link = gin_invitation_format (invitation);
  /* A fingerprint would take a minute to listen to. */
  GinRow *row = gin_address_is_pinned (&invitation->server)
                    ? gin_row_new (_ ("Invitation, to send in a message. Enter copies it."))
                    : gin_row_take (g_strdup_printf (_ ("Invitation: %s. Enter copies it."), link));

  gin_row_set_title (row, link);
  gin_row_set_style (row, GIN_ROW_LINK);
  g_ptr_array_add (rows, row);
}

void
gin_invitation_add_phone_rows (const GinInvitation *invitation, bool spelled, GPtrArray *rows)
{
  g_autofree char *server = format_for_phone (&invitation->server);
  g_autofree char *code = gin_digits_format (gin_invitation_get_phone_code (invitation).text);

  gin_rows_add (
      rows, spelled ? GIN_ROW_HEADING : GIN_ROW_PLAIN,
      /* Translators: the game reads this line back, so put at most one word between the two. */
      g_strdup_printf (_ ("To read out in a call: server %s, code %s"), server, code));
  if (!spelled)
    return;
  add_spelling (invitation, rows);
  for (int place = 1; place <= invitation->server.other_count; place++)
    {
      const GinAddress other = gin_address_pick (&invitation->server, place);
      g_autofree char *authority = gin_address_authority (&other);

      gin_rows_add (rows, GIN_ROW_NOTE,
                    g_strdup_printf (_ ("If that server does not answer, try %s."), authority));
    }
}

char *
gin_invitation_write_message (const GinSavedSeat *seat, const GinRules *rules)
{
  g_autofree char *game = gin_rules_describe (rules);
  g_autofree char *link = gin_saved_seat_runs_server (seat)
                              ? gin_invitation_format_with_rules (&seat->table, rules)
                              : gin_invitation_format (&seat->table);

  /* Translators: a message to send: the player's name, the rules as sentences, and a link. */
  return g_strdup_printf (
      _ ("%s invites you to play cards. %s\nYou need the app Gin Rummy, for Linux. Open this link, "
         "or copy this message and choose “Play a Friend” and “Join with an invitation”:\n%s"),
      seat->name.text, game, link);
}

void
gin_home_reach_add_rows (const GinAddress *address, GPtrArray *rows)
{
  if (g_str_equal (address->host, "127.0.0.1"))
    gin_rows_add (
        rows, GIN_ROW_PLAIN,
        g_strdup (_ ("This computer is on no network, so nobody else can reach it yet.")));
  gin_rows_add (
      rows, GIN_ROW_PLAIN,
      g_strdup (_ ("It is for a friend on the same network or VPN. For a friend elsewhere, invite "
                   "again and choose “Let a friend join over the internet”.")));
}
