#include "model/gin-help-page.h"
#include "support/gin-test-game.h"

static GListModel *
read_page (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));

  return gin_help_page_read (bytes, error);
}

static void
test_blocks_become_rows (void)
{
  g_autoptr (GListModel) rows =
      read_page ("<page><info><title type='sort'>1</title></info><title>Cards &amp; melds</title>"
                 "<p>Press\n  <key>K</key> to "
                 "knock.</p><steps><item><p>Draw.</p></item><item><p>Discard.</p></item></steps>"
                 "<list><item><p>Gin</p></item></list><table><tr><td><p>S</p></td><td><p>Stock</"
                 "p></td></tr></table></page>",
                 NULL);

  g_assert_cmpstr (gin_test_rows_text (rows), ==,
                   "Cards & melds\nPress K to knock.\n1. Draw.\n2. Discard.\n• Gin\nS: Stock\n");
}

static void
test_a_broken_page_is_an_error (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_page ("<page><table><tr><p>", &error));
  g_assert_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help-page/blocks-become-rows", test_blocks_become_rows);
  g_test_add_func ("/help-page/a-broken-page-is-an-error", test_a_broken_page_is_an_error);
  return g_test_run ();
}
