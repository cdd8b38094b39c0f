#include "model/text/gin-narrator.h"

#include "model/base/gin-words.h"
#include "util/gin-i18n.h"

GinNarrator
gin_narrator_with_seat_names (const GinView *view)
{
  return (GinNarrator){ view,
                        { _ ("Seat 1"), _ ("Seat 2"), _ ("Seat 3"), _ ("Seat 4") },
                        .odds = true };
}

const char *
gin_narrator_name (const GinNarrator *narrator, GinSeat seat)
{
  return seat == narrator->view->seat ? gin_words_you () : narrator->names[seat];
}

char *
gin_narrator_side (const GinNarrator *narrator, GinSeat seat)
{
  const GinSeat partner = (seat + 2) % GIN_MAX_SEATS;
  const bool partner_first = partner == narrator->view->seat;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  g_ptr_array_add (names, (gpointer) gin_narrator_name (narrator, seat));
  if (gin_rules_has_partners (&narrator->view->table.rules))
    g_ptr_array_insert (names, partner_first ? 0 : 1,
                        (gpointer) gin_narrator_name (narrator, partner));
  return gin_words_list (names);
}

char *
gin_narrator_figures (const GinNarrator *narrator, const int figures[GIN_MAX_SEATS])
{
  const GinRules *rules = &narrator->view->table.rules;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < gin_rules_count_sides (rules); i++)
    {
      const GinSeat side = gin_rules_side (rules, MAX (narrator->view->seat, 0) + i);
      g_autofree char *name = gin_narrator_side (narrator, side);

      if (i > 0)
        /* Translators: stands between two players' scores. */
        g_string_append (text, C_ ("between scores", ", "));
      /* Translators: a player and a score, such as "You 23". */
      g_autofree char *figure = gin_words_format (C_ ("score", "%s %d"), name, figures[side]);

      g_string_append (text, figure);
    }
  return g_string_free (text, FALSE);
}

GinRival
gin_narrator_rival (const GinNarrator *narrator)
{
  return narrator->rivals[gin_view_opponent (narrator->view)];
}

char *
gin_narrator_arrangement (const GinLayout *layout)
{
  g_autofree char *melds = gin_words_melds (&layout->melds);
  g_autofree char *layoffs = gin_words_cards (layout->laid_off);
  g_autofree char *loose = gin_words_cards (gin_layout_loose (layout));
  GString *text = g_string_new (NULL);

  if (layout->melds.count == 0)
    gin_words_add (text, "%s", _ ("No melds."));
  else
    gin_words_add (text, ngettext ("Meld: %s.", "Melds: %s.", (gulong) layout->melds.count), melds);
  if (layout->laid_off)
    /* Translators: %s is a list of cards. */
    gin_words_add (text, _ ("To lay off: %s."), layoffs);
  if (gin_layout_loose (layout) == 0)
    gin_words_add (text, "%s", _ ("No deadwood."));
  else
    /* Translators: the points of the cards that are in no meld, then those cards. */
    gin_words_add (text, _ ("Deadwood %d: %s."), layout->deadwood, loose);
  return g_string_free (text, FALSE);
}

void
gin_narrator_add_hand_cost (const GinView *view, GString *text)
{
  const int cost = gin_view_hand_cost (view);

  if (cost > gin_view_deadwood (view, view->hand))
    /* Translators: the points of all the cards in the hand, of which some could be laid down. */
    gin_words_add (text, _ ("Your hand costs %d."), cost);
}

bool
gin_narrator_is_you (const GinNarrator *narrator, GinSeat seat)
{
  return seat == narrator->view->seat;
}

bool
gin_narrator_is_your_side (const GinNarrator *narrator, GinSeat seat)
{
  return gin_narrator_is_you (narrator, seat)
         || gin_narrator_is_you (narrator, (seat + 2) % GIN_MAX_SEATS);
}

const char *
gin_narrator_your_partner (const GinNarrator *narrator)
{
  return narrator->names[(narrator->view->seat + 2) % GIN_MAX_SEATS];
}
