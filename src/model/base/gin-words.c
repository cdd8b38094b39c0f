#include "model/base/gin-words.h"

#include "model/base/gin-grammar.h"
#include "util/gin-i18n.h"
#include "util/gin-plain-text.h"

static const char *const indices[GIN_N_RANKS] = {
  /* Translators: the mark in a card's corner, as on your language's own cards. */
  NC_ ("card corner", "A"),  NC_ ("card corner", "2"), NC_ ("card corner", "3"),
  NC_ ("card corner", "4"),  NC_ ("card corner", "5"), NC_ ("card corner", "6"),
  NC_ ("card corner", "7"),  NC_ ("card corner", "8"), NC_ ("card corner", "9"),
  NC_ ("card corner", "10"), NC_ ("card corner", "J"), NC_ ("card corner", "Q"),
  NC_ ("card corner", "K"),
};

static const char *const ranks[GIN_N_RANKS] = {
  /* Translators: a rank alone, as at either end of a run. Each may have forms. */
  NC_ ("rank", "ace"),  NC_ ("rank", "2"),  NC_ ("rank", "3"),    NC_ ("rank", "4"),
  NC_ ("rank", "5"),    NC_ ("rank", "6"),  NC_ ("rank", "7"),    NC_ ("rank", "8"),
  NC_ ("rank", "9"),    NC_ ("rank", "10"), NC_ ("rank", "jack"), NC_ ("rank", "queen"),
  NC_ ("rank", "king"),
};

static const char *const plurals[GIN_N_RANKS] = {
  /* Translators: the cards of one rank, as in a set. Each may have forms. */
  NC_ ("rank", "aces"),  NC_ ("rank", "twos"),  NC_ ("rank", "threes"), NC_ ("rank", "fours"),
  NC_ ("rank", "fives"), NC_ ("rank", "sixes"), NC_ ("rank", "sevens"), NC_ ("rank", "eights"),
  NC_ ("rank", "nines"), NC_ ("rank", "tens"),  NC_ ("rank", "jacks"),  NC_ ("rank", "queens"),
  NC_ ("rank", "kings"),
};

static const char *const bare_cards[GIN_N_RANKS] = {
  /* Translators: a card in a label or a list. %s is the suit. Each may have forms. */
  NC_ ("card", "ace of %s"),  NC_ ("card", "2 of %s"),    NC_ ("card", "3 of %s"),
  NC_ ("card", "4 of %s"),    NC_ ("card", "5 of %s"),    NC_ ("card", "6 of %s"),
  NC_ ("card", "7 of %s"),    NC_ ("card", "8 of %s"),    NC_ ("card", "9 of %s"),
  NC_ ("card", "10 of %s"),   NC_ ("card", "jack of %s"), NC_ ("card", "queen of %s"),
  NC_ ("card", "king of %s"),
};

static const char *const definite_cards[GIN_N_RANKS] = {
  /* Translators: a card in a sentence. %s is the suit. Add whatever forms your sentences need, as
     in "das %1$s-Ass|dat=dem %1$s-Ass|it=es", and ask for one with "%s{dat}", or with "%s{Dat}" for
     a capital. See docs/translating.md. */
  NC_ ("card", "the ace of %s"),  NC_ ("card", "the 2 of %s"),    NC_ ("card", "the 3 of %s"),
  NC_ ("card", "the 4 of %s"),    NC_ ("card", "the 5 of %s"),    NC_ ("card", "the 6 of %s"),
  NC_ ("card", "the 7 of %s"),    NC_ ("card", "the 8 of %s"),    NC_ ("card", "the 9 of %s"),
  NC_ ("card", "the 10 of %s"),   NC_ ("card", "the jack of %s"), NC_ ("card", "the queen of %s"),
  NC_ ("card", "the king of %s"),
};

