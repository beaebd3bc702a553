#include "snake/view/view.h"

#include "engine/match.h"
#include "snake/rules/state.h"

typedef struct {
    bool has_ghost; // it sets out only once it is asked for
    Match ghost;
    Timeline history;
} SnakeView;

void snake_open_view(const World *world, View *view) {
    (void)world;
    view->memory = ARENA_NEW(&view->arena, SnakeView);
}

static void dismiss_ghost(SnakeView *memory) {
    if (!memory->has_ghost)
        return;
    timeline_close(&memory->history);
    match_close(&memory->ghost);
    memory->has_ghost = false;
}

void snake_close_view(View *view) {
    dismiss_ghost(view->memory);
}

static void summon_ghost(SnakeView *memory, const World *world) {
    const Game *game = world->game;
    match_open(&memory->ghost, world->level, &game->brains[game->default_brain], world->seed);
    timeline_open(&memory->history, &memory->ghost.world);
    memory->ghost.timeline = &memory->history;
    memory->has_ghost = true;
}

// Moves that it has made are replayed, and the planner is asked only for new ones, at the end of
// its history. So it never learns of a rewind, and plays the game that sets par.
const World *snake_ghost(const Scene *scene) {
    const World *world = scene->world;
    SnakeView *memory = scene->view->memory;
    if (!((const Snake *)world->self)->state->races_ghost)
        return NULL;
    int64_t tick = world->now->tick;
    if (memory->has_ghost && tick < memory->history.oldest_tick)
        dismiss_ghost(memory);
    if (!memory->has_ghost)
        summon_ghost(memory, world);
    if (tick != memory->ghost.world.now->tick)
        timeline_seek(&memory->history, tick);
    match_run(&memory->ghost, tick);
    return &memory->ghost.world;
}
