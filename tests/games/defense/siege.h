// Short ways for the defense tests to give orders and look at the result.
#ifndef TESTS_DEFENSE_SIEGE_H
#define TESTS_DEFENSE_SIEGE_H

#include "defense/rules/audit.h"
#include "defense/rules/commands.h"
#include "defense/rules/waves.h"
#include "support/harness.h"

// `text` is a level without its `type` line.
static inline Fixture *open_siege(const char *text, const char *brain) {
    char level[2048] = "type defense\n";
    text_append(level, sizeof level, "%s", text);
    return fixture_open("defense", level, brain, 1);
}

// Eight legs of road two tiles wide, where a maze costs more than it gives.
static inline Fixture *open_hairpins(const char *settings, const char *brain) {
    enum { WIDTH = 40, HEIGHT = 23 };
    char text[2048] = "";
    text_append(text, sizeof text, "%smap\n", settings);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++) {
            bool is_rock = y % 3 == 2 && (y % 6 == 2 ? x < WIDTH - 2 : x >= 2);
            const char *end = x + y == 0 ? "S" : x == 3 && y == HEIGHT - 1 ? "E" : ".";
            text_append(text, sizeof text, "%s", x == WIDTH ? "\n" : is_rock ? "#" : end);
        }
    return open_siege(text, brain);
}

static inline DefenseState *state_of(Fixture *fixture) {
    return fixture->match.world.self;
}

static inline Siege *siege_of(Fixture *fixture) {
    return state_of(fixture)->siege;
}

static inline const char *order(Fixture *fixture, int action, int x, int y, int value) {
    return match_command(&fixture->match, (Command){action, {x, y}, value});
}

static inline void must_build(Fixture *fixture, int x, int y, int kind) {
    assert_null(order(fixture, DEFENSE_BUILD, x, y, kind));
}

static inline void pass_ticks(Fixture *fixture, int ticks) {
    for (; ticks > 0; ticks--) {
        world_step(&fixture->match.world);
        assert_null(defense_audit(&fixture->match.world));
    }
}

#endif
