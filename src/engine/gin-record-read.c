#include "engine/gin-record.h"

#include "engine/gin-lines.h"
#include "engine/gin-referee.h"
#include "engine/gin-rota.h"

#include <string.h>

/* A deal spans several lines, and is played only when the line after it shows that it is whole. */
typedef enum
{
  DEAL_NONE,
  DEAL_HANDS,
  DEAL_STOCK
} DealStage;

typedef struct
{
  GinLines *lines;
  GinRecord *record; /* NULL until the "game" line */
  DealStage stage;
  GinDeal deal;
  bool has_target; /* else it follows the size of the table */
} Reader;

static GinRules *
rules_of (const Reader *reader)
{
  return &reader->record->match.table.rules;
}

static bool
refuse (Reader *reader, GinRefusal refusal)
{
  gin_lines_fault (reader->lines)->refusal = refusal;
  return refusal == GIN_ALLOWED || gin_lines_fail (reader->lines, GIN_FAULT_REFUSED);
}

static bool
read_game (Reader *reader)
{
  GinRules rules;

  if (reader->record != NULL)
    return gin_lines_fail (reader->lines, GIN_FAULT_SECOND_GAME);
  if (!gin_lines_read_game (reader->lines, &rules))
    return false;
  reader->record = gin_record_new (&rules);
  return true;
}

static bool
expect_heading (Reader *reader, const char *example)
{
  if (reader->record->match.table.hand_number > 0
      || reader->record->match.table.phase == GIN_PHASE_MATCH_OVER)
    return gin_lines_fail (reader->lines, GIN_FAULT_TOO_LATE);
  return gin_lines_expect_word (reader->lines, example);
}

static bool
read_players (Reader *reader)
{
  GinRules *rules = rules_of (reader);
  const int before = rules->players;

  return expect_heading (reader, "players 2")
         && gin_lines_read_players (reader->lines, reader->has_target, rules)
         && (rules->players == before || reader->record->steps->len == 0
             || gin_lines_fail (reader->lines, GIN_FAULT_PLAYERS_AFTER_SCORE));
}

static bool
read_option (Reader *reader)
{
  static const char example[] = "option target 100";

  reader->has_target |= g_strcmp0 (gin_lines_peek (reader->lines), "target") == 0;
  return expect_heading (reader, example)
         && gin_lines_read_option (reader->lines, example, rules_of (reader));
}

static bool
read_score (Reader *reader)
{
  GinStep step = { .type = GIN_STEP_SCORE };

  return gin_lines_read_totals (reader->lines, rules_of (reader), step.totals)
         && refuse (reader, gin_record_add (reader->record, &step));
}

static bool
read_deal (Reader *reader)
{
  reader->stage = DEAL_HANDS;
  reader->deal = (GinDeal){ .upcard = GIN_NO_CARD };
  return refuse (reader, gin_referee_check_deal (&reader->record->match.table))
         && gin_lines_read_dealer (reader->lines, rules_of (reader)->players, &reader->deal.dealer);
}

/* Some seats that the rules would let play the deal being read, and that include @dealt; or none.
 */
static GinSeats
seats_around (const Reader *reader, GinSeats dealt)
{
  for (GinSeats seats = 1; seats < gin_seats_of (GIN_MAX_SEATS); seats++)
    if ((seats & dealt) == dealt && gin_rota_allows (&reader->record->match.table, seats))
      return seats;
  return 0;
}

static bool
expect_seat_to_play (Reader *reader, GinSeat seat)
{
  const GinTable *table = &reader->record->match.table;

  return seats_around (reader, gin_deal_seats (&reader->deal) | gin_seats_of (seat)) != 0
         || gin_lines_fail_with (reader->lines, GIN_FAULT_WRONG_SEATS,
                                 table->hand_number > 0 ? (int) gin_rota_next (table).playing : 0,
                                 0);
}

static bool
read_hand (Reader *reader)
{
  static const char example[] = "hand 1 6H 6S 5H 4C JD KD QC 2D 4D 3C";
  const GinRules *rules = rules_of (reader);
  GinSeat seat = 0;

  if (!gin_lines_read_seat (reader->lines, example, rules->players, &seat)
      || !gin_lines_expect_word (reader->lines, example))
    return false;
  if (reader->deal.hands[seat])
    return gin_lines_fail_with (reader->lines, GIN_FAULT_REPEATED_HAND, seat + 1, 0);
  return expect_seat_to_play (reader, seat)
         && gin_lines_read_hand (reader->lines, gin_deal_cards (&reader->deal),
                                 gin_rules_hand_size (rules), &reader->deal.hands[seat]);
}

static bool
expect_all_hands (Reader *reader)
{
  const GinSeats dealt = gin_deal_seats (&reader->deal);
  const GinSeats missing = seats_around (reader, dealt) & ~dealt;

  return missing == 0
         || gin_lines_fail_with (reader->lines, GIN_FAULT_MISSING_HAND,
                                 gin_seats_first (missing) + 1, 0);
}

static bool
read_upcard (Reader *reader)
{
  reader->stage = DEAL_STOCK;
  return expect_all_hands (reader) && gin_lines_expect_word (reader->lines, "upcard 8H")
         && gin_lines_read_card (reader->lines, gin_deal_cards (&reader->deal),
                                 &reader->deal.upcard);
}

