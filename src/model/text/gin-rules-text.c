#include "model/text/gin-rules-text.h"

#include "model/base/gin-grammar.h"
#include "model/base/gin-words.h"
#include "model/text/gin-option-text.h"
#include "util/gin-i18n.h"

static const struct
{
  const char *title;
  const char *blurb;
} variant_words[GIN_N_VARIANTS] = {
  [GIN_VARIANT_GIN] = { N_ ("Gin Rummy"), N_ ("Hide your melds, and knock first") },
  [GIN_VARIANT_OKLAHOMA] = { N_ ("Oklahoma Gin"),
                             N_ ("The upcard sets the knock limit, and a spade doubles") },
  [GIN_VARIANT_STRAIGHT] = { N_ ("Straight Gin"), N_ ("No knocking: only gin wins a hand") },
  [GIN_VARIANT_RUMMY] = { N_ ("Rummy"), N_ ("Lay melds on the table, and race to go out") },
  [GIN_VARIANT_500_RUM] = { N_ ("500 Rum"), N_ ("Score what you meld, and dig into the discards") },
};

const char *
gin_variant_title (const GinVariant *variant)
{
  return _ (variant_words[variant->id].title);
}

const char *
gin_variant_blurb (const GinVariant *variant)
{
  return _ (variant_words[variant->id].blurb);
}

char *
gin_variants_list (void)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
    g_ptr_array_add (names, (gpointer) gin_variant_get (id)->name);
  return gin_words_list (names);
}

char *
gin_rules_describe (const GinRules *rules)
{
  GString *text = g_string_new (NULL);

  /* Translators: a game and its target, such as "Gin Rummy to 100." */
  gin_words_add (text, _ ("%s to %d."), gin_variant_title (rules->variant),
                 rules->options[GIN_OPTION_TARGET]);
  if (gin_rules_has_partners (rules))
    gin_words_add (text, "%s", _ ("Four players, in partnerships."));
  else if (rules->players > GIN_MIN_SEATS)
    gin_words_add (text, ngettext ("%d player.", "%d players.", (gulong) rules->players),
                   rules->players);
  gin_words_add_taken (text, gin_options_describe (rules));
  return g_string_free (text, FALSE);
}

char *
gin_rule_in_force_label (const GinTable *table)
{
  const GinVariant *variant = table->rules.variant;
  g_autofree char *limit = g_strdup_printf (_ ("Knock limit %d"), table->knock_limit);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  if (!variant->open_melds)
    /* Translators: a short name for the rule that nobody may knock. */
    g_strv_builder_add (parts, table->knock_limit > 0 ? limit : _ ("Gin only"));
  if (table->doubled)
    g_strv_builder_add (parts, _ ("Doubled"));
  if (variant->open_melds && table->rules.options[GIN_OPTION_ACES] == GIN_ACES_LOW)
    g_strv_builder_add (parts, variant->has_high_aces ? _ ("Ace high or low") : _ ("Ace low"));
  if (table->stock_turned)
    g_strv_builder_add (parts, _ ("Last stock"));
  gin_options_add_labels (&table->rules, parts);

  g_auto (GStrv) words = g_strv_builder_end (parts);

  return g_strjoinv (" · ", words);
}

static void
add_knock_rule (const GinTable *table, GString *text)
{
  if (table->knock_limit > 0)
    gin_words_add (text, _ ("Knock with deadwood of %d or less."), table->knock_limit);
  else
    gin_words_add (text, "%s", _ ("Only gin ends this hand."));
  if (table->doubled)
    gin_words_add (text, "%s", _ ("Points are doubled."));
}

void
gin_rule_in_force_add_news (const GinTable *table, GString *text)
{
  if (table->rules.variant->upcard_sets_rule)
    add_knock_rule (table, text);
}

char *
gin_rule_in_force (const GinTable *table)
{
  const GinVariant *variant = table->rules.variant;
  GString *text = g_string_new (NULL);

  if (!variant->open_melds)
    add_knock_rule (table, text);
  else if (variant->scores_melds)
    gin_words_add (text, "%s", _ ("You score what you lay down, less what you still hold."));
  else
    gin_words_add (
        text, "%s",
        _ ("The first to go out scores the other hands, doubled for going out all at once."));
  if (variant->has_high_aces)
    gin_words_add (text, "%s",
                   _ ("An ace is high or low, and counts 15 unless it is low in a run."));
  if (variant->spread_pile)
    gin_words_add (text, "%s", _ ("A card taken from below the top of the pile must be played."));
  if (table->stock_turned)
    gin_words_add (text, "%s", _ ("The hand is void if the stock runs out again."));
  gin_words_add_taken (text, gin_options_describe (&table->rules));
  return g_string_free (text, FALSE);
}

const char *
gin_level_blurb (GinLevel level, const GinVariant *variant)
{
  const char *const hard = _ ("Strong, with a few slips");
  const char *const expert = _ ("Reads your discards and plays to the score");
  const char *const knocking[] = { _ ("Ends a hand as soon as it can"),
                                   _ ("Watches the cards and plays for gin"), hard, expert };
  const char *const melding[] = { _ ("Melds what it can, throws its highest card"),
                                  _ ("Watches the cards and plans its melds"), hard, expert };

  G_STATIC_ASSERT (G_N_ELEMENTS (knocking) >= GIN_N_LEVELS);
  return (variant->open_melds ? melding : knocking)[level];
}

const char *
gin_bot_name (int players, GinSeat seat)
{
  if (players == GIN_MIN_SEATS)
    /* Translators: the opponent's name, as in "Computer draws." It may have forms. */
    return gin_grammar_noun (C_ ("player", "Computer"));
  if (seat == 1)
    /* Translators: the computer's players at a table of three or four are named as in bridge. Each
     * may have forms. */
    return gin_grammar_noun (C_ ("player", "West"));
  return gin_grammar_noun (seat == players - 1 ? C_ ("player", "East") : C_ ("player", "North"));
}

const char *
gin_bot_status (int players, GinLevel level)
{
  const char *const alone[] = { _ ("Easy"), _ ("Medium"), _ ("Hard"), _ ("Expert") };
  const char *const among_others[] = { _ ("Easy bot"), _ ("Medium bot"), _ ("Hard bot"),
                                       _ ("Expert bot") };

  G_STATIC_ASSERT (G_N_ELEMENTS (alone) >= GIN_N_LEVELS);
  if (level == GIN_N_LEVELS)
    return players == GIN_MIN_SEATS ? NULL : _ ("Bot");
  return (players == GIN_MIN_SEATS ? alone : among_others)[level];
}
