#include "model/help/gin-help-page.h"

#include <stdbool.h>

typedef struct
{
  GinHelpPage *page;
  GString *text; /* these two hold the words since the last block or cell, plain and marked up */
  GString *markup;
  GPtrArray *spoken_cells;
  GPtrArray *shown_cells;
  GStrv columns; /* the head of the table being read */
  char *link;
  char *section;
  GinHelpKind paragraph_kind;
  int step;
} Reader;

static const struct
{
  const char *element;
  const char *open;
  const char *close;
} inlines[] = {
  { "cmd", "<tt>", "</tt>" },
  { "em", "<i>", "</i>" },
  { "file", "<tt>", "</tt>" },
  { "gui", "<b>", "</b>" },
  { "key", "<span background='gray' bgalpha='22%'>\u202f", "\u202f</span>" },
  { "link", "<u>", "</u>" },
};

static GStrv
one_cell (char *markup)
{
  GStrv cells = g_new0 (char *, 2);

  cells[0] = markup;
  return cells;
}

static GinHelpBlock *
add_block (GinHelpPage *page, GinHelpKind kind, char *label, GStrv cells)
{
  g_autoptr (GinHelpBlock) block = gin_help_block_new (kind, label, cells);

  g_list_store_append (page->blocks, block);
  return block;
}

static GinHelpPage *
new_blank_page (void)
{
  GinHelpPage *page = g_new0 (GinHelpPage, 1);

  page->blocks = g_list_store_new (GIN_TYPE_HELP_BLOCK);
  page->topics = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return page;
}

static void
set_title (GinHelpPage *page, const char *title)
{
  page->title = g_strdup (title);
  add_block (page, GIN_HELP_TITLE, g_strdup (title), one_cell (g_markup_escape_text (title, -1)));
}

GinHelpPage *
gin_help_page_new (const char *id, const char *title)
{
  GinHelpPage *page = new_blank_page ();

  page->id = g_strdup (id);
  set_title (page, title);
  return page;
}

void
gin_help_page_free (GinHelpPage *page)
{
  g_free (page->id);
  g_free (page->title);
  g_free (page->description);
  g_object_unref (page->blocks);
  g_ptr_array_unref (page->topics);
  g_free (page);
}

void
gin_help_page_add_link (GinHelpPage *page, const GinHelpPage *topic)
{
  const char *description = topic->description != NULL ? topic->description : "";

  add_block (page, GIN_HELP_PARAGRAPH, g_strdup (description),
             one_cell (g_markup_printf_escaped ("<u>%s</u>\n%s", topic->title, description)))
      ->link = g_strdup (topic->id);
}

guint
gin_help_page_find_section (const GinHelpPage *page, const char *section)
{
  for (guint i = 0; section != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (page->blocks));
       i++)
    {
      g_autoptr (GinHelpBlock) block = g_list_model_get_item (G_LIST_MODEL (page->blocks), i);

      if (g_strcmp0 (block->section, section) == 0)
        return i;
    }
  return 0;
}

static bool
is_inside (GMarkupParseContext *context, const char *element)
{
  return g_slist_find_custom ((GSList *) g_markup_parse_context_get_element_stack (context),
                              element, (GCompareFunc) g_strcmp0)
         != NULL;
}

static const char *
attribute (const char *const *names, const char *const *values, const char *name)
{
  for (size_t i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return "";
}

static void
replace (char **string, const char *value)
{
  g_free (*string);
  *string = g_strdup (value);
}

static void
append (Reader *reader, const char *text, const char *markup)
{
  g_string_append (reader->text, text);
  g_string_append (reader->markup, markup);
}

static void
append_tag (Reader *reader, const char *element, bool opens)
{
  for (size_t i = 0; i < G_N_ELEMENTS (inlines); i++)
    if (g_str_equal (element, inlines[i].element))
      append (reader, "", opens ? inlines[i].open : inlines[i].close);
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (is_inside (context, "info"))
    return;
  if (g_str_equal (name, "page"))
    replace (&reader->page->id, attribute (names, values, "id"));
  else if (g_str_equal (name, "section"))
    replace (&reader->section, attribute (names, values, "id"));
  else if (g_str_equal (name, "link"))
    replace (&reader->link, attribute (names, values, "xref"));
  else if (g_str_equal (name, "links"))
    g_ptr_array_add (reader->page->topics,
                     g_strsplit (attribute (names, values, "groups"), " ", -1));
  else if (g_str_equal (name, "example"))
    reader->paragraph_kind = GIN_HELP_EXAMPLE;
  else if (g_str_equal (name, "note"))
    reader->paragraph_kind = g_str_equal (attribute (names, values, "style"), "warning")
                                 ? GIN_HELP_WARNING
                                 : GIN_HELP_NOTE;
  else if (g_str_equal (name, "steps"))
    reader->step = 0;
  else if (g_str_equal (name, "key") && is_inside (context, "keyseq")
           && g_str_has_suffix (reader->markup->str, "</span>"))
    append (reader, "+", "+");
  append_tag (reader, name, true);
}

/* Each run of white space becomes one space. */
static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  Reader *reader = data;
  GString *plain = reader->text;
  const gsize start = plain->len;

  if (is_inside (context, "info") ? !is_inside (context, "desc")
                                  : !is_inside (context, "p") && !is_inside (context, "title"))
    return;
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      g_string_append_c (plain, text[i]);
    else if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
      g_string_append_c (plain, ' ');

  g_autofree char *escaped = g_markup_escape_text (plain->str + start, -1);

  append (reader, "", escaped);
}

