#include "support/gin-test.h"

#include <string.h>

/* Not g_intern_string(): GLib leaks its table of quarks each time that it grows. */
const char *
gin_test_keep (const char *text)
{
  static GStringChunk *kept;

  if (kept == NULL)
    kept = g_string_chunk_new (4096);
  return g_string_chunk_insert_const (kept, text);
}

GinCard
gin_test_card (const char *code)
{
  g_autofree char *lower = g_ascii_strdown (code, -1);
  const GinCard card = gin_card_parse (lower);

  g_assert_cmpint (card, !=, GIN_NO_CARD);
  return card;
}

GinCards
gin_test_cards (const char *codes)
{
  g_auto (GStrv) words = g_strsplit (codes, " ", -1);
  GinCards cards = 0;

  for (char **word = words; *word != NULL; word++)
    cards |= gin_cards_of (gin_test_card (*word));
  return cards;
}

const char *
gin_test_cards_text (GinCards cards)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gin_cards_write (cards, text);
  return gin_test_keep (text->str);
}

const char *
gin_test_melds_text (const GinMelds *melds)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gin_melds_write (melds, text);
  return gin_test_keep (text->str);
}

const char *
gin_test_move_text (const GinMove *move)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gin_move_write (move, text);
  return gin_test_keep (text->str);
}

GinRecord *
gin_test_record (const char *text)
{
  GinParseError parse_error;
  GinRecord *record = gin_record_read (text, strlen (text), &parse_error);

  if (record == NULL)
    g_error ("Fault %d (refusal %d) at line %d of:\n%s", parse_error.code, parse_error.refusal,
             parse_error.line, text);
  return record;
}

GinView
gin_test_view (const char *text, GinSeat seat)
{
  g_autoptr (GinRecord) record = gin_test_record (text);
  GinView view;

  gin_record_view (record, seat, &view);
  return view;
}

GinCards
gin_test_random_hand (uint64_t *random, int size, bool dense)
{
  const int ranks = dense ? 5 : GIN_N_RANKS;
  const int lowest = GIN_ACE + gin_random_below (random, GIN_N_RANKS - ranks + 1);
  GinCards hand = 0;

  while (gin_cards_count (hand) < size)
    {
      const int rank = lowest + gin_random_below (random, ranks);

      hand |= gin_cards_of (gin_card (rank, (GinSuit) gin_random_below (random, GIN_N_SUITS)));
    }
  return hand;
}

GinCards
gin_test_turn_ranks (GinCards cards, int steps)
{
  while (steps-- > 0)
    cards = gin_cards_above (cards);
  return cards;
}

int
gin_test_exhaustive_deadwood (GinAces aces, GinCards hand)
{
  if (hand == 0)
    return 0;

  const GinCard card = gin_cards_first (hand);
  const GinCards others = gin_cards_without (hand, card);
  const GinCards kin[] = { others & gin_cards_of_rank (gin_card_rank (card)),
                           others & gin_cards_of_suit (gin_card_suit (card)) };
  int best = (gin_card_rank (card) == GIN_ACE && aces != GIN_ACES_LOW ? 15 : gin_card_value (card))
             + gin_test_exhaustive_deadwood (aces, others);

  for (size_t i = 0; i < G_N_ELEMENTS (kin); i++)
    for (GinCards some = kin[i]; some; some = (some - 1) & kin[i])
      if (gin_meld_is_valid (some | gin_cards_of (card), aces))
        {
          const int deadwood = gin_test_exhaustive_deadwood (aces, others & ~some);

          best = MIN (best, deadwood);
        }
  return best;
}

GinRules
gin_test_random_rules (uint64_t *random, GinVariantId game, int players, GinOption last)
{
  GinRules rules = gin_rules_for_table (gin_variant_get (game), players);

  for (GinOption option = 0; option <= last; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);

      if (gin_rules_offer (&rules, option))
        rules.options[option] =
            spec->min + gin_random_below (random, MIN (spec->max - spec->min + 1, 100));
    }
  return rules;
}

const char *
gin_test_blur_chances (const char *text)
{
  g_autoptr (GRegex) chance = g_regex_new ("\\b[1-9][0-9]?%", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (chance, text, -1, 0, "N%", 0, NULL);

  return gin_test_keep (plain);
}

void
gin_test_keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}
