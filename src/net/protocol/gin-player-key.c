#include "net/protocol/gin-player-key.h"

#include <nettle/curve25519.h>
#include <nettle/eddsa.h>
#include <string.h>

typedef struct
{
  guint8 signing[ED25519_KEY_SIZE];
  guint8 agreeing[CURVE25519_SIZE];
  guint8 runs_server;
  guint8 signature[ED25519_SIGNATURE_SIZE];
} Proof;

G_STATIC_ASSERT (sizeof (Proof) == GIN_KEY_PROOF_BYTES);

GinSeed
gin_secret_derive (const GinSeed *secret, const char *purpose)
{
  g_autoptr (GHmac) hmac = g_hmac_new (G_CHECKSUM_SHA256, secret->bytes, sizeof secret->bytes);
  GinSeed derived;
  gsize size = sizeof derived.bytes;

  g_hmac_update (hmac, (const guchar *) purpose, -1);
  g_hmac_get_digest (hmac, derived.bytes, &size);
  return derived;
}

/* A server with no TLS has no one name that all its players use. */
static GByteArray *
write_signed_part (const Proof *proof, const GinInvitation *table)
{
  g_autofree char *server = table->server.tls ? gin_address_identity (&table->server) : NULL;
  g_autofree char *place = g_strconcat (table->code.text, server, NULL);
  GByteArray *part = g_byte_array_new ();

  g_byte_array_append (part, (const guint8 *) proof, offsetof (Proof, signature));
  return g_byte_array_append (part, (const guint8 *) place, (guint) strlen (place));
}

GinKeyProof
gin_key_proof_make (const GinSeed *identity, const GinInvitation *table, bool runs_server)
{
  const GinSeed signing = gin_secret_derive (identity, "signing");
  const GinSeed agreeing = gin_secret_derive (identity, "agreeing");
  Proof proof = { .runs_server = runs_server };
  GinKeyProof written;

  ed25519_sha512_public_key (proof.signing, signing.bytes);
  curve25519_mul_g (proof.agreeing, agreeing.bytes);

  g_autoptr (GByteArray) part = write_signed_part (&proof, table);

  ed25519_sha512_sign (proof.signing, signing.bytes, part->len, part->data, proof.signature);
  for (size_t i = 0; i < sizeof proof; i++)
    g_snprintf (written.text + 2 * i, sizeof "00", "%02x", ((const guint8 *) &proof)[i]);
  return written;
}

bool
gin_key_proof_read (const char *text, GinKeyProof *proof)
{
  const size_t length = sizeof proof->text - 1;

  if (text == NULL || strspn (text, "0123456789abcdef") != length || text[length] != '\0')
    return false;
  g_strlcpy (proof->text, text, sizeof proof->text);
  return true;
}

bool
gin_key_proof_check (const GinKeyProof *proof, const GinInvitation *table, const GinSeed *identity,
                     GinProvenPlayer *player)
{
  const GinSeed signing = gin_secret_derive (identity, "signing");
  const GinSeed agreeing = gin_secret_derive (identity, "agreeing");
  GinSeed parts[2]; /* what the two agree on, and both their signing keys */
  Proof other;

  if (proof->text[0] == '\0')
    return false;
  for (size_t i = 0; i < sizeof other; i++)
    ((guint8 *) &other)[i] = (guint8) (g_ascii_xdigit_value (proof->text[2 * i]) << 4
                                       | g_ascii_xdigit_value (proof->text[2 * i + 1]));

  g_autoptr (GByteArray) part = write_signed_part (&other, table);

  ed25519_sha512_public_key (parts[1].bytes, signing.bytes);
  if (memcmp (parts[1].bytes, other.signing, sizeof other.signing) == 0
      || !ed25519_sha512_verify (other.signing, part->len, part->data, other.signature))
    return false;
  curve25519_mul (parts[0].bytes, agreeing.bytes, other.agreeing);
  /* Or a stranger could sign a friend's other key, and so pass for the friend. */
  for (size_t i = 0; i < sizeof other.signing; i++)
    parts[1].bytes[i] ^= other.signing[i];
  *player =
      (GinProvenPlayer){ gin_seed_hash (parts, G_N_ELEMENTS (parts)), other.runs_server != 0 };
  return true;
}
