// The sentence with which a game sums up how it ended.
#ifndef TESTS_GAMES_VERDICT_H
#define TESTS_GAMES_VERDICT_H

#include "engine/picture/stage.h"
#include "support/harness.h"

static inline void assert_verdict(Fixture *fixture, const char *part) {
    Text verdict;
    stage_find_verdict(&fixture->match, verdict.text, sizeof verdict.text);
    assert_contains(verdict.text, part);
}

#endif
