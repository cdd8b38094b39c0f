#include "ui/table/gin-table-view.h"

#include "model/table/gin-table-model.h"
#include "model/text/gin-hand-line.h"
#include "ui/base/gin-accessible-names.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-widgets.h"
#include "ui/cards/gin-fan.h"
#include "ui/rows/gin-row-list.h"
#include "ui/table/gin-drag.h"
#include "ui/table/gin-hand-line-view.h"
#include "ui/table/gin-meld-box.h"
#include "ui/table/gin-move-bar.h"
#include "ui/table/gin-piles-view.h"
#include "ui/table/gin-result-view.h"
#include "ui/table/gin-seat-plate.h"
#include "ui/table/gin-seat-view.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-wrap-box.h"

/* How much of a covered card in the hand may show, in percent. */
enum
{
  SPREAD = 62,
  TOUCH_SPREAD = 85,
  /* And how much must, in pixels, while it can be played. */
  TOUCH_STRIP = 32,
  /* The tallest card, in percent of the width, unless a result needs the room. */
  SHARE = 22
};

struct _GinTableView
{
  GtkWidget parent_instance;
  GtkWidget *scroller;
  GtkWidget *cloth;
  GinSeatView *next_seat;
  GinSeatView *far_seat;
  GinSeatView *last_seat;
  GinPilesView *piles;
  GtkWidget *news;
  GtkWidget *result;
  GinMoveBar *move_bar;
  GtkWidget *hand_box;
  /* One of the two is inside the hand's group, so that going to it never enters that group. */
  GinHandLineView *line_in_hand;
  GinHandLineView *line_from_afar;
  GtkWidget *chat;
  GtkWidget *unread;
  GinMeldBox *own_melds;
  GtkWidget *hand_group;
  GinItemBox *hand;
  GinItemBox *bench; /* holds the focus while there is no card to hold it */
  GtkWidget *deadwood;
  GtkMenuButton *sort_button;
  GMenuModel *sort_menu;
  const GinTableSize *size;
  guint resizing;
  GinTableParts parts;
  GinMotion *motion;
  GinDrag *drag;
  GinCard known_card;     /* the last to have had the focus, and so to have been heard */
  bool was_in_hand_group; /* the focus, when it was last anywhere */
  bool is_watched;        /* as a replay is */
};

G_DEFINE_FINAL_TYPE (GinTableView, gin_table_view, GTK_TYPE_WIDGET)

static GinCardList *
hand_cards (const GinTableView *self)
{
  return gin_item_box_get_model (self->hand);
}

static void
on_card_activated (GinTableView *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.use-card", "y",
                              gin_card_list_get_card (hand_cards (self), position));
}

static void
on_card_toggled (GinTableView *self, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.toggle-card", "y",
                              gin_card_list_get_card (hand_cards (self), position));
}

static void
on_card_pointed (GinTableView *self, int position)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  /* Someone who is reading the panel keeps their place in it. */
  if (self->parts.selection != NULL
      && (focus == NULL || gin_widget_holds_focus (GTK_WIDGET (self))))
    gin_selection_point_at (self->parts.selection,
                            gin_card_list_get_card (hand_cards (self), position));
}

static bool
is_counted (const GinTableView *self)
{
  return gtk_widget_get_visible (self->result);
}

/* From the line, keys act as they would on the card that last had the focus. If that has gone, its
 * neighbour must be heard before it is played. */
static gboolean
on_line_key (GinTableView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const int count = gin_item_box_count (self->hand);
  const int current = gin_item_box_get_current (self->hand);
  const bool is_known = gin_table_view_get_card (self) == self->known_card;
  const bool is_space = keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;

  if (state & gtk_accelerator_get_default_mod_mask ())
    return FALSE;
  if (is_space && !is_known)
    gin_item_box_focus (self->hand, current);
  if (is_space || (gin_key_activates (keyval) && is_known))
    {
      (is_space ? on_card_toggled : on_card_activated) (self, current);
      return TRUE;
    }
  switch (gin_key_activates (keyval) ? GDK_KEY_Return : keyval)
    {
    case GDK_KEY_Return:
      return gin_item_box_focus (self->hand, current);
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return gin_item_box_focus (self->hand, (current + count - 1) % count);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return gin_item_box_focus (self->hand, (current + is_known) % count);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return gin_item_box_focus (self->hand, 0);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return gin_item_box_focus (self->hand, count - 1);
    default:
      return FALSE;
    }
}

static GinItemBox *
home (const GinTableView *self)
{
  return gtk_widget_get_visible (self->hand_group) ? self->hand : self->bench;
}

