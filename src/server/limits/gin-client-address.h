/* Whose connection it really is, when proxies may stand in between. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* The address at the other end. An IPv4 one comes as such, even through an IPv6 socket. */
GInetAddress *gin_client_address_of_peer (GSocketAddress *peer);

/* @proxies holds a GInetAddressMask for each trusted proxy, and may be NULL. */
bool gin_client_address_is_proxy (const GPtrArray *proxies, GInetAddress *address);

/* Follows an X-Forwarded-For header, if any, back from @peer to the first address that is not a
 * trusted proxy's. Whatever stands before that, its sender could have made up. */
GInetAddress *gin_client_address_find (const GPtrArray *proxies, GInetAddress *peer,
                                       const char *forwarded);
