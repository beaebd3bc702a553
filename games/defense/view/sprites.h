// Creeps, towers and gates, for large tiles.
#ifndef DEFENSE_VIEW_SPRITES_H
#define DEFENSE_VIEW_SPRITES_H

#include "defense/rules/stats.h"
#include "engine/picture/sprite.h"

extern const Sprite defense_creep_sprites[CREEP_KINDS];
extern const Sprite defense_gun_sprites[TOWER_KINDS];
extern const Sprite defense_wall_sprite, defense_spawn_sprite, defense_goal_sprite;

#endif
