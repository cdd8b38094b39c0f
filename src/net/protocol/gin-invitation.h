/* Where a table is, and the code that is its key (docs/protocol.md). */
#pragma once

#include "engine/gin-rules.h"
#include "net/protocol/gin-address.h"
#include "net/protocol/gin-code.h"

#define GIN_SCHEME "gin-rummy"

enum
{
  /* A code less its check character, a short pin, and a check character over both. */
  GIN_PHONE_CODE_LENGTH = GIN_CODE_LENGTH + GIN_SHORT_FINGERPRINT_LENGTH
};

/* What is read out beside a server's host and port. It is the table's code unless that server is
 * pinned. */
typedef struct
{
  char text[GIN_PHONE_CODE_LENGTH + 1];
} GinPhoneCode;

typedef struct
{
  GinAddress server;
  GinCode code;
} GinInvitation;

/* Finds a gin-rummy:// link in @text, whatever a chat program has done to it. Failing that, reads
 * the text as a server and then a code. */
GinNetError gin_invitation_parse (const char *text, GinInvitation *invitation);

char *gin_invitation_format (const GinInvitation *invitation);

/* A link that also has the rules, for a guest who cannot reach the table and would host instead. */
char *gin_invitation_format_with_rules (const GinInvitation *invitation, const GinRules *rules);
bool gin_invitation_find_rules (const char *text, GinRules *rules);

/* The invitation that is in @text as a bare link, with its rules if it has them; or NULL. */
char *gin_invitation_tidy (const char *text);

GinPhoneCode gin_invitation_get_phone_code (const GinInvitation *invitation);
/* Reads one into an @invitation that has its server already. */
GinNetError gin_invitation_parse_phone_code (const char *text, GinInvitation *invitation);
/* Reads a server's address, or takes the server of an invitation. */
GinNetError gin_invitation_parse_server (const char *text, GinAddress *server);
