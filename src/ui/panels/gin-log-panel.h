/* The log, which keeps its newest row in sight unless it is being read. Until then only the rows
 * that could be seen have widgets, since a full log would cost 4 MB and slow every frame. */
#pragma once

#include "model/table/gin-log.h"

#include <adwaita.h>

#define GIN_TYPE_LOG_PANEL (gin_log_panel_get_type ())
G_DECLARE_FINAL_TYPE (GinLogPanel, gin_log_panel, GIN, LOG_PANEL, AdwBin)

void gin_log_panel_bind (GinLogPanel *self, GinLog *log);

/* Focuses the newest row. */
void gin_log_panel_enter (GinLogPanel *self);
