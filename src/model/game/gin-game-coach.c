#include "model/game/gin-game-coach.h"

#include "model/game/gin-local-session.h"
#include "model/online/gin-remote-session.h"
#include "model/table/gin-rehearsal-model.h"

#include <glib/gi18n.h>

static bool
is_coached (GinGame *game)
{
  const bool coached = gin_session_get_coaching (gin_game_get_session (game)) != GIN_COACHING_NONE;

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
  if (gin_session_get_coaching (gin_game_get_session (game)) != GIN_COACHING_HINTS)
    gin_game_answer (game, _ ("There are no hints in the attempt that counts."));
  else if (view->table.to_move != view->seat)
    gin_game_answer (game, not_now);
  else
    return true;
  return false;
}

void
gin_game_hint (GinGame *game)
{
  gboolean given = FALSE;

  if (!may_advise (game, _ ("There is a hint only on your turn.")))
    return;
  g_signal_emit_by_name (game, "hint-wanted", &given);
  if (given)
    return;

  const GinNarrator narrator = gin_game_get_narrator (game);
  g_autofree char *hint = gin_narrator_hint (&narrator);
  g_autofree char *text = g_strdup_printf (_ ("Hint: %s"), hint);

  gin_session_emit_assisted (gin_game_get_session (game));
  gin_game_answer (game, text);
}

void
gin_game_tell_odds (GinGame *game, GinCard card)
{
  if (!may_advise (game, _ ("There are odds only on your turn.")))
    return;

  const GinNarrator narrator = gin_game_get_narrator (game);
  g_autofree char *text = gin_narrator_odds (
      &narrator, card != GIN_NO_CARD
                     ? card
                     : gin_rehearsal_model_get_card (gin_model_part (game, "rehearsal")));

  gin_game_answer (game, text);
}

/* Online, it holds only the hands that have been revealed and checked. */
static const GinRecord *
record_of (GinSession *session)
{
  if (GIN_IS_LOCAL_SESSION (session))
    return gin_local_session_get_record (GIN_LOCAL_SESSION (session));
  return gin_remote_session_get_client_state (GIN_REMOTE_SESSION (session))->record;
}

GinReview *
gin_game_review (GinGame *game)
{
  const GinRecord *record = record_of (gin_game_get_session (game));
  const GinNarrator narrator = gin_game_get_narrator (game);
  const bool over = narrator.view->table.phase == GIN_PHASE_MATCH_OVER;
  const int hand =
      record != NULL ? record->match.table.hand_number - !record->match.table.counted : 0;

  if (hand <= 0)
    gin_game_answer (game, _ ("There is no finished hand to review."));
  else if (!over && gin_session_get_coaching (gin_game_get_session (game)) == GIN_COACHING_NONE)
    gin_game_answer (
        game, _ ("This table plays without hints, so the review waits until the match is over."));
  else
    return gin_review_new (record, narrator.view->seat, &narrator, over ? GIN_EVERY_HAND : hand);
  return NULL;
}

bool
gin_game_offer_tracker (GinGame *game)
{
  if (gin_game_get_view (game)->table.hand_number > 0)
    return is_coached (game);
  gin_game_answer (game, _ ("No hand has been dealt yet."));
  return false;
}
