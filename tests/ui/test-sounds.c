/* What is played, through a media backend that only takes notes. */
#include "model/table/gin-cue.h"
#include "support/gin-test-window.h"
#include "ui/base/gin-widgets.h"
#include "ui/play/gin-sound-track.h"

enum
{
  WAV_HEADER = 44,
  RATE = 22050,
  TRACKS = 16
};

G_DECLARE_FINAL_TYPE (GinTestMedia, gin_test_media, GIN, TEST_MEDIA, GtkMediaFile)

struct _GinTestMedia
{
  GtkMediaFile parent_instance;
};

G_DEFINE_FINAL_TYPE (GinTestMedia, gin_test_media, GTK_TYPE_MEDIA_FILE)

static GtkMediaStream *stream; /* the last one opened */
static int opened;
static bool is_slow; /* to prepare and to seek, which the test then finishes */
static GString *played;

/* When the sound in the track at @start begins and ends, in hundredths of a second. */
static void
find_sound (gint64 start, int *first, int *last)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (GIN_RESOURCE ("sounds.wav"), 0, NULL);
  const gint64 length = GIN_SOUND_TRACK_SPACING * RATE / G_TIME_SPAN_SECOND;
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  const guint8 *track = data + WAV_HEADER + 2 * start * RATE / G_TIME_SPAN_SECOND;

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, (gsize) (WAV_HEADER + 2 * length * TRACKS));
  *first = *last = -1;
  for (gint64 i = 0; i < length; i++)
    if (track[2 * i] != 0 || track[2 * i + 1] != 0)
      {
        *last = (int) ((i * 100 + RATE / 2) / RATE);
        *first = *first < 0 ? *last : *first;
      }
}

static void
note_seek (GtkMediaStream *self, gint64 start)
{
  int first = 0;
  int last = 0;

  find_sound (start, &first, &last);
  g_string_append_printf (played, "%d-%d at %.0f; ", first, last,
                          100 * gtk_media_stream_get_volume (self));
  if (!is_slow)
    gtk_media_stream_seek_success (self);
}

static void
prepare (void)
{
  gtk_media_stream_stream_prepared (stream, TRUE, FALSE, TRUE, TRACKS * GIN_SOUND_TRACK_SPACING);
}

static void
note_open (GtkMediaFile *self)
{
  stream = GTK_MEDIA_STREAM (self);
  opened++;
  if (!is_slow)
    prepare ();
}

static gboolean
agree_to_play (GtkMediaStream *self)
{
  return TRUE;
}

static void
agree_to_pause (GtkMediaStream *self)
{
}

static void
gin_test_media_class_init (GinTestMediaClass *klass)
{
  GTK_MEDIA_FILE_CLASS (klass)->open = note_open;
  GTK_MEDIA_STREAM_CLASS (klass)->seek = note_seek;
  GTK_MEDIA_STREAM_CLASS (klass)->play = agree_to_play;
  GTK_MEDIA_STREAM_CLASS (klass)->pause = agree_to_pause;
}

static void
gin_test_media_init (GinTestMedia *self)
{
}

static void
start_afresh (bool slow)
{
  is_slow = slow;
  opened = 0;
  g_string_truncate (played, 0);
}

static void
hear (const char *sounds)
{
  gin_test_wait_until (played->len >= strlen (sounds));
  g_assert_cmpstr (played->str, ==, sounds);
  g_string_truncate (played, 0);
}

static void
test_they_follow_play_and_the_switch (GinTestWindow *test, gconstpointer data)
{
  start_afresh (false);
  gin_test_window_play (test, GIN_TEST_DRAW_DUE);
  gin_test_press (test, "s");
  hear ("3-18 at 60; ");
  g_settings_set_int (test->settings, "volume", 20);
  hear ("16-46 at 20; ");
  gin_test_press (test, "k Return");
  hear ("2-118 at 20; ");
  gin_test_press (test, "ctrl+z 2 Return");
  gin_test_wait_until (g_str_has_suffix (played->str, "2-46 at 20; "));
  g_string_truncate (played, 0);
  g_signal_emit_by_name (test->game, "cued", 1U << GIN_CUE_CHAT);
  hear ("2-29 at 20; ");
  g_signal_emit_by_name (test->game, "cued", 1U << GIN_CUE_LOSE);
  hear ("36-107 at 20; ");

  g_settings_set_boolean (test->settings, "sound", FALSE);
  gin_test_press (test, "s");
  gin_assert_contains (gin_log_get_latest (gin_game_get_log (test->game)), "You draw");
  g_assert_cmpstr (played->str, ==, "");
  g_assert_cmpint (opened, ==, 1);
}

