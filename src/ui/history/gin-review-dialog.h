/* The decisions that cost most, each with the better move and a way back to it.
 *
 * Signal: try-again (record), once the dialog has closed. */
#pragma once

#include "model/game/gin-review.h"

#include <adwaita.h>

#define GIN_TYPE_REVIEW_DIALOG (gin_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinReviewDialog, gin_review_dialog, GIN, REVIEW_DIALOG, AdwBin)

/* @review must not have finished yet. */
GinReviewDialog *gin_review_dialog_present (GtkWidget *parent, GinReview *review);
