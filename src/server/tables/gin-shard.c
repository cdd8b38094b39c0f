#include "server/tables/gin-shard.h"

#include "server/tables/gin-live-table.h"

void
gin_shard_admit (GinShard *shard, const GinCode *code, GIOStream *stream, GinLimitedStream *limited)
{
  GinLiveTable *live_table = g_hash_table_lookup (shard->live_tables, code->text);

  gin_peer_new (live_table != NULL ? live_table : gin_live_table_open (shard, code), stream,
                limited);
}

void
gin_shard_empty (GinShard *shard)
{
  g_autoptr (GList) live_tables = g_hash_table_get_values (shard->live_tables);

  for (const GList *link = live_tables; link != NULL; link = link->next)
    {
      GinLiveTable *live_table = link->data;

      while (!g_queue_is_empty (&live_table->peers))
        gin_peer_free (g_queue_peek_head (&live_table->peers));
      gin_live_table_serve (live_table);
    }
}
