/* Copies of a folder's databases and other files, taken while another process goes on using them.
 */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Copies each of the @files, a list that ends in NULL, that is in the folder @from into the folder
 * @to, for this user alone. An earlier copy there is replaced only by a whole new one. */
bool gin_backup_take (const char *from, const char *const *files, const char *to, GError **error);
