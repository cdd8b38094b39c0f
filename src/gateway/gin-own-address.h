/* This computer's own place on the network. Nothing here sends a packet. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether the address @only is a public IPv4 one; or, if that is NULL, any of this computer's. */
bool gin_own_address_is_public_ipv4 (const char *only);

/* Whether it is certain that no program listens on this TCP @port of this computer's @ip. */
bool gin_own_address_port_is_free (const char *ip, guint16 port);
