#include "server/tables/gin-table-history.h"

enum
{
  WORD_BITS = 32,
  N_WORDS = sizeof (GinTableEvent) / sizeof (guint32),
  N_MASKS = (N_WORDS + WORD_BITS - 1) / WORD_BITS
};

typedef union
{
  guint32 words[N_WORDS];
  GinTableEvent table_event;
} Unpacked;

G_STATIC_ASSERT (sizeof (GinTableEvent) == N_WORDS * sizeof (guint32));

void
gin_table_history_init (GinTableHistory *history)
{
  *history = (GinTableHistory){ g_array_new (FALSE, FALSE, sizeof (guint32)),
                                g_array_new (FALSE, FALSE, sizeof (guint)),
                                g_ptr_array_new_with_free_func (g_free) };
}

void
gin_table_history_clear (GinTableHistory *history)
{
  g_array_unref (history->words);
  g_array_unref (history->starts);
  g_ptr_array_unref (history->texts);
}

void
gin_table_history_add (GinTableHistory *history, GinTableEvent *table_event)
{
  const Unpacked whole = { .table_event = *table_event };
  guint32 packed[N_MASKS + N_WORDS] = { 0 };
  guint length = N_MASKS;

  for (int i = 0; i < N_WORDS; i++)
    if (whole.words[i] != 0)
      {
        packed[i / WORD_BITS] |= 1U << i % WORD_BITS;
        packed[length++] = whole.words[i];
      }
  g_array_append_val (history->starts, history->words->len);
  g_array_append_vals (history->words, packed, length);
  if (table_event->text != NULL)
    g_ptr_array_add (history->texts, g_steal_pointer (&table_event->text));
}

int
gin_table_history_count (const GinTableHistory *history)
{
  return (int) history->starts->len;
}

GinTableEvent
gin_table_history_get (const GinTableHistory *history, int number)
{
  const guint32 *masks =
      &g_array_index (history->words, guint32, g_array_index (history->starts, guint, number - 1));
  const guint32 *next = masks + N_MASKS;
  Unpacked whole;

  for (int i = 0; i < N_WORDS; i++)
    whole.words[i] = masks[i / WORD_BITS] >> i % WORD_BITS & 1 ? *next++ : 0;
  return whole.table_event;
}
