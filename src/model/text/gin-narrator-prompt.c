#include "model/text/gin-narrator.h"

#include "engine/gin-plays.h"
#include "engine/gin-way-out.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static void
add_knock_chance (const GinView *view, GString *text)
{
  const GinKnocks knocks = gin_knocks_find (view);

  if (knocks.count == 0)
    return;
  if (knocks.knocks[0].card == GIN_NO_CARD)
    gin_words_add (text, "%s", _ ("You have big gin!"));
  else if (knocks.knocks[0].deadwood == 0)
    gin_words_add (text, "%s", _ ("You can go gin!"));
  else
    /* Translators: %d is the deadwood. */
    gin_words_add (text, _ ("You can knock with %d."), knocks.knocks[0].deadwood);
}

static void
add_play_chance (const GinView *view, GString *text)
{
  g_autoptr (GArray) plays = gin_plays_find (view);
  bool melds = false;
  bool layoffs = false;

  for (guint i = 0; i < plays->len; i++)
    *(g_array_index (plays, GinMove, i).type == GIN_MOVE_MELD ? &melds : &layoffs) = true;
  if (melds && layoffs)
    gin_words_add (text, "%s", _ ("You can meld and lay off."));
  else if (melds || layoffs)
    gin_words_add (text, "%s", melds ? _ ("You can meld.") : _ ("You can lay off."));
}

void
gin_narrator_add_chances (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;

  if (narrator->omits_prompt)
    return;

  const bool goes_out = !narrator->plain && gin_way_out_find (view, NULL);

  if (goes_out)
    gin_words_add (text, "%s", _ ("You can go out!"));
  if (view->table.must_knock)
    gin_words_add (text, "%s",
                   view->table.knock_limit > 0 ? _ ("You must knock.") : _ ("You must go gin."));
  else if (view->table.must_play != GIN_NO_CARD)
    gin_words_add (text, _ ("You must meld or lay off %s."),
                   gin_words_the_card (view->table.must_play));
  else if (gin_table_must_go_rummy (&view->table))
    gin_words_add (text, "%s", _ ("You must go out this turn."));
  else if (!narrator->plain && !goes_out)
    {
      add_knock_chance (view, text);
      add_play_chance (view, text);
    }
}

static void
add_draw_prompt (const GinView *view, GString *text)
{
  const GinTable *table = &view->table;
  const char *upcard = table->pile_count > 0 ? gin_words_the_card (gin_table_upcard (table)) : NULL;

  if (table->phase == GIN_PHASE_OFFER)
    gin_words_add (text, _ ("Take %s or pass."), upcard);
  else if (table->phase == GIN_PHASE_LAST_CARD)
    gin_words_add (text, _ ("Last card. Take %s only to end the hand with it, or pass."), upcard);
  else if (table->phase == GIN_PHASE_STOCK_ONLY || upcard == NULL)
    gin_words_add (text, "%s", _ ("Draw from the stock."));
  else if (gin_view_may (view, GIN_MOVE_PASS))
    gin_words_add (text, "%s",
                   _ ("The stock is empty. Take from the pile, or pass to end the hand."));
  else if (table->rules.variant->spread_pile && table->pile_count > 1)
    gin_words_add (text, "%s", _ ("Draw from the stock or take from the pile."));
  else
    gin_words_add (text, _ ("Draw from the stock or take %s."), upcard);
}

void
gin_narrator_add_prompt (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  if (narrator->omits_prompt)
    return;
  if (table->phase == GIN_PHASE_MATCH_OVER)
    gin_words_add (text, "%s", _ ("The match is over."));
  else if (table->hand_number == 0)
    gin_words_add (text, "%s", _ ("Waiting for the deal."));
  else if (table->to_move == GIN_NO_SEAT)
    gin_words_add (text, "%s", _ ("The hand is over."));
  else if (view->seat != GIN_NO_SEAT && gin_view_sits_out (view))
    gin_words_add (text, _ ("You are sitting out. %s is to move."),
                   narrator->names[table->to_move]);
  else if (table->to_move != view->seat)
    gin_words_add (text, _ ("Waiting for %s."), narrator->names[table->to_move]);
  else if (table->phase != GIN_PHASE_DISCARD)
    add_draw_prompt (view, text);
  else
    {
      if (gin_view_discardable (view) && !table->must_knock
          && (narrator->plain || !gin_way_out_find (view, NULL)))
        gin_words_add (text, "%s", _ ("Discard a card."));
      gin_narrator_add_chances (narrator, text);
    }
}

char *
gin_narrator_prompt (const GinNarrator *narrator)
{
  GString *text = g_string_new (narrator->omits_prompt ? NULL : narrator->prompt);

  if (narrator->prompt == NULL)
    gin_narrator_add_prompt (narrator, text);
  return g_string_free (text, FALSE);
}
