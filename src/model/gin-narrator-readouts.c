#include "model/gin-narrator.h"

#include "engine/gin-solver.h"
#include "model/gin-words.h"

#include <glib/gi18n.h>

const char *
gin_narrator_name (const GinNarrator *narrator, GinSeat seat)
{
  return seat == narrator->view->seat ? _ ("You") : narrator->names[seat];
}

char *
gin_narrator_figures (const GinNarrator *narrator, const int figures[GIN_MAX_SEATS])
{
  const int players = narrator->view->table.rules.players;
  const GinSeat first = MAX (narrator->view->seat, 0);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < players; i++)
    {
      const GinSeat seat = (first + i) % players;

      if (i > 0)
        /* Translators: stands between two players' scores. */
        g_string_append (text, C_ ("between scores", ", "));
      /* Translators: a player and a score, such as "You 23". */
      g_string_append_printf (text, C_ ("score", "%s %d"), gin_narrator_name (narrator, seat),
                              figures[seat]);
    }
  return g_string_free (text, FALSE);
}

static void
add_card_place (GinCard card, GinCards meld, GString *text)
{
  const char *name = gin_words_capitalize (gin_words_card (card));

  if (meld == 0)
    gin_words_add (text, _ ("%s, deadwood."), name);
  else if (gin_meld_is_run (meld))
    /* Translators: such as "6 of hearts, in a run, 5 to 7." */
    gin_words_add (text, _ ("%s, in a run, %s to %s."), name,
                   gin_words_rank (gin_card_rank (gin_cards_first (meld))),
                   gin_words_rank (gin_card_rank (gin_cards_last (meld))));
  else
    gin_words_add (text, _ ("%s, in a set of %d."), name, gin_cards_count (meld));
}

char *
gin_narrator_card (const GinNarrator *narrator, const GinMelds *melds, GinCard card)
{
  GString *text = g_string_new (NULL);

  add_card_place (card, gin_melds_find (melds, card), text);
  if (card == narrator->view->table.just_taken)
    gin_words_add (text, "%s", _ ("Just taken."));
  else if (card == gin_view_drawn (narrator->view))
    gin_words_add (text, "%s", _ ("Just drawn."));
  return g_string_free (text, FALSE);
}

static char *
read_hand (const GinNarrator *narrator)
{
  const GinMelds melds = gin_solver_arrange (narrator->view->hand);

  return gin_narrator_arrangement (narrator->view->hand, &melds);
}

static char *
read_deadwood (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const int deadwood = gin_solver_deadwood (view->hand);

  if (!gin_view_may (view, GIN_MOVE_DISCARD))
    return g_strdup_printf (_ ("Deadwood %d."), deadwood);

  const GinCard best = gin_solver_best_discard (view->hand, gin_view_discardable (view));

  return g_strdup_printf (_ ("Deadwood %d, or %d after your best discard."), deadwood,
                          gin_solver_deadwood (gin_cards_without (view->hand, best)));
}

static char *
read_upcard (const GinNarrator *narrator)
{
  const GinCard card = gin_table_upcard (&narrator->view->table);

  if (card == GIN_NO_CARD)
    return g_strdup (_ ("The discard pile is empty."));
  return g_strdup_printf (_ ("Top discard: %s."), gin_words_card (card));
}

static char *
read_pile (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (table->pile_count == 0)
    return read_upcard (narrator);
  for (int i = table->pile_count - 1; i >= 0; i--)
    g_ptr_array_add (names, (gpointer) gin_words_card (table->pile[i]));

  g_autofree char *list = gin_words_list (names);

  return g_strdup_printf (
      ngettext ("%d discard: %s.", "%d discards, from the top: %s.", names->len), table->pile_count,
      list);
}

static char *
read_stock (const GinNarrator *narrator)
{
  const int count = narrator->view->table.stock_count;

  return g_strdup_printf (
      ngettext ("%d card in the stock.", "%d cards in the stock.", (gulong) count), count);
}

static char *
read_score (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  g_autofree char *totals = gin_narrator_figures (narrator, table->score.totals);

  /* Translators: such as "You 23, Computer 0. Hand 2, playing to 100." */
  return g_strdup_printf (_ ("%s. Hand %d, playing to %d."), totals, table->hand_number,
                          table->rules.options[GIN_OPTION_TARGET]);
}

static char *
read_turn (const GinNarrator *narrator)
{
  g_autofree char *prompt = gin_narrator_prompt (narrator);
  GString *text = g_string_new (narrator->view->table.to_move == narrator->view->seat
                                        && narrator->prompt == NULL
                                    ? _ ("Your turn.")
                                    : NULL);

  gin_words_add (text, "%s", prompt);
  return g_string_free (text, FALSE);
}

static char *
read_limit (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  GString *text = g_string_new (NULL);

  gin_words_add (text, _ ("Knock with deadwood of %d or less."), table->knock_limit);
  if (table->rules.options[GIN_OPTION_BIG_GIN])
    gin_words_add (text, "%s", _ ("Big gin is on."));
  return g_string_free (text, FALSE);
}

static char *
read_pickups (const GinNarrator *narrator)
{
  const GinSeat opponent = gin_view_opponent (narrator->view);
  const GinCards known = narrator->view->table.picked_up[opponent];
  g_autofree char *cards = gin_words_cards (known);

  if (known == 0)
    return g_strdup_printf (_ ("%s holds no card from the discard pile."),
                            narrator->names[opponent]);
  return g_strdup_printf (_ ("%s picked up and still holds: %s."), narrator->names[opponent],
                          cards);
}

static char *
read_table_melds (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  g_autofree char *melds = gin_words_melds (&table->knock_melds);

  if (table->knock_melds.count == 0)
    return g_strdup (_ ("No melds are on the table. They stay hidden until someone knocks."));
  return g_strdup_printf (_ ("On the table: %s."), melds);
}

char *
gin_narrator_readout (const GinNarrator *narrator, GinReadout readout)
{
  static char *(*const readers[GIN_N_READOUTS]) (const GinNarrator *) = {
    [GIN_READOUT_HAND] = read_hand,       [GIN_READOUT_DEADWOOD] = read_deadwood,
    [GIN_READOUT_UPCARD] = read_upcard,   [GIN_READOUT_PILE] = read_pile,
    [GIN_READOUT_STOCK] = read_stock,     [GIN_READOUT_SCORE] = read_score,
    [GIN_READOUT_TURN] = read_turn,       [GIN_READOUT_LIMIT] = read_limit,
    [GIN_READOUT_PICKUPS] = read_pickups, [GIN_READOUT_TABLE_MELDS] = read_table_melds,
  };

  return readers[readout](narrator);
}

GinReadout
gin_readout_find (const char *name)
{
  static const char *const names[GIN_N_READOUTS] = {
    [GIN_READOUT_HAND] = "hand",       [GIN_READOUT_DEADWOOD] = "deadwood",
    [GIN_READOUT_UPCARD] = "upcard",   [GIN_READOUT_PILE] = "pile",
    [GIN_READOUT_STOCK] = "stock",     [GIN_READOUT_SCORE] = "score",
    [GIN_READOUT_TURN] = "turn",       [GIN_READOUT_LIMIT] = "limit",
    [GIN_READOUT_PICKUPS] = "pickups", [GIN_READOUT_TABLE_MELDS] = "table",
  };
  GinReadout readout = 0;

  while (readout < GIN_N_READOUTS && !g_str_equal (names[readout], name))
    readout++;
  return readout;
}
