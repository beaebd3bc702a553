#include "snake/view/panel.h"

#include "engine/picture/paint.h"
#include "engine/picture/paint_curve.h"

enum { NAME_COLUMNS = 10, PRICE_COLUMNS = 8, TABLE_COLUMNS = NAME_COLUMNS + 2 * PRICE_COLUMNS };

#define RULE_BIT(name) (1U << SNAKE_RULE_##name)
#define SURVIVAL (RULE_BIT(SAFE_PATH) | RULE_BIT(STALL) | RULE_BIT(SHUT_IN))

// The rules that each brain lives by; others are listed only while they decide.
static const unsigned usual_rules[SNAKE_BRAIN_COUNT] = {
    [SNAKE_BFS] = RULE_BIT(SHORTEST) | RULE_BIT(SHUT_IN),
    [SNAKE_SAFE] = SURVIVAL,
    [SNAKE_CYCLE] = RULE_BIT(CYCLE),
    [SNAKE_SHORTCUT] = RULE_BIT(SHORTCUT) | RULE_BIT(CYCLE),
    [SNAKE_PLANNER] = RULE_BIT(PLAN) | RULE_BIT(CYCLE),
};

static const char *const rule_names[SNAKE_RULE_COUNT] = {
    [SNAKE_RULE_PLAN] = "best of many routes",
    [SNAKE_RULE_SHORTCUT] = "cut across the loop",
    [SNAKE_RULE_CYCLE] = "follow a fixed loop",
    [SNAKE_RULE_JOIN] = "make the loop whole",
    [SNAKE_RULE_HOME] = "sure way to the lanes",
    [SNAKE_RULE_REJOIN] = "get back in the lanes",
    [SNAKE_RULE_SAFE_PATH] = "shortest way, if safe",
    [SNAKE_RULE_DOOR_PATH] = "shortest way, and wait",
    [SNAKE_RULE_WAIT] = "wait for a door",
    [SNAKE_RULE_SHORTEST] = "shortest way",
    [SNAKE_RULE_STALL] = "long way to the tail",
    [SNAKE_RULE_SHUT_IN] = "last as long as it can",
};

static void write_rules(Scene *scene, const SnakeMind *mind) {
    ptrdiff_t brain = scene->mind->brain - scene->world->game->brains;
    bool lacks_cycle = mind->cycle && !mind->lanes.size;
    unsigned rules = usual_rules[brain];
    if (lacks_cycle)
        rules = brain == SNAKE_PLANNER ? RULE_BIT(PLAN) | RULE_BIT(STALL) : SURVIVAL;
    rules |= 1U << mind->rule;
    if (lacks_cycle)
        pen_wrap(&scene->panel, INK_ORANGE, "It found no loop of this board, so:\n");
    else if (mind->cycle && !snake_lanes_can_fill(&mind->lanes))
        pen_wrap(&scene->panel, INK_ORANGE, "Its loop misses %d tile%s.\n",
                 mind->sketch.room - mind->lanes.size,
                 text_plural(mind->sketch.room - mind->lanes.size));
    for (SnakeRule rule = 0; rule < SNAKE_RULE_COUNT; rule++) {
        if (!(rules >> rule & 1))
            continue;
        bool decided = rule == mind->rule;
        paint_branch(&scene->panel, 1, rules >> rule > 1 ? 2 : 0, decided);
        pen_print(&scene->panel, decided ? INK_SKY | STYLE_BOLD : INK_FAINT, "%s\n",
                  rule_names[rule]);
    }
}

void snake_write_count(Pen *pen, const char *name, int count) {
    pen_print(pen, INK_DIM, "%s", name);
    pen_print(pen, INK_PLAIN, "%*d\n", TABLE_COLUMNS - text_width(name), count);
}

// To the tenth of a move that is shown.
static int64_t in_tenths(SnakeCost cost) {
    return (20 * cost + (cost < 0 ? -SNAKE_MOVE_COST : SNAKE_MOVE_COST)) / (2 * SNAKE_MOVE_COST);
}

// The next meal, which is only a forecast, takes up the rounding, so that the rows add up.
void snake_write_prices(Pen *pen, int count, const char *const *headings,
                        const SnakePrice *prices) {
    enum { ROWS = 4 };
    static const char *const names[ROWS] = {"this meal", "next meal", "gaps left", "total"};
    if (pen_lines_left(pen) <= ROWS)
        return;
    int first_column = TABLE_COLUMNS - count * PRICE_COLUMNS;
    pen_print(pen, INK_DIM, "%-*s", first_column, "moves for");
    for (int route = 0; route < count; route++)
        pen_print(pen, INK_DIM, "%*s", PRICE_COLUMNS, headings[route]);
    for (int row = 0; row < ROWS; row++) {
        pen_print(pen, INK_DIM, "\n%-*s", first_column, names[row]);
        for (const SnakePrice *price = prices; price < prices + count; price++) {
            int64_t travel = in_tenths(price->travel), sprawl = in_tenths(price->sprawl),
                    total = in_tenths(price->total);
            int64_t tenths[ROWS] = {travel, total - travel - sprawl, sprawl, total};
            double moves = (double)tenths[row] / 10;
            Style style = price == prices ? INK_SKY : INK_ORANGE;
            pen_print(pen, row == ROWS - 1 ? style | STYLE_BOLD : INK_PLAIN, "%*.*f", PRICE_COLUMNS,
                      moves > -100 && moves < 1000, moves);
        }
    }
    pen_print(pen, INK_PLAIN, "\n");
}

