#include "model/history/gin-replay.h"

#include "model/base/gin-words.h"
#include "model/game/gin-practice.h"
#include "model/history/gin-match-list.h"
#include "model/text/gin-narrator.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-clock.h"
#include "util/gin-i18n.h"

struct _GinReplay
{
  GinModel parent_instance;
  GinSaveInfo info;
  char *text;
  GinRecord *record;
  GinRecord *so_far;
  int position; /* the last step taken */
  char *news;

  GCancellable *cancellable;
  GinAnalysis *analysis; /* NULL until it is ready, and until then there are no moments */
  GArray *moments;
};

enum
{
  TITLE,
  PROGRESS,
  ROWS,
  POSITION,
  ANALYSED,
  N_PROPERTIES
};

static void session_init (GinSessionInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GinReplay, gin_replay, GIN_TYPE_MODEL,
                               G_IMPLEMENT_INTERFACE (GIN_TYPE_SESSION, session_init))

static void
finalize (GObject *object)
{
  GinReplay *self = GIN_REPLAY (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_array_unref (self->moments);
  g_clear_pointer (&self->analysis, gin_analysis_free);
  g_free (self->text);
  g_free (self->news);
  gin_record_free (self->record);
  gin_record_free (self->so_far);
  G_OBJECT_CLASS (gin_replay_parent_class)->finalize (object);
}

static void
gin_replay_class_init (GinReplayClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TITLE] = { "title", G_TYPE_STRING },        [PROGRESS] = { "progress", G_TYPE_STRING },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },      [POSITION] = { "position", G_TYPE_INT },
    [ANALYSED] = { "analysed", G_TYPE_BOOLEAN },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_replay_init (GinReplay *self)
{
  self->cancellable = g_cancellable_new ();
  self->moments = g_array_new (FALSE, FALSE, sizeof (GinKeyMoment));
  gin_model_take_object (self, ROWS, g_list_store_new (GIN_TYPE_ROW));
}

static const GinStep *
step_at (const GinReplay *self, int position)
{
  return (guint) position < self->record->steps->len
             ? &g_array_index (self->record->steps, GinStep, position)
             : NULL;
}

static void
add_seat (const GinNarrator *narrator, const GinRecord *so_far, GinSeat seat, GPtrArray *rows)
{
  GinView own = *narrator->view;

  own.seat = seat;

  const GinLayout layout = gin_view_arrange (&own, so_far->match.hands[seat]);
  g_autofree char *title = gin_narrator_hand_title (narrator, seat);
  g_autofree char *words = gin_narrator_arrangement (&layout);
  g_autofree char *melds = gin_narrator_melds_of (narrator, seat);

  if (layout.cards)
    /* Translators: "Your hand", then the sentences that list its melds and deadwood. */
    gin_rows_add (rows, GIN_ROW_PLAIN, gin_words_format (C_ ("hand", "%s. %s"), title, words));
  if (*melds != '\0')
    gin_rows_add (rows, GIN_ROW_PLAIN, gin_words_format (_ ("On the table. %s"), melds));
}

static void
add_piles (const GinNarrator *narrator, const GinRecord *so_far, GPtrArray *rows)
{
  const GinTable *table = &so_far->match.table;

  GString *stock = g_string_new (NULL);

  gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_readout (narrator, GIN_READOUT_PILE));
  gin_words_add_taken (stock, gin_narrator_readout (narrator, GIN_READOUT_STOCK));
  if (table->stock_count > 0)
    /* Translators: %s is the top card of the stock. */
    gin_words_add (stock, _ ("Next: %s."), gin_words_card (gin_match_next_draw (&so_far->match)));
  gin_rows_add (rows, GIN_ROW_PLAIN, g_string_free (stock, FALSE));
}

static char *
describe_step (const GinNarrator *narrator, const GinStep *step)
{
  const GinTable *table = &narrator->view->table;
  GString *text = g_string_new (NULL);

  if (step->type == GIN_STEP_SCORE)
    gin_words_add_taken (text, gin_narrator_readout (narrator, GIN_READOUT_SCORE));
  else if (step->type == GIN_STEP_DEAL)
    {
      gin_narrator_add_dealer (narrator, text);
      gin_rule_in_force_add_news (table, text);
      if (table->pile_count > 0)
        gin_words_add (text, _ ("Upcard: %s."), gin_words_card (gin_table_upcard (table)));
    }
  else if (gin_move_ends_match (step->move.type))
    gin_narrator_add_verdict (narrator, text);
  else
    {
      gin_narrator_add_open_move (narrator, &step->move, text);
      if (table->counted)
        gin_narrator_add_headline (narrator, text);
    }
  return g_string_free (text, FALSE);
}

