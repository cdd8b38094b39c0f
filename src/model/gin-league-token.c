#include "model/gin-league-token.h"

#include "model/gin-sync.h"
#include "net/gin-seeds.h"

#define TOKEN_NOTE "board-token"
#define FORMER_NOTE "board-former-token"

static bool
read_token (GinArchive *archive, const char *note, GinSeed *token)
{
  g_autofree char *text = gin_archive_get_note (archive, note);

  return gin_seed_from_hex (text, token);
}

/* A hash, so that a board learns nothing that opens the player's matches. */
static bool
derive_token (GinArchive *archive, GinSeed *token)
{
  g_autofree char *account = gin_archive_get_note (archive, GIN_SYNC_ACCOUNT_NOTE);

  if (account == NULL)
    return false;

  g_autofree char *hex = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) account,
                                                    strcspn (account, " "), "leaderboard", -1);

  return gin_seed_from_hex (hex, token);
}

bool
gin_league_token_sign (GinArchive *archive, JsonObject *request)
{
  GinSeed stored = { 0 };
  const bool known = read_token (archive, TOKEN_NOTE, &stored);
  GinSeed token;

  if (!derive_token (archive, &token))
    token = known ? stored : gin_seed_new_secret ();

  const bool changed = known && !gin_seed_equal (&token, &stored);

  if (changed && !gin_archive_set_note (archive, FORMER_NOTE, gin_seed_to_hex (&stored).text))
    return false;
  if ((changed || !known)
      && !gin_archive_set_note (archive, TOKEN_NOTE, gin_seed_to_hex (&token).text))
    return false;
  gin_json_set_seed (request, "token", &token);
  if (read_token (archive, FORMER_NOTE, &stored))
    gin_json_set_seed (request, "former", &stored);
  return true;
}
