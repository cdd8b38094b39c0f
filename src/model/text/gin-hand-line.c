#include "model/text/gin-hand-line.h"

#include "model/base/gin-words.h"

#define JOKER "*"

static void
begin_group (GString *line)
{
  if (line->len > 0)
    g_string_append_c (line, ' ');
}

static void
add_of_one_suit (GString *line, GinCards cards, GinJokerNames names)
{
  begin_group (line);
  for (GinCards rest = cards; rest;)
    {
      const GinCard card = gin_meld_pop (&rest, cards, names);

      g_string_append (line,
                       gin_card_is_joker (card) ? JOKER : gin_words_index (gin_card_rank (card)));
    }
  if (cards & GIN_DECK)
    g_string_append (line, gin_words_suit_initial (gin_card_suit (gin_cards_first (cards))));
}

static void
add_of_one_rank (GString *line, GinCards cards)
{
  begin_group (line);
  g_string_append (line, gin_words_index (gin_card_rank (gin_cards_first (cards))));
  while (cards)
    {
      const GinCard card = gin_cards_pop (&cards);

      g_string_append (
          line, gin_card_is_joker (card) ? JOKER : gin_words_suit_initial (gin_card_suit (card)));
    }
}

static char *
write_line (const GinMelds *melds, GinCards others, bool by_suit, const char *count)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < melds->count; i++)
    if (gin_meld_is_set (gin_joker_read_meld (melds->jokers, melds->melds[i])))
      add_of_one_rank (line, melds->melds[i]);
    else
      add_of_one_suit (line, melds->melds[i], melds->jokers);
  if (melds->count > 0 && others)
    g_string_append_c (line, ',');
  for (GinSuit suit = 0; by_suit && suit < GIN_N_SUITS; suit++)
    if (others & gin_cards_of_suit (suit))
      add_of_one_suit (line, others & gin_cards_of_suit (suit), (GinJokerNames){ 0 });
  if (by_suit && (others & GIN_JOKERS))
    add_of_one_suit (line, others & GIN_JOKERS, (GinJokerNames){ 0 });
  while (!by_suit && others)
    add_of_one_suit (line, gin_cards_of (gin_cards_pop_lowest (&others)), (GinJokerNames){ 0 });
  g_string_append (line, count);
  return g_string_free (line, FALSE);
}

char *
gin_hand_line_write (const GinNarrator *narrator)
{
  const GinView *view = narrator->view;
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinMelds none = { 0 };
  const GinMelds *melds = narrator->plain ? &none : &layout.melds;
  g_autofree char *count =
      narrator->plain ? g_strdup ("") : g_strdup_printf (" =%d", layout.deadwood);

  for (int by_suit = 0; by_suit <= 1; by_suit++)
    {
      g_autofree char *line =
          write_line (melds, view->hand & ~gin_melds_cards (melds), by_suit, count);

      if (g_utf8_strlen (line, -1) <= GIN_HAND_LINE_CELLS)
        return g_steal_pointer (&line);
    }
  return write_line (&none, view->hand, true, count);
}
