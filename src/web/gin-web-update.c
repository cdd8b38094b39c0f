#include "web/gin-web-update.h"

#include "model/base/gin-row.h"
#include "web/gin-web-json.h"
#include "web/gin-web-screen.h"

void
gin_web_sent_init (GinWebSent *sent)
{
  *sent = (GinWebSent){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                        gin_rows_new () };
}

void
gin_web_sent_clear (GinWebSent *sent)
{
  g_hash_table_unref (sent->parts);
  g_ptr_array_unref (sent->log);
}

static void
add_changed_parts (GinWebSent *sent, const GinWebSeat *seat, JsonObject *message)
{
  g_autoptr (JsonObject) screen = gin_web_screen_write (seat);
  JsonObjectIter iterator;
  const char *name = NULL;
  JsonNode *part = NULL;

  json_object_iter_init (&iterator, screen);
  while (json_object_iter_next (&iterator, &name, &part))
    {
      g_autofree char *text = json_to_string (part, FALSE);
      g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);

      if (g_strcmp0 (checksum, g_hash_table_lookup (sent->parts, name)) == 0)
        continue;
      g_hash_table_insert (sent->parts, g_strdup (name), g_steal_pointer (&checksum));
      json_object_set_member (message, name, json_node_ref (part));
    }
}

/* A log loses rows at its start, and gains or replaces them at its end. */
static void
add_log_change (GinWebSent *sent, GListModel *log, JsonObject *message)
{
  g_autoptr (GPtrArray) before = g_steal_pointer (&sent->log);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  guint start = 0;
  guint kept = 0;

  sent->log = gin_rows_new ();
  for (guint i = 0; i < g_list_model_get_n_items (log); i++)
    g_ptr_array_add (sent->log, g_list_model_get_item (log, i));
  if (sent->log->len > 0 && g_ptr_array_find (before, sent->log->pdata[0], &start))
    while (kept < MIN (sent->log->len, before->len - start)
           && sent->log->pdata[kept] == before->pdata[start + kept])
      kept++;
  if (kept == before->len && kept == sent->log->len)
    return;
  for (guint i = kept; i < sent->log->len; i++)
    g_ptr_array_add (added, sent->log->pdata[i]);

  JsonObject *change = json_object_new ();

  json_object_set_int_member (change, "start", start);
  json_object_set_int_member (change, "kept", kept);
  json_object_set_array_member (change, "rows", gin_web_json_rows (added));
  json_object_set_object_member (message, "log", change);
}

static void
add_said (GPtrArray *said, JsonObject *message)
{
  JsonArray *texts = json_array_new ();

  for (guint i = 0; i < said->len; i++)
    json_array_add_string_element (texts, said->pdata[i]);
  json_object_set_array_member (message, "said", texts);
  g_ptr_array_set_size (said, 0);
}

void
gin_web_update_add (GinWebSent *sent, GinWebSeat *seat, JsonObject *message)
{
  if (g_hash_table_size (sent->parts) == 0)
    json_object_set_array_member (message, "keys", gin_web_screen_write_keys ());
  add_changed_parts (sent, seat, message);
  add_log_change (sent, gin_log_get_rows (gin_game_get_log (seat->game)), message);
  if (seat->said->len > 0)
    add_said (seat->said, message);
  if (seat->focus != NULL)
    json_object_set_string_member (message, "focus", seat->focus);
  seat->focus = NULL;
}