static const GinKeyMoment *
moment_at (const GinReplay *self, guint index)
{
  return index < self->moments->len ? &g_array_index (self->moments, GinKeyMoment, index) : NULL;
}

static void
add_moment (const GinNarrator *narrator, const GinKeyMoment *moment, GString *news)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (moment->mistake != NULL)
    gin_narrator_add_fault (narrator, moment->mistake, rows);
  gin_words_add_taken (news, moment->swing != NULL ? gin_narrator_swing (moment->swing)
                                                   : gin_rows_join (rows));
}

/* The step, and then whatever makes it a key moment. The eye gets the latter on a line of its own.
 */
static void
add_news (GinReplay *self, const GinNarrator *narrator, GPtrArray *rows)
{
  g_autofree char *step = describe_step (narrator, step_at (self, self->position));
  g_autoptr (GString) more = g_string_new (NULL);

  for (guint i = 0; i < self->moments->len; i++)
    if (moment_at (self, i)->position == self->position)
      add_moment (narrator, moment_at (self, i), more);

  g_autofree char *lines = g_strjoin ("\n", step, more->len > 0 ? more->str : NULL, NULL);

  g_free (self->news);
  self->news = g_strjoin (" ", step, more->len > 0 ? more->str : NULL, NULL);
  gin_rows_add_titled (rows, GIN_ROW_ANSWER, lines, g_strdup (self->news));
}

static void
show (GinReplay *self, int position)
{
  G_GNUC_UNUSED g_autoptr (GinRecord) before = self->so_far;
  const GinRecord *so_far = self->so_far = gin_record_copy (self->record, (guint) position + 1);
  const bool is_next = position == self->position + 1;
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinView view;
  GinNarrator narrator = { &view };

  gin_record_view (so_far, self->info.seat, &view);
  for (GinSeat seat = 0; seat < view.table.rules.players; seat++)
    {
      narrator.names[seat] = gin_save_seat_name (&self->info, seat);
      narrator.rivals[seat] = gin_rival_for_level (self->info.level);
    }
  self->position = position;
  add_news (self, &narrator, rows);
  for (int i = 0; i < view.table.rules.players; i++)
    add_seat (&narrator, so_far, (self->info.seat + i) % view.table.rules.players, rows);
  if (view.table.hand_number > 0)
    add_piles (&narrator, so_far, rows);
  gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_readout (&narrator, GIN_READOUT_SCORE));
  gin_model_take_string (self, PROGRESS,
                         view.table.hand_number == 0
                             ? g_strdup (_ ("No hand to show"))
                             : gin_words_format (_ ("Hand %d of %d"), view.table.hand_number,
                                                 self->record->match.table.hand_number));
  gin_model_set_int (self, POSITION, position);
  (is_next ? gin_session_emit_advanced : gin_session_emit_restarted) (GIN_SESSION (self));
  gin_list_store_replace (gin_model_get_object (self, ROWS), rows);
}

/* The nearest deal from @position on in that direction, or -1. */
static int
find_deal (const GinReplay *self, int position, int direction)
{
  while (step_at (self, position) != NULL && step_at (self, position)->type != GIN_STEP_DEAL)
    position += direction;
  return step_at (self, position) != NULL ? position : -1;
}

/* What is on show is left as it is, since it may be being read. */
static void
on_analysed (GObject *object, GAsyncResult *result, gpointer data)
{
  GinAnalysis *analysis = gin_analysis_finish (result);
  GinReplay *self = data;

  if (analysis == NULL)
    return;

  self->analysis = analysis;
  g_array_unref (self->moments);
  self->moments = gin_key_moments_find (analysis);
  gin_model_set_bool (self, ANALYSED, true);
}

/* Takes @record. */
static GinReplay *
open_record (GinRecord *record, const GinSaveInfo *info)
{
  GinReplay *self = g_object_new (GIN_TYPE_REPLAY, NULL);

  self->info = *info;
  self->text = gin_record_write (record);
  self->record = record;
  gin_model_take_string (self, TITLE, gin_save_title (info));
  show (self, MAX (find_deal (self, 0, 1), 0));
  gin_analysis_start (record, info->seat, GIN_EVERY_HAND, G_PRIORITY_DEFAULT, self->cancellable,
                      on_analysed, self);
  return self;
}

GinReplay *
gin_replay_new (const GinSave *save)
{
  GinRecord *record = save->info.finished ? gin_save_read_record (save) : NULL;

  return record != NULL ? open_record (record, &save->info) : NULL;
}

