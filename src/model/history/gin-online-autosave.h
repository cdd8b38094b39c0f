/* Puts the matches of an online table into the match store, each as it ends, and their players
 * among the friends. Until then the hands so far are kept too, so that a match whose table is gone
 * can still be left with its score. */
#pragma once

#include "model/online/gin-remote-session.h"
#include "store/gin-match-store.h"

/* Lasts as long as @session. A @practice match counts for nothing. */
void gin_online_autosave_follow (GinMatchStore *store, GinRemoteSession *session, bool practice);
