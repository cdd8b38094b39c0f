/* The result of a hand, in the middle of the table: a banner, the score and the arithmetic. Its
 * model is the GinResultsModel. */
#pragma once

#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_RESULT_VIEW (gin_result_view_get_type ())
G_DECLARE_FINAL_TYPE (GinResultView, gin_result_view, GIN, RESULT_VIEW, GinModelView)

/* Focuses the first row. */
void gin_result_view_enter (GinResultView *self);
