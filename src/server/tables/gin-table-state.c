#include "server/tables/gin-table-state.h"

#include "server/tables/gin-table-store.h"
#include "util/gin-seeds.h"

#include <string.h>

static int
players_at (const GinTableState *state)
{
  return state->match.table.rules.players;
}

GinSeat
gin_table_state_find_seat (const GinTableState *state, const GinSeed *token)
{
  const GinSeed hash = gin_seed_hash (token, 1);

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (state->seated[seat] && !state->is_bot[seat]
        && gin_seed_equal (&hash, &state->token_hashes[seat]))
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
gin_table_state_count_open_seats (const GinTableState *state)
{
  return state->match.table.phase == GIN_PHASE_MATCH_OVER
             ? 0
             : players_at (state) - count_set (state->seated);
}

int
gin_table_state_count_bots (const GinTableState *state)
{
  return count_set (state->is_bot);
}

bool
gin_table_state_waits_for_another (const GinTableState *state, GinSeat seat)
{
  for (GinSeat other = 0; other < players_at (state); other++)
    if (other != seat && !state->is_bot[other] && !gin_seats_has (state->handed_over, other)
        && (state->committed != 0 ? !state->ready[other] : state->match.table.to_move == other))
      return true;
  return false;
}

bool
gin_table_state_is_settled (const GinTableState *state)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (state->seated[seat] && !state->is_bot[seat] && !gin_seats_has (state->quit, seat)
        && !state->saw_result[seat])
      return false;
  return true;
}

void
gin_table_change_init (GinTableChange *change, const GinTableState *state)
{
  *change = (GinTableChange){ .table_state = *state,
                              .table_events = g_array_new (FALSE, FALSE, sizeof (GinTableEvent)),
                              .rows = gin_table_store_rows_new (),
                              .net_error = GIN_NET_ERROR_NONE };
  g_array_set_clear_func (change->table_events, gin_table_event_clear);
}

void
gin_table_change_clear (GinTableChange *change)
{
  g_clear_pointer (&change->table_events, g_array_unref);
  g_clear_pointer (&change->rows, g_array_unref);
}

/* The stock goes with a deal's table event, so a stored hand does not depend on how we shuffle. */
static char *
write_stock (const GinDeal *deal)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < deal->stock_count; i++)
    g_string_append (text, gin_card_code (deal->stock[i]));
  return g_string_free (text, FALSE);
}

static bool
read_deal (const GinRules *rules, const GinDealEvent *event, const char *stock, GinDeal *deal)
{
  *deal = (GinDeal){ .dealer = event->dealer, .upcard = event->upcard };
  memcpy (deal->hands, event->hands, sizeof deal->hands);
  for (; strlen (stock) >= 2 && deal->stock_count < GIN_MAX_CARDS; stock += 2)
    deal->stock[deal->stock_count++] = gin_card_parse (
        (const char[]){ g_ascii_tolower (stock[0]), g_ascii_tolower (stock[1]), '\0' });
  return gin_deal_cards (deal) == gin_rules_deck (rules);
}

/* A showdown follows from the move before it, which the match has already counted. */
static GinRefusal
apply_play (GinTableState *state, GinTableEvent *table_event, const char *secret)
{
  const GinTable *table = &state->match.table;
  GinStep step = { .type =
                       table_event->type == GIN_TABLE_EVENT_DEAL ? GIN_STEP_DEAL : GIN_STEP_MOVE,
                   .move = table_event->event.move };
  GinTable standing = *table;
  GinEvents events;

  if (table_event->type == GIN_TABLE_EVENT_DEAL
      && !read_deal (&table->rules, &table_event->event.deal, secret, &step.deal))
    return GIN_REFUSED_NO_HAND;
  if (table_event->type != GIN_TABLE_EVENT_SHOWDOWN)
    {
      const GinRefusal refusal = gin_match_apply (&state->match, &step, &events);

      if (refusal != GIN_ALLOWED)
        return refusal;
      table_event->event = events.events[0];
      gin_table_apply (&standing, &table_event->event);
    }
  table_event->standing = (GinStanding){ standing.phase, standing.to_move, standing.result.outcome,
                                         .winner = standing.score.winner };
  memcpy (table_event->standing.totals, standing.score.totals, sizeof standing.score.totals);
  memcpy (table_event->standing.points, standing.result.points, sizeof standing.result.points);
  state->committed = 0;
  state->last_play = table_event->number;
  return GIN_ALLOWED;
}

