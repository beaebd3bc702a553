#include "stealth/level/house.h"

#include "ai/regions.h"
#include "engine/level/census.h"
#include "stealth/level/format.h"

enum { HIDEOUT_WEIGHT = 8, DOOR_MUFFLING = 5 };

// Guards go round a hiding place unless there is no other way.
uint8_t stealth_walking_weight(char tile, bool animal) {
    if (!stealth_is_walkable(tile) || (animal && tile == DOOR))
        return GRID_BLOCKED;
    return tile == HIDEOUT ? HIDEOUT_WEIGHT : GRID_FLOOR;
}

static void lay_grids(House *house, Arena *arena) {
    Grid *grids[] = {&house->floor, &house->air, &house->walks[false], &house->walks[true]};
    for (int index = 0; index < COUNT_OF(grids); index++)
        grid_init(grids[index], house->size, arena);
    for (Tile tile = 0; tile < size_area(house->size); tile++) {
        char symbol = house->level->tiles[tile];
        house->floor.weight[tile] = stealth_is_walkable(symbol);
        house->air.weight[tile] = symbol == DOOR ? DOOR_MUFFLING : symbol != WALL;
        house->walks[false].weight[tile] = stealth_walking_weight(symbol, false);
        house->walks[true].weight[tile] = stealth_walking_weight(symbol, true);
    }
    for (int index = 0; index < COUNT_OF(grids); index++)
        grid_refresh(grids[index]);
}

void stealth_build_house(House *house, const Level *level, Arena *arena) {
    int area = size_area(level->size);
    *house = (House){level, level->size, point_of(level->size, level_find(level, START, 0))};
    house->loot = census_list(level, LOOT, arena);
    house->exits = census_list(level, EXIT, arena);
    house->lamps = census_list(level, LAMP, arena);
    house->fixtures.tiles = ARENA_ARRAY(arena, Tile, MAX_BELLS + MAX_RACKS);
    for (Tile tile = 0; tile < area; tile++)
        if (level->tiles[tile] == BELL || level->tiles[tile] == RACK)
            house->fixtures.tiles[house->fixtures.count++] = tile;
    lay_grids(house, arena);
    bfs_init(&house->flood, area, arena);
    for (int animal = 0; animal < 2; animal++) {
        house->regions[animal] = ARENA_ARRAY(arena, Tile, area);
        regions_label(&house->walks[animal], house->regions[animal]);
    }

    // Doors swing shut, so they always block sight; one who stands in a doorway sees both sides.
    uint8_t *opaque = ARENA_ARRAY(arena, uint8_t, area);
    for (Tile tile = 0; tile < area; tile++)
        opaque[tile] = level->tiles[tile] == WALL || level->tiles[tile] == DOOR;
    house->light = ARENA_ARRAY(arena, uint8_t, area);
    house->scenery = (Scenery){{level->size, opaque}, house->light};
}

void stealth_switch_lamp(House *house, int lamp, bool on) {
    Point at = point_of(house->size, house->lamps.tiles[lamp]);
    Point seen[SIGHT_CAPACITY(LAMP_RADIUS + 1)];
    int count = sight_cast(&house->scenery.sight, at, LAMP_RADIUS + 1, seen);
    for (int index = 0; index < count; index++) {
        uint8_t *light = &house->light[tile_of(house->size, seen[index])];
        if (point_distance_squared(at, seen[index]) <= LAMP_RADIUS * (LAMP_RADIUS + 1))
            *light = (uint8_t)(*light + (on ? 1 : -1));
    }
}

bool stealth_connects(const House *house, bool animal, Point from, Point to) {
    const Tile *regions = house->regions[animal];
    Tile start = tile_of(house->size, from), goal = tile_of(house->size, to);
    if (regions[start] != NO_TILE)
        return regions_connect(regions, start, goal);
    // An animal that has been pushed into a doorway can leave by either side.
    const Grid *grid = &house->walks[animal];
    for (int way = 0; way < FOUR_WAYS; way++)
        if (grid_can_step(grid, start, way) &&
            regions_connect(regions, start + grid->offset[way], goal))
            return true;
    return false;
}
