/* Every key in one table, which drives the keys themselves and the list of them. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GIN_KEYS_MOVE,     /* changes the match */
  GIN_KEYS_NAVIGATE, /* moves the focus, or opens a page */
  GIN_KEYS_READ,     /* only says something */
  GIN_KEYS_WINDOW,   /* works wherever the focus is */
  GIN_N_KEY_GROUPS,
} GinKeyGroup;

typedef struct
{
  GinKeyGroup group;
  const char *accelerator;
  const char *action; /* a detailed action name; NULL if a widget handles the key itself */
  const char *title;  /* untranslated */
} GinKey;

const GinKey *gin_keymap_get (size_t *count);

/* Makes the window's keys accelerators, which is how menus come to show them. */
void gin_keymap_install (GtkApplication *application);

/* Makes the other keys work while the focus is inside @widget, except in a text field. */
void gin_keymap_attach (GtkWidget *widget);

/* The keys under their headings, as a list of GinRow. */
GListModel *gin_keymap_new_rows (void);
