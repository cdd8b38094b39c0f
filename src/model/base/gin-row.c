#include "model/base/gin-row.h"

#include "model/base/gin-words.h"

struct _GinRow
{
  GinModel parent_instance;
  GPtrArray *values;
};

enum
{
  TEXT,
  TITLE,
  STYLE,
  CARDS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinRow, gin_row, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_ptr_array_unref (GIN_ROW (object)->values);
  G_OBJECT_CLASS (gin_row_parent_class)->finalize (object);
}

static void
gin_row_class_init (GinRowClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TEXT] = { "text", G_TYPE_STRING },
    [TITLE] = { "title", G_TYPE_STRING },
    [STYLE] = { "style", G_TYPE_INT },
    [CARDS] = { "cards", GIN_TYPE_CARD_LIST },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_row_init (GinRow *self)
{
  self->values = g_ptr_array_new_with_free_func (g_free);
}

GinRow *
gin_row_take (char *text)
{
  GinRow *self = g_object_new (GIN_TYPE_ROW, NULL);

  gin_model_take_string (self, TEXT, text);
  return self;
}

GinRow *
gin_row_new (const char *text)
{
  return gin_row_take (g_strdup (text));
}

GPtrArray *
gin_rows_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

void
gin_row_set_title (GinRow *self, const char *title)
{
  g_return_if_fail (GIN_IS_ROW (self));

  gin_model_set_string (self, TITLE, title);
}

void
gin_row_set_style (GinRow *self, GinRowStyle style)
{
  g_return_if_fail (GIN_IS_ROW (self));

  gin_model_set_int (self, STYLE, (int) style);
}

void
gin_row_add_value (GinRow *self, const char *value)
{
  g_return_if_fail (GIN_IS_ROW (self));

  g_ptr_array_add (self->values, g_strdup (value));
}

void
gin_row_add_number (GinRow *self, int number)
{
  g_return_if_fail (GIN_IS_ROW (self));

  g_ptr_array_add (self->values, g_strdup_printf ("%d", number));
}

GinCardList *
gin_row_add_cards (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  gin_model_take_object (self, CARDS, gin_card_list_new ());
  return gin_row_get_cards (self);
}

const char *
gin_row_get_text (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  return gin_model_get_string (self, TEXT);
}

const char *
gin_row_get_title (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  return gin_model_get_string (self, TITLE);
}

GinRowStyle
gin_row_get_style (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), 0);

  return (GinRowStyle) gin_model_get_int (self, STYLE);
}

const GPtrArray *
gin_row_get_values (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  return self->values;
}

GinCardList *
gin_row_get_cards (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  return gin_model_get_object (self, CARDS);
}

void
gin_rows_add (GPtrArray *rows, GinRowStyle style, char *text)
{
  gin_rows_add_titled (rows, style, NULL, text);
}

GinRow *
gin_rows_add_titled (GPtrArray *rows, GinRowStyle style, const char *title, char *text)
{
  GinRow *row = gin_row_take (text);

  gin_row_set_style (row, style);
  gin_row_set_title (row, title);
  g_ptr_array_add (rows, row);
  return row;
}

void
gin_rows_add_value (GPtrArray *rows, const char *title, const char *value, char *text)
{
  gin_row_add_value (gin_rows_add_titled (rows, GIN_ROW_PLAIN, title, text), value);
}

char *
gin_rows_join (const GPtrArray *rows)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    gin_words_add (text, "%s", gin_row_get_text (rows->pdata[i]));
  return g_string_free (text, FALSE);
}

const char *
gin_row_get_style_name (GinRow *self)
{
  g_return_val_if_fail (GIN_IS_ROW (self), NULL);

  static const char *const names[] = {
    [GIN_ROW_PLAIN] = "plain",        [GIN_ROW_HEADLINE] = "headline",
    [GIN_ROW_HEADING] = "subheading", [GIN_ROW_NOTE] = "note",
    [GIN_ROW_HAND] = "hand",          [GIN_ROW_COLUMNS] = "columns",
    [GIN_ROW_TOTAL] = "total",        [GIN_ROW_KEY] = "key",
    [GIN_ROW_LINK] = "link",          [GIN_ROW_QR_CODE] = "qr-code",
    [GIN_ROW_SMALL_HAND] = "hand",    [GIN_ROW_BANNER] = "banner",
    [GIN_ROW_ANSWER] = "answer",      [GIN_ROW_STANDING] = "standing",
    [GIN_ROW_CHAT] = "message",       [GIN_ROW_OWN_CHAT] = "own-message",
  };

  return names[gin_row_get_style (self)];
}
