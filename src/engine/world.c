#include "engine/world.h"

enum { RULES_STREAM = 2 };

void world_open(World *world, const Level *level, uint64_t seed) {
    *world = (World){.game = level->game, .level = level, .seed = seed, .revision = 1};
    world->now = ARENA_NEW(&world->state, Moment);
    world->now->random = random_seeded(seed, RULES_STREAM);
    world->happenings = ARENA_NEW(&world->state, Happenings);
    world->self = world->game->open(world);
}

void world_close(World *world) {
    arena_free(&world->state);
    arena_free(&world->cache);
}

const char *world_apply(World *world, Command command) {
    if (command.action == NO_ACTION)
        return NULL;
    const char *refusal = command_check(world->game->actions, world->level->size, command);
    if (refusal || command.action == ACTION_WAIT)
        return refusal;
    refusal = world->game->apply(world, command);
    world->revision += !refusal;
    return refusal;
}

void world_step(World *world) {
    if (world_is_over(world))
        return;
    world->now->tick++;
    world->happenings->tick = (int32_t)(world->now->tick & INT32_MAX);
    world->game->step(world);
    world->revision++;
}

void world_restore(World *world, const unsigned char *keyframe) {
    arena_restore(&world->state, keyframe);
    if (world->game->refresh)
        world->game->refresh(world);
    world->revision++;
}
