#include "lab/rules.h"

#include "ai/astar.h"
#include "lab/terrain.h"

enum { BEST_SCORE = 1000 };
static const int weights[] = {0, 1, 2, 5}; // in the order of the `weight` setting's choices

static void end_run(World *world) {
    LabState *state = ((Lab *)world->self)->state;
    state->run = (LabRun){0};
    state->walker = state->start;
    world->now->score = 0;
    world->now->outcome = OUTCOME_PLAYING;
}

void *lab_open(World *world) {
    const Level *level = world->level;
    Lab *lab = ARENA_NEW(&world->cache, Lab);
    grid_init(&lab->grid, level->size, &world->cache);
    lab->grid.weight = ARENA_ARRAY(&world->state, uint8_t, size_area(level->size));
    lab_read_terrain(level, &lab->grid);
    LabEnds ends = lab_find_ends(level, &lab->grid);
    lab->state = ARENA_NEW(&world->state, LabState);
    *lab->state = (LabState){
        .start = ends.start,
        .goal = ends.goal,
        .walker = ends.start,
        .ways = level_number(level, LAB_SETTING_DIRECTIONS) ? EIGHT_WAYS : FOUR_WAYS,
        .smoothing = level_number(level, LAB_SETTING_SMOOTHING),
        .weight_choice = level_number(level, LAB_SETTING_WEIGHT),
        .mud = lab_count_mud(&lab->grid),
    };
    world->now->waiting = true;
    return lab;
}

PathQuery lab_query(const Lab *lab) {
    const LabState *state = lab->state;
    return (PathQuery){state->start, state->goal, (Ways)state->ways, weights[state->weight_choice]};
}

Ways lab_walking_ways(const Lab *lab) {
    return lab->state->smoothing ? EIGHT_WAYS : (Ways)lab->state->ways;
}

const char *lab_edit_refusal(const Lab *lab, Command command) {
    if (!size_contains(lab->grid.size, command.at))
        return "That is off the map.";
    Tile tile = tile_of(lab->grid.size, command.at);
    uint8_t weight = lab->grid.weight[tile];
    if (command.action == LAB_ERASE)
        return weight == GRID_FLOOR ? "There is nothing to erase here." : NULL;
    switch (command.value) {
    case LAB_TOOL_WALL:
        if (tile == lab->state->start || tile == lab->state->goal)
            return "A wall cannot cover the start or the goal.";
        return weight == GRID_BLOCKED ? "This is a wall already; Backspace erases it." : NULL;
    case LAB_TOOL_MUD:
        return weight == LAB_MUD ? "This is mud already; Backspace erases it." : NULL;
    case LAB_TOOL_START: return weight == GRID_BLOCKED ? "The start cannot go on a wall." : NULL;
    case LAB_TOOL_GOAL: return weight == GRID_BLOCKED ? "The goal cannot go on a wall." : NULL;
    default: return "There is no such tool.";
    }
}

static void set_terrain(Lab *lab, Tile tile, uint8_t weight) {
    lab->state->mud += (weight == LAB_MUD) - (lab->grid.weight[tile] == LAB_MUD);
    grid_set(&lab->grid, tile, weight);
}

static const char *edit(Lab *lab, Command command) {
    const char *refusal = lab_edit_refusal(lab, command);
    if (refusal)
        return refusal;
    Tile tile = tile_of(lab->grid.size, command.at);
    if (command.action == LAB_ERASE)
        set_terrain(lab, tile, GRID_FLOOR);
    else if (command.value == LAB_TOOL_START)
        lab->state->start = tile;
    else if (command.value == LAB_TOOL_GOAL)
        lab->state->goal = tile;
    else
        set_terrain(lab, tile, command.value == LAB_TOOL_MUD ? LAB_MUD : GRID_BLOCKED);
    return NULL;
}

