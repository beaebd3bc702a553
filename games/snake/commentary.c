#include <inttypes.h>

#include "engine/paint.h"
#include "snake/view.h"

enum { BAR_WIDTH = 10, FIRST_PRICE_COLUMN = 13, PRICE_WIDTH = 7 };

#define RULE_BIT(name) (1U << SNAKE_RULE_##name)
#define SURVIVAL (RULE_BIT(SAFE_PATH) | RULE_BIT(STALL) | RULE_BIT(SHUT_IN))

// The rules that each brain lives by; others are listed only while they decide.
static const unsigned usual_rules[SNAKE_BRAIN_COUNT] = {
    [SNAKE_BFS] = RULE_BIT(SHORTEST) | RULE_BIT(SHUT_IN),
    [SNAKE_SAFE] = SURVIVAL,
    [SNAKE_CYCLE] = RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
    [SNAKE_SHORTCUT] = RULE_BIT(SHORTCUT) | RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
    [SNAKE_PLANNER] = RULE_BIT(PLAN) | RULE_BIT(CYCLE) | RULE_BIT(REJOIN),
};

static const char *const rule_names[SNAKE_RULE_COUNT] = {
    [SNAKE_RULE_PLAN] = "best of many routes",
    [SNAKE_RULE_SHORTCUT] = "cut across the cycle",
    [SNAKE_RULE_CYCLE] = "follow the cycle",
    [SNAKE_RULE_JOIN] = "make the cycle whole",
    [SNAKE_RULE_HOME] = "sure way to the lanes",
    [SNAKE_RULE_REJOIN] = "get back in the lanes",
    [SNAKE_RULE_SAFE_PATH] = "shortest path, if safe",
    [SNAKE_RULE_SHORTEST] = "shortest path",
    [SNAKE_RULE_STALL] = "long way to the tail",
    [SNAKE_RULE_SHUT_IN] = "last as long as it can",
};

static const char *const arrow_names[FOUR_WAYS] = {"up", "right", "down", "left"};

static int brain_index(const Scene *scene) {
    return (int)(scene->mind->brain - snake_brains);
}

static bool lacks_cycle(const Scene *scene, const SnakeMind *plan) {
    return brain_index(scene) >= SNAKE_CYCLE && !plan->lanes.cover_floor;
}

static double in_moves(SnakeCost cost) {
    return (double)cost / SNAKE_MOVE_COST;
}

static void explain_plan(Pen *pen, const SnakePlanner *planner, int left) {
    static const char *const reasons[] = {
        [SNAKE_STYLE_FREE] = "its tail stays in reach",
        [SNAKE_STYLE_LANES] = "no lane can trap it",
        [SNAKE_STYLE_MENDING] = "surviving to rejoin the lanes",
    };
    pen_print(pen, INK_PLAIN, "Food in %d, best of %d routes; %s.", left, planner->trials,
              reasons[planner->style]);
}

static void explain_stall(Pen *pen, const SnakeMind *plan) {
    if (plan->refused_moves)
        pen_print(pen, INK_PLAIN, "Food in %d would cut it off from its tail, so it stalls.",
                  plan->refused_moves);
    else
        pen_print(pen, INK_PLAIN, "No path to the food, so it takes a long way to its tail.");
}

static void explain_rule(Scene *scene, const SnakeMind *plan) {
    Pen *pen = &scene->why;
    int left = plan->sketch.moves - snake_mind_progress(plan, scene->world);
    if (lacks_cycle(scene, plan))
        pen_print(pen, INK_ORANGE, "No cycle here. ");
    switch (plan->rule) {
    case SNAKE_RULE_PLAN: explain_plan(pen, &plan->planner, left); break;
    case SNAKE_RULE_STALL: explain_stall(pen, plan); break;
    case SNAKE_RULE_SHORTCUT:
        pen_print(pen, INK_PLAIN, "Food in %d, cutting across the cycle but never past its tail.",
                  left);
        break;
    case SNAKE_RULE_CYCLE:
        pen_print(pen, INK_PLAIN, "Food in %d along the cycle, which visits every tile in turn.",
                  left);
        break;
    case SNAKE_RULE_JOIN:
        pen_print(pen, INK_PLAIN, "Taking over: it takes in the loops that its body had shut off.");
        break;
    case SNAKE_RULE_HOME:
        pen_print(pen, INK_PLAIN, "Surviving by search: its whole body is back in the lanes in %d.",
                  left);
        break;
    case SNAKE_RULE_REJOIN:
        pen_print(pen, INK_PLAIN, "Surviving by search until its whole body is back in the lanes.");
        break;
    case SNAKE_RULE_SAFE_PATH:
        pen_print(pen, INK_PLAIN, "Food in %d by the shortest path; its tail stays in reach.",
                  left);
        break;
    case SNAKE_RULE_SHORTEST:
        pen_print(pen, INK_PLAIN, "Food in %d by the shortest path, whatever comes after.", left);
        break;
    default:
        pen_print(pen, INK_RED, "%s",
                  left ? "Shut in: it uses up what room is left."
                       : "Trapped: every move is a crash.");
    }
}

