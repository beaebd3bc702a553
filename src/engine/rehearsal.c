#include "engine/rehearsal.h"

bool rehearsal_open(Rehearsal *rehearsal, const LevelSource *source, uint64_t seed,
                    Problems *problems) {
    if (!level_load(&rehearsal->level, source, seed, problems))
        return false;
    const Game *game = rehearsal->level.game;
    match_open(&rehearsal->match, &rehearsal->level, &game->brains[game->default_brain], seed);
    return true;
}

void rehearsal_close(Rehearsal *rehearsal) {
    match_close(&rehearsal->match);
    level_free(&rehearsal->level);
}

bool rehearsal_play(Rehearsal *rehearsal, int64_t last_tick, Patience patience) {
    Match *match = &rehearsal->match;
    match->keep_going = patience.keep_going;
    match->context = patience.context;
    while (!match_is_finished(match) && match->world.now->tick < last_tick)
        if (!match_tick(match, true) ||
            (patience.keep_going && !patience.keep_going(patience.context)))
            return false;
    return true;
}
