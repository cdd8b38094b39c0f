/* Reads a record from a file or a stream, never taking in more than the size limit. */
#pragma once

#include "engine/gin-record.h"

#include <gio/gio.h>

/* An error's message is ready to show: "NAME:LINE: reason", or "NAME: reason". */
GinRecord *gin_record_load_stream (GInputStream *stream, const char *name, GError **error);

/* The same off the main thread, naming the file by its base name. */
void gin_record_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);
GinRecord *gin_record_load_finish (GAsyncResult *result, GError **error);

/* Rewords a failure to open or read the file called @name as "NAME: reason". */
void gin_file_error_explain (GError *error, const char *name);
