#include "model/text/gin-parse-error-text.h"

#include "engine/gin-tokenizer.h"
#include "model/base/gin-words.h"
#include "model/text/gin-rules-text.h"
#include "util/gin-i18n.h"

static char *
bad_meld (const GinRules *rules, const GinMelds *melds)
{
  g_autoptr (GString) cards = g_string_new (NULL);
  int bad = 0;

  while (bad < melds->count - 1 && gin_meld_is_valid (melds->melds[bad], gin_rules_aces (rules)))
    bad++;
  for (GinCards left = melds->melds[bad]; left;)
    {
      gin_joker_write_card (melds->jokers, gin_cards_pop (&left), cards);
      g_string_append (cards, left ? " " : "");
    }
  return g_strdup_printf (_ ("%s is neither a run nor a set."), cards->str);
}

static char *
bad_take (const GinRules *rules, GinCard card)
{
  if (card == GIN_NO_CARD || rules->options[GIN_OPTION_MELD_TOP]
      || rules->options[GIN_OPTION_MUST_DISCARD])
    return g_strdup (_ ("The card taken would have to be played this turn, and it could not be."));
  return g_strdup_printf (
      _ ("%s is below the top of the pile, and could not be melded or laid off."),
      gin_card_code (card));
}

static char *
refusal_reason (const GinParseError *parse_error)
{
  const GinMove *move = &parse_error->move;
  const int seat = move->seat + 1;

  switch (parse_error->refusal)
    {
    case GIN_REFUSED_NO_HAND:
      return g_strdup (_ ("No hand is in play: a deal must come first."));
    case GIN_REFUSED_HAND_IN_PLAY:
      return g_strdup (_ ("The hand before this line is not over."));
    case GIN_REFUSED_MATCH_OVER:
      return g_strdup (_ ("The match is already over."));
    case GIN_REFUSED_OUT_OF_TURN:
      return g_strdup_printf (_ ("It is not seat %d’s turn."), seat);
    case GIN_REFUSED_UPCARD_ON_OFFER:
      return g_strdup_printf (_ ("Seat %d must take the first upcard or pass, not draw."), seat);
    case GIN_REFUSED_UPCARD_PASSED:
      return g_strdup_printf (_ ("Both players passed the upcard, so seat %d must draw."), seat);
    case GIN_REFUSED_NOTHING_TO_PASS:
      if (parse_error->rules.variant == NULL || !parse_error->rules.variant->open_melds)
        return g_strdup (_ ("Only the first upcard can be passed."));
      return g_strdup (parse_error->rules.variant->spread_pile
                           ? _ ("A pass replaces the draw, and only when the stock is empty.")
                           : _ ("There is no passing in this game."));
    case GIN_REFUSED_DRAW_FIRST:
      return g_strdup_printf (_ ("Seat %d must draw or take a card first."), seat);
    case GIN_REFUSED_ALREADY_DRAWN:
      return g_strdup_printf (_ ("Seat %d has already drawn, and must discard."), seat);
    case GIN_REFUSED_NOT_ON_TOP:
      return g_strdup_printf (_ ("The card on top is %s, not %s."),
                              gin_card_code (parse_error->card), gin_card_code (move->card));
    case GIN_REFUSED_NOT_HELD:
      return g_strdup_printf (_ ("Seat %d does not hold %s."), seat, gin_card_code (move->card));
    case GIN_REFUSED_JUST_TAKEN:
      return g_strdup_printf (
          _ ("%s was just taken from the pile, and cannot be discarded this turn."),
          gin_card_code (move->card));
    case GIN_REFUSED_NOT_A_MELD:
      return bad_meld (&parse_error->rules, &move->melds);
    case GIN_REFUSED_MELD_NOT_HELD:
      if (move->type == GIN_MOVE_MELD)
        return g_strdup_printf (_ ("The meld has a card that seat %d does not hold."), seat);
      return g_strdup_printf (_ ("A meld has a card that seat %d does not hold after the discard."),
                              seat);
    case GIN_REFUSED_MELDS_OVERLAP:
      return g_strdup (_ ("A card is in two melds."));
    case GIN_REFUSED_TOO_MUCH_DEADWOOD:
      return g_strdup_printf (_ ("Deadwood %d is too much to knock: the limit is %d."),
                              parse_error->numbers[0], parse_error->numbers[1]);
    case GIN_REFUSED_BIG_GIN_OFF:
      return g_strdup (_ ("A knock needs a card to discard, since big gin is off."));
    case GIN_REFUSED_NOT_BIG_GIN:
      return g_strdup_printf (_ ("Big gin needs every card melded, but the deadwood is %d."),
                              parse_error->numbers[0]);
    case GIN_REFUSED_NOT_IN_GAME:
      return g_strdup_printf (_ ("“%s” is not a move in this game."), gin_move_verb (move->type));
    case GIN_REFUSED_STOCK_EMPTY:
      return g_strdup_printf (_ ("The stock is empty, so seat %d must take or pass."), seat);
    case GIN_REFUSED_NOT_IN_PILE:
      return g_strdup_printf (_ ("%s is not in the pile."), gin_card_code (move->card));
    case GIN_REFUSED_UNPLAYABLE_TAKE:
      return bad_take (&parse_error->rules, move->card);
    case GIN_REFUSED_MUST_PLAY:
      return g_strdup_printf (_ ("%s came from the pile, and must be played before the discard."),
                              gin_card_code (parse_error->card));
    case GIN_REFUSED_STRANDS_CARD:
      return g_strdup_printf (_ ("That leaves no place for %s, which must be played this turn."),
                              gin_card_code (parse_error->card));
    case GIN_REFUSED_NO_SUCH_MELD:
      return g_strdup_printf (_ ("No meld on the table holds %s."), gin_card_code (move->onto));
    case GIN_REFUSED_DOES_NOT_FIT:
      return g_strdup_printf (_ ("%s does not fit the meld that holds %s."),
                              gin_card_code (move->card), gin_card_code (move->onto));
    case GIN_REFUSED_MELD_FIRST:
      return g_strdup_printf (_ ("With meld-first on, seat %d must meld before it lays off."),
                              seat);
    case GIN_REFUSED_ONE_MELD:
      return g_strdup_printf (
          _ ("With one-meld on, a second meld is only for going rummy, and seat %d cannot."), seat);
    case GIN_REFUSED_MUST_GO_RUMMY:
      return g_strdup_printf (
          _ ("After a second meld, seat %d must go out this turn, and this prevents it."), seat);
    case GIN_REFUSED_MUST_DISCARD:
      return g_strdup_printf (_ ("With must-discard on, seat %d must keep a card to discard."),
                              seat);
    case GIN_REFUSED_UNNAMED_JOKER:
      return g_strdup (_ ("Say what the joker stands for, as in JR=5S or JB=9."));
    case GIN_REFUSED_LAST_CARD:
      return g_strdup_printf (
          _ ("Seat %d may take the last discard only to knock, and must otherwise pass."), seat);
    case GIN_REFUSED_MUST_KNOCK:
      return g_strdup_printf (_ ("Seat %d took the last discard, and must knock."), seat);
    case GIN_REFUSED_WRONG_SEATS:
      return g_strdup (
          _ ("With an eleven-card opening, the dealer must be one of the two who play."));
    case GIN_ALLOWED:
    case GIN_N_REFUSALS:
      break;
    }
  g_return_val_if_reached (NULL);
}

