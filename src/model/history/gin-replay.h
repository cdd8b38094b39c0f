/* A finished match to step through, with every hand shown. It is a GinSession that ends at the step
 * being shown, so a GinGame can put it on a table.
 *
 * Properties: title, progress, position (of that step), rows (what has just happened, and then
 * where every card is), analysed (the key moments are known). */
#pragma once

#include "model/base/gin-model.h"
#include "model/game/gin-game.h"
#include "model/game/gin-review.h"
#include "model/history/gin-key-moments.h"
#include "store/gin-save.h"

#define GIN_TYPE_REPLAY (gin_replay_get_type ())
G_DECLARE_FINAL_TYPE (GinReplay, gin_replay, GIN, REPLAY, GinModel)

/* Starts at the first deal. NULL unless the save is whole, and finished: the cards of a match that
 * is not stay hidden. */
GinReplay *gin_replay_new (const GinSave *save);

/* The same for the match in @game, with what is @stored of it if it is local. */
GinReplay *gin_replay_new_for_game (GinGame *game, const GinSaveInfo *stored);

int gin_replay_count_steps (GinReplay *self);
bool gin_replay_is_deal (GinReplay *self, int position);

/* Returns false if there is no such step. */
bool gin_replay_go_to (GinReplay *self, int position);

/* Each goes on for a positive @step and back for a negative one, or returns false at an end. */
bool gin_replay_step (GinReplay *self, int step);
bool gin_replay_step_hand (GinReplay *self, int step);
bool gin_replay_step_moment (GinReplay *self, int step);

/* The GinKeyMoment of the match. */
const GArray *gin_replay_get_moments (GinReplay *self);

/* The one among them that the player is about to make, or NULL. */
const GinDecision *gin_replay_get_mistake (GinReplay *self);

/* What has just happened. */
const char *gin_replay_get_news (GinReplay *self);

/* A new match that begins with the deal being shown, the player in the first seat. NULL if the
 * match had no deal. */
GinRecord *gin_replay_deal_again (GinReplay *self);

/* Starts a review of the whole match. */
GinReview *gin_replay_review (GinReplay *self);

/* The match in its notation, and a name for its file. */
const char *gin_replay_get_text (GinReplay *self);
char *gin_replay_suggest_file_name (GinReplay *self);
