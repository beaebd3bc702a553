// The pictures for large tiles. A lemming's tunic takes the ink that it is drawn in.
#ifndef LEMMINGS_VIEW_SPRITES_H
#define LEMMINGS_VIEW_SPRITES_H

#include "engine/picture/sprite.h"

extern const Sprite lemmings_walker_sprite;
extern const Sprite lemmings_faller_sprite;
extern const Sprite lemmings_floater_sprite;
extern const Sprite lemmings_climber_sprite;
extern const Sprite lemmings_blocker_sprite;
extern const Sprite lemmings_builder_sprite;
extern const Sprite lemmings_basher_sprite;
extern const Sprite lemmings_miner_sprite;
extern const Sprite lemmings_digger_sprite;
extern const Sprite lemmings_bomber_sprite;
extern const Sprite lemmings_collector_sprite;
extern const Sprite lemmings_exit_sprite;
extern const Sprite lemmings_hatch_sprite;
extern const Sprite lemmings_gem_sprite;
extern const Sprite lemmings_trap_sprite;
extern const Sprite lemmings_splat_sprite;
extern const Sprite lemmings_earth_sprite;
extern const Sprite lemmings_brick_sprite;

#endif
