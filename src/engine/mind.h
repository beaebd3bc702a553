// A brain is a way of choosing commands; a mind is one brain at work in one game.
#ifndef ENGINE_MIND_H
#define ENGINE_MIND_H

#include "core/budget.h"
#include "engine/world.h"

typedef struct Mind Mind;

typedef struct {
    const char *name;
    const char *summary; // one short sentence
    // The next command, or a zeroed one to let the tick pass. It uses only what a player could
    // see. Anything slow spends from the mind's budget, and the game may be drawn meanwhile.
    Command (*choose)(Mind *mind, const World *world);
} Brain;

struct Mind {
    const Brain *brain;
    void *memory; // from the game's `open_mind`: plans, search space, and what the overlays show
    Arena arena;
    Random random; // the brain's own dice
    Budget budget;
    // The world is not where the last choice would have led, so any plan is void. Set for the
    // first choice, and after a rewind, a player's move, unfollowed advice or a cancelled search.
    bool interrupted;
    bool thinking; // inside `choose`
    bool decided;  // `intent` is its choice for the world as it stands
    Command intent;
};

void mind_open(Mind *mind, const Brain *brain, const World *world, uint64_t seed);
void mind_close(Mind *mind);
// Makes sure of an intent. False if the search was cancelled.
bool mind_decide(Mind *mind, const World *world);
void mind_interrupt(Mind *mind);

// The `choose` of an idle brain, against which a game measures its others.
Command mind_do_nothing(Mind *mind, const World *world);

#endif
