/* The words for each option, from which the forms and the descriptions of a table are made. */
#pragma once

#include "engine/gin-rules.h"

enum
{
  GIN_MAX_OPTION_WORDS = 3
};

typedef enum
{
  GIN_TOPIC_PLAY,
  GIN_TOPIC_SCORING
} GinOptionTopic;

/* The strings are not yet translated. */
typedef struct
{
  GinOption option;
  GinOptionTopic topic;
  const char *title;
  const char *line; /* what a switch does when it is on, or what a number is */
  struct
  {
    const char *label;
    const char *line;
  } values[GIN_MAX_OPTION_WORDS]; /* for an option that has no line of its own */
  GinOption needs;  /* a switch without which it has no effect; otherwise the target */
  bool is_on_table; /* players must keep it in mind during a hand */
} GinOptionText;

/* Every option but the target, in the order for showing them. NULL comes after the last. */
const GinOptionText *gin_option_text_at (int position);
bool gin_option_text_has_effect (const GinOptionText *text, const GinRules *rules);

/* A sentence for each rule that differs from the standard game; empty if none does. */
char *gin_options_describe (const GinRules *rules);
/* Adds a word or two for each of those that belongs on the table. */
void gin_options_add_labels (const GinRules *rules, GStrvBuilder *labels);
