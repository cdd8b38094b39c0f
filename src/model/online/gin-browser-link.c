#include "model/online/gin-browser-link.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "server/http/gin-site.h"
#include "util/gin-i18n.h"

static bool
is_encrypted (const GinSavedSeat *seat)
{
  return seat->table.server.tls && seat->browsers != GIN_BROWSERS_UNENCRYPTED;
}

static char *
format_place (const GinSavedSeat *seat, int place)
{
  const GinAddress server = gin_address_pick (&seat->table.server, place);
  const int port = seat->page_port != 0 ? seat->page_port : server.port;
  g_autofree char *code = gin_code_format (&seat->table.code);

  return g_uri_join (G_URI_FLAGS_NONE, is_encrypted (seat) ? "https" : "http", NULL, server.host,
                     is_encrypted (seat) && port == GIN_HTTPS_PORT ? -1 : port, GIN_SITE_PATH, NULL,
                     code);
}

char *
gin_browser_link_format (const GinSavedSeat *seat)
{
  return format_place (seat, 0);
}

const char *
gin_browser_link_get_caveat (const GinSavedSeat *seat)
{
  if (!is_encrypted (seat))
    return _ ("This link is not encrypted, and opens only on the same network. Others there could "
              "see the cards, or take the seat.");
  if (gin_address_is_pinned (&seat->table.server))
    return _ ("The browser will warn that it does not know this certificate. The copied message "
              "tells your friend how to go on.");
  return NULL;
}

/* Many routers do not lead from inside to their own outer address. */
static void
add_home_link (const GinSavedSeat *seat, GPtrArray *rows)
{
  const GinAddress *server = &seat->table.server;

  for (int place = 1; place <= server->other_count && !gin_host_is_local (server->host); place++)
    if (gin_host_is_local (gin_address_pick (server, place).host))
      {
        g_autofree char *link = format_place (seat, place);

        gin_rows_add (rows, GIN_ROW_NOTE,
                      g_strdup_printf (_ ("On your own network, the link is %s"), link));
        return;
      }
}

void
gin_browser_link_add_rows (const GinSavedSeat *seat, GPtrArray *rows)
{
  g_autofree char *link = gin_browser_link_format (seat);
  const char *caveat = gin_browser_link_get_caveat (seat);

  gin_rows_add_titled (rows, GIN_ROW_LINK, link,
                       g_strdup_printf (_ ("Invitation: %s. Enter copies it."), link));
  gin_rows_add_titled (
      rows, GIN_ROW_QR_CODE, link,
      g_strdup (_ ("A QR code of that link is on the screen, for a phone’s camera.")));
  if (caveat != NULL)
    gin_rows_add (rows, GIN_ROW_PLAIN, g_strdup (caveat));
  add_home_link (seat, rows);
}

char *
gin_browser_link_write_message (const GinSavedSeat *seat, const GinRules *rules)
{
  g_autofree char *game = gin_rules_describe (rules);
  g_autofree char *link = gin_browser_link_format (seat);
  GString *message = g_string_new (NULL);

  /* Translators: a message to send begins so, with the player's name. */
  gin_words_add (message, _ ("%s invites you to play cards."), seat->name.text);
  gin_words_add (message, "%s\n%s", game,
                 _ ("Open this link in any browser. There is nothing to install."));
  if (!is_encrypted (seat))
    gin_words_add (message, "%s", _ ("You must be on the same network."));
  else if (gin_address_is_pinned (&seat->table.server))
    gin_words_add (message, "%s",
                   _ ("The browser will warn that the connection is not private, because the game "
                      "made its own certificate. For this link, choose “Advanced” or “Show "
                      "Details”, and go on. The page asks only for your name."));
  g_string_append_printf (message, "\n%s", link);
  return g_string_free (message, FALSE);
}
