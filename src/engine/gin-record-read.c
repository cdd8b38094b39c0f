#include "engine/gin-record.h"

#include "engine/gin-referee.h"
#include "engine/gin-rotation.h"
#include "engine/gin-tokenizer.h"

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
  GinTokenizer *tokenizer;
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
  gin_tokenizer_error (reader->tokenizer)->refusal = refusal;
  return refusal == GIN_ALLOWED || gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_REFUSED);
}

static bool
read_game (Reader *reader)
{
  GinRules rules;

  if (reader->record != NULL)
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_SECOND_GAME);
  if (!gin_tokenizer_read_game (reader->tokenizer, &rules))
    return false;
  reader->record = gin_record_new (&rules);
  return true;
}

static bool
expect_heading (Reader *reader, const char *example)
{
  if (reader->record->match.table.hand_number > 0
      || reader->record->match.table.phase == GIN_PHASE_MATCH_OVER)
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_TOO_LATE);
  return gin_tokenizer_expect_word (reader->tokenizer, example);
}

static bool
read_players (Reader *reader)
{
  GinRules *rules = rules_of (reader);
  const int before = rules->players;

  return expect_heading (reader, "players 2")
         && gin_tokenizer_read_players (reader->tokenizer, reader->has_target, rules)
         && (rules->players == before || reader->record->steps->len == 0
             || gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_PLAYERS_AFTER_SCORE));
}

static bool
read_option (Reader *reader)
{
  static const char example[] = "option target 100";

  reader->has_target |= g_strcmp0 (gin_tokenizer_peek (reader->tokenizer), "target") == 0;
  return expect_heading (reader, example)
         && gin_tokenizer_read_option (reader->tokenizer, example, rules_of (reader));
}

static bool
read_score (Reader *reader)
{
  GinStep step = { .type = GIN_STEP_SCORE };

  return gin_tokenizer_read_totals (reader->tokenizer, rules_of (reader), step.totals)
         && refuse (reader, gin_record_add (reader->record, &step));
}

static bool
read_deal (Reader *reader)
{
  reader->stage = DEAL_HANDS;
  reader->deal = (GinDeal){ .upcard = GIN_NO_CARD };
  return refuse (reader, gin_referee_check_deal (&reader->record->match.table))
         && gin_tokenizer_read_dealer (reader->tokenizer, rules_of (reader)->players,
                                       &reader->deal.dealer);
}

/* Some seats that the rules would let play the deal being read, and that include @dealt; or none.
 */
static GinSeats
seats_around (const Reader *reader, GinSeats dealt)
{
  for (GinSeats seats = 1; seats < gin_seats_of (GIN_MAX_SEATS); seats++)
    if ((seats & dealt) == dealt && gin_rotation_allows (&reader->record->match.table, seats))
      return seats;
  return 0;
}

static bool
expect_seat_to_play (Reader *reader, GinSeat seat)
{
  const GinTable *table = &reader->record->match.table;

  return seats_around (reader, gin_deal_seats (&reader->deal) | gin_seats_of (seat)) != 0
         || gin_tokenizer_fail_with (
             reader->tokenizer, GIN_PARSE_ERROR_WRONG_SEATS,
             table->hand_number > 0 ? (int) gin_rotation_next (table).playing : 0, 0);
}

static bool
read_hand (Reader *reader)
{
  static const char example[] = "hand 1 6H 6S 5H 4C JD KD QC 2D 4D 3C";
  const GinRules *rules = rules_of (reader);
  GinSeat seat = 0;

  if (!gin_tokenizer_read_seat (reader->tokenizer, example, rules->players, &seat)
      || !gin_tokenizer_expect_word (reader->tokenizer, example))
    return false;
  if (reader->deal.hands[seat])
    return gin_tokenizer_fail_with (reader->tokenizer, GIN_PARSE_ERROR_REPEATED_HAND, seat + 1, 0);
  return expect_seat_to_play (reader, seat)
         && gin_tokenizer_read_hand (reader->tokenizer, gin_deal_cards (&reader->deal),
                                     gin_rules_dealt_size (rules, reader->deal.dealer, seat),
                                     &reader->deal.hands[seat]);
}

static bool
expect_all_hands (Reader *reader)
{
  const GinSeats dealt = gin_deal_seats (&reader->deal);
  const GinSeats missing = seats_around (reader, dealt) & ~dealt;

  return missing == 0
         || gin_tokenizer_fail_with (reader->tokenizer, GIN_PARSE_ERROR_MISSING_HAND,
                                     gin_seats_first (missing) + 1, 0);
}

static bool
read_upcard (Reader *reader)
{
  if (!gin_rules_has_upcard (rules_of (reader)))
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_NO_UPCARD);

  reader->stage = DEAL_STOCK;
  return expect_all_hands (reader) && gin_tokenizer_expect_word (reader->tokenizer, "upcard 8H")
         && gin_tokenizer_read_card (reader->tokenizer, gin_deal_cards (&reader->deal),
                                     &reader->deal.upcard);
}

