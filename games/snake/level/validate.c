#include "snake/level/validate.h"

#include "engine/level/census.h"
#include "snake/level/format.h"
#include "snake/level/layout.h"

void snake_furnish(Level *level) {
    level_put(level, (Point){level->size.width / 4, level->size.height / 2}, SNAKE_START);
}

static void check_lengths(const Level *level, int room, Problems *problems) {
    const SettingValue *length = &level->values[SNAKE_SETTING_LENGTH];
    const SettingValue *goal = &level->values[SNAKE_SETTING_GOAL];
    if (goal->given && goal->number > room)
        problems_error(problems, goal->place,
                       "goal %d is more than the %d tile%s that the snake can reach", goal->number,
                       room, text_plural(room));
    if (goal->given && goal->number <= length->number)
        problems_error(problems, goal->place, "goal %d must be more than the starting length, %d",
                       goal->number, length->number);
    if (length->number >= room)
        problems_error(problems, length->given ? length->place : level->map_place,
                       "length %d must be less than the %d tile%s that the snake can reach",
                       length->number, room, text_plural(room));
}

static bool is_dead_end(const Grid *grid, Tile tile) {
    int exits = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++)
        exits += grid_can_step(grid, tile, direction);
    return exits == 1;
}

// One warning of each kind is enough.
static void warn_of_floor(const Level *level, const Grid *grid, Problems *problems) {
    bool cut_off = false, dead_end = false;
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        bool reached = grid->weight[tile] != GRID_BLOCKED;
        if (!cut_off && !reached && level->tiles[tile] != SNAKE_WALL) {
            cut_off = true;
            problems_warn(problems, level_place(level, tile),
                          "this floor is unreachable, so it gets no food and need not be filled");
        }
        if (!dead_end && reached && is_dead_end(grid, tile)) {
            dead_end = true;
            problems_warn(problems, level_place(level, tile),
                          "a dead end: food that lands here cannot be eaten safely");
        }
    }
}

// A path through an odd floor must start on the commoner colour of its chessboard, and the lanes
// have a spare tile that they fill last. So the tail must have moved before the last meal.
static void warn_of_unrolling(const Level *level, int room, Problems *problems) {
    const SettingValue *length = &level->values[SNAKE_SETTING_LENGTH];
    const SettingValue *goal = &level->values[SNAKE_SETTING_GOAL];
    int meals = 0; // more than one lap is likely to bring: each leaves about half of it to go
    for (int lap = room; lap > 0; lap /= 2)
        meals += 2;
    bool must_fill = !goal->given || goal->number == room;
    if (must_fill && length->number < room && length->number > max_int(room - meals, room / 2))
        problems_warn(problems, length->given ? length->place : level->map_place,
                      "the snake may eat its last meal before it has unrolled, and an odd number "
                      "of tiles may then be impossible to fill: shorten it, or set a lower goal");
}

static void warn_of_no_cycle(const Level *level, const SnakeLanes *lanes, int room,
                             Problems *problems) {
    char longest[64] = "";
    if (lanes->size)
        snprintf(longest, sizeof longest, " (the longest has %d of %d)", lanes->size, room);
    problems_warn(problems, level->map_place,
                  "no cycle was found through every tile%s, so the board may be impossible to "
                  "fill: move a wall, or set a goal",
                  longest);
}

void snake_validate(const Level *level, Problems *problems) {
    if (!census_check(level, (Quota){SNAKE_START, "start", .required = true, 1}, problems))
        return;
    Arena scratch = {0};
    Grid grid;
    int room = snake_survey(level, &grid, &scratch);
    check_lengths(level, room, problems);
    warn_of_floor(level, &grid, problems);
    SnakeLanes lanes;
    snake_lay_lanes(&lanes, &grid, &scratch);
    bool can_fill = snake_lanes_can_fill(&lanes);
    if (!can_fill && !level->values[SNAKE_SETTING_GOAL].given)
        warn_of_no_cycle(level, &lanes, room, problems);
    if (can_fill && lanes.spares)
        warn_of_unrolling(level, room, problems);
    arena_free(&scratch);
}
