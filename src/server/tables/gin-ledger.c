#include "server/tables/gin-ledger.h"

#include "server/tables/gin-journal.h"
#include "util/gin-seeds.h"

#include <string.h>

static int
players_at (const GinLedger *ledger)
{
  return ledger->match.table.rules.players;
}

GinSeat
gin_ledger_find_seat (const GinLedger *ledger, const GinSeed *token)
{
  const GinSeed hash = gin_seed_hash (token, 1);

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (ledger->seated[seat] && !ledger->is_bot[seat]
        && gin_seed_equal (&hash, &ledger->token_hashes[seat]))
      return seat;
  return GIN_NO_SEAT;
}

static int
count_set (const bool flags[GIN_MAX_SEATS])
{
  int count = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    count += flags[seat];
  return count;
}

int
gin_ledger_count_open_seats (const GinLedger *ledger)
{
  return ledger->match.table.phase == GIN_PHASE_MATCH_OVER
             ? 0
             : players_at (ledger) - count_set (ledger->seated);
}

int
gin_ledger_count_bots (const GinLedger *ledger)
{
  return count_set (ledger->is_bot);
}

bool
gin_ledger_waits_for_another (const GinLedger *ledger, GinSeat seat)
{
  for (GinSeat other = 0; other < players_at (ledger); other++)
    if (other != seat && !ledger->is_bot[other]
        && (ledger->committed != 0 ? !ledger->ready[other] : ledger->match.table.to_move == other))
      return true;
  return false;
}

bool
gin_ledger_is_settled (const GinLedger *ledger)
{
  return count_set (ledger->saw_result) == count_set (ledger->seated) - count_set (ledger->is_bot);
}

void
gin_change_init (GinChange *change, const GinLedger *ledger)
{
  *change = (GinChange){ .ledger = *ledger,
                         .entries = g_array_new (FALSE, FALSE, sizeof (GinEntry)),
                         .rows = gin_journal_rows_new (),
                         .problem = GIN_PROBLEM_NONE };
  g_array_set_clear_func (change->entries, gin_entry_clear);
}

void
gin_change_clear (GinChange *change)
{
  g_clear_pointer (&change->entries, g_array_unref);
  g_clear_pointer (&change->rows, g_array_unref);
}

/* The stock goes with a deal's entry, so a stored hand does not depend on how we shuffle. */
static char *
write_stock (const GinDeal *deal)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < deal->stock_count; i++)
    g_string_append (text, gin_card_code (deal->stock[i]));
  return g_string_free (text, FALSE);
}

static bool
read_deal (const GinDealEvent *event, const char *stock, GinDeal *deal)
{
  *deal = (GinDeal){ .dealer = event->dealer, .upcard = event->upcard };
  memcpy (deal->hands, event->hands, sizeof deal->hands);
  for (; strlen (stock) >= 2 && deal->stock_count < GIN_DECK_SIZE; stock += 2)
    deal->stock[deal->stock_count++] = gin_card_parse (
        (const char[]){ g_ascii_tolower (stock[0]), g_ascii_tolower (stock[1]), '\0' });
  return gin_deal_cards (deal) == GIN_DECK;
}

/* A showdown follows from the move before it, which the match has already counted. */
static GinRefusal
apply_play (GinLedger *ledger, GinEntry *entry, const char *secret)
{
  const GinTable *table = &ledger->match.table;
  GinStep step = { .type = entry->type == GIN_ENTRY_DEAL ? GIN_STEP_DEAL : GIN_STEP_MOVE,
                   .move = entry->event.move };
  GinTable standing = *table;
  GinEvents events;

  if (entry->type == GIN_ENTRY_DEAL && !read_deal (&entry->event.deal, secret, &step.deal))
    return GIN_REFUSED_NO_HAND;
  if (entry->type != GIN_ENTRY_SHOWDOWN)
    {
      const GinRefusal refusal = gin_match_apply (&ledger->match, &step, &events);

      if (refusal != GIN_ALLOWED)
        return refusal;
      entry->event = events.events[0];
      gin_table_apply (&standing, &entry->event);
    }
  entry->standing = (GinStanding){ standing.phase, standing.to_move, standing.result.outcome,
                                   .winner = standing.score.winner };
  memcpy (entry->standing.totals, standing.score.totals, sizeof standing.score.totals);
  memcpy (entry->standing.points, standing.result.points, sizeof standing.result.points);
  ledger->committed = 0;
  ledger->last_play = entry->number;
  return GIN_ALLOWED;
}

static bool
apply_seat (GinLedger *ledger, const GinEntry *entry, const char *secret)
{
  const GinSeat seat = entry->seat;

  ledger->seated[seat] = true;
  g_strlcpy (ledger->names[seat].text, entry->text, sizeof (GinName));
  if (entry->bot.level[0] == '\0')
    return gin_seed_from_hex (secret, &ledger->token_hashes[seat]);
  ledger->is_bot[seat] = ledger->wants_rematch[seat] = true;
  ledger->levels[seat] = gin_level_find (entry->bot.level);
  ledger->delays_ms[seat] = entry->bot.delay_ms;
  return ledger->levels[seat] != GIN_N_LEVELS;
}

