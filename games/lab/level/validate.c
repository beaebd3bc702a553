#include "lab/level/validate.h"

#include "ai/regions.h"
#include "engine/level/level.h"
#include "lab/level/ends.h"

static bool check_end(const Level *level, LabSetting setting, Problems *problems) {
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

// Several of 'S' or 'G' may be Moving AI's terrain, but 'E' is never anything but the goal.
static void check_markers(const Level *level, Problems *problems) {
    Tile exit = level_find(level, 'E', 0);
    int starts = lab_count_markers(level, LAB_SETTING_START);
    int goals = lab_count_markers(level, LAB_SETTING_GOAL);
    if (exit != NO_TILE && level->is_foreign)
        problems_error(problems, level_place(level, exit),
                       "'E' is no tile of a Moving AI map; write `type lab`, or `goal X,Y`");
    if (starts > 1 && !level->values[LAB_SETTING_START].given)
        problems_warn(problems, level_place(level, level_find(level, 'S', 0)),
                      "%d tiles are 'S', so none is the start; keep one, or write `start X,Y`",
                      starts);
    if (goals > 1 && !level->values[LAB_SETTING_GOAL].given)
        (exit == NO_TILE ? problems_warn : problems_error)(
            problems, level_place(level, exit == NO_TILE ? level_find(level, 'G', 0) : exit),
            "%d tiles are 'G' or 'E', so none is the goal; keep one, or write `goal X,Y`", goals);
}

static bool has_open_tile(const Level *level) {
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (lab_weight_of(level->tiles[tile]) != GRID_BLOCKED)
            return true;
    return false;
}

static void warn_if_cut_off(const Level *level, Problems *problems) {
    Tile start = lab_stated_end(level, LAB_SETTING_START);
    Tile goal = lab_stated_end(level, LAB_SETTING_GOAL);
    if (start == NO_TILE || goal == NO_TILE)
        return;
    Arena arena = {0};
    Grid grid;
    grid_init(&grid, level->size, &arena);
    lab_read_terrain(level->tiles, &grid);
    Tile *labels = ARENA_ARRAY(&arena, Tile, size_area(level->size));
    regions_label(&grid, labels);
    const SettingValue *setting = &level->values[LAB_SETTING_GOAL];
    if (!regions_connect(labels, start, goal))
        problems_warn(problems, setting->given ? setting->place : level_place(level, goal),
                      "the goal cannot be reached from the start");
    arena_free(&arena);
}

void lab_validate(const Level *level, Problems *problems) {
    bool start_is_sound = check_end(level, LAB_SETTING_START, problems);
    bool goal_is_sound = check_end(level, LAB_SETTING_GOAL, problems);
    check_markers(level, problems);
    if (!has_open_tile(level))
        problems_error(problems, level->map_place,
                       "every tile is blocked; the map needs at least one open tile, such as '.'");
    else if (start_is_sound && goal_is_sound)
        warn_if_cut_off(level, problems);
}
