#include "engine/gin-rotation.h"

static GinSeats
everyone (const GinRules *rules)
{
  return gin_seats_of (rules->players) - 1;
}

static GinSeats
pair_from (const GinRules *rules, GinSeat seat)
{
  return gin_seats_of (seat) | gin_seats_of ((seat + 1) % rules->players);
}

GinRotation
gin_rotation_first (const GinRules *rules, GinSeat dealer)
{
  return (GinRotation){ dealer,
                        rules->variant->open_melds ? everyone (rules) : pair_from (rules, dealer) };
}

/* A record may name a dealer who sits out. Whoever moved second had the dealer's place. */
static GinSeat
acting_dealer (const GinTable *table)
{
  return gin_table_seat_after (table, gin_table_seat_after (table, table->dealer));
}

/* With three, the player who sat out takes the loser's place, and the loser's turn to deal. */
static GinRotation
next_pairing (const GinTable *table)
{
  const GinSeats idle = everyone (&table->rules) & ~table->playing;
  const GinSeat winner = table->result.winner;
  const int rule = table->rules.options[GIN_OPTION_NEXT_DEALER];

  if (winner == GIN_NO_SEAT)
    return (GinRotation){ acting_dealer (table), table->playing };

  const GinSeat other = idle ? gin_seats_first (idle) : gin_table_seat_after (table, winner);
  const bool winner_deals = rule == GIN_DEALER_WINNER
                            || (rule == GIN_DEALER_ALTERNATE && acting_dealer (table) != winner);

  return (GinRotation){ winner_deals ? winner : other,
                        gin_seats_of (winner) | gin_seats_of (other) };
}

/* Opponents are neighbours, so turning a pair by one seat gives each a new opponent. */
static GinSeats
turned (GinSeats pair)
{
  return (pair << 1 | pair >> (GIN_MAX_SEATS - 1)) & (gin_seats_of (GIN_MAX_SEATS) - 1);
}

/* One side deals both hands of a round. */
static GinRotation
next_of_partners (const GinTable *table)
{
  const GinRules *rules = &table->rules;
  const int rule = rules->options[GIN_OPTION_NEXT_DEALER];
  const GinSeat winner = gin_score_round_leader (&table->score);
  GinSeat side = gin_rules_side (rules, acting_dealer (table));
  GinSeats playing = everyone (rules) & ~table->playing;

  if (!gin_table_is_mid_round (table))
    {
      playing = turned (table->playing);
      if (rule == GIN_DEALER_ALTERNATE || winner == GIN_NO_SEAT)
        side = 1 - side;
      else
        side = rule == GIN_DEALER_WINNER ? winner : 1 - winner;
    }
  return (GinRotation){ gin_seats_has (playing, side) ? side : side + 2, playing };
}

GinRotation
gin_rotation_next (const GinTable *table)
{
  const GinRules *rules = &table->rules;

  if (rules->variant->open_melds)
    return gin_rotation_first (rules, (table->dealer + 1) % rules->players);
  return gin_rules_has_partners (rules) ? next_of_partners (table) : next_pairing (table);
}

bool
gin_rotation_allows (const GinTable *table, GinSeats playing)
{
  const GinRules *rules = &table->rules;

  if (table->hand_number == 0)
    {
      for (GinSeat dealer = 0; dealer < rules->players; dealer++)
        if (playing == gin_rotation_first (rules, dealer).playing)
          return true;
      return false;
    }

  const GinSeats next = gin_rotation_next (table).playing;

  /* Either pair may begin a round. */
  return playing == next
         || (gin_rules_has_partners (rules) && !gin_table_is_mid_round (table)
             && playing == (everyone (rules) & ~next));
}