static const char *const suits[GIN_N_SUITS] = {
  /* Translators: a suit, as in a card's name. Each may have forms. */
  NC_ ("suit", "clubs"),
  NC_ ("suit", "diamonds"),
  NC_ ("suit", "hearts"),
  NC_ ("suit", "spades"),
};

static const char *const suit_initials[GIN_N_SUITS] = {
  /* Translators: a suit in a card's short name for braille, such as "KC" for the king of clubs. The
     four must differ. */
  NC_ ("suit initial", "C"),
  NC_ ("suit initial", "D"),
  NC_ ("suit initial", "H"),
  NC_ ("suit initial", "S"),
};

static const struct
{
  const char *bare;
  const char *definite;
  const char *brief;
} jokers[GIN_N_JOKERS] = {
  /* Translators: a joker's name in a list, in a sentence and in braille. It needs the same forms
   * as the other cards. */
  { NC_ ("card", "red joker"), NC_ ("card", "the red joker"), NC_ ("short card name", "JR") },
  { NC_ ("card", "black joker"), NC_ ("card", "the black joker"), NC_ ("short card name", "JB") },
};

/* Like the language, it holds for a whole thread. */
static _Thread_local bool short_names;

void
gin_words_use_short_names (bool use)
{
  short_names = use;
}

static const char *
noun (const char *context, const char *english)
{
  return gin_grammar_noun (gin_translate_in (context, english));
}

static const char *
suit_of (GinCard card)
{
  return gin_words_suit (gin_card_suit (card));
}

const char *
gin_words_suit_initial (GinSuit suit)
{
  return gin_translate_in ("suit initial", suit_initials[suit]);
}

static const char *
short_name (GinCard card)
{
  if (gin_card_is_joker (card))
    return gin_translate_in ("short card name", jokers[card - GIN_RED_JOKER].brief);

  g_autofree char *name =
      /* Translators: a card's short name: the mark in its corner, then its suit's initial. */
      gin_words_format (C_ ("short card name", "%s%s"), gin_words_index (gin_card_rank (card)),
                        gin_words_suit_initial (gin_card_suit (card)));

  return g_intern_string (name);
}

/* Each pattern comes from the tables above, and takes one string. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static const char *
with_suit (const char *const patterns[GIN_N_RANKS], GinCard card)
{
  g_autofree char *name = gin_words_format (
      gin_translate_in ("card", patterns[gin_card_rank (card) - 1]), suit_of (card));

  return gin_grammar_noun (name);
}

#pragma GCC diagnostic pop

const char *
gin_words_card (GinCard card)
{
  if (short_names)
    return short_name (card);
  if (gin_card_is_joker (card))
    return noun ("card", jokers[card - GIN_RED_JOKER].bare);
  return with_suit (bare_cards, card);
}

const char *
gin_words_the_card (GinCard card)
{
  if (short_names)
    return short_name (card);
  if (gin_card_is_joker (card))
    return noun ("card", jokers[card - GIN_RED_JOKER].definite);
  return with_suit (definite_cards, card);
}

const char *
gin_words_index (int rank)
{
  return gin_translate_in ("card corner", indices[rank - 1]);
}

const char *
gin_words_rank (int rank)
{
  return noun ("rank", ranks[rank - 1]);
}

const char *
gin_words_you (void)
{
  /* Translators: the player, in a heading or a score beside other names. It may have forms. */
  return gin_grammar_noun (C_ ("player", "You"));
}

char *
gin_words_list (const GPtrArray *items)
{
  char *list = g_strdup (items->len > 0 ? items->pdata[0] : "");

  for (guint i = 1; i < items->len; i++)
    {
      g_autofree char *so_far = list;
      const char *item = items->pdata[i];

      if (i + 1 < items->len)
        /* Translators: joins a list so far and its next item. */
        list = gin_words_format (C_ ("list", "%s, %s"), so_far, item);
      else if (gin_grammar_starts_with_sound_of_i (item))
        /* Translators: joins a list and its last item in Spanish, whose "y" becomes "e" before Inés
         * or Hilda. Other languages use their usual word. */
        list = gin_words_format (C_ ("list, before the sound i", "%s and %s"), so_far, item);
      else
        /* Translators: joins a list so far and its last item. */
        list = gin_words_format (C_ ("list", "%s and %s"), so_far, item);
    }
  return list;
}

