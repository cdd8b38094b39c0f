#include "server/tables/gin-history.h"

enum
{
  WORD_BITS = 32,
  N_WORDS = sizeof (GinEntry) / sizeof (guint32),
  N_MASKS = (N_WORDS + WORD_BITS - 1) / WORD_BITS
};

typedef union
{
  guint32 words[N_WORDS];
  GinEntry entry;
} Unpacked;

G_STATIC_ASSERT (sizeof (GinEntry) == N_WORDS * sizeof (guint32));

void
gin_history_init (GinHistory *history)
{
  *history = (GinHistory){ g_array_new (FALSE, FALSE, sizeof (guint32)),
                           g_array_new (FALSE, FALSE, sizeof (guint)),
                           g_ptr_array_new_with_free_func (g_free) };
}

void
gin_history_clear (GinHistory *history)
{
  g_array_unref (history->words);
  g_array_unref (history->starts);
  g_ptr_array_unref (history->texts);
}

void
gin_history_add (GinHistory *history, GinEntry *entry)
{
  const Unpacked whole = { .entry = *entry };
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
  if (entry->text != NULL)
    g_ptr_array_add (history->texts, g_steal_pointer (&entry->text));
}

int
gin_history_count (const GinHistory *history)
{
  return (int) history->starts->len;
}

GinEntry
gin_history_get (const GinHistory *history, int number)
{
  const guint32 *masks =
      &g_array_index (history->words, guint32, g_array_index (history->starts, guint, number - 1));
  const guint32 *next = masks + N_MASKS;
  Unpacked whole;

  for (int i = 0; i < N_WORDS; i++)
    whole.words[i] = masks[i / WORD_BITS] >> i % WORD_BITS & 1 ? *next++ : 0;
  return whole.entry;
}
