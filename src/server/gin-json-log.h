/* The server's log: one JSON object a line, on standard error. */
#pragma once

/* Sends all of the process's log there. A field such as GIN_EVENT becomes the member "event". */
void gin_json_log_start (void);
