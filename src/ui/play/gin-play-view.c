#include "ui/play/gin-play-view.h"

#include "model/base/gin-row.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/panels/gin-tracker-panel.h"
#include "ui/play/gin-knock-page.h"
#include "ui/play/gin-rows-page.h"
#include "ui/play/gin-split.h"
#include "ui/table/gin-confetti.h"
#include "ui/table/gin-table-view.h"

#include <glib/gi18n.h>

struct _GinPlayView
{
  GinModelView parent_instance;
  GtkWidget *pages;
  GtkWidget *backdrop;
  GinTableView *table;
  GinRowsPage *rows_page;
  GinKnockPage *knock;
  GinConfetti *confetti;
  GinSidePanels *sidebar;
  GtkWidget *tracker;
  GinGame *game; /* the model */
  GinCoach *coach;
  GinSelection *selection;
  GinChat *chat;
  GSettings *settings;

  GWeakRef origin;      /* where the focus was before it went to a panel */
  bool follows_hand;    /* the table has been shown for the hand in play */
  bool leads_with_news; /* the next thing said is to be the focus */
  guint refocus_source;
  GListModel *page_rows; /* what the rows page was last filled with */
};

G_DEFINE_FINAL_TYPE (GinPlayView, gin_play_view, GIN_TYPE_MODEL_VIEW)

GinGame *
gin_play_view_get_game (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), NULL);

  return self->game;
}

GinCoach *
gin_play_view_get_coach (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), NULL);

  return self->coach;
}

GinSelection *
gin_play_view_get_selection (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), NULL);

  return self->selection;
}

GinChat *
gin_play_view_get_chat (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), NULL);

  return self->chat;
}

bool
gin_play_view_shows_table (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), false);

  return gtk_widget_get_visible (GTK_WIDGET (self->table));
}

bool
gin_play_view_focus_is_on_table (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), false);

  return gin_widget_holds_focus (GTK_WIDGET (self->table));
}

bool
gin_play_view_focus_is_in_hand (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), false);

  return gin_table_view_focus_is_in_hand (self->table);
}

bool
gin_play_view_focus_is_on_card (GinPlayView *self)
{
  return gin_play_view_focus_is_in_hand (self) && !gin_table_view_focus_is_on_line (self->table);
}

GinCard
gin_play_view_get_focused_card (GinPlayView *self)
{
  g_return_val_if_fail (GIN_IS_PLAY_VIEW (self), 0);

  return gin_play_view_focus_is_in_hand (self) ? gin_table_view_get_card (self->table)
                                               : GIN_NO_CARD;
}

/* Not a GtkStack: that picks a focus of its own on the new page, which is spoken before ours, and
 * GTK 4.8 has its pages read out as "GtkStackPage". */
static void
show_page (GinPlayView *self, gpointer page)
{
  if (!gtk_widget_get_visible (page) && gin_widget_holds_focus (self->pages))
    gtk_root_set_focus (gtk_widget_get_root (self->pages), NULL);
  for (GtkWidget *child = gtk_widget_get_next_sibling (self->backdrop);
       child != GTK_WIDGET (self->confetti); child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == page);
}

void
gin_play_view_route (GinPlayView *self, GinTableSpot spot)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  if (gin_game_get_view (self->game)->table.hand_number == 0)
    {
      gin_play_view_show_lobby (self);
      return;
    }
  show_page (self, self->table);
  gin_table_view_focus (self->table, spot);
}

void
gin_play_view_route_to_card (GinPlayView *self, GinCard card)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  show_page (self, self->table);
  gin_table_view_focus_card (self->table, card);
}

static void
fill_page (GinPlayView *self, const char *title, GListModel *rows,
           const GinPageButton buttons[GIN_PAGE_BUTTONS])
{
  self->page_rows = rows;
  show_page (self, self->rows_page);
  gin_rows_page_fill (self->rows_page, title, rows, buttons);
}

static void
fill_summary (GinPlayView *self)
{
  fill_page (self, _ ("Hand summary"),
             gin_results_model_get_summary (gin_game_get_results (self->game)),
             (const GinPageButton[GIN_PAGE_BUTTONS]){ { _ ("Back to the Table"), "play.back" },
                                                      { _ ("Score Sheet"), "play.sheet" },
                                                      { _ ("Review"), "win.review" } });
}

