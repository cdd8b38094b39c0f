#include "gin-config.h"

#include "model/table/gin-cue.h"
#include "ui/play/gin-sounds.h"

#include "ui/base/gin-widgets.h"
#include "ui/play/gin-sound-track.h"

#if GIN_HAVE_GSTREAMER
#include <gst/gst.h>
#endif

struct _GinSounds
{
  GObject parent_instance;
  GSettings *settings;
  GinSoundTrack *sound_track;
  GinCues due; /* while there are any, their playing is in hand */
  guint source;
  bool started;
};

G_DEFINE_FINAL_TYPE (GinSounds, gin_sounds, G_TYPE_OBJECT)

/* The sound track has each move with each sequel, in the order of build-aux/make-sounds. Chat is
 * where there would be neither. */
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

static gboolean
play_due (gpointer data)
{
  GinSounds *self = data;

  self->source = 0;
  gin_sound_track_play (self->sound_track, find_track (self->due),
                        g_settings_get_int (self->settings, "volume") / 100.0);
  self->due = 0;
  return G_SOURCE_REMOVE;
}

static void
on_started (GObject *object, GAsyncResult *result, gpointer data)
{
  GinSounds *self = GIN_SOUNDS (object);

  self->started = true;
  self->source = g_idle_add (play_due, self);
}

/* The first time ever, GStreamer takes seconds to list its plug-ins. */
static void
init_gstreamer (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
#if GIN_HAVE_GSTREAMER
  gst_init_check (NULL, NULL, NULL);
#endif
  g_task_return_boolean (task, TRUE);
}

static gboolean
start_media (gpointer data)
{
  GinSounds *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_started, NULL);

  self->source = 0;
  g_task_run_in_thread (task, init_gstreamer);
  return G_SOURCE_REMOVE;
}

/* Waits until the move is painted, which the media library's threads would hold up. Of the cues
 * that come while that library starts, only the latest are played. */
static void
on_cued (GinSounds *self, GinCues cues)
{
  if (!g_settings_get_boolean (self->settings, "sound")
      || g_settings_get_int (self->settings, "volume") == 0)
    return;
  if (self->due == 0)
    self->source = g_idle_add (self->started ? play_due : start_media, self);
  self->due = self->started ? self->due | cues : cues;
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

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->sound_track);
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
  self->sound_track = gin_sound_track_new (GIN_RESOURCE ("sounds.wav"));
}

GinSounds *
gin_sounds_new (GinGame *game, GSettings *settings)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinSounds *self = g_object_new (GIN_TYPE_SOUNDS, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (game, "cued", G_CALLBACK (on_cued), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::volume", G_CALLBACK (play_sample), self,
                           G_CONNECT_SWAPPED);
  return self;
}
