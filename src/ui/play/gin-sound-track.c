#include "ui/play/gin-sound-track.h"

#include <stdbool.h>

struct _GinSoundTrack
{
  GObject parent_instance;
  char *resource;
  GtkMediaStream *stream;
  gint64 start;
  bool is_due;
  bool has_arrived; /* at the start: until then, times may be from the track before */
  bool has_worked;
};

G_DEFINE_FINAL_TYPE (GinSoundTrack, gin_sound_track, G_TYPE_OBJECT)

static void
play_due (GinSoundTrack *self)
{
  if (!self->is_due || !gtk_media_stream_is_seekable (self->stream))
    return;
  self->is_due = false;
  self->has_arrived = false;
  gtk_media_stream_seek (self->stream, self->start);
  gtk_media_stream_play (self->stream);
}

static void
on_timestamp (GinSoundTrack *self)
{
  const gint64 played = gtk_media_stream_get_timestamp (self->stream) - self->start;

  if (gtk_media_stream_is_seeking (self->stream))
    return;
  self->has_arrived |= played >= 0 && played < GIN_SOUND_TRACK_SPACING;
  if (self->has_arrived && played >= GIN_SOUND_TRACK_LENGTH)
    {
      self->has_worked = true;
      gtk_media_stream_pause (self->stream);
    }
}

static void
open_stream (GinSoundTrack *self)
{
  g_clear_object (&self->stream);
  self->has_worked = false;
  self->stream = gtk_media_file_new_for_resource (self->resource);
  g_signal_connect_object (self->stream, "notify::seekable", G_CALLBACK (play_due), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stream, "notify::timestamp", G_CALLBACK (on_timestamp), self,
                           G_CONNECT_SWAPPED);
}

void
gin_sound_track_play (GinSoundTrack *self, int track, double volume)
{
  g_return_if_fail (GIN_IS_SOUND_TRACK (self));

  /* A stream never recovers from an error, but a sound server that has worked may be back. */
  if (self->stream == NULL
      || (self->has_worked && gtk_media_stream_get_error (self->stream) != NULL))
    open_stream (self);
  self->start = track * GIN_SOUND_TRACK_SPACING;
  self->is_due = true;
  gtk_media_stream_set_volume (self->stream, volume);
  play_due (self);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GIN_SOUND_TRACK (object)->stream);
  g_free (GIN_SOUND_TRACK (object)->resource);
  G_OBJECT_CLASS (gin_sound_track_parent_class)->finalize (object);
}

static void
gin_sound_track_class_init (GinSoundTrackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_sound_track_init (GinSoundTrack *self)
{
}

GinSoundTrack *
gin_sound_track_new (const char *resource)
{
  GinSoundTrack *self = g_object_new (GIN_TYPE_SOUND_TRACK, NULL);

  self->resource = g_strdup (resource);
  return self;
}
