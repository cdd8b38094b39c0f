/* Counts what each address does against the limits, and logs the refusals. An IPv6 address counts
 * as its /64, which one household has to itself. Safe to use from any thread. */
#pragma once

#include "net/transport/gin-link.h"
#include "server/limits/gin-limits.h"

typedef struct GinWarden GinWarden;

GinWarden *gin_warden_new (const GinLimits *limits);

/* It lasts until the last connection that it let in has gone too. */
void gin_warden_unref (GinWarden *warden);

int gin_warden_get_limit (const GinWarden *warden, GinLimit limit);
GinLinkLimits gin_warden_get_link_limits (const GinWarden *warden);
int gin_warden_count_connections (GinWarden *warden);

/* Counts a connection for as long as its @socket exists, unless the server is full. */
bool gin_warden_admit (GinWarden *warden, GSocket *socket);

/* Counts an admitted connection against @address too, unless that has had its share. */
bool gin_warden_identify (GinWarden *warden, GSocket *socket, GInetAddress *address);

/* Whether the identified connection's address has any of an hourly @limit left. */
bool gin_warden_allows (GinWarden *warden, GSocket *socket, GinLimit limit);
void gin_warden_charge (GinWarden *warden, GSocket *socket, GinLimit limit);

/* @reason is a static string, such as a limit's name. */
void gin_warden_note_refusal (GinWarden *warden, GSocket *socket, const char *reason);

/* Notes why a link was dropped, if it was. */
void gin_warden_note_offence (GinWarden *warden, const GinLink *link);

/* Calls @function with each reason, and its count as a GSIZE_TO_POINTER(). */
void gin_warden_list_refusals (GinWarden *warden, GHFunc function, gpointer data);
