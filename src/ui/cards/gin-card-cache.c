#include "ui/cards/gin-card-cache.h"

#include "model/base/gin-card-item.h"
#include "ui/base/gin-compat.h"
#include "ui/base/gin-layout-utils.h"
#include "ui/base/gin-paint.h"
#include "ui/cards/gin-card-texture.h"

enum
{
  /* Under these heights the pips are a blur, and then even a large index is too small to read. */
  FULL_FACE_HEIGHT = 88,
  LARGE_INDEX_HEIGHT = 68,
  /* What is kept at a scale of 1. The textures on screen live on in GTK's own nodes. */
  CACHE_PIXELS = 1 << 19,
};

typedef struct
{
  GinCardTextureSpec spec;
  GdkTexture *texture;
} Cached;

/* Textures that are made together, on another thread. */
typedef struct
{
  GArray *textures;
  GPtrArray *widgets; /* which have drawn something else meanwhile */
} Batch;

struct _GinCardCache
{
  GObject parent_instance;
  bool large_index;
  bool four_colour;
  GinInk back;
  GQueue textures; /* the one last used comes first */
  int pixels;
  Batch *batch; /* the one that is being taken or made */
  bool is_rendering;
  bool has_shown; /* a first frame */
};

enum
{
  PROP_LARGE_INDEX = 1,
  PROP_FOUR_COLOUR,
  PROP_BACK
};

G_DEFINE_FINAL_TYPE (GinCardCache, gin_card_cache, G_TYPE_OBJECT)

GinCardCache *
gin_card_cache_get_default (void)
{
  static GinCardCache *cache;

  if (cache == NULL)
    cache = g_object_new (GIN_TYPE_CARD_CACHE, NULL);
  return cache;
}

static GinFace
face_for (const GinCardCache *self, GtkWidget *widget, int height)
{
  /* Twice over: whoever needs large text needs a large index, even on a card that has grown. */
  const int full = gin_scale_with_text (widget, gin_scale_with_text (widget, FULL_FACE_HEIGHT));

  if (height < LARGE_INDEX_HEIGHT)
    return GIN_FACE_SMALL;
  return self->large_index || height < full ? GIN_FACE_LARGE_INDEX : GIN_FACE_FULL;
}

int
gin_card_cache_index_share (GinCardCache *self, GtkWidget *widget, int height)
{
  g_return_val_if_fail (GIN_IS_CARD_CACHE (self), 0);

  return gin_card_art_index_share (face_for (self, widget, height));
}

static void
free_cached (gpointer cached)
{
  g_object_unref (((Cached *) cached)->texture);
  g_free (cached);
}

/* However large the cards, there is room for a table's worth. */
static void
make_room (GinCardCache *self)
{
  while (self->pixels > CACHE_PIXELS && self->textures.length > GIN_MAX_CARDS)
    {
      Cached *oldest = g_queue_pop_tail (&self->textures);

      self->pixels -= oldest->spec.width * oldest->spec.height;
      free_cached (oldest);
    }
}

static const Cached *
keep (GinCardCache *self, const Cached *cached)
{
  self->pixels += cached->spec.width * cached->spec.height;
  g_queue_push_head (&self->textures, g_memdup2 (cached, sizeof *cached));
  return g_queue_peek_head (&self->textures);
}

static int
compare_spec (gconstpointer cached, gconstpointer spec)
{
  return memcmp (&((const Cached *) cached)->spec, spec, sizeof (GinCardTextureSpec));
}

static int
compare_picture (gconstpointer cached, gconstpointer spec)
{
  const GinCardTextureSpec *a = &((const Cached *) cached)->spec;
  const GinCardTextureSpec *b = spec;

  return a->card != b->card || a->face != b->face;
}

static const Cached *
find_cached (GinCardCache *self, const GinCardTextureSpec *spec, GCompareFunc compare)
{
  GList *link = g_queue_find_custom (&self->textures, spec, compare);

  if (link == NULL)
    return NULL;
  g_queue_unlink (&self->textures, link);
  g_queue_push_head_link (&self->textures, link);
  return link->data;
}

static const Cached *
render_now (GinCardCache *self, const GinCardTextureSpec *spec)
{
  make_room (self);
  return keep (self, &(Cached){ *spec, gin_card_texture_make (spec) });
}

