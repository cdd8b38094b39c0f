#include "bot/gin-networks.h"

static const int16_t gin_reader[] = {
#include "bot/weights/gin-reader.inc"
};
static const int16_t gin_player[] = {
#include "bot/weights/gin-player.inc"
};
static const int16_t gin_critic[] = {
#include "bot/weights/gin-critic.inc"
};
static const int16_t gin_forecaster[] = {
#include "bot/weights/gin-forecaster.inc"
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
static const int16_t rummy_critic[] = {
#include "bot/weights/rummy-critic.inc"
};
static const int16_t rummy_forecaster[] = {
#include "bot/weights/rummy-forecaster.inc"
};
static const int16_t rummy_corrector[] = {
#include "bot/weights/rummy-corrector.inc"
};

/* The first number is that of the wide units. */
static void
unpack (GinNetwork *network, const int16_t *steps, size_t count)
{
  network->wide_units = steps[0];
  g_assert (gin_network_locate (network->wide_units, (int) count - 2) < GIN_NETWORK_SIZE);
  for (int i = 1; i < (int) count; i++)
    network->weights[gin_network_locate (network->wide_units, i - 1)] =
        (float) steps[i] / GIN_WEIGHT_STEPS;
}

const GinNetworks *
gin_networks_for (const GinVariant *variant)
{
  static GinNetworks storage[2];
  static const GinNetworks *networks;

  if (g_once_init_enter (&networks))
    {
      unpack (&storage[0].reader, gin_reader, G_N_ELEMENTS (gin_reader));
      unpack (&storage[0].player, gin_player, G_N_ELEMENTS (gin_player));
      unpack (&storage[0].critic, gin_critic, G_N_ELEMENTS (gin_critic));
      unpack (&storage[0].forecaster, gin_forecaster, G_N_ELEMENTS (gin_forecaster));
      unpack (&storage[0].corrector, gin_corrector, G_N_ELEMENTS (gin_corrector));
      unpack (&storage[1].reader, rummy_reader, G_N_ELEMENTS (rummy_reader));
      unpack (&storage[1].player, rummy_player, G_N_ELEMENTS (rummy_player));
      unpack (&storage[1].critic, rummy_critic, G_N_ELEMENTS (rummy_critic));
      unpack (&storage[1].forecaster, rummy_forecaster, G_N_ELEMENTS (rummy_forecaster));
      unpack (&storage[1].corrector, rummy_corrector, G_N_ELEMENTS (rummy_corrector));
      g_once_init_leave (&networks, storage);
    }
  return &networks[variant->open_melds];
}
