#include "ui/play/gin-play-view.h"

#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-card-cache.h"
#include "ui/panels/gin-chat-bar.h"
#include "ui/panels/gin-fit-panel.h"
#include "ui/panels/gin-log-panel.h"
#include "ui/panels/gin-panels-layout.h"
#include "ui/panels/gin-plays-panel.h"
#include "ui/panels/gin-rehearsal-panel.h"
#include "ui/play/gin-knock-page.h"
#include "ui/play/gin-rows-page.h"
#include "ui/play/gin-split.h"
#include "ui/table/gin-table-view.h"
#include "ui/widgets/gin-column.h"

#include <glib/gi18n.h>

struct _GinPlayView
{
  GinModelView parent_instance;
  GtkWidget *pages;
  GtkWidget *backdrop;
  GinTableView *table;
  GinRowsPage *rows_page;
  GinKnockPage *knock;
  GtkWidget *sidebar;
  GtkWidget *panels;
  GinPlaysPanel *plays;
  GinFitPanel *fit;
  GinRehearsalPanel *rehearsal;
  GinLogPanel *log;
  GinChatBar *chat_bar;
  GinGame *game; /* the model */
  GinCoach *coach;
  GinSelection *selection;
  GinChat *chat;
  GSettings *settings;

  GWeakRef origin;       /* where the focus was before it went to a panel */
  bool follows_hand;     /* the table has been shown for the hand in play */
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
  for (GtkWidget *child = gtk_widget_get_next_sibling (self->backdrop); child != NULL;
       child = gtk_widget_get_next_sibling (child))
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
fill_page (GinPlayView *self, const char *title, GListModel *rows, GinPageButton primary,
           GinPageButton secondary)
{
  self->page_rows = rows;
  show_page (self, self->rows_page);
  gin_rows_page_fill (self->rows_page, title, rows, primary, secondary);
}

static GinPageButton
after_hand (GinPlayView *self)
{
  if (gin_session_get_terms (gin_game_get_session (self->game)).one_hand)
    return (GinPageButton){ _ ("Daily Results"), "win.daily" };
  return (GinPageButton){ _ ("Next Hand"), "play.next-hand" };
}

static void
fill_summary (GinPlayView *self)
{
  const GinPhase phase = gin_game_get_view (self->game)->table.phase;
  const GinPageButton sheet = { _ ("Score Sheet"), "play.sheet" };
  const GinPageButton onward = phase == GIN_PHASE_BETWEEN_HANDS
                                   ? after_hand (self)
                                   : (GinPageButton){ _ ("Back to the Table"), "play.back" };
  const bool over = phase == GIN_PHASE_MATCH_OVER;

  fill_page (self, _ ("Hand summary"),
             gin_results_model_get_summary (gin_game_get_results (self->game)),
             over ? sheet : onward, over ? onward : sheet);
}

static void
fill_scores (GinPlayView *self)
{
  const GinPhase phase = gin_game_get_view (self->game)->table.phase;
  const GinPageButton back = { _ ("Back to the Table"), "play.back" };
  GinPageButton onward = { NULL, NULL };

  if (phase == GIN_PHASE_BETWEEN_HANDS)
    onward = after_hand (self);
  else if (phase == GIN_PHASE_MATCH_OVER)
    onward = (GinPageButton){ gin_game_get_again_label (self->game), "win.play-again" };
  fill_page (self, _ ("Score sheet"),
             gin_results_model_get_sheet (gin_game_get_results (self->game)),
             onward.label != NULL ? onward : back, onward.label != NULL ? back : onward);
}

static void
fill_lobby (GinPlayView *self)
{
  GListModel *rows = gin_game_get_lobby (self->game);
  /* One row is only the word that the table is being reached. */
  const bool invites = g_list_model_get_n_items (rows) > 1;
  const GinPageButton spell = { invites ? _ ("Spell It Out") : NULL, "play.spell-invitation" };
  const GinPageButton back = { _ ("Back to the Table"), "play.back" };

  fill_page (self, "", rows,
             (GinPageButton){ invites ? _ ("Copy Invitation") : NULL, "play.copy-invitation" },
             gin_game_get_view (self->game)->table.hand_number > 0 ? back : spell);
}

void
gin_play_view_show_summary (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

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

  fill_lobby (self);
  gin_rows_page_enter (self->rows_page);
}

void
gin_play_view_show_knock (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  show_page (self, self->knock);
  gin_knock_page_enter (self->knock);
}

void
gin_play_view_go_back (GinPlayView *self)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  g_autoptr (GtkWidget) origin = g_weak_ref_get (&self->origin);
  const bool in_panel = gin_widget_holds_focus (self->sidebar);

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
gin_play_view_visit (GinPlayView *self, GinPanel which)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  const gpointer panels[GIN_N_PANELS] = {
    [GIN_PANEL_PLAYS] = self->plays,         [GIN_PANEL_FIT] = self->fit,
    [GIN_PANEL_REHEARSAL] = self->rehearsal, [GIN_PANEL_LOG] = self->log,
    [GIN_PANEL_CHAT] = self->chat_bar,
  };

  g_return_if_fail (which < GIN_N_PANELS);

  GtkWidget *panel = panels[which];