static bool
apply_bot (GinTableState *state, const GinTableEvent *table_event)
{
  state->levels[table_event->seat] = gin_level_find (table_event->bot.level);
  state->delays_ms[table_event->seat] = table_event->bot.delay_ms;
  return state->levels[table_event->seat] != GIN_N_LEVELS;
}

static bool
apply_seat (GinTableState *state, const GinTableEvent *table_event, const char *secret)
{
  const GinSeat seat = table_event->seat;

  state->seated[seat] = true;
  g_strlcpy (state->names[seat].text, table_event->text, sizeof (GinName));
  if (table_event->bot.level[0] == '\0')
    return gin_seed_from_hex (secret, &state->token_hashes[seat]);
  state->is_bot[seat] = state->wants_rematch[seat] = true;
  return apply_bot (state, table_event);
}

static bool
apply_other (GinTableState *state, const GinTableEvent *table_event, const char *secret)
{
  switch (table_event->type)
    {
    case GIN_TABLE_EVENT_SEAT:
      return apply_seat (state, table_event, secret);
    case GIN_TABLE_EVENT_MATCH:
      gin_match_init (&state->match, &table_event->rules);
      state->coach = table_event->coach;
      memset (state->saw_result, 0, sizeof state->saw_result);
      memcpy (state->wants_rematch, state->is_bot, sizeof state->wants_rematch);
      state->match_began = state->last_play = table_event->number;
      return true;
    case GIN_TABLE_EVENT_COMMIT:
      memcpy (state->ready, state->is_bot, sizeof state->ready);
      state->committed = table_event->number;
      return gin_seed_from_hex (secret, &state->seed);
    case GIN_TABLE_EVENT_READY:
      state->ready[table_event->seat] = true;
      state->entropy[table_event->seat] = table_event->bytes;
      return true;
    case GIN_TABLE_EVENT_SEEN:
      state->saw_result[table_event->seat] = true;
      return true;
    case GIN_TABLE_EVENT_REMATCH:
      state->wants_rematch[table_event->seat] = true;
      return true;
    case GIN_TABLE_EVENT_HAND_OVER:
      state->handed_over |= gin_seats_of (table_event->seat);
      if (table_event->by == table_event->seat)
        state->quit |= gin_seats_of (table_event->seat);
      return apply_bot (state, table_event);
    case GIN_TABLE_EVENT_TAKE_BACK:
      state->handed_over &= ~gin_seats_of (table_event->seat);
      return true;
    case GIN_TABLE_EVENT_CHAT:
      state->chats[table_event->seat]++;
      return true;
    default:
      return false;
    }
}

/* Takes the table event's text. */
static bool
apply (GinTableChange *change, GinTableEvent *table_event, const char *secret)
{
  GinTableState *state = &change->table_state;

  table_event->number = state->last + 1;
  if (gin_table_event_is_play (table_event))
    change->refusal =
        state->match_began > 0 ? apply_play (state, table_event, secret) : GIN_REFUSED_NO_HAND;
  if (change->refusal != GIN_ALLOWED
      || (!gin_table_event_is_play (table_event) && !apply_other (state, table_event, secret)))
    {
      change->net_error = GIN_NET_ERROR_ILLEGAL;
      gin_table_event_clear (table_event);
      return false;
    }
  state->last++;
  g_array_append_val (change->table_events, *table_event);
  return true;
}

static bool
add (GinTableChange *change, GinTableEvent table_event, const char *secret)
{
  if (!apply (change, &table_event, secret))
    return false;

  GinTableStoreRow row = { table_event.number,
                           gin_table_event_write (&table_event, players_at (&change->table_state)),
                           g_strdup (secret) };

  g_array_append_val (change->rows, row);
  return true;
}

bool
gin_table_change_replay (GinTableChange *change, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const GinTableStoreRow *row = &g_array_index (rows, GinTableStoreRow, i);
      g_autoptr (JsonObject) message = gin_json_parse (row->table_event, strlen (row->table_event));
      GinTableEvent table_event = { 0 };

      if (message == NULL || !gin_table_event_read (message, &table_event)
          || table_event.number != change->table_state.last + 1)
        {
          gin_table_event_clear (&table_event);
          return false;
        }
      if (!apply (change, &table_event, row->secret))
        return false;
    }
  return rows->len == 0 || change->table_state.match_began > 0;
}

static void
commit_to_a_seed (GinTableChange *change)
{
  const GinSeed seed = gin_seed_new_secret ();

  add (change, (GinTableEvent){ .type = GIN_TABLE_EVENT_COMMIT, .bytes = gin_seed_hash (&seed, 1) },
       gin_seed_to_hex (&seed).text);
}