static char *
list_each (GinCards cards, const char *(*name) (GinCard card))
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  while (cards)
    g_ptr_array_add (names, (gpointer) name (gin_cards_pop_lowest (&cards)));
  return gin_words_list (names);
}

char *
gin_words_cards (GinCards cards)
{
  return list_each (cards, gin_words_card);
}

static char *
name_laid_off (GinCard card, GinJokerNames names)
{
  /* Translators: %s is a card, such as "the 8 of hearts", in the list of what someone lays off. Ask
   * here for the form that the verb needs. */
  g_autofree char *name = gin_words_format (C_ ("card laid off", "%s"), gin_words_the_card (card));
  const int rank = gin_card_is_joker (card) ? names.ranks[card - GIN_RED_JOKER] : 0;

  /* Translators: a joker and the rank that it stands for: "the red joker as 7". */
  return rank != 0
             ? gin_words_format (C_ ("card laid off", "%s as %s"), name, gin_words_rank (rank))
             : g_steal_pointer (&name);
}

char *
gin_words_layoffs (GinCards cards, GinJokerNames names)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  while (cards)
    g_ptr_array_add (items, name_laid_off (gin_cards_pop_lowest (&cards), names));
  return gin_words_list (items);
}

const char *
gin_words_ranks (int rank)
{
  return noun ("rank", plurals[rank - 1]);
}

const char *
gin_words_jokers (void)
{
  return gin_grammar_noun (C_ ("rank", "jokers"));
}

const char *
gin_words_suit (GinSuit suit)
{
  return noun ("suit", suits[suit]);
}

static const char *
rank_of (GinCard card)
{
  return gin_words_rank (gin_card_rank (card));
}

char *
gin_words_ranks_of (GinCards cards)
{
  return list_each (cards, rank_of);
}

char *
gin_words_suits_of (GinCards cards)
{
  return list_each (cards, suit_of);
}

const char *
gin_words_run_start (GinCards run)
{
  GinCards rest = run;

  return rank_of (gin_meld_pop (&rest, run, (GinJokerNames){ 0 }));
}

const char *
gin_words_run_end (GinCards run)
{
  GinCard last = gin_cards_first (run);

  for (GinCards rest = run; rest;)
    last = gin_meld_pop (&rest, run, (GinJokerNames){ 0 });
  return rank_of (last);
}

const char *
gin_words_suit_sign (GinSuit suit)
{
  return (const char *[GIN_N_SUITS]){ "♣", "♦", "♥", "♠" }[suit];
}

char *
gin_words_joker_mark (GinJokerNames names, GinCards meld, GinCard joker)
{
  const GinCard card = gin_joker_stands_for (names, meld, joker);

  return g_strconcat (gin_words_index (gin_card_rank (card)),
                      gin_meld_is_set (gin_joker_read_meld (names, meld))
                          ? ""
                          : gin_words_suit_sign (gin_card_suit (card)),
                      NULL);
}

static char *
short_meld (GinCards meld, GinJokerNames names)
{
  GString *text = g_string_new (NULL);

  for (GinCards rest = meld; rest;)
    {
      const GinCard card = gin_meld_pop (&rest, meld, names);

      gin_words_add (text, "%s", short_name (card));
      if (gin_card_is_joker (card))
        g_string_append (g_string_append_c (text, '='),
                         gin_words_index (names.ranks[card - GIN_RED_JOKER]));
    }
  return g_string_free (text, FALSE);
}

