#include "engine/gin-seat-parser.h"

#include "engine/gin-referee.h"
#include "engine/gin-rotation.h"

#include <string.h>

void
gin_seat_parser_init (GinSeatParser *reader, GinSeat seat)
{
  const GinRules rules = gin_rules_standard (NULL);

  *reader = (GinSeatParser){ 0 };
  gin_view_init (&reader->view, &rules, seat);
}

static bool
refuse (GinTokenizer *tokenizer, GinRefusal refusal)
{
  gin_tokenizer_error (tokenizer)->refusal = refusal;
  return refusal == GIN_ALLOWED || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_REFUSED);
}

static bool
read_game (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  gin_seat_parser_init (reader, reader->view.seat);
  reader->has_game = true;
  return gin_tokenizer_read_game (tokenizer, &reader->view.table.rules);
}

static bool
read_players (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  return reader->view.table.hand_number > 0
             ? gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_TOO_LATE)
             : gin_tokenizer_read_players (tokenizer, reader->has_target,
                                           &reader->view.table.rules);
}

static bool
read_option (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  reader->has_target |= g_strcmp0 (gin_tokenizer_peek (tokenizer), "target") == 0;
  return reader->view.table.hand_number > 0
             ? gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_TOO_LATE)
             : gin_tokenizer_read_option (tokenizer, "option target 100",
                                          &reader->view.table.rules);
}

/* A hand may end with nothing revealed, and the referee may count it differently from us. */
static bool
expect_pause (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  GinTable *table = &reader->view.table;

  if (table->to_move != GIN_NO_SEAT)
    return refuse (tokenizer, GIN_REFUSED_HAND_IN_PLAY);
  if (!table->counted)
    table->result = gin_result_void ();
  table->phase = GIN_PHASE_BETWEEN_HANDS;
  table->score.winner = table->score.races[gin_score_count_races (&table->rules) - 1].winner =
      GIN_NO_SEAT;
  return true;
}

static bool
read_score (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  GinEvent event = { .type = GIN_EVENT_SCORE };

  if (!expect_pause (reader, tokenizer)
      || !gin_tokenizer_read_totals (tokenizer, &reader->view.table.rules, event.totals))
    return false;
  gin_view_apply (&reader->view, &event);
  return true;
}

static bool
read_deal (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  const int players = reader->view.table.rules.players;

  if (reader->view.seat >= players)
    return gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_NOT_AT_TABLE, reader->view.seat + 1,
                                    players);
  reader->dealing = true;
  reader->deal = (GinDealEvent){ .upcard = GIN_NO_CARD };
  memset (reader->shown, 0, sizeof reader->shown);
  return expect_pause (reader, tokenizer)
         && gin_tokenizer_read_dealer (tokenizer, players, &reader->deal.dealer);
}

static bool
read_hand (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  static const char example[] = "hand 1 6H 6S 5H 4C JD KD QC 2D 4D 3C";
  const GinRules *rules = &reader->view.table.rules;
  GinSeat seat = 0;

  if (!gin_tokenizer_read_seat (tokenizer, example, rules->players, &seat))
    return false;
  if (seat != reader->view.seat)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_HIDDEN_CARDS);
  return gin_tokenizer_expect_word (tokenizer, example)
         && gin_tokenizer_read_hand (tokenizer, 0,
                                     gin_rules_dealt_size (rules, reader->deal.dealer, seat),
                                     &reader->deal.hands[seat]);
}

/* Whoever our own rotation says, unless the deal shows otherwise; then the dealer and the next
 * seat, or the dealer and us. */
static GinSeats
find_playing (const GinSeatParser *reader)
{
  const GinTable *table = &reader->view.table;
  const GinSeat seat = reader->view.seat;
  const GinSeat dealer = reader->deal.dealer;
  const bool dealt_in = reader->deal.hands[seat] != 0;
  const GinSeats first = gin_rotation_first (&table->rules, dealer).playing;
  const GinSeats next = table->hand_number > 0 ? gin_rotation_next (table).playing : first;

  if (gin_seats_has (next, dealer) && gin_seats_has (next, seat) == dealt_in)
    return next;
  if (gin_seats_has (first, seat) == dealt_in || table->rules.players == GIN_MIN_SEATS
      || table->rules.variant->open_melds || dealer == seat)
    return first;
  return gin_seats_of (dealer)
         | gin_seats_of (dealt_in ? seat
                                  : (dealer + table->rules.players - 1) % table->rules.players);
}

