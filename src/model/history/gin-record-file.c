#include "model/history/gin-record-file.h"

#include "engine/gin-tokenizer.h"
#include "model/base/gin-words.h"
#include "model/text/gin-parse-error-text.h"
#include "util/gin-i18n.h"

static const char *
plain_reason (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return _ ("There is no such file.");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return _ ("This is a folder, not a file.");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("You are not allowed to read this file.");
  return error->message;
}

void
gin_file_error_explain (GError *error, const char *name)
{
  g_autofree char *message = g_strdup_printf ("%s: %s", name, plain_reason (error));

  g_free (error->message);
  error->message = gin_words_sanitize (message);
}

GinRecord *
gin_record_load_stream (GInputStream *stream, const char *name, GError **error)
{
  /* One byte past the limit is enough for the reader to refuse the file. */
  g_autofree char *bytes = g_malloc (GIN_MAX_TEXT_BYTES + 1);
  gsize length = 0;
  GinParseError parse_error;

  if (!g_input_stream_read_all (stream, bytes, GIN_MAX_TEXT_BYTES + 1, &length, NULL, error))
    {
      gin_file_error_explain (*error, name);
      return NULL;
    }

  GinRecord *record = gin_record_read (bytes, length, &parse_error);

  if (record == NULL)
    {
      g_autofree char *message = gin_parse_error_message (&parse_error, name);

      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
    }
  return record;
}

static GinRecord *
load_file (GFile *file, const char *name, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  if (stream == NULL)
    {
      gin_file_error_explain (*error, name);
      return NULL;
    }
  return gin_record_load_stream (G_INPUT_STREAM (stream), name, error);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autofree char *name = g_file_get_basename (file);
  GError *error = NULL;
  GinRecord *record = load_file (file, name != NULL ? name : "", &error);

  if (record == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, record, (GDestroyNotify) gin_record_free);
}

void
gin_record_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_run_in_thread (task, load_in_thread);
}

GinRecord *
gin_record_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