void snake_write_history(Pen *pen, const SnakePlanner *planner, int shown, int rows) {
    _Static_assert(ANNEALING_NO_PRICE == CURVE_NO_VALUE, "a trial with no route is a gap");
    paint_heading(pen, "Cost, trial by trial");
    paint_curve(pen, &(Curve){planner->history, planner->trials, shown,
                              shown < planner->trials ? shown - 1 : -1, .rows = rows,
                              .style = style_shade(INK_SKY, 2)});
}

static void write_plan(Pen *pen, const SnakePlanner *planner, int progress) {
    bool is_detour = planner->shortest.moves < planner->best.moves;
    paint_heading(pen, "Cheapest of %d tries", planner->trials);
    pen_print(pen, INK_DIM, "%d move%s, %d still to go\n", planner->best.moves,
              text_plural(planner->best.moves), planner->best.moves - progress);
    snake_write_prices(pen, 1 + is_detour, (const char *[]){"chosen", "shorter"},
                       (SnakePrice[]){planner->best, planner->shortest});
    if (is_detour && !planner->shortest_is_safe)
        pen_print(pen, INK_ORANGE, "The shorter is unsafe.\n");
    if (!snake_panel_is_roomy(pen))
        return;
    pen_wrap(pen, INK_DIM, "Gaps left beside its body are likely to cost moves later. %s\n",
             planner->style == SNAKE_STYLE_LANES
                 ? "It keeps to one-way lanes (v), in which it cannot be trapped."
             : planner->door->moves ? "This route leaves room to wait for its tail (v)."
                                    : "This route leaves its tail in reach.");
    snake_write_history(pen, planner, planner->trials, clamp_int(pen_lines_left(pen) - 7, 2, 8));
}

static void write_workings(Pen *pen, const SnakeMind *mind) {
    const SnakeScout *scout = &mind->scout;
    const SnakeSketch *sketch = &mind->sketch;
    if (mind->rule == SNAKE_RULE_SHORTCUT || mind->rule == SNAKE_RULE_CYCLE) {
        paint_heading(pen, "This meal");
        snake_write_count(pen, "tiles in the loop", mind->cycle->size);
        snake_write_count(pen, "moves round it",
                          snake_cycle_distance(mind->cycle, sketch->route[0], sketch->food));
        snake_write_count(pen, "moves by this route", sketch->moves);
    } else if (scout->from_food.reached) {
        int steps = bfs_steps(&scout->from_food, sketch->route[0]);
        paint_heading(pen, "Its last search");
        snake_write_count(pen, "tiles searched", scout->from_food.reached);
        if (steps != BFS_UNREACHED)
            snake_write_count(pen, "moves to the food", steps);
    }
    if (scout->tail != NO_TILE)
        snake_write_count(pen, "its way to the tail", bfs_steps(&scout->from_head, scout->tail));
    if (mind->door.moves)
        snake_write_count(pen, "its way to the door", mind->door.moves);
}

static void write_tally(Pen *pen, const World *world) {
    const SnakeState *state = ((const Snake *)world->self)->state;
    if (!state->meals || pen_lines_left(pen) < 4)
        return;
    paint_heading(pen, "So far");
    snake_write_count(pen, "meals", state->meals);
    snake_write_count(pen, "moves a meal",
                      (int)((world->now->tick - state->hunger + state->meals / 2) / state->meals));
}

void snake_write_panel(Scene *scene, const SnakeMind *mind) {
    Pen *pen = &scene->panel;
    paint_heading(pen, "The %s brain", scene->mind->brain->name);
    if (!mind || mind->rule != SNAKE_RULE_PLAN || snake_panel_is_roomy(pen))
        pen_wrap(pen, INK_DIM, "%s\n", scene->mind->brain->summary);
    if (mind)
        write_rules(scene, mind);
    if (mind && mind->rule == SNAKE_RULE_PLAN)
        write_plan(pen, &mind->planner, snake_mind_progress(mind, scene->world));
    else if (mind)
        write_workings(pen, mind);
    write_tally(pen, scene->world);
}
