/* Where a table is, and the code that is its key (docs/protocol.md). */
#pragma once

#include "net/gin-problem.h"

#include <stdbool.h>

#define GIN_SCHEME "gin-rummy"

enum
{
  GIN_CODE_LENGTH = 12,
  GIN_CODE_GROUP = 4,
  GIN_DEFAULT_PORT = 4617,
  GIN_MAX_HOST = 253
};

typedef struct
{
  char host[GIN_MAX_HOST + 1]; /* a name, or an IP address with no brackets */
  guint16 port;
  bool tls;
} GinAddress;

/* In capitals, with no dashes. */
typedef struct
{
  char text[GIN_CODE_LENGTH + 1];
} GinCode;

typedef struct
{
  GinAddress server;
  GinCode code;
} GinInvitation;

/* 55 random bits and a check character. */
GinCode gin_code_new (void);

/* Reads a code in any case and spacing. GIN_PROBLEM_MISTYPED_CODE still fills @code. */
GinProblem gin_code_parse (const char *text, GinCode *code);

/* "ABCD-EFGH-JKMN". */
char *gin_code_format (const GinCode *code);

/* The same three for any @length up to 31. @digits has room for that many and a NUL. */
void gin_digits_make (char *digits, int length);
GinProblem gin_digits_parse (const char *text, char *digits, int length);
char *gin_digits_format (const char *digits);

/* Reads "wss://host:port" or "ws://host:port". With no scheme, TLS is used unless the host is on a
 * local network, where nobody has a certificate. */
GinProblem gin_address_parse (const char *text, GinAddress *address);

/* The shortest text that gin_address_parse() reads back as @address. */
char *gin_address_format (const GinAddress *address);

/* "host:port", with brackets round an IPv6 address. */
char *gin_address_authority (const GinAddress *address);

bool gin_address_is_local (const GinAddress *address);
bool gin_address_equal (const GinAddress *a, const GinAddress *b);

/* Finds a gin-rummy:// link in @text, whatever a chat program has done to it. Failing that, reads
 * the text as a server and then a code. */
GinProblem gin_invitation_parse (const char *text, GinInvitation *invitation);

char *gin_invitation_format (const GinInvitation *invitation);
