#include "server/http/gin-site-request.h"

#include "util/gin-ip-scope.h"

#define CODE_PREFIX "table-"

enum
{
  HTTP_PORT = 80
};

static const char *const file_headers[][2] = {
  { "Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src "
                               "'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
                               "frame-ancestors 'none'; require-trusted-types-for 'script'" },
  { "X-Content-Type-Options", "nosniff" },
  { "Referrer-Policy", "same-origin" },
  { "Cache-Control", "no-cache" },
  { "Vary", "Accept-Language, Accept-Encoding" },
};

static const char *
path_of (SoupServerMessage *message)
{
  return g_uri_get_path (soup_server_message_get_uri (message));
}

static const char *
get_header (SoupServerMessage *message, const char *name)
{
  const char *value =
      soup_message_headers_get_list (soup_server_message_get_request_headers (message), name);

  return value != NULL ? value : "";
}

bool
gin_site_request_is_for_page (SoupServerMessage *message)
{
  return g_str_equal (path_of (message), GIN_SITE_PATH)
         || g_str_has_prefix (path_of (message), GIN_SITE_PATH "/");
}

bool
gin_site_request_is_for_socket (SoupServerMessage *message)
{
  return g_str_equal (path_of (message), GIN_SITE_PATH "/socket");
}

GinNetError
gin_site_request_read_code (SoupServerMessage *message, GinCode *code)
{
  const char *protocol = get_header (message, "Sec-WebSocket-Protocol");

  return g_str_has_prefix (protocol, CODE_PREFIX)
             ? gin_code_parse (protocol + strlen (CODE_PREFIX), code)
             : GIN_NET_ERROR_SHORT_CODE;
}

static const GinCatalogue *
choose_language (const char *accepted)
{
  GSList *tags = soup_header_parse_quality_list (accepted, NULL);
  const GinCatalogue *found = NULL;

  for (const GSList *tag = tags; tag != NULL && found == NULL; tag = tag->next)
    found = gin_catalogue_find (tag->data);
  soup_header_free_list (tags);
  return found != NULL ? found : gin_catalogues;
}

static bool
accepts_gzip (SoupServerMessage *message)
{
  GSList *codings = soup_header_parse_quality_list (get_header (message, "Accept-Encoding"), NULL);
  const bool accepts =
      g_slist_find_custom (codings, "gzip", (GCompareFunc) g_ascii_strcasecmp) != NULL;

  soup_header_free_list (codings);
  return accepts;
}

/* The server as the browser names it. */
static bool
read_host (SoupServerMessage *message, bool is_encrypted, GinAddress *address)
{
  g_autofree char *host = g_ascii_strdown (get_header (message, "Host"), -1);
  const char *rest = host;

  if (strchr (host, '/') != NULL || !gin_address_read (&rest, address))
    return false;
  address->tls = is_encrypted;
  if (address->port == 0)
    address->port = is_encrypted ? GIN_HTTPS_PORT : HTTP_PORT;
  return true;
}

static bool
comes_from_our_page (SoupServerMessage *message, bool is_encrypted)
{
  g_autofree char *origin =
      g_strconcat (is_encrypted ? "https://" : "http://", get_header (message, "Host"), NULL);
  GinAddress address;

  return read_host (message, is_encrypted, &address)
         && g_ascii_strcasecmp (origin, get_header (message, "Origin")) == 0;
}

static void
refuse (SoupServerMessage *message, guint status, const char *text)
{
  soup_server_message_set_status (message, status, NULL);
  soup_server_message_set_response (message, "text/plain", SOUP_MEMORY_STATIC, text, strlen (text));
}

static void
send_file (SoupServerMessage *message, const GinSiteFile *file)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  const bool compresses = accepts_gzip (message);

  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  soup_message_headers_replace (headers, "Content-Type", file->type);
  for (size_t i = 0; i < G_N_ELEMENTS (file_headers); i++)
    soup_message_headers_replace (headers, file_headers[i][0], file_headers[i][1]);
  if (compresses)
    soup_message_headers_replace (headers, "Content-Encoding", "gzip");
  soup_message_body_append_bytes (soup_server_message_get_response_body (message),
                                  compresses ? file->gzipped : file->plain);
}

static void
answer_for_file (GinSite *site, SoupServerMessage *message)
{
  const GinSiteFile *file = site->find_file (
      site, path_of (message), choose_language (get_header (message, "Accept-Language")));

  if (file != NULL)
    send_file (message, file);
  else
    refuse (message, SOUP_STATUS_NOT_FOUND, "The page is at " GIN_SITE_PATH ".\n");
}

const char *
gin_site_request_answer (const GinSiteRoute *route, SoupServerMessage *message, bool is_encrypted,
                         GInetAddress *client)
{
  g_autofree char *ip = g_inet_address_to_string (client);
  const char *protocols[] = { get_header (message, "Sec-WebSocket-Protocol"), NULL };

  if (!is_encrypted && gin_ip_scope (ip) == GIN_IP_PUBLIC)
    {
      refuse (message, SOUP_STATUS_FORBIDDEN,
              "Without encryption, the page is only for the local network.\n");
      return "unencrypted-page";
    }
  if (!gin_site_request_is_for_socket (message))
    answer_for_file (route->site, message);
  else if (comes_from_our_page (message, is_encrypted))
    soup_websocket_server_process_handshake (message, NULL, (char **) protocols, NULL, NULL);
  else
    {
      refuse (message, SOUP_STATUS_FORBIDDEN, "This socket is only for this server's own page.\n");
      return "origin";
    }
  return NULL;
}

GinSiteVisit
gin_site_request_get_visit (const GinSiteRoute *route, SoupServerMessage *message,
                            bool is_encrypted)
{
  /* The page names the language that it was served in. */
  const char *query = g_uri_get_query (soup_server_message_get_uri (message));
  GinSiteVisit visit = { .language = choose_language (query != NULL ? query : ""),
                         .is_encrypted = is_encrypted };
  GinAddress *server = &visit.table.server;

  visit.refusal = gin_site_request_read_code (message, &visit.table.code);
  read_host (message, is_encrypted, server);
  server->pin = route->pin;
  server->tls |= gin_address_is_pinned (server);
  if (route->app_port != 0)
    server->port = route->app_port;
  return visit;
}
