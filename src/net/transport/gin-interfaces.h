/* Where on this computer's networks a listening socket can be reached. */
#pragma once

#include "net/protocol/gin-address.h"

/* Pinned to @certificate, with the likeliest place first. On no network, that is loopback. */
GinAddress gin_interfaces_get_address (GSocket *listener, GTlsCertificate *certificate);