static void
set_table (GinTableChange *change, const GinTablePlan *plan)
{
  add (change,
       (GinTableEvent){ .type = GIN_TABLE_EVENT_MATCH, .rules = plan->rules, .coach = plan->coach },
       NULL);
  for (GinSeat seat = 0; seat < plan->rules.players; seat++)
    if (plan->bots[seat].level[0] != '\0'
        && !add (change,
                 (GinTableEvent){ .type = GIN_TABLE_EVENT_SEAT,
                                  .seat = seat,
                                  .text = g_strdup_printf ("Computer %d", seat + 1),
                                  .bot = plan->bots[seat] },
                 NULL))
      change->net_error = GIN_NET_ERROR_UNSUPPORTED_RULES;
}

void
gin_table_change_add_greeting (GinTableChange *change, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;
  const GinSeed hash = gin_seed_hash (&request->token, 1);
  GinSeat seat = 0;

  while (seat < GIN_MAX_SEATS - 1 && state->seated[seat])
    seat++;
  add (change,
       (GinTableEvent){ .type = GIN_TABLE_EVENT_SEAT,
                        .seat = seat,
                        .text = g_strdup (request->name.text),
                        .key = request->key.text[0] != '\0' ? g_strdup (request->key.text) : NULL },
       gin_seed_to_hex (&hash).text);
  if (request->type == GIN_REQUEST_OPEN)
    set_table (change, &request->plan);
  if (gin_table_state_count_open_seats (state) == 0)
    commit_to_a_seed (change);
}

static void
deal (GinTableChange *change)
{
  const GinTableState *state = &change->table_state;
  const GinSeed seed = gin_seed_for_deal (&state->seed, state->entropy, players_at (state));
  GinStream stream = gin_stream_start (&seed);
  const GinDeal cards = gin_deal_next (&state->match.table, &stream);
  g_autofree char *stock = write_stock (&cards);
  GinTableEvent table_event = { .type = GIN_TABLE_EVENT_DEAL,
                                .event = { .type = GIN_EVENT_DEAL,
                                           .deal = { cards.dealer, cards.upcard } } };

  memcpy (table_event.event.deal.hands, cards.hands, sizeof cards.hands);
  add (change, table_event, stock);
}

static void
take_ready (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;

  if (state->committed == 0 || request->after < state->committed || state->ready[seat])
    change->net_error = GIN_NET_ERROR_STALE;
  else if (add (change,
                (GinTableEvent){
                    .type = GIN_TABLE_EVENT_READY, .seat = seat, .bytes = request->entropy },
                NULL)
           && gin_every_seat (state->ready, players_at (state)))
    deal (change);
}

static void
take_move (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;
  const GinTable *table = &state->match.table;
  const bool ends_match = gin_move_ends_match (request->move.type);
  GinTableEvent table_event = { .type = GIN_TABLE_EVENT_MOVE,
                                .event = { .type = GIN_EVENT_MOVE, .move = request->move } };

  table_event.event.move.seat = seat;
  /* Checking a guess at the stock's top card would give the card away. */
  if (request->move.type == GIN_MOVE_DRAW)
    table_event.event.move.card = GIN_NO_CARD;
  if (request->move.type == GIN_MOVE_RESIGN && !gin_every_seat (state->seated, players_at (state)))
    {
      change->net_error = GIN_NET_ERROR_ILLEGAL;
      change->refusal = GIN_REFUSED_NO_HAND;
      return;
    }
  /* Giving up does not depend on what the other player has just done. */
  if (request->after < (ends_match ? state->match_began : state->last_play))
    {
      change->net_error = GIN_NET_ERROR_STALE;
      return;
    }
  if (!add (change, table_event, NULL) || ends_match || !table->counted)
    return;

  table_event = (GinTableEvent){ .type = GIN_TABLE_EVENT_SHOWDOWN,
                                 .bytes = state->seed,
                                 .event = { .type = GIN_EVENT_SHOWDOWN } };
  memcpy (table_event.event.shown, state->match.hands, sizeof table_event.event.shown);
  add (change, table_event, NULL);
  if (table->phase != GIN_PHASE_MATCH_OVER)
    commit_to_a_seed (change);
}

static void
take_seen (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;

  if (request->after < state->last_play || state->saw_result[seat])
    change->net_error = GIN_NET_ERROR_STALE;
  else if (state->match.table.phase != GIN_PHASE_MATCH_OVER)
    change->net_error = GIN_NET_ERROR_ILLEGAL;
  else
    add (change, (GinTableEvent){ .type = GIN_TABLE_EVENT_SEEN, .seat = seat }, NULL);
}

