#include "engine/gin-record.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-online-text.h"
#include "support/gin-test.h"
#include "util/gin-ip-scope.h"

#define LINK "gin-rummy://192.168.1.20:4617/Q3AY-0G5W-PW56"

#define PIN "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define PLACES "203.0.113.7:20000/or/192.168.1.20/4618/or/2001:db8::7/4618"
#define PINNED_LINK "gin-rummy://" PLACES "/key/" PIN "/Q3AY-0G5W-PW56"

static void
test_survives_chat_programs (void)
{
  static const char *const texts[] = {
    LINK,
    "Come and play! “" LINK "”. See you there",
    "<" LINK ">",
    "[play](" LINK ")",
    "GIN-RUMMY://192.168.1.20:4617/q3ay-og5w-pw56/",
    "> gin-rummy://192.168.\r\n> 1.20:4617/Q3AY-0G\r\n> 5W-PW56\r\n> Bye",
    "gin\u2011rummy://192.168.1.20:4617/Q3AY\u20130G5W\u00AD\u200B-PW56",
    "Open the gin-rummy:// link: " LINK,
    "\xFF " LINK,
    "gin-rummy://192.168.1.20/Q3AY0G5WPW56",
    "192.168.1.20 q3ay og5w pw56",
    " 192.168.1.20:4617, Q3AY-0G5W-PW56.",
    "server 192.168.1.20:4617, code Q3AY-0G5W-PW56",
    "To read out in a call: server 192.168.1.20:4617, code Q3AY 0G5W PW56.",
    "Par téléphone\u00A0: serveur 192.168.1.20:4617, code Q3AY-0G5W-PW56",
    "Por teléfono: servidor 192.168.1.20:4617, código Q3AY-0G5W-PW56",
    "ws://192.168.1.20:4617/\nQ3AY0G5WPW56",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      GinInvitation invitation;

      g_test_message ("%zu", i);
      g_assert_cmpint (gin_invitation_parse (texts[i], &invitation), ==, GIN_NET_ERROR_NONE);

      g_autofree char *link = gin_invitation_format (&invitation);

      g_assert_cmpstr (link, ==, LINK);
    }
}

static void
test_one_invitation_has_every_place (void)
{
  static const char *const texts[] = {
    PINNED_LINK,
    "Come and play: <" PINNED_LINK ">.",
    "> gin-rummy://203.0.113.7:20000/or/192.168.1.20/46\r\n> "
    "18/or/2001:DB8::7/4618/key/o123456789abcdefgh\r\n> jkmnpqrstvwxyz/q3ay0g5wpw56",
    PLACES "/key/" PIN " Q3AY-0G5W-PW56",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      GinInvitation invitation;
      GinAddress again;

      g_assert_cmpint (gin_invitation_parse (texts[i], &invitation), ==, GIN_NET_ERROR_NONE);

      const GinAddress last = gin_address_pick (&invitation.server, 2);
      g_autofree char *link = gin_invitation_format (&invitation);
      g_autofree char *one_place = gin_address_format (&last);
      g_autofree char *server = gin_address_format (&invitation.server);

      g_assert_cmpstr (link, ==, PINNED_LINK);
      g_assert_cmpstr (one_place, ==, "[2001:db8::7]:4618/key/" PIN);
      g_assert_true (last.tls);
      g_assert_cmpint (gin_address_parse (server, &again), ==, GIN_NET_ERROR_NONE);
      g_assert_true (gin_address_equal (&invitation.server, &again));
    }
  g_assert_true (g_uri_is_valid (PINNED_LINK, G_URI_FLAGS_NONE, NULL));
  g_assert_cmpint (gin_address_parse ("ws://a/key/" PIN, &(GinAddress){ 0 }), ==,
                   GIN_NET_ERROR_BAD_ADDRESS);
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text;
    GinNetError net_error;
  } cases[] = {
    { "", GIN_NET_ERROR_NO_INVITATION },
    { "hello there", GIN_NET_ERROR_NO_INVITATION },
    { "Q3AY-0G5W-PW56", GIN_NET_ERROR_NO_INVITATION },
    { "gin-rummy://a@b/Q3AY-0G5W-PW56", GIN_NET_ERROR_BAD_ADDRESS },
    { "gin-rummy://a:99999/Q3AY-0G5W-PW56", GIN_NET_ERROR_BAD_ADDRESS },
    { "gin-rummy://a/Q3AY-0G5W", GIN_NET_ERROR_SHORT_CODE },
    { "gin-rummy://a/Q3AY-0G5W-PW57", GIN_NET_ERROR_MISTYPED_CODE },
    /* A damaged "tls" must not turn into plain text. */
    { "gin-rummy://a/tl/Q3AY-0G5W-PW56", GIN_NET_ERROR_SHORT_CODE },
    { "gin-rummy://" PLACES "/Q3AY-0G5W-PW56", GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/key/0123456789/Q3AY-0G5W-PW56", GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/key/" PIN "0/Q3AY-0G5W-PW56", GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/or/a.test/1/key/" PIN "/Q3AY-0G5W-PW56", GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/or/::1/0/key/" PIN "/Q3AY-0G5W-PW56", GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/or/::1/1/or/::1/2/or/::1/3/or/::1/4/or/::1/5/or/::1/6/key/" PIN
      "/Q3AY-0G5W-PW56",
      GIN_NET_ERROR_TORN_INVITATION },
    { "gin-rummy://a/ke/" PIN "/Q3AY-0G5W-PW56", GIN_NET_ERROR_SHORT_CODE },
    { "a.test Q3AY-0G5W-PW567", GIN_NET_ERROR_SHORT_CODE },
    { "server a.test:1, code Q3AY-0G5W-PW57", GIN_NET_ERROR_MISTYPED_CODE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GinInvitation invitation;

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (gin_invitation_parse (cases[i].text, &invitation), ==, cases[i].net_error);
    }
}

