#include "model/text/gin-narrator.h"

#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

/* From here on, the end of the stock or of a hand is worth a warning every turn. */
enum
{
  LAST_DRAWS = 3,
  LAST_CARDS = 2
};

static void
add_deadwood (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;

  if (narrator->plain || narrator->omits_prompt || view->hand == 0)
    return;
  gin_words_add (text, _ ("Deadwood %d."), gin_view_deadwood (view, view->hand));
  gin_narrator_add_hand_cost (view, text);
}

/* Who plays whom, where that is not everyone. */
static void
add_pairing (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const GinSeat first = gin_seats_first (table->playing);

  if (gin_seats_count (table->playing) == table->rules.players)
    return;
  if (gin_rules_has_partners (&table->rules) && table->hand_number == 1)
    gin_words_add (text, _ ("Your partner is %s."),
                   narrator->names[(view->seat + 2) % GIN_MAX_SEATS]);
  if (gin_view_sits_out (view))
    /* Translators: two players. */
    gin_words_add (text, _ ("You sit out while %s plays %s."), narrator->names[first],
                   narrator->names[gin_table_seat_after (table, first)]);
  else
    /* Translators: %s is the opponent. */
    gin_words_add (text, _ ("You play %s."), narrator->names[gin_view_opponent (view)]);
}

void
gin_narrator_add_dealer (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;

  if (table->dealer == narrator->view->seat)
    /* Translators: a numbered hand is one deal of a match, here and elsewhere. */
    gin_words_add (text, _ ("Hand %d. You deal."), table->hand_number);
  else
    gin_words_add (text, _ ("Hand %d. %s deals."), table->hand_number,
                   narrator->names[table->dealer]);
}

static void
add_deal (const GinNarrator *narrator, GString *text)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  gin_narrator_add_dealer (narrator, text);
  add_pairing (narrator, text);
  gin_rule_in_force_add_news (table, text);
  add_deadwood (narrator, text);
  if (table->to_move == view->seat || !gin_rules_has_upcard (&table->rules))
    gin_narrator_add_prompt (narrator, text);
  else
    gin_words_add (text, _ ("Upcard: %s."), gin_words_card (gin_table_upcard (table)));
}

static void
add_standing (const GinNarrator *narrator, GString *text)
{
  g_autofree char *totals = gin_narrator_totals (narrator);

  /* Translators: a game, then each player with their score: "Gin Rummy: You 23, Sam 0." */
  gin_words_add (text, C_ ("standing", "%s: %s."),
                 gin_variant_title (narrator->view->table.rules.variant), totals);
}

char *
gin_narrator_position (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;
  const bool is_just_dealt = !gin_view_has_turns (view) && table->phase != GIN_PHASE_STOCK_ONLY
                             && table->to_move == gin_table_seat_after (table, table->dealer);
  GString *text = g_string_new (NULL);

  if (narrator->one_hand)
    gin_words_add (text, "%s", _ ("The daily deal."));
  if (narrator->practice)
    gin_words_add (text, "%s", _ ("Practice."));
  if (!narrator->one_hand && (!is_just_dealt || table->hand_number > 1))
    add_standing (narrator, text);
  if (is_just_dealt)
    add_deal (narrator, text);
  else
    {
      gin_words_add (text, _ ("Hand %d."), table->hand_number);
      gin_rule_in_force_add_news (table, text);
      add_deadwood (narrator, text);
      if (table->to_move == view->seat && !narrator->omits_prompt)
        gin_words_add (text, "%s", _ ("Your turn."));
      gin_narrator_add_prompt (narrator, text);
    }
  return g_string_free (text, FALSE);
}

static void
add_use (const GinView *view, GinCard card, GString *text)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards held = gin_melds_find (&layout.melds, card);
  const GinCards meld = gin_joker_read_meld (layout.melds.jokers, held);
  const bool extends = gin_meld_is_valid (
      gin_cards_without (meld, gin_joker_stands_for (layout.melds.jokers, held, card)),
      gin_rules_aces (&view->table.rules));

  if (gin_meld_is_set (meld))
    /* Translators: "it" is a card that this sentence does not name, so its gender is unknown. */
    gin_words_add (text, "%s", extends ? _ ("It extends a set.") : _ ("It completes a set."));
  else if (meld)
    gin_words_add (text, "%s", extends ? _ ("It extends a run.") : _ ("It completes a run."));
  else if (gin_cards_has (layout.laid_off, card))
    gin_words_add (text, "%s", _ ("It fits on the table."));
}

static void
add_own_move_briefly (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;

  if (move->type == GIN_MOVE_DRAW)
    /* Translators: the brief news of the player's own move. %s is a card. */
    gin_words_add (text, _ ("Drew %s."), gin_words_card (move->card));
  else if (move->type == GIN_MOVE_DISCARD)
    gin_words_add (text, _ ("Discarded %s."), gin_words_card (move->card));
  else
    gin_narrator_add_open_move (narrator, move, text);
  if (gin_view_may (view, GIN_MOVE_DISCARD))
    gin_narrator_add_chances (narrator, text);
}

