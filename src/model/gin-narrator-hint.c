#include "model/gin-narrator.h"

#include "bot/gin-hint.h"
#include "bot/gin-policy.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

static void
explain_take (const GinView *view, const GinMove *move, GString *text)
{
  GinFit fit;

  gin_advice_fit (view, move->card, &fit);

  const GinLayout after =
      gin_view_arrange (view, gin_cards_without (view->hand | fit.taken, fit.discard));
  const GinCards meld = gin_melds_find (&after.melds, fit.card);
  g_autofree char *name = meld ? gin_words_meld (meld) : NULL;
  const int above = gin_cards_count (fit.taken) - 1;

  if (meld)
    gin_words_add (text, _ ("It makes %s."), name);
  else if (gin_cards_has (after.laid_off, fit.card))
    gin_words_add (text, "%s", _ ("You can lay it off at once."));
  else
    gin_words_add (text, "%s", _ ("It lets you meld more of your cards."));
  if (above > 0)
    gin_words_add (text,
                   ngettext ("That is worth the %d card that comes with it.",
                             "That is worth the %d cards that come with it.", (gulong) above),
                   above);
  else if (fit.bound < fit.now)
    gin_words_add (text, _ ("Your deadwood can fall from %d to %d."), fit.now, fit.bound);
}

static const char *
explain_refusal (const GinView *view)
{
  GinFit fit;

  if (!gin_advice_contacts (view, GIN_NO_CARD, &fit))
    return _ ("There is no discard that you may take.");
  if (view->table.rules.variant->spread_pile && view->table.pile_count > 1)
    return _ ("No discard scores enough to be worth taking.");
  if (fit.run || fit.set || fit.layoffs.count > 0)
    return _ ("The top discard would meld, but your hand would be no better for it.");
  return _ ("The top discard makes no meld, and taking it would show a card.");
}

static void
explain_play (const GinView *view, const GinMove *move, GString *text)
{
  const GinVariant *variant = view->table.rules.variant;
  const GinCards cards = gin_move_cards_laid (move);
  GinBoard after = view->table.board;

  gin_board_lay (&after, move);
  if (cards == view->hand)
    gin_words_add (text, "%s", _ ("That goes out."));
  else if (variant->scores_melds)
    gin_words_add (text, _ ("That scores %d."),
                   gin_board_points (variant, &after, view->seat)
                       - gin_board_points (variant, &view->table.board, view->seat));
  else
    gin_words_add (text, _ ("That sheds %d."), gin_board_hand_value (variant, cards));
}

static const char *
explain_knock (const GinView *view, const GinMove *move)
{
  const int deadwood = gin_view_deadwood (view, gin_cards_without (view->hand, move->card));

  if (deadwood == 0)
    return _ ("Gin can’t be undercut, and nothing can be laid off on it.");
  switch (gin_policy_knock_case (view, deadwood))
    {
    case GIN_KNOCK_EARLY:
      return _ ("It is early, so your opponent probably holds much more.");
    case GIN_KNOCK_LAST_CHANCE:
      return _ ("The stock is about to run out, so there is no time to wait for gin.");
    default:
      return _ ("You need so few points that waiting for a bonus is not worth it.");
    }
}

static void
add_safety (const GinNarrator *narrator, GinCard card, GString *text)
{
  const char *next = gin_narrator_name (narrator, gin_view_opponent (narrator->view));

  switch (gin_hint_use_of (narrator->view, card))
    {
    case GIN_USE_NONE:
      gin_words_add (text, "%s", _ ("It is safe: the cards that meld with it are yours or gone."));
      break;
    case GIN_USE_RUN_ONLY:
      gin_words_add (text, "%s", _ ("Too few of its rank are left for anyone to make a set."));
      break;
    case GIN_USE_SET_ONLY:
      gin_words_add (text, "%s", _ ("Nobody else can make a run with it."));
      break;
    case GIN_USE_NEAR:
      gin_words_add (text, _ ("It is close to a card that %s took, but worth the risk."), next);
      break;
    case GIN_USE_CERTAIN:
      gin_words_add (text, _ ("%s can use it, but any other discard costs more."), next);
      break;
    case GIN_USE_POSSIBLE:
      break;
    }
}

/* The obvious discard is the one that sheds most, so a hint against it needs a reason. */
static void
add_why_not (const GinNarrator *narrator, GinCard obvious, GinCard card, GString *text)
{
  const GinView *view = narrator->view;
  const GinLayout kept = gin_view_arrange (view, gin_cards_without (view->hand, card));
  const int outs = gin_cards_count (gin_hint_outs (view, gin_layout_loose (&kept), obvious));
  const char *name = gin_words_the_card (obvious);

  if (gin_hint_use_of (view, obvious) >= GIN_USE_NEAR)
    gin_words_add (text, _ ("Keep %s: %s may want it."), name,
                   gin_narrator_name (narrator, gin_view_opponent (view)));
  else if (outs > 0)
    gin_words_add (text,
                   ngettext ("Keep %s: %d unseen card would meld it.",
                             "Keep %s: %d unseen cards would meld it.", (gulong) outs),
                   name, outs);
  else
    gin_words_add (text, _ ("Keep %s: the hand has better chances with it."), name);
}

static void
explain_discard (const GinNarrator *narrator, GinCard card, GString *text)
{
  const GinView *view = narrator->view;
  const GinCards rest = gin_cards_without (view->hand, card);
  const GinCard obvious = gin_view_best_discard (view, view->hand, gin_view_discardable (view));
  const GinRehearsal best = gin_advice_rehearse (view, obvious);
  const int deadwood = gin_view_deadwood (view, rest);

  if (rest == 0)
    {
      gin_words_add (text, "%s", _ ("That goes out."));
      return;
    }
  if (deadwood > best.kept.deadwood)
    {
      gin_words_add (text, _ ("It leaves deadwood %d."), deadwood);
      add_safety (narrator, card, text);
      add_why_not (narrator, obvious, card, text);
    }
  else
    {
      gin_words_add (text, _ ("It leaves deadwood %d, the lowest that you can have."), deadwood);
      add_safety (narrator, card, text);
    }
  if (best.knock)
    gin_words_add (text, "%s",
                   _ ("You could knock, but this late it invites an undercut, so play for gin."));
}

char *
gin_narrator_hint (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinMove move = gin_hint_choose (view);
  GString *text = g_string_new (NULL);

  gin_words_add_taken (text, gin_narrator_move (view, &move));
  if (move.type == GIN_MOVE_TAKE)
    explain_take (view, &move, text);
  else if (move.type == GIN_MOVE_DRAW || move.type == GIN_MOVE_PASS)
    gin_words_add (text, "%s", explain_refusal (view));
  else if (move.type == GIN_MOVE_DISCARD)
    explain_discard (narrator, move.card, text);
  else if (move.type == GIN_MOVE_KNOCK)
    gin_words_add (text, "%s", explain_knock (view, &move));
  else
    explain_play (view, &move, text);
  return g_string_free (text, FALSE);
}
