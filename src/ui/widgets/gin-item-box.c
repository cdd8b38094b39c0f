#include "ui/widgets/gin-item-box.h"

#include "model/base/gin-row.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-key-guard.h"
#include "ui/base/gin-widgets.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

#define ITEM_KEY "gin-item"

typedef struct
{
  GListModel *model;
  GSignalGroup *model_signals;
  GPtrArray *widgets; /* in the model's order */
  GtkWidget *current;
  int start; /* what becomes current when no widget stays */
  bool is_list;
  bool click_activates;
  bool selects;
} GinItemBoxPrivate;

enum
{
  PROP_MODEL = 1,
  PROP_CURRENT,
  PROP_IS_LIST,
  PROP_CLICK_ACTIVATES,
  PROP_SELECTS,
  N_PROPS
};

static GParamSpec *specs[N_PROPS];
static guint activated_signal;
static guint toggled_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GinItemBox, gin_item_box, GTK_TYPE_WIDGET)

static GinItemBoxPrivate *
private_of (gpointer self)
{
  return gin_item_box_get_instance_private (self);
}

gpointer
gin_item_box_item_of (GtkWidget *child)
{
  return g_object_get_data (G_OBJECT (child), ITEM_KEY);
}

gpointer
gin_item_box_get_model (GinItemBox *self)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), NULL);

  return private_of (self)->model;
}

int
gin_item_box_count (GinItemBox *self)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), 0);

  return (int) private_of (self)->widgets->len;
}

static GtkWidget *
widget_at (GinItemBox *self, int position)
{
  return position >= 0 && position < gin_item_box_count (self)
             ? private_of (self)->widgets->pdata[position]
             : NULL;
}

static int
position_in (GPtrArray *widgets, GtkWidget *widget)
{
  guint position = 0;

  return g_ptr_array_find (widgets, widget, &position) ? (int) position : -1;
}

int
gin_item_box_get_current (GinItemBox *self)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), 0);

  return position_in (private_of (self)->widgets, private_of (self)->current);
}

static void
make_current (GinItemBox *self, GtkWidget *widget)
{
  GinItemBoxPrivate *priv = private_of (self);

  if (priv->current == widget)
    return;
  if (priv->current != NULL)
    gtk_widget_remove_css_class (priv->current, "current");
  priv->current = widget;
  if (widget != NULL)
    gtk_widget_add_css_class (widget, "current");
  g_object_notify_by_pspec (G_OBJECT (self), specs[PROP_CURRENT]);
}

void
gin_item_box_set_current (GinItemBox *self, int position)
{
  g_return_if_fail (GIN_IS_ITEM_BOX (self));

  if (widget_at (self, position) != NULL)
    make_current (self, widget_at (self, position));
}

static void
say_again (GtkWidget *widget)
{
  gpointer item = gin_item_box_item_of (widget);
  g_autofree char *text = NULL;

  g_object_get (item, GIN_IS_ROW (item) ? "text" : "label", &text, NULL);
  gin_announce (widget, text);
}

bool
gin_item_box_focus (GinItemBox *self, int position)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), false);

  GtkWidget *widget = widget_at (self, position);

  if (widget == NULL)
    return false;
  if (gin_widget_holds_focus (widget))
    say_again (widget);
  return gtk_widget_grab_focus (widget);
}

bool
gin_item_box_step_vertically (GinItemBox *self, GtkDirectionType direction)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), false);

  const bool down = direction == GTK_DIR_DOWN;

  if (direction != GTK_DIR_UP && !down)
    return false;
  if (!gin_item_box_focus (self, gin_item_box_get_current (self) + (down ? 1 : -1)))
    gin_announce (GTK_WIDGET (self),
                  down ? _ ("This is the last row.") : _ ("This is the first row."));
  return true;
}

bool
gin_item_box_step_sideways (GinItemBox *self, GtkDirectionType direction)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), false);

  const int count = gin_item_box_count (self);

  if (!gin_item_box_is_list (self) || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return false;
  return gin_item_box_focus (
      self,
      (gin_item_box_get_current (self) + (direction == GTK_DIR_LEFT ? count - 1 : 1)) % count);
}

static void
on_clicked (GinItemBox *self, GtkWidget *button)
{
  make_current (self, button);
  if (private_of (self)->click_activates)
    g_signal_emit (self, private_of (self)->selects ? toggled_signal : activated_signal, 0,
                   gin_item_box_get_current (self));
}