static void
fill_scores (GinPlayView *self)
{
  g_autofree char *again = NULL;
  gboolean between_hands = FALSE;
  gboolean can_again = FALSE;
  gboolean is_over = FALSE;

  g_object_get (gin_game_get_table (self->game), "between-hands", &between_hands, "can-again",
                &can_again, "again-label", &again, "match-over", &is_over, NULL);

  const GinPageButton onward = between_hands
                                   ? (GinPageButton){ _ ("Next Hand"), "play.next-hand" }
                                   : (GinPageButton){ can_again ? again : NULL, "win.play-again" };

  fill_page (
      self, _ ("Score sheet"), gin_results_model_get_sheet (gin_game_get_results (self->game)),
      (const GinPageButton[GIN_PAGE_BUTTONS]){ onward,
                                               { is_over ? _ ("Replay") : NULL, "win.replay" },
                                               { _ ("Back to the Table"), "play.back" } });
}

static bool
shows_rows (GinPlayView *self, GListModel *rows)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->rows_page)) && self->page_rows == rows;
}

static void
refill_sheet (GinPlayView *self)
{
  if (shows_rows (self, gin_results_model_get_sheet (gin_game_get_results (self->game)))
      && gin_game_get_view (self->game)->table.phase == GIN_PHASE_MATCH_OVER)
    fill_scores (self);
}

static void
fill_lobby (GinPlayView *self)
{
  GListModel *rows = gin_game_get_lobby (self->game);
  GinSharedTable *table = gin_game_get_shared_table (self->game);
  GinPageButton buttons[GIN_PAGE_BUTTONS] = { 0 };

  /* One row is only the word that the table is being reached. */
  if (g_list_model_get_n_items (rows) > 1)
    {
      const bool is_for_browser =
          gin_shared_table_get_invitation_form (table) == GIN_INVITATION_FOR_BROWSER;

      buttons[0] = (GinPageButton){ _ ("Copy Invitation"), "play.copy-invitation" };
      buttons[1] = is_for_browser
                       ? (GinPageButton){ _ ("My Friend Has the App"), "play.invite-app" }
                       : (GinPageButton){ _ ("Spell It Out"), "play.spell-invitation" };
      if (!is_for_browser && gin_shared_table_get_browser_offer (table) != GIN_BROWSER_OFFER_NONE)
        buttons[2] = (GinPageButton){ _ ("My Friend Will Use a Browser"), "play.invite-browser" };
    }
  if (gin_game_get_view (self->game)->table.hand_number > 0)
    buttons[3] = (GinPageButton){ _ ("Back to the Table"), "play.back" };
  fill_page (self, "", rows, buttons);
}

void
gin_play_view_show_summary (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  if (gin_game_get_view (self->game)->table.counted)
    {
      gin_play_view_route (self, GIN_SPOT_HAND);
      return;
    }
  if (g_list_model_get_n_items (gin_results_model_get_summary (gin_game_get_results (self->game)))
      == 0)
    {
      gin_game_answer (self->game, _ ("No hand has been finished yet."));
      return;
    }
  fill_summary (self);
  gin_rows_page_enter (self->rows_page);
}

void
gin_play_view_show_sheet (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  fill_scores (self);
  gin_rows_page_enter (self->rows_page);
}

void
gin_play_view_show_lobby (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  /* A button that went away would hand the focus to the first row, which would be said twice. */
  if (gin_widget_holds_focus (GTK_WIDGET (self->rows_page)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  fill_lobby (self);
  gin_rows_page_enter (self->rows_page);
}

void
gin_play_view_show_spelling (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  int last_heading = 0;

  fill_lobby (self);
  for (guint i = 0; i < g_list_model_get_n_items (self->page_rows); i++)
    {
      g_autoptr (GinRow) row = g_list_model_get_item (self->page_rows, i);

      if (gin_row_get_style (row) == GIN_ROW_HEADING)
        last_heading = (int) i;
    }
  gin_rows_page_focus (self->rows_page, last_heading);
}

void
gin_play_view_show_knock (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  show_page (self, self->knock);
  gin_knock_page_enter (self->knock);
}

static bool
focus_is_in_panel (GinPlayView *self)
{
  return gin_widget_holds_focus (GTK_WIDGET (self->sidebar))
         || gin_widget_holds_focus (self->tracker);
}

/* The line's news would be stale by the time that the focus came back. */
static void
note_origin (GinPlayView *self)
{
  if (!focus_is_in_panel (self))
    g_weak_ref_set (&self->origin,
                    gin_table_view_focus_is_on_line (self->table)
                        ? NULL
                        : gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
}

void
gin_play_view_go_back (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  g_autoptr (GtkWidget) origin = g_weak_ref_get (&self->origin);
  const bool in_panel = focus_is_in_panel (self);

  g_weak_ref_set (&self->origin, NULL);
  if (in_panel && origin != NULL && gtk_widget_get_mapped (origin)
      && gtk_widget_grab_focus (origin))
    return;
  if (in_panel && !gin_play_view_shows_table (self)
      && gtk_widget_child_focus (self->pages, GTK_DIR_TAB_FORWARD))
    return;
  gin_play_view_route (self, GIN_SPOT_HAND);
}

void
gin_play_view_refocus (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gin_game_get_session (self->game) == NULL
      || (gin_widget_holds_focus (GTK_WIDGET (self))
          && !gin_table_view_focus_is_on_line (self->table)
          && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) == NULL))
    return;
  if (gin_play_view_shows_table (self))
    gin_table_view_focus (self->table, GIN_SPOT_HAND);
  else
    gtk_widget_child_focus (self->pages, GTK_DIR_TAB_FORWARD);
}

void
gin_play_view_visit (GinPlayView *self, GinPanel which)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  if (gin_side_panels_get_focused (self->sidebar) == which)
    {
      gin_play_view_go_back (self);
      return;
    }
  note_origin (self);
  gin_side_panels_enter (self->sidebar, which);
}

