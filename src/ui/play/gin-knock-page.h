/* The offer to knock, over the table. Moving through its lists chooses; Enter or the button knocks.
 */
#pragma once

#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_KNOCK_PAGE (gin_knock_page_get_type ())
G_DECLARE_FINAL_TYPE (GinKnockPage, gin_knock_page, GIN, KNOCK_PAGE, GinModelView)

/* Focuses the chosen discard, and says what else can be chosen. */
void gin_knock_page_enter (GinKnockPage *self);
