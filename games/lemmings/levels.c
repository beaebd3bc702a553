#include "lemmings/levels.h"

#include "lemmings/dispatch.h"

enum { SANDBOX_STOCK = 20 };

static void check_count(const Level *level, char symbol, const char *what, int most,
                        Problems *problems) {
    Tile tile = level_find(level, symbol, 0);
    for (int seen = 0; seen < most && tile != NO_TILE; seen++)
        tile = level_find(level, symbol, tile + 1);
    if (tile != NO_TILE)
        problems_error(problems, level_place(level, tile), "too many %s: a level may have %d", what,
                       most);
}

static int diggable_neighbours(const void *context, int32_t tile, int steps, int32_t *found) {
    (void)steps;
    const Level *level = context;
    int count = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        Point next = point_step(point_of(level->size, tile), direction);
        char symbol = level_tile(level, next);
        if (symbol && symbol != '#')
            found[count++] = tile_of(level->size, next);
    }
    return count;
}

// With skills in stock, only steel is sure to keep lemmings out. With none, walking must do.
static void flood_from_hatches(const Level *level, const Colony *colony) {
    Flood *flood = dispatcher_flood(colony);
    flood_from_lemmings(flood);
    for (int hatch = 0; hatch < colony->hatch_count; hatch++)
        flood_add_lemming(flood, body_at(colony->hatches[hatch], FACING_RIGHT, 0));
    if (colony->job_capacity > colony->ledger->gems)
        bfs_flood_graph(&flood->bfs, &(Graph){diggable_neighbours, NULL, level});
    else
        flood_fill(flood);
}

static void warn_of_dead_ends(const Level *level, Problems *problems) {
    Arena arena = {0};
    const Colony *colony = colony_new(level, &arena, &arena);
    const Cave *cave = &colony->cave;
    flood_from_hatches(level, colony);
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        Ground ground = cave->cells[tile];
        if (ground == GROUND_AIR || ground > GROUND_GEM)
            continue;
        Body body = body_at(point_of(level->size, tile), FACING_RIGHT, 0);
        Place place = level_place(level, tile);
        if (flood_steps(dispatcher_flood(colony), body) == BFS_UNREACHED)
            problems_warn(problems, place, "this %s is unreachable from every hatch",
                          ground == GROUND_GEM ? "gem" : "exit");
        else if (ground == GROUND_GEM && !body_stands(cave, body))
            problems_warn(problems, place, "this gem is in mid-air; put ground under it");
        else if (ground == GROUND_HATCH && march_is_doomed(cave, body) &&
                 colony->ledger->stock[SKILL_FLOAT] == 0)
            problems_warn(problems, place, "the drop from this hatch is deadly; %d tiles are safe",
                          SAFE_FALL);
    }
    arena_free(&arena);
}

void lemmings_validate(const Level *level, Problems *problems) {
    int hatches = level_count(level, 'S');
    if (hatches == 0)
        problems_error(problems, level->map_place, "the map has no hatch; add an S");
    if (level_count(level, 'E') == 0)
        problems_error(problems, level->map_place, "the map has no exit; add an E");
    check_count(level, 'S', "hatches", MAX_HATCHES, problems);
    check_count(level, '$', "gems", MAX_GEMS, problems);
    int count = level_number(level, LEVEL_COUNT);
    const SettingValue *save = &level->values[LEVEL_SAVE];
    if (save->given && save->number > count) {
        const SettingValue *blamed = &level->values[LEVEL_COUNT];
        problems_error(problems, (blamed->from_option ? blamed : save)->place,
                       "save is %d, but count is only %d; lower save or raise count", save->number,
                       count);
    }
    if (hatches > 0 && hatches <= MAX_HATCHES && level_count(level, '$') <= MAX_GEMS)
        warn_of_dead_ends(level, problems);
}

void lemmings_furnish(Level *level) {
    int width = level->size.width, height = level->size.height, surface = height * 2 / 3;
    level_fill(level, (Rect){0, surface, width, height}, '%');
    level_fill(level, (Rect){width / 2, max_int(0, surface - 3), 1, 3}, '%');
    level_fill(level, (Rect){0, height - 1, width, 1}, '#');
    level_fill(level, (Rect){0, 0, 1, height}, '#');
    level_fill(level, (Rect){width - 1, 0, 1, height}, '#');
    level_put(level, (Point){1, max_int(0, surface - 4)}, 'S');
    level_put(level, (Point){width - 2, surface - 1}, 'E');
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (!level->values[LEVEL_STOCK + skill].given)
            level_set(level, "%s %d", lemmings_skills[skill].name, SANDBOX_STOCK);
}
