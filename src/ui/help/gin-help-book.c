#include "ui/help/gin-help-book.h"

#include "gin-config.h"
#include "ui/base/gin-widgets.h"
#include "util/gin-exe-path.h"

/* Seen from the program, what stands before and after a language's name. */
static const char *const nearby_folders[][2] = {
  { "../help", "" },
  { "../share/help", GETTEXT_PACKAGE },
  { (GIN_DATA_DIR "/help"), GETTEXT_PACKAGE },
};

static char *
find_translation (void)
{
  for (const char *const *language = g_get_language_names ();
       *language != NULL && !g_str_equal (*language, "C"); language++)
    for (size_t i = 0; i < G_N_ELEMENTS (nearby_folders); i++)
      {
        g_autofree char *root = gin_exe_path (nearby_folders[i][0]);
        g_autofree char *index =
            g_build_filename (root, *language, nearby_folders[i][1], "index.page", NULL);

        if (g_file_test (index, G_FILE_TEST_EXISTS))
          return g_path_get_dirname (index);
      }
  return NULL;
}

static GinHelpPage *
read_original (const char *id)
{
  g_autofree char *path = g_strconcat (GIN_RESOURCE ("help/"), id, ".page", NULL);
  g_autoptr (GBytes) source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  GinHelpPage *page = gin_help_page_read (source, &error);

  g_assert_no_error (error);
  return page;
}

/* The original stands in for a translation that is missing or damaged. */
static GinHelpPage *
read_page (const char *translation, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".page", NULL);
  g_autoptr (GFile) file =
      translation != NULL ? g_file_new_build_filename (translation, name, NULL) : NULL;
  g_autoptr (GBytes) source = file != NULL ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
  GinHelpPage *page = source != NULL ? gin_help_page_read (source, NULL) : NULL;

  return page != NULL ? page : read_original (id);
}

static void
add_section (GPtrArray *pages, const char *translation, GinHelpPage *section,
             const char *const *topics)
{
  g_ptr_array_add (pages, section);
  for (size_t i = 0; topics[i] != NULL; i++)
    {
      GinHelpPage *page = read_page (translation, topics[i]);

      gin_help_page_add_link (section, page);
      g_ptr_array_add (pages, page);
    }
}

GPtrArray *
gin_help_book_load (void)
{
  g_autofree char *translation = find_translation ();
  /* The outline is the original's, since what is installed may be of another release. */
  g_autoptr (GinHelpPage) outline = read_original ("index");
  g_autoptr (GinHelpPage) index = read_page (translation, "index");
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) gin_help_page_free);
  guint sections = 0;

  for (guint i = 0; sections < outline->topics->len; i++)
    {
      g_autoptr (GinHelpBlock) block = g_list_model_get_item (G_LIST_MODEL (outline->blocks), i);

      if (block->section == NULL)
        continue;

      const guint place = gin_help_page_find_section (index, block->section);
      g_autoptr (GinHelpBlock) heading =
          place > 0 ? g_list_model_get_item (G_LIST_MODEL (index->blocks), place)
                    : g_object_ref (block);

      add_section (pages, translation, gin_help_page_new ("index", heading->label),
                   outline->topics->pdata[sections++]);
    }
  return pages;
}