static void
take_rematch (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;
  const GinTable *table = &state->match.table;

  if (request->after < state->last_play || state->wants_rematch[seat])
    change->net_error = GIN_NET_ERROR_STALE;
  else if (table->score.winner == GIN_NO_SEAT)
    change->net_error = GIN_NET_ERROR_ILLEGAL;
  else if (add (change, (GinTableEvent){ .type = GIN_TABLE_EVENT_REMATCH, .seat = seat }, NULL)
           && gin_every_seat (state->wants_rematch, players_at (state)))
    {
      add (change,
           (GinTableEvent){
               .type = GIN_TABLE_EVENT_MATCH, .rules = table->rules, .coach = state->coach },
           NULL);
      commit_to_a_seed (change);
    }
}

static GinSeats
find_people_playing (const GinTableState *state)
{
  GinSeats people = 0;

  for (GinSeat seat = 0; seat < players_at (state); seat++)
    people |= state->is_bot[seat] ? 0 : gin_seats_of (seat);
  return people & ~state->handed_over;
}

/* Some person must be left to play. */
static void
take_hand_over (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const GinTableState *state = &change->table_state;
  const GinSeats people = find_people_playing (state);

  if (request->after < state->match_began || gin_seats_has (state->handed_over, request->seat))
    change->net_error = GIN_NET_ERROR_STALE;
  else if (players_at (state) == GIN_MIN_SEATS
           || !gin_every_seat (state->seated, players_at (state))
           || state->match.table.phase == GIN_PHASE_MATCH_OVER || !gin_seats_has (people, seat)
           || !gin_seats_has (people, request->seat) || gin_seats_count (people) == 1)
    change->net_error = GIN_NET_ERROR_ILLEGAL;
  else if (!add (change,
                 (GinTableEvent){ .type = GIN_TABLE_EVENT_HAND_OVER,
                                  .seat = request->seat,
                                  .by = seat,
                                  .bot = request->bot },
                 NULL))
    change->net_error = GIN_NET_ERROR_UNSUPPORTED_RULES;
}

static void
take_seat_back (GinTableChange *change, GinSeat seat)
{
  const GinTableState *state = &change->table_state;

  if (!gin_seats_has (state->handed_over, seat))
    change->net_error = GIN_NET_ERROR_STALE;
  else if (gin_seats_has (state->quit, seat))
    change->net_error = GIN_NET_ERROR_ILLEGAL;
  else
    add (change, (GinTableEvent){ .type = GIN_TABLE_EVENT_TAKE_BACK, .seat = seat }, NULL);
}

/* With no entropy, which the server could otherwise choose last. */
static void
ready_handed_over_seats (GinTableChange *change)
{
  const GinTableState *state = &change->table_state;

  for (GinSeat seat = 0; seat < players_at (state); seat++)
    if (change->net_error == GIN_NET_ERROR_NONE && gin_seats_has (state->handed_over, seat)
        && state->committed != 0 && !state->ready[seat])
      take_ready (change, seat, &(GinRequest){ .after = state->last });
}

static void
take_chat (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  const int sent = change->table_state.chats[seat];

  if (request->serial >= 0 && request->serial != sent)
    change->net_error = GIN_NET_ERROR_STALE;
  else if (sent >= GIN_MAX_CHATS)
    change->net_error = GIN_NET_ERROR_CHAT_FULL;
  else
    add (change,
         (GinTableEvent){
             .type = GIN_TABLE_EVENT_CHAT, .seat = seat, .text = g_strdup (request->text) },
         NULL);
}

void
gin_table_change_add_request (GinTableChange *change, GinSeat seat, const GinRequest *request)
{
  if (request->type == GIN_REQUEST_CHAT)
    take_chat (change, seat, request);
  else if (request->after > change->table_state.last)
    change->net_error = GIN_NET_ERROR_STALE;
  else if (request->type == GIN_REQUEST_MOVE)
    take_move (change, seat, request);
  else if (request->type == GIN_REQUEST_READY)
    take_ready (change, seat, request);
  else if (request->type == GIN_REQUEST_SEEN)
    take_seen (change, seat, request);
  else if (request->type == GIN_REQUEST_REMATCH)
    take_rematch (change, seat, request);
  else if (request->type == GIN_REQUEST_HAND_OVER)
    take_hand_over (change, seat, request);
  else if (request->type == GIN_REQUEST_TAKE_BACK)
    take_seat_back (change, seat);
  else
    change->net_error = GIN_NET_ERROR_BAD_MESSAGE;
  ready_handed_over_seats (change);
}
