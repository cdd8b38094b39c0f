#include "ui/cards/gin-pack.h"

#include "model/base/gin-card-item.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-paint.h"
#include "ui/base/gin-room.h"
#include "ui/cards/gin-print.h"

enum
{
  /* Under these heights the pips are a blur, and then even a large index is too small to read. */
  FULL_FACE_HEIGHT = 88,
  LARGE_INDEX_HEIGHT = 68,
  /* What is kept at a scale of 1. The prints on screen live on in GTK's own nodes. */
  CACHE_PIXELS = 1 << 19,
};

typedef struct
{
  GinPrint print;
  GdkTexture *texture;
} Copy;

/* Prints that are made together, on another thread. */
typedef struct
{
  GArray *copies;
  GPtrArray *widgets; /* which have drawn something else meanwhile */
} Order;

struct _GinPack
{
  GObject parent_instance;
  bool large_index;
  bool four_colour;
  GQueue copies; /* the one last used comes first */
  int pixels;
  Order *order; /* the one that is being taken or made */
  bool is_printing;
  bool has_shown; /* a first frame */
};

enum
{
  PROP_LARGE_INDEX = 1,
  PROP_FOUR_COLOUR
};

G_DEFINE_FINAL_TYPE (GinPack, gin_pack, G_TYPE_OBJECT)

GinPack *
gin_pack_get_default (void)
{
  static GinPack *pack;

  if (pack == NULL)
    pack = g_object_new (GIN_TYPE_PACK, NULL);
  return pack;
}

static GinFace
face_for (const GinPack *self, GtkWidget *widget, int height)
{
  /* Twice over: whoever needs large text needs a large index, even on a card that has grown. */
  const int full = gin_scale_with_text (widget, gin_scale_with_text (widget, FULL_FACE_HEIGHT));

  if (height < LARGE_INDEX_HEIGHT)
    return GIN_FACE_SMALL;
  return self->large_index || height < full ? GIN_FACE_LARGE_INDEX : GIN_FACE_FULL;
}

int
gin_pack_index_share (GinPack *self, GtkWidget *widget, int height)
{
  return gin_card_art_index_share (face_for (self, widget, height));
}

static void
free_copy (gpointer copy)
{
  g_object_unref (((Copy *) copy)->texture);
  g_free (copy);
}

/* However large the cards, there is room for a table's worth. */
static void
make_room (GinPack *self)
{
  while (self->pixels > CACHE_PIXELS && self->copies.length > GIN_DECK_SIZE)
    {
      Copy *oldest = g_queue_pop_tail (&self->copies);

      self->pixels -= oldest->print.width * oldest->print.height;
      free_copy (oldest);
    }
}

static const Copy *
keep (GinPack *self, const Copy *copy)
{
  self->pixels += copy->print.width * copy->print.height;
  g_queue_push_head (&self->copies, g_memdup2 (copy, sizeof *copy));
  return g_queue_peek_head (&self->copies);
}

static int
compare_print (gconstpointer copy, gconstpointer print)
{
  return memcmp (&((const Copy *) copy)->print, print, sizeof (GinPrint));
}

static int
compare_picture (gconstpointer copy, gconstpointer print)
{
  const GinPrint *a = &((const Copy *) copy)->print;
  const GinPrint *b = print;

  return a->card != b->card || a->face != b->face;
}

static const Copy *
find_copy (GinPack *self, const GinPrint *print, GCompareFunc compare)
{
  GList *link = g_queue_find_custom (&self->copies, print, compare);

  if (link == NULL)
    return NULL;
  g_queue_unlink (&self->copies, link);
  g_queue_push_head_link (&self->copies, link);
  return link->data;
}

static const Copy *
print_now (GinPack *self, const GinPrint *print)
{
  make_room (self);
  return keep (self, &(Copy){ *print, gin_print_make (print) });
}

