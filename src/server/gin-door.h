/* The way in: accepts connections, ends TLS, answers HTTP, and hands each finished WebSocket
 * handshake on. It belongs to the thread-default context in which it is made. */
#pragma once

#include "net/gin-guard.h"
#include "net/gin-invitation.h"

typedef struct GinDoor GinDoor;

/* Takes both references. */
typedef void (*GinDoorAdmit) (gpointer data, const GinCode *code, GIOStream *stream,
                              GinGuard *guard);

/* @socket is already listening. With a @certificate, every connection must speak TLS. */
GinDoor *gin_door_new (GSocket *socket, GTlsCertificate *certificate, GinDoorAdmit admit,
                       gpointer data);

/* Stops listening, and drops whoever is still at the door. */
void gin_door_free (GinDoor *door);
