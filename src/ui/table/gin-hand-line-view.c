#include "ui/table/gin-hand-line-view.h"

#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-widgets.h"

struct _GinHandLineView
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GinHandLineView, gin_hand_line_view, GTK_TYPE_WIDGET)

/* Orca 43 speaks a list item's name and brailles its text. Later ones speak a label's text, and
 * braille its name and its first line, which is left empty so that the name stays in sight. */
static GtkWidget *
new_line (const char *speech, const char *braille)
{
  const bool speaks_text = gin_screen_reader_takes_announcements ();
  g_autofree char *text = speaks_text ? g_strconcat ("\n", speech, NULL) : g_strdup (braille);
  GtkWidget *line =
      g_object_new (GTK_TYPE_INSCRIPTION, "text", text, "focusable", TRUE, "min-chars", 0,
                    "min-lines", 0, "accessible-role",
                    speaks_text ? GTK_ACCESSIBLE_ROLE_LABEL : GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  gin_widget_set_label (line, speaks_text ? braille : speech);
  return line;
}

/* A new widget each time, or the focus would be nothing new. The last one stays, since Orca
 * compares the two. */
void
gin_hand_line_view_focus (GinHandLineView *self, const char *speech, const char *braille)
{
  g_return_if_fail (GIN_IS_HAND_LINE_VIEW (self));

  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self));
  GtkWidget *line = new_line (speech, braille);

  gtk_widget_set_parent (line, GTK_WIDGET (self));
  gtk_widget_grab_focus (line);
  if (last == NULL)
    return;
  gtk_widget_set_visible (last, FALSE);
  if (gtk_widget_get_prev_sibling (last) != NULL)
    gtk_widget_unparent (gtk_widget_get_prev_sibling (last));
}

/* It is no stop for Tab. */
static gboolean
move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return FALSE;
}

static void
dispose (GObject *object)
{
  gin_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (gin_hand_line_view_parent_class)->dispose (object);
}

static void
gin_hand_line_view_class_init (GinHandLineViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->focus = move_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "handline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
}

static void
gin_hand_line_view_init (GinHandLineView *self)
{
  gin_widget_set_label (GTK_WIDGET (self), "");
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
