/* Pasted text, as an invitation and as an address. Neither is ever connected to. */
#include "fuzz/fuzz.h"
#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-request.h"

static void
check_address (const GinAddress *address)
{
  g_autofree char *text = gin_address_format (address);
  GinAddress again;

  /* The host goes into an HTTP header, and onto a terminal. */
  g_assert_true (gin_text_is_plain (text, 3 * GIN_MAX_HOST));
  g_assert_cmpint (gin_address_parse (text, &again), ==, GIN_NET_ERROR_NONE);
  g_assert_true (gin_address_equal (address, &again));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  GinInvitation invitation;
  GinInvitation again;
  GinAddress address;

  if (gin_address_parse (text, &address) == GIN_NET_ERROR_NONE)
    check_address (&address);
  if (gin_invitation_parse (text, &invitation) != GIN_NET_ERROR_NONE)
    return 0;

  g_autofree char *link = gin_invitation_format (&invitation);

  check_address (&invitation.server);
  g_assert_cmpint (gin_invitation_parse (link, &again), ==, GIN_NET_ERROR_NONE);
  g_assert_true (gin_address_equal (&invitation.server, &again.server));
  g_assert_cmpstr (invitation.code.text, ==, again.code.text);
  return 0;
}