static void
update_tracker (GinPlayView *self)
{
  gboolean can_track = FALSE;

  g_object_get (self->coach, "can-track", &can_track, NULL);
  gin_widget_show_safely (self->tracker,
                          can_track && g_settings_get_boolean (self->settings, "show-tracker"));
}

void
gin_play_view_toggle_tracker (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  const bool opens = !gin_widget_holds_focus (self->tracker);
  const GinCard card = gin_play_view_get_focused_card (self);

  if (!gin_coach_offer_tracker (self->coach))
    return;
  note_origin (self);
  g_settings_set_boolean (self->settings, "show-tracker", opens);
  update_tracker (self);
  if (opens)
    gin_tracker_panel_enter (GIN_TRACKER_PANEL (self->tracker), card);
}

void
gin_play_view_read_hand (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  self->leads_with_news = gin_screen_reader_is_running () && gin_play_view_focus_is_in_hand (self);
  gin_game_read (self->game, GIN_READOUT_HAND);
}

/* Someone in the chat, the log or a menu keeps the focus, whatever happens at the table. */
static bool
is_occupied (GinPlayView *self)
{
  const GinPanel panel = gin_side_panels_get_focused (self->sidebar);

  return panel == GIN_PANEL_CHAT || panel == GIN_PANEL_LOG
         || gin_widget_focus_is_in_menu (GTK_WIDGET (self));
}

static void
on_new_session (GinPlayView *self)
{
  self->follows_hand = false;
}

/* Play begins again only at this player's word, so its first news can take any page's place. */
static void
on_updated (GinPlayView *self)
{
  self->follows_hand &= gin_game_get_view (self->game)->table.to_move != GIN_NO_SEAT;
}

static void
on_news_missing (gpointer data)
{
  GinPlayView *self = data;

  self->refocus_source = 0;
  self->leads_with_news = false;
  if (gtk_widget_get_root (data) != NULL && gtk_root_get_focus (gtk_widget_get_root (data)) == NULL)
    gin_play_view_refocus (self);
}

/* A screen reader would speak of the cards that a move shifts before it came to the move. So the
 * focus waits, and then goes to the news itself. */
static void
on_updating (GinPlayView *self, gboolean is_own_move)
{
  if (!is_own_move || !gin_screen_reader_is_running () || !gin_play_view_shows_table (self)
      || is_occupied (self) || !gin_widget_holds_focus (GTK_WIDGET (self))
      || gin_widget_holds_focus (self->tracker) || gin_table_view_focus_is_on_stock (self->table)
      || gin_game_get_view (self->game)->table.score.quitter != GIN_NO_SEAT)
    return;
  self->leads_with_news = true;
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (self->refocus_source == 0)
    self->refocus_source = g_idle_add_once (on_news_missing, self);
}

static void
on_said (GinPlayView *self, const char *text, GinSaidKind kind)
{
  const bool leads = self->leads_with_news;

  self->leads_with_news = false;
  if (!self->follows_hand && kind == GIN_SAID_PLAY)
    {
      self->follows_hand = true;
      if (is_occupied (self))
        show_page (self, self->table);
      else
        gin_play_view_route_to_card (self, GIN_NO_CARD);
    }
  else if (leads && gin_table_view_speak_from_line (self->table, text))
    return;
  else if (leads)
    gin_play_view_refocus (self);
  gin_announce (GTK_WIDGET (self), text);
}

