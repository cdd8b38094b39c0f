#include "model/text/gin-narrator.h"

#include "engine/gin-referee.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

static void
add_card_place (const GinLayout *layout, GinCard card, GString *text)
{
  const char *name = gin_words_card (card);
  const GinCards meld =
      gin_joker_read_meld (layout->melds.jokers, gin_melds_find (&layout->melds, card));

  if (gin_cards_has (layout->laid_off, card))
    gin_words_add_taken (text, gin_words_sentence (_ ("%s, to lay off."), name));
  else if (meld == 0)
    /* Translators: %s is a card in the hand that is in no meld. */
    gin_words_add_taken (text, gin_words_sentence (_ ("%s, deadwood."), name));
  else if (gin_meld_is_set (meld))
    gin_words_add_taken (
        /* Translators: a card, and how many cards its set has. */
        text, gin_words_sentence (_ ("%s, in a set of %d."), name, gin_cards_count (meld)));
  else
    gin_words_add_taken (text,
                         /* Translators: such as "6 of hearts, in a run, 5 to 7." */
                         gin_words_sentence (_ ("%s, in a run, %s to %s."), name,
                                             gin_words_run_start (meld), gin_words_run_end (meld)));
}

static void
add_card_place_briefly (const GinLayout *layout, GinCard card, GString *text)
{
  const char *name = gin_words_card (card);
  const GinCards meld =
      gin_joker_read_meld (layout->melds.jokers, gin_melds_find (&layout->melds, card));

  if (gin_cards_has (layout->laid_off, card))
    gin_words_add_taken (text, gin_words_sentence (_ ("%s, to lay off."), name));
  else if (meld == 0)
    gin_words_add_taken (text, gin_words_sentence (C_ ("card", "%s."), name));
  else if (gin_meld_is_set (meld))
    /* Translators: %s is a card that is in a set. */
    gin_words_add_taken (text, gin_words_sentence (_ ("%s, set."), name));
  else
    gin_words_add_taken (text, gin_words_sentence (_ ("%s, run."), name));
}

char *
gin_narrator_card (const GinNarrator *narrator, const GinLayout *layout, GinCard card)
{
  const GinView *view = narrator->view;
  GString *text = g_string_new (NULL);

  if (narrator->plain)
    gin_words_add_taken (text, gin_words_sentence (C_ ("card", "%s."), gin_words_card (card)));
  else
    (narrator->brief ? add_card_place_briefly : add_card_place) (layout, card, text);
  if (card == view->table.must_play)
    /* Translators: follows the name of a card, of any gender. */
    gin_words_add (text, "%s", _ ("Must be played."));
  else if (gin_cards_has (gin_view_drawn (view), card))
    gin_words_add (text, "%s",
                   /* Translators: follows the name of a card, of any gender. */
                   view->turns[view->turn_count - 1].from_pile ? _ ("Just taken.")
                                                               : _ ("Just drawn."));
  return g_string_free (text, FALSE);
}

/* Takes @held. */
static char *
read_kind (const char *kind, GinCards cards, char *held)
{
  g_autofree char *list = held;

  if (cards == 0)
    /* Translators: %s is a suit, or a rank in the plural, such as "kings". */
    return gin_words_format (_ ("You hold no %s."), kind);
  /* Translators: a suit or a rank, then what the player holds of it: "Kings: clubs and hearts." */
  return gin_words_sentence (C_ ("held", "%s: %s."), kind, list);
}

char *
gin_narrator_held_of_rank (const GinView *view, int rank)
{
  const GinCards cards = view->hand & gin_cards_of_rank (rank);

  return read_kind (gin_words_ranks (rank), cards, gin_words_suits_of (cards));
}

char *
gin_narrator_held_jokers (const GinView *view)
{
  return read_kind (gin_words_jokers (), view->hand & GIN_JOKERS,
                    gin_words_cards (view->hand & GIN_JOKERS));
}

char *
gin_narrator_held_of_suit (const GinView *view, GinSuit suit)
{
  const GinCards cards = view->hand & gin_cards_of_suit (suit);

  return read_kind (gin_words_suit (suit), cards, gin_words_ranks_of (cards));
}

static char *
read_empty_hand (const GinView *view)
{
  return g_strdup (gin_view_sits_out (view) ? _ ("You sit this hand out, and hold no cards.")
                                            : _ ("You hold no cards."));
}

static void
add_in_order (const GinNarrator *narrator, const GinLayout *layout, GString *text)
{
  const GinHandOrder order =
      narrator->order != NULL ? *narrator->order : gin_hand_order_sort (layout, GIN_SORT_MELDS);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i < order.count; i++)
    g_ptr_array_add (names, (gpointer) gin_words_card (order.cards[i]));

  g_autofree char *list = gin_words_list (names);

  gin_words_add_taken (text, gin_words_sentence (C_ ("card", "%s."), list));
  if (!narrator->plain)
    gin_words_add (text, _ ("Deadwood %d."), layout->deadwood);
}

