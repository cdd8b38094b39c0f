/* A connection with a budget of bytes that it may read before the next complete message.
 *
 * libsoup limits only single frames, and buffers HTTP requests whole, so without this a peer could
 * fill the memory with fragments or headers. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define GIN_TYPE_LIMITED_STREAM (gin_limited_stream_get_type ())
G_DECLARE_FINAL_TYPE (GinLimitedStream, gin_limited_stream, GIN, LIMITED_STREAM, GIOStream)

/* @stream is @socket's connection, or TLS over it. */
GinLimitedStream *gin_limited_stream_new (GIOStream *stream, GSocket *socket);

/* Returns how many bytes have been read since the last time. */
int gin_limited_stream_refill (GinLimitedStream *self);

/* Whether the system would take more to send. It stops once the peer has left enough unread. */
bool gin_limited_stream_has_room (GinLimitedStream *self);

GSocket *gin_limited_stream_get_socket (GinLimitedStream *self);

/* When anything was last read, by gin_clock_since_boot(). */
gint64 gin_limited_stream_get_last_read (GinLimitedStream *self);

/* Ends the connection from outside: whoever is reading finds it closed. */
void gin_limited_stream_cut (GinLimitedStream *self);
