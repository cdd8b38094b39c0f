#include "model/game/gin-shared-table.h"

G_DEFINE_INTERFACE (GinSharedTable, gin_shared_table, GIN_TYPE_SESSION)

static void
gin_shared_table_default_init (GinSharedTableInterface *iface)
{
}

const GinInvitation *
gin_shared_table_get_invitation (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), NULL);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_invitation (self);
}

char *
gin_shared_table_get_obstacle (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), NULL);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_obstacle (self);
}

char *
gin_shared_table_get_prompt (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), NULL);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_prompt (self);
}

const char *
gin_shared_table_describe_shuffle (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), NULL);

  return GIN_SHARED_TABLE_GET_IFACE (self)->describe_shuffle (self);
}

void
gin_shared_table_add_lobby_rows (GinSharedTable *self, GPtrArray *rows)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->add_lobby_rows (self, rows);
}

GinRematch
gin_shared_table_get_rematch (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), GIN_REMATCH_IMPOSSIBLE);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_rematch (self);
}

void
gin_shared_table_rematch (GinSharedTable *self)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->rematch (self);
}

void
gin_shared_table_chat (GinSharedTable *self, const char *text)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->chat (self, text);
}

void
gin_shared_table_set_away (GinSharedTable *self, bool away)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->set_away (self, away);
}

char *
gin_shared_table_write_invitation (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), NULL);

  return GIN_SHARED_TABLE_GET_IFACE (self)->write_invitation (self);
}

GinInvitationForm
gin_shared_table_get_invitation_form (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), GIN_INVITATION_FOR_APP);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_invitation_form (self);
}

void
gin_shared_table_set_invitation_form (GinSharedTable *self, GinInvitationForm form)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->set_invitation_form (self, form);
}

GinBrowserOffer
gin_shared_table_get_browser_offer (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), GIN_BROWSER_OFFER_NONE);

  return GIN_SHARED_TABLE_GET_IFACE (self)->get_browser_offer (self);
}

bool
gin_shared_table_admit_browsers (GinSharedTable *self, bool is_encrypted, GError **error)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), false);

  return GIN_SHARED_TABLE_GET_IFACE (self)->admit_browsers (self, is_encrypted, error);
}

GinSeats
gin_shared_table_find_replaceable (GinSharedTable *self)
{
  g_return_val_if_fail (GIN_IS_SHARED_TABLE (self), 0);

  return GIN_SHARED_TABLE_GET_IFACE (self)->find_replaceable (self);
}

void
gin_shared_table_hand_over (GinSharedTable *self, GinSeat seat)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->hand_over (self, seat);
}

void
gin_shared_table_leave (GinSharedTable *self)
{
  g_return_if_fail (GIN_IS_SHARED_TABLE (self));

  GIN_SHARED_TABLE_GET_IFACE (self)->leave (self);
}
