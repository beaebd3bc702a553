// Shorthand for the lemmings tests.
#ifndef TESTS_LEMMINGS_SCENES_H
#define TESTS_LEMMINGS_SCENES_H

#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/audit.h"
#include "lemmings/rules/commands.h"
#include "lemmings/rules/tick.h"
#include "support/harness.h"

#define LEVEL(settings, rows) "type lemmings\n" settings "\nmap\n" rows
#define PUZZLE(name) "tests/games/lemmings/puzzles/" name ".map"

static inline Fixture *open_idle(const char *level) {
    return fixture_open("lemmings", level, "idle", 1);
}

static inline LemmingsState *colony_in(Fixture *fixture) {
    return fixture->match.world.self;
}

static inline Ledger *ledger_in(Fixture *fixture) {
    return colony_in(fixture)->ledger;
}

static inline Lemming *lemming_in(Fixture *fixture, int id) {
    return &colony_in(fixture)->lemmings[id];
}

static inline void assert_sound(Fixture *fixture) {
    const char *broken = lemmings_audit(&fixture->match.world);
    assert_string_equal(broken ? broken : "", "");
}

static inline void pass_ticks(Fixture *fixture, int ticks) {
    while (ticks-- > 0) {
        match_tick(&fixture->match, false);
        assert_sound(fixture);
    }
}

static inline void order(Fixture *fixture, Command command) {
    const char *refusal = match_command(&fixture->match, command);
    assert_string_equal(refusal ? refusal : "", "");
}

static inline void post(Fixture *fixture, Skill skill, int x, int y, int facing) {
    order(fixture, lemmings_post(skill, (Point){x, y}, facing));
}

// Lets the fixture's brain play to the end, and closes it. Returns the result.
static inline const char *play_out(Fixture *fixture) {
    match_run(&fixture->match, 5000);
    assert_true(match_is_finished(&fixture->match));
    const char *result = match_result(&fixture->match);
    fixture_close(fixture);
    return result;
}

// A small level of random tiles, with plenty of stock. `text` needs room for 1,000 bytes.
static inline const char *write_rubble(Random *random, int gem_percent, char *text) {
    enum { WIDTH = 18, HEIGHT = 14 };
    char *next = text + sprintf(text, LEVEL("count 12\nsave 1\nrate 1\nclimb 9\nfloat 9\nbomb 3\n"
                                            "block 4\nbuild 9\nbash 9\nmine 9\ndig 9",
                                            ""));
    char *rows = next;
    for (int y = 0; y < HEIGHT; y++, *next++ = '\n') {
        for (int x = 0; x < WIDTH; x++) {
            bool solid = random_percent(random, y % 4 == 3 || x == 0 || x == WIDTH - 1 ? 85 : 12);
            bool gem = random_percent(random, y % 4 == 2 ? gem_percent : 0);
            *next++ = (solid ? "%%%%%%%%%%%%%###~^"
                       : gem ? "$"
                             : ".")[random_below(random, solid ? 18 : 1)];
        }
    }
    rows[3] = rows[12] = rows[5 * (WIDTH + 1) + 8] = 'S';
    rows[10 * (WIDTH + 1) + 9] = 'E';
    *next = '\0';
    return text;
}

#endif
