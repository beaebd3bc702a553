#include "engine/mind.h"

#include "engine/game.h"

enum { BRAIN_STREAM = 3, DEFAULT_STRIDE = 1000 };

void mind_open(Mind *mind, const Brain *brain, const World *world, uint64_t seed) {
    *mind =
        (Mind){.brain = brain, .random = random_seeded(seed, BRAIN_STREAM), .interrupted = true};
    mind->memory = world->game->open_mind(world, brain, &mind->arena);
}

void mind_close(Mind *mind) {
    arena_free(&mind->arena);
    *mind = (Mind){0};
}

bool mind_decide(Mind *mind, const World *world) {
    if (mind->decided)
        return true;
    mind->budget.cancelled = false;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, DEFAULT_STRIDE);
    mind->thinking = true;
    mind->intent = mind->brain->choose(mind, world);
    mind->thinking = false;
    mind->interrupted = mind->budget.cancelled;
    mind->decided = !mind->budget.cancelled;
    return mind->decided;
}

void mind_interrupt(Mind *mind) {
    mind->interrupted = true;
    mind->decided = false;
}

Command mind_do_nothing(Mind *mind, const World *world) {
    (void)mind;
    (void)world;
    return (Command){0};
}
