#include "net/transport/gin-limited-stream.h"

#include "net/protocol/gin-json.h"
#include "util/gin-clock.h"

#include <gio/gnetworking.h>

enum
{
  /* A message, its framing, and what libsoup reads ahead. */
  BUDGET = GIN_MAX_MESSAGE_BYTES + 8 * 1024,
  /* libsoup reads for as long as there is data. A pause after this much lets other peers in. */
  BURST = 16 * 1024,
  /* libsoup queues a pong for every ping, so only this much is read from a peer that reads nothing.
   */
  MAX_UNANSWERED = 4 * 1024,
};

#define GIN_TYPE_METER (gin_meter_get_type ())
G_DECLARE_FINAL_TYPE (GinMeter, gin_meter, GIN, METER, GFilterInputStream)

struct _GinMeter
{
  GFilterInputStream parent_instance;
  GSocket *socket;
  gssize budget;
  gssize burst;
  gssize unanswered;
  gint64 last_read;
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinMeter, gin_meter, G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static GPollableInputStream *
base_of (gpointer meter)
{
  return G_POLLABLE_INPUT_STREAM (g_filter_input_stream_get_base_stream (meter));
}

static bool
has_room (const GinMeter *self)
{
  return g_socket_is_closed (self->socket)
         || g_socket_condition_check (self->socket, G_IO_OUT) != 0;
}

static gssize
read_metered (GinMeter *self, void *buffer, gsize count, gboolean blocking,
              GCancellable *cancellable, GError **error)
{
  if (self->unanswered > MAX_UNANSWERED)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, "The peer does not read");
      return -1;
    }
  if (self->budget <= 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                           "The message is too large");
      return -1;
    }

  const gssize length = g_pollable_stream_read (G_INPUT_STREAM (base_of (self)), buffer, count,
                                                blocking, cancellable, error);

  self->burst = length > 0 ? self->burst + length : 0;
  if (length > 0)
    {
      self->budget -= length;
      self->unanswered = has_room (self) ? 0 : self->unanswered + length;
      self->last_read = gin_clock_since_boot ();
    }
  return length;
}

static gssize
read_blocking (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
               GError **error)
{
  return read_metered (GIN_METER (stream), buffer, count, TRUE, cancellable, error);
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize count, GError **error)
{
  GinMeter *self = GIN_METER (stream);

  if (self->burst < BURST)
    return read_metered (self, buffer, count, FALSE, NULL, error);
  self->burst = 0;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "Other peers go first");
  return -1;
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (base_of (stream));
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GSource) base = g_pollable_input_stream_create_source (base_of (stream), NULL);

  return g_pollable_source_new_full (stream, base, cancellable);
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

static void
finalize_meter (GObject *object)
{
  g_object_unref (GIN_METER (object)->socket);
  G_OBJECT_CLASS (gin_meter_parent_class)->finalize (object);
}

static void
gin_meter_class_init (GinMeterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize_meter;
  G_INPUT_STREAM_CLASS (klass)->read_fn = read_blocking;
}

static void
gin_meter_init (GinMeter *self)
{
  self->budget = BUDGET;
  self->last_read = gin_clock_since_boot ();
}

struct _GinLimitedStream
{
  GIOStream parent_instance;
  GIOStream *stream;
  GSocket *socket;
  GinMeter *meter;
};

G_DEFINE_FINAL_TYPE (GinLimitedStream, gin_limited_stream, G_TYPE_IO_STREAM)

static GInputStream *
get_input_stream (GIOStream *stream)
{
  return G_INPUT_STREAM (GIN_LIMITED_STREAM (stream)->meter);
}

static GOutputStream *
get_output_stream (GIOStream *stream)
{
  return g_io_stream_get_output_stream (GIN_LIMITED_STREAM (stream)->stream);
}

/* Straight to the socket: a polite TLS close would wait on a peer that may never read. */
static gboolean
close_now (GIOStream *stream, GCancellable *cancellable, GError **error)
{
  return g_socket_close (GIN_LIMITED_STREAM (stream)->socket, error);
}

static void
close_async (GIOStream *stream, int priority, GCancellable *cancellable,
             GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (stream, cancellable, callback, data);

  close_now (stream, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

static gboolean
close_finish (GIOStream *stream, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
finalize (GObject *object)
{
  GinLimitedStream *self = GIN_LIMITED_STREAM (object);

  g_object_unref (self->meter);
  g_object_unref (self->stream);
  g_object_unref (self->socket);
  G_OBJECT_CLASS (gin_limited_stream_parent_class)->finalize (object);
}

static void
gin_limited_stream_class_init (GinLimitedStreamClass *klass)
{
  GIOStreamClass *stream_class = G_IO_STREAM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  stream_class->get_input_stream = get_input_stream;
  stream_class->get_output_stream = get_output_stream;
  stream_class->close_fn = close_now;
  stream_class->close_async = close_async;
  stream_class->close_finish = close_finish;
}

static void
gin_limited_stream_init (GinLimitedStream *self)
{
}

GinLimitedStream *
gin_limited_stream_new (GIOStream *stream, GSocket *socket)
{
  GinLimitedStream *self = g_object_new (GIN_TYPE_LIMITED_STREAM, NULL);

  self->stream = g_object_ref (stream);
  self->socket = g_object_ref (socket);
  self->meter = g_object_new (GIN_TYPE_METER, "base-stream", g_io_stream_get_input_stream (stream),
                              "close-base-stream", FALSE, NULL);
  self->meter->socket = g_object_ref (socket);
  /* A move is one small message, and must not wait for another to fill the packet. */
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  return self;
}

int
gin_limited_stream_refill (GinLimitedStream *self)
{
  g_return_val_if_fail (GIN_IS_LIMITED_STREAM (self), 0);

  const gssize spent = BUDGET - self->meter->budget;

  self->meter->budget = BUDGET;
  return (int) spent;
}

bool
gin_limited_stream_has_room (GinLimitedStream *self)
{
  g_return_val_if_fail (GIN_IS_LIMITED_STREAM (self), false);

  return has_room (self->meter);
}

GSocket *
gin_limited_stream_get_socket (GinLimitedStream *self)
{
  g_return_val_if_fail (GIN_IS_LIMITED_STREAM (self), NULL);

  return self->socket;
}

gint64
gin_limited_stream_get_last_read (GinLimitedStream *self)
{
  g_return_val_if_fail (GIN_IS_LIMITED_STREAM (self), 0);

  return self->meter->last_read;
}

void
gin_limited_stream_cut (GinLimitedStream *self)
{
  g_return_if_fail (GIN_IS_LIMITED_STREAM (self));

  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}
