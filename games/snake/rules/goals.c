#include "snake/rules/goals.h"

#include "snake/rules/state.h"

// A meal may take as long as a walk from corner to corner, on average.
static bool is_brisk(const World *world) {
    const Snake *snake = world->self;
    Size size = snake->grid.size;
    return world->now->tick <=
           (int64_t)max_int(1, snake->state->meals) * (size.width + size.height);
}

static bool has_chased_its_tail(const World *world) {
    return ((const Snake *)world->self)->state->tail_follows > 0;
}

static void explain(const World *world, ScoreSheet *sheet) {
    int first = level_number(world->level, SNAKE_SETTING_LENGTH);
    *sheet = (ScoreSheet){{{"length at the start", first}, {"meals", world->now->score - first}},
                          .count = 2};
}

static int64_t count_moves(const World *world) {
    return world->now->tick;
}

const Goals snake_goals = {
    .medals = {{"brisk", "at most width+height moves a meal", is_brisk},
               {"ouroboros", "step where your tail is leaving", has_chased_its_tail}},
    .explain = explain,
    .effort = count_moves,
    .effort_unit = "moves",
};
