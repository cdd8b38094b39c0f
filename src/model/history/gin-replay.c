#include "model/history/gin-replay.h"

#include "model/base/gin-words.h"
#include "model/game/gin-practice.h"
#include "model/history/gin-match-list.h"
#include "model/text/gin-narrator.h"
#include "model/text/gin-rules-text.h"

#include <glib/gi18n.h>

struct _GinReplay
{
  GinModel parent_instance;
  GinSaveInfo info;
  char *text;
  GinRecord *record;
  int position; /* the last step taken */
  char *news;
};

enum
{
  TITLE,
  PROGRESS,
  ROWS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinReplay, gin_replay, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_free (GIN_REPLAY (object)->text);
  g_free (GIN_REPLAY (object)->news);
  gin_record_free (GIN_REPLAY (object)->record);
  G_OBJECT_CLASS (gin_replay_parent_class)->finalize (object);
}

static void
gin_replay_class_init (GinReplayClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [TITLE] = { "title", G_TYPE_STRING },
    [PROGRESS] = { "progress", G_TYPE_STRING },
    [ROWS] = { "rows", G_TYPE_LIST_MODEL },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_replay_init (GinReplay *self)
{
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
add_cards (GPtrArray *rows, const char *title, const char *words, const GinLayout *layout)
{
  /* Translators: "Your hand", then the sentences that list its melds and deadwood. */
  GinRow *row = gin_row_take (gin_words_format (C_ ("hand", "%s. %s"), title, words));

  gin_row_set_title (row, title);
  gin_row_set_style (row, GIN_ROW_SMALL_HAND);
  gin_card_list_show_hand (gin_row_add_cards (row), layout, GIN_LAYOFFS_TO_COME);
  g_ptr_array_add (rows, row);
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
    add_cards (rows, title, words, &layout);
  if (*melds != '\0')
    gin_rows_add (rows, GIN_ROW_PLAIN, gin_words_format (_ ("On the table. %s"), melds));
}

static void
add_piles (const GinNarrator *narrator, const GinRecord *so_far, GPtrArray *rows)
{
  const GinTable *table = &so_far->match.table;
  GinRow *pile = gin_row_take (gin_narrator_readout (narrator, GIN_READOUT_PILE));
  GString *stock = g_string_new (NULL);

  if (table->pile_count > 0)
    {
      GinCardList *cards = gin_row_add_cards (pile);

      gin_row_set_title (pile, _ ("Discards"));
      gin_row_set_style (pile, GIN_ROW_SMALL_HAND);
      for (int i = 0; i < table->pile_count; i++)
        gin_card_list_put (cards, table->pile[i], &(GinCardLook){ .card = table->pile[i] });
      gin_card_list_commit (cards);
    }
  g_ptr_array_add (rows, pile);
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

static void
show (GinReplay *self, int position)
{
  g_autoptr (GinRecord) so_far = gin_record_copy (self->record, (guint) position + 1);
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinView view;
  GinNarrator narrator = { &view };

  gin_record_view (so_far, self->info.seat, &view);
  for (GinSeat seat = 0; seat < view.table.rules.players; seat++)
    narrator.names[seat] = gin_save_seat_name (&self->info, seat);
  self->position = position;
  g_free (self->news);
  self->news = describe_step (&narrator, step_at (self, position));

  gin_rows_add (rows, GIN_ROW_TOTAL, g_strdup (self->news));
  for (int i = 0; i < view.table.rules.players; i++)
    add_seat (&narrator, so_far, (self->info.seat + i) % view.table.rules.players, rows);
  if (view.table.hand_number > 0)
    add_piles (&narrator, so_far, rows);
  gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_readout (&narrator, GIN_READOUT_SCORE));
  gin_model_take_string (self, PROGRESS,
                         gin_words_format (_ ("Hand %d of %d, step %d of %u"),
                                           view.table.hand_number,
                                           self->record->match.table.hand_number, position + 1,
                                           self->record->steps->len));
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

GinReplay *
gin_replay_new (const GinSave *save)
{
  GinRecord *record = save->info.finished ? gin_save_read_record (save) : NULL;

  if (record == NULL)
    return NULL;

  GinReplay *self = g_object_new (GIN_TYPE_REPLAY, NULL);

  self->info = save->info;
  self->text = g_strdup (save->record);
  self->record = record;
  gin_model_take_string (self, TITLE, gin_save_title (&save->info));
  show (self, MAX (find_deal (self, 0, 1), 0));
  return self;
}

static bool
go_to (GinReplay *self, int position)
{
  if (step_at (self, position) != NULL)
    show (self, position);
  return step_at (self, position) != NULL;
}

bool
gin_replay_step (GinReplay *self, int step)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  return go_to (self, self->position + step);
}

bool
gin_replay_step_hand (GinReplay *self, int step)
{
  g_return_val_if_fail (GIN_IS_REPLAY (self), false);

  const int last = (int) self->record->steps->len - 1;
  const int deal = find_deal (self, self->position + step, step);

  /* After the last deal comes the end of the match. */
  return go_to (self, deal < 0 && step > 0 && self->position < last ? last : deal);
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
