#include "model/game/gin-selection.h"

#include "engine/gin-plays.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

struct _GinSelection
{
  GinModel parent_instance;
};

enum
{
  GAME,
  PLAYS,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinSelection, gin_selection, GIN_TYPE_MODEL)

static GinGame *
game_of (GinSelection *self)
{
  return gin_model_get_object (self, GAME);
}

GinPlaysModel *
gin_selection_get_plays (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), NULL);

  return gin_model_get_object (self, PLAYS);
}

GinCards
gin_selection_get (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), 0);

  return gin_plays_model_get_selection (gin_selection_get_plays (self)).cards;
}

void
gin_selection_set (GinSelection *self, GinCards cards)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinNarrator narrator = gin_game_get_narrator (game_of (self));

  gin_plays_model_update (gin_selection_get_plays (self), &narrator, cards & narrator.view->hand);

  const GinSelectedCards selected = gin_plays_model_get_selection (gin_selection_get_plays (self));

  gin_game_show_seats (game_of (self), &selected);
  gin_selection_point_at (self, GIN_NO_CARD);
}

void
gin_selection_point_at (GinSelection *self, GinCard card)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinCards selected = gin_selection_get (self);

  if (card == GIN_NO_CARD && gin_cards_count (selected) == 1)
    card = gin_cards_first (selected);
  gin_rehearsal_model_follow (gin_game_get_rehearsal (game_of (self)), card);
}

static void
on_updating (GinSelection *self)
{
  const GinNarrator narrator = gin_game_get_narrator (game_of (self));

  gin_plays_model_update (gin_selection_get_plays (self), &narrator, 0);
}

static void
describe_selection (GinSelection *self, GString *text)
{
  GinPlaysModel *plays = gin_selection_get_plays (self);
  const int count = gin_cards_count (gin_selection_get (self));

  if (count > 1)
    gin_words_add (text, ngettext ("%d card chosen.", "%d cards chosen.", (gulong) count), count);
  if (gin_plays_model_count_choices (plays) == 0)
    return;
  if (gin_plays_model_get_offer (plays, 0)->onto == 0)
    gin_words_add (text, "%s", _ ("That is a meld."));
  else
    gin_words_add (text, "%s",
                   ngettext ("It can be laid off.", "They can be laid off.", (gulong) count));
}

static void
select_and_say (GinSelection *self, GinCards cards, bool has_added)
{
  /* Translators: said of a card, of any gender. */
  g_autoptr (GString) text = g_string_new (has_added ? _ ("Selected.") : _ ("Not selected."));

  gin_selection_set (self, cards);
  describe_selection (self, text);
  gin_game_describe (game_of (self), text->str);
}

void
gin_selection_toggle (GinSelection *self, GinCard card)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinView *view = gin_game_get_view (game_of (self));
  const GinCards selected = gin_selection_get (self);
  const GinMove discard = gin_move (GIN_MOVE_DISCARD, view->seat, card);
  /* Where no melds are laid down, cards are only ever played singly. */
  const GinCards kept =
      view->table.rules.variant->open_melds ? selected : selected & gin_cards_of (card);

  if (gin_view_may (view, GIN_MOVE_DISCARD))
    select_and_say (self, kept ^ gin_cards_of (card), !gin_cards_has (selected, card));
  else /* to hear why not */
    gin_game_play (game_of (self), &discard);
}

static void
accept (GinSelection *self, GinOffer offer)
{
  if (offer.cards == 0)
    gin_game_go_out (game_of (self));
  else
    gin_game_propose (game_of (self),
                      gin_proposal_of_offer (gin_game_get_view (game_of (self)), &offer));
}

/* For a play that is not on offer. Any name will do for a joker, since only the refusal matters. */
static void
attempt (GinSelection *self, GinCards onto)
{
  const GinTable *table = &gin_game_get_view (game_of (self))->table;
  const GinCards cards = gin_selection_get (self);
  const GinJokerNames laid = table->table_melds.melds.jokers;
  GinJokerNames ways[GIN_MAX_NAMINGS];
  const GinOffer offer = {
    cards, onto,
    gin_meld_list_namings (cards | onto, gin_rules_aces (&table->rules), laid, ways) > 0
        ? ways[0]
        : gin_joker_names_merge (laid, (GinJokerNames){ { GIN_ACE, GIN_ACE } }, cards)
  };

  gin_game_propose (game_of (self),
                    gin_proposal_of_offer (gin_game_get_view (game_of (self)), &offer));
}

void
gin_selection_accept_offer (GinSelection *self, int position)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinOffer *offer = gin_plays_model_get_offer (gin_selection_get_plays (self), position);

  if (offer != NULL)
    accept (self, *offer);
}

