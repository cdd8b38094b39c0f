/* A local match that is kept in the match store: each step is stored before it is shown. */
#pragma once

#include "model/game/gin-local-session.h"
#include "store/gin-match-store.h"

#define GIN_TYPE_AUTOSAVE (gin_autosave_get_type ())
G_DECLARE_FINAL_TYPE (GinAutosave, gin_autosave, GIN, AUTOSAVE, GObject)

/* A save for a match against bots that goes on from @record. */
GinSave gin_autosave_new_save (const GinRecord *record, GinLevel level, bool practice);

/* Plays on from @save, and stores it until this object is freed. It fails, with a message for the
 * player, if the match is damaged or another copy of the app is playing it. */
GinAutosave *gin_autosave_open (GinMatchStore *store, const GinSave *save, guint pace_ms,
                                GError **error);

GinLocalSession *gin_autosave_get_session (GinAutosave *self);
const GinSaveInfo *gin_autosave_get_info (GinAutosave *self);

/* Whether it is a match against bots in which the player has done nothing. */
bool gin_autosave_is_untouched (GinAutosave *self);
