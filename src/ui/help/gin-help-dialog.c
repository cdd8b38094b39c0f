#include "ui/help/gin-help-dialog.h"

#include "gin-config.h"
#include "model/base/gin-row.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/help/gin-help-book.h"
#include "ui/help/gin-help-view.h"
#include "ui/rows/gin-row-list.h"
#include "ui/widgets/gin-column.h"
#include "ui/widgets/gin-two-pane.h"

#include <glib/gi18n.h>

typedef struct
{
  int page;
  int block;
} Place;

struct _GinHelpDialog
{
  AdwBin parent_instance;
  GinItemBox *topics;
  GtkScrolledWindow *scroller;
  GinItemBox *page;
  GPtrArray *pages;
  GArray *trail; /* of Place: the links that were followed */
};

G_DEFINE_FINAL_TYPE (GinHelpDialog, gin_help_dialog, ADW_TYPE_BIN)

/* @link is "page" or "page#section". One that leads nowhere gives the first page. */
static Place
find_place (const GinHelpDialog *self, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);

  for (guint i = 0; i < self->pages->len; i++)
    {
      const GinHelpPage *page = self->pages->pdata[i];

      if (g_strcmp0 (page->id, parts[0]) == 0)
        return (Place){ (int) i, (int) gin_help_page_find_section (page, parts[1]) };
    }
  return (Place){ 0, 0 };
}

static GtkWidget *
current_widget (GinItemBox *box)
{
  GtkWidget *widget = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (int i = gin_item_box_get_current (box); i > 0; i--)
    widget = gtk_widget_get_next_sibling (widget);
  return widget;
}

/* A viewport follows the focus only to what has been laid out already. */
static gboolean
scroll_when_laid_out (GtkWidget *box, GdkFrameClock *clock, gpointer to_top)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (box, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  GtkWidget *current = current_widget (GIN_ITEM_BOX (box));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (current) == 0
      || !gtk_widget_compute_bounds (current, viewport, &bounds))
    return G_SOURCE_CONTINUE;

  const double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

  if (to_top != NULL)
    gtk_adjustment_set_value (adjustment, top);
  else
    gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
turn_to (GinHelpDialog *self, Place place)
{
  const GinHelpPage *page = self->pages->pdata[place.page];

  gin_item_box_show (self->page, G_LIST_MODEL (page->blocks), place.block);
  gin_item_box_set_current (self->topics, place.page);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->topics), scroll_when_laid_out, NULL, NULL);
  if (place.block > 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->page), scroll_when_laid_out, self, NULL);
}

static void
go_to (GinHelpDialog *self, Place place)
{
  turn_to (self, place);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->trail->len > 0);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GinHelpDialog *self = GIN_HELP_DIALOG (widget);
  const Place place = g_array_index (self->trail, Place, self->trail->len - 1);

  g_array_set_size (self->trail, self->trail->len - 1);
  go_to (self, place);
}

static void
on_block_activated (GinHelpDialog *self, int position)
{
  const GinHelpBlock *block = gin_item_box_item_of (current_widget (self->page));
  const Place here = { gin_item_box_get_current (self->topics), position };

  if (block->link == NULL)
    return;
  g_array_append_val (self->trail, here);
  go_to (self, find_place (self, block->link));
}

static void
on_topic_changed (GinHelpDialog *self)
{
  const int topic = gin_item_box_get_current (self->topics);

  if (topic < 0)
    return;

  const GinHelpPage *page = self->pages->pdata[topic];

  g_object_set (self->page, "model", page->blocks, NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_topic_activated (GinHelpDialog *self)
{
  gin_item_box_focus (self->page, 0);
}

/* An underline cannot be heard, so a block with a link says where it leads. */
static void
name_links (const GinHelpDialog *self, GListModel *blocks)
{
  for (guint i = 0; i < g_list_model_get_n_items (blocks); i++)
    {
      g_autoptr (GinHelpBlock) block = g_list_model_get_item (blocks, i);

      if (block->link == NULL)
        continue;

      const Place place = find_place (self, block->link);
      const GinHelpPage *page = self->pages->pdata[place.page];
      g_autoptr (GinHelpBlock) heading =
          g_list_model_get_item (G_LIST_MODEL (page->blocks), (guint) place.block);
      g_autofree char *text = block->label;

      /* Translators: a paragraph of the handbook, and the title that its link leads to. */
      block->label = g_strdup_printf (_ ("%s Enter opens “%s”."), text, heading->label);
    }
}

static void
list_topics (GinHelpDialog *self)
{
  GPtrArray *rows = gin_rows_new ();

  for (guint i = 0; i < self->pages->len; i++)
    {
      const GinHelpPage *page = self->pages->pdata[i];

      name_links (self, G_LIST_MODEL (page->blocks));
      gin_rows_add (rows, page->description == NULL ? GIN_ROW_HEADING : GIN_ROW_PLAIN,
                    g_strdup (page->title));
    }
  gin_row_list_take_rows (GIN_ROW_LIST (self->topics), rows);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (GIN_HELP_DIALOG (object)->pages);
  g_array_unref (GIN_HELP_DIALOG (object)->trail);
  G_OBJECT_CLASS (gin_help_dialog_parent_class)->finalize (object);
}

static void
gin_help_dialog_class_init (GinHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (GIN_TYPE_COLUMN);
  g_type_ensure (GIN_TYPE_HELP_VIEW);
  g_type_ensure (GIN_TYPE_TWO_PANE);
  g_type_ensure (GIN_TYPE_ROW_LIST);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("help/gin-help-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinHelpDialog, topics);
  gtk_widget_class_bind_template_child (widget_class, GinHelpDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, GinHelpDialog, page);
  gtk_widget_class_bind_template_callback (widget_class, on_block_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_topic_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_topic_changed);
}

static void
gin_help_dialog_init (GinHelpDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", FALSE);
  self->pages = gin_help_book_load ();
  self->trail = g_array_new (FALSE, FALSE, sizeof (Place));
  list_topics (self);
}

static bool
pages_are_installed (void)
{
  for (const char *const *dir = g_get_system_data_dirs (); *dir != NULL; dir++)
    {
      g_autofree char *index =
          g_build_filename (*dir, "help", "C", GETTEXT_PACKAGE, "index.page", NULL);

      if (g_file_test (index, G_FILE_TEST_EXISTS))
        return true;
    }
  return false;
}

static bool
open_in_help_viewer (GtkWindow *parent, const char *page)
{
  /* The desktop's viewer cannot see pages that are inside a sandbox. */
  g_autoptr (GAppInfo) viewer = !gin_is_sandboxed () && pages_are_installed ()
                                    ? g_app_info_get_default_for_uri_scheme ("help")
                                    : NULL;
  g_autoptr (GAppLaunchContext) context = gin_widget_new_launch_context (GTK_WIDGET (parent));
  g_autofree char *uri = g_strconcat ("help:" GETTEXT_PACKAGE "/", page, NULL);
  GList uris = { .data = uri };

  return viewer != NULL && g_app_info_launch_uris (viewer, &uris, context, NULL);
}

void
gin_help_dialog_present (GtkWindow *parent, const char *page)
{
  if (open_in_help_viewer (parent, page))
    return;

  GinHelpDialog *self = g_object_new (GIN_TYPE_HELP_DIALOG, NULL);

  turn_to (self, find_place (self, page));
  gin_dialog_present (GTK_WIDGET (parent), GTK_WIDGET (self), _ ("How to Play"), 860, 680,
                      current_widget (self->page));
}
