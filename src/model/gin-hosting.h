/* The server inside the app. There is one, shared by all tables hosted here, and it listens only
 * for as long as someone holds a reference. */
#pragma once

#include "net/gin-invitation.h"

#include <gio/gio.h>

#define GIN_TYPE_HOSTING (gin_hosting_get_type ())
G_DECLARE_FINAL_TYPE (GinHosting, gin_hosting, GIN, HOSTING, GObject)

/* Listens on @port, or on another if that is taken. */
GinHosting *gin_hosting_acquire (const char *folder, guint16 port, GError **error);

/* Where this process reaches it. */
GinAddress gin_hosting_get_loopback (GinHosting *self);

/* Where friends may reach it, as GinAddress, the likeliest first. Never empty. */
GArray *gin_hosting_list_addresses (GinHosting *self);
