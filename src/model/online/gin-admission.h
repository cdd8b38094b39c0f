/* A guest nearby asks to join, both screens show the same four cards, and the host's yes sends the
 * table's code (docs/protocol.md). This is one such exchange, at either end.
 *
 * Signals:
 *   compare (cards)   the cards to show. The host may now answer
 *   ended (whether the guest was admitted) */
#pragma once

#include "model/online/gin-nearby.h"

#define GIN_TYPE_ADMISSION (gin_admission_get_type ())
G_DECLARE_FINAL_TYPE (GinAdmission, gin_admission, GIN, ADMISSION, GObject)

/* The guest's end. Freeing it gives up. */
GinAdmission *gin_admission_ask (const GinNearbyTable *table, const char *name);

/* Once the guest is admitted. */
const GinInvitation *gin_admission_get_invitation (GinAdmission *self);

/* The host's end. Freeing it says no. */
GinAdmission *gin_admission_receive (GSocketConnection *connection, GTlsCertificate *certificate);

const char *gin_admission_get_guest (GinAdmission *self);
void gin_admission_admit (GinAdmission *self, const GinCode *code);
