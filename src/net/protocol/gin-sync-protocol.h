/* What both ends of the vault's protocol share (docs/protocol.md). A match travels as a payload of
 * text, cut into pieces that fit a message. */
#pragma once

#include "net/protocol/gin-json.h"

#define GIN_VAULT_PATH "/v1/vault"
#define GIN_NO_SUCH_VAULT "no-such-vault"
#define GIN_VAULT_FULL "vault-full"

/* A match is on the shelf of its id's first digit. */
#define GIN_SHELF_NAMES "0123456789abcdef"

enum
{
  GIN_N_SHELVES = 16,
  GIN_ID_LENGTH = 32,
  GIN_MAX_EDITION = 64,
  GIN_MAX_PIECES = 16,
  GIN_MAX_PAYLOAD = 2 * 1024 * 1024,
  GIN_MAX_VAULT_MATCHES = 100000,
  /* For the pieces' data, leaving room for the rest of a message. */
  GIN_DATA_BUDGET = 56 * 1024
};

/* Of two editions of a match, the one that sorts last is kept. */
typedef struct
{
  char id[GIN_ID_LENGTH + 1];
  char edition[GIN_MAX_EDITION + 1];
} GinMatchLabel;

typedef struct
{
  GinMatchLabel label;
  GinSeed sum; /* of the whole payload */
  int size;
  int offset;
  const char *data; /* borrowed; need not end in NUL */
  int length;
} GinPiece;

/* The object at @index, or NULL if something else is there. */
JsonObject *gin_json_object_at (JsonArray *array, guint index);

/* Each reader checks everything, and accepts a NULL @object as bad. */
const char *gin_match_label_read_id (JsonObject *object);
bool gin_match_label_read (JsonObject *object, GinMatchLabel *label);
bool gin_piece_read (JsonObject *object, GinPiece *piece);

JsonObject *gin_match_label_write (const char *id, const char *edition);
JsonObject *gin_piece_write (const GinPiece *piece);

GinSeed gin_payload_sum (const char *payload);
