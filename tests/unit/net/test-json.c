#include "net/protocol/gin-reply.h"
#include "net/protocol/gin-table-event.h"
#include "support/gin-test.h"

#define TOKEN "\"00112233445566778899aabbccddeeff00112233445566778899AABBCCDDEEFF\""

static bool
parses (const char *text)
{
  g_autoptr (JsonObject) object = gin_json_parse (text, strlen (text));

  return object != NULL;
}

static void
test_only_strict_json_objects_parse (void)
{
  static const char *const good[] = {
    "{}",
    " {\"a\" : [1, -0.5e+3, true, false, null, {}] }\n",
    "{\"a\":\"\\ud83c\\udca1 é \\\\ \\/ \\n\"}",
    "{\"a\":[[[[[[[]]]]]]]}",
  };
  static const char *const bad[] = {
    "",
    " ",
    "[]",
    "1",
    "null",
    "{",
    "{}{}",
    "{} x",
    "{a:1}",
    "{'a':1}",
    "{\"a\":1,}",
    "{\"a\":0x10}",
    "{\"a\":01}",
    "{\"a\":1.}",
    "{\"a\":-}",
    "{\"a\":99999999999999999999}",
    "{/**/}",
    "{\"a\":\"\\377\"}",
    "{\"a\":\"\\u0000\"}",
    "{\"a\":\"\\ud83c\"}",
    "{\"a\":\"\\udca1\"}",
    "{\"a\":\"\xFF\"}",
    "{\"a\":\"\n\"}",
    "{\"a\":\"",
    "{\"a\":\"\\",
    "{\"a\":\"\\u12",
    "{\"a\":[[[[[[[[]]]]]]]]}",
    "{\"a\":NaN}",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (good); i++)
    g_assert_true (parses (good[i]));
  for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
    if (parses (bad[i]))
      g_error ("“%s” was accepted", bad[i]);
  g_assert_null (gin_json_parse ("{}\0{}", 5));
}

static void
test_size_is_bounded (void)
{
  g_autofree char *padding = g_strnfill (GIN_MAX_MESSAGE_BYTES - 2, ' ');
  g_autofree char *fits = g_strconcat ("{", padding, "}", NULL);
  g_autofree char *over = g_strconcat (fits, " ", NULL);

  g_assert_true (parses (fits));
  g_assert_false (parses (over));
}

static GinNetError
read_request (const char *text, GinRequest *request)
{
  g_autoptr (JsonObject) message = gin_json_parse (text, strlen (text));

  return gin_request_read (message, request);
}

static const struct
{
  const char *text;
  GinNetError net_error;
} requests[] = {
  { "{\"type\":\"open\",\"version\":1,\"token\":" TOKEN ",\"name\":\"Zoë "
    "<b>%s\",\"rules\":{\"game\":\"gin\",\"options\":{\"target\":5,\"big-gin\":\"on\"}},\"new\":1}",
    GIN_NET_ERROR_NONE },
  { "{\"type\":\"move\",\"after\":3,\"action\":\"knock\",\"card\":\"kd\",\"melds\":[[\"5H\",\"6H\","
    "\"7H\"]]}",
    GIN_NET_ERROR_NONE },
  { "{\"type\":\"chat\",\"text\":\"Hi\",\"serial\":4}", GIN_NET_ERROR_NONE },
  { "{\"type\":\"look\",\"version\":2}", GIN_NET_ERROR_UNSUPPORTED_VERSION },
  { "{\"type\":\"look\",\"version\":\"1\"}", GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"open\",\"version\":1,\"token\":" TOKEN
    ",\"name\":\"A\",\"rules\":{\"game\":\"gin\",\"options\":{\"jokers\":2}}}",
    GIN_NET_ERROR_UNSUPPORTED_RULES },
  { "{\"type\":\"join\",\"version\":1,\"token\":\"00\",\"name\":\"A\"}",
    GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"join\",\"version\":1,\"token\":" TOKEN ",\"name\":\" \\u200b\"}",
    GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"chat\",\"text\":\"\\u001b[2J\"}", GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"chat\",\"text\":\"a\\u202eb\"}", GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"move\",\"after\":1.0,\"action\":\"pass\"}", GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"move\",\"after\":4294967297,\"action\":\"pass\"}", GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":\"move\",\"after\":1,\"action\":\"knock\",\"melds\":[[\"5H\",\"5H\"]]}",
    GIN_NET_ERROR_BAD_MESSAGE },
  { "{\"type\":null}", GIN_NET_ERROR_BAD_MESSAGE },
};

static void
test_requests (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      GinRequest request;
      GinRequest again;

      g_assert_cmpint (read_request (requests[i].text, &request), ==, requests[i].net_error);
      if (requests[i].net_error != GIN_NET_ERROR_NONE)
        continue;

      g_autofree char *once = gin_request_write (&request);

      g_assert_cmpint (read_request (once, &again), ==, GIN_NET_ERROR_NONE);
      g_assert_cmpstr (again.name.text, ==, request.name.text);
      g_assert_cmpstr (again.text, ==, request.text);
      gin_assert_same_bytes (again.plan.rules.options, request.plan.rules.options,
                             sizeof again.plan.rules.options);
      gin_assert_same_bytes (again.move.melds.melds, request.move.melds.melds,
                             sizeof again.move.melds.melds);
    }
}

/* Warnings are fatal, so this fails if anything gets past our checks and upsets json-glib. */
static void
test_damaged_messages_do_no_harm (void)
{
  uint64_t random = 1;
  int parsed = 0;

  for (int i = 0; i < 20000; i++)
    {
      static const char noise[] = "{}[]\",:\\ 0-9.etn\xC3";
      g_autofree char *text = g_strdup (requests[(size_t) i % G_N_ELEMENTS (requests)].text);
      const int length = (int) strlen (text);
      g_auto (GinTableEvent) table_event = { 0 };
      GinRequest request;
      GinReply reply;

      text[gin_random_below (&random, length)] = noise[gin_random_below (&random, sizeof noise)];

      g_autoptr (JsonObject) message = gin_json_parse (text, (size_t) length);

      gin_request_read (message, &request);
      gin_reply_read (message, &reply);
      parsed += message != NULL && !gin_table_event_read (message, &table_event);
    }
  g_assert_cmpint (parsed, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/only-strict-json-objects-parse", test_only_strict_json_objects_parse);
  g_test_add_func ("/json/size-is-bounded", test_size_is_bounded);
  g_test_add_func ("/json/requests", test_requests);
  g_test_add_func ("/json/damaged-messages-do-no-harm", test_damaged_messages_do_no_harm);
  return g_test_run ();
}
