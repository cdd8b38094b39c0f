#include "model/game/gin-review.h"

#include "model/base/gin-row.h"
#include "model/game/gin-practice.h"
#include "util/gin-i18n.h"
#include "util/gin-signal.h"

typedef struct
{
  GinRecord *record;
  GinSeat seat;
  int hand;
} Subject;

struct _GinReview
{
  GObject parent_instance;
  GinRecord *record;
  GinSeat seat;
  int hand;
  char *names[GIN_MAX_SEATS];
  GinRival rivals[GIN_MAX_SEATS];
  GCancellable *cancellable;
  GinAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (GinReview, gin_review, G_TYPE_OBJECT)

static guint finished_signal;

static void
on_analysed (GObject *object, GAsyncResult *result, gpointer self)
{
  GinAnalysis *analysis = gin_analysis_finish (result);

  /* Cancelled, so the review is gone. */
  if (analysis == NULL)
    return;

  GIN_REVIEW (self)->analysis = analysis;
  g_signal_emit (self, finished_signal, 0);
}

static GinNarrator
get_narrator (const GinReview *self, const GinView *view)
{
  GinNarrator narrator = { .view = view };

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      narrator.names[seat] = self->names[seat];
      narrator.rivals[seat] = self->rivals[seat];
    }

  return narrator;
}

char *
gin_review_describe (GinReview *self)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  return self->hand == GIN_EVERY_HAND ? g_strdup (_ ("The whole match"))
                                      : g_strdup_printf (_ ("Hand %d"), self->hand);
}

guint
gin_review_count (GinReview *self)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), 0);

  return MIN (self->analysis->mistakes->len, GIN_MISTAKES_IN_REVIEW);
}

GPtrArray *
gin_review_new_verdict (GinReview *self)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  GinView view;
  const GinNarrator narrator = get_narrator (self, &view);
  GPtrArray *rows = gin_rows_new ();

  gin_record_view (self->record, self->seat, &view);
  gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_review_verdict (gin_review_count (self)));
  if (self->hand == GIN_EVERY_HAND)
    gin_narrator_add_figures (&narrator, &self->analysis->figures, rows);

  return rows;
}

GPtrArray *
gin_review_new_rows (GinReview *self, guint index)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  const GinDecision *mistake = &g_array_index (self->analysis->mistakes, GinDecision, index);
  const GinNarrator narrator = get_narrator (self, &mistake->view);
  GPtrArray *rows = gin_rows_new ();

  gin_narrator_add_mistake (&narrator, mistake, rows);

  return rows;
}

GinRecord *
gin_review_try_again (GinReview *self, guint index)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  return gin_practice_record (self->record, self->seat, 0,
                              g_array_index (self->analysis->mistakes, GinDecision, index).step);
}

static void
finalize (GObject *object)
{
  GinReview *self = GIN_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  gin_record_free (self->record);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    g_free (self->names[seat]);
  g_clear_pointer (&self->analysis, gin_analysis_free);
  G_OBJECT_CLASS (gin_review_parent_class)->finalize (object);
}

static void
gin_review_class_init (GinReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  finished_signal = GIN_SIGNAL (klass, "finished", 0);
}

static void
gin_review_init (GinReview *self)
{
  self->cancellable = g_cancellable_new ();
}

GinReview *
gin_review_new (const GinRecord *record, GinSeat seat, const GinNarrator *players, int hand)
{
  GinReview *self = g_object_new (GIN_TYPE_REVIEW, NULL);

  self->record = gin_record_copy (record, record->steps->len);
  self->seat = seat;
  self->hand = hand;
  for (GinSeat other = 0; other < GIN_MAX_SEATS; other++)
    {
      self->names[other] = g_strdup (players->names[other]);
      self->rivals[other] = players->rivals[other];
    }
  gin_analysis_start (record, seat, hand, G_PRIORITY_DEFAULT, self->cancellable, on_analysed, self);
  return self;
}