/* The referee's reason for refusing the likeliest meaning is the one worth hearing. */
static void
refuse_selection (GinSelection *self)
{
  const GinTable *table = &gin_game_get_view (game_of (self))->table;
  const GinMelds *melds = &table->table_melds.melds;
  const GinCards cards = gin_selection_get (self);
  GinJokerNames ways[GIN_MAX_NAMINGS];

  for (int i = 0; i < melds->count; i++)
    if (gin_meld_list_namings (melds->melds[i] | cards, gin_rules_aces (&table->rules),
                               melds->jokers, ways)
        > 0)
      {
        attempt (self, melds->melds[i]);
        return;
      }
  if (gin_cards_count (cards) > 1)
    {
      attempt (self, 0);
      return;
    }

  g_autofree char *text = gin_words_sentence (_ ("%s is selected, and fits no meld on the table."),
                                              gin_words_the_card (gin_cards_first (cards)));

  gin_game_answer (game_of (self), text);
}

bool
gin_selection_play (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), false);

  const int choices = gin_plays_model_count_choices (gin_selection_get_plays (self));

  const GinOffer *first = gin_plays_model_get_offer (gin_selection_get_plays (self), 0);

  if (gin_selection_get (self) == 0 && first != NULL && first->cards)
    select_and_say (self, first->cards, true);
  else if (gin_selection_get (self) == 0)
    gin_game_answer (game_of (self), _ ("Select the cards to play first."));
  else if (choices == 0)
    refuse_selection (self);
  else if (choices == 1)
    gin_selection_accept_offer (self, 0);
  return choices < 2;
}

bool
gin_selection_lay_on (GinSelection *self, GinCard onto)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), false);

  const GinView *view = gin_game_get_view (game_of (self));
  const GinCards meld = gin_melds_find (&view->table.table_melds.melds, onto);
  const GinCards cards = gin_selection_get (self);
  GinJokerNames ways[GIN_MAX_NAMINGS];
  const int count = cards && meld ? gin_plays_list_legal_namings (view, cards, onto, ways) : 0;

  if (count > 1)
    gin_plays_model_narrow (gin_selection_get_plays (self), onto);
  else if (count == 1)
    accept (self, (GinOffer){ cards, meld, ways[0] });
  else if (cards == 0 && gin_view_may (view, GIN_MOVE_LAYOFF))
    gin_game_answer (game_of (self), _ ("Select a card in your hand first, to lay it off here."));
  else
    attempt (self, meld ? meld : gin_cards_of (onto));
  return count < 2;
}

const char *
gin_selection_ask_for_choice (GinSelection *self)
{
  g_return_val_if_fail (GIN_IS_SELECTION (self), NULL);

  return gin_selection_get (self) & GIN_JOKERS
             ? _ ("What does the joker stand for? Down for the next card, Enter to choose.")
             : _ ("It fits elsewhere too. Down for the next place, Enter to choose.");
}

static void
play_at_once (GinSelection *self, GinMoveType type, GinCard card)
{
  const GinView *view = gin_game_get_view (game_of (self));
  const GinMove move = gin_move (type, view->seat, card);
  GinProposal proposal = gin_proposal_of_move (view, &move);

  proposal.is_one_click = true;
  gin_game_propose (game_of (self), proposal);
}

void
gin_selection_knock (GinSelection *self)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  if (gin_game_offer_knock (game_of (self)))
    play_at_once (self, GIN_MOVE_KNOCK,
                  gin_plays_model_get_knock_card (gin_selection_get_plays (self)));
}

void
gin_selection_discard (GinSelection *self)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  const GinCards cards = gin_selection_get (self);

  if (gin_cards_count (cards) != 1)
    gin_game_answer (game_of (self), _ ("Select just one card to discard."));
  else
    play_at_once (self, GIN_MOVE_DISCARD, gin_cards_first (cards));
}

void
gin_selection_explain_no_offer (GinSelection *self)
{
  g_return_if_fail (GIN_IS_SELECTION (self));

  if (gin_selection_get (self))
    refuse_selection (self);
  else
    gin_game_read (game_of (self), GIN_READOUT_PLAYS);
}

static void
gin_selection_class_init (GinSelectionClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [GAME] = { "game", GIN_TYPE_GAME },
    [PLAYS] = { "plays", GIN_TYPE_PLAYS_MODEL },
  };

  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_selection_init (GinSelection *self)
{
  gin_model_take_object (self, PLAYS, g_object_new (GIN_TYPE_PLAYS_MODEL, NULL));
}

GinSelection *
gin_selection_new (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinSelection *self = g_object_new (GIN_TYPE_SELECTION, NULL);

  gin_model_take_object (self, GAME, g_object_ref (game));
  g_signal_connect_object (game, "updating", G_CALLBACK (on_updating), self, G_CONNECT_SWAPPED);
  return self;
}
