#include "lab/terrain.h"

#include "ai/regions.h"

uint8_t lab_weight_of(char tile) {
    static const uint8_t weights[UINT8_MAX + 1] = {
        ['.'] = GRID_FLOOR, ['G'] = GRID_FLOOR, ['S'] = GRID_FLOOR, ['~'] = LAB_MUD};
    return weights[(uint8_t)tile];
}

void lab_read_terrain(const Level *level, Grid *grid) {
    for (Tile tile = 0, area = size_area(level->size); tile < area; tile++)
        grid->weight[tile] = lab_weight_of(level->tiles[tile]);
    grid_refresh(grid);
}

int lab_count_mud(const Grid *grid) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(grid->size); tile++)
        count += grid->weight[tile] == LAB_MUD;
    return count;
}

static const Tile *label_regions(const Grid *grid, Arena *arena) {
    Tile *labels = ARENA_ARRAY(arena, Tile, size_area(grid->size));
    regions_label(grid, labels);
    return labels;
}

static Tile largest_region(Size size, const Tile *labels, Arena *arena) {
    int *areas = ARENA_ARRAY(arena, int, size_area(size));
    Tile largest = 0;
    for (Tile tile = 0; tile < size_area(size); tile++)
        if (labels[tile] != NO_TILE && ++areas[labels[tile]] > areas[largest])
            largest = labels[tile];
    return largest;
}

static Tile furthest_connected(Size size, const Tile *labels, Tile origin) {
    Point from = point_of(size, origin), furthest = from;
    int most = 0;
    for (Point at = {0, 0}; at.y < size.height; at.y++)
        for (at.x = 0; at.x < size.width; at.x++)
            if (point_manhattan(from, at) > most && labels[tile_of(size, at)] == labels[origin]) {
                most = point_manhattan(from, at);
                furthest = at;
            }
    return tile_of(size, furthest);
}

static Tile given_end(const Level *level, int setting) {
    const SettingValue *value = &level->values[setting];
    return value->given ? tile_of(level->size, value->point) : NO_TILE;
}

LabEnds lab_find_ends(const Level *level, const Grid *grid) {
    LabEnds ends = {given_end(level, LAB_SETTING_START), given_end(level, LAB_SETTING_GOAL)};
    if (ends.start != NO_TILE && ends.goal != NO_TILE)
        return ends;
    Arena arena = {0};
    const Tile *labels = label_regions(grid, &arena);
    if (ends.start == NO_TILE)
        ends.start = ends.goal == NO_TILE ? largest_region(grid->size, labels, &arena)
                                          : furthest_connected(grid->size, labels, ends.goal);
    if (ends.goal == NO_TILE)
        ends.goal = furthest_connected(grid->size, labels, ends.start);
    arena_free(&arena);
    return ends;
}

static bool check_end(const Level *level, int setting, Problems *problems) {
    const SettingValue *value = &level->values[setting];
    const char *key = level->game->settings[setting].key;
    Point at = value->point;
    if (!value->given || lab_weight_of(level_tile(level, at)) != GRID_BLOCKED)
        return true;
    if (size_contains(level->size, at))
        problems_error(problems, value->place, "the %s %d,%d is in a wall; put it on an open tile",
                       key, at.x, at.y);
    else
        problems_error(problems, value->place,
                       "the %s %d,%d is off the map, which runs from 0,0 to %d,%d", key, at.x, at.y,
                       level->size.width - 1, level->size.height - 1);
    return false;
}

static bool has_open_tile(const Level *level) {
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (lab_weight_of(level->tiles[tile]) != GRID_BLOCKED)
            return true;
    return false;
}

static void warn_if_cut_off(const Level *level, Problems *problems) {
    Tile start = given_end(level, LAB_SETTING_START), goal = given_end(level, LAB_SETTING_GOAL);
    if (start == NO_TILE || goal == NO_TILE)
        return;
    Arena arena = {0};
    Grid grid;
    grid_init(&grid, level->size, &arena);
    lab_read_terrain(level, &grid);
    if (!regions_connect(label_regions(&grid, &arena), start, goal))
        problems_warn(problems, level->values[LAB_SETTING_GOAL].place,
                      "the goal cannot be reached from the start");
    arena_free(&arena);
}

void lab_validate(const Level *level, Problems *problems) {
    bool start_is_sound = check_end(level, LAB_SETTING_START, problems);
    bool goal_is_sound = check_end(level, LAB_SETTING_GOAL, problems);
    if (!has_open_tile(level))
        problems_error(problems, level->map_place,
                       "every tile is blocked; the map needs at least one open tile, such as '.'");
    else if (start_is_sound && goal_is_sound)
        warn_if_cut_off(level, problems);
}
