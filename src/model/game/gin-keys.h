/* Every standard key in one table, for the window, the browser's page and the lists of keys. */
#pragma once

#include "model/base/gin-row.h"

#define GIN_SELECT_ACTION "play.select-card"

typedef enum
{
  GIN_KEYS_MOVE,     /* changes the match */
  GIN_KEYS_NAVIGATE, /* moves the focus, or opens a page */
  GIN_KEYS_JUMP,     /* moves the focus to a card by its rank */
  GIN_KEYS_ARRANGE,  /* changes only how the hand lies */
  GIN_KEYS_READ,     /* only says something */
  GIN_KEYS_WINDOW,   /* works wherever the focus is */
  GIN_N_KEY_GROUPS,
} GinKeyGroup;

typedef struct
{
  GinKeyGroup group;
  const char *accelerator; /* the standard one */
  const char *action;      /* a detailed action name; NULL if a widget handles the key itself */
  const char *title;       /* untranslated */
} GinKey;

enum
{
  GIN_N_KEYS = 79
};

extern const GinKey gin_keys[];

const GinKey *gin_keys_find (const char *action);

/* Its accelerator in the current language, since some keys are a word's initial. */
const char *gin_key_get_standard (const GinKey *key);

const char *gin_key_group_get_title (GinKeyGroup group);

/* Its row in a list of keys, where it is called @name. */
GinRow *gin_key_new_row (const GinKey *key, const char *name);
