#include "lab/rules/commands.h"

#include "lab/rules/tick.h"

static const char *paint_refusal(const Lab *lab, Tile tile, LabPaint paint) {
    if (paint == LAB_PAINT_MUD)
        return lab->tiles[tile] == LAB_MUD_TILE ? "This is mud already; Backspace erases it."
                                                : NULL;
    if (tile == lab->state->start || tile == lab->state->goal)
        return "A wall cannot cover the start or the goal.";
    return lab->grid.weight[tile] ? NULL : "This is a wall already; Backspace erases it.";
}

static const char *weight_refusal(const Lab *lab, int weight) {
    if (weight == lab->state->weight && weight == 0)
        return "At weight 0, A* already ignores its estimate, like Dijkstra.";
    if (weight == lab->state->weight && weight == LAB_GREATEST_WEIGHT)
        return "10 is the greatest weight; greedy is what lies beyond.";
    return NULL;
}

const char *lab_refusal(const Lab *lab, Command command) {
    Tile tile = tile_of(lab->grid.size, command.at);
    switch (command.action) {
    case LAB_PAINT: return paint_refusal(lab, tile, (LabPaint)command.value);
    case LAB_ERASE:
        return lab->grid.weight[tile] == GRID_FLOOR && lab->tiles[tile] != LAB_WATER_TILE
                   ? "There is nothing to erase here."
                   : NULL;
    case LAB_MOVE_START: return lab->grid.weight[tile] ? NULL : "The start cannot go on a wall.";
    case LAB_MOVE_GOAL: return lab->grid.weight[tile] ? NULL : "The goal cannot go on a wall.";
    case LAB_SET_WEIGHT: return weight_refusal(lab, command.value);
    default: return NULL;
    }
}

static void set_terrain(Lab *lab, Tile tile, char letter) {
    lab->state->mud += (letter == LAB_MUD_TILE) - (lab->tiles[tile] == LAB_MUD_TILE);
    lab->tiles[tile] = letter;
    lab_reread_tile(lab->tiles, &lab->grid, tile);
}

// Whatever changes, the walker is called back.
static void change(World *world, Command command) {
    Lab *lab = world->self;
    LabState *state = lab->state;
    Tile tile = tile_of(lab->grid.size, command.at);
    const char paints[] = {
        [LAB_PAINT_WALL] = world->level->is_foreign ? '@' : '#', [LAB_PAINT_MUD] = LAB_MUD_TILE};
    switch (command.action) {
    case LAB_PAINT: set_terrain(lab, tile, paints[command.value]); break;
    case LAB_ERASE: set_terrain(lab, tile, LAB_FLOOR_TILE); break;
    case LAB_MOVE_START: state->start = tile; break;
    case LAB_MOVE_GOAL: state->goal = tile; break;
    case LAB_SET_DIRECTIONS: state->directions = command.value; break;
    case LAB_SET_SMOOTHING: state->smoothing = command.value; break;
    case LAB_SET_WEIGHT: state->weight = command.value; break;
    case LAB_SET_HEURISTIC: state->heuristic = command.value; break;
    default: break;
    }
    state->run = (LabRun){0};
    state->walker = state->start;
    world->now->score = 0;
    world->now->outcome = OUTCOME_PLAYING;
}

static const char *walk(World *world, Point to) {
    Lab *lab = world->self;
    LabState *state = lab->state;
    Point from = point_of(lab->grid.size, state->walker);
    if (point_chebyshev(from, to) != 1)
        return "Put the cursor where the walker should head.";
    Direction direction = direction_between(from, to);
    if (!(grid_moves(&lab->grid, state->walker, lab_walking_ways(lab)) >> direction & 1))
        return "The walker cannot step that way.";
    state->walker = tile_of(lab->grid.size, to);
    state->run.steps++;
    state->run.walked += cost_of_step(direction) * lab->grid.weight[state->walker];
    lab_notice_arrival(world);
    return NULL;
}

const char *lab_apply(World *world, Command command) {
    if (command.action != LAB_WALK && command.action != LAB_GIVE_UP) {
        const char *refusal = lab_refusal(world->self, command);
        if (!refusal)
            change(world, command);
        return refusal;
    }
    if (world_is_over(world))
        return "This run is over; any edit starts another.";
    if (command.action == LAB_WALK)
        return walk(world, command.at);
    world->now->outcome = OUTCOME_LOST;
    return NULL;
}
