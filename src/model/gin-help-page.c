#include "model/gin-help-page.h"

typedef struct
{
  GListStore *rows;
  GString *text;
  GPtrArray *cells; /* of the table row being read; NULL outside one */
  int skipping;     /* the depth inside <info>, which is not shown */
  int step;         /* the number of the last item in <steps>; -1 outside one */
  bool starts_item;
} Reader;

static void
start_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->skipping > 0 || g_str_equal (name, "info"))
    reader->skipping++;
  else if (g_str_equal (name, "p") || g_str_equal (name, "title"))
    g_string_truncate (reader->text, 0);
  else if (g_str_equal (name, "tr"))
    reader->cells = g_ptr_array_new_with_free_func (g_free);
  else if (g_str_equal (name, "steps"))
    reader->step = 0;
  else if (g_str_equal (name, "item"))
    reader->starts_item = true;
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  GString *out = ((Reader *) data)->text;

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      g_string_append_c (out, text[i]);
    else if (out->len > 0 && out->str[out->len - 1] != ' ')
      g_string_append_c (out, ' ');
}

static void
add_row (Reader *reader, GinRow *row, GinRowStyle style)
{
  gin_row_set_style (row, style);
  g_list_store_append (reader->rows, row);
  g_object_unref (row);
}

static void
end_paragraph (Reader *reader)
{
  const char *text = g_strchomp (reader->text->str);

  if (reader->cells != NULL)
    g_ptr_array_add (reader->cells, g_strdup (text));
  else if (reader->starts_item && reader->step >= 0)
    add_row (reader, gin_row_take (g_strdup_printf ("%d. %s", ++reader->step, text)),
             GIN_ROW_PLAIN);
  else
    add_row (reader, gin_row_take (g_strconcat (reader->starts_item ? "• " : "", text, NULL)),
             GIN_ROW_PLAIN);
  reader->starts_item = false;
}

static void
end_table_row (Reader *reader)
{
  g_autoptr (GPtrArray) cells = g_steal_pointer (&reader->cells);

  g_ptr_array_add (cells, NULL);
  add_row (reader, gin_row_take (g_strjoinv (": ", (char **) cells->pdata)), GIN_ROW_PLAIN);
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  const bool first = g_list_model_get_n_items (G_LIST_MODEL (reader->rows)) == 0;

  if (reader->skipping > 0)
    reader->skipping--;
  else if (g_str_equal (name, "title"))
    add_row (reader, gin_row_new (g_strchomp (reader->text->str)),
             first ? GIN_ROW_HEADLINE : GIN_ROW_HEADING);
  else if (g_str_equal (name, "p"))
    end_paragraph (reader);
  else if (g_str_equal (name, "tr") && reader->cells != NULL)
    end_table_row (reader);
  else if (g_str_equal (name, "steps"))
    reader->step = -1;
}

GListModel *
gin_help_page_read (GBytes *source, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (GListStore) rows = g_list_store_new (GIN_TYPE_ROW);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { .rows = rows, .text = text, .step = -1 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  const bool read = g_markup_parse_context_parse (context, g_bytes_get_data (source, NULL),
                                                  (gssize) g_bytes_get_size (source), error)
                    && g_markup_parse_context_end_parse (context, error);

  g_clear_pointer (&reader.cells, g_ptr_array_unref);
  return read ? G_LIST_MODEL (g_steal_pointer (&rows)) : NULL;
}