static void
print_order (GTask *task, gpointer pack, gpointer copies, GCancellable *cancellable)
{
  for (guint i = 0; i < ((GArray *) copies)->len; i++)
    {
      Copy *copy = &g_array_index ((GArray *) copies, Copy, i);

      copy->texture = gin_print_make (&copy->print);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_printed (GObject *pack, GAsyncResult *result, gpointer data)
{
  GinPack *self = GIN_PACK (pack);
  g_autofree Order *order = g_steal_pointer (&self->order);
  g_autoptr (GArray) copies = order->copies;
  g_autoptr (GPtrArray) widgets = order->widgets;

  self->is_printing = false;
  make_room (self);
  for (guint i = 0; i < copies->len; i++)
    keep (self, &g_array_index (copies, Copy, i));
  for (guint i = 0; i < widgets->len; i++)
    gtk_widget_queue_draw (widgets->pdata[i]);
}

static gboolean
start_printing (gpointer pack)
{
  GinPack *self = pack;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_printed, NULL);

  self->is_printing = true;
  g_task_set_task_data (task, self->order->copies, NULL);
  g_task_run_in_thread (task, print_order);
  return G_SOURCE_REMOVE;
}

static bool
has_print (const GArray *copies, const GinPrint *print)
{
  for (guint i = 0; i < copies->len; i++)
    if (compare_print (&g_array_index (copies, Copy, i), print) == 0)
      return true;
  return false;
}

/* A widget that comes too late for an order asks again when it is done, so a window that is being
 * resized leaves no queue of sizes behind. */
static void
order_print (GinPack *self, const GinPrint *print, GtkWidget *widget)
{
  if (self->order == NULL)
    {
      self->order = g_new (Order, 1);
      *self->order = (Order){ g_array_new (FALSE, FALSE, sizeof (Copy)),
                              g_ptr_array_new_with_free_func (g_object_unref) };
      g_idle_add_full (G_PRIORITY_DEFAULT, start_printing, g_object_ref (self), g_object_unref);
    }
  if (!self->is_printing && !has_print (self->order->copies, print))
    g_array_append_vals (self->order->copies, &(Copy){ *print }, 1);
  if (!g_ptr_array_find (self->order->widgets, widget, NULL))
    g_ptr_array_add (self->order->widgets, g_object_ref (widget));
}

/* The same card at another size, or else bare paper. */
static const Copy *
find_stand_in (GinPack *self, const GinPrint *print)
{
  const GinPrint bare = { .paper = print->paper,
                          .card = GIN_CARD_SPACE,
                          .width = print->width,
                          .height = print->height,
                          .scale = print->scale };
  const Copy *copy = find_copy (self, print, compare_picture);

  if (copy == NULL)
    copy = find_copy (self, &bare, compare_print);
  return copy != NULL ? copy : print_now (self, &bare);
}

static gboolean
note_first_frame (gpointer pack)
{
  GIN_PACK (pack)->has_shown = true;
  return G_SOURCE_REMOVE;
}

/* The first frame is whole, and so is each one for a player who wants nothing to flicker. */
static const Copy *
get_copy (GinPack *self, const GinPrint *print, GtkWidget *widget)
{
  const Copy *copy = find_copy (self, print, compare_print);

  if (copy != NULL)
    return copy;
  if (self->copies.length == 0)
    g_idle_add_full (G_PRIORITY_DEFAULT, note_first_frame, g_object_ref (self), g_object_unref);
  if (!self->has_shown || !gin_widget_may_animate (widget))
    return print_now (self, print);
  order_print (self, print, widget);
  return find_stand_in (self, print);
}

/* The paper is the CSS colour, so that the style sheet can dim it in the dark. */
static GinInk
paper_of (GtkWidget *widget)
{
  const GdkRGBA color = gin_widget_get_color (widget);

  return (GinInk) (color.red * 255) << 16 | (GinInk) (color.green * 255) << 8
         | (GinInk) (color.blue * 255);
}

static GinPrint
describe_print (const GinPack *self, GtkWidget *widget, GinCard card)
{
  return (GinPrint){
    .paper = paper_of (widget),
    .ink =
        card != GIN_CARD_BACK ? gin_sketch_suit_ink (gin_card_suit (card), self->four_colour) : 0,
    .face = face_for (self, widget, gtk_widget_get_height (widget)),
    .card = card,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = gtk_widget_get_scale_factor (widget),
  };
}

void
gin_pack_draw (GinPack *self, GtkSnapshot *snapshot, GtkWidget *widget, GinCard card,
               const graphene_rect_t *place)
{
  if (gtk_widget_get_width (widget) < 1 || gtk_widget_get_height (widget) < 1
      || place->size.width < 1)
    return;
  if (card == GIN_CARD_SPACE)
    {
      gin_paint_outline (snapshot, *place, gin_print_radius (place), 2, (GdkRGBA){ 1, 1, 1, 0.6F });
      return;
    }

  const GinPrint print = describe_print (self, widget, card);
  const Copy *copy = get_copy (self, &print, widget);

  gin_print_draw (&copy->print, copy->texture, snapshot, widget, place);
}

static bool *
flag_for (GObject *object, guint id)
{
  return id == PROP_LARGE_INDEX ? &GIN_PACK (object)->large_index : &GIN_PACK (object)->four_colour;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, *flag_for (object, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  *flag_for (object, id) = g_value_get_boolean (value);
}

static void
finalize (GObject *object)
{
  g_queue_clear_full (&GIN_PACK (object)->copies, free_copy);
  G_OBJECT_CLASS (gin_pack_parent_class)->finalize (object);
}

static void
gin_pack_class_init (GinPackClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  g_object_class_install_property (object_class, PROP_LARGE_INDEX,
                                   g_param_spec_boolean ("large-index", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_FOUR_COLOUR,
                                   g_param_spec_boolean ("four-colour", NULL, NULL, FALSE, flags));
}

static void
gin_pack_init (GinPack *self)
{
}