static void
write_bench (GinTableView *self, const char *text)
{
  gin_row_list_set_text (GIN_ROW_LIST (self->bench), text);

  g_autoptr (GPtrArray) labels =
      gin_table_parts_find (gtk_widget_get_first_child (GTK_WIDGET (self->bench)), GTK_TYPE_LABEL);

  gtk_label_set_xalign (labels->pdata[0], 0.5F);
}

/* The focus changes places before the one that had it is hidden. */
static void
on_bench_changed (GinTableView *self, GParamSpec *spec, GinTableModel *table)
{
  const bool at_home = gin_widget_holds_focus (GTK_WIDGET (home (self)));
  g_autofree char *text = NULL;

  g_object_get (table, "bench", &text, NULL);
  if (*text != '\0')
    write_bench (self, text);
  if (at_home)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (self->hand_group, *text == '\0');

  gtk_widget_set_visible (GTK_WIDGET (self->bench), *text != '\0' && !is_counted (self));
  if (at_home && *text != '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->bench));
}

/* Left and Right belong to the hand, from anywhere on the table. */
static gboolean
on_key (GinTableView *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (gin_table_view_focus_is_on_line (self))
    return on_line_key (self, keyval, keycode, state);
  if (keyval == GDK_KEY_Escape)
    return gin_drag_cancel (self->drag);
  if ((state & gtk_accelerator_get_default_mod_mask ()) || is_counted (self))
    return FALSE;
  if (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right && keyval != GDK_KEY_KP_Left
      && keyval != GDK_KEY_KP_Right)
    return FALSE;
  return gtk_widget_grab_focus (GTK_WIDGET (home (self)));
}

static void
size_seats (GinTableView *self)
{
  const bool is_narrow = self->size->is_narrow
                         || (gtk_widget_get_visible (GTK_WIDGET (self->last_seat))
                             && self->size < gin_table_size_get (GIN_TABLE_LARGE));

  const bool shows_faces = (is_counted (self) || self->is_watched)
                           && !gtk_widget_get_visible (GTK_WIDGET (self->far_seat));

  gin_seat_view_set_size (self->next_seat, self->size, is_narrow, shows_faces);
  gin_seat_view_set_size (self->far_seat, self->size, is_narrow, shows_faces);
  gin_seat_view_set_size (self->last_seat, self->size, is_narrow, shows_faces);
}

static void
set_size (GinTableView *self, const GinTableSize *size)
{
  const bool is_played = !is_counted (self) && !self->is_watched;

  self->size = size;
  gtk_widget_set_css_classes (self->cloth, (const char **) size->css_classes);
  size_seats (self);
  gin_piles_view_set_size (self->piles, size);
  gin_meld_box_set_card_height (self->own_melds, size->meld);
  g_object_set (self->hand, "card-height",
                size->is_narrow && !is_played ? size->shown_hand : size->hand, "spread",
                size->is_narrow && is_played ? TOUCH_SPREAD : SPREAD, "strip",
                is_played ? TOUCH_STRIP : 0, "share", is_played ? SHARE : 0, NULL);
}

static const GinTableSize *
size_due (GinTableView *self)
{
  return gin_table_size_for (GTK_WIDGET (self),
                             gtk_widget_get_visible (GTK_WIDGET (self->own_melds)));
}

static gboolean
resize (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GinTableView *self = GIN_TABLE_VIEW (widget);

  self->resizing = 0;
  set_size (self, size_due (self));
  return G_SOURCE_REMOVE;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GIN_TABLE_VIEW (widget)->scroller, orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GinTableView *self = GIN_TABLE_VIEW (widget);

  gtk_widget_allocate (self->scroller, width, height, -1, NULL);
  gin_motion_follow (self->motion);
  /* Nothing may ask for another size in the middle of being given one. */
  if (self->resizing == 0 && size_due (self) != self->size)
    self->resizing = gtk_widget_add_tick_callback (widget, resize, NULL, NULL);
}

static void
snapshot_table (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GinTableView *self = GIN_TABLE_VIEW (widget);
  graphene_point_t origin;

  gtk_widget_snapshot_child (widget, self->scroller, snapshot);
  if (!gtk_widget_compute_point (self->cloth, widget, graphene_point_zero (), &origin))
    return;
  gtk_snapshot_translate (snapshot, &origin);
  gin_drag_draw_zones (self->drag, snapshot);
  gin_motion_draw (self->motion, snapshot);
  gin_drag_draw_label (self->drag, snapshot);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, GIN_TABLE_VIEW (object)->parts.game);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&GIN_TABLE_VIEW (object)->drag, gin_drag_free);
  g_clear_pointer (&GIN_TABLE_VIEW (object)->motion, gin_motion_free);
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_table_view_parent_class)->dispose (object);
}

