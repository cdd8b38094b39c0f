/* A match as its rules and steps, and the notation that stores it (docs/record.md). */
#pragma once

#include "engine/gin-match.h"
#include "engine/gin-parse-error.h"
#include "engine/gin-view.h"

typedef struct
{
  GinMatch match; /* after the last step */
  GArray *steps;  /* of GinStep */
  GArray *events; /* of GinEvent, hidden cards included */
} GinRecord;

GinRecord *gin_record_new (const GinRules *rules);
void gin_record_free (GinRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinRecord, gin_record_free)

/* The match as it stood after its first @steps. */
GinRecord *gin_record_copy (const GinRecord *record, guint steps);

/* Plays the step and keeps it, or refuses it and changes nothing. */
GinRefusal gin_record_add (GinRecord *record, const GinStep *step);

/* The event at @index, as @seat may know it. */
GinEvent gin_record_event_for_seat (const GinRecord *record, guint index, GinSeat seat);

/* Builds @seat's view of the match so far. */
void gin_record_view (const GinRecord *record, GinSeat seat, GinView *view);

/* The record in its notation, with every card and meld spelled out. */
char *gin_record_write (const GinRecord *record);

/* Reads and referees a record. Returns NULL and fills @parse_error if anything is wrong with it. */
GinRecord *gin_record_read (const void *bytes, size_t length, GinParseError *parse_error);

/* The same for what gin_record_write() gave, which can be far longer than the file that it came
 * from, and so has no limit. */
GinRecord *gin_record_read_back (const char *text);

/* Just the rules, as the heading of a record with no deal. */
char *gin_rules_write (const GinRules *rules);
bool gin_rules_read (const char *text, GinRules *rules);
