/* The steps by which the table's text and least card sizes follow the room that it has. Within a
 * step the cards grow smoothly. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum
{
  GIN_TABLE_CRAMPED, /* a phone, under the tutorial or a keyboard */
  GIN_TABLE_COMPACT,
  GIN_TABLE_SHORT,
  GIN_TABLE_NORMAL,
  GIN_TABLE_LARGE,
  GIN_TABLE_HUGE,
  GIN_N_TABLE_STEPS
} GinTableStep;

/* In pixels, at the default size of text. */
typedef struct
{
  const char *css_classes[3];
  int width; /* the least room for this step */
  int height;
  int hand; /* the least height of a card in each place */
  int pile;
  int other_hand;
  int shown_hand; /* face up, between two */
  int meld;
  bool is_narrow;
  int meld_room; /* of the height, which a game with no melds on the table can do without */
} GinTableSize;

const GinTableSize *gin_table_size_get (GinTableStep step);
const GinTableSize *gin_table_size_for (GtkWidget *table, bool has_melds);
