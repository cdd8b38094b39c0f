#include "gateway/gin-soap.h"

#include <libsoup/soup.h>
#include <string.h>

enum
{
  PATIENCE_SECONDS = 3,
  MAX_ANSWER_BYTES = 16 << 10
};

static SoupMessage *
new_message (const char *url, const char *service, const char *action, const char *arguments)
{
  SoupMessage *message = soup_message_new (SOUP_METHOD_POST, url);

  if (message == NULL)
    return NULL;

  g_autofree char *header = g_strdup_printf ("\"%s#%s\"", service, action);
  char *xml = g_strdup_printf ("<?xml version=\"1.0\"?>\r\n"
                               "<s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\" "
                               "s:encodingStyle=\"http://schemas.xmlsoap.org/soap/encoding/\">"
                               "<s:Body><u:%s xmlns:u=\"%s\">%s</u:%s></s:Body></s:Envelope>\r\n",
                               action, service, arguments, action);
  g_autoptr (GBytes) body = g_bytes_new_take (xml, strlen (xml));

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  soup_message_headers_append (soup_message_get_request_headers (message), "SOAPAction", header);
  soup_message_set_request_body_from_bytes (message, "text/xml; charset=\"utf-8\"", body);
  return message;
}

static SoupSession *
new_session (GUri *uri, const char *own_ipv6)
{
  g_autoptr (GSocketAddress) own = strchr (g_uri_get_host (uri), ':') != NULL
                                       ? g_inet_socket_address_new_from_string (own_ipv6, 0)
                                       : NULL;

  return soup_session_new_with_options ("local-address", own, "proxy-resolver", NULL, "timeout",
                                        PATIENCE_SECONDS, NULL);
}

char *
gin_soap_call (const char *url, const char *own_ipv6, const char *service, const char *action,
               const char *arguments)
{
  g_autoptr (SoupMessage) message =
      g_str_has_prefix (url, "http://") ? new_message (url, service, action, arguments) : NULL;

  if (message == NULL)
    return NULL;

  g_autoptr (SoupSession) session = new_session (soup_message_get_uri (message), own_ipv6);
  g_autoptr (GInputStream) stream = soup_session_send (session, message, NULL, NULL);
  g_autofree char *answer = g_malloc0 (MAX_ANSWER_BYTES + 1);

  if (stream == NULL
      || !g_input_stream_read_all (stream, answer, MAX_ANSWER_BYTES, NULL, NULL, NULL))
    return NULL;
  return g_utf8_make_valid (answer, -1);
}

char *
gin_soap_get (const char *answer, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("<(?:\\w+:)?%s(?:\\s[^<>]*)?>([^<]*)<", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, answer, 0, &match) ? g_strstrip (g_match_info_fetch (match, 1))
                                                  : NULL;
}
