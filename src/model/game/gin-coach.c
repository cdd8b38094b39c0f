#include "model/game/gin-coach.h"

#include "bot/gin-hint.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

struct _GinCoach
{
  GinModel parent_instance;
};

enum
{
  GAME,
  CAN_HINT,
  CAN_TRACK,
  CAN_REVIEW,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinCoach, gin_coach, GIN_TYPE_MODEL)

static GinCoaching
get_coaching (GinGame *game)
{
  return gin_session_get_terms (gin_game_get_session (game)).coaching;
}

static bool
is_coached (GinGame *game)
{
  const bool coached = get_coaching (game) != GIN_COACHING_NONE;

  if (!coached)
    gin_game_answer (game, _ ("This table plays without hints and the card tracker."));
  return coached;
}

static bool
may_advise (GinGame *game, const char *not_now)
{
  const GinView *view = gin_game_get_view (game);

  if (!is_coached (game))
    return false;
  if (get_coaching (game) != GIN_COACHING_HINTS)
    gin_game_answer (game, _ ("There are no hints in the attempt that counts."));
  else if (view->table.to_move != view->seat)
    gin_game_answer (game, not_now);
  else
    return true;
  return false;
}

void
gin_coach_hint (GinCoach *self)
{
  g_return_if_fail (GIN_IS_COACH (self));

  GinGame *game = gin_model_get_object (self, GAME);
  /* Expert would not always agree with the tutorial, which allows no other move. */
  const GinMove *required = gin_game_get_required_move (game);

  if (!may_advise (game, _ ("There is a hint only on your turn.")))
    return;

  const GinNarrator narrator = gin_game_get_narrator (game);
  const GinMove move = required != NULL ? *required : gin_hint_choose (narrator.view);
  g_autoptr (GString) hint = g_string_new (NULL);

  if (required != NULL)
    gin_words_add_taken (hint, gin_narrator_move (narrator.view, &move));
  else
    gin_narrator_add_advice (&narrator, &move, hint);

  g_autofree char *text = g_strdup_printf (_ ("Hint: %s"), hint->str);

  gin_game_advise (game, &move);

  if (required == NULL)
    gin_session_mark_assisted (gin_game_get_session (game));
  gin_game_answer (game, text);
}

void
gin_coach_tell_odds (GinCoach *self, GinCard card)
{
  g_return_if_fail (GIN_IS_COACH (self));

  GinGame *game = gin_model_get_object (self, GAME);

  if (!may_advise (game, _ ("There are odds only on your turn.")))
    return;

  const GinNarrator narrator = gin_game_get_narrator (game);
  g_autofree char *text = gin_narrator_odds (
      &narrator,
      card != GIN_NO_CARD ? card : gin_rehearsal_model_get_card (gin_game_get_rehearsal (game)));

  gin_game_answer (game, text);
}

static int
count_finished_hands (GinGame *game)
{
  const GinRecord *record = gin_session_get_record (gin_game_get_session (game));

  return record != NULL ? record->match.table.hand_number - !record->match.table.counted : 0;
}

GinReview *
gin_coach_review (GinCoach *self)
{
  g_return_val_if_fail (GIN_IS_COACH (self), NULL);

  GinGame *game = gin_model_get_object (self, GAME);
  const GinRecord *record = gin_session_get_record (gin_game_get_session (game));
  const GinNarrator narrator = gin_game_get_narrator (game);
  const bool over = narrator.view->table.phase == GIN_PHASE_MATCH_OVER;
  const int hand = count_finished_hands (game);

  if (hand <= 0)
    gin_game_answer (game, _ ("There is no finished hand to review."));
  else if (!over && get_coaching (game) == GIN_COACHING_NONE)
    gin_game_answer (
        game, _ ("This table plays without hints, so the review waits until the match is over."));
  else
    return gin_review_new (record, narrator.view->seat, &narrator, over ? GIN_EVERY_HAND : hand);
  return NULL;
}

bool
gin_coach_offer_tracker (GinCoach *self)
{
  g_return_val_if_fail (GIN_IS_COACH (self), false);

  GinGame *game = gin_model_get_object (self, GAME);

  if (gin_game_get_narrator (game).plain)
    gin_game_answer (game, _ ("The plain table has no panels."));
  else if (gin_game_get_view (game)->table.hand_number == 0)
    gin_game_answer (game, _ ("No hand has been dealt yet."));
  else
    return is_coached (game);
  return false;
}

static void
on_updated (GinGame *game, GinCoach *self)
{
  const GinView *view = gin_game_get_view (game);
  const GinCoaching coaching = get_coaching (game);

  gin_model_set_bool (self, CAN_HINT,
                      coaching == GIN_COACHING_HINTS && view->table.to_move != GIN_NO_SEAT
                          && !gin_view_sits_out (view));
  gin_model_set_bool (self, CAN_TRACK,
                      coaching != GIN_COACHING_NONE && view->table.hand_number > 0
                          && !gin_game_get_narrator (game).plain);
  gin_model_set_bool (
      self, CAN_REVIEW,
      count_finished_hands (game) > 0
          && (coaching != GIN_COACHING_NONE || view->table.phase == GIN_PHASE_MATCH_OVER));
}

static void
gin_coach_class_init (GinCoachClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [GAME] = { "game", GIN_TYPE_GAME },
    [CAN_HINT] = { "can-hint", G_TYPE_BOOLEAN },
    [CAN_TRACK] = { "can-track", G_TYPE_BOOLEAN },
    [CAN_REVIEW] = { "can-review", G_TYPE_BOOLEAN },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_coach_init (GinCoach *self)
{
}

GinCoach *
gin_coach_new (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinCoach *self = g_object_new (GIN_TYPE_COACH, NULL);

  gin_model_take_object (self, GAME, g_object_ref (game));
  g_signal_connect_object (game, "updated", G_CALLBACK (on_updated), self, 0);
  return self;
}
