#include "engine/gin-match-stats.h"

static int
best_rival (const GinRules *rules, const int figures[GIN_MAX_SEATS], GinSeat seat)
{
  int best = G_MININT;

  for (GinSeat other = 0; other < rules->players; other++)
    if (gin_rules_side (rules, other) != gin_rules_side (rules, seat))
      best = MAX (best, figures[other]);
  return best;
}

static void
add_hand (GinMatchStats *stats, const GinTable *table, GinSeat seat)
{
  const GinResult *result = &table->result;
  const bool won = result->winner == seat;
  const bool gin = result->outcome == GIN_OUTCOME_GIN || result->outcome == GIN_OUTCOME_BIG_GIN
                   || (result->outcome == GIN_OUTCOME_OUT && table->doubled);

  stats->hands++;
  stats->hands_won += table->rules.variant->scores_melds
                          ? result->points[seat] > best_rival (&table->rules, result->points, seat)
                          : won;
  stats->gins += won && gin;
  stats->undercuts_made += won && result->outcome == GIN_OUTCOME_UNDERCUT;
  stats->undercuts_suffered += !won && result->outcome == GIN_OUTCOME_UNDERCUT;
  stats->points += result->points[seat];
}

GinMatchStats
gin_match_stats_of (const GinRecord *record, GinSeat seat)
{
  const GinRules *rules = &record->match.table.rules;
  const GinScore *score = &record->match.table.score;
  int totals[GIN_MAX_SEATS] = { 0 };

  for (GinSeat each = 0; each < rules->players; each++)
    totals[each] = gin_score_final (score, rules, each);

  GinMatchStats stats = { .total = totals[seat], .rival_total = best_rival (rules, totals, seat) };
  GinTable table;

  gin_table_init (&table, rules);
  for (guint i = 0; i < record->events->len; i++)
    {
      const GinEvent *event = &g_array_index (record->events, GinEvent, i);

      gin_table_apply (&table, event);
      if (event->type == GIN_EVENT_SHOWDOWN && gin_seats_has (table.playing, seat))
        add_hand (&stats, &table, seat);
    }
  if (score->winner != GIN_NO_SEAT)
    stats.verdict = score->winner == gin_rules_side (rules, seat) ? GIN_WON : GIN_LOST;
  return stats;
}
