#include "stealth/brains/daredevil.h"

#include "stealth/brains/ghost/ghost.h"
#include "stealth/brains/plan.h"
#include "stealth/brains/rush.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"

Command stealth_choose_as_daredevil(Mind *mind, const World *world) {
    const StealthState *game = stealth_known_world(world).self;
    return stealth_is_hunted(game) ? stealth_sneak(mind, game, false)
                                   : stealth_go_straight(mind, game, PURPOSE_STROLL);
}
