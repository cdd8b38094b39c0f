/* This computer's own place on the network. Nothing here sends a packet. */
#pragma once

#include <stdbool.h>

/* Whether the address @only is a public IPv4 one; or, if that is NULL, any of this computer's. */
bool gin_own_address_is_public_ipv4 (const char *only);
