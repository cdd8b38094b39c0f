#include "model/history/gin-services.h"

GinServices *
gin_services_new (const char *folder)
{
  GinServices *services = g_rc_box_new (GinServices);

  services->saved_seats = gin_saved_seats_new (folder);

  const char *found = gin_saved_seats_get_folder (services->saved_seats);

  services->match_store = gin_match_store_new (found);
  services->leaderboard = gin_leaderboard_client_new (services->match_store, found);
  services->sync = gin_sync_new (services->match_store);
  services->analyser = gin_history_analyser_new (services->match_store);
  return services;
}

GinServices *
gin_services_ref (GinServices *services)
{
  return g_rc_box_acquire (services);
}

static void
clear (gpointer data)
{
  const GinServices *services = data;

  g_object_unref (services->analyser);
  g_object_unref (services->sync);
  g_object_unref (services->leaderboard);
  g_object_unref (services->match_store);
  g_object_unref (services->saved_seats);
}

void
gin_services_unref (GinServices *services)
{
  g_rc_box_release_full (services, clear);
}
