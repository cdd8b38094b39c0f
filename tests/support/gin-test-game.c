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
