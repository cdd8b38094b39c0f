/* The way in: accepts connections, ends TLS, answers HTTP, and hands each finished WebSocket
 * handshake on. It belongs to the thread-default context in which it is made. */
#pragma once

#include "server/gin-desk.h"

typedef struct GinDoor GinDoor;

/* Takes both references. */
typedef void (*GinDoorAdmit) (gpointer data, const GinCode *code, GIOStream *stream,
                              GinGuard *guard);

/* @socket is already listening. With a @certificate, every connection must speak TLS. */
GinDoor *gin_door_new (GSocket *socket, GTlsCertificate *certificate, GinDoorAdmit admit,
                       gpointer data);

/* Sends the WebSockets at the service's path to a desk of its own, with its data in @folder. */
void gin_door_add_service (GinDoor *door, const GinService *service, const char *folder);

/* Stops listening, and drops whoever is still at the door. */
void gin_door_free (GinDoor *door);
