/* A QR code, black on white in any theme. It is only a picture: whatever holds it says what it is.
 */
#pragma once

#include <gtk/gtk.h>

#define GIN_TYPE_QR_CODE (gin_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (GinQrCode, gin_qr_code, GIN, QR_CODE, GtkWidget)

void gin_qr_code_set_text (GinQrCode *self, const char *text);
