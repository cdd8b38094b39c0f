/* Which match the game is playing, and whether the player must agree before another replaces it.
 *
 * Signals:
 *   asked                   a match waits for gin_match_switcher_answer()
 *   failed (heading, text)  a match could not be opened, so the one in play stays */
#pragma once

#include "model/game/gin-game.h"
#include "model/history/gin-open-tables.h"
#include "model/online/gin-remote-session.h"
#include "store/gin-match-store.h"

/* What it would mean to put the match in play aside. */
typedef enum
{
  GIN_SWITCH_FREE,
  GIN_SWITCH_INTERRUPTS,  /* a match, which is kept */
  GIN_SWITCH_LOSES_MATCH, /* since it could not be saved */
} GinSwitchCost;

#define GIN_TYPE_MATCH_SWITCHER (gin_match_switcher_get_type ())
G_DECLARE_FINAL_TYPE (GinMatchSwitcher, gin_match_switcher, GIN, MATCH_SWITCHER, GObject)

GinMatchSwitcher *gin_match_switcher_new (GinMatchStore *store, GinSavedSeats *saved_seats);

GinGame *gin_match_switcher_get_game (GinMatchSwitcher *self);

GinOpenTables *gin_match_switcher_get_tables (GinMatchSwitcher *self);

/* What is stored about the match in play; NULL if it is online. */
const GinSaveInfo *gin_match_switcher_get_info (GinMatchSwitcher *self);

/* The pause before each move of a local bot. */
void gin_match_switcher_set_pace (GinMatchSwitcher *self, guint pace_ms);

GinSwitchCost gin_match_switcher_get_cost (GinMatchSwitcher *self);
const char *gin_switch_cost_describe (GinSwitchCost cost);

/* Goes back to the table or the match that was showing when the app last ran, if there is one, and
 * opens the tables that were behind it. */
bool gin_match_switcher_resume (GinMatchSwitcher *self);

/* Each of these replaces the match at once. One in which the player never moved is deleted. */
bool gin_match_switcher_play_save (GinMatchSwitcher *self, const GinSave *save);
bool gin_match_switcher_return_to_table (GinMatchSwitcher *self, const GinSavedSeat *seat);
void gin_match_switcher_show_table (GinMatchSwitcher *self, GinRemoteSession *session);

/* Plays on from @save, but asks first if that costs more than @accepted. */
void gin_match_switcher_offer_save (GinMatchSwitcher *self, const GinSave *save,
                                    GinSwitchCost accepted);
void gin_match_switcher_answer (GinMatchSwitcher *self, bool agreed);

/* Whether an invitation leads just where the player is. */
bool gin_match_switcher_is_invited_here (GinMatchSwitcher *self, const char *text);

/* Whether @seat is the one being played. */
bool gin_match_switcher_is_at (GinMatchSwitcher *self, const GinSavedSeat *seat);
