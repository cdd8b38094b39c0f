#include "model/text/gin-narrator.h"

#include "engine/gin-way-out.h"
#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

/* Every take that the pile allows, from the top down. */
typedef struct
{
  int count;
  GinFit fits[GIN_MAX_CARDS];
  GinCards barred;
} Takes;

static bool
makes_meld (const GinFit *fit)
{
  return fit->run || fit->set || fit->layoffs.count > 0;
}

/* One place for the card, the longest that it has. */
static GinCards
best_place (const GinFit *fit)
{
  if (fit->run || fit->set)
    return gin_cards_count (fit->run) >= gin_cards_count (fit->set) ? fit->run : fit->set;
  return fit->layoffs.melds[0];
}

char *
gin_narrator_deep_take (const GinFit *fit)
{
  const char *name = gin_words_card (fit->card);
  const int count = gin_cards_count (fit->taken);
  GString *text = g_string_new (NULL);

  if (!fit->legal)
    {
      gin_words_add_taken (text, gin_words_sentence (_ ("%s, can’t be taken."), name));
      return g_string_free (text, FALSE);
    }

  g_autofree char *meld = gin_words_meld (best_place (fit), fit->jokers);

  gin_words_add_taken (text,
                       /* Translators: a card in a spread pile, and how many come with taking it. */
                       gin_words_sentence (ngettext ("%s, picks up %d card.",
                                                     "%s, picks up %d cards.", (gulong) count),
                                           name, count));
  if (fit->run || fit->set)
    /* Translators: a meld. "It" is a card that this sentence does not name, so its gender is
     * unknown. */
    gin_words_add (text, _ ("You must play it, as in %s."), meld);
  else
    gin_words_add (text, _ ("You must lay it off, on %s."), meld);
  return g_string_free (text, FALSE);
}

/* Where melds score, what is laid down counts as much as what is left. */
static int
worth (const GinRules *rules, const GinFit *fit)
{
  return gin_rules_value (rules, fit->played) - fit->bound;
}

/* Of those that put their card on the table, if any does. */
static const GinFit *
find_best (const GinRules *rules, const Takes *takes)
{
  const GinFit *best = &takes->fits[0];

  for (const GinFit *fit = best + 1; fit < takes->fits + takes->count; fit++)
    if (!gin_cards_has (best->played, best->card) || worth (rules, fit) > worth (rules, best))
      best = fit;
  return best;
}

static char *
describe_use (const GinView *view, const GinFit *fit)
{
  const char *name = gin_words_card (fit->card);
  const bool extends = gin_meld_is_valid (gin_cards_without (fit->run | fit->set, fit->card),
                                          gin_rules_aces (&view->table.rules));

  /* Translators: in these, %s is a card that the player could take. */
  if (fit->run && fit->set)
    return gin_words_sentence (_ ("%s fits a run or a set."), name);
  if (fit->run)
    return extends ? gin_words_sentence (_ ("%s extends a run."), name)
                   : gin_words_sentence (_ ("%s makes a run."), name);
  if (fit->set)
    return extends ? gin_words_sentence (_ ("%s extends a set."), name)
                   : gin_words_sentence (_ ("%s makes a set."), name);
  return fit->layoffs.count > 0 ? gin_words_sentence (_ ("%s fits on the table."), name)
                                : gin_words_sentence (_ ("%s makes no meld."), name);
}

static bool
would_go_out (const GinView *view, const GinFit *fit)
{
  GinView after = *view;

  gin_view_apply (&after, &(GinEvent){ .type = GIN_EVENT_MOVE,
                                       .move = gin_move (GIN_MOVE_TAKE, view->seat, fit->card) });
  return gin_way_out_find (&after, NULL);
}

static void
add_answer (const GinView *view, const GinFit *fit, const GinProspects *prospects, GPtrArray *rows)
{
  const int count = gin_cards_count (fit->taken);
  g_autofree char *use = describe_use (view, fit);
  g_autoptr (GString) figures = g_string_new (NULL);

  if (count > 1)
    gin_words_add (
        figures, ngettext ("You pick up %d card.", "You pick up %d cards.", (gulong) count), count);
  if (fit->bound == 0 && !view->table.rules.variant->open_melds)
    gin_words_add (figures, "%s", _ ("You could go gin."));
  else if (fit->bound == 0 && would_go_out (view, fit))
    gin_words_add (figures, "%s", _ ("You could go out."));
  else if (prospects != NULL)
    /* Translators: the deadwood now, after taking the card, and on average after drawing instead.
     */
    gin_words_add (figures, _ ("Deadwood %d to %d; the stock averages %d."), fit->now, fit->bound,
                   prospects->average);
  else
    /* Translators: the deadwood now, and after taking the card. */
    gin_words_add (figures, _ ("Deadwood %d to %d."), fit->now, fit->bound);

  g_autofree char *lines = g_strconcat (use, "\n", figures->str, NULL);

  gin_rows_add_titled (rows, GIN_ROW_ANSWER, lines, g_strconcat (use, " ", figures->str, NULL));
}

static void
add_cards (GPtrArray *rows, const char *title, GinCards cards, GinJokerNames names, GinCard marked,
           char *text)
{
  gin_card_list_show_meld (
      gin_row_add_cards (gin_rows_add_titled (rows, GIN_ROW_PLAIN, title, text)), cards, names,
      gin_cards_of (marked));
}

