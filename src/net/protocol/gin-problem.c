#include "net/protocol/gin-problem.h"

static const char *const codes[GIN_N_SERVER_PROBLEMS] = {
  [GIN_PROBLEM_BAD_MESSAGE] = "bad-message",
  [GIN_PROBLEM_UNSUPPORTED_VERSION] = "unsupported-version",
  [GIN_PROBLEM_UNSUPPORTED_RULES] = "unsupported-rules",
  [GIN_PROBLEM_NO_SUCH_TABLE] = "no-such-table",
  [GIN_PROBLEM_CODE_TAKEN] = "code-taken",
  [GIN_PROBLEM_TABLE_FULL] = "table-full",
  [GIN_PROBLEM_BAD_TOKEN] = "bad-token",
  [GIN_PROBLEM_NOT_SEATED] = "not-seated",
  [GIN_PROBLEM_ALREADY_SEATED] = "already-seated",
  [GIN_PROBLEM_REPLACED] = "replaced",
  [GIN_PROBLEM_STALE] = "stale",
  [GIN_PROBLEM_ILLEGAL] = "illegal",
  [GIN_PROBLEM_OPPONENT_PRESENT] = "opponent-present",
  [GIN_PROBLEM_CHAT_FULL] = "chat-full",
  [GIN_PROBLEM_STORAGE] = "storage",
  [GIN_PROBLEM_TOO_FAST] = "too-fast",
  [GIN_PROBLEM_TOO_MANY_TRIES] = "too-many-tries",
  [GIN_PROBLEM_SERVER_FULL] = "server-full",
  [GIN_PROBLEM_TABLE_SPENT] = "table-spent",
};

GQuark
gin_problem_quark (void)
{
  return g_quark_from_static_string ("gin-problem");
}

const char *
gin_problem_code (GinProblem problem)
{
  return codes[problem];
}

GinProblem
gin_problem_find (const char *code)
{
  GinProblem problem = 0;

  while (problem < GIN_N_SERVER_PROBLEMS && g_strcmp0 (code, codes[problem]) != 0)
    problem++;
  return problem;
}
