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
  Subject *subject; /* shared with the thread, and never changed */
  char *names[GIN_MAX_SEATS];
  GinRival rivals[GIN_MAX_SEATS];
  GCancellable *cancellable;
  GArray *mistakes;
};

G_DEFINE_FINAL_TYPE (GinReview, gin_review, G_TYPE_OBJECT)

static guint finished_signal;

static void
clear_subject (gpointer subject)
{
  gin_record_free (((Subject *) subject)->record);
}

static void
release_subject (gpointer subject)
{
  g_atomic_rc_box_release_full (subject, clear_subject);
}

static void
find_mistakes (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Subject *subject = data;

  g_task_return_pointer (task,
                         gin_mistakes_find (subject->record, subject->seat, subject->hand,
                                            GIN_MAX_MISTAKES, cancellable),
                         (GDestroyNotify) g_array_unref);
}

static void
on_found (GObject *object, GAsyncResult *result, gpointer self)
{
  GArray *mistakes = g_task_propagate_pointer (G_TASK (result), NULL);

  /* Cancelled, so the review is gone. */
  if (mistakes == NULL)
    return;
  GIN_REVIEW (self)->mistakes = mistakes;
  g_signal_emit (self, finished_signal, 0);
}

char *
gin_review_describe (GinReview *self)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  return self->subject->hand == GIN_EVERY_HAND
             ? g_strdup (_ ("The whole match"))
             : g_strdup_printf (_ ("Hand %d"), self->subject->hand);
}

guint
gin_review_count (GinReview *self)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), 0);

  return self->mistakes->len;
}

GPtrArray *
gin_review_new_rows (GinReview *self, guint index)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  const GinMistake *mistake = &g_array_index (self->mistakes, GinMistake, index);
  GinNarrator narrator = { .view = &mistake->view };
  GPtrArray *rows = gin_rows_new ();

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      narrator.names[seat] = self->names[seat];
      narrator.rivals[seat] = self->rivals[seat];
    }
  gin_narrator_add_mistake (&narrator, mistake, rows);
  return rows;
}

GinRecord *
gin_review_try_again (GinReview *self, guint index)
{
  g_return_val_if_fail (GIN_IS_REVIEW (self), NULL);

  return gin_practice_record (self->subject->record, self->subject->seat, 0,
                              g_array_index (self->mistakes, GinMistake, index).step);
}

static void
finalize (GObject *object)
{
  GinReview *self = GIN_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  release_subject (self->subject);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    g_free (self->names[seat]);
  g_clear_pointer (&self->mistakes, g_array_unref);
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
  self->subject = g_atomic_rc_box_new0 (Subject);
}

GinReview *
gin_review_new (const GinRecord *record, GinSeat seat, const GinNarrator *players, int hand)
{
  GinReview *self = g_object_new (GIN_TYPE_REVIEW, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_found, self);

  *self->subject = (Subject){ gin_record_copy (record, record->steps->len), seat, hand };
  for (GinSeat other = 0; other < GIN_MAX_SEATS; other++)
    {
      self->names[other] = g_strdup (players->names[other]);
      self->rivals[other] = players->rivals[other];
    }
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->subject), release_subject);
  g_task_run_in_thread (task, find_mistakes);
  return self;
}
