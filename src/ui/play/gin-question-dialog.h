/* Puts one of the game's questions to the player, and follows the answer. */
#pragma once

#include "model/game/gin-question.h"
#include "ui/play/gin-play-view.h"

void gin_question_dialog_present (GinPlayView *view, GinQuestionText question);