GinReplay *
gin_replay_new_for_game (GinGame *game, const GinSaveInfo *stored)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  const GinRecord *record = gin_session_get_record (gin_game_get_session (game));
  const GinNarrator narrator = gin_game_get_narrator (game);
  const GinTable *table = &narrator.view->table;
  GinSaveInfo online = { .kind = GIN_SAVE_ONLINE,
                         .seat = narrator.view->seat,
                         .updated_at = gin_clock_now (),
                         .game = table->rules.variant->id,
                         .players = table->rules.players };

  if (record == NULL || record->steps->len == 0
      || !(table->phase == GIN_PHASE_MATCH_OVER || (narrator.one_hand && table->counted)))
    return NULL;
  for (GinSeat seat = 0; seat < online.players; seat++)
    if (!narrator.rivals[seat].is_bot)
      g_strlcpy (online.names[seat].text, narrator.names[seat], sizeof online.names[seat].text);
  return open_record (gin_record_copy (record, record->steps->len),
                      stored != NULL ? stored : &online);
}

int
gin_replay_count_steps (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), 0);

  return (int) self->record->steps->len;
}

bool
gin_replay_is_deal (GinReplay *self, int position)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  return step_at (self, position) != NULL && step_at (self, position)->type == GIN_STEP_DEAL;
}

bool
gin_replay_go_to (GinReplay *self, int position)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  if (step_at (self, position) != NULL && position != self->position)
    show (self, position);
  return step_at (self, position) != NULL;
}

bool
gin_replay_step (GinReplay *self, int step)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  return gin_replay_go_to (self, self->position + step);
}

bool
gin_replay_step_hand (GinReplay *self, int step)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  const int last = (int) self->record->steps->len - 1;
  const int deal = find_deal (self, self->position + step, step);

  /* After the last deal comes the end of the match. */
  return gin_replay_go_to (self, deal < 0 && step > 0 && self->position < last ? last : deal);
}

const GArray *
gin_replay_get_moments (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  return self->moments;
}

bool
gin_replay_step_moment (GinReplay *self, int step)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  for (guint i = 0; i < self->moments->len; i++)
    {
      const int position = moment_at (self, step > 0 ? i : self->moments->len - 1 - i)->position;

      if ((position - self->position) * step > 0)
        return gin_replay_go_to (self, position);
    }

  return false;
}

const GinDecision *
gin_replay_get_mistake (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  for (guint i = 0; i < self->moments->len; i++)
    if (moment_at (self, i)->position == self->position && moment_at (self, i)->mistake != NULL)
      return moment_at (self, i)->mistake;

  return NULL;
}

const char *
gin_replay_get_news (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  return self->news;
}

GinRecord *
gin_replay_deal_again (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  const int before = find_deal (self, self->position, -1);
  const int deal = before >= 0 ? before : find_deal (self, self->position, 1);

  return deal >= 0
             ? gin_practice_record (self->record, self->info.seat, (guint) deal, (guint) deal + 1)
             : NULL;
}

GinReview *
gin_replay_review (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  GinNarrator players = { 0 };

  for (GinSeat seat = 0; seat < self->info.players; seat++)
    {
      players.names[seat] = gin_save_seat_name (&self->info, seat);
      players.rivals[seat] = gin_rival_for_level (self->info.level);
    }
  return gin_review_new (self->record, self->info.seat, &players, GIN_EVERY_HAND);
}

const char *
gin_replay_get_text (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  return self->text;
}

char *
gin_replay_suggest_file_name (GinReplay *self)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), NULL);

  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (self->info.updated_at);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%F-%H%M") : g_strdup ("match");

  return g_strdup_printf ("%s-%s.gin", gin_variant_get (self->info.game)->name, when);
}

static GinSessionTerms
get_terms (GinSession *session)
{
  const GinReplay *self = GIN_REPLAY (session);

  return (GinSessionTerms){ &self->record->match.table.rules, self->info.seat, GIN_COACHING_NONE,
                            self->info.kind == GIN_SAVE_DAILY,
                            .open_hands = self->so_far->match.hands };
}

static GinPlayer
get_player (GinSession *session, GinSeat seat)
{
  return (GinPlayer){ gin_save_seat_name (&GIN_REPLAY (session)->info, seat) };
}

static guint
count_events (GinSession *session)
{
  return GIN_REPLAY (session)->so_far->events->len;
}

static GinEvent
get_event (GinSession *session, guint index)
{
  return gin_record_event_for_seat (GIN_REPLAY (session)->so_far, index,
                                    GIN_REPLAY (session)->info.seat);
}

static const GinRecord *
get_record (GinSession *session)
{
  return GIN_REPLAY (session)->so_far;
}

static GinUndoCheck
undo (GinSession *session, GinUndoDirection direction, bool only_check)
{
  return GIN_UNDO_FORBIDDEN;
}

/* It can only be watched, so it has no way to play. */
static void
session_init (GinSessionInterface *iface)
{
  iface->get_terms = get_terms;
  iface->get_player = get_player;
  iface->count_events = count_events;
  iface->get_event = get_event;
  iface->get_record = get_record;
  iface->undo = undo;
}
