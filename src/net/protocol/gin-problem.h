/* Everything that can go wrong online, as codes. The model puts them into words. */
#pragma once

#include <glib.h>

#define GIN_PROBLEM (gin_problem_quark ())

/* libsoup has no names for these HTTP statuses. */
#define GIN_STATUS_UPGRADE_REQUIRED 426
#define GIN_STATUS_TOO_MANY_REQUESTS 429

typedef enum
{
  /* The server's error codes. */
  GIN_PROBLEM_BAD_MESSAGE,
  GIN_PROBLEM_UNSUPPORTED_VERSION,
  GIN_PROBLEM_UNSUPPORTED_RULES,
  GIN_PROBLEM_NO_SUCH_TABLE,
  GIN_PROBLEM_CODE_TAKEN,
  GIN_PROBLEM_TABLE_FULL,
  GIN_PROBLEM_BAD_TOKEN,
  GIN_PROBLEM_NOT_SEATED,
  GIN_PROBLEM_ALREADY_SEATED,
  GIN_PROBLEM_REPLACED,
  GIN_PROBLEM_STALE,
  GIN_PROBLEM_ILLEGAL,
  GIN_PROBLEM_OPPONENT_PRESENT,
  GIN_PROBLEM_CHAT_FULL,
  GIN_PROBLEM_STORAGE,
  GIN_PROBLEM_TOO_FAST,
  GIN_PROBLEM_TOO_MANY_TRIES,
  GIN_PROBLEM_SERVER_FULL,
  GIN_PROBLEM_TABLE_SPENT,
  GIN_N_SERVER_PROBLEMS,

  /* What a client finds out for itself. */
  GIN_PROBLEM_NO_INVITATION,
  GIN_PROBLEM_BAD_ADDRESS,
  GIN_PROBLEM_TORN_INVITATION,
  GIN_PROBLEM_SHORT_CODE,
  GIN_PROBLEM_MISTYPED_CODE,
  GIN_PROBLEM_NO_SERVER,
  GIN_PROBLEM_BAD_CERTIFICATE,
  GIN_PROBLEM_NO_TLS,
  GIN_PROBLEM_TLS_ONLY,
  GIN_PROBLEM_PROXY,
  GIN_PROBLEM_NOT_A_SERVER,
  GIN_PROBLEM_NONSENSE,
  GIN_PROBLEM_FORGETFUL,
  GIN_PROBLEM_NONE,
} GinProblem;

GQuark gin_problem_quark (void);

/* The protocol's code for a server's problem, such as "table-full". */
const char *gin_problem_code (GinProblem problem);

/* An unknown code, from a later server, is GIN_N_SERVER_PROBLEMS. */
GinProblem gin_problem_find (const char *code);
