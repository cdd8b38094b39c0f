/* Reads the part of Mallard that the handbook uses, for machines that have no help viewer. */
#pragma once

#include "model/help/gin-help-block.h"

#include <gio/gio.h>

typedef struct
{
  char *id;
  char *title;
  char *description;
  GListStore *blocks; /* of GinHelpBlock, starting with the title */
  GPtrArray *topics;  /* for each <links>, the names of its groups as a GStrv */
} GinHelpPage;

/* A page that holds just its title. */
GinHelpPage *gin_help_page_new (const char *id, const char *title);

GinHelpPage *gin_help_page_read (GBytes *source, GError **error);
void gin_help_page_free (GinHelpPage *page);

/* Adds a paragraph that names and describes @topic, and leads to it. */
void gin_help_page_add_link (GinHelpPage *page, const GinHelpPage *topic);

/* The position of the heading of that section; 0 if there is none. */
guint gin_help_page_find_section (const GinHelpPage *page, const char *section);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinHelpPage, gin_help_page_free)
