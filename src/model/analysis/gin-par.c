#include "model/analysis/gin-par.h"

#include "bot/gin-bot.h"
#include "model/analysis/gin-position.h"

int
gin_par_of (const GinRecord *record)
{
  GinPosition position;
  const GinTable *table = &position.match.table;

  gin_position_init (&position, &record->match.table.rules);
  gin_position_apply (&position, g_array_index (record->steps, GinStep, 0));
  while (table->to_move != GIN_NO_SEAT)
    {
      const GinView *view = gin_position_get_mover (&position);

      gin_position_play (&position, view->seat == 0 ? gin_bot_choose (GIN_LEVEL_EXPERT, view, 0)
                                                    : gin_bot_choose_daily (view));
    }

  return table->result.points[0] - table->result.points[1];
}
