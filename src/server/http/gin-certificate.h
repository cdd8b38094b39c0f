/* The certificate that a server makes for itself, and that its invitations pin. */
#pragma once

#include <gio/gio.h>

/* The certificate and key in the PEM file @name of @folder, which is made the first time. */
GTlsCertificate *gin_certificate_load (const char *folder, const char *name, GError **error);
