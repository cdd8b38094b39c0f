#include "model/history/gin-leaderboard-token.h"

#include "model/history/gin-sync.h"

#define SECRET_NOTE "board-secret"
#define FORMER_SECRET_NOTE "board-former-secret"
#define FORMER_TOKENS_NOTE "board-former-tokens" /* with a space between them */

static bool
read_secret (GinMatchStore *store, const char *note, GinSeed *secret)
{
  g_autofree char *text = gin_match_store_get_note (store, note);

  return gin_seed_from_hex (text, secret);
}

static GinSeed
derive_for (const void *secret, size_t length, const GinAddress *board)
{
  g_autofree char *identity = gin_address_identity (board);
  g_autofree char *hex =
      g_compute_hmac_for_string (G_CHECKSUM_SHA256, secret, length, identity, -1);
  GinSeed derived = { 0 };

  gin_seed_from_hex (hex, &derived);
  return derived;
}

static GinSeed
token_for (const GinSeed *secret, const GinAddress *board)
{
  return derive_for (secret->bytes, sizeof secret->bytes, board);
}

GinSeedHex
gin_leaderboard_token_name_attempt (const GinSaveId *attempt, const GinAddress *board)
{
  const GinSeed name = derive_for (attempt->text, strlen (attempt->text), board);

  return gin_seed_to_hex (&name);
}

/* Brings the stored secret up to date with the sync key, if there is one. */
static bool
settle_secret (GinMatchStore *store, GinSeed *secret)
{
  GinSeed stored = { 0 };
  const bool known = read_secret (store, SECRET_NOTE, &stored);
  GinAccount account;

  if (gin_account_read (store, &account))
    *secret = gin_sync_key_sign (&account.key, "leaderboards", "", 0);
  else
    *secret = known ? stored : gin_seed_new_secret ();
  if (known && gin_seed_equal (secret, &stored))
    return true;
  return (!known
          || gin_match_store_set_note (store, FORMER_SECRET_NOTE, gin_seed_to_hex (&stored).text))
         && gin_match_store_set_note (store, SECRET_NOTE, gin_seed_to_hex (secret).text);
}

bool
gin_leaderboard_token_sign (GinMatchStore *store, const GinAddress *board, JsonObject *request)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  GinSeed secret;

  if (!settle_secret (store, &secret))
    return false;
  gin_json_set_seed (request, "token", (const GinSeed[]){ token_for (&secret, board) });
  if (read_secret (store, FORMER_SECRET_NOTE, &secret))
    gin_json_set_seed (request, "former", (const GinSeed[]){ token_for (&secret, board) });
  return true;
}

bool
gin_leaderboard_token_peek_former (GinMatchStore *store, GinSeed *token)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autofree char *note = gin_match_store_get_note (store, FORMER_TOKENS_NOTE);

  if (note != NULL)
    note[strcspn (note, " ")] = '\0';
  return gin_seed_from_hex (note, token);
}

bool
gin_leaderboard_token_drop_former (GinMatchStore *store, const GinSeed *token)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), false);

  g_autofree char *note = gin_match_store_get_note (store, FORMER_TOKENS_NOTE);
  const char *space = note != NULL ? strchr (note, ' ') : NULL;
  GinSeed first;

  /* Two requests may have offered the same one. */
  return !gin_leaderboard_token_peek_former (store, &first) || !gin_seed_equal (&first, token)
         || gin_match_store_set_note (store, FORMER_TOKENS_NOTE, space != NULL ? space + 1 : NULL);
}

void
gin_leaderboard_token_retire (GinMatchStore *store, const GinAddress *board)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  GinSeed secret;

  if (!read_secret (store, SECRET_NOTE, &secret))
    return;

  const GinSeed token = token_for (&secret, board);
  g_autofree char *before = gin_match_store_get_note (store, FORMER_TOKENS_NOTE);
  g_autofree char *after = g_strjoin (" ", gin_seed_to_hex (&token).text, before, NULL);

  gin_match_store_set_note (store, FORMER_TOKENS_NOTE, after);
}

void
gin_leaderboard_token_clear_former (GinMatchStore *store)
{
  g_return_if_fail (GIN_IS_MATCH_STORE (store));

  gin_match_store_set_note (store, FORMER_TOKENS_NOTE, NULL);
}