  if (gin_widget_holds_focus (panel))
    {
      gin_play_view_go_back (self);
      return;
    }
  if (which == GIN_PANEL_CHAT && gin_game_get_shared_table (self->game) == NULL)
    {
      gin_chat_send (self->chat, ""); /* which says why there is none */
      return;
    }
  if (!gin_widget_holds_focus (self->sidebar))
    g_weak_ref_set (&self->origin, gtk_root_get_focus (gtk_widget_get_root (panel)));

  /* Asking for a hidden panel brings it back. */
  if (!gtk_widget_get_visible (panel))
    g_settings_set_boolean (self->settings,
                            which == GIN_PANEL_FIT ? "show-upcard-fit" : "show-rehearsal", TRUE);
  gtk_widget_set_visible (panel, TRUE);

  if (which == GIN_PANEL_FIT)
    gin_fit_panel_enter (self->fit);
  else if (which == GIN_PANEL_PLAYS)
    gin_plays_panel_enter (self->plays);
  else if (which == GIN_PANEL_REHEARSAL)
    gin_rehearsal_panel_enter (self->rehearsal, gin_table_view_get_card (self->table));
  else if (which == GIN_PANEL_CHAT)
    gin_chat_bar_enter (self->chat_bar);
  else
    gin_log_panel_enter (self->log);
}

/* Someone who is typing or reading the log keeps the focus, whatever happens at the table. */
static bool
is_occupied (GinPlayView *self)
{
  return gin_widget_holds_focus (GTK_WIDGET (self->chat_bar))
         || gin_widget_holds_focus (GTK_WIDGET (self->log));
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
on_said (GinPlayView *self, const char *text, GinSaidKind kind)
{
  if (!self->follows_hand && kind == GIN_SAID_PLAY)
    {
      self->follows_hand = true;
      if (is_occupied (self))
        show_page (self, self->table);
      else
        gin_play_view_route_to_card (self, GIN_NO_CARD);
    }
  gin_announce (GTK_WIDGET (self), text);
}

/* A player's giving up leaves the table, or a summary that is being read, where it is. Returns
 * whether the focus can stay too. */
static bool
keep_page (GinPlayView *self)
{
  const bool on_page = gtk_widget_get_visible (GTK_WIDGET (self->rows_page));

  if (on_page
      && self->page_rows == gin_results_model_get_summary (gin_game_get_results (self->game))
      && g_list_model_get_n_items (self->page_rows) > 0)
    {
      fill_summary (self);
      return true;
    }
  if (gin_play_view_shows_table (self)
      && gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) != NULL)
    return true;
  fill_scores (self);
  return false;
}

static void
on_ended (GinPlayView *self)
{
  bool focus_stays = is_occupied (self);

  if (gin_game_get_view (self->game)->table.score.quitter != GIN_NO_SEAT)
    focus_stays |= keep_page (self);
  else
    fill_summary (self);

  if (focus_stays)
    gin_announce (GTK_WIDGET (self), gin_log_get_latest (gin_game_get_log (self->game)));
  else
    gin_rows_page_enter (self->rows_page);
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
on_panels_changed (GinPlayView *self)
{
  gin_widget_show_safely (GTK_WIDGET (self->fit),
                          g_settings_get_boolean (self->settings, "show-upcard-fit"));
  gin_widget_show_safely (GTK_WIDGET (self->rehearsal),
                          g_settings_get_boolean (self->settings, "show-rehearsal"));
}

static void
finalize (GObject *object)
{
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
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_CHAT_BAR);
  g_type_ensure (GIN_TYPE_FIT_PANEL);
  g_type_ensure (GIN_TYPE_KNOCK_PAGE);
  g_type_ensure (GIN_TYPE_LOG_PANEL);
  g_type_ensure (GIN_TYPE_PLAYS_PANEL);
  g_type_ensure (GIN_TYPE_REHEARSAL_PANEL);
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
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, panels);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, plays);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, fit);

  gtk_widget_class_bind_template_child (widget_class, GinPlayView, rehearsal);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, log);
  gtk_widget_class_bind_template_child (widget_class, GinPlayView, chat_bar);
}

static void
gin_play_view_init (GinPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->pages, gtk_bin_layout_new ());
  gtk_widget_set_layout_manager (self->panels, gin_panels_layout_new ());
}

void
gin_play_view_bind (GinPlayView *self, GinGame *game, GSettings *settings)
{
  g_return_if_fail (GIN_IS_PLAY_VIEW (self));

  self->game = game;
  self->coach = gin_coach_new (game);
  self->selection = gin_selection_new (game);
  self->chat = gin_chat_new (game);
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "large-index", gin_card_cache_get_default (), "large-index",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "four-colour", gin_card_cache_get_default (), "four-colour",
                   G_SETTINGS_BIND_GET);
  g_object_set (self, "model", game, NULL);
  g_object_set (self->plays, "model", gin_selection_get_plays (self->selection), NULL);
  gin_table_view_bind (self->table, game, self->selection);
  gin_chat_bar_bind (self->chat_bar, game, self->chat, settings);
  gin_log_panel_bind (self->log, gin_game_get_log (game));
  g_signal_connect_object (game, "notify::session", G_CALLBACK (on_new_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "updated", G_CALLBACK (on_updated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "waiting", G_CALLBACK (on_waiting), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "alarm", G_CALLBACK (on_alarm), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_panels_changed), self,
                           G_CONNECT_SWAPPED);
  on_panels_changed (self);
}
