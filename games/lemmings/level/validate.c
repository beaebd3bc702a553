#include "lemmings/level/validate.h"

#include "ai/reach.h"
#include "engine/level/census.h"
#include "engine/level/level_reader.h"
#include "lemmings/rules/state.h"

enum { SANDBOX_STOCK = 20 };

static bool is_not_steel(const void *level, Point at) {
    return level_tile(level, at) != '#';
}

// With skills in stock, only steel is sure to keep lemmings out. With none, walking must do.
static void flood_from_hatches(const Level *level, const LemmingsState *colony) {
    Flood *flood = colony_flood(colony);
    flood_from_lemmings(flood);
    for (int hatch = 0; hatch < colony->hatch_count; hatch++)
        flood_add_lemming(flood, body_at(colony->hatches[hatch], FACING_RIGHT, 0));
    if (colony->job_capacity > colony->ledger->gems)
        reach_through(&flood->bfs, &(Passage){level->size, is_not_steel, level});
    else
        flood_fill(flood);
}

static void warn_of_dead_ends(const Level *level, Problems *problems) {
    Arena arena = {0};
    const LemmingsState *colony = colony_new(level, &arena, &arena);
    const Cave *cave = &colony->cave;
    flood_from_hatches(level, colony);
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        Ground ground = cave->cells[tile];
        if (ground == GROUND_AIR || ground & (CELL_SOLID | CELL_DEADLY))
            continue;
        Body body = body_at(point_of(level->size, tile), FACING_RIGHT, 0);
        Place place = level_place(level, tile);
        if (flood_steps(colony_flood(colony), body) == BFS_UNREACHED)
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
    bool playable =
        census_check(level, (Quota){'S', "hatch", .required = true, MAX_HATCHES}, problems);
    playable &= census_check(level, (Quota){'$', "gem", .most = MAX_GEMS}, problems);
    census_check(level, (Quota){'E', "exit", .required = true}, problems);
    int count = level_number(level, LEVEL_COUNT);
    const SettingValue *save = &level->values[LEVEL_SAVE];
    if (save->given && save->number > count) {
        const SettingValue *blamed = &level->values[LEVEL_COUNT];
        problems_error(problems, (blamed->from_option ? blamed : save)->place,
                       "save is %d, but count is only %d; lower save or raise count", save->number,
                       count);
    }
    if (playable)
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
        if (!level->values[lemmings_skills[skill].setting].given)
            level_set(level, "%s %d", lemmings_skills[skill].name, SANDBOX_STOCK);
}

void lemmings_spell_out(Level *level) {
    if (!level->values[LEVEL_SAVE].given)
        level_set(level, "save %d", level_number(level, LEVEL_COUNT));
}

int lemmings_scoring_edition(const Level *level) {
    return (level_count(level, '$') > 0 ? 2 : 1) + level_number(level, LEVEL_REDRAWN);
}
