/* What a position is worth to the seat that is to move, if everyone goes on as they have played so
 * far: the points that it will gain on its opponents from this hand's deal on. */
#pragma once

#include "bot/gin-outcome-values.h"
#include "model/analysis/gin-position.h"
#include "model/analysis/gin-tendencies.h"

/* These are the forecaster network's outputs. It is trained on from the critic, whose places they
 * keep. */
enum
{
  GIN_FORECAST_POINTS = GIN_OUTPUT_POINTS,
  GIN_FORECAST_FINISH = GIN_OUTPUT_UNDERCUT /* the chance that the seat ends the hand, if it can */
};

/* One way for a turn to go. */
typedef struct
{
  bool is_open;
  float banked;     /* the points that are known */
  GinInputs inputs; /* for the rest; none if there is no more to come */
} GinOutlook;

typedef struct
{
  GinOutlook playing_on;
  GinOutlook finishing;
} GinForecast;

/* Whether a forecast is to the end of the match, and not just of the hand. */
bool gin_forecast_spans_match (const GinRules *rules);

/* The @tendencies here and below are each seat's. */
void gin_forecast_describe (GinForecast *forecast, const GinPosition *position,
                            const GinTendencies tendencies[GIN_MAX_SEATS]);

/* For @seat, of a hand that @table has counted. */
void gin_forecast_describe_end (GinOutlook *outlook, const GinTable *table, GinSeat seat,
                                const GinTendencies tendencies[GIN_MAX_SEATS]);

/* Leaves @activity as that of playing on if that is open, and otherwise of finishing. */
float gin_forecast_weigh (const GinForecast *forecast, const GinNetwork *forecaster,
                          GinActivity *activity);

/* Describes @position, and weighs it with the trained network. */
float gin_forecast_points (const GinPosition *position,
                           const GinTendencies tendencies[GIN_MAX_SEATS]);
