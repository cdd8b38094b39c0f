#include "model/table/gin-log.h"

#include "model/base/gin-row.h"
#include "util/gin-i18n.h"

struct _GinLog
{
  GinModel parent_instance;
  bool ends_in_answer;
  int cursor; /* the news that was said last, by stepping or as it came */
};

enum
{
  ROWS,
  LATEST,
  NEWS_LINE,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinLog, gin_log, GIN_TYPE_MODEL)

static void
gin_log_class_init (GinLogClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
    [LATEST] = { "latest", G_TYPE_STRING },
    [NEWS_LINE] = { "news-line", G_TYPE_STRING },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_log_init (GinLog *self)
{
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

static int
count_news (GinLog *self)
{
  return (int) g_list_model_get_n_items (gin_model_get_object (self, ROWS))
         - (self->ends_in_answer ? 1 : 0);
}

static void
set_latest (GinLog *self, const char *text, const char *line)
{
  gin_model_set_string (self, LATEST, text);
  gin_model_set_string (self, NEWS_LINE, line != NULL && *line != '\0' ? line : text);
}

void
gin_log_clear (GinLog *self)
{
  g_return_if_fail (GIN_IS_LOG (self));

  self->ends_in_answer = false;
  self->cursor = 0;
  g_list_store_remove_all (gin_model_get_object (self, ROWS));
  set_latest (self, "", NULL);
}

static void
add (GinLog *self, GinRowStyle style, const char *text, const char *line)
{
  g_autoptr (GinRow) row = gin_row_new (text);
  const bool is_answer = style == GIN_ROW_NOTE;

  if (!is_answer && count_news (self) == GIN_LOG_CAPACITY)
    g_list_store_remove (gin_model_get_object (self, ROWS), 0);

  const guint end = (guint) count_news (self);
  const guint replaced = self->ends_in_answer ? 1 : 0;

  gin_row_set_style (row, style);
  gin_row_set_title (row, line);
  self->ends_in_answer = is_answer;
  g_list_store_splice (gin_model_get_object (self, ROWS), end, replaced, (gpointer *) &row, 1);
  /* An answer comes after the last news, so one step back is that news. */
  self->cursor = count_news (self) - (is_answer ? 0 : 1);
}

void
gin_log_add_news (GinLog *self, const char *text, const char *line)
{
  g_return_if_fail (GIN_IS_LOG (self));

  add (self, GIN_ROW_PLAIN, text, line);
  set_latest (self, text, line);
}

void
gin_log_set_latest (GinLog *self, const char *text)
{
  g_return_if_fail (GIN_IS_LOG (self));

  gin_model_set_string (self, LATEST, text);
}

void
gin_log_add_chat (GinLog *self, const char *text, bool is_own)
{
  g_return_if_fail (GIN_IS_LOG (self));

  add (self, is_own ? GIN_ROW_OWN_CHAT : GIN_ROW_CHAT, text, NULL);
  gin_model_set_string (self, LATEST, text);
}

void
gin_log_add_answer (GinLog *self, const char *text, const char *line)
{
  g_return_if_fail (GIN_IS_LOG (self));

  add (self, GIN_ROW_NOTE, text, line);
  set_latest (self, text, line);
}

const char *
gin_log_get_latest (GinLog *self)
{
  g_return_val_if_fail (GIN_IS_LOG (self), NULL);

  return gin_model_get_string (self, LATEST);
}

char *
gin_log_step (GinLog *self, int step)
{
  g_return_val_if_fail (GIN_IS_LOG (self), NULL);

  const int position = self->cursor + step;

  if (position < 0)
    return g_strdup (_ ("There are no earlier messages."));
  if (position >= count_news (self))
    return g_strdup (_ ("There are no later messages."));

  g_autoptr (GinRow) row =
      g_list_model_get_item (gin_model_get_object (self, ROWS), (guint) position);

  self->cursor = position;
  set_latest (self, gin_row_get_text (row), NULL);
  return g_strdup (gin_row_get_text (row));
}

GListModel *
gin_log_get_rows (GinLog *self)
{
  g_return_val_if_fail (GIN_IS_LOG (self), NULL);

  return gin_model_get_object (self, ROWS);
}

const char *
gin_log_get_news_line (GinLog *self)
{
  g_return_val_if_fail (GIN_IS_LOG (self), NULL);

  return gin_model_get_string (self, NEWS_LINE);
}