static char *
read_hand (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinLayout layout = gin_view_arrange (view, view->hand);

  if (view->hand == 0)
    return read_empty_hand (view);

  GString *text = g_string_new (NULL);

  if (narrator->order != NULL || narrator->plain)
    add_in_order (narrator, &layout, text);
  else
    gin_words_add_taken (text, gin_narrator_arrangement (&layout));
  if (!narrator->plain)
    gin_narrator_add_hand_cost (view, text);
  return g_string_free (text, FALSE);
}

static char *
read_drawn (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;

  for (int i = view->turn_count - 1; i >= 0; i--)
    if (view->turns[i].seat == view->seat && view->fresh)
      {
        g_autofree char *cards = gin_words_cards (view->fresh);

        /* Translators: %s is a card, or a list of them. */
        return view->turns[i].from_pile > 0 ? gin_words_format (_ ("Last taken: %s."), cards)
                                            : gin_words_format (_ ("Last drawn: %s."), cards);
      }
  return g_strdup (_ ("You have not drawn yet in this hand."));
}

static char *
read_deadwood (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const int deadwood = gin_view_deadwood (view, view->hand);
  const GinCard best = gin_view_best_discard (view, view->hand, gin_view_discardable (view));
  GString *text = g_string_new (NULL);

  if (view->hand == 0)
    gin_words_add_taken (text, read_empty_hand (view));
  else if (best == GIN_NO_CARD)
    gin_words_add (text, _ ("Deadwood %d."), deadwood);
  else
    gin_words_add (text, _ ("Deadwood %d, or %d after your best discard."), deadwood,
                   gin_view_deadwood (view, gin_cards_without (view->hand, best)));
  gin_narrator_add_hand_cost (view, text);
  return g_string_free (text, FALSE);
}

static char *
read_upcard (const GinNarrator *narrator)
{
  const GinCard card = gin_table_upcard (&narrator->view->table);

  if (card == GIN_NO_CARD)
    return g_strdup (_ ("The discard pile is empty."));
  return gin_words_format (_ ("Top discard: %s."), gin_words_card (card));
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

  return gin_words_format (
      /* Translators: the cards in the discard pile. */
      ngettext ("%d discard: %s.", "%d discards, from the top: %s.", names->len), table->pile_count,
      list);
}

static char *
read_stock (const GinNarrator *narrator)
{
  const int count = narrator->view->table.stock_count;

  return gin_words_format (
      ngettext ("%d card in the stock.", "%d cards in the stock.", (gulong) count), count);
}

static char *
read_score (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  const GinRules *rules = &table->rules;
  g_autofree char *totals = gin_narrator_totals (narrator);
  g_autofree char *round = gin_narrator_figures (narrator, table->score.round);
  GString *text = g_string_new (NULL);
  int laid[GIN_MAX_SEATS] = { 0 };

  if (narrator->one_hand)
    gin_words_add (text, _ ("Score: %s."), totals);
  else
    /* Translators: such as "You 23, Computer 0. Hand 2, playing to 100." */
    gin_words_add (text, _ ("%s. Hand %d, playing to %d."), totals, table->hand_number,
                   table->rules.options[GIN_OPTION_TARGET]);
  if (gin_rules_has_partners (&table->rules) && table->hand_number > 0
      && gin_table_is_mid_round (table) == table->counted)
    /* Translators: a round is two hands, in a partnership game. %s is the scores. */
    gin_words_add (text, _ ("This round so far: %s."), round);
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    laid[seat] = gin_table_melds_points (rules, &table->table_melds, seat);

  g_autofree char *points = gin_narrator_figures (narrator, laid);

  if (rules->variant->scores_melds && table->table_melds.melds.count > 0 && !table->counted)
    /* Translators: %s is the scores. */
    gin_words_add (text, _ ("Laid down so far: %s."), points);
  return g_string_free (text, FALSE);
}

static char *
read_turn (const GinNarrator *narrator)
{

  GString *text = g_string_new (narrator->view->table.to_move == narrator->view->seat
                                        && narrator->prompt == NULL
                                    ? _ ("Your turn.")
                                    : NULL);

  gin_words_add_taken (text, gin_narrator_prompt (narrator));
  return g_string_free (text, FALSE);
}

static char *
read_limit (const GinNarrator *narrator)
{
  return gin_rule_in_force (&narrator->view->table);
}

static void
add_pickups (const GinNarrator *narrator, GinSeat seat, GString *text)
{
  const GinTable *table = &narrator->view->table;
  const char *name = narrator->names[seat];
  const int held = table->hand_sizes[seat];
  g_autofree char *cards = gin_words_cards (table->picked_up[seat]);

  if (table->rules.variant->open_melds)
    gin_words_add (text, ngettext ("%s holds %d card.", "%s holds %d cards.", (gulong) held), name,
                   held);
  if (table->picked_up[seat])
    /* Translators: a player, then a list of cards. */
    gin_words_add (text, _ ("%s picked up and still holds: %s."), name, cards);
  else if (!table->rules.variant->open_melds)
    gin_words_add (text, _ ("%s holds no card from the discard pile."), name);
}