static void
test_the_check_catches_every_mistake (void)
{
  static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const GinCode code = gin_code_new ();
  GinCode read;

  g_assert_cmpint (gin_code_parse (code.text, &read), ==, GIN_NET_ERROR_NONE);
  g_assert_cmpstr (gin_code_new ().text, !=, code.text);
  for (size_t i = 0; i < GIN_CODE_LENGTH; i++)
    for (size_t other = 0; other < 32; other++)
      {
        GinCode misheard = code;
        GinCode swapped = code;

        misheard.text[i] = alphabet[other];
        swapped.text[i] = code.text[other % GIN_CODE_LENGTH];
        swapped.text[other % GIN_CODE_LENGTH] = code.text[i];
        g_assert_cmpint (gin_code_parse (misheard.text, &read) == GIN_NET_ERROR_NONE, ==,
                         g_str_equal (misheard.text, code.text));
        g_assert_cmpint (gin_code_parse (swapped.text, &read) == GIN_NET_ERROR_NONE, ==,
                         g_str_equal (swapped.text, code.text));
      }
}

static void
test_only_local_addresses_default_to_plain_text (void)
{
  static const struct
  {
    const char *typed;
    bool tls;
    const char *shown;
  } cases[] = {
    { "example.org", true, "example.org:443" },
    { "203.0.113.5:4617", true, "203.0.113.5:4617" },
    { "ws://Example.org:81/", false, "ws://example.org:81" },
    { "10.0.0.2", false, "10.0.0.2:4617" },
    { "100.100.1.1", false, "100.100.1.1:4617" },
    { "[fd00::1]:5", false, "[fd00::1]:5" },
    { "laptop.local", false, "laptop.local:4617" },
    { "wss://localhost:8", true, "wss://localhost:8" },
  };
  GinAddress address;

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (gin_address_parse (cases[i].typed, &address), ==, GIN_NET_ERROR_NONE);

      g_autofree char *shown = gin_address_format (&address);

      g_assert_cmpint (address.tls, ==, cases[i].tls);
      g_assert_cmpstr (shown, ==, cases[i].shown);
    }
  g_assert_cmpint (gin_address_parse ("http://example.org", &address), ==,
                   GIN_NET_ERROR_BAD_ADDRESS);
  g_assert_cmpint (gin_address_parse ("wss://example.org/gin", &address), ==,
                   GIN_NET_ERROR_BAD_ADDRESS);
  g_assert_cmpint (gin_address_parse ("", &address), ==, GIN_NET_ERROR_BAD_ADDRESS);
}