bool
gin_item_box_is_list (GinItemBox *self)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), false);

  return private_of (self)->is_list;
}

GtkWidget *
gin_item_box_new_button (GinItemBox *self, GtkWidget *child)
{
  g_return_val_if_fail (GIN_IS_ITEM_BOX (self), NULL);

  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "css-name", "item", "child", child, "accessible-role",
      gin_item_box_is_list (self) ? GTK_ACCESSIBLE_ROLE_LIST_ITEM : GTK_ACCESSIBLE_ROLE_BUTTON,
      NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static GtkWidget *
widget_for (GinItemBox *self, GPtrArray *old, guint from, gpointer item)
{
  for (guint i = from; i < old->len; i++)
    if (gin_item_box_item_of (old->pdata[i]) == item)
      return old->pdata[i];

  GtkWidget *widget = GIN_ITEM_BOX_GET_CLASS (self)->create_widget (self, item);

  g_object_set_data_full (G_OBJECT (widget), ITEM_KEY, g_object_ref (item), g_object_unref);
  return widget;
}

static void
remove_widget (GinItemBox *self, GtkWidget *widget)
{
  gtk_widget_unparent (widget);
}

/* The nearest widget that stays, looking forward first; failing that, the one at @start. */
static GtkWidget *
successor (GPtrArray *old, GPtrArray *now, int position, int start)
{
  for (int i = position + 1; position >= 0 && i < (int) old->len; i++)
    if (position_in (now, old->pdata[i]) >= 0)
      return old->pdata[i];
  for (int i = position - 1; i >= 0; i--)
    if (position_in (now, old->pdata[i]) >= 0)
      return old->pdata[i];
  return start < (int) now->len ? now->pdata[start] : NULL;
}

static void
on_items_changed (GinItemBox *self, guint position, guint removed, guint added)
{
  GinItemBoxPrivate *priv = private_of (self);
  g_autoptr (GPtrArray) old = priv->widgets;
  GPtrArray *now = priv->widgets = g_ptr_array_copy (old, NULL, NULL);

  g_ptr_array_remove_range (now, position, removed);
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (priv->model, i);

      g_ptr_array_insert (now, (int) i, widget_for (self, old, position, item));
      gtk_widget_insert_after (now->pdata[i], GTK_WIDGET (self), i > 0 ? now->pdata[i - 1] : NULL);
    }

  if (position_in (now, priv->current) < 0)
    {
      const bool had_focus = gin_widget_holds_focus (GTK_WIDGET (self));

      make_current (self, successor (old, now, position_in (old, priv->current), priv->start));
      if (had_focus && priv->current != NULL)
        gtk_widget_grab_focus (priv->current);
    }
  for (guint i = position; i < position + removed; i++)
    if (position_in (now, old->pdata[i]) < 0)
      GIN_ITEM_BOX_GET_CLASS (self)->remove_widget (self, old->pdata[i]);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_model (GinItemBox *self, GListModel *model)
{
  GinItemBoxPrivate *priv = private_of (self);

  if (!g_set_object (&priv->model, model))
    return;
  g_signal_group_set_target (priv->model_signals, model);
  on_items_changed (self, 0, priv->widgets->len,
                    model != NULL ? g_list_model_get_n_items (model) : 0);
}

void
gin_item_box_show (GinItemBox *self, GListModel *model, int position)
{
  g_return_if_fail (GIN_IS_ITEM_BOX (self));

  private_of (self)->start = position;
  set_model (self, model);
  private_of (self)->start = 0;
  gin_item_box_set_current (self, position);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkWidget *current = private_of (widget)->current;

  return current != NULL && gtk_widget_grab_focus (current);
}

/* In the model's order. GTK goes by position, which skips a card when another rises or settles. */
static bool
tab_along (GinItemBox *self, int step)
{
  const int end = step > 0 ? 0 : gin_item_box_count (self) - 1;
  int position =
      gin_widget_holds_focus (GTK_WIDGET (self)) ? gin_item_box_get_current (self) + step : end;

  while (widget_at (self, position) != NULL && !gtk_widget_grab_focus (widget_at (self, position)))
    position += step;
  return widget_at (self, position) != NULL;
}

static gboolean
move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gin_item_box_is_list (GIN_ITEM_BOX (widget)))
    return !gin_widget_holds_focus (widget) && grab_focus (widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return tab_along (GIN_ITEM_BOX (widget), direction == GTK_DIR_TAB_FORWARD ? 1 : -1);
  return GTK_WIDGET_CLASS (gin_item_box_parent_class)->focus (widget, direction);
}