static void
gin_table_view_class_init (GinTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("game", NULL, NULL, GIN_TYPE_GAME,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  widget_class->snapshot = snapshot_table;
  widget_class->measure = measure;
  widget_class->size_allocate = allocate;
  g_type_ensure (GIN_TYPE_SEAT_MODEL);
  g_type_ensure (GIN_TYPE_GAME);
  g_type_ensure (GIN_TYPE_TABLE_MODEL);
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_FAN);
  g_type_ensure (GIN_TYPE_HAND_LINE_VIEW);
  g_type_ensure (GIN_TYPE_MOVE_BAR);
  g_type_ensure (GIN_TYPE_RESULT_VIEW);
  g_type_ensure (GIN_TYPE_MELD_BOX);
  g_type_ensure (GIN_TYPE_PILES_VIEW);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  g_type_ensure (GIN_TYPE_SEAT_PLATE);
  g_type_ensure (GIN_TYPE_SEAT_VIEW);
  g_type_ensure (GIN_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("table/gin-table-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, cloth);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, next_seat);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, far_seat);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, last_seat);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, piles);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, news);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, result);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, move_bar);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, hand_box);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, line_in_hand);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, line_from_afar);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, chat);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, unread);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, own_melds);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, hand_group);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, hand);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, bench);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, deadwood);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, sort_button);
  gtk_widget_class_bind_template_child (widget_class, GinTableView, sort_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_card_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_card_pointed);
}

static void
watch_cards (GinTableView *self)
{
  self->parts = (GinTableParts){
    .cloth = self->cloth,
    .hand = GIN_FAN (self->hand),
    .seats = { GTK_WIDGET (self->own_melds), GTK_WIDGET (self->next_seat),
               GTK_WIDGET (self->far_seat), GTK_WIDGET (self->last_seat) },
  };
  gin_piles_view_get_parts (self->piles, &self->parts);
  self->motion = gin_motion_new (&self->parts);
  self->drag = gin_drag_new (GTK_WIDGET (self), &self->parts, self->motion);
}

static void
gin_table_view_init (GinTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Play goes clockwise in any language, with West on the left. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->next_seat)), GTK_TEXT_DIR_LTR);
  set_size (self, gin_table_size_get (GIN_TABLE_NORMAL));
  watch_cards (self);
  gin_menu_button_offer (self->sort_button, self->sort_menu);

  gin_widget_set_label (self->hand_box, "");

  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
on_updated (GinTableView *self)
{
  gin_drag_check (self->drag);
}

static void
show_news (GinLog *log, GParamSpec *spec, GinTableView *self)
{
  gin_label_set_text_with_numbers (GTK_LABEL (self->news), gin_log_get_news_line (log));
}

static void
on_counted_changed (GinTableView *self, GParamSpec *spec, GinTableModel *table)
{
  gboolean counted = FALSE;

  g_object_get (table, "counted", &counted, NULL);
  /* The news brings the focus to its new place. */
  if (gin_widget_holds_focus (GTK_WIDGET (self))
      && !gin_widget_focus_is_in_menu (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (self->result, counted);
  gtk_widget_set_visible (GTK_WIDGET (self->piles), !counted);
  gtk_widget_set_visible (self->news, !counted && !self->is_watched);
  gtk_widget_set_can_focus (self->hand_group, !counted);
  gtk_widget_set_can_target (self->hand_group, !counted);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->hand_group), GTK_ACCESSIBLE_STATE_DISABLED,
                               counted, -1);
  on_bench_changed (self, NULL, table);
  set_size (self, self->size);
}

/* The ring stays on the card that the line stands in for. */
static void
on_focus_moved (GinTableView *self, GParamSpec *spec, GtkRoot *window)
{
  if (gtk_root_get_focus (window) != NULL)
    self->was_in_hand_group = gin_widget_holds_focus (self->hand_group);
  if (gin_widget_holds_focus (GTK_WIDGET (self->hand)))
    self->known_card = gin_table_view_get_card (self);
  gin_widget_set_css_class (GTK_WIDGET (self->hand), "attended",
                            gin_table_view_focus_is_on_line (self));
}

/* The line's news would be stale on coming back. */
static void
on_active_changed (GinTableView *self, GParamSpec *spec, GtkWindow *window)
{
  if (!gtk_window_is_active (window) && gin_table_view_focus_is_on_line (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->hand));
}

