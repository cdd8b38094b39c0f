#include "model/text/gin-narrator.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static GinJokerNames
get_names (const GinNarrator *narrator)
{
  return narrator->view->table.table_melds.melds.jokers;
}

void
gin_narrator_add_take (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTurn *turn = &view->turns[view->turn_count - 1];
  const bool you = turn->seat == view->seat;
  const char *name = narrator->names[turn->seat];
  const char *card = gin_words_the_card (turn->drawn);
  g_autofree char *others = gin_words_cards (gin_cards_without (view->last_take, turn->drawn));

  you ? gin_words_add (text, _ ("You take %s."), card)
      /* Translators: a player, then a card. */
      : gin_words_add (text, _ ("%s takes %s."), name, card);
  if (turn->from_pile > 1)
    /* Translators: follows the taking of a card from deep in the pile. %s is the cards that lay on
     * it. */
    gin_words_add (text, _ ("Picked up with it: %s."), others);
}

void
gin_narrator_add_layoffs (const GinNarrator *narrator, GinSeat seat, GinCards cards, GinCards onto,
                          GString *text)
{
  g_autofree char *layoffs = gin_words_layoffs (cards, get_names (narrator));
  g_autofree char *meld = gin_words_meld (onto, get_names (narrator));

  if (seat == narrator->view->seat)
    /* Translators: one or more cards, then a meld. */
    gin_words_add (text, _ ("You lay off %s on %s."), layoffs, meld);
  else
    /* Translators: a player, one or more cards, and a meld. */
    gin_words_add (text, _ ("%s lays off %s on %s."), narrator->names[seat], layoffs, meld);
}

/* The meld as it was before @move added to it. */
static GinCards
meld_before (const GinNarrator *narrator, const GinMove *move)
{
  return gin_cards_without (gin_melds_find (&narrator->view->table.table_melds.melds, move->onto),
                            move->card);
}

void
gin_narrator_add_draw_and_play (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const bool melds = move->type == GIN_MOVE_MELD;
  const char *name = narrator->names[move->seat];
  g_autofree char *meld = gin_words_meld (
      melds ? gin_move_cards_laid (move) : meld_before (narrator, move), get_names (narrator));
  g_autofree char *layoff =
      melds ? NULL : gin_words_layoffs (gin_cards_of (move->card), get_names (narrator));

  if (melds)
    /* Translators: a player, who draws an unknown card, then a meld. */
    gin_words_add (text, _ ("%s draws and melds %s."), name, meld);
  else
    /* Translators: a player, who draws an unknown card, then the card laid off, and a meld. */
    gin_words_add (text, _ ("%s draws and lays off %s on %s."), name, layoff, meld);
}

void
gin_narrator_add_play (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const bool you = move->seat == narrator->view->seat;
  const char *name = narrator->names[move->seat];
  g_autofree char *meld = move->type == GIN_MOVE_MELD
                              ? gin_words_meld (gin_move_cards_laid (move), get_names (narrator))
                              : NULL;

  if (move->type == GIN_MOVE_MELD)
    you ? gin_words_add (text, _ ("You meld %s."), meld)
        /* Translators: a player, then a meld. */
        : gin_words_add (text, _ ("%s melds %s."), name, meld);
  else
    gin_narrator_add_layoffs (narrator, move->seat, gin_cards_of (move->card),
                              meld_before (narrator, move), text);
}

void
gin_narrator_add_open_move (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const bool you = move->seat == narrator->view->seat;
  const char *name = narrator->names[move->seat];
  const char *card = move->card != GIN_NO_CARD ? gin_words_the_card (move->card) : NULL;

  if (gin_move_lays_cards (move->type))
    gin_narrator_add_play (narrator, move, text);
  else if (move->type == GIN_MOVE_TAKE)
    gin_narrator_add_take (narrator, text);
  else if (move->type == GIN_MOVE_PASS)
    you ? gin_words_add (text, "%s", _ ("You pass."))
        : gin_words_add (text, _ ("%s passes."), name);
  else if (move->type == GIN_MOVE_DRAW)
    you ? gin_words_add (text, _ ("You draw %s."), card)
        : gin_words_add (text, _ ("%s draws %s."), name, card);
  else if (card != NULL)
    you ? gin_words_add (text, _ ("You discard %s."), card)
        : gin_words_add (text, _ ("%s discards %s."), name, card);
}

void
gin_narrator_add_closing_take (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTurn *turn = view->turn_count > 0 ? &view->turns[view->turn_count - 1] : NULL;

  if (turn != NULL && turn->seat != view->seat && turn->from_pile > 0 && !view->table.blocked
      && turn->plays + (turn->discarded != GIN_NO_CARD) <= 1)
    gin_narrator_add_take (narrator, text);
}
