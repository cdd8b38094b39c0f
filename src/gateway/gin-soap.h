/* Calling a UPnP action from a chosen IPv6 address. A router opens a pinhole only for the address
 * that asks, and miniupnpc would ask from a temporary one. */
#pragma once

#include <glib.h>

/* Returns the answer, or NULL if none came. The @arguments are XML. A @url that has an IPv4 address
 * cannot be called from @own_ipv6, and is called by IPv4. It blocks. */
char *gin_soap_call (const char *url, const char *own_ipv6, const char *service, const char *action,
                     const char *arguments);

/* The value called @name in an @answer; or NULL. */
char *gin_soap_get (const char *answer, const char *name);
