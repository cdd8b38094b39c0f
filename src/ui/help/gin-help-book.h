/* Finds the handbook's pages: a translation for the user's language, in the build tree or
 * installed, or else the originals in the program's resources. */
#pragma once

#include "model/help/gin-help-page.h"

/* Every GinHelpPage in reading order. Each section of the index is a page of links to the topics
 * that follow it, and has no description. */
GPtrArray *gin_help_book_load (void);
