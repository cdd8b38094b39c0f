#include "server/tables/gin-hall.h"

#include "server/tables/gin-room.h"

void
gin_hall_admit (GinHall *hall, const GinCode *code, GIOStream *stream, GinGuard *guard)
{
  GinRoom *room = g_hash_table_lookup (hall->rooms, code->text);

  gin_peer_new (room != NULL ? room : gin_room_open (hall, code), stream, guard);
}

void
gin_hall_empty (GinHall *hall)
{
  g_autoptr (GList) rooms = g_hash_table_get_values (hall->rooms);

  for (const GList *link = rooms; link != NULL; link = link->next)
    {
      GinRoom *room = link->data;

      while (!g_queue_is_empty (&room->peers))
        gin_peer_free (g_queue_peek_head (&room->peers));
      gin_room_serve (room);
    }
}