static char *
unknown_option (const GinParseError *parse_error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    g_ptr_array_add (names, (gpointer) gin_option_spec (option)->name);

  g_autofree char *list = gin_words_list (names);

  return g_strdup_printf (_ ("“%s” is not an option. The options are %s."), parse_error->word,
                          list);
}

static char *
bad_option_value (const GinParseError *parse_error)
{
  const GinOptionSpec *spec = gin_option_spec ((GinOption) parse_error->numbers[0]);
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  for (int value = spec->min; value <= spec->max; value++)
    g_ptr_array_add (values, (gpointer) spec->words[value]);

  g_autofree char *list = gin_words_list (values);

  return g_strdup_printf (_ ("Option %s cannot be “%s”. This version allows %s."), spec->name,
                          parse_error->word, list);
}

static char *
misfit (const GinParseError *parse_error)
{
  const GinOption option = (GinOption) parse_error->numbers[0];
  const GinRules for_two = gin_rules_standard (parse_error->rules.variant);

  if (gin_rules_offer (&for_two, option))
    return g_strdup_printf (_ ("Option %s is for two players."), gin_option_spec (option)->name);
  return g_strdup_printf (_ ("Option %s is not part of %s."), gin_option_spec (option)->name,
                          gin_variant_title (parse_error->rules.variant));
}

