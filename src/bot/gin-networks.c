#include "bot/gin-networks.h"

static const int16_t gin_reader[] = {
#include "bot/weights/gin-reader.inc"
};
static const int16_t gin_player[] = {
#include "bot/weights/gin-player.inc"
};
static const int16_t gin_corrector[] = {
#include "bot/weights/gin-corrector.inc"
};
static const int16_t rummy_reader[] = {
#include "bot/weights/rummy-reader.inc"
};
static const int16_t rummy_player[] = {
#include "bot/weights/rummy-player.inc"
};
static const int16_t rummy_corrector[] = {
#include "bot/weights/rummy-corrector.inc"
};

static void
unpack (GinNetwork *network, const int16_t *steps, size_t count)
{
  g_assert (count <= GIN_NETWORK_SIZE);
  for (size_t i = 0; i < count; i++)
    network->weights[i] = (float) steps[i] / GIN_WEIGHT_STEPS;
}

const GinNetworks *
gin_networks_for (const GinVariant *variant)
{
  static GinNetworks storage[2];
  static const GinNetworks *brains;

  if (g_once_init_enter (&brains))
    {
      unpack (&storage[0].reader, gin_reader, G_N_ELEMENTS (gin_reader));
      unpack (&storage[0].player, gin_player, G_N_ELEMENTS (gin_player));
      unpack (&storage[0].corrector, gin_corrector, G_N_ELEMENTS (gin_corrector));
      unpack (&storage[1].reader, rummy_reader, G_N_ELEMENTS (rummy_reader));
      unpack (&storage[1].player, rummy_player, G_N_ELEMENTS (rummy_player));
      unpack (&storage[1].corrector, rummy_corrector, G_N_ELEMENTS (rummy_corrector));
      g_once_init_leave (&brains, storage);
    }
  return &brains[variant->open_melds];
}