static void
test_spelling (void)
{
  GinInvitation invitation;

  g_assert_cmpint (gin_invitation_parse ("gin-rummy://a.test:8/tls/Q3AY-0G5W-PW56", &invitation),
                   ==, GIN_NET_ERROR_NONE);

  g_autoptr (GPtrArray) rows = gin_rows_new ();
  g_autoptr (GString) spelling = g_string_new (NULL);

  gin_invitation_add_phone_rows (&invitation, true, rows);
  for (guint i = 1; i < rows->len; i++)
    g_string_append_printf (spelling, "%s%s", i > 1 ? " " : "", gin_row_get_text (rows->pdata[i]));

  g_assert_cmpstr (spelling->str, ==,
                   "Server: Alfa, dot, Tango, Echo, Sierra, Tango, colon, 8. Code, group 1: "
                   "Quebec, 3, Alfa, Yankee. "
                   "Code, group 2: 0, Golf, 5, Whiskey. Code, group 3: Papa, Whiskey, 5, 6.");
}

/* The port must not count towards the host's length, or a saved seat could not be read back. */
static void
test_the_longest_host (void)
{
  g_autofree char *too_long = g_strnfill (GIN_MAX_HOST + 1, 'a');
  GinAddress address;
  GinAddress again;

  g_assert_cmpint (gin_address_parse (too_long, &address), ==, GIN_NET_ERROR_BAD_ADDRESS);
  g_assert_cmpint (gin_address_parse (too_long + 1, &address), ==, GIN_NET_ERROR_NONE);

  g_autofree char *text = gin_address_format (&address);

  g_assert_cmpint (gin_address_parse (text, &again), ==, GIN_NET_ERROR_NONE);
  g_assert_true (gin_address_equal (&address, &again));
}

static void
test_the_line_for_the_phone_proves_the_host (void)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinInvitation sent;
  GinInvitation heard;

  gin_invitation_parse (PINNED_LINK, &sent);
  gin_invitation_add_phone_rows (&sent, false, rows);
  g_assert_cmpuint (rows->len, ==, 1);
  g_assert_cmpstr (
      gin_row_get_text (rows->pdata[0]), ==,
      "To read out in a call: server 203.0.113.7:20000, code Q3AY-0G5W-PW50-1234-5678-9ABT");
  g_assert_cmpint (gin_invitation_parse (gin_row_get_text (rows->pdata[0]), &heard), ==,
                   GIN_NET_ERROR_NONE);

  g_autofree char *link = gin_invitation_format (&heard);

  g_assert_cmpstr (link, ==, "gin-rummy://203.0.113.7:20000/key/0123456789AB/Q3AY-0G5W-PW56");
  g_assert_cmpint (gin_invitation_parse (link, &heard), ==, GIN_NET_ERROR_NONE);
  g_assert_true (heard.server.tls && gin_fingerprint_matches (&heard.server.pin, &sent.server.pin));
  for (int i = 0; i < GIN_PHONE_CODE_LENGTH; i++)
    {
      GinPhoneCode misheard = gin_invitation_get_phone_code (&sent);

      misheard.text[i] = 'Z';
      g_assert_cmpint (gin_invitation_parse_phone_code (misheard.text, &heard), ==,
                       GIN_NET_ERROR_MISTYPED_CODE);
    }
}

