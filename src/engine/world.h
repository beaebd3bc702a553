// A game in progress: a deterministic state machine, changed only by commands and ticks.
#ifndef ENGINE_WORLD_H
#define ENGINE_WORLD_H

#include "engine/command.h"
#include "engine/happening.h"
#include "engine/level/level.h"

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_DRAW } Outcome;

// The part of the state that every game has. The rules keep it up to date, except for `tick`.
typedef struct {
    Random random; // the rules' dice; blank while a brain chooses
    int64_t score; // higher is better
    int64_t tick;  // goes up just before the game's `step` is called
    Outcome outcome;
    bool stalled; // going nowhere: an autopilot's game ends here as a timeout
    bool waiting; // a person's clock stands still until they act; an autopilot's runs anyway
} Moment;

struct World {
    const Game *game;
    const Level *level;
    uint64_t seed; // that it was opened with; never for a brain, which could foresee the dice
    Moment *now;
    Happenings *happenings;
    // Everything that rewinding restores. It holds no pointers, and tests compare its bytes, so
    // its structs must have no padding or be filled in field by field.
    Arena state;
    // The game's own struct, which points into the state, and what can be rebuilt from the state.
    Arena cache;
    void *self;
    uint64_t revision; // changes whenever the state does, so that a view can keep a preview
};

void world_open(World *world, const Level *level, uint64_t seed);
void world_close(World *world);
// NULL if the command was carried out; otherwise why not, and the state is unchanged.
const char *world_apply(World *world, Command command);
// One tick. Does nothing once the game is over.
void world_step(World *world);
// Restores what arena_save made of the state.
void world_restore(World *world, const unsigned char *keyframe);

static inline bool world_is_over(const World *world) {
    return world->now->outcome != OUTCOME_PLAYING;
}

#endif
