/* A player that learns as it plays. Its moves come from its seat's view alone. After each one, its
 * reader is told the hidden cards, and its player is told what the critic makes of every plan. The
 * critic in turn learns from how each hand ends. */
#pragma once

#include "bot/gin-critic.h"
#include "bot/gin-networks.h"
#include "engine/gin-match.h"
#include "train/gin-optimizer.h"
#include "train/gin-point-values.h"
#include "train/gin-sparring-partner.h"

typedef struct
{
  GinNetworks networks;
  GinOptimizer reader;
  GinOptimizer player;
  GinOptimizer critic;
  GArray *choices[GIN_MAX_SEATS]; /* made in this hand */
  uint64_t random;
  bool trains_only_critic;
} GinTrainee;

/* What the trainee is up against, and only the critic is told. */
typedef struct
{
  GinMatch match;
  GinSparringPartner sparring;
  GinPointValues *stakes;
  /* Points against laying cards down. Holding melds pays only if it is kept up for a whole hand,
   * which single random moves would never find. */
  float patience;
  bool hides_style; /* from the critic, as it is in play */
} GinTrainingHand;

/* It begins as @networks, or from nothing if that is NULL. Its critic and its player are as wide as
 * can be, unless it @trains_only_critic. */
GinTrainee *gin_trainee_new (const GinNetworks *networks, bool trains_only_critic, uint64_t seed);
void gin_trainee_free (GinTrainee *trainee);

GinMove gin_trainee_choose (GinTrainee *trainee, const GinTrainingHand *training_hand,
                            const GinView *view);

/* Tells the critic how the hand that was @dealt has ended for @seat. */
void gin_trainee_end_hand (GinTrainee *trainee, const GinTrainingHand *training_hand,
                           const GinTable *dealt, GinSeat seat);

void gin_trainee_step (GinTrainee *trainee, float rate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinTrainee, gin_trainee_free)