static void
render_batch (GTask *task, gpointer cache, gpointer textures, GCancellable *cancellable)
{
  for (guint i = 0; i < ((GArray *) textures)->len; i++)
    {
      Cached *cached = &g_array_index ((GArray *) textures, Cached, i);

      cached->texture = gin_card_texture_make (&cached->spec);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_rendered (GObject *cache, GAsyncResult *result, gpointer data)
{
  GinCardCache *self = GIN_CARD_CACHE (cache);
  g_autofree Batch *batch = g_steal_pointer (&self->batch);
  g_autoptr (GArray) textures = batch->textures;
  g_autoptr (GPtrArray) widgets = batch->widgets;

  self->is_rendering = false;
  make_room (self);
  for (guint i = 0; i < textures->len; i++)
    keep (self, &g_array_index (textures, Cached, i));
  for (guint i = 0; i < widgets->len; i++)
    gtk_widget_queue_draw (widgets->pdata[i]);
}

static gboolean
start_rendering (gpointer cache)
{
  GinCardCache *self = cache;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_rendered, NULL);

  self->is_rendering = true;
  g_task_set_task_data (task, self->batch->textures, NULL);
  g_task_run_in_thread (task, render_batch);
  return G_SOURCE_REMOVE;
}

static bool
has_spec (const GArray *textures, const GinCardTextureSpec *spec)
{
  for (guint i = 0; i < textures->len; i++)
    if (compare_spec (&g_array_index (textures, Cached, i), spec) == 0)
      return true;
  return false;
}

/* A widget that comes too late for an batch asks again when it is done, so a window that is being
 * resized leaves no queue of sizes behind. */
static void
add_to_batch (GinCardCache *self, const GinCardTextureSpec *spec, GtkWidget *widget)
{
  if (self->batch == NULL)
    {
      self->batch = g_new (Batch, 1);
      *self->batch = (Batch){ g_array_new (FALSE, FALSE, sizeof (Cached)),
                              g_ptr_array_new_with_free_func (g_object_unref) };
      g_idle_add_full (G_PRIORITY_DEFAULT, start_rendering, g_object_ref (self), g_object_unref);
    }
  if (!self->is_rendering && !has_spec (self->batch->textures, spec))
    g_array_append_vals (self->batch->textures, &(Cached){ *spec }, 1);
  if (!g_ptr_array_find (self->batch->widgets, widget, NULL))
    g_ptr_array_add (self->batch->widgets, g_object_ref (widget));
}

/* The same card at another size, or else bare paper. */
static const Cached *
find_placeholder (GinCardCache *self, const GinCardTextureSpec *spec)
{
  const GinCardTextureSpec bare = { .paper = spec->paper,
                                    .card = GIN_CARD_SPACE,
                                    .width = spec->width,
                                    .height = spec->height,
                                    .scale = spec->scale };
  const Cached *cached = find_cached (self, spec, compare_picture);

  if (cached == NULL)
    cached = find_cached (self, &bare, compare_spec);
  return cached != NULL ? cached : render_now (self, &bare);
}

static gboolean
note_first_frame (gpointer cache)
{
  GIN_CARD_CACHE (cache)->has_shown = true;
  return G_SOURCE_REMOVE;
}

/* The first frame is whole, and so is each one for a player who wants nothing to flicker. */
static const Cached *
get_cached (GinCardCache *self, const GinCardTextureSpec *spec, GtkWidget *widget)
{
  const Cached *cached = find_cached (self, spec, compare_spec);

  if (cached != NULL)
    return cached;
  if (self->textures.length == 0)
    g_idle_add_full (G_PRIORITY_DEFAULT, note_first_frame, g_object_ref (self), g_object_unref);
  if (!self->has_shown || !gin_widget_may_animate (widget))
    return render_now (self, spec);
  add_to_batch (self, spec, widget);
  return find_placeholder (self, spec);
}

/* The paper is the CSS colour, so that the style sheet can dim it in the dark. */
static GinInk
paper_of (GtkWidget *widget)
{
  const GdkRGBA color = gin_widget_get_color (widget);

  return (GinInk) (color.red * 255) << 16 | (GinInk) (color.green * 255) << 8
         | (GinInk) (color.blue * 255);
}

static GinCardTextureSpec
describe_spec (const GinCardCache *self, GtkWidget *widget, GinCard card)
{
  return (GinCardTextureSpec){
    .paper = paper_of (widget),
    .ink = card != GIN_CARD_BACK ? gin_card_ink (card, self->four_colour) : self->back,
    .face = face_for (self, widget, gtk_widget_get_height (widget)),
    .card = card,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = gtk_widget_get_scale_factor (widget),
  };
}

void
gin_card_cache_draw (GinCardCache *self, GtkSnapshot *snapshot, GtkWidget *widget, GinCard card,
                     const graphene_rect_t *place)
{
  g_return_if_fail (GIN_IS_CARD_CACHE (self));

  if (gtk_widget_get_width (widget) < 1 || gtk_widget_get_height (widget) < 1
      || place->size.width < 1)
    return;
  if (card == GIN_CARD_SPACE)
    {
      gin_paint_outline (snapshot, *place, gin_card_texture_radius (place), 2,
                         (GdkRGBA){ 1, 1, 1, 0.6F });
      return;
    }

  const GinCardTextureSpec spec = describe_spec (self, widget, card);
  const Cached *cached = get_cached (self, &spec, widget);

  gin_card_texture_draw (&cached->spec, cached->texture, snapshot, widget, place);
}

static bool *
flag_for (GObject *object, guint id)
{
  return id == PROP_LARGE_INDEX ? &GIN_CARD_CACHE (object)->large_index
                                : &GIN_CARD_CACHE (object)->four_colour;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, *flag_for (object, id));
}

static GinInk
find_back_ink (const char *name)
{
  static const struct
  {
    const char *name;
    GinInk ink;
  } backs[] = { { "red", 0x8F1A24 }, { "green", 0x17583A }, { "black", 0x26232E } };

  for (size_t i = 0; i < G_N_ELEMENTS (backs); i++)
    if (g_strcmp0 (backs[i].name, name) == 0)
      return backs[i].ink;
  return GIN_INK_BLUE;
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_BACK)
    GIN_CARD_CACHE (object)->back = find_back_ink (g_value_get_string (value));
  else
    *flag_for (object, id) = g_value_get_boolean (value);
}

static void
finalize (GObject *object)
{
  g_queue_clear_full (&GIN_CARD_CACHE (object)->textures, free_cached);
  G_OBJECT_CLASS (gin_card_cache_parent_class)->finalize (object);
}

static void
gin_card_cache_class_init (GinCardCacheClass *klass)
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
  g_object_class_install_property (
      object_class, PROP_BACK,
      g_param_spec_string ("back", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
gin_card_cache_init (GinCardCache *self)
{
  self->back = GIN_INK_BLUE;
}
