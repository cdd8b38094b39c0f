#include "model/game/gin-coach.h"

#include <glib/gi18n.h>

struct _GinCoach
{
  GinModel parent_instance;
};

enum
{
  GAME,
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
  g_autofree char *hint = required != NULL ? gin_narrator_move (narrator.view, required)
                                           : gin_narrator_hint (&narrator);
  g_autofree char *text = g_strdup_printf (_ ("Hint: %s"), hint);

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

GinReview *
gin_coach_review (GinCoach *self)
{
  g_return_val_if_fail (GIN_IS_COACH (self), NULL);

  GinGame *game = gin_model_get_object (self, GAME);
  const GinRecord *record = gin_session_get_record (gin_game_get_session (game));
  const GinNarrator narrator = gin_game_get_narrator (game);
  const bool over = narrator.view->table.phase == GIN_PHASE_MATCH_OVER;
  const int hand =
      record != NULL ? record->match.table.hand_number - !record->match.table.counted : 0;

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

  if (gin_game_get_view (game)->table.hand_number > 0)
    return is_coached (game);
  gin_game_answer (game, _ ("No hand has been dealt yet."));
  return false;
}

static void
gin_coach_class_init (GinCoachClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [GAME] = { "game", GIN_TYPE_GAME },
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
  return self;
}
