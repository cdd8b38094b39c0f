#include "support/gin-test-table.h"

#include "model/history/gin-autosave.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/daily/gin-leaderboard-dialog.h"
#include "ui/history/gin-replay-dialog.h"
#include "ui/history/gin-sync-dialog.h"
#include "ui/table/gin-table-parts.h"

void
gin_test_table_init (int *argc, char ***argv)
{
  gin_test_window_init (argc, argv);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11",
                "gtk-decoration-layout", ":close", NULL);
}

const char *
gin_test_sample (const char *name)
{
  g_autofree char *path =
      g_strdup_printf ("%s/records/%s.gin", g_getenv ("GIN_TEST_SOURCES"), name);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return gin_test_keep (text);
}

void
gin_test_start_match (GinTestWindow *test, GinVariantId variant, int players, uint64_t seed)
{
  const GinRules rules = gin_rules_for_table (gin_variant_get (variant), players);
  g_autoptr (GinSession) session = GIN_SESSION (
      gin_local_session_new (gin_record_new (&rules),
                             &(GinLocalSetup){ GIN_LEVEL_MEDIUM, gin_seed_from_number (seed), 0 }));

  gin_game_set_session (test->game, session);
}

void
gin_test_move_as_bot (GinGame *game)
{
  const GinView *view = gin_game_get_view (game);

  if (view->table.to_move != view->seat)
    {
      g_assert_true (gin_game_next_hand (game));
      return;
    }

  const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);

  g_assert_true (gin_game_play (game, &move));
}

bool
gin_test_awaits_player (GinGame *game)
{
  const GinView *view = gin_game_get_view (game);

  return view->table.to_move == view->seat || view->table.to_move == GIN_NO_SEAT;
}

void
gin_test_resize (GinTestWindow *test, int width, int height)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (test->window));

  g_test_message ("Resizing to %d × %d", width, height);
  gtk_widget_set_size_request (content, width, height);
  g_assert_cmpint (gin_widget_minimum (content, GTK_ORIENTATION_HORIZONTAL), ==, width);
  g_assert_cmpint (gin_widget_minimum (content, GTK_ORIENTATION_VERTICAL), ==, height);
  gtk_window_set_default_size (test->window, 1, 1);
  gin_test_wait_until (gtk_widget_get_width (content) == width
                       && gtk_widget_get_height (content) == height);
  /* The table takes another frame to change its step. */
  gin_test_paint (content);
  gin_test_paint (content);
  g_assert_cmpint (gin_widget_minimum (content, GTK_ORIENTATION_HORIZONTAL), ==, width);
  g_assert_cmpint (gin_widget_minimum (content, GTK_ORIENTATION_VERTICAL), ==, height);
}

GPtrArray *
gin_test_find_all (gpointer widget, GType type)
{
  GPtrArray *found = gin_table_parts_find (widget, type);

  for (guint i = found->len; i-- > 0;)
    if (!gtk_widget_get_mapped (found->pdata[i]))
      g_ptr_array_remove_index (found, i);
  return found;
}

GtkWidget *
gin_test_front (const GinTestWindow *test)
{
  g_autoptr (GPtrArray) widgets = gin_test_all_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_get_mapped (widgets->pdata[i])
        && gtk_accessible_get_accessible_role (widgets->pdata[i]) == GTK_ACCESSIBLE_ROLE_DIALOG)
      return widgets->pdata[i];
  return GTK_WIDGET (test->window);
}

graphene_rect_t
gin_test_bounds (gpointer widget, gpointer within)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));
  return bounds;
}

bool
gin_test_is_in_sight (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  const graphene_rect_t bounds = gin_test_bounds (widget, view);

  return bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (view);
}

GskRenderNode *
gin_test_snapshot (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_queue_draw (widget);
  gin_test_paint (widget);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  return gtk_snapshot_free_to_node (snapshot);
}

cairo_surface_t *
gin_test_render (GtkWidget *widget, GskRenderNode *node)
{
  const graphene_size_t size = gin_test_bounds (widget, widget).size;
  cairo_surface_t *pixels =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  cairo_t *cr = cairo_create (pixels);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixels);
  return pixels;
}

static void
visit (GinTestWindow *test, const char *action, GinTestCheck check)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (test->window), action, NULL));
  gin_test_paint (gin_test_front (test));
  check (test, action);
}

static void
check_dialog (GinTestWindow *test, const char *name, GinTestCheck check)
{
  GtkWidget *window = GTK_WIDGET (test->window);

  gin_test_wait_until (gin_test_front (test) != window
                       && gtk_widget_get_width (gin_test_front (test)) > 0);
  gin_test_paint (gin_test_front (test));
  check (test, name);
  gin_dialog_close_all (ADW_APPLICATION_WINDOW (window));
  gin_test_wait_until (gin_test_front (test) == window);
}

static void
visit_dialog (GinTestWindow *test, const char *action, GinTestCheck check)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (test->window), action, NULL));
  check_dialog (test, action, check);
}

/* Those that other dialogs open. The match must be over. */
static void
visit_inner_dialogs (GinTestWindow *test, GinTestCheck check)
{
  GtkWidget *window = GTK_WIDGET (test->window);
  GinMatchStore *match_store = test->services->match_store;
  const GinRecord *record = gin_session_get_record (gin_game_get_session (test->game));
  g_auto (GinSave) save = gin_autosave_new_save (record, GIN_LEVEL_MEDIUM, true);
  g_autoptr (GinReplay) replay = gin_replay_new (&save);
  g_autoptr (GinSync) sync = gin_sync_new (match_store);
  g_autoptr (GinLeaderboardClient) leaderboard = gin_leaderboard_client_new (
      match_store, gin_saved_seats_get_folder (test->services->saved_seats));

  gin_replay_dialog_present (window, replay, test->settings);
  check_dialog (test, "replay", check);
  gin_sync_dialog_present (window, sync);
  check_dialog (test, "sync", check);
  gin_leaderboard_dialog_present (window, leaderboard, test->settings);
  check_dialog (test, "leaderboard", check);
}

void
gin_test_tour (GinTestWindow *test, GinTestCheck check)
{
  static const char *const pages[] = { "play.hint", "play.tracker", "play.tracker",
                                       "play.take", "play.knock",   "play.confirm-knock",
                                       "play.sheet" };
  static const char *const dialogs[] = { "win.new-game",    "win.play-friend", "win.matches",
                                         "win.daily",       "win.puzzles",     "win.statistics",
                                         "win.preferences", "win.shortcuts",   "win.help" };

  gin_test_window_play (test, gin_test_sample ("match-point"));
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    visit (test, pages[i], check);
  visit_dialog (test, "win.review", check);
  visit_inner_dialogs (test, check);
  visit (test, "win.guide", check);

  gin_test_window_play (test, gin_test_sample ("deep-take"));
  visit (test, "play.hint", check);
  for (size_t i = 0; i < G_N_ELEMENTS (dialogs); i++)
    visit_dialog (test, dialogs[i], check);
}
