#include "ui/table/gin-table-size.h"

#include "ui/base/gin-layout-utils.h"

static const GinTableSize sizes[GIN_N_TABLE_STEPS] = {
  [GIN_TABLE_CRAMPED] = { { "compact", "short" }, 0, 0, 50, 44, 24, 40, 34, true },
  [GIN_TABLE_COMPACT] = { { "compact" }, 0, 500, 68, 60, 28, 48, 42, true },
  [GIN_TABLE_SHORT] = { { "compact", "short" }, 560, 0, 76, 60, 28, 56, 44 },
  [GIN_TABLE_NORMAL] = { { "normal" }, 560, 660, 92, 88, 44, 88, 64, false, 130 },
  [GIN_TABLE_LARGE] = { { "large" }, 1200, 960, 130, 120, 64, 130, 96, false, 60 },
  [GIN_TABLE_HUGE] = { { "huge" }, 2400, 1700, 200, 180, 96, 200, 150 },
};

const GinTableSize *
gin_table_size_get (GinTableStep step)
{
  return &sizes[step];
}

const GinTableSize *
gin_table_size_for (GtkWidget *table, bool has_melds)
{
  const GinTableSize *size = &sizes[GIN_N_TABLE_STEPS - 1];

  while (gtk_widget_get_width (table) < gin_scale_with_text (table, size->width)
         || gtk_widget_get_height (table)
                < gin_scale_with_text (table, size->height - (has_melds ? 0 : size->meld_room)))
    size--;
  return size;
}
