/* Who can reach an IP address. It needs only GLib, so that gin-rummy-gateway can share it. */
#pragma once

typedef enum
{
  GIN_IP_PUBLIC,
  GIN_IP_PRIVATE,  /* others on the same network or VPN, or behind the same carrier */
  GIN_IP_UNROUTED, /* given to an interface for its own use, and no good in an invitation */
  GIN_IP_LOOPBACK,
  GIN_IP_INVALID, /* not the address of any one computer */
} GinIpScope;

GinIpScope gin_ip_scope (const char *ip);
