#include "model/text/gin-narrator.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

static void
add_quitter (const GinNarrator *narrator, const GinScore *score, GString *text)
{
  const bool you = gin_narrator_is_you (narrator, score->quitter);
  const char *name = narrator->names[score->quitter];

  if (score->winner != GIN_NO_SEAT)
    you ? gin_words_add (text, "%s", _ ("You resign."))
        : gin_words_add (text, _ ("%s resigns."), name);
  else
    you ? gin_words_add (text, "%s", _ ("You leave the table. Nobody wins."))
        : gin_words_add (text, _ ("%s has left the table. Nobody wins."), name);
}

void
gin_narrator_add_verdict (const GinNarrator *narrator, GString *text)
{
  const GinTable *table = &narrator->view->table;
  const GinSeat winner = table->score.winner;

  if (table->score.quitter != GIN_NO_SEAT)
    add_quitter (narrator, &table->score, text);
  if (winner == GIN_NO_SEAT)
    return;

  g_autofree char *side = gin_narrator_side (narrator, winner);

  if (gin_rules_has_partners (&table->rules) && gin_narrator_is_your_side (narrator, winner))
    /* Translators: %s is the player's partner. */
    gin_words_add (text, _ ("You and %s win the match."), gin_narrator_your_partner (narrator));
  else if (gin_rules_has_partners (&table->rules))
    /* Translators: two partners, such as "West and East". */
    gin_words_add (text, _ ("%s win the match."), side);
  else if (gin_narrator_is_you (narrator, winner))
    gin_words_add (text, "%s", _ ("You win the match!"));
  else
    gin_words_add (text, _ ("%s wins the match."), side);
}

void
gin_narrator_add_race_verdict (const GinNarrator *narrator, int race, GString *text)
{
  const GinSeat winner = narrator->view->table.score.races[race].winner;

  if (winner == GIN_NO_SEAT)
    return;
  if (gin_narrator_is_you (narrator, winner))
    gin_words_add (text, _ ("You win game %d."), race + 1);
  else
    gin_words_add (text, _ ("%s wins game %d."), narrator->names[winner], race + 1);
}
