#include "model/table/gin-drop.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "util/gin-i18n.h"

GinCards
gin_drop_carried (const GinView *view, GinCards selected, GinDropSite from)
{
  if (from.kind == GIN_DROP_SITE_PILE)
    return gin_table_pile_from (&view->table, from.card);
  if (from.kind != GIN_DROP_SITE_HAND)
    return 0;
  return view->hand & (gin_cards_has (selected, from.card) ? selected : gin_cards_of (from.card));
}

static bool
is_legal (const GinView *view, GinMove move)
{
  return gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED;
}

static bool
can_play (const GinView *view, GinCards cards, GinCard onto)
{
  GinJokerNames ways[GIN_MAX_NAMINGS];

  return gin_plays_list_legal_namings (view, cards, onto, ways) > 0;
}

static bool
fits_any_meld (const GinView *view, GinCards cards)
{
  const GinMelds *laid = &view->table.table_melds.melds;

  for (int i = 0; i < laid->count; i++)
    if (can_play (view, cards, gin_cards_first (laid->melds[i])))
      return true;
  return false;
}

static GinDrop
plan_on_cloth (const GinView *view, GinCards cards)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards meld = gin_cards_count (cards) == 1
                            ? gin_melds_find (&layout.melds, gin_cards_first (cards))
                            : cards;

  if (meld && can_play (view, meld, GIN_NO_CARD))
    return (GinDrop){ GIN_DROP_MELD, meld, true };
  if (fits_any_meld (view, cards))
    return (GinDrop){ GIN_DROP_LAY_OFF, cards, true };
  if (meld && fits_any_meld (view, meld))
    return (GinDrop){ GIN_DROP_LAY_OFF, meld, true };
  return (GinDrop){ GIN_DROP_MELD, meld ? meld : cards, false };
}

static GinDrop
plan_from_hand (const GinView *view, GinCards cards, GinDropSite to)
{
  if (to.kind == GIN_DROP_SITE_HAND)
    return (GinDrop){ GIN_DROP_ARRANGE, cards, true };
  if (to.kind == GIN_DROP_SITE_PILE)
    return (GinDrop){ GIN_DROP_DISCARD, cards,
                      gin_cards_count (cards) == 1
                          && is_legal (view, gin_move (GIN_MOVE_DISCARD, view->seat,
                                                       gin_cards_first (cards))) };
  if (to.kind == GIN_DROP_SITE_MELD)
    return (GinDrop){ GIN_DROP_LAY_OFF, cards, can_play (view, cards, to.card) };
  if (to.kind == GIN_DROP_SITE_CLOTH && view->table.rules.variant->open_melds)
    return plan_on_cloth (view, cards);
  return (GinDrop){ GIN_DROP_NOTHING };
}

GinDrop
gin_drop_plan (const GinView *view, GinCards selected, GinDropSite from, GinDropSite to)
{
  const GinCards cards = gin_drop_carried (view, selected, from);

  if (from.kind == GIN_DROP_SITE_HAND && cards)
    return plan_from_hand (view, cards, to);
  if (to.kind != GIN_DROP_SITE_HAND && to.kind != GIN_DROP_SITE_CLOTH)
    return (GinDrop){ GIN_DROP_NOTHING };
  if (from.kind == GIN_DROP_SITE_STOCK)
    return (GinDrop){ GIN_DROP_DRAW, 0,
                      is_legal (view, gin_move (GIN_MOVE_DRAW, view->seat, GIN_NO_CARD)) };
  return cards ? (GinDrop){ GIN_DROP_TAKE, cards,
                            is_legal (view, gin_move (GIN_MOVE_TAKE, view->seat, from.card)) }
               : (GinDrop){ GIN_DROP_NOTHING };
}

char *
gin_drop_label (const GinDrop *drop)
{
  const int count = gin_cards_count (drop->cards);

  switch (drop->allowed ? drop->type : GIN_DROP_NOTHING)
    {
    case GIN_DROP_DRAW:
      /* Translators: from the stock. */
      return g_strdup (C_ ("verb", "Draw"));
    case GIN_DROP_TAKE:
      return g_strdup_printf (ngettext ("Take %d Card", "Take %d Cards", (gulong) count), count);
    case GIN_DROP_DISCARD:
      return g_strdup (_ ("Discard"));
    case GIN_DROP_MELD:
      return g_strdup_printf (ngettext ("Meld %d Card", "Meld %d Cards", (gulong) count), count);
    case GIN_DROP_LAY_OFF:
      return g_strdup (_ ("Lay Off"));
    default:
      return NULL;
    }
}
