#include "ui/gin-sounds.h"

#include "ui/gin-compat.h"
#include "ui/gin-reel.h"
#include "ui/gin-widgets.h"

struct _GinSounds
{
  GObject parent_instance;
  GSettings *settings;
  GinReel *reel;
  GinCues due;
  guint play_source;
  bool starting;
  bool started;
};

G_DEFINE_FINAL_TYPE (GinSounds, gin_sounds, G_TYPE_OBJECT)

/* The reel has each move with each sequel, in the order of build-aux/make-sounds. Chat is where
 * there would be neither. */
static int
find_track (GinCues cues)
{
  static const GinCue moves[] = { GIN_CUE_DRAW, GIN_CUE_DISCARD, GIN_CUE_KNOCK };
  static const GinCue sequels[] = { GIN_CUE_TURN, GIN_CUE_WIN, GIN_CUE_LOSE };
  int move = G_N_ELEMENTS (moves);
  int sequel = G_N_ELEMENTS (sequels);

  while (move > 0 && !(cues & 1U << moves[move - 1]))
    move--;
  while (sequel > 0 && !(cues & 1U << sequels[sequel - 1]))
    sequel--;
  return move * ((int) G_N_ELEMENTS (sequels) + 1) + sequel;
}

static void
play_due (GinSounds *self)
{
  gin_reel_play (self->reel, find_track (self->due),
                 g_settings_get_int (self->settings, "volume") / 100.0);
  self->due = 0;
}

static gboolean on_idle (gpointer data);

/* After the move is painted, which the media library's threads would hold up. */
static void
queue_play (GinSounds *self)
{
  if (self->play_source == 0)
    self->play_source = g_idle_add (on_idle, self);
}

static void
on_started (GObject *object, GAsyncResult *result, gpointer data)
{
  GIN_SOUNDS (object)->started = true;
  queue_play (GIN_SOUNDS (object));
}

static void
start_media (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  gin_media_warm_up ();
  g_task_return_boolean (task, TRUE);
}

static gboolean
on_idle (gpointer data)
{
  GinSounds *self = data;

  self->play_source = 0;
  if (self->started)
    play_due (self);
  else if (!self->starting)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_started, NULL);

      self->starting = true;
      g_task_run_in_thread (task, start_media);
    }
  return G_SOURCE_REMOVE;
}

/* Of the cues that come while the media library starts, only the latest are played. */
static void
on_cued (GinSounds *self, GinCues cues)
{
  if (!g_settings_get_boolean (self->settings, "sound")
      || g_settings_get_int (self->settings, "volume") == 0)
    return;
  self->due = self->started ? self->due | cues : cues;
  queue_play (self);
}

static void
play_sample (GinSounds *self)
{
  on_cued (self, 1U << GIN_CUE_TURN);
}

static void
finalize (GObject *object)
{
  GinSounds *self = GIN_SOUNDS (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  g_object_unref (self->reel);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (gin_sounds_parent_class)->finalize (object);
}

static void
gin_sounds_class_init (GinSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_sounds_init (GinSounds *self)
{
  self->reel = gin_reel_new (GIN_RESOURCE ("sounds.wav"));
}

GinSounds *
gin_sounds_new (GinGame *game, GSettings *settings)
{
  GinSounds *self = g_object_new (GIN_TYPE_SOUNDS, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (game, "cued", G_CALLBACK (on_cued), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::volume", G_CALLBACK (play_sample), self,
                           G_CONNECT_SWAPPED);
  return self;
}
