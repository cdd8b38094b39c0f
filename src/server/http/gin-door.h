/* The way in: accepts connections, ends TLS, answers HTTP, and hands each finished WebSocket
 * handshake on. It belongs to the thread-default context in which it is made. */
#pragma once

#include "net/protocol/gin-code.h"
#include "server/services/gin-desk.h"
#include "server/tables/gin-journal.h"

typedef struct GinDoor GinDoor;

/* Takes both references. */
typedef void (*GinDoorAdmit) (gpointer data, const GinCode *code, GIOStream *stream,
                              GinGuard *guard);

typedef struct
{
  GSocket *socket;              /* already listening */
  GTlsCertificate *certificate; /* with one, every connection must speak TLS */
  GinWarden *warden;
  GinJournal *journal;
  const GPtrArray *proxies; /* as for gin_origin_find() */
  GinDoorAdmit admit;
  gpointer data;
  GinCode only_table; /* empty for every table */
} GinDoorConfig;

GinDoor *gin_door_new (const GinDoorConfig *config);

/* Sends the WebSockets at the service's path to a desk of its own, with its data in @folder. */
void gin_door_add_service (GinDoor *door, const GinService *service, const char *folder);

/* Stops listening, and drops whoever is still at the door. */
void gin_door_free (GinDoor *door);
