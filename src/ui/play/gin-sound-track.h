/* Plays one track at a time from a sound file that holds them all, at even intervals.
 *
 * There is one stream, and it stays open. GTK 4.18 makes two OpenGL contexts for each stream that
 * is opened, even one with no picture, and never frees one of them. */
#pragma once

#include <gtk/gtk.h>

/* As build-aux/make-sounds lays them out: how far apart the tracks start, and the longest. */
#define GIN_SOUND_TRACK_SPACING (2000 * G_TIME_SPAN_MILLISECOND)
#define GIN_SOUND_TRACK_LENGTH (1200 * G_TIME_SPAN_MILLISECOND)

#define GIN_TYPE_SOUND_TRACK (gin_sound_track_get_type ())
G_DECLARE_FINAL_TYPE (GinSoundTrack, gin_sound_track, GIN, SOUND_TRACK, GObject)

GinSoundTrack *gin_sound_track_new (const char *resource);

/* Cuts off any track that is playing. @volume is from 0 to 1. */
void gin_sound_track_play (GinSoundTrack *self, int track, double volume);
