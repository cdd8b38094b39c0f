/* The desktop app: one window, to which later launches hand what they were asked to open. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_APPLICATION (gin_application_get_type ())
G_DECLARE_FINAL_TYPE (GinApplication, gin_application, GIN, APPLICATION, AdwApplication)

GinApplication *gin_application_new (void);
