#include "stealth/brains/ghost/recollection.h"

#include <string.h>

#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"

void stealth_open_recollection(Recollection *recollection, Mind *mind, const World *world) {
    const StealthState *game = world->self;
    if (!game->fog)
        return;
    recollection->expected = ARENA_ARRAY(&mind->plans, Guard, game->guard_count);
    recollection->picture = stealth_new_copy(world->level, &mind->scratch);
}

// He would be sensed if he were where he is expected, so he is somewhere else.
static bool could_be_so(const StealthState *known, const Guard *expected) {
    return !guard_is_unknown(expected) && stealth_is_in_fog(known, expected->at) &&
           !stealth_guard_at(known, expected->at);
}

const StealthState *stealth_recollect(Recollection *recollection, const World *world, bool afresh) {
    const StealthState *known = stealth_known_world(world).self;
    StealthState *picture = recollection->picture;
    if (!picture)
        return known;
    stealth_imagine(picture, known, stealth_whole_house(known), (Random){0});
    for (int index = 0; index < known->guard_count; index++) {
        Guard *guard = &picture->guards[index];
        if (guard_mood(guard) == HOSTILE)
            belief_round(&guard->belief);
        if (!afresh && guard_is_unknown(guard) &&
            could_be_so(known, &recollection->expected[index]))
            *guard = recollection->expected[index];
    }
    stealth_mend_caches(picture);
    return picture;
}

Command stealth_reckon_on(Recollection *recollection, Command command) {
    StealthState *picture = recollection->picture;
    if (!picture)
        return command;
    if (command.action != ACT_GAIT)
        stealth_play(picture, command);
    memcpy(recollection->expected, picture->guards, (size_t)picture->guard_count * sizeof(Guard));
    return command;
}
