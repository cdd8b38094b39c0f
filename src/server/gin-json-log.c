#include "server/gin-json-log.h"

#include "net/protocol/gin-json.h"

#include <stdio.h>

#define PREFIX "GIN_"

static const char *
level_name (GLogLevelFlags level)
{
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL))
    return "error";
  return level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_MESSAGE) ? "warning" : "info";
}

static void
add_field (JsonObject *line, const GLogField *field)
{
  const bool is_ours = g_str_has_prefix (field->key, PREFIX);

  if (!is_ours && !g_str_equal (field->key, "MESSAGE"))
    return;

  g_autofree char *name = g_ascii_strdown (field->key + (is_ours ? strlen (PREFIX) : 0), -1);
  g_autofree char *value = g_utf8_make_valid (field->value, field->length);

  if (*value != '\0')
    json_object_set_string_member (line, name, value);
}

static GLogWriterOutput
write_line (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  /* libsoup's debug messages can quote a request, and so a table's code. */
  if (level & G_LOG_LEVEL_DEBUG)
    return G_LOG_WRITER_HANDLED;

  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format_iso8601 (now);
  JsonObject *line = json_object_new ();

  json_object_set_string_member (line, "time", time);
  json_object_set_string_member (line, "level", level_name (level));
  for (gsize i = 0; i < count; i++)
    add_field (line, &fields[i]);

  g_autofree char *text = gin_json_finish (line);

  (void) fprintf (stderr, "%s\n", text);
  return G_LOG_WRITER_HANDLED;
}

void
gin_json_log_start (void)
{
  g_log_set_writer_func (write_line, NULL, NULL);
}
