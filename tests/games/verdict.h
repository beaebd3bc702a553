// The sentence with which a game sums up how it ended.
#ifndef TESTS_GAMES_VERDICT_H
#define TESTS_GAMES_VERDICT_H

#include "engine/stage.h"
#include "support/harness.h"

static inline void assert_verdict(Fixture *fixture, const char *part) {
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){80, 24});
    Scene scene = stage_scene(&fixture->match, &fixture->view, fixture->autopilot);
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 24});
    canvas_free(&canvas);
    assert_contains(scene.verdict, part);
}

#endif
