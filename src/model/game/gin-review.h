/* A review of play that is over, worked out on another thread. Freeing it stops that.
 *
 * Signal: finished. */
#pragma once

#include "model/text/gin-narrator.h"

#define GIN_TYPE_REVIEW (gin_review_get_type ())
G_DECLARE_FINAL_TYPE (GinReview, gin_review, GIN, REVIEW, GObject)

/* It copies the record, and the names and rivals of @players. @hand may be GIN_EVERY_HAND. */
GinReview *gin_review_new (const GinRecord *record, GinSeat seat, const GinNarrator *players,
                           int hand);

/* What it covers: "Hand 2". */
char *gin_review_describe (GinReview *self);

/* These are for once it has finished. */
guint gin_review_count (GinReview *self);
GPtrArray *gin_review_new_verdict (GinReview *self); /* for a match, with the skill and luck */
GPtrArray *gin_review_new_rows (GinReview *self, guint index);

/* The match up to just before that decision, with the player in the first seat. */
GinRecord *gin_review_try_again (GinReview *self, guint index);
