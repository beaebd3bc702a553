#include "stealth/level/validate.h"

#include <string.h>

#include "engine/level/census.h"
#include "engine/level/level_reader.h"
#include "stealth/level/difficulty.h"
#include "stealth/level/format.h"
#include "stealth/level/generate.h"
#include "stealth/level/house.h"
#include "stealth/level/kind_reader.h"

static bool check_counts(const Level *level, Problems *problems) {
    bool sound = census_check(level, (Quota){START, "start", .required = true, 1}, problems);
    sound &= census_check(level, (Quota){EXIT, "exit", .required = true, MAX_EXITS}, problems);
    sound &= census_check(level, (Quota){LOOT, "piece of loot", .most = MAX_LOOT}, problems);
    sound &= census_check(level, (Quota){LAMP, "lamp", .most = MAX_LAMPS}, problems);
    sound &= census_check(level, (Quota){BELL, "bell", .most = MAX_BELLS}, problems);
    sound &= census_check(level, (Quota){RACK, "rack", .most = MAX_RACKS}, problems);
    for (int letter = 'a'; letter <= 'z'; letter++)
        census_check(level, (Quota){(char)letter, "waypoint", .most = 1}, problems);

    int guards = level->values[STEALTH_GUARDS].line_count;
    int room = size_area(level->size) - level_count(level, WALL) - level_count(level, LOW_COVER);
    if (guards > 0 && guards >= room)
        problems_error(problems, level->map_place,
                       "%d guard%s and the thief need %d open tiles, and the map has %d", guards,
                       text_plural(guards), guards + 1, room);
    return sound;
}

static void warn_if_cut_off(const House *house, TileList list, const char *what,
                            Problems *problems) {
    for (int index = 0; index < list.count; index++)
        if (!stealth_connects(house, false, house->start, point_of(house->size, list.tiles[index])))
            problems_warn(problems, level_place(house->level, list.tiles[index]),
                          "the thief cannot reach this %s", what);
}

static void warn_of_broken_round(const House *house, const Patrol *patrol, const Kind *kind,
                                 Problems *problems) {
    bool animal = kind->traits.animal;
    for (int index = 0; index < patrol->waypoint_count; index++)
        if (!stealth_connects(house, animal, patrol->waypoints[0], patrol->waypoints[index]))
            problems_warn(problems, patrol->places[index], "the %s cannot reach this waypoint%s",
                          kind->name, animal ? "; it opens no doors" : "");
}

void stealth_validate(const Level *level, Problems *problems) {
    if (strcmp(level->id, "random") == 0 &&
        (level->size.width < LEAST_RANDOM_WIDTH || level->size.height < LEAST_RANDOM_HEIGHT)) {
        problems_error(problems, level->map_place, "a random level needs a size of at least %dx%d",
                       LEAST_RANDOM_WIDTH, LEAST_RANDOM_HEIGHT);
        return;
    }
    Arena arena = {0};
    KindList kinds = stealth_read_kinds(&level->values[STEALTH_KINDS], &arena, problems);
    const Patrol *patrols = stealth_read_patrols(level, kinds, &arena, problems);
    if (check_counts(level, problems)) {
        House house;
        stealth_build_house(&house, level, &arena);
        warn_if_cut_off(&house, house.loot, "loot", problems);
        warn_if_cut_off(&house, house.exits, "exit", problems);
        for (int index = 0; index < level->values[STEALTH_GUARDS].line_count; index++)
            warn_of_broken_round(&house, &patrols[index], &kinds.kinds[patrols[index].kind],
                                 problems);
    }
    arena_free(&arena);
}

void stealth_spell_out(Level *level) {
    level_set(level, "health %d", stealth_opening_health(level));
}

// An open yard: in at one corner, loot in the next, out at the third, and a beat down the middle.
void stealth_furnish(Level *level) {
    int right = level->size.width - 1, bottom = level->size.height - 1;
    level_put(level, (Point){0, 0}, START);
    level_put(level, (Point){right, 0}, LOOT);
    level_put(level, (Point){bottom == 0, bottom}, EXIT);
    if (bottom == 0) // a single row has no way past a guard
        return;
    level_put(level, (Point){right / 2, bottom / 2}, LAMP);
    if (level->values[STEALTH_GUARDS].line_count == 0)
        level_set(level, "guard watchman %d,0 %d,%d", right / 2, right / 2, bottom);
}
