#include "net/protocol/gin-invitation.h"
#include "engine/gin-record.h"

#include <string.h>

#define SCHEME GIN_SCHEME "://"

static GinNetError
read_link (const char *text, GinInvitation *invitation)
{
  GinAddress *server = &invitation->server;

  if (!gin_address_read (&text, server))
    return server->other_count > 0 || server->tls ? GIN_NET_ERROR_TORN_INVITATION
                                                  : GIN_NET_ERROR_BAD_ADDRESS;
  text += strspn (text, "/");
  if (g_str_has_prefix (text, "tls/"))
    {
      server->tls = true;
      text += strlen ("tls/");
    }
  if (server->port == 0)
    server->port = server->tls ? GIN_HTTPS_PORT : GIN_DEFAULT_PORT;
  return gin_digits_read (&text, invitation->code.text, GIN_CODE_LENGTH);
}

GinPhoneCode
gin_invitation_get_phone_code (const GinInvitation *invitation)
{
  GinPhoneCode phone;

  g_snprintf (phone.text, sizeof phone.text, "%.*s%.*s", GIN_CODE_LENGTH - 1, invitation->code.text,
              GIN_SHORT_FINGERPRINT_LENGTH, invitation->server.pin.text);
  gin_digits_append_check (phone.text);
  return phone;
}

GinNetError
gin_invitation_parse_phone_code (const char *text, GinInvitation *invitation)
{
  GinPhoneCode phone;
  const GinNetError net_error = gin_digits_parse (text, phone.text, GIN_PHONE_CODE_LENGTH);

  if (net_error == GIN_NET_ERROR_SHORT_CODE)
    return gin_code_parse (text, &invitation->code);
  if (net_error != GIN_NET_ERROR_NONE)
    return net_error;
  g_strlcpy (invitation->code.text, phone.text, GIN_CODE_LENGTH);
  gin_digits_append_check (invitation->code.text);
  g_strlcpy (invitation->server.pin.text, phone.text + GIN_CODE_LENGTH - 1,
             GIN_SHORT_FINGERPRINT_LENGTH + 1);
  invitation->server.tls = true;
  return GIN_NET_ERROR_NONE;
}

/* The first word with a port or a dot in it, if there is one. */
static char *
find_server_word (char *words)
{
  for (char *at = words, *word = words; *at != '\0'; at++)
    if (*at == ' ')
      word = at + 1;
    else if ((*at == ':' && g_ascii_isdigit (at[1])) || (*at == '.' && g_ascii_isalnum (at[1])))
      return word;
  return NULL;
}

/* "To read out in a call: server HOST:PORT, code CODE" in any language, or just the two. */
static GinNetError
read_server_and_code (const char *text, GinInvitation *invitation)
{
  g_autofree char *words = g_strstrip (gin_text_flatten (text, ' '));
  char *marked = find_server_word (words);
  char *server = marked != NULL ? marked : words;
  char *code = strchr (server, ' ');

  if (code == NULL)
    return GIN_NET_ERROR_NO_INVITATION;
  if (code[-1] == ',')
    code[-1] = ' ';
  *code++ = '\0';
  if (gin_address_parse (server, &invitation->server) != GIN_NET_ERROR_NONE)
    return GIN_NET_ERROR_NO_INVITATION;

  const char *after_label = strchr (g_strchug (code), ' ');
  GinNetError net_error = gin_invitation_parse_phone_code (code, invitation);

  if (net_error == GIN_NET_ERROR_SHORT_CODE && after_label != NULL)
    net_error = gin_invitation_parse_phone_code (after_label, invitation);
  /* Two plain words are more likely a message than a host's name and half a code. */
  return net_error == GIN_NET_ERROR_SHORT_CODE && marked == NULL ? GIN_NET_ERROR_NO_INVITATION
                                                                 : net_error;
}

GinNetError
gin_invitation_parse (const char *text, GinInvitation *invitation)
{
  g_autofree char *flat = gin_text_flatten (text, '\0');
  const char *link = strstr (flat, SCHEME);

  *invitation = (GinInvitation){ 0 };
  if (link == NULL)
    return read_server_and_code (text, invitation);

  /* A message may mention the scheme before it gives the link. */
  GinNetError net_error = GIN_NET_ERROR_NO_INVITATION;

  for (; link != NULL && net_error != GIN_NET_ERROR_NONE; link = strstr (link + 1, SCHEME))
    net_error = read_link (link + strlen (SCHEME), invitation);
  return net_error;
}

GinNetError
gin_invitation_parse_server (const char *text, GinAddress *server)
{
  GinInvitation invitation;

  if (gin_invitation_parse (text, &invitation) != GIN_NET_ERROR_NONE)
    return gin_address_parse (text, server);
  *server = invitation.server;
  return GIN_NET_ERROR_NONE;
}

char *
gin_invitation_format (const GinInvitation *invitation)
{
  const GinAddress *server = &invitation->server;
  g_autofree char *place = gin_address_write (server);
  g_autofree char *code = gin_code_format (&invitation->code);

  return g_strconcat (SCHEME, place, server->tls && !gin_address_is_pinned (server) ? "/tls/" : "/",
                      code, NULL);
}

char *
gin_invitation_format_with_rules (const GinInvitation *invitation, const GinRules *rules)
{
  g_autofree char *link = gin_invitation_format (invitation);
  g_autofree char *heading = g_strchomp (gin_rules_write (rules));

  g_strdelimit (heading, " ", '=');
  return g_strconcat (link, "?", g_strdelimit (heading, "\n", '&'), NULL);
}

bool
gin_invitation_find_rules (const char *text, GinRules *rules)
{
  const char *query = strstr (text, "?game=");

  if (query == NULL)
    return false;

  g_autofree char *heading =
      g_strndup (query + 1, strspn (query + 1, "abcdefghijklmnopqrstuvwxyz0123456789-=&"));

  g_strdelimit (heading, "=", ' ');
  return gin_rules_read (g_strdelimit (heading, "&", '\n'), rules);
}

char *
gin_invitation_tidy (const char *text)
{
  GinInvitation invitation;
  GinRules rules;

  if (gin_invitation_parse (text, &invitation) != GIN_NET_ERROR_NONE)
    return NULL;
  return gin_invitation_find_rules (text, &rules)
             ? gin_invitation_format_with_rules (&invitation, &rules)
             : gin_invitation_format (&invitation);
}
