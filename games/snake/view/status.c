#include "snake/view/status.h"

#include <inttypes.h>

#include "engine/picture/paint.h"
#include "snake/rules/tick.h"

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

static void write_race_verdict(Scene *scene, const World *ghost) {
    char *verdict = scene->verdict;
    size_t size = sizeof scene->verdict;
    if (ghost->now->outcome == OUTCOME_WON)
        text_append(verdict, size, " The ghost finished in %" PRId64 ".", ghost->now->tick);
    else
        text_append(verdict, size, " The ghost had reached %" PRId64 ".", ghost->now->score);
}

static void write_lead(Pen *pen, const World *world, const World *ghost) {
    int64_t lead = world->now->score - ghost->now->score;
    if (lead > 0)
        pen_print(pen, INK_GREEN | STYLE_BOLD, "  you lead by %" PRId64, lead);
    else if (ghost->now->outcome == OUTCOME_WON && ghost->now->tick < world->now->tick)
        pen_print(pen, INK_ORANGE, "  ghost finished");
    else if (lead < 0)
        pen_print(pen, INK_ORANGE, "  ghost leads by %" PRId64, -lead);
    else
        pen_print(pen, INK_PLAIN, "  level with ghost");
}

static void write_pace(Pen *pen, const World *world) {
    if (level_number(world->level, SNAKE_SETTING_PACE) == SNAKE_PACE_RISING)
        pen_print(pen, INK_GOLD, "  pace %d%%", 100 * 100 / snake_tick_percent(world));
}

void snake_write_status(Scene *scene, const World *ghost) {
    const Snake *snake = scene->world->self;
    pen_print(&scene->status, INK_DIM, "length ");
    pen_print(&scene->status, INK_PLAIN | STYLE_BOLD, "%d", snake->state->length);
    pen_print(&scene->status, INK_DIM, "/%d ", snake->goal);
    paint_bar(&scene->status, snake->state->length, snake->goal, BAR_WIDTH, INK_GREEN);
    if (ghost)
        write_lead(&scene->status, scene->world, ghost);
    write_pace(&scene->status, scene->world);
    Text move = text_of("  move %" PRId64, scene->world->now->tick);
    if (text_width(move.text) <= pen_columns_left(&scene->status))
        pen_print(&scene->status, INK_DIM, "%s", move.text);
    if (!world_is_over(scene->world)) {
        pen_print(&scene->keys, INK_PLAIN | STYLE_BOLD, "arrows");
        pen_print(&scene->keys, INK_DIM, " steer  ");
    }
    pen_key(&scene->keys, 'g', ghost ? "no ghost" : "race a ghost");
    write_verdict(scene);
    if (ghost && scene->verdict[0])
        write_race_verdict(scene, ghost);
}