static void
set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (gin_item_box_parent_class)->set_focus_child (widget, child);
  if (child != NULL)
    make_current (GIN_ITEM_BOX (widget), child);
}

static gboolean
on_key (GinItemBox *self, guint keyval, guint keycode, GdkModifierType state)
{
  GinItemBoxClass *klass = GIN_ITEM_BOX_GET_CLASS (self);

  if (state & gtk_accelerator_get_default_mod_mask ())
    return gin_key_activates (keyval);
  if (gin_key_activates (keyval))
    {
      const bool toggles =
          private_of (self)->selects && (keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space);

      /* At once: a button would wait a quarter of a second, and the next key could overtake it. */
      g_signal_emit (self, toggles ? toggled_signal : activated_signal, 0,
                     gin_item_box_get_current (self));
      return TRUE;
    }

  switch (keyval)
    {
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return gin_item_box_focus (self, 0);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return gin_item_box_focus (self, gin_item_box_count (self) - 1);
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return klass->arrow_pressed (self, GTK_DIR_LEFT);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return klass->arrow_pressed (self, GTK_DIR_RIGHT);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return klass->arrow_pressed (self, GTK_DIR_UP);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return klass->arrow_pressed (self, GTK_DIR_DOWN);
    default:
      return FALSE;
    }
}

static bool *
flag_for (GObject *object, guint id)
{
  if (id == PROP_SELECTS)
    return &private_of (object)->selects;
  return id == PROP_IS_LIST ? &private_of (object)->is_list : &private_of (object)->click_activates;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, private_of (object)->model);
  else if (id == PROP_CURRENT)
    g_value_set_int (value, gin_item_box_get_current (GIN_ITEM_BOX (object)));
  else
    g_value_set_boolean (value, *flag_for (object, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_MODEL)
    set_model (GIN_ITEM_BOX (object), g_value_get_object (value));
  else if (id == PROP_CURRENT)
    gin_item_box_set_current (GIN_ITEM_BOX (object), g_value_get_int (value));
  else
    *flag_for (object, id) = g_value_get_boolean (value);
}

static void
dispose (GObject *object)
{
  GinItemBoxPrivate *priv = private_of (object);

  g_signal_group_set_target (priv->model_signals, NULL);
  g_clear_object (&priv->model);
  priv->current = NULL;
  g_ptr_array_set_size (priv->widgets, 0);
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_item_box_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_object_unref (private_of (object)->model_signals);
  g_ptr_array_unref (private_of (object)->widgets);
  G_OBJECT_CLASS (gin_item_box_parent_class)->finalize (object);
}

static void
gin_item_box_class_init (GinItemBoxClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  object_class->finalize = finalize;
  widget_class->focus = move_focus;
  widget_class->grab_focus = grab_focus;
  widget_class->set_focus_child = set_focus_child;
  klass->remove_widget = remove_widget;

  specs[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  specs[PROP_CURRENT] =
      g_param_spec_int ("current", NULL, NULL, -1, G_MAXINT, -1, flags | G_PARAM_EXPLICIT_NOTIFY);
  specs[PROP_IS_LIST] = g_param_spec_boolean ("is-list", NULL, NULL, FALSE, flags);
  specs[PROP_CLICK_ACTIVATES] = g_param_spec_boolean ("click-activates", NULL, NULL, TRUE, flags);
  specs[PROP_SELECTS] = g_param_spec_boolean ("selects", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, specs);
  activated_signal = GIN_SIGNAL (klass, "activated", 1, G_TYPE_INT);
  toggled_signal = GIN_SIGNAL (klass, "toggled", 1, G_TYPE_INT);
}

static void
gin_item_box_init (GinItemBox *self)
{
  GinItemBoxPrivate *priv = private_of (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  priv->click_activates = true;
  priv->widgets = g_ptr_array_new ();
  priv->model_signals = g_signal_group_new (G_TYPE_LIST_MODEL);
  g_signal_group_connect_swapped (priv->model_signals, "items-changed",
                                  G_CALLBACK (on_items_changed), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