static const char *change_query(Lab *lab, Command command) {
    LabState *state = lab->state;
    switch (command.action) {
    case LAB_PAINT:
    case LAB_ERASE: return edit(lab, command);
    case LAB_SET_WAYS:
        if (command.value != FOUR_WAYS && command.value != EIGHT_WAYS)
            return "There are four directions or eight.";
        state->ways = command.value;
        return NULL;
    case LAB_SET_SMOOTHING: state->smoothing = command.value != 0; return NULL;
    case LAB_LOWER_WEIGHT:
        if (state->weight_choice == 0)
            return "At weight 0, A* already ignores its estimate, like Dijkstra.";
        state->weight_choice--;
        return NULL;
    case LAB_RAISE_WEIGHT:
        if (state->weight_choice == COUNT_OF(weights) - 1)
            return "5 is the greatest weight; greedy is what lies beyond.";
        state->weight_choice++;
        return NULL;
    default: return "There is no such action.";
    }
}

static void notice_arrival(World *world) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    if (state->walker != state->goal)
        return;
    Cost direct = astar_estimate(point_of(lab->grid.size, state->start),
                                 point_of(lab->grid.size, state->goal), EIGHT_WAYS);
    world->now->score = state->run.walked ? BEST_SCORE * direct / state->run.walked : BEST_SCORE;
    world->now->outcome = OUTCOME_WON;
}

static const char *walk(World *world, Point to) {
    Lab *lab = world->self;
    LabState *state = lab->state;
    Point from = point_of(lab->grid.size, state->walker);
    if (!size_contains(lab->grid.size, to) || point_chebyshev(from, to) != 1)
        return "Put the cursor where the walker should head.";
    Direction direction = direction_between(from, to);
    if (!(grid_moves(&lab->grid, state->walker, lab_walking_ways(lab)) >> direction & 1))
        return "The walker cannot step that way.";
    state->walker = tile_of(lab->grid.size, to);
    state->run.steps++;
    state->run.walked += cost_of_step(direction) * lab->grid.weight[state->walker];
    notice_arrival(world);
    return NULL;
}

const char *lab_apply(World *world, Command command) {
    if (command.action != LAB_WALK && command.action != LAB_GIVE_UP) {
        const char *refusal = change_query(world->self, command);
        if (!refusal)
            end_run(world);
        return refusal;
    }
    if (world_is_over(world))
        return "This run is over; any edit starts another.";
    if (command.action == LAB_WALK)
        return walk(world, command.at);
    world->now->outcome = OUTCOME_LOST;
    return NULL;
}

void lab_step(World *world) {
    LabState *state = ((Lab *)world->self)->state;
    state->run.ticks += state->run.ticks < INT32_MAX;
    notice_arrival(world); // it may have started on the goal
}

void lab_refresh(World *world) {
    grid_refresh(&((Lab *)world->self)->grid);
}

const char *lab_audit(const World *world) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    const uint8_t *weight = lab->grid.weight;
    if (!weight[state->start] || !weight[state->goal] || !weight[state->walker])
        return "the start, the goal or the walker is in a wall";
    if (state->mud != lab_count_mud(&lab->grid))
        return "the count of mud is wrong";
    if (world->now->outcome == OUTCOME_WON && state->walker != state->goal)
        return "the run was won away from the goal";
    return NULL;
}

void lab_save(const World *world, FILE *out) {
    const Lab *lab = world->self;
    Size size = lab->grid.size;
    PathQuery query = lab_query(lab);
    Point start = point_of(size, query.start), goal = point_of(size, query.goal);
    fprintf(out, "type lab\nstart %d,%d\ngoal %d,%d\n", start.x, start.y, goal.x, goal.y);
    fprintf(out, "directions %d\nsmoothing %s\nweight %g\nmap\n", query.ways,
            lab->state->smoothing ? "on" : "off", query.weight);
    static const char symbols[] = {[GRID_BLOCKED] = '#', [GRID_FLOOR] = '.', [LAB_MUD] = '~'};
    for (Tile tile = 0; tile < size_area(size); tile++) {
        putc(symbols[lab->grid.weight[tile]], out);
        if ((tile + 1) % size.width == 0)
            putc('\n', out);
    }
}
