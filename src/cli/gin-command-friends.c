#include "cli/gin-cli-json.h"
#include "cli/gin-terminal.h"
#include "model/online/gin-online-text.h"

#include <glib/gi18n.h>

static void
print_json (const GArray *friends)
{
  JsonObject *answer = json_object_new ();
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < friends->len; i++)
    {
      const GinFriend *friend = &g_array_index (friends, GinFriend, i);
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "number", i + 1);
      json_object_set_string_member (entry, "name", friend->name.text);
      json_object_set_int_member (entry, "won", friend->won);
      json_object_set_int_member (entry, "lost", friend->lost);
      json_array_add_object_element (list, entry);
    }
  json_object_set_array_member (answer, "friends", list);
  gin_json_print (answer);
}

static void
print_text (const GArray *friends)
{
  if (friends->len == 0)
    gin_cli_print ("%s", _ ("The list of friends is empty. A friend is added after a match."));
  for (guint i = 0; i < friends->len; i++)
    {
      g_autofree char *text = gin_friend_describe (&g_array_index (friends, GinFriend, i));

      gin_cli_print ("%u  %s", i + 1, text);
    }
}

static GinExit
run (GinInvocation *call)
{
  g_autofree char *forget = NULL;
  const GOptionEntry entries[] = {
    { "forget", 0, 0, G_OPTION_ARG_STRING, &forget, N_ ("Erase the friend who has that number"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GinSavedSeats) saved_seats = gin_saved_seats_new (NULL);
  g_autoptr (GError) error = NULL;
  GinFriend friend;

  if (!gin_cli_parse (call, entries))
    return GIN_EXIT_USAGE;
  if (!gin_saved_seats_check (saved_seats, &error))
    return gin_cli_fail (error->message);
  if (forget != NULL && !gin_terminal_parse_friend ("--forget", forget, saved_seats, &friend))
    return GIN_EXIT_USAGE;
  if (forget != NULL && !gin_friends_forget (saved_seats, &friend))
    return gin_cli_fail (_ ("The list of friends could not be changed."));

  g_autoptr (GArray) friends = gin_friends_list (saved_seats);

  (call->json ? print_json : print_text) (friends);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_friends = {
  "friends", "", N_ ("List the people whom you have played online"), 0, 0, run
};
