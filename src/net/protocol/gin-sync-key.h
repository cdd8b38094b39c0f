/* The secret that a player's devices share. It never leaves them: a server sees only a token. */
#pragma once

#include "engine/gin-random.h"
#include "net/protocol/gin-invitation.h"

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

/* Reads a key in any case and spacing. The errors are those of a table's code. */
GinNetError gin_sync_key_parse (const char *text, GinSyncKey *key);

char *gin_sync_key_format (const GinSyncKey *key);

/* The HMAC-SHA-256 of @purpose and then @bytes, which tells nothing of that for another purpose. */
GinSeed gin_sync_key_sign (const GinSyncKey *key, const char *purpose, const void *bytes,
                           size_t length);

/* What it takes to use one vault. */
typedef struct
{
  GinSyncKey key;
  GinSeed token; /* all that the server is sent */
  bool encrypted;
} GinVaultAccess;

/* To the key's vault on @server. Its token is of no use on any other. */
GinVaultAccess gin_sync_key_access (const GinSyncKey *key, const GinAddress *server);
/* To a vault of the first format, whose matches are only sealed, in order to empty it. */
GinVaultAccess gin_sync_key_access_unencrypted (const GinSyncKey *key);