static void
test_each_track_ends_in_time (GinTestWindow *test, gconstpointer data)
{
  for (int track = 0; track < TRACKS; track++)
    {
      int first = 0;
      int last = 0;

      find_sound (track * GIN_SOUND_TRACK_SPACING, &first, &last);
      g_assert_cmpint (first, >=, 0);
      g_assert_cmpint (last * G_TIME_SPAN_SECOND / 100, <, GIN_SOUND_TRACK_LENGTH);
    }
}

static void
test_only_the_track_asked_for_is_played (GinTestWindow *test, gconstpointer data)
{
  g_autoptr (GinSoundTrack) sound_track = gin_sound_track_new (GIN_RESOURCE ("sounds.wav"));

  start_afresh (true);
  gin_sound_track_play (sound_track, 0, 1);
  gin_sound_track_play (sound_track, 1, 1);
  g_assert_false (gtk_media_stream_get_playing (stream));
  prepare ();
  hear ("16-46 at 100; ");

  /* Times from before the seek may still come in. */
  gtk_media_stream_update (stream, GIN_SOUND_TRACK_SPACING + GIN_SOUND_TRACK_LENGTH);
  gtk_media_stream_seek_success (stream);
  gtk_media_stream_update (stream, 5 * GIN_SOUND_TRACK_SPACING);
  gtk_media_stream_update (stream, GIN_SOUND_TRACK_SPACING + GIN_SOUND_TRACK_LENGTH - 1);
  g_assert_true (gtk_media_stream_get_playing (stream));
  gtk_media_stream_update (stream, 2 * GIN_SOUND_TRACK_SPACING);
  g_assert_false (gtk_media_stream_get_playing (stream));
}

static void
fail_stream (void)
{
  gtk_media_stream_error (stream, G_IO_ERROR, G_IO_ERROR_FAILED, "No sound server");
}

static void
test_only_a_stream_that_has_worked_is_opened_again (GinTestWindow *test, gconstpointer data)
{
  g_autoptr (GinSoundTrack) sound_track = gin_sound_track_new (GIN_RESOURCE ("sounds.wav"));

  start_afresh (false);
  gin_sound_track_play (sound_track, 0, 1);
  gtk_media_stream_update (stream, GIN_SOUND_TRACK_LENGTH);
  fail_stream ();
  gin_sound_track_play (sound_track, 0, 1);
  g_assert_cmpint (opened, ==, 2);
  g_assert_true (gtk_media_stream_get_playing (stream));
  fail_stream ();
  gin_sound_track_play (sound_track, 0, 1);
  g_assert_cmpint (opened, ==, 2);
}

int
main (int argc, char **argv)
{
  gin_test_window_init (&argc, &argv);
  played = g_string_new (NULL);
  g_io_extension_point_implement (GTK_MEDIA_FILE_EXTENSION_POINT_NAME, gin_test_media_get_type (),
                                  "test", 0);
  g_setenv ("GTK_MEDIA", "test", TRUE);
  gin_test_window_add ("/sounds/they-follow-play-and-the-switch",
                       test_they_follow_play_and_the_switch);
  gin_test_window_add ("/sounds/each-track-ends-in-time", test_each_track_ends_in_time);
  gin_test_window_add ("/sounds/only-the-track-asked-for-is-played",
                       test_only_the_track_asked_for_is_played);
  gin_test_window_add ("/sounds/only-a-stream-that-has-worked-is-opened-again",
                       test_only_a_stream_that_has_worked_is_opened_again);
  return g_test_run ();
}
