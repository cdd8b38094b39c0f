#include "ui/gin-chat-bar.h"

#include "model/gin-words.h"
#include "ui/gin-widgets.h"

struct _GinChatBar
{
  AdwBin parent_instance;
  GtkEditable *entry;
  GtkCheckButton *mute;
  GinGame *game; /* outlives its widgets */
  GString *missed;
};

G_DEFINE_FINAL_TYPE (GinChatBar, gin_chat_bar, ADW_TYPE_BIN)

static void
on_activate (GinChatBar *self)
{
  if (gin_game_chat (self->game, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, "");
}

static void
on_mute_toggled (GinChatBar *self)
{
  gin_game_set_muted (self->game, gtk_check_button_get_active (self->mute));
}

static void
on_said (GinChatBar *self, const char *text, GinSaidKind kind)
{
  if ((kind == GIN_SAID_PLAY || kind == GIN_SAID_NOTICE)
      && gin_widget_holds_focus (GTK_WIDGET (self->entry)))
    gin_words_add (self->missed, "%s", text);
}

static void
finalize (GObject *object)
{
  g_string_free (GIN_CHAT_BAR (object)->missed, TRUE);
  G_OBJECT_CLASS (gin_chat_bar_parent_class)->finalize (object);
}

static void
gin_chat_bar_class_init (GinChatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, GIN_RESOURCE ("gin-chat-bar.ui"));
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
}

void
gin_chat_bar_bind (GinChatBar *self, GinGame *game, GSettings *settings)
{
  self->game = game;
  g_settings_bind (settings, "mute-chat", self->mute, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (game, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  gin_bind_visible (game, "shared", GTK_WIDGET (self));
}

void
gin_chat_bar_enter (GinChatBar *self)
{
  g_string_truncate (self->missed, 0);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

char *
gin_chat_bar_take_missed (GinChatBar *self)
{
  char *missed = self->missed->len > 0 ? g_strdup (self->missed->str) : NULL;

  g_string_truncate (self->missed, 0);
  return missed;
}
