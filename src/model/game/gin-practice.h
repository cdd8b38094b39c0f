/* A part of a match, made ready to be played again against the computer. */
#pragma once

#include "engine/gin-record.h"

/* A match of just @record's steps from @first up to @end, with the table turned so that @seat is
 * the first. */
GinRecord *gin_practice_record (const GinRecord *record, GinSeat seat, guint first, guint end);
