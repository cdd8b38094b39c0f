/* Shows a list of GinHelpBlock, to be read with Up and Down. A block that holds a link is
 * followed by activating it. */
#pragma once

#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_HELP_VIEW (gin_help_view_get_type ())
G_DECLARE_FINAL_TYPE (GinHelpView, gin_help_view, GIN, HELP_VIEW, GinItemBox)
