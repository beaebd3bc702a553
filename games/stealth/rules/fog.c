#include "stealth/rules/fog.h"

#include <string.h>

#include "stealth/agents/news.h"

// How far a sound from there must carry to reach the thief; SHOUT_LOUDNESS if even that would not.
static int steps_of_sound(const StealthState *known, Point at) {
    return SHOUT_LOUDNESS - sound_loudness_at(&known->fog->earshot, at);
}

bool stealth_is_in_fog(const StealthState *known, Point at) {
    return known->fog &&
           steps_of_sound(known, at) > level_number(known->house.level, STEALTH_HEARING) &&
           !sight_reaches(&known->house.scenery.sight, known->heist->thief.at, at);
}

static bool is_sensed(const StealthState *known, const Guard *guard) {
    bool shouts = stealth_turns_since(known, guard->voice.shouted_turn) <= 1;
    return !stealth_is_in_fog(known, guard->at) ||
           (shouts && steps_of_sound(known, guard->at) < SHOUT_LOUDNESS);
}

Guard stealth_unknown_guard(const StealthState *game, int index) {
    Guard guard = stealth_new_guard(game, game->patrols[index].kind);
    guard.at = (Point){NOWHERE, NOWHERE};
    guard.offstage = true;
    return guard;
}

static void forget_unheard(StealthState *known) {
    Heist *heist = known->heist;
    heist->alarms = 0;
    memset(heist->activity, 0, sizeof heist->activity);
    for (Echo *echo = heist->echoes; echo < heist->echoes + ECHOES; echo++)
        if (echo->kind != NOISE_STONE && steps_of_sound(known, echo->at) >= echo->loudness)
            *echo = (Echo){.tick = LONG_AGO};
}

World stealth_known_world(const World *world) {
    const StealthState *game = world->self;
    World known_world = *world;
    if (!game->fog)
        return known_world;
    StealthState *known = known_world.self = game->fog->known;
    stealth_imagine(known, game, stealth_whole_house(game), (Random){0});
    sound_spread(&game->fog->earshot, &game->house.air, game->heist->thief.at, SHOUT_LOUDNESS);
    for (int index = 0; index < game->guard_count; index++)
        if (!is_sensed(known, &game->guards[index]))
            known->guards[index] = stealth_unknown_guard(game, index);
    forget_unheard(known);
    stealth_mend_caches(known);
    return known_world;
}
