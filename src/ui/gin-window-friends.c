/* The way to a friend's table: the dialog, and invitations that come from outside. */
#include "ui/gin-window-private.h"

#include <glib/gi18n.h>

static void
on_friend_dialog_gone (GinWindow *self)
{
  self->friend_dialog = NULL;
}

static void
show_friend_dialog (GinWindow *self, const char *warning)
{
  if (self->friend_dialog != NULL)
    return;
  if (gin_window_has_match_to_lose (self))
    warning = _ ("Your match against the computer will be lost.");
  self->friend_dialog =
      gin_friend_dialog_present (GTK_WIDGET (self), self->settings, self->saved_seats, warning);
  g_signal_connect_object (self->friend_dialog, "started", G_CALLBACK (gin_window_set_session),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->friend_dialog, "unrealize", G_CALLBACK (on_friend_dialog_gone),
                           self, G_CONNECT_SWAPPED);
}

void
gin_window_show_friend_dialog (GinWindow *self)
{
  /* Before the first deal it may be the same friend, invited in another way. */
  const bool interrupts = gin_window_has_friends_to_leave (self)
                          && gin_game_get_view (self->game)->table.hand_number > 0;

  show_friend_dialog (self, interrupts ? gin_window_describe_leaving (self) : NULL);
}

void
gin_window_show_invitation (GinWindow *self, const char *text)
{
  show_friend_dialog (self, NULL);
  gin_friend_dialog_set_invitation (self->friend_dialog, text);
}

static void
on_invitation_response (GinWindow *self, const char *response)
{
  g_autofree char *text = g_steal_pointer (&self->invitation);

  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "drop"))
    gin_window_show_invitation (self, text);
}

void
gin_window_join (GinWindow *self, const char *text)
{
  const bool was_with_friends = gin_window_has_friends_to_leave (self);
  GinInvitation invited;
  const bool readable = gin_invitation_parse (text, &invited) == GIN_NET_ERROR_NONE;

  gin_window_close_dialogs (self);
  gin_window_start (self);

  const GinInvitation *current = gin_session_get_invitation (gin_game_get_session (self->game));
  g_autofree char *obstacle = gin_session_get_obstacle (gin_game_get_session (self->game));
  const bool same_code =
      readable && current != NULL && g_str_equal (invited.code.text, current->code.text);

  if (same_code && obstacle == NULL && gin_address_equal (&invited.server, &current->server))
    gin_game_answer (self->game, _ ("You are already at that table."));
  else if (readable && !same_code && was_with_friends)
    {
      g_free (self->invitation);
      self->invitation = g_strdup (text);
      gin_window_ask_to_drop (self, _ ("Go to Another Table?"), _ ("_Open Invitation"),
                              G_CALLBACK (on_invitation_response));
    }
  else
    gin_window_show_invitation (self, text);
}
