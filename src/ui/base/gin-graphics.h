/* Keeps GTK from OpenGL and Vulkan on a machine with no graphics card. There it would use a driver
 * that imitates one, which paints this window several times slower than Cairo does. */
#pragma once

#include <gtk/gtk.h>

/* Looks for a card among the files in @devices. Call it before there is a second thread, since it
 * sets environment variables. Whatever the user has chosen with those stands. */
void gin_graphics_choose (const char *devices);

/* Keeps those variables from the programs that are opened with @context. */
void gin_graphics_undo_for (GAppLaunchContext *context);

/* GTK 4.8 to 4.24 measure letters without the hinting that they are drawn with. Cairo then paints
 * past their bounds, and leaves pixels behind. Call it when @window is realized. */
void gin_graphics_fit_text_to_renderer (GtkWindow *window);
