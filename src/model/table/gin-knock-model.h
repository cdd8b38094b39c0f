/* The offer to knock: each discard that allows it, and each way to show the cards then. It is
 * only a choice; the move is made by whoever asks for gin_knock_model_get_move().
 *
 * Properties: discards and arrangements (rows, the best first), discard and arrangement (the
 * chosen positions), several-arrangements, cards (the hand as it would be shown), action-label. */
#pragma once

#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_KNOCK_MODEL (gin_knock_model_get_type ())
G_DECLARE_FINAL_TYPE (GinKnockModel, gin_knock_model, GIN, KNOCK_MODEL, GinModel)

/* "Knock with 2". */
char *gin_knock_label (const GinKnock *knock);

/* Offers the knocks of @view, with the best chosen. Returns false if there are none. */
bool gin_knock_model_offer (GinKnockModel *self, const GinView *view);

void gin_knock_model_choose_discard (GinKnockModel *self, int position);
void gin_knock_model_choose_arrangement (GinKnockModel *self, int position);

GinMove gin_knock_model_get_move (GinKnockModel *self);

/* What can be chosen, and with which keys. */
char *gin_knock_model_describe_choices (GinKnockModel *self);
