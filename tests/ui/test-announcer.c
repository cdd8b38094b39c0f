/* Which window an announcement is made in. With no screen reader it is a passing description. */
#include "support/gin-test-table.h"
#include "ui/base/gin-announcer.h"

#define NEWS "Your turn."

enum
{
  MAX_WINDOWS = 3,
};

/* Each window is a dialog over the one before. */
typedef struct
{
  GtkWindow *windows[MAX_WINDOWS];
  int count;
  GtkWindow *heard_in;
  gulong hook;
} Stack;

static guint
state_change_signal (void)
{
  return g_signal_lookup ("state-change", GTK_TYPE_AT_CONTEXT);
}

static gboolean
overhear (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  Stack *stack = data;
  GtkAccessible *source = gtk_at_context_get_accessible (g_value_get_object (&values[0]));
  g_autofree char *other_text =
      gtk_test_accessible_has_property (source, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION)
          ? gtk_test_accessible_check_property (source, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, NEWS)
          : g_strdup ("");

  if (other_text == NULL)
    stack->heard_in = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (source)));
  return TRUE;
}

/* Returns before the window manager has made it active. */
static GtkWindow *
open_window (Stack *stack)
{
  GtkWidget *button = gtk_button_new_with_label ("Pass");
  GtkWindow *parent = stack->count > 0 ? stack->windows[stack->count - 1] : NULL;
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, "transient-for", parent,
                                    "modal", parent != NULL, NULL);

  stack->windows[stack->count++] = window;
  gtk_window_set_focus (window, button);
  gtk_window_present (window);
  return window;
}

static void
close_window (Stack *stack)
{
  gtk_window_destroy (stack->windows[--stack->count]);
}

static void
set_up (Stack *stack, gconstpointer data)
{
  GtkWindow *window = open_window (stack);

  gin_test_wait_until (gtk_window_is_active (window));
  stack->hook = g_signal_add_emission_hook (state_change_signal (), 0, overhear, stack, NULL);
}

static void
tear_down (Stack *stack, gconstpointer data)
{
  g_signal_remove_emission_hook (state_change_signal (), stack->hook);
  while (stack->count > 0)
    close_window (stack);
}

static GtkWindow *
wait_to_hear (Stack *stack)
{
  gin_test_wait_until (stack->heard_in != NULL);
  g_assert_true (gtk_window_is_active (stack->heard_in));
  return g_steal_pointer (&stack->heard_in);
}

static GtkWindow *
announce_from (Stack *stack, GtkWindow *window)
{
  gin_announce (GTK_WIDGET (window), NEWS);
  return wait_to_hear (stack);
}

static void
test_a_new_dialog_keeps_its_own_words (Stack *stack, gconstpointer data)
{
  GtkWindow *dialog = open_window (stack);

  g_assert_true (gtk_window_is_active (stack->windows[0]));
  g_assert_true (announce_from (stack, dialog) == dialog);
}

static void
test_news_waits_for_the_dialog_on_top (Stack *stack, gconstpointer data)
{
  open_window (stack);

  GtkWindow *alert = open_window (stack);

  g_assert_true (gtk_window_is_active (stack->windows[0]));
  g_assert_true (announce_from (stack, stack->windows[0]) == alert);
}

static void
test_news_follows_a_dialog_there_and_back (Stack *stack, gconstpointer data)
{
  GtkWindow *window = stack->windows[0];
  GtkWindow *dialog = open_window (stack);

  gin_test_wait_until (gtk_window_is_active (dialog));
  g_assert_true (announce_from (stack, window) == dialog);
  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
  g_assert_true (announce_from (stack, window) == window);
}

static void
test_news_outlives_a_dialog_closed_at_once (Stack *stack, gconstpointer data)
{
  GtkWindow *window = stack->windows[0];

  open_window (stack);
  open_window (stack);
  gin_announce (GTK_WIDGET (window), NEWS);
  close_window (stack);
  close_window (stack);
  g_assert_true (wait_to_hear (stack) == window);
}

static void
test_a_dialog_takes_its_own_words_with_it (Stack *stack, gconstpointer data)
{
  GtkWindow *window = stack->windows[0];
  GtkWindow *dialog = open_window (stack);

  gin_announce (GTK_WIDGET (dialog), "Throw away gin?");
  gin_announce (GTK_WIDGET (window), NEWS);
  close_window (stack);
  g_assert_true (wait_to_hear (stack) == window);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  g_test_add ("/announcer/a-new-dialog-keeps-its-own-words", Stack, NULL, set_up,
              test_a_new_dialog_keeps_its_own_words, tear_down);
  g_test_add ("/announcer/news-waits-for-the-dialog-on-top", Stack, NULL, set_up,
              test_news_waits_for_the_dialog_on_top, tear_down);
  g_test_add ("/announcer/news-follows-a-dialog-there-and-back", Stack, NULL, set_up,
              test_news_follows_a_dialog_there_and_back, tear_down);
  g_test_add ("/announcer/news-outlives-a-dialog-closed-at-once", Stack, NULL, set_up,
              test_news_outlives_a_dialog_closed_at_once, tear_down);
  g_test_add ("/announcer/a-dialog-takes-its-own-words-with-it", Stack, NULL, set_up,
              test_a_dialog_takes_its_own_words_with_it, tear_down);
  return g_test_run ();
}