static void
add_own_move (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;
  const int held = gin_cards_count (view->hand);
  const bool draws = move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE;

  gin_narrator_add_open_move (narrator, move, text);
  if (draws && !narrator->plain && gin_cards_count (view->fresh) == 1)
    add_use (view, move->card, text);
  if (draws || move->type == GIN_MOVE_DISCARD)
    add_deadwood (narrator, text);
  else if (move->type != GIN_MOVE_PASS && held > 0)
    /* Translators: in the player's hand. */
    gin_words_add (text, ngettext ("%d card left.", "%d cards left.", (gulong) held), held);
  if (gin_view_may (view, GIN_MOVE_DISCARD))
    gin_narrator_add_chances (narrator, text);
}

static const GinTurn *
last_turn (const GinView *view)
{
  return &view->turns[view->turn_count - 1];
}

static void
add_other_play (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinTurn *turn = last_turn (narrator->view);
  const bool is_first = turn->plays == 1;

  if (is_first && turn->from_pile > 0)
    gin_narrator_add_take (narrator, text);
  if (is_first && turn->from_pile == 0 && !narrator->brief)
    gin_narrator_add_draw_and_play (narrator, move, text);
  else
    gin_narrator_add_play (narrator, move, text);
}

static void
add_turn_call (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;
  const GinVariant *variant = table->rules.variant;
  const bool runs_out = !variant->open_melds || variant->spread_pile || table->stock_turned;
  const int stock = table->stock_count;

  if (table->phase == GIN_PHASE_LAST_CARD)
    {
      gin_narrator_add_prompt (narrator, text);
      return;
    }
  if (runs_out && stock == 0)
    gin_words_add (text, "%s", _ ("The stock is empty."));
  else if (runs_out && stock <= variant->dead_stock + LAST_DRAWS)
    gin_words_add (text,
                   ngettext ("%d card is left in the stock.", "%d cards are left in the stock.",
                             (gulong) stock),
                   stock);
  /* Between two, a discard says whose turn it is. */
  if (!narrator->brief || gin_seats_count (table->playing) > GIN_MIN_SEATS)
    gin_words_add (text, "%s", _ ("Your turn."));
}

static void
add_other_discard (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;
  const GinTurn *turn = last_turn (view);
  const char *name = narrator->names[move->seat];
  const char *discard = gin_words_the_card (move->card);
  const int held = view->table.hand_sizes[move->seat];

  if (turn->plays > 0 && held > 0 && held <= LAST_CARDS)
    gin_words_add (text,
                   ngettext ("%s discards %s, and has %d card left.",
                             "%s discards %s, and has %d cards left.", (gulong) held),
                   name, discard, held);
  else if (narrator->brief && turn->from_pile == 0 && turn->plays == 0)
    /* Translators: the brief news of a turn: a player, and the card that they discard. */
    gin_words_add (text, C_ ("discard", "%s: %s."), name, gin_words_card (move->card));
  else if (turn->plays > 0 || (view->turn_count == 1 && !gin_rules_has_upcard (&view->table.rules)))
    gin_words_add (text, _ ("%s discards %s."), name, discard);
  else if (turn->from_pile)
    /* Translators: a player and two cards. */
    gin_words_add (text, _ ("%s takes %s and discards %s."), name, gin_words_the_card (turn->drawn),
                   discard);
  else
    /* Translators: a player, who draws an unknown card, then the card discarded. */
    gin_words_add (text, _ ("%s draws and discards %s."), name, discard);
  if (view->table.to_move == view->seat)
    add_turn_call (narrator, text);
}

static void
add_move (const GinNarrator *narrator, const GinMove *move, GString *text)
{
  const GinView *view = narrator->view;

  /* Only the draw that turns the pile over leaves a single card in it. */
  if (move->type == GIN_MOVE_DRAW && view->table.stock_turned && view->table.pile_count == 1)
    gin_words_add (text, "%s", _ ("The pile is turned over to make the last stock."));

  if (gin_move_ends_match (move->type))
    gin_narrator_add_verdict (narrator, text);
  else if (move->type == GIN_MOVE_KNOCK)
    gin_narrator_add_closing_take (narrator, text);
  else if (move->seat == view->seat)
    (narrator->brief ? add_own_move_briefly : add_own_move) (narrator, move, text);
  else if (move->type == GIN_MOVE_DISCARD)
    add_other_discard (narrator, move, text);
  else if (gin_move_lays_cards (move->type))
    add_other_play (narrator, move, text);
  else if (move->type == GIN_MOVE_PASS)
    {
      gin_words_add (text, _ ("%s passes."), narrator->names[move->seat]);
      if (view->table.to_move == view->seat)
        gin_narrator_add_prompt (narrator, text);
    }
}

void
gin_narrator_add_news (const GinNarrator *narrator, const GinEvent *event, GString *text)
{
  if (event->type == GIN_EVENT_DEAL)
    add_deal (narrator, text);
  else if (event->type == GIN_EVENT_MOVE)
    add_move (narrator, &event->move, text);
  else if (event->type == GIN_EVENT_SHOWDOWN)
    gin_narrator_add_headline (narrator, text);
}