static void
add_thrown (const GinNarrator *narrator, GinSeat seat, GString *text)
{
  const GinView *view = narrator->view;
  const GinCards refused = gin_view_refused_by (view, seat);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = view->turn_count - 1; i >= 0; i--)
    if (view->turns[i].seat == seat && view->turns[i].discarded != GIN_NO_CARD)
      g_ptr_array_add (names, (gpointer) gin_words_card (view->turns[i].discarded));

  g_autofree char *thrown = gin_words_list (names);
  g_autofree char *left = gin_words_cards (refused);

  if (names->len == 0)
    gin_words_add (text, _ ("%s has discarded nothing."), narrator->names[seat]);
  else
    /* Translators: a player, then a list of cards, with the latest first. */
    gin_words_add (text, _ ("%s has discarded: %s."), narrator->names[seat], thrown);
  if (refused)
    /* Translators: the discards that a player could have taken, and did not. */
    gin_words_add (text, _ ("Not taken: %s."), left);
}

static char *
read_others (const GinNarrator *narrator, void (*add) (const GinNarrator *, GinSeat, GString *))
{
  const GinView *view = narrator->view;
  const int players = view->table.rules.players;
  GString *text = g_string_new (NULL);

  for (int step = 1; step < players; step++)
    if (gin_seats_has (view->table.playing, (view->seat + step) % players))
      add (narrator, (view->seat + step) % players, text);
  if (text->len == 0)
    gin_words_add_taken (text, gin_narrator_prompt (narrator));
  return g_string_free (text, FALSE);
}

static char *
read_pickups (const GinNarrator *narrator)
{
  return read_others (narrator, add_pickups);
}

static char *
read_thrown (const GinNarrator *narrator)
{
  return read_others (narrator, add_thrown);
}

char *
gin_narrator_melds_of (const GinNarrator *narrator, GinSeat seat)
{
  const GinTableMelds *table_melds = &narrator->view->table.table_melds;
  GinMelds own = { .jokers = table_melds->melds.jokers };

  for (int i = 0; i < table_melds->melds.count; i++)
    if (table_melds->owners[i] == seat)
      gin_melds_add (&own, table_melds->melds.melds[i]);

  g_autofree char *melds = gin_words_melds (&own);

  if (own.count == 0)
    return g_strdup ("");
  /* Translators: a player and their melds, such as "West: 5 to 7 of hearts." */
  return gin_words_format (C_ ("melds", "%s: %s."), gin_narrator_name (narrator, seat), melds);
}

static char *
read_table_melds (const GinNarrator *narrator)
{
  const GinTable *table = &narrator->view->table;
  g_autofree char *melds = gin_words_melds (&table->knock_melds);
  GString *text = g_string_new (NULL);

  for (int step = 0; step < table->rules.players; step++)
    gin_words_add_taken (text,
                         gin_narrator_melds_of (narrator, (MAX (narrator->view->seat, 0) + step)
                                                              % table->rules.players));
  if (table->knock_melds.count > 0)
    /* Translators: %s is a list of melds. */
    gin_words_add (text, _ ("On the table: %s."), melds);
  if (text->len == 0)
    g_string_append (text,
                     table->rules.variant->open_melds
                         ? _ ("No melds are on the table yet.")
                         : _ ("No melds are on the table. They stay hidden until someone knocks."));
  return g_string_free (text, FALSE);
}

static char *
read_plays (const GinNarrator *narrator)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  const GinView *view = narrator->view;
  const GinMove any = gin_move (GIN_MOVE_MELD, view->seat, GIN_NO_CARD);
  const GinRefusal refusal = gin_referee_check_turn (&view->table, view->seat, any.type);

  if (refusal != GIN_ALLOWED)
    return gin_narrator_refusal (narrator, &any, refusal);
  gin_narrator_add_plays (view, rows);
  return rows->len > 0 ? gin_rows_join (rows)
                       : g_strdup (_ ("You have nothing to meld or lay off."));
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
    [GIN_READOUT_PLAYS] = read_plays,     [GIN_READOUT_DRAWN] = read_drawn,
    [GIN_READOUT_THROWN] = read_thrown,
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
    [GIN_READOUT_PLAYS] = "plays",     [GIN_READOUT_DRAWN] = "drawn",
    [GIN_READOUT_THROWN] = "thrown",
  };
  GinReadout readout = 0;

  while (readout < GIN_N_READOUTS && !g_str_equal (names[readout], name))
    readout++;
  return readout;
}
