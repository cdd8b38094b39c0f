#include "model/history/gin-open-tables.h"

#include "model/game/gin-shared-table.h"
#include "model/history/gin-online-autosave.h"
#include "util/gin-signal.h"

typedef struct
{
  GinOpenTables *owner;
  GinRemoteSession *session;
  GinListing *listing;
  bool has_ended;
} Table;

struct _GinOpenTables
{
  GObject parent_instance;
  GinMatchStore *match_store;
  GinSavedSeats *saved_seats;
  GPtrArray *tables;
  const GinRemoteSession *shown;
  guint pruning;
};

G_DEFINE_FINAL_TYPE (GinOpenTables, gin_open_tables, G_TYPE_OBJECT)

static guint called_signal;
static guint asked_signal;

static void
free_table (gpointer data)
{
  Table *table = data;

  g_signal_handlers_disconnect_by_data (table->session, table);
  g_object_unref (table->listing);
  g_object_unref (table->session);
  g_free (table);
}

static void
close_table (GinOpenTables *self, Table *table)
{
  gin_saved_seats_set_open (self->saved_seats, gin_remote_session_get_saved_seat (table->session),
                            false);
  g_ptr_array_remove (self->tables, table);
}

static bool
is_finished (const Table *table)
{
  return gin_remote_session_get_client_state (table->session)->view.table.phase
         == GIN_PHASE_MATCH_OVER;
}

/* A finished table stays for as long as a rematch could be asked for, or its result fetched. */
static bool
is_spent (const Table *table)
{
  return table->has_ended
         || (table->session != table->owner->shown && is_finished (table)
             && !gin_remote_session_is_settling (table->session)
             && gin_shared_table_get_rematch (GIN_SHARED_TABLE (table->session))
                    == GIN_REMATCH_IMPOSSIBLE);
}

static void
close_if (GinOpenTables *self, bool (*is_due) (const Table *table))
{
  for (guint i = self->tables->len; i-- > 0;)
    if (is_due (self->tables->pdata[i]))
      close_table (self, self->tables->pdata[i]);
}

static void
prune (gpointer data)
{
  GIN_OPEN_TABLES (data)->pruning = 0;
  close_if (data, is_spent);
}

/* Not at once, since the session is in the middle of a call. */
static void
on_changed (Table *table)
{
  if (table->owner->pruning == 0 && is_spent (table))
    table->owner->pruning = g_idle_add_once (prune, table->owner);
}

static void
on_ended (Table *table)
{
  table->has_ended = true;
  on_changed (table);
}

static void
on_called (Table *table, int call)
{
  g_signal_emit (table->owner, called_signal, 0, table->session, call);
}

static void
on_asked (GinListing *listing, const char *text, GinOpenTables *self)
{
  g_signal_emit (self, asked_signal, 0, listing, text);
}

static void
add_table (GinOpenTables *self, GinRemoteSession *session)
{
  Table *table = g_new (Table, 1);

  *table = (Table){ self, g_object_ref (session), gin_listing_new (session, self->saved_seats) };
  g_ptr_array_add (self->tables, table);
  gin_online_autosave_follow (self->match_store, session, false);
  gin_saved_seats_set_open (self->saved_seats, gin_remote_session_get_saved_seat (session), true);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), table);
  g_signal_connect_swapped (session, "failed", G_CALLBACK (on_ended), table);
  g_signal_connect_swapped (session, "left", G_CALLBACK (on_ended), table);
  g_signal_connect_swapped (session, "called", G_CALLBACK (on_called), table);
  g_signal_connect_object (table->listing, "asked", G_CALLBACK (on_asked), self, 0);
}

static Table *
find_in_seat (const GinOpenTables *self, const GinSavedSeat *seat)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (gin_seed_equal (
            &gin_remote_session_get_saved_seat (((Table *) self->tables->pdata[i])->session)->token,
            &seat->token))
      return self->tables->pdata[i];
  return NULL;
}

/* One that still waits for a guest is not opened unasked. */
void
gin_open_tables_reopen (GinOpenTables *self)
{
  g_return_if_fail (GIN_IS_OPEN_TABLES (self));

  g_autoptr (GArray) seats = gin_saved_seats_list (self->saved_seats);

  for (guint i = 0; i < seats->len; i++)
    {
      const GinSavedSeat *seat = &g_array_index (seats, GinSavedSeat, i);
      g_autoptr (GinRemoteSession) session =
          seat->is_open && seat->full && !gin_saved_seats_is_in_use (self->saved_seats, seat)
              ? gin_remote_session_new (self->saved_seats, seat, NULL, NULL)
              : NULL;

      if (session == NULL)
        continue;
      gin_shared_table_set_away (GIN_SHARED_TABLE (session), true);
      add_table (self, session);
    }
}

void
gin_open_tables_show (GinOpenTables *self, GinRemoteSession *session)
{
  g_return_if_fail (GIN_IS_OPEN_TABLES (self));

  Table *replaced =
      session != NULL ? find_in_seat (self, gin_remote_session_get_saved_seat (session)) : NULL;

  if (replaced != NULL)
    {
      gin_remote_session_keep_seat (replaced->session);
      g_ptr_array_remove (self->tables, replaced);
    }
  self->shown = session;
  for (guint i = 0; i < self->tables->len; i++)
    {
      Table *table = self->tables->pdata[i];

      gin_shared_table_set_away (GIN_SHARED_TABLE (table->session), true);
      on_changed (table);
    }
  if (session != NULL)
    add_table (self, session);
}

void
gin_open_tables_close (GinOpenTables *self, GinRemoteSession *session)
{
  g_return_if_fail (GIN_IS_OPEN_TABLES (self));

  Table *table = find_in_seat (self, gin_remote_session_get_saved_seat (session));

  if (table != NULL)
    close_table (self, table);
}

void
gin_open_tables_close_finished (GinOpenTables *self)
{
  g_return_if_fail (GIN_IS_OPEN_TABLES (self));

  close_if (self, is_finished);
}

void
gin_open_tables_save_summaries (GinOpenTables *self)
{
  g_return_if_fail (GIN_IS_OPEN_TABLES (self));

  for (guint i = 0; i < self->tables->len; i++)
    gin_remote_session_save_summary (((Table *) self->tables->pdata[i])->session);
}

static void
finalize (GObject *object)
{
  GinOpenTables *self = GIN_OPEN_TABLES (object);

  g_clear_handle_id (&self->pruning, g_source_remove);
  g_ptr_array_unref (self->tables);
  g_object_unref (self->saved_seats);
  g_object_unref (self->match_store);
  G_OBJECT_CLASS (gin_open_tables_parent_class)->finalize (object);
}

static void
gin_open_tables_class_init (GinOpenTablesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  called_signal = GIN_SIGNAL (klass, "called", 2, GIN_TYPE_REMOTE_SESSION, G_TYPE_INT);
  asked_signal = GIN_SIGNAL (klass, "asked", 2, GIN_TYPE_LISTING, G_TYPE_STRING);
}

static void
gin_open_tables_init (GinOpenTables *self)
{
  self->tables = g_ptr_array_new_with_free_func (free_table);
}

GinOpenTables *
gin_open_tables_new (GinMatchStore *store, GinSavedSeats *saved_seats)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinOpenTables *self = g_object_new (GIN_TYPE_OPEN_TABLES, NULL);

  self->match_store = g_object_ref (store);
  self->saved_seats = g_object_ref (saved_seats);
  return self;
}
