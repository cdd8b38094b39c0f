#include "ui/setup/gin-table-chooser.h"

#include "model/online/gin-online-text.h"
#include "ui/base/gin-announcer.h"
#include "ui/base/gin-dialogs.h"
#include "ui/widgets/gin-button-list.h"
#include "util/gin-signal.h"

#include <glib/gi18n.h>

struct _GinTableChooser
{
  GtkBox parent_instance;
  GinButtonList *seat_list; /* the ids in these two are positions in the arrays below */
  GinButtonList *friend_list;
  GinButtonList *nearby_list;

  GinSavedSeats *saved_seats;
  GinNearby *nearby;
  GArray *seats;
  GArray *friends;
  char *forgetting;
};

G_DEFINE_FINAL_TYPE (GinTableChooser, gin_table_chooser, GTK_TYPE_BOX)

static guint seat_chosen_signal;
static guint friend_chosen_signal;
static guint nearby_chosen_signal;

static const GinFriend *
find_friend (const GinTableChooser *self, const char *id)
{
  return &g_array_index (self->friends, GinFriend, g_ascii_strtoull (id, NULL, 10));
}

static void
on_seat_chosen (GinTableChooser *self, const char *id)
{
  const GinSavedSeat seat =
      g_array_index (self->seats, GinSavedSeat, g_ascii_strtoull (id, NULL, 10));

  g_signal_emit (self, seat_chosen_signal, 0, &seat);
}

static void
on_friend_chosen (GinTableChooser *self, const char *id)
{
  const GinFriend friend = *find_friend (self, id);

  g_signal_emit (self, friend_chosen_signal, 0, &friend);
}

static void
on_nearby_chosen (GinTableChooser *self, const char *id)
{
  const GArray *tables = gin_nearby_get_tables (self->nearby);

  for (guint i = 0; i < tables->len; i++)
    if (g_str_equal (g_array_index (tables, GinNearbyTable, i).id, id))
      {
        g_signal_emit (self, nearby_chosen_signal, 0, &g_array_index (tables, GinNearbyTable, i));
        return;
      }
}

static void
on_forget_response (GinTableChooser *self, const char *response)
{
  if (!g_str_equal (response, "forget"))
    return;
  if (!gin_friends_forget (self->saved_seats, find_friend (self, self->forgetting)))
    {
      gin_announce (GTK_WIDGET (self), _ ("The list of friends could not be changed."));
      return;
    }
  gin_button_list_remove (self->friend_list, self->forgetting);
  gin_announce (GTK_WIDGET (self), _ ("Forgotten."));
}

static void
on_forget (GinTableChooser *self, const char *id)
{
  g_autofree char *heading = g_strdup_printf (_ ("Forget %s?"), find_friend (self, id)->name.text);
  const GinAlert alert = { heading,
                           _ ("Their name, key and address, and the score between you, are erased "
                              "from this list. Your finished matches stay in Matches."),
                           { { "keep", _ ("_Keep") },
                             { "forget", _ ("_Forget"), ADW_RESPONSE_DESTRUCTIVE } } };

  g_free (self->forgetting);
  self->forgetting = g_strdup (id);
  gin_alert_present (GTK_WIDGET (self), &alert, G_CALLBACK (on_forget_response));
}

static void
add_seat (GinTableChooser *self, guint position)
{
  const GinSavedSeat *seat = &g_array_index (self->seats, GinSavedSeat, position);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seat->used_at);
  /* Translators: when a match was last open, as a format for g_date_time_format(). */
  g_autofree char *when =
      time != NULL ? g_date_time_format (time, _ ("%-d %B, %R")) : g_strdup ("");
  g_autofree char *label =
      seat->friend_name.text[0] != '\0'
          ? g_strdup_printf (_ ("Continue with %s (%s)"), seat->friend_name.text, when)
          : g_strdup_printf (_ ("Go on waiting for a friend (%s)"), when);
  g_autofree char *id = g_strdup_printf ("%u", position);

  /* A table that is open behind another is in use too, but by this program. */
  if (seat->seated && !seat->on_screen && seat->summary.turn != GIN_TURN_MATCH_OVER
      && (seat->is_open || !gin_saved_seats_is_in_use (self->saved_seats, seat)))
    gin_button_list_add (self->seat_list, id, label, NULL);
}

