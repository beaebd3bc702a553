#include "lab/level/ends.h"

#include "ai/regions.h"

int lab_count_markers(const Level *level, LabSetting end) {
    if (level->is_foreign)
        return 0;
    return end == LAB_SETTING_START ? level_count(level, 'S')
                                    : level_count(level, 'G') + level_count(level, 'E');
}

Tile lab_marked_end(const Level *level, LabSetting end) {
    if (level->values[end].given || lab_count_markers(level, end) != 1)
        return NO_TILE;
    Tile tile = level_find(level, end == LAB_SETTING_START ? 'S' : 'G', 0);
    return tile != NO_TILE ? tile : level_find(level, 'E', 0);
}

Tile lab_stated_end(const Level *level, LabSetting end) {
    const SettingValue *value = &level->values[end];
    return value->given ? tile_of(level->size, value->point) : lab_marked_end(level, end);
}

// Water is chosen only where there is no land.
static Tile largest_region(const Level *level, const Tile *labels, Arena *arena) {
    int *areas = ARENA_ARRAY(arena, int, size_area(level->size));
    Tile largest = 0;
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (labels[tile] != NO_TILE && level->tiles[tile] != LAB_WATER_TILE &&
            ++areas[labels[tile]] > areas[largest])
            largest = labels[tile];
    return areas[largest] ? largest : level_find(level, LAB_WATER_TILE, 0);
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

LabEnds lab_find_ends(const Level *level, const Grid *grid) {
    LabEnds ends = {lab_stated_end(level, LAB_SETTING_START),
                    lab_stated_end(level, LAB_SETTING_GOAL)};
    if (ends.start != NO_TILE && ends.goal != NO_TILE)
        return ends;
    Arena arena = {0};
    Tile *labels = ARENA_ARRAY(&arena, Tile, size_area(grid->size));
    regions_label(grid, labels);
    if (ends.start == NO_TILE)
        ends.start = ends.goal == NO_TILE ? largest_region(level, labels, &arena)
                                          : furthest_connected(grid->size, labels, ends.goal);
    if (ends.goal == NO_TILE)
        ends.goal = furthest_connected(grid->size, labels, ends.start);
    arena_free(&arena);
    return ends;
}

void lab_spell_out(Level *level) {
    Grid grid;
    grid_init(&grid, level->size, &level->arena);
    lab_read_terrain(level->tiles, &grid);
    LabEnds ends = lab_find_ends(level, &grid);
    const Tile tiles[] = {[LAB_SETTING_START] = ends.start, [LAB_SETTING_GOAL] = ends.goal};
    for (int end = 0; end < COUNT_OF(tiles); end++)
        if (lab_stated_end(level, (LabSetting)end) == NO_TILE)
            level->values[end] =
                (SettingValue){.given = true, .point = point_of(level->size, tiles[end])};
}
