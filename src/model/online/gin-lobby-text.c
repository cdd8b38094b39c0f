#include "model/online/gin-lobby-text.h"

#include "model/base/gin-row.h"
#include "model/online/gin-browser-link.h"
#include "model/online/gin-invitation-text.h"
#include "model/online/gin-online-text.h"
#include "model/online/gin-other-players.h"
#include "model/online/gin-reach-text.h"
#include "store/gin-friends.h"
#include "util/gin-i18n.h"

static int
count_expected (const GinClientState *state)
{
  return gin_seats_count (gin_other_players_friends (state));
}

static void
add_headline (const GinHeldSeat *seat, const GinClientState *state, GinInvitationForm form,
              GPtrArray *rows)
{
  GinFriend friend;

  if (state->view.table.hand_number > 0)
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  g_strdup (_ ("This invitation brings a player back to the table.")));
  else if (count_expected (state) > 1)
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  g_strdup (_ ("The match begins when everyone has joined with this invitation.")));
  else if (form == GIN_INVITATION_FOR_BROWSER)
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  g_strdup (_ ("Send your friend this link, or let them scan the code.")));
  else if (gin_friends_find_by_table (seat->saved_seats, &seat->saved_seat.table.code, &friend))
    {
      gin_rows_add (
          rows, GIN_ROW_HEADLINE,
          g_strdup_printf (_ ("Waiting for %s, who can join by choosing you in Play a Friend."),
                           friend.name.text));
      gin_rows_add (rows, GIN_ROW_PLAIN,
                    g_strdup (_ ("If their game cannot find this table, send this invitation.")));
    }
  else
    gin_rows_add (rows, GIN_ROW_HEADLINE, g_strdup (_ ("Send your friend this invitation.")));
}

static void
add_invitation (const GinHeldSeat *seat, GinInvitationForm form, GPtrArray *rows)
{
  const GinInvitation *table = &seat->saved_seat.table;

  if (form == GIN_INVITATION_FOR_BROWSER)
    gin_browser_link_add_rows (&seat->saved_seat, rows);
  else
    gin_invitation_add_link (table, rows);
  if (seat->internet != NULL)
    gin_reach_add_rows (gin_internet_table_get_reach (seat->internet), &table->server, rows);
  else if (seat->hosting != NULL)
    gin_home_reach_add_rows (&table->server, rows);
  if (form != GIN_INVITATION_FOR_BROWSER)
    gin_invitation_add_phone_rows (table, form == GIN_INVITATION_SPELLED, rows);
  if (seat->saved_seat.expires_at != 0)
    gin_rows_add (rows, GIN_ROW_NOTE, gin_expiry_describe (seat->saved_seat.expires_at));
}

void
gin_lobby_add_rows (const GinHeldSeat *seat, const GinClientState *state, bool is_out_of_reach,
                    GinInvitationForm form, GPtrArray *rows)
{
  const char *friends = seat->saved_seat.friend_name.text;

  if (state->view.table.hand_number > 0 || *friends == '\0' || count_expected (state) > 1)
    {
      add_headline (seat, state, form, rows);
      add_invitation (seat, form, rows);
    }
  else
    gin_rows_add (rows, GIN_ROW_HEADLINE,
                  is_out_of_reach
                      ? g_strdup_printf (_ ("Your table with %s is closed for now, or out of "
                                            "reach. Play goes on when it is open again."),
                                         friends)
                      : g_strdup_printf (_ ("Going to your table with %s…"), friends));
}