static void
show_game (GinTableView *self, GinGame *game)
{
  GinTableModel *table = gin_game_get_table (game);
  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  self->parts.game = game;
  g_object_notify (G_OBJECT (self), "game");
  gin_piles_view_bind (self->piles, gin_game_get_piles (game));
  gin_bind_visible (gin_game_get_own_seat (game), "open-melds", GTK_WIDGET (self->own_melds));
  gin_bind_visible_if_text (table, "deadwood", self->deadwood);
  g_signal_connect_object (self->far_seat, "notify::visible", G_CALLBACK (size_seats), self,
                           swapped);
  g_signal_connect_object (self->last_seat, "notify::visible", G_CALLBACK (size_seats), self,
                           swapped);
  g_signal_connect_object (table, "notify::bench", G_CALLBACK (on_bench_changed), self, swapped);
  g_signal_connect_object (table, "notify::counted", G_CALLBACK (on_counted_changed), self,
                           swapped);
  on_counted_changed (self, NULL, table);
}

void
gin_table_view_watch (GinTableView *self, GinGame *game)
{
  g_return_if_fail (GIN_IS_TABLE_VIEW (self));

  self->is_watched = true;
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_target (self->cloth, FALSE);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_DISABLED, TRUE, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->move_bar), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->sort_button), FALSE);
  show_game (self, game);
}

void
gin_table_view_bind (GinTableView *self, GinGame *game, GinSelection *selection, GinCoach *coach,
                     GinChat *chat)
{
  g_return_if_fail (GIN_IS_TABLE_VIEW (self));

  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  self->parts.selection = selection;
  show_game (self, game);
  gin_move_bar_bind (self->move_bar, gin_selection_get_plays (selection), coach);
  gin_bind (chat, "unread", self->unread, "label");
  gin_bind_accessible_label (chat, "unread", self->chat);
  gin_bind_visible_if_text (chat, "unread", self->chat);
  g_signal_connect_object (game, "updated", G_CALLBACK (on_updated), self, swapped);
  g_signal_connect_object (gin_game_get_log (game), "notify::news-line", G_CALLBACK (show_news),
                           self, 0);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           swapped);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           swapped);
}

bool
gin_table_view_speak_from_line (GinTableView *self, const char *text)
{
  g_return_val_if_fail (GIN_IS_TABLE_VIEW (self), false);

  if (is_counted (self) || home (self) != self->hand
      || !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    return false;

  const GinNarrator narrator = gin_game_get_narrator (self->parts.game);
  g_autofree char *line = gin_hand_line_write (&narrator);

  gin_hand_line_view_focus (self->was_in_hand_group ? self->line_in_hand : self->line_from_afar,
                            text, line);
  return true;
}

bool
gin_table_view_focus_is_on_line (GinTableView *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_VIEW (self), false);

  return gin_widget_holds_focus (GTK_WIDGET (self->line_in_hand))
         || gin_widget_holds_focus (GTK_WIDGET (self->line_from_afar));
}

bool
gin_table_view_focus_is_on_stock (GinTableView *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_VIEW (self), false);

  return gin_widget_holds_focus (GTK_WIDGET (self->parts.piles));
}

void
gin_table_view_focus (GinTableView *self, GinTableSpot spot)
{
  g_return_if_fail (GIN_IS_TABLE_VIEW (self));

  if (is_counted (self))
    gin_result_view_enter (GIN_RESULT_VIEW (self->result));
  else if (spot == GIN_SPOT_STOCK)
    gin_piles_view_focus_stock (self->piles);
  else if (spot == GIN_SPOT_DISCARDS)
    gin_piles_view_focus_discards (self->piles);
  else if (spot == GIN_SPOT_PASS)
    gin_move_bar_focus_pass (self->move_bar);
  else
    gin_item_box_focus (home (self), gin_item_box_get_current (home (self)));
}

void
gin_table_view_focus_card (GinTableView *self, GinCard card)
{
  g_return_if_fail (GIN_IS_TABLE_VIEW (self));

  gin_item_box_set_current (self->hand, MAX (gin_card_list_find (hand_cards (self), card), 0));
  if (is_counted (self))
    gin_result_view_enter (GIN_RESULT_VIEW (self->result));
  else
    gtk_widget_grab_focus (GTK_WIDGET (home (self)));
}

GinCard
gin_table_view_get_card (GinTableView *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_VIEW (self), 0);

  return gin_card_list_get_card (hand_cards (self), gin_item_box_get_current (self->hand));
}

bool
gin_table_view_focus_is_in_hand (GinTableView *self)
{
  g_return_val_if_fail (GIN_IS_TABLE_VIEW (self), false);

  return gin_widget_holds_focus (GTK_WIDGET (self->hand)) || gin_table_view_focus_is_on_line (self);
}