static char *
name_set (GinCards cards)
{
  const char *rank = gin_words_ranks (gin_card_rank (gin_cards_first (cards)));
  g_autofree char *its_suits = list_each (cards, suit_of);

  if (gin_cards_count (cards) == GIN_N_SUITS)
    /* Translators: a set, such as "all four nines". */
    return gin_words_format (_ ("all four %s"), rank);
  /* Translators: a set, such as "nines of clubs, diamonds and spades". */
  return gin_words_format (C_ ("set", "%s of %s"), rank, its_suits);
}

static char *
name_run (GinCards run)
{
  /* Translators: a run, such as "5 to 7 of hearts". */
  return gin_words_format (_ ("%s to %s of %s"), gin_words_run_start (run), gin_words_run_end (run),
                           suit_of (gin_cards_first (run)));
}

char *
gin_words_meld (GinCards meld, GinJokerNames names)
{
  const GinCards read = gin_joker_read_meld (names, meld);
  const gulong count = (gulong) gin_cards_count (meld & GIN_JOKERS);

  if (short_names)
    return short_meld (meld, names);

  g_autofree char *name = gin_meld_is_set (read) ? name_set (meld & GIN_DECK) : name_run (read);
  g_autofree char *missing = list_each (read & ~meld, rank_of);

  if (count == 0)
    return g_steal_pointer (&name);
  if (gin_meld_is_set (read) && gin_cards_count (meld & GIN_DECK) == 1)
    return gin_words_format (ngettext ("%s with a joker as %s", "%s with jokers as %s", count),
                             gin_words_card (gin_cards_first (meld & GIN_DECK)),
                             gin_words_ranks (gin_card_rank (gin_cards_first (read))));
  if (gin_meld_is_set (read))
    /* Translators: %s is a set's real cards, such as "nines of clubs and diamonds". */
    return gin_words_format (ngettext ("%s with a joker", "%s with both jokers", count), name);
  /* Translators: such as "4 to 6 of spades with a joker as 5". */
  return gin_words_format (ngettext ("%s with a joker as %s", "%s with jokers as %s", count), name,
                           missing);
}

char *
gin_words_melds (const GinMelds *melds)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < melds->count; i++)
    {
      g_autofree char *meld = gin_words_meld (melds->melds[i], melds->jokers);

      if (i > 0)
        /* Translators: stands between two melds in a list. */
        g_string_append (text, C_ ("between melds", "; "));
      g_string_append (text, meld);
    }
  return g_string_free (text, FALSE);
}

int
gin_words_percent (float chance)
{
  const int percent = (int) ((200 * chance + 1) / 2);
  const int minimum = chance > 0 ? 1 : 0;
  const int maximum = chance < 1 ? 99 : 100;

  return CLAMP (percent, minimum, maximum);
}

const char *
gin_words_chance (float chance)
{
  /* Translators: a chance in percent. */
  g_autofree char *text = gin_words_format (_ ("%d%%"), gin_words_percent (chance));

  return g_intern_string (text);
}

char *
gin_words_format (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *text = gin_grammar_format (format, arguments);

  va_end (arguments);
  return text;
}

char *
gin_words_sentence (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = gin_grammar_format (format, arguments);
  GString *sentence = g_string_new (text);

  va_end (arguments);
  gin_grammar_capitalize (sentence, 0);
  return g_string_free (sentence, FALSE);
}

void
gin_words_add (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *sentence = gin_grammar_format (format, arguments);

  va_end (arguments);
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

char *
gin_words_sanitize (const char *text)
{
  return gin_text_make_plain (text, G_MAXINT);
}

void
gin_words_add_taken (GString *text, char *sentences)
{
  if (*sentences != '\0')
    gin_words_add (text, "%s", sentences);
  g_free (sentences);
}

char *
gin_words_signed (int number)
{
  return number == 0 ? g_strdup ("0")
                     : g_strdup_printf ("%s%d", number > 0 ? "+" : "−", ABS (number));
}
