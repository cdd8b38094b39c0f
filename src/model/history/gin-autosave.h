/* Keeps sessions in the match store: each step of a local match as it is made, and an online match
 * by gin-online-autosave.h. */
#pragma once

#include "bot/gin-bot.h"
#include "model/game/gin-session.h"
#include "store/gin-match-store.h"

/* A save for a match against bots that goes on from @record. */
GinSave gin_autosave_new_save (const GinRecord *record, GinLevel level, bool practice);

/* Plays on from @save, and stores it from now on. It fails, with a message for the player, if the
 * match is damaged or another copy of the app is playing it. */
GinSession *gin_autosave_open (GinMatchStore *match_store, const GinSave *save, guint pace_ms,
                               GError **error);

/* Makes @session the one to come back to, and lets go of @previous, which may be NULL. That is
 * dropped from the match store if the player never moved in it. */
void gin_autosave_show (GinMatchStore *match_store, GinSession *session, GinSession *previous);

/* The local match that was showing when the app last ran, unless it is finished. */
bool gin_autosave_find_last (GinMatchStore *match_store, GinSave *save);

/* What is known of the match that @session plays; NULL unless it came from gin_autosave_open(). */
const GinSaveInfo *gin_autosave_get_info (GinSession *session);
