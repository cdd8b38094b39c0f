/* A service that is announced on the home network, by DNS-SD, for as long as this object lives.
 *
 * Signal, once: settled (whether it is announced) */
#pragma once

#include <gio/gio.h>

#define GIN_TYPE_ANNOUNCEMENT (gin_announcement_get_type ())
G_DECLARE_FINAL_TYPE (GinAnnouncement, gin_announcement, GIN, ANNOUNCEMENT, GObject)

/* @facts are "key=value", and end with NULL. */
GinAnnouncement *gin_announcement_new (guint16 port, const char *const *facts);
