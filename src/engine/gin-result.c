#include "engine/gin-result.h"

GinResult
gin_result_void (void)
{
  return (GinResult){ .outcome = GIN_OUTCOME_VOID,
                      .knocker = GIN_NO_SEAT,
                      .defender = GIN_NO_SEAT,
                      .winner = GIN_NO_SEAT };
}

const char *
gin_outcome_name (GinOutcome outcome)
{
  static const char *const names[GIN_N_OUTCOMES] = {
    [GIN_OUTCOME_VOID] = "void",         [GIN_OUTCOME_KNOCK] = "knock",
    [GIN_OUTCOME_UNDERCUT] = "undercut", [GIN_OUTCOME_GIN] = "gin",
    [GIN_OUTCOME_BIG_GIN] = "big-gin",   [GIN_OUTCOME_OUT] = "out",
    [GIN_OUTCOME_BLOCKED] = "blocked",
  };

  return names[outcome];
}
