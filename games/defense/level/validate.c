#include "defense/level/validate.h"

#include "defense/level/layout.h"
#include "engine/level/census.h"

static void check_ways(const Layout *layout, Bfs *flood, Problems *problems) {
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        if (!layout->walked[destination])
            continue;
        defense_flood(flood, layout, &layout->terrain, destination);
        for (int index = 0; index < layout->spawns.count; index++)
            if (bfs_steps(flood, layout->spawns.tiles[index]) == BFS_UNREACHED)
                problems_error(
                    problems, level_place(layout->level, layout->spawns.tiles[index]),
                    "rock cuts this spawn off from %s%s; leave a way that cuts no corner",
                    destination == ANY_GOAL ? "every goal" : "goal ",
                    destination == ANY_GOAL ? "" : defense_goal_names[destination]);
    }
}

static void warn_of_walled_goals(const Layout *layout, Bfs *flood, Problems *problems) {
    reach_from(flood, &layout->terrain, layout->spawns);
    const TileList *goals = &layout->goals[ANY_GOAL];
    for (int index = 0; index < goals->count; index++)
        if (bfs_steps(flood, goals->tiles[index]) == BFS_UNREACHED)
            problems_warn(problems, level_place(layout->level, goals->tiles[index]),
                          "this goal is unreachable on foot");
}

static void warn_of_first_delay(const Layout *layout, Problems *problems) {
    const SettingValue *waves = &layout->level->values[DEFENSE_WAVE];
    if (layout->wave_count == waves->line_count &&
        layout->waves[0].delay_seconds != USUAL_DELAY_SECONDS)
        problems_warn(
            problems, waves->lines[0].words[waves->lines[0].count - 2].place,
            "the first wave waits to be called, so its delay counts only in endless play");
}

void defense_validate(const Level *level, Problems *problems) {
    Arena arena = {0};
    Layout layout;
    defense_read_layout(&layout, level, &arena, problems);
    warn_of_first_delay(&layout, problems);
    census_check(level, (Quota){'S', "spawn", .required = true, MAX_SPAWNS}, problems);
    if (layout.goals[ANY_GOAL].count == 0) {
        problems_error(problems, level->map_place, "the map has no goal; mark one with E or 1-9");
    } else if (layout.spawns.count > 0) {
        Bfs flood;
        bfs_init(&flood, size_area(level->size), &arena);
        check_ways(&layout, &flood, problems);
        warn_of_walled_goals(&layout, &flood, problems);
    }
    arena_free(&arena);
}

void defense_furnish(Level *level) {
    int middle = level->size.height / 2;
    level_put(level, (Point){0, middle}, 'S');
    level_put(level, (Point){level->size.width - 1, middle}, 'E');
}
