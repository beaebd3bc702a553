// Snake games for tests: empty boards, a body laid by steering, and food put in its place.
#ifndef TESTS_SNAKE_FIXTURE_H
#define TESTS_SNAKE_FIXTURE_H

#include <string.h>

#include "engine/catalog.h"
#include "snake/brains/mind.h"
#include "snake/rules/audit.h"
#include "snake/rules/commands.h"
#include "snake/view/decision.h"
#include "support/harness.h"

static inline Fixture *open_board(Size size, int length, const char *brain, int seed) {
    char text[80];
    snprintf(text, sizeof text, "type snake\nsize %dx%d\nlength %d\n", size.width, size.height,
             length);
    return fixture_open("snake", text, brain, (uint64_t)seed);
}

static inline const char *brain_name(int brain) {
    return catalog_find_game("snake")->brains[brain].name;
}

static inline Snake *snake_of(const Fixture *fixture) {
    return fixture->match.world.self;
}

static inline SnakeMind *mind_of(const Fixture *fixture) {
    return fixture->match.minds[0].memory;
}

static inline SnakeDecision decision_of(Fixture *fixture) {
    return snake_decision(mind_of(fixture), &fixture->match.world,
                          &fixture->match.minds[0].scratch);
}

static inline Outcome outcome_of(const Fixture *fixture) {
    return fixture->match.world.now->outcome;
}

static inline void put_food(Fixture *fixture, Point at) {
    snake_of(fixture)->state->food = tile_of(fixture->level.size, at);
    match_interrupt(&fixture->match);
}

// Letters from "nesw" are arrow keys, and '.' is a tick.
static inline void press(Fixture *fixture, const char *keys) {
    static const char arrows[] = "nesw";
    for (; *keys; keys++) {
        if (*keys == '.') {
            match_tick(&fixture->match, false);
            continue;
        }
        Direction direction = (Direction)(strchr(arrows, *keys) - arrows);
        assert_null(fixture_input(fixture, (Input){.key = PRESS_ARROW, .direction = direction}));
    }
}

static inline void grow_to(Fixture *fixture, int length) {
    while (!match_is_finished(&fixture->match) && snake_of(fixture)->state->length < length)
        match_tick(&fixture->match, true);
}

static inline void hand_to(Fixture *fixture, int brain) {
    match_set_brain(&fixture->match, &fixture->level.game->brains[brain]);
}

// Plays on to the end, and closes the game. Returns its moves.
static inline int64_t expect_win(Fixture *fixture) {
    Match *match = &fixture->match;
    match_run(match, INT64_MAX);
    if (outcome_of(fixture) != OUTCOME_WON)
        fail_msg("%s %s on %dx%d, seed %d", match->autopilot->name, match_result(match),
                 fixture->level.size.width, fixture->level.size.height, (int)match->seed);
    assert_null(snake_audit(&match->world));
    int64_t moves = match->world.now->tick;
    fixture_close(fixture);
    return moves;
}

#endif