static bool
apply_other (GinLedger *ledger, const GinEntry *entry, const char *secret)
{
  switch (entry->type)
    {
    case GIN_ENTRY_SEAT:
      return apply_seat (ledger, entry, secret);
    case GIN_ENTRY_MATCH:
      gin_match_init (&ledger->match, &entry->rules);
      ledger->coach = entry->coach;
      memset (ledger->saw_result, 0, sizeof ledger->saw_result);
      memcpy (ledger->wants_rematch, ledger->is_bot, sizeof ledger->wants_rematch);
      ledger->match_began = ledger->last_play = entry->number;
      return true;
    case GIN_ENTRY_COMMIT:
      memcpy (ledger->ready, ledger->is_bot, sizeof ledger->ready);
      ledger->committed = entry->number;
      return gin_seed_from_hex (secret, &ledger->seed);
    case GIN_ENTRY_READY:
      ledger->ready[entry->seat] = true;
      ledger->entropy[entry->seat] = entry->bytes;
      return true;
    case GIN_ENTRY_SEEN:
      ledger->saw_result[entry->seat] = true;
      return true;
    case GIN_ENTRY_REMATCH:
      ledger->wants_rematch[entry->seat] = true;
      return true;
    case GIN_ENTRY_CHAT:
      ledger->chats[entry->seat]++;
      return true;
    default:
      return false;
    }
}

/* Takes the entry's text. */
static bool
apply (GinChange *change, GinEntry *entry, const char *secret)
{
  GinLedger *ledger = &change->ledger;

  entry->number = ledger->last + 1;
  if (gin_entry_is_play (entry))
    change->refusal =
        ledger->match_began > 0 ? apply_play (ledger, entry, secret) : GIN_REFUSED_NO_HAND;
  if (change->refusal != GIN_ALLOWED
      || (!gin_entry_is_play (entry) && !apply_other (ledger, entry, secret)))
    {
      change->problem = GIN_PROBLEM_ILLEGAL;
      gin_entry_clear (entry);
      return false;
    }
  ledger->last++;
  g_array_append_val (change->entries, *entry);
  return true;
}

static bool
add (GinChange *change, GinEntry entry, const char *secret)
{
  if (!apply (change, &entry, secret))
    return false;

  GinJournalRow row = { entry.number, gin_entry_write (&entry, players_at (&change->ledger)),
                        g_strdup (secret) };

  g_array_append_val (change->rows, row);
  return true;
}

bool
gin_change_replay (GinChange *change, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const GinJournalRow *row = &g_array_index (rows, GinJournalRow, i);
      g_autoptr (JsonObject) message = gin_json_parse (row->entry, strlen (row->entry));
      GinEntry entry = { 0 };

      if (message == NULL || !gin_entry_read (message, &entry)
          || entry.number != change->ledger.last + 1)
        {
          gin_entry_clear (&entry);
          return false;
        }
      if (!apply (change, &entry, row->secret))
        return false;
    }
  return rows->len == 0 || change->ledger.match_began > 0;
}

static void
commit_to_a_seed (GinChange *change)
{
  const GinSeed seed = gin_seed_new_secret ();

  add (change, (GinEntry){ .type = GIN_ENTRY_COMMIT, .bytes = gin_seed_hash (&seed, 1) },
       gin_seed_to_hex (&seed).text);
}

static void
set_table (GinChange *change, const GinTablePlan *plan)
{
  add (change, (GinEntry){ .type = GIN_ENTRY_MATCH, .rules = plan->rules, .coach = plan->coach },
       NULL);
  for (GinSeat seat = 0; seat < plan->rules.players; seat++)
    if (plan->bots[seat].level[0] != '\0'
        && !add (change,
                 (GinEntry){ .type = GIN_ENTRY_SEAT,
                             .seat = seat,
                             .text = g_strdup_printf ("Computer %d", seat + 1),
                             .bot = plan->bots[seat] },
                 NULL))
      change->problem = GIN_PROBLEM_UNSUPPORTED_RULES;
}

void
gin_change_seat (GinChange *change, const GinRequest *request)
{
  const GinLedger *ledger = &change->ledger;
  const GinSeed hash = gin_seed_hash (&request->token, 1);
  GinSeat seat = 0;

  while (seat < GIN_MAX_SEATS - 1 && ledger->seated[seat])
    seat++;
  add (change,
       (GinEntry){ .type = GIN_ENTRY_SEAT, .seat = seat, .text = g_strdup (request->name.text) },
       gin_seed_to_hex (&hash).text);
  if (request->type == GIN_REQUEST_OPEN)
    set_table (change, &request->plan);
  if (gin_ledger_count_open_seats (ledger) == 0)
    commit_to_a_seed (change);
}

