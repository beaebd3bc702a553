#include "stealth/level/format.h"

#include <ctype.h>

#include "stealth/level/clauses.h"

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

static Patrol read_patrol(const Level *level, KindList kinds, SettingLine line,
                          Problems *problems) {
    int kind = stealth_read_kind_name(&(Phrase){&(BlockLine){line.words, line.count}, problems},
                                      "kind", kinds);
    bool sound = kind >= 0;
    Patrol patrol = {max_int(kind, 0),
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
    if (kinds.kinds[patrol.kind].traits.posted && count > 1) {
        problems_warn(problems, patrol.places[1], "a %.40s stays at his first waypoint",
                      kinds.kinds[patrol.kind].name);
        count = 1;
    }
    patrol.waypoint_count = sound ? count : 0;
    return patrol;
}

Patrol *stealth_read_patrols(const Level *level, KindList kinds, Arena *arena, Problems *problems) {
    const SettingValue *lines = &level->values[STEALTH_GUARDS];
    Patrol *patrols = ARENA_ARRAY(arena, Patrol, lines->line_count);
    for (int index = 0; index < lines->line_count; index++)
        patrols[index] = read_patrol(level, kinds, lines->lines[index], problems);
    return patrols;
}

bool stealth_is_puzzle(const Level *level) {
    return level_number(level, STEALTH_STARTS) == STARTS_FIXED;
}
