/* A way in to the server inside the app. It speaks only TLS, with this computer's own certificate.
 * It listens only for as long as someone holds a reference, and the server runs only while there is
 * one. */
#pragma once

#include "net/protocol/gin-invitation.h"

#include <gio/gio.h>

#define GIN_TYPE_HOSTING (gin_hosting_get_type ())
G_DECLARE_FINAL_TYPE (GinHosting, gin_hosting, GIN, HOSTING, GObject)

/* The one that all tables for the home network share. It listens on @port, or on another if that is
 * taken. G_IO_ERROR_BUSY means that another program is hosting from @folder. */
GinHosting *gin_hosting_acquire (const char *folder, guint16 port, GError **error);
/* One more, for @only_table unless that is NULL. */
GinHosting *gin_hosting_new (const char *folder, guint16 port, const GinCode *only_table,
                             GError **error);

/* Where this process reaches it. */
GinAddress gin_hosting_get_loopback (GinHosting *self);
/* Where friends may reach it, with the likeliest place first. */
GinAddress gin_hosting_get_address (GinHosting *self);

GTlsCertificate *gin_hosting_load_certificate (const char *folder, GError **error);

/* Erases the finished tables at which this user no longer has a seat, with their names and chat. */
bool gin_hosting_erase_finished (const char *folder, GError **error);
