/* One stored match, in progress or finished. */
#pragma once

#include "engine/gin-day.h"
#include "engine/gin-match-stats.h"
#include "net/protocol/gin-request.h"

typedef enum
{
  GIN_SAVE_BOTS,
  GIN_SAVE_ONLINE, /* stored once it is over */
  GIN_SAVE_DAILY,  /* finished when its one hand is */
  GIN_N_SAVE_KINDS
} GinSaveKind;

extern const char *const gin_save_kind_names[GIN_N_SAVE_KINDS];

typedef struct
{
  char text[33]; /* hex digits, and the same on every device */
} GinSaveId;

/* What a list needs to know, without reading the record. */
typedef struct
{
  GinSaveId id;
  GinSaveKind kind;
  char level[16];               /* of the bots; empty online */
  GinSeat seat;                 /* the player's */
  GinName names[GIN_MAX_SEATS]; /* of the other people; empty for the player and for bots */
  GinDay day;                   /* of a daily deal */
  bool practice;                /* the cards could be known, so it counts for nothing */
  bool assisted;                /* by undo or hints */
  gint64 started_at;            /* in seconds since 1970 */
  gint64 updated_at;

  /* These follow from the record; gin_save_set_record() fills them in. */
  GinVariantId game;
  int players;
  bool finished;
  GinMatchStats stats;
} GinSaveInfo;

typedef struct
{
  GinSaveInfo info;
  GinSeed seed; /* of the deals to come and the bots' choices */
  char *record; /* in the notation, with any steps that were undone still at its end */
  int undone;   /* how many those are */
} GinSave;

void gin_save_clear (GinSave *save);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GinSave, gin_save_clear)

/* A save with a new id and seed, begun now, and with no record yet. */
GinSave gin_save_begin (GinSaveKind kind);

GinSaveId gin_save_id_from_seed (const GinSeed *seed);

/* Makes the save hold @whole, of which the last @undone steps have been taken back. It leaves the
 * times alone. */
void gin_save_set_record (GinSave *save, const GinRecord *whole, int undone);

/* The whole record, undone steps included; NULL if the save is damaged. */
GinRecord *gin_save_read_record (const GinSave *save);
