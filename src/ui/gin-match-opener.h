/* The window's side of changing matches: the questions, the errors, record files, and the way to a
 * friend's table. What may replace what is decided by GinMatchSwitcher.
 *
 * Signal: dealt-first, when the app has started with nothing to go back to. */
#pragma once

#include "model/history/gin-match-switcher.h"

#include <adwaita.h>

#define GIN_TYPE_MATCH_OPENER (gin_match_opener_get_type ())
G_DECLARE_FINAL_TYPE (GinMatchOpener, gin_match_opener, GIN, MATCH_OPENER, GObject)

/* @window owns it. */
GinMatchOpener *gin_match_opener_new (AdwApplicationWindow *window, GinMatchSwitcher *switcher,
                                      GinSavedSeats *saved_seats, GSettings *settings);

/* Shows the window. With no match yet, it goes back to the last one, or else deals. */
void gin_match_opener_start (GinMatchOpener *self);

/* For a request from outside the window, which takes the place of any dialog. */
void gin_match_opener_close_dialogs (GinMatchOpener *self);

/* Deals a match against the computer by @rules, or by the remembered ones if that is NULL. */
void gin_match_opener_deal (GinMatchOpener *self, const GinRules *rules);

/* The same without asking: the player has been asked already. */
void gin_match_opener_leave_table (GinMatchOpener *self);

/* Plays on from the end of a record, as practice. A bad file is reported, and the match is kept. */
void gin_match_opener_offer_record (GinMatchOpener *self, const GinRecord *record, GinLevel level);
void gin_match_opener_open_file (GinMatchOpener *self, GFile *file);

void gin_match_opener_show_friend_dialog (GinMatchOpener *self);
void gin_match_opener_join (GinMatchOpener *self, const char *invitation);
void gin_match_opener_return_to_seat (GinMatchOpener *self, const GinSavedSeat *seat);

/* Returns false if the window may close at once. Otherwise it closes it if the player agrees. */
bool gin_match_opener_ask_to_quit (GinMatchOpener *self);

void gin_match_opener_report (GinMatchOpener *self, const char *heading, const char *body);

/* Brings the window up with the table of the seat that has that id, if it is still held. */
void gin_match_opener_show_table (GinMatchOpener *self, const char *seat_id);