static void
add_friend (GinTableChooser *self, guint position)
{
  const GinFriend *friend = &g_array_index (self->friends, GinFriend, position);
  g_autofree char *label = gin_friend_describe (friend);
  g_autofree char *forget = g_strdup_printf (_ ("Forget %s"), friend->name.text);
  g_autofree char *id = g_strdup_printf ("%u", position);

  gin_button_list_add (self->friend_list, id, label, forget);
}

static void
on_found (GinTableChooser *self, const GinNearbyTable *table)
{
  if (table->asking_port == 0)
    return;

  g_autofree char *label = gin_nearby_table_describe (table);
  g_autofree char *news = g_strdup_printf (_ ("%s has a table nearby."), table->host.text);
  const bool is_first = gin_button_list_get_first (self->nearby_list) == NULL;

  gin_button_list_add (self->nearby_list, table->id, label, NULL);
  if (is_first && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gin_announce (GTK_WIDGET (self), news);
}

GtkWidget *
gin_table_chooser_fill (GinTableChooser *self, GinSavedSeats *saved_seats, GinNearby *nearby)
{
  g_return_val_if_fail (GIN_IS_TABLE_CHOOSER (self) && self->saved_seats == NULL, NULL);

  self->saved_seats = g_object_ref (saved_seats);
  self->nearby = g_object_ref (nearby);
  self->seats = gin_saved_seats_list (saved_seats);
  self->friends = gin_friends_list (saved_seats);
  for (guint i = 0; i < self->seats->len; i++)
    add_seat (self, i);
  for (guint i = 0; i < self->friends->len; i++)
    add_friend (self, i);
  g_signal_connect_object (nearby, "found", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nearby, "lost", G_CALLBACK (gin_button_list_remove), self->nearby_list,
                           G_CONNECT_SWAPPED);

  GtkWidget *first_seat = gin_button_list_get_first (self->seat_list);

  return first_seat != NULL ? first_seat : gin_button_list_get_first (self->friend_list);
}

static void
finalize (GObject *object)
{
  GinTableChooser *self = GIN_TABLE_CHOOSER (object);

  g_clear_object (&self->saved_seats);
  g_clear_object (&self->nearby);
  g_clear_pointer (&self->seats, g_array_unref);
  g_clear_pointer (&self->friends, g_array_unref);
  g_free (self->forgetting);
  G_OBJECT_CLASS (gin_table_chooser_parent_class)->finalize (object);
}

static void
gin_table_chooser_class_init (GinTableChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  seat_chosen_signal = GIN_SIGNAL (klass, "seat-chosen", 1, G_TYPE_POINTER);
  friend_chosen_signal = GIN_SIGNAL (klass, "friend-chosen", 1, G_TYPE_POINTER);
  nearby_chosen_signal = GIN_SIGNAL (klass, "nearby-chosen", 1, G_TYPE_POINTER);
}

static GinButtonList *
add_list (GinTableChooser *self, const char *title, GCallback on_chosen)
{
  GinButtonList *list = gin_button_list_new (title);

  g_signal_connect_swapped (list, "chosen", on_chosen, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (list));
  return list;
}

static void
gin_table_chooser_init (GinTableChooser *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->seat_list = add_list (self, _ ("Matches in Progress"), G_CALLBACK (on_seat_chosen));
  self->friend_list = add_list (self, _ ("Play Again With"), G_CALLBACK (on_friend_chosen));
  self->nearby_list = add_list (self, _ ("Nearby"), G_CALLBACK (on_nearby_chosen));
  g_signal_connect_swapped (self->friend_list, "removing", G_CALLBACK (on_forget), self);
}
