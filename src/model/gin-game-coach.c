#include "model/gin-game-coach.h"

#include <glib/gi18n.h>

static bool
is_coached (GinGame *game)
{
  const bool coached = gin_session_get_coaching (gin_game_get_session (game)) != GIN_COACHING_NONE;

  if (!coached)
    gin_game_answer (game, _ ("This table plays without hints and the card tracker."));
  return coached;
}

void
gin_game_hint (GinGame *game)
{
  GinSession *session = gin_game_get_session (game);
  const GinNarrator narrator = gin_game_get_narrator (game);
  g_autofree char *text = NULL;

  if (!is_coached (game))
    return;
  if (gin_session_get_coaching (session) != GIN_COACHING_HINTS)
    text = g_strdup (_ ("There are no hints in the attempt that counts."));
  else if (narrator.view->table.to_move != narrator.view->seat)
    text = g_strdup (_ ("There is a hint only on your turn."));
  else
    {
      g_autofree char *hint = gin_narrator_hint (&narrator);

      gin_session_emit_assisted (session);
      text = g_strdup_printf (_ ("Hint: %s"), hint);
    }
  gin_game_answer (game, text);
}

bool
gin_game_offer_tracker (GinGame *game)
{
  if (gin_game_get_view (game)->table.hand_number > 0)
    return is_coached (game);
  gin_game_answer (game, _ ("No hand has been dealt yet."));
  return false;
}
