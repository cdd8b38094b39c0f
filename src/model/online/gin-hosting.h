/* A way in to the server inside the app. The app is spoken to only by TLS, with this computer's own
 * certificate. It listens only for as long as someone holds a reference, and the server runs only
 * while there is one. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "server/gin-server.h"

#include <gio/gio.h>

#define GIN_TYPE_HOSTING (gin_hosting_get_type ())
G_DECLARE_FINAL_TYPE (GinHosting, gin_hosting, GIN, HOSTING, GObject)

/* The one that all tables for the home network share. It listens on @port, or on another if that is
 * taken. G_IO_ERROR_BUSY means that another program is hosting from @folder. */
GinHosting *gin_hosting_acquire (const char *folder, guint16 port, GError **error);
/* One more, for @only_table unless that is NULL. */
GinHosting *gin_hosting_new (const char *folder, guint16 port, const GinCode *only_table,
                             GError **error);

/* A program calls this first if its tables can be opened to browsers. */
void gin_hosting_set_site_factory (GinSiteFactory factory);

/* Lets browsers in at the port of a hosting that is for one table. */
void gin_hosting_open_site (GinHosting *self);

/* One that serves only the page of @table, beside @app_hosting: the one that is open for that
 * table, or else a new one. It listens on @port, or on another if that is taken. */
GinHosting *gin_hosting_acquire_page (GinHosting *app_hosting, const GinCode *table, guint16 port,
                                      bool is_encrypted, GError **error);

/* Where this process reaches it. */
GinAddress gin_hosting_get_loopback (GinHosting *self);
/* Where friends may reach it, with the likeliest place first. */
GinAddress gin_hosting_get_address (GinHosting *self);

GTlsCertificate *gin_hosting_load_certificate (const char *folder, GError **error);

/* Erases the finished tables at which this user no longer has a seat, with their names and chat. */
bool gin_hosting_erase_finished (const char *folder, GError **error);