static void write_why(Scene *scene, const SnakeMind *plan) {
    const Snake *snake = scene->world->self;
    if (world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (plan) {
        if (scene->view->hint && plan->stint)
            pen_print(&scene->why, INK_GOLD, "Go %s. ",
                      arrow_names[snake_mind_way(plan, scene->world)]);
        explain_rule(scene, plan);
    } else if (scene->autopilot)
        pen_print(&scene->why, INK_DIM, "Looking for a route.");
    else if (scene->world->now->waiting)
        pen_print(&scene->why, INK_PLAIN,
                  "The snake is coiled on one tile. Any arrow key sets it off.");
    else if (snake_would_crash(snake, snake_next_heading(snake)))
        pen_print(&scene->why, INK_RED | STYLE_BOLD, "Turn, or the next move is a crash!");
    else
        pen_print(&scene->why, INK_DIM, "You are steering. Tab hands the snake to the %s brain.",
                  scene->mind->brain->name);
}

static void write_rules(Scene *scene, const SnakeMind *plan) {
    unsigned rules = lacks_cycle(scene, plan) ? SURVIVAL : usual_rules[brain_index(scene)];
    rules |= 1U << plan->rule;
    for (SnakeRule rule = 0; rule < SNAKE_RULE_COUNT; rule++) {
        if (!(rules >> rule & 1))
            continue;
        bool decided = rule == plan->rule;
        paint_branch(&scene->panel, 1, rules >> rule > 1 ? 2 : 0, decided);
        pen_print(&scene->panel, decided ? INK_SKY | STYLE_BOLD : INK_DIM, "%s\n",
                  rule_names[rule]);
    }
}

static void write_price_row(Pen *pen, Style style, const char *name, SnakeCost left,
                            SnakeCost right) {
    pen_print(pen, INK_DIM, "%s", name);
    pen_column(pen, FIRST_PRICE_COLUMN);
    pen_print(pen, INK_PLAIN, "%*.1f", PRICE_WIDTH, in_moves(left));
    pen_print(pen, style, "%*.1f\n", PRICE_WIDTH, in_moves(right));
}

void snake_write_prices(Pen *pen, const char *const headings[2], const SnakePrice prices[2]) {
    pen_print(pen, INK_DIM, "%-*s%*s%*s\n", FIRST_PRICE_COLUMN, "cost in moves", PRICE_WIDTH,
              headings[0], PRICE_WIDTH, headings[1]);
    write_price_row(pen, INK_PLAIN, "to this food", prices[0].travel, prices[1].travel);
    write_price_row(pen, INK_PLAIN, "to the next", prices[0].next_meal, prices[1].next_meal);
    write_price_row(pen, INK_PLAIN, "body's sprawl", prices[0].sprawl, prices[1].sprawl);
    write_price_row(pen, INK_SKY | STYLE_BOLD, "total", prices[0].total, prices[1].total);
}

static void write_workings(Pen *pen, const SnakeMind *plan) {
    const SnakePlanner *planner = &plan->planner;
    const SnakeScout *scout = &plan->scout;
    if (plan->rule == SNAKE_RULE_PLAN) {
        pen_print(pen, INK_PLAIN, "%d routes tried, %d kept\n", planner->trials, planner->kept);
        snake_write_prices(pen, (const char *[]){"first", "best"},
                           (SnakePrice[]){planner->first, planner->best});
    } else if (plan->rule <= SNAKE_RULE_CYCLE) {
        const SnakeSketch *sketch = &plan->sketch;
        pen_print(pen, INK_PLAIN, "cycle of %d tiles\nfood %d along it\nroute of %d move%s\n",
                  plan->cycle.size,
                  snake_cycle_distance(&plan->cycle, sketch->route[0], sketch->food), sketch->moves,
                  text_plural(sketch->moves));
    } else if (scout->from_food.reached) {
        pen_print(pen, INK_PLAIN, "%d tiles searched\n", scout->from_food.reached);
    }
    if (scout->tail != NO_TILE)
        pen_print(pen, INK_PLAIN, "tail reachable in %d\n",
                  bfs_steps(&scout->from_head, scout->tail));
}

static void write_thoughts(Scene *scene, const SnakeMind *plan) {
    Pen *pen = &scene->panel;
    const SnakeState *state = ((const Snake *)scene->world->self)->state;
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s\n", scene->mind->brain->name);
    pen_wrap(pen, INK_DIM, "%s\n", scene->mind->brain->summary);
    if (plan) {
        write_rules(scene, plan);
        pen_print(pen, INK_PLAIN, "\n");
        write_workings(pen, plan);
    }
    if (state->meals)
        pen_print(pen, INK_DIM, "\n%.1f moves a meal so far",
                  (double)(scene->world->now->tick - state->hunger) / state->meals);
}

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

void snake_write_commentary(Scene *scene) {
    const Snake *snake = scene->world->self;
    const SnakeMind *plan = snake_plan_on_show(scene);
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
    write_why(scene, plan);
    write_thoughts(scene, plan);
}
