// Playing tic-tac-toe by the names of tiles.
#ifndef TESTS_TICTACTOE_MOVES_H
#define TESTS_TICTACTOE_MOVES_H

#include "support/harness.h"
#include "tictactoe/rules/commands.h"
#include "tictactoe/rules/state.h"

#define TWO_PEOPLE "type tictactoe\nopponent human\n"

static inline Fixture *open_level(const char *level) {
    return fixture_open("tictactoe", level, NULL, 1);
}

static inline const TictactoeState *game_of(const Fixture *fixture) {
    return fixture->match.world.self;
}

static inline const char *place(Fixture *fixture, const char *name) {
    const Marks *marks = &game_of(fixture)->marks;
    Point at = point_of(marks->size, marks_tile_named(marks, name));
    const char *refusal = match_command(&fixture->match, (Command){ACTION_PLACE, at});
    if (!refusal)
        match_end_turn(&fixture->match);
    return refusal;
}

// Moves of two characters each, with a space between.
static inline void play(Fixture *fixture, const char *moves) {
    for (; moves[0]; moves += 2 + (moves[2] == ' '))
        assert_null(place(fixture, (char[]){moves[0], moves[1], '\0'}));
}

#endif
