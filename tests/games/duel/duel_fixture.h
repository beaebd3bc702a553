// What Duel's tests share.
#ifndef GAMES_DUEL_DUEL_FIXTURE_H
#define GAMES_DUEL_DUEL_FIXTURE_H

#include "duel/brains/mind.h"
#include "duel/rules/commands.h"
#include "support/harness.h"

static inline DuelField *field_of(const Fixture *fixture) {
    return &((Duel *)fixture->match.world.self)->field;
}

static inline DuelMind *mind_of(const Fixture *fixture, int seat) {
    return fixture->match.minds[seat].memory;
}

// The second person's keys are wasd.
static inline void press(Fixture *fixture, int seat, Direction way) {
    assert_null(fixture_input(fixture, (Input){PRESS_ARROW, way, .left_hand = seat == 1}));
}

#endif
