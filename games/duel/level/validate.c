#include "duel/level/validate.h"

#include "duel/level/format.h"
#include "engine/level/census.h"

// The first player has the arrows, and so the right of the keyboard and of the arena.
void duel_furnish(Level *level) {
    Point left = {level->size.width / 5, level->size.height / 2};
    level_put(level, left, duel_digit(1));
    level->tiles[size_area(level->size) - 1 - tile_of(level->size, left)] = duel_digit(0);
}

static bool has_way_out(const Level *level, Tile start) {
    for (Direction way = NORTH; way <= WEST; way++)
        if (level_tile(level, point_step(point_of(level->size, start), way)) == '.')
            return true;
    return false;
}

void duel_validate(const Level *level, Problems *problems) {
    static const char *const names[MOST_SEATS] = {"start for player 1", "start for player 2"};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (!census_check(level, (Quota){duel_digit(seat), names[seat], true, 1}, problems))
            continue;
        Tile start = level_find(level, duel_digit(seat), 0);
        if (!has_way_out(level, start))
            problems_error(problems, level_place(level, start),
                           "player %c cannot move: put floor beside the start", duel_digit(seat));
    }
}
