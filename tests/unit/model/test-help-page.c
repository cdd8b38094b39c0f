#include "model/help/gin-help-page.h"
#include "support/gin-test.h"

static GinHelpPage *
read_page (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));

  return gin_help_page_read (bytes, error);
}

static GinHelpPage *
read_body (const char *body)
{
  g_autofree char *xml = g_strconcat (
      "<page id='a'><info><link type='guide' xref='index'/><desc>In short.</desc></info>"
      "<title>Cards &amp; melds</title>",
      body, "</page>", NULL);

  return read_page (xml, NULL);
}

static void
assert_block (const GinHelpPage *page, guint position, GinHelpKind kind, const char *spoken,
              const char *shown)
{
  g_autoptr (GinHelpBlock) block = g_list_model_get_item (G_LIST_MODEL (page->blocks), position);
  g_autofree char *cells = g_strjoinv ("|", block->cells);

  g_assert_cmpint (block->kind, ==, kind);
  g_assert_cmpstr (block->label, ==, spoken);
  gin_assert_contains (cells, shown);
}

static void
test_prose (void)
{
  g_autoptr (GinHelpPage) page = read_body (
      "<p>Press\n  <gui>Knock</gui> if &lt; <em>11</em>.</p>"
      "<p><keyseq><key>Ctrl</key><key>Z</key></keyseq> or "
      "<keyseq><key>Alt</key><key>Z</key></keyseq></p>"
      "<note style='warning'><p>Mind.</p></note><example><p><span>An ace</span>.</p></example>"
      "<p>After.</p>");

  g_assert_cmpstr (page->id, ==, "a");
  g_assert_cmpstr (page->description, ==, "In short.");
  assert_block (page, 0, GIN_HELP_TITLE, "Cards & melds", "Cards &amp; melds");
  assert_block (page, 1, GIN_HELP_PARAGRAPH, "Press Knock if < 11.",
                "Press <b>Knock</b> if &lt; <i>11</i>.");
  assert_block (page, 2, GIN_HELP_PARAGRAPH, "Ctrl+Z or Alt+Z", "</span>+<span");
  assert_block (page, 3, GIN_HELP_WARNING, "Mind.", "Mind.");
  assert_block (page, 4, GIN_HELP_EXAMPLE, "An ace.", "An ace.");
  assert_block (page, 5, GIN_HELP_PARAGRAPH, "After.", "After.");
}

static void
test_lists (void)
{
  g_autoptr (GinHelpPage) page =
      read_body ("<steps><item><p>Draw.</p></item><item><p>Discard.</p></item></steps>"
                 "<list><item><p>Gin</p></item></list>"
                 "<terms><item><title>Run</title>\n<p>A "
                 "row.</p></item><item><title>Why?</title><p>So.</p></item></terms>");

  assert_block (page, 2, GIN_HELP_ITEM, "2. Discard.", "2.|Discard.");
  assert_block (page, 3, GIN_HELP_ITEM, "Gin", "•|Gin");
  assert_block (page, 4, GIN_HELP_PARAGRAPH, "Run: A row.", "<b>Run</b>\nA row.");
  assert_block (page, 5, GIN_HELP_PARAGRAPH, "Why? So.", "<b>Why?</b>\nSo.");
}

static void
test_tables (void)
{
  g_autoptr (GinHelpPage) page = read_body (
      "<table><thead><tr><th><p>Game</p></th><th><p>You</p></th><th><p>Rival</p></th></tr></thead>"
      "<tbody><tr><td><p>First</p></td><td><p>45</p></td><td><p>30</p></td></tr></tbody></table>"
      "<table><tr><td><p>S</p></td><td><p>Stock</p></td></tr></table>");

  assert_block (page, 1, GIN_HELP_COLUMNS, "Game, You, Rival", "Game|You|Rival");
  assert_block (page, 2, GIN_HELP_ROW, "First: You 45, Rival 30", "First|45|30");
  assert_block (page, 3, GIN_HELP_ROW, "S: Stock", "S|Stock");
}

static void
test_links_and_sections (void)
{
  g_autoptr (GinHelpPage) page = read_body (
      "<p>Plain.</p><section id='s'><title>More</title><p>See <link xref='b#c'>this</link>.</p>"
      "<links type='topic' groups='b d'/></section>");
  g_autoptr (GinHelpBlock) plain = g_list_model_get_item (G_LIST_MODEL (page->blocks), 1);
  g_autoptr (GinHelpBlock) linked = g_list_model_get_item (G_LIST_MODEL (page->blocks), 3);

  g_assert_null (plain->link);
  g_assert_cmpstr (linked->link, ==, "b#c");
  g_assert_cmpuint (gin_help_page_find_section (page, "s"), ==, 2);
  g_assert_cmpuint (gin_help_page_find_section (page, "t"), ==, 0);
  g_assert_cmpstrv (page->topics->pdata[0], ((const char *const[]){ "b", "d", NULL }));
}

static void
test_a_broken_page_is_an_error (void)
{
  const char *const broken[] = { "", "<page id='a'/>", "<title>A</title>",
                                 "<page><table><tr><td><p>A</p></td><p><link xref='a'>" };

  for (size_t i = 0; i < G_N_ELEMENTS (broken); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_page (broken[i], &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help-page/prose", test_prose);
  g_test_add_func ("/help-page/lists", test_lists);
  g_test_add_func ("/help-page/tables", test_tables);
  g_test_add_func ("/help-page/links-and-sections", test_links_and_sections);
  g_test_add_func ("/help-page/a-broken-page-is-an-error", test_a_broken_page_is_an_error);
  return g_test_run ();
}
