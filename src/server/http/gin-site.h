/* What a server needs of the library that seats browsers, which lies far above it. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/transport/gin-limited-stream.h"
#include "util/gin-catalogue.h"

#define GIN_SITE_PATH "/play"

typedef struct
{
  const char *type;
  GBytes *plain;
  GBytes *gzipped;
} GinSiteFile;

/* A page's WebSocket that has finished its handshake. */
typedef struct
{
  GIOStream *stream;
  GinLimitedStream *limited;
  GinInvitation table; /* as the app would reach it from where the browser is */
  const GinCatalogue *language;
  GinNetError refusal; /* if the code is of no use here; else GIN_NET_ERROR_NONE */
  bool is_encrypted;
} GinSiteVisit;

typedef struct GinSite GinSite;

/* Any thread may call these. */
struct GinSite
{
  /* NULL if there is none at @path. It lasts as long as the site. */
  const GinSiteFile *(*find_file) (GinSite *site, const char *path, const GinCatalogue *language);
  /* Takes the visit's references. */
  void (*admit) (GinSite *site, const GinSiteVisit *visit);
  void (*free) (GinSite *site);
};
