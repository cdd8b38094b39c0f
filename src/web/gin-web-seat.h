/* A browser's seat: the same models that a window has, and what a window would keep in its widgets.
 */
#pragma once

#include "model/game/gin-chat.h"
#include "model/game/gin-coach.h"
#include "model/game/gin-question.h"
#include "model/game/gin-selection.h"
#include "model/online/gin-remote-session.h"

/* What covers the table. */
typedef enum
{
  GIN_WEB_PAGE_NONE,
  GIN_WEB_PAGE_WAITING,
  GIN_WEB_PAGE_QUESTION, /* these two close when the view changes */
  GIN_WEB_PAGE_KNOCK,
  GIN_WEB_PAGE_SUMMARY,
  GIN_WEB_PAGE_SHEET,
  GIN_WEB_PAGE_MENU,
  GIN_WEB_PAGE_KEYS,
} GinWebPage;

typedef struct
{
  GinRemoteSession *session;
  GinGame *game;
  GinSelection *selection;
  GinCoach *coach;
  GinChat *chat;

  GinWebPage page;
  GinQuestionText question;
  char *question_body; /* which the question points to */
  bool shows_tracker;
  bool is_muted;
  bool follows_hand; /* the table has been shown for the hand in play */

  /* For the next update. */
  GPtrArray *said;
  const char *focus; /* a static string that page/focus.js knows, or a card's code; or NULL */

  void (*changed) (gpointer data);
  gpointer data;
} GinWebSeat;

/* @session must be seated. @changed is called whenever there may be something new to send. */
GinWebSeat *gin_web_seat_new (GinRemoteSession *session, void (*changed) (gpointer data),
                              gpointer data);
void gin_web_seat_free (GinWebSeat *seat);

/* Shows it, and puts the focus there. */
void gin_web_seat_open (GinWebSeat *seat, GinWebPage page);
/* Uncovers the table, if there is a hand on it, and puts the focus at @place. */
void gin_web_seat_route (GinWebSeat *seat, const char *place);
void gin_web_seat_ask (GinWebSeat *seat, GinQuestionText question);

/* The name of whoever else is at the table, or a list of them. */
GinName gin_web_seat_name_friends (const GinWebSeat *seat);
