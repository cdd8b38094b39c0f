/* A match refereed in this process, with the player in the first seat and bots in the others. The
 * deals and the bots' choices follow from the seed alone, so the same move gets the same reply. */
#pragma once

#include "bot/gin-bot.h"
#include "engine/gin-record.h"
#include "model/game/gin-session.h"

typedef struct
{
  GinLevel level;
  GinSeed seed;  /* for the deals to come, and the bots' choices */
  guint pace_ms; /* the pause before each of a bot's moves */
  int undone;    /* how many steps at the record's end have been taken back */
  bool daily;    /* one hand, against the daily deal's bot */
  bool final;    /* there is no undo, and no hint */
  bool practice;
} GinLocalSetup;

#define GIN_TYPE_LOCAL_SESSION (gin_local_session_get_type ())
G_DECLARE_FINAL_TYPE (GinLocalSession, gin_local_session, GIN, LOCAL_SESSION, GObject)

/* Takes @record and plays on from its end, dealing at once if it has no hand yet. */
GinLocalSession *gin_local_session_new (GinRecord *record, const GinLocalSetup *setup);

void gin_local_session_set_pace (GinLocalSession *self, guint pace_ms);

/* The match with its hidden cards, and with the steps that could be redone, of which there are
 * @undone. */
const GinRecord *gin_local_session_get_whole_record (GinLocalSession *self, int *undone);