static void
add_contacts (const GinFit *fit, GPtrArray *rows)
{
  const char *name = gin_words_the_card (fit->card);
  g_autofree char *run = fit->run ? gin_words_meld (fit->run, fit->jokers) : NULL;
  g_autofree char *set = fit->set ? gin_words_meld (fit->set, fit->jokers) : NULL;

  if (fit->run)
    add_cards (rows, _ ("Run"), fit->run, fit->jokers, fit->card,
               /* Translators: a card, then a meld. */
               gin_words_sentence (_ ("%s would join a run: %s."), name, run));
  if (fit->set)
    add_cards (rows, _ ("Set"), fit->set, fit->jokers, fit->card,
               gin_words_sentence (_ ("%s would join a set: %s."), name, set));
  if (fit->run && fit->set)
    gin_rows_add (rows, GIN_ROW_NOTE, g_strdup (_ ("A card counts in only one meld.")));
  for (int i = 0; i < fit->layoffs.count; i++)
    {
      g_autofree char *meld = gin_words_meld (fit->layoffs.melds[i], fit->jokers);

      add_cards (
          rows, _ ("Layoff"), fit->layoffs.melds[i] | gin_cards_of (fit->card),
          gin_joker_names_merge (fit->jokers, (GinJokerNames){ 0 }, gin_cards_of (fit->card)),
          fit->card,
          /* Translators: a card, then a meld. */
          gin_words_sentence (_ ("%s could be laid off on %s."), name, meld));
    }
}

static void
add_discard (const GinFit *fit, GPtrArray *rows)
{
  if (fit->discard != GIN_NO_CARD && fit->discard != fit->card)
    /* Translators: a short title, beside the best card to discard after taking the upcard. */
    add_cards (
        rows, _ ("Then discard"), gin_cards_of (fit->discard), (GinJokerNames){ 0 }, GIN_NO_CARD,
        gin_words_format (_ ("The lowest deadwood after keeping it is %d, by discarding %s."),
                          fit->bound, gin_words_the_card (fit->discard)));
}

static void
add_other_take (const GinFit *fit, GPtrArray *rows)
{
  const int count = gin_cards_count (fit->taken);
  g_autofree char *title =
      gin_words_format (ngettext ("%d card, deadwood %d", "%d cards, deadwood %d", (gulong) count),
                        count, fit->bound);
  GString *text = g_string_new (NULL);

  gin_words_add_taken (
      text, count > 1 ? gin_narrator_deep_take (fit)
                      : gin_words_sentence (_ ("%s, on top."), gin_words_card (fit->card)));
  gin_words_add (text, _ ("Your deadwood would be %d."), fit->bound);
  add_cards (rows, title, (makes_meld (fit) ? best_place (fit) : 0) | gin_cards_of (fit->card),
             fit->jokers, fit->card, g_string_free (text, FALSE));
}

static void
add_other_takes (const Takes *takes, const GinFit *best, GPtrArray *rows)
{
  const int barred = gin_cards_count (takes->barred);
  g_autofree char *list = gin_words_cards (takes->barred);
  g_autofree char *title =
      gin_words_format (ngettext ("%d card of the pile can’t be taken.",
                                  "%d cards of the pile can’t be taken.", (gulong) barred),
                        barred);

  if (takes->count > 1)
    gin_rows_add (rows, GIN_ROW_HEADING, g_strdup (_ ("Or take")));
  for (const GinFit *fit = takes->fits; fit < takes->fits + takes->count; fit++)
    if (fit != best)
      add_other_take (fit, rows);
  if (barred > 0)
    /* Translators: %s is a list of cards. */
    gin_rows_add_titled (rows, GIN_ROW_NOTE, title,
                         gin_words_format (_ ("No meld or layoff for: %s."), list));
}

static bool
find_takes (const GinView *view, Takes *takes)
{
  const GinTable *table = &view->table;
  const int deepest = gin_table_deepest_take (table);

  takes->count = 0;
  takes->barred = 0;
  for (int i = table->pile_count - 1;
       i >= deepest && gin_advice_fit (view, table->pile[i], &takes->fits[takes->count]); i--)
    if (takes->fits[takes->count].legal)
      takes->count++;
    else
      takes->barred |= gin_cards_of (table->pile[i]);
  return takes->count > 0;
}

bool
gin_narrator_add_fit (const GinNarrator *narrator, GPtrArray *rows)
{
  const GinView *view = narrator->view;
  Takes takes;
  GinProspects prospects;

  if (!find_takes (view, &takes))
    return false;

  const GinFit *best = find_best (&view->table.rules, &takes);
  const bool has_prospects = narrator->odds && gin_advice_prospects (view, best->bound, &prospects);

  add_answer (view, best, has_prospects ? &prospects : NULL, rows);
  add_contacts (best, rows);
  add_discard (best, rows);
  if (narrator->odds)
    gin_narrator_add_fit_odds (narrator, best, has_prospects ? &prospects : NULL, rows);
  add_other_takes (&takes, best, rows);
  if (gin_view_hand_cost (view) > best->now)
    gin_rows_add (rows, GIN_ROW_NOTE,
                  g_strdup (_ ("Deadwood is what you would hold after every meld and layoff.")));
  return true;
}
