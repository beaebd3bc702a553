// The pictures for large tiles. A lemming's tunic takes the ink that it is drawn in.
#ifndef LEMMINGS_VIEW_SPRITES_H
#define LEMMINGS_VIEW_SPRITES_H

#include "engine/sprite.h"

extern const Sprite lemmings_walker_sprite, lemmings_faller_sprite, lemmings_floater_sprite,
    lemmings_climber_sprite, lemmings_blocker_sprite, lemmings_builder_sprite,
    lemmings_basher_sprite, lemmings_miner_sprite, lemmings_digger_sprite, lemmings_bomber_sprite,
    lemmings_collector_sprite;
extern const Sprite lemmings_exit_sprite, lemmings_hatch_sprite, lemmings_gem_sprite,
    lemmings_trap_sprite, lemmings_splat_sprite, lemmings_earth_sprite, lemmings_brick_sprite;

#endif
