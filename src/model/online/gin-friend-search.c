#include "model/online/gin-friend-search.h"

#include "net/transport/gin-client.h"
#include "util/gin-clock.h"
#include "util/gin-signal.h"

enum
{
  PATIENCE_MS = 4000
};

struct _GinFriendSearch
{
  GObject parent_instance;
  GinFriend friend;
  GinNearby *nearby;
  GPtrArray *looks;
  int unanswered;
  const GinInvitation *found;
  GSource *timer; /* NULL once it has ended */
};

typedef struct
{
  GinFriendSearch *search;
  GinInvitation table;
  GinClient *client;
} Look;

G_DEFINE_FINAL_TYPE (GinFriendSearch, gin_friend_search, G_TYPE_OBJECT)

static guint ended_signal;

static gboolean
end (gpointer data)
{
  g_autoptr (GinFriendSearch) self = g_object_ref (data);

  gin_timer_stop (&self->timer);
  g_signal_emit (self, ended_signal, 0, self->found);
  return G_SOURCE_REMOVE;
}

/* Not at once, since a client may be in the middle of a call. */
static void
end_if_due (GinFriendSearch *self)
{
  if (self->timer == NULL
      || (self->found == NULL && (self->unanswered > 0 || !gin_nearby_is_settled (self->nearby))))
    return;
  gin_timer_stop (&self->timer);
  self->timer = gin_timer_start (0, end, self);
}

static void
on_looked (gpointer data, const GinReply *table)
{
  Look *look = data;

  if (table->open_seats > 0)
    look->search->found = &look->table;
  look->search->unanswered--;
  end_if_due (look->search);
}

static void
on_lost (gpointer data, GinNetError net_error, bool final)
{
  if (final)
    on_looked (data, &(GinReply){ 0 });
}

/* From one table back, since the friend may not have seen the last match end. */
static void
look_at (GinFriendSearch *self, const GinAddress *server)
{
  static const GinClientHandlers handlers = { .looked = on_looked, .lost = on_lost };

  for (int offset = self->friend.next_table > 0 ? -1 : 0; offset < GIN_FRIEND_CODES; offset++)
    {
      Look *look = g_new (Look, 1);

      *look = (Look){ self, { *server, gin_friend_get_code (&self->friend, offset) } };
      look->client = gin_client_new (&look->table, &(GinRequest){ .type = GIN_REQUEST_LOOK },
                                     &(GinSeed){ 0 }, &handlers, look);
      g_ptr_array_add (self->looks, look);
      self->unanswered++;
    }
}

static void
on_found (GinFriendSearch *self, const GinNearbyTable *table)
{
  if (gin_nearby_table_is_from (table, &self->friend))
    look_at (self, &table->server);
}

static void
free_look (gpointer look)
{
  gin_client_free (((Look *) look)->client);
  g_free (look);
}

static void
finalize (GObject *object)
{
  GinFriendSearch *self = GIN_FRIEND_SEARCH (object);

  gin_timer_stop (&self->timer);
  g_ptr_array_unref (self->looks);
  g_object_unref (self->nearby);
  G_OBJECT_CLASS (gin_friend_search_parent_class)->finalize (object);
}

static void
gin_friend_search_class_init (GinFriendSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  ended_signal = GIN_SIGNAL (klass, "ended", 1, G_TYPE_POINTER);
}

static void
gin_friend_search_init (GinFriendSearch *self)
{
  self->looks = g_ptr_array_new_with_free_func (free_look);
  self->timer = gin_timer_start (PATIENCE_MS, end, self);
}

GinFriendSearch *
gin_friend_search_new (const GinFriend *friend, GinNearby *nearby)
{
  g_return_val_if_fail (GIN_IS_NEARBY (nearby), NULL);

  GinFriendSearch *self = g_object_new (GIN_TYPE_FRIEND_SEARCH, NULL);
  const GArray *tables = gin_nearby_get_tables (nearby);

  self->friend = *friend;
  self->nearby = g_object_ref (nearby);
  g_signal_connect_object (nearby, "found", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nearby, "settled", G_CALLBACK (end_if_due), self, G_CONNECT_SWAPPED);
  if (friend->server.host[0] != '\0')
    look_at (self, &friend->server);
  for (guint i = 0; i < tables->len; i++)
    on_found (self, &g_array_index (tables, GinNearbyTable, i));
  end_if_due (self);
  return self;
}
