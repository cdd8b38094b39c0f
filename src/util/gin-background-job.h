/* Work that is done with a server when it can be reached: one call at a time, and another try
 * later if that fails. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct
{
  GSourceOnceFunc run;
  gpointer data;
  guint retry_ms;

  GCancellable *call; /* NULL unless an answer is awaited */
  guint timer;
} GinBackgroundJob;

/* Has it run after so long, in place of any run that was due. */
void gin_background_job_run_later (GinBackgroundJob *job, guint milliseconds);
void gin_background_job_retry (GinBackgroundJob *job);

/* Gives up the call, and any run that is due. */
void gin_background_job_stop (GinBackgroundJob *job);

/* Returns the cancellable for a call that is about to be made. */
GCancellable *gin_background_job_begin_call (GinBackgroundJob *job);
bool gin_background_job_is_busy (const GinBackgroundJob *job);

/* Returns false, without touching @job, if the call was given up: the job may be gone. */
bool gin_background_job_end_call (GinBackgroundJob *job, const GError *error);
