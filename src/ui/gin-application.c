#include "gin-config.h"

#include "ui/gin-application.h"

#include "model/online/gin-hosting.h"
#include "model/online/gin-seating.h"
#include "ui/base/gin-screen-reader.h"
#include "ui/base/gin-settings.h"
#include "ui/base/gin-widgets.h"
#include "ui/gin-resources.h"
#include "ui/gin-window.h"
#include "ui/keys/gin-key-bindings.h"
#include "web/gin-web-site.h"

#include <glib/gi18n.h>

struct _GinApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  GinServices *services; /* from the first window on */
  bool is_waiting;       /* until a screen reader can see a window */
  GQueue requests;       /* that came meanwhile */
};

/* Something for the window to do. With neither part, it only comes up. */
typedef struct
{
  GFile *file;
  char *action;
  char *seat_id;
} Request;

G_DEFINE_FINAL_TYPE (GinApplication, gin_application, ADW_TYPE_APPLICATION)

static GinWindow *
find_window (GApplication *application)
{
  for (const GList *link = gtk_application_get_windows (GTK_APPLICATION (application));
       link != NULL; link = link->next)
    if (GIN_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

static GinWindow *
ensure_window (GinApplication *self)
{
  GinWindow *window = find_window (G_APPLICATION (self));

  if (window == NULL && self->services == NULL)
    self->services = gin_services_new (NULL);
  return window != NULL ? window
                        : gin_window_new (GTK_APPLICATION (self), self->settings, self->services);
}

static void
carry_out (GApplication *application, const Request *request)
{
  GinWindow *window = ensure_window (GIN_APPLICATION (application));
  GinMatchOpener *opener = gin_window_get_opener (window);
  g_autofree char *uri = request->file != NULL ? g_file_get_uri (request->file) : NULL;

  if (request->action != NULL)
    {
      gin_match_opener_close_dialogs (opener);
      gin_match_opener_start (opener);
      g_action_group_activate_action (G_ACTION_GROUP (window), request->action, NULL);
    }
  else if (request->seat_id != NULL)
    gin_match_opener_show_table (opener, request->seat_id);
  else if (request->file == NULL)
    gin_match_opener_start (opener);
  else if (g_file_has_uri_scheme (request->file, GIN_SCHEME))
    gin_match_opener_join (opener, uri);
  else
    gin_match_opener_open_file (opener, request->file);
}

static void
carry_out_requests (GinApplication *self)
{
  while (!self->is_waiting && !g_queue_is_empty (&self->requests))
    {
      g_autofree Request *request = g_queue_pop_head (&self->requests);

      carry_out (G_APPLICATION (self), request);
      g_clear_object (&request->file);
      g_free (request->action);
      g_free (request->seat_id);
      g_application_release (G_APPLICATION (self));
    }
}

static void
stop_waiting (gpointer application)
{
  GIN_APPLICATION (application)->is_waiting = false;
  carry_out_requests (application);
}

/* Takes what is in @request. */
static void
ask_window (GApplication *application, Request request)
{

  g_application_hold (application);
  g_queue_push_tail (&GIN_APPLICATION (application)->requests,
                     g_memdup2 (&request, sizeof request));
  carry_out_requests (GIN_APPLICATION (application));
}

static void
activate (GApplication *application)
{
  ask_window (application, (Request){ 0 });
}

static void
open_files (GApplication *application, GFile **files, int count, const char *hint)
{
  ask_window (application, (Request){ .file = g_object_ref (files[0]) });
}

static void
show_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  activate (application);
}

static void
show_table (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ask_window (application, (Request){ .seat_id = g_variant_dup_string (parameter, NULL) });
}

static void
run_in_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ask_window (application, (Request){ .action = g_strdup (g_action_get_name (G_ACTION (action))) });
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  if (find_window (application) != NULL)
    gtk_window_close (GTK_WINDOW (find_window (application)));
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit },
    { "show", show_window },
    { "show-table", show_table, "s" },
    { "new-game", run_in_window },
    { "play-friend", run_in_window },
  };

  G_APPLICATION_CLASS (gin_application_parent_class)->startup (application);
  GIN_APPLICATION (application)->settings = gin_settings_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_window_set_default_icon_name (GIN_APP_ID);
  gin_key_bindings_install (GTK_APPLICATION (application));
  gin_screen_reader_connect ();
  GIN_APPLICATION (application)->is_waiting =
      gin_screen_reader_wait_for_gtk (stop_waiting, application);
}

static void
shut_down (GApplication *application)
{
  gin_screen_reader_disconnect ();
  g_clear_pointer (&GIN_APPLICATION (application)->services, gin_services_unref);
  /* Lets a table hear our goodbye. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_clear_object (&GIN_APPLICATION (application)->settings);
  G_APPLICATION_CLASS (gin_application_parent_class)->shutdown (application);
}

/* An invitation pasted with the words around it is not a URI, so it is tidied into one here. */
static void
tidy_invitation (char ***arguments)
{
  g_autofree char *text = g_strjoinv (" ", *arguments + 1);
  g_autofree char *link = gin_invitation_tidy (text);

  if (link == NULL || *text == '-' || g_file_test (text, G_FILE_TEST_EXISTS))
    return;

  g_auto (GStrv) old = *arguments;

  *arguments = g_strdupv ((char *[]){ old[0], link, NULL });
}

static gboolean
local_command_line (GApplication *application, char ***arguments, int *status)
{
  int operands = 0;

  tidy_invitation (arguments);
  for (char **argument = *arguments + 1; *argument != NULL; argument++)
    operands += **argument != '-';
  if (operands <= 1)
    return G_APPLICATION_CLASS (gin_application_parent_class)
        ->local_command_line (application, arguments, status);

  g_printerr ("%s\n", _ ("Give one record, or one whole invitation."));
  *status = 2;
  return TRUE;
}

/* Runs the action of the same name as @option, in the running app if there is one. */
static bool
forward_option (GApplication *application, GVariantDict *options, const char *option,
                GError **error)
{
  if (!g_variant_dict_contains (options, option))
    return true;
  if (!g_application_register (application, NULL, error))
    return false;
  g_action_group_activate_action (G_ACTION_GROUP (application), option, NULL);
  return true;
}

static int
handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("gin-rummy %s\n", GIN_VERSION);
      return 0;
    }
  if (gin_seating_load_authorities (&error)
      && forward_option (application, options, "new-game", &error)
      && forward_option (application, options, "play-friend", &error))
    return -1;
  g_printerr ("%s\n", error->message);
  return 1;
}

static void
gin_application_class_init (GinApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = startup;
  application_class->shutdown = shut_down;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->local_command_line = local_command_line;
  application_class->handle_local_options = handle_local_options;
  gin_register_resource ();
}

static void
gin_application_init (GinApplication *self)
{
  gin_hosting_set_site_factory (gin_web_site_new);
  g_application_add_main_option (G_APPLICATION (self), "new-game", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Choose a new game against the computer"), NULL);
  g_application_add_main_option (G_APPLICATION (self), "play-friend", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Host or join a table with friends"), NULL);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self),
                                                     _ ("[FILE.gin | INVITATION]"));
}

GinApplication *
gin_application_new (void)
{
  /* The style sheet and the icon are found under the base path. */
  return g_object_new (GIN_TYPE_APPLICATION, "application-id", GIN_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", GIN_RESOURCE_BASE, NULL);
}
