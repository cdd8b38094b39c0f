/* Tells the home network of a table that is hosted here, while it has a free seat: to everyone if
 * the host has chosen that, and otherwise only in a way that the friend it is for can recognize.
 *
 * Signals:
 *   asked (text)   a guest waits for gin_listing_answer()
 *   withdrawn      and no longer does */
#pragma once

#include "model/online/gin-remote-session.h"

#define GIN_TYPE_LISTING (gin_listing_get_type ())
G_DECLARE_FINAL_TYPE (GinListing, gin_listing, GIN, LISTING, GObject)

/* It does not keep @session alive. */
GinListing *gin_listing_new (GinRemoteSession *session, GinSavedSeats *saved_seats);

/* Returns false if nobody is asking. */
bool gin_listing_answer (GinListing *self, bool admits);
