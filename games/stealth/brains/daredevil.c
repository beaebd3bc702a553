#include "stealth/brains/daredevil.h"

#include "stealth/brains/ghost/ghost.h"
#include "stealth/brains/plan.h"
#include "stealth/brains/rush.h"

Command stealth_choose_as_daredevil(Mind *mind, const World *world) {
    const StealthState *game = world->self;
    for (int index = 0; index < game->guard_count; index++)
        if (guard_mood(&game->guards[index]) == HOSTILE)
            return stealth_sneak(mind, world->self, false);
    return stealth_go_straight(mind, game, PURPOSE_STROLL);
}
