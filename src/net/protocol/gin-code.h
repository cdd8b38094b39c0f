/* Keys that people read out and type: a table's code, and others written in the same digits. */
#pragma once

#include "net/protocol/gin-net-error.h"

#include <stdbool.h>

enum
{
  GIN_CODE_LENGTH = 12,
  GIN_CODE_GROUP = 4
};

/* In capitals, with no dashes. */
typedef struct
{
  char text[GIN_CODE_LENGTH + 1];
} GinCode;

/* 55 random bits and a check character. */
GinCode gin_code_new (void);

/* Reads a code in any case and spacing. GIN_NET_ERROR_MISTYPED_CODE still fills @code. */
GinNetError gin_code_parse (const char *text, GinCode *code);

/* "ABCD-EFGH-JKMN". */
char *gin_code_format (const GinCode *code);

/* The same three for any @length up to 31. @digits has room for that many and a NUL. */
void gin_digits_make (char *digits, int length);
GinNetError gin_digits_parse (const char *text, char *digits, int length);
char *gin_digits_format (const char *digits);

/* Adds the check character to @digits, which must be in capitals and have room for it. */
void gin_digits_append_check (char *digits);
/* Writes the first 5 × @length bits of @bytes, with no check character. */
void gin_digits_encode (const guint8 *bytes, char *digits, int length);

/* Lower-cases @text and undoes what mail and chat do to it: quoting, soft breaks, fancy dashes.
 * Each space becomes @space, or nothing if that is NUL. */
char *gin_text_flatten (const char *text, char space);

/* Reads digits from the start of flattened text, and moves @text past them. */
GinNetError gin_digits_read (const char **text, char *digits, int length);
