#include "engine/record/fingerprint.h"

#include "core/hash.h"

static uint64_t fold_wide(uint64_t hash, uint64_t value) {
    return random_next(&(Random){hash ^ value});
}

StateCheck fingerprint_take(const World *world) {
    const Game *game = world->game;
    const Moment *now = world->now;
    uint64_t hash = fold_wide(0, (uint64_t)now->tick);
    hash = fold_wide(hash, (uint64_t)now->score);
    hash = fold_wide(hash, now->random.state);
    hash = hash_fold(hash, world_is_over(world));
    for (int y = 0; y < world->level->size.height; y++)
        for (int x = 0; x < world->level->size.width; x++)
            hash = hash_fold(hash, (unsigned char)game->terrain(world, (Point){x, y}));
    if (game->fingerprint)
        hash = fold_wide(hash, game->fingerprint(world));
    return (StateCheck){now->tick, now->score, now->outcome, (uint32_t)hash};
}
