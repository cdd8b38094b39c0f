#include "model/table/gin-tracker.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

#define JOKER_SIGN "★"

enum
{
  UNSEEN,
  MINE,
  DISCARDED,
  ON_TABLE,
  HELD, /* by the first seat; the other seats follow */
  N_PLACES = HELD + GIN_MAX_SEATS
};

typedef struct
{
  GinCards cards;
  char *title;
} Place;

typedef char *(*Wording) (GinCards cards);

static void
find_places (const GinNarrator *narrator, Place places[N_PLACES])
{
  const GinView *view = narrator->view;
  const GinTable *table = &view->table;

  /* Translators: where a card of any gender is, or several are. */
  places[UNSEEN] = (Place){ gin_view_unseen (view), g_strdup (_ ("Unseen")) };
  places[MINE] = (Place){ view->hand, g_strdup (_ ("Yours")) };
  places[DISCARDED] = (Place){ gin_table_pile_cards (table), g_strdup (_ ("Discarded")) };
  places[ON_TABLE] =
      (Place){ gin_melds_cards (&table->table_melds.melds), g_strdup (_ ("On the table")) };
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (seat != view->seat)
      /* Translators: %s is a player. */
      places[HELD + seat] = (Place){ table->picked_up[seat],
                                     gin_words_format (_ ("Held by %s"), narrator->names[seat]) };
}

static char *
word_count (GinCards cards)
{
  return g_strdup_printf ("%d", gin_cards_count (cards));
}

static void
put_heading (GinCardList *cells, int key, const Place places[N_PLACES], GinCards cards,
             const char *name, const char *sign, Wording wording)
{
  g_autoptr (GString) label = g_string_new (NULL);
  g_autofree char *text =
      g_strdup_printf ("%s%d", sign, gin_cards_count (cards & places[UNSEEN].cards));

  /* Translators: %s is a rank or a suit, before the list of where its cards are. */
  gin_words_add_taken (label, gin_words_sentence (C_ ("tracker", "%s."), name));
  for (int i = 0; i < N_PLACES; i++)
    if (cards & places[i].cards)
      {
        g_autofree char *these = wording (cards & places[i].cards);

        /* Translators: a place, then what is there: "Yours: clubs and hearts." */
        gin_words_add (label, C_ ("tracker", "%s: %s."), places[i].title, these);
      }
  gin_card_list_put (cells, key,
                     &(GinCardLook){ GIN_CARD_SPACE, .caption = text, .label = label->str });
}

static void
put_card (GinCardList *cells, int key, const Place places[N_PLACES], GinCard card)
{
  int place = UNSEEN;

  while (place < N_PLACES - 1 && !gin_cards_has (places[place].cards, card))
    place++;

  g_autofree char *label =
      /* Translators: a card, then its place: "King of clubs. Discarded." */
      gin_words_sentence (C_ ("tracker", "%s. %s."), gin_words_card (card), places[place].title);

  gin_card_list_put (
      cells, key,
      &(GinCardLook){ card,
                      .caption = gin_card_is_joker (card) ? JOKER_SIGN
                                                          : gin_words_index (gin_card_rank (card)),
                      .label = label, .marked = place >= HELD, .selected = place == MINE,
                      .dimmed = place == DISCARDED || place == ON_TABLE });
}

void
gin_tracker_show (GinCardList *cells, const GinNarrator *narrator)
{
  g_return_if_fail (GIN_IS_CARD_LIST (cells));

  const GinCards deck = gin_rules_deck (&narrator->view->table.rules);
  Place places[N_PLACES] = { 0 };
  int key = 0;

  find_places (narrator, places);
  put_heading (cells, key++, places, deck, _ ("All cards"), "", word_count);
  for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
    put_heading (cells, key++, places, gin_cards_of_rank (rank), gin_words_ranks (rank), "",
                 gin_words_suits_of);
  for (GinSuit suit = 0; suit < GIN_N_SUITS; suit++)
    {
      put_heading (cells, key++, places, gin_cards_of_suit (suit), gin_words_suit (suit),
                   gin_words_suit_sign (suit), gin_words_ranks_of);
      for (int rank = GIN_ACE; rank <= GIN_KING; rank++)
        put_card (cells, key++, places, gin_card (rank, suit));
    }
  if (deck & GIN_JOKERS)
    put_heading (cells, key++, places, GIN_JOKERS, gin_words_jokers (), JOKER_SIGN, word_count);
  for (GinCards left = deck & GIN_JOKERS; left;)
    put_card (cells, key++, places, gin_cards_pop (&left));
  gin_card_list_commit (cells);
  for (int i = 0; i < N_PLACES; i++)
    g_free (places[i].title);
}
