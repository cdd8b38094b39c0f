/* A player's proof of who they are, and the secret that two players share. */
#include "net/protocol/gin-player-key.h"
#include "support/gin-test.h"

static const GinSeed ann = { { 1 } };
static const GinSeed bob = { { 2 } };
static const GinSeed eve = { { 3 } };

static GinInvitation
new_table (void)
{
  return (GinInvitation){ { "example.org", GIN_DEFAULT_PORT, .tls = true }, gin_code_new () };
}

static GinProvenPlayer
meet (const GinSeed *own, const GinSeed *other, bool other_runs_server)
{
  const GinInvitation table = new_table ();
  const GinKeyProof proof = gin_key_proof_make (other, &table, other_runs_server);
  GinProvenPlayer player;

  g_assert_true (gin_key_proof_check (&proof, &table, own, &player));
  return player;
}

static void
test_each_pair_has_its_own_secret (void)
{
  const GinProvenPlayer bob_to_ann = meet (&ann, &bob, true);
  const GinProvenPlayer ann_to_bob = meet (&bob, &ann, false);
  const GinProvenPlayer eve_to_ann = meet (&ann, &eve, false);

  g_assert_true (gin_seed_equal (&bob_to_ann.secret, &ann_to_bob.secret));
  g_assert_false (gin_seed_equal (&bob_to_ann.secret, &eve_to_ann.secret));
  g_assert_true (bob_to_ann.runs_server && !ann_to_bob.runs_server);
}

static void
test_a_proof_holds_only_as_it_was_made (void)
{
  const GinInvitation table = new_table ();
  const GinInvitation other = new_table ();
  const GinKeyProof proof = gin_key_proof_make (&bob, &table, false);
  GinInvitation elsewhere = table;
  GinProvenPlayer player;

  elsewhere.server.host[0] = 'x';
  g_assert_false (gin_key_proof_check (&proof, &other, &ann, &player));
  g_assert_false (gin_key_proof_check (&proof, &elsewhere, &ann, &player));
  g_assert_false (gin_key_proof_check (&proof, &table, &bob, &player));
  g_assert_false (gin_key_proof_check (&(GinKeyProof){ "" }, &table, &ann, &player));
  for (size_t i = 0; proof.text[i] != '\0'; i++)
    {
      GinKeyProof changed = proof;

      changed.text[i] = changed.text[i] == '0' ? '1' : '0';
      g_assert_false (gin_key_proof_check (&changed, &table, &ann, &player));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player-key/each-pair-has-its-own-secret", test_each_pair_has_its_own_secret);
  g_test_add_func ("/player-key/a-proof-holds-only-as-it-was-made",
                   test_a_proof_holds_only_as_it_was_made);
  return g_test_run ();
}