static bool
read_stock (Reader *reader)
{
  GinDeal *deal = &reader->deal;

  while (gin_lines_peek (reader->lines) != NULL)
    {
      if (!gin_lines_read_card (reader->lines, gin_deal_cards (deal),
                                &deal->stock[deal->stock_count]))
        return false;
      deal->stock_count++;
    }
  return true;
}

static bool
fail_unfinished_deal (Reader *reader)
{
  return expect_all_hands (reader) && gin_lines_fail (reader->lines, GIN_FAULT_MISSING_UPCARD);
}

static bool
finish_deal (Reader *reader)
{
  if (reader->stage == DEAL_NONE)
    return true;
  if (reader->stage == DEAL_HANDS)
    return fail_unfinished_deal (reader);

  reader->stage = DEAL_NONE;
  gin_deal_fill_stock (&reader->deal);
  return refuse (reader, gin_record_add (reader->record, &(GinStep){ .type = GIN_STEP_DEAL,
                                                                     .deal = reader->deal }));
}

static bool
read_move (Reader *reader)
{
  GinStep step = { .type = GIN_STEP_MOVE, .move = gin_move (0, 0, GIN_NO_CARD) };

  if (!finish_deal (reader)
      || !gin_lines_read_seat (reader->lines, NULL, rules_of (reader)->players, &step.move.seat)
      || !gin_lines_read_move (reader->lines, &step.move))
    return false;
  if (refuse (reader, gin_record_add (reader->record, &step)))
    return true;

  const GinMatch *match = &reader->record->match;

  gin_lines_describe_move (reader->lines, &match->table, match->hands[step.move.seat], &step.move);
  if (step.move.type == GIN_MOVE_DRAW)
    gin_lines_fault (reader->lines)->card = gin_match_next_draw (match);
  return false;
}

typedef struct
{
  const char *keyword;
  DealStage stage; /* where such a line belongs */
  bool (*read) (Reader *reader);
} Directive;

static const Directive directives[] = {
  { "game", DEAL_NONE, read_game },      { "players", DEAL_NONE, read_players },
  { "option", DEAL_NONE, read_option },  { "score", DEAL_NONE, read_score },
  { "deal", DEAL_NONE, read_deal },      { "hand", DEAL_HANDS, read_hand },
  { "upcard", DEAL_HANDS, read_upcard }, { "stock", DEAL_STOCK, read_stock },
};

static bool
read_directive (Reader *reader, const Directive *directive)
{
  if (directive->stage == DEAL_NONE && !finish_deal (reader))
    return false;
  if (directive->stage == DEAL_STOCK && reader->stage == DEAL_HANDS)
    return fail_unfinished_deal (reader);
  if (directive->stage != reader->stage)
    return gin_lines_fail (reader->lines, GIN_FAULT_OUTSIDE_DEAL);
  return directive->read (reader) && gin_lines_expect_end (reader->lines);
}

static bool
read_line (Reader *reader)
{
  const char *first = gin_lines_peek (reader->lines);

  if (reader->record == NULL && !g_str_equal (first, "game"))
    return gin_lines_fail (reader->lines, GIN_FAULT_GAME_FIRST);
  if (g_ascii_isdigit (first[0]))
    return read_move (reader);

  gin_lines_take (reader->lines);
  for (size_t i = 0; i < G_N_ELEMENTS (directives); i++)
    if (g_str_equal (first, directives[i].keyword))
      return read_directive (reader, &directives[i]);
  return gin_lines_fail (reader->lines, GIN_FAULT_UNKNOWN_WORD);
}

static bool
read_all (Reader *reader, const void *bytes, size_t length)
{
  gin_lines_feed (reader->lines, bytes, length);
  gin_lines_close (reader->lines);
  while (gin_lines_next (reader->lines))
    if (!read_line (reader))
      return false;

  if (gin_lines_fault (reader->lines)->code != GIN_FAULT_NONE)
    return false;
  if (reader->record == NULL)
    return gin_lines_fail (reader->lines, GIN_FAULT_GAME_FIRST);
  return finish_deal (reader)
         && (reader->record->match.table.hand_number > 0
             || reader->record->match.table.phase == GIN_PHASE_MATCH_OVER
             || gin_lines_fail (reader->lines, GIN_FAULT_NO_DEAL));
}

static GinRecord *
read_record (const void *bytes, size_t length, GinFault *fault)
{
  g_autoptr (GinLines) lines = gin_lines_new ();
  Reader reader = { .lines = lines };

  const bool good = read_all (&reader, bytes, length);

  *fault = *gin_lines_fault (lines);
  if (reader.record != NULL)
    fault->rules = *rules_of (&reader);
  if (!good)
    g_clear_pointer (&reader.record, gin_record_free);
  return reader.record;
}

GinRecord *
gin_record_read (const void *bytes, size_t length, GinFault *fault)
{
  *fault = (GinFault){ GIN_FAULT_TOO_BIG, .line = 1 };
  return length <= GIN_MAX_TEXT_BYTES ? read_record (bytes, length, fault) : NULL;
}

GinRecord *
gin_record_read_back (const char *text)
{
  GinFault fault;

  return read_record (text, strlen (text), &fault);
}
