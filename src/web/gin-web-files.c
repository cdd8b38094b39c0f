#include "web/gin-web-files.h"

#include "util/gin-i18n.h"
#include "web/gin-card-sprite.h"
#include "web/gin-web-resources.h"

#define INDEX GIN_SITE_PATH "/index.html"

/* What index.html has as {{name}}: the names of its parts, and what it must say with no server. */
static const char *const words[][2] = {
  { "app", N_ ("Gin Rummy") },
  { "chat", N_ ("Chat message") },
  { "connecting", N_ ("Connecting…") },
  { "discards", N_ ("Discard pile") },
  { "hand", N_ ("Your hand") },
  { "log", N_ ("Log") },
  { "name", N_ ("Your name") },
  { "needs-script", N_ ("This page needs JavaScript.") },
  { "offline", N_ ("The table is closed or out of reach. Trying again…") },
  { "online", N_ ("Connected again.") },
  { "panels", N_ ("Panels") },
  { "piles", N_ ("Piles") },
  /* Translators: a button that sends a chat message. */
  { "send", N_ ("Send") },
  { "summary", N_ ("Hand summary") },
  { "unsent",
    N_ ("You are not connected, so that was not sent. Try again when the game has reconnected.") },
};

static const char *const types[][2] = {
  { ".css", "text/css; charset=utf-8" },
  { ".html", "text/html; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

struct GinWebFiles
{
  GMutex mutex;
  GHashTable *made; /* a script's path, or the page's language -> GinSiteFile */
};

static void
free_file (gpointer data)
{
  GinSiteFile *file = data;

  g_bytes_unref (file->plain);
  g_bytes_unref (file->gzipped);
  g_free (file);
}

GinWebFiles *
gin_web_files_new (void)
{
  GinWebFiles *files = g_new (GinWebFiles, 1);

  g_mutex_init (&files->mutex);
  files->made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_file);
  return files;
}

void
gin_web_files_free (GinWebFiles *files)
{
  g_hash_table_unref (files->made);
  g_mutex_clear (&files->mutex);
  g_free (files);
}

static GBytes *
fill_in (GBytes *template, const GinCatalogue *language)
{
  GString *page =
      g_string_new_len (g_bytes_get_data (template, NULL), (gssize) g_bytes_get_size (template));

  gin_i18n_use_in_thread (language);

  g_autofree char *cards = gin_card_sprite_write ();

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *blank = g_strconcat ("{{", words[i][0], "}}", NULL);
      g_autofree char *text = g_markup_escape_text (_ (words[i][1]), -1);

      g_string_replace (page, blank, text, 0);
    }
  gin_i18n_use_in_thread (NULL);
  g_string_replace (page, "{{language}}", language->language, 0);
  g_string_replace (page, "{{cards}}", cards, 0);
  return g_string_free_to_bytes (page);
}

static GBytes *
compress (GBytes *plain)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), NULL,
                             NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static GinSiteFile *
make_file (const char *path, const GinCatalogue *language)
{
  g_autoptr (GBytes) stored =
      g_resource_lookup_data (gin_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (stored == NULL)
    return NULL;

  GinSiteFile *file = g_new0 (GinSiteFile, 1);

  for (size_t i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (path, types[i][0]))
      file->type = types[i][1];
  file->plain = g_str_equal (path, INDEX) ? fill_in (stored, language) : g_bytes_ref (stored);
  file->gzipped = compress (file->plain);
  return file;
}

const GinSiteFile *
gin_web_files_find (GinWebFiles *files, const char *path, const GinCatalogue *language)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&files->mutex);
  const bool is_page = g_str_equal (path, GIN_SITE_PATH) || g_str_equal (path, GIN_SITE_PATH "/");
  const char *key = is_page ? language->language : path;
  GinSiteFile *file = g_hash_table_lookup (files->made, key);

  /* A resource is also found with slashes after its name. */
  if (file != NULL || (!is_page && (g_str_equal (path, INDEX) || g_str_has_suffix (path, "/"))))
    return file;
  file = make_file (is_page ? INDEX : path, language);
  if (file != NULL)
    g_hash_table_insert (files->made, g_strdup (key), file);
  return file;
}
