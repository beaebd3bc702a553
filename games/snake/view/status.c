#include "snake/view/status.h"

#include <inttypes.h>

#include "engine/picture/paint.h"
#include "snake/rules/state.h"

enum { BAR_WIDTH = 10 };

static void write_verdict(Scene *scene) {
    const Snake *snake = scene->world->self;
    const Moment *now = scene->world->now;
    char *verdict = scene->verdict;
    size_t size = sizeof scene->verdict;
    if (now->outcome == OUTCOME_WON)
        snprintf(verdict, size, "The snake %s in %" PRId64 " moves.",
                 snake->goal == snake->room ? "filled the board" : "grew to its goal", now->tick);
    else if (now->outcome == OUTCOME_LOST)
        snprintf(verdict, size, "The snake ran into %s at length %d of %d.",
                 grid_can_step(&snake->grid, snake_head(snake), snake->state->heading) ? "itself"
                                                                                       : "the wall",
                 snake->state->length, snake->goal);
    else if (now->stalled)
        snprintf(verdict, size, "The snake went %" PRId64 " moves with no meal.",
                 snake->state->hunger);
}

void snake_write_status(Scene *scene) {
    const Snake *snake = scene->world->self;
    pen_print(&scene->status, INK_DIM, "length ");
    pen_print(&scene->status, INK_PLAIN | STYLE_BOLD, "%d", snake->state->length);
    pen_print(&scene->status, INK_DIM, "/%d ", snake->goal);
    paint_bar(&scene->status, snake->state->length, snake->goal, BAR_WIDTH, INK_GREEN);
    pen_print(&scene->status, INK_DIM, "  move %" PRId64, scene->world->now->tick);
    if (!world_is_over(scene->world)) {
        pen_print(&scene->keys, INK_PLAIN | STYLE_BOLD, "arrows");
        pen_print(&scene->keys, INK_DIM, " steer  ");
    }
    write_verdict(scene);
}
