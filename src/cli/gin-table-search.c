#include "cli/gin-table-search.h"

#include "model/online/gin-admission.h"
#include "model/online/gin-friend-search.h"
#include "model/online/gin-online-text.h"
#include "util/gin-clock.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  PATIENCE_MS = 4000
};

typedef struct
{
  const GinInvocation *call;
  GinInvitation *table;
  bool has_ended;
  bool is_found;
} Wait;

static bool
wait_for_end (const Wait *wait, const char *failure)
{
  while (!wait->has_ended)
    g_main_context_iteration (NULL, TRUE);
  if (!wait->is_found)
    gin_cli_fail (failure);
  return wait->is_found;
}

static void
on_searched (Wait *wait, const GinInvitation *table)
{
  wait->has_ended = true;
  wait->is_found = table != NULL;
  if (table != NULL)
    *wait->table = *table;
}

bool
gin_table_search_for_friend (const GinFriend *friend, GinInvitation *table)
{
  g_autoptr (GinNearby) nearby = gin_nearby_new ();
  g_autoptr (GinFriendSearch) search = gin_friend_search_new (friend, nearby);
  g_autofree char *failure = g_strdup_printf (
      _ ("No table of %s’s was found. Ask for an invitation, or open one yourself."),
      friend->name.text);
  Wait wait = { .table = table };

  g_signal_connect_swapped (search, "ended", G_CALLBACK (on_searched), &wait);
  return wait_for_end (&wait, failure);
}

static const GinNearbyTable *
choose_table (GinNearby *nearby, const char *host)
{
  const GArray *tables = gin_nearby_get_tables (nearby);
  g_autoptr (GString) list =
      g_string_new (_ ("Several tables are listed. Give the name of a host:"));
  const GinNearbyTable *chosen = NULL;
  int count = 0;

  for (guint i = 0; i < tables->len; i++)
    {
      const GinNearbyTable *table = &g_array_index (tables, GinNearbyTable, i);

      if (table->asking_port == 0 || (*host != '\0' && !g_str_equal (host, table->host.text)))
        continue;

      g_autofree char *text = gin_nearby_table_describe (table);

      g_string_append_printf (list, "\n%s", text);
      chosen = table;
      count++;
    }
  if (count != 1)
    gin_cli_fail (count > 1 ? list->str : _ ("No such table is listed on the home network."));
  return count == 1 ? chosen : NULL;
}

static void
on_compare (const Wait *wait, const char *cards)
{
  g_autofree char *text = gin_admission_describe_wait (cards);
  FILE *out = wait->call->json ? stderr : stdout;

  (void) fprintf (out, "%s\n", text);
  (void) fflush (out);
}

static void
on_answered (Wait *wait, gboolean admitted, GinAdmission *admission)
{
  on_searched (wait, admitted ? gin_admission_get_invitation (admission) : NULL);
}

bool
gin_table_search_nearby (const GinInvocation *call, const char *host, const char *name,
                         GinInvitation *table)
{
  g_autoptr (GinNearby) nearby = gin_nearby_new ();
  bool late = false;
  GSource *deadline = gin_deadline_start (PATIENCE_MS, &late);

  while (!gin_nearby_is_settled (nearby) && !late)
    g_main_context_iteration (NULL, TRUE);
  gin_timer_stop (&deadline);

  const GinNearbyTable *chosen = choose_table (nearby, host);

  if (chosen == NULL)
    return false;
  if (chosen->needs_update)
    {
      g_autofree char *text = gin_nearby_table_describe (chosen);

      gin_cli_fail (text);
      return false;
    }

  g_autoptr (GinAdmission) admission = gin_admission_ask (chosen, name);
  Wait wait = { call, table };

  g_signal_connect_swapped (admission, "compare", G_CALLBACK (on_compare), &wait);
  g_signal_connect_swapped (admission, "ended", G_CALLBACK (on_answered), &wait);
  return wait_for_end (&wait, gin_admission_describe_refusal ());
}
