/* A second opinion, at some thousand times the expert's effort. It imagines the hidden cards again
 * and again, plays each move on for two rounds of the table, and asks the critic who is ahead. */
#pragma once

#include "engine/gin-view.h"

#include <gio/gio.h>

/* Whether @best gains more points than each of the @others, beyond reasonable doubt. All are legal
 * in @view. The same question always gets the same answer. */
bool gin_deep_search_confirms (const GinView *view, const GinMove *best, const GinMove *others,
                               int count, GCancellable *cancellable);