static void
deal (GinChange *change)
{
  const GinLedger *ledger = &change->ledger;
  const GinSeed seed = gin_seed_for_deal (&ledger->seed, ledger->entropy, players_at (ledger));
  GinStream stream = gin_stream_start (&seed);
  const GinDeal cards = gin_deal_next (&ledger->match.table, &stream);
  g_autofree char *stock = write_stock (&cards);
  GinEntry entry = { .type = GIN_ENTRY_DEAL,
                     .event = { .type = GIN_EVENT_DEAL, .deal = { cards.dealer, cards.upcard } } };

  memcpy (entry.event.deal.hands, cards.hands, sizeof cards.hands);
  add (change, entry, stock);
}

static void
take_ready (GinChange *change, GinSeat seat, const GinRequest *request)
{
  const GinLedger *ledger = &change->ledger;

  if (ledger->committed == 0 || request->after < ledger->committed || ledger->ready[seat])
    change->problem = GIN_PROBLEM_STALE;
  else if (add (change,
                (GinEntry){ .type = GIN_ENTRY_READY, .seat = seat, .bytes = request->entropy },
                NULL)
           && gin_every_seat (ledger->ready, players_at (ledger)))
    deal (change);
}

static void
take_move (GinChange *change, GinSeat seat, const GinRequest *request)
{
  const GinLedger *ledger = &change->ledger;
  const GinTable *table = &ledger->match.table;
  const bool ends_match = gin_move_ends_match (request->move.type);
  GinEntry entry = { .type = GIN_ENTRY_MOVE,
                     .event = { .type = GIN_EVENT_MOVE, .move = request->move } };

  entry.event.move.seat = seat;
  /* Checking a guess at the stock's top card would give the card away. */
  if (request->move.type == GIN_MOVE_DRAW)
    entry.event.move.card = GIN_NO_CARD;
  if (request->move.type == GIN_MOVE_RESIGN
      && !gin_every_seat (ledger->seated, players_at (ledger)))
    {
      change->problem = GIN_PROBLEM_ILLEGAL;
      change->refusal = GIN_REFUSED_NO_HAND;
      return;
    }
  /* Giving up does not depend on what the other player has just done. */
  if (request->after < (ends_match ? ledger->match_began : ledger->last_play))
    {
      change->problem = GIN_PROBLEM_STALE;
      return;
    }
  if (!add (change, entry, NULL) || ends_match || !table->counted)
    return;

  entry = (GinEntry){ .type = GIN_ENTRY_SHOWDOWN,
                      .bytes = ledger->seed,
                      .event = { .type = GIN_EVENT_SHOWDOWN } };
  memcpy (entry.event.shown, ledger->match.hands, sizeof entry.event.shown);
  add (change, entry, NULL);
  if (table->phase != GIN_PHASE_MATCH_OVER)
    commit_to_a_seed (change);
}

static void
take_seen (GinChange *change, GinSeat seat, const GinRequest *request)
{
  const GinLedger *ledger = &change->ledger;

  if (request->after < ledger->last_play || ledger->saw_result[seat])
    change->problem = GIN_PROBLEM_STALE;
  else if (ledger->match.table.phase != GIN_PHASE_MATCH_OVER)
    change->problem = GIN_PROBLEM_ILLEGAL;
  else
    add (change, (GinEntry){ .type = GIN_ENTRY_SEEN, .seat = seat }, NULL);
}

static void
take_rematch (GinChange *change, GinSeat seat, const GinRequest *request)
{
  const GinLedger *ledger = &change->ledger;
  const GinTable *table = &ledger->match.table;

  if (request->after < ledger->last_play || ledger->wants_rematch[seat])
    change->problem = GIN_PROBLEM_STALE;
  else if (table->score.winner == GIN_NO_SEAT)
    change->problem = GIN_PROBLEM_ILLEGAL;
  else if (add (change, (GinEntry){ .type = GIN_ENTRY_REMATCH, .seat = seat }, NULL)
           && gin_every_seat (ledger->wants_rematch, players_at (ledger)))
    {
      add (change,
           (GinEntry){ .type = GIN_ENTRY_MATCH, .rules = table->rules, .coach = ledger->coach },
           NULL);
      commit_to_a_seed (change);
    }
}

static void
take_chat (GinChange *change, GinSeat seat, const GinRequest *request)
{
  const int sent = change->ledger.chats[seat];

  if (request->serial >= 0 && request->serial != sent)
    change->problem = GIN_PROBLEM_STALE;
  else if (sent >= GIN_MAX_CHATS)
    change->problem = GIN_PROBLEM_CHAT_FULL;
  else
    add (change,
         (GinEntry){ .type = GIN_ENTRY_CHAT, .seat = seat, .text = g_strdup (request->text) },
         NULL);
}

void
gin_change_play (GinChange *change, GinSeat seat, const GinRequest *request)
{
  if (request->type == GIN_REQUEST_CHAT)
    take_chat (change, seat, request);
  else if (request->after > change->ledger.last)
    change->problem = GIN_PROBLEM_STALE;
  else if (request->type == GIN_REQUEST_MOVE)
    take_move (change, seat, request);
  else if (request->type == GIN_REQUEST_READY)
    take_ready (change, seat, request);
  else if (request->type == GIN_REQUEST_SEEN)
    take_seen (change, seat, request);
  else
    take_rematch (change, seat, request);
}