static char *
wrong_seats (GinSeats seats)
{
  if (gin_seats_count (seats) < GIN_MIN_SEATS)
    return g_strdup (
        _ ("Only two seats play a hand of this game, and partners do not play each other."));
  return g_strdup_printf (
      _ ("This seat should sit the hand out: it is the turn of seats %d and %d."),
      gin_seats_first (seats) + 1, gin_seats_first (seats & (seats - 1)) + 1);
}

char *
gin_parse_error_unknown_game (const char *name)
{
  g_autofree char *games = gin_variants_list ();

  return g_strdup_printf (_ ("“%s” is not a game. The games are %s."), name, games);
}

char *
gin_parse_error_reason (const GinParseError *parse_error)
{
  const char *word = parse_error->word;
  const int first = parse_error->numbers[0];
  const int second = parse_error->numbers[1];

  switch (parse_error->code)
    {
    case GIN_PARSE_ERROR_TOO_BIG:
      return g_strdup_printf (_ ("The file is over the limit of %d MiB."),
                              GIN_MAX_TEXT_BYTES >> 20);
    case GIN_PARSE_ERROR_NOT_TEXT:
      return g_strdup (_ ("This is not plain text. Save it as UTF-8."));
    case GIN_PARSE_ERROR_LINE_TOO_LONG:
      return g_strdup_printf (_ ("The line is too long: the limit is %d words and %d MiB."),
                              GIN_MAX_LINE_WORDS, GIN_MAX_TEXT_BYTES >> 20);
    case GIN_PARSE_ERROR_GAME_FIRST:
      return g_strdup (_ ("A record must start with its game, as in “game gin”."));
    case GIN_PARSE_ERROR_UNKNOWN_GAME:
      return gin_parse_error_unknown_game (word);
    case GIN_PARSE_ERROR_SECOND_GAME:
      return g_strdup (_ ("A record holds one match, so it has only one “game” line."));
    case GIN_PARSE_ERROR_UNKNOWN_WORD:
      return g_strdup_printf (
          /* Translators: the notation's words and card codes are the same in every language. */
          _ ("A line cannot start with “%s”. Use a seat’s number, or game, players, option, score, "
             "deal, hand, upcard or stock; a comment starts with #."),
          word);
    case GIN_PARSE_ERROR_EXTRA_WORD:
      return g_strdup_printf (_ ("“%s” does not belong at the end of this line."), word);
    case GIN_PARSE_ERROR_INCOMPLETE:
      return g_strdup_printf (_ ("Something is missing. Such a line looks like “%s”."),
                              parse_error->example);
    case GIN_PARSE_ERROR_NOT_A_CARD:
      return g_strdup_printf (
          _ ("“%s” is not a card. Write a rank and a suit, as in AS, 7H or TD."), word);
    case GIN_PARSE_ERROR_NUMBER:
      return g_strdup_printf (_ ("“%s” is not a whole number from %d to %d."), word, first, second);
    case GIN_PARSE_ERROR_SEAT:
      return g_strdup_printf (_ ("“%s” is not a seat. Seats are numbered from 1 to %d."), word,
                              first);
    case GIN_PARSE_ERROR_PLAYERS:
      return g_strdup_printf (_ ("A table cannot seat “%s” players. It seats %d to %d."), word,
                              first, second);
    case GIN_PARSE_ERROR_PLAYERS_AFTER_SCORE:
      return g_strdup (_ ("“players” must come before “score”."));
    case GIN_PARSE_ERROR_PARTNERS_DIFFER:
      return g_strdup (
          _ ("Partners share a score, so seats 1 and 3 need the same figure, and 2 and 4 too."));
    case GIN_PARSE_ERROR_OPTION_MISFIT:
      return misfit (parse_error);
    case GIN_PARSE_ERROR_WRONG_SEATS:
      return wrong_seats ((GinSeats) first);
    case GIN_PARSE_ERROR_UNKNOWN_OPTION:
      return unknown_option (parse_error);
    case GIN_PARSE_ERROR_OPTION_VALUE:
      return bad_option_value (parse_error);
    case GIN_PARSE_ERROR_TOO_LATE:
      return g_strdup_printf (_ ("“%s” must come before the first deal."), word);
    case GIN_PARSE_ERROR_OUTSIDE_DEAL:
      return g_strdup_printf (_ ("“%s” is out of place. A deal is written in the order deal, hand, "
                                 "upcard, stock, before its moves."),
                              word);
    case GIN_PARSE_ERROR_REPEATED_CARD:
      return g_strdup_printf (_ ("%s appears twice."), gin_card_code (parse_error->card));
    case GIN_PARSE_ERROR_REPEATED_HAND:
      return g_strdup_printf (_ ("Seat %d already has a hand in this deal."), first);
    case GIN_PARSE_ERROR_HAND_SIZE:
      return g_strdup_printf (ngettext ("This hand has %d card, but needs %d.",
                                        "This hand has %d cards, but needs %d.", (gulong) first),
                              first, second);
    case GIN_PARSE_ERROR_MISSING_HAND:
      return g_strdup_printf (_ ("The deal has no hand for seat %d."), first);
    case GIN_PARSE_ERROR_MISSING_UPCARD:
      return g_strdup (_ ("The deal needs an “upcard” line after its hands."));
    case GIN_PARSE_ERROR_NO_UPCARD:
      return g_strdup (_ ("With an eleven-card opening, a deal has no “upcard” line."));
    case GIN_PARSE_ERROR_NO_JOKERS:
      return g_strdup (
          _ ("This deck has no jokers. Rummy and 500 Rum have them after “option jokers on”."));
    case GIN_PARSE_ERROR_NO_DEAL:
      return g_strdup (_ ("The record has no deal."));
    case GIN_PARSE_ERROR_TOO_MANY_CARDS:
      return g_strdup_printf (ngettext ("This line has %d card, but a hand has at most %d.",
                                        "This line has %d cards, but a hand has at most %d.",
                                        (gulong) first),
                              first, second);
    case GIN_PARSE_ERROR_UNKNOWN_MOVE:
      /* Translators: do not translate the moves. */
      return g_strdup_printf (_ ("“%s” is not a move. The moves are pass, draw, take, discard, "
                                 "knock, meld, layoff, resign and leave."),
                              word);
    case GIN_PARSE_ERROR_TOO_MANY_MELDS:
      return g_strdup (_ ("There are more melds than a deck can make."));
    case GIN_PARSE_ERROR_NOT_AT_TABLE:
      return g_strdup_printf (_ ("The bot has seat %d, but this table seats only %d."), first,
                              second);
    case GIN_PARSE_ERROR_HIDDEN_CARDS:
      return g_strdup (
          _ ("A bot is not shown the stock or another seat’s hand. Leave this line out."));
    case GIN_PARSE_ERROR_IMPOSSIBLE_CARDS:
      return g_strdup (_ ("These cards do not agree with what has been seen of this hand."));
    case GIN_PARSE_ERROR_REFUSED:
      return refusal_reason (parse_error);
    case GIN_PARSE_ERROR_NONE:
      break;
    }
  g_return_val_if_reached (NULL);
}

char *
gin_parse_error_message (const GinParseError *parse_error, const char *name)
{
  g_autofree char *safe_name = gin_words_sanitize (name);
  g_autofree char *reason = gin_parse_error_reason (parse_error);

  return g_strdup_printf ("%s:%d: %s", safe_name, parse_error->line, reason);
}
