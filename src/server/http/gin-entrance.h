/* A port on which a server listens, and the thread that minds its door. */
#pragma once

#include "server/http/gin-door.h"

typedef struct GinEntrance GinEntrance;

/* Listens at @host, an IP address or NULL for all, on @port, or on any that is free if that is 0.
 */
GSocket *gin_entrance_listen (const char *host, guint16 port, GError **error);

/* It keeps the @door's socket and certificate. The @services, which end with NULL, and the @folder
 * for their data must outlive it. */
GinEntrance *gin_entrance_open (const GinDoorConfig *door, const GinService *const *services,
                                const char *folder);

guint16 gin_entrance_get_port (const GinEntrance *entrance);
/* Where others reach an entrance that has a certificate, pinned to that. */
GinAddress gin_entrance_get_address (const GinEntrance *entrance);

/* Whoever has already been let in to a table stays there. */
void gin_entrance_close (GinEntrance *entrance);