static void
on_triumph_changed (GinPlayView *self, GParamSpec *spec, GinResultsModel *results)
{
  gboolean triumph = FALSE;

  g_object_get (results, "triumph", &triumph, NULL);
  /* Not for a result that was only opened again. */
  if (triumph && self->follows_hand)
    gin_confetti_throw (self->confetti);
}

/* A player's giving up leaves the table, or a summary that is being read, where it is. */
static bool
can_stay (GinPlayView *self)
{
  return shows_rows (self, gin_results_model_get_summary (gin_game_get_results (self->game)))
         || (gin_play_view_shows_table (self)
             && gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) != NULL);
}

static void
on_ended (GinPlayView *self)
{
  const bool gave_up = gin_game_get_view (self->game)->table.score.quitter != GIN_NO_SEAT;
  const bool focus_stays = is_occupied (self) || (gave_up && can_stay (self));

  self->leads_with_news = false;
  if (!gave_up)
    show_page (self, self->table);
  else if (!can_stay (self))
    fill_scores (self);

  if (focus_stays)
    gin_announce (GTK_WIDGET (self), gin_log_get_latest (gin_game_get_log (self->game)));
  else if (gave_up)
    gin_rows_page_enter (self->rows_page);
  else
    gin_table_view_focus (self->table, GIN_SPOT_HAND);
}

static void
on_waiting (GinPlayView *self)
{

  fill_lobby (self);
  if (!is_occupied (self) && !gin_widget_holds_focus (GTK_WIDGET (self->rows_page)))
    gin_rows_page_enter (self->rows_page);
}

static void
on_alarm (GinPlayView *self, const char *text)
{
  gin_alert_present (
      GTK_WIDGET (self),
      &(GinAlert){ _ ("Trouble at This Table"), text, { { "close", _ ("_Close") } } }, NULL);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&GIN_PLAY_VIEW (object)->refocus_source, g_source_remove);
  g_weak_ref_clear (&GIN_PLAY_VIEW (object)->origin);
  g_clear_object (&GIN_PLAY_VIEW (object)->settings);
  g_clear_object (&GIN_PLAY_VIEW (object)->coach);
  g_clear_object (&GIN_PLAY_VIEW (object)->selection);
  g_clear_object (&GIN_PLAY_VIEW (object)->chat);
  G_OBJECT_CLASS (gin_play_view_parent_class)->finalize (object);
}

static void
gin_play_view_class_init (GinPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (GIN_TYPE_GAME);
  g_type_ensure (GIN_TYPE_CONFETTI);
  g_type_ensure (GIN_TYPE_KNOCK_PAGE);
  g_type_ensure (GIN_TYPE_SIDE_PANELS);
  g_type_ensure (GIN_TYPE_TRACKER_PANEL);
  g_type_ensure (GIN_TYPE_ROWS_PAGE);
  g_type_ensure (GIN_TYPE_SPLIT);
  g_type_ensure (GIN_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("play/gin-play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, backdrop);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, table);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, rows_page);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, knock);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, confetti);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, tracker);
}

static void
gin_play_view_init (GinPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->pages, gtk_bin_layout_new ());
}

void
gin_play_view_bind (GinPlayView *self, GinGame *game, GSettings *settings)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  self->game = game;
  /* Before the selection hears of it, which hides buttons. */
  g_signal_connect_object (game, "updating", G_CALLBACK (on_updating), self, G_CONNECT_SWAPPED);
  self->coach = gin_coach_new (game);
  self->selection = gin_selection_new (game);
  self->chat = gin_chat_new (game);
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "large-index", gin_card_cache_get_default (), "large-index",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "four-colour", gin_card_cache_get_default (), "four-colour",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "card-back", gin_card_cache_get_default (), "back",
                   G_SETTINGS_BIND_GET);
  g_object_set (self, "model", game, NULL);
  gin_table_view_bind (self->table, game, self->selection, self->coach, self->chat);
  gin_side_panels_bind (self->sidebar, game, self->selection, self->chat, settings);
  g_signal_connect_object (gin_game_get_table (game), "notify::can-again",
                           G_CALLBACK (refill_sheet), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gin_game_get_table (game), "notify::again-label",
                           G_CALLBACK (refill_sheet), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gin_game_get_results (game), "notify::triumph",
                           G_CALLBACK (on_triumph_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "notify::can-track", G_CALLBACK (update_tracker), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::session", G_CALLBACK (on_new_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "updated", G_CALLBACK (on_updated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "waiting", G_CALLBACK (on_waiting), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "alarm", G_CALLBACK (on_alarm), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (update_tracker), self,
                           G_CONNECT_SWAPPED);
}
