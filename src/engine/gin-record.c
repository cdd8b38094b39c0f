#include "engine/gin-record.h"

GinRecord *
gin_record_new (const GinRules *rules)
{
  GinRecord *record = g_new (GinRecord, 1);

  gin_match_init (&record->match, rules);
  record->steps = g_array_new (FALSE, FALSE, sizeof (GinStep));
  record->events = g_array_new (FALSE, FALSE, sizeof (GinEvent));
  return record;
}

void
gin_record_free (GinRecord *record)
{
  g_array_unref (record->steps);
  g_array_unref (record->events);
  g_free (record);
}

GinRecord *
gin_record_copy (const GinRecord *record, guint steps)
{
  GinRecord *copy = gin_record_new (&record->match.table.rules);

  for (guint i = 0; i < MIN (steps, record->steps->len); i++)
    gin_record_add (copy, &g_array_index (record->steps, GinStep, i));
  return copy;
}

GinRefusal
gin_record_add (GinRecord *record, const GinStep *step)
{
  GinStep completed = *step;
  GinEvents events;
  const GinRefusal refusal = gin_match_apply (&record->match, &completed, &events);

  if (refusal == GIN_ALLOWED)
    {
      g_array_append_val (record->steps, completed);
      g_array_append_vals (record->events, events.events, (guint) events.count);
    }
  return refusal;
}

GinEvent
gin_record_event_for_seat (const GinRecord *record, guint index, GinSeat seat)
{
  return gin_event_for_seat (&g_array_index (record->events, GinEvent, index), seat);
}

void
gin_record_view (const GinRecord *record, GinSeat seat, GinView *view)
{
  gin_view_init (view, &record->match.table.rules, seat);
  for (guint i = 0; i < record->events->len; i++)
    {
      const GinEvent event = gin_record_event_for_seat (record, i, seat);

      gin_view_apply (view, &event);
    }
}
