/* How a player proves at a table that they are the same person as before, and the secret that two
 * players then share (docs/protocol.md). A player's identity is a seed that never leaves them. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "util/gin-seeds.h"

enum
{
  GIN_KEY_PROOF_BYTES = 129
};

/* In hex; or empty. It holds for one table only. */
typedef struct
{
  char text[2 * GIN_KEY_PROOF_BYTES + 1];
} GinKeyProof;

typedef struct
{
  GinSeed secret; /* the same at both ends, and at every table that the two share */
  bool runs_server;
} GinProvenPlayer;

GinKeyProof gin_key_proof_make (const GinSeed *identity, const GinInvitation *table,
                                bool runs_server);

/* Checks only its form. @text may be NULL. */
bool gin_key_proof_read (const char *text, GinKeyProof *proof);

/* Returns false unless @proof was made for @table, by someone other than @identity. */
bool gin_key_proof_check (const GinKeyProof *proof, const GinInvitation *table,
                          const GinSeed *identity, GinProvenPlayer *player);

/* The HMAC-SHA-256 of @purpose under @secret. */
GinSeed gin_secret_derive (const GinSeed *secret, const char *purpose);
