/* The opponents of training. Each match draws one, so that the expert meets many styles. */
#pragma once

#include "bot/gin-critic.h"
#include "engine/gin-view.h"

typedef enum
{
  GIN_SPARRING_PARTNER_EASY,
  GIN_SPARRING_PARTNER_MEDIUM,
  GIN_SPARRING_PARTNER_MIXED, /* a player with the traits below */
  GIN_SPARRING_PARTNER_SELF,
  GIN_N_SPARRING_PARTNER_KINDS
} GinSparringPartnerKind;

typedef struct
{
  GinSparringPartnerKind kind;
  int lays_at; /* in the rummy family, it is medium but holds melds until a rival has so few cards
                */
  int knock_turns; /* it knocks in this many of its first turns */
  int late_knocks; /* and later with this chance in 100 */
  int low_takes;   /* it takes an upcard of this value or less that makes no meld */
  int window;      /* it throws only cards within this much of its highest loose one */
  float haste;     /* the weights of a discard's value, */
  float hope;      /* of the outs that it gives up, */
  float caution;   /* of what it may feed, */
  float whim;      /* and of chance */
} GinSparringPartner;

GinSparringPartner gin_sparring_partner_pick (const GinVariant *variant, uint64_t *random);

/* Not for GIN_SPARRING_PARTNER_SELF, whose moves are the trainee's. */
GinMove gin_sparring_partner_choose (const GinSparringPartner *sparring, const GinView *view,
                                     uint64_t *random);

/* Whether it tends to knock as soon as it can. */
bool gin_sparring_partner_is_eager (const GinSparringPartner *sparring);

/* Whether it plays at least as well as medium. */
bool gin_sparring_partner_is_careful (const GinSparringPartner *sparring);

void gin_sparring_partner_describe (const GinSparringPartner *sparring, const GinTable *table,
                                    float style[GIN_STYLE_INPUTS]);
