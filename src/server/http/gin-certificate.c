#include "server/http/gin-certificate.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>
#include <stdbool.h>

enum
{
  SERIAL_BYTES = 16,
  X509_VERSION = 3
};

/* GnuTLS writes this as RFC 5280's "no well-defined expiration date". */
static const time_t NEVER = (time_t) -1;

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_crt_t, gnutls_x509_crt_deinit, NULL)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_privkey_t, gnutls_x509_privkey_deinit, NULL)

static gboolean
check (int result, GError **error)
{
  if (result < 0)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, gnutls_strerror (result));
  return result >= 0;
}

static gboolean
fill (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key, GError **error)
{
  guint8 serial[SERIAL_BYTES] = { 1 }; /* which keeps the number positive */

  return check (gnutls_rnd (GNUTLS_RND_NONCE, serial + 1, sizeof serial - 1), error)
         && check (gnutls_x509_crt_set_version (certificate, X509_VERSION), error)
         && check (gnutls_x509_crt_set_serial (certificate, serial, sizeof serial), error)
         && check (gnutls_x509_crt_set_dn (certificate, "CN=Gin Rummy", NULL), error)
         && check (gnutls_x509_crt_set_activation_time (certificate, 0), error)
         && check (gnutls_x509_crt_set_expiration_time (certificate, NEVER), error)
         && check (gnutls_x509_crt_set_key (certificate, key), error)
         && check (gnutls_x509_crt_set_key_usage (certificate, GNUTLS_KEY_DIGITAL_SIGNATURE), error)
         && check (gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0),
                   error);
}

/* It names nobody and never expires, since a guest knows it by its fingerprint alone. */
static char *
make_pem (GError **error)
{
  g_auto (gnutls_x509_privkey_t) key = NULL;
  g_auto (gnutls_x509_crt_t) certificate = NULL;
  gnutls_datum_t public = { 0 };
  gnutls_datum_t private = { 0 };
  const gboolean made =
      check (gnutls_x509_privkey_init (&key), error)
      && check (gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA,
                                              GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1), 0),
                error)
      && check (gnutls_x509_crt_init (&certificate), error) && fill (certificate, key, error)
      && check (gnutls_x509_crt_export2 (certificate, GNUTLS_X509_FMT_PEM, &public), error)
      && check (gnutls_x509_privkey_export2_pkcs8 (key, GNUTLS_X509_FMT_PEM, NULL,
                                                   GNUTLS_PKCS_PLAIN, &private),
                error);
  char *pem = made ? g_strdup_printf ("%.*s%.*s", (int) public.size, public.data,
                                      (int) private.size, private.data)
                   : NULL;

  gnutls_free (public.data);
  gnutls_free (private.data);
  return pem;
}

/* Linking fails if another program has made one meanwhile, whose guests then keep theirs. */
static bool
store_once (const char *path, const char *pem, GError **error)
{
  g_autofree char *draft = g_strdup_printf ("%s.%u", path, g_random_int ());

  if (!g_file_set_contents_full (draft, pem, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                                 error))
    return false;

  const bool stored = link (draft, path) == 0 || errno == EEXIST || g_rename (draft, path) == 0;

  if (!stored)
    g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (errno), "%s: %s", path,
                 g_strerror (errno));
  g_unlink (draft);
  return stored;
}

static bool
create (const char *path, GError **error)
{
  g_autofree char *pem = make_pem (error);

  return pem != NULL && store_once (path, pem, error);
}

GTlsCertificate *
gin_certificate_load (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) failure = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_test (path, G_FILE_TEST_EXISTS) && !create (path, error))
    return NULL;

  GTlsCertificate *certificate = g_tls_certificate_new_from_files (path, path, &failure);

  if (g_error_matches (failure, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
    g_set_error (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE,
                 /* Translators: %s is a file's path. */
                 _ ("Its key, %s, is damaged. Delete that file to get a new key; matches that were "
                    "begun with the old one cannot go on."),
                 path);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return certificate;
}
