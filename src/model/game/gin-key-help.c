#include "model/game/gin-key-help.h"

#include "engine/gin-plays.h"
#include "engine/gin-way-out.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

typedef struct
{
  GString *text;
  GinKeyNamer name_key;
} Help;

static void
add_if (const Help *help, bool applies, const char *deed, const char *action)
{
  g_autofree char *key = applies ? help->name_key (action) : NULL;

  if (key != NULL)
    /* Translators: something to do, and its key: "Pass: P." */
    gin_words_add (help->text, C_ ("key", "%s: %s."), deed, key);
}

static void
add_draws (const Help *help, const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const bool may_take = gin_view_may (view, GIN_MOVE_TAKE);

  add_if (help, gin_view_may (view, GIN_MOVE_DRAW), C_ ("verb", "Draw"), "play.draw");
  /* Translators: the top discard. */
  add_if (help, may_take, C_ ("verb", "Take"), "play.take");
  add_if (help, may_take && view->table.rules.variant->spread_pile && view->table.pile_count > 1,
          _ ("Go to Discards"), "play.route::discards");
  add_if (help, gin_view_may (view, GIN_MOVE_PASS), _ ("Pass"), "play.pass");
  add_if (help, may_take && !narrator->plain, _ ("Upcard Fit"), "play.visit::fit");
}

static void
add_plays (const Help *help, const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  g_autoptr (GArray) plays = gin_plays_find (view);
  const bool may_meld = gin_view_may (view, GIN_MOVE_MELD);

  add_if (help, narrator->plain ? may_meld : gin_way_out_find (view, NULL), _ ("Go Out"),
          "play.go-out");
  add_if (help, narrator->plain ? may_meld : plays->len > 0, _ ("Melds and Layoffs"), "play.knock");
  add_if (help,
          narrator->plain ? gin_view_may (view, GIN_MOVE_KNOCK) : gin_knocks_find (view).count > 0,
          _ ("Knock"), "play.knock");
  if (gin_view_discardable (view))
    gin_words_add (help->text, "%s", _ ("Left and Right choose a card, and Enter discards it."));
  add_if (help, gin_view_may (view, GIN_MOVE_DISCARD) && !narrator->plain, _ ("Discard Rehearsal"),
          "play.visit::rehearsal");
}

char *
gin_key_help_describe (GinGame *game, GinKeyNamer name_key)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  const GinNarrator narrator = gin_game_get_narrator (game);
  const GinTable *table = &narrator.view->table;
  const bool is_over = table->phase == GIN_PHASE_MATCH_OVER;
  const Help help = { g_string_new (NULL), name_key };
  gboolean can_hand_over = FALSE;

  g_object_get (gin_game_get_table (game), "can-hand-over", &can_hand_over, NULL);
  gin_words_add_taken (help.text, gin_narrator_prompt (&narrator));
  add_draws (&help, &narrator);
  add_plays (&help, &narrator);
  add_if (&help, table->to_move == narrator.view->seat && narrator.odds, _ ("Hint"), "play.hint");
  add_if (&help, table->to_move != GIN_NO_SEAT && narrator.view->hand, _ ("Your hand"),
          "play.read::hand");
  add_if (&help, table->counted && !is_over && !narrator.one_hand, _ ("Next Hand"),
          "play.next-hand");
  add_if (&help, table->counted || is_over, _ ("Score Sheet"), "play.sheet");
  add_if (&help, is_over || (table->counted && narrator.one_hand), _ ("New Game"), "win.new-game");
  add_if (&help, can_hand_over, _ ("Let the Computer Play"), "play.hand-over");
  add_if (&help, gin_game_get_shared_table (game) != NULL, _ ("Chat"), "play.visit::chat");
  add_if (&help, true, _ ("All keys"), "win.shortcuts");
  return g_string_free (help.text, FALSE);
}
