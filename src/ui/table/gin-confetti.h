/* Confetti that falls once over whatever lies under it. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_CONFETTI (gin_confetti_get_type ())
G_DECLARE_FINAL_TYPE (GinConfetti, gin_confetti, GIN, CONFETTI, GtkWidget)

/* Does nothing if the desktop asks for less motion. */
void gin_confetti_throw (GinConfetti *self);
