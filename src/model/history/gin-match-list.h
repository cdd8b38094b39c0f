/* Every match in one list: those in progress, with bots and with friends, and then the finished
 * ones. */
#pragma once

#include "model/base/gin-row.h"
#include "store/gin-match-store.h"
#include "store/gin-saved-seats.h"

typedef enum
{
  GIN_LISTED_NOTHING, /* a heading or a note */
  GIN_LISTED_SAVE,
  GIN_LISTED_SEAT,
  GIN_LISTED_MORE,     /* stands for the older matches */
  GIN_LISTED_PRACTICE, /* and for all practice */
} GinListedKind;

typedef struct
{
  GinListedKind kind;
  GinSaveInfo save;
  GinSavedSeat seat;
} GinListed;

/* Adds a row for each line of the list, with at most @maximum finished matches. Returns what each
 * row stands for, as GinListed. */
GArray *gin_match_list_fill (GinMatchStore *store, GinSavedSeats *saved_seats, int maximum,
                             bool with_practice, GPtrArray *rows);

/* "Rummy with West and East". */
char *gin_save_title (const GinSaveInfo *info);

/* What the seat was called in that match. */
const char *gin_save_seat_name (const GinSaveInfo *info, GinSeat seat);
