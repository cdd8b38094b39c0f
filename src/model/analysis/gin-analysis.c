#include "model/analysis/gin-analysis.h"

#include "model/analysis/gin-luck.h"

#include <math.h>
#include <sys/resource.h>

enum
{
  LOWEST_PRIORITY = 19
};

void
gin_figures_add (GinFigures *sum, const GinFigures *part)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      gin_skill_add (&sum->skills[seat], &part->skills[seat]);
      sum->luck[seat] += part->luck[seat];
    }
}

static void
add_decision (GinAnalysis *analysis, const GinView *view, guint index, GinMove move, GinSeat seat)
{
  GinDecision decision;

  if (!gin_decision_judge (&decision, view, index, move))
    return;

  gin_skill_add_decision (&analysis->figures.skills[move.seat], decision.kind, decision.cost);
  if (move.seat == seat && gin_decision_is_mistake (&decision))
    g_array_append_val (analysis->mistakes, decision);
}

static void
add_step (GinAnalysis *analysis, const GinPosition *before, const GinTendencies *tendencies,
          guint index, const GinStep *step, GinSeat seat)
{
  float luck[GIN_MAX_SEATS];

  if (step->type == GIN_STEP_MOVE && !gin_move_ends_match (step->move.type))
    add_decision (analysis, gin_position_get_mover (before), index, step->move, seat);
  if (!gin_luck_of_step (before, tendencies, step, luck))
    return;

  const GinSwing swing = { index, luck[seat] };

  g_array_append_val (analysis->swings, swing);
  for (GinSeat other = 0; other < GIN_MAX_SEATS; other++)
    analysis->figures.luck[other] += luck[other];
}

static int
larger_first (float a, float b)
{
  return (fabsf (a) < fabsf (b)) - (fabsf (a) > fabsf (b));
}

static int
compare_mistakes (gconstpointer a, gconstpointer b)
{
  return larger_first (((const GinDecision *) a)->cost, ((const GinDecision *) b)->cost);
}

static int
compare_swings (gconstpointer a, gconstpointer b)
{
  return larger_first (((const GinSwing *) a)->points, ((const GinSwing *) b)->points);
}

GinAnalysis *
gin_analysis_new (const GinRecord *record, GinSeat seat, int hand, GCancellable *cancellable)
{
  GinAnalysis *analysis = g_new0 (GinAnalysis, 1);
  GinTendencies tendencies[GIN_MAX_SEATS] = { 0 };
  GinPosition position;

  analysis->mistakes = g_array_new (FALSE, FALSE, sizeof (GinDecision));
  analysis->swings = g_array_new (FALSE, FALSE, sizeof (GinSwing));
  gin_position_init (&position, &record->match.table.rules);
  for (guint i = 0; i < record->steps->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GinStep *step = &g_array_index (record->steps, GinStep, i);
      const int number = position.match.table.hand_number + (step->type == GIN_STEP_DEAL);

      if (hand != GIN_EVERY_HAND && number > hand)
        break;
      if (hand == GIN_EVERY_HAND || hand == number)
        add_step (analysis, &position, tendencies, i, step, seat);
      if (step->type == GIN_STEP_MOVE)
        gin_tendencies_note (&tendencies[step->move.seat], &position.views[step->move.seat],
                             &step->move);
      gin_position_apply (&position, *step);
    }
  g_array_sort (analysis->mistakes, compare_mistakes);
  g_array_sort (analysis->swings, compare_swings);

  return analysis;
}

void
gin_analysis_free (GinAnalysis *analysis)
{
  g_array_unref (analysis->mistakes);
  g_array_unref (analysis->swings);
  g_free (analysis);
}

typedef struct
{
  GinRecord *record;
  GinSeat seat;
  int hand;
} Subject;

static void
free_subject (gpointer subject)
{
  gin_record_free (((Subject *) subject)->record);
  g_free (subject);
}

static void
analyse (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Subject *subject = data;

  g_task_return_pointer (
      task, gin_analysis_new (subject->record, subject->seat, subject->hand, cancellable),
      (GDestroyNotify) gin_analysis_free);
}

static void
analyse_at_leisure (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;

  /* On Linux this is for the calling thread alone. */
  setpriority (PRIO_PROCESS, 0, LOWEST_PRIORITY);
  analyse (task, NULL, g_task_get_task_data (task), g_task_get_cancellable (task));
}

/* Its thread is its own, since a priority that has been lowered cannot be raised again. */
static gpointer
new_low_priority_pool (gpointer unused)
{
  return g_thread_pool_new (analyse_at_leisure, NULL, 1, TRUE, NULL);
}

void
gin_analysis_start (const GinRecord *record, GinSeat seat, int hand, int priority,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  static GOnce pool = G_ONCE_INIT;
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  const Subject subject = { gin_record_copy (record, record->steps->len), seat, hand };

  g_task_set_task_data (task, g_memdup2 (&subject, sizeof subject), free_subject);
  g_task_set_priority (task, priority);
  if (priority == G_PRIORITY_LOW)
    g_thread_pool_push (g_once (&pool, new_low_priority_pool, NULL), g_object_ref (task), NULL);
  else
    g_task_run_in_thread (task, analyse);
}

GinAnalysis *
gin_analysis_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
