#include "support/gin-test-game.h"

#include "model/base/gin-row.h"

GinSession *
gin_test_session (const char *record)
{
  return GIN_SESSION (gin_local_session_new (
      gin_test_record (record), &(GinLocalSetup){ GIN_LEVEL_MEDIUM, gin_seed_from_number (1), 0 }));
}

const char *
gin_test_rows_text (GListModel *rows)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GinRow) row = g_list_model_get_item (rows, i);

      g_string_append_printf (text, "%s\n", gin_row_get_text (row));
    }
  return gin_test_keep (text->str);
}

const char *
gin_test_record_text (GinGame *game)
{
  g_autofree char *text = gin_record_write (gin_session_get_record (gin_game_get_session (game)));

  return gin_test_keep (text);
}

gpointer
gin_test_part (gpointer model, const char *property)
{
  g_autoptr (GObject) part = NULL;

  g_object_get (model, property, &part, NULL);
  return part;
}

static void
on_said (GinTestGame *f, const char *text)
{
  g_string_append_printf (f->said, "<%s>", text);
}

static void
on_ended (GinTestGame *f)
{
  on_said (f, "end");
}

static void
on_asked (GinTestGame *f, GinQuestion question, const char *move)
{
  static const char *const names[] = { [GIN_QUESTION_THROW_AWAY_GIN] = "gin?",
                                       [GIN_QUESTION_THROW_AWAY_KNOCK] = "knock?",
                                       [GIN_QUESTION_THROW_AWAY_OUT] = "go out?" };

  on_said (f, names[question] != NULL ? names[question] : move);
}

static void
set_up (GinTestGame *f, gconstpointer data)
{
  f->game = gin_game_new ();
  f->selection = gin_selection_new (f->game);
  f->said = g_string_new (NULL);
  g_signal_connect_swapped (f->game, "said", G_CALLBACK (on_said), f);
  g_signal_connect_swapped (f->game, "ended", G_CALLBACK (on_ended), f);
  g_signal_connect_swapped (f->game, "asked", G_CALLBACK (on_asked), f);
}

static void
tear_down (GinTestGame *f, gconstpointer data)
{
  g_assert_finalize_object (f->selection);
  g_assert_finalize_object (f->game);
  g_string_free (f->said, TRUE);
}

void
gin_test_game_add (const char *path, void (*test) (GinTestGame *f, gconstpointer data))
{
  g_test_add (path, GinTestGame, NULL, set_up, test, tear_down);
}

const char *
gin_test_heard (GinTestGame *f)
{
  const char *text = gin_test_keep (f->said->str);

  g_string_truncate (f->said, 0);
  return text;
}

const char *
gin_test_start (GinTestGame *f, const char *record)
{
  g_autoptr (GinSession) session = gin_test_session (record);

  gin_game_set_session (f->game, session);
  return gin_test_heard (f);
}

const char *
gin_test_play (GinTestGame *f, GinMoveType type, const char *card)
{
  const GinMove move = gin_move (type, 0, card != NULL ? gin_test_card (card) : GIN_NO_CARD);

  gin_game_play (f->game, &move);
  return gin_test_heard (f);
}

const char *
gin_test_read (GinTestGame *f, GinReadout readout)
{
  gin_game_read (f->game, readout);
  return gin_test_heard (f);
}

static gpointer
find_model (GinTestGame *f, const char *name)
{
  return g_str_equal (name, "plays") ? gin_selection_get_plays (f->selection)
                                     : gin_test_part (f->game, name);
}

const char *
gin_test_rows_of (GinTestGame *f, const char *model, const char *property)
{
  return gin_test_rows_text (gin_test_part (find_model (f, model), property));
}

const char *
gin_test_text_of (GinTestGame *f, const char *model, const char *property)
{
  g_autofree char *text = NULL;

  g_object_get (find_model (f, model), property, &text, NULL);
  return gin_test_keep (text);
}

bool
gin_test_flag_of (GinTestGame *f, const char *model, const char *property)
{
  gboolean flag = FALSE;

  g_object_get (find_model (f, model), property, &flag, NULL);
  return flag;
}
