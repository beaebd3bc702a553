#include "lab/rules/state.h"

#include <string.h>

void *lab_open(World *world) {
    const Level *level = world->level;
    size_t area = (size_t)size_area(level->size);
    Lab *lab = ARENA_NEW(&world->cache, Lab);
    lab->tiles = memcpy(ARENA_ARRAY(&world->state, char, area), level->tiles, area);
    lab->marked = (LabEnds){lab_marked_end(level, LAB_SETTING_START),
                            lab_marked_end(level, LAB_SETTING_GOAL)};
    grid_init(&lab->grid, level->size, &world->cache);
    lab_read_terrain(lab->tiles, &lab->grid);
    LabEnds ends = lab_find_ends(level, &lab->grid);
    lab->state = ARENA_NEW(&world->state, LabState);
    *lab->state = (LabState){
        .start = ends.start,
        .goal = ends.goal,
        .walker = ends.start,
        .directions = level_number(level, LAB_SETTING_DIRECTIONS),
        .smoothing = level_number(level, LAB_SETTING_SMOOTHING),
        .heuristic = level_number(level, LAB_SETTING_HEURISTIC),
        .weight = level_number(level, LAB_SETTING_WEIGHT),
        .mud = lab_count_mud(&lab->grid),
    };
    world->now->waiting = true;
    return lab;
}

void lab_refresh(World *world) {
    Lab *lab = world->self;
    lab_read_terrain(lab->tiles, &lab->grid);
}

PathQuery lab_query(const Lab *lab) {
    const LabState *state = lab->state;
    return (PathQuery){state->start, state->goal, state->directions ? EIGHT_WAYS : FOUR_WAYS,
                       decimal_value(state->weight), .heuristic = lab_heuristic(state->heuristic)};
}

int lab_chosen_heuristic(const Lab *lab) {
    return lab_heuristic_choice(lab->state->heuristic, lab_query(lab).ways);
}

Ways lab_walking_ways(const Lab *lab) {
    return lab->state->smoothing ? EIGHT_WAYS : lab_query(lab).ways;
}
