#include "lab/brains/mind.h"

#include "engine/mind.h"

void *lab_open_mind(Mind *mind, const World *world) {
    Arena *arena = &mind->scratch;
    const Grid *grid = &((const Lab *)world->self)->grid;
    LabMind *self = ARENA_NEW(arena, LabMind);
    self->asked = (LabMethod)(mind->brain - world->game->brains);
    jump_table_init(&self->jumps, grid->size, arena);
    pathfinder_init(&self->finder, grid, &self->jumps, arena);
    self->field = flow_field_new(grid->size, arena);
    self->route = ARENA_ARRAY(arena, Tile, size_area(grid->size));
    self->corners = ARENA_ARRAY(arena, Tile, size_area(grid->size));
    self->oversight.shortest = ARENA_ARRAY(arena, Tile, size_area(grid->size));
    return self;
}

const char *lab_jump_obstacle(const Lab *lab) {
    if (lab_query(lab).ways != EIGHT_WAYS)
        return "4 ways";
    return lab->state->mud ? "mud" : NULL;
}

int lab_percent_longer(const LabMind *mind, LabMethod method) {
    Cost best = mind->trials[LAB_DIJKSTRA].cost, extra = mind->trials[method].cost - best;
    int64_t percent = extra > 0 ? (200 * extra + best) / (2 * best) : 0;
    return extra > 0 && percent == 0 ? 1 : (int)percent;
}