static bool
finish_deal (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  const GinRules *rules = &reader->view.table.rules;
  const GinSeat own = reader->view.seat;
  const GinSeats playing = find_playing (reader);
  GinDealEvent *deal = &reader->deal;

  if (gin_seats_has (playing, own) && deal->hands[own] == 0)
    return gin_tokenizer_fail_with (tokenizer, GIN_PARSE_ERROR_MISSING_HAND, own + 1, 0);
  if (gin_rules_has_upcard (rules)
      && !(gin_tokenizer_expect_word (tokenizer, "upcard 8H")
           && gin_tokenizer_read_card (tokenizer, deal->hands[own], &deal->upcard)))
    return false;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    deal->hand_sizes[seat] =
        gin_seats_has (playing, seat) ? gin_rules_dealt_size (rules, deal->dealer, seat) : 0;
  reader->dealing = false;
  gin_view_apply (&reader->view, &(GinEvent){ .type = GIN_EVENT_DEAL, .deal = *deal });

  return true;
}

static bool
read_upcard (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  return gin_rules_has_upcard (&reader->view.table.rules)
             ? finish_deal (reader, tokenizer)
             : gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_NO_UPCARD);
}

/* Where there is no upcard, a deal ends when play is to begin. */
static bool
finish_deal_without_upcard (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  return !reader->dealing || gin_rules_has_upcard (&reader->view.table.rules)
         || finish_deal (reader, tokenizer);
}

static bool
read_stock (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_HIDDEN_CARDS);
}

static bool
count_if_all_shown (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  GinView *view = &reader->view;
  GinTable *table = &view->table;
  GinEvent event = { .type = GIN_EVENT_SHOWDOWN };

  reader->shown[view->seat] = view->hand;
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (table->hand_sizes[seat] > 0 && reader->shown[seat] == 0)
      return true;
  if (table->knocker != GIN_NO_SEAT && table->knock_melds.count == 0)
    table->knock_melds = gin_view_arrange (view, reader->shown[table->knocker]).melds;
  memcpy (event.shown, reader->shown, sizeof event.shown);
  if (!gin_view_accepts (view, &event))
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_IMPOSSIBLE_CARDS);
  gin_view_apply (view, &event);
  return true;
}

static bool
read_reveal (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  static const char example[] = "reveal 2 TH 8S JH 2H 9S 4S JC 3S 5D 7D";
  const GinTable *table = &reader->view.table;
  GinSeat seat = 0;
  GinCards cards = 0;

  if (table->to_move != GIN_NO_SEAT || table->hand_number == 0)
    return refuse (tokenizer,
                   table->hand_number == 0 ? GIN_REFUSED_NO_HAND : GIN_REFUSED_HAND_IN_PLAY);
  if (!gin_tokenizer_read_seat (tokenizer, example, table->rules.players, &seat)
      || (gin_tokenizer_peek (tokenizer) != NULL
          && !gin_tokenizer_read_cards (tokenizer, 0, &cards)))
    return false;
  reader->shown[seat] = cards;
  return table->phase != GIN_PHASE_SHOWDOWN || count_if_all_shown (reader, tokenizer);
}

/* Makes the move what the seat would be told of it: a card that it may not see is dropped. */
static GinEvent
as_event (const GinView *view, GinMove move)
{
  if (move.type == GIN_MOVE_TAKE && move.card == GIN_NO_CARD)
    move.card = gin_table_upcard (&view->table);
  if (move.type == GIN_MOVE_KNOCK && move.melds.count == 0 && move.seat == view->seat)
    move.melds = gin_view_arrange (view, gin_cards_without (view->hand, move.card)).melds;
  return gin_event_for_seat (&(GinEvent){ .type = GIN_EVENT_MOVE, .move = move }, view->seat);
}

