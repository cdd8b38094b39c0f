#include "model/text/gin-option-text.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static const GinOptionText texts[] = {
  { GIN_OPTION_JOKERS, GIN_TOPIC_PLAY, N_ ("Jokers"),
    N_ ("Two jokers stand for any card, and count 15."), .is_on_table = true },
  { GIN_OPTION_BIG_GIN, GIN_TOPIC_PLAY, N_ ("Big gin"),
    N_ ("All eleven cards may be melded, for big gin.") },
  { GIN_OPTION_LAST_CARD, GIN_TOPIC_PLAY, N_ ("Last card"),
    N_ ("When the stock runs out, the last discard may be taken to end the hand."), .is_on_table = true },
  { GIN_OPTION_ONE_MELD, GIN_TOPIC_PLAY, N_ ("One meld a turn"),
    N_ ("One new meld a turn, except to go rummy."), .is_on_table = true },
  { GIN_OPTION_MELD_FIRST, GIN_TOPIC_PLAY, N_ ("Meld first"),
    N_ ("No laying off before a meld of your own."), .is_on_table = true },
  /* Translators: a short name for the rule that going out needs a discard. */
  { GIN_OPTION_MUST_DISCARD, GIN_TOPIC_PLAY, N_ ("Must discard"),
    N_ ("Going out needs a discard."), .is_on_table = true },
  { GIN_OPTION_MELD_TOP, GIN_TOPIC_PLAY, N_ ("Play every take"),
    N_ ("Even the top discard can be taken only to play it that turn."), .is_on_table = true },
  { GIN_OPTION_KNOCK_LIMIT, GIN_TOPIC_PLAY, N_ ("Knock limit"),
    N_ ("The most deadwood that may knock.") },
  { GIN_OPTION_OPENING, GIN_TOPIC_PLAY, N_ ("Opening"),
    .values = {
      { N_ ("Upcard"), N_ ("A card is turned up, and offered to each player.") },
      { N_ ("Eleventh card"), N_ ("There is no upcard: the non-dealer gets eleven cards, and starts.") },
    } },
  { GIN_OPTION_ACE_UPCARD, GIN_TOPIC_PLAY, N_ ("An Ace as the Upcard"),
    .values = {
      { N_ ("Gin only"), N_ ("With an ace as the first upcard, only gin ends the hand.") },
      { N_ ("Knock with 1"), N_ ("With an ace as the first upcard, the knock limit is 1.") },
    } },
  { GIN_OPTION_ACES, GIN_TOPIC_PLAY, N_ ("Aces"), .is_on_table = true,
    .values = {
      { N_ ("Ace low"), N_ ("An ace comes before the 2, and counts 1.") },
      { N_ ("Ace high or low"), N_ ("An ace may also follow the king, and a loose ace counts 15.") },
      { N_ ("Round the corner"), N_ ("A run may go on from king to ace to 2, and a loose ace counts 15.") },
    } },
  { GIN_OPTION_HAND_SIZE, GIN_TOPIC_PLAY, N_ ("Cards Dealt"),
    .values = {
      { N_ ("Thirteen"), N_ ("Each player is dealt 13 cards.") },
      { N_ ("Ten"), N_ ("Each player is dealt 10 cards.") },
      { N_ ("Seven"), N_ ("Each player is dealt 7 cards.") },
    } },
  { GIN_OPTION_NEXT_DEALER, GIN_TOPIC_PLAY, N_ ("Next Dealer"),
    .values = {
      { N_ ("In turn"), N_ ("The players take turns to deal.") },
      { N_ ("Winner"), N_ ("The winner of a hand deals the next.") },
      { N_ ("Loser"), N_ ("The loser of a hand deals the next.") },
    } },

  { GIN_OPTION_SPADES_DOUBLE, GIN_TOPIC_SCORING, N_ ("Spades double"),
    N_ ("A spade as the first upcard doubles the hand’s points.") },
  { GIN_OPTION_HOLLYWOOD, GIN_TOPIC_SCORING, N_ ("Hollywood"),
    N_ ("Hollywood scoring: three games at once.") },
  { GIN_OPTION_GIN_BONUS, GIN_TOPIC_SCORING, N_ ("Gin bonus"),
    N_ ("For ending a hand with no deadwood.") },
  { GIN_OPTION_BIG_GIN_BONUS, GIN_TOPIC_SCORING, N_ ("Big gin bonus"),
    N_ ("For big gin, in place of the gin bonus."), .needs = GIN_OPTION_BIG_GIN },
  { GIN_OPTION_UNDERCUT_BONUS, GIN_TOPIC_SCORING, N_ ("Undercut bonus"),
    N_ ("For having no more deadwood than the knocker.") },
  { GIN_OPTION_BONUSES, GIN_TOPIC_SCORING, N_ ("Match bonuses"),
    N_ ("Box and game bonuses are added when the match ends.") },
  /* Translators: a box is a hand won. */
  { GIN_OPTION_BOX_BONUS, GIN_TOPIC_SCORING, N_ ("Box bonus"), N_ ("For each hand won."),
    .needs = GIN_OPTION_BONUSES },
  { GIN_OPTION_GAME_BONUS, GIN_TOPIC_SCORING, N_ ("Game bonus"),
    N_ ("For reaching the target first."), .needs = GIN_OPTION_BONUSES },
  /* Translators: a win in which the loser has scored nothing. */
  { GIN_OPTION_SHUTOUT, GIN_TOPIC_SCORING, N_ ("Shutout"),
    .values = {
      { N_ ("Doubled"), N_ ("A win against someone who has not scored doubles the total.") },
      { N_ ("Game bonus again"), N_ ("A win against someone who has not scored earns the game bonus twice.") },
      { N_ ("No bonus"), N_ ("A win against someone who has not scored earns nothing more.") },
    },
    .needs = GIN_OPTION_BONUSES },
  { GIN_OPTION_VALUES, GIN_TOPIC_SCORING, N_ ("Card Values"), .is_on_table = true,
    .values = {
      { N_ ("Face value"), N_ ("The cards from 2 to 9 count their number.") },
      { N_ ("Low cards count 5"), N_ ("The cards from 2 to 9 count 5, and so does an ace that is low in a run.") },
    } },
};

