/* A replay's key moments, over its slider: a diamond for a mistake, and a triangle that points up
 * for good luck and down for bad. A click goes to the nearest. Screen readers skip it, and step
 * through the same moments with keys. */
#pragma once

#include "model/history/gin-replay.h"

#include <gtk/gtk.h>

#define GIN_TYPE_TIMELINE_MARKS (gin_timeline_marks_get_type ())
G_DECLARE_FINAL_TYPE (GinTimelineMarks, gin_timeline_marks, GIN, TIMELINE_MARKS, GtkWidget)

/* Both must outlive it. */
void gin_timeline_marks_bind (GinTimelineMarks *self, GinReplay *replay, GtkRange *timeline);