static bool
check_move (const GinView *view, const GinEvent *event, GinTokenizer *tokenizer)
{
  const GinMove *move = &event->move;
  const bool own = move->seat == view->seat;

  gin_tokenizer_describe_move (tokenizer, &view->table, own ? view->hand : 0, move);
  if (!refuse (tokenizer, own ? gin_referee_check (&view->table, view->hand, move)
                              : gin_referee_check_turn (&view->table, move->seat, move->type)))
    return false;
  if (own && move->type == GIN_MOVE_DRAW && move->card == GIN_NO_CARD)
    {
      gin_tokenizer_error (tokenizer)->example = "1 draw AC";
      return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_INCOMPLETE);
    }
  /* The melds of another seat's knock may come only with its cards. */
  return (move->type == GIN_MOVE_KNOCK && move->melds.count == 0) || gin_view_accepts (view, event)
         || gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_IMPOSSIBLE_CARDS);
}

static bool
read_move (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  GinView *view = &reader->view;
  GinMove move = gin_move (0, 0, GIN_NO_CARD);

  if (!gin_tokenizer_read_seat (tokenizer, NULL, view->table.rules.players, &move.seat)
      || !gin_tokenizer_read_move (tokenizer, &move))
    return false;

  const GinEvent event = as_event (view, move);

  if (!check_move (view, &event, tokenizer))
    return false;
  gin_view_apply (view, &event);
  return view->table.phase != GIN_PHASE_SHOWDOWN || count_if_all_shown (reader, tokenizer);
}

static bool
follow (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  static const struct
  {
    const char *keyword;
    bool in_deal;
    bool (*read) (GinSeatParser *reader, GinTokenizer *tokenizer);
  } directives[] = {
    { "players", false, read_players }, { "option", false, read_option },
    { "score", false, read_score },     { "deal", false, read_deal },
    { "hand", true, read_hand },        { "upcard", true, read_upcard },
    { "stock", false, read_stock },     { "reveal", false, read_reveal },
  };
  const char *first = gin_tokenizer_peek (tokenizer);

  if (!g_ascii_isdigit (first[0]))
    gin_tokenizer_take (tokenizer);
  if (g_str_equal (first, "game"))
    return read_game (reader, tokenizer);
  if (!reader->has_game)
    return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_GAME_FIRST);
  gin_tokenizer_allow_jokers (tokenizer, reader->view.table.rules.options[GIN_OPTION_JOKERS]);
  if (g_ascii_isdigit (first[0]) && !finish_deal_without_upcard (reader, tokenizer))
    return false;
  if (g_ascii_isdigit (first[0]))
    return reader->dealing ? gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_MISSING_UPCARD)
                           : read_move (reader, tokenizer);
  for (size_t i = 0; i < G_N_ELEMENTS (directives); i++)
    if (g_str_equal (first, directives[i].keyword))
      return directives[i].in_deal == reader->dealing
                 ? directives[i].read (reader, tokenizer)
                 : gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_OUTSIDE_DEAL);
  return gin_tokenizer_fail (tokenizer, GIN_PARSE_ERROR_UNKNOWN_WORD);
}

bool
gin_seat_parser_follow (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  const bool good = follow (reader, tokenizer) && gin_tokenizer_expect_end (tokenizer);

  gin_tokenizer_error (tokenizer)->rules = reader->view.table.rules;
  return good;
}

bool
gin_seat_parser_expect_turn (GinSeatParser *reader, GinTokenizer *tokenizer)
{
  const GinTable *table = &reader->view.table;

  gin_tokenizer_error (tokenizer)->move.seat = reader->view.seat;
  if (!finish_deal_without_upcard (reader, tokenizer))
    return false;
  if (table->to_move == GIN_NO_SEAT)
    return refuse (tokenizer, GIN_REFUSED_NO_HAND);
  return refuse (tokenizer,
                 table->to_move == reader->view.seat ? GIN_ALLOWED : GIN_REFUSED_OUT_OF_TURN);
}