static char *
take (GString *string)
{
  char *taken = g_strchomp (g_strdup (string->str));

  g_string_truncate (string, 0);
  return taken;
}

static GStrv
take_cells (GPtrArray *cells)
{
  g_ptr_array_add (cells, NULL);
  return (GStrv) g_ptr_array_steal (cells, NULL);
}

static GinHelpBlock *
end_block (Reader *reader, GinHelpKind kind, char *label)
{
  GinHelpBlock *block = add_block (reader->page, kind, label, take_cells (reader->shown_cells));

  block->link = g_steal_pointer (&reader->link);
  return block;
}

static void
end_title (Reader *reader, GMarkupParseContext *context)
{
  /* A term and its meaning are read as one. */
  if (is_inside (context, "terms"))
    {
      g_string_prepend (reader->markup, "<b>");
      append (reader, g_str_has_suffix (reader->text->str, "?") ? " " : ": ", "</b>\n");
      return;
    }

  g_autofree char *text = take (reader->text);
  g_autofree char *markup = take (reader->markup);

  if (reader->page->title == NULL)
    set_title (reader->page, text);
  else
    add_block (reader->page, GIN_HELP_HEADING, g_steal_pointer (&text),
               one_cell (g_steal_pointer (&markup)))
        ->section = g_steal_pointer (&reader->section);
}

static void
end_paragraph (Reader *reader, GMarkupParseContext *context)
{
  const bool is_step = is_inside (context, "steps");
  const bool is_item = is_step || is_inside (context, "list");

  if (is_item)
    g_ptr_array_add (reader->shown_cells,
                     is_step ? g_strdup_printf ("%d.", ++reader->step) : g_strdup ("•"));
  g_ptr_array_add (reader->shown_cells, take (reader->markup));

  g_autofree char *text = take (reader->text);

  if (is_inside (context, "tr"))
    g_ptr_array_add (reader->spoken_cells, g_steal_pointer (&text));
  else
    end_block (reader, is_item ? GIN_HELP_ITEM : reader->paragraph_kind,
               is_step ? g_strdup_printf ("%d. %s", reader->step, text) : g_steal_pointer (&text));
}

/* With more than one cell after the first, each is said with the name of its column. */
static char *
speak_row (GStrv cells, GStrv columns)
{
  const guint count = g_strv_length (cells);
  const bool named = count > 2 && columns != NULL && g_strv_length (columns) == count;
  GString *text = g_string_new (cells[0]);

  for (guint i = 1; i < count; i++)
    g_string_append_printf (text, "%s %s%s%s", i == 1 ? ":" : ",", named ? columns[i] : "",
                            named ? " " : "", cells[i]);
  return g_string_free (text, FALSE);
}

static void
end_row (Reader *reader, bool is_head)
{
  g_auto (GStrv) cells = take_cells (reader->spoken_cells);

  end_block (reader, is_head ? GIN_HELP_COLUMNS : GIN_HELP_ROW,
             is_head ? g_strjoinv (", ", cells) : speak_row (cells, reader->columns));
  if (is_head)
    {
      g_strfreev (reader->columns);
      reader->columns = g_steal_pointer (&cells);
    }
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (g_str_equal (name, "desc"))
    {
      g_free (reader->page->description);
      reader->page->description = take (reader->text);
      g_string_truncate (reader->markup, 0);
    }
  else if (is_inside (context, "info"))
    return;
  else if (g_str_equal (name, "title"))
    end_title (reader, context);
  else if (g_str_equal (name, "p"))
    end_paragraph (reader, context);
  else if (g_str_equal (name, "tr"))
    end_row (reader, is_inside (context, "thead"));
  else if (g_str_equal (name, "table"))
    g_clear_pointer (&reader->columns, g_strfreev);
  else if (g_str_equal (name, "example") || g_str_equal (name, "note"))
    reader->paragraph_kind = GIN_HELP_PARAGRAPH;
  else
    append_tag (reader, name, false);
}

GinHelpPage *
gin_help_page_read (GBytes *source, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (GinHelpPage) page = new_blank_page ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GPtrArray) spoken_cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) shown_cells = g_ptr_array_new_with_free_func (g_free);
  Reader reader = { page, text, markup, spoken_cells, shown_cells };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  gsize size = 0;
  const char *xml = g_bytes_get_data (source, &size);
  const bool read =
      g_markup_parse_context_parse (context, size > 0 ? xml : "", (gssize) size, error)
      && g_markup_parse_context_end_parse (context, error);

  g_strfreev (reader.columns);
  g_free (reader.link);
  g_free (reader.section);
  if (!read)
    return NULL;
  if (page->id == NULL || page->title == NULL)
    {
      g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                           "Not a page with a title");
      return NULL;
    }
  return g_steal_pointer (&page);
}