static bool
read_stock (Reader *reader)
{
  GinDeal *deal = &reader->deal;

  while (gin_tokenizer_peek (reader->tokenizer) != NULL)
    {
      if (!gin_tokenizer_read_card (reader->tokenizer, gin_deal_cards (deal),
                                    &deal->stock[deal->stock_count]))
        return false;
      deal->stock_count++;
    }
  return true;
}

/* Where there is an upcard, its line does this. */
static bool
finish_hands (Reader *reader)
{
  reader->stage = DEAL_STOCK;

  return expect_all_hands (reader)
         && (!gin_rules_has_upcard (rules_of (reader))
             || gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_MISSING_UPCARD));
}

static bool
finish_deal (Reader *reader)
{
  if (reader->stage == DEAL_NONE)
    return true;
  if (reader->stage == DEAL_HANDS && !finish_hands (reader))
    return false;

  reader->stage = DEAL_NONE;
  gin_deal_fill_stock (&reader->deal, rules_of (reader));
  return refuse (reader, gin_record_add (reader->record, &(GinStep){ .type = GIN_STEP_DEAL,
                                                                     .deal = reader->deal }));
}

static bool
read_move (Reader *reader)
{
  GinStep step = { .type = GIN_STEP_MOVE, .move = gin_move (0, 0, GIN_NO_CARD) };

  if (!finish_deal (reader)
      || !gin_tokenizer_read_seat (reader->tokenizer, NULL, rules_of (reader)->players,
                                   &step.move.seat)
      || !gin_tokenizer_read_move (reader->tokenizer, &step.move))
    return false;
  if (refuse (reader, gin_record_add (reader->record, &step)))
    return true;

  const GinMatch *match = &reader->record->match;

  gin_tokenizer_describe_move (reader->tokenizer, &match->table, match->hands[step.move.seat],
                               &step.move);
  if (step.move.type == GIN_MOVE_DRAW)
    gin_tokenizer_error (reader->tokenizer)->card = gin_match_next_draw (match);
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
  if (directive->stage == DEAL_STOCK && reader->stage == DEAL_HANDS && !finish_hands (reader))
    return false;
  if (directive->stage != reader->stage)
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_OUTSIDE_DEAL);
  return directive->read (reader) && gin_tokenizer_expect_end (reader->tokenizer);
}

static bool
read_line (Reader *reader)
{
  const char *first = gin_tokenizer_peek (reader->tokenizer);

  if (reader->record == NULL && !g_str_equal (first, "game"))
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_GAME_FIRST);
  gin_tokenizer_allow_jokers (
      reader->tokenizer, reader->record != NULL && rules_of (reader)->options[GIN_OPTION_JOKERS]);
  if (g_ascii_isdigit (first[0]))
    return read_move (reader);

  gin_tokenizer_take (reader->tokenizer);
  for (size_t i = 0; i < G_N_ELEMENTS (directives); i++)
    if (g_str_equal (first, directives[i].keyword))
      return read_directive (reader, &directives[i]);
  return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_UNKNOWN_WORD);
}

static bool
read_all (Reader *reader, const void *bytes, size_t length)
{
  gin_tokenizer_feed (reader->tokenizer, bytes, length);
  gin_tokenizer_close (reader->tokenizer);
  while (gin_tokenizer_next (reader->tokenizer))
    if (!read_line (reader))
      return false;

  if (gin_tokenizer_error (reader->tokenizer)->code != GIN_PARSE_ERROR_NONE)
    return false;
  if (reader->record == NULL)
    return gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_GAME_FIRST);
  return finish_deal (reader)
         && (reader->record->match.table.hand_number > 0
             || reader->record->match.table.phase == GIN_PHASE_MATCH_OVER
             || gin_tokenizer_fail (reader->tokenizer, GIN_PARSE_ERROR_NO_DEAL));
}

static GinRecord *
read_record (const void *bytes, size_t length, GinParseError *parse_error)
{
  g_autoptr (GinTokenizer) tokenizer = gin_tokenizer_new ();
  Reader reader = { .tokenizer = tokenizer };

  const bool good = read_all (&reader, bytes, length);

  *parse_error = *gin_tokenizer_error (tokenizer);
  if (reader.record != NULL)
    parse_error->rules = *rules_of (&reader);
  if (!good)
    g_clear_pointer (&reader.record, gin_record_free);
  return reader.record;
}

GinRecord *
gin_record_read (const void *bytes, size_t length, GinParseError *parse_error)
{
  *parse_error = (GinParseError){ GIN_PARSE_ERROR_TOO_BIG, .line = 1 };
  return length <= GIN_MAX_TEXT_BYTES ? read_record (bytes, length, parse_error) : NULL;
}

GinRecord *
gin_record_read_back (const char *text)
{
  GinParseError parse_error;

  return read_record (text, strlen (text), &parse_error);
}

bool
gin_rules_read (const char *text, GinRules *rules)
{
  GinParseError parse_error;
  g_autoptr (GinRecord) record = read_record (text, strlen (text), &parse_error);

  if (record != NULL || parse_error.code != GIN_PARSE_ERROR_NO_DEAL)
    return false;
  *rules = parse_error.rules;
  return true;
}
