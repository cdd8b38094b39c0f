/* A month of daily deals, as one stop for Tab. The arrow keys move by days and weeks, into other
 * months too, and Page Up and Page Down by months.
 *
 * Signal: changed, when the chosen day or what is known of it has. */
#pragma once

#include "engine/gin-day.h"
#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_CALENDAR (gin_calendar_get_type ())
G_DECLARE_FINAL_TYPE (GinCalendar, gin_calendar, GIN, CALENDAR, GinItemBox)

/* Shows the month of @day, with that day chosen. */
void gin_calendar_show (GinCalendar *self, GArray *results, GinDay today, GinDay day);

GinDay gin_calendar_get_day (GinCalendar *self);

/* Goes on by @months, or says that it cannot and returns false. */
bool gin_calendar_turn (GinCalendar *self, int months);

/* Fills @box with a heading for each column. */
void gin_calendar_add_weekdays (GtkBox *box);