G_STATIC_ASSERT (G_N_ELEMENTS (texts) == GIN_N_OPTIONS - 1);

const GinOptionText *
gin_option_text_at (int position)
{
  return (size_t) position < G_N_ELEMENTS (texts) ? &texts[position] : NULL;
}

bool
gin_option_text_has_effect (const GinOptionText *text, const GinRules *rules)
{
  return rules->options[text->needs] != 0;
}

static bool
differs (const GinOptionText *text, const GinRules *rules)
{
  return rules->options[text->option] != gin_option_spec (text->option)->standard
         && gin_option_text_has_effect (text, rules);
}

static void
add_difference (const GinOptionText *text, int value, GString *sentences)
{
  if (gin_option_spec (text->option)->words == NULL)
    /* Translators: a rule and its figure: "Gin bonus: 20." */
    gin_words_add (sentences, C_ ("option", "%s: %d."), _ (text->title), value);
  else if (text->line == NULL)
    gin_words_add (sentences, "%s", _ (text->values[value].line));
  else if (value)
    gin_words_add (sentences, "%s", _ (text->line));
  else
    /* Translators: %s is the name of a rule. */
    gin_words_add (sentences, C_ ("option", "%s: off."), _ (text->title));
}

char *
gin_options_describe (const GinRules *rules)
{
  GString *sentences = g_string_new (NULL);

  for (const GinOptionText *text = texts; text < texts + G_N_ELEMENTS (texts); text++)
    if (differs (text, rules))
      add_difference (text, rules->options[text->option], sentences);
  return g_string_free (sentences, FALSE);
}

void
gin_options_add_labels (const GinRules *rules, GStrvBuilder *labels)
{
  for (const GinOptionText *text = texts; text < texts + G_N_ELEMENTS (texts); text++)
    if (differs (text, rules) && text->is_on_table)
      g_strv_builder_add (
          labels,
          _ (text->line != NULL ? text->title : text->values[rules->options[text->option]].label));
}
