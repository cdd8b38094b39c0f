/* The trained networks of each family of games. src/train makes them (docs/bots.md). */
#pragma once

#include "bot/gin-network.h"
#include "engine/gin-rules.h"

typedef struct
{
  GinNetwork
      reader; /* from the opponent's features about a card to the chances of a GinCardBeliefs */
  GinNetwork player;     /* from a plan to its worth */
  GinNetwork critic;     /* from a plan and every hand to what it leads to */
  GinNetwork forecaster; /* for the analysis of luck alone */
  GinNetwork corrector;  /* for the coach's chances alone */
} GinNetworks;

/* Safe to call from any thread. */
const GinNetworks *gin_networks_for (const GinVariant *variant);
