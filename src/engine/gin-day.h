/* A calendar day in UTC, and the deal that everyone plays on it. */
#pragma once

#include "engine/gin-record.h"

/* Days since 1 January 1970. */
typedef int GinDay;

enum
{
  GIN_LAST_DAY = 2932896 /* 31 December 9999 */
};

typedef struct
{
  char text[sizeof "2026-12-25"];
} GinDayText;

GinDay gin_day_at (gint64 seconds_since_1970);
gint64 gin_day_start (GinDay day);

/* Both use YYYY-MM-DD, and nothing else. @text may be NULL. */
GinDayText gin_day_format (GinDay day);
bool gin_day_parse (const char *text, GinDay *day);

/* The first day of the month that comes @months after that of @day. */
GinDay gin_day_month (GinDay day, int months);

/* 0 for Monday. */
int gin_day_weekday (GinDay day);

/* A record of Gin Rummy that holds just the day's deal. The player has the first seat, and the
 * first move. */
GinRecord *gin_day_deal (GinDay day);
