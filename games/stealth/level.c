#include "stealth/level.h"

#include <ctype.h>
#include <string.h>

#include "engine/census.h"
#include "stealth/house.h"

const TileKind stealth_tiles[] = {
    {"#", "wall"},
    {"@", "start"},
    {"E", "exit"},
    {"$", "loot"},
    {"+", "door"},
    {"%", "hiding place"},
    {"=", "low cover"},
    {"*", "lamp"},
    {"abcdefghijklmnopqrstuvwxyz", "waypoints"},
    {0},
};

const Setting stealth_settings[] = {
    [STEALTH_GUARDS] = {"guard", SETTING_LIST, .most = MAX_GUARDS,
                        .form = "KIND WAYPOINT... [FACING]",
                        .help = "a watchman, archer, dog, sentry or rat, and its round; a waypoint "
                                "is a letter or X,Y"},
    [STEALTH_STONES] = {"stones", SETTING_NUMBER, 0, 99, 3, .help = "stones to throw"},
    [STEALTH_DIFFICULTY] = {"difficulty", SETTING_CHOICE, .fallback = NORMAL,
                            .choices = stealth_difficulty_names,
                            .help = "how far guards see and how long they search",
                            .in_launcher = true},
    {0},
};

static bool read_waypoint(const Level *level, Word word, Point *at, Problems *problems) {
    char letter = (char)tolower((unsigned char)word.text[0]);
    if (letter >= 'a' && letter <= 'z' && !word.text[1]) {
        Tile tile = level_find(level, letter, 0);
        if (tile == NO_TILE)
            problems_error(problems, word.place, "waypoint '%c' is not on the map; put one there",
                           letter);
        else
            *at = point_of(level->size, tile);
        return tile != NO_TILE;
    }
    if (!text_to_point(word.text, at))
        problems_error(problems, word.place,
                       "'%s' is not a waypoint; write a letter or X,Y, and last of all a facing "
                       "such as north or southeast",
                       word.text);
    else if (!size_contains(level->size, *at))
        problems_error(problems, word.place, "waypoint %s is off the map, which ends at %d,%d",
                       word.text, level->size.width - 1, level->size.height - 1);
    else if (!stealth_is_walkable(level_tile(level, *at)))
        problems_error(problems, word.place, "waypoint %s is on '%c'; move it to the floor",
                       word.text, level_tile(level, *at));
    else
        return true;
    return false;
}

static Patrol read_patrol(const Level *level, SettingLine line, Problems *problems) {
    int kind = 0;
    bool sound = word_to_choice(line.words[0], "guard", stealth_kind_names, &kind, problems);
    Patrol patrol = {(GuardKind)kind,
                     .facing = word_find(line.words[line.count - 1].text, direction_names)};
    int count = line.count - 1 - (patrol.facing != NO_DIRECTION);
    if (count < 1 || count > MAX_WAYPOINTS) {
        problems_error(problems, line.words[0].place,
                       "a guard needs 1 to %d waypoints, as in 'guard watchman a b'",
                       MAX_WAYPOINTS);
        return patrol;
    }
    for (int index = 0; index < count; index++) {
        patrol.places[index] = line.words[index + 1].place;
        sound &= read_waypoint(level, line.words[index + 1], &patrol.waypoints[index], problems);
    }
    if (kind == SENTRY && count > 1) {
        problems_warn(problems, patrol.places[1], "a sentry stays at his first waypoint");
        count = 1;
    }
    patrol.waypoint_count = sound ? count : 0;
    return patrol;
}

Patrol *stealth_read_patrols(const Level *level, Arena *arena, Problems *problems) {
    const SettingValue *lines = &level->values[STEALTH_GUARDS];
    Patrol *patrols = ARENA_ARRAY(arena, Patrol, lines->line_count);
    for (int index = 0; index < lines->line_count; index++)
        patrols[index] = read_patrol(level, lines->lines[index], problems);
    return patrols;
}

static bool check_counts(const Level *level, Problems *problems) {
    bool sound = census_check(level, (Quota){START, "start", .required = true, 1}, problems);
    sound &= census_check(level, (Quota){EXIT, "exit", .required = true, MAX_EXITS}, problems);
    sound &= census_check(level, (Quota){LOOT, "piece of loot", .most = MAX_LOOT}, problems);
    sound &= census_check(level, (Quota){LAMP, "lamp", .most = MAX_LAMPS}, problems);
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

static void warn_of_broken_round(const House *house, const Patrol *patrol, Problems *problems) {
    bool animal = stealth_traits[patrol->kind].animal;
    for (int index = 0; index < patrol->waypoint_count; index++)
        if (!stealth_connects(house, animal, patrol->waypoints[0], patrol->waypoints[index]))
            problems_warn(problems, patrol->places[index], "the %s cannot reach this waypoint%s",
                          stealth_kind_names[patrol->kind], animal ? "; it opens no doors" : "");
}

void stealth_validate(const Level *level, Problems *problems) {
    if (strcmp(level->id, "random") == 0 &&
        (level->size.width < LEAST_RANDOM_WIDTH || level->size.height < LEAST_RANDOM_HEIGHT)) {
        problems_error(problems, level->map_place, "a random level needs a size of at least %dx%d",
                       LEAST_RANDOM_WIDTH, LEAST_RANDOM_HEIGHT);
        return;
    }
    Arena arena = {0};
    const Patrol *patrols = stealth_read_patrols(level, &arena, problems);
    if (check_counts(level, problems)) {
        House house;
        stealth_build_house(&house, level, &arena);
        warn_if_cut_off(&house, house.loot, "loot", problems);
        warn_if_cut_off(&house, house.exits, "exit", problems);
        for (int index = 0; index < level->values[STEALTH_GUARDS].line_count; index++)
            warn_of_broken_round(&house, &patrols[index], problems);
    }
    arena_free(&arena);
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