static void
test_who_can_reach_an_address (void)
{
  static const char *const ips[] = {
    [GIN_IP_PUBLIC] = "192.0.1.1 172.32.0.1 100.128.0.1 198.20.0.1 2001:db8::1",
    [GIN_IP_PRIVATE] = "10.1.2.3 172.31.0.1 192.168.0.1 100.127.0.1 fd00::1",
    [GIN_IP_UNROUTED] = "192.0.0.1 192.0.0.255 169.254.1.1 198.19.0.1 0.0.0.0 fe80::1 ::",
    [GIN_IP_LOOPBACK] = "127.1.2.3 ::1",
    [GIN_IP_INVALID] = "224.0.0.1 255.255.255.255 ff02::1 router 1.2.3",
  };

  for (GinIpScope scope = 0; scope < G_N_ELEMENTS (ips); scope++)
    {
      g_auto (GStrv) list = g_strsplit (ips[scope], " ", -1);

      for (char **ip = list; *ip != NULL; ip++)
        g_assert_cmpint (gin_ip_scope (*ip), ==, scope);
    }
}

static void
test_a_name_must_show_something (void)
{
  static const char *const blank[] = { "\u3164",     "\u2800\u2800", "\uFFA0 \u115F\u1160",
                                       "\u00AD",     "\uFFFC",       "\U0001D159",
                                       "\U000E0020", "\u200B\uFE0F" };

  for (size_t i = 0; i < G_N_ELEMENTS (blank); i++)
    {
      g_assert_false (gin_text_is_plain (blank[i], GIN_MAX_NAME_CHARS));
      /* A table that took such a name before must still open. */
      g_assert_true (gin_text_is_safe (blank[i], GIN_MAX_NAME_CHARS));
    }
  g_assert_true (gin_text_is_plain ("\u2801\u2800\u2803", GIN_MAX_NAME_CHARS));
}

static void
test_rules_travel_with_the_link (void)
{
  const GinRules rummy = gin_rules_standard (gin_variant_find ("rummy"));
  const GinRules gin = gin_rules_standard (NULL);
  const GinRules sent[] = { rummy, gin_rules_preset (&gin, GIN_PRESET_TRADITIONAL) };
  GinInvitation table;
  GinInvitation read;
  GinRules rules;

  gin_invitation_parse (PINNED_LINK, &table);
  g_assert_false (gin_invitation_find_rules (PINNED_LINK, &rules));
  g_assert_false (gin_invitation_find_rules (PINNED_LINK "?game=chess", &rules));
  for (size_t i = 0; i < G_N_ELEMENTS (sent); i++)
    {
      g_autofree char *link = gin_invitation_format_with_rules (&table, &sent[i]);
      g_autofree char *message = g_strdup_printf ("Shall we? <%s>.", link);

      g_assert_cmpint (gin_invitation_parse (message, &read), ==, GIN_NET_ERROR_NONE);
      g_assert_cmpstr (read.code.text, ==, table.code.text);
      g_assert_true (gin_invitation_find_rules (message, &rules));

      g_autofree char *found = gin_rules_write (&rules);
      g_autofree char *expected = gin_rules_write (&sent[i]);
      g_autofree char *tidied = gin_invitation_tidy (message);

      g_assert_cmpstr (found, ==, expected);
      g_assert_cmpstr (tidied, ==, link);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invitation/survives-chat-programs", test_survives_chat_programs);
  g_test_add_func ("/invitation/problems", test_errors);
  g_test_add_func ("/invitation/the-check-catches-every-slip",
                   test_the_check_catches_every_mistake);
  g_test_add_func ("/invitation/only-local-addresses-default-to-plain-text",
                   test_only_local_addresses_default_to_plain_text);
  g_test_add_func ("/invitation/spelling", test_spelling);
  g_test_add_func ("/invitation/the-longest-host", test_the_longest_host);
  g_test_add_func ("/invitation/one-invitation-has-every-place",
                   test_one_invitation_has_every_place);
  g_test_add_func ("/invitation/the-line-for-the-phone-proves-the-host",
                   test_the_line_for_the_phone_proves_the_host);
  g_test_add_func ("/invitation/who-can-reach-an-address", test_who_can_reach_an_address);
  g_test_add_func ("/invitation/a-name-must-show-something", test_a_name_must_show_something);
  g_test_add_func ("/invitation/rules-travel-with-the-link", test_rules_travel_with_the_link);
  return g_test_run ();
}
