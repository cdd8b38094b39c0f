/* This file uses newer calls, where there are any. */
#undef GDK_VERSION_MAX_ALLOWED

#include "ui/base/gin-file-chooser.h"

#include <glib/gi18n.h>
#include <stdbool.h>

typedef struct
{
  GtkWidget *parent;
  GinFileChosen callback;
  bool saves;
} FileRequest;

static void
finish_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_mapped (request->parent))
    request->callback (request->parent, file);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;
  g_autoptr (GFile) file =
      (request->saves ? gtk_file_dialog_save_finish
                      : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_request (request, file);
}

static void
show_chooser (FileRequest *request, const char *title, const char *new_name, GtkFileFilter *filter)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  /* A default filter with no list of filters crashes xdg-desktop-portal-gtk 1.14. */
  g_list_store_append (filters, filter);
  g_object_set (dialog, "title", title, "filters", filters, "initial-name", new_name, NULL);
  (request->saves ? gtk_file_dialog_save : gtk_file_dialog_open) (
      dialog, GTK_WINDOW (gtk_widget_get_root (request->parent)), NULL, on_file_chosen, request);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_request (request, file);
  g_object_unref (chooser);
}

static void
show_chooser (FileRequest *request, const char *title, const char *new_name, GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (request->parent)),
      request->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (request->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), new_name);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
gin_choose_record_file (GtkWidget *parent, const char *title, const char *new_name,
                        GinFileChosen callback)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  FileRequest *request = g_new (FileRequest, 1);

  gtk_file_filter_set_name (filter, _ ("Gin Rummy records"));
  gtk_file_filter_add_suffix (filter, "gin");
  *request = (FileRequest){ g_object_ref (parent), callback, new_name != NULL };
  show_chooser (request, title, new_name, filter);
}
