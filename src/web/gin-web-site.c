#include "web/gin-web-site.h"

#include "util/gin-i18n.h"
#include "util/gin-worker.h"
#include "web/gin-web-files.h"
#include "web/gin-web-visit.h"

typedef struct
{
  GinWorker worker;
  const GinCatalogue *language;
  GinWebVisits visits;
} LanguageThread;

typedef struct
{
  GinSite site;
  GinServer *server;
  GinWebFiles *files;
  int seat_count; /* atomic */
  GMutex mutex;
  GHashTable *threads; /* GinCatalogue -> LanguageThread */
} WebSite;

typedef struct
{
  LanguageThread *thread;
  GinSiteVisit visit;
} Arrival;

static void
run_thread (gpointer data)
{
  LanguageThread *thread = data;

  gin_i18n_use_in_thread (thread->language);
  gin_worker_serve (&thread->worker);
  /* An arrival may still be on its way in. */
  do
    g_hash_table_remove_all (thread->visits.open);
  while (g_main_context_iteration (thread->worker.context, FALSE));
}

static void
stop_thread (gpointer data)
{
  LanguageThread *thread = data;

  gin_worker_stop (&thread->worker);
  g_hash_table_unref (thread->visits.open);
  g_free (thread);
}

static LanguageThread *
get_thread (WebSite *self, const GinCatalogue *language)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  LanguageThread *thread = g_hash_table_lookup (self->threads, language);

  if (thread != NULL)
    return thread;
  thread = g_new (LanguageThread, 1);
  *thread = (LanguageThread){
    .language = language,
    .visits = { self->server, &self->seat_count,
                g_hash_table_new_full (NULL, NULL, (GDestroyNotify) gin_web_visit_free, NULL) }
  };
  gin_worker_start (&thread->worker, "browsers", run_thread, thread);
  g_hash_table_insert (self->threads, (gpointer) language, thread);
  return thread;
}

static gboolean
arrive (gpointer data)
{
  Arrival *arrival = data;

  gin_web_visit_begin (&arrival->thread->visits, &arrival->visit);
  g_object_unref (arrival->visit.stream);
  g_object_unref (arrival->visit.limited);
  return G_SOURCE_REMOVE;
}

static void
admit (GinSite *site, const GinSiteVisit *visit)
{
  const Arrival arrival = { get_thread ((WebSite *) site, visit->language), *visit };
  g_autoptr (GSource) source = g_timeout_source_new (0);

  g_source_set_callback (source, arrive, g_memdup2 (&arrival, sizeof arrival), g_free);
  g_source_attach (source, arrival.thread->worker.context);
}

static const GinSiteFile *
find_file (GinSite *site, const char *path, const GinCatalogue *language)
{
  return gin_web_files_find (((WebSite *) site)->files, path, language);
}

static void
free_site (GinSite *site)
{
  WebSite *self = (WebSite *) site;

  g_hash_table_unref (self->threads);
  gin_web_files_free (self->files);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

GinSite *
gin_web_site_new (GinServer *server)
{
  WebSite *self = g_new (WebSite, 1);

  *self = (WebSite){ .site = { find_file, admit, free_site },
                     .server = server,
                     .files = gin_web_files_new (),
                     .threads = g_hash_table_new_full (NULL, NULL, NULL, stop_thread) };
  g_mutex_init (&self->mutex);
  return &self->site;
}
