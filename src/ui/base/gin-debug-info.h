/* What a fault report needs to say about the desktop. It holds nothing about the player. */
#pragma once

#include <gtk/gtk.h>

/* In English, a fact to a line. @window must be on screen. */
char *gin_debug_info (GtkWidget *window);
