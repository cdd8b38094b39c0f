/* The page's files, each made ready when it is first asked for. Any thread may use them. */
#pragma once

#include "server/http/gin-site.h"

typedef struct GinWebFiles GinWebFiles;

GinWebFiles *gin_web_files_new (void);
void gin_web_files_free (GinWebFiles *files);

/* NULL if there is none at @path. */
const GinSiteFile *gin_web_files_find (GinWebFiles *files, const char *path,
                                       const GinCatalogue *language);
