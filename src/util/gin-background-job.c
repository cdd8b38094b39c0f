#include "util/gin-background-job.h"

static void
on_due (gpointer data)
{
  GinBackgroundJob *job = data;

  job->timer = 0;
  job->run (job->data);
}

void
gin_background_job_run_later (GinBackgroundJob *job, guint milliseconds)
{
  g_clear_handle_id (&job->timer, g_source_remove);
  job->timer = g_timeout_add_once (milliseconds, on_due, job);
}

void
gin_background_job_retry (GinBackgroundJob *job)
{
  gin_background_job_run_later (job, job->retry_ms);
}

void
gin_background_job_stop (GinBackgroundJob *job)
{
  g_cancellable_cancel (job->call);
  g_clear_object (&job->call);
  g_clear_handle_id (&job->timer, g_source_remove);
}

GCancellable *
gin_background_job_begin_call (GinBackgroundJob *job)
{
  g_return_val_if_fail (job->call == NULL, job->call);

  job->call = g_cancellable_new ();
  return job->call;
}

bool
gin_background_job_is_busy (const GinBackgroundJob *job)
{
  return job->call != NULL;
}

bool
gin_background_job_end_call (GinBackgroundJob *job, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return false;
  g_clear_object (&job->call);
  return true;
}
