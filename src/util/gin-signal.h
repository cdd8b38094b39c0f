/* The one kind of signal that our objects have: no default handler, and no return value. */
#pragma once

#include <glib-object.h>

/* The number of parameters follows @name, and then their types. @klass may be an interface. */
#define GIN_SIGNAL(klass, name, ...)                                                               \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)
