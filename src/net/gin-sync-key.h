/* The secret that a player's devices share. It never leaves them: a server sees only its token. */
#pragma once

#include "engine/gin-random.h"
#include "net/gin-invitation.h"

enum
{
  GIN_SYNC_KEY_LENGTH = 28
};

/* In capitals, with no dashes. */
typedef struct
{
  char text[GIN_SYNC_KEY_LENGTH + 1];
} GinSyncKey;

/* 135 random bits and a check character. */
GinSyncKey gin_sync_key_new (void);

/* Reads a key in any case and spacing. The problems are those of a table's code. */
GinProblem gin_sync_key_parse (const char *text, GinSyncKey *key);

char *gin_sync_key_format (const GinSyncKey *key);

/* What opens the key's vault on a server. */
GinSeed gin_sync_key_token (const GinSyncKey *key);

/* Shows that @bytes come from a holder of the key. The token does not suffice to make one. */
GinSeed gin_sync_key_seal (const GinSyncKey *key, const void *bytes, size_t length);
