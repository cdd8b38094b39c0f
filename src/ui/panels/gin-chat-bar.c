#include "ui/panels/gin-chat-bar.h"

#include "model/base/gin-words.h"
#include "ui/base/gin-widgets.h"

struct _GinChatBar
{
  AdwBin parent_instance;
  GtkEditable *entry;
  GtkCheckButton *mute;
  GinGame *game; /* these two outlive their widgets */
  GinChat *chat;
  GString *missed;
  guint repeat_source;
};

G_DEFINE_FINAL_TYPE (GinChatBar, gin_chat_bar, ADW_TYPE_BIN)

static void
on_activate (GinChatBar *self)
{
  if (gin_chat_send (self->chat, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, "");
}

static void
on_mute_toggled (GinChatBar *self)
{
  gin_chat_set_muted (self->chat, gtk_check_button_get_active (self->mute));
}

static void
on_said (GinChatBar *self, const char *text, GinSaidKind kind)
{
  if ((kind == GIN_SAID_PLAY || kind == GIN_SAID_NOTICE)
      && gin_widget_holds_focus (GTK_WIDGET (self->entry)))
    gin_words_add (self->missed, "%s", text);
}

static void
on_ended (GinChatBar *self)
{
  on_said (self, gin_log_get_latest (gin_game_get_log (self->game)), GIN_SAID_PLAY);
}

static void
repeat_missed (gpointer data)
{
  GinChatBar *self = data;
  g_autofree char *missed = g_strdup (self->missed->str);

  self->repeat_source = 0;
  if (gin_widget_holds_focus (GTK_WIDGET (self->entry)))
    return; /* only the window lost the focus */
  g_string_truncate (self->missed, 0);
  gin_game_answer (self->game, missed);
}

/* Once the focus has arrived, so that its own announcement comes first. */
static void
on_leave (GinChatBar *self)
{
  if (self->missed->len > 0 && self->repeat_source == 0)
    self->repeat_source = g_idle_add_once (repeat_missed, self);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&GIN_CHAT_BAR (object)->repeat_source, g_source_remove);
  g_string_free (GIN_CHAT_BAR (object)->missed, TRUE);
  G_OBJECT_CLASS (gin_chat_bar_parent_class)->finalize (object);
}

static void
gin_chat_bar_class_init (GinChatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GIN_RESOURCE ("panels/gin-chat-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, GinChatBar, entry);
  gtk_widget_class_bind_template_child (widget_class, GinChatBar, mute);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);

  gtk_widget_class_bind_template_callback (widget_class, on_mute_toggled);
}

static void
gin_chat_bar_init (GinChatBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->missed = g_string_new (NULL);

  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);
}

void
gin_chat_bar_bind (GinChatBar *self, GinGame *game, GinChat *chat, GSettings *settings)
{
  g_return_if_fail (GIN_IS_CHAT_BAR (self));

  self->game = game;
  self->chat = chat;
  g_settings_bind (settings, "mute-chat", self->mute, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (game, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), self, G_CONNECT_SWAPPED);
}

void
gin_chat_bar_enter (GinChatBar *self)
{
  g_return_if_fail (GIN_IS_CHAT_BAR (self));

  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}
