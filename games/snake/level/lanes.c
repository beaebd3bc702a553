#include "snake/level/lanes.h"

bool snake_lanes_add_junction(SnakeLanes *lanes, const Grid *grid, Tile tile, Direction side) {
    Tile ahead = lanes->next[tile], oncoming = ahead + grid->offset[side];
    if (!grid_can_step(grid, tile, side) || !grid_can_step(grid, ahead, side) ||
        lanes->next[oncoming] != tile + grid->offset[side])
        return false;
    lanes->partner[tile] = oncoming;
    lanes->partner[oncoming] = tile;
    return true;
}

void snake_lanes_add_spare(SnakeLanes *lanes, Tile spare, Tile twin) {
    lanes->twin[spare] = twin;
    lanes->twin[twin] = spare;
    lanes->spares++;
}

static void add_roads(SnakeLanes *lanes) {
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++) {
        Tile ahead = lanes->next[tile], partner = lanes->partner[tile];
        if (ahead == NO_TILE)
            continue;
        lanes->size++;
        if (lanes->twin[ahead] != NO_TILE) {
            snake_roads_add(&lanes->roads, tile, lanes->twin[ahead]);
            snake_roads_add(&lanes->roads, lanes->twin[ahead], lanes->next[ahead]);
        }
        bool only_leads_back = lanes->next[ahead] == tile && lanes->partner[ahead] == NO_TILE;
        if (!only_leads_back)
            snake_roads_add(&lanes->roads, tile, ahead);
        if (partner != NO_TILE)
            snake_roads_add(&lanes->roads, tile, lanes->next[partner]);
    }
}

void snake_lanes_clear(SnakeLanes *lanes) {
    lanes->size = lanes->spares = 0;
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++)
        lanes->next[tile] = lanes->partner[tile] = lanes->twin[tile] = NO_TILE;
}

static void name_junctions(SnakeLanes *lanes) {
    const SnakeRoads *roads = &lanes->roads;
    for (Tile tile = 0; tile < roads->nowhere; tile++) {
        Tile partner = lanes->partner[tile];
        Tile name = partner == NO_TILE ? tile : min_int(tile, partner);
        // A ring of two may lack the exit that would be a reversal; its partner has both.
        if (partner != NO_TILE && roads->exits[name][1] == roads->nowhere)
            name = max_int(tile, partner);
        lanes->junction[tile] = snake_lanes_tile(lanes, name);
    }
    lanes->junction[roads->nowhere] = roads->nowhere;
}

void snake_lanes_init(SnakeLanes *lanes, Size size, Arena *arena) {
    int area = size_area(size);
    *lanes = (SnakeLanes){.attempt = SNAKE_LAID_IN_BLOCKS};
    snake_roads_init(&lanes->roads, size, arena);
    lanes->next = ARENA_ARRAY(arena, Tile, area);
    lanes->partner = ARENA_ARRAY(arena, Tile, area);
    lanes->junction = ARENA_ARRAY(arena, Tile, area + 1);
    lanes->twin = ARENA_ARRAY(arena, Tile, area);
    snake_lanes_clear(lanes);
}

void snake_lanes_finish(SnakeLanes *lanes) {
    add_roads(lanes);
    name_junctions(lanes);
}

void snake_lanes_init_reversed(SnakeLanes *lanes, const SnakeLanes *other, Arena *arena) {
    snake_lanes_init(lanes, other->roads.size, arena);
    lanes->spares = other->spares;
    lanes->cover_floor = other->cover_floor;
    lanes->attempt = other->attempt;
    for (Tile tile = 0; tile < other->roads.nowhere; tile++) {
        lanes->twin[tile] = other->twin[tile];
        if (other->next[tile] != NO_TILE)
            lanes->next[other->next[tile]] = tile;
        if (other->partner[tile] != NO_TILE)
            lanes->partner[other->next[tile]] = other->next[other->partner[tile]];
    }
    snake_lanes_finish(lanes);
}
