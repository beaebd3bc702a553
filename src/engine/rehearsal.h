// The default brain plays a level unseen, in as many slices as a screen needs: to set par, or to
// show that a level can be won.
#ifndef ENGINE_REHEARSAL_H
#define ENGINE_REHEARSAL_H

#include "engine/level/level_source.h"
#include "engine/match.h"

// Asked between ticks and within searches whether to go on. Zeroed, it never says no.
typedef struct {
    bool (*keep_going)(void *context);
    void *context;
} Patience;

// It must not be moved while it is open.
typedef struct {
    Level level;
    Match match;
} Rehearsal;

// On failure there is nothing to close.
bool rehearsal_open(Rehearsal *rehearsal, const LevelSource *source, uint64_t seed,
                    Problems *problems);
void rehearsal_close(Rehearsal *rehearsal);
// Plays on until the game has finished or reached `last_tick`; false if patience ran out first. A
// search that was cut short starts again, so the result is the same however it is sliced.
bool rehearsal_play(Rehearsal *rehearsal, int64_t last_tick, Patience patience);

#endif
