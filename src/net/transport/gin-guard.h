/* A connection with a budget of bytes that it may read before the next complete message.
 *
 * libsoup limits only single frames, and buffers HTTP requests whole, so without this a peer could
 * fill the memory with fragments or headers. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define GIN_TYPE_GUARD (gin_guard_get_type ())
G_DECLARE_FINAL_TYPE (GinGuard, gin_guard, GIN, GUARD, GIOStream)

/* @stream is @socket's connection, or TLS over it. */
GinGuard *gin_guard_new (GIOStream *stream, GSocket *socket);

/* Returns how many bytes have been read since the last time. */
int gin_guard_refill (GinGuard *self);

/* Whether the system would take more to send. It stops once the peer has left enough unread. */
bool gin_guard_has_room (GinGuard *self);

GSocket *gin_guard_get_socket (GinGuard *self);

/* When anything was last read, by gin_clock_since_boot(). */
gint64 gin_guard_get_last_read (GinGuard *self);

/* Ends the connection from outside: whoever is reading finds it closed. */
void gin_guard_cut (GinGuard *self);
