#include "ui/play/gin-friend-actions.h"

#include "ui/base/gin-dialogs.h"
#include "ui/base/gin-widgets.h"
#include "ui/play/gin-question-dialog.h"

#include <glib/gi18n.h>

static GinSharedTable *
table_of (GinPlayView *view)
{
  return gin_game_get_shared_table (gin_play_view_get_game (view));
}

static void
copy_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *message = gin_shared_table_write_invitation (table_of (view));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), message);
  gin_game_answer (gin_play_view_get_game (view), _ ("The invitation is copied."));
}

static void
spell_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_shared_table_set_invitation_form (table_of (view), GIN_INVITATION_SPELLED);
  gin_play_view_show_spelling (view);
}

static void
show_invitation (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_play_view_show_lobby (view);
}

static void
admit_browsers (GinPlayView *view, bool is_encrypted)
{
  g_autoptr (GError) error = NULL;

  if (gin_shared_table_admit_browsers (table_of (view), is_encrypted, &error))
    gin_play_view_show_lobby (view);
  else
    gin_alert_present (
        GTK_WIDGET (view),
        &(GinAlert){ _ ("Browsers Cannot Join"), error->message, { { "close", _ ("_Close") } } },
        NULL);
}

static void
on_link_chosen (GinPlayView *view, const char *response)
{
  if (table_of (view) != NULL && !g_str_equal (response, "cancel"))
    admit_browsers (view, g_str_equal (response, "https"));
}

static void
invite_browser (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const GinAlert alert = {
    _ ("Encrypt the Link?"),
    _ ("With encryption, your friend must click past the browser’s warning about this computer’s "
       "certificate. Without it there is no warning, but others on your network could see the "
       "cards, or take the seat."),
    { { "cancel", _ ("_Cancel") },
      { "http", _ ("_Do Not Encrypt") },
      { "https", _ ("_Encrypt"), ADW_RESPONSE_SUGGESTED } },
    "https",
  };

  if (gin_shared_table_get_browser_offer (table_of (view)) == GIN_BROWSER_OFFER_CHOICE)
    gin_alert_present (view, &alert, G_CALLBACK (on_link_chosen));
  else
    admit_browsers (view, true);
}

static void
invite_app (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_shared_table_set_invitation_form (table_of (view), GIN_INVITATION_FOR_APP);
  gin_play_view_show_lobby (view);
}

static void
resign (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_question_dialog_present (view,
                               gin_question_for_resigning (gin_play_view_get_game (view), true));
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gin_question_dialog_present (view, gin_question_for_leaving (true));
}

void
gin_friend_actions_add (GActionMap *actions, GinPlayView *view)
{
  static const GActionEntry entries[] = {

    { "copy-invitation", copy_invitation },
    { "spell-invitation", spell_invitation },
    { "invite-browser", invite_browser },
    { "invite-app", invite_app },
    { "invitation", show_invitation },
    { "resign", resign },
    { "leave", leave },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
  for (size_t i = 0; i < G_N_ELEMENTS (entries); i++)
    gin_bind (gin_play_view_get_game (view), "shared",
              g_action_map_lookup_action (actions, entries[i].name), "enabled");
}
